//! Draws the everyday search controls, in plain words. OpenCV's own terms are in their tooltips and the expert fold.

use eframe::egui::Ui;
use haarscope_core::Preset;
use haarscope_jobs::settings::{CascadeName, ClassifierName, SearchEntry, Settings};

use super::{
    expert_search,
    size_limits::{self, Limit},
};
use crate::viewer::{
    model::{classifier_choice::ClassifierKind, command::Command, stored::Stored, view::View},
    ui::{
        context::DrawContext,
        icons, theme,
        widgets::{Parameter, Segment, drop_down, fold, from_right, link, note, row, section, section_with, segments},
    },
};

const PRESETS: [Preset; 3] = [Preset::OpenCv, Preset::Accurate, Preset::AnyAngle];

/// The things to look for. Each has the bundled cascade that finds it, and the one to search inside each box, if any.
/// `None` stands for the face detector: the network, or the preset's own cascade.
const SUBJECTS: [(&str, Option<&str>, Option<&str>); 6] = [
    ("Faces", None, None),
    ("Faces and their eyes", None, Some("eye")),
    ("Faces from the side", Some("profileface"), None),
    ("Heads and shoulders", Some("upperbody"), None),
    ("Standing people", Some("fullbody"), None),
    ("Cats' faces", Some("frontalcatface"), None),
];

/// A preset's name, what it does in plain words, and the same in OpenCV's terms.
fn describe(preset: Preset, has_network: bool) -> [&'static str; 3] {
    match (preset, has_network) {
        (Preset::OpenCv, false) => {
            ["Fast", "Finds upright heads.", "--preset opencv: one scan, with exactly OpenCV's answer"]
        }
        (Preset::OpenCv, true) => [
            "Fast",
            "Finds clear faces of 10 to 300 pixels.",
            "--preset opencv: one pass, with the answer of OpenCV's FaceDetectorYN",
        ],
        (Preset::Accurate, false) => [
            "Accurate",
            "Finds leaning heads too, with fewer mistakes.",
            "--preset accurate: heads within ±45°, each checked by a vote of three cascades",
        ],
        (Preset::Accurate, true) => {
            ["Accurate", "Finds faces of every size.", "--preset accurate: a pass for each halved copy of the picture"]
        }
        _ => [
            "Any angle",
            "Finds heads at any angle, even upside down.",
            "--preset any-angle: the accurate search, all the way round",
        ],
    }
}

pub fn controls(ui: &mut Ui, cx: &mut DrawContext) {
    let session = cx.session;
    cx.edit(session.settings(), Command::from, |cx, settings| {
        section_with(ui, "Detector", |ui| {
            let is_in_find = session.window.view == View::Find;
            if is_in_find && link(ui, View::Compare.label()).on_hover_text(View::Compare.purpose()).clicked() {
                cx.push(Command::Show(View::Compare));
            }
        });
        detector_kinds(ui, cx);
        row(ui, |ui| {
            ui.label("Look for");
            from_right(ui, |ui| subject(ui, &session.stored, settings));
        });
        section(ui, "Search");
        presets(ui, cx, settings);
        strictness(ui, settings);
        let tooltip = if settings.has_model() {
            "Smaller faces are left out. Below 10 px the picture is enlarged, to find tiny faces"
        } else {
            "Smaller ones are not searched for, which saves much time. OpenCV calls this minSize"
        };
        let noun = if settings.looks_for_faces() { "face" } else { "object" };
        size_limits::slider(ui, cx, settings, Limit::Minimum, &format!("Smallest {noun}"), tooltip);
        if session.is_moving() {
            ui.checkbox(&mut settings.track, format!("Follow each {noun} from frame to frame"))
                .on_hover_text("--track: each keeps its number, boxes are steadied, and short gaps are bridged");
        }
        if session.is_camera() {
            cx.edit(&session.stored.mirror_camera, Command::SetCameraMirrored, |_, is_mirrored| {
                ui.checkbox(is_mirrored, "Mirror the camera")
                    .on_hover_text("Only the preview: results and exports are not mirrored")
            });
        }
        fold(ui, "Expert settings", |ui| expert_search::controls(ui, cx, settings));
    });
}

