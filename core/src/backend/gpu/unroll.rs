//! Generates unrolled code for a cascade's first stages.
//!
//! Nearly all the work is in those stages. With offsets and thresholds as constants, a look-up is one instruction, and
//! corners that rectangles share are read once.

use std::collections::{BTreeMap, BTreeSet};

use super::tile_shape::TileShape;
use crate::{
    Rect,
    backend::fast_paths::{FixedStage, merged_corners, normal_threshold},
    cascade::tables::{Child, Feature, Node, Tables},
};

/// The most nodes in a tree that is unrolled. A tree becomes one nested expression, whose length can double with each
/// node.
const LARGEST_TREE: usize = 7;

const OPENING: &str = "fn unrolled_sum(stage: u32, base: u32, factor: f32) -> i32 {\n  var sum = 0;\n";

/// Returns how many of the first stages can be unrolled within a budget of tree nodes.
pub(super) fn stage_count(tables: &Tables, node_budget: usize) -> usize {
    let mut nodes = 0;
    for stage in 0..tables.stages.len() {
        nodes += tables.trees_of(stage).map(<[Node]>::len).sum::<usize>();
        let has_large_tree = tables.trees_of(stage).any(|tree| tree.len() > LARGEST_TREE);
        if nodes == 0 || nodes > node_budget || has_large_tree {
            return stage;
        }
    }
    tables.stages.len()
}

/// Generates the function `unrolled_sum`, which returns the coarse sum of any one of `stages`.
pub(super) fn function(tables: &Tables, stages: &[FixedStage], shape: &TileShape) -> String {
    let mut code = String::from(OPENING);
    for (index, stage) in stages.iter().enumerate() {
        let keyword = if index == 0 { "if" } else { "else if" };
        code += &format!("  {keyword} (stage == {index}u) {{\n");
        for tree in register_saving_order(tables, index) {
            let writer = TreeWriter { tables, stage, shape, tree };
            code += &format!("    sum += {};\n", writer.value(Child::Node(0)));
        }
        code += "  }\n";
    }
    code + "  return sum;\n}\n"
}

/// A place in the window at which an integral image is read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Corner {
    place: (usize, usize),
    is_tilted: bool,
}

/// Returns the corners that a tree's Haar features read.
fn corners_of(tables: &Tables, tree: usize) -> BTreeSet<Corner> {
    let mut corners = BTreeSet::new();
    for node in &tables.nodes[tables.trees[tree].clone()] {
        if let Feature::Haar { rects, tilted } = &tables.features[node.feature] {
            for (place, _weight) in merged_corners(rects, *tilted) {
                corners.insert(Corner { place, is_tilted: *tilted });
            }
        }
    }
    corners
}

/// The state of a corner while a stage's trees are put in order.
#[derive(Default)]
struct CornerUse {
    is_loaded: bool,
    /// The number of trees that read the corner and have no place in the order yet.
    waiting_trees: u32,
}

impl CornerUse {
    const TAKES_A_REGISTER: i32 = 10;
    const FREES_A_REGISTER: i32 = -13;
    const NEARS_FREEING_A_REGISTER: i32 = -3;

    /// Returns the cost of reading the corner in the next tree.
    fn cost(&self) -> i32 {
        let is_last_use = self.waiting_trees == 1;
        match (self.is_loaded, is_last_use) {
            (false, true) => 0,
            (false, false) => Self::TAKES_A_REGISTER,
            (true, true) => Self::FREES_A_REGISTER,
            (true, false) => Self::NEARS_FREEING_A_REGISTER,
        }
    }
}

/// Returns a stage's trees in an order that needs few registers. Fixed-point sums are the same in any order.
///
/// The compiler keeps a corner in a register from its first use to its last. So the next tree is always the one that
/// starts the fewest such spans and ends the most.
fn register_saving_order(tables: &Tables, stage: usize) -> Vec<usize> {
    let mut waiting = Vec::new();
    let mut uses = BTreeMap::<Corner, CornerUse>::new();
    for tree in tables.stages[stage].trees.clone() {
        let corners = corners_of(tables, tree);
        for &corner in &corners {
            uses.entry(corner).or_default().waiting_trees += 1;
        }
        waiting.push((tree, corners));
    }

    let mut order = Vec::new();
    loop {
        let costs = waiting.iter().map(|(_, corners)| corners.iter().map(|corner| uses[corner].cost()).sum::<i32>());
        let Some((cheapest, _)) = costs.enumerate().min_by_key(|&(_, cost)| cost) else {
            return order;
        };
        let (tree, corners) = waiting.remove(cheapest);
        for corner in corners {
            let corner_use = uses.entry(corner).or_default();
            corner_use.is_loaded = true;
            corner_use.waiting_trees -= 1;
        }
        order.push(tree);
    }
}

/// Generates the expression for one tree.
struct TreeWriter<'a> {
    tables: &'a Tables,
    stage: &'a FixedStage,
    shape: &'a TileShape,
    /// The tree's index in the whole cascade.
    tree: usize,
}

impl TreeWriter<'_> {
    /// Returns one of the tree's nodes. The root is node 0.
    fn node(&self, index: usize) -> &Node {
        &self.tables.nodes[self.tables.trees[self.tree].start + index]
    }

    /// Returns where a node is in the device's table. The roots of all trees come first, and then the other nodes.
    fn device_index(&self, index: usize) -> usize {
        if index == 0 {
            return self.tree;
        }
        let root_count = self.tables.trees.len();
        let earlier_inner_nodes = self.tables.trees[self.tree].start - self.tree;
        root_count + earlier_inner_nodes + (index - 1)
    }

    /// Generates the expression for the coarse value of a subtree.
    fn value(&self, child: Child) -> String {
        match child {
            Child::Leaf(leaf) => self.stage.coarse(leaf).to_string(),
            Child::Node(index) => {
                let node = self.node(index);
                format!("select({}, {}, {})", self.value(node.right), self.value(node.left), self.goes_left(index))
            }
        }
    }

    /// Generates the condition under which a node takes its left branch.
    fn goes_left(&self, index: usize) -> String {
        let node = self.node(index);
        match &self.tables.features[node.feature] {
            Feature::Haar { rects, tilted } => {
                let sum = self.haar_sum(rects, *tilted);
                let threshold_bits = normal_threshold(node.threshold).to_bits();
                format!("below({sum}, factor, {threshold_bits:#010x}u)")
            }
            Feature::Lbp { cell } => {
                let row_starts = self.shape.lbp_rows(*cell).map(|offset| format!("{offset}u"));
                format!(
                    "lbp_goes_left({}u, base, vec4({}), {}u)",
                    self.device_index(index),
                    row_starts.join(", "),
                    cell.width
                )
            }
        }
    }

    /// Generates the weighted sum of a Haar feature. Corners of equal weight are summed before they are multiplied.
    fn haar_sum(&self, rects: &[(Rect, f32)], is_tilted: bool) -> String {
        let mut corners = merged_corners(rects, is_tilted);
        corners.sort_by_key(|&(_, weight)| weight.abs());
        let mut sum = String::from("0u");
        for group in corners.chunk_by(|(_, first), (_, second)| first.abs() == second.abs()) {
            let (_, shared_weight) = group[0];
            sum += &format!(" + {}u * (0u", shared_weight.abs());
            for &(corner, weight) in group {
                let sign = if weight > 0 { '+' } else { '-' };
                sum += &format!(" {sign} cells[base + {}u]", self.shape.offset(corner, is_tilted));
            }
            sum += ")";
        }
        sum
    }
}
