//! Draws the Score task: the score of the current settings, and each of their mistakes in turn.

use eframe::egui::{Color32, Ui};
use haarscope_jobs::evaluate::{Matching, USUAL_OVERLAP, percent};

use crate::{
    viewer::{
        analysis::result::FrameResult,
        model::{
            action::{Action, Example},
            command::Command,
            labels::{Labels, Mistake},
            view::View,
        },
        ui::{
            context::DrawContext,
            icons, overlay, theme,
            widgets::{
                Column, empty_state, figure, headline, note, open_button, section, section_with, small_icon_button,
                swatch, table, table_row,
            },
        },
    },
    wording::counted,
};

const MISSED: Color32 = theme::INK.chosen;

fn name_and_color(mistake: &Mistake) -> (&'static str, Color32) {
    if mistake.is_miss { ("Missed", MISSED) } else { ("False", theme::INK.unsure) }
}

pub fn canvas(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult) {
    let session = cx.session;
    let canvas = overlay::picture(ui, cx, result);
    canvas.inspect_on_click(cx);
    let Some(labels) = &session.labels else { return overlay::detections(&canvas, result) };
    let truth = &labels.pictures[session.inputs.selected].labels;
    let found = result.found.iter().filter(|found| found.search == 0).take(5000);
    let matching = Matching::new(truth, found.clone().map(|found| (found.rect, found.angle)), USUAL_OVERLAP);
    for (found, &is_false) in found.zip(&matching.is_false) {
        overlay::rotated_box(&canvas, found.rect, found.angle, theme::INK.verdict(!is_false));
    }
    for label in matching.missed(truth) {
        overlay::rotated_box(&canvas, label.rect, label.angle, MISSED);
    }
    if let Some(mistake) = labels.current_mistake.filter(|mistake| mistake.picture == session.inputs.selected) {
        let (name, color) = name_and_color(&mistake);
        overlay::label(&canvas, overlay::highlight(&canvas, mistake.rect, 0.0), name.to_owned(), color);
    }
}

pub fn panel(ui: &mut Ui, cx: &mut DrawContext) {
    let Some(labels) = &cx.session.labels else {
        headline(ui, "No labels yet", View::Score.purpose());
        let text = "Open or drop a file of labels: JSON lines, COCO, CSV, an Ultralytics YAML or an info.dat list.";
        return empty_state(ui, cx, text, Example::Score, open_button(icons::FOLDER, "Open labels…"));
    };
    score(ui, labels);
    let mistakes = &labels.score.mistakes;
    let title = labels
        .current_index()
        .map_or(counted(mistakes.len(), "mistake"), |index| format!("Mistake {} of {}", index + 1, mistakes.len()));
    section_with(ui, &title, |ui| {
        for (action, icon) in [(Action::NextMistake, icons::DOWN), (Action::PreviousMistake, icons::UP)] {
            if !cx.is_slide && small_icon_button(ui, icon, action.label()).clicked() {
                cx.push(action);
            }
        }
    });
    let columns = [Column::Words("Kind", 52.0), Column::Words("Picture", 180.0), Column::Numbers("Size", 40.0)];
    table(ui, &columns, mistakes.len(), |ui, index| {
        let mistake = mistakes[index];
        let name = labels.pictures[mistake.picture].path.file_name().unwrap_or_default().display().to_string();
        let cells = [name_and_color(&mistake).0.to_owned(), name.clone(), mistake.rect.width.to_string()];
        let row = table_row(ui, &columns, &cells, labels.current_mistake == Some(mistake), theme::of(ui).text);
        if row.response.on_hover_text(name).clicked() {
            cx.push(Command::ShowMistake(mistake));
        }
    });
}

fn score(ui: &mut Ui, Labels { pictures, score, .. }: &Labels) {
    let total = score.total;
    let about = match score.pictures_done {
        done if done < pictures.len() => format!("Scoring picture {} of {}…", done + 1, pictures.len()),
        done => format!("In {}. Click a mistake to ask why.", counted(done, "picture")),
    };
    headline(ui, format!("{} of {} found", total.found, total.labels()), about);
    section(ui, "Totals");
    figure(ui, "Recall = found / labels", percent(total.recall()));
    figure(ui, "Precision = found / boxes", percent(total.precision()));
    ui.horizontal_wrapped(|ui| {
        for (color, count, name) in [
            (theme::INK.accent, total.found, "found"),
            (MISSED, total.missed, "missed"),
            (theme::INK.unsure, total.false_positives, "false"),
        ] {
            swatch(ui, color, format!("{count} {name}"));
        }
    });
    if let Some(first) = score.errors.first() {
        note(
            ui,
            icons::WARNING,
            theme::of(ui).unsure,
            format!("{} left out. {first}", counted(score.errors.len(), "picture")),
        );
    }
}
