//! Draws a video's timeline and its playback controls.

use eframe::egui::{Align, Color32, ComboBox, Layout, Rect, Sense, Ui, pos2, vec2};
use haarscope_media::text::clock;

use crate::viewer::{
    model::{command::Command, view::View},
    ui::{
        context::DrawContext,
        theme,
        widgets::{described, monospace, playback_buttons},
    },
};

const SPEEDS: [f64; 6] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0];

pub fn show(ui: &mut Ui, cx: &mut DrawContext) {
    let session = cx.session;
    let playback = &cx.session.inputs.playback;
    let shown = session.result.as_ref().map(|result| (result.picture.index, result.picture.time.unwrap_or(0.0)));
    let (index, time) = shown.unwrap_or_default();
    let times = &playback.times;
    if !times.is_empty() {
        scrubber(ui, cx, playback.seek_target.unwrap_or(index), times.len());
    }
    ui.horizontal(|ui| {
        playback_buttons(ui, cx, playback.is_playing, !times.is_empty());
        let now = clock(time);
        let Some(&end) = times.last() else { return drop(ui.label(monospace(format!("{now}  live")))) };
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            cx.edit(&session.stored.loop_video, Command::SetLooping, |_, loops| ui.checkbox(loops, "Loop"));
            cx.edit(&session.speed(), Command::SetSpeed, |_, speed| {
                let menu = ComboBox::from_id_salt("speed").width(60.0).selected_text(format!("{speed}×"));
                let menu = menu.show_ui(ui, |ui| SPEEDS.map(|one| ui.selectable_value(speed, one, format!("{one}×"))));
                menu.response.accessible_name("Speed").on_hover_text("Playback speed");
            });
            let digits = (times.len() - 1).to_string().len();
            let position = monospace(format!("{now} / {}  frame {index:>digits$}", clock(end)));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(eframe::egui::Label::new(position).truncate())
            });
        });
    });
}

/// Draws the bar that seeks when it is dragged. It marks which of the frames scanned so far had detections, or in the Hide
/// task the moments to check.
fn scrubber(ui: &mut Ui, cx: &mut DrawContext, current: u64, frames: usize) {
    let inputs = &cx.session.inputs;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::CLICK | Sense::DRAG);
    let is_hiding = cx.session.window.view == View::Hide;
    let response = described(response, "Timeline").on_hover_text(if is_hiding {
        "Drag to scrub. Orange marks the moments to check"
    } else {
        "Drag to scrub. Green marks frames with a detection, grey those with none"
    });
    let track = rect.shrink2(vec2(6.0, 5.0));
    let painter = ui.painter();
    painter.rect_filled(track, 3.0, theme::RAISED);
    let x = |frame: usize| track.left() + track.width() * frame as f32 / frames as f32;
    let frames_per_mark = frames.div_ceil(track.width().max(1.0) as usize);
    let merged = |marks: &[Option<bool>]| marks.iter().copied().max().flatten();
    let marks: Vec<_> = inputs.frames_with_detections.chunks(frames_per_mark).map(merged).collect();
    let mut first = 0;
    for run in marks.chunk_by(PartialEq::eq).filter(|_| !is_hiding) {
        let span = x(first * frames_per_mark)..=x(((first + run.len()) * frames_per_mark).min(frames));
        let color =
            run[0].map_or(Color32::TRANSPARENT, |found| if found { theme::ACCENT } else { Color32::from_gray(110) });
        painter.rect_filled(Rect::from_x_y_ranges(span, track.y_range()), 0.0, color);
        first += run.len();
    }
    for (_, concern) in cx.session.review.concerns.iter().filter(|(key, _)| is_hiding && key.file == inputs.selected) {
        let start = x(*concern.frames.start() as usize);
        let end = x(frames.min(*concern.frames.end() as usize + 1));
        painter.rect_filled(Rect::from_x_y_ranges(start..=end.max(start + 2.0), track.y_range()), 0.0, theme::WARNING);
    }
    let handle = pos2(x(current as usize).midpoint(x(current as usize + 1)), track.center().y);
    painter.circle(handle, 7.0, Color32::WHITE, (2.0, theme::PANEL));
    if let Some(pointer) = response.interact_pointer_pos() {
        let wanted = (((pointer.x - track.left()) / track.width() * frames as f32) as u64).min(frames as u64 - 1);
        if Some(wanted) != inputs.playback.seek_target {
            cx.push(Command::Seek(wanted));
        }
    }
}
