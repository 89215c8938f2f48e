//! A network in plain loops: one whole feature map after another.

use crate::{
    Frame, Size,
    backend::{NetworkJob, NetworkOutput},
    network::layers::{Block, Input, LANES, Layer, Network, STEM_INPUTS, TAPS},
    plan::{LivePatches, Warp},
};

/// The output of a layer.
#[derive(Default)]
struct Map {
    size: Size,
    channels: usize,
    /// Row by row, with each cell's channels together.
    values: Vec<f32>,
}

impl Map {
    /// Makes a map by calling `fill` with each cell's column, row and channels.
    fn new(size: Size, channels: usize, mut fill: impl FnMut(i32, i32, &mut [f32])) -> Self {
        let mut values = vec![0.0; size.area() as usize * channels];
        for (index, cell) in (0..).zip(values.chunks_exact_mut(channels)) {
            fill(index % size.width as i32, index / size.width as i32, cell);
        }
        Self { size, channels, values }
    }

    /// A cell's channels. Beyond the edges there are none.
    fn cell(&self, x: i32, y: i32) -> &[f32] {
        if !contains(self.size, x, y) {
            return &[];
        }
        &self.values[(y as usize * self.size.width as usize + x as usize) * self.channels..][..self.channels]
    }
}

fn contains(size: Size, x: i32, y: i32) -> bool {
    (0..size.width as i32).contains(&x) && (0..size.height as i32).contains(&y)
}

/// The offsets of a 3×3 convolution's taps, in the order of its weights.
fn taps() -> impl Iterator<Item = (i32, i32)> {
    (0..TAPS as i32).map(|tap| (tap % 3 - 1, tap / 3 - 1))
}

/// The values that a layer's first convolution sums for the cell at (`x`, `y`).
fn read_inputs(input: Input, picture: &Frame, maps: &[Map], (x, y): (i32, i32), values: &mut [f32]) {
    match input {
        Input::Picture => {
            for ((dx, dy), colour) in taps().zip(values[..STEM_INPUTS].chunks_exact_mut(3)) {
                let x = 2 * x + dx;
                let y = 2 * y + dy;
                let inside = contains(picture.size(), x, y);
                let bgr = if inside { picture.bgr_at(x as usize, y as usize) } else { [0; 3] };
                colour.copy_from_slice(&bgr.map(f32::from));
            }
        }
        Input::Whole(layer) => values.copy_from_slice(maps[layer].cell(x, y)),
        Input::Pooled(layer) => {
            let block = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| maps[layer].cell(2 * x + dx, 2 * y + dy));
            for (channel, value) in values.iter_mut().enumerate() {
                *value = block.iter().fold(f32::NEG_INFINITY, |most, cell| most.max(cell[channel]));
            }
        }
        Input::Merged { fine, coarse } => {
            let fine = maps[fine].cell(x, y);
            let coarse = maps[coarse].cell(x / 2, y / 2);
            for (channel, value) in values.iter_mut().enumerate() {
                *value = fine[channel] + coarse[channel];
            }
        }
    }
}

fn run_layer(layer: &Layer, picture: &Frame, live: &LivePatches, maps: &[Map]) -> Map {
    let size = layer.output_size(picture.size());
    let channels = layer.blocks() * LANES;
    let mut inputs = vec![0.0; layer.inputs];
    let mut map = Map::new(size, channels, |x, y, cell| {
        if !live.columns(y as isize, layer.stride).contains(&(x as usize)) {
            return;
        }
        read_inputs(layer.input, picture, maps, (x, y), &mut inputs);
        for (block, sums) in cell.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
            let (weights, _) = layer.block_weights(block);
            *sums = weights[0].0;
            for (input, weights) in inputs.iter().zip(&weights[1..]) {
                for (sum, weight) in sums.iter_mut().zip(weights.0) {
                    *sum += weight * input;
                }
            }
        }
    });
    if layer.input != Input::Picture {
        map = Map::new(size, channels, |x, y, cell| {
            for (block, sums) in cell.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
                let (_, weights) = layer.block_weights(block);
                *sums = weights[0].0;
                for ((dx, dy), weights) in taps().zip(&weights[1..]) {
                    let inputs = map.cell(x + dx, y + dy).get(block * LANES..).unwrap_or_default();
                    for ((sum, weight), input) in sums.iter_mut().zip(weights.0).zip(inputs) {
                        *sum += weight * input;
                    }
                }
            }
        });
    }
    if layer.relu {
        for value in &mut map.values {
            *value = value.max(0.0);
        }
    }
    map
}

/// Runs the first `count` layers. The maps of the last one and of the heads are kept, and others only while needed.
fn run_layers(network: &Network, picture: &Frame, live: &LivePatches, count: usize) -> Vec<Map> {
    let mut maps = Vec::new();
    for (index, layer) in network.layers[..count].iter().enumerate() {
        maps.push(run_layer(layer, picture, live, &maps));
        for read in layer.input.layers().filter(|&read| !network.is_needed_after(read, index)) {
            maps[read] = Map::default();
        }
    }
    maps
}

pub(super) fn layer_output(network: &Network, picture: &Frame, layer: usize) -> Vec<f32> {
    run_layers(network, picture, &LivePatches::all(picture.size()), layer + 1).swap_remove(layer).values
}

pub(super) fn run(job: &NetworkJob) -> NetworkOutput {
    let network = job.model.network();
    let mut output = NetworkOutput::default();
    job.for_each_picture(Warp::apply, |input, picture, live| {
        let maps = run_layers(network, picture, live, network.layers.len());
        let cells = network.heads.iter().flat_map(|&head| maps[head].values.as_chunks().0);
        let cells: Vec<_> = cells.map(|&outputs| Block(outputs)).collect();
        job.keep_confident(input, live, cells.iter(), &mut output.cells);
    });
    output
}
