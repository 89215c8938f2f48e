//! Explains, for the inspector, the vote by which the accurate presets accept or reject a candidate.

use eframe::egui::Ui;
use haarscope_core::analysis::Ballot;

use crate::{
    viewer::ui::{
        theme,
        widgets::{Column, hint, table, table_row},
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
    hint(ui, format!("Hits in {} windows around it:", ballot.windows));
    let columns = [Column::Words("Cascade", 64.0), Column::Numbers("Hits", 36.0)];
    table(ui, &columns, ballot.votes.len(), |ui, index| {
        let (name, votes) = ballot.votes[index];
        let cells = [name.trim_start_matches("frontalface_").to_owned(), votes.to_string()];
        let row = table_row(ui, &columns, &cells, false, theme::of(ui).text);
        // The confidence follows the logarithm of the votes, so the bar does too.
        let share = (votes as f32).ln_1p() / (ballot.windows as f32).ln_1p();
        row.paint_bar(ui, share, theme::of(ui).verdict(ballot.is_confident));
        row.response.on_hover_text("Each window is a little shifted, scaled, tilted or mirrored");
    });
}
