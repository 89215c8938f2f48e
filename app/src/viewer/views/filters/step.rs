//! The controls of one step of the stack.

use std::{fmt::Display, ops::RangeInclusive};

use eframe::egui::{ComboBox, Slider, SliderClamping, Ui};
use haarscope_core::filter::{Border, Depth, Direction, LogForm};

use super::{Editor, grid, program};
use crate::{
    settings::{Operation, Step},
    viewer::theme,
};

/// Each kind of step as it starts out, with its name and its purpose.
pub fn offered() -> [(&'static str, &'static str, Operation); 7] {
    let log = Operation::Log { size: Operation::LOG_SIZE, sigma: Operation::LOG_SIGMA, form: LogForm::Full };
    [
        ("Grey", "One channel of brightness", Operation::Gray {}),
        ("Equalise", "Spreads the greys over the whole range, which helps in poor light", Operation::Equalize {}),
        ("Gaussian blur", "Smooths noise away", Operation::Blur { sigma: 2.0 }),
        (
            "Sobel",
            "Edges, as the gradient of each channel",
            Operation::Sobel { direction: Direction::Magnitude, scale: 1.0 },
        ),
        ("Laplacian", "The Laplacian of Gaussian: spots and ridges", log),
        (
            "Convolve",
            "Any grid of weights",
            Operation::Convolve { kernel: grid::PRESETS[0].1.to_owned(), anchor: None, delta: 0.0 },
        ),
        ("OpenCL", "A kernel of your own, rebuilt as you type", Operation::Opencl(program::example(0))),
    ]
}

/// A user's kernel goes by the start of its file's name.
pub fn label(operation: &Operation) -> String {
    let kind = offered().into_iter().find(|(.., offered)| offered.name() == operation.name());
    match operation {
        Operation::Opencl(program) if !program.name.is_empty() => program.name.chars().take(12).collect(),
        _ => kind.map_or("", |(label, ..)| label).to_owned(),
    }
}

/// A row with its title in a column of its own.
pub fn titled<T>(ui: &mut Ui, title: &str, add: impl FnOnce(&mut Ui) -> T) -> T {
    let row = |ui: &mut Ui| {
        let left = ui.cursor().left();
        ui.label(title.chars().take(10).collect::<String>()).on_hover_text(title);
        ui.add_space((left + 72.0 - ui.cursor().left()).max(0.0));
        add(ui)
    };
    ui.horizontal(row).inner
}

pub fn slider(
    ui: &mut Ui,
    title: &str,
    value: &mut f64,
    range: RangeInclusive<f64>,
    shape: impl FnOnce(Slider) -> Slider,
) {
    titled(ui, title, |ui| {
        (ui.spacing_mut().slider_width, ui.spacing_mut().interact_size.x) = (ui.available_width() - 64.0, 54.0);
        theme::named(ui, title, shape(Slider::new(value, range).clamping(SliderClamping::Edits)));
    });
}

fn choice<T: Copy + PartialEq + Display>(ui: &mut Ui, title: &str, value: &mut T, all: &[T]) {
    titled(ui, title, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        all.iter().for_each(|&one| drop(ui.selectable_value(value, one, one.to_string())));
    });
}

fn menu<T: Copy + PartialEq>(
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

pub fn controls(ui: &mut Ui, step: &mut Step, editor: &mut Editor) {
    match &mut step.operation {
        Operation::Gray {} | Operation::Equalize {} => {
            let purpose =
                offered().into_iter().find(|offered| offered.2 == step.operation).map_or("", |offered| offered.1);
            return theme::hint(ui, format!("{purpose}."));
        }
        Operation::Blur { sigma } => {
            slider(ui, "Sigma", sigma, 0.3..=30.0, |slider| slider.logarithmic(true).max_decimals(2))
        }
        Operation::Sobel { direction, scale } => {
            choice(ui, "Direction", direction, Direction::ALL);
            slider(ui, "Scale", scale, 0.05..=8.0, |slider| slider.logarithmic(true).max_decimals(2));
        }
        Operation::Log { size, sigma, form } => {
            let mut taps = f64::from(*size);
            slider(ui, "Size", &mut taps, 3.0..=31.0, |slider| slider.integer().step_by(2.0));
            *size = taps as u32;
            slider(ui, "Sigma", sigma, 0.3..=8.0, |slider| slider.logarithmic(true).max_decimals(2));
            choice(ui, "Form", form, LogForm::ALL);
        }
        Operation::Convolve { kernel, anchor, delta } => {
            grid::edit(ui, kernel, anchor);
            slider(ui, "Delta", delta, -255.0..=255.0, |slider| slider.max_decimals(1));
        }
        Operation::Opencl(program) => program::controls(ui, program, step.enabled, editor),
    }
    if !step.is_program() {
        menu(ui, "Border", &mut step.border, Border::ALL.iter().copied(), Border::name);
    }
    let depths = [None].into_iter().chain(Depth::ALL.iter().copied().map(Some));
    menu(ui, "Depth", &mut step.depth, depths, |depth| depth.map_or("as its input", Depth::name));
}
