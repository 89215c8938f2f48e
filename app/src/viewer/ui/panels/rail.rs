//! Draws the rail of tasks at the window's left.

use eframe::egui::{Align2, ScrollArea, Sense, Ui, vec2};

use crate::viewer::{
    model::{action::Action, view::Task},
    ui::{
        context::DrawContext,
        icons::{self, Icon},
        theme,
        widgets::{described_choice, tooltip},
    },
};

const ENTRY_HEIGHT: f32 = 54.0;

fn icon(task: Task) -> Icon {
    match task {
        Task::Find => icons::FIND,
        Task::Hide => icons::HIDDEN,
        Task::Explain => icons::EXPLAIN,
        Task::Filters => icons::FILTERS,
        Task::Score => icons::SCORE,
        Task::Train => icons::TRAIN,
    }
}

pub fn show(ui: &mut Ui, cx: &mut DrawContext) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ScrollArea::vertical().show(ui, |ui| Task::ALL.into_iter().for_each(|task| entry(ui, cx, task)));
}

fn entry(ui: &mut Ui, cx: &mut DrawContext, task: Task) {
    let palette = theme::of(ui);
    let is_current = cx.session.window.view.task() == task;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ENTRY_HEIGHT), Sense::click());
    if is_current || response.hovered() {
        ui.painter().rect_filled(rect, theme::CORNER, palette.raised);
    }
    let color = if is_current { palette.accent } else { palette.faint };
    let inside = rect.shrink(theme::GAP);
    ui.painter().text(inside.center_top(), Align2::CENTER_TOP, icon(task).0, theme::icon(20.0), color);
    ui.painter().text(inside.center_bottom(), Align2::CENTER_BOTTOM, task.label(), theme::small(), color);
    let about = format!("{}\n{}", tooltip(ui, Action::ShowTask(task)), task.purpose());
    if described_choice(ui, response, task.label(), is_current).on_hover_text(about).clicked() {
        cx.push(Action::ShowTask(task));
    }
}
