//! The buttons and the menu entries that run an action, and that show its key.

use eframe::egui::{Button, KeyboardShortcut, Ui};

use super::buttons::sized_icon_button;
use crate::viewer::{
    model::action::Action,
    ui::{
        context::DrawContext,
        icons::{self, Icon},
        theme,
    },
};

/// Returns an action's label, followed by its key if it has one.
pub fn tooltip(ui: &Ui, action: Action) -> String {
    let key = action.shortcut().map(|shortcut| format!("  ({})", shortcut_text(ui, &shortcut)));
    format!("{}{}", action.label(), key.unwrap_or_default())
}

pub fn shortcut_text(ui: &Ui, shortcut: &KeyboardShortcut) -> String {
    let text = ui.ctx().format_shortcut(shortcut);
    let signs = [("Questionmark", "?"), ("OpenBracket", "["), ("CloseBracket", "]"), ("Page", "Page ")];
    signs.into_iter().fold(text, |text, (name, sign)| text.replace(name, sign))
}

pub fn action_button(ui: &mut Ui, cx: &mut DrawContext, action: Action) {
    action_button_with(ui, cx, action, action.label());
}

/// Adds a button for an action, with other text than the action's label.
pub fn action_button_with(ui: &mut Ui, cx: &mut DrawContext, action: Action, text: &str) {
    if ui.button(text).on_hover_text(tooltip(ui, action)).clicked() {
        cx.push(action);
    }
}

/// Adds an icon's button for an action.
pub fn action_icon(ui: &mut Ui, cx: &mut DrawContext, action: Action, icon: Icon, is_enabled: bool) {
    let button = |ui: &mut Ui| sized_icon_button(ui, icon, action.label(), theme::CONTROL_HEIGHT, false);
    let about = tooltip(ui, action);
    if ui.add_enabled_ui(is_enabled, button).inner.on_hover_text(&about).on_disabled_hover_text(about).clicked() {
        cx.push(action);
    }
}

/// Adds a menu entry for an action, with its key at the right.
pub fn menu_entry(ui: &mut Ui, cx: &mut DrawContext, action: Action) {
    let shortcut = action.shortcut().filter(|_| action.applies_to(cx.session.window.view.task()));
    let key = shortcut.map(|shortcut| shortcut_text(ui, &shortcut)).unwrap_or_default();
    if ui.add(Button::new(action.label()).shortcut_text(key)).accessible_name(action.label()).clicked() {
        cx.push(action);
    }
}

/// Adds the buttons that step back, play or pause, and step forward.
pub fn playback_buttons(ui: &mut Ui, cx: &mut DrawContext, is_playing: bool, can_step: bool) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        action_icon(ui, cx, Action::StepBack, icons::STEP_BACK, can_step);
        action_icon(ui, cx, Action::PlayOrPause, if is_playing { icons::PAUSE } else { icons::PLAY }, true);
        action_icon(ui, cx, Action::StepForward, icons::STEP_FORWARD, can_step);
    });
}
