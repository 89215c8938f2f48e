//! The integral images that the public API returns. Their entries have 64 bits, so that no sum overflows.

use crate::{Rect, Size, cascade::tables::corners};

/// The three integral images of a frame's grey picture, equal to those of OpenCV's `integral3`.
///
/// Each is one entry wider and taller than the frame, and is stored row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Integrals {
    pub(crate) size: Size,
    pub(crate) plain: Vec<u64>,
    pub(crate) squared: Vec<u64>,
    pub(crate) tilted: Vec<u64>,
}

impl Integrals {
    pub(crate) fn zeroed(frame: Size) -> Self {
        let size = Size::new(frame.width + 1, frame.height + 1);
        let table = || vec![0; size.area() as usize];
        Self { size, plain: table(), squared: table(), tilted: table() }
    }

    /// The width and height of each table, in entries.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The plain table. Entry (x, y) sums the pixels left of column x and above row y.
    pub fn plain(&self) -> &[u64] {
        &self.plain
    }

    /// Like [`plain`](Self::plain), for the squares of the pixels.
    pub fn squared(&self) -> &[u64] {
        &self.squared
    }

    /// The table for rectangles rotated by 45°. Entry (x, y) sums the triangle that widens upwards from pixel (x − 1, y
    /// − 1).
    pub fn tilted(&self) -> &[u64] {
        &self.tilted
    }

    /// Returns the sum of the pixels in `rect`, and the sum of their squares. Pixels outside the frame count as 0.
    pub fn sums(&self, rect: Rect) -> (u64, u64) {
        let frame = Rect::new(0, 0, self.size.width - 1, self.size.height - 1);
        let sum = |table, rect| self.four_corners(table, corners(rect, false));
        rect.intersect(frame).map_or((0, 0), |rect| (sum(&self.plain, rect), sum(&self.squared, rect)))
    }

    /// Returns the sum of the rectangle that has these `corners` in one of the three tables.
    pub(crate) fn four_corners(&self, table: &[u64], corners: [(usize, usize); 4]) -> u64 {
        let [a, b, c, d] = corners.map(|(x, y)| table[y * self.size.width as usize + x]);
        a + d - b - c
    }
}
