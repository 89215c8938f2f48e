//! Draws the current view. Each view's file has a `canvas` function for the picture and a `panel` for its side panel.

mod advice;
mod cascade;
mod compare;
mod confidence;
mod filters;
mod find;
mod formula;
mod glimpse;
mod heat_map;
mod hide;
mod inspector;
mod integrals;
mod magnifier;
mod network_inspector;
mod pyramid;
mod score;
mod sweep;
mod train;
mod vote;

use eframe::egui::{Frame, ScrollArea, Ui};

pub use self::hide::picture_alone;
use super::{
    context::DrawContext,
    icons,
    panels::search,
    theme,
    widgets::{fold_title, headline, hint, note},
};
use crate::viewer::{
    analysis::result::{FirstScan, FrameResult, ViewData},
    model::{action::Action, view::View},
};

pub fn canvas(ui: &mut Ui, cx: &mut DrawContext) {
    if cx.session.shows_hide_grid() {
        return hide::grid(ui, cx);
    }
    let Some(result) = cx.session.result.as_deref() else { return };
    if cx.session.hides_live() {
        return hide::live_canvas(ui, cx, result);
    }
    if let Some(glimpse) = cx.session.inputs.playback.glimpse(result.picture.index) {
        return glimpse::canvas(ui, cx, result, glimpse);
    }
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
        (View::Score, _) => score::canvas(ui, cx, result),
        // After a change of detector, the result is the other kind's until the next scan has ended.
        (View::Inspector | View::Sweep | View::Pyramid | View::Cascade | View::Confidence, _) => {
            find::canvas(ui, cx, result)
        }
    }
}

/// Returns the height that the panel would need to show everything.
pub fn panel(ui: &mut Ui, cx: &mut DrawContext) -> f32 {
    let view = cx.session.window.view;
    let contents = |ui: &mut Ui| {
        match view {
            View::Find => return find::panel(ui, cx),
            View::Hide => return hide::panel(ui, cx),
            View::Train => return train::panel(ui, cx),
            View::Filters => filters::panel(ui, cx),
            View::Score => score::panel(ui, cx),
            _ => {
                headline(ui, view.label(), view.purpose());
                search_settings(ui, cx);
                return explanation(ui, cx);
            }
        }
        search_settings(ui, cx);
    };
    let area = ScrollArea::vertical().id_salt(view.label()).auto_shrink(false);
    area.show(ui, |ui| Frame::NONE.inner_margin(theme::PADDING).show(ui, contents)).content_size.y
}

/// Adds Find's controls, folded away until they are asked for.
fn search_settings(ui: &mut Ui, cx: &mut DrawContext) {
    let is_open = cx.session.window.shows_search_panel;
    if !cx.is_slide && fold_title(ui, Action::ToggleSearchPanel.label(), is_open) {
        cx.push(Action::ToggleSearchPanel);
    }
    if is_open {
        ui.add_space(-theme::GAP);
        search::controls(ui, cx);
    }
}

fn explanation(ui: &mut Ui, cx: &mut DrawContext) {
    let Some(result) = cx.session.searched_result() else { return };
    formula::show(ui, cx.session.window.view, result);
    match &result.view {
        ViewData::Unavailable(reason) => note(ui, icons::WARNING, theme::of(ui).unsure, reason),
        _ => explain_panel(ui, cx, result),
    }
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
        (View::Compare, _) => compare::panel(ui, result, cx.is_slide),
        _ => hint(ui, "Looking…"),
    }
}
