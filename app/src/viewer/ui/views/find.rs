//! Draws the Find task: the picture with its boxes, and beside it the count, the search controls and the list of boxes.

use eframe::egui::Ui;

use super::magnifier;
use crate::{
    viewer::{
        analysis::result::FrameResult,
        geometry::to_egui,
        model::{command::Command, view::View},
        ui::{
            canvas::report_pointer,
            context::DrawContext,
            overlay,
            panels::{portraits, search},
            theme,
            widgets::{Column, figure, fold, headline, section, swatch, table, table_row},
        },
    },
    wording::{counted, with_commas},
};

pub fn canvas(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult) {
    let canvas = overlay::picture(ui, cx, result);
    overlay::raw_hits(&canvas, cx, result);
    overlay::detections(&canvas, result);
    if let Some(found) = cx.highlights.detection.and_then(|index| result.found.get(index)) {
        overlay::highlight(&canvas, found.rect, found.angle);
    }
    report_pointer(cx, canvas.pointer());
    canvas.inspect_on_click(cx);
}

pub fn panel(ui: &mut Ui, cx: &mut DrawContext) {
    let session = cx.session;
    let result = session.searched_result();
    counts(ui, cx, result.map(|result| &**result));
    if let Some(result) = result.filter(|_| cx.is_slide) {
        return figures(ui, result);
    }
    search::controls(ui, cx);
    fold(ui, "Magnifier", |ui| result.iter().for_each(|result| magnifier::show(ui, session, &result.picture)));
    fold(ui, "Boxes", |ui| result.iter().for_each(|result| list(ui, cx, result)));
    fold(ui, "Portraits", |ui| portraits::controls(ui, cx));
}

/// Adds the number of boxes of the first search as a headline, and those of any other searches under it.
fn counts(ui: &mut Ui, cx: &DrawContext, result: Option<&FrameResult>) {
    let Some(result) = result else {
        return match cx.session.inputs.playback.error {
            Some(_) => headline(ui, "No picture", "It could not be opened."),
            None => headline(ui, "Looking…", View::Find.purpose()),
        };
    };
    let count = |search: usize| result.found.iter().filter(|found| found.search == search).count();
    let settings = &result.request.settings;
    let text = counted(count(0), if settings.looks_for_faces() { "face" } else { "object" });
    let name = |search: usize| cx.session.stored.name_of(&settings.searches[search].classifier);
    let about = match result.is_provisional {
        _ if cx.is_slide => format!("Found by {}.", name(0)),
        true => "A first look. Checking each one…".to_owned(),
        false => View::Find.purpose().to_owned(),
    };
    headline(ui, text, about);
    for search in 1..result.searches.all.len() {
        swatch(
            ui,
            theme::search_color(search),
            format!("{} found by {}", with_commas(count(search) as u64), name(search)),
        );
    }
}

/// Adds what a slide has in the place of the controls.
fn figures(ui: &mut Ui, result: &FrameResult) {
    section(ui, "The search");
    figure(ui, "Picture", result.picture.size().to_string());
    figure(ui, "Preset", result.request.settings.preset.to_string());
    if let Some(scan) = result.cascade_scan() {
        let levels = scan.report.levels();
        figure(ui, "Levels", levels.len().to_string());
        figure(ui, "Upright windows", with_commas(levels.iter().map(|level| level.windows() as u64).sum()));
        figure(ui, "Hits", with_commas(scan.report.hits().len() as u64));
    }
}

fn list(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult) {
    let has_confidence = result.request.settings.confidence().is_some();
    let [count, strength] = if has_confidence { ["Angle", "Sure"] } else { ["Hits", "Score"] };
    let columns = [("x", 40.0), ("y", 44.0), ("Size", 80.0), (count, 52.0), (strength, 52.0)]
        .map(|(title, width)| Column::Numbers(title, width));
    table(ui, &columns, result.found.len(), |ui, index| {
        let found = &result.found[index];
        let rect = found.rect;
        // Adding zero turns an angle of −0 into 0.
        let (count, strength) = if has_confidence {
            (format!("{:.0}°", found.angle + 0.0), found.confidence)
        } else {
            (found.neighbors.to_string(), Some(found.score))
        };
        let strength = strength.map(|value| format!("{value:.2}")).unwrap_or_default();
        let cells = [rect.x.to_string(), rect.y.to_string(), rect.size().to_string(), count, strength];
        let palette = theme::of(ui);
        let row = table_row(ui, &columns, &cells, false, if found.search == 0 { palette.text } else { palette.faint })
            .response;
        if row.hovered() || row.has_focus() {
            cx.highlights.detection = Some(index);
        }
        if row.clicked() && found.search == 0 {
            cx.push(Command::Inspect(to_egui(rect).center()));
        }
    });
}
