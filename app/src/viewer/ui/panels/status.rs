//! Draws the status line: the file or the latest confirmation at the left, and the device and its speed at the right.

use std::time::Instant;

use eframe::egui::{Label, ProgressBar, Sides, Ui};

use crate::{
    viewer::{
        analysis::result::FrameResult,
        model::{command::Command, export::ExportProgress, session::Session},
        ui::{context::DrawContext, theme, widgets::monospace},
    },
    wording::counted,
};

/// Below this width in points, the status line leaves out the device's name and the rarer figures.
const WIDE: f32 = 1000.0;

pub fn show(ui: &mut Ui, cx: &mut DrawContext) {
    let session = cx.session;
    let is_wide = ui.available_width() >= WIDE;
    let right = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 16.0;
        if let Some(result) = session.searched_result() {
            figures(ui, result, session.is_playing(), is_wide);
        }
        for (&id, progress) in &session.exports {
            if ui.button("Cancel").clicked() {
                cx.push(Command::CancelExport(id));
            }
            match *progress {
                ExportProgress::Frame(index) => ui.label(monospace(format!("Exporting: frame {index}"))),
                ExportProgress::Files { number, count, share } => {
                    let text = format!("Exporting: {number} of {count}");
                    ui.add(ProgressBar::new(share).desired_width(200.0).corner_radius(3).text(text))
                }
            };
        }
        if session.analysis.is_busy && !session.is_playing() {
            ui.label(monospace("working…").color(theme::FAINT));
        }
    };
    Sides::new().shrink_left().show(ui, |ui| message(ui, session), right);
}

fn message(ui: &mut Ui, session: &Session) {
    let now = Instant::now();
    let text = match session.notices.confirmation.as_ref().filter(|(_, until)| *until > now) {
        Some((text, until)) => {
            ui.ctx().request_repaint_after(*until - now);
            monospace(text).color(theme::ACCENT)
        }
        None => {
            let size = session.result.as_ref().map(|result| result.picture.size());
            let size = size.map(|size| format!("{}×{}   ", size.width, size.height)).unwrap_or_default();
            monospace(size + &session.input().map(|input| input.name()).unwrap_or_default()).color(theme::FAINT)
        }
    };
    ui.add(Label::new(text).truncate());
}

/// Adds the figures from right to left.
fn figures(ui: &mut Ui, result: &FrameResult, is_playing: bool, is_wide: bool) {
    let statistics = result.statistics;
    if is_playing && is_wide {
        ui.label(monospace(format!("{:>4} dropped", statistics.frames_dropped)))
            .on_hover_text("Frames that were passed over because a newer one had arrived");
    }
    if is_playing {
        ui.label(monospace(format!("{:>5.1} frames/s", statistics.frames_per_second))).on_hover_text(format!(
            "The rate at which frames are shown, each {} ms after it arrives",
            statistics.latency.as_millis()
        ));
    }
    ui.label(monospace(format!("detection {:>7.2} ms", statistics.detection_ms)))
        .on_hover_text("From the frame in memory to grouped boxes");
    if let Some(filtered) = &result.filtered {
        ui.label(monospace(format!("after {}", counted(filtered.timings.len(), "filter"))))
            .on_hover_text("The detector sees the filtered picture. Hold O for the original");
    } else if let Some(error) = &result.filter_error {
        ui.label(monospace("filters left out").color(theme::WARNING)).on_hover_text(error);
    }
    let device = &result.device;
    let name = if is_wide { device.to_string().chars().take(40).collect() } else { device.backend.to_string() };
    ui.label(monospace(name).color(theme::ACCENT))
        .on_hover_text(format!("{device}\n{}, {}", device.kind, device.driver));
}
