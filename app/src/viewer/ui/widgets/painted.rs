//! What the widgets that paint themselves have in common.

use eframe::egui::{
    Align2, Area, Color32, FontId, Id, Painter, Pos2, Rect, Response, Sense, StrokeKind, TextureHandle, Ui, Vec2,
    WidgetInfo,
    accesskit::Role,
    epaint::RectShape,
    pos2,
    text::{LayoutJob, TextWrapping},
    vec2,
};

use crate::viewer::ui::{icons::Icon, theme};

/// The texture coordinates of a whole texture.
pub const WHOLE_TEXTURE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

/// Names a painted part of the window for screen readers, and rings it while it has the keyboard's focus.
pub fn described(ui: &Ui, response: Response, name: &str) -> Response {
    let role = if response.sense.interactive() { Role::Button } else { Role::Image };
    response.widget_info(|| WidgetInfo::labeled(role, ui.is_enabled(), name));
    ring_if_focused(ui, &response);
    response
}

/// Like [`described`], for one of several choices.
pub fn described_choice(ui: &Ui, response: Response, name: &str, is_chosen: bool) -> Response {
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), is_chosen, name));
    ring_if_focused(ui, &response);
    response
}

pub fn ring_if_focused(ui: &Ui, response: &Response) {
    if response.has_focus() {
        ui.painter().rect_stroke(response.rect, theme::SMALL_CORNER, (2.0, theme::of(ui).chosen), StrokeKind::Outside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// Paints a texture as large as it fits in `area`, with round corners. Returns where it is.
pub fn paint_fitted(painter: &Painter, area: Rect, texture: &TextureHandle, tint: Color32) -> Rect {
    let size = texture.resolution_vec2();
    let rect = Rect::from_center_size(area.center(), size * (area.size() / size).min_elem());
    painter.add(RectShape::filled(rect, theme::SMALL_CORNER, tint).with_texture(texture.id(), WHOLE_TEXTURE));
    rect
}

/// Paints one line of text in `area`, and ends it with an ellipsis if it is too long. Returns where it is.
pub fn paint_line(painter: &Painter, area: Rect, anchor: Align2, text: &str, font: FontId, color: Color32) -> Rect {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, color);
    job.wrap = TextWrapping::truncate_at_width(area.width());
    let galley = painter.layout_job(job);
    let rect = anchor.align_size_within_rect(galley.size(), area);
    painter.galley(rect.min, galley, color);
    rect
}

/// Paints an icon on a disc in a corner of a thumbnail.
pub fn paint_badge(painter: &Painter, thumbnail: Rect, corner: Align2, icon: Icon, fill: Color32, ink: Color32) {
    const RADIUS: f32 = 9.0;
    let centre = corner.pos_in_rect(&thumbnail.shrink(RADIUS + 2.0));
    painter.circle_filled(centre, RADIUS, fill);
    painter.text(centre, Align2::CENTER_CENTER, icon.0, theme::icon(12.0), ink);
}

/// Adds a thin bar, of which a share is filled.
pub fn meter(ui: &mut Ui, share: f32, color: Color32) -> Response {
    const HEIGHT: f32 = 6.0;
    let (track, response) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    let share = share.clamp(0.0, 1.0);
    ui.painter().rect_filled(track, HEIGHT / 2.0, theme::of(ui).hovered);
    ui.painter().rect_filled(Rect::from_min_size(track.min, track.size() * Vec2::new(share, 1.0)), HEIGHT / 2.0, color);
    response.widget_info(|| WidgetInfo::labeled(Role::ProgressIndicator, true, format!("{:.0}%", 100.0 * share)));
    response
}

/// Floats something over a corner or an edge of the canvas, so that nothing else moves when it comes or goes.
pub fn float(ui: &Ui, name: &str, canvas: Rect, anchor: Align2, body: impl FnOnce(&mut Ui)) {
    let area = Area::new(Id::unique(name)).pivot(anchor).fixed_pos(anchor.pos_in_rect(&canvas.shrink(12.0)));
    area.fade_in(false).show(ui.ctx(), body);
}
