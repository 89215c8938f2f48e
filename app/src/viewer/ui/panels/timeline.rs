//! Draws a video's timeline and its playback controls.

use eframe::egui::{Rect, RichText, Sense, Ui, vec2};
use haarscope_media::text::clock;

use crate::viewer::{
    model::command::Command,
    ui::{
        context::DrawContext,
        icons, theme,
        widgets::{described, drop_down, from_right, playback_buttons, row, sized_icon_button, swatch},
    },
};

const SPEEDS: [f64; 6] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0];
/// The legend is left out if less room than this is left for it.
const LEGEND_WIDTH: f32 = 280.0;

pub fn show(ui: &mut Ui, cx: &mut DrawContext) {
    let session = cx.session;
    let palette = theme::of(ui);
    let can_seek = !session.inputs.playback.times.is_empty();
    ui.spacing_mut().item_spacing.y = 2.0;
    row(ui, |ui| {
        transport(ui, cx);
        if !can_seek {
            return;
        }
        from_right(ui, |ui| {
            let loops = session.stored.loop_video;
            if sized_icon_button(ui, icons::LOOP, "Loop", theme::CONTROL_HEIGHT, loops).on_hover_text("Loop").clicked()
            {
                cx.push(Command::SetLooping(!loops));
            }
            cx.edit(&session.speed(), Command::SetSpeed, |_, speed| {
                let current = format!("{speed}×");
                let entries = |ui: &mut Ui| {
                    SPEEDS.into_iter().for_each(|one| _ = ui.selectable_value(speed, one, format!("{one}×")))
                };
                drop_down(ui, "Speed", &current, 84.0, entries).on_hover_text("Playback speed");
            });
            if ui.available_width() >= LEGEND_WIDTH {
                ui.add_space(theme::GAP);
                swatch(ui, palette.hovered, "Not searched");
                swatch(ui, palette.faint, "Nothing");
                swatch(ui, palette.accent, "Found");
            }
        });
    });
    if can_seek {
        scrubber(ui, cx);
    }
}

/// Adds the playback buttons, and the time of the frame on screen.
pub fn transport(ui: &mut Ui, cx: &mut DrawContext) {
    let session = cx.session;
    let playback = &session.inputs.playback;
    playback_buttons(ui, cx, playback.is_playing, !playback.times.is_empty());
    let picture = session.result.as_ref().map(|result| &result.picture);
    let now = clock(picture.and_then(|picture| picture.time).unwrap_or_default());
    ui.label(now).on_hover_text(format!("Frame {}", picture.map_or(0, |picture| picture.index)));
    ui.add_space(-4.0);
    let end = match playback.times.last() {
        Some(&end) => format!("/ {}", clock(end)),
        None if !playback.is_real_time => String::new(),
        None if playback.error.is_some() => "waiting for it to come back".to_owned(),
        None => "live".to_owned(),
    };
    ui.label(RichText::new(end).weak());
}

/// Returns the frame that is on screen, or that soon will be.
pub fn current_frame(cx: &DrawContext) -> u64 {
    let shown = cx.session.result.as_ref().map(|result| result.picture.index);
    cx.session.inputs.playback.seek_target.or(shown).unwrap_or(0)
}

/// Draws the bar that seeks when it is dragged. It is thick where something was found, less so where nothing was, and a
/// thin line where the frames have not been searched.
fn scrubber(ui: &mut Ui, cx: &mut DrawContext) {
    let palette = theme::of(ui);
    let inputs = &cx.session.inputs;
    let frames = inputs.playback.times.len();
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::CLICK | Sense::DRAG);
    let response = described(ui, response, "Timeline");
    let track = rect.shrink2(vec2(6.0, 0.0));
    let x = |frame: usize| track.left() + track.width() * frame.min(frames) as f32 / frames as f32;
    let paint = |from: usize, to: usize, height: f32, color| {
        let span =
            Rect::from_x_y_ranges(x(from)..=x(to), track.center().y - height / 2.0..=track.center().y + height / 2.0);
        ui.painter().rect_filled(span, 0.0, color);
    };
    paint(0, frames, 2.0, palette.hovered);

    let frames_per_mark = frames.div_ceil((track.width() / 2.0).max(1.0) as usize);
    let merged = |marks: &[Option<bool>]| marks.iter().copied().max().flatten();
    let marks: Vec<_> = inputs.frames_with_detections.chunks(frames_per_mark).map(merged).collect();
    let mut first = 0;
    for run in marks.chunk_by(PartialEq::eq) {
        let next = first + run.len() * frames_per_mark;
        match run[0] {
            Some(true) => paint(first, next, 10.0, palette.accent),
            Some(false) => paint(first, next, 5.0, palette.faint),
            None => {}
        }
        first = next;
    }
    let current = current_frame(cx) as usize;
    ui.painter().circle(
        [x(current).midpoint(x(current + 1)), track.center().y].into(),
        7.0,
        palette.text,
        (2.0, palette.panel),
    );
    if let Some(pointer) = response.interact_pointer_pos() {
        let wanted = (((pointer.x - track.left()) / track.width() * frames as f32) as u64).min(frames as u64 - 1);
        if Some(wanted) != inputs.playback.seek_target {
            cx.push(Command::Seek(wanted));
        }
    }
}
