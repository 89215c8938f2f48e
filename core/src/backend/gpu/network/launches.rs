//! Turns a network job into a list of kernel launches, and decides which buffer holds what. It touches no device.

use std::ops::Range;

use super::stacks::Stack;
use crate::{
    Frame, Size,
    backend::{Cell, NetworkInput},
    network::layers::{ALIGNMENT, Block, HEAD_STRIDES, Input, LANES, Layer, Network, cells},
    plan::{LivePatches, Warp},
};

/// The threads in a workgroup of every network kernel.
pub(super) const THREADS: u32 = 128;
/// The output cells of one workgroup of `separable`.
const TILE: Size = Size::new(30, THREADS / 8 - 2);
/// The bytes before the first cell of the list that `gather` appends to. They hold the number of cells.
pub(super) const LIST_HEADER: usize = 4;

/// The buffers, as indices. The pyramid's levels and the feature maps follow the fixed ones.
pub(super) const FRAME: usize = 0;
pub(super) const WEIGHTS: usize = 1;
pub(super) const LIST: usize = 2;
/// A stack of several inputs, or one that is warped.
const CANVAS: usize = 3;
/// Bound in the place of an output that a launch does not write.
const UNUSED: usize = 4;
/// The two latest pyramid levels.
const LEVELS: [usize; 2] = [5, 6];
/// A word for each patch of the latest stack, which says whether it is live.
const LIVE: usize = 7;
/// The same for the latest pyramid level. It is never read, since all of those are live.
const LEVEL_LIVE: usize = 8;
const FIRST_MAP: usize = 9;

/// Stands in the place of a patch's size in cells when no patch is dead, so that kernels need not look.
const ALL_LIVE: u32 = 0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kernel {
    Resample,
    Stem,
    /// Each thread computes `quads` times four output channels.
    Separable {
        quads: u32,
        merges: bool,
    },
    Gather,
}

pub(super) struct Launch {
    pub kernel: Kernel,
    pub args: [u32; 8],
    pub buffers: Vec<usize>,
    pub groups: u32,
}

/// A picture on the device.
#[derive(Clone, Copy)]
pub(super) struct Picture {
    buffer: usize,
    size: Size,
    stride: u32,
    channels: u32,
    is_red_first: bool,
    has_dead_patches: bool,
}

impl Picture {
    /// The job's frame, with its rows `stride` bytes apart.
    pub fn of_frame(frame: &Frame, stride: usize) -> Self {
        let format = frame.format();
        let stride = stride as u32;
        let channels = format.channels() as u32;
        Self {
            buffer: FRAME,
            size: frame.size(),
            stride,
            channels,
            is_red_first: format.is_red_first(),
            has_dead_patches: false,
        }
    }

    /// A canvas of this size that has been resampled from it.
    fn resampled(self, buffer: usize, canvas: Size) -> Self {
        Self { buffer, size: canvas, stride: 4 * canvas.width, channels: 4, ..self }
    }

    /// The cells along a patch's side in a map at `stride`, or [`ALL_LIVE`].
    fn patch_side(&self, stride: u32) -> u32 {
        if self.has_dead_patches { ALIGNMENT / stride } else { ALL_LIVE }
    }
}

/// The pyramid level that has been made last.
struct Level {
    number: usize,
    picture: Picture,
}

/// The rows of a canvas that one picture is resampled into.
struct Place {
    buffer: usize,
    /// The buffer that gets the flags of the canvas's patches.
    live: usize,
    canvas: Size,
    rows: Range<u32>,
}

/// Where a layer's output is, at its own size and pooled.
#[derive(Clone, Copy, Default)]
pub(super) struct Stored {
    pub whole: Option<usize>,
    pooled: Option<usize>,
}

/// How many quads of channels each thread of a layer computes. More of them mean fewer loads, but fewer workgroups.
#[derive(Clone, Copy)]
pub(super) enum Split {
    /// As many as leave at least this many workgroups, so that the layer fills the device.
    Groups(u32),
    /// Exactly this many, which is 1, 2 or 4.
    Quads(u32),
}

pub(super) struct Launches<'a> {
    network: &'a Network,
    split: Split,
    pub launches: Vec<Launch>,
    /// The size that each buffer must have.
    pub buffer_bytes: Vec<usize>,
}

fn pack(low: u32, high: u32) -> u32 {
    low & 0xffff | high << 16
}

