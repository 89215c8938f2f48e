//! Tables of figures, whose rows can be clicked.

use eframe::egui::{Align2, Color32, Rect, Response, ScrollArea, Sense, Ui, vec2};

use super::painted::{described_choice, paint_line};
use crate::viewer::ui::theme;

const ROW_HEIGHT: f32 = 18.0;
/// A longer table scrolls by itself, and shows `SCROLLED_ROWS` at once.
const MOST_UNSCROLLED_ROWS: usize = 60;
const SCROLLED_ROWS: f32 = 14.0;
const CELL_MARGIN: f32 = 4.0;

/// A column, with its title and its width in points.
pub enum Column {
    Words(&'static str, f32),
    Numbers(&'static str, f32),
}

/// A row that has been drawn.
pub struct Row {
    pub response: Response,
    /// The room at the right of its last cell, for a bar.
    pub rest: Rect,
}

impl Row {
    /// Fills a share of the room after the cells.
    pub fn paint_bar(&self, ui: &Ui, share: f32, color: Color32) {
        let track = self.rest.shrink2(vec2(0.0, 4.0));
        ui.painter().rect_filled(track.with_max_x(track.left() + (track.width() * share).max(1.0)), 2.0, color);
    }
}

/// Paints a row's cells, and returns the room that is left.
fn paint_cells<'a>(
    ui: &Ui,
    rect: Rect,
    columns: &[Column],
    cells: impl Iterator<Item = &'a str>,
    color: Color32,
) -> Rect {
    let mut rest = rect.shrink2(vec2(CELL_MARGIN, 0.0));
    for (column, text) in columns.iter().zip(cells) {
        let (width, anchor) = match *column {
            Column::Words(_, width) => (width, Align2::LEFT_CENTER),
            Column::Numbers(_, width) => (width, Align2::RIGHT_CENTER),
        };
        let cell;
        (cell, rest) = rest.split_left_right_at_x(rest.right().min(rest.left() + width));
        paint_line(ui.painter(), cell, anchor, text, eframe::egui::FontId::proportional(12.0), color);
    }
    rest.with_min_x(rest.left() + 2.0 * CELL_MARGIN)
}

pub fn table_row(ui: &mut Ui, columns: &[Column], cells: &[String], is_chosen: bool, color: Color32) -> Row {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    if is_chosen || response.hovered() {
        let palette = theme::of(ui);
        ui.painter().rect_filled(rect, 4.0, if is_chosen { palette.hovered } else { palette.raised });
    }
    let rest = paint_cells(ui, rect, columns, cells.iter().map(String::as_str), color);
    Row { response: described_choice(ui, response, &cells.join(" "), is_chosen), rest }
}

/// Adds the columns' titles over `count` rows. Of a long table, only the visible rows are drawn.
pub fn table(ui: &mut Ui, columns: &[Column], count: usize, mut add_row: impl FnMut(&mut Ui, usize)) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let titles = || columns.iter().map(|(Column::Words(title, _) | Column::Numbers(title, _))| *title);
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
        paint_cells(ui, rect, columns, titles(), theme::of(ui).faint);
        if count <= MOST_UNSCROLLED_ROWS {
            return (0..count).for_each(|index| add_row(ui, index));
        }
        let height = SCROLLED_ROWS * ROW_HEIGHT;
        let area = ScrollArea::vertical().id_salt(String::from_iter(titles())).min_scrolled_height(height);
        area.max_height(height).show_rows(ui, ROW_HEIGHT, count, |ui, rows| rows.for_each(|index| add_row(ui, index)));
    });
}
