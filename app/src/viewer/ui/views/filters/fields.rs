//! The titled rows that the controls of a filter step are made of.

use std::fmt::Display;

use eframe::egui::Ui;

use crate::{
    viewer::ui::widgets::{self, drop_down, from_right, row},
    wording::capitalized,
};

const MENU_WIDTH: f32 = 160.0;

/// Adds a row with a title at its left, and controls from its right.
fn titled<T>(ui: &mut Ui, title: &str, add: impl FnOnce(&mut Ui) -> T) -> T {
    row(ui, |ui| {
        ui.label(title);
        from_right(ui, add)
    })
}

/// Adds a row of values, one of which is chosen.
pub fn choice<T: Copy + PartialEq + Display>(ui: &mut Ui, value: &mut T, all: &[T]) {
    widgets::choice(ui, value, &Vec::from_iter(all.iter().map(|&one| (one, capitalized(&one.to_string())))));
}

/// Adds a drop-down list, whose entries `name` labels.
pub fn menu<T: Copy + PartialEq>(
    ui: &mut Ui,
    title: &str,
    value: &mut T,
    all: impl Iterator<Item = T>,
    name: fn(T) -> &'static str,
) {
    titled(ui, title, |ui| {
        drop_down(ui, title, name(*value), MENU_WIDTH, |ui| {
            all.for_each(|one| _ = ui.selectable_value(value, one, name(one)))
        })
    });
}
