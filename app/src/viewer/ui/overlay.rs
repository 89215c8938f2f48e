//! Draws a frame on the canvas, and the boxes, labels, hits, features and pixel values over it.

use eframe::egui::{
    Align2, Color32, FontId, LayerId, Order, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};
use haarscope_core::{
    Size, TurnedBox,
    analysis::{Feature, Hit, Outcome, Report},
};
use image::GenericImageView;

use super::{
    canvas::{Canvas, Drag},
    context::DrawContext,
    theme,
};
use crate::{
    viewer::{
        analysis::result::FrameResult,
        geometry::{to_egui, to_vector},
    },
    wording::counted,
};

/// Of more boxes than this only an even sample is drawn, to keep the window quick.
const MOST_BOXES: usize = 5000;

/// From this many degrees, it is no longer obvious which side of a box is its top.
const TICKED_ANGLE: f64 = 30.0;

pub fn sampled<T>(items: &[T]) -> impl Iterator<Item = &T> {
    items.iter().step_by(items.len() / MOST_BOXES + 1)
}

/// Draws the picture that the detector saw over the whole of the view's area.
pub fn picture(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult) -> Canvas {
    picture_in(ui, cx, result, ui.max_rect(), Drag::Pans)
}

/// Draws the picture that the detector saw in `area`, with the size limit that is being dragged.
pub fn picture_in(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult, area: Rect, drag: Drag) -> Canvas {
    let canvas = Canvas::new(ui, cx, area, "Canvas", &result.picture, drag);
    canvas.paint_picture(&result.texture);
    pixel_values(&canvas, &result.picture.image);
    if let Some(size @ 1..) = cx.highlights.size_limit {
        let rect = Rect::from_center_size(area.center(), Vec2::splat(size as f32 * canvas.scale));
        let painter = canvas.painter.clone().with_layer_id(LayerId::new(Order::Foreground, canvas.response.id));
        outline(&painter, rect, Color32::WHITE);
        tag(&painter, rect.center_bottom() + vec2(0.0, 4.0), Align2::CENTER_TOP, format!("{size} px"), Color32::WHITE);
    }
    canvas
}

/// Returns a dark line and the coloured line to draw over it, which together show on any background.
///
/// The width does not grow with the zoom. Only a box that is tiny on the screen gets a thinner line, so as not to fill it.
fn strokes(side: f32, color: Color32) -> [Stroke; 2] {
    let width = (side / 12.0).clamp(1.0, theme::BOX_LINE_WIDTH);
    [Stroke::new(2.0 * width, Color32::from_black_alpha(110)), Stroke::new(width, color)]
}

/// Draws the outline of a rectangle that is given in points.
pub fn outline(painter: &Painter, rect: Rect, color: Color32) {
    for stroke in strokes(rect.size().min_elem(), color) {
        painter.rect_stroke(rect, (rect.size().min_elem() / 8.0).min(5.0), stroke, StrokeKind::Middle);
    }
}

/// Returns the corners on the screen of a box that is rotated about its centre.
pub fn corners(canvas: &Canvas, rect: haarscope_core::Rect, angle: f64) -> [Pos2; 4] {
    TurnedBox::new(rect, angle).corners().map(|corner| canvas.point_on_screen(pos2(corner.x as f32, corner.y as f32)))
}

/// Draws the outline of a box in the frame. A box that leans far gets a tick on its top side, which shows which way is up.
pub fn rotated_box(canvas: &Canvas, rect: haarscope_core::Rect, angle: f64, color: Color32) {
    if angle == 0.0 {
        return outline(&canvas.painter, canvas.rect_on_screen(to_egui(rect)), color);
    }
    let points = corners(canvas, rect, angle);
    let top = points[0].lerp(points[1], 0.5);
    let up = (points[0] - points[3]).normalized();
    for stroke in strokes(points[0].distance(points[1]), color) {
        canvas.painter.add(Shape::closed_line(points.into(), stroke));
        if angle.abs() >= TICKED_ANGLE {
            canvas.painter.line_segment([top, top + 7.0 * up], stroke);
        }
    }
}

