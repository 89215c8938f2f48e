//! Draws the expert fold of the search controls, which has every setting under OpenCV's name for it.

use eframe::egui::{Button, Sense, Ui, vec2};
use haarscope_core::Cascade;
use haarscope_jobs::{
    settings::{CascadeName, ClassifierName, ModelName, SearchEntry, Settings},
    weights::Weights,
};

use super::{
    devices,
    size_limits::{self, Limit},
};
use crate::viewer::{
    model::{action::Action, classifier_choice::ClassifierKind, session::Session},
    ui::{
        context::DrawContext,
        icons, theme,
        widgets::{Parameter, drop_down, fold, row, small_icon_button},
    },
};

const MOST_SEARCHES: usize = 6;

pub fn controls(ui: &mut Ui, cx: &mut DrawContext, settings: &mut Settings) {
    let mut edited = settings.searches.clone();
    searches(ui, cx.session, &mut edited);
    settings.set_searches(edited);
    if settings.has_cascade() {
        cascade_sliders(ui, settings);
    }
    size_limits::slider(ui, cx, settings, Limit::Maximum, "Maximum size", "maxSize: larger boxes are not searched for");
    let mut shows_hits = cx.session.stored.show_hits;
    let tooltip = "Every window that passed, before they are merged into boxes  (R)";
    if cx.session.classifier_kind() == ClassifierKind::Cascade
        && ui.checkbox(&mut shows_hits, Action::ToggleRawHits.label()).on_hover_text(tooltip).changed()
    {
        cx.push(Action::ToggleRawHits);
    }
    angles(ui, settings);
    fold(ui, "Device", |ui| devices::controls(ui, cx.session, &mut settings.compute));
}

fn cascade_sliders(ui: &mut Ui, settings: &mut Settings) {
    let tooltip =
        "scaleFactor: how much the window grows from one size to the next. Smaller finds more and takes longer";
    let scale_factor =
        Parameter::new("Scale factor", 1.01..=2.0).tooltip(tooltip).default(Settings::default().scale_factor);
    scale_factor.decimals(2).logarithmic_from(1.0).unit("×").show(ui, &mut settings.scale_factor);
    // A vote takes the place of counting neighbours, but only for the first cascade.
    if !settings.has_vote() || settings.searches.len() > 1 {
        let tooltip = "minNeighbors: a box needs more than this many hits. With 0, every hit is a box";
        neighbors_slider(ui, settings, "Minimum neighbours", tooltip);
    }
}

pub fn neighbors_slider(ui: &mut Ui, settings: &mut Settings, title: &str, tooltip: &str) {
    let mut neighbors = f64::from(settings.min_neighbors);
    let default = Settings::default().min_neighbors.into();
    Parameter::new(title, 0.0..=30.0).tooltip(tooltip).default(default).show(ui, &mut neighbors);
    settings.min_neighbors = neighbors as u32;
}

fn angles(ui: &mut Ui, settings: &mut Settings) {
    let (max_angle, step) = Settings { max_angle: None, angle_step: None, ..settings.clone() }.angles();
    let tooltip = "Also search for objects that lean up to this far either way";
    let greatest = Parameter::new("Greatest angle", 0.0..=180.0).tooltip(tooltip).default(max_angle);
    greatest.step(5.0).unit("°").show_override(ui, &mut settings.max_angle);
    let tooltip = "The most from one angle to the next. Each angle takes a scan";
    Parameter::new("Angle step", 5.0..=45.0)
        .tooltip(tooltip)
        .default(step)
        .unit("°")
        .show_override(ui, &mut settings.angle_step);
    ui.checkbox(&mut settings.mirror, "Search the mirror image too")
        .on_hover_text("So that a profile cascade finds both sides");
}

/// Returns the cascade files that have been opened and the bundled cascades, each with a description.
pub fn known_cascades(session: &Session) -> impl Iterator<Item = (ClassifierName, String)> {
    let bundled = Cascade::list_bundled().map(|(name, about)| (CascadeName(name.into()), about.to_owned()));
    let files = session.stored.cascade_files.iter().map(|file| (file.clone(), file.to_string()));
    files.chain(bundled).map(|(name, about)| (name.into(), about))
}

/// Returns the networks' files that have been opened and the networks that have a name, each with a description.
fn known_networks(session: &Session) -> impl Iterator<Item = (ClassifierName, String)> {
    let named = Weights::ALL.iter().map(|weights| (ModelName(weights.name.into()), weights.description.to_owned()));
    let files = session.stored.network_files.iter().map(|file| (file.clone(), file.0.display().to_string()));
    files.chain(named).map(|(name, about)| (name.into(), about))
}

fn searches(ui: &mut Ui, session: &Session, searches: &mut Vec<SearchEntry>) {
    let mut removed = None;
    for index in 0..searches.len() {
        row(ui, |ui| {
            let dot = ui.allocate_exact_size(vec2(10.0, 20.0), Sense::hover()).0;
            ui.painter().circle_filled(dot.center(), 5.0, theme::search_color(index));
            let width = ui.available_width() - if index > 0 { 32.0 } else { 0.0 };
            detector_menu(ui, session, index, width, &mut searches[index].classifier);
            if index > 0 && small_icon_button(ui, icons::CLOSE, "Remove this search").clicked() {
                removed = Some(index);
            }
        });
        if index > 0 {
            row(ui, |ui| {
                ui.add_space(18.0);
                region_menu(ui, searches, index);
            });
        }
    }
    if let Some(removed) = removed {
        searches.remove(removed);
        // A search inside the removed one moves to the whole frame, and later indices move down by one.
        for SearchEntry { inside, .. } in searches.iter_mut() {
            *inside = inside.filter(|&outer| outer != removed).map(|outer| outer - usize::from(outer > removed));
        }
    }
    let add = ui.add_enabled(searches.len() < MOST_SEARCHES, Button::new("Add a cascade"));
    if add.on_hover_text("Search for something else too, such as eyes inside the faces").clicked() {
        searches.push(SearchEntry { classifier: CascadeName("eye".into()).into(), inside: Some(0) });
    }
}

fn detector_menu(ui: &mut Ui, session: &Session, index: usize, width: f32, detector: &mut ClassifierName) {
    drop_down(ui, &format!("Detector {}", index + 1), &session.stored.name_of(detector), width, |ui| {
        for (name, about) in known_networks(session).chain(known_cascades(session)) {
            let label = session.stored.name_of(&name);
            ui.selectable_value(detector, name, label).on_hover_text(about);
        }
    });
}

/// Adds the menu that chooses where a search looks: in the whole frame, or inside an earlier search's boxes.
fn region_menu(ui: &mut Ui, searches: &mut [SearchEntry], index: usize) {
    let (earlier, later) = searches.split_at_mut(index);
    let text = |region: Option<usize>| {
        region.map_or("in the whole frame".to_owned(), |outer| format!("inside {}", earlier[outer].classifier.label()))
    };
    let inside = &mut later[0].inside;
    drop_down(ui, &format!("Where detector {} searches", index + 1), &text(*inside), ui.available_width(), |ui| {
        for region in [None].into_iter().chain((0..index).map(Some)) {
            ui.selectable_value(inside, region, text(region));
        }
    });
}
