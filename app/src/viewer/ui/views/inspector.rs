//! Draws the inspector for a cascade: the cause of a miss, and one window's sum against the threshold of each stage.

use eframe::egui::{Color32, Rect, Sense, Ui, Vec2, pos2};
use haarscope_core::{
    Cascade,
    analysis::{Ballot, Feature, Outcome, Trace},
};

use super::{advice, vote};
use crate::{
    viewer::{
        analysis::{
            inspection::{Inspection, Probe, Verdict},
            result::{CascadeReport, FrameResult, ViewData},
        },
        geometry::{to_egui, to_vector},
        model::{command::Command, view_state::InspectorState},
        ui::{
            context::DrawContext,
            overlay, theme,
            widgets::{
                Column, Parameter, WHOLE_TEXTURE, figure, hint, section, section_with, table, table_row, verdict,
            },
        },
    },
    wording::{capitalized, counted},
};

/// The feature that is drawn on the window, with the indices of its stage and its tree.
#[derive(Clone, Copy)]
struct ChosenFeature<'a> {
    stage: usize,
    tree: usize,
    feature: &'a Feature,
}

fn chosen_feature<'a>(state: &InspectorState, cascade: &'a Cascade, trace: &Trace) -> Option<ChosenFeature<'a>> {
    let deciding_stage = if let Outcome::Rejected(stage) = trace.outcome { stage } else { 0 };
    let stage = state.stage.unwrap_or(deciding_stage).min(trace.stages.len().checked_sub(1)?);
    let votes = &trace.stages[stage].trees;
    let tree = state.tree.min(votes.len() - 1);
    let feature = cascade.stages().nth(stage)?.trees().nth(tree)?.nth(votes[tree].node)?;
    Some(ChosenFeature { stage, tree, feature })
}

fn ballot<'a>(scan: &'a CascadeReport, inspection: &Inspection) -> Option<&'a Ballot> {
    scan.report.ballots().get(inspection.ballot?)
}

pub fn canvas(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult, scan: &CascadeReport) {
    let canvas = overlay::picture(ui, cx, result);
    let cascade = &scan.cascade;
    overlay::raw_hits(&canvas, cx, result);
    overlay::faint_detections(&canvas, result);
    canvas.inspect_on_click(cx);
    canvas.nudge_inspected_spot(cx);
    let ViewData::Inspection(inspection, _) = &result.view else { return };
    if let Some(ballot) = ballot(scan, inspection) {
        let color = theme::INK.verdict(ballot.is_elected());
        overlay::rotated_box(&canvas, ballot.candidate.rect, ballot.candidate.angle, color);
        overlay::highlight(&canvas, ballot.candidate.rect, ballot.candidate.angle);
        return;
    }
    if let Some(chosen) = chosen_feature(&cx.session.views.inspector, cascade, &inspection.trace) {
        overlay::feature_in_frame(&canvas, inspection.window, cascade.window(), chosen.feature);
    }
    let window = canvas.rect_on_screen(to_egui(inspection.window));
    overlay::outline(&canvas.painter, window, Color32::WHITE);
    overlay::label(&canvas, window, overlay::outcome_text(inspection.trace.outcome), Color32::WHITE);
}

pub fn panel(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult, scan: &CascadeReport) {
    let ViewData::Inspection(inspection, suggestion) = &result.view else { return hint(ui, "Looking…") };
    let state = &cx.session.views.inspector;
    let cascade = &scan.cascade;
    cx.edit(state, Command::SetInspector, |cx, state| {
        let (headline, reason) = explain(result, scan, inspection);
        verdict(ui, headline, inspection.verdict.is_found());
        ui.label(reason);
        if let Some(ballot) = ballot(scan, inspection) {
            vote::bars(ui, ballot);
        }
        if !inspection.verdict.is_found() {
            advice::show(ui, cx, result, inspection.probe.spot, suggestion);
        }
        let title = if inspection.ballot.is_some() { "The best upright window" } else { "The window" };
        match state.probe.as_mut().filter(|_| !cx.is_slide) {
            Some(probe) => window_size(ui, title, probe, result, cascade, inspection),
            None => section(ui, title),
        }
        let chosen = chosen_feature(state, cascade, &inspection.trace);
        ui.horizontal_top(|ui| window_and_feature(ui, state, cascade, inspection, chosen, cx.is_slide));
        stage_table(ui, state, &inspection.trace, chosen.map(|chosen| chosen.stage));
    });
}

fn window_size(
    ui: &mut Ui,
    title: &str,
    probe: &mut Probe,
    result: &FrameResult,
    cascade: &Cascade,
    inspection: &Inspection,
) {
    let smallest = cascade.window().width;
    let shown = f64::from(probe.width.unwrap_or(inspection.window.width));
    let mut width = shown;
    let mut is_automatic = probe.width.is_none();
    section_with(ui, title, |ui| {
        ui.checkbox(&mut is_automatic, "Automatic")
            .on_hover_text("Explain the box under the click, or else the window near it that got furthest");
    });
    let sizes = f64::from(smallest / 2)..=f64::from(result.picture.size().width.max(smallest));
    Parameter::new("Window size", sizes)
        .tooltip("The size of the window to explain")
        .logarithmic_from(1.0)
        .unit(" px")
        .show(ui, &mut width);
    probe.width = (width != shown || !is_automatic).then_some(width as u32);
}