/// Draws text on a dark plate.
pub fn tag(painter: &Painter, at: Pos2, anchor: Align2, text: String, color: Color32) {
    let text = painter.layout_no_wrap(text, theme::small(), color);
    let rect = anchor.anchor_size(at, text.size() + vec2(8.0, 4.0));
    painter.rect_filled(rect, 4.0, theme::SHADE);
    painter.galley(rect.min + vec2(4.0, 2.0), text, color);
}

/// Draws a tag beside the pointer, which is over this point of the frame.
pub fn pointer_tag(canvas: &Canvas, pointer: Pos2, text: String) {
    tag(&canvas.painter, canvas.point_on_screen(pointer) + vec2(14.0, 14.0), Align2::LEFT_TOP, text, Color32::WHITE);
}

/// Draws a tag above a box, or below it if there is no room, so that it never covers the face. A tag that would pass
/// the canvas's right edge moves left.
pub fn label(canvas: &Canvas, rect: Rect, text: String, color: Color32) {
    let width = canvas.painter.layout_no_wrap(text.clone(), theme::small(), color).size().x + 8.0;
    let overhang = (rect.left() + width - canvas.response.rect.right()).min(width - rect.width()).max(0.0);
    let rect = rect.translate(vec2(-overhang, 0.0));
    if rect.top() - 22.0 > canvas.response.rect.top() {
        tag(&canvas.painter, rect.left_top() - vec2(2.0, 4.0), Align2::LEFT_BOTTOM, text, color)
    } else {
        tag(&canvas.painter, rect.left_bottom() + vec2(-2.0, 4.0), Align2::LEFT_TOP, text, color)
    }
}

/// Draws every detection. A box that tracking carries across a gap is faint.
pub fn detections(canvas: &Canvas, result: &FrameResult) {
    for found in sampled(&result.found) {
        let color = theme::search_color(found.search);
        rotated_box(canvas, found.rect, found.angle, if !found.is_carried { color } else { color.gamma_multiply(0.5) });
        if !found.is_carried {
            landmarks(canvas, found.rect, found.landmarks, color);
        }
        // A label inside another box would cover that face, and one on a small box would cover its neighbours.
        let bounds = Rect::from_points(&corners(canvas, found.rect, found.angle));
        if found.parent.is_none() && result.found.len() <= 100 && bounds.width() >= 64.0 {
            let id = found.id.map(|id| format!("#{id} ")).unwrap_or_default();
            let hits = || counted(found.neighbors as usize, "hit");
            let strength = found.confidence.map_or_else(hits, |confidence| format!("{:.0}%", 100.0 * confidence));
            label(canvas, bounds, format!("{id}{strength}"), color);
        }
    }
}

/// Draws every detection faintly and without labels, for a view that shows something else over them.
pub fn faint_detections(canvas: &Canvas, result: &FrameResult) {
    for found in sampled(&result.found) {
        rotated_box(canvas, found.rect, found.angle, theme::search_color(found.search).gamma_multiply(0.6));
    }
}

/// Draws a dot on each of a face's five landmarks, unless its box is too small on the screen to tell them apart.
pub fn landmarks(canvas: &Canvas, face: haarscope_core::Rect, points: Option<[[f32; 2]; 5]>, color: Color32) {
    let side = face.height as f32 * canvas.scale;
    for point in points.into_iter().flatten().filter(|_| side >= 24.0) {
        let radius = (side / 28.0).clamp(1.2, 3.5);
        canvas.painter.circle(canvas.point_on_screen(point.into()), radius, color, (radius / 3.0, theme::SHADE));
    }
}

/// Draws the windows that passed every stage of a cascade, if the user has asked for them.
pub fn raw_hits(canvas: &Canvas, cx: &DrawContext, result: &FrameResult) {
    if let Some(scan) = result.cascade_scan().filter(|_| cx.session.stored.show_hits) {
        hits(canvas, &scan.report, scan.report.hits());
    }
}

