//! What is drawn over a picture: boxes, labels, hits, features and pixel values.

use eframe::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2};
use haarscope_core::{Size, analysis::Feature};
use image::GenericImageView;

use super::{
    canvas::{Place, to_egui},
    theme,
    work::Shot,
};
use crate::pipeline::Turned;

/// More boxes than this are thinned out, to keep the window quick.
const MOST_BOXES: usize = 5000;

fn thinned<T>(items: &[T]) -> impl Iterator<Item = &T> {
    items.iter().step_by(items.len() / MOST_BOXES + 1)
}

/// A thin line with a dark edge, which reads on any background and keeps its width at any zoom.
pub fn outline(painter: &Painter, rect: Rect, color: Color32) {
    painter.rect_stroke(rect, 2.0, Stroke::new(3.5, Color32::from_black_alpha(140)), StrokeKind::Middle);
    painter.rect_stroke(rect, 2.0, Stroke::new(1.5, color), StrokeKind::Middle);
}

/// The corners on the screen of a box that is turned about its centre.
fn corners(place: &Place, rect: haarscope_core::Rect, angle: f64) -> [Pos2; 4] {
    Turned::new(rect, angle).corners().map(|[x, y]| place.point(pos2(x as f32, y as f32)))
}

/// An [`outline`] at any angle. A turned box has a tick on its top side, since a square looks the same four ways.
pub fn turned(place: &Place, rect: haarscope_core::Rect, angle: f64, color: Color32) {
    if angle == 0.0 {
        return outline(&place.painter, place.rect(to_egui(rect)), color);
    }
    let points = corners(place, rect, angle);
    let (top, up) = (points[0].lerp(points[1], 0.5), (points[0] - points[3]).normalized());
    for stroke in [Stroke::new(3.5, Color32::from_black_alpha(140)), Stroke::new(1.5, color)] {
        place.painter.add(Shape::closed_line(points.into(), stroke));
        place.painter.line_segment([top, top + 5.0 * up], stroke);
    }
}

pub fn tag(painter: &Painter, at: Pos2, anchor: Align2, text: String, color: Color32) -> Rect {
    let text = painter.layout_no_wrap(text, theme::digits(), color);
    let rect = anchor.anchor_size(at, text.size() + vec2(8.0, 4.0));
    painter.rect_filled(rect, 3.0, theme::SHADE);
    painter.galley(rect.min + vec2(4.0, 2.0), text, color);
    rect
}

/// Above the box, or below it where there is no room, so never on the face. At the canvas's edge it moves left.
pub fn label(place: &Place, rect: Rect, text: String, color: Color32) {
    let width = place.painter.layout_no_wrap(text.clone(), theme::digits(), color).size().x + 8.0;
    let overhang = (rect.left() + width - place.response.rect.right()).min(width - rect.width()).max(0.0);
    let rect = rect.translate(vec2(-overhang, 0.0));
    match rect.top() - 22.0 > place.response.rect.top() {
        true => tag(&place.painter, rect.left_top() - vec2(1.0, 3.0), Align2::LEFT_BOTTOM, text, color),
        false => tag(&place.painter, rect.left_bottom() + vec2(-1.0, 3.0), Align2::LEFT_TOP, text, color),
    };
}

pub fn detections(place: &Place, shot: &Shot, highlighted: Option<usize>) {
    for found in thinned(&shot.found) {
        let (rect, color) = (Rect::from_points(&corners(place, found.rect, found.angle)), theme::layer(found.layer));
        turned(place, found.rect, found.angle, if found.seen.is_some() { color } else { color.gamma_multiply(0.5) });
        // A label inside another box would cover that face, and one on a small box would cover its neighbours.
        if found.parent.is_none() && shot.found.len() <= 100 && rect.width() >= 64.0 {
            let id = found.id.map(|id| format!("#{id} ")).unwrap_or_default();
            let hits = || theme::counted(found.neighbors as usize, "hit");
            let strength = found.confidence.map_or_else(hits, |confidence| format!("{:.0}%", 100.0 * confidence));
            label(place, rect, format!("{id}{strength}"), color);
        }
    }
    if let Some(found) = highlighted.and_then(|index| shot.found.get(index)) {
        outline(
            &place.painter,
            Rect::from_points(&corners(place, found.rect, found.angle)).expand(4.0),
            Color32::WHITE,
        );
    }
}

pub fn hits(place: &Place, shot: &Shot, hits: &[haarscope_core::analysis::Hit]) {
    let stroke = Stroke::new(1.0, theme::layer(0).gamma_multiply(0.35));
    for hit in thinned(hits) {
        place.painter.rect_stroke(place.rect(to_egui(shot.report.hit_rect(hit))), 0.0, stroke, StrokeKind::Middle);
    }
}

/// Writes each pixel's value in it, once there is room.
pub fn pixel_values(place: &Place, image: &image::DynamicImage) {
    if place.scale < 44.0 {
        return;
    }
    let visible = place.visible();
    let (columns, rows) = (
        visible.min.x as u32..image.width().min(visible.max.x as u32 + 1),
        visible.min.y as u32..image.height().min(visible.max.y as u32 + 1),
    );
    for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
        let [red, green, blue, _] = image.get_pixel(x, y).0;
        let text = if image.color().has_color() { format!("{red:>3}\n{green:>3}\n{blue:>3}") } else { red.to_string() };
        let color = if green > 128 { Color32::BLACK } else { Color32::WHITE };
        place.painter.text(
            place.point(pos2(x as f32 + 0.5, y as f32 + 0.5)),
            Align2::CENTER_CENTER,
            text,
            FontId::monospace(10.0),
            color,
        );
    }
}

/// Draws a feature on a window that lies from `from` to `to` on the screen. What it adds is light, what it takes off dark.
pub fn feature(painter: &Painter, [from, to]: [Pos2; 2], window: Size, feature: &Feature) {
    let unit = (to - from) / vec2(window.width as f32, window.height as f32);
    let shape = |rect: haarscope_core::Rect, tilted: bool, fill: Color32| {
        let (corner, Vec2 { x: width, y: height }) = (to_egui(rect).min.to_vec2(), to_egui(rect).size());
        let (along, down) =
            if tilted { (vec2(width, width), vec2(-height, height)) } else { (vec2(width, 0.0), vec2(0.0, height)) };
        let points = [corner, corner + along, corner + along + down, corner + down].map(|point| from + point * unit);
        painter.add(Shape::convex_polygon(points.into(), fill, Stroke::new(1.0, Color32::from_gray(128))));
    };
    let (light, dark) = (Color32::from_white_alpha(215), Color32::from_black_alpha(200));
    match feature {
        Feature::Haar { rects, tilted, .. } => {
            rects.iter().for_each(|&(rect, weight)| shape(rect, *tilted, if weight < 0.0 { dark } else { light }))
        }
        Feature::Lbp { cell, .. } => (0..9).for_each(|index| {
            let (x, y) = (cell.x + index % 3 * cell.width as i32, cell.y + index / 3 * cell.height as i32);
            shape(
                haarscope_core::Rect { x, y, ..*cell },
                false,
                if index == 4 { dark } else { light.gamma_multiply(0.7) },
            );
        }),
        _ => {}
    }
}

/// The same, for a window given in frame pixels.
pub fn feature_in_frame(place: &Place, window_rect: haarscope_core::Rect, window: Size, drawn: &Feature) {
    let rect = to_egui(window_rect);
    feature(&place.painter, [place.point(rect.min), place.point(rect.max)], window, drawn);
}
