//! Draws the controls of one filter step.

use eframe::egui::Ui;
use haarscope_core::filter::{Border, Depth, Direction, LogForm};
use haarscope_jobs::settings::{Operation, Step, UserKernelSource};
use strum::VariantArray;

use super::{
    fields::{choice, menu},
    kernel_grid,
};
use crate::viewer::{
    model::kernel_editor::{KernelEditor, example},
    ui::widgets::{Parameter, hint},
};

/// Returns the name and the purpose of each kind of step, with the operation that a new step of that kind starts as.
pub fn new_operations() -> [(&'static str, &'static str, Operation); 7] {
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
            Operation::Convolve { kernel: kernel_grid::PRESETS[0].1.to_owned(), anchor: None, delta: 0.0 },
        ),
        ("OpenCL", "A kernel of your own, rebuilt as you type", Operation::Opencl(example(0))),
    ]
}

/// Returns a step's name in the list. A user's kernel is called by its file's name.
pub fn label(operation: &Operation) -> String {
    let kind = new_operations().into_iter().find(|(.., new)| new.to_string() == operation.to_string());
    match operation {
        Operation::Opencl(kernel) if !kernel.name.is_empty() => kernel.name.clone(),
        _ => kind.map_or("", |(label, ..)| label).to_owned(),
    }
}

pub fn show(ui: &mut Ui, step: &mut Step, editor: &KernelEditor) {
    let factor = |title, range| Parameter::new(title, range).logarithmic_from(0.01).decimals(2);
    match &mut step.operation {
        Operation::Gray {} | Operation::Equalize {} => {
            let purpose = new_operations()
                .into_iter()
                .find(|(.., new)| *new == step.operation)
                .map_or("", |(_, purpose, _)| purpose);
            return hint(ui, format!("{purpose}."));
        }
        Operation::Blur { sigma } => _ = factor("Sigma", 0.3..=30.0).show(ui, sigma),
        Operation::Sobel { direction, scale } => {
            choice(ui, direction, Direction::VARIANTS);
            factor("Scale", 0.05..=8.0).show(ui, scale);
        }
        Operation::Log { size, sigma, form } => {
            let mut taps = f64::from(*size);
            Parameter::new("Size", 3.0..=31.0).step(2.0).show(ui, &mut taps);
            *size = taps as u32 | 1;
            factor("Sigma", 0.3..=8.0).show(ui, sigma);
            choice(ui, form, LogForm::VARIANTS);
        }
        Operation::Convolve { kernel, anchor, delta } => {
            kernel_grid::edit(ui, kernel, anchor);
            Parameter::new("Delta", -255.0..=255.0).decimals(1).default(0.0).show(ui, delta);
        }
        Operation::Opencl(kernel) => kernel_arguments(ui, kernel, step.enabled, editor),
    }
    if !step.is_user_kernel() {
        menu(ui, "Border", &mut step.border, Border::VARIANTS.iter().copied(), Border::into);
    }
    let depths = [None].into_iter().chain(Depth::VARIANTS.iter().copied().map(Some));
    menu(ui, "Depth", &mut step.depth, depths, |depth| depth.map_or("as its input", Depth::into));
}

/// Adds a slider for each scalar argument of a user's kernel.
fn kernel_arguments(ui: &mut Ui, kernel: &mut UserKernelSource, is_enabled: bool, editor: &KernelEditor) {
    if !is_enabled {
        return hint(ui, "It is neither built nor run until you tick it.");
    }
    for parameter in editor.parameters.iter().flatten() {
        let Some(value) = kernel.args.get_mut(&parameter.name) else { continue };
        // With no range in the kernel's source, the slider reaches to four times the default.
        let reach = parameter.default.map_or(10.0, |default| 4.0 * default.abs().max(0.25));
        let start = if parameter.default.is_some_and(|default| default < 0.0) { -reach } else { 0.0 };
        let range = parameter.range.clone().unwrap_or(start..=reach);
        Parameter::new(&parameter.name, range).decimals(if parameter.is_integer { 0 } else { 3 }).show(ui, value);
    }
}
