//! Runs a strip of a level through the cascade, one tile and one stage at a time. The scalar version is `scan_row` in
//! `reference/classify.rs`.

use std::time::Instant;

use fearless_simd::prelude::*;

use super::{
    compiled::{CascadeAtStep, CompiledCascade, Stage},
    integral::{self, Patch},
    lanes::{Entry, set_bits},
    lbp_sweep,
    pyramid::{Gray, Resampler},
    survivors::Survivors,
    tile_layout::{Position, TILE_COLUMNS, TILE_HEIGHT, TileData},
};
use crate::{
    backend::{Detail, FLAT, Hit, Job, SKIPPED, Scan},
    plan::Plan,
};

/// One thread's unit of work: up to a tile's height of one level's rows of windows. `depths` is its part of the output,
/// and is empty unless outcomes were asked for.
pub(super) struct Strip<'a> {
    level: usize,
    first_row: u32,
    rows: u32,
    depths: &'a mut [u16],
}

impl<'a> Strip<'a> {
    /// Cuts every level of the plan into strips of nearly equal height.
    pub fn all(plan: &'a Plan, threads: usize, mut depths: &'a mut [u16]) -> impl Iterator<Item = Self> + Send {
        // Tall strips overlap less, and short ones share the work more evenly.
        let tallest = if plan.windows / threads > 1_000_000 { TILE_HEIGHT } else { TILE_HEIGHT / 2 };
        let spans = plan.rows.iter().enumerate().flat_map(move |(index, row)| {
            let level = row.level;
            let most = tallest as u32 / row.level.step;
            let height = level.rows.div_ceil(level.rows.div_ceil(most));
            (0..level.rows).step_by(height as usize).map(move |first| (index, first, height.min(level.rows - first)))
        });
        spans.map(move |(level, first_row, rows)| {
            let windows = rows as usize * plan.rows[level].level.columns as usize;
            Self { level, first_row, rows, depths: depths.split_off_mut(..windows).unwrap_or_default() }
        })
    }
}

/// One thread's buffers, which are kept from frame to frame.
#[derive(Default)]
pub(super) struct Workspace {
    resampler: Resampler,
    cells: Vec<CacheLine>,
    squares: Vec<CacheLine>,
    diagonals: Vec<i32>,
    factors: Vec<f32>,
    gathered: Vec<CacheLine>,
    survivors: Survivors,
}

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
struct CacheLine([i32; 16]);

/// Returns at least `count` entries that start on a cache line, and grows `lines` if necessary.
fn entries<E: Entry>(lines: &mut Vec<CacheLine>, count: usize) -> &mut [E] {
    let needed = (count * size_of::<E>()).div_ceil(size_of::<CacheLine>());
    if lines.len() < needed {
        lines.resize(needed, CacheLine([0; 16]));
    }
    bytemuck::cast_slice_mut(lines)
}

/// Takes the windows of a row that fail the first stage, and returns those that OpenCV evaluates. It skips the window
/// after each evaluated failure, so these are every second window of each run of failures.
fn evaluated_failures(failed: u64, first_is_skipped: bool) -> u64 {
    const EVEN: u64 = u64::MAX / 3;
    let failed = failed & !u64::from(first_is_skipped);
    // This finds the runs that start at an even bit. Adding a run's first bit carries through the run and clears it.
    let even_runs = failed & !failed.wrapping_add(failed & !(failed << 1) & EVEN);
    even_runs & EVEN | failed & !even_runs & !EVEN
}

