//! The inspector's account of a vote.

use eframe::egui::{Align2, Rect, Sense, Ui, vec2};
use haarscope_core::analysis::Ballot;

use crate::viewer::{
    theme::{self, counted},
    work::Shot,
};

/// A headline and its explanation.
pub fn explain(ballot: Option<&Ballot>, shot: &Shot) -> (&'static str, String) {
    let Some(ballot) = ballot else {
        return (
            "No candidate",
            "The sweep has fewer than two hits here, so there was no vote. The best upright window is below."
                .to_owned(),
        );
    };
    let (candidate, least) = (&ballot.candidate, shot.request.settings.confidence().unwrap_or(0.0));
    let facts = format!(
        "{} in the sweep, leaning {:.0}°. Its confidence is {:.2}",
        counted(candidate.neighbors as usize, "hit"),
        candidate.angle + 0.0,
        candidate.confidence.unwrap_or(0.0)
    );
    match (ballot.is_confident, ballot.yields_to) {
        (true, None) => ("Found", format!("{facts}.")),
        (true, Some(_)) => ("Outvoted", format!("{facts}, but a surer box covers the same place.")),
        (false, _) => ("Voted down", format!("{facts}, and a face needs {least:.2}.")),
    }
}

/// A bar for each voter.
pub fn bars(ui: &mut Ui, ballot: &Ballot) {
    theme::hint(ui, format!("Hits in {} windows, each a little shifted, scaled, tilted or mirrored:", ballot.windows));
    for &(name, votes) in &ballot.votes {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 13.0), Sense::hover());
        let text = format!("{:<8}{votes:>4}", name.trim_start_matches("frontalface_"));
        ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, &text, theme::digits(), theme::TEXT);
        // The confidence follows the logarithm, and so does the bar.
        let (track, share) = (
            rect.with_min_x(rect.left() + 98.0).shrink2(vec2(0.0, 2.0)),
            (votes as f32).ln_1p() / (ballot.windows as f32).ln_1p(),
        );
        ui.painter().rect_filled(track, 2.0, theme::RAISED);
        let color = if ballot.is_confident { theme::ACCENT } else { theme::WARNING };
        ui.painter().rect_filled(Rect::from_min_size(track.min, track.size() * vec2(share, 1.0)), 2.0, color);
        theme::described(response, &text);
    }
}
