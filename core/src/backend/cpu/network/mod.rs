//! A network on the CPU. Layers are grouped into chains, and each thread runs a chain over a band of rows.

mod chain;
mod rows;

use std::{cell::Cell, ops::Range, time::Instant};

use rayon::prelude::*;

use self::{
    chain::{Scratch, Sources, first_items, make_row},
    rows::Store,
};
use crate::{
    Frame,
    backend::{NetworkJob, NetworkOutput},
    isa::Isa,
    network::layers::{Block, HEAD_STRIDES, Input, Network, cells},
    plan::{LivePatches, Warp},
};

/// Maps at this stride or more are stored whole. They are small, and a longer chain would make neighbouring bands
/// compute more of the same rows.
const STORED_STRIDE: u32 = 8;
/// The fewest rows in a band, for the same reason.
const MIN_BAND_ROWS: usize = 3;

/// The memory that is kept from one picture to the next. Its methods run on the current rayon pool.
#[derive(Default)]
pub(super) struct NetworkRunner {
    /// The output of each layer that ends a chain, for as long as it is needed. A buffer may be longer than its map.
    maps: Vec<Vec<Block>>,
    spare_maps: Vec<Vec<Block>>,
    /// For each band, the working memory of each layer of a chain.
    scratch: Vec<Vec<Scratch>>,
}

/// Whether a layer's output goes straight into the next layer, and nowhere else.
fn feeds_only_the_next(network: &Network, layer: usize) -> bool {
    network.layers[layer].stride < STORED_STRIDE
        && network.readers(layer).eq([layer + 1])
        && matches!(network.layers[layer + 1].input, Input::Whole(_) | Input::Pooled(_))
}

/// Cuts the rows of a map at `stride` into at most `count` bands, each with about as many live cells.
fn bands(live: &LivePatches, stride: u32, height: usize, count: usize) -> Vec<Range<usize>> {
    // A dead row costs a little too, so that no band is left over for such rows.
    let cost = |row: usize| live.columns(row as isize, stride).len() + 1;
    let share = (0..height).map(cost).sum::<usize>().div_ceil(count);
    let mut bands = Vec::with_capacity(count);
    let mut first = 0;
    let mut total = 0;
    for end in 1..=height {
        total += cost(end - 1);
        if end == height || total >= share * (bands.len() + 1) && end - first >= MIN_BAND_ROWS {
            bands.push(first..end);
            first = end;
        }
    }
    bands
}

impl NetworkRunner {
    pub fn run(&mut self, isa: Isa, job: &NetworkJob) -> NetworkOutput {
        let network = job.model.network();
        let mut output = NetworkOutput::default();
        let lap = Cell::new(Instant::now());
        let time = |name| job.timed.then(|| (name, lap.replace(Instant::now()).elapsed()));
        let warp = |warp: &Warp, source: &Frame| {
            warp.apply_with(source, |pixels, row_bytes| {
                let rows = pixels.par_chunks_mut(row_bytes).enumerate().with_min_len(16);
                rows.for_each(|(y, row)| warp.fill_row(source, y, row));
            })
        };
        job.for_each_picture(warp, |input, picture, live| {
            output.timings.extend(time("resample"));
            self.run_layers(isa, network, picture, live, network.layers.len());
            output.timings.extend(time("layers"));
            let head =
                |(layer, stride): (usize, u32)| &self.maps[layer][..cells(picture.size(), stride).area() as usize];
            let heads = network.heads.into_iter().zip(HEAD_STRIDES).flat_map(head);
            job.keep_confident(input, live, heads, &mut output.cells);
            output.timings.extend(time("gather"));
        });
        output
    }

    pub fn layer_output(&mut self, isa: Isa, network: &Network, picture: &Frame, index: usize) -> Vec<f32> {
        self.run_layers(isa, network, picture, &LivePatches::all(picture.size()), index + 1);
        let layer = &network.layers[index];
        let map = &self.maps[index];
        let size = layer.output_size(picture.size());
        let blocks = layer.blocks();
        let width = size.width as usize;
        let cell = |cell: usize| (0..blocks).map(move |block| (cell / width * blocks + block) * width + cell % width);
        (0..size.area() as usize).flat_map(cell).flat_map(|at| map[at].0).collect()
    }

    /// Runs the first `count` layers. Afterwards `maps` holds the outputs of the last one and of the heads.
    fn run_layers(&mut self, isa: Isa, network: &Network, picture: &Frame, live: &LivePatches, count: usize) {
        self.spare_maps.extend(self.maps.drain(..).filter(|map| !map.is_empty()));
        self.maps.resize_with(count, Vec::new);
        self.scratch.resize_with(rayon::current_num_threads(), Vec::new);
        let mut first = 0;
        for last in (0..count).filter(|&layer| layer + 1 == count || !feeds_only_the_next(network, layer)) {
            let layers = &network.layers[first..=last];
            let size = network.layers[last].output_size(picture.size());
            let row_length = size.width as usize * network.layers[last].blocks();
            let height = size.height as usize;
            let mut map = self.take_spare(row_length * height);

            let sources = Sources { isa, picture, live, maps: &self.maps };
            let mut rest = first_items(&mut map, row_length * height);
            let bands = bands(live, network.layers[last].stride, height, self.scratch.len()).into_iter();
            let bands = bands.filter_map(|band| Some((band.start, rest.split_off_mut(..band.len() * row_length)?)));
            let bands = bands.collect::<Vec<_>>().into_par_iter();
            bands.zip(&mut self.scratch).with_max_len(1).for_each(|((first_row, rows), scratch)| {
                scratch.resize_with(scratch.len().max(layers.len()), Scratch::default);
                scratch.iter_mut().for_each(Scratch::reset);
                for (y, row) in (first_row..).zip(rows.chunks_exact_mut(row_length)) {
                    make_row(sources, layers, &mut scratch[..layers.len()], y, (Store::Whole, row));
                }
            });

            self.maps[last] = map;
            let finished = layers[0].input.layers().filter(|&read| !network.is_needed_after(read, last));
            self.spare_maps.extend(finished.map(|read| std::mem::take(&mut self.maps[read])));
            first = last + 1;
        }
    }

    /// Takes the smallest spare buffer that holds `length` blocks, or else the largest, which will grow.
    fn take_spare(&mut self, length: usize) -> Vec<Block> {
        self.spare_maps.sort_unstable_by_key(Vec::len);
        match self.spare_maps.iter().position(|map| map.len() >= length) {
            Some(index) => self.spare_maps.remove(index),
            None => self.spare_maps.pop().unwrap_or_default(),
        }
    }
}
