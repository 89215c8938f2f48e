//! The window inspector: each stage's sum against its threshold, and the cause of a miss.

use eframe::egui::{Color32, Pos2, Rect, RichText, Sense, Slider, Ui, Vec2, pos2, vec2};
use haarscope_core::analysis::{Ballot, Feature, Outcome};

use crate::viewer::{
    canvas::to_egui,
    overlay,
    state::State,
    theme::{self, counted},
    work::{
        Insight, Shot,
        inspect::{Inspection, Probe, Verdict},
    },
};

#[derive(Default)]
pub struct Memory {
    pub probe: Option<Probe>,
    /// The stage and the tree whose feature is drawn. Until one is chosen, it is the stage that decided.
    stage: Option<usize>,
    tree: usize,
}

impl Memory {
    /// A size that the user has chosen is kept.
    pub fn look_at(&mut self, centre: Pos2) {
        *self =
            Self { probe: Some(Probe { centre, width: self.probe.and_then(|probe| probe.width) }), ..Self::default() };
    }

    fn chosen<'a>(&self, shot: &'a Shot, inspection: &Inspection) -> Option<(usize, usize, &'a Feature)> {
        let decided = if let Outcome::Rejected(stage) = inspection.trace.outcome { stage } else { 0 };
        let stage = self.stage.unwrap_or(decided).min(inspection.trace.stages.len().checked_sub(1)?);
        let votes = &inspection.trace.stages[stage].trees;
        let tree = self.tree.min(votes.len() - 1);
        Some((stage, tree, shot.finder.first().stages().nth(stage)?.trees().nth(tree)?.nth(votes[tree].node)?))
    }
}

pub fn canvas(ui: &mut Ui, state: &mut State, shot: &Shot) {
    let place = super::frame(ui, ui.max_rect(), state, shot, false);
    if state.stored.show_hits {
        overlay::hits(&place, shot, shot.report.hits());
    }
    shot.found.iter().take(2000).for_each(|found| {
        overlay::turned(&place, found.rect, found.angle, theme::layer(found.layer).gamma_multiply(0.6))
    });
    let memory = &mut state.views.inspect;
    if let Some(ballot) = ballot(shot) {
        let color = if ballot.is_elected() { theme::ACCENT } else { theme::WARNING };
        overlay::turned(&place, ballot.candidate.rect, ballot.candidate.angle, color);
    } else if let Insight::Inspection(inspection) = &shot.insight {
        let rect = place.rect(to_egui(inspection.rect));
        if let Some((_, _, feature)) = memory.chosen(shot, inspection) {
            overlay::feature_in_frame(&place, inspection.rect, shot.finder.first().window(), feature);
        }
        overlay::outline(&place.painter, rect, Color32::WHITE);
        overlay::label(&place, rect, fate(inspection.trace.outcome), Color32::WHITE);
    }
    // Until the user has asked, there is something to look at.
    let start = || shot.found.first().map_or((place.frame / 2.0).to_pos2(), |found| to_egui(found.rect).center());
    if let Some(spot) = place.clicked().or_else(|| memory.probe.is_none().then(start)) {
        memory.look_at(spot);
    }
}

/// The vote at the spot that is being inspected.
fn ballot(shot: &Shot) -> Option<&Ballot> {
    let Insight::Inspection(inspection) = &shot.insight else { return None };
    shot.report.ballots().get(inspection.ballot?)
}

/// A window's own end, in a few words.
pub fn fate(outcome: Outcome) -> String {
    match outcome {
        Outcome::Hit => "passed every stage".to_owned(),
        Outcome::Rejected(stage) => format!("rejected at stage {stage}"),
        Outcome::Flat => "low variance".to_owned(),
        _ => "skipped".to_owned(),
    }
}

/// A headline and its explanation.
fn explain(inspection: &Inspection, shot: &Shot) -> (String, String) {
    let (window, trace) = (shot.finder.first().window(), &inspection.trace);
    let (headline, reason) = match inspection.verdict {
        Verdict::Vote { .. } => super::vote::explain(ballot(shot), shot),
        Verdict::Found(neighbors) => ("Found", format!("A box here merges {}.", counted(neighbors as usize, "hit"))),
        Verdict::SmallerThanWindow => {
            ("Too small", format!("This cascade sees nothing below {window} pixels. Enlarge the picture first."))
        }
        Verdict::OutsideSizeLimits if inspection.rect.width < shot.report.levels()[0].box_size.width => {
            ("Too small", "This size is below the minimum size.".to_owned())
        }
        Verdict::OutsideSizeLimits => ("Too large", "This size is above the maximum size.".to_owned()),
        Verdict::TooFewNeighbors(hits) => {
            let needed = shot.request.settings.min_neighbors;
            let rule = if hits > needed as usize {
                "but they lie too far apart to merge, or inside a stronger box".to_owned()
            } else {
                format!("and a box needs more than {needed}")
            };
            ("Too few neighbours", format!("{} here, {rule}.", counted(hits, "hit")))
        }
        Verdict::Window(outcome) => {
            let reason = match outcome {
                Outcome::Flat => format!(
                    "Its standard deviation is {:.1}, and must be above 10. Raise the picture's contrast.",
                    trace.deviation
                ),
                Outcome::Rejected(stage) => format!(
                    "Its sum is {:.3}, and the stage needs {:.3}.",
                    trace.stages[stage].sum, trace.stages[stage].threshold
                ),
                _ => "The window to its left failed the first stage, so OpenCV's scan jumps over this one.".to_owned(),
            };
            return (theme::sentence(&fate(outcome)), reason);
        }
    };
    (headline.to_owned(), reason)
}

