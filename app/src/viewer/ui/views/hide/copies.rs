//! Draws the grid of all the copies, and marks those that have been looked at.

use eframe::egui::{Align2, Color32, Rect, ScrollArea, Sense, StrokeKind, Ui, Vec2, vec2};

use crate::viewer::{
    model::{
        command::Command,
        preview::{PreviewKey, Subject},
    },
    ui::{
        context::DrawContext,
        icons, theme,
        widgets::{copies, described, hint, paint_badge, paint_fitted, paint_line, row, short_name},
    },
};

const LEAST_WIDTH: f32 = 200.0;
/// A thumbnail's height, as a share of its width.
const SHAPE: f32 = 0.68;
const CAPTION_HEIGHT: f32 = 40.0;
const MARGIN: f32 = 6.0;

pub fn show(ui: &mut Ui, cx: &mut DrawContext) {
    let files = &cx.session.review.files;
    let seen = files.iter().filter(|file| file.was_looked_at).count();
    row(ui, |ui| hint(ui, format!("You have looked at {seen} of {}. Click one to open it.", copies(files.len()))));
    let columns = ((ui.available_width() / LEAST_WIDTH) as usize).max(1);
    let width = ui.available_width() / columns as f32;
    let pitch = vec2(width, width * SHAPE + CAPTION_HEIGHT);
    ui.spacing_mut().item_spacing = Vec2::ZERO;
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, pitch.y, files.len().div_ceil(columns), |ui, rows| {
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), rows.len() as f32 * pitch.y));
        for (index, file) in (rows.start * columns..files.len().min(rows.end * columns)).enumerate() {
            let corner = area.min + vec2((index % columns) as f32, (index / columns) as f32) * pitch;
            cell(ui, cx, Rect::from_min_size(corner, pitch).shrink(MARGIN), file);
        }
    });
}

fn cell(ui: &Ui, cx: &mut DrawContext, rect: Rect, index: usize) {
    let session = cx.session;
    let palette = theme::of(ui);
    let file = &session.review.files[index];
    let (plate, caption) = rect.split_top_bottom_at_y(rect.bottom() - CAPTION_HEIGHT);
    let painter = ui.painter();
    painter.rect_filled(plate, theme::SMALL_CORNER, palette.panel);
    let frame = file.faces().first().map_or(0, |face| face.best_frame);
    let key = file.findings.as_ref().map(|findings| PreviewKey {
        file: index,
        frame,
        subject: Subject::Copy { revision: findings.revision },
    });
    if let Some(texture) = key.and_then(|key| cx.preview(key)) {
        paint_fitted(painter, plate, texture, Color32::WHITE);
    }
    let checks = session.review.checks_in(index);
    let (mut state, color) = match &file.findings {
        None if file.has_failed() => ("Cannot be read".to_owned(), palette.error),
        None => ("Waiting".to_owned(), palette.faint),
        Some(findings) if checks > 0 => {
            (format!("{} hidden, {checks} to check", findings.hidden_count()), palette.unsure)
        }
        Some(findings) => (format!("{} hidden", findings.hidden_count()), palette.faint),
    };
    let name = short_name(&session.inputs.all[index]);
    let lines = caption.shrink2(vec2(0.0, 4.0));
    paint_line(painter, lines, Align2::LEFT_TOP, &name, theme::text(), palette.text);
    paint_line(painter, lines, Align2::LEFT_BOTTOM, &state, theme::small(), color);
    if file.was_looked_at {
        paint_badge(painter, plate.shrink(2.0), Align2::RIGHT_TOP, icons::CHECK, palette.accent, palette.on_accent);
        state += ", looked at";
    }
    let label = format!("Copy of {name}: {state}");
    let response = described(ui, ui.interact(rect, ui.scope_id().with(index), Sense::click()), &label);
    if response.hovered() {
        painter.rect_stroke(plate, theme::SMALL_CORNER, (2.0, palette.accent), StrokeKind::Outside);
    }
    if response.on_hover_text(label).clicked() {
        cx.push(Command::ShowMask { file: index, frame, id: None });
    }
}
