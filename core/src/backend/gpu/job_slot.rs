//! The buffers of one job in flight, and the commands that run a piece of it.

use std::sync::Arc;

use super::{
    Command, Driver, Upload,
    buffer::GrowingBuffer,
    kernel::{CompiledKernel, MAX_GROUPS, dispatch_ranges},
    schedule::{Piece, Schedule},
};
use crate::{
    Error, Result,
    backend::{Hit, Scan, fast_paths::FixedStage},
};

/// The output buffer starts with the number of hits and a flag for cut-off loops. Depths follow, if any, then hits.
const HEADER_WORDS: usize = 4;
/// A hit is its band and flags, its window within the band, and two words of score.
const HIT_WORDS: usize = 4;
/// The score words are an f64 margin, and not the coarse and fine parts of the last stage's sum.
const HIT_IS_MARGIN: u32 = 1 << 16;
const HIT_IS_SKIPPED: u32 = 1 << 17;

const SCRATCH_BYTES: usize = 64 << 20;

/// The kernels and the table that run one cascade.
pub(super) struct CascadeKernels<D: Driver> {
    pub pyramid: Arc<CompiledKernel<D>>,
    pub scan: D::Kernel,
    pub finish: Arc<CompiledKernel<D>>,
    pub table: Vec<[u32; 4]>,
    pub last_stage: FixedStage,
    pub last_threshold: f64,
    pub depths: bool,
}

pub(super) struct JobSlot<D: Driver> {
    pub queue: D::Queue,
    pub source: GrowingBuffer<D>,
    /// Takes the place of `source` when the frame is already on the device.
    pub resident: Option<D::Buffer>,
    bands: GrowingBuffer<D>,
    places: GrowingBuffer<D>,
    table: GrowingBuffer<D>,
    pyramid: GrowingBuffer<D>,
    fails: GrowingBuffer<D>,
    pub scratch: GrowingBuffer<D>,
    pub output: GrowingBuffer<D>,
    /// What `bands`, `places` and `table` hold now.
    written_piece: Option<(Arc<Schedule>, usize)>,
    written_table: Option<Arc<CascadeKernels<D>>>,
}

/// One run of one piece.
pub(super) struct Run<D: Driver> {
    pub kernels: Arc<CascadeKernels<D>>,
    pub schedule: Arc<Schedule>,
    pub piece: usize,
    pub hit_room: usize,
    pub timed: bool,
}

impl<D: Driver> Run<D> {
    pub fn piece(&self) -> &Piece {
        &self.schedule.pieces[self.piece]
    }

    fn first_hit_word(&self) -> usize {
        HEADER_WORDS + if self.kernels.depths { self.piece().windows } else { 0 }
    }

    /// Adds the downloaded output to `scan`, unless it had more hits than room. Gives the number it had.
    pub fn read(&self, output: &[u32], scan: &mut Scan) -> Result<usize> {
        let (piece, count) = (self.piece(), output[0] as usize);
        if output[1] != 0 {
            return Err(Error::DeviceLimit("its driver cut a long loop short".into()));
        }
        let nonsense = || Error::Device("it reported a hit that is no window".into());
        if count > self.hit_room {
            return if count <= piece.windows { Ok(count) } else { Err(nonsense()) };
        }
        let (depths, hits) = output.split_at(self.first_hit_word());
        scan.depths.extend(depths[HEADER_WORDS..].iter().map(|&depth| depth as u16));
        scan.hits.reserve(count);
        for &[head, window, low, high] in &hits.as_chunks::<HIT_WORDS>().0[..count] {
            let index = head as usize & 0xffff;
            let (band, &(level, first_row)) =
                piece.bands.get(index).zip(piece.origins.get(index)).ok_or_else(nonsense)?;
            let score = match head & HIT_IS_MARGIN {
                0 => self.kernels.last_stage.join(low as i32, high) - self.kernels.last_threshold,
                _ => f64::from_bits(u64::from(high) << 32 | u64::from(low)),
            };
            if head & HIT_IS_SKIPPED == 0 {
                scan.hits.push(Hit {
                    level,
                    column: window % band.columns,
                    row: first_row + window / band.columns,
                    score,
                });
            }
        }
        Ok(count)
    }
}

impl<D: Driver> JobSlot<D> {
    pub fn new(driver: &D) -> Result<Self> {
        let buffer = || GrowingBuffer::new(driver);
        Ok(Self {
            queue: driver.queue()?,
            source: buffer()?,
            resident: None,
            bands: buffer()?,
            places: buffer()?,
            table: buffer()?,
            pyramid: buffer()?,
            fails: buffer()?,
            scratch: buffer()?,
            output: buffer()?,
            written_piece: None,
            written_table: None,
        })
    }

