//! What both ways of clustering share: when two hits are similar, and the sums of a cluster.

use crate::{Rect, Size, report::detection::Detection};

/// Returns how far the edges of two rectangles may differ if they are to be similar.
pub(super) fn tolerance(a: Size, b: Size) -> i32 {
    ((a.width.min(b.width) + a.height.min(b.height)) / 10) as i32
}

/// A union-find forest. Each entry is the index of its parent.
pub(super) struct Clusters(pub Vec<usize>);

impl Clusters {
    pub fn root(&mut self, mut index: usize) -> usize {
        while self.0[index] != index {
            self.0[index] = self.0[self.0[index]];
            index = self.0[index];
        }
        index
    }
}

/// The sums of a cluster's hits.
#[derive(Clone, Copy)]
pub(super) struct Total {
    /// The sums of x, y, width and height.
    sums: [i64; 4],
    pub count: u32,
    best_score: f64,
}

impl Total {
    pub const EMPTY: Self = Self { sums: [0; 4], count: 0, best_score: f64::NEG_INFINITY };

    pub fn add(&mut self, Rect { x, y, width, height }: Rect, score: f64) {
        let parts = [x.into(), y.into(), width.into(), i64::from(height)];
        self.sums = std::array::from_fn(|part| self.sums[part] + parts[part]);
        self.count += 1;
        self.best_score = self.best_score.max(score);
    }

    pub fn mean(self) -> Detection {
        // OpenCV multiplies by an f32 reciprocal, which rounds some halves differently from a division.
        let [x, y, width, height] =
            self.sums.map(|sum| (sum as f32 * (1.0 / self.count as f32)).round_ties_even() as i32);
        Detection::upright(Rect::new(x, y, width as u32, height as u32), self.count, self.best_score)
    }
}
