//! Reads OpenCV's current and old cascade layouts into the same tables, and checks every index.

use super::{
    document::{Document, Element},
    features,
    tables::{Child, Node, StageRow, Tables},
};
use crate::{CascadeError, limits};

type Result<T> = std::result::Result<T, CascadeError>;

/// OpenCV subtracts this from every stage threshold when it loads a file.
const THRESHOLD_SLACK: f32 = 1e-5;

pub(super) fn read(text: &str) -> Result<Tables> {
    let document = Document::parse(text)?;
    let root = document.root();
    if root.name() != "opencv_storage" {
        let cause = format!("this is not an OpenCV cascade: it starts with <{}>, not <opencv_storage>", root.name());
        return Err(root.error(cause));
    }
    let cascade = root.children().next().ok_or_else(|| root.error("<opencv_storage> holds no cascade"))?;
    // The layout is told from the elements, because some files in the current layout carry the old one's `type_id`.
    match (cascade.find("stages"), cascade.find("featureType"), cascade.find("size")) {
        (_, Some(kind), _) if kind.text().eq_ignore_ascii_case("HOG") => Err(kind.error(
            "this is a HOG cascade, which is not supported (OpenCV dropped them in 3.0): use a Haar or LBP cascade",
        )),
        (Some(_), None, Some(size)) => old_layout(cascade, size),
        (Some(_), ..) => current_layout(cascade),
        _ => Err(cascade.error(format!("this OpenCV file is not a cascade: <{}> has no <stages>", cascade.name()))),
    }
}

/// Reads the `opencv-cascade-classifier` layout, in which nodes refer to a shared list of features.
fn current_layout(cascade: Element) -> Result<Tables> {
    if let Some(kind) = cascade.find("stageType").filter(|kind| kind.text() != "BOOST") {
        return Err(kind.error(format!("the stage type is `{}`, but only BOOST exists", kind.text())));
    }
    let kind = cascade.child("featureType")?;
    let lbp = match kind.text().to_ascii_uppercase().as_str() {
        "HAAR" => false,
        "LBP" => true,
        other => return Err(kind.error(format!("the feature type is `{other}`, but must be HAAR or LBP"))),
    };
    let width = cascade.child("width")?;
    let window = features::window(width, width.number()?, cascade.child("height")?.number()?)?;
    let feature = if lbp { features::lbp } else { features::haar };
    let features = cascade.child("features")?.children().map(|item| feature(item, window)).collect::<Result<_>>()?;

    let stages = cascade.child("stages")?;
    let numbers_per_node = if lbp { 11 } else { 4 };
    let trees = stages.children().filter_map(|stage| stage.find("weakClassifiers")).flat_map(Element::children);
    let only_stumps = trees
        .filter_map(|tree| tree.find("internalNodes"))
        .all(|nodes| nodes.text().split_whitespace().count() == numbers_per_node);
    let tables = Tables { window, features, ..Tables::default() };
    read_stages(tables, stages, ["weakClassifiers", "stageThreshold"], |tables, tree| {
        current_tree(tables, tree, numbers_per_node, only_stumps)
    })
}

