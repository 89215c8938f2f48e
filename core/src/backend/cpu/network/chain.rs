//! Runs consecutive layers together, a row at a time, so that the maps between them never leave the cache.
//!
//! Each layer keeps the last three rows of its pointwise convolution in a ring. When it is asked for an output row, it
//! asks the layer before it for the input rows that the ring still lacks.

use super::rows::{self, Store};
use crate::{
    Frame,
    isa::{Isa, with_simd},
    network::layers::{Block, Input, LANES, Layer, STEM_INPUTS},
    plan::LivePatches,
};

/// What the first layer of a chain reads.
#[derive(Clone, Copy)]
pub(super) struct Sources<'a> {
    pub isa: Isa,
    pub picture: &'a Frame<'a>,
    pub live: &'a LivePatches,
    /// The stored outputs of earlier layers, by layer.
    pub maps: &'a [Vec<Block>],
}

/// One layer's working memory. It is reused for other layers and pictures.
#[derive(Default)]
pub(super) struct Scratch {
    /// The rows that the layer before has made: one, or two that are to be pooled.
    received: Vec<Block>,
    /// A pooled or merged input row.
    combined: Vec<Block>,
    /// Three rows of the pointwise convolution, with a zero cell at either end of each block's run.
    ring: Vec<Block>,
    /// For a stem, three lines of the picture as floats.
    lines: Vec<f32>,
    /// The first row that is not in the ring, or among the lines, yet.
    next_row: isize,
}

impl Scratch {
    /// Forgets the rows that it holds.
    pub fn reset(&mut self) {
        self.next_row = isize::MIN;
    }

    /// The rows from `centre` − 1 to `centre` + 1 that are not held yet. They count as held from now on.
    fn missing_rows(&mut self, centre: isize) -> std::ops::Range<isize> {
        std::mem::replace(&mut self.next_row, centre + 2).max(centre - 1)..centre + 2
    }
}

/// Returns the first `length` items of a buffer, which grows if it must. Their values are whatever was left there.
pub(super) fn first_items<T: Clone + Default>(buffer: &mut Vec<T>, length: usize) -> &mut [T] {
    if buffer.len() < length {
        buffer.resize(length, T::default());
    }
    &mut buffer[..length]
}

/// The place of a row in a ring of three.
fn ring_slot(row: isize) -> usize {
    row.rem_euclid(3) as usize
}

