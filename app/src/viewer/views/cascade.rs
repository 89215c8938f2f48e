//! The cascade browser: the cascades to choose from, the stages of one, and a stage's features drawn on a face.

use eframe::egui::{Align2, Color32, FontId, Frame, Rect, ScrollArea, Sense, Ui, Vec2, vec2};
use haarscope_core::analysis::Feature;

use crate::viewer::{canvas::to_egui, overlay, panels::known_cascades, state::State, theme, work::Shot};

#[derive(Default)]
pub struct Memory {
    stage: usize,
}

pub fn canvas(ui: &mut Ui, state: &mut State, shot: &Shot) {
    let (cascade, window) = (shot.finder.first(), shot.finder.first().window());
    let index = state.views.cascade.stage.min(cascade.stages().len() - 1);
    let Some(stage) = cascade.stages().nth(index) else { return };
    let features: Vec<_> = stage
        .trees()
        .enumerate()
        .flat_map(|(tree, nodes)| nodes.enumerate().map(move |(node, feature)| (tree, node, feature)))
        .collect();
    let frame = to_egui(shot.picture.size().into()).size();
    let best = shot.report.detections().iter().max_by_key(|found| found.neighbors).map(|found| to_egui(found.rect));
    let backdrop = best
        .map(|rect| Rect::from_min_max((rect.min.to_vec2() / frame).to_pos2(), (rect.max.to_vec2() / frame).to_pos2()));

    Frame::NONE.inner_margin(16).show(ui, |ui| {
        let on = if backdrop.is_some() { ", drawn on the strongest detection" } else { "" };
        ui.label(format!(
            "Stage {index} of {}: {}{on}",
            shot.finder.layers[0].label,
            theme::counted(features.len(), "feature")
        ));
        let shape = vec2(window.width as f32, window.height as f32);
        let size = shape * (Vec2::splat(if features.len() <= 16 { 144.0 } else { 96.0 }) / shape).min_elem();
        let columns = ((ui.available_width() / (size.x + 8.0)) as usize).max(1);
        ScrollArea::vertical().auto_shrink(false).show_rows(
            ui,
            size.y + 16.0,
            features.len().div_ceil(columns),
            |ui, rows| {
                for row in features.chunks(columns).skip(rows.start).take(rows.len()) {
                    ui.horizontal(|ui| {
                        for &(tree, node, feature) in row {
                            let (cell, response) = ui.allocate_exact_size(size + vec2(0.0, 16.0), Sense::hover());
                            let (rect, painter) = (Rect::from_min_size(cell.min, size), ui.painter());
                            painter.rect_filled(rect, 0.0, Color32::from_gray(105));
                            backdrop
                                .into_iter()
                                .for_each(|part| _ = painter.image(shot.sheet.base(), rect, part, Color32::WHITE));
                            overlay::feature(painter, [rect.min, rect.max], window, feature);
                            let name =
                                if node == 0 { format!("tree {tree}") } else { format!("tree {tree}, node {node}") };
                            painter.text(
                                cell.left_bottom(),
                                Align2::LEFT_BOTTOM,
                                name,
                                FontId::proportional(11.0),
                                theme::FAINT,
                            );
                            response.on_hover_text(describe(feature));
                        }
                    });
                }
            },
        );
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

pub fn details(ui: &mut Ui, state: &mut State, shot: &Shot) {
    theme::section(ui, "Cascades");
    ScrollArea::vertical().id_salt("cascades").max_height(ui.available_height() * 0.3).auto_shrink([false, true]).show(
        ui,
        |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (name, about) in known_cascades(state) {
                let chosen = &mut state.stored.settings.searches[0].cascade;
                if super::row(ui, *chosen == name, name.label(), theme::TEXT).on_hover_text(about).clicked() {
                    *chosen = name;
                }
            }
        },
    );
    theme::hint(ui, "Drop an XML file to add your own. It is reloaded whenever it changes on disk.");
    let cascade = shot.finder.first();
    let trees = cascade.stages().map(|stage| stage.trees().len()).sum();
    theme::section(ui, "Stages");
    ui.label(format!("A {} window and {}", cascade.window(), theme::counted(trees, "tree")));
    super::list(ui, "stage  trees  threshold", cascade.stages().len(), |ui, index| {
        let Some(stage) = cascade.stages().nth(index) else { return };
        let text = format!("{index:>5} {:>6} {:>10.3}", stage.trees().len(), stage.threshold());
        if super::row(ui, index == state.views.cascade.stage.min(cascade.stages().len() - 1), text, theme::TEXT)
            .clicked()
        {
            state.views.cascade.stage = index;
        }
    });
}
