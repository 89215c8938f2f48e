//! Joins the nodes of an ONNX graph into fused layers.
//!
//! The nodes are read in order, and each tensor is described by a `Value`. A convolution starts a layer that stays open,
//! so that a depthwise convolution and a ReLU can still join it. The layer enters the network when another layer reads
//! it. An operation that no open layer can take gets a layer of its own, whose other parts change nothing.

use rustc_hash::FxHashMap;

use super::{
    layers::{ALIGNMENT, HEAD_STRIDES, Input, LANES, Layer, Network, STEM_INPUTS, TAPS},
    onnx::{Graph, Node},
    operators::{Convolution, ConvolutionKind, Operation, check_operators, constants, map_nodes},
};
use crate::limits;

/// The outputs at each stride, in the order of a head's channels: the name, the channels, and whether a sigmoid ends it.
const OUTPUTS: [(&str, usize, bool); 4] = [("cls", 1, true), ("obj", 1, true), ("bbox", 4, false), ("kps", 10, false)];

#[derive(Clone)]
enum Value {
    /// A layer that is not in the network yet.
    Open { layer: Layer, has_depthwise: bool },
    /// Something that a layer can read as it is.
    Readable(Input),
    /// A layer's output at twice its size, which only an `Add` can use.
    Doubled(usize),
    /// A layer on its way to an output of the graph.
    Output { layer: Layer, is_transposed: bool, has_sigmoid: bool },
}

#[derive(Default)]
struct Fusion<'a> {
    values: FxHashMap<&'a str, Value>,
    /// The index of the layer that computes a tensor, for the tensors that have entered the network.
    closed: FxHashMap<&'a str, usize>,
    layers: Vec<Layer>,
    parameters: usize,
}

pub(super) fn fuse(graph: &Graph) -> Result<Network, String> {
    let constants = constants(graph);
    let mut fusion = Fusion::default();
    let nodes = map_nodes(graph, &constants);
    check_operators(&nodes)?;
    let mut inputs = graph.inputs.iter().map(|input| input.name.as_str()).filter(|name| !constants.contains_key(name));
    let (Some(picture), None) = (inputs.next(), inputs.next()) else {
        return Err("its graph must have exactly one input, the picture".into());
    };
    fusion.values.insert(picture, Value::Readable(Input::Picture));
    for node in nodes {
        let value = Operation::read(node, &constants).and_then(|operation| fusion.apply(operation, node));
        let value = value.map_err(|cause| format!("the {} node `{}`: {cause}", node.operator, node.output()))?;
        if fusion.values.insert(node.output(), value).is_some() {
            return Err(format!("two nodes compute `{}`", node.output()));
        }
    }
    let mut heads = [0; 3];
    for (head, stride) in heads.iter_mut().zip(HEAD_STRIDES) {
        *head = fusion.push(fusion.head(stride)?)?;
    }
    let network = Network { layers: fusion.layers, heads, parameters: fusion.parameters };
    match network.reach() {
        ..=limits::MODEL_REACH => Ok(network),
        reach => Err(format!("its outputs depend on pixels {reach} away, and the limit is {}", limits::MODEL_REACH)),
    }
}

impl<'a> Fusion<'a> {
    fn value(&self, name: &str) -> Result<Value, String> {
        self.values.get(name).cloned().ok_or_else(|| format!("no earlier node computes its input `{name}`"))
    }

    fn apply(&mut self, operation: Operation, node: &'a Node) -> Result<Value, String> {
        let name = node.input(0);
        Ok(match (operation, self.value(name)?) {
            (Operation::Identity, value) => value,
            (Operation::Convolve(convolution), value) => self.convolve(&convolution, name, value)?,
            (Operation::Relu, value) => {
                let layer = if let Value::Open { layer, .. } = value { layer } else { self.copy_of(name)? };
                Value::Open { layer: Layer { relu: true, ..layer }, has_depthwise: true }
            }
            (Operation::Pool, _) => match self.close(name)? {
                // Only a separable layer can pool its output on a GPU.
                layer if self.layers[layer].input == Input::Picture => {
                    let copy = self.copy_of(name)?;
                    Value::Readable(Input::Pooled(self.push(copy)?))
                }
                layer if self.layers[layer].stride < ALIGNMENT => Value::Readable(Input::Pooled(layer)),
                _ => return Err(format!("strides above {ALIGNMENT} are not supported")),
            },
            (Operation::Double, _) => Value::Doubled(self.close(name)?),
            (Operation::Add, first) => {
                let (fine, coarse) = match (first, self.value(node.input(1))?) {
                    (Value::Doubled(coarse), _) => (self.close(node.input(1))?, coarse),
                    (_, Value::Doubled(coarse)) => (self.close(name)?, coarse),
                    _ => return Err("only adding the result of a Resize to another map is supported".into()),
                };
                let finer = &self.layers[fine];
                let coarser = &self.layers[coarse];
                if finer.channels != coarser.channels || 2 * finer.stride != coarser.stride {
                    return Err("its inputs differ in shape".into());
                }
                Value::Readable(Input::Merged { fine, coarse })
            }
            (Operation::Transpose, Value::Open { layer, .. }) => {
                Value::Output { layer, is_transposed: true, has_sigmoid: false }
            }
            (Operation::Sigmoid, Value::Open { layer, .. }) => {
                Value::Output { layer, is_transposed: false, has_sigmoid: true }
            }
            (Operation::Transpose, Value::Output { layer, is_transposed: false, has_sigmoid }) => {
                Value::Output { layer, is_transposed: true, has_sigmoid }
            }
            (Operation::Sigmoid, Value::Output { layer, is_transposed, has_sigmoid: false }) => {
                Value::Output { layer, is_transposed, has_sigmoid: true }
            }
            // Outputs are read as a flat list of cells, so a reshaping changes nothing.
            (Operation::Reshape, value @ Value::Output { is_transposed: true, .. }) => value,
            _ => return Err("it is supported only as a last step from a convolution to an output".into()),
        })
    }

