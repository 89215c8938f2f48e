//! Draws the Find task: the picture with its boxes, and beside it the count, the search controls and the list of boxes.

use eframe::egui::{CollapsingHeader, RichText, Ui};

use super::magnifier;
use crate::{
    viewer::{
        analysis::result::FrameResult,
        geometry::to_egui,
        model::{action::Action, command::Command, view::View},
        ui::{
            canvas::report_pointer,
            context::DrawContext,
            overlay,
            panels::{portraits, search},
            theme,
            widgets::{action_button, action_button_with, closable, hint, table, table_row},
        },
    },
    wording::with_commas,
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
    let result = cx.session.searched_result();
    if session.window.shows_welcome {
        welcome(ui, cx);
    }
    counts(ui, result.map(|result| &**result));
    hint(ui, View::Find.purpose());
    search::controls(ui, cx);
    let Some(result) = result else { return };
    CollapsingHeader::new("Magnifier").show_unindented(ui, |ui| magnifier::show(ui, session, &result.picture));
    CollapsingHeader::new("List of boxes").show_unindented(ui, |ui| list(ui, cx, result));
    CollapsingHeader::new("Portraits").show_unindented(ui, |ui| portraits::controls(ui, cx));
}

fn welcome(ui: &mut Ui, cx: &mut DrawContext) {
    // A desktop that drops no files, which is Wayland without XWayland, pastes only text.
    let way = if cx.session.hardware.accepts_dropped_files { "Drop or paste" } else { "Paste the path of" };
    let body = |ui: &mut Ui| _ = ui.label(format!("This is a sample. {way} your own photos or videos, or:"));
    theme::card().fill(theme::CANVAS).show(ui, |ui| {
        if closable(ui, body) {
            cx.push(Command::DismissWelcome);
        }
        ui.horizontal(|ui| {
            action_button_with(ui, cx, Action::AskToOpen, "Open a file…");
            action_button(ui, cx, Action::OpenCamera);
        });
    });
}

/// Adds the number of boxes of the first search as a headline, and those of any other searches under it.
fn counts(ui: &mut Ui, result: Option<&FrameResult>) {
    let headline = |text: String| RichText::new(text).size(22.0);
    let Some(result) = result else { return drop(ui.label(headline("Looking…".to_owned()).color(theme::FAINT))) };
    for (index, search) in result.searches.all.iter().enumerate() {
        let count = with_commas(result.found.iter().filter(|found| found.search == index).count() as u64);
        let text = match index {
            0 => headline(format!("{count} found")),
            _ => RichText::new(format!("{count} found by {}", search.label)),
        };
        ui.label(text.color(theme::search_color(index))).on_hover_text(format!("Boxes from {}", search.label));
    }
}

fn list(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult) {
    ui.horizontal(|ui| [Action::CopyJson, Action::CopyCommandLine].map(|action| action_button(ui, cx, action)));
    let has_confidence = result.request.settings.confidence().is_some();
    let header =
        if has_confidence { "    x     y      size angle    sure" } else { "    x     y      size  hits   score" };
    table(ui, header, result.found.len(), |ui, index| {
        let found = &result.found[index];
        let rect = result.found[index].rect;
        // Adding zero turns an angle of −0 into 0.
        let (count, strength) = if has_confidence {
            (format!("{:.0}°", found.angle + 0.0), found.confidence)
        } else {
            (found.neighbors.to_string(), Some(found.score))
        };
        let size = rect.size().to_string();
        let strength = strength.map(|value| format!("{value:.2}")).unwrap_or_default();
        let text = format!("{:>5} {:>5} {size:>9} {count:>5} {strength:>7}", rect.x, rect.y);
        let row = table_row(ui, false, text, theme::search_color(found.search));
        if row.hovered() {
            cx.highlights.detection = Some(index);
        }
        if row.clicked() && found.search == 0 {
            cx.push(Command::Inspect(to_egui(rect).center()));
        }
    });
}
