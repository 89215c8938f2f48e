//! The integral images beside the frame, and a rectangle whose four corners give its sum.

use eframe::egui::{Align2, Color32, PointerButton, Pos2, Rect, RichText, Ui, Vec2, pos2};
use haarscope_core::analysis::Integrals;

use crate::viewer::{
    canvas::{Place, to_egui},
    overlay,
    state::State,
    theme::{self, grouped},
    work::{Insight, Shot, integrals::Table},
};

#[derive(Default)]
pub struct Memory {
    pub table: Table,
    pub detrend: bool,
    pub selection: Option<haarscope_core::Rect>,
}

/// What was dragged, or until then the first detection.
fn selection(state: &State, shot: &Shot) -> Option<haarscope_core::Rect> {
    state
        .views
        .integrals
        .selection
        .or(shot.found.first().map(|found| found.rect))?
        .intersect(shot.picture.size().into())
}

fn corners(rect: haarscope_core::Rect) -> [(char, i32, i32); 4] {
    [
        ('A', rect.x, rect.y),
        ('B', rect.right(), rect.y),
        ('C', rect.x, rect.bottom()),
        ('D', rect.right(), rect.bottom()),
    ]
}

pub fn canvas(ui: &mut Ui, state: &mut State, shot: &Shot) {
    // Side by side or one above the other, whichever shows them larger.
    let (area, size) = (ui.max_rect(), shot.picture.size());
    let fit = |pane: Rect| (pane.width() / size.width as f32).min(pane.height() / size.height as f32);
    let (beside, above) = (area.split_left_right_at_fraction(0.5), area.split_top_bottom_at_fraction(0.5));
    let (first, second) = if fit(beside.0) >= fit(above.0) { beside } else { above };
    let places =
        [super::frame(ui, first, state, shot, true), Place::new(ui, second, "Integral image", state, size, true)];
    if let Insight::Integrals(_, sheet) = &shot.insight {
        sheet.paint(&places[1]);
    }
    overlay::detections(&places[0], shot, None);

    state.views.point_at(ui, places.iter().find_map(Place::pointer));
    for place in &places {
        let drag = ui.input(|input| input.pointer.press_origin()).zip(place.response.interact_pointer_pos());
        if let Some((from, to)) = drag.filter(|_| place.response.dragged_by(PointerButton::Primary)) {
            let Rect { min, max } = Rect::from_two_pos(place.in_frame(from).round(), place.in_frame(to).round());
            state.views.integrals.selection = Some(haarscope_core::Rect::new(
                min.x as i32,
                min.y as i32,
                (max.x - min.x) as u32,
                (max.y - min.y) as u32,
            ));
        }
    }
    for place in &places {
        if let Some(pointer) = state.views.pointer {
            place.painter.circle_stroke(place.point(pointer), 4.0, (1.5, Color32::WHITE));
        }
        let Some(rect) = selection(state, shot) else { continue };
        let on_screen = place.rect(to_egui(rect));
        overlay::outline(&place.painter, on_screen, Color32::WHITE);
        for (name, x, y) in corners(rect).into_iter().filter(|_| std::ptr::eq(place, &places[1])) {
            let corner = place.point(pos2(x as f32, y as f32));
            let outwards =
                Vec2::new((corner.x - on_screen.center().x).signum(), (corner.y - on_screen.center().y).signum());
            place.painter.circle_filled(corner, 3.5, Color32::WHITE);
            overlay::tag(
                &place.painter,
                corner + outwards * 12.0,
                Align2::CENTER_CENTER,
                name.to_string(),
                Color32::WHITE,
            );
        }
    }
}

fn entry(integrals: &Integrals, table: Table, x: i32, y: i32) -> u64 {
    table.of(integrals).get(y as usize * integrals.size().width as usize + x as usize).copied().unwrap_or(0)
}

pub fn details(ui: &mut Ui, state: &mut State, shot: &Shot) {
    let memory = &mut state.views.integrals;
    let tables = [
        (Table::Plain, "Plain", "Each entry sums all the pixels above it and to its left."),
        (Table::Squared, "Squared", "The same for the pixels' squares, which give a window's contrast."),
        (Table::Tilted, "Tilted", "Each entry sums the triangle above it, for features turned by 45°."),
    ];
    ui.horizontal(|ui| tables.map(|(table, name, _)| ui.selectable_value(&mut memory.table, table, name)));
    theme::hint(ui, tables[memory.table as usize].2);
    ui.checkbox(&mut memory.detrend, "Detrend")
        .on_hover_text("Take each entry's neighbours off it, so that the picture shows through the ramp");
    let Insight::Integrals(integrals, _) = &shot.insight else { return };
    super::legend(ui, ["0".into(), grouped(memory.table.largest(integrals))]);

    let digits = |ui: &mut Ui, text: String| drop(ui.label(RichText::new(text).font(theme::digits())));
    theme::section(ui, "Under the pointer");
    let at = state.views.pointer.map(|Pos2 { x, y }| (x as i32 + 1, y as i32 + 1));
    let value = |table| at.map_or("-".to_owned(), |(x, y)| grouped(entry(integrals, table, x, y)));
    let lines: String =
        tables.iter().map(|(table, name, _)| format!("\n{:<9}{:>22}", name.to_lowercase(), value(*table))).collect();
    digits(ui, format!("entry    {:>22}{lines}", at.map_or("-".to_owned(), |(x, y)| format!("{x}, {y}"))));

    theme::section(ui, "A rectangle's sum");
    theme::hint(ui, "Drag one on either picture. The right button pans.");
    let Some(rect) = selection(state, shot) else { return };
    let corner = |(name, x, y)| {
        format!(
            "{name} {:>13} {:>19}\n",
            grouped(entry(integrals, Table::Plain, x, y)),
            grouped(entry(integrals, Table::Squared, x, y))
        )
    };
    let ((sum, squares), area) = (integrals.sums(rect), rect.size().area() as f64);
    digits(
        ui,
        format!(
            "  {:>13} {:>19}\n{}= {:>13} {:>19}",
            "plain",
            "squared",
            corners(rect).map(corner).concat(),
            grouped(sum),
            grouped(squares)
        ),
    );
    theme::hint(ui, format!("That is D − B − C + A, over {} pixels:", rect.size()));
    let mean = sum as f64 / area;
    let variance = (squares as f64 / area - mean * mean).max(0.0);
    digits(ui, format!("mean      {mean:>9.2}\nvariance  {variance:>9.2}\ndeviation {:>9.2}", variance.sqrt()));
}