fn detector_kinds(ui: &mut Ui, cx: &mut DrawContext) {
    let kinds = [ClassifierKind::Cascade, ClassifierKind::Network];
    let choices = [
        Segment {
            text: "Cascade",
            icon: Some(icons::CASCADE),
            tooltip: "OpenCV's classic detector. It is built in, and can find other things than faces",
            name: Some("Cascade detector"),
        },
        Segment {
            text: "Network",
            icon: Some(icons::NETWORK),
            tooltip: "--model yunet: it finds far more faces, also turned or partly covered ones",
            name: Some("Neural network detector"),
        },
    ];
    if let Some(clicked) = segments(ui, &choices, kinds.iter().position(|&kind| kind == cx.session.classifier_kind())) {
        cx.push(Command::ChooseClassifier(kinds[clicked]));
    }
}

fn subject(ui: &mut Ui, stored: &Stored, settings: &mut Settings) {
    let cascade = |name: &str| ClassifierName::from(CascadeName(name.into()));
    let network = Some(&settings.searches[0].classifier).filter(|first| first.is_model());
    let faces = network.cloned().unwrap_or_else(|| cascade(settings.preset.cascade()));
    let searches_for = |outer: Option<&str>, inner: Option<&str>| {
        let first = SearchEntry::whole_frame(outer.map_or_else(|| faces.clone(), cascade));
        let nested = inner.map(|name| SearchEntry { classifier: cascade(name), inside: Some(0) });
        [first].into_iter().chain(nested).collect::<Vec<_>>()
    };
    let subjects = SUBJECTS.into_iter().filter(|(_, outer, _)| network.is_none() || outer.is_none());
    let mut choices: Vec<_> =
        subjects.map(|(name, outer, inner)| (name.to_owned(), searches_for(outer, inner))).collect();
    let own_files = stored.cascade_files.iter().filter(|_| network.is_none()).cloned().map(ClassifierName::from);
    choices.extend(own_files.map(|file| (stored.name_of(&file), vec![SearchEntry::whole_frame(file)])));
    let current = choices.iter().find(|(_, searches)| *searches == settings.searches);
    let current = current.map_or_else(|| settings.labels().join(", "), |(name, _)| name.clone());
    let entries = |ui: &mut Ui| {
        for (name, searches) in choices {
            let labels: Vec<_> = searches.iter().map(|search| search.classifier.label()).collect();
            if ui.selectable_label(settings.searches == searches, name).on_hover_text(labels.join(", then ")).clicked()
            {
                settings.set_searches(searches);
                if settings.votes_on_other_objects() {
                    settings.choose(Preset::OpenCv);
                }
            }
        }
    };
    drop_down(ui, "What to look for", &current, 200.0, entries)
        .on_hover_text("Drop a cascade's XML file or a network's ONNX file on the window to use your own");
}

fn presets(ui: &mut Ui, cx: &mut DrawContext, settings: &mut Settings) {
    let described = PRESETS.map(|preset| describe(preset, settings.has_model()));
    let tooltips = described.map(|[_, plain, technical]| format!("{plain}\n{technical}"));
    let choices =
        described.iter().zip(&tooltips).map(|([text, ..], tooltip)| Segment { text, tooltip, ..Segment::default() });
    if let Some(clicked) =
        segments(ui, &Vec::from_iter(choices), PRESETS.iter().position(|&preset| preset == settings.preset))
    {
        cx.push(Command::ChoosePreset(PRESETS[clicked]));
    }
    if settings.votes_on_other_objects() {
        let warning = "This search keeps only faces from the front. For anything else, choose Fast.";
        note(ui, icons::WARNING, theme::of(ui).unsure, warning);
        if ui.button("Look for faces").on_hover_text(format!("Use {}", settings.preset.cascade())).clicked() {
            settings.searches[0].classifier = CascadeName(settings.preset.cascade().into()).into();
        }
    }
}

/// Adds one slider for whichever setting decides how sure the first search must be.
fn strictness(ui: &mut Ui, settings: &mut Settings) {
    let title = "Strictness";
    if let Some(default) = (Settings { min_confidence: None, ..settings.clone() }).confidence() {
        let tooltip = "Lower finds more faces, and higher gives fewer false boxes. It is the minimum confidence";
        Parameter::new(title, 0.0..=1.0)
            .tooltip(tooltip)
            .default(default)
            .decimals(2)
            .show_override(ui, &mut settings.min_confidence);
    } else {
        let tooltip = "Lower finds more, and higher gives fewer false boxes. OpenCV calls this minNeighbors";
        expert_search::neighbors_slider(ui, settings, title, tooltip);
    }
}
