//! Lets the user draw, move, resize, click and delete boxes on the canvas. It knows nothing of what the boxes are for.

use eframe::egui::{
    Color32, CursorIcon, Key, Modifiers, PointerButton, Pos2, Rect, Shape, Stroke, Ui, Vec2, emath::Rot2, vec2,
};

use super::{canvas::Canvas, context::DrawContext, overlay, theme};
use crate::viewer::{
    geometry::to_egui,
    model::box_editor::{EditorState, Gesture, Handle},
};

/// The distance from an edge, in points, within which a drag resizes the box.
const GRIP: f32 = 6.0;
/// A new box must be this many points wide and high on the screen, so that a slip of the hand draws nothing.
const SMALLEST_NEW_SIDE: f32 = 4.0;
/// A box that is added by its key has sides of this many points.
const KEYED_SIDE: f32 = 80.0;
const DELETE_BUTTON_RADIUS: f32 = 8.0;

pub struct EditableBox<Id> {
    pub id: Id,
    pub rect: haarscope_core::Rect,
    /// The box's clockwise turn about its centre, in degrees.
    pub angle: f64,
    pub color: Color32,
    /// A suggestion has a dashed outline. It can be clicked or deleted, but a drag over it draws a new box.
    pub is_suggestion: bool,
    /// A quiet box has no outline until it is selected, so that a crowd's boxes do not bury the picture.
    pub is_quiet: bool,
    /// The tag that appears under the pointer, which says what a click does.
    pub click_hint: &'static str,
}

/// What the user has done. Rectangles are in frame pixels, and a placed box keeps its angle.
pub enum BoxEdit<Id> {
    Add(haarscope_core::Rect),
    Place(Id, haarscope_core::Rect),
    Click(Id),
    Delete(Id),
}

/// Draws the boxes, and returns the edit that was completed in this UI frame. Where boxes overlap, the earlier one wins.
pub fn show<Id: Copy + PartialEq>(
    ui: &Ui,
    cx: &mut DrawContext,
    canvas: &Canvas,
    boxes: &[EditableBox<Id>],
    state: &mut EditorState<Id>,
) -> Option<BoxEdit<Id>> {
    let response = &canvas.response;
    if response.drag_started_by(PointerButton::Primary) {
        state.gesture = ui.input(|input| input.pointer.press_origin()).map(|origin| {
            let movable = boxes.iter().filter(|one| !one.is_suggestion && !ui.input(|input| input.modifiers.shift));
            let held = part_under(canvas, movable, origin).map(|(one, handle)| (one.id, handle));
            Gesture { held, start: canvas.point_in_frame(origin) }
        });
    }
    if ui.input(|input| input.key_pressed(Key::Escape)) {
        *state = EditorState::default();
    }

    let pointer = ui.input(|input| input.pointer.latest_pos().or(input.pointer.interact_pos()));
    let dragged = state.gesture.zip(pointer).and_then(|(gesture, at)| dragged_box(canvas, boxes, gesture, at));
    let held = state.gesture.and_then(|gesture| gesture.held).map(|(id, _)| id);
    for one in boxes.iter().rev().filter(|one| Some(one.id) != held) {
        let is_selected = state.selected == Some(one.id);
        if is_selected || !one.is_quiet {
            draw(canvas, one, is_selected);
        }
    }
    if let Some((rect, angle)) = dragged {
        overlay::rotated_box(canvas, rect, angle, Color32::WHITE);
    }
    if state.gesture.is_none() && !cx.is_slide {
        return hover_and_click(ui, canvas, boxes, state).or_else(|| keys(ui, cx, canvas, boxes, state));
    }
    state.gesture.take_if(|_| !response.dragged())?;
    let (rect, _) = dragged?;
    let is_deliberate = rect.width.min(rect.height) as f32 * canvas.scale >= SMALLEST_NEW_SIDE;
    held.map(|id| BoxEdit::Place(id, rect)).or(is_deliberate.then_some(BoxEdit::Add(rect)))
}

