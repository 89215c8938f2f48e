//! Draws one face's lane, and lets the user select and trim it.

use eframe::egui::{
    Color32, CursorIcon, Painter, Rangef, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};
use haarscope_jobs::hide::{Edit, Lane, MaskId, MaskState};
use haarscope_media::text::clock;

use super::axis::Axis;
use crate::viewer::{
    model::{command::Command, preview::PreviewKey},
    ui::{
        context::DrawContext,
        theme::{self, Palette},
        widgets::{described, described_choice, paint_fitted},
    },
};

pub const HEIGHT: f32 = 26.0;
const BAR_HEIGHT: f32 = 14.0;
/// A guess is drawn only if it is this many points long.
const SHORTEST_GUESS: f32 = 2.0;
const HATCH_PITCH: f32 = 6.0;
const GRIP_WIDTH: f32 = 10.0;

pub fn color(palette: &Palette, state: MaskState) -> Color32 {
    match state {
        MaskState::Hidden => palette.accent,
        MaskState::Spared => palette.chosen,
        MaskState::Doubtful => palette.unsure,
    }
}

/// Paints a bar in the way of its state, so that colour is not all that tells them apart: a spared one is hollow, and a
/// doubtful one is thin.
pub fn paint_bar(painter: &Painter, palette: &Palette, rect: Rect, state: MaskState) {
    let color = color(palette, state);
    match state {
        MaskState::Hidden => painter.rect_filled(rect, 3.0, color),
        MaskState::Spared => painter.rect(rect, 3.0, palette.tinted(color), (2.0, color), StrokeKind::Inside),
        MaskState::Doubtful => painter.rect_filled(rect.shrink2(vec2(0.0, rect.height() / 4.0)), 2.0, color),
    };
}

/// Stripes a part of a bar.
pub fn paint_hatch(painter: &Painter, palette: &Palette, rect: Rect) {
    let painter = painter.with_clip_rect(rect);
    let first = ((rect.left() - rect.height()) / HATCH_PITCH) as i32;
    for stripe in first..=(rect.right() / HATCH_PITCH) as i32 {
        let x = stripe as f32 * HATCH_PITCH;
        painter.line_segment(
            [pos2(x, rect.bottom() + 1.0), pos2(x + rect.height(), rect.top() - 1.0)],
            (2.0, palette.panel),
        );
    }
}

pub fn paint_key_frame(painter: &Painter, palette: &Palette, centre: eframe::egui::Pos2) {
    let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|direction| centre + 5.0 * direction);
    painter.add(Shape::convex_polygon(corners.into(), palette.text, Stroke::new(1.0, palette.panel)));
}

pub fn show(ui: &Ui, cx: &mut DrawContext, axis: &Axis, y: Rangef, lane: &Lane) {
    let session = cx.session;
    let palette = theme::of(ui);
    let file = session.inputs.selected;
    let rect = Rect::from_x_y_ranges(axis.range_of(&lane.frames()).intersection(axis.x), y);
    let response = ui.interact(rect, ui.scope_id().with(lane.id), Sense::click());
    let is_selected = session.review.editor.selected == Some(lane.id);
    if is_selected || response.hovered() {
        ui.painter().rect_filled(rect, 4.0, palette.hovered);
    }
    let band = Rect::from_x_y_ranges(axis.x, y).shrink2(vec2(0.0, (HEIGHT - BAR_HEIGHT) / 2.0));
    paint(&ui.painter_at(band.expand2(vec2(0.0, 2.0))), palette, axis, band.y_range(), lane);
    let longest = lane
        .appearances
        .iter()
        .filter(|one| one.best.is_some())
        .max_by_key(|one| one.frames.end() - one.frames.start());
    let best = longest.and_then(|appearance| appearance.best);
    let thumbnail = Rect::from_min_size(rect.min + vec2(theme::GAP, 0.0), Vec2::splat(HEIGHT)).shrink(2.0);
    let key = best.filter(|_| rect.width() >= 3.0 * HEIGHT).map(|(frame, place)| PreviewKey::face(file, frame, place));
    if let Some(texture) = key.and_then(|key| cx.preview(key)) {
        ui.painter().rect_filled(thumbnail.expand(1.5), theme::SMALL_CORNER, palette.panel);
        paint_fitted(ui.painter(), thumbnail, texture, Color32::WHITE);
    }

    let time = |frame: u64| clock(session.inputs.playback.times.get(frame as usize).copied().unwrap_or_default());
    let name = format!("Lane from {} to {}", time(*lane.frames().start()), time(*lane.frames().end()));
    let response = described_choice(ui, response, &name, is_selected);
    if response.clicked() {
        let pointed = response.interact_pointer_pos().filter(|at| axis.x.contains(at.x)).map(|at| axis.frame_at(at.x));
        let frame = pointed.filter(|frame| lane.frames().contains(frame)).or(best.map(|(frame, _)| frame));
        cx.push(Command::ShowMask { file, frame: frame.unwrap_or(*lane.frames().start()), id: Some(lane.id) });
    }
    if is_selected {
        grips(ui, cx, axis, band, lane);
    }
}

