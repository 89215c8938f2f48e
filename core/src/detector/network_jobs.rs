//! Runs a network's passes on an engine, as jobs whose memory does not grow with the frame.
//!
//! A pyramid level that fits one tile goes to the engine whole, and the engine makes the later levels from it. A larger
//! level stays on the host, and each tile's job gets only the part of it that the tile reads.

use std::time::Duration;

use crate::{
    Frame, Model, Rect, Result,
    backend::{Cell, Engine, NetworkInput, NetworkJob, NetworkOutput, Pending, add_time},
    network::layers::{HEAD_STRIDES, cells},
    plan::{Pass, Tile, Tiling, Warp, level_size, padded_area},
    report::faces::PassCell,
};

/// The most tiles in one job, and the most pixels as a number of full tiles. They keep a job far shorter than the few
/// seconds after which a desktop resets its GPU.
const MAX_JOB_TILES: usize = 48;
const MAX_JOB_FULL_TILES: u64 = 4;

pub(super) struct NetworkPasses<'a> {
    pub model: &'a Model,
    pub passes: &'a [Pass],
    pub min_confidence: f32,
    pub timed: bool,
}

#[derive(Default)]
pub(super) struct ConfidentCells {
    pub cells: Vec<PassCell>,
    pub timings: Vec<(&'static str, Duration)>,
}

/// A tile, with the index of its pass and the way to make it from its job's frame.
type PlannedTile = (usize, Tile, NetworkInput);

/// The passes over one frame, of which only the last job may still be on the device.
#[derive(Default)]
pub(super) struct StartedPasses {
    found: ConfidentCells,
    last_job: Option<(Vec<PlannedTile>, Pending<NetworkOutput>)>,
}

impl StartedPasses {
    fn collect_last_job(&mut self, engine: &mut dyn Engine) -> Result<()> {
        let Some((tiles, pending)) = self.last_job.take() else { return Ok(()) };
        let output = engine.collect_network(pending)?;
        let place = |cell: &Cell| tiles.get(cell.input as usize).and_then(|(pass, tile, _)| locate(cell, *pass, tile));
        self.found.cells.extend(output.cells.iter().filter_map(place));
        for (step, time) in output.timings {
            add_time(&mut self.found.timings, step, time);
        }
        Ok(())
    }

    pub fn finish(mut self, engine: &mut dyn Engine) -> Result<ConfidentCells> {
        self.collect_last_job(engine)?;
        Ok(self.found)
    }
}

impl NetworkPasses<'_> {
    /// Runs all but the last job of the passes, and starts that one. Most frames need only one.
    pub fn start(&self, engine: &mut dyn Engine, frame: &Frame) -> Result<StartedPasses> {
        let tiling = Tiling::new(self.model.network(), engine.max_buffer_bytes());
        let mut started = StartedPasses::default();
        // The finest level that is still needed, and its picture unless that is the frame itself.
        let mut base_level = 0;
        let mut halved = None::<Frame>;
        let mut waiting = Vec::<PlannedTile>::new();
        let mut waiting_pixels = 0;
        for (index, pass) in self.passes.iter().enumerate() {
            while base_level < pass.level && !tiling.fits(level_size(frame.size(), base_level)) {
                let source = halved.as_ref().unwrap_or(frame);
                base_level += 1;
                halved = Some(Warp::halving(source.size()).apply(source));
            }
            let base = halved.as_ref().unwrap_or(frame);
            let source = Rect::from(level_size(frame.size(), pass.level));
            for tile in tiling.tiles(pass.warp.size)? {
                let warp = pass.warp.part(tile.seen);
                // A tile in the black corner of a turned pass shows nothing of the frame.
                let Some(read) = warp.footprint().intersect(source) else { continue };
                let is_crop = warp.is_copy() && read.size() == warp.size;
                if !tiling.fits(base.size()) {
                    let input = NetworkInput { level: 0, warp: (!is_crop).then(|| warp.of_crop(read)) };
                    self.start_job(engine, &base.crop(read), vec![(index, tile, input)], &mut started)?;
                    continue;
                }
                waiting_pixels += padded_area(warp.size);
                if waiting.len() == MAX_JOB_TILES || waiting_pixels > MAX_JOB_FULL_TILES * tiling.max_pixels {
                    self.start_job(engine, base, std::mem::take(&mut waiting), &mut started)?;
                    waiting_pixels = padded_area(warp.size);
                }
                let warp = (!is_crop || read != source).then_some(warp);
                waiting.push((index, tile, NetworkInput { level: pass.level - base_level, warp }));
            }
        }
        if !waiting.is_empty() {
            self.start_job(engine, halved.as_ref().unwrap_or(frame), waiting, &mut started)?;
        }
        Ok(started)
    }

    fn start_job(
        &self,
        engine: &mut dyn Engine,
        frame: &Frame,
        tiles: Vec<PlannedTile>,
        started: &mut StartedPasses,
    ) -> Result<()> {
        started.collect_last_job(engine)?;
        let inputs: Vec<_> = tiles.iter().map(|&(_, _, input)| input).collect();
        let Self { model, min_confidence, timed, .. } = *self;
        let pending = engine.submit_network(&NetworkJob { model, frame, inputs: &inputs, min_confidence, timed })?;
        started.last_job = Some((tiles, pending));
        Ok(())
    }
}

/// Finds where a tile's cell lies in its pass. Returns `None` for a cell in the margin, which another tile owns.
fn locate(cell: &Cell, pass: usize, tile: &Tile) -> Option<PassCell> {
    let mut index = cell.index;
    for stride in HEAD_STRIDES {
        let map = cells(tile.seen.size(), stride);
        if let Some(beyond) = index.checked_sub(map.area() as u32) {
            index = beyond;
            continue;
        }
        let column = tile.seen.x as u32 / stride + index % map.width;
        let row = tile.seen.y as u32 / stride + index / map.width;
        tile.owned.intersect(Rect::new((column * stride) as i32, (row * stride) as i32, 1, 1))?;
        let geometry = std::array::from_fn(|pair| [cell.outputs[2 + 2 * pair], cell.outputs[3 + 2 * pair]]);
        return Some(PassCell { pass, stride, column, row, confidence: cell.confidence(), geometry });
    }
    None
}
