//! Zooms and pans a picture, and converts between its pixels and points on the screen.

use eframe::egui::{
    self, Color32, Painter, PointerButton, Pos2, Rect, Response, Sense, TextureId, Ui, Vec2, pos2, vec2,
};
use haarscope_media::source::Picture;

use super::{
    context::{DrawContext, Nudge},
    widgets,
};
use crate::viewer::{geometry::to_vector, model::command::Command, texture::TiledTexture};

pub const LARGEST_SCALE: f32 = 64.0;

/// What dragging with the main button does. The other buttons always pan.
#[derive(Clone, Copy, PartialEq)]
pub enum Drag {
    Pans,
    Selects,
}

/// The place of a frame on the screen, for the current UI frame.
pub struct Canvas {
    pub painter: Painter,
    pub response: Response,
    /// The frame's size in its own pixels.
    pub frame_size: Vec2,
    /// The height of one frame pixel in points.
    pub scale: f32,
    /// The position of the frame's centre on the screen.
    centre: Pos2,
    /// The shape of a frame pixel on the screen. Its width is negative if the frame is mirrored.
    pixel_shape: Vec2,
}

impl Canvas {
    /// Places a picture in `area`, and applies the wheel and any drag. `name` is what screen readers call the area.
    pub fn new(ui: &mut Ui, cx: &mut DrawContext, area: Rect, name: &str, picture: &Picture, drag: Drag) -> Self {
        let response =
            widgets::described(ui, ui.interact(area, ui.scope_id().with(name), Sense::CLICK | Sense::DRAG), name);
        let frame_size = to_vector(picture.size());
        let pixel_shape = vec2(picture.pixel_aspect as f32 * if cx.session.is_mirrored() { -1.0 } else { 1.0 }, 1.0);
        let shown_size = frame_size * pixel_shape.abs();
        let fit = ((area.size() - Vec2::splat(24.0)) / shown_size).min_elem().clamp(1e-4, 8.0);
        let zoom = cx.edit(&cx.session.window.zoom, Command::SetZoom, |_, zoom| {
            let scale = zoom.scale.unwrap_or(fit);
            let factor = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y / 250.0).exp());
            if let Some(pointer) = response.hover_pos().filter(|_| factor != 1.0) {
                // The pan changes too, so that the pixel under the pointer stays there.
                let new_scale = (scale * factor).clamp((fit / 2.0).min(0.5), LARGEST_SCALE);
                zoom.pan += (pointer - area.center()) * (1.0 / scale - 1.0 / new_scale);
                zoom.scale = Some(new_scale);
            }
            if response.dragged() && !(drag == Drag::Selects && response.dragged_by(PointerButton::Primary)) {
                zoom.pan -= response.drag_delta() / scale;
                ui.ctx().set_cursor_icon(egui::CursorIcon::Grabbing);
            }
            zoom.pan = zoom.pan.clamp(-shown_size / 2.0, shown_size / 2.0);
            *zoom
        });
        let scale = zoom.scale.unwrap_or(fit);
        cx.canvas = Some((area, scale));
        let centre = area.center() - zoom.pan * scale;
        Self { painter: ui.painter_at(area), response, frame_size, scale, centre, pixel_shape }
    }

    pub fn point_on_screen(&self, in_frame: Pos2) -> Pos2 {
        self.centre + (in_frame.to_vec2() - self.frame_size / 2.0) * self.pixel_shape * self.scale
    }

    pub fn rect_on_screen(&self, in_frame: Rect) -> Rect {
        Rect::from_two_pos(self.point_on_screen(in_frame.min), self.point_on_screen(in_frame.max))
    }

    pub fn point_in_frame(&self, on_screen: Pos2) -> Pos2 {
        ((on_screen - self.centre) / self.scale / self.pixel_shape + self.frame_size / 2.0).to_pos2()
    }

    /// Returns the rectangle of the whole frame on the screen.
    pub fn frame_on_screen(&self) -> Rect {
        self.rect_on_screen(Rect::from_min_size(Pos2::ZERO, self.frame_size))
    }

    /// Returns the canvas's area in frame pixels. It may reach beyond the frame.
    pub fn visible_part(&self) -> Rect {
        Rect::from_two_pos(self.point_in_frame(self.response.rect.min), self.point_in_frame(self.response.rect.max))
    }

    /// Returns the point of the frame that is under the pointer, if the pointer is over the frame.
    pub fn pointer(&self) -> Option<Pos2> {
        let at = self.point_in_frame(self.response.hover_pos().or(self.response.interact_pointer_pos())?);
        (at.x >= 0.0 && at.y >= 0.0 && at.x < self.frame_size.x && at.y < self.frame_size.y).then_some(at)
    }

    /// Opens the inspector on the spot that is clicked.
    pub fn inspect_on_click(&self, cx: &mut DrawContext) {
        if let Some(spot) = self.pointer().filter(|_| self.response.clicked()) {
            cx.push(Command::Inspect(spot));
        }
    }

    /// Takes the nudge of the arrow keys, if there is one, as a step in frame pixels.
    pub fn take_nudge(&self, cx: &mut DrawContext) -> Option<Nudge> {
        let nudge = cx.nudge.take()?;
        let step = nudge.step / self.pixel_shape;
        Some(Nudge { step: step.normalized() * (step.length() / self.scale).round().max(1.0), ..nudge })
    }

    /// Lets the arrow keys move the spot that the inspector explains.
    pub fn nudge_inspected_spot(&self, cx: &mut DrawContext) {
        if let Some((probe, nudge)) = cx.session.views.inspector.probe.zip(self.take_nudge(cx)) {
            cx.push(Command::Inspect(
                (probe.spot + nudge.step).clamp(Pos2::ZERO, (self.frame_size - Vec2::splat(1.0)).to_pos2()),
            ));
        }
    }

    /// Draws a texture over a rectangle of the frame.
    pub fn paint_texture(&self, texture: TextureId, in_frame: Rect, tint: Color32) {
        let left = if self.pixel_shape.x < 0.0 { 1.0 } else { 0.0 };
        let coordinates = Rect { min: pos2(left, 0.0), max: pos2(1.0 - left, 1.0) };
        self.painter.image(texture, self.rect_on_screen(in_frame), coordinates, tint);
    }

    /// Draws a picture of any size, stretched over the whole frame.
    pub fn paint_picture(&self, picture: &TiledTexture) {
        let ctx = self.painter.ctx();
        for (texture, rect) in
            picture.pieces(ctx, self.frame_size, self.visible_part(), self.scale * ctx.pixels_per_point())
        {
            self.paint_texture(texture, rect, Color32::WHITE);
        }
    }
}

/// Tells the session which frame pixel is under the pointer, for the side panel to show in the next UI frame.
pub fn report_pointer(cx: &mut DrawContext, pointer: Option<Pos2>) {
    if pointer != cx.session.window.pointer {
        cx.push(Command::PointAt(pointer));
    }
}
