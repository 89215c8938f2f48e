//! Draws the dialogs that come before an export. Each returns whether to go ahead, once the user has decided.

use std::path::Path;

use eframe::egui::{DragValue, Sides, Ui};

use super::parts::{accept_or_cancel, scrolling_body};
use crate::{
    viewer::{
        model::{
            action::Action, command::Command, export::ExportDialog, findings::Findings, review::ReviewLayout,
            slide::SlideOptions, view::View,
        },
        ui::{
            context::DrawContext,
            icons, theme,
            widgets::{choice, copies, hint, link, note, row, short_path},
        },
    },
    wording::counted,
};

const SLIDE_SIZES: [([u32; 2], &str); 4] =
    [([1280, 720], "720p"), ([1920, 1080], "1080p"), ([3840, 2160], "4K"), ([1600, 1200], "4:3")];
const SLIDE_SIDES: std::ops::RangeInclusive<u32> = 320..=7680;

pub fn hidden_copies(ui: &mut Ui, cx: &mut DrawContext, folder: &Path) -> Option<bool> {
    let session = cx.session;
    let count = session.review.files.iter().filter(|file| !file.has_failed()).count();
    ui.heading(format!("Export {}", copies(count)));
    scrolling_body(ui, 170.0).show(ui, |ui| {
        state_of_review(ui, cx);
        ui.separator();
        cx.edit(&session.stored.hide, Command::SetHideChoices, |_, choices| {
            ui.checkbox(&mut choices.renames, "Neutral names, such as 0001")
                .on_hover_text("--rename: number the copies, and drop their folders");
            if session.inputs.all.iter().any(|input| !input.is_named_like_a_picture()) {
                ui.checkbox(&mut choices.drops_sound, "No sound").on_hover_text("--no-sound: voices give people away");
            }
        });
        ui.separator();
        let place =
            |ui: &mut Ui| note(ui, icons::FOLDER, theme::of(ui).faint, format!("Save in {}", short_path(folder)));
        if Sides::new().shrink_left().wrap().show(ui, place, |ui| link(ui, "Change…")).1.clicked() {
            cx.push(Command::AskForCopiesFolder);
        }
    });
    accept_or_cancel(ui, "Export")
}

/// Says what the copies will hide and show, and what nobody has looked at.
fn state_of_review(ui: &mut Ui, cx: &mut DrawContext) {
    let palette = theme::of(ui);
    let review = &cx.session.review;
    note(
        ui,
        icons::HIDDEN,
        palette.accent,
        format!("{} hidden", counted(review.total(Findings::hidden_count), "face")),
    );
    let spared = review.total(|findings| findings.spared_count);
    if spared > 0 {
        note(ui, icons::VISIBLE, palette.chosen, format!("{} left visible by you", counted(spared, "face")));
    }
    let removed = review.total(|findings| findings.removed_count);
    if removed > 0 {
        note(ui, icons::REMOVE, palette.chosen, format!("{} removed by you", counted(removed, "mask")));
    }
    let mut unchecked = |text: String, remedy: &str, command: Command| {
        let warning = |ui: &mut Ui| note(ui, icons::WARNING, palette.unsure, text);
        if Sides::new()
            .height(theme::ICON_SIZE)
            .shrink_left()
            .wrap()
            .show(ui, warning, |ui| link(ui, remedy))
            .1
            .clicked()
        {
            cx.push(Command::SetExportDialog(None));
            cx.push(command);
        }
    };
    if !review.checks.is_empty() {
        unchecked(
            format!(
                "{} still to check. A doubt stays visible until you hide it",
                counted(review.checks.len(), "thing")
            ),
            "Check",
            Action::NextConcern.into(),
        );
    }
    let unseen = review.files.iter().filter(|file| !file.was_looked_at && !file.has_failed()).count();
    if unseen > 0 {
        unchecked(format!("{} not looked at", copies(unseen)), "Show", Command::SetReviewLayout(ReviewLayout::Copies));
    }
    let failed = review.files.iter().filter(|file| file.has_failed()).count();
    if failed > 0 {
        note(
            ui,
            icons::ERROR,
            palette.error,
            format!("{} cannot be read, and will be left out", counted(failed, "file")),
        );
    }
    if review.checks.is_empty() && unseen == 0 {
        note(ui, icons::DONE, palette.accent, "Nothing is left to check");
    }
}

pub fn slide(ui: &mut Ui, cx: &mut DrawContext, options: &SlideOptions) -> Option<bool> {
    let is_hiding = cx.session.window.view == View::Hide;
    ui.heading(if options.is_animation { "Save the sweep as an animation" } else { "Save this view as a slide" });
    let command = |options| Command::SetExportDialog(Some(ExportDialog::Slide(options)));
    cx.edit(options, command, |_, options| {
        choice(ui, &mut options.size, &SLIDE_SIZES);
        row(ui, |ui| {
            let [width, height] = &mut options.size;
            ui.add(DragValue::new(width).range(SLIDE_SIDES).update_while_editing(false)).accessible_name("Width");
            ui.label("×");
            ui.add(DragValue::new(height).range(SLIDE_SIDES).update_while_editing(false)).accessible_name("Height");
            hint(ui, "pixels");
        });
        choice(ui, &mut options.is_dark, &[(false, "Light"), (true, "Dark")]);
        if !is_hiding {
            ui.checkbox(&mut options.has_panel, "With its numbers, formula and legend");
        }
    });
    accept_or_cancel(ui, "Save…")
}
