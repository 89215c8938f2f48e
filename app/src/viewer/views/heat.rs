//! The heat map of stages passed, and the funnel of survivors. Pointing at one lights up the other.

use std::sync::{Arc, Weak};

use eframe::egui::{Align2, Color32, ColorImage, Pos2, Rect, Slider, TextureHandle, TextureOptions, Ui, pos2, vec2};

use super::View;
use crate::viewer::{
    command::Command,
    overlay,
    state::State,
    theme::{self, grouped},
    work::{Insight, Shot, heat::Heat},
};

#[derive(Default)]
pub struct Memory {
    pub level: Option<usize>,
    /// The funnel's row under the pointer.
    hovered: Option<usize>,
    /// The map as last coloured: for which shot and which row.
    colored: Option<(Weak<Shot>, Option<usize>, TextureHandle)>,
}

/// Early stages get more of the ramp, since that is where nearly all windows end.
fn color(depth: usize, stages: usize) -> Color32 {
    theme::ramp((depth as f32 / stages as f32).powf(0.8))
}

fn depth_at(heat: &Heat, at: Pos2) -> Option<usize> {
    let cell = (at.y as u32 / heat.cell * heat.size.width + at.x as u32 / heat.cell) as usize;
    usize::from(*heat.depths.get(cell)?).checked_sub(1)
}

pub fn canvas(ui: &mut Ui, state: &mut State, shot: &Shot) {
    let place = super::frame(ui, ui.max_rect(), state, shot, false);
    let (Insight::Heat(heat), Some(owner)) = (&shot.insight, state.shot.as_ref().map(Arc::downgrade)) else { return };
    let (memory, stages) = (&mut state.views.heat, heat.funnel.len() - 1);
    let hovered = memory.hovered.take();
    memory.colored.take_if(|(shot, row, _)| !shot.ptr_eq(&owner) || *row != hovered);
    let (_, _, texture) = memory.colored.get_or_insert_with(|| {
        let shade = |depth| {
            if depth >= hovered.unwrap_or(0) { color(depth, stages).gamma_multiply(0.86) } else { theme::SHADE }
        };
        let palette: Vec<_> = [theme::SHADE].into_iter().chain((0..=stages).map(shade)).collect();
        let image = ColorImage::new(
            [heat.size.width as usize, heat.size.height as usize],
            heat.depths.iter().map(|&depth| palette[usize::from(depth)]).collect(),
        );
        (owner, hovered, ui.ctx().load_texture("heat", image, TextureOptions::NEAREST))
    });
    let covered = vec2(heat.size.width as f32, heat.size.height as f32) * heat.cell as f32;
    place.image(texture.id(), Rect::from_min_size(Pos2::ZERO, covered), Color32::WHITE);
    overlay::detections(&place, shot, None);
    state.views.point_at(ui, place.pointer());
    if let Some(at) = place.pointer() {
        let text =
            depth_at(heat, at).map_or("no window tested".to_owned(), |depth| format!("passed {depth} of {stages}"));
        overlay::tag(&place.painter, place.point(at) + vec2(14.0, 14.0), Align2::LEFT_TOP, text, Color32::WHITE);
    }
    if let Some(spot) = place.clicked() {
        state.views.inspect.look_at(spot);
        state.commands.push(Command::Show(View::Inspect));
    }
}

pub fn details(ui: &mut Ui, state: &mut State, shot: &Shot) {
    let (Insight::Heat(heat), levels, memory) = (&shot.insight, shot.report.levels(), &mut state.views.heat) else {
        return;
    };
    let stages = heat.funnel.len() - 1;
    super::legend(ui, ["no stage".into(), format!("all {stages}")]);
    let mut choice = memory.level.map_or(0, |level| (level + 1).min(levels.len()));
    let name = |choice: f64, _| {
        (choice as usize)
            .checked_sub(1)
            .and_then(|level| levels.get(level))
            .map_or("all".to_owned(), |level| format!("{} px", level.box_size.width))
    };
    ui.spacing_mut().slider_width = 130.0;
    ui.add(Slider::new(&mut choice, 0..=levels.len()).custom_formatter(name).text("Window size"))
        .on_hover_text("Show all sizes together, or one level alone");
    memory.level = choice.checked_sub(1);

    theme::section(ui, "Windows reaching each stage, log scale");
    theme::hint(ui, format!("Not tested: {} too flat, {} skipped.", grouped(heat.flat), grouped(heat.skipped)));
    let pointed = state.views.pointer.and_then(|at| depth_at(heat, at));
    let most = (heat.funnel[0] as f32 + 1.0).ln().max(1.0);
    super::list(ui, "stage    windows", stages + 1, |ui, stage| {
        let name = if stage == stages { "hits".to_owned() } else { stage.to_string() };
        let row = super::row(
            ui,
            pointed == Some(stage),
            format!("{name:>5} {:>10}", grouped(heat.funnel[stage])),
            theme::TEXT,
        );
        let (left, share) = (row.rect.left() + 132.0, (heat.funnel[stage] as f32 + 1.0).ln() / most);
        let bar = Rect::from_min_max(
            pos2(left, row.rect.top() + 3.0),
            pos2(left + (row.rect.right() - 12.0 - left) * share, row.rect.bottom() - 3.0),
        );
        ui.painter().rect(
            bar,
            2.0,
            color(stage, stages),
            (1.0, Color32::from_gray(90)),
            eframe::egui::StrokeKind::Inside,
        );
        if row.hovered() {
            memory.hovered = Some(stage);
        }
    });
}
