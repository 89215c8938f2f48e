//! Draws the scan in slow motion: the window moves, hits pile up, and at the end they merge into boxes.
//!
//! The sweep runs from the largest window to the smallest, so that hits come sooner. A position counts its windows.

use eframe::egui::{Color32, Rect, StrokeKind, Ui};
use haarscope_core::analysis::{Hit, Level, Outcome};

use crate::{
    viewer::{
        analysis::{
            heat_map::stages_passed,
            result::{CascadeReport, FrameResult},
        },
        geometry::to_egui,
        model::command::Command,
        ui::{
            canvas::Canvas,
            context::DrawContext,
            overlay, theme,
            widgets::{Parameter, figure, hint, playback_buttons, row, section},
        },
    },
    wording::with_commas,
};

/// The seconds for which each feature of a stage is shown, while the window stands still or creeps.
const FEATURE_SECONDS: f64 = 0.25;
/// The seconds that the hits take to merge into boxes at the end.
const MERGE_SECONDS: f32 = 1.2;

/// A window, given by the index of its pyramid level, its column and its row.
type Window = (usize, u32, u32);

fn window_count(levels: &[Level]) -> usize {
    levels.iter().map(Level::windows).sum()
}

fn position_of(levels: &[Level], hit: &Hit) -> usize {
    window_count(&levels[hit.level + 1..]) + hit.row as usize * levels[hit.level].columns as usize + hit.column as usize
}

/// Returns the window at a position, or `None` past the end of the sweep.
fn window_at(levels: &[Level], mut position: usize) -> Option<Window> {
    levels.iter().enumerate().rev().find_map(|(index, level)| {
        let columns = level.columns as usize;
        let found =
            (position < level.windows()).then_some((index, (position % columns) as u32, (position / columns) as u32));
        position = position.saturating_sub(level.windows());
        found
    })
}

/// Returns the hits up to and including a window, as two runs of the report's list, and the first hit after it.
fn split_hits(hits: &[Hit], (level, column, row): Window) -> ([&[Hit]; 2], Option<&Hit>) {
    let [start, end] = [level, level + 1].map(|level| hits.partition_point(|hit| hit.level < level));
    let now = hits.partition_point(|hit| (hit.level, hit.row, hit.column) <= (level, row, column));
    let next_level = hits[..start].last().map(|last| hits.partition_point(|hit| hit.level < last.level));
    ([&hits[start..now], &hits[end..]], hits[now..end].first().or(next_level.map(|first| &hits[first])))
}

pub fn canvas(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult, scan: &CascadeReport) {
    let state = cx.session.views.sweep;
    let canvas = overlay::picture(ui, cx, result);
    let report = &scan.report;
    let cascade = &scan.cascade;
    if !state.is_paused {
        let seconds = f64::from(ui.input(|input| input.stable_dt).min(0.1));
        cx.push(Command::AdvanceSweep { seconds, windows: window_count(report.levels()) });
    }
    let Some(window @ (level, column, row)) = window_at(report.levels(), state.position as usize) else {
        return merging_hits(
            &canvas,
            result,
            scan,
            ui.ctx().animate_bool_with_time(canvas.response.id, true, MERGE_SECONDS),
        );
    };
    // This rewinds the animation of the merge, for the next time that the sweep ends.
    ui.ctx().animate_bool_with_time(canvas.response.id, false, 0.0);

    let rect = report.levels()[level].frame_rect(column, row);
    let on_screen = canvas.rect_on_screen(to_egui(rect));
    dim_around(&canvas, on_screen);
    for hits in split_hits(report.hits(), window).0 {
        overlay::hits(&canvas, report, hits);
    }
    let Some(outcome) = report.outcome(level, column, row) else { return };
    let stages = cascade.stages().len();
    if let Some(stage) = stages_passed(outcome, stages).and_then(|passed| cascade.stages().nth(passed.min(stages - 1)))
    {
        let tree = (state.elapsed / FEATURE_SECONDS) as usize % stage.trees().len();
        if let Some(feature) = stage.trees().nth(tree).and_then(|mut nodes| nodes.next()) {
            overlay::feature_in_frame(&canvas, rect, cascade.window(), feature);
        }
    }
    let color = if outcome == Outcome::Hit { theme::INK.accent } else { Color32::WHITE };
    overlay::outline(&canvas.painter, on_screen, color);
    overlay::label(&canvas, on_screen, overlay::outcome_text(outcome), color);
}

