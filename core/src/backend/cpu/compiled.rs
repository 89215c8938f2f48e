//! Prepares a cascade for the SIMD scan. Corners become offsets into a tile's integral images, and each feature is
//! matched to the fastest form that can evaluate it.

use super::tile_layout::{Offset, TileLayout};
use crate::{
    Rect,
    backend::{
        fast_paths::{FixedStage, has_exact_integer_sum, merged_corners, min_spread},
        reference::contrast_factor,
    },
    cascade::tables::{self, Child, Feature, Tables},
};

pub(super) struct CompiledCascade {
    /// The cascade for levels whose step is 1, and for those whose step is 2.
    pub by_step: [CascadeAtStep; 2],
    /// A window whose contrast factor exceeds this is too flat. It is `None` for LBP, which has no contrast test.
    pub largest_factor: Option<f32>,
    pub inset_area: f64,
}

/// A cascade whose offsets all belong to one tile layout.
pub(super) struct CascadeAtStep {
    pub layout: TileLayout,
    pub stages: Vec<Stage>,
}

/// One stage, with every corner as an offset in `layout`.
///
/// The unchecked loads in `classify.rs` rely on that. So the fields that hold offsets are private, and only
/// [`Stage::new`] fills them.
pub(super) struct Stage {
    layout: TileLayout,
    /// All trees, in the file's order, which the exact sum needs.
    trees: Vec<Vec<Node>>,
    /// A copy of the one-node trees, sorted by form so that branches are predictable. Each comes with its left leaf
    /// minus its right leaf, in fixed point.
    stumps: Vec<(Test, i32)>,
    /// The fixed-point sum if every stump goes right.
    pub start: i32,
    /// The indices of the trees that have more than one node.
    pub deeper: Vec<usize>,
    pub fixed: FixedStage,
    pub threshold: f64,
}

pub(super) struct Node {
    pub test: Test,
    /// The left and the right child. A leaf comes with its coarse fixed-point value.
    pub children: [(Child, i32); 2],
}

/// A feature whose value is `unit[0] − unit[1] − unit[2] + unit[3] + weight × Σ (pair[0] − pair[1])`. Trained features
/// of two rectangles take this form once their shared corners are merged.
#[derive(Clone, Copy)]
pub(super) struct Merged<const PAIRS: usize> {
    pub unit: [Offset; 4],
    pub pairs: [[Offset; 2]; PAIRS],
    pub weight: i32,
    pub threshold: f32,
}

/// A 2×2 checkerboard feature, whose value is `sign × (Σ corners − 2 × Σ edges + 4 × centre)`.
#[derive(Clone, Copy)]
pub(super) struct Checker {
    pub corners: [Offset; 4],
    pub edges: [Offset; 4],
    pub centre: Offset,
    pub sign: f32,
    pub threshold: f32,
}

/// The corners and the weight of three rectangles. A feature with fewer is padded with weights of 0.
pub(super) type WeightedRects = [([Offset; 4], f32); 3];

/// The comparison that one node makes.
#[derive(Clone)]
pub(super) enum Test {
    /// Two adjacent halves, which have six distinct corners. The weight is always 2.
    Edge(Merged<1>),
    /// A stripe or a block inside a rectangle, which have eight distinct corners.
    Line(Merged<2>),
    Checker(Checker),
    /// Any Haar feature with its threshold, evaluated in OpenCV's own f32 arithmetic.
    Rects(Box<(WeightedRects, f32)>),
    /// The 4×4 corners of an LBP grid, and the subset of codes that go left.
    Lbp(Box<([[Offset; 4]; 4], [u32; 8])>),
}

