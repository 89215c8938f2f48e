//! Draws the Labels task: the score of the current settings, and each of their mistakes in turn.

use eframe::egui::{Color32, Ui};
use haarscope_jobs::evaluate::{Matching, USUAL_OVERLAP, percent};

use crate::{
    viewer::{
        analysis::result::FrameResult,
        model::{
            action::Action,
            command::Command,
            labels::{Labels, Mistake},
        },
        ui::{
            context::DrawContext,
            overlay, theme,
            widgets::{action_button, action_button_with, hint, monospace, section, table, table_row},
        },
    },
    wording::counted,
};

const MISSED: Color32 = theme::BLUE;

fn name_and_color(mistake: &Mistake) -> (&'static str, Color32) {
    if mistake.is_miss { ("missed", MISSED) } else { ("false", theme::WARNING) }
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
        overlay::rotated_box(&canvas, found.rect, found.angle, theme::verdict_color(!is_false));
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
        ui.label("Open or drop a file of labels: truth.jsonl, a COCO file, or an info.dat list.");
        return action_button_with(ui, cx, Action::AskToOpen, "Open labels…");
    };
    score(ui, labels);
    let mistakes = &labels.score.mistakes;
    let position = labels.current_index().map(|index| format!(": {} of {}", index + 1, mistakes.len()));
    section(ui, &format!("Mistakes{}", position.unwrap_or_default()));
    ui.horizontal(|ui| [Action::PreviousMistake, Action::NextMistake].map(|action| action_button(ui, cx, action)));
    hint(ui, "Click one in the picture, or go to Explain, to see why.");
    table(ui, "        size  picture", mistakes.len(), |ui, index| {
        let mistake = mistakes[index];
        let (kind, color) = name_and_color(&mistakes[index]);
        let name = labels.pictures[mistake.picture].path.file_name().unwrap_or_default().display();
        let text = format!("{kind:<6} {:>5}  {name}", mistake.rect.width);
        if table_row(ui, labels.current_mistake == Some(mistake), text, color).clicked() {
            cx.push(Command::ShowMistake(mistake));
        }
    });
}

fn score(ui: &mut Ui, Labels { pictures, score, .. }: &Labels) {
    let total = score.total;
    let done = score.pictures_done;
    let all = pictures.len();
    section(ui, &if done < all { format!("Scoring: {done} of {all}") } else { counted(done, "picture") });
    for (color, text) in [
        (theme::ACCENT, format!("found   {:>6}   recall    {:>6}", total.found, percent(total.recall()))),
        (theme::WARNING, format!("false   {:>6}   precision {:>6}", total.false_positives, percent(total.precision()))),
        (MISSED, format!("missed  {:>6}", total.missed)),
    ] {
        ui.label(monospace(text).color(color));
    }
    if let Some(first) = score.errors.first() {
        ui.colored_label(theme::WARNING, format!("{} left out. {first}", counted(score.errors.len(), "picture")));
    }
}
