//! Draws the list of filter steps, in which they are added, switched off, moved and removed.

use std::time::Duration;

use eframe::egui::{Align, Button, Layout, RichText, Ui};
use haarscope_core::Device;
use haarscope_jobs::settings::Step;

use super::step_controls;
use crate::viewer::{
    model::session::Session,
    ui::{
        icons, theme,
        widgets::{menu_entries, small_icon_button, strong, wide_button},
    },
};

/// A change to the list that a step's buttons ask for.
#[derive(Clone, Copy)]
enum Change {
    /// Swaps the step with this index and the one after it.
    SwapWithNext(usize),
    Remove(usize),
    OpenOrClose(usize),
}

pub fn show(ui: &mut Ui, session: &Session, steps: &mut Vec<Step>, open_step: &mut Option<usize>) {
    // While a slider moves, the result lags behind. Its timings still apply if it has the same kinds of steps.
    let kinds =
        |steps: &[Step]| steps.iter().map(|step| (step.operation.to_string(), step.enabled)).collect::<Vec<_>>();
    let result = session.result.as_ref().filter(|result| kinds(&result.request.settings.filters) == kinds(steps));
    let mut timings = result.iter().flat_map(|result| &result.filtered).flat_map(|filtered| &filtered.timings);
    let count = steps.len();
    let mut change = None;
    for (index, step) in steps.iter_mut().enumerate() {
        let is_open = *open_step == Some(index);
        let timing = step.enabled.then(|| timings.next()).flatten();
        let card = theme::of(ui).card().inner_margin(8);
        ui.push_id(index, |ui| {
            card.show(ui, |ui| {
                ui.spacing_mut().interact_size.y = 24.0;
                change = change.or(ui.horizontal(|ui| header(ui, step, index, count, timing)).inner);
                if is_open {
                    step_controls::show(ui, step, &session.kernel_editor);
                }
            })
        });
    }
    // The open step stays open when it, or another step, moves.
    match change {
        Some(Change::SwapWithNext(upper)) => {
            steps.swap(upper, upper + 1);
            *open_step =
                open_step.map(|open| if (upper..upper + 2).contains(&open) { 2 * upper + 1 - open } else { open });
        }
        Some(Change::Remove(removed)) => {
            steps.remove(removed);
            *open_step = open_step.filter(|&open| open != removed).map(|open| open - usize::from(open > removed));
        }
        Some(Change::OpenOrClose(index)) => *open_step = (*open_step != Some(index)).then_some(index),
        None => {}
    }
    if !steps.is_empty() {
        add_button(ui, steps, open_step);
    }
}

pub fn add_button(ui: &mut Ui, steps: &mut Vec<Step>, open_step: &mut Option<usize>) {
    let entries = |ui: &mut Ui| {
        for (label, purpose, operation) in step_controls::new_operations() {
            if ui.button(label).on_hover_text(purpose).clicked() {
                *open_step = Some(steps.len());
                steps.push(Step::new(operation));
            }
        }
    };
    eframe::egui::Popup::menu(&wide_button(ui, icons::PLUS, "Add a filter")).show(|ui| menu_entries(ui, entries));
}

/// Adds a step's switch, name, time and buttons, and returns the change that a click on them asks for.
fn header(
    ui: &mut Ui,
    step: &mut Step,
    index: usize,
    count: usize,
    timing: Option<&(Option<Duration>, Device)>,
) -> Option<Change> {
    let number = index + 1;
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.checkbox(&mut step.enabled, "").accessible_name(format!("Use step {number}"));
    let buttons = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let mut button = |icon, name: String, is_enabled| {
            ui.add_enabled_ui(is_enabled, |ui| small_icon_button(ui, icon, &name)).inner.clicked()
        };
        let removed = button(icons::CLOSE, format!("Remove step {number}"), true);
        let lowered = button(icons::DOWN, format!("Move step {number} down"), number < count);
        let raised = button(icons::UP, format!("Move step {number} up"), index > 0);
        if let Some((time, device)) = timing {
            let text = time.map_or("no timer".to_owned(), |time| format!("{:.1} ms", time.as_secs_f64() * 1e3));
            ui.label(RichText::new(text).small().weak()).on_hover_text(device.to_string());
        }
        let label = step_controls::label(&step.operation);
        let name = ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add_space(4.0);
            ui.add(Button::new(strong(&label)).frame(false).small().truncate())
        });
        let opened = name
            .inner
            .on_hover_text(format!("{label}: show or hide its controls"))
            .clicked()
            .then_some(Change::OpenOrClose(index));
        let moved = (lowered || raised).then(|| Change::SwapWithNext(index - usize::from(raised)));
        removed.then_some(Change::Remove(index)).or(moved).or(opened)
    });
    buttons.inner
}