    /// Starts a piece. With `pyramid_only`, it stops after that pass and downloads its result.
    pub fn launch(
        &mut self,
        driver: &D,
        most: usize,
        run: &Run<D>,
        frames: Option<Upload>,
        pyramid_only: bool,
    ) -> Result<()> {
        let (kernels, piece, shape) = (&*run.kernels, run.piece(), run.schedule.shape);
        let output_bytes = 4 * (run.first_hit_word() + run.hit_room * HIT_WORDS);
        let tiles = piece.first_tile..piece.places.len() as u32;
        let tile_bytes = if shape.in_workgroup { 0 } else { 4 * shape.cells() as usize };
        let tiles_at_once = (SCRATCH_BYTES.min(most) / tile_bytes.max(1)).clamp(1, tiles.len().max(1));
        self.source.reserve(driver, frames.map_or(0, |frames| frames.len()), most)?;
        self.bands.reserve(driver, size_of_val(&piece.bands[..]), most)?;
        self.places.reserve(driver, size_of_val(&piece.places[..]), most)?;
        self.table.reserve(driver, size_of_val(&kernels.table[..]), most)?;
        self.pyramid.reserve(driver, 4 * piece.pyramid_words, most)?;
        self.fails.reserve(driver, 4 * piece.fail_words, most)?;
        self.scratch.reserve(driver, tiles_at_once * tile_bytes, most)?;
        self.output.reserve(driver, output_bytes, most)?;

        let source = self.resident.as_ref().unwrap_or(&self.source.buffer);
        let [bands, places, table, pyramid, fails, scratch, output] =
            [&self.bands, &self.places, &self.table, &self.pyramid, &self.fails, &self.scratch, &self.output]
                .map(|b| &b.buffer);
        let mut commands = Vec::with_capacity(10);
        let same_piece =
            |(schedule, index): &(Arc<Schedule>, usize)| Arc::ptr_eq(schedule, &run.schedule) && *index == run.piece;
        if !self.written_piece.take().as_ref().is_some_and(same_piece) {
            commands.push(Command::Write { to: bands, bytes: bytemuck::cast_slice(&piece.bands) });
            commands.push(Command::Write { to: places, bytes: bytemuck::cast_slice(&piece.places) });
        }
        if !self.written_table.take().is_some_and(|written| Arc::ptr_eq(&written, &run.kernels)) {
            commands.push(Command::Write { to: table, bytes: bytemuck::cast_slice(&kernels.table) });
        }
        commands.extend(frames.map(|frames| Command::Upload { to: source, frames }));
        // The `pyramid` kernel clears the header, but a piece that lies wholly in an empty corner has no blocks.
        commands.extend(
            (piece.first_block == piece.first_tile)
                .then_some(Command::Clear { buffer: output, bytes: 4 * HEADER_WORDS }),
        );

        // The last two arguments are a 0 and a 2 that no compiler can see through.
        let args = |first: u32| [first, run.hit_room as u32, run.first_hit_word() as u32, 0, 0, 0, 0, 2];
        let dispatch =
            |kernel, buffers, (first, groups)| Command::Dispatch { kernel, args: args(first), buffers, groups };
        let pyramid_buffers = [bands, places, source, pyramid, output];
        let scan_buffers = [bands, places, pyramid, table, fails, output, scratch];
        let finish_buffers = [bands, fails, output];
        let blocks = dispatch_ranges(piece.first_block..piece.first_tile, MAX_GROUPS);
        commands.extend(blocks.map(|blocks| dispatch(&kernels.pyramid.built, &pyramid_buffers[..], blocks)));
        if pyramid_only {
            commands.push(Command::Download { from: pyramid, bytes: 4 * piece.pyramid_words });
        } else {
            let hit_groups = dispatch_ranges(0..(run.hit_room as u32).div_ceil(kernels.finish.threads), MAX_GROUPS);
            commands.extend(
                dispatch_ranges(tiles, tiles_at_once as u32)
                    .map(|tiles| dispatch(&kernels.scan, &scan_buffers[..], tiles)),
            );
            commands.extend(hit_groups.map(|groups| dispatch(&kernels.finish.built, &finish_buffers[..], groups)));
            commands.push(Command::Download { from: output, bytes: output_bytes });
        }
        driver.submit(&mut self.queue, &commands, run.timed)?;
        self.written_piece = Some((run.schedule.clone(), run.piece));
        self.written_table = Some(run.kernels.clone());
        Ok(())
    }
}
