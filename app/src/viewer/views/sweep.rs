//! The scan in slow motion: the window moves, hits pile up, and at the end they merge into boxes.

use eframe::egui::{Color32, Rect, RichText, Slider, Ui};
use haarscope_core::analysis::{Hit, Level};

use crate::viewer::{
    canvas::to_egui,
    overlay,
    panels::transport,
    state::State,
    theme::{self, grouped},
    work::{Shot, heat::depth},
};

/// How long each feature of a stage stays up while the window stands still or creeps, in seconds.
const FEATURE_TIME: f64 = 0.25;

pub struct Memory {
    /// Windows done, counting from the first of the largest size.
    pub position: f64,
    pub paused: bool,
    /// Windows a second.
    speed: f64,
    clock: f64,
}

impl Default for Memory {
    fn default() -> Self {
        Self { position: 0.0, paused: false, speed: 400.0, clock: 0.0 }
    }
}

impl Memory {
    pub fn step(&mut self, by: i64) {
        (self.position, self.paused) = ((self.position.floor() + by as f64).max(0.0), true);
    }
}

fn total(levels: &[Level]) -> usize {
    levels.iter().map(Level::windows).sum()
}

/// A hit's place in the sweep.
fn place_of(levels: &[Level], hit: &Hit) -> usize {
    total(&levels[hit.level + 1..]) + hit.row as usize * levels[hit.level].columns as usize + hit.column as usize
}

/// The level, column and row at a place in the sweep. `None` past its end.
fn window_at(levels: &[Level], mut position: usize) -> Option<(usize, u32, u32)> {
    levels.iter().enumerate().rev().find_map(|(index, level)| {
        let columns = level.columns as usize;
        let found =
            (position < level.windows()).then_some((index, (position % columns) as u32, (position / columns) as u32));
        position = position.saturating_sub(level.windows());
        found
    })
}

/// The hits before or at a window, as two runs of the report's list; and the first hit after it.
fn split_hits(hits: &[Hit], (level, column, row): (usize, u32, u32)) -> ([&[Hit]; 2], Option<&Hit>) {
    let [start, end] = [level, level + 1].map(|level| hits.partition_point(|hit| hit.level < level));
    let now = hits.partition_point(|hit| (hit.level, hit.row, hit.column) <= (level, row, column));
    let next_level = hits[..start].last().map(|last| hits.partition_point(|hit| hit.level < last.level));
    ([&hits[start..now], &hits[end..]], hits[now..end].first().or(next_level.map(|first| &hits[first])))
}

