//! Draws the Hide task's controls for the masks and for the search.

use eframe::egui::Ui;
use haarscope_jobs::hide::{DEFAULT_CONFIDENCE, MAX_DELAY, MaskOptions, STREAM_DELAY};
use haarscope_media::output::{Cover, Shape};

use crate::viewer::{
    model::{command::Command, hide_choices::HideChoices},
    ui::{
        context::DrawContext,
        widgets::{Parameter, choice, fold, hint, section},
    },
};

pub fn show(ui: &mut Ui, cx: &mut DrawContext) {
    cx.edit(&cx.session.stored.hide, Command::SetHideChoices, |cx, choices| {
        section(ui, "Mask");
        masks(ui, &mut choices.masks);
        if cx.session.hides_live() {
            delay(ui, &mut choices.delay);
        }
        own_cascades(ui, cx);
        fold(ui, "Find more faces", |ui| search(ui, choices, cx.session.hides_live()));
    });
}

fn masks(ui: &mut Ui, options: &mut MaskOptions) {
    choice(ui, &mut options.style, &[(Cover::Blur, "Blur"), (Cover::Pixelate, "Pixelate"), (Cover::Solid, "Solid")]);
    choice(ui, &mut options.shape, &[(Shape::Oval, "Oval"), (Shape::Box, "Box")]);
    let tooltip = "--margin: how far the mask reaches beyond the face on each side. More hides hair and ears too";
    Parameter::new("Margin", 0.0..=1.0)
        .tooltip(tooltip)
        .default(MaskOptions::default().margin)
        .percent()
        .show(ui, &mut options.margin);
}

fn delay(ui: &mut Ui, seconds: &mut Option<f64>) {
    /// The slider goes from no delay straight to this many seconds, which is about a frame.
    const SHORTEST_STEP: f64 = 0.05;
    let tooltip =
        "--delay: how long the picture is held back. Longer is safer, since a mask can start that much earlier";
    let slider = Parameter::new("Delay", 0.0..=MAX_DELAY).tooltip(tooltip).default(STREAM_DELAY);
    slider.decimals(2).logarithmic_from(SHORTEST_STEP).unit(" s").show_override(ui, seconds);
}

/// Offers to hide the objects of each cascade that the user has trained or opened.
fn own_cascades(ui: &mut Ui, cx: &mut DrawContext) {
    let stored = &cx.session.stored;
    if stored.cascade_files.is_empty() {
        return;
    }
    section(ui, "Hide these too");
    cx.edit(&stored.also_hidden, Command::SetAlsoHidden, |_, hidden| {
        for cascade in &stored.cascade_files {
            let mut is_hidden = hidden.contains(cascade);
            if ui
                .checkbox(&mut is_hidden, stored.name_of(&cascade.clone().into()))
                .on_hover_text(cascade.to_string())
                .changed()
            {
                hidden.retain(|other| other != cascade);
                hidden.extend(is_hidden.then(|| cascade.clone()));
            }
        }
    });
}

fn search(ui: &mut Ui, choices: &mut HideChoices, is_live: bool) {
    let tooltip =
        "--min-confidence: what a large face needs. Lower hides more faces, and more things that are not faces";
    let strictness = Parameter::new("Strictness", 0.1..=0.95).tooltip(tooltip).default(DEFAULT_CONFIDENCE);
    strictness.decimals(2).show_override(ui, &mut choices.min_confidence);
    ui.checkbox(&mut choices.finds_tiny_faces, "Tiny faces")
        .on_hover_text("--min-size 8: it takes about four times as long");
    ui.checkbox(&mut choices.finds_any_angle, "Search every angle in full")
        .on_hover_text("--preset any-angle: it is much slower");
    if !is_live {
        hint(ui, "A change searches every file again.");
    }
}
