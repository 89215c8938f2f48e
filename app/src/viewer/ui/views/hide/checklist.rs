//! Draws the Hide task's list of the files and moments that the user should look at.

use eframe::egui::{Button, ScrollArea, Ui, vec2};

use crate::{
    viewer::{
        model::{action::Action, command::Command, review::SurveyState},
        ui::{
            context::DrawContext,
            theme,
            widgets::{action_button_with, hint, section},
        },
    },
    wording::{capitalized, counted},
};

const ROW_HEIGHT: f32 = 20.0;
/// The list always takes this many rows, so that the controls below it stay in place as it shrinks.
const ROWS_SHOWN: f32 = 5.0;

pub fn show(ui: &mut Ui, cx: &mut DrawContext) {
    let session = cx.session;
    let review = &cx.session.review;
    section(ui, &format!("To check: {}", review.concerns.len()));
    let failed = review.files.iter().filter(|file| matches!(file.survey, SurveyState::Failed(_))).count();
    if failed > 0 && review.files.len() > 1 {
        ui.colored_label(theme::WARNING, format!("{} cannot be read, and will be left out.", counted(failed, "file")));
    }
    if review.concerns.is_empty() {
        if review.is_surveyed() {
            hint(
                ui,
                "Nothing stands out, but the detector can miss a face entirely. Look at every picture before you share it.",
            );
        }
        return;
    }
    ui.horizontal(|ui| {
        action_button_with(ui, cx, Action::NextConcern, "Next  (N)");
        action_button_with(ui, cx, Action::PreviousConcern, "Previous");
    });
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = ROWS_SHOWN * ROW_HEIGHT;
        let mut area = ScrollArea::vertical()
            .id_salt("concerns")
            .min_scrolled_height(height)
            .max_height(height)
            .auto_shrink(false);
        // The list scrolls to a concern when it becomes the current one, and is free to be scrolled away afterwards.
        let id = ui.scope_id().with("scrolled to");
        if let Some(current) = review.current_concern.filter(|&key| ui.data(|data| data.get_temp(id)) != Some(key)) {
            ui.data_mut(|data| data.insert_temp(id, current));
            let rows_above = review.concerns.range(..current).count().saturating_sub(ROWS_SHOWN as usize / 2);
            area = area.vertical_scroll_offset(rows_above as f32 * ROW_HEIGHT);
        }
        area.show_rows(ui, ROW_HEIGHT, review.concerns.len(), |ui, rows| {
            ui.spacing_mut().button_padding = vec2(4.0, 1.0);
            for (&key, concern) in review.concerns.iter().skip(rows.start).take(rows.len()) {
                let path = session.inputs.all[key.file].name();
                let what = concern.describe();
                let text = match review.files.len() {
                    1 => capitalized(&what),
                    _ => format!("{}: {}", capitalized(&what), path.rsplit(['/', '\\']).next().unwrap_or_default()),
                };
                let row = Button::selectable(review.current_concern == Some(key), text).right_text("").truncate();
                let row = ui.add(row.min_size(vec2(ui.available_width(), ROW_HEIGHT)));
                if row.on_hover_text(format!("{path}\n{}", capitalized(&what))).clicked() {
                    cx.push(Command::ShowConcern(key));
                }
            }
        });
    });
}
