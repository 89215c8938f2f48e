//! Runs windows through the cascade. Every float has the same precision, and every sum the same order, as in OpenCV.

use crate::{
    Rect,
    backend::{FLAT, Integrals, SKIPPED},
    cascade::tables::{Child, Feature, Node, Tables, corners},
};

/// What one tree contributed to its stage's sum, and why.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct TreeTrace {
    /// The index of the last node visited, which chose the leaf. The root is 0.
    pub node: usize,
    /// What that node's feature measured: a Haar value normalised by the window's contrast, or an LBP code.
    pub value: f32,
    /// The threshold that a Haar value is compared with. It is `None` for LBP, which looks its code up in a set.
    pub threshold: Option<f32>,
    /// What the tree adds to the stage's sum.
    pub leaf: f32,
}

/// Scans the row of windows whose top is pixel row `y`. Yields each window's depth (the number of stages passed, `FLAT`
/// or `SKIPPED`) and, if it passed them all, its score. `skips` turns OpenCV's skip rule on.
pub(crate) fn scan_row(
    tables: &Tables,
    integrals: &Integrals,
    step: u32,
    y: u32,
    skips: bool,
) -> impl Iterator<Item = (u16, f64)> {
    let mut skip = false;
    (0..integrals.size.width - tables.window.width).step_by(step as usize).map(move |x| {
        let (depth, score) = if skip {
            (SKIPPED, 0.0)
        } else {
            Window::new(tables, integrals, x, y).map_or((FLAT, 0.0), |window| window.classify())
        };
        // OpenCV's skip rule: after a window that fails the very first stage, the next one is not evaluated.
        skip = skips && depth == 0;
        (depth, score)
    })
}

/// Returns the factor that normalises a window's Haar values for its contrast, or `None` if the window is too flat.
///
/// `spread` is area × sum of squares − sum², which is (area × standard deviation)².
pub(crate) fn contrast_factor(tables: &Tables, spread: i64) -> Option<f32> {
    let area = tables.inset().size().area();
    let limit = 1.0 / tables.min_deviation.unwrap_or(10.0);
    let factor = (1.0 / (spread as f64).sqrt()) as f32;
    (spread > 0 && area as f64 * f64::from(factor) < limit).then_some(factor)
}

/// One position of the cascade's window.
pub(crate) struct Window<'a> {
    tables: &'a Tables,
    integrals: &'a Integrals,
    x: u32,
    y: u32,
    contrast_factor: f32,
}

impl<'a> Window<'a> {
    /// Returns `None` if the window is too flat for a Haar cascade. LBP cascades have no contrast test.
    pub fn new(tables: &'a Tables, integrals: &'a Integrals, x: u32, y: u32) -> Option<Self> {
        let mut window = Self { tables, integrals, x, y, contrast_factor: 1.0 };
        if !tables.is_lbp() {
            let inset = tables.inset();
            let area = inset.size().area();
            let sum = window.sum(&integrals.plain, inset, false) as i64;
            // OpenCV sums the squares in 32 bits. Only a window larger than 256×256 can overflow that, and the cast
            // makes it wrap in the same way here.
            let squares = i64::from(window.sum(&integrals.squared, inset, false) as u32);
            window.contrast_factor = contrast_factor(tables, area as i64 * squares - sum * sum)?;
        }
        Some(window)
    }

    /// Returns the number of stages passed and, if that is all of them, the last stage's sum minus its threshold.
    fn classify(&self) -> (u16, f64) {
        let mut margin = 0.0;
        for (index, stage) in self.tables.stages.iter().enumerate() {
            margin = self.stage_sum(index) - f64::from(stage.threshold);
            if margin < 0.0 {
                return (index as u16, 0.0);
            }
        }
        (self.tables.stages.len() as u16, margin)
    }

    pub fn stage_sum(&self, stage: usize) -> f64 {
        self.tables.trees_of(stage).fold(0.0, |sum, tree| sum + f64::from(self.walk(tree).leaf))
    }

    /// Walks one tree from its root to a leaf.
    pub fn walk(&self, tree: &[Node]) -> TreeTrace {
        let mut index = 0;
        loop {
            let node = &tree[index];
            let (value, threshold, goes_left) = match &self.tables.features[node.feature] {
                Feature::Haar { rects, tilted } => {
                    let value = self.haar(rects, *tilted) * self.contrast_factor;
                    (value, Some(node.threshold), value < node.threshold)
                }
                Feature::Lbp { cell } => {
                    let code = self.lbp(*cell);
                    (code as f32, None, node.subset[code / 32] >> (code % 32) & 1 == 1)
                }
            };
            match if goes_left { node.left } else { node.right } {
                Child::Leaf(leaf) => return TreeTrace { node: index, value, threshold, leaf },
                Child::Node(next) => index = next,
            }
        }
    }

    fn haar(&self, rects: &[(Rect, f32)], tilted: bool) -> f32 {
        let table = if tilted { &self.integrals.tilted } else { &self.integrals.plain };
        rects.iter().fold(0.0, |total, &(rect, weight)| total + weight * self.sum(table, rect, tilted) as f32)
    }

    /// Returns the LBP code. It has one bit for each outer cell, which is set if the cell is at least as bright as the
    /// centre. The cells go clockwise from the top left, which is the highest bit.
    fn lbp(&self, cell: Rect) -> usize {
        let sum = |(column, row): (i32, i32)| {
            let x = cell.x + column * cell.width as i32;
            let y = cell.y + row * cell.height as i32;
            self.sum(&self.integrals.plain, Rect { x, y, ..cell }, false)
        };
        let ring = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1)];
        let centre = sum((1, 1));
        ring.into_iter().fold(0, |code, outer| code << 1 | usize::from(sum(outer) >= centre))
    }

    /// Returns the sum of a rectangle whose position is relative to the window.
    fn sum(&self, table: &[u64], rect: Rect, tilted: bool) -> u64 {
        let rect = Rect { x: rect.x + self.x as i32, y: rect.y + self.y as i32, ..rect };
        self.integrals.four_corners(table, corners(rect, tilted))
    }
}
