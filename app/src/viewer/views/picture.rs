//! The picture with its boxes, a magnifier, and the list of detections.

use eframe::egui::{Color32, Rect, RichText, Sense, StrokeKind, Ui, Vec2, vec2};
use haarscope_core::AsFrame;
use image::GenericImageView;

use super::View;
use crate::viewer::{canvas::to_egui, command::Command, overlay, state::State, theme, work::Shot};

pub fn canvas(ui: &mut Ui, state: &mut State, shot: &Shot) {
    let place = super::frame(ui, ui.max_rect(), state, shot, false);
    if state.stored.show_hits {
        overlay::hits(&place, shot, shot.report.hits());
    }
    overlay::detections(&place, shot, state.views.hovered_detection.take());
    state.views.point_at(ui, place.pointer());
    if let Some(spot) = place.clicked() {
        state.views.inspect.look_at(spot);
        state.commands.push(Command::Show(View::Inspect));
    }
}

pub fn details(ui: &mut Ui, state: &mut State, shot: &Shot) {
    theme::section(ui, "Under the pointer");
    magnifier(ui, state, shot);
    theme::section(ui, "Detections");
    for (index, layer) in shot.finder.layers.iter().enumerate() {
        let count = shot.found.iter().filter(|found| found.layer == index).count();
        ui.colored_label(theme::layer(index), format!("{} found by {}", theme::grouped(count), layer.label));
    }
    ui.horizontal(|ui| [Command::CopyJson, Command::CopyCliLine].map(|command| command.button(ui, state)));
    let votes = shot.request.settings.confidence().is_some();
    let header = if votes { "    x     y      size angle    sure" } else { "    x     y      size  hits   score" };
    super::list(ui, header, shot.found.len(), |ui, index| {
        let (found, rect) = (&shot.found[index], shot.found[index].rect);
        let text = format!(
            "{:>5} {:>5} {:>9} {:>5} {:>7}",
            rect.x,
            rect.y,
            rect.size().to_string(),
            if votes { format!("{:.0}°", found.angle + 0.0) } else { found.neighbors.to_string() },
            if votes { found.confidence } else { Some(found.score) }
                .map(|value| format!("{value:.2}"))
                .unwrap_or_default()
        );
        let row = super::row(ui, false, text, theme::layer(found.layer));
        if row.hovered() {
            state.views.hovered_detection = Some(index);
        }
        if row.clicked() && found.layer == 0 {
            state.views.inspect.look_at(to_egui(rect).center());
            state.commands.push(Command::Show(View::Inspect));
        }
    });
}

fn magnifier(ui: &mut Ui, state: &State, shot: &Shot) {
    const REACH: i64 = 6;
    const CELL: f32 = 8.0;
    let image = &*shot.picture.image;
    let pixel = |x: i64, y: i64| {
        (x >= 0 && y >= 0 && image.in_bounds(x as u32, y as u32)).then(|| image.get_pixel(x as u32, y as u32).0)
    };
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(CELL * (2 * REACH + 1) as f32), Sense::hover());
        ui.painter().rect_filled(rect, 0.0, theme::CANVAS);
        let centre = state.views.pointer.map(|at| (at.x as i64, at.y as i64));
        let Some(((x, y), [red, green, blue, _])) = centre.and_then(|(x, y)| Some(((x, y), pixel(x, y)?))) else {
            ui.vertical(|ui| theme::hint(ui, "Point at the picture to magnify it. Scroll to zoom, and drag to pan."));
            return;
        };
        let across = if state.is_mirrored() { -CELL } else { CELL };
        let cell = |dx: i64, dy: i64| {
            Rect::from_center_size(rect.center() + vec2(dx as f32 * across, dy as f32 * CELL), Vec2::splat(CELL))
        };
        for (dx, dy) in (-REACH..=REACH).flat_map(|dy| (-REACH..=REACH).map(move |dx| (dx, dy))) {
            let color = pixel(x + dx, y + dy)
                .map_or(theme::CANVAS, |[red, green, blue, _]| Color32::from_rgb(red, green, blue));
            ui.painter().rect_filled(cell(dx, dy), 0.0, color);
        }
        ui.painter().rect_stroke(cell(0, 0), 0.0, (1.5, theme::ACCENT), StrokeKind::Outside);
        let gray = image.crop_imm(x as u32, y as u32, 1, 1).as_frame().to_gray()[(0, 0)].0[0];
        ui.label(
            RichText::new(format!("x    {x}\ny    {y}\n\nRGB  {red:>3} {green:>3} {blue:>3}\ngrey {gray:>3}"))
                .font(theme::digits()),
        );
    });
}
