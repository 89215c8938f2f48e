//! Draws one level of the image pyramid in its own pixels, all the levels to scale, and the scale table.

use eframe::egui::{Align2, Color32, Rect, Sense, StrokeKind, Ui, pos2, vec2};
use haarscope_core::analysis::{Hit, Level};

use crate::{
    viewer::{
        analysis::result::{CascadeReport, FrameResult, ViewData},
        geometry::{to_egui, to_vector},
        model::command::Command,
        ui::{
            canvas::{Canvas, Drag},
            context::DrawContext,
            overlay, theme,
            widgets::{Column, WHOLE_TEXTURE, described, figure, section, table, table_row},
        },
    },
    wording::with_commas,
};

const STRIP_HEIGHT: f32 = 100.0;

/// Returns the hits on one level. A report's hits are sorted by level.
fn hits_on(hits: &[Hit], level: usize) -> &[Hit] {
    &hits[hits.partition_point(|hit| hit.level < level)..hits.partition_point(|hit| hit.level <= level)]
}

pub fn canvas(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult, scan: &CascadeReport) {
    let (main, strip) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - STRIP_HEIGHT);
    let &ViewData::PyramidLevel(chosen, ref pixels) = &result.view else {
        return drop(overlay::picture_in(ui, cx, result, main, Drag::Pans));
    };
    let report = &scan.report;
    let canvas = Canvas::new(ui, cx, main, "Canvas", &result.picture, Drag::Pans);
    canvas.paint_picture(pixels);
    for hit in hits_on(report.hits(), chosen).iter().take(2000) {
        overlay::rotated_box(&canvas, report.hit_rect(hit), 0.0, theme::INK.accent);
    }
    let level = report.levels()[chosen];
    let pointer = canvas.pointer().unwrap_or((canvas.frame_size / 2.0).to_pos2());
    let (column, row) = level.window_at(pointer.x, pointer.y);
    let window = canvas.rect_on_screen(to_egui(level.frame_rect(column, row)));
    overlay::outline(&canvas.painter, window, Color32::WHITE);
    let text = format!("the {} window: {} px of the frame", scan.cascade.window(), level.box_size.width);
    overlay::label(&canvas, window, text, Color32::WHITE);
    level_strip(ui, cx, result, report.levels(), strip.shrink2(vec2(12.0, 10.0)), chosen);
}

/// Draws the levels side by side and to scale. The row is shifted left as far as is needed to show the chosen one.
fn level_strip(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult, levels: &[Level], strip: Rect, chosen: usize) {
    const GAP: f32 = 4.0;
    let scale = (vec2(strip.width() / 3.0, strip.height()) / to_vector(levels[0].size)).min_elem();
    let size = |index: usize| to_vector(levels[index].size) * scale;
    let chosen_end: f32 = (0..=chosen).map(|index| size(index).x + GAP).sum();
    let painter = ui.painter_at(strip.expand(GAP));
    let mut x = strip.left() - (chosen_end - strip.width() * 0.7).max(0.0);
    for index in 0..levels.len() {
        let rect = Align2::LEFT_BOTTOM.anchor_size(pos2(x, strip.bottom()), size(index));
        x = rect.right() + GAP;
        if !rect.intersects(strip) {
            continue;
        }
        let tint = Color32::from_gray(if index == chosen { 255 } else { 150 });
        painter.image(result.texture.base(), rect, WHOLE_TEXTURE, tint);
        if index == chosen {
            painter.rect_stroke(rect, 0.0, (2.0, theme::of(ui).accent), StrokeKind::Outside);
        }
        let target = Rect::from_x_y_ranges(rect.x_range(), strip.y_range()).intersect(strip);
        if described(ui, ui.interact(target, ui.scope_id().with(index), Sense::CLICK), &format!("Level {}", index + 1))
            .clicked()
        {
            cx.push(Command::SetPyramidLevel(index));
        }
    }
}

pub fn panel(ui: &mut Ui, cx: &mut DrawContext, scan: &CascadeReport) {
    let levels = scan.report.levels();
    let hits = scan.report.hits();
    figure(ui, "Levels", levels.len().to_string());
    figure(ui, "Windows", with_commas(levels.iter().map(|level| level.windows() as u64).sum()));
    figure(ui, "Hits", with_commas(hits.len() as u64));
    section(ui, "Levels");
    let columns = [("Scale", 36.0), ("Size", 82.0), ("Box", 40.0), ("Windows", 74.0), ("Hits", 40.0)];
    let columns = columns.map(|(title, width)| Column::Numbers(title, width));
    table(ui, &columns, levels.len(), |ui, index| {
        let level = levels[index];
        let count = hits_on(hits, index).len();
        let windows = with_commas(level.windows() as u64);
        let cells = [
            format!("{:.2}", level.scale),
            level.size.to_string(),
            level.box_size.width.to_string(),
            windows,
            count.to_string(),
        ];
        let is_chosen = index == cx.session.views.pyramid_level().min(levels.len() - 1);
        let color = if count > 0 { theme::of(ui).accent } else { theme::of(ui).text };
        if table_row(ui, &columns, &cells, is_chosen, color).response.clicked() {
            cx.push(Command::SetPyramidLevel(index));
        }
    });
}
