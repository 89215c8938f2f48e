//! Runs a strip of a level through the cascade, one tile and one stage at a time. The scalar version is `scan_row` in
//! `reference/classify.rs`.
//!
//! Each row of a tile has a mask with one bit for each window that has not failed yet. For every stage, the set bits
//! are covered with new packs, each of which starts at such a window. So few lanes are wasted on failed windows.

use std::time::Instant;

use fearless_simd::prelude::*;

use super::{
    classify::{TileData, coarse_sums, each, exact_margin},
    compiled::{CompiledCascade, Stage},
    integral::{self, Patch},
    pyramid::{Gray, Resampler},
    tile_layout::{TILE, TileLayout},
};
use crate::{
    backend::{Detail, FLAT, Hit, Job, SKIPPED, Scan},
    plan::Plan,
};

/// The number of packs that go through a stage together.
const GROUP: usize = 4;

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
    pub fn all(plan: &'a Plan, mut depths: &'a mut [u16]) -> impl Iterator<Item = Self> + Send {
        let spans = plan.rows.iter().enumerate().flat_map(|(index, row)| {
            let (level, most) = (row.level, TILE as u32 / row.level.step);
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
    packs: Vec<LivePack>,
    tree_values: Vec<i32>,
}

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
struct CacheLine([i32; 16]);

/// Returns at least `count` entries that start on a cache line, and grows `lines` if necessary.
fn entries(lines: &mut Vec<CacheLine>, count: usize) -> &mut [i32] {
    if lines.len() * 16 < count {
        lines.resize(count.div_ceil(16), CacheLine([0; 16]));
    }
    bytemuck::cast_slice_mut(lines)
}

/// The position of a pack in its tile, and a bit for each of its windows that has not failed yet.
#[derive(Clone, Copy)]
struct LivePack {
    row: u8,
    column: u8,
    lanes: u16,
}

/// The tile being scanned.
struct Tile<'a, S: Simd> {
    data: TileData<'a, S>,
    /// For each row, a bit for each window that has not failed yet.
    alive: &'a mut [u128],
}

/// Yields the index of each set bit, from the lowest up.
fn set_bits(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(bit)
    })
}

/// Takes the windows of a row that fail the first stage, and returns those that OpenCV evaluates. It skips the window
/// after each evaluated failure, so these are every second window of each run of failures.
fn evaluated_failures(failed: u128, first_is_skipped: bool) -> u128 {
    const EVEN: u128 = u128::MAX / 3;
    let failed = failed & !u128::from(first_is_skipped);
    // This finds the runs that start at an even bit. Adding a run's first bit carries through the run and clears it.
    let even_runs = failed & !failed.wrapping_add(failed & !(failed << 1) & EVEN);
    even_runs & EVEN | failed & !even_runs & !EVEN
}

impl Workspace {
    /// Scans one strip, and adds its hits and timings to `scan`.
    #[inline(always)]
    pub fn scan<S: Simd>(
        &mut self,
        simd: S,
        job: &Job,
        compiled: &CompiledCascade,
        grays: &[Gray],
        strip: Strip,
        scan: &mut Scan,
    ) {
        let table_row = &job.plan.rows[strip.level];
        let (level, window, rows) = (table_row.level, job.plan.window, strip.rows as usize);
        let (step, cascade) = (level.step as usize, &compiled.by_step[level.step as usize - 1]);
        let mut clock = (job.detail == Detail::Timings).then(Instant::now);
        let mut record_time = |scan: &mut Scan, pass| {
            if let Some(start) = &mut clock {
                scan.add_time(pass, std::mem::replace(start, Instant::now()).elapsed());
            }
        };

        let (top, pixel_rows) = (strip.first_row as usize * step, level.pixel_rows(strip.rows, window) as usize);
        let gray = grays[job.plan.views[table_row.view].frame];
        let live = job.plan.live_columns(table_row, strip.first_row..strip.first_row + strip.rows);
        let (live, mut sampler) = (live.start as usize..live.end as usize, job.plan.sampler(table_row));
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
        let cells = entries(&mut self.cells, layout.table_cells() << usize::from(layout.tilted));
        self.factors.resize((TILE + 1) * TILE, 0.0);
        let (mut alive, mut before, mut skip_first) = ([0; TILE], [0; TILE], [false; TILE]);
        for first_column in live.clone().step_by(TILE / step) {
            let columns = (live.end - first_column).min(TILE / step);
            let all = u128::MAX >> (128 - columns);
            let pixel_columns = (columns - 1) * step + window.width as usize;
            let patch = Patch {
                pixels: &pixels[(first_column - live.start) * step..],
                stride,
                columns: pixel_columns,
                rows: pixel_rows,
            };
            integral::upright::<S, false>(simd, layout, patch, cells);
            if layout.tilted {
                integral::tilted(layout, pixel_rows, cells, &mut self.diagonals);
            }
            alive[..rows].fill(all);
            if let Some(largest) = compiled.largest_factor {
                let squares = entries(&mut self.squares, layout.table_cells() << usize::from(layout.tilted));
                integral::upright::<S, true>(simd, layout, patch, squares);
                for (row, (alive, factors)) in
                    alive[..rows].iter_mut().zip(self.factors.chunks_exact_mut(TILE)).enumerate()
                {
                    *alive &= contrast(
                        simd,
                        layout,
                        compiled.inset_area,
                        largest,
                        [cells, squares],
                        row,
                        &mut factors[..columns.next_multiple_of(S::i32s::LEN)],
                    );
                }
            }
            record_time(scan, "integrals");

            let wants_depths = !strip.depths.is_empty();
            let mut record = |row: usize, windows: u128, depth: u16| {
                for column in set_bits(if wants_depths { windows } else { 0 }) {
                    strip.depths[row * level.columns as usize + first_column + column] = depth;
                }
            };
            let mut tile = Tile { data: TileData { simd, cells, factors: &self.factors }, alive: &mut alive[..rows] };
            let mut live_rows = u128::MAX >> (128 - rows);
            for (index, stage) in cascade.stages.iter().enumerate() {
                if index == 0 || wants_depths {
                    before[..rows].copy_from_slice(tile.alive);
                }
                let tested_rows = live_rows;
                live_rows = simd.vectorize(
                    #[inline(always)]
                    || tile.stage(stage, live_rows, &mut self.packs, &mut self.tree_values),
                );
                for row in set_bits(if index == 0 || wants_depths { tested_rows } else { 0 }) {
                    let failed = before[row] & !tile.alive[row];
                    record(row, failed, index as u16);
                    if index == 0 {
                        // All windows went through the first stage, so those that OpenCV would have skipped are removed
                        // now.
                        let evaluated =
                            if table_row.grid.is_none() { evaluated_failures(failed, skip_first[row]) } else { 0 };
                        let skipped = evaluated << 1 | u128::from(skip_first[row]);
                        skip_first[row] = evaluated >> (columns - 1) != 0;
                        tile.alive[row] &= !skipped;
                        record(row, all & !before[row], FLAT);
                        record(row, all & skipped, SKIPPED);
                    }
                }
                if live_rows == 0 {
                    break;
                }
            }
            for row in set_bits(live_rows) {
                record(row, tile.alive[row], cascade.stages.len() as u16);
                for column in set_bits(tile.alive[row]) {
                    let score = tile.exact_margin(column, row, &cascade.stages[cascade.stages.len() - 1]);
                    let (column, row) = ((first_column + column) as u32, strip.first_row + row as u32);
                    scan.hits.push(Hit { level: strip.level, column, row, score });
                }
            }
            record_time(scan, "scan");
        }
    }
}

