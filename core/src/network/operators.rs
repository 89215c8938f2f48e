//! The ONNX operators that are supported, and the checks of one node's attributes and weights.

use rustc_hash::{FxHashMap, FxHashSet};

use super::onnx::{Graph, Node, Tensor};
use crate::limits;

const SUPPORTED: [&str; 10] =
    ["Conv", "Relu", "MaxPool", "Resize", "Add", "Transpose", "Reshape", "Sigmoid", "Identity", "Constant"];

/// The operators with which a file that takes pictures of any size computes the shapes of its outputs.
const SHAPE_ARITHMETIC: [&str; 5] = ["Gather", "Slice", "Cast", "Unsqueeze", "Concat"];

/// The graph's weights and other constant tensors, by name.
pub(super) type Constants<'a> = FxHashMap<&'a str, &'a Tensor>;

/// What a node does, once its attributes have been checked.
pub(super) enum Operation {
    Convolve(Convolution),
    Relu,
    /// The maximum of each 2×2 block.
    Pool,
    /// Nearest-neighbour enlargement by 2.
    Double,
    Add,
    /// Moves the channels to the last axis.
    Transpose,
    Reshape,
    Sigmoid,
    Identity,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ConvolutionKind {
    /// 3×3 at a stride of 2, across all channels.
    Stem,
    /// 1×1, across all channels.
    Pointwise,
    /// 3×3, within each channel.
    Depthwise,
}

pub(super) struct Convolution {
    pub kind: ConvolutionKind,
    pub input_channels: usize,
    /// In the file's order: by output channel, input channel, row and column.
    pub weights: Vec<f32>,
    /// One for each output channel.
    pub biases: Vec<f32>,
}

/// Lists the nodes that compute feature maps. The others give constants, or shapes for a `Reshape`, which needs none here.
pub(super) fn map_nodes<'a>(graph: &'a Graph, constants: &Constants) -> Vec<&'a Node> {
    let mut nodes = Vec::new();
    let mut shapes = FxHashSet::default();
    for node in graph.nodes.iter().filter(|node| !constants.contains_key(node.output())) {
        let is_known = |name: &String| shapes.contains(name.as_str()) || constants.contains_key(name.as_str());
        let operator = node.operator.as_str();
        if operator == "Shape" || SHAPE_ARITHMETIC.contains(&operator) && node.inputs.iter().all(is_known) {
            shapes.insert(node.output());
        } else {
            nodes.push(node);
        }
    }
    nodes
}

/// Names every operator that is not supported, so that the user learns of them all at once.
pub(super) fn check_operators(nodes: &[&Node]) -> Result<(), String> {
    let mut unknown: Vec<_> = nodes.iter().map(|node| node.operator.as_str()).collect();
    unknown.retain(|operator| !SUPPORTED.contains(operator));
    unknown.sort_unstable();
    unknown.dedup();
    if unknown.is_empty() {
        return Ok(());
    }
    Err(format!(
        "unsupported operator `{}`: only YuNet's networks run, in 32-bit floats, and they use {}",
        unknown.join("`, `"),
        SUPPORTED.join(", ")
    ))
}

pub(super) fn constants(graph: &Graph) -> Constants<'_> {
    let mut constants: Constants = graph.initializers.iter().map(|tensor| (tensor.name.as_str(), tensor)).collect();
    for node in &graph.nodes {
        let tensor = match node.operator.as_str() {
            "Constant" => node.attribute("value").and_then(|value| value.tensor.as_deref()),
            "Identity" => constants.get(node.input(0)).copied(),
            _ => None,
        };
        constants.extend(tensor.map(|tensor| (node.output(), tensor)));
    }
    constants
}