pub fn details(ui: &mut Ui, state: &mut State, shot: &Shot) {
    let is_playing = state.is_playing();
    let (Insight::Inspection(inspection), memory) = (&shot.insight, &mut state.views.inspect) else { return };
    let window = shot.finder.first().window();
    if let Some(probe) = &mut memory.probe {
        ui.horizontal(|ui| {
            let (mut width, mut best) = (probe.width.unwrap_or(inspection.rect.width), probe.width.is_none());
            ui.spacing_mut().slider_width = 110.0;
            let sizes = window.width / 2..=shot.picture.size().width.max(window.width);
            let moved = theme::named(ui, "Window size", Slider::new(&mut width, sizes).logarithmic(true).suffix(" px"))
                .on_hover_text("The window's size")
                .changed();
            ui.checkbox(&mut best, "Best nearby")
                .on_hover_text("Take the window near the click, of any size, that got furthest");
            probe.width = (moved || !best).then_some(width);
        });
    }

    if memory.probe.is_some_and(|probe| probe.centre != inspection.spot) {
        return theme::hint(ui, "Looking…");
    }
    let (headline, reason) = explain(inspection, shot);
    ui.label(RichText::new(headline).size(16.0).color(if inspection.verdict.is_found() {
        theme::ACCENT
    } else {
        theme::WARNING
    }));
    ui.label(reason);
    ballot(shot).into_iter().for_each(|ballot| super::vote::bars(ui, ballot));
    match &inspection.fix {
        Some(Some((advice, settings))) => {
            theme::hint(ui, "This was tried, and finds it:");
            if ui.button(advice).clicked() {
                state.stored.settings = settings.clone();
            }
        }
        Some(None) => theme::hint(
            ui,
            "No other setting that was tried finds anything here. If the window does not fit the face, set its size above.",
        ),
        None if inspection.verdict.is_found() => {}
        None if is_playing => theme::hint(ui, "Pause to have other settings tried."),
        None => theme::hint(ui, "Trying other settings…"),
    }

    if ballot(shot).is_some() {
        theme::section(ui, "The best upright window");
    }
    let chosen = memory.chosen(shot, inspection);
    ui.horizontal_top(|ui| {
        let shape = vec2(window.width as f32, window.height as f32);
        let (rect, _) = ui.allocate_exact_size(shape * (Vec2::splat(96.0) / shape).min_elem(), Sense::hover());
        ui.painter().image(inspection.pixels.id(), rect, super::WHOLE_TEXTURE, Color32::WHITE);
        let Some((stage, mut tree, feature)) = chosen else { return };
        overlay::feature(ui.painter(), [rect.min, rect.max], window, feature);
        ui.vertical(|ui| {
            let votes = &inspection.trace.stages[stage].trees;
            ui.label(format!("Stage {stage}, tree:"));
            ui.spacing_mut().slider_width = 115.0;
            if theme::named(ui, "Tree", Slider::new(&mut tree, 0..=votes.len() - 1))
                .on_hover_text("Which of the stage's features to draw")
                .changed()
            {
                memory.tree = tree;
            }
            let vote = votes[tree];
            let test = vote.threshold.map_or(format!("code  {:08b}", vote.value as u8), |threshold| {
                format!("value {:+.5}\nsplit {threshold:+.5}", vote.value)
            });
            ui.label(RichText::new(format!("{test}\nvote  {:+.5}", vote.leaf)).font(theme::digits()));
        });
    });

    let stages = &inspection.trace.stages;
    let failed = stages.iter().position(|stage| !stage.passed()).unwrap_or(stages.len());
    let widest = stages.iter().take(failed + 1).map(|stage| (stage.sum - stage.threshold).abs()).fold(1e-6, f64::max);
    super::list(ui, "stage     sum   needs     margin", stages.len(), |ui, index| {
        // A scan stops at the first failure, so the stages after it are faint.
        let (stage, strength) = (&stages[index], if index > failed { 0.4 } else { 1.0 });
        let text = format!("{index:>5} {:>7.2} {:>7.2}", stage.sum, stage.threshold);
        let row =
            super::row(ui, chosen.is_some_and(|chosen| chosen.0 == index), text, theme::TEXT.gamma_multiply(strength));
        let (zero, reach) =
            (row.rect.right() - 62.0, ((stage.sum - stage.threshold) / widest).clamp(-1.0, 1.0) as f32 * 50.0);
        let bar = Rect::from_two_pos(
            pos2(zero, row.rect.top() + 4.0),
            pos2(zero + reach + reach.signum(), row.rect.bottom() - 4.0),
        );
        ui.painter().rect_filled(
            bar,
            1.0,
            if stage.passed() { theme::ACCENT } else { theme::WARNING }.gamma_multiply(strength),
        );
        ui.painter().vline(zero, row.rect.y_range(), (1.0, theme::FAINT));
        if row.clicked() {
            (memory.stage, memory.tree) = (Some(index), 0);
        }
    });
}
