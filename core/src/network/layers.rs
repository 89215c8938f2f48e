//! A network in the form that every backend runs: a list of fused layers, with their weights in blocks of channels.

use bytemuck::{Pod, Zeroable};

use crate::Size;

/// The channels in a [`Block`]. Every feature map is padded with zero channels to a multiple of this.
pub(crate) const LANES: usize = 16;
/// The picture pixels from one cell of each head to the next.
pub(crate) const HEAD_STRIDES: [u32; 3] = [8, 16, 32];
/// A picture is padded with black, on the right and at the bottom, to a multiple of the coarsest stride.
pub(crate) const ALIGNMENT: u32 = 32;
/// The inputs of one output of the stem: 3 rows of 3 pixels, each blue, green and red from 0 to 255.
pub(crate) const STEM_INPUTS: usize = 27;
/// The taps of a depthwise convolution, row by row.
pub(crate) const TAPS: usize = 9;

/// One value for each of 16 neighbouring channels. It fills a cache line, and the widest vector register.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Block(pub [f32; LANES]);

/// What a layer reads. The numbers are indices of earlier layers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Input {
    /// The picture. A layer that reads it is a stem.
    Picture,
    Whole(usize),
    /// The maximum of each 2×2 block of that layer's output.
    Pooled(usize),
    /// The output of `fine`, plus that of `coarse` enlarged to twice its size.
    Merged {
        fine: usize,
        coarse: usize,
    },
}

impl Input {
    pub fn layers(self) -> impl Iterator<Item = usize> {
        let layers = match self {
            Self::Picture => [None, None],
            Self::Whole(layer) | Self::Pooled(layer) => [Some(layer), None],
            Self::Merged { fine, coarse } => [Some(fine), Some(coarse)],
        };
        layers.into_iter().flatten()
    }
}

/// Either a stem, which is a 3×3 convolution of the picture at a stride of 2, or a separable convolution, which is a
/// pointwise (1×1) convolution followed by a depthwise 3×3 one. A 3×3 convolution reads zeros beyond the edges.
#[derive(Clone)]
pub(crate) struct Layer {
    pub input: Input,
    /// The number of values that the first convolution sums: `STEM_INPUTS`, or the input's padded channels.
    pub inputs: usize,
    /// The number of output channels, before padding.
    pub channels: usize,
    /// The picture pixels from one output cell to the next.
    pub stride: u32,
    /// Whether negative outputs become 0.
    pub relu: bool,
    /// For each block of output channels: the first convolution's bias and its `inputs` weights, then the depthwise
    /// convolution's bias and its `TAPS` weights. A stem does not use its depthwise part.
    pub weights: Vec<Block>,
}

impl Layer {
    /// A layer whose first convolution is all zeros, and whose depthwise convolution changes nothing.
    pub fn blank(input: Input, inputs: usize, channels: usize, stride: u32) -> Self {
        let mut layer = Self { input, inputs, channels, stride, relu: false, weights: Vec::new() };
        layer.weights.resize(layer.blocks() * layer.weights_per_block(), Block::default());
        for channel in 0..channels {
            *layer.weight_mut(channel, layer.depthwise_start() + 1 + TAPS / 2) = 1.0;
        }
        layer
    }

    /// The number of blocks of output channels.
    pub fn blocks(&self) -> usize {
        self.channels.div_ceil(LANES)
    }

    fn weights_per_block(&self) -> usize {
        self.depthwise_start() + 1 + TAPS
    }

    /// The position of the depthwise bias among a block's weights.
    pub fn depthwise_start(&self) -> usize {
        1 + self.inputs
    }

    /// The first and the depthwise convolution of one block of output channels, each with its bias first.
    pub fn block_weights(&self, block: usize) -> (&[Block], &[Block]) {
        self.weights[block * self.weights_per_block()..][..self.weights_per_block()].split_at(self.depthwise_start())
    }

    pub fn weight_mut(&mut self, channel: usize, position: usize) -> &mut f32 {
        let index = channel / LANES * self.weights_per_block() + position;
        &mut self.weights[index].0[channel % LANES]
    }

    /// The size of its output, in cells, for a picture of this size.
    pub fn output_size(&self, picture: Size) -> Size {
        cells(picture, self.stride)
    }

    pub fn multiply_adds(&self, picture: Size) -> u64 {
        let taps = if self.input == Input::Picture { 0 } else { TAPS };
        self.output_size(picture).area() * (self.channels * (self.inputs + taps)) as u64
    }

    pub fn summary(&self) -> LayerSummary {
        let operations = match self.input {
            Input::Picture => "3×3 at a stride of 2",
            Input::Whole(_) => "1×1, depthwise 3×3",
            Input::Pooled(_) => "2×2 pool, 1×1, depthwise 3×3",
            Input::Merged { .. } => "enlarge and add, 1×1, depthwise 3×3",
        };
        let operations = operations.to_owned() + if self.relu { ", ReLU" } else { "" };
        LayerSummary { operations, channels: self.channels, stride: self.stride }
    }
}

/// A description of one layer of a [`Model`](crate::Model).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LayerSummary {
    /// What it does, in words for people. A size such as `1×1` stands for a convolution.
    pub operations: String,
    /// The channels of its output.
    pub channels: usize,
    /// The picture's pixels from one cell of its output to the next.
    pub stride: u32,
}

/// The columns and rows of cells at `stride` that cover a picture and its padding.
pub(crate) fn cells(picture: Size, stride: u32) -> Size {
    let [width, height] = [picture.width, picture.height].map(|side| side.next_multiple_of(ALIGNMENT) / stride);
    Size::new(width, height)
}

pub(crate) struct Network {
    /// Each reads only layers before it.
    pub layers: Vec<Layer>,
    /// The layer that gives the outputs at each of `HEAD_STRIDES`. Its 16 channels are the class and objectness logits,
    /// 4 for the box and 10 for the landmarks.
    pub heads: [usize; 3],
    pub parameters: usize,
}

impl Network {
    /// The indices of the layers that read a layer's output, in order.
    pub fn readers(&self, layer: usize) -> impl Iterator<Item = usize> {
        (layer..self.layers.len()).filter(move |&reader| self.layers[reader].input.layers().any(|read| read == layer))
    }

    /// Whether a layer's output is still needed once the layer `done` has run.
    pub fn is_needed_after(&self, layer: usize, done: usize) -> bool {
        self.heads.contains(&layer) || self.readers(layer).any(|reader| reader > done)
    }

    /// How many pixels beyond its own cell an output can depend on, rounded up to `ALIGNMENT`. A tile with a margin
    /// this wide gives the same outputs as the whole picture.
    pub fn reach(&self) -> u32 {
        let mut reaches: Vec<u32> = Vec::with_capacity(self.layers.len());
        for layer in &self.layers {
            reaches.push(match layer.input {
                Input::Picture => 1,
                Input::Whole(read) | Input::Pooled(read) => reaches[read] + layer.stride,
                Input::Merged { fine, coarse } => reaches[fine].max(reaches[coarse] + layer.stride) + layer.stride,
            });
        }
        reaches.into_iter().max().unwrap_or(0).next_multiple_of(ALIGNMENT)
    }

    /// The bytes that the largest feature map takes for each pixel of the picture.
    pub fn bytes_per_pixel(&self) -> usize {
        let bytes = |layer: &Layer| (layer.blocks() * size_of::<Block>()).div_ceil(layer.stride.pow(2) as usize);
        self.layers.iter().map(bytes).max().unwrap_or(1)
    }
}
