//! Draws the row of tabs above the picture, in the tasks that have several ways to show it.

use eframe::egui::{Margin, Panel, Ui};

use crate::viewer::{
    model::{command::Command, review::ReviewLayout, view::Task},
    ui::{context::DrawContext, theme, widgets::tab},
};

const REVIEW_LAYOUTS: [(ReviewLayout, &str, &str); 3] = [
    (ReviewLayout::Picture, "Picture", "One copy as it will be written, where you can correct its masks."),
    (ReviewLayout::Faces, "All faces", "The faces of all the open files."),
    (ReviewLayout::Copies, "All copies", "Every copy, with a mark on those that you have looked at."),
];

pub fn show(ui: &mut Ui, cx: &mut DrawContext) {
    let task = cx.session.window.view.task();
    let tabs = match task {
        Task::Explain => views,
        Task::Hide if !cx.session.hides_live() => review_layouts,
        _ => return,
    };
    Panel::top("tabs").resizable(false).frame(theme::of(ui).bar().inner_margin(Margin::symmetric(8, 6))).show(
        ui,
        |ui| {
            ui.spacing_mut().item_spacing = eframe::egui::Vec2::splat(2.0);
            ui.horizontal_wrapped(|ui| tabs(ui, cx));
        },
    );
}

fn views(ui: &mut Ui, cx: &mut DrawContext) {
    for view in Task::Explain.views(cx.session.classifier_kind()) {
        if tab(ui, view.label(), view == cx.session.window.view).on_hover_text(view.purpose()).clicked() {
            cx.push(Command::Show(view));
        }
    }
}

fn review_layouts(ui: &mut Ui, cx: &mut DrawContext) {
    for (layout, name, about) in REVIEW_LAYOUTS {
        if tab(ui, name, layout == cx.session.review.layout).on_hover_text(about).clicked() {
            cx.push(Command::SetReviewLayout(layout));
        }
    }
}
