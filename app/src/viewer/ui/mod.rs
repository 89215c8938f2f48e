//! Draws the window. All of this code only reads the session, and pushes commands for what the user does.

mod box_editor;
mod canvas;
mod context;
pub mod input;
mod overlay;
mod panels;
pub mod theme;
mod views;
mod widgets;

use eframe::egui::{CentralPanel, Frame, Panel, Popup, Ui};

use self::context::DrawContext;
use super::model::{command::Command, session::Session, view::Task};

/// Lays out and draws the whole window, and returns the commands that the user gave.
pub fn draw(ui: &mut Ui, session: &Session) -> Vec<Command> {
    let cx = &mut DrawContext::new(session);
    let window = &session.window;
    let task = session.window.view.task();
    let mut side_panel = None;
    if !window.panels_hidden {
        Panel::top("toolbar").frame(theme::bar()).show(ui, |ui| panels::toolbar::show(ui, cx));
        if task.views(session.classifier_kind()).count() > 1 {
            Panel::top("view tabs").frame(theme::bar()).show(ui, |ui| panels::toolbar::view_tabs(ui, cx));
        }
        Panel::bottom("status").frame(theme::bar()).show(ui, |ui| panels::status::show(ui, cx));
    }
    panels::warnings::show(ui, cx);
    if !window.panels_hidden {
        let side = |panel: Panel, width| panel.frame(theme::side()).resizable(false).exact_size(width);
        let shown = side(Panel::left("view panel"), theme::VIEW_PANEL_WIDTH).show(ui, |ui| views::panel(ui, cx));
        side_panel = Some(shown.response.rect);
        if window.shows_search_panel && task != Task::Find && !task.edits_boxes() {
            side(Panel::right("search panel"), theme::SEARCH_PANEL_WIDTH).show(ui, |ui| panels::search::panel(ui, cx));
        }
        panels::kernel_editor::show(ui, cx);
        if session.inputs.all.len() > 1 {
            Panel::bottom("filmstrip").frame(theme::bar()).show(ui, |ui| panels::filmstrip::show(ui, cx));
        }
        if session.is_moving() {
            Panel::bottom("timeline").frame(theme::bar()).show(ui, |ui| panels::timeline::show(ui, cx));
        }
    }
    let canvas = CentralPanel::no_frame().frame(Frame::NONE.fill(theme::CANVAS)).show(ui, |ui| {
        let area = ui.max_rect();
        views::canvas(ui, cx);
        panels::placeholder::show(ui, area, cx);
        area
    });
    panels::dialogs::show(ui.ctx(), cx);

    // A view's screenshot waits until the menu that asked for it has closed.
    if let Some(with_panel) = window.capture_with_panel.filter(|_| !Popup::is_any_open(ui.ctx())) {
        let area = side_panel.filter(|_| with_panel).map_or(canvas.inner, |panel| panel.union(canvas.inner));
        cx.push(Command::CaptureView(area));
    }
    cx.take_commands()
}
