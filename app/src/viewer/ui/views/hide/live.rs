//! Draws the Hide task for a live source. Only a picture whose masks are painted in is ever drawn here.

use eframe::egui::{Align2, Color32, Rect, Ui, vec2};

use super::options;
use crate::viewer::{
    analysis::{
        live_copy::LiveFaces,
        result::{FrameResult, ViewData},
    },
    geometry::to_vector,
    model::session::Session,
    ui::{
        canvas::{Canvas, Drag},
        context::DrawContext,
        overlay,
        widgets::{WHOLE_TEXTURE, headline, hint, section},
    },
};

fn hidden(session: &Session) -> Option<(&FrameResult, LiveFaces)> {
    let result = session.result.as_deref()?;
    if let ViewData::LiveCopy(faces) = result.view { Some((result, faces)) } else { None }
}

pub fn canvas(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult) {
    let canvas = Canvas::new(ui, cx, ui.max_rect(), "Canvas", &result.picture, Drag::Pans);
    if hidden(cx.session).is_some() {
        return canvas.paint_picture(&result.texture);
    }
    canvas.painter.rect_filled(canvas.frame_on_screen(), 0.0, Color32::BLACK);
    let text = "Looking for faces…".to_owned();
    overlay::tag(&canvas.painter, canvas.response.rect.center(), Align2::CENTER_CENTER, text, Color32::WHITE);
}

/// Fills the window with the picture, on black and not mirrored, so that another program can capture it.
pub fn picture_alone(ui: &Ui, session: &Session) {
    let area = ui.max_rect();
    ui.painter().rect_filled(area, 0.0, Color32::BLACK);
    let Some((result, _)) = hidden(session) else { return };
    let shape = to_vector(result.picture.size()) * vec2(result.picture.pixel_aspect as f32, 1.0);
    let rect = Rect::from_center_size(area.center(), shape * (area.size() / shape).min_elem());
    ui.painter().image(result.texture.base(), rect, WHOLE_TEXTURE, Color32::WHITE);
}

pub fn panel(ui: &mut Ui, cx: &mut DrawContext) {
    let (text, about) = match hidden(cx.session) {
        None => ("Looking…".to_owned(), "Nothing is shown before it is searched."),
        Some((_, faces)) if faces.is_lost => ("All blurred".to_owned(), "A face was lost, and is being looked for."),
        Some((_, faces)) => (format!("{} hidden", faces.hidden_count), "A face that it misses stays visible."),
    };
    headline(ui, text, about);
    section(ui, "For OBS and calls");
    hint(ui, "Show the picture alone, and capture this window. Esc brings the panels back.");
    options::show(ui, cx);
}
