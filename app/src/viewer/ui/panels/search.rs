//! Draws the everyday search controls, in plain words. OpenCV's own terms are in their tooltips and the expert fold.

use eframe::egui::{Button, CollapsingHeader, ComboBox, ScrollArea, Ui};
use haarscope_core::Preset;

use super::{
    expert_search,
    size_limits::{self, Limit},
};
use crate::{
    settings::{CascadeName, Search, Settings},
    viewer::{
        model::{action::Action, command::Command},
        ui::{
            context::DrawContext,
            theme,
            widgets::{Parameter, closable, hint, section},
        },
    },
};

/// The things to look for. Each has the bundled cascade that finds it, and the one to search inside each box, if any.
/// `None` stands for the preset's own face cascade.
const SUBJECTS: [(&str, Option<&str>, Option<&str>); 6] = [
    ("Faces", None, None),
    ("Faces and their eyes", None, Some("eye")),
    ("Faces from the side", Some("profileface"), None),
    ("Heads and shoulders", Some("upperbody"), None),
    ("Standing people", Some("fullbody"), None),
    ("Cats' faces", Some("frontalcatface"), None),
];

/// Each preset with its name, what it does in plain words, and the same in OpenCV's terms.
const PRESETS: [(Preset, &str, &str, &str); 3] = [
    (Preset::OpenCv, "Fast", "Finds upright heads.", "--preset opencv: one scan, with exactly OpenCV's answer"),
    (
        Preset::Accurate,
        "Accurate",
        "Finds leaning heads too, with fewer mistakes.",
        "--preset accurate: heads within ±45°, each checked by a vote of three cascades",
    ),
    (
        Preset::AnyAngle,
        "Any angle",
        "Finds heads at any angle, even upside down.",
        "--preset any-angle: the accurate search, all the way round",
    ),
];

/// Draws the controls as a panel of their own, for the tasks other than Find.
pub fn panel(ui: &mut Ui, cx: &mut DrawContext) {
    ui.add_space(6.0);
    if closable(ui, |ui| _ = ui.heading(Action::ToggleSearchPanel.label())) {
        cx.push(Action::ToggleSearchPanel);
    }
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| controls(ui, cx));
}

pub fn controls(ui: &mut Ui, cx: &mut DrawContext) {
    let session = cx.session;
    cx.edit(session.settings(), Command::from, |cx, settings| {
        section(ui, "Look for");
        subject(ui, settings);
        section(ui, "Search");
        presets(ui, cx, settings);
        strictness(ui, settings);
        let tooltip = "Smaller faces are not searched for, which saves much time. OpenCV calls this minSize";
        size_limits::slider(ui, cx, settings, Limit::Minimum, "Smallest face", tooltip);
        if session.is_moving() {
            ui.checkbox(&mut settings.track, "Follow each face from frame to frame")
                .on_hover_text("--track: each face keeps its number, boxes are steadied, and short gaps are bridged");
        }
        if session.is_camera() {
            cx.edit(&session.stored.mirror_camera, Command::SetCameraMirrored, |_, is_mirrored| {
                ui.checkbox(is_mirrored, "Mirror the camera")
                    .on_hover_text("Only the preview: results and exports are not mirrored")
            });
        }
        ui.add_space(6.0);
        CollapsingHeader::new("Expert settings").show_unindented(ui, |ui| expert_search::controls(ui, cx, settings));
    });
}

fn subject(ui: &mut Ui, settings: &mut Settings) {
    let searches_for = |outer: Option<&str>, inner: Option<&str>| {
        let search = |name: &str, inside| Search { detector: CascadeName(name.into()).into(), inside };
        let first = search(outer.unwrap_or(settings.preset.cascade()), None);
        [first].into_iter().chain(inner.map(|name| search(name, Some(0)))).collect::<Vec<_>>()
    };
    let choices = SUBJECTS.map(|(name, outer, inner)| (name, searches_for(outer, inner)));
    let current = choices.iter().find(|(_, searches)| *searches == settings.searches);
    let current = current.map_or_else(|| settings.labels().join(", "), |(name, _)| (*name).to_owned());
    let menu = ComboBox::from_id_salt("subject").selected_text(current).width(ui.available_width()).truncate();
    let menu = menu.show_ui(ui, |ui| {
        for (name, searches) in choices {
            let cascades: Vec<_> = searches.iter().map(|search| search.detector.label()).collect();
            ui.selectable_value(&mut settings.searches, searches, name)
                .on_hover_text(format!("OpenCV's cascade {}", cascades.join(", then ")));
        }
    });
    menu.response
        .accessible_name("Look for")
        .on_hover_text("Each choice is one of OpenCV's cascades. Drop an XML file on the window to use your own");
}

fn presets(ui: &mut Ui, cx: &mut DrawContext, settings: &mut Settings) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (preset, name, _, tooltip) in PRESETS {
            if ui.add(Button::new(name).selected(settings.preset == preset)).on_hover_text(tooltip).clicked() {
                cx.push(Command::ChoosePreset(preset));
            }
        }
    });
    if settings.votes_on_other_objects() {
        let warning = "This search keeps only faces from the front. For anything else, choose Fast.";
        ui.colored_label(theme::WARNING, warning);
        if ui.button("Look for faces").on_hover_text(format!("Use {}", settings.preset.cascade())).clicked() {
            settings.searches[0].detector = CascadeName(settings.preset.cascade().into()).into();
        }
    } else if let Some((_, _, effect, _)) = PRESETS.iter().find(|(preset, ..)| *preset == settings.preset) {
        hint(ui, *effect);
    }
}

/// Adds one slider for whichever setting decides how sure the first search must be.
fn strictness(ui: &mut Ui, settings: &mut Settings) {
    let title = "Strictness";
    if let Some(default) = settings.preset.min_confidence() {
        let tooltip = "Lower finds more faces, and higher gives fewer false boxes. It is the minimum confidence";
        Parameter { title, tooltip, default, range: 0.0..=1.0 }.show_override(
            ui,
            &mut settings.min_confidence,
            |slider| slider.max_decimals(2).min_decimals(2),
        );
    } else {
        let tooltip = "Lower finds more faces, and higher gives fewer false boxes. OpenCV calls this minNeighbors";
        expert_search::neighbors_slider(ui, settings, title, tooltip);
    }
}
