//! Draws the heat map of stages passed, and the funnel of surviving windows. Pointing at one highlights the other.

use std::sync::{Arc, Weak};

use eframe::egui::{Color32, ColorImage, Id, Pos2, Rect, Slider, StrokeKind, TextureHandle, TextureOptions, Ui, pos2};

use crate::{
    viewer::{
        analysis::{
            heat_map::HeatMap,
            result::{CascadeReport, FrameResult, ViewData},
        },
        colormap,
        geometry::to_vector,
        model::command::Command,
        ui::{
            canvas::report_pointer,
            context::DrawContext,
            overlay, theme,
            widgets::{hint, legend, opacity_slider, section, table, table_row},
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

/// Returns the colour for a number of stages passed. Early stages get more of the scale, since most windows end there.
fn color(passed: usize, stages: usize) -> Color32 {
    colormap::sequential((passed as f32 / stages as f32).powf(0.8))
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
    let stages = map.funnel.len() - 1;
    let shade = |passed| if passed >= highlighted_stage.unwrap_or(0) { color(passed, stages) } else { Color32::BLACK };
    let palette: Vec<_> = [Color32::BLACK].into_iter().chain((0..=stages).map(shade)).collect();
    let pixels = map.depths.iter().map(|&depth| palette[usize::from(depth)]).collect();
    let image = ColorImage::new([map.size.width as usize, map.size.height as usize], pixels);
    let texture = ui.ctx().load_texture("heat map", image, TextureOptions::NEAREST);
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
    legend(ui, ["no stage".into(), format!("all {stages}")], colormap::sequential);
    cx.edit(&cx.session.views.heat_map, Command::SetHeatMap, |_, state| {
        opacity_slider(ui, &mut state.opacity);
        // The slider's 0 stands for all levels, and any other value for the level whose index is one less.
        let mut choice = state.level.map_or(0, |level| (level + 1).min(levels.len()));
        let name = |choice: f64, _| {
            let level = (choice as usize).checked_sub(1).and_then(|level| levels.get(level));
            level.map_or("all".to_owned(), |level| format!("{} px", level.box_size.width))
        };
        let slider = ui.add(Slider::new(&mut choice, 0..=levels.len()).custom_formatter(name).text("Window size"));
        if slider.on_hover_text("Show all sizes together, or one level alone").changed() {
            state.level = choice.checked_sub(1);
        }
    });

    section(ui, "Windows reaching each stage, log scale");
    hint(ui, format!("Not tested: {} too flat, {} skipped.", with_commas(map.flat), with_commas(map.skipped)));
    let pointed_at = cx.session.window.pointer.and_then(|at| stages_passed_at(map, at));
    let longest = (map.funnel[0] as f32).ln_1p().max(1.0);
    table(ui, "stage    windows", stages + 1, |ui, stage| {
        let name = if stage == stages { "hits".to_owned() } else { stage.to_string() };
        let text = format!("{name:>5} {:>10}", with_commas(map.funnel[stage]));
        let row = table_row(ui, pointed_at == Some(stage), text, theme::TEXT);
        let left = row.rect.left() + 132.0;
        let share = (map.funnel[stage] as f32).ln_1p() / longest;
        let right = left + (row.rect.right() - 12.0 - left) * share;
        let bar = Rect::from_min_max(pos2(left, row.rect.top() + 3.0), pos2(right, row.rect.bottom() - 3.0));
        ui.painter().rect(bar, 2.0, color(stage, stages), (1.0, Color32::from_gray(90)), StrokeKind::Inside);
        if row.hovered() {
            cx.highlights.stage = Some(stage);
        }
    });
}
