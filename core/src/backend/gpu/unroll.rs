//! Generates unrolled code for a cascade's first stages.
//!
//! Nearly all the work is in those stages. With offsets and thresholds as constants, a look-up is one instruction, and
//! corners that rectangles share are read once. The statements are valid in both WGSL and OpenCL C.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
};

use super::{Dialect, tile_shape::TileShape};
use crate::{
    backend::fast_paths::{FixedStage, merged_corners, normal_threshold},
    cascade::tables::{Child, Feature, Node, Tables},
};

/// The most nodes in a tree that is unrolled. A tree becomes one nested expression, whose length can double with each
/// node.
const LARGEST_TREE: usize = 7;

/// Returns how many of the first stages can be unrolled within a budget of tree nodes.
pub(super) fn stage_count(tables: &Tables, budget: usize) -> usize {
    let mut nodes = 0;
    let fits = |&stage: &usize| {
        nodes += tables.trees_of(stage).map(<[Node]>::len).sum::<usize>();
        (1..=budget).contains(&nodes) && tables.trees_of(stage).all(|tree| tree.len() <= LARGEST_TREE)
    };
    (0..tables.stages.len()).take_while(fits).count()
}

/// Generates the function `unrolled_sum`, which returns the coarse sum of any of the stages in `fixed`.
pub(super) fn function(tables: &Tables, fixed: &[FixedStage], shape: &TileShape, dialect: Dialect) -> String {
    let mut code = String::from(match dialect {
        Dialect::Wgsl => "fn unrolled_sum(stage: u32, base: u32, factor: f32) -> i32 {\n  var sum = 0;\n",
        // With a 32-bit `base`, the compiler would have to add each offset on its own, in case the sum wraps around.
        Dialect::OpenCl => concat!(
            "int unrolled_sum(CELLS_AND_TABLE, uint stage, uint base, float factor) {\n",
            "  int sum = 0;\n  cells += base;\n  base = 0;\n",
        ),
    });
    for (stage, fixed) in fixed.iter().enumerate() {
        let _ = writeln!(code, "  {}if (stage == {stage}u) {{", if stage > 0 { "else " } else { "" });
        for root in thrifty_order(tables, stage) {
            let tree = &tables.nodes[tables.trees[root].clone()];
            let first_inner = tables.trees.len() + tables.trees[root].start - root;
            let writer = TreeWriter { tables, fixed, shape, tree, root, first_inner };
            let _ = writeln!(code, "    sum += {};", writer.value(Child::Node(0)));
        }
        code += "  }\n";
    }
    code + "  return sum;\n}\n"
}

/// Returns a stage's trees in an order that needs few registers. Fixed-point sums are the same in any order.
///
/// The compiler keeps a corner in a register from its first use to its last. So the next tree is always the one that
/// starts the fewest such spans and ends the most.
fn thrifty_order(tables: &Tables, stage: usize) -> Vec<usize> {
    let corners_of = |node: &Node| match &tables.features[node.feature] {
        Feature::Haar { rects, tilted } => {
            merged_corners(rects, *tilted).iter().map(|term| (term.0, *tilted)).collect()
        }
        Feature::Lbp { .. } => Vec::new(),
    };
    let corners = tables.trees_of(stage).map(|tree| BTreeSet::from_iter(tree.iter().flat_map(corners_of)));
    let mut waiting: Vec<_> = tables.stages[stage].trees.clone().zip(corners).collect();
    // For each corner, whether it has been loaded and how many waiting trees use it.
    let mut uses = BTreeMap::<_, (bool, u32)>::new();
    for &corner in waiting.iter().flat_map(|(_, corners)| corners) {
        uses.entry(corner).or_default().1 += 1;
    }
    let next = || {
        let cost = |corner| match uses[corner] {
            (false, 1) => 0,
            (false, _) => 10,
            (true, 1) => -13,
            (true, _) => -3,
        };
        let best = (0..waiting.len()).min_by_key(|&index| waiting[index].1.iter().map(cost).sum::<i32>())?;
        let (tree, corners) = waiting.remove(best);
        for corner in corners {
            _ = uses.insert(corner, (true, uses[&corner].1 - 1));
        }
        Some(tree)
    };
    std::iter::from_fn(next).collect()
}

struct TreeWriter<'a> {
    tables: &'a Tables,
    fixed: &'a FixedStage,
    shape: &'a TileShape,
    tree: &'a [Node],
    /// The index of the tree's root in the node table.
    root: usize,
    /// The index of the tree's second node in the node table. The other nodes follow it.
    first_inner: usize,
}

impl TreeWriter<'_> {
    /// Generates the expression for the coarse value of a subtree.
    fn value(&self, child: Child) -> String {
        match child {
            Child::Leaf(leaf) => self.fixed.coarse(leaf).to_string(),
            Child::Node(index) => {
                let Node { left, right, .. } = self.tree[index];
                format!("pick({}, {}, {})", self.goes_left(index), self.value(left), self.value(right))
            }
        }
    }

    /// Generates the condition under which a node takes its left branch.
    fn goes_left(&self, index: usize) -> String {
        let node = &self.tree[index];
        match &self.tables.features[node.feature] {
            Feature::Haar { rects, tilted } => {
                // Corners of equal weight are summed before they are multiplied.
                let mut corners = merged_corners(rects, *tilted);
                corners.sort_by_key(|&(_, weight)| weight.abs());
                let mut sum = String::from("0u");
                for group in corners.chunk_by(|a, b| a.1.abs() == b.1.abs()) {
                    let _ = write!(sum, " + {}u * (0u", group[0].1.abs());
                    for &(corner, weight) in group {
                        let sign = if weight > 0 { '+' } else { '-' };
                        let _ = write!(sum, " {sign} cells[base + {}u]", self.shape.offset(corner, *tilted));
                    }
                    sum += ")";
                }
                format!("below({sum}, factor, {:#010x}u)", normal_threshold(node.threshold).to_bits())
            }
            Feature::Lbp { cell } => {
                let place = if index == 0 { self.root } else { self.first_inner + index - 1 };
                let [a, b, c, d] = self.shape.lbp_rows(*cell);
                format!("lbp_goes_left({place}u, base + {a}u, base + {b}u, base + {c}u, base + {d}u, {}u)", cell.width)
            }
        }
    }
}