/// Darkens all of the frame but one rectangle.
fn dim_around(canvas: &Canvas, lit: Rect) {
    let whole = canvas.frame_on_screen();
    let band = Rect::from_x_y_ranges(whole.x_range(), lit.y_range());
    let above = whole.with_max_y(lit.top());
    let below = whole.with_min_y(lit.bottom());
    for part in [above, below, band.with_max_x(lit.left()), band.with_min_x(lit.right())] {
        canvas.painter.rect_filled(part, 0.0, Color32::from_black_alpha(110));
    }
}

/// Draws each hit on its way to the box that it merges into. `progress` runs from 0 to 1.
fn merging_hits(canvas: &Canvas, result: &FrameResult, scan: &CascadeReport, progress: f32) {
    let stroke = (1.0, theme::INK.accent.gamma_multiply(0.5 * (1.0 - progress * progress)));
    for hit in scan.report.hits().iter().take(2000) {
        let from = scan.report.hit_rect(hit);
        let boxes = scan.report.detections().iter().take(200).map(|found| found.rect);
        let to =
            boxes.filter(|rect| rect.overlap(from) > 0.3).max_by(|a, b| a.overlap(from).total_cmp(&b.overlap(from)));
        let rect = to_egui(from).lerp_towards(&to_egui(to.unwrap_or(from)), progress);
        canvas.painter.rect_stroke(canvas.rect_on_screen(rect), 0.0, stroke, StrokeKind::Middle);
    }
    if progress > 0.8 {
        overlay::detections(canvas, result);
    }
}

pub fn panel(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult, scan: &CascadeReport) {
    let state = &cx.session.views.sweep;
    let levels = scan.report.levels();
    let hits = scan.report.hits();
    let window = window_at(levels, state.position as usize);
    let total = window_count(levels);
    let (hits_so_far, next_hit) = window.map_or(([hits, &[]], None), |window| split_hits(hits, window));
    cx.edit(state, Command::SetSweep, |cx, state| {
        if cx.is_slide {
            return;
        }
        row(ui, |ui| {
            playback_buttons(ui, cx, !state.is_paused, true);
            if ui.button("Next hit").on_hover_text("Jump to the next window that passes every stage").clicked() {
                state.position = next_hit.map_or(total, |hit| position_of(levels, hit)) as f64;
                state.is_paused = true;
            }
            if ui.button("Restart").clicked() {
                state.position = 0.0;
                state.is_paused = false;
            }
        });
        let per_second = |speed: f64| format!("{} windows a second", with_commas(speed as u64));
        Parameter::new("Speed", 1.0..=300_000.0)
            .logarithmic_from(1.0)
            .described_by(&per_second)
            .show(ui, &mut state.windows_per_second);
        let share = |position: f64| format!("{:.1}%", 100.0 * position / total.max(1) as f64);
        Parameter::new("Position", 0.0..=total as f64)
            .logarithmic_from(100.0)
            .described_by(&share)
            .show(ui, &mut state.position);
    });

    section(ui, "So far");
    figure(ui, "Windows", format!("{} of {}", with_commas(state.position as u64), with_commas(total as u64)));
    figure(
        ui,
        "Window size",
        window.map_or("–".to_owned(), |(level, ..)| format!("{} px", levels[level].box_size.width)),
    );
    figure(ui, "Hits", with_commas((hits_so_far[0].len() + hits_so_far[1].len()) as u64));
    let neighbors = result.request.settings.min_neighbors;
    hint(
        ui,
        match window {
            Some(_) => "The window shows the features of the last stage that it has reached.".to_owned(),
            None if result.request.settings.has_vote() => {
                "Done. Hits that overlap merge, and each group is voted on.".to_owned()
            }
            None => format!("Done. Hits that overlap merge, and a group of more than {neighbors} becomes a box."),
        },
    );
}
