//! Draws what both inspectors say after a miss: whose box is under the click, and which setting finds the face.

use eframe::egui::{Pos2, Ui};

use crate::viewer::{
    analysis::{result::FrameResult, suggestions::Suggestion},
    geometry::to_egui,
    ui::{context::DrawContext, widgets::hint},
};

pub fn show(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult, spot: Pos2, suggestion: &Suggestion) {
    if let Some(found) = result.found.iter().find(|found| found.search > 0 && to_egui(found.rect).contains(spot)) {
        let [own, first] = [found.search, 0].map(|index| &result.searches.all[index].label);
        hint(ui, format!("The box here comes from {own}. The inspector explains the first search, {first}."));
    }
    match suggestion {
        _ if cx.is_slide => {}
        Suggestion::Change(trial) => {
            hint(ui, "This change finds it:");
            if ui.add(eframe::egui::Button::new(&trial.description).wrap()).clicked() {
                cx.push(trial.settings.clone());
            }
        }
        Suggestion::NothingHelps => hint(ui, "No other setting that was tried finds anything here."),
        Suggestion::NotTried if cx.session.is_playing() => hint(ui, "Pause to have other settings tried."),
        Suggestion::NotTried => hint(ui, "Trying other settings…"),
    }
}
