//! Draws the cascade browser: the cascades to choose from, the stages of one, and a stage's features on a face.

use eframe::egui::{Align2, Color32, FontId, Frame, Rect, ScrollArea, Sense, Ui, Vec2, vec2};
use haarscope_core::analysis::Feature;

use crate::{
    viewer::{
        analysis::result::{CascadeReport, FrameResult},
        geometry::{to_egui, to_vector},
        model::command::Command,
        ui::{
            context::DrawContext,
            overlay,
            panels::expert_search::known_cascades,
            theme,
            widgets::{hint, section, table, table_row},
        },
    },
    wording::counted,
};

const CAPTION_HEIGHT: f32 = 16.0;

/// Returns the chosen stage's index, limited to the stages that this cascade has.
fn chosen_stage(cx: &DrawContext, scan: &CascadeReport) -> usize {
    cx.session.views.cascade_stage.min(scan.cascade.stages().len() - 1)
}

pub fn canvas(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult, scan: &CascadeReport) {
    let cascade = &scan.cascade;
    let index = chosen_stage(cx, scan);
    let Some(stage) = cascade.stages().nth(index) else { return };
    let trees = stage.trees().enumerate();
    let features: Vec<_> =
        trees.flat_map(|(tree, nodes)| nodes.enumerate().map(move |(node, feature)| (tree, node, feature))).collect();
    // The features are drawn on the strongest detection, which is given here in texture coordinates.
    let frame = to_vector(result.picture.size());
    let strongest = scan.report.detections().iter().max_by_key(|found| found.neighbors);
    let backdrop = strongest.map(|found| to_egui(found.rect)).map(|Rect { min, max }| {
        Rect::from_min_max((min.to_vec2() / frame).to_pos2(), (max.to_vec2() / frame).to_pos2())
    });
    let window = to_vector(cascade.window());
    let size = window * (Vec2::splat(if features.len() <= 16 { 144.0 } else { 96.0 }) / window).min_elem();
    let add_feature = |ui: &mut Ui, &(tree, node, feature): &(usize, usize, &Feature)| {
        let (cell, response) = ui.allocate_exact_size(size + vec2(0.0, CAPTION_HEIGHT), Sense::hover());
        let rect = Rect::from_min_size(cell.min, size);
        let painter = ui.painter();
        painter.rect_filled(rect, 0.0, Color32::from_gray(105));
        if let Some(part) = backdrop {
            _ = painter.image(result.texture.base(), rect, part, Color32::WHITE);
        }
        overlay::feature(painter, [rect.min, rect.max], cascade.window(), feature);
        let name = if node == 0 { format!("tree {tree}") } else { format!("tree {tree}, node {node}") };
        painter.text(cell.left_bottom(), Align2::LEFT_BOTTOM, name, FontId::proportional(11.0), theme::FAINT);
        response.on_hover_text(describe(feature));
    };

    Frame::NONE.inner_margin(16).show(ui, |ui| {
        let drawn_on = if backdrop.is_some() { ", drawn on the strongest detection" } else { "" };
        let label = &result.searches.all[0].label;
        let count = counted(features.len(), "feature");
        ui.label(format!("Stage {index} of {label}: {count}{drawn_on}"));
        let columns = ((ui.available_width() / (size.x + 8.0)) as usize).max(1);
        let row_height = size.y + CAPTION_HEIGHT;
        let rows = features.len().div_ceil(columns);
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, row_height, rows, |ui, rows| {
            for row in features.chunks(columns).skip(rows.start).take(rows.len()) {
                ui.horizontal(|ui| row.iter().for_each(|feature| add_feature(ui, feature)));
            }
        });
    });
}

fn describe(feature: &Feature) -> String {
    let place = |rect: &haarscope_core::Rect| format!("{} at {}, {}", rect.size(), rect.x, rect.y);
    match feature {
        Feature::Haar { rects, tilted, .. } => {
            let terms: String = rects.iter().map(|(rect, weight)| format!("\n{weight:+} × {}", place(rect))).collect();
            format!("{}{terms}", if *tilted { "Tilted Haar" } else { "Haar" })
        }
        Feature::Lbp { cell, .. } => format!("LBP: 3×3 cells of {}", place(cell)),
        _ => String::new(),
    }
}

pub fn panel(ui: &mut Ui, cx: &mut DrawContext, scan: &CascadeReport) {
    section(ui, "Cascades");
    let cascades = ScrollArea::vertical().id_salt("cascades").max_height(ui.available_height() * 0.3);
    cascades.auto_shrink([false, true]).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        cx.edit(cx.session.settings(), Command::from, |cx, settings| {
            for (name, about) in known_cascades(cx.session) {
                let chosen = &mut settings.searches[0].classifier;
                if table_row(ui, *chosen == name, name.label(), theme::TEXT).on_hover_text(about).clicked() {
                    *chosen = name;
                }
            }
        });
    });
    hint(ui, "Drop an XML file to add your own. It is reloaded whenever it changes on disk.");
    let cascade = &scan.cascade;
    let trees = cascade.stages().map(|stage| stage.trees().len()).sum();
    section(ui, "Stages");
    ui.label(format!("A {} window and {}", cascade.window(), counted(trees, "tree")));
    table(ui, "stage  trees  threshold", cascade.stages().len(), |ui, index| {
        let Some(stage) = cascade.stages().nth(index) else { return };
        let text = format!("{index:>5} {:>6} {:>10.3}", stage.trees().len(), stage.threshold());
        if table_row(ui, index == chosen_stage(cx, scan), text, theme::TEXT).clicked() {
            cx.push(Command::SetCascadeStage(index));
        }
    });
}
