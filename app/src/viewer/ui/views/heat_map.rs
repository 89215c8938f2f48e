//! Draws the heat map of stages passed, and the funnel of surviving windows. Pointing at one highlights the other.

use std::sync::{Arc, Weak};

use eframe::egui::{Color32, Id, Pos2, Rect, TextureHandle, TextureOptions, Ui};

use crate::{
    viewer::{
        analysis::{
            heat_map::{HeatMap, stage_color},
            result::{CascadeReport, FrameResult, ViewData},
        },
        colormap,
        geometry::to_vector,
        model::command::Command,
        ui::{
            canvas::report_pointer,
            context::DrawContext,
            overlay, theme,
            widgets::{Column, Parameter, figure, legend, opacity_slider, section_with, table, table_row},
        },
    },
    wording::with_commas,
};

/// The coloured map, which egui's memory keeps until the result or the highlighted stage changes.
#[derive(Clone)]
struct ColoredMap {
    result: Weak<FrameResult>,
    highlighted_stage: Option<usize>,
    texture: TextureHandle,
}

/// Returns the most stages passed by a window centred on a point of the frame, if any window was tested there.
fn stages_passed_at(map: &HeatMap, at: Pos2) -> Option<usize> {
    let cell = (at.y as u32 / map.cell * map.size.width + at.x as u32 / map.cell) as usize;
    usize::from(*map.depths.get(cell)?).checked_sub(1)
}

/// Colours the map. With a highlighted stage, the places whose windows did not reach that stage are dark.
fn colored(ui: &Ui, map: &HeatMap, result: Weak<FrameResult>, highlighted_stage: Option<usize>) -> TextureHandle {
    let id = Id::unique("heat map");
    let is_current = |kept: &ColoredMap| kept.result.ptr_eq(&result) && kept.highlighted_stage == highlighted_stage;
    if let Some(kept) = ui.data(|data| data.get_temp(id)).filter(is_current) {
        return kept.texture;
    }
    let is_lit = |passed| passed >= highlighted_stage.unwrap_or(0);
    let shade = |passed| if is_lit(passed) { stage_color(passed, map.funnel.len() - 1) } else { Color32::BLACK };
    let texture = ui.ctx().load_texture("heat map", map.colored(shade), TextureOptions::NEAREST);
    ui.data_mut(|data| data.insert_temp(id, ColoredMap { result, highlighted_stage, texture: texture.clone() }));
    texture
}

pub fn canvas(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult) {
    let session = cx.session;
    let canvas = overlay::picture(ui, cx, result);
    let (ViewData::HeatMap(map), Some(shared_result)) = (&result.view, &session.result) else { return };
    let texture = colored(ui, map, Arc::downgrade(shared_result), cx.highlights.stage);
    let covered = Rect::from_min_size(Pos2::ZERO, to_vector(map.size) * map.cell as f32);
    canvas.paint_texture(texture.id(), covered, Color32::WHITE.gamma_multiply(session.views.heat_map.opacity));
    overlay::detections(&canvas, result);
    report_pointer(cx, canvas.pointer());
    if let Some(pointer) = canvas.pointer() {
        let text = stages_passed_at(map, pointer).map(|passed| format!("passed {passed} of {}", map.funnel.len() - 1));
        overlay::pointer_tag(&canvas, pointer, text.unwrap_or("no window tested".to_owned()));
    }
    canvas.inspect_on_click(cx);
}

pub fn panel(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult, scan: &CascadeReport) {
    let ViewData::HeatMap(map) = &result.view else { return };
    let stages = map.funnel.len() - 1;
    let levels = scan.report.levels();
    legend(ui, ["No stage".into(), format!("All {stages}")], colormap::sequential);
    cx.edit(&cx.session.views.heat_map, Command::SetHeatMap, |cx, state| {
        // The slider's 0 stands for all levels, and any other value for the level whose index is one less.
        let mut choice = state.level.map_or(0, |level| (level + 1).min(levels.len())) as f64;
        let name = |choice: f64| {
            let level = (choice as usize).checked_sub(1).and_then(|level| levels.get(level));
            level.map_or("All".to_owned(), |level| format!("{} px", level.box_size.width))
        };
        if cx.is_slide {
            figure(ui, "Window size", name(choice));
            return;
        }
        opacity_slider(ui, &mut state.opacity);
        let size = Parameter::new("Window size", 0.0..=levels.len() as f64)
            .tooltip("Show all sizes together, or one level alone");
        if size.described_by(&name).show(ui, &mut choice).changed() {
            state.level = (choice as usize).checked_sub(1);
        }
    });

    section_with(ui, "Windows reaching each stage", |ui| _ = ui.weak("Log scale"));
    let pointed_at = cx.session.window.pointer.and_then(|at| stages_passed_at(map, at));
    let longest = (map.funnel[0] as f32).ln_1p().max(1.0);
    let columns = [Column::Numbers("Stage", 36.0), Column::Numbers("Windows", 84.0)];
    table(ui, &columns, stages + 1, |ui, stage| {
        let name = if stage == stages { "Hits".to_owned() } else { (stage + 1).to_string() };
        let row = table_row(
            ui,
            &columns,
            &[name, with_commas(map.funnel[stage])],
            pointed_at == Some(stage),
            theme::of(ui).text,
        );
        // The ends of the colour map would vanish on a panel, so the bars lean a little towards grey.
        let color = stage_color(stage, stages).lerp_to_gamma(Color32::GRAY, 0.3);
        row.paint_bar(ui, (map.funnel[stage] as f32).ln_1p() / longest, color);
        if row.response.hovered() || row.response.has_focus() {
            cx.highlights.stage = Some(stage);
        }
    });
    figure(ui, "Too flat to test", with_commas(map.flat));
    figure(ui, "Skipped", with_commas(map.skipped));
}