fn paint(painter: &Painter, palette: &Palette, axis: &Axis, y: Rangef, lane: &Lane) {
    let mut painted_to = f32::MIN;
    let mut last_state = None;
    for appearance in lane.appearances.iter().filter(|appearance| axis.shows(&appearance.frames)) {
        let x = axis.range_of(&appearance.frames);
        // Appearances that lie within one point are painted once, unless their states differ.
        if x.max > painted_to + 1.0 || last_state != Some(appearance.state) {
            painted_to = x.max;
            last_state = Some(appearance.state);
            let with_seam = Rangef::new(x.min, (x.max - 1.0).max(x.min + 2.0));
            paint_bar(painter, palette, Rect::from_x_y_ranges(with_seam, y), appearance.state);
        }
    }
    for x in lane.guesses.iter().filter(|guess| axis.shows(guess)).map(|guess| axis.range_of(guess)) {
        if x.span() >= SHORTEST_GUESS {
            paint_hatch(painter, palette, Rect::from_x_y_ranges(x, y));
        }
    }
    for &frame in lane.key_frames.iter().filter(|&&frame| axis.shows(&(frame..=frame))) {
        paint_key_frame(painter, palette, pos2(axis.x_of(frame as f64 + 0.5), y.center()));
    }
}

/// Adds the grips at the selected lane's two ends. A drawn box can be made longer, and a found face only shorter.
fn grips(ui: &Ui, cx: &mut DrawContext, axis: &Axis, band: Rect, lane: &Lane) {
    let palette = theme::of(ui);
    let (first, last) = lane.frames().into_inner();
    let (earliest, latest) = if let MaskId::Drawn(_) = lane.id { (0, axis.frame_count - 1) } else { (first, last) };
    for (name, position, reach, edit) in [
        ("Trim the start", first as f64, earliest..=last, Edit::StartAt(lane.id)),
        ("Trim the end", last as f64 + 1.0, first..=latest, Edit::EndAt(lane.id)),
    ] {
        let mut x = axis.x_of(position);
        if !axis.x.expand(1.0).contains(x) {
            continue;
        }
        let grip = Rect::from_center_size(pos2(x, band.center().y), vec2(GRIP_WIDTH, HEIGHT));
        let response = described(ui, ui.interact(grip, ui.scope_id().with(name), Sense::DRAG), name);
        let response = response.on_hover_cursor(CursorIcon::ResizeHorizontal).on_hover_text(name);
        if let Some(pointer) = response.interact_pointer_pos().filter(|at| (at.x - x).abs() > GRIP_WIDTH / 2.0) {
            let frame = axis.frame_at(pointer.x).clamp(*reach.start(), *reach.end());
            x = axis.x_of(frame as f64 + 0.5);
            if response.drag_stopped() {
                cx.push(Command::EditMaskAt(frame, edit));
            } else if Some(frame) != cx.session.inputs.playback.seek_target {
                cx.push(Command::Seek(frame));
            }
        }
        let knob = Rect::from_center_size(pos2(x, band.center().y), vec2(4.0, BAR_HEIGHT + 6.0));
        ui.painter().rect(knob, 2.0, palette.text, (1.0, palette.panel), StrokeKind::Outside);
    }
}
