//! Draws the Hide task: the copy with the box editor over it, or a grid in its place, and beside it what to check.

mod checklist;
mod copies;
mod gallery;
mod live;
mod options;
mod picture;

use eframe::egui::{Frame, Ui};

pub use self::{
    live::{canvas as live_canvas, picture_alone},
    picture::{UNSEARCHED_SHADE, canvas},
};
use crate::{
    viewer::{
        model::review::{ReviewLayout, SurveyState},
        ui::{
            context::DrawContext,
            icons, theme,
            widgets::{headline, meter, note},
        },
    },
    wording::{capitalized, counted, with_commas},
};

/// Draws the grid of all faces or of all copies.
pub fn grid(ui: &mut Ui, cx: &mut DrawContext) {
    Frame::NONE.inner_margin(theme::PADDING).show(ui, |ui| {
        if cx.session.review.layout == ReviewLayout::Faces { gallery::all_files(ui, cx) } else { copies::show(ui, cx) }
    });
}

pub fn panel(ui: &mut Ui, cx: &mut DrawContext) {
    if cx.session.hides_live() {
        return live::panel(ui, cx);
    }
    summary(ui, cx);
    if !cx.session.shows_hide_grid() {
        gallery::this_file(ui, cx);
    }
    checklist::show(ui, cx);
    options::show(ui, cx);
}

/// Heads the panel with the number of hidden faces: those of the file on screen, or under a grid those of all files.
fn summary(ui: &mut Ui, cx: &DrawContext) {
    let session = cx.session;
    let review = &session.review;
    let file = session.reviewed();
    let counts = if session.shows_hide_grid() {
        Some((review.total(|findings| findings.hidden_count()), review.total(|findings| findings.spared_count)))
    } else {
        file.findings.as_ref().map(|findings| (findings.hidden_count(), findings.spared_count))
    };
    let settled = review.files_settled();
    let frames = session.inputs.playback.times.len();
    let share_of_file = match file.survey {
        SurveyState::Running(done) if frames > 0 => done as f32 / frames as f32,
        _ => 0.0,
    };
    let share = (settled as f32 + share_of_file) / review.files.len() as f32;
    let about = match counts {
        _ if settled < review.files.len() && review.files.len() > 1 => {
            format!("Searched {settled} of {}", counted(review.files.len(), "file"))
        }
        None if file.has_failed() => "It gets no copy.".to_owned(),
        None => format!("Searched {:.0}%", 100.0 * share),
        Some((_, spared @ 1..)) => format!("{} left visible by you.", with_commas(spared as u64)),
        Some(_) if session.shows_hide_grid() => format!("In {}.", counted(review.files.len(), "file")),
        Some(_) => "Drag a box over anything that it has missed.".to_owned(),
    };
    let text = match counts {
        Some((hidden, _)) => format!("{} hidden", with_commas(hidden as u64)),
        None if file.has_failed() => "Left out".to_owned(),
        None => "Looking…".to_owned(),
    };
    headline(ui, text, about);
    if settled < review.files.len() {
        // The bar lies in the room above the next hairline, so that nothing moves when it goes.
        let room = ui.available_rect_before_wrap().translate([0.0, -2.0].into());
        meter(&mut ui.new_child(eframe::egui::UiBuilder::new().max_rect(room)), share, theme::of(ui).accent);
    }
    if let (SurveyState::Failed(error), None) = (&file.survey, counts) {
        note(ui, icons::ERROR, theme::of(ui).error, format!("{}.", capitalized(error)));
    }
}
