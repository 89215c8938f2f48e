//! The features that a tree can use: how they are drawn at random, and which are each other's neighbours.
//!
//! A Haar feature compares a small rectangle with a large one whose sides are whole multiples of its own. That covers
//! the usual edges, lines and centres, in which one lies inside the other, and also pairs that lie apart.

use fastrand::Rng;

use crate::{
    Rect, Size,
    backend::ranking::{TableFeature, TableRect},
    cascade::Feature,
};

/// The columns and rows of a Haar feature's large rectangle, and the column and row of the small one within it.
const USUAL_SHAPES: [[u32; 4]; 7] =
    [[2, 1, 1, 0], [2, 1, 0, 0], [1, 2, 0, 1], [1, 2, 0, 0], [3, 1, 1, 0], [1, 3, 0, 1], [3, 3, 1, 1]];

/// The share of random Haar features that are two equal rectangles anywhere.
const APART_SHARE: f64 = 0.3;

/// For LBP, `small` is the top-left cell and `large` is the whole grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate {
    large: Rect,
    small: Rect,
}

impl Candidate {
    fn lbp(cell: Rect) -> Self {
        Self { small: cell, large: Rect { width: 3 * cell.width, height: 3 * cell.height, ..cell } }
    }

    pub fn random(window: Size, is_lbp: bool, random: &mut Rng) -> Self {
        let shape = USUAL_SHAPES[random.u32(..USUAL_SHAPES.len() as u32) as usize];
        let is_apart = !is_lbp && random.f64() < APART_SHARE;
        let [columns, rows, column, row] = if is_lbp {
            [3, 3, 0, 0]
        } else if is_apart {
            [1, 1, 0, 0]
        } else {
            shape
        };
        // A small cell fits in more places, so the lesser of two draws makes every placed feature about equally likely.
        let mut side = |most: u32| random.u32(1..=most).min(random.u32(1..=most));
        let width = side(window.width / columns);
        let height = side(window.height / rows);
        let mut place = |width: u32, height: u32| {
            Rect::new(
                random.u32(..=window.width - width) as i32,
                random.u32(..=window.height - height) as i32,
                width,
                height,
            )
        };
        let large = place(columns * width, rows * height);
        let within = Rect::new(large.x + (column * width) as i32, large.y + (row * height) as i32, width, height);
        Self { large, small: if within == large { place(width, height) } else { within } }
    }

    /// Returns the features that differ from this one by a step in position or size.
    pub fn neighbours(self, window: Size, is_lbp: bool) -> Vec<Self> {
        let moved = |rect: Rect, [x, y]: [i32; 2]| Rect { x: rect.x + x, y: rect.y + y, ..rect };
        let columns = (self.large.width / self.small.width) as i32;
        let rows = (self.large.height / self.small.height) as i32;
        let mut all = Vec::new();
        for step @ [x, y] in [[1, 0], [-1, 0], [0, 1], [0, -1]] {
            all.push(Self { large: moved(self.large, step), small: moved(self.small, step) });
            if !is_lbp {
                all.extend([
                    Self { small: moved(self.small, step), ..self },
                    Self { large: moved(self.large, step), ..self },
                ]);
            }
            let grown = |rect: Rect, [x, y]: [i32; 2]| Rect {
                width: rect.width.saturating_add_signed(x),
                height: rect.height.saturating_add_signed(y),
                ..rect
            };
            // Growing keeps the small rectangle in the same cell of the large one, if it lies in one.
            let cell = |offset: i32, side: u32, count: i32| (offset / side as i32).clamp(0, count - 1);
            let column = cell(self.small.x - self.large.x, self.small.width, columns);
            let row = cell(self.small.y - self.large.y, self.small.height, rows);
            let large = grown(self.large, [x * columns, y * rows]);
            let small = moved(grown(self.small, step), [x * column, y * row]);
            // It can keep the first edge in place, or the second.
            all.extend([Self { large, small }, Self { large: moved(large, [-x, -y]), small: moved(small, [-x, -y]) }]);
        }
        all.retain(|candidate| candidate.fits(window));
        all
    }

    fn fits(&self, window: Size) -> bool {
        [self.small, self.large].iter().all(|&rect| rect.intersect(window.into()) == Some(rect))
    }

    /// Returns the weight of the small rectangle that makes a uniform window measure 0.
    fn weight(&self) -> u64 {
        self.large.size().area() / self.small.size().area()
    }

    pub fn in_table(&self, window: Size) -> TableFeature {
        let columns = window.width + 1;
        let in_table = |Rect { x, y, width, height }| TableRect {
            corner: y as u32 * columns + x as u32,
            across: width,
            down: height * columns,
        };
        TableFeature { small: in_table(self.small), large: in_table(self.large), weight: self.weight() as i32 }
    }

    pub fn feature(&self, is_lbp: bool) -> Feature {
        if is_lbp {
            Feature::Lbp { cell: self.small }
        } else {
            Feature::Haar { rects: vec![(self.large, -1.0), (self.small, self.weight() as f32)], tilted: false }
        }
    }

    /// Returns `None` for a feature that the trainer would not have written.
    pub fn from_feature(feature: &Feature, window: Size) -> Option<Self> {
        let (candidate, is_lbp) = match feature {
            Feature::Lbp { cell } => (Self::lbp(*cell), true),
            Feature::Haar { rects, .. } => (Self { large: rects.first()?.0, small: rects.get(1)?.0 }, false),
        };
        (candidate.fits(window) && candidate.feature(is_lbp) == *feature).then_some(candidate)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_candidate_and_neighbour_fits_the_window_and_measures_0_on_a_uniform_one() {
        let mut random = Rng::with_seed(1);
        for round in 0..2000 {
            let window = Size::new(random.u32(6..40), random.u32(6..40));
            let is_lbp = round % 2 == 0;
            let first = Candidate::random(window, is_lbp, &mut random);
            for candidate in [first].into_iter().chain(first.neighbours(window, is_lbp)) {
                assert_eq!(candidate.weight() * candidate.small.size().area(), candidate.large.size().area());
                assert_eq!(Candidate::from_feature(&candidate.feature(is_lbp), window), Some(candidate), "{window}");
            }
        }
    }
}
