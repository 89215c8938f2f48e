//! Labels against detections: the score of the current settings, and each mistake in turn.

use std::sync::Arc;

use eframe::egui::{Color32, RichText, Ui};

use super::View;
use crate::{
    evaluate::{Matching, USUAL_OVERLAP, percent, truth::Labelled},
    viewer::{
        canvas::to_egui,
        command::Command,
        overlay,
        scoring::{Mistake, Scoring},
        state::State,
        theme,
        work::Shot,
    },
};

const MISSED: Color32 = Color32::from_rgb(86, 180, 255);

#[derive(Default)]
pub struct Memory {
    /// One for each of the open inputs, if those came from a file of labels.
    pub labelled: Option<Arc<[Labelled]>>,
    pub scoring: Option<Scoring>,
    pub current: Option<Mistake>,
}

impl Memory {
    /// Moves on by `by` mistakes, round the ends. Gives the picture that the new one is in.
    pub fn step(&mut self, by: isize) -> Option<usize> {
        let mistakes = &self.scoring.as_ref()?.mistakes;
        let from = mistakes.iter().position(|mistake| Some(*mistake) == self.current);
        let to = from.map_or(by.min(0), |from| from as isize + by).checked_rem_euclid(mistakes.len() as isize)?;
        Some(self.current.insert(mistakes[to as usize]).picture)
    }
}

pub fn canvas(ui: &mut Ui, state: &mut State, shot: &Shot) {
    let place = super::frame(ui, ui.max_rect(), state, shot, false);
    let Some(labelled) = state.views.labels.labelled.clone() else { return overlay::detections(&place, shot, None) };
    let (labels, found) =
        (&labelled[state.selected].labels, shot.found.iter().filter(|found| found.layer == 0).take(5000));
    let matching = Matching::new(labels, found.clone().map(|found| (found.rect, found.angle)), USUAL_OVERLAP);
    for (found, &is_false) in found.zip(&matching.is_false) {
        overlay::turned(&place, found.rect, found.angle, if is_false { theme::WARNING } else { theme::ACCENT });
    }
    matching.missed(labels).for_each(|label| overlay::turned(&place, label.rect, label.angle, MISSED));
    if let Some(mistake) = state.views.labels.current.filter(|mistake| mistake.picture == state.selected) {
        let (rect, (text, color)) = (place.rect(to_egui(mistake.rect)).expand(10.0), described(&mistake));
        overlay::outline(&place.painter, rect, Color32::WHITE);
        overlay::label(&place, rect, text.to_owned(), color);
    }
    if let Some(spot) = place.clicked() {
        state.views.inspect.look_at(spot);
        state.view = View::Inspect;
    }
}

fn described(mistake: &Mistake) -> (&'static str, Color32) {
    if mistake.is_miss { ("missed", MISSED) } else { ("false", theme::WARNING) }
}

pub fn details(ui: &mut Ui, state: &mut State) {
    let (memory, settings) = (&mut state.views.labels, &state.stored.settings);
    let Some(labelled) = memory.labelled.clone() else {
        ui.label("Open or drop a file of labels: truth.jsonl, a COCO file, or an info.dat list.");
        return Command::AskToOpen.button_with(ui, state, "Open labels…");
    };
    memory.scoring.take_if(|old| old.settings != *settings || !Arc::ptr_eq(&old.labelled, &labelled));
    let scoring = memory.scoring.get_or_insert_with(|| Scoring::start(ui.ctx(), labelled.clone(), settings.clone()));
    scoring.catch_up();
    let (total, done) = (scoring.total, scoring.pictures_done());
    theme::section(
        ui,
        &if done < labelled.len() {
            format!("Scoring: {done} of {}", labelled.len())
        } else {
            theme::counted(done, "picture")
        },
    );
    for (color, text) in [
        (theme::ACCENT, format!("found   {:>6}   recall    {:>6}", total.found, percent(total.recall()))),
        (theme::WARNING, format!("false   {:>6}   precision {:>6}", total.false_positives, percent(total.precision()))),
        (MISSED, format!("missed  {:>6}", total.missed)),
    ] {
        ui.label(RichText::new(text).font(theme::digits()).color(color));
    }
    if let Some(first) = scoring.troubles.first() {
        ui.colored_label(
            theme::WARNING,
            format!("{} left out. {first}", theme::counted(scoring.troubles.len(), "picture")),
        );
    }

    let place = scoring.mistakes.iter().position(|mistake| Some(*mistake) == memory.current);
    let place = place.map(|place| format!(": {} of {}", place + 1, scoring.mistakes.len()));
    theme::section(ui, &format!("Mistakes{}", place.unwrap_or_default()));
    ui.horizontal(|ui| [-1, 1].map(|by| Command::Mistake(by).button(ui, state)));
    theme::hint(ui, "Click one in the picture, or press 5, to see why.");
    let Memory { scoring: Some(scoring), current, .. } = &mut state.views.labels else { return };
    super::list(ui, "        size  picture", scoring.mistakes.len(), |ui, index| {
        let mistake = scoring.mistakes[index];
        let (name, (kind, color)) =
            (labelled[mistake.picture].path.file_name().unwrap_or_default().display(), described(&mistake));
        if super::row(ui, *current == Some(mistake), format!("{kind:<6} {:>5}  {name}", mistake.rect.width), color)
            .clicked()
        {
            *current = Some(mistake);
            state.commands.push(Command::Mistake(0));
        }
    });
}
