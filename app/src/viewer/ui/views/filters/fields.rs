//! The titled rows that the controls of a filter step are made of.

use std::{fmt::Display, ops::RangeInclusive};

use eframe::egui::{ComboBox, Slider, SliderClamping, Ui};

use crate::viewer::ui::widgets::named_slider;

/// Adds a row whose title has a column of its own.
pub fn titled<T>(ui: &mut Ui, title: &str, add: impl FnOnce(&mut Ui) -> T) -> T {
    let row = |ui: &mut Ui| {
        let left = ui.cursor().left();
        ui.label(title.chars().take(10).collect::<String>()).on_hover_text(title);
        ui.add_space((left + 72.0 - ui.cursor().left()).max(0.0));
        add(ui)
    };
    ui.horizontal(row).inner
}

/// Adds a slider, to which `style` gives its scale and its decimals.
pub fn slider(
    ui: &mut Ui,
    title: &str,
    value: &mut f64,
    range: RangeInclusive<f64>,
    style: impl FnOnce(Slider) -> Slider,
) {
    titled(ui, title, |ui| {
        ui.spacing_mut().slider_width = ui.available_width() - 64.0;
        ui.spacing_mut().interact_size.x = 54.0;
        named_slider(ui, title, style(Slider::new(value, range).clamping(SliderClamping::Edits)));
    });
}

/// Adds a row of buttons, one of which is chosen.
pub fn choice<T: Copy + PartialEq + Display>(ui: &mut Ui, title: &str, value: &mut T, all: &[T]) {
    titled(ui, title, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for &one in all {
            drop(ui.selectable_value(value, one, one.to_string()));
        }
    });
}

/// Adds a drop-down menu, whose entries `name` labels.
pub fn menu<T: Copy + PartialEq>(
    ui: &mut Ui,
    title: &str,
    value: &mut T,
    all: impl Iterator<Item = T>,
    name: fn(T) -> &'static str,
) {
    titled(ui, title, |ui| {
        let menu = ComboBox::from_id_salt(title).selected_text(name(*value)).width(ui.available_width());
        menu.show_ui(ui, |ui| all.for_each(|one| drop(ui.selectable_value(value, one, name(one)))))
            .response
            .accessible_name(title);
    });
}
