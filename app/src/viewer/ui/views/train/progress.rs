//! Shows a training as it runs: its state, the curves of its stages, and one stage's features.

use eframe::egui::{Align2, Color32, Pos2, Sense, Shape, Ui, Vec2, vec2};
use haarscope_core::train::{Ending, StageSummary};

use crate::{
    viewer::{
        geometry::to_vector,
        model::{command::Command, training::Run},
        ui::{
            context::DrawContext,
            overlay, theme,
            widgets::{WHOLE_TEXTURE, described, hint, section},
        },
    },
    wording::{capitalized, counted, with_commas},
};

/// The curves have room for at least this many stages, so that they grow to the right and do not stretch.
const USUAL_STAGES: usize = 12;
/// The lowest share of false hits on the chart is 10 to the minus this power.
const DECADES: f64 = 8.0;
const MOST_FEATURES: usize = 10;

pub fn show(ui: &mut Ui, cx: &mut DrawContext, run: &Run) {
    section(ui, "Training");
    match &run.outcome {
        None => {
            drop(ui.horizontal(|ui| {
                ui.spinner();
                ui.label(run.recipe.map_or("Reading the pictures…".to_owned(), |_| {
                    format!("Training stage {}…", run.stages.len() + 1)
                }));
            }))
        }
        Some(Ok((ending, score))) => {
            match ending {
                Ending::Inseparable => ui.colored_label(theme::of(ui).unsure, ending.to_string()),
                _ => ui.label(format!("Done, with {}.", counted(run.stages.len(), "stage"))),
            };
            if score.objects + score.backgrounds > 0 {
                hint(ui, score.to_string());
            }
        }
        Some(Err(message)) => _ = ui.colored_label(theme::of(ui).unsure, format!("{}.", capitalized(message))),
    }
    let Some(last) = run.stages.len().checked_sub(1) else { return };
    let chosen = cx.session.training.chosen_stage.unwrap_or(last).min(last);
    if let Some(pointed) = curves(ui, &run.stages, chosen).filter(|&pointed| pointed != chosen) {
        cx.push(Command::ChooseTrainedStage(pointed));
    }
    features(ui, run, chosen);
}

/// Returns the share of the backgrounds' windows that pass a stage and all before it.
fn false_hit_rate(stage: &StageSummary) -> f64 {
    (stage.false_hit_rate * stage.false_alarm_rate).max(10.0_f64.powf(-DECADES))
}

/// Draws the shares of objects and of background windows that pass each stage. Returns the stage under the pointer.
fn curves(ui: &mut Ui, stages: &[StageSummary], chosen: usize) -> Option<usize> {
    let (area, response) = ui.allocate_exact_size(vec2(ui.available_width(), 104.0), Sense::hover());
    let painter = ui.painter();
    let plot = area.shrink2(vec2(8.0, 22.0));
    let slots = stages.len().max(USUAL_STAGES);
    painter.rect_filled(area, theme::CORNER, theme::of(ui).raised);
    let place = |stage: usize, drop: f64| plot.lerp_inside(vec2(stage as f32 / slots as f32, drop as f32));
    painter.vline(place(chosen + 1, 0.0).x, plot.y_range(), (1.0, theme::of(ui).hovered));
    let kept = |count: usize| stages[..count].iter().map(|stage| stage.hit_rate).product::<f64>();
    let objects: Vec<Pos2> = (0..=stages.len()).map(|count| place(count, 1.0 - kept(count))).collect();
    let drops = [0.0].into_iter().chain(stages.iter().map(|stage| -false_hit_rate(stage).log10() / DECADES));
    let backgrounds = drops.enumerate().map(|(count, drop)| place(count, drop)).collect();
    let one_in = with_commas(false_hit_rate(&stages[chosen]).recip().round() as u64);
    for (points, color, anchor, text) in [
        (
            objects,
            theme::of(ui).accent,
            Align2::RIGHT_TOP,
            format!("{:.1}% of the objects pass", 100.0 * kept(chosen + 1)),
        ),
        (backgrounds, theme::of(ui).unsure, Align2::LEFT_BOTTOM, format!("1 in {one_in} other windows passes")),
    ] {
        painter.circle_filled(points[chosen + 1], 3.0, color);
        painter.add(Shape::line(points, (1.5, color)));
        painter.text(anchor.pos_in_rect(&area.shrink2(vec2(8.0, 4.0))), anchor, text, theme::small(), color);
    }
    let pointer = described(ui, response, "Training curves").hover_pos()?;
    Some((((pointer.x - plot.left()) / plot.width() * slots as f32).round() as usize).clamp(1, stages.len()) - 1)
}

fn features(ui: &mut Ui, run: &Run, chosen: usize) {
    let Some((window, stage)) =
        run.cascade.as_ref().and_then(|cascade| Some((cascade.window(), cascade.stages().nth(chosen)?)))
    else {
        return;
    };
    hint(
        ui,
        format!("Stage {} looks at {} of a {window} window:", chosen + 1, counted(stage.trees().len(), "feature")),
    );
    let size = to_vector(window) * (Vec2::splat(52.0) / to_vector(window)).min_elem();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for feature in stage.trees().flatten().take(MOST_FEATURES) {
            let rect = ui.allocate_exact_size(size, Sense::hover()).0;
            if let Some(example) = &run.example {
                _ = ui.painter().image(example.id(), rect, WHOLE_TEXTURE, Color32::WHITE);
            }
            // The veil sets the object off from the black and white of the feature.
            ui.painter().rect_filled(rect, 0.0, theme::INK.chosen.gamma_multiply(0.45));
            overlay::feature(ui.painter(), [rect.min, rect.max], window, feature);
        }
    });
}
