//! States the rule behind each view of Explain.

use eframe::egui::Ui;
use haarscope_core::analysis::Feature;

use crate::viewer::{
    analysis::{inspection::SAME_PLACE, result::FrameResult},
    model::view::View,
    ui::{
        theme,
        widgets::{hairline, strong},
    },
};

fn formula(view: View, result: &FrameResult) -> String {
    let cascade = result.cascade_scan().map(|scan| &scan.cascade);
    let first_feature = cascade.and_then(|cascade| cascade.stages().next()?.trees().next()?.next());
    match view {
        View::Inspector | View::Confidence if cascade.is_none() => {
            "confidence = √(class score × object score)".to_owned()
        }
        View::Inspector => "A stage passes if  Σ votes ≥ its threshold".to_owned(),
        View::HeatMap => "heat = the most stages passed at a spot".to_owned(),
        View::Pyramid => format!("next scale = scale × {}\nbox = window × scale", result.request.settings.scale_factor),
        View::Integrals => "entry = Σ pixels above it and to its left\nrectangle = D − B − C + A".to_owned(),
        View::Compare => format!("The same face if  overlap / union ≥ {SAME_PLACE}"),
        _ if matches!(first_feature, Some(Feature::Lbp { .. })) => "code = 8 bits, each  Σ cell ≥ Σ centre".to_owned(),
        _ => "feature = (Σ light − Σ dark) / contrast".to_owned(),
    }
}

pub fn show(ui: &mut Ui, view: View, result: &FrameResult) {
    hairline(ui);
    ui.add_space(theme::PADDING);
    ui.label(strong("The rule"));
    ui.weak(formula(view, result));
}
