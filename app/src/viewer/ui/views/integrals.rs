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
            context::{DrawContext, Nudge},
            overlay, theme,
            widgets::{Column, choice, figure, hint, legend, section, table, table_row},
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
    if let Some(Nudge { step, resizes }) = photo.take_nudge(cx) {
        let (across, down) = (step.x as i32, step.y as i32);
        let resized = |side: u32, by| side.saturating_add_signed(by).max(1);
        let nudged = if resizes {
            haarscope_core::Rect { width: resized(rect.width, across), height: resized(rect.height, down), ..rect }
        } else {
            haarscope_core::Rect { x: (rect.x + across).max(0), y: (rect.y + down).max(0), ..rect }
        };
        cx.push(Command::SetIntegrals(IntegralsState { selection: Some(nudged), ..state }));
    }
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
    let is_slide = cx.is_slide;
    cx.edit(state, Command::SetIntegrals, |_, state| {
        if !is_slide {
            choice(ui, &mut state.table, &TABLES.map(|(table, name, _)| (table, name)));
        }
        hint(ui, TABLES[state.table as usize].2);
        if !is_slide {
            ui.checkbox(&mut state.detrend, "Detrend")
                .on_hover_text("Subtract each entry's neighbours, so that the picture shows through the running sum");
        }
    });
    let ViewData::Integrals(integrals, _) = &result.view else { return };
    let Some(integrals) = integrals else { return hint(ui, "Pause the video to read the sums.") };
    legend(ui, ["0".into(), with_commas(state.table.largest(integrals))], colormap::sequential);
    match selection(state, result) {
        Some(rect) => rectangle(ui, integrals, rect),
        None => section(ui, "A rectangle's sum"),
    }
    if is_slide {
        return;
    }
    hint(ui, "Drag a rectangle on either picture.");
    section(ui, "Under the pointer");
    let at = session.window.pointer.map(|Pos2 { x, y }| (x as i32 + 1, y as i32 + 1));
    figure(ui, "Entry", at.map_or("–".to_owned(), |(x, y)| format!("{x}, {y}")));
    for (table, name, _) in TABLES {
        figure(ui, name, at.map_or("–".to_owned(), |(x, y)| entry(integrals, table, x, y)));
    }
}

fn rectangle(ui: &mut Ui, integrals: &Integrals, rect: haarscope_core::Rect) {
    section(ui, &format!("A rectangle of {} × {}", rect.width, rect.height));
    let (sum, squares) = integrals.sums(rect);
    let corner = |(name, x, y)| {
        [String::from(name), entry(integrals, Table::Plain, x, y), entry(integrals, Table::Squared, x, y)]
    };
    let mut rows = named_corners(rect).map(corner).to_vec();
    rows.push(["Sum".to_owned(), with_commas(sum), with_commas(squares)]);
    let columns = [Column::Words("", 32.0), Column::Numbers("Plain", 104.0), Column::Numbers("Squared", 136.0)];
    table(ui, &columns, rows.len(), |ui, index| {
        _ = table_row(ui, &columns, &rows[index], index + 1 == rows.len(), theme::of(ui).text)
    });
    let area = rect.size().area() as f64;
    let mean = sum as f64 / area;
    let variance = (squares as f64 / area - mean * mean).max(0.0);
    for (name, value) in [("Mean", mean), ("Variance", variance), ("Deviation", variance.sqrt())] {
        figure(ui, name, format!("{value:.2}"));
    }
}
