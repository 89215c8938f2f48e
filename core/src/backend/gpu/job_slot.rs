//! The device buffers of one job in flight, and the commands that run one piece of that job.

use std::sync::Arc;

use super::{
    Command, Driver,
    buffer::GrowingBuffer,
    cascade_kernels::CascadeKernels,
    frame_upload::FrameUpload,
    kernel::{MAX_GROUPS, dispatch_ranges},
    schedule::{Piece, Schedule},
};
use crate::{
    Error, Result,
    backend::{Hit, Scan},
};

/// The output buffer starts with a header of this many words. It holds the number of hits, and a flag that is set if
/// the driver cut a loop short. Then come the windows' depths, if they are recorded, and then the hits.
const HEADER_WORDS: usize = 4;
/// A hit takes four words: its band's index with two flags, its window's index within the band, and two of score.
const HIT_WORDS: usize = 4;
/// If this flag is set, the score words are the bits of the f64 score. Otherwise they are the coarse and the fine part
/// of the last stage's sum.
const HIT_IS_MARGIN: u32 = 1 << 16;
/// The `finish` kernel sets this flag on a hit that OpenCV would not have evaluated.
const HIT_IS_SKIPPED: u32 = 1 << 17;

/// The most memory for the integral images of tiles that do not fit in workgroup memory.
const SCRATCH_BYTES: usize = 64 << 20;

/// The queue and the buffers that one job uses. They are kept for later jobs, so a steady stream allocates nothing.
pub(super) struct JobSlot<D: Driver> {
    pub queue: D::Queue,
    pub source: GrowingBuffer<D>,
    /// YUV frames on their way to `source`.
    planes: GrowingBuffer<D>,
    /// A buffer that already holds the frame. If it is set, it is read instead of `source`.
    pub resident: Option<D::Buffer>,
    bands: GrowingBuffer<D>,
    places: GrowingBuffer<D>,
    table: GrowingBuffer<D>,
    pyramid: GrowingBuffer<D>,
    /// One bit for each window that failed the first stage, for the `finish` kernel.
    fails: GrowingBuffer<D>,
    pub scratch: GrowingBuffer<D>,
    pub output: GrowingBuffer<D>,
    /// The piece whose data is in `bands` and `places`, so that it is not written again.
    written_piece: Option<(Arc<Schedule>, usize)>,
    /// The cascade whose nodes are in `table`, for the same reason.
    written_table: Option<Arc<CascadeKernels<D>>>,
}

/// One attempt at one piece of a job.
pub(super) struct Run<D: Driver> {
    pub kernels: Arc<CascadeKernels<D>>,
    pub schedule: Arc<Schedule>,
    pub piece: usize,
    /// How many hits the output buffer can hold.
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

    /// Adds the downloaded output to `scan`, unless the hits overflowed their room. Returns the number of hits either
    /// way.
    pub fn read(&self, output: &[u32], scan: &mut Scan) -> Result<usize> {
        let piece = self.piece();
        let count = output[0] as usize;
        if output[1] != 0 {
            return Err(Error::DeviceLimit("its driver cut a long loop short".into()));
        }
        let invalid_hit = || Error::Device("it reported a hit that is no window".into());
        if count > self.hit_room {
            return if count <= piece.windows { Ok(count) } else { Err(invalid_hit()) };
        }
        let (depths, hits) = output.split_at(self.first_hit_word());
        scan.depths.extend(depths[HEADER_WORDS..].iter().map(|&depth| depth as u16));
        scan.hits.reserve(count);
        for &[head, window, low, high] in &hits.as_chunks::<HIT_WORDS>().0[..count] {
            let index = head as usize & 0xffff;
            let (band, &(level, first_row)) =
                piece.bands.get(index).zip(piece.origins.get(index)).ok_or_else(invalid_hit)?;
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
            planes: buffer()?,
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

    /// Starts a piece, after uploading `frames` if there are any. With `pyramid_only`, it runs only that kernel and
    /// downloads the levels' pixels. `most` is the size of the device's largest buffer.
    pub fn launch(
        &mut self,
        driver: &D,
        most: usize,
        run: &Run<D>,
        frames: Option<&FrameUpload<D>>,
        pyramid_only: bool,
    ) -> Result<()> {
        let kernels = &*run.kernels;
        let piece = run.piece();
        let shape = run.schedule.shape;
        let output_bytes = 4 * (run.first_hit_word() + run.hit_room * HIT_WORDS);
        let tiles = piece.first_tile..piece.places.len() as u32;
        let tile_bytes = if shape.in_workgroup { 0 } else { 4 * shape.cells() as usize };
        let tiles_at_once = (SCRATCH_BYTES.min(most) / tile_bytes.max(1)).clamp(1, tiles.len().max(1));
        self.source.reserve(driver, frames.map_or(0, FrameUpload::frame_bytes), most)?;
        self.planes.reserve(driver, frames.map_or(0, FrameUpload::plane_bytes), most)?;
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
        let upload_buffers = [&self.planes.buffer, source];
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
        if let Some(frames) = frames {
            frames.add_commands(&mut commands, &upload_buffers);
        }
        // The `pyramid` kernel normally clears the header. It does not run for a piece that lies wholly in an empty
        // corner of a rotated view.
        if piece.first_block == piece.first_tile {
            commands.push(Command::Clear { buffer: output, bytes: 4 * HEADER_WORDS });
        }

        // The layout is `Args` in band.wgsl. The last two are always 0 and 2, and the shaders use them where a constant
        // would let the compiler optimise something away.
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
                    .map(|tiles| dispatch(&*kernels.scan, &scan_buffers[..], tiles)),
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
