//! The left panel: what to search for, and where the search runs.

use std::ops::RangeInclusive;

use eframe::egui::{
    Align, Button, CollapsingHeader, ComboBox, Layout, Response, RichText, ScrollArea, Sense, Slider, Ui, vec2,
};
use haarscope_core::{Backend, Cascade, Preset, Size};

use crate::{
    settings::{CascadeName, Compute, Search, Settings, SizeLimit},
    viewer::{command::Command, state::State, theme},
};

const MOST_SEARCHES: usize = 6;

pub fn controls(ui: &mut Ui, state: &mut State) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        theme::section(ui, "Preset");
        presets(ui, state);
        theme::section(ui, "Cascades");
        searches(ui, state);
        theme::section(ui, "Search");
        parameters(ui, state);
        CollapsingHeader::new("Angles").show_unindented(ui, |ui| angles(ui, &mut state.stored.settings));
        theme::section(ui, "Show");
        ui.checkbox(&mut state.stored.show_hits, "Raw hits")
            .on_hover_text("Every window that passed, before they are merged into boxes  (R)");
        ui.checkbox(&mut state.stored.settings.track, "Track through video")
            .on_hover_text("Stable ids, steady boxes, and short gaps bridged");
        if state.is_camera() {
            ui.checkbox(&mut state.stored.mirror_camera, "Mirror the camera")
                .on_hover_text("Only the preview: results and exports are not mirrored");
        }
        ui.horizontal(|ui| [Command::Fit, Command::ActualSize].map(|command| command.button(ui, state)));
        ui.add_space(6.0);
        CollapsingHeader::new("Device").show_unindented(ui, |ui| devices(ui, state));
    });
}

fn presets(ui: &mut Ui, state: &mut State) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (preset, name, tip) in [
            (Preset::OpenCv, "OpenCV", "One upright scan, with exactly OpenCV's answer"),
            (Preset::Accurate, "Accurate", "Heads within ±45°, each checked by a vote of three cascades"),
            (Preset::AnyAngle, "Any angle", "The same, all the way round"),
        ] {
            if ui.add(Button::new(name).selected(state.stored.settings.preset == preset)).on_hover_text(tip).clicked() {
                state.stored.settings.choose(preset);
                state.keeping_up.user_has_chosen = true;
            }
        }
    });
    let settings = &mut state.stored.settings;
    if settings.votes_on_other_objects() {
        ui.colored_label(
            theme::WARNING,
            "This preset keeps only faces from the front. To turn another cascade, use Angles.",
        );
        if ui.button(format!("Use {}", settings.preset.cascade())).clicked() {
            settings.searches[0].cascade = CascadeName(settings.preset.cascade().into());
        }
    }
}

/// A slider for a value that overrides the preset's.
fn overriding(
    ui: &mut Ui,
    texts: [&str; 2],
    own: &mut Option<f64>,
    preset: f64,
    range: RangeInclusive<f64>,
    shape: impl FnOnce(Slider) -> Slider,
) {
    let mut value = own.unwrap_or(preset);
    parameter(ui, texts, &mut value, preset, range, shape);
    *own = Some(value).filter(|&value| value != preset);
}

fn angles(ui: &mut Ui, settings: &mut Settings) {
    let (most, step) = (settings.preset.max_angle(), settings.preset.angle_step());
    let texts = ["Greatest angle", "Also search for objects that lean up to this far either way"];
    overriding(ui, texts, &mut settings.max_angle, most, 0.0..=180.0, |slider| {
        slider.integer().step_by(5.0).suffix("°")
    });
    let texts = ["Angle step", "The most from one angle to the next. Each angle takes a scan"];
    overriding(ui, texts, &mut settings.angle_step, step, 5.0..=45.0, |slider| slider.integer().suffix("°"));
    ui.checkbox(&mut settings.mirror, "Search the mirror image too")
        .on_hover_text("So that a profile cascade finds both sides");
}

/// The bundled cascades and the files opened before, each with a description.
pub fn known_cascades(state: &State) -> Vec<(CascadeName, String)> {
    let bundled = Cascade::list_bundled().map(|(name, about)| (CascadeName(name.into()), about.to_owned()));
    state.stored.cascade_files.iter().map(|file| (file.clone(), file.to_string())).chain(bundled).collect()
}