impl Workspace {
    /// Scans one strip, and adds its hits and timings to `scan`.
    #[inline(always)]
    pub fn scan<S: Simd, E: Entry>(
        &mut self,
        simd: S,
        job: &Job,
        compiled: &CompiledCascade,
        grays: &[Gray],
        strip: Strip,
        scan: &mut Scan,
    ) {
        let table_row = &job.plan.rows[strip.level];
        let level = table_row.level;
        let window = job.plan.window;
        let rows = strip.rows as usize;
        let step = level.step as usize;
        let cascade = &compiled.by_step[level.step as usize - 1];
        let mut clock = (job.detail == Detail::Timings).then(Instant::now);
        let mut record_time = |scan: &mut Scan, pass| {
            if let Some(start) = &mut clock {
                scan.add_time(pass, std::mem::replace(start, Instant::now()).elapsed());
            }
        };

        let top = strip.first_row as usize * step;
        let pixel_rows = level.pixel_rows(strip.rows, window) as usize;
        let gray = grays[job.plan.views[table_row.view].frame];
        let live = job.plan.live_columns(table_row, strip.first_row..strip.first_row + strip.rows);
        let live = live.start as usize..live.end as usize;
        let mut sampler = job.plan.sampler(table_row);
        if live.is_empty() {
            return;
        } else if sampler.rotated {
            sampler.columns.to_mut().truncate((live.end - 1) * step + window.width as usize);
            sampler.columns.to_mut().drain(..live.start * step);
        }
        let stride = sampler.columns.len();
        let pixels = self.resampler.resample(simd, gray, sampler, top..top + pixel_rows);
        record_time(scan, "pyramid");

        let layout = &cascade.layout;
        let cells = entries::<E>(&mut self.cells, layout.cells());
        self.factors.resize((TILE_HEIGHT + 1) * TILE_COLUMNS, 0.0);
        let mut skip_first = [false; TILE_HEIGHT];
        for first_column in live.clone().step_by(TILE_COLUMNS) {
            let columns = (live.end - first_column).min(TILE_COLUMNS);
            let patch = Patch {
                pixels: &pixels[(first_column - live.start) * step..],
                stride,
                columns: (columns - 1) * step + window.width as usize,
                rows: pixel_rows,
            };
            let mut tile = Tile {
                survivors: &mut self.survivors,
                columns,
                depths: Depths {
                    table: strip.depths.get_mut(first_column..).unwrap_or_default(),
                    pitch: level.columns as usize,
                },
                skip_first: table_row.grid.is_none().then_some(&mut skip_first),
            };
            tile.survivors.alive.clear();
            tile.survivors.alive.resize(rows, u64::MAX >> (64 - columns));
            tile.mark_survivors(FLAT);
            integral::upright::<S, E, false>(simd, layout, patch, cells);
            if layout.tilted {
                integral::tilted(layout, pixel_rows, cells, &mut self.diagonals);
            }
            if let Some(contrast) = &cascade.contrast {
                let squares = entries(&mut self.squares, layout.cells());
                integral::upright::<S, i32, true>(simd, layout, patch, squares);
                let rows = tile.survivors.alive.iter_mut().zip(self.factors.chunks_exact_mut(TILE_COLUMNS));
                for (row, (alive, factors)) in rows.enumerate() {
                    *alive &= contrast.row(simd, (cells, squares), (columns, row), factors);
                }
            }
            record_time(scan, "integrals");

            let data = TileData { simd, cells, factors: &self.factors };
            tile.run(data, cascade, (&compiled.gathered, &mut self.gathered));
            for (row, &alive) in tile.survivors.alive.iter().enumerate() {
                for column in set_bits(alive) {
                    let score = data.exact_margin(&cascade.stages[cascade.stages.len() - 1], (column, row));
                    let column = (first_column + column) as u32;
                    let row = strip.first_row + row as u32;
                    scan.hits.push(Hit { level: strip.level, column, row, score });
                }
            }
            record_time(scan, "scan");
        }
    }
}

/// The part of the output that says how far each window of a tile got. It is empty unless outcomes were asked for.
struct Depths<'a> {
    table: &'a mut [u16],
    pitch: usize,
}

impl Depths<'_> {
    #[inline(always)]
    fn mark(&mut self, windows: impl Iterator<Item = Position>, depth: u16) {
        if !self.table.is_empty() {
            for (column, row) in windows {
                self.table[row * self.pitch + column] = depth;
            }
        }
    }
}