pub fn canvas(ui: &mut Ui, state: &mut State, shot: &Shot) {
    let place = super::frame(ui, ui.max_rect(), state, shot, false);
    let (levels, cascade, memory) = (shot.report.levels(), shot.finder.first(), &mut state.views.sweep);
    let Some(window @ (level, column, row)) = window_at(levels, memory.position as usize) else {
        (memory.position, memory.paused) = (total(levels) as f64, true);
        let merged = ui.ctx().animate_bool_with_time(place.response.id, true, 1.2);
        for hit in shot.report.hits().iter().take(2000) {
            let from = shot.report.hit_rect(hit);
            let boxes = shot.report.detections().iter().take(200).map(|found| found.rect);
            let to = boxes
                .filter(|rect| rect.overlap(from) > 0.3)
                .max_by(|a, b| a.overlap(from).total_cmp(&b.overlap(from)));
            let rect = place.rect(to_egui(from).lerp_towards(&to_egui(to.unwrap_or(from)), merged));
            place.painter.rect_stroke(
                rect,
                0.0,
                (1.0, theme::ACCENT.gamma_multiply(0.5 * (1.0 - merged * merged))),
                eframe::egui::StrokeKind::Middle,
            );
        }
        if merged > 0.8 {
            overlay::detections(&place, shot, None);
        }
        return;
    };
    ui.ctx().animate_bool_with_time(place.response.id, false, 0.0);
    if !memory.paused {
        let elapsed = f64::from(ui.input(|input| input.stable_dt).min(0.1));
        (memory.position, memory.clock) = (memory.position + memory.speed * elapsed, memory.clock + elapsed);
        ui.ctx().request_repaint();
    }

    let rect = levels[level].frame_rect(column, row);
    let (whole, lit) = (place.rect(Rect::from_min_size(Default::default(), place.frame)), place.rect(to_egui(rect)));
    let middle = Rect::from_x_y_ranges(whole.x_range(), lit.y_range());
    for dim in [
        whole.with_max_y(lit.top()),
        whole.with_min_y(lit.bottom()),
        middle.with_max_x(lit.left()),
        middle.with_min_x(lit.right()),
    ] {
        place.painter.rect_filled(dim, 0.0, Color32::from_black_alpha(110));
    }
    split_hits(shot.report.hits(), window).0.into_iter().for_each(|hits| overlay::hits(&place, shot, hits));
    let Some(outcome) = shot.report.outcome(level, column, row) else { return };
    let stages = cascade.stages().len();
    if let Some(stage) = depth(outcome, stages).and_then(|depth| cascade.stages().nth(depth.min(stages - 1))) {
        let tree = (memory.clock / FEATURE_TIME) as usize % stage.trees().len();
        stage
            .trees()
            .nth(tree)
            .into_iter()
            .flatten()
            .take(1)
            .for_each(|feature| overlay::feature_in_frame(&place, rect, cascade.window(), feature));
    }
    let color = if depth(outcome, stages) == Some(stages) { theme::ACCENT } else { Color32::WHITE };
    overlay::outline(&place.painter, lit, color);
    overlay::label(&place, lit, super::inspect::fate(outcome), color);
}

pub fn details(ui: &mut Ui, state: &mut State, shot: &Shot) {
    let (levels, hits) = (shot.report.levels(), shot.report.hits());
    let window = window_at(levels, state.views.sweep.position as usize);
    let (done, next) = window.map_or(([hits, &[]], None), |window| split_hits(hits, window));
    ui.horizontal(|ui| {
        let playing = !state.views.sweep.paused;
        transport(ui, state, playing, true);
        let memory = &mut state.views.sweep;
        if ui.button("Next hit").on_hover_text("Jump to the next window that passes every stage").clicked() {
            (memory.position, memory.paused) = (next.map_or(total(levels), |hit| place_of(levels, hit)) as f64, true);
        }
        if ui.button("Restart").clicked() {
            (memory.position, memory.paused) = (0.0, false);
        }
    });

    let memory = &mut state.views.sweep;
    ui.spacing_mut().slider_width = ui.available_width();
    theme::section(ui, &format!("Speed: {} windows a second", grouped(memory.speed as u64)));
    ui.add(Slider::new(&mut memory.speed, 1.0..=300_000.0).logarithmic(true).show_value(false))
        .accessible_name("Sweep speed");
    theme::section(ui, "Position");
    ui.add(
        Slider::new(&mut memory.position, 0.0..=total(levels) as f64)
            .logarithmic(true)
            .smallest_positive(100.0)
            .show_value(false),
    )
    .accessible_name("Sweep position");
    let size = window.map_or("-".to_owned(), |(level, ..)| format!("{} px", levels[level].box_size.width));
    let lines = [
        ("windows done", grouped(memory.position as usize)),
        ("of", grouped(total(levels))),
        ("window size", size),
        ("hits so far", grouped(done[0].len() + done[1].len())),
    ];
    ui.label(
        RichText::new(lines.map(|(name, value)| format!("{name:<14}{value:>12}")).join("\n")).font(theme::digits()),
    );
    let story = match window {
        Some(_) => "The window shows the features of the last stage it reached. Each compares the pixels under its light part with those under its dark part. A window is skipped when the one before it fails the first stage.".to_owned(),
        None => format!("Done. Hits that overlap merge, and a group of more than {} becomes a box.", shot.request.settings.min_neighbors),
    };
    theme::hint(ui, story);
}
