//! Draws the window. All of this code only reads the session, and pushes commands for what the user does.

mod box_editor;
mod canvas;
mod context;
mod dialogs;
mod icons;
pub mod input;
mod overlay;
mod panels;
pub mod theme;
mod views;
mod widgets;

use eframe::egui::{CentralPanel, Frame, Margin, Panel, Rect, Ui};

use self::context::DrawContext;
use super::model::{command::Command, session::Session, view::View};

/// In a narrower window than this, the views' tabs also run above the panel.
const NARROW: f32 = 900.0;

/// Lays out and draws the whole window, and returns the commands that the user gave.
pub fn draw(ui: &mut Ui, session: &Session) -> Vec<Command> {
    let cx = &mut DrawContext::new(session);
    if session.shows_picture_alone() && !session.has_dialog() {
        views::picture_alone(ui, session);
        return cx.finish();
    }
    cx.accepts_keys = !input::is_typing(ui.ctx(), session);
    cx.nudge = input::nudge(ui.ctx()).filter(|_| cx.accepts_keys);
    let has_panels = !session.window.panels_hidden;
    if has_panels {
        frame(ui, cx);
    }
    panels::notices::warnings(ui, cx);
    if has_panels {
        docks(ui, cx);
    }
    let area = canvas(ui, cx);
    panels::zoom::show(ui, cx);
    panels::notices::floating(ui, area, cx);
    dialogs::show(ui.ctx(), cx);
    cx.finish()
}

/// Draws one view alone, without its controls.
///
/// Returns the height that its panel needs.
pub fn draw_slide(ui: &mut Ui, session: &Session, has_panel: bool) -> f32 {
    let cx = &mut DrawContext::new(session);
    cx.is_slide = true;
    let panel_height = if has_panel { side_panel(ui, cx) } else { 0.0 };
    canvas(ui, cx);
    panel_height
}

/// Draws what every task has around its picture.
fn frame(ui: &mut Ui, cx: &mut DrawContext) {
    let bar = theme::of(ui).bar().inner_margin(Margin::symmetric(12, 0));
    let is_narrow = ui.available_width() < NARROW;
    let fixed = |panel: Panel, size| panel.resizable(false).exact_size(size);
    fixed(Panel::top("top bar"), theme::TOP_BAR_HEIGHT).frame(bar).show(ui, |ui| panels::top_bar::show(ui, cx));
    fixed(Panel::bottom("status"), theme::STATUS_HEIGHT).frame(bar).show(ui, |ui| panels::status::show(ui, cx));
    fixed(Panel::left("rail"), theme::RAIL_WIDTH).frame(bar.inner_margin(6)).show(ui, |ui| panels::rail::show(ui, cx));
    if is_narrow {
        panels::tabs::show(ui, cx);
    }
    side_panel(ui, cx);
    if !is_narrow {
        panels::tabs::show(ui, cx);
    }
}

fn side_panel(ui: &mut Ui, cx: &mut DrawContext) -> f32 {
    let panel = Panel::right("panel").frame(Frame::NONE.fill(theme::of(ui).panel)).resizable(false);
    panel.exact_size(theme::PANEL_WIDTH).show(ui, |ui| views::panel(ui, cx)).inner
}

/// Draws what stands above and under the picture.
fn docks(ui: &mut Ui, cx: &mut DrawContext) {
    let session = cx.session;
    if session.shows_hide_grid() {
        return;
    }
    panels::welcome::show(ui, cx);
    let frame = theme::of(ui).bar();
    let dock = |name: &str| Panel::bottom(name).frame(frame).resizable(false);
    panels::kernel_editor::show(ui, cx);
    if session.inputs.all.len() > 1 {
        dock("filmstrip").show(ui, |ui| panels::filmstrip::show(ui, cx));
    }
    if session.window.view == View::Find {
        dock("method").show(ui, |ui| panels::method::show(ui, cx));
    }
    if session.is_moving() && session.window.view == View::Hide && !session.hides_live() {
        dock("lanes").show(ui, |ui| panels::lanes::show(ui, cx));
    } else if session.is_moving() {
        dock("timeline").show(ui, |ui| panels::timeline::show(ui, cx));
    }
}

/// Draws the view's picture in all the room that is left, and returns that.
fn canvas(ui: &mut Ui, cx: &mut DrawContext) -> Rect {
    let shown = CentralPanel::no_frame().frame(Frame::NONE.fill(theme::of(ui).canvas)).show(ui, |ui| {
        let area = ui.max_rect();
        views::canvas(ui, cx);
        panels::placeholder::show(ui, area, cx);
        area
    });
    shown.inner
}