/// Draws a white outline around a box, to single it out.
pub fn highlight(canvas: &Canvas, rect: haarscope_core::Rect, angle: f64) -> Rect {
    let around = Rect::from_points(&corners(canvas, rect, angle)).expand(7.0);
    outline(&canvas.painter, around, Color32::WHITE);
    around
}

/// Draws the windows that passed every stage as faint lines.
pub fn hits(canvas: &Canvas, report: &Report, hits: &[Hit]) {
    let stroke = Stroke::new(1.0, theme::search_color(0).gamma_multiply(0.35));
    for hit in sampled(hits) {
        canvas.painter.rect_stroke(
            canvas.rect_on_screen(to_egui(report.hit_rect(hit))),
            0.0,
            stroke,
            StrokeKind::Middle,
        );
    }
}

/// Describes a window's outcome in a few words.
pub fn outcome_text(outcome: Outcome) -> String {
    match outcome {
        Outcome::Hit => "passed every stage".to_owned(),
        Outcome::Rejected(stage) => format!("rejected at stage {}", stage + 1),
        Outcome::Flat => "low variance".to_owned(),
        _ => "skipped".to_owned(),
    }
}

/// Writes each pixel's value inside it, if the zoom leaves room.
fn pixel_values(canvas: &Canvas, image: &haarscope_media::source::Pixels) {
    if canvas.scale < 44.0 {
        return;
    }
    let visible = canvas.visible_part();
    let columns = visible.min.x as u32..image.width().min(visible.max.x as u32 + 1);
    let rows = visible.min.y as u32..image.height().min(visible.max.y as u32 + 1);
    for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
        let [red, green, blue, _] = image.get_pixel(x, y).0;
        let text = if image.color().has_color() { format!("{red:>3}\n{green:>3}\n{blue:>3}") } else { red.to_string() };
        let color = if green > 128 { Color32::BLACK } else { Color32::WHITE };
        let centre = canvas.point_on_screen(pos2(x as f32 + 0.5, y as f32 + 0.5));
        canvas.painter.text(centre, Align2::CENTER_CENTER, text, FontId::proportional(10.0), color);
    }
}

/// Draws a feature on a window whose top left and bottom right corners are `from` and `to` on the screen.
///
/// The areas that the feature adds are light, and those that it subtracts are dark.
pub fn feature(painter: &Painter, [from, to]: [Pos2; 2], window: Size, feature: &Feature) {
    let unit = (to - from) / to_vector(window);
    let shape = |rect: haarscope_core::Rect, tilted: bool, fill: Color32| {
        let corner = to_egui(rect).min.to_vec2();
        let Vec2 { x: width, y: height } = to_egui(rect).size();
        let (along, down) =
            if tilted { (vec2(width, width), vec2(-height, height)) } else { (vec2(width, 0.0), vec2(0.0, height)) };
        let points = [corner, corner + along, corner + along + down, corner + down].map(|point| from + point * unit);
        painter.add(Shape::convex_polygon(points.into(), fill, Stroke::new(1.0, Color32::from_gray(128))));
    };
    let light = Color32::from_white_alpha(215);
    let dark = Color32::from_black_alpha(200);
    match feature {
        Feature::Haar { rects, tilted, .. } => {
            rects.iter().for_each(|&(rect, weight)| shape(rect, *tilted, if weight < 0.0 { dark } else { light }))
        }
        Feature::Lbp { cell, .. } => (0..9).for_each(|index| {
            let x = cell.x + index % 3 * cell.width as i32;
            let y = cell.y + index / 3 * cell.height as i32;
            let fill = if index == 4 { dark } else { light.gamma_multiply(0.7) };
            shape(haarscope_core::Rect { x, y, ..*cell }, false, fill);
        }),
        _ => {}
    }
}

/// Draws a [`feature`] on a window that is given in frame pixels.
pub fn feature_in_frame(canvas: &Canvas, in_frame: haarscope_core::Rect, window: Size, drawn: &Feature) {
    let rect = to_egui(in_frame);
    feature(&canvas.painter, [canvas.point_on_screen(rect.min), canvas.point_on_screen(rect.max)], window, drawn);
}