impl CompiledCascade {
    pub fn new(tables: &Tables, lanes: usize, doubt_all: bool) -> Self {
        let area = tables.inset().size().area();
        let cascade = |step| {
            let layout = TileLayout::new(tables, step, lanes);
            let stages = (0..tables.stages.len()).map(|index| Stage::new(tables, index, &layout, doubt_all)).collect();
            CascadeAtStep { layout, stages }
        };
        let largest_factor = contrast_factor(tables, min_spread(tables) as i64).filter(|_| !tables.is_lbp());
        Self { by_step: [cascade(1), cascade(2)], largest_factor, inset_area: area as f64 }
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
        let (mut stumps, mut start, mut deeper) = (Vec::new(), 0, Vec::new());
        for (index, tree) in trees.iter().enumerate() {
            match &tree[..] {
                [Node { test, children: [(_, left), (_, right)] }] => {
                    stumps.push((test.clone(), left - right));
                    start += right;
                }
                _ => deeper.push(index),
            }
        }
        stumps.sort_by_key(|(test, _)| (matches!(test, Test::Edge(_)), matches!(test, Test::Line(_))));
        Self { layout: *layout, trees, stumps, start, deeper, fixed, threshold: tables.stages[index].threshold.into() }
    }

    pub fn layout(&self) -> &TileLayout {
        &self.layout
    }

    pub fn trees(&self) -> &[Vec<Node>] {
        &self.trees
    }

    pub fn stumps(&self) -> &[(Test, i32)] {
        &self.stumps
    }
}

impl Test {
    fn new(node: &tables::Node, feature: &Feature, layout: &TileLayout) -> Self {
        match feature {
            Feature::Haar { rects, tilted } => {
                Self::merged(rects, *tilted, node.threshold, layout).unwrap_or_else(|| {
                    let rect =
                        |index| rects.get(index).map(|&(rect, weight)| (layout.rect_offsets(rect, *tilted), weight));
                    Self::Rects(Box::new(([0, 1, 2].map(|index| rect(index).unwrap_or_default()), node.threshold)))
                })
            }
            Feature::Lbp { cell } => {
                let corner = |x: u32, y: u32| {
                    ((cell.x as u32 + x * cell.width) as usize, (cell.y as u32 + y * cell.height) as usize)
                };
                Self::Lbp(Box::new((
                    [0, 1, 2, 3].map(|y| [0, 1, 2, 3].map(|x| layout.offset(corner(x, y), false))),
                    node.subset,
                )))
            }
        }
    }

    /// Recognises a fast form by the weights of the feature's distinct corners. Returns `None` if none fits exactly.
    fn merged(rects: &[(Rect, f32)], tilted: bool, threshold: f32, layout: &TileLayout) -> Option<Self> {
        let mut corners = has_exact_integer_sum(rects, tilted).then(|| merged_corners(rects, tilted))?;
        corners.sort_by_key(|&(_, weight)| (weight.abs(), -weight));
        let (at, weights): (Vec<_>, Vec<_>) =
            corners.iter().map(|&(corner, weight)| (layout.offset(corner, tilted), weight)).unzip();
        let unit = || [at[0], at[2], at[3], at[1]];
        match weights[..] {
            [1, 1, -1, -1, 2, -2] => {
                Some(Self::Edge(Merged { unit: unit(), pairs: [[at[4], at[5]]], weight: 2, threshold }))
            }
            [1, 1, -1, -1, weight, second, third, fourth] if [second, -third, -fourth] == [weight; 3] => {
                Some(Self::Line(Merged { unit: unit(), pairs: [[at[4], at[6]], [at[5], at[7]]], weight, threshold }))
            }
            [1, 1, 1, 1, -2, -2, -2, -2, 4] | [-1, -1, -1, -1, 2, 2, 2, 2, -4] => {
                let (corners, edges) = ([at[0], at[1], at[2], at[3]], [at[4], at[5], at[6], at[7]]);
                Some(Self::Checker(Checker { corners, edges, centre: at[8], sign: weights[0] as f32, threshold }))
            }
            // Any two rectangles take the form of a line, if their corners are left unmerged.
            _ => match *rects {
                [(first, -1.0), (second, weight)] => {
                    let ([a, b, c, d], [e, f, g, h]) =
                        (layout.rect_offsets(first, tilted), layout.rect_offsets(second, tilted));
                    Some(Self::Line(Merged {
                        unit: [b, a, d, c],
                        pairs: [[e, f], [h, g]],
                        weight: weight as i32,
                        threshold,
                    }))
                }
                _ => None,
            },
        }
    }
}
