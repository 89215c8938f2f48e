//! What a backend is asked to run a network on, and what it gives back.

use std::time::Duration;

use bytemuck::{Pod, Zeroable};

use crate::{
    Frame, Model,
    network::layers::{Block, HEAD_STRIDES, LANES},
    plan::{LivePatches, Warp},
};

/// Backends keep cells a little below the minimum confidence, so that their rounding cannot lose one. The exact test
/// is made later, in code that all of them share.
const CONFIDENCE_MARGIN: f32 = 0.999;

/// A picture to run the network on, made from the job's frame. Its feature maps fit the backend's buffers.
#[derive(Clone, Copy)]
pub(crate) struct NetworkInput {
    /// How many times the frame is halved first.
    pub level: usize,
    /// What is made of that level. Without a warp, the level itself is the picture.
    pub warp: Option<Warp>,
}

impl NetworkInput {
    pub const WHOLE_FRAME: Self = Self { level: 0, warp: None };
}

pub(crate) struct NetworkJob<'a> {
    pub model: &'a Model,
    pub frame: &'a Frame<'a>,
    /// In order of their levels.
    pub inputs: &'a [NetworkInput],
    pub min_confidence: f32,
    pub timed: bool,
}

impl NetworkJob<'_> {
    /// The confidence from which a backend returns a cell.
    pub fn keep_from(&self) -> f32 {
        self.min_confidence * CONFIDENCE_MARGIN
    }

    /// Makes each input picture in host memory with `warp`, and passes it to `run` with its index and its live patches.
    pub fn for_each_picture(
        &self,
        warp: impl Fn(&Warp, &Frame) -> Frame<'static>,
        mut run: impl FnMut(usize, &Frame, &LivePatches),
    ) {
        let mut level = 0;
        let mut halved = None::<Frame>;
        for (index, input) in self.inputs.iter().enumerate() {
            while level < input.level {
                let source = halved.as_ref().unwrap_or(self.frame);
                level += 1;
                halved = Some(warp(&Warp::halving(source.size()), source));
            }
            let source = halved.as_ref().unwrap_or(self.frame);
            match &input.warp {
                Some(made) => run(index, &warp(made, source), &LivePatches::of(made, source.size())),
                None => run(index, source, &LivePatches::all(source.size())),
            }
        }
    }

    /// Adds the confident live cells of one input to `cells`. `heads` lists every cell of that input, in `Cell::index` order.
    pub fn keep_confident<'b>(
        &self,
        input: usize,
        live: &LivePatches,
        heads: impl Iterator<Item = &'b Block>,
        cells: &mut Vec<Cell>,
    ) {
        let least = self.keep_from();
        // Neither sigmoid exceeds 1, so each must reach the square of the confidence. That test needs no exponential.
        let least_logit = (least * least / (1.0 - least * least)).ln();
        let all = (0..).zip(heads).zip(HEAD_STRIDES.into_iter().flat_map(|stride| live.flags(stride)));
        let all = all.filter(|&((_, block), is_live)| is_live && block.0[0].min(block.0[1]) >= least_logit);
        let all = all.map(|((index, block), _)| Cell { input: input as u32, index, outputs: block.0 });
        cells.extend(all.filter(|cell| cell.confidence() >= least));
    }
}

/// The raw outputs of the network at one place. The `gather` kernel writes this layout.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Cell {
    /// The index of its picture among the job's inputs.
    pub input: u32,
    /// Its place when the cells of the three heads are listed one after another, the finest first, each row by row.
    pub index: u32,
    /// The class and objectness logits, the box's offset and the logarithm of its size, and five landmark offsets.
    pub outputs: [f32; LANES],
}

impl Cell {
    /// The geometric mean of the class and objectness probabilities.
    pub fn confidence(&self) -> f32 {
        let [class, objectness] = [self.outputs[0], self.outputs[1]].map(|logit| 1.0 / (1.0 + (-logit).exp()));
        (class * objectness).sqrt()
    }
}

#[derive(Default)]
pub(crate) struct NetworkOutput {
    /// In any order.
    pub cells: Vec<Cell>,
    /// The time of each step, if the job was timed. A name can appear several times.
    pub timings: Vec<(&'static str, Duration)>,
}
