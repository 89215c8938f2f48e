//! Explains, for the inspector, the vote by which the accurate presets accept or reject a candidate.

use eframe::egui::{Align2, Rect, Sense, Ui, vec2};
use haarscope_core::analysis::Ballot;

use crate::{
    viewer::ui::{
        theme,
        widgets::{described, hint},
    },
    wording::counted,
};

/// Returns a headline and its explanation. `required` is the confidence that a face needs.
pub fn explain(ballot: Option<&Ballot>, required: f64) -> (&'static str, String) {
    let Some(ballot) = ballot else {
        let reason = "The search has fewer than two hits here, so there was no vote. The best upright window is below.";
        return ("No candidate", reason.to_owned());
    };
    let candidate = &ballot.candidate;
    // Adding zero turns an angle of −0 into 0.
    let facts = format!(
        "{} in the search, leaning {:.0}°. Its confidence is {:.2}",
        counted(candidate.neighbors as usize, "hit"),
        candidate.angle + 0.0,
        candidate.confidence.unwrap_or(0.0)
    );
    match (ballot.is_confident, ballot.yields_to) {
        (true, None) => ("Found", format!("{facts}.")),
        (true, Some(_)) => ("Outvoted", format!("{facts}, but a surer box covers the same place.")),
        (false, _) => ("Voted down", format!("{facts}, and a face needs {required:.2}.")),
    }
}

/// Adds a bar for each cascade that voted.
pub fn bars(ui: &mut Ui, ballot: &Ballot) {
    hint(ui, format!("Hits in {} windows, each a little shifted, scaled, tilted or mirrored:", ballot.windows));
    for &(name, votes) in &ballot.votes {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 13.0), Sense::hover());
        let text = format!("{:<8}{votes:>4}", name.trim_start_matches("frontalface_"));
        ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, &text, theme::digits(), theme::TEXT);
        let track = rect.with_min_x(rect.left() + 98.0).shrink2(vec2(0.0, 2.0));
        // The confidence follows the logarithm of the votes, so the bar does too.
        let share = (votes as f32).ln_1p() / (ballot.windows as f32).ln_1p();
        let bar = Rect::from_min_size(track.min, track.size() * vec2(share, 1.0));
        ui.painter().rect_filled(track, 2.0, theme::RAISED);
        ui.painter().rect_filled(bar, 2.0, theme::verdict_color(ballot.is_confident));
        described(response, &text);
    }
}
