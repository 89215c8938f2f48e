//! Draws the expert fold of the search controls, which has every setting under OpenCV's name for it.

use eframe::egui::{Button, CollapsingHeader, ComboBox, Sense, Ui, vec2};
use haarscope_core::Cascade;

use super::{
    devices,
    size_limits::{self, Limit},
};
use crate::{
    settings::{CascadeName, DetectorName, Search, Settings},
    viewer::{
        model::{action::Action, session::Session},
        ui::{
            context::DrawContext,
            theme,
            widgets::{Icon, Parameter, icon_button, section},
        },
    },
};

const MOST_SEARCHES: usize = 6;

pub fn controls(ui: &mut Ui, cx: &mut DrawContext, settings: &mut Settings) {
    section(ui, "Cascades");
    searches(ui, cx.session, &mut settings.searches);
    section(ui, "Scan");
    let tooltip =
        "scaleFactor: how much the window grows from one size to the next. Smaller finds more and takes longer";
    Parameter { title: "Scale factor", tooltip, default: Settings::default().scale_factor, range: 1.01..=2.0 }.show(
        ui,
        &mut settings.scale_factor,
        |slider| slider.logarithmic(true).fixed_decimals(2).suffix(" ×"),
    );
    // A vote takes the place of counting neighbours, but only for the first cascade.
    if settings.confidence().is_none() || settings.searches.len() > 1 {
        let tooltip = "minNeighbors: a box needs more than this many hits. With 0, every hit is a box";
        neighbors_slider(ui, settings, "Minimum neighbours", tooltip);
    }
    size_limits::slider(ui, cx, settings, Limit::Maximum, "Maximum size", "maxSize: larger boxes are not searched for");
    let mut shows_hits = cx.session.stored.show_hits;
    let tooltip = "Every window that passed, before they are merged into boxes  (R)";
    if ui.checkbox(&mut shows_hits, Action::ToggleRawHits.label()).on_hover_text(tooltip).changed() {
        cx.push(Action::ToggleRawHits);
    }
    CollapsingHeader::new("Angles").show_unindented(ui, |ui| angles(ui, settings));
    CollapsingHeader::new("Device").show_unindented(ui, |ui| devices::controls(ui, cx.session, &mut settings.compute));
}

pub fn neighbors_slider(ui: &mut Ui, settings: &mut Settings, title: &str, tooltip: &str) {
    let (mut neighbors, default) = (f64::from(settings.min_neighbors), Settings::default().min_neighbors.into());
    Parameter { title, tooltip, default, range: 0.0..=30.0 }.show(ui, &mut neighbors, |slider| slider.integer());
    settings.min_neighbors = neighbors as u32;
}

fn angles(ui: &mut Ui, settings: &mut Settings) {
    let tooltip = "Also search for objects that lean up to this far either way";
    Parameter { title: "Greatest angle", tooltip, default: settings.preset.max_angle(), range: 0.0..=180.0 }
        .show_override(ui, &mut settings.max_angle, |slider| slider.integer().step_by(5.0).suffix("°"));
    let tooltip = "The most from one angle to the next. Each angle takes a scan";
    Parameter { title: "Angle step", tooltip, default: settings.preset.angle_step(), range: 5.0..=45.0 }.show_override(
        ui,
        &mut settings.angle_step,
        |slider| slider.integer().suffix("°"),
    );
    ui.checkbox(&mut settings.mirror, "Search the mirror image too")
        .on_hover_text("So that a profile cascade finds both sides");
}

/// Returns the cascade files that have been opened and the bundled cascades, each with a description.
pub fn known_cascades(session: &Session) -> Vec<(CascadeName, String)> {
    let bundled = Cascade::list_bundled().map(|(name, about)| (CascadeName(name.into()), about.to_owned()));
    session.stored.cascade_files.iter().map(|file| (file.clone(), file.to_string())).chain(bundled).collect()
}

fn searches(ui: &mut Ui, session: &Session, searches: &mut Vec<Search>) {
    let mut removed = None;
    for index in 0..searches.len() {
        ui.horizontal(|ui| {
            let dot = ui.allocate_exact_size(vec2(10.0, 20.0), Sense::hover()).0;
            ui.painter().circle_filled(dot.center(), 5.0, theme::search_color(index));
            let width = ui.available_width() - if index > 0 { 30.0 } else { 0.0 };
            ui.allocate_ui(vec2(width, 20.0), |ui| cascade_menu(ui, session, index, &mut searches[index].detector));
            if index > 0 && icon_button(ui, Icon::Cross, "Remove this cascade", true) {
                removed = Some(index);
            }
        });
        if index > 0 {
            ui.horizontal(|ui| {
                ui.add_space(18.0);
                region_menu(ui, searches, index);
            });
        }
    }
    if let Some(removed) = removed {
        searches.remove(removed);
        // A search inside the removed one moves to the whole frame, and later indices move down by one.
        for Search { inside, .. } in searches.iter_mut() {
            *inside = inside.filter(|&outer| outer != removed).map(|outer| outer - usize::from(outer > removed));
        }
    }
    let add = ui.add_enabled(searches.len() < MOST_SEARCHES, Button::new("Add a cascade"));
    if add.on_hover_text("Search for something else too, such as eyes inside the faces").clicked() {
        searches.push(Search { detector: CascadeName("eye".into()).into(), inside: Some(0) });
    }
}

fn cascade_menu(ui: &mut Ui, session: &Session, index: usize, cascade: &mut DetectorName) {
    let menu = ComboBox::from_id_salt(("cascade", index)).selected_text(cascade.label());
    let menu = menu.width(ui.available_width()).height(420.0).truncate().show_ui(ui, |ui| {
        for (name, about) in known_cascades(session) {
            let label = name.label();
            ui.selectable_value(cascade, name.into(), label).on_hover_text(about);
        }
    });
    menu.response
        .accessible_name(format!("Cascade {}", index + 1))
        .on_hover_text("What to look for. Drop an XML file on the window to use your own");
}

/// Adds the menu that chooses where a search looks: in the whole frame, or inside an earlier search's boxes.
fn region_menu(ui: &mut Ui, searches: &mut [Search], index: usize) {
    let (earlier, later) = searches.split_at_mut(index);
    let text = |region: Option<usize>| {
        region.map_or("in the whole frame".to_owned(), |outer| format!("inside {}", earlier[outer].detector.label()))
    };
    let inside = &mut later[0].inside;
    let menu = ComboBox::from_id_salt(("inside", index)).selected_text(text(*inside));
    let menu = menu.width(ui.available_width()).truncate().show_ui(ui, |ui| {
        for region in [None].into_iter().chain((0..index).map(Some)) {
            ui.selectable_value(inside, region, text(region));
        }
    });
    menu.response.accessible_name(format!("Where cascade {} searches", index + 1));
}
