//! Draws the line that tells a new user how to get from the sample to their own pictures.

use eframe::egui::{Label, Margin, Panel, RichText, Sides, Ui};

use crate::viewer::{
    model::{
        action::{Action, Example},
        command::Command,
        view::View,
    },
    ui::{
        context::DrawContext,
        icons, theme,
        widgets::{link, small_icon_button},
    },
};

/// A narrower line than this has room only for a few words beside its links.
const NARROW: f32 = 640.0;

pub fn show(ui: &mut Ui, cx: &mut DrawContext) {
    let session = cx.session;
    if !session.window.shows_welcome || !matches!(session.window.view, View::Find | View::Hide) {
        return;
    }
    // A desktop that drops no files, which is Wayland without XWayland, pastes only text.
    let way = if session.hardware.accepts_dropped_files { "Drop" } else { "Paste the path of" };
    let mut text = "This is a sample.".to_owned();
    if ui.available_width() >= NARROW {
        text += &format!(" {way} your own photos or videos here.");
    }
    let links = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 12.0;
        if small_icon_button(ui, icons::CLOSE, "Dismiss").clicked() {
            cx.push(Command::DismissWelcome);
        }
        for action in [Action::OpenExample(Example::Video), Action::AskToOpen] {
            if link(ui, action.label()).clicked() {
                cx.push(action);
            }
        }
    };
    let frame = theme::of(ui).bar().inner_margin(Margin::symmetric(theme::PADDING as i8, 4));
    Panel::top("welcome").resizable(false).frame(frame).show(ui, |ui| {
        Sides::new().height(24.0).shrink_left().show(
            ui,
            |ui| ui.add(Label::new(RichText::new(text).weak()).truncate()),
            links,
        );
    });
}
