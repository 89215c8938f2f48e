//! Draws the Hide task's dock for a video: the playback controls, and a lane for each face under a ruler.

mod axis;
mod lane;

use eframe::egui::{Rangef, Rect, ScrollArea, Sense, Shape, Ui, pos2, vec2};
use haarscope_jobs::hide::{MaskId, MaskState};

use self::axis::Axis;
use super::timeline::{current_frame, transport};
use crate::viewer::{
    model::{action::Action, command::Command},
    ui::{
        context::DrawContext,
        icons, theme,
        widgets::{action_icon, described, from_right, hint, icon_button, row},
    },
};

const RULER_HEIGHT: f32 = 20.0;
/// The lanes take this share of the window's height, within these numbers of rows.
const HEIGHT_SHARE: f32 = 0.19;
const ROWS: [f32; 2] = [2.0, 8.0];
/// One click zooms by this factor.
const ZOOM_STEP: f64 = 2.0;
/// The legend is left out if less room than this is left for it.
const LEGEND_WIDTH: f32 = 310.0;

pub fn show(ui: &mut Ui, cx: &mut DrawContext) {
    let session = cx.session;
    let times = &session.inputs.playback.times;
    let frame_count = (times.len() as u64).max(1);
    let room = ui.available_rect_before_wrap();
    let span = session.review.lane_span.clone().unwrap_or(0.0..frame_count as f64);
    let axis = Axis { x: Rangef::new(room.left(), room.right() - theme::GAP), span, frame_count };
    let current = current_frame(cx);
    ui.spacing_mut().item_spacing.y = 0.0;
    row(ui, |ui| {
        transport(ui, cx);
        from_right(ui, |ui| tools(ui, cx, &axis, current));
    });

    let (_, ruler) = ui.allocate_space(vec2(room.width(), RULER_HEIGHT));
    let ruler = Rect::from_x_y_ranges(axis.x, ruler.y_range());
    axis.paint_ruler(ui, ruler, times);
    let scrubber =
        described(ui, ui.interact(ruler, ui.scope_id().with("ruler"), Sense::CLICK | Sense::DRAG), "Timeline");
    let pointed = scrubber.interact_pointer_pos().map(|at| axis.frame_at(at.x));
    if let Some(frame) = pointed.filter(|&frame| Some(frame) != session.inputs.playback.seek_target) {
        cx.push(Command::Seek(frame));
    }

    let rows = rows(ui, cx, &axis);
    let whole = Rect::from_x_y_ranges(axis.x, ruler.top()..=rows.bottom());
    paint_cuts(ui, cx, &axis, rows.y_range());
    if axis.shows(&(current..=current)) {
        ui.painter().vline(axis.x_of(current as f64 + 0.5), whole.y_range(), (2.0, theme::of(ui).text));
    }
    zoom_and_pan(ui, cx, &axis, whole, current);
}

/// Adds the buttons and the legend, from right to left.
fn tools(ui: &mut Ui, cx: &mut DrawContext, axis: &Axis, current: u64) {
    let selected = cx.session.mask_to_trim();
    ui.spacing_mut().item_spacing.x = 0.0;
    let fixed = (current as f64).clamp(axis.span.start, axis.span.end);
    for (icon, name, factor) in
        [(icons::ZOOM_IN, "Zoom the lanes in", ZOOM_STEP), (icons::ZOOM_OUT, "Zoom the lanes out", ZOOM_STEP.recip())]
    {
        if icon_button(ui, icon, name).clicked() {
            cx.push(Command::SetLaneSpan(axis.zoomed(factor, fixed)));
        }
    }
    action_icon(ui, cx, Action::EndMaskHere, icons::END, selected.is_some());
    action_icon(ui, cx, Action::StartMaskHere, icons::START, selected.is_some());
    action_icon(ui, cx, Action::SplitMask, icons::SPLIT, matches!(selected, Some(MaskId::Found(_))));
    if ui.available_width() < LEGEND_WIDTH {
        return;
    }
    let palette = theme::of(ui);
    for (name, state, is_guess) in [
        ("Unsure", MaskState::Doubtful, false),
        ("Visible", MaskState::Spared, false),
        ("Guessed", MaskState::Hidden, true),
        ("Hidden", MaskState::Hidden, false),
    ] {
        ui.add_space(12.0);
        hint(ui, name);
        ui.add_space(4.0);
        let (_, sample) = ui.allocate_space(vec2(14.0, 12.0));
        lane::paint_bar(ui.painter(), palette, sample, state);
        if is_guess {
            lane::paint_hatch(ui.painter(), palette, sample);
        }
    }
}

