//! Draws the controls for exporting portraits, which are the crops of `haarscope crop`.

use eframe::egui::{DragValue, Ui};
use haarscope_jobs::crop::{CropFormat, CropOptions};

use crate::viewer::{
    model::{action::Action, command::Command, export::Export},
    ui::{
        context::DrawContext,
        widgets::{Parameter, action_button, choice, hint, row},
    },
};

/// The size that is offered when the user first asks for one.
const USUAL_SIZE: (u32, u32) = (400, 500);
const LARGEST_SIDE: u32 = 4096;

pub fn controls(ui: &mut Ui, cx: &mut DrawContext) {
    hint(ui, "A crop of each head, in every open file.");
    cx.edit(&cx.session.stored.portraits, Command::SetPortraitOptions, |_, options| {
        row(ui, |ui| size(ui, &mut options.size));
        let tooltip = "--margin: the room around the face, on each side";
        Parameter::new("Margin", 0.0..=1.5)
            .tooltip(tooltip)
            .default(CropOptions::default().margin)
            .percent()
            .show(ui, &mut options.margin);
        ui.checkbox(&mut options.largest, "Only the largest face of each picture").on_hover_text("--largest");
        ui.checkbox(&mut options.align, "Make the eyes level").on_hover_text("--align");
        let formats = [
            (None, "Same"),
            (Some(CropFormat::Jpg), "JPEG"),
            (Some(CropFormat::Png), "PNG"),
            (Some(CropFormat::Webp), "WebP"),
        ];
        choice(ui, &mut options.format, &formats);
    });
    action_button(ui, cx, Action::AskToExport(Export::Portraits));
}

fn size(ui: &mut Ui, size: &mut Option<(u32, u32)>) {
    let mut is_fixed = size.is_some();
    if ui
        .checkbox(&mut is_fixed, "One size")
        .on_hover_text("--size. Without it, crops keep the photo's resolution")
        .changed()
    {
        *size = is_fixed.then_some(USUAL_SIZE);
    }
    if let Some((width, height)) = size {
        ui.add(DragValue::new(width).range(16..=LARGEST_SIDE)).accessible_name("Width");
        ui.label("×");
        ui.add(DragValue::new(height).range(16..=LARGEST_SIDE)).accessible_name("Height");
    }
}
