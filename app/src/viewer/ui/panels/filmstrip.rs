//! Draws the row of thumbnails that appears when several files are open.

use eframe::egui::{
    Align2, Color32, FontId, Painter, Rect, ScrollArea, Sense, Ui, Vec2,
    text::{LayoutJob, TextWrapping},
    vec2,
};
use haarscope_jobs::hide::MaskState;

use crate::viewer::{
    model::{command::Command, event::Thumbnail, session::Session, view::View},
    ui::{
        context::DrawContext,
        overlay, theme,
        widgets::{WHOLE_TEXTURE, described},
    },
};

const THUMBNAIL_SIZE: Vec2 = vec2(96.0, 64.0);
/// The distance from one thumbnail's left edge to the next one's.
const PITCH: f32 = THUMBNAIL_SIZE.x + 12.0;
const CAPTION_HEIGHT: f32 = 17.0;

pub fn show(ui: &mut Ui, cx: &mut DrawContext) {
    let inputs = &cx.session.inputs;
    let count = inputs.all.len();
    ScrollArea::horizontal().auto_shrink([false, true]).show_viewport(ui, |ui, viewport| {
        let origin = ui.allocate_space(vec2(count as f32 * PITCH, THUMBNAIL_SIZE.y + CAPTION_HEIGHT + 10.0)).1.min;
        let slot = |index: usize| Rect::from_min_size(origin + vec2(index as f32 * PITCH + 4.0, 4.0), THUMBNAIL_SIZE);
        // The strip scrolls to a file when it is selected, and is free to be scrolled away afterwards.
        let id = ui.scope_id().with("scrolled to");
        if ui.data(|data| data.get_temp(id)) != Some(inputs.selected) {
            ui.data_mut(|data| data.insert_temp(id, inputs.selected));
            ui.scroll_to_rect(slot(inputs.selected).expand(PITCH / 2.0), None);
        }
        let visible = (viewport.left() / PITCH) as usize..count.min((viewport.right() / PITCH) as usize + 1);
        for index in visible.clone() {
            let rect = slot(index);
            let path = inputs.all[index].name();
            let is_current = index == inputs.selected;
            let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
            let summary =
                entry(ui.painter(), rect, name, inputs.thumbnails.get(&index), badge(cx.session, index), is_current);
            let response = ui.interact(rect, ui.scope_id().with(index), Sense::CLICK);
            let response = described(response, &format!("{name}: {summary}"));
            if response.on_hover_text(format!("{path}\nFile {} of {count}: {summary}", index + 1)).clicked() {
                cx.push(Command::Select(index));
            }
        }
        if visible != inputs.visible_thumbnails {
            cx.push(Command::SetVisibleThumbnails(visible));
        }
    });
}

/// A number in a thumbnail's corner, with its colour and its meaning in words.
struct Badge {
    count: usize,
    color: Color32,
    summary: String,
}

/// Returns the number of boxes in a file's first frame. In the Hide task they are its masks, and the colour shows
/// whether the file has something to check. In the Train task they are a photo's labels.
fn badge(session: &Session, index: usize) -> Option<Badge> {
    if session.window.view == View::Train {
        let count =
            session.training.pictures()?.get(&std::path::absolute(session.inputs.all[index].path()?).ok()?)?.len();
        let color = if count > 0 { theme::ACCENT } else { theme::FAINT };
        return Some(Badge { count, color, summary: format!("{count} labelled") });
    } else if session.window.view != View::Hide {
        let count = session.inputs.thumbnails.get(&index)?.as_ref().ok()?.detections?;
        let color = if count > 0 { theme::ACCENT } else { theme::FAINT };
        return Some(Badge { count, color, summary: format!("{count} found") });
    }
    let count = session.masking(index)?.masks(0).iter().filter(|mask| mask.state == MaskState::Hidden).count();
    Some(match session.review.concerns.keys().filter(|key| key.file == index).count() {
        0 => Badge { count, color: theme::ACCENT, summary: format!("{count} hidden") },
        concerns => Badge { count, color: theme::WARNING, summary: format!("{count} hidden, {concerns} to check") },
    })
}

/// Paints one file, and returns a few words on what is known of it.
///
/// The current file stands on a plate of the accent colour, and the others are dimmed.
fn entry(
    painter: &Painter,
    rect: Rect,
    name: &str,
    thumbnail: Option<&Result<Thumbnail, String>>,
    badge: Option<Badge>,
    is_current: bool,
) -> String {
    if is_current {
        painter.rect_filled(rect.with_max_y(rect.bottom() + CAPTION_HEIGHT - 2.0).expand(4.0), 5.0, theme::ACCENT);
    }
    painter.rect_filled(rect, 3.0, theme::CANVAS);
    let caption_color = if is_current { Color32::BLACK } else { theme::FAINT };
    let mut caption = LayoutJob::simple_singleline(name.to_owned(), FontId::proportional(11.5), caption_color);
    caption.wrap = TextWrapping::truncate_at_width(THUMBNAIL_SIZE.x);
    painter.galley(rect.left_bottom() + vec2(0.0, 3.0), painter.layout_job(caption), caption_color);
    match thumbnail {
        Some(Ok(Thumbnail { texture, .. })) => {
            let size = texture.resolution_vec2() * (THUMBNAIL_SIZE / texture.resolution_vec2()).min_elem();
            let tint = Color32::from_gray(if is_current { 255 } else { 165 });
            painter.image(texture.id(), Rect::from_center_size(rect.center(), size), WHOLE_TEXTURE, tint);
            let Some(Badge { count, color, summary }) = badge else { return "no count yet".to_owned() };
            overlay::tag(painter, rect.right_bottom() - vec2(2.0, 2.0), Align2::RIGHT_BOTTOM, count.to_string(), color);
            summary
        }
        Some(Err(error)) => {
            painter.text(
                rect.center(),
                Align2::CENTER_CENTER,
                "unreadable",
                FontId::proportional(12.0),
                theme::WARNING,
            );
            error.clone()
        }
        None => "waiting".to_owned(),
    }
}
