//! Draws an integral image beside the frame, and a rectangle whose four corners give the sum of its pixels.

use eframe::egui::{Align2, Color32, PointerButton, Pos2, Rect, Ui, pos2, vec2};
use haarscope_core::analysis::Integrals;

use crate::{
    viewer::{
        analysis::{
            integrals::Table,
            result::{FrameResult, ViewData},
        },
        colormap,
        geometry::{to_egui, to_vector},
        model::{command::Command, view_state::IntegralsState},
        ui::{
            canvas::{Canvas, Drag, report_pointer},
            context::DrawContext,
            overlay,
            widgets::{hint, legend, monospace, section},
        },
    },
    wording::with_commas,
};

const TABLES: [(Table, &str, &str); 3] = [
    (Table::Plain, "Plain", "Each entry sums all the pixels above it and to its left."),
    (Table::Squared, "Squared", "The same for the pixels' squares, which give a window's contrast."),
    (Table::Tilted, "Tilted", "Each entry sums the triangle above it, for features turned by 45°."),
];

/// Returns the rectangle that the user dragged, or until then the first detection, clipped to the frame.
fn selection(state: &IntegralsState, result: &FrameResult) -> Option<haarscope_core::Rect> {
    state.selection.or(result.found.first().map(|found| found.rect))?.intersect(result.picture.size().into())
}

fn named_corners(rect: haarscope_core::Rect) -> [(char, i32, i32); 4] {
    let right = rect.right();
    let bottom = rect.bottom();
    [('A', rect.x, rect.y), ('B', right, rect.y), ('C', rect.x, bottom), ('D', right, bottom)]
}

pub fn canvas(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult) {
    // The two pictures stand side by side or one above the other, whichever shows them larger.
    let area = ui.max_rect();
    let state = cx.session.views.integrals;
    let fit = |pane: Rect| (pane.size() / to_vector(result.picture.size())).min_elem();
    let beside = area.split_left_right_at_fraction(0.5);
    let above = area.split_top_bottom_at_fraction(0.5);
    let (first, second) = if fit(beside.0) >= fit(above.0) { beside } else { above };
    let photo = overlay::picture_in(ui, cx, result, first, Drag::Selects);
    let integral = Canvas::new(ui, cx, second, "Integral image", &result.picture, Drag::Selects);
    if let ViewData::Integrals(_, picture) = &result.view {
        integral.paint_picture(picture);
    }
    overlay::detections(&photo, result);

    let pointer = photo.pointer().or(integral.pointer());
    let selected = selection(&state, result);
    report_pointer(cx, pointer);
    for canvas in [&photo, &integral] {
        let drag = ui.input(|input| input.pointer.press_origin()).zip(canvas.response.interact_pointer_pos());
        if let Some((from, to)) = drag.filter(|_| canvas.response.dragged_by(PointerButton::Primary)) {
            let Rect { min, max } =
                Rect::from_two_pos(canvas.point_in_frame(from).round(), canvas.point_in_frame(to).round());
            let rect =
                haarscope_core::Rect::new(min.x as i32, min.y as i32, (max.x - min.x) as u32, (max.y - min.y) as u32);
            cx.push(Command::SetIntegrals(IntegralsState { selection: Some(rect), ..state }));
        }
        if let Some(pointer) = pointer {
            canvas.painter.circle_stroke(canvas.point_on_screen(pointer), 4.0, (1.5, Color32::WHITE));
        }
        if let Some(rect) = selected {
            overlay::rotated_box(canvas, rect, 0.0, Color32::WHITE);
        }
    }
    let Some(rect) = selected else { return };
    let centre = integral.point_on_screen(to_egui(rect).center());
    for (name, x, y) in named_corners(rect) {
        let corner = integral.point_on_screen(pos2(x as f32, y as f32));
        let outwards = vec2((corner.x - centre.x).signum(), (corner.y - centre.y).signum());
        integral.painter.circle_filled(corner, 3.5, Color32::WHITE);
        overlay::tag(
            &integral.painter,
            corner + outwards * 12.0,
            Align2::CENTER_CENTER,
            name.to_string(),
            Color32::WHITE,
        );
    }
}

/// Returns one entry of a table, as text.
fn entry(integrals: &Integrals, table: Table, x: i32, y: i32) -> String {
    let index = y as usize * integrals.size().width as usize + x as usize;
    with_commas(table.entries(integrals).get(index).copied().unwrap_or(0))
}

pub fn panel(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult) {
    let session = cx.session;
    let state = &cx.session.views.integrals;
    cx.edit(state, Command::SetIntegrals, |_, state| {
        ui.horizontal(|ui| TABLES.map(|(table, name, _)| ui.selectable_value(&mut state.table, table, name)));
        hint(ui, TABLES[state.table as usize].2);
        ui.checkbox(&mut state.detrend, "Detrend")
            .on_hover_text("Subtract each entry's neighbours, so that the picture shows through the running sum");
    });
    let ViewData::Integrals(integrals, _) = &result.view else { return };
    legend(ui, ["0".into(), with_commas(state.table.largest(integrals))], colormap::sequential);

    section(ui, "Under the pointer");
    let at = session.window.pointer.map(|Pos2 { x, y }| (x as i32 + 1, y as i32 + 1));
    let value = |table| at.map_or("-".to_owned(), |(x, y)| entry(integrals, table, x, y));
    let lines = TABLES.map(|(table, name, _)| format!("\n{:<9}{:>22}", name.to_lowercase(), value(table))).concat();
    ui.label(monospace(format!("entry    {:>22}{lines}", at.map_or("-".to_owned(), |(x, y)| format!("{x}, {y}")))));

    section(ui, "A rectangle's sum");
    hint(ui, "Drag one on either picture. The right button pans.");
    let Some(rect) = selection(state, result) else { return };
    let line = |name: char, plain: String, squared: String| format!("{name} {plain:>13} {squared:>19}");
    let corner =
        |(name, x, y)| line(name, entry(integrals, Table::Plain, x, y), entry(integrals, Table::Squared, x, y));
    let (sum, squares) = integrals.sums(rect);
    let area = rect.size().area() as f64;
    let header = line(' ', "plain".into(), "squared".into());
    let total = line('=', with_commas(sum), with_commas(squares));
    ui.label(monospace(format!("{header}\n{}\n{total}", named_corners(rect).map(corner).join("\n"))));
    hint(ui, format!("That is D − B − C + A, over {} pixels:", rect.size()));
    let mean = sum as f64 / area;
    let variance = (squares as f64 / area - mean * mean).max(0.0);
    ui.label(monospace(format!(
        "mean      {mean:>9.2}\nvariance  {variance:>9.2}\ndeviation {:>9.2}",
        variance.sqrt()
    )));
}