fn searches(ui: &mut Ui, state: &mut State) {
    let known = known_cascades(state);
    let searches = &mut state.stored.settings.searches;
    let mut removed = None;
    for index in 0..searches.len() {
        ui.horizontal(|ui| {
            let dot = ui.allocate_exact_size(vec2(10.0, 20.0), Sense::hover()).0;
            ui.painter().circle_filled(dot.center(), 5.0, theme::layer(index));
            let width = ui.available_width() - if index > 0 { 32.0 } else { 0.0 };
            ui.allocate_ui(vec2(width, 20.0), |ui| {
                let choice = ComboBox::from_id_salt(("cascade", index))
                    .selected_text(searches[index].cascade.label())
                    .width(width)
                    .height(420.0)
                    .truncate();
                let shown = choice.show_ui(ui, |ui| {
                    for (name, about) in &known {
                        ui.selectable_value(&mut searches[index].cascade, name.clone(), name.label())
                            .on_hover_text(about);
                    }
                });
                shown
                    .response
                    .accessible_name(format!("Cascade {}", index + 1))
                    .on_hover_text("What to look for. Drop an XML file on the window to use your own");
            });
            if index > 0
                && ui.button("×").accessible_name("Remove this cascade").on_hover_text("Remove this cascade").clicked()
            {
                removed = Some(index);
            }
        });
        if index > 0 {
            let places: Vec<_> = [None].into_iter().chain((0..index).map(Some)).collect();
            let text = |place: Option<usize>| {
                place.map_or("in the whole frame".to_owned(), |outer| {
                    format!("inside {}", searches[outer].cascade.label())
                })
            };
            let (selected, texts) =
                (text(searches[index].inside), places.iter().map(|&place| text(place)).collect::<Vec<_>>());
            ui.horizontal(|ui| {
                ui.add_space(18.0);
                let choice = ComboBox::from_id_salt(("inside", index))
                    .selected_text(selected)
                    .width(ui.available_width())
                    .truncate();
                let shown = choice.show_ui(ui, |ui| {
                    places
                        .into_iter()
                        .zip(texts)
                        .for_each(|(place, text)| drop(ui.selectable_value(&mut searches[index].inside, place, text)))
                });
                shown.response.accessible_name(format!("Where cascade {} searches", index + 1));
            });
        }
    }
    if let Some(removed) = removed {
        searches.remove(removed);
        searches.iter_mut().for_each(|search| {
            search.inside =
                search.inside.filter(|&outer| outer != removed).map(|outer| outer - usize::from(outer > removed))
        });
    }
    let add = ui.add_enabled(searches.len() < MOST_SEARCHES, Button::new("Add a cascade"));
    if add.on_hover_text("Search for something else too, such as eyes inside the faces").clicked() {
        searches.push(Search { cascade: CascadeName("eye".into()), inside: Some(0) });
    }
}

/// A titled slider with a reset. `shape` gives the slider its unit and scale.
fn parameter(
    ui: &mut Ui,
    [title, tip]: [&str; 2],
    value: &mut f64,
    default: f64,
    range: RangeInclusive<f64>,
    shape: impl FnOnce(Slider) -> Slider,
) -> Response {
    ui.horizontal(|ui| {
        ui.label(title).on_hover_text(tip);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let reset = ui.add_visible(
                *value != default,
                Button::new(RichText::new("reset").small().color(theme::FAINT)).frame(false),
            );
            if reset.accessible_name(format!("Reset {title}")).clicked() {
                *value = default;
            }
        });
    });
    ui.add_space(-4.0);
    (ui.spacing_mut().slider_width, ui.spacing_mut().interact_size.x) = (ui.available_width() - 80.0, 70.0);
    let slider = Slider::new(value, range).clamping(eframe::egui::SliderClamping::Edits);
    theme::named(ui, title, shape(slider)).on_hover_text(tip)
}