/// The tile being scanned.
struct Tile<'a> {
    survivors: &'a mut Survivors,
    columns: usize,
    depths: Depths<'a>,
    /// For each row, whether the last window of the tile before makes OpenCV skip the first one of this tile. It is
    /// `None` in a rotated view, where nothing is skipped.
    skip_first: Option<&'a mut [bool; TILE_HEIGHT]>,
}

impl Tile<'_> {
    /// Records `depth` for each window that has not failed yet.
    fn mark_survivors(&mut self, depth: u16) {
        let rows = self.survivors.alive.iter().enumerate();
        self.depths.mark(rows.flat_map(|(row, &alive)| set_bits(alive).map(move |column| (column, row))), depth);
    }

    /// Runs all stages, so that the survivors are the hits. It also takes the stages and the buffer for gathered packs.
    #[inline(always)]
    fn run<S: Simd, E: Entry>(
        &mut self,
        data: TileData<S, E>,
        cascade: &CascadeAtStep,
        (gathered, buffer): (&[Stage], &mut Vec<CacheLine>),
    ) {
        let lanes = E::Vector::<S>::LEN;
        let blocks = &cascade.blocks;
        let mut index = 0;
        let mut entered = [0; TILE_HEIGHT];
        entered[..self.survivors.alive.len()].copy_from_slice(&self.survivors.alive);
        while let Some(stage) = cascade.stages.get(index) {
            let (packs, windows) = self.survivors.cover(lanes);
            let mut end = index + 1;
            // A sweep takes about three fifths as long for each pack, but leaves none out.
            let is_crowded =
                5 * packs * lanes > 3 * self.survivors.alive.len() * self.columns.next_multiple_of(2 * lanes);
            if index > 0 && packs == 0 {
                return;
            } else if index > 0 && blocks.pay_off(stage.loads, packs, windows.div_ceil(lanes)) {
                let mut loads = stage.loads;
                // Gathering anew gains nothing once all the windows fit one pack.
                while end < gathered.len() && (windows <= lanes || loads < blocks.loads_per_round()) {
                    (end, loads) = (end + 1, loads + gathered[end].loads);
                }
                let cells = entries(buffer, blocks.gathered.cells());
                let reached = |windows: &[Position], lanes, stage| {
                    self.depths.mark(set_bits(lanes).map(|lane| windows[lane]), stage as u16);
                };
                data.simd.vectorize(
                    #[inline(always)]
                    || self.survivors.run_gathered(data, (blocks, cells), (gathered, index..end), reached),
                );
            } else if let Some(passing) = stage.passing_patterns.as_ref().filter(|_| E::IS_NARROW && is_crowded) {
                self.mark_survivors(index as u16);
                let scratch = entries(buffer, 2 * TILE_HEIGHT * lanes);
                data.simd.vectorize(
                    #[inline(always)]
                    || lbp_sweep::run(data, stage, passing, &mut self.survivors.alive, scratch),
                );
            } else {
                self.mark_survivors(index as u16);
                data.simd.vectorize(
                    #[inline(always)]
                    || self.survivors.run_in_place(data, stage),
                );
            }
            if index == 0 {
                self.remove_skipped(&entered);
            }
            index = end;
        }
        self.mark_survivors(index as u16);
    }

    /// Removes the windows that OpenCV would have skipped, now that all which `entered` the first stage have been through it.
    fn remove_skipped(&mut self, entered: &[u64]) {
        let Some(skip_first) = &mut self.skip_first else { return };
        for (row, alive) in self.survivors.alive.iter_mut().enumerate() {
            let evaluated = evaluated_failures(entered[row] & !*alive, skip_first[row]);
            let skipped = (evaluated << 1 | u64::from(skip_first[row])) & u64::MAX >> (64 - self.columns);
            skip_first[row] = evaluated >> (self.columns - 1) != 0;
            *alive &= !skipped;
            self.depths.mark(set_bits(skipped).map(|column| (column, row)), SKIPPED);
        }
    }
}
