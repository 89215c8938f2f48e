//! The parts that a panel is divided into, with a hairline between each two.

use eframe::egui::{Align2, Sense, Sides, Ui, WidgetInfo, accesskit::Role, vec2};

use super::{
    buttons::wide_button,
    painted::ring_if_focused,
    text::{hint, strong},
};
use crate::viewer::{
    model::action::{Action, Example},
    ui::{
        context::DrawContext,
        icons::{self, Icon},
        theme,
    },
};

const FOLD_HEIGHT: f32 = 40.0;
const TITLE_HEIGHT: f32 = 20.0;

/// Draws a line across the whole panel. After a closed fold it needs no room above it.
pub fn hairline(ui: &mut Ui) {
    let follows_fold = ui.data(|data| data.get_temp(ui.scope_id().with("end of fold"))) == Some(ui.cursor().top());
    ui.add_space(if follows_fold { -theme::GAP } else { theme::GAP });
    ui.painter().hline(ui.clip_rect().x_range(), ui.cursor().top() - 0.5, (1.0, theme::of(ui).line));
}

pub fn section(ui: &mut Ui, title: &str) {
    section_with(ui, title, |_| {});
}

/// Starts a section, with something else at the right of its title.
pub fn section_with(ui: &mut Ui, title: &str, right: impl FnOnce(&mut Ui)) {
    hairline(ui);
    ui.add_space(12.0);
    Sides::new().height(TITLE_HEIGHT).show(ui, |ui| ui.label(strong(title)), right);
}

/// Adds the title of a section that can be folded away, and returns whether it was clicked.
pub fn fold_title(ui: &mut Ui, title: &str, is_open: bool) -> bool {
    hairline(ui);
    let palette = theme::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), FOLD_HEIGHT), Sense::click());
    let caret = if is_open { icons::DOWN } else { icons::RIGHT };
    let color = if response.hovered() { palette.text } else { palette.faint };
    ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, title, theme::strong(theme::TEXT_SIZE), palette.text);
    ui.painter().text(rect.right_center(), Align2::RIGHT_CENTER, caret.0, theme::icon(14.0), color);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_open, title));
    ring_if_focused(ui, &response);
    if is_open {
        ui.add_space(-theme::GAP);
    } else {
        let (id, end) = (ui.scope_id().with("end of fold"), ui.cursor().top());
        ui.data_mut(|data| data.insert_temp(id, end));
    }
    response.clicked()
}

/// Adds a section that is folded away until its title is clicked.
pub fn fold(ui: &mut Ui, title: &str, body: impl FnOnce(&mut Ui)) {
    let id = eframe::egui::Id::unique(title);
    let is_open = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    if fold_title(ui, title, is_open) {
        ui.data_mut(|data| data.insert_temp(id, !is_open));
    }
    if is_open {
        body(ui);
    }
}

/// Adds what a task shows while it has nothing to work on: a sentence, the one thing to do, and an example.
pub fn empty_state(
    ui: &mut Ui,
    cx: &mut DrawContext,
    text: &str,
    example: Example,
    button: impl FnOnce(&mut Ui, &mut DrawContext),
) {
    ui.add_space(theme::GAP);
    theme::of(ui).card().show(ui, |ui| {
        hint(ui, text);
        button(ui, cx);
        let action = Action::OpenExample(example);
        let size = vec2(ui.available_width(), theme::CONTROL_HEIGHT);
        if ui.add_sized(size, eframe::egui::Button::new(action.label())).clicked() {
            cx.push(action);
        }
    });
}

/// Returns the button of an [`empty_state`] that opens files.
pub fn open_button(icon: Icon, text: &str) -> impl FnOnce(&mut Ui, &mut DrawContext) {
    move |ui, cx| {
        if wide_button(ui, icon, text).clicked() {
            cx.push(Action::AskToOpen);
        }
    }
}
