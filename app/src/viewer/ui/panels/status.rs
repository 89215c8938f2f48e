//! Draws the status line: the picture or the latest confirmation at the left, and the device and its speed at the right.

use std::time::Instant;

use eframe::egui::{Label, RichText, Sense, Sides, Ui, Vec2};

use crate::{
    viewer::{
        analysis::result::FrameResult,
        model::{notice::Topic, session::Session, view::View},
        ui::{context::DrawContext, icons, theme, widgets::glyph},
    },
    wording::counted,
};

/// Below this width in points, the status line leaves out the device's name and the rarer figures.
const WIDE: f32 = 1000.0;
/// The time has this much room, so that nothing moves when it gains a digit.
const TIME_WIDTH: f32 = 60.0;

fn faint(text: impl Into<String>) -> RichText {
    RichText::new(text).size(12.0).weak()
}

pub fn show(ui: &mut Ui, cx: &mut DrawContext) {
    let session = cx.session;
    let is_wide = ui.available_width() >= WIDE;
    let right = |ui: &mut Ui| match &session.result {
        _ if session.window.view == View::Hide && !session.hides_live() => corrections(ui, session),
        Some(result) if result.was_searched() || session.hides_live() => figures(ui, result, session, is_wide),
        _ => {}
    };
    Sides::new().height(theme::STATUS_HEIGHT).shrink_left().show(ui, |ui| message(ui, session), right);
}

fn message(ui: &mut Ui, session: &Session) {
    let now = Instant::now();
    let text = match session.notices.confirmation.as_ref().filter(|(_, until)| *until > now) {
        Some((text, until)) => {
            ui.ctx().request_repaint_after(*until - now);
            faint(text).color(theme::of(ui).accent)
        }
        None => {
            let Some(size) = session.result.as_ref().map(|result| result.picture.size()) else { return };
            let rate = match &session.inputs.playback.times[..] {
                all @ [first, .., last] if last > first => {
                    format!(", {:.0} frames/s", (all.len() - 1) as f64 / (last - first))
                }
                _ => String::new(),
            };
            faint(format!("{} × {}{rate}", size.width, size.height))
        }
    };
    ui.add(Label::new(text).truncate());
}

fn corrections(ui: &mut Ui, session: &Session) {
    let Some(corrections) = session.reviewed().corrections.as_ref().filter(|corrections| !corrections.edits.is_empty())
    else {
        return;
    };
    let has_failed = session.notices.warnings.iter().any(|warning| warning.topic == Topic::Corrections);
    match corrections.saved_in.as_ref().filter(|_| !has_failed) {
        Some(file) => {
            ui.label(faint("Corrections saved")).on_hover_text(file.display().to_string());
            ui.label(glyph(icons::DONE).weak()).accessible_name("Saved");
        }
        None => _ = ui.label(faint("These corrections last until you quit")),
    }
}

/// Adds the figures from right to left.
fn figures(ui: &mut Ui, result: &FrameResult, session: &Session, is_wide: bool) {
    let palette = theme::of(ui);
    let statistics = result.statistics;
    let decimals = if statistics.detection_ms < 10.0 { 2 } else { 0 };
    let time = ui.label(faint(format!("{:.decimals$} ms", statistics.detection_ms)));
    ui.add_space((TIME_WIDTH - time.rect.width()).max(0.0));
    time.on_hover_text("From the frame in memory to grouped boxes");

    let device = &result.device;
    let name = if is_wide { device.to_string() } else { device.backend.to_string() };
    ui.label(faint(name)).on_hover_text(format!("{device}\n{}, {}", device.kind, device.driver));
    let (dot, response) = ui.allocate_exact_size(Vec2::splat(theme::GAP), Sense::hover());
    if session.analysis.is_busy && !session.is_playing() {
        ui.painter().circle_stroke(dot.center(), 3.0, (1.5, palette.unsure));
        response.on_hover_text("Working");
    } else {
        ui.painter().circle_filled(dot.center(), 4.0, palette.accent);
    }
    ui.add_space(theme::GAP);

    if let Some(filtered) = &result.filtered {
        ui.label(faint(format!("after {}", counted(filtered.timings.len(), "filter"))))
            .on_hover_text("The detector sees the filtered picture. Hold O for the original");
    } else if let Some(error) = &result.filter_error {
        ui.label(faint("filters left out").color(palette.unsure)).on_hover_text(error);
    }
    if !session.is_playing() || session.inputs.playback.error.is_some() {
        return;
    }
    let rate = format!("{:.0} frames/s played", statistics.frames_per_second);
    if session.inputs.playback.is_real_time {
        let dropped = if is_wide { format!(", {} dropped", statistics.frames_dropped) } else { String::new() };
        ui.label(faint(format!("{} ms delay, {rate}{dropped}", statistics.latency.as_millis()))).on_hover_text(
            "The delay runs from a frame's arrival here to its picture. A frame is dropped if a newer one has come",
        );
    } else {
        ui.label(faint(rate)).on_hover_text("Every frame is searched, so a slow search slows the video down");
    }
}