/// Does by keys all that the pointer can do.
fn keys<Id: Copy + PartialEq>(
    ui: &Ui,
    cx: &mut DrawContext,
    canvas: &Canvas,
    boxes: &[EditableBox<Id>],
    state: &mut EditorState<Id>,
) -> Option<BoxEdit<Id>> {
    let accepts_keys = cx.accepts_keys;
    let is_pressed = |key| accepts_keys && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    if is_pressed(Key::B) {
        let frame = Rect::from_min_size(Pos2::ZERO, canvas.frame_size);
        let new = Rect::from_center_size(canvas.visible_part().center(), Vec2::splat(KEYED_SIDE / canvas.scale));
        return to_pixels(new.intersect(frame)).map(BoxEdit::Add);
    }
    let current = boxes.iter().position(|one| state.selected == Some(one.id));
    if !boxes.is_empty() && is_pressed(Key::Period) {
        state.selected = Some(boxes[current.map_or(0, |index| (index + 1) % boxes.len())].id);
    } else if !boxes.is_empty() && is_pressed(Key::Comma) {
        state.selected = Some(boxes[(current.unwrap_or(0) + boxes.len() - 1) % boxes.len()].id);
    }
    let one = &boxes[current?];
    if ui.memory(|memory| memory.focused().is_none()) && is_pressed(Key::Enter) {
        return Some(BoxEdit::Click(one.id));
    }
    let nudge = canvas.take_nudge(cx).filter(|_| !one.is_suggestion)?;
    let rect = to_egui(one.rect);
    let nudged = if nudge.resizes {
        rect.with_max_x(rect.right() + nudge.step.x).with_max_y(rect.bottom() + nudge.step.y)
    } else {
        rect.translate(nudge.step)
    };
    to_pixels(nudged).map(|rect| BoxEdit::Place(one.id, rect))
}

/// Shows what a click or a drag would do where the pointer is, and handles clicks.
fn hover_and_click<Id: Copy + PartialEq>(
    ui: &Ui,
    canvas: &Canvas,
    boxes: &[EditableBox<Id>],
    state: &mut EditorState<Id>,
) -> Option<BoxEdit<Id>> {
    let response = &canvas.response;
    let pointer = response.hover_pos().or(response.interact_pointer_pos());
    let under = pointer.and_then(|at| part_under(canvas, boxes.iter(), at));
    let is_on_button = |one: &EditableBox<Id>| {
        pointer.is_some_and(|at| at.distance(delete_button_centre(canvas, one)) <= DELETE_BUTTON_RADIUS + 1.0)
    };
    // Only the selected box has a delete button, and pointing at a box selects it. So the button is still there when
    // the pointer has left the box to reach it.
    let selected = boxes.iter().find(|one| state.selected == Some(one.id));
    if let Some(one) = selected {
        draw_delete_button(canvas, one, is_on_button(one));
        if is_on_button(one) {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
            return response.clicked().then_some(BoxEdit::Delete(one.id));
        }
    }
    let Some((one, handle)) = under else {
        pointer.inspect(|_| ui.ctx().set_cursor_icon(CursorIcon::Crosshair));
        state.selected.take_if(|_| response.clicked());
        return None;
    };
    // A pointer that is at rest must not take the selection away from a box that a key has selected.
    if ui.input(|input| input.pointer.delta() != Vec2::ZERO) {
        state.selected = Some(one.id);
    }
    ui.ctx().set_cursor_icon(cursor_for(if one.is_suggestion { Handle::ZERO } else { handle }));
    if handle == Handle::ZERO || one.is_suggestion {
        let bounds = Rect::from_points(&overlay::corners(canvas, one.rect, one.angle));
        overlay::label(
            canvas,
            bounds.translate(vec2(0.0, -DELETE_BUTTON_RADIUS * 2.0)).with_max_y(bounds.bottom()),
            one.click_hint.to_owned(),
            Color32::WHITE,
        );
    }
    response.clicked().then_some(BoxEdit::Click(one.id))
}

fn rotation<Id>(one: &EditableBox<Id>) -> Rot2 {
    Rot2::from_angle(one.angle.to_radians() as f32)
}

/// Returns the first box that is under a point on the screen, and the part of it that is there.
fn part_under<'a, Id>(
    canvas: &Canvas,
    boxes: impl Iterator<Item = &'a EditableBox<Id>>,
    on_screen: Pos2,
) -> Option<(&'a EditableBox<Id>, Handle)> {
    let at = canvas.point_in_frame(on_screen);
    let grip = GRIP / canvas.scale;
    let parts = boxes.filter_map(|one| {
        let rect = to_egui(one.rect);
        let offset = rotation(one).inverse() * (at - rect.center());
        let half = rect.size() / 2.0;
        // The grip reaches only a little way into a small box, which could otherwise not be moved.
        let side =
            |offset: f32, half: f32| if offset.abs() > half - grip.min(half / 3.0) { offset.signum() } else { 0.0 };
        let outside = (offset.abs() - half).max_elem();
        (outside <= grip).then(|| (outside > 0.0, one, vec2(side(offset.x, half.x), side(offset.y, half.y))))
    });
    // A box that contains the point wins over the grip of its neighbour.
    parts.min_by_key(|(is_outside, ..)| *is_outside).map(|(_, one, handle)| (one, handle))
}

