//! One level of the pyramid in its own pixels, all the levels to scale, and the scale table.

use eframe::egui::{Align2, Color32, Pos2, Rect, Sense, StrokeKind, Ui, pos2, vec2};

use crate::viewer::{
    canvas::{Place, to_egui},
    overlay,
    state::State,
    theme,
    work::{Insight, Shot},
};

pub fn canvas(ui: &mut Ui, state: &mut State, shot: &Shot) {
    let (main, strip) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - 100.0);
    let Insight::Level(chosen, sheet) = &shot.insight else { return drop(super::frame(ui, main, state, shot, false)) };
    let (level, window) = (shot.report.levels()[*chosen], shot.finder.first().window());
    let place = Place::new(ui, main, "Canvas", state, shot.picture.size(), false);
    sheet.paint(&place);
    let hits = shot.report.hits();
    let own = &hits[hits.partition_point(|hit| hit.level < *chosen)..hits.partition_point(|hit| hit.level <= *chosen)];
    own.iter().take(2000).for_each(|hit| {
        overlay::outline(&place.painter, place.rect(to_egui(shot.report.hit_rect(hit))), theme::ACCENT)
    });
    let centre = place.pointer().unwrap_or(Pos2::ZERO);
    let (column, row) = level.window_at(centre.x, centre.y);
    let rect = place.rect(to_egui(level.frame_rect(column, row)));
    overlay::outline(&place.painter, rect, Color32::WHITE);
    overlay::label(
        &place,
        rect,
        format!("the {window} window: {} px of the frame", level.box_size.width),
        Color32::WHITE,
    );

    // The levels stand in a row, each to scale, as many as fit from the chosen one's neighbourhood on.
    let (levels, strip) = (shot.report.levels(), strip.shrink2(vec2(12.0, 10.0)));
    let unit = (strip.height() / levels[0].size.height as f32).min(strip.width() / 3.0 / levels[0].size.width as f32);
    let size = |index: usize| vec2(levels[index].size.width as f32, levels[index].size.height as f32) * unit;
    let (painter, mut x) = (ui.painter_at(strip.expand(4.0)), strip.left());
    let before: f32 = (0..*chosen).map(|index| size(index).x + 4.0).sum();
    x -= (before + size(*chosen).x - strip.width() * 0.7).max(0.0);
    for index in 0..levels.len() {
        let rect = Align2::LEFT_BOTTOM.anchor_size(pos2(x, strip.bottom()), size(index));
        x = rect.right() + 4.0;
        if !rect.intersects(strip) {
            continue;
        }
        painter.image(
            shot.sheet.base(),
            rect,
            super::WHOLE_TEXTURE,
            Color32::from_gray(if index == *chosen { 255 } else { 150 }),
        );
        if index == *chosen {
            painter.rect_stroke(rect, 0.0, (2.0, theme::ACCENT), StrokeKind::Outside);
        }
        let target = Rect::from_x_y_ranges(rect.x_range(), strip.y_range()).intersect(strip);
        if theme::described(ui.interact(target, ui.scope_id().with(index), Sense::CLICK), &format!("Level {index}"))
            .clicked()
        {
            state.views.pyramid_level = index;
        }
    }
}

pub fn details(ui: &mut Ui, state: &mut State, shot: &Shot) {
    let (levels, hits) = (shot.report.levels(), shot.report.hits());
    let windows = levels.iter().map(|level| level.windows()).sum();
    ui.label(format!(
        "{}, {}, {}",
        theme::counted(levels.len(), "level"),
        theme::counted(windows, "window"),
        theme::counted(hits.len(), "hit")
    ));
    theme::section(ui, "Scale table");
    super::list(ui, "scale       size  box  windows hits", levels.len(), |ui, index| {
        let level = levels[index];
        let count = hits.partition_point(|hit| hit.level <= index) - hits.partition_point(|hit| hit.level < index);
        let text = format!(
            "{:>5.2} {:>10} {:>4}{:>9} {count:>4}",
            level.scale,
            level.size.to_string(),
            level.box_size.width,
            theme::grouped(level.windows())
        );
        let selected = index == state.views.pyramid_level.min(levels.len() - 1);
        if super::row(ui, selected, text, if count > 0 { theme::ACCENT } else { theme::TEXT }).clicked() {
            state.views.pyramid_level = index;
        }
    });
}
