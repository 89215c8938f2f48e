//! Draws the Hide task's controls for the masks and for the search.

use eframe::egui::{CollapsingHeader, Ui};
use haarscope_jobs::hide::{DEFAULT_CONFIDENCE, MaskOptions};
use haarscope_media::output::{Cover, Shape};

use crate::viewer::{
    model::{command::Command, hide_choices::HideChoices},
    ui::{
        context::DrawContext,
        widgets::{Parameter, choice_buttons, hint, percent_slider, section},
    },
};

pub fn show(ui: &mut Ui, cx: &mut DrawContext) {
    cx.edit(&cx.session.stored.hide, Command::SetHideChoices, |_, choices| {
        section(ui, "Mask");
        masks(ui, &mut choices.masks);
        ui.horizontal(|ui| privacy(ui, choices));
        CollapsingHeader::new("Find more faces").show_unindented(ui, |ui| search(ui, choices));
    });
}

fn masks(ui: &mut Ui, options: &mut MaskOptions) {
    ui.horizontal(|ui| {
        choice_buttons(
            ui,
            &mut options.style,
            [(Cover::Blur, "Blur"), (Cover::Pixelate, "Pixelate"), (Cover::Solid, "Solid")],
        );
        choice_buttons(ui, &mut options.shape, [(Shape::Oval, "Oval"), (Shape::Box, "Box")]);
    });
    let tooltip = "--margin: how far the mask reaches beyond the face on each side. More hides hair and ears too";
    let margin = Parameter { title: "Margin", tooltip, default: MaskOptions::default().margin, range: 0.0..=1.0 };
    margin.show(ui, &mut options.margin, percent_slider);
}

fn privacy(ui: &mut Ui, choices: &mut HideChoices) {
    ui.checkbox(&mut choices.renames, "Neutral names")
        .on_hover_text("--rename: number the copies, and drop their folders");
    ui.checkbox(&mut choices.drops_sound, "No sound").on_hover_text("--no-sound: voices give people away");
}

fn search(ui: &mut Ui, choices: &mut HideChoices) {
    hint(ui, "A change here scans every file again. Your corrections stay.");
    let tooltip =
        "--min-confidence: what a large face needs. Lower hides more faces, and more things that are not faces";
    let strictness = Parameter { title: "Strictness", tooltip, default: DEFAULT_CONFIDENCE, range: 0.1..=0.95 };
    strictness.show_override(ui, &mut choices.min_confidence, |slider| slider.max_decimals(2).min_decimals(2));
    ui.checkbox(&mut choices.finds_tiny_faces, "Tiny faces")
        .on_hover_text("--min-size 8: it takes about four times as long");
    ui.checkbox(&mut choices.finds_any_angle, "Faces at any angle")
        .on_hover_text("--preset any-angle: it is much slower");
}
