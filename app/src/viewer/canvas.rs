//! Zooming and panning, and the mapping between frame pixels and the screen.

use eframe::egui::{
    self, Color32, Painter, PointerButton, Pos2, Rect, Response, Sense, TextureId, Ui, Vec2, pos2, vec2,
};

use super::state::State;

const LARGEST_SCALE: f32 = 64.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Zoom {
    /// Points to a frame pixel. `None` fits the frame to the canvas.
    pub scale: Option<f32>,
    /// From the frame's centre to what is in the middle of the canvas, in frame pixels as shown.
    pan: Vec2,
}

/// Where a frame lies on the screen just now.
pub struct Place {
    pub painter: Painter,
    pub response: Response,
    pub frame: Vec2,
    pub scale: f32,
    centre: Pos2,
    /// −1 across if mirrored.
    flip: Vec2,
}

pub fn to_egui(rect: haarscope_core::Rect) -> Rect {
    Rect::from_min_size(pos2(rect.x as f32, rect.y as f32), vec2(rect.width as f32, rect.height as f32))
}

impl Place {
    /// Takes `area` for a frame, and applies the wheel and any drag. If `selects`, the main button does not pan.
    pub fn new(
        ui: &mut Ui,
        area: Rect,
        name: &str,
        state: &mut State,
        frame: haarscope_core::Size,
        selects: bool,
    ) -> Self {
        let response =
            super::theme::described(ui.interact(area, ui.scope_id().with(name), Sense::CLICK | Sense::DRAG), name);
        let (frame, flip) =
            (vec2(frame.width as f32, frame.height as f32), vec2(if state.is_mirrored() { -1.0 } else { 1.0 }, 1.0));
        let fit = ((area.size() - Vec2::splat(24.0)) / frame).min_elem().clamp(1e-4, 8.0);
        let zoom = &mut state.zoom;
        let mut scale = zoom.scale.unwrap_or(fit);
        if let Some(pointer) = response.hover_pos() {
            let factor = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y / 250.0).exp());
            if factor != 1.0 {
                let new = (scale * factor).clamp((fit / 2.0).min(0.5), LARGEST_SCALE);
                zoom.pan += (pointer - area.center()) * (1.0 / scale - 1.0 / new);
                (scale, zoom.scale) = (new, Some(new));
            }
        }
        if response.dragged() && !(selects && response.dragged_by(PointerButton::Primary)) {
            zoom.pan -= response.drag_delta() / scale;
            ui.ctx().set_cursor_icon(egui::CursorIcon::Grabbing);
        }
        zoom.pan = zoom.pan.clamp(-frame / 2.0, frame / 2.0);
        Self { painter: ui.painter_at(area), response, frame, scale, centre: area.center() - zoom.pan * scale, flip }
    }

    pub fn point(&self, in_frame: Pos2) -> Pos2 {
        self.centre + (in_frame.to_vec2() - self.frame / 2.0) * self.flip * self.scale
    }

    pub fn rect(&self, in_frame: Rect) -> Rect {
        Rect::from_two_pos(self.point(in_frame.min), self.point(in_frame.max))
    }

    pub fn in_frame(&self, on_screen: Pos2) -> Pos2 {
        ((on_screen - self.centre) / self.scale * self.flip + self.frame / 2.0).to_pos2()
    }

    pub fn visible(&self) -> Rect {
        Rect::from_two_pos(self.in_frame(self.response.rect.min), self.in_frame(self.response.rect.max))
    }

    /// The point of the frame under the pointer, if it is over the frame.
    pub fn pointer(&self) -> Option<Pos2> {
        let at = self.in_frame(self.response.hover_pos().or(self.response.interact_pointer_pos())?);
        (at.x >= 0.0 && at.y >= 0.0 && at.x < self.frame.x && at.y < self.frame.y).then_some(at)
    }

    pub fn clicked(&self) -> Option<Pos2> {
        self.pointer().filter(|_| self.response.clicked())
    }

    pub fn image(&self, texture: TextureId, in_frame: Rect, tint: Color32) {
        let left = if self.flip.x < 0.0 { 1.0 } else { 0.0 };
        self.painter.image(
            texture,
            self.rect(in_frame),
            Rect { min: pos2(left, 0.0), max: pos2(1.0 - left, 1.0) },
            tint,
        );
    }
}
