//! Draws the pixels around the pointer enlarged, with the values of the one that is under it.

use eframe::egui::{Color32, Rect, Sense, StrokeKind, Ui, Vec2, vec2};
use haarscope_core::AsFrame;
use haarscope_media::source::Picture;
use image::GenericImageView;

use crate::viewer::{
    model::session::Session,
    ui::{
        theme,
        widgets::{figure, hint},
    },
};

/// The number of pixels that are shown on each side of the one under the pointer.
const RADIUS: i64 = 6;
/// The side of an enlarged pixel, in points.
const CELL: f32 = 8.0;

pub fn show(ui: &mut Ui, session: &Session, picture: &Picture) {
    let image = &*picture.image;
    let pixel = |x: i64, y: i64| {
        (x >= 0 && y >= 0 && image.in_bounds(x as u32, y as u32)).then(|| image.get_pixel(x as u32, y as u32).0)
    };
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(CELL * (2 * RADIUS + 1) as f32), Sense::hover());
        ui.painter().rect_filled(rect, 0.0, theme::of(ui).canvas);
        let centre = session.window.pointer.map(|at| (at.x as i64, at.y as i64));
        let Some(((x, y), [red, green, blue, _])) = centre.and_then(|(x, y)| Some(((x, y), pixel(x, y)?))) else {
            ui.vertical(|ui| hint(ui, "Point at the picture to magnify it."));
            return;
        };
        let across = if session.is_mirrored() { -CELL } else { CELL };
        let cell = |dx: i64, dy: i64| {
            Rect::from_center_size(rect.center() + vec2(dx as f32 * across, dy as f32 * CELL), Vec2::splat(CELL))
        };
        for (dx, dy) in (-RADIUS..=RADIUS).flat_map(|dy| (-RADIUS..=RADIUS).map(move |dx| (dx, dy))) {
            let color = pixel(x + dx, y + dy).map(|[red, green, blue, _]| Color32::from_rgb(red, green, blue));
            ui.painter().rect_filled(cell(dx, dy), 0.0, color.unwrap_or(theme::of(ui).canvas));
        }
        ui.painter().rect_stroke(cell(0, 0), 0.0, (1.5, theme::INK.accent), StrokeKind::Outside);
        let gray = image.crop_imm(x as u32, y as u32, 1, 1).as_frame().to_gray()[(0, 0)].0[0];
        ui.vertical(|ui| {
            figure(ui, "x", x.to_string());
            figure(ui, "y", y.to_string());
            figure(ui, "RGB", format!("{red}, {green}, {blue}"));
            figure(ui, "Grey", gray.to_string());
        });
    });
}
