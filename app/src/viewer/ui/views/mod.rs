//! Draws the current view. Each view's file has a `canvas` function for the picture and a `panel` for its side panel.

mod cascade;
mod filters;
mod find;
mod heat_map;
mod inspector;
mod integrals;
mod labels;
mod magnifier;
mod pyramid;
mod sweep;
mod vote;

use eframe::egui::{Button, ScrollArea, Sides, Ui};

use super::{
    context::DrawContext,
    theme,
    widgets::{hint, tooltip},
};
use crate::viewer::{
    analysis::result::{FrameResult, ViewData},
    model::{action::Action, view::View},
};

pub fn canvas(ui: &mut Ui, cx: &mut DrawContext) {
    let Some(result) = cx.session.result.as_deref() else { return };
    match cx.session.window.view {
        _ if matches!(result.view, ViewData::Unavailable(_)) => find::canvas(ui, cx, result),
        View::Find => find::canvas(ui, cx, result),
        View::Inspector => inspector::canvas(ui, cx, result),
        View::HeatMap => heat_map::canvas(ui, cx, result),
        View::Sweep => sweep::canvas(ui, cx, result),
        View::Pyramid => pyramid::canvas(ui, cx, result),
        View::Integrals => integrals::canvas(ui, cx, result),
        View::Cascade => cascade::canvas(ui, cx, result),
        View::Filters => filters::canvas(ui, cx, result),
        View::Labels => labels::canvas(ui, cx, result),
    }
}

pub fn panel(ui: &mut Ui, cx: &mut DrawContext) {
    let (view, result) = (cx.session.window.view, cx.session.result.as_deref());
    ScrollArea::vertical().id_salt(view.label()).auto_shrink(false).show(ui, |ui| {
        ui.add_space(6.0);
        if view != View::Find {
            heading(ui, cx, view);
        }
        // The first three panels stay while the next picture opens. The others describe a result, and need one.
        match (view, result) {
            (View::Find, _) => find::panel(ui, cx),
            (View::Filters, _) => filters::panel(ui, cx),
            (View::Labels, _) => labels::panel(ui, cx),
            (_, None) => {}
            (_, Some(FrameResult { view: ViewData::Unavailable(reason), .. })) => {
                ui.colored_label(theme::WARNING, reason);
            }
            (View::Inspector, Some(result)) => inspector::panel(ui, cx, result),
            (View::HeatMap, Some(result)) => heat_map::panel(ui, cx, result),
            (View::Sweep, Some(result)) => sweep::panel(ui, cx, result),
            (View::Pyramid, Some(result)) => pyramid::panel(ui, cx, result),
            (View::Integrals, Some(result)) => integrals::panel(ui, cx, result),
            (View::Cascade, Some(result)) => cascade::panel(ui, cx, result),
        }
    });
}

/// Adds the view's name and purpose, and the button that shows the search settings beside it.
fn heading(ui: &mut Ui, cx: &mut DrawContext, view: View) {
    let action = Action::ToggleSearchPanel;
    let toggle = Button::new(action.label()).selected(cx.session.window.shows_search_panel);
    let toggle = |ui: &mut Ui| ui.add(toggle).on_hover_text(tooltip(ui, action)).clicked();
    if Sides::new().show(ui, |ui| ui.heading(view.label()), toggle).1 {
        cx.push(action);
    }
    hint(ui, view.purpose());
}