/// Returns the box and the angle that a drag gives when it has reached a point on the screen.
fn dragged_box<Id: PartialEq>(
    canvas: &Canvas,
    boxes: &[EditableBox<Id>],
    Gesture { held, start }: Gesture<Id>,
    on_screen: Pos2,
) -> Option<(haarscope_core::Rect, f64)> {
    let frame = Rect::from_min_size(Pos2::ZERO, canvas.frame_size);
    let at = canvas.point_in_frame(on_screen);
    let Some((id, handle)) = held else {
        return Some((to_pixels(Rect::from_two_pos(frame.clamp(start), frame.clamp(at)))?, 0.0));
    };
    let one = boxes.iter().find(|one| one.id == id)?;
    let rect = to_egui(one.rect);
    let (shift, size) = if handle == Handle::ZERO {
        (at - start, rect.size())
    } else {
        // The held edges follow the pointer along the box's own axes, and stop before they cross the opposite ones.
        let growth = (rotation(one).inverse() * (at - start) * handle).max(Vec2::splat(2.0) - rect.size());
        (rotation(one) * (growth * handle / 2.0), rect.size() + growth * handle.abs())
    };
    // A box may hang over the frame's edge, as a face may, but some of it stays in reach.
    let centre = frame.expand2(size * 0.4).clamp(rect.center() + shift);
    Some((to_pixels(Rect::from_center_size(centre, size))?, one.angle))
}

/// Rounds a rectangle to whole pixels, unless that leaves it empty.
fn to_pixels(rect: Rect) -> Option<haarscope_core::Rect> {
    let corner = rect.min.round();
    let size = rect.size().round();
    (size.min_elem() >= 1.0)
        .then(|| haarscope_core::Rect::new(corner.x as i32, corner.y as i32, size.x as u32, size.y as u32))
}

fn cursor_for(handle: Handle) -> CursorIcon {
    match (handle.x != 0.0, handle.y != 0.0) {
        (false, false) => CursorIcon::PointingHand,
        (true, false) => CursorIcon::ResizeHorizontal,
        (false, true) => CursorIcon::ResizeVertical,
        (true, true) if handle.x == handle.y => CursorIcon::ResizeNwSe,
        (true, true) => CursorIcon::ResizeNeSw,
    }
}

/// Draws a box with a thin line, which leaves the picture easy to judge. The selected one is bold and has handles.
fn draw<Id>(canvas: &Canvas, one: &EditableBox<Id>, is_selected: bool) {
    let corners = overlay::corners(canvas, one.rect, one.angle);
    let width = if is_selected { theme::BOX_LINE_WIDTH } else { 1.5 };
    canvas.painter.add(Shape::closed_line(corners.into(), Stroke::new(width + 1.5, Color32::from_black_alpha(110))));
    let stroke = Stroke::new(width, one.color);
    if one.is_suggestion {
        canvas.painter.extend(Shape::dashed_line(&[&corners[..], &corners[..1]].concat(), stroke, 5.0, 3.0));
        return;
    }
    canvas.painter.add(Shape::closed_line(corners.into(), stroke));
    for corner in corners.into_iter().filter(|_| is_selected) {
        canvas.painter.circle(corner, 3.5, Color32::WHITE, (1.0, Color32::BLACK));
    }
}

/// The delete button stands just outside the top right corner, clear of that corner's grip.
fn delete_button_centre<Id>(canvas: &Canvas, one: &EditableBox<Id>) -> Pos2 {
    let bounds = Rect::from_points(&overlay::corners(canvas, one.rect, one.angle));
    let within_reach = canvas.response.rect.shrink(DELETE_BUTTON_RADIUS + 2.0);
    let centre = bounds.right_top() + vec2(1.0, -1.0) * (DELETE_BUTTON_RADIUS + 2.0);
    if within_reach.intersects(bounds) { within_reach.clamp(centre) } else { centre }
}

fn draw_delete_button<Id>(canvas: &Canvas, one: &EditableBox<Id>, is_hovered: bool) {
    let centre = delete_button_centre(canvas, one);
    let (fill, ink) = if is_hovered { (theme::INK.unsure, Color32::BLACK) } else { (theme::INK.panel, Color32::WHITE) };
    canvas.painter.circle(centre, DELETE_BUTTON_RADIUS, fill, (1.0, Color32::WHITE));
    for arm in [vec2(3.0, 3.0), vec2(3.0, -3.0)] {
        canvas.painter.line_segment([centre - arm, centre + arm], (1.5, ink));
    }
}
