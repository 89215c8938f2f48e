//! Maps the frames that the lanes show to the screen, and draws their ruler.

use std::ops::{Range, RangeInclusive};

use eframe::egui::{Align2, Rangef, Rect, Ui, pos2};

use crate::viewer::ui::theme;

/// The lanes can be zoomed in until this many frames fill them.
const FEWEST_FRAMES: f64 = 12.0;
/// The seconds between two marks of the ruler. It takes the least that leaves `MARK_ROOM` points between them.
const MARK_SECONDS: [f64; 14] = [0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 30.0, 60.0, 120.0, 300.0, 600.0, 1800.0, 3600.0];
const MARK_ROOM: f64 = 70.0;

#[derive(Clone)]
pub struct Axis {
    pub x: Rangef,
    /// The frames in view. Frame `n` reaches from `n` to `n + 1`.
    pub span: Range<f64>,
    pub frame_count: u64,
}

impl Axis {
    pub fn length(&self) -> f64 {
        self.span.end - self.span.start
    }

    pub fn x_of(&self, frame: f64) -> f32 {
        self.x.min + self.x.span() * ((frame - self.span.start) / self.length()) as f32
    }

    /// Returns where some frames are, cut off a little outside the view.
    pub fn range_of(&self, frames: &RangeInclusive<u64>) -> Rangef {
        let near = self.x.expand(theme::PADDING);
        Rangef::new(near.clamp(self.x_of(*frames.start() as f64)), near.clamp(self.x_of(*frames.end() as f64 + 1.0)))
    }

    pub fn position_at(&self, x: f32) -> f64 {
        self.span.start + self.length() * f64::from((x - self.x.min) / self.x.span())
    }

    pub fn frame_at(&self, x: f32) -> u64 {
        (self.position_at(x) as u64).min(self.frame_count - 1)
    }

    pub fn shows(&self, frames: &RangeInclusive<u64>) -> bool {
        (*frames.start() as f64) < self.span.end && *frames.end() as f64 + 1.0 > self.span.start
    }

    /// Returns the span that starts at a frame and has a length, kept inside the video. It is `None` if that is all of it.
    pub fn span_from(&self, start: f64, length: f64) -> Option<Range<f64>> {
        let room = self.frame_count as f64 - length;
        let start = start.min(room).max(0.0);
        (room > 0.5).then_some(start..start + length)
    }

    /// Returns the span after zooming in by a factor, with one position kept in its place.
    pub fn zoomed(&self, factor: f64, fixed: f64) -> Option<Range<f64>> {
        let length = (self.length() / factor).max(FEWEST_FRAMES);
        self.span_from(fixed - (fixed - self.span.start) * length / self.length(), length)
    }

    /// Writes round times over the lanes. `times` has each frame's seconds.
    pub fn paint_ruler(&self, ui: &Ui, area: Rect, times: &[f64]) {
        let palette = theme::of(ui);
        let time_at = |position: f64| times.get(position as usize).or(times.last()).copied().unwrap_or_default();
        let (first, last) = (time_at(self.span.start), time_at(self.span.end));
        let least = (last - first) * MARK_ROOM / f64::from(self.x.span());
        let step = MARK_SECONDS.into_iter().find(|&step| step >= least).unwrap_or(least);
        let painter = ui.painter_at(area);
        for mark in (first / step).ceil() as u64..=(last / step) as u64 {
            let time = mark as f64 * step;
            let x = self.x_of(times.partition_point(|&own| own < time - 1e-6) as f64);
            let decimals = usize::from(step < 1.0);
            let text = format!("{}:{:0width$.decimals$}", (time / 60.0) as u64, time % 60.0, width = 2 + 2 * decimals);
            let text = painter.layout_no_wrap(text, theme::small(), palette.faint);
            painter.vline(x, area.bottom() - 6.0..=area.bottom() - 1.0, (1.0, palette.hovered));
            if x + 4.0 + text.size().x <= area.right() {
                painter.galley(
                    Align2::LEFT_CENTER.anchor_size(pos2(x + 4.0, area.center().y), text.size()).min,
                    text,
                    palette.faint,
                );
            }
        }
    }
}