/// Fills in a row's contrast factors. Returns a bit for each window that is not too flat.
#[inline(always)]
fn contrast<S: Simd>(
    simd: S,
    layout: &TileLayout,
    area: f64,
    largest: f32,
    tables: [&[i32]; 2],
    row: usize,
    factors: &mut [f32],
) -> u128 {
    let lanes = S::i32s::LEN;
    let mut sums = [[0; TILE]; 2];
    for (table, sums) in tables.into_iter().zip(&mut sums) {
        for (index, sums) in sums[..factors.len()].chunks_exact_mut(lanes).enumerate() {
            layout.inset_sums(simd, table, index * lanes, row).store_slice(sums);
        }
    }
    for (factor, (&sum, &squares)) in factors.iter_mut().zip(sums[0].iter().zip(&sums[1])) {
        *factor = (1.0 / (area * f64::from(squares as u32) - f64::from(sum) * f64::from(sum)).sqrt()) as f32;
    }
    let mut passed = 0;
    for factors in factors.chunks_exact(lanes).rev() {
        passed = passed << lanes | u128::from(S::f32s::from_slice(simd, factors).simd_le(largest).to_bitmask());
    }
    passed
}

impl<S: Simd> Tile<'_, S> {
    /// Evaluates one window in f64. This is rare, so it is kept out of line to keep the hot loop small.
    #[inline(never)]
    fn exact_margin(&self, column: usize, row: usize, stage: &Stage) -> f64 {
        self.data.simd.vectorize(
            #[inline(always)]
            || exact_margin(self.data, (column, row), stage),
        )
    }

    /// Runs one stage, and clears the bits of the windows that fail it. Returns a bit for each row that has windows
    /// left.
    #[inline(always)]
    fn stage(&mut self, stage: &Stage, live_rows: u128, packs: &mut Vec<LivePack>, values: &mut Vec<i32>) -> u128 {
        let whole_pack = (1 << S::i32s::LEN) - 1;
        packs.clear();
        for row in set_bits(live_rows) {
            let (mut rest, mut column) = (std::mem::take(&mut self.alive[row]), 0);
            while rest != 0 {
                let gap = rest.trailing_zeros();
                rest >>= gap;
                column += gap;
                packs.push(LivePack { row: row as u8, column: column as u8, lanes: (rest & whole_pack) as u16 });
                rest &= !whole_pack;
            }
        }
        let (groups, singles) = packs.as_chunks::<GROUP>();
        let mut live_rows = 0;
        for group in groups {
            live_rows |= self.group(stage, group, values);
        }
        for single in singles {
            live_rows |= self.group(stage, &[*single], values);
        }
        live_rows
    }

    /// Runs `N` packs through a stage, and sets the bits of the windows that pass. A fixed-point sum that is too close
    /// to the threshold is recomputed exactly. Returns a bit for each row in which a window passed.
    #[inline(always)]
    fn group<const N: usize>(&mut self, stage: &Stage, packs: &[LivePack; N], values: &mut Vec<i32>) -> u128 {
        let positions = each!(N, |index| (packs[index].column.into(), packs[index].row.into()));
        let mut live_rows = 0;
        for (pack, sums) in packs.iter().zip(coarse_sums(self.data, positions, stage, values)) {
            let (row, column) = (usize::from(pack.row), usize::from(pack.column));
            let mut passed = sums.simd_ge(stage.fixed.accept_from).to_bitmask() & u64::from(pack.lanes);
            let doubtful = sums.simd_ge(stage.fixed.reject_below).to_bitmask() & u64::from(pack.lanes) & !passed;
            for lane in set_bits(doubtful.into()) {
                passed |= u64::from(self.exact_margin(column + lane, row, stage) >= 0.0) << lane;
            }
            self.alive[row] |= u128::from(passed) << column;
            live_rows |= u128::from(passed != 0) << row;
        }
        live_rows
    }
}
