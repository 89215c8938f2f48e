//! Draws the row of thumbnails that appears when several files are open.

use eframe::egui::{Align2, Color32, Rect, ScrollArea, Sense, StrokeKind, Ui, Vec2, vec2};

use crate::viewer::{
    model::{command::Command, event::Thumbnail, session::Session, view::View},
    ui::{
        context::DrawContext,
        icons, overlay, theme,
        widgets::{described_choice, paint_badge, paint_fitted, short_name},
    },
};

const THUMBNAIL_SIZE: Vec2 = vec2(78.0, 52.0);
/// The distance from one thumbnail's left edge to the next one's.
const PITCH: f32 = THUMBNAIL_SIZE.x + theme::GAP;
/// The room around the thumbnails, for the ring of the current one.
const RING_ROOM: f32 = 3.0;

pub fn show(ui: &mut Ui, cx: &mut DrawContext) {
    let inputs = &cx.session.inputs;
    let count = inputs.all.len();
    ScrollArea::horizontal().auto_shrink([false, true]).show_viewport(ui, |ui, viewport| {
        let origin = ui.allocate_space(vec2(count as f32 * PITCH, THUMBNAIL_SIZE.y + 2.0 * RING_ROOM)).1.min;
        let slot = |index: usize| {
            Rect::from_min_size(origin + vec2(index as f32 * PITCH + RING_ROOM, RING_ROOM), THUMBNAIL_SIZE)
        };
        // The strip scrolls to a file when it is selected, and is free to be scrolled away afterwards.
        let id = ui.scope_id().with("scrolled to");
        if ui.data(|data| data.get_temp(id)) != Some(inputs.selected) {
            ui.data_mut(|data| data.insert_temp(id, inputs.selected));
            ui.scroll_to_rect(slot(inputs.selected).expand(PITCH / 2.0), None);
        }
        let visible = (viewport.left() / PITCH) as usize..count.min((viewport.right() / PITCH) as usize + 1);
        for index in visible.clone() {
            let summary = entry(ui, slot(index), cx.session, index);
            let response = ui.interact(slot(index), ui.scope_id().with(index), Sense::click());
            let name = format!("{}: {summary}", short_name(&inputs.all[index]));
            if described_choice(ui, response, &name, index == inputs.selected).on_hover_text(name).clicked() {
                cx.push(Command::Select(index));
            }
        }
        if visible != inputs.visible_thumbnails {
            cx.push(Command::SetVisibleThumbnails(visible));
        }
    });
}

/// Returns the number of boxes in a file's first frame, and what was done to them. In the Hide task they are the file's
/// hidden faces, and in the Train task a photo's labels.
fn count(session: &Session, index: usize) -> Option<(usize, &'static str)> {
    Some(match session.window.view {
        View::Train => {
            let path = std::path::absolute(session.inputs.all[index].path()?).ok()?;
            (session.training.pictures()?.get(&path)?.len(), "labelled")
        }
        View::Hide => (session.review.files[index].findings.as_ref()?.hidden_count(), "hidden"),
        _ => (session.inputs.thumbnails.get(&index)?.as_ref().ok()?.detections?, "found"),
    })
}

/// Paints one file, and returns a few words on what is known of it.
fn entry(ui: &Ui, rect: Rect, session: &Session, index: usize) -> String {
    let palette = theme::of(ui);
    let painter = ui.painter();
    painter.rect_filled(rect, theme::SMALL_CORNER, palette.canvas);
    if index == session.inputs.selected {
        painter.rect_stroke(rect.expand(1.0), theme::CORNER, (2.0, palette.accent), StrokeKind::Outside);
    }
    match session.inputs.thumbnails.get(&index) {
        Some(Ok(Thumbnail { texture, .. })) => _ = paint_fitted(painter, rect, texture, Color32::WHITE),
        Some(Err(error)) => {
            painter.text(rect.center(), Align2::CENTER_CENTER, icons::ERROR.0, theme::icon(20.0), palette.error);
            return error.clone();
        }
        None => return "waiting".to_owned(),
    }
    let Some((count, verb)) = count(session, index) else { return "no count yet".to_owned() };
    overlay::tag(
        painter,
        rect.right_bottom() - Vec2::splat(2.0),
        Align2::RIGHT_BOTTOM,
        count.to_string(),
        Color32::WHITE,
    );
    match session.review.checks_in(index) {
        checks @ 1.. if session.window.view == View::Hide => {
            paint_badge(painter, rect, Align2::LEFT_TOP, icons::WARNING, theme::INK.unsure, Color32::BLACK);
            format!("{count} {verb}, {checks} to check")
        }
        _ => format!("{count} {verb}"),
    }
}
