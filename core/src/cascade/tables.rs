//! The flat tables that a cascade file is read into. Every index and rectangle in them has been checked, so the
//! backends do not check them again.

use std::ops::Range;

use crate::{Rect, Size};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tables {
    pub window: Size,
    pub stages: Vec<StageRow>,
    /// Each tree's range of `nodes`. The first node of a range is the root.
    pub trees: Vec<Range<usize>>,
    pub nodes: Vec<Node>,
    /// The features are either all Haar or all LBP.
    pub features: Vec<Feature>,
    /// A Haar window is evaluated only if its standard deviation exceeds this. `None` means OpenCV's threshold of 10.
    pub min_deviation: Option<f64>,
    /// Whether the cascade is about to get another stage, so that a kernel compiled for it alone would be wasted.
    pub is_in_training: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StageRow {
    pub trees: Range<usize>,
    /// The file's threshold minus OpenCV's 1e-5. A sum below it fails the stage.
    pub threshold: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Node {
    pub feature: usize,
    /// For a Haar feature: the walk goes left if the contrast-normalised value is below this.
    pub threshold: f32,
    /// For an LBP feature: one bit for each of the 256 codes. The walk goes left if the code's bit is set.
    pub subset: [u32; 8],
    pub left: Child,
    pub right: Child,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Child {
    Leaf(f32),
    /// The index of a later node of the same tree, counted from the root.
    Node(usize),
}

/// What one node of a tree measures, in the pixels of the cascade's window.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Feature {
    /// A weighted sum of rectangles.
    #[non_exhaustive]
    Haar {
        /// One to three rectangles, each with its weight.
        rects: Vec<(Rect, f32)>,
        /// Whether the rectangles are rotated 45° clockwise about (`x`, `y`), which is then their top corner.
        tilted: bool,
    },
    /// A local binary pattern: which outer cells of a 3×3 grid are at least as bright as the centre cell.
    #[non_exhaustive]
    Lbp {
        /// The top-left cell.
        cell: Rect,
    },
}

/// Returns the corners `[a, b, c, d]` of a rectangle, each as (x, y). The sum of its pixels is a − b − c + d in the
/// upright or the tilted integral image.
pub(crate) fn corners(rect: Rect, tilted: bool) -> [(usize, usize); 4] {
    let x = rect.x as usize;
    let y = rect.y as usize;
    let width = rect.width as usize;
    let height = rect.height as usize;
    if tilted {
        [(x, y), (x - height, y + height), (x + width, y + width), (x + width - height, y + width + height)]
    } else {
        [(x, y), (x + width, y), (x, y + height), (x + width, y + height)]
    }
}

impl Tables {
    pub fn is_lbp(&self) -> bool {
        matches!(self.features.first(), Some(Feature::Lbp { .. }))
    }

    pub fn has_tilted(&self) -> bool {
        self.features.iter().any(|feature| matches!(feature, Feature::Haar { tilted: true, .. }))
    }

    pub fn has_only_stumps(&self) -> bool {
        self.nodes.len() == self.trees.len()
    }

    /// Yields the nodes of each tree of a stage.
    pub fn trees_of(&self, stage: usize) -> impl ExactSizeIterator<Item = &[Node]> + Clone {
        self.trees[self.stages[stage].trees.clone()].iter().map(|nodes| &self.nodes[nodes.clone()])
    }

    /// Returns the part of the window whose contrast is measured, which is all but a border of one pixel.
    pub fn inset(&self) -> Rect {
        Rect::new(1, 1, self.window.width.saturating_sub(2), self.window.height.saturating_sub(2))
    }
}
