//! Draws the cascade browser: the cascades to choose from, the stages of one, and a stage's features on a face.

use eframe::egui::{Align2, Color32, Frame, Rect, ScrollArea, Sense, Ui, Vec2, vec2};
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
            widgets::{Column, drop_down, figure, section, strong, table, table_row},
        },
    },
    wording::counted,
};

const CAPTION_HEIGHT: f32 = 18.0;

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
    let size = window
        * (Vec2::splat(match features.len() {
            ..=6 => 240.0,
            7..=20 => 144.0,
            _ => 96.0,
        }) / window)
            .min_elem();
    let add_feature = |ui: &mut Ui, &(tree, node, feature): &(usize, usize, &Feature)| {
        let (cell, response) = ui.allocate_exact_size(size + vec2(0.0, CAPTION_HEIGHT), Sense::hover());
        let rect = Rect::from_min_size(cell.min, size);
        let painter = ui.painter();
        painter.rect_filled(rect, 0.0, Color32::from_gray(105));
        if let Some(part) = backdrop {
            _ = painter.image(result.texture.base(), rect, part, Color32::WHITE);
        }
        overlay::feature(painter, [rect.min, rect.max], cascade.window(), feature);
        let name =
            if node == 0 { format!("Tree {}", tree + 1) } else { format!("Tree {}, node {}", tree + 1, node + 1) };
        painter.text(cell.left_bottom(), Align2::LEFT_BOTTOM, name, theme::small(), theme::of(ui).faint);
        response.on_hover_text(describe(feature));
    };

    Frame::NONE.inner_margin(16).show(ui, |ui| {
        let drawn_on = if backdrop.is_some() { ", drawn on the strongest detection" } else { "" };
        let label = cx.session.stored.name_of(&result.request.settings.searches[0].classifier);
        let count = counted(features.len(), "feature");
        ui.label(strong(format!("Stage {} of {label}: {count}{drawn_on}", index + 1)));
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
    let session = cx.session;
    if !cx.is_slide {
        cx.edit(session.settings(), Command::from, |_, settings| {
            let chosen = &mut settings.searches[0].classifier;
            let list = drop_down(ui, "Which cascade", &session.stored.name_of(chosen), ui.available_width(), |ui| {
                for (name, about) in known_cascades(session) {
                    let label = session.stored.name_of(&name);
                    ui.selectable_value(chosen, name, label).on_hover_text(about);
                }
            });
            list.on_hover_text("Drop an XML file to add your own. It is reloaded whenever it changes on disk");
        });
    }
    let cascade = &scan.cascade;
    figure(ui, "Window", cascade.window().to_string());
    figure(ui, "Trees", crate::wording::with_commas(cascade.stages().map(|stage| stage.trees().len() as u64).sum()));
    section(ui, "Stages");
    let columns = [Column::Numbers("Stage", 36.0), Column::Numbers("Trees", 56.0), Column::Numbers("Threshold", 80.0)];
    let most_trees = cascade.stages().map(|stage| stage.trees().len()).max().unwrap_or(1);
    table(ui, &columns, cascade.stages().len(), |ui, index| {
        let Some(stage) = cascade.stages().nth(index) else { return };
        let trees = stage.trees().len();
        let cells = [(index + 1).to_string(), trees.to_string(), format!("{:.3}", stage.threshold())];
        let row = table_row(ui, &columns, &cells, index == chosen_stage(cx, scan), theme::of(ui).text);
        row.paint_bar(ui, trees as f32 / most_trees as f32, theme::of(ui).accent);
        if row.response.clicked() {
            cx.push(Command::SetCascadeStage(index));
        }
    });
}