impl<'a> Launches<'a> {
    pub fn new(network: &'a Network, split: Split) -> Self {
        let mut buffer_bytes = vec![0; FIRST_MAP];
        buffer_bytes[WEIGHTS] = network.layers.iter().map(|layer| size_of_val(&layer.weights[..])).sum();
        buffer_bytes[LIST] = LIST_HEADER;
        Self { network, split, launches: Vec::new(), buffer_bytes }
    }

    /// Adds the launches that make each stack of inputs from `frame`, run the network on it, and list its confident cells.
    pub fn add_job(&mut self, frame: Picture, inputs: &[NetworkInput], stacks: &[Stack], least_confidence: f32) {
        let mut level = Level { number: 0, picture: frame };
        for (index, stack) in (0..).zip(stacks) {
            let picture = self.add_stack(&mut level, &inputs[stack.first_input..][..stack.pictures.len()], stack);
            let stored = self.add_layers(picture, self.network.layers.len());

            let [fine, middle, coarse] = HEAD_STRIDES.map(|stride| cells(picture.size, stride).area() as u32);
            let fine_width = cells(picture.size, HEAD_STRIDES[0]).width;
            let fine_patch_side = picture.patch_side(HEAD_STRIDES[0]);
            let heads = self.network.heads.into_iter().filter_map(|head| stored[head].whole);
            self.buffer_bytes[LIST] += (fine + middle + coarse) as usize * size_of::<Cell>();
            self.launches.push(Launch {
                kernel: Kernel::Gather,
                args: [fine, index, least_confidence.to_bits(), fine_width, fine_patch_side, 0, 0, 0],
                buffers: heads.chain([LIST, LIVE]).collect(),
                groups: (fine + middle + coarse).div_ceil(THREADS),
            });
        }
    }

    fn reserve(&mut self, buffer: usize, bytes: usize) {
        self.buffer_bytes.resize(self.buffer_bytes.len().max(buffer + 1), 0);
        self.buffer_bytes[buffer] = self.buffer_bytes[buffer].max(bytes);
    }

    /// Adds the launches that make a stack's picture from its `inputs`. A whole level that stands alone is not copied.
    fn add_stack(&mut self, level: &mut Level, inputs: &[NetworkInput], stack: &Stack) -> Picture {
        let mut has_dead_patches = inputs.len() > 1;
        for (input, (_, rows)) in inputs.iter().zip(&stack.pictures) {
            while level.number < input.level {
                self.add_halving(level);
            }
            let source = level.picture;
            if inputs.len() == 1 && input.warp.is_none() {
                return source;
            }
            let warp = input.warp.unwrap_or(Warp::copy(source.size));
            self.add_resample(
                source,
                warp,
                Place { buffer: CANVAS, live: LIVE, canvas: stack.canvas, rows: rows.clone() },
            );
            has_dead_patches = has_dead_patches || !LivePatches::of(&warp, source.size).are_all();
        }
        Picture { has_dead_patches, ..level.picture.resampled(CANVAS, stack.canvas) }
    }

    fn add_halving(&mut self, level: &mut Level) {
        let halving = Warp::halving(level.picture.size);
        let buffer = LEVELS[level.number % LEVELS.len()];
        let canvas = cells(halving.size, 1);
        self.add_resample(level.picture, halving, Place { buffer, live: LEVEL_LIVE, canvas, rows: 0..canvas.height });
        level.picture = Picture { size: halving.size, ..level.picture.resampled(buffer, canvas) };
        level.number += 1;
    }

    /// Adds the launch that fills a place with what `warp` makes of `source`.
    fn add_resample(&mut self, source: Picture, warp: Warp, Place { buffer, live, canvas, rows }: Place) {
        self.reserve(buffer, 4 * canvas.area() as usize);
        self.reserve(live, 4 * cells(canvas, ALIGNMENT).area() as usize);
        let [x, y] = warp.origin.map(|place| place as u32);
        let [across, down] = [warp.across, warp.down].map(|[x, y]| pack(x as u32, y as u32));
        let [from, to] = [source.size, warp.size].map(|size| pack(size.width, size.height));
        let layout = source.channels | (canvas.width / ALIGNMENT) << 8 | (rows.start / ALIGNMENT) << 20;
        self.launches.push(Launch {
            kernel: Kernel::Resample,
            args: [from, source.stride, layout, to, x, y, across, down],
            buffers: vec![source.buffer, buffer, live],
            groups: canvas.width * rows.len() as u32 / THREADS,
        });
    }

