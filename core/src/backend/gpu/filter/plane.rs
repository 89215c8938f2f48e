//! The layout of a picture in a device buffer: aligned rows, with margins for the border of the pass that reads it.

use strum::VariantArray;

use crate::{
    Rect,
    filter::{Border, Correlation, Layout, Op, Pass},
};

/// Rows start at multiples of this many samples.
const ALIGN: usize = 32;
/// The most rows that one thread computes. A thread may read and write that many rows below the picture.
pub(super) const MAX_ROWS: u32 = 8;
/// A tile may read this many samples past the end of the last row.
const SLACK: usize = 1024;

#[derive(Clone, Copy, Debug)]
pub(super) struct Plane {
    pub layout: Layout,
    /// The number of samples before the picture's first column.
    left: usize,
    /// The number of rows above the picture's first row.
    top: usize,
    /// The number of samples from one row to the next.
    pub pitch: usize,
    rows: usize,
}

impl Plane {
    /// Lays out a picture, with the margins that the pass `reader` needs, if there is one.
    pub fn new(layout: Layout, reader: Option<&Pass>) -> Self {
        let reach = match reader {
            Some(Pass { op: Op::Correlate(correlation), to, .. }) => correlation.reach(to.size),
            _ => layout.size.into(),
        };
        let left = ((-reach.x).max(0) as usize * layout.channels).next_multiple_of(ALIGN);
        let top = (-reach.y).max(0) as usize;
        let pitch =
            (left + layout.size.width.max(reach.right() as u32) as usize * layout.channels).next_multiple_of(ALIGN);
        Self { layout, left, top, pitch, rows: top + layout.size.height.max(reach.bottom() as u32) as usize }
    }

    /// Returns the index of a pixel's first sample. Coordinates in the top and left margins are negative.
    pub fn at(&self, x: i32, y: i32) -> usize {
        self.top.wrapping_add_signed(y as isize) * self.pitch + self.column(x)
    }

    fn column(&self, x: i32) -> usize {
        self.left.wrapping_add_signed(x as isize * self.layout.channels as isize)
    }

    pub fn pitch_bytes(&self) -> usize {
        self.pitch * self.layout.depth.bytes()
    }

    pub fn bytes(&self) -> usize {
        (self.rows + MAX_ROWS as usize) * self.pitch_bytes() + SLACK * self.layout.depth.bytes()
    }

    /// Returns the `pad` kernel's table (`Margins` in pad.wgsl) and its number of threads. It returns `None` if
    /// `reach`, the rectangle that the correlation reads, lies within its bounds.
    pub fn border(&self, correlation: &Correlation, reach: Rect) -> Option<(Vec<u32>, u32)> {
        let bounds = correlation.bounds;
        let real = reach.intersect(bounds).filter(|real| *real != reach)?;
        let first = self.column(reach.x) / 4;
        let end = self.column(reach.right()).div_ceil(4);
        let left = if reach.x < real.x { self.column(real.x).div_ceil(4) - first } else { 0 };
        let right = if reach.right() > real.right() { end - self.column(real.right()) / 4 } else { 0 };
        let row = |y: i32| self.top.wrapping_add_signed(y as isize);
        let above = (real.y - reach.y) as usize;
        let inside = real.height as usize;
        let outer_quads = (reach.height as usize - inside) * (end - first);
        let rule = Border::VARIANTS.iter().position(|&border| border == correlation.border)?;
        let table = [
            [self.pitch, self.layout.channels, rule, outer_quads],
            [self.column(bounds.x), row(bounds.y), bounds.width as usize, bounds.height as usize],
            [first, end - first, left, right],
            [row(reach.y), above, inside, 0],
        ];
        Some((
            table.as_flattened().iter().map(|&value| value as u32).collect(),
            (outer_quads + inside * (left + right)) as u32,
        ))
    }
}