/// Adds the rows of lanes, and returns their area.
fn rows(ui: &mut Ui, cx: &mut DrawContext, axis: &Axis) -> Rect {
    let session = cx.session;
    let findings = session.reviewed().findings.as_deref();
    let (rows, lanes) = findings.map_or((&[][..], &[][..]), |findings| (&findings.rows, &findings.lanes));
    let row_count = (ui.ctx().content_rect().height() * HEIGHT_SHARE / lane::HEIGHT).floor().clamp(ROWS[0], ROWS[1]);
    let height = row_count * lane::HEIGHT;
    let area =
        ScrollArea::vertical().id_salt("lanes").min_scrolled_height(height).max_height(height).auto_shrink(false);

    // The list scrolls to a lane when it is selected, and is free to be scrolled away afterwards.
    let id = ui.scope_id().with("scrolled to");
    let selected =
        session.review.editor.selected.filter(|&selected| ui.data(|data| data.get_temp(id)) != Some(selected));
    let target =
        selected.and_then(|selected| rows.iter().position(|row| row.iter().any(|&index| lanes[index].id == selected)));
    let shown = area.show_rows(ui, lane::HEIGHT, rows.len(), |ui, visible| {
        if let Some((row, selected)) = target.zip(selected) {
            ui.data_mut(|data| data.insert_temp(id, selected));
            let top = ui.max_rect().top() + (row as f32 - visible.start as f32) * lane::HEIGHT;
            ui.scroll_to_rect(Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=top + lane::HEIGHT), None);
        }
        for row in &rows[visible] {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), lane::HEIGHT));
            for lane in row.iter().map(|&index| &lanes[index]).filter(|lane| axis.shows(&lane.frames())) {
                lane::show(ui, cx, axis, rect.y_range(), lane);
            }
        }
    });
    shown.inner_rect
}

fn paint_cuts(ui: &Ui, cx: &DrawContext, axis: &Axis, y: Rangef) {
    /// Of cuts that are closer than this many points, only the first is drawn.
    const LEAST_DISTANCE: f32 = 6.0;
    let Some((survey, _)) = cx.session.reviewed().ready() else { return };
    let mut places: Vec<_> =
        survey.cuts().iter().map(|&cut| axis.x_of(cut as f64)).filter(|&x| axis.x.contains(x)).collect();
    places.dedup_by(|later, earlier| *later - *earlier < LEAST_DISTANCE);
    for x in places {
        ui.painter().extend(Shape::dashed_line(
            &[pos2(x, y.min), pos2(x, y.max)],
            (1.0, theme::of(ui).faint),
            3.0,
            3.0,
        ));
    }
}

/// The wheel zooms with Ctrl and pans with Shift. The view also follows the playhead when that moves out of it.
fn zoom_and_pan(ui: &Ui, cx: &mut DrawContext, axis: &Axis, area: Rect, current: u64) {
    let id = ui.scope_id().with("playhead");
    let has_moved = ui.data(|data| data.get_temp(id)) != Some(current);
    ui.data_mut(|data| data.insert_temp(id, current));
    let (factor, shift) = ui.input(|input| (input.zoom_delta(), input.smooth_scroll_delta().x));
    let pointer = ui.input(|input| input.pointer.hover_pos()).filter(|_| ui.rect_contains_pointer(area));
    let span = match pointer {
        Some(at) if factor != 1.0 => axis.zoomed(factor.into(), axis.position_at(at.x)),
        Some(_) if shift != 0.0 => axis.span_from(axis.position_at(axis.x.min - shift), axis.length()),
        _ if has_moved && !axis.shows(&(current..=current)) => {
            axis.span_from(current as f64 - axis.length() / 4.0, axis.length())
        }
        _ => return,
    };
    cx.push(Command::SetLaneSpan(span));
}
