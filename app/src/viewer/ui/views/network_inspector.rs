//! Draws the inspector for a network: what became of the face at the spot, and how sure each pass was of it.

use eframe::egui::{Color32, Ui};
use haarscope_core::analysis::{Candidate, FaceReport, Fate};

use super::{advice, confidence::pass_name};
use crate::viewer::{
    analysis::{
        confidence::confidence_at,
        network_inspection::NetworkInspection,
        result::{FrameResult, ViewData},
    },
    model::{command::Command, view::View, view_state::ConfidenceState},
    ui::{
        context::DrawContext,
        overlay, theme,
        widgets::{Column, hint, section, table, table_row, verdict},
    },
};

pub fn canvas(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult) {
    let canvas = overlay::picture(ui, cx, result);
    overlay::faint_detections(&canvas, result);
    canvas.inspect_on_click(cx);
    canvas.nudge_inspected_spot(cx);
    let ViewData::NetworkInspection(inspection, _) = &result.view else { return };
    let Some(Candidate { detection, .. }) = &inspection.candidate else {
        let centre = canvas.point_on_screen(inspection.spot);
        canvas.painter.circle_stroke(centre, 9.0, (5.0, theme::SHADE));
        canvas.painter.circle_stroke(centre, 9.0, (2.5, Color32::WHITE));
        return;
    };
    let color = theme::INK.verdict(inspection.is_found());
    overlay::rotated_box(&canvas, detection.rect, detection.angle, color);
    overlay::landmarks(&canvas, detection.rect, detection.landmarks, color);
    let around = overlay::highlight(&canvas, detection.rect, detection.angle);
    overlay::label(&canvas, around, format!("confidence {:.2}", detection.score), color);
}

pub fn panel(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult, report: &FaceReport) {
    let ViewData::NetworkInspection(inspection, suggestion) = &result.view else { return hint(ui, "Looking…") };
    let (headline, reason) = explain(result, report, inspection);
    verdict(ui, headline, inspection.is_found());
    ui.label(reason);
    if !inspection.is_found() {
        advice::show(ui, cx, result, inspection.spot, suggestion);
    }
    section(ui, "Confidence at this spot");
    hint(ui, "For each copy, in cells of three sizes.");
    let passes = report.passes();
    let needed = result.request.settings.confidence().unwrap_or_default();
    let columns = [
        Column::Words("Copy", 110.0),
        Column::Numbers("8 px", 52.0),
        Column::Numbers("16 px", 52.0),
        Column::Numbers("32 px", 52.0),
    ];
    table(ui, &columns, passes.len(), |ui, index| {
        let pass = &passes[index];
        let values = pass.maps.iter().map(|map| confidence_at(pass, Some(map.stride), inspection.spot));
        let cells: Vec<_> =
            [pass_name(pass)].into_iter().chain(values.clone().map(|value| format!("{value:.2}"))).collect();
        let color =
            if f64::from(values.fold(0.0, f32::max)) >= needed { theme::of(ui).accent } else { theme::of(ui).text };
        let is_source = inspection.candidate.as_ref().is_some_and(|candidate| candidate.pass == index);
        if table_row(ui, &columns, &cells, is_source, color).response.on_hover_text("Show its map").clicked() {
            cx.push(Command::SetConfidence(ConfidenceState { pass: index, ..cx.session.views.confidence }));
            cx.push(Command::Show(View::Confidence));
        }
    });
}

/// Returns a headline and its explanation.
fn explain(result: &FrameResult, report: &FaceReport, inspection: &NetworkInspection) -> (&'static str, String) {
    let Some(Candidate { detection, fate, .. }) = &inspection.candidate else {
        let reason = "Nothing here looks like a face to the network. A face may be too small, covered or turned away.";
        return ("No face seen", reason.to_owned());
    };
    let needed = result.request.settings.confidence().unwrap_or_default();
    let facts = format!(
        "The network sees a face of {} px here, with a confidence of {:.2}",
        detection.rect.width, detection.score
    );
    match *fate {
        Fate::Kept => ("Found", format!("{facts}.")),
        Fate::BelowThreshold => ("Not sure enough", format!("{facts}, and a face needs {needed:.2}.")),
        Fate::SuppressedBy(winner) => {
            let surer = report.candidates()[winner].detection.score;
            ("Overlapped", format!("{facts}, but it overlaps a box of {surer:.2}, and so counts as the same face."))
        }
        Fate::TooSmall => ("Too small", format!("{facts}, but it is below the smallest size.")),
        Fate::TooLarge => ("Too large", format!("{facts}, but it is above the maximum size.")),
        Fate::LeftToAnotherPass => {
            ("Not confirmed", format!("{facts}, but not in the copy of the picture that suits faces of that size."))
        }
        _ => ("Crowded out", format!("{facts}, but OpenCV keeps only the 5,000 most confident candidates.")),
    }
}