/// Appends the nodes of one tree. A node is its two children, its feature's index, and then a threshold (Haar) or eight
/// subset words (LBP). A positive child is a node, and any other is a negated leaf index.
fn current_tree(tables: &mut Tables, tree: Element, numbers_per_node: usize, only_stumps: bool) -> Result<()> {
    let at = tree.child("internalNodes")?;
    let leaf_list = tree.child("leafValues")?;
    let numbers = at.numbers()?;
    let leaves = leaf_list.numbers()?;
    let count = numbers.len() / numbers_per_node;
    if numbers.len() % numbers_per_node != 0 {
        return Err(at.error(format!("each node takes {numbers_per_node} numbers, but there are {}", numbers.len())));
    }
    if leaves.len() != count + 1 {
        let cause = format!("a tree of {count} node(s) needs {} leaf values, but has {}", count + 1, leaves.len());
        return Err(leaf_list.error(cause));
    }
    for (index, node) in numbers.chunks(numbers_per_node).enumerate() {
        let child = |number: f64| match at.whole(number)? {
            later @ 1.. => later_node(at, later, index, count),
            leaf => match leaves.get(-leaf as usize) {
                Some(&value) => Ok(Child::Leaf(value as f32)),
                None => Err(at.error(format!("leaf index {} is out of range: the tree has {}", -leaf, leaves.len()))),
            },
        };
        // If every tree of a file has one node, OpenCV ignores the child numbers and takes the leaves in order.
        let (left, right) = if only_stumps { (0.0, -1.0) } else { (node[0], node[1]) };
        let feature = at.whole(node[2])?;
        let features = tables.features.len();
        if !(0..features as i64).contains(&feature) {
            return Err(at.error(format!("feature index {feature} is out of range: the file has {features} features")));
        }
        let mut threshold = 0.0;
        let mut subset = [0; 8];
        match node[3..] {
            [value] => threshold = value as f32,
            ref words => {
                for (word, &number) in subset.iter_mut().zip(words) {
                    *word = at.whole(number)? as u32;
                }
            }
        }
        let left = child(left)?;
        let right = child(right)?;
        tables.nodes.push(Node { feature: feature as usize, threshold, subset, left, right });
    }
    Ok(())
}

/// Reads the `opencv-haar-classifier` layout. Its `parent` and `next` links are ignored, as OpenCV ignores them.
fn old_layout(cascade: Element, size: Element) -> Result<Tables> {
    let [width, height] = size.array()?;
    let tables = Tables { window: features::window(size, width, height)?, ..Tables::default() };
    read_stages(tables, cascade.child("stages")?, ["trees", "stage_threshold"], |tables, tree| {
        let count = tree.children().count();
        for (index, node) in tree.children().enumerate() {
            let child = |value: &str, link: &str| match node.find(link) {
                Some(link) => later_node(link, link.whole(link.number()?)?, index, count),
                None => Ok(Child::Leaf(node.child(value)?.number()? as f32)),
            };
            tables.nodes.push(Node {
                feature: tables.features.len(),
                threshold: node.child("threshold")?.number()? as f32,
                subset: [0; 8],
                left: child("left_val", "left_node")?,
                right: child("right_val", "right_node")?,
            });
            tables.features.push(features::haar(node.child("feature")?, tables.window)?);
        }
        Ok(())
    })
}

/// Checks a link from one node to another. Links must point forwards, which guarantees that every walk of a tree ends.
fn later_node(at: Element, child: i64, parent: usize, count: usize) -> Result<Child> {
    if child >= count as i64 {
        Err(at.error(format!("node index {child} is out of range: the tree has {count} node(s)")))
    } else if child <= parent as i64 {
        Err(at.error(format!("node {parent} leads back to node {child}, but a node must come before its children")))
    } else {
        Ok(Child::Node(child as usize))
    }
}

/// Reads the stages of either layout. `read_tree` appends the nodes of one tree.
fn read_stages(
    mut tables: Tables,
    stages: Element,
    [trees_tag, threshold_tag]: [&str; 2],
    mut read_tree: impl FnMut(&mut Tables, Element) -> Result<()>,
) -> Result<Tables> {
    let count = stages.children().count();
    if !(1..=limits::STAGES).contains(&count) {
        return Err(stages.error(format!("a cascade has 1 to {} stages, but this one has {count}", limits::STAGES)));
    }
    for stage in stages.children() {
        let first_tree = tables.trees.len();
        for tree in stage.child(trees_tag)?.children() {
            let nodes = tables.nodes.len();
            read_tree(&mut tables, tree)?;
            let nodes = nodes..tables.nodes.len();
            if !(1..=limits::TREE_NODES).contains(&nodes.len()) {
                let cause = format!("a tree has 1 to {} nodes, but this one has {}", limits::TREE_NODES, nodes.len());
                return Err(tree.error(cause));
            }
            tables.trees.push(nodes);
        }
        if tables.trees.len() == first_tree {
            return Err(stage.error(format!("stage {} has no trees", tables.stages.len() + 1)));
        }
        let threshold = stage.child(threshold_tag)?.number()? as f32 - THRESHOLD_SLACK;
        tables.stages.push(StageRow { trees: first_tree..tables.trees.len(), threshold });
    }
    Ok(tables)
}