/// Computes row `y` of the last of `layers`. Between resets of `scratch`, which has an entry for each layer, rows must be
/// asked for in rising order. A stem's rows can only be stored whole. Dead cells keep whatever `out` held.
pub(super) fn make_row(
    sources: Sources,
    layers: &[Layer],
    scratch: &mut [Scratch],
    y: usize,
    (store, out): (Store, &mut [Block]),
) {
    let ([earlier @ .., layer], [earlier_scratch @ .., scratch]) = (layers, scratch) else { return };
    let least = if layer.relu { 0.0 } else { f32::NEG_INFINITY };
    if layer.input == Input::Picture {
        return make_stem_row(sources, layer, scratch, y, least, out);
    }
    let size = layer.output_size(sources.picture.size());
    let width = size.width as usize;
    let isa = sources.isa;
    let live = |row: isize| sources.live.columns(row, layer.stride);
    let run = width + 2;
    let input_length = width * layer.inputs / LANES;
    let ring_row = run * layer.blocks();
    let pools = matches!(layer.input, Input::Pooled(_));
    // A depthwise convolution can pool as it stores, so that its two large rows are never written.
    let arrives_pooled = pools && earlier.last().is_some_and(|before| before.input != Input::Picture);

    for row in scratch.missing_rows(y as isize) {
        let slot = &mut first_items(&mut scratch.ring, 3 * ring_row)[ring_slot(row) * ring_row..][..ring_row];
        if !(0..size.height as isize).contains(&row) {
            slot.fill(Block::default());
            continue;
        }
        let row = row as usize;
        // A pool reads two rows of twice the width.
        let (rows_read, length) = if pools { (2, 4 * input_length) } else { (1, input_length) };
        let received = match layer.input.layers().next() {
            Some(stored) if earlier.is_empty() => &sources.maps[stored][row * length..][..length],
            _ if arrives_pooled => {
                let received = first_items(&mut scratch.received, input_length);
                make_row(sources, earlier, earlier_scratch, 2 * row, (Store::UpperPairs, received));
                make_row(sources, earlier, earlier_scratch, 2 * row + 1, (Store::LowerPairs, received));
                received
            }
            _ => {
                let received = first_items(&mut scratch.received, length);
                for (y, out) in (row * rows_read..).zip(received.chunks_exact_mut(length / rows_read)) {
                    make_row(sources, earlier, earlier_scratch, y, (Store::Whole, out));
                }
                received
            }
        };
        let combined = first_items(&mut scratch.combined, input_length);
        let input = match layer.input {
            Input::Pooled(_) if !arrives_pooled => {
                let (upper, lower) = received.split_at(length / 2);
                with_simd!(isa, simd => rows::pool(simd, upper, lower, combined));
                combined
            }
            Input::Merged { coarse, .. } => {
                let coarse = &sources.maps[coarse][row / 2 * (length / 2)..][..length / 2];
                with_simd!(isa, simd => rows::merge(simd, received, coarse, combined));
                combined
            }
            _ => received,
        };
        let columns = live(row as isize);
        // Only the dead cells that a live neighbour reads need be zero.
        let near = [-1, 0, 1].map(|dy| live(row as isize + dy));
        for (block, cells) in slot.chunks_exact_mut(run).enumerate() {
            let (weights, _) = layer.block_weights(block);
            for near in near.iter().filter(|near| !near.is_empty()) {
                let read = near.start..near.end + 2;
                let within_read = |cell: usize| cell.clamp(read.start, read.end);
                cells[read.start..within_read(columns.start + 1)].fill(Block::default());
                cells[within_read(columns.end + 1)..read.end].fill(Block::default());
            }
            let out = &mut cells[1..][columns.clone()];
            with_simd!(isa, simd => rows::pointwise(simd, &input[columns.start..], width, weights, out));
        }
    }
    let columns = live(y as isize);
    let results = columns.start / store.cells_per_result()..columns.end / store.cells_per_result();
    for (block, out) in out.chunks_exact_mut(out.len() / layer.blocks()).enumerate() {
        let (_, weights) = layer.block_weights(block);
        let ring_run = |row: isize| &scratch.ring[ring_slot(row) * ring_row + block * run..][columns.start..run];
        let rows = [-1, 0, 1].map(|dy| ring_run(y as isize + dy));
        with_simd!(isa, simd => rows::depthwise(simd, rows, weights, least, (store, &mut out[results.clone()])));
    }
}

fn make_stem_row(sources: Sources, layer: &Layer, scratch: &mut Scratch, y: usize, least: f32, out: &mut [Block]) {
    let width = out.len() / layer.blocks();
    let centre = 2 * y as isize;
    let length = 3 * (2 * width + 1);
    for row in scratch.missing_rows(centre) {
        let line = &mut first_items(&mut scratch.lines, 3 * length)[ring_slot(row) * length..][..length];
        with_simd!(sources.isa, _simd => rows::widen(sources.picture, row, line));
    }
    let columns = sources.live.columns(y as isize, layer.stride);
    let first_sample = 3 * 2 * columns.start;
    let lines = [-1, 0, 1].map(|dy| &scratch.lines[ring_slot(centre + dy) * length..][first_sample..length]);
    for (block, out) in out.chunks_exact_mut(width).enumerate() {
        let mut weights = [Block::default(); 1 + STEM_INPUTS];
        weights.copy_from_slice(layer.block_weights(block).0);
        // Swapping the weights of red and blue is far cheaper than swapping them in every pixel.
        if sources.picture.format().is_red_first() {
            weights[1..].chunks_exact_mut(3).for_each(<[Block]>::reverse);
        }
        with_simd!(sources.isa, simd => rows::stem(simd, lines, &weights, least, &mut out[columns.clone()]));
    }
}