impl Operation {
    pub fn read(node: &Node, constants: &Constants) -> Result<Self, String> {
        let only = |is_supported: bool, operation: Self, form: &str| {
            if is_supported { Ok(operation) } else { Err(format!("only {form} is supported")) }
        };
        match node.operator.as_str() {
            "Conv" => convolution(node, constants).map(Self::Convolve),
            "MaxPool" => {
                let halves = integers(node, "kernel_shape", &[]) == [2, 2] && has_geometry(node, 2, 0);
                only(halves, Self::Pool, "a 2×2 pool at a stride of 2, without padding,")
            }
            "Resize" => only(doubles(node, constants), Self::Double, "nearest-neighbour enlargement by a scale of 2"),
            "Transpose" => only(integers(node, "perm", &[]) == [0, 2, 3, 1], Self::Transpose, "the order 0, 2, 3, 1"),
            "Relu" => Ok(Self::Relu),
            "Add" => Ok(Self::Add),
            "Reshape" => Ok(Self::Reshape),
            "Sigmoid" => Ok(Self::Sigmoid),
            "Identity" => Ok(Self::Identity),
            _ => Err("only a tensor is supported as a constant".into()),
        }
    }
}

fn integers<'a>(node: &'a Node, name: &str, default: &'a [i64]) -> &'a [i64] {
    node.attribute(name).map_or(default, |attribute| &attribute.integers)
}

fn text<'a>(node: &'a Node, name: &str, default: &'a [u8]) -> &'a [u8] {
    node.attribute(name).map_or(default, |attribute| &attribute.text)
}

/// Whether a convolution or a pool has this stride and this padding on every side, and no dilation.
fn has_geometry(node: &Node, stride: i64, padding: i64) -> bool {
    integers(node, "strides", &[1, 1]) == [stride; 2]
        && integers(node, "pads", &[0; 4]) == [padding; 4]
        && integers(node, "dilations", &[1, 1]) == [1, 1]
        && text(node, "auto_pad", b"NOTSET") == b"NOTSET"
}

/// Whether a `Resize` repeats each pixel twice in both directions.
fn doubles(node: &Node, constants: &Constants) -> bool {
    let scales = constants.get(node.input(2)).and_then(|scales| scales.floats().ok());
    let coordinates = text(node, "coordinate_transformation_mode", b"half_pixel");
    let rounding = text(node, "nearest_mode", b"round_prefer_floor");
    scales.is_some_and(|scales| scales == [1.0, 1.0, 2.0, 2.0])
        && text(node, "mode", b"nearest") == b"nearest"
        && matches!(
            (coordinates, rounding),
            (b"asymmetric", b"floor") | (b"asymmetric" | b"half_pixel", b"round_prefer_floor")
        )
}

fn convolution(node: &Node, constants: &Constants) -> Result<Convolution, String> {
    let constant = |index| {
        let name = node.input(index);
        constants.get(name).ok_or_else(|| format!("its weights `{name}` are not in the file"))
    };
    let tensor = constant(1)?;
    let groups = node.attribute("group").map_or(1, |group| group.integer);
    let (kind, outputs, inputs) = match tensor.shape[..] {
        [outputs, inputs, 1, 1] if groups == 1 && has_geometry(node, 1, 0) => {
            (ConvolutionKind::Pointwise, outputs, inputs)
        }
        [outputs, 1, 3, 3] if groups == outputs && has_geometry(node, 1, 1) => {
            (ConvolutionKind::Depthwise, outputs, outputs)
        }
        [outputs, 3, 3, 3] if groups == 1 && has_geometry(node, 2, 1) => (ConvolutionKind::Stem, outputs, 3),
        _ => {
            return Err("only 1×1 and padded depthwise 3×3 convolutions are supported, after a first 3×3 one at a \
                        stride of 2"
                .into());
        }
    };
    if !(1..=limits::MODEL_CHANNELS as i64).contains(&outputs) {
        return Err(format!("it has {outputs} channels, but must have from 1 to {}", limits::MODEL_CHANNELS));
    }
    let biases = if node.input(2).is_empty() { vec![0.0; outputs as usize] } else { constant(2)?.floats()? };
    if biases.len() != outputs as usize {
        return Err(format!("it has {} biases for {outputs} channels", biases.len()));
    }
    Ok(Convolution { kind, weights: tensor.floats()?, input_channels: inputs as usize, biases })
}