fn parameters(ui: &mut Ui, state: &mut State) {
    let frame = state.shot.as_ref().map_or(Size::new(640, 480), |shot| shot.picture.size());
    let (settings, default) = (&mut state.stored.settings, Settings::default());
    let texts =
        ["Scale factor", "How much the window grows from one size to the next. Smaller finds more and takes longer"];
    parameter(ui, texts, &mut settings.scale_factor, default.scale_factor, 1.01..=2.0, |slider| {
        slider.logarithmic(true).fixed_decimals(2).suffix(" ×")
    });

    if let Some(usual) = settings.preset.min_confidence() {
        let texts = ["Minimum confidence", "How sure the vote must be. Higher gives fewer false boxes"];
        overriding(ui, texts, &mut settings.min_confidence, usual, 0.0..=1.0, |slider| slider.fixed_decimals(2));
    }
    // A vote takes the place of neighbours, but only for the first cascade.
    if settings.confidence().is_none() || settings.searches.len() > 1 {
        let mut neighbors = f64::from(settings.min_neighbors);
        let tip = "A box needs more than this many hits. Higher gives fewer false boxes; 0 shows every hit";
        parameter(
            ui,
            ["Minimum neighbours", tip],
            &mut neighbors,
            default.min_neighbors.into(),
            0.0..=30.0,
            |slider| slider.integer().prefix("> "),
        );
        settings.min_neighbors = neighbors as u32;
    }

    // Sizes are shown in this frame's pixels. One given as a share stays a share until it is moved.
    let (min, max) = settings.params().size_range(frame);
    let (old, side) =
        ([min.width, if settings.max_size.is_some() { max.width } else { 0 }], frame.width.min(frame.height));
    let texts = [
        ["Minimum size", "Smaller boxes are not searched for, which saves much time"],
        ["Maximum size", "Larger boxes are not searched for"],
    ];
    state.size_preview = None;
    for (which, limit) in [&mut settings.min_size, &mut settings.max_size].into_iter().enumerate() {
        let mut size = f64::from(old[which]);
        let pixels = |size: f64, _| if size == 0.0 { "any".to_owned() } else { format!("{size} px") };
        let parse = |text: &str| text.trim_end_matches(['p', 'x', ' ']).parse().ok();
        let slider = parameter(ui, texts[which], &mut size, 0.0, 0.0..=side.into(), |slider| {
            slider.integer().logarithmic(true).smallest_positive(8.0).custom_formatter(pixels).custom_parser(parse)
        });
        if size as u32 != old[which] {
            *limit = (size > 0.0).then_some(SizeLimit::Pixels(size as u32, size as u32));
        }
        state.size_preview = state.size_preview.or(slider.dragged().then_some(size as u32));
    }
    if settings.validate().is_err() {
        // One limit was dragged past the other, which follows it.
        let min_moved = settings.params().size_range(frame).0.width != old[0];
        (settings.min_size, settings.max_size) =
            if min_moved { (settings.min_size, settings.min_size) } else { (settings.max_size, settings.max_size) };
    }
}

fn devices(ui: &mut Ui, state: &mut State) {
    let compute = &mut state.stored.settings.compute;
    let automatic = Compute { threads: compute.threads, ..Compute::default() };
    ui.radio_value(compute, automatic, "auto").on_hover_text("The best hardware GPU, else the CPU");
    for device in &state.devices {
        let alone = state.devices.iter().filter(|other| other.backend == device.backend).count() == 1;
        let choice = Compute {
            backend: device.backend,
            device: (!alone).then(|| format!("#{}", device.index)),
            threads: compute.threads,
        };
        let text = if alone { device.backend.to_string() } else { format!("{} #{}", device.backend, device.index) };
        ui.add_enabled_ui(device.problem.is_none(), |ui| {
            ui.radio_value(compute, choice, text).on_hover_text(&device.driver)
        });
        ui.add_space(-6.0);
        ui.indent("about", |ui| {
            theme::hint(ui, device.problem.as_deref().map_or(device.name.clone(), theme::sentence))
        });
    }
    if matches!(compute.backend, Backend::Auto | Backend::Cpu) {
        let (mut threads, cores) =
            (compute.threads as f64, std::thread::available_parallelism().map_or(1, usize::from));
        let all = |threads: f64, _| if threads == 0.0 { "all".to_owned() } else { threads.to_string() };
        parameter(
            ui,
            ["CPU threads", "Threads for the cpu backend"],
            &mut threads,
            0.0,
            0.0..=cores as f64,
            |slider| slider.integer().custom_formatter(all),
        );
        compute.threads = threads as usize;
    }
    if let Some((shot, comparison)) = state.shot.as_ref().and_then(|shot| Some((shot, shot.comparison.as_ref()?))) {
        let (color, verdict) =
            if comparison.agree { (theme::ACCENT, "The same boxes") } else { (theme::WARNING, "Different boxes") };
        let (before, before_ms) = &comparison.before;
        ui.colored_label(
            color,
            format!(
                "{verdict}: {before_ms:.1} ms on {}, {:.1} ms on {}",
                before.backend, comparison.now_ms, shot.device.backend
            ),
        );
    }
}