    fn convolve(&mut self, convolution: &Convolution, name: &'a str, value: Value) -> Result<Value, String> {
        let Convolution { kind, input_channels, ref weights, ref biases } = *convolution;
        let (mut layer, found_channels) = match (kind, value) {
            (ConvolutionKind::Stem, Value::Readable(Input::Picture)) => {
                (Layer::blank(Input::Picture, STEM_INPUTS, biases.len(), 2), 3)
            }
            (ConvolutionKind::Stem, _) => return Err("only the first convolution may have a stride of 2".into()),
            (ConvolutionKind::Pointwise, _) => {
                let (input, channels, stride) = self.readable(name)?;
                (Layer::blank(input, channels.next_multiple_of(LANES), biases.len(), stride), channels)
            }
            (ConvolutionKind::Depthwise, value) => {
                let layer = match value {
                    Value::Open { layer, has_depthwise: false } => layer,
                    _ => self.copy_of(name)?,
                };
                let channels = layer.channels;
                (layer, channels)
            }
        };
        if found_channels != input_channels {
            return Err(format!("it takes {input_channels} channels, but its input has {found_channels}"));
        }
        let start = if kind == ConvolutionKind::Depthwise { layer.depthwise_start() } else { 0 };
        for (channel, (weights, &bias)) in weights.chunks(weights.len() / biases.len()).zip(biases).enumerate() {
            *layer.weight_mut(channel, start) = bias;
            for (index, &weight) in weights.iter().enumerate() {
                // The file lists a stem's weights colour by colour, and a layer lists them pixel by pixel.
                let position = if kind == ConvolutionKind::Stem { index % TAPS * 3 + index / TAPS } else { index };
                *layer.weight_mut(channel, start + 1 + position) = weight;
            }
        }
        self.parameters += weights.len() + biases.len();
        Ok(Value::Open { layer, has_depthwise: kind != ConvolutionKind::Pointwise })
    }

    /// How a separable layer reads a tensor, with the tensor's channels and stride.
    fn readable(&mut self, name: &'a str) -> Result<(Input, usize, u32), String> {
        let (input, layer, factor) = match self.value(name)? {
            Value::Open { .. } => self.close(name).map(|layer| (Input::Whole(layer), layer, 1))?,
            Value::Readable(input @ (Input::Whole(layer) | Input::Merged { fine: layer, .. })) => (input, layer, 1),
            Value::Readable(input @ Input::Pooled(layer)) => (input, layer, 2),
            Value::Readable(Input::Picture) => {
                return Err("the picture must first go through a 3×3 convolution at a stride of 2".into());
            }
            Value::Doubled(_) => return Err("the result of a Resize is supported only as an input of an Add".into()),
            Value::Output { .. } => return Err("it cannot follow a Sigmoid, a Transpose or a Reshape".into()),
        };
        Ok((input, self.layers[layer].channels, self.layers[layer].stride * factor))
    }

    /// A layer that reads a tensor and passes it on unchanged.
    fn copy_of(&mut self, name: &'a str) -> Result<Layer, String> {
        let (input, channels, stride) = self.readable(name)?;
        let mut layer = Layer::blank(input, channels.next_multiple_of(LANES), channels, stride);
        for channel in 0..channels {
            *layer.weight_mut(channel, 1 + channel) = 1.0;
        }
        Ok(layer)
    }

    /// Returns the index of the layer that computes a tensor, and adds that layer to the network on first use.
    fn close(&mut self, name: &'a str) -> Result<usize, String> {
        if let Some(&index) = self.closed.get(name) {
            return Ok(index);
        }
        let layer = if let Value::Open { layer, .. } = self.value(name)? { layer } else { self.copy_of(name)? };
        let index = self.push(layer)?;
        self.closed.insert(name, index);
        Ok(index)
    }

    fn push(&mut self, layer: Layer) -> Result<usize, String> {
        if self.layers.len() == limits::MODEL_LAYERS {
            return Err(format!("the network has more than {} layers, which is the limit", limits::MODEL_LAYERS));
        }
        self.layers.push(layer);
        Ok(self.layers.len() - 1)
    }

    /// Joins the four outputs at one stride into one layer of 16 channels.
    fn head(&self, stride: u32) -> Result<Layer, String> {
        let mut head = None;
        let mut first_channel = 0;
        for (output, channels, needs_sigmoid) in OUTPUTS {
            let name = format!("{output}_{stride}");
            let Some(Value::Output { layer, is_transposed: true, has_sigmoid }) = self.values.get(name.as_str()) else {
                return Err(format!("it is not a YuNet face detector: it has no list of cells named `{name}`"));
            };
            let head = head.get_or_insert_with(|| Layer::blank(layer.input, layer.inputs, LANES, stride));
            let form = (layer.input, layer.channels, layer.stride, layer.relu, *has_sigmoid);
            if form != (head.input, channels, stride, false, needs_sigmoid) {
                return Err(format!(
                    "the output `{name}` is not like YuNet's: {channels} values for each cell at a stride of {stride}, \
                     {} a sigmoid, convolved from the same map as the other outputs at that stride",
                    if needs_sigmoid { "with" } else { "without" }
                ));
            }
            for (joined, part) in head.weights.iter_mut().zip(&layer.weights) {
                joined.0[first_channel..][..channels].copy_from_slice(&part.0[..channels]);
            }
            first_channel += channels;
        }
        Ok(head.expect("`OUTPUTS` is not empty"))
    }
}