    /// Adds the first `count` layers. Afterwards, the outputs of the last one and of the heads are stored whole.
    pub fn add_layers(&mut self, picture: Picture, count: usize) -> Vec<Stored> {
        let network = self.network;
        let mut stored = Vec::<Stored>::new();
        let mut first_weight = 0;
        // The buffers that hold a map that is still needed. Reusing the others keeps the maps in the GPU's cache.
        let mut busy = Vec::new();
        for (index, layer) in network.layers[..count].iter().enumerate() {
            let size = layer.output_size(picture.size);
            let bytes = size.area() as usize * layer.blocks() * size_of::<Block>();
            let pools = |reader: usize| network.layers[reader].input == Input::Pooled(index);
            let is_pooled = network.readers(index).any(pools);
            let is_whole = !is_pooled || index + 1 == count || !network.readers(index).all(pools);
            let mut claim = |bytes| {
                let buffer = (FIRST_MAP..).find(|buffer| !busy.contains(buffer)).unwrap_or(FIRST_MAP);
                busy.push(buffer);
                self.reserve(buffer, bytes);
                buffer
            };
            let output = Stored { whole: is_whole.then(|| claim(bytes)), pooled: is_pooled.then(|| claim(bytes / 4)) };

            self.launches.push(match layer.input {
                Input::Picture => stem(layer, picture, first_weight, output),
                _ => separable(layer, picture, first_weight, &stored, output, self.split),
            });
            stored.push(output);
            first_weight += layer.weights.len() as u32;
            for read in layer.input.layers().filter(|&read| !network.is_needed_after(read, index)) {
                busy.retain(|&buffer| ![stored[read].whole, stored[read].pooled].contains(&Some(buffer)));
            }
        }
        stored
    }
}

/// The value that a layer's results are raised to. It is finite, because WGSL need not handle infinities.
fn least_result(layer: &Layer) -> u32 {
    if layer.relu { 0.0 } else { f32::MIN }.to_bits()
}

fn stem(layer: &Layer, picture: Picture, first_weight: u32, output: Stored) -> Launch {
    let size = layer.output_size(picture.size);
    let blocks = layer.blocks() as u32;
    let [from, to] = [picture.size, size].map(|size| pack(size.width, size.height));
    let Picture { stride, channels, is_red_first, .. } = picture;
    let format = pack(channels, is_red_first.into());
    let patch_side = picture.patch_side(layer.stride);
    Launch {
        kernel: Kernel::Stem,
        args: [from, stride, format, patch_side, to, blocks, first_weight, least_result(layer)],
        buffers: vec![WEIGHTS, picture.buffer, output.whole.unwrap_or(UNUSED), LIVE],
        groups: (size.area() as u32 / 2 * blocks).div_ceil(THREADS),
    }
}

fn separable(
    layer: &Layer,
    picture: Picture,
    first_weight: u32,
    stored: &[Stored],
    output: Stored,
    split: Split,
) -> Launch {
    let size = layer.output_size(picture.size);
    let (source, coarse) = match layer.input {
        Input::Picture => (None, None),
        Input::Whole(read) => (stored[read].whole, None),
        Input::Pooled(read) => (stored[read].pooled, None),
        Input::Merged { fine, coarse } => (stored[fine].whole, stored[coarse].whole),
    };
    let [input_quads, output_quads] = [layer.inputs, layer.blocks() * LANES].map(|channels| channels as u32 / 4);
    let tiles = size.width.div_ceil(TILE.width) * size.height.div_ceil(TILE.height);
    let quads = match split {
        Split::Groups(wanted) => [4, 2].into_iter().find(|quads| tiles * output_quads / quads >= wanted).unwrap_or(1),
        Split::Quads(quads) => quads,
    };
    let outputs = u32::from(output.whole.is_some()) | u32::from(output.pooled.is_some()) << 1;
    let first_quad = 4 * first_weight;
    let patch_side = picture.patch_side(layer.stride);
    let buffers = [Some(WEIGHTS), source, coarse.or(source), output.whole, output.pooled, Some(LIVE)];
    Launch {
        kernel: Kernel::Separable { quads, merges: coarse.is_some() },
        args: [
            size.width,
            size.height,
            input_quads,
            output_quads,
            first_quad,
            patch_side,
            least_result(layer),
            outputs,
        ],
        buffers: buffers.into_iter().map(|buffer| buffer.unwrap_or(UNUSED)).collect(),
        groups: tiles * output_quads / quads,
    }
}
