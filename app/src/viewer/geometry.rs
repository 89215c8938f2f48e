//! Converts the library's whole-pixel rectangles and sizes to egui's floating-point ones.

use eframe::egui::{Rect, Vec2, pos2, vec2};

pub fn to_egui(rect: haarscope_core::Rect) -> Rect {
    Rect::from_min_size(pos2(rect.x as f32, rect.y as f32), to_vector(rect.size()))
}

pub fn to_vector(size: haarscope_core::Size) -> Vec2 {
    vec2(size.width as f32, size.height as f32)
}
