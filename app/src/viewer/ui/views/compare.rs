//! Draws a cascade's and a network's boxes on the same frame, with what only one of them found, and both their times.

use eframe::egui::{Color32, Rect, RichText, Sense, Ui, vec2};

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
            widgets::{hint, monospace, section},
        },
    },
    wording::with_commas,
};

const BOTH: Color32 = Color32::from_gray(215);
const NETWORK: Color32 = theme::BLUE;
const CASCADE: Color32 = theme::WARNING;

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

pub fn panel(ui: &mut Ui, result: &FrameResult) {
    let ViewData::Comparison(Comparison { cascade, network }) = &result.view else { return hint(ui, "Looking…") };
    section(ui, "Boxes");
    for (boxes, text, color) in [
        (&network.shared, "found by both", BOTH),
        (&network.own, "only by the network", NETWORK),
        (&cascade.own, "only by the cascade", CASCADE),
    ] {
        ui.label(RichText::new(format!("{} {text}", with_commas(boxes.len() as u64))).size(18.0).color(color));
    }
    hint(ui, "A box that only one of them has may be a false one. Click it to ask the other why it has none.");
    section(ui, "Time for this frame");
    let longest = cascade.milliseconds.max(network.milliseconds).max(1e-3);
    for (side, color) in [(network, NETWORK), (cascade, CASCADE)] {
        ui.label(monospace(format!("{:>8.2} ms  {}", side.milliseconds, side.label)).color(color));
        let (track, _) = ui.allocate_exact_size(vec2(ui.available_width(), 8.0), Sense::hover());
        let bar = Rect::from_min_size(track.min, track.size() * vec2((side.milliseconds / longest) as f32, 1.0));
        ui.painter().rect_filled(track, 2.0, theme::RAISED);
        ui.painter().rect_filled(bar, 2.0, color);
    }
    hint(ui, format!("Both run on {}.", result.device));
}