/// Returns a headline and its explanation.
fn explain(result: &FrameResult, scan: &CascadeReport, inspection: &Inspection) -> (String, String) {
    let settings = &result.request.settings;
    let trace = &inspection.trace;
    let (headline, reason) = match inspection.verdict {
        Verdict::Vote { .. } => vote::explain(ballot(scan, inspection), settings.confidence().unwrap_or(0.0)),
        Verdict::Found(neighbors) => ("Found", format!("The box here merges {}.", counted(neighbors as usize, "hit"))),
        Verdict::SmallerThanWindow => {
            let window = scan.cascade.window();
            ("Too small", format!("This cascade sees nothing below {window} pixels. Enlarge the picture first."))
        }
        Verdict::OutsideSizeLimits if inspection.window.width < scan.report.levels()[0].box_size.width => {
            ("Too small", "This size is below the minimum size.".to_owned())
        }
        Verdict::OutsideSizeLimits => ("Too large", "This size is above the maximum size.".to_owned()),
        Verdict::TooFewNeighbors(hits) => {
            let rule = match settings.min_neighbors as usize {
                needed if hits > needed => "but they lie too far apart to merge, or inside a stronger box".to_owned(),
                needed => format!("and a box needs more than {needed}"),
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
            return (capitalized(&overlay::outcome_text(outcome)), reason);
        }
    };
    (headline.to_owned(), reason)
}

/// Adds the window's pixels with the chosen feature on them, and beside them that feature's vote.
fn window_and_feature(
    ui: &mut Ui,
    state: &mut InspectorState,
    cascade: &Cascade,
    inspection: &Inspection,
    chosen: Option<ChosenFeature>,
    is_slide: bool,
) {
    let shape = to_vector(cascade.window());
    let (rect, _) = ui.allocate_exact_size(shape * (Vec2::splat(96.0) / shape).min_elem(), Sense::hover());
    ui.painter().image(inspection.pixels.id(), rect, WHOLE_TEXTURE, Color32::WHITE);
    let Some(ChosenFeature { stage, tree, feature }) = chosen else { return };
    overlay::feature(ui.painter(), [rect.min, rect.max], cascade.window(), feature);
    ui.vertical(|ui| {
        let votes = &inspection.trace.stages[stage].trees;
        ui.spacing_mut().item_spacing.y = 4.0;
        let title = format!("Tree of stage {}", stage + 1);
        let mut number = tree as f64 + 1.0;
        if is_slide {
            figure(ui, &title, number.to_string());
        } else {
            Parameter::new(&title, 1.0..=votes.len() as f64)
                .tooltip("Which of the stage's features to draw")
                .show(ui, &mut number);
            state.tree = number as usize - 1;
        }
        let vote = votes[tree];
        if let Some(threshold) = vote.threshold {
            figure(ui, "Value", format!("{:+.5}", vote.value));
            figure(ui, "Split", format!("{threshold:+.5}"));
        } else {
            figure(ui, "Code", format!("{:08b}", vote.value as u8));
        }
        figure(ui, "Vote", format!("{:+.5}", vote.leaf));
    });
}

/// Adds a row for each stage, with a bar for the margin by which the window passed or failed it.
fn stage_table(ui: &mut Ui, state: &mut InspectorState, trace: &Trace, chosen_stage: Option<usize>) {
    let stages = &trace.stages;
    let failed = stages.iter().position(|stage| !stage.passed()).unwrap_or(stages.len());
    let widest = stages.iter().take(failed + 1).map(|stage| (stage.sum - stage.threshold).abs()).fold(1e-6, f64::max);
    let palette = theme::of(ui);
    let columns = [("Stage", 36.0), ("Sum", 56.0), ("Needs", 56.0)].map(|(title, width)| Column::Numbers(title, width));
    table(ui, &columns, stages.len(), |ui, index| {
        // A scan stops at the first failure, so the stages after it are faint.
        let stage = &stages[index];
        let strength = if index > failed { 0.45 } else { 1.0 };
        let cells = [(index + 1).to_string(), format!("{:.2}", stage.sum), format!("{:.2}", stage.threshold)];
        let row = table_row(ui, &columns, &cells, chosen_stage == Some(index), palette.text.gamma_multiply(strength));
        let zero = row.rest.center().x;
        let length = ((stage.sum - stage.threshold) / widest).clamp(-1.0, 1.0) as f32 * (row.rest.width() / 2.0 - 1.0);
        let end = pos2(zero + length + length.signum(), row.rest.bottom() - 4.0);
        let bar = Rect::from_two_pos(pos2(zero, row.rest.top() + 4.0), end);
        ui.painter().rect_filled(bar, 1.0, palette.verdict(stage.passed()).gamma_multiply(strength));
        ui.painter().vline(zero, row.rest.y_range(), (1.0, palette.faint));
        if row.response.clicked() {
            state.stage = Some(index);
            state.tree = 0;
        }
    });
}
