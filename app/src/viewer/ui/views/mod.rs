//! Draws the current view. Each view's file has a `canvas` function for the picture and a `panel` for its side panel.

mod advice;
mod cascade;
mod compare;
mod confidence;
mod filters;
mod find;
mod heat_map;
mod hide;
mod inspector;
mod integrals;
mod labels;
mod magnifier;
mod network_inspector;
mod pyramid;
mod sweep;
mod train;
mod vote;

use eframe::egui::{Button, ScrollArea, Sides, Ui};

use super::{
    context::DrawContext,
    theme,
    widgets::{hint, tooltip},
};
use crate::viewer::{
    analysis::result::{FirstScan, FrameResult, ViewData},
    model::{action::Action, view::View},
};

pub fn canvas(ui: &mut Ui, cx: &mut DrawContext) {
    let Some(result) = cx.session.result.as_deref() else { return };
    match (cx.session.window.view, &*result.first_scan) {
        _ if matches!(result.view, ViewData::Unavailable(_)) => find::canvas(ui, cx, result),
        (View::Find, _) => find::canvas(ui, cx, result),
        (View::Hide, _) => hide::canvas(ui, cx, result),
        (View::Train, _) => train::canvas(ui, cx, result),
        (View::Inspector, FirstScan::Cascade(scan)) => inspector::canvas(ui, cx, result, scan),
        (View::Inspector, FirstScan::Network(..)) => network_inspector::canvas(ui, cx, result),
        (View::HeatMap, _) => heat_map::canvas(ui, cx, result),
        (View::Sweep, FirstScan::Cascade(scan)) => sweep::canvas(ui, cx, result, scan),
        (View::Pyramid, FirstScan::Cascade(scan)) => pyramid::canvas(ui, cx, result, scan),
        (View::Integrals, _) => integrals::canvas(ui, cx, result),
        (View::Cascade, FirstScan::Cascade(scan)) => cascade::canvas(ui, cx, result, scan),
        (View::Confidence, FirstScan::Network(_, report)) => confidence::canvas(ui, cx, result, report),
        (View::Compare, _) => compare::canvas(ui, cx, result),
        (View::Filters, _) => filters::canvas(ui, cx, result),
        (View::Labels, _) => labels::canvas(ui, cx, result),
        // After a change of detector, the result is the other kind's until the next scan has ended.
        (View::Inspector | View::Sweep | View::Pyramid | View::Cascade | View::Confidence, _) => {
            find::canvas(ui, cx, result)
        }
    }
}

pub fn panel(ui: &mut Ui, cx: &mut DrawContext) {
    let view = cx.session.window.view;
    let result = cx.session.searched_result().map(|result| &**result);
    if view == View::Hide {
        return hide::panel(ui, cx);
    } else if view == View::Train {
        return train::panel(ui, cx);
    }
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
            (_, Some(result)) => explain_panel(ui, cx, result),
        }
    });
}

fn explain_panel(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult) {
    match (cx.session.window.view, &*result.first_scan) {
        (View::Inspector, FirstScan::Cascade(scan)) => inspector::panel(ui, cx, result, scan),
        (View::Inspector, FirstScan::Network(_, report)) => network_inspector::panel(ui, cx, result, report),
        (View::HeatMap, FirstScan::Cascade(scan)) => heat_map::panel(ui, cx, result, scan),
        (View::Sweep, FirstScan::Cascade(scan)) => sweep::panel(ui, cx, result, scan),
        (View::Pyramid, FirstScan::Cascade(scan)) => pyramid::panel(ui, cx, scan),
        (View::Integrals, _) => integrals::panel(ui, cx, result),
        (View::Cascade, FirstScan::Cascade(scan)) => cascade::panel(ui, cx, scan),
        (View::Confidence, FirstScan::Network(_, report)) => confidence::panel(ui, cx, result, report),
        (View::Compare, _) => compare::panel(ui, result),
        _ => hint(ui, "Looking…"),
    }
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
