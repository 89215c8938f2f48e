//! The frame, the scrolling body and the buttons that the dialogs share.

use eframe::egui::{self, Id, Key, Modal, ModalResponse, ScrollArea, Ui};

use crate::viewer::ui::{
    theme,
    widgets::{from_right, primary, row},
};

/// Shows a dialog that is `width` points wide, or less if the window is narrow.
pub fn modal<T>(ctx: &egui::Context, name: &str, width: f32, body: impl FnOnce(&mut Ui) -> T) -> ModalResponse<T> {
    let frame = egui::Frame::popup(&ctx.global_style()).corner_radius(12).inner_margin(20);
    Modal::new(Id::unique(name)).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - 64.0));
        body(ui)
    })
}

/// Returns a scroll area that leaves room in the window for a dialog's title and buttons.
pub fn scrolling_body(ui: &Ui, reserved_height: f32) -> ScrollArea {
    let height = (ui.ctx().content_rect().height() - reserved_height).max(60.0);
    ScrollArea::vertical().min_scrolled_height(height).max_height(height).auto_shrink([false, true])
}

/// Adds a dialog's two buttons. Once one is clicked, it returns true for the filled one.
pub fn buttons(ui: &mut Ui, filled: &str, plain: &str) -> Option<bool> {
    ui.add_space(theme::GAP);
    let both = |ui: &mut Ui| {
        let is_filled = ui.add(primary(ui, None, filled)).clicked();
        (ui.button(plain).clicked() || is_filled).then_some(is_filled)
    };
    row(ui, |ui| from_right(ui, both))
}

/// Like [`buttons`], for a dialog that Enter accepts.
pub fn accept_or_cancel(ui: &mut Ui, accept: &str) -> Option<bool> {
    let is_entered = ui.memory(|memory| memory.focused().is_none()) && ui.input(|input| input.key_pressed(Key::Enter));
    buttons(ui, accept, "Cancel").or(is_entered.then_some(true))
}
