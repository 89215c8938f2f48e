//! Prepares a cascade for the SIMD scan: it chooses the width of the integral images, and lays out each stage for them.

use super::{
    contrast::Contrast,
    feature::{Checker, Lbp, Merged, NARROW_SIDE, Test, narrow_parts},
    gather::Blocks,
    lanes::NARROW_PIXELS,
    lbp::ByteSet,
    tile_layout::TileLayout,
};
use crate::{
    backend::fast_paths::{FixedStage, has_exact_integer_sum},
    cascade::tables::{self, Child, Feature, Tables},
};

pub(super) struct CompiledCascade {
    /// The cascade for levels whose step is 1, and for those whose step is 2.
    pub by_step: [CascadeAtStep; 2],
    /// The stages for gathered windows.
    pub gathered: Vec<Stage>,
    /// Whether the integral images have 16-bit entries.
    pub is_narrow: bool,
}

/// A cascade whose offsets all belong to one tile layout.
pub(super) struct CascadeAtStep {
    pub layout: TileLayout,
    pub stages: Vec<Stage>,
    /// It is `None` for LBP, which has no contrast test.
    pub contrast: Option<Contrast>,
    pub blocks: Blocks,
}

/// One stage, with every corner as an offset in `layout`.
///
/// The unchecked loads in `classify.rs` rely on that. So the fields that hold offsets are private, and only
/// [`Stage::new`] fills them.
pub(super) struct Stage {
    layout: TileLayout,
    /// All trees, in the file's order, which the exact sum needs.
    trees: Vec<Vec<Node>>,
    stumps: Stumps,
    /// About how many loads all of its nodes take.
    pub loads: usize,
    /// The fixed-point sum if every stump goes right.
    pub start: i32,
    /// The indices of the trees that have more than one node.
    pub deeper: Vec<usize>,
    /// For up to eight LBP stumps whose cells are not empty and sum to at most 15 bits, the patterns with which a window
    /// passes. A pattern has a bit for each stump that goes left, and the last stump's is the lowest.
    pub passing_patterns: Option<ByteSet>,
    pub fixed: FixedStage,
    pub threshold: f64,
}

pub(super) struct Node {
    pub test: Test,
    /// The left and the right child. A leaf comes with its coarse fixed-point value.
    pub children: [(Child, i32); 2],
}

/// A copy of a stage's one-node trees, sorted by form so that the common ones need no branch. Each comes with its left
/// leaf minus its right leaf, in fixed point.
#[derive(Default)]
pub(super) struct Stumps {
    pub edges: Vec<(Merged<1>, i32)>,
    pub lines: Vec<(Merged<2>, i32)>,
    pub checkers: Vec<(Checker, i32)>,
    pub lbps: Vec<(Lbp, i32)>,
    pub others: Vec<(Test, i32)>,
}

/// Returns whether narrow entries can evaluate the cascade, and few enough of its features need cutting into parts.
fn suits_narrow_entries(tables: &Tables) -> bool {
    let parts = |feature: &Feature| match feature {
        Feature::Lbp { cell } => (cell.size().area() <= NARROW_PIXELS).then_some(0),
        Feature::Haar { rects, tilted } => has_exact_integer_sum(rects, *tilted)
            .then(|| rects.iter().map(|&(rect, _)| narrow_parts(rect, *tilted).skip(1).count()).sum()),
    };
    let extra_parts: Option<usize> = tables.features.iter().map(parts).sum();
    tables.window.height <= NARROW_SIDE && extra_parts.is_some_and(|parts| parts <= tables.features.len())
}

/// Sums the leaves of every pattern of these stumps as OpenCV does, and returns those that reach the threshold.
fn passing_patterns(stumps: &[Vec<Node>], threshold: f64) -> ByteSet {
    let mut passing = [0; 32];
    for pattern in 0..1_usize << stumps.len() {
        let leaf = |(bit, stump): (usize, &Vec<Node>)| match stump[0].children[!pattern >> bit & 1].0 {
            Child::Leaf(leaf) => f64::from(leaf),
            Child::Node(_) => unreachable!("a stump has only leaves"),
        };
        let sum: f64 = (0..stumps.len()).rev().zip(stumps).map(leaf).sum();
        passing[pattern / 8] |= u8::from(sum >= threshold) << (pattern % 8);
    }
    passing
}

impl CompiledCascade {
    pub fn new(tables: &Tables, lanes: usize, doubt_all: bool) -> Self {
        let is_narrow = suits_narrow_entries(tables);
        let stages =
            |layout| (0..tables.stages.len()).map(|index| Stage::new(tables, index, &layout, doubt_all)).collect();
        let gathered = TileLayout::gathered(tables, lanes, is_narrow);
        let cascade = |step| {
            let layout = TileLayout::new(tables, step, lanes, is_narrow);
            let contrast = Contrast::new(tables, layout, doubt_all);
            let blocks = Blocks::new(tables, layout, gathered);
            CascadeAtStep { layout, stages: stages(layout), contrast, blocks }
        };
        Self { by_step: [cascade(1), cascade(2)], gathered: stages(gathered), is_narrow }
    }
}

impl Stage {
    fn new(tables: &Tables, index: usize, layout: &TileLayout, doubt_all: bool) -> Self {
        let fixed = FixedStage::new(tables, index, doubt_all);
        let child = |child| (child, if let Child::Leaf(leaf) = child { fixed.coarse(leaf) } else { 0 });
        let node = |node: &tables::Node| Node {
            test: Test::new(node, &tables.features[node.feature], layout),
            children: [node.left, node.right].map(child),
        };
        let trees: Vec<Vec<Node>> = tables.trees_of(index).map(|tree| tree.iter().map(node).collect()).collect();
        let mut stumps = Stumps::default();
        let mut start = 0;
        let mut deeper = Vec::new();
        for (index, tree) in trees.iter().enumerate() {
            match &tree[..] {
                [Node { test, children: [(_, left), (_, right)] }] => {
                    match test {
                        Test::Edge(feature) => stumps.edges.push((*feature, left - right)),
                        Test::Line(feature) => stumps.lines.push((*feature, left - right)),
                        Test::Checker(feature) => stumps.checkers.push((*feature, left - right)),
                        Test::Lbp(feature) => stumps.lbps.push((*feature, left - right)),
                        _ => stumps.others.push((test.clone(), left - right)),
                    }
                    start += right;
                }
                _ => deeper.push(index),
            }
        }
        let threshold = f64::from(tables.stages[index].threshold);
        let is_small_stump = |tree: &[tables::Node]| match (tree, &tables.features[tree[0].feature]) {
            ([_], Feature::Lbp { cell }) => (1..=NARROW_PIXELS / 2).contains(&cell.size().area()),
            _ => false,
        };
        let is_short = trees.len() <= 8 && tables.trees_of(index).all(is_small_stump) && !doubt_all;
        let passing_patterns = is_short.then(|| passing_patterns(&trees, threshold));
        let loads = trees.iter().map(Vec::len).sum::<usize>() * if tables.is_lbp() { 24 } else { 8 };
        Self { layout: *layout, trees, stumps, loads, passing_patterns, start, deeper, fixed, threshold }
    }

    pub fn layout(&self) -> &TileLayout {
        &self.layout
    }

    pub fn trees(&self) -> &[Vec<Node>] {
        &self.trees
    }

    pub fn stumps(&self) -> &Stumps {
        &self.stumps
    }
}
