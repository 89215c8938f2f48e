//! Draws a cascade's and a network's boxes on the same frame, with what only one of them found, and both their times.

use eframe::egui::{Color32, Ui};

use crate::{
    viewer::{
        analysis::{
            comparison::{Comparison, Side},
            inspection::detection_at,
            result::{FrameResult, ViewData},
        },
        model::{classifier_choice::ClassifierKind, command::Command},
        ui::{
            context::DrawContext,
            overlay, theme,
            widgets::{figure, hint, meter, section, swatch},
        },
    },
    wording::with_commas,
};

const BOTH: Color32 = theme::INK.accent;
const NETWORK: Color32 = theme::INK.chosen;
const CASCADE: Color32 = theme::INK.unsure;

pub fn canvas(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult) {
    let canvas = overlay::picture(ui, cx, result);
    let ViewData::Comparison(Comparison { cascade, network }) = &result.view else { return };
    for (boxes, color) in
        [(&network.shared, BOTH.gamma_multiply(0.7)), (&cascade.own, CASCADE), (&network.own, NETWORK)]
    {
        for found in overlay::sampled(boxes) {
            overlay::rotated_box(&canvas, found.rect, found.angle, color);
        }
    }
    // The question about a box that only one detector found is why the other one missed it.
    if let Some(spot) = canvas.pointer().filter(|_| canvas.response.clicked()) {
        let is_in = |side: &Side| detection_at(&side.own, spot).is_some();
        let missed_by = [(network, ClassifierKind::Cascade), (cascade, ClassifierKind::Network)];
        if let Some((_, kind)) = missed_by.into_iter().find(|(searches, _)| is_in(searches)) {
            cx.push(Command::ChooseClassifier(kind));
        }
        cx.push(Command::Inspect(spot));
    }
}

fn time(milliseconds: f64) -> String {
    if milliseconds < 1e3 { format!("{milliseconds:.1} ms") } else { format!("{:.1} s", milliseconds / 1e3) }
}

pub fn panel(ui: &mut Ui, result: &FrameResult, is_slide: bool) {
    let ViewData::Comparison(Comparison { cascade, network }) = &result.view else { return hint(ui, "Looking…") };
    section(ui, "Boxes");
    for (boxes, text, color) in [
        (&network.shared, "found by both", BOTH),
        (&network.own, "only by the network", NETWORK),
        (&cascade.own, "only by the cascade", CASCADE),
    ] {
        swatch(ui, color, format!("{} {text}", with_commas(boxes.len() as u64)));
    }
    if !is_slide {
        hint(ui, "Click a box to see why the other detector missed it.");
    }
    section(ui, "Time for this frame");
    let longest = cascade.milliseconds.max(network.milliseconds).max(1e-3);
    for (side, color) in [(network, NETWORK), (cascade, CASCADE)] {
        figure(ui, &side.label, time(side.milliseconds));
        meter(ui, (side.milliseconds / longest) as f32, color);
    }
    hint(ui, format!("Both run on {}.", result.device));
}
