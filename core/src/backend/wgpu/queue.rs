//! Encodes, submits and waits for one batch of commands on a wgpu device, and owns the batch's staging buffers.

use std::{
    ops::Range,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering},
    },
    time::{Duration, Instant},
};

use wgpu::{Buffer, BufferUsages, CommandEncoder, MapMode, PollType};

use super::{
    context::{Wgpu, device_lost},
    pipeline::Pipeline,
    receipts::{RECEIPT_BYTES, Receipts},
};
use crate::{
    DeviceKind, Result,
    backend::gpu::{Command, Upload, UploadThreads, copy_to_staging},
};

/// The bytes set aside for each dispatch's arguments. This is the largest alignment that a device may require.
const ARGS_SLOT: usize = 256;
/// The most dispatches of a batch that are timed. Each takes two timestamps.
const TIMED_DISPATCHES: usize = 1024;
/// How long to poll a discrete GPU before blocking. Waking from a blocking wait costs about 60 µs, which matters for a
/// short scan.
const SPIN: Duration = Duration::from_millis(2);
const COPY_PART: usize = UploadThreads::SHARE;
/// The most parts that a frame is uploaded in. Each needs a staging buffer and a submission of its own.
const MAX_UPLOAD_PARTS: usize = 8;
/// A bind group that has not been used for this many batches is dropped, so that it stops keeping its buffers alive.
const BIND_GROUP_BATCHES: u64 = 64;

#[derive(Default)]
pub(super) struct Queue {
    /// The staging buffers for the parts of a frame. They are mapped whenever no batch is running.
    uploads: [Option<Buffer>; MAX_UPLOAD_PARTS],
    download: Option<Buffer>,
    download_bytes: usize,
    args: Option<Buffer>,
    /// A copy of what `args` holds now.
    written_args: Vec<u8>,
    bind_groups: Vec<CachedBindGroup>,
    /// The number of batches submitted so far.
    batches: u64,
    /// The timestamp queries, and the buffer that they are resolved into.
    timer: Option<(wgpu::QuerySet, Buffer)>,
    /// The kernel name of each timed dispatch in the current batch.
    timed: Vec<&'static str>,
    submission: Option<wgpu::SubmissionIndex>,
    mapping: Arc<Mapping>,
    receipts: Option<Receipts>,
}

struct CachedBindGroup {
    pipeline: wgpu::ComputePipeline,
    /// The buffers that it binds, with the arguments first.
    buffers: Vec<Buffer>,
    group: wgpu::BindGroup,
    /// The last batch that used it.
    batch: u64,
}

/// The progress of the staging buffers' mapping requests. The batch is done when none is pending.
#[derive(Default)]
struct Mapping {
    pending: AtomicU32,
    failed: AtomicBool,
}

/// Returns the buffer in `slot`, after replacing it if it is missing or too small.
fn reserve(gpu: &Wgpu, slot: &mut Option<Buffer>, bytes: usize, usage: BufferUsages) -> Buffer {
    let roomy =
        || gpu.make_buffer((bytes + bytes / 8).min(gpu.limits.buffer_bytes).max(bytes).next_multiple_of(16), usage);
    let buffer = slot.take().filter(|buffer| buffer.size() >= bytes as u64).unwrap_or_else(roomy);
    slot.insert(buffer).clone()
}

/// Copies `run` to the offset `at` of some mapped memory.
#[allow(unsafe_code, reason = "wgpu offers no non-temporal copy")]
fn write_run(memory: &mut wgpu::WriteOnly<[u8]>, at: usize, run: &[u8]) {
    // SAFETY: a `WriteOnly` is an exclusive borrow of memory that is valid for writes.
    unsafe { copy_to_staging(memory.slice(at..at + run.len()).as_raw_ptr().as_ptr(), run) }
}

/// Copies a range of an upload's bytes to the start of a mapped staging buffer, and unmaps it.
fn fill_staging(gpu: &Wgpu, staging: &Buffer, frames: Upload, range: Range<usize>) -> Result<()> {
    let mut view = staging.get_mapped_range_mut(..).map_err(|_| device_lost())?;
    // The memory is split into arrays, because a `WriteOnly` of a slice cannot be sent to another thread.
    let (parts, mut rest) = view.slice(..range.len()).into_chunks::<COPY_PART>();
    gpu.upload_threads.each(Vec::from_iter(parts).into_iter().enumerate(), |(index, part)| {
        let mut part = wgpu::WriteOnly::<[u8]>::from(part);
        let start = range.start + index * COPY_PART;
        frames.copy(start..start + COPY_PART, |at, run| write_run(&mut part, at, run));
    });
    frames.copy(range.end - rest.len()..range.end, |at, run| write_run(&mut rest, at, run));
    drop(view);
    staging.unmap();
    Ok(())
}

/// Submits the commands so far, and starts a new encoder.
fn flush(gpu: &Wgpu, encoder: &mut CommandEncoder) {
    let next = gpu.device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
    gpu.queue.submit([std::mem::replace(encoder, next).finish()]);
}

impl Queue {
    pub fn submit(&mut self, gpu: &Wgpu, commands: &[Command<Wgpu>], timed: bool) -> Result<()> {
        let args = self.write_args(gpu, commands);
        self.batches += 1;
        let timed = timed && gpu.device.features().contains(wgpu::Features::TIMESTAMP_QUERY);
        let mut encoder = gpu.device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        let mut dispatches = 0;
        // Consecutive dispatches share a compute pass, unless each needs its own pair of timestamps.
        for run in commands.chunk_by(|a, b| !timed && [a, b].iter().all(|c| matches!(c, Command::Dispatch { .. }))) {
            match run[0] {
                Command::Write { to, bytes } => gpu.queue.write_buffer(to, 0, bytes),
                Command::Upload { to, frames } => self.upload(gpu, &mut encoder, to, frames)?,
                Command::Clear { buffer, bytes } => encoder.clear_buffer(buffer, 0, Some(bytes as u64)),
                Command::Dispatch { kernel, .. } => {
                    let timer =
                        (timed && self.timed.len() < TIMED_DISPATCHES).then(|| self.start_timing(gpu, kernel.name));
                    let timestamp_writes =
                        timer.as_ref().map(|&(ref query_set, first)| wgpu::ComputePassTimestampWrites {
                            query_set,
                            beginning_of_pass_write_index: Some(first),
                            end_of_pass_write_index: Some(first + 1),
                        });
                    let mut pass =
                        encoder.begin_compute_pass(&wgpu::ComputePassDescriptor { label: None, timestamp_writes });
                    let is_dropped = cfg_select! {
                        feature = "testing" => gpu.tuning.drop_after.is_some_and(|batches| self.batches > batches.into()),
                        _ => false,
                    };
                    for command in run.iter().filter(|_| !is_dropped) {
                        let Command::Dispatch { kernel, buffers, groups, .. } = *command else { continue };
                        pass.set_pipeline(&kernel.pipeline);
                        pass.set_bind_group(
                            0,
                            &self.bind_group(gpu, kernel, &args, buffers),
                            &[dispatches * ARGS_SLOT as u32],
                        );
                        pass.dispatch_workgroups(groups, 1, 1);
                        dispatches += 1;
                    }
                    let Some(kernel) = &gpu.receipt_kernel else { continue };
                    let receipts = self.receipts.get_or_insert_with(|| Receipts::new(gpu));
                    let counter = receipts.counter.clone();
                    receipts.expected = receipts.expected.wrapping_add(1);
                    pass.set_pipeline(&kernel.pipeline);
                    pass.set_bind_group(0, &self.bind_group(gpu, kernel, &args, &[&counter]), &[0]);
                    pass.dispatch_workgroups((!is_dropped).into(), 1, 1);
                }
                Command::Flush => flush(gpu, &mut encoder),
                Command::User { kernel, .. } => match *kernel {},
                Command::Download { from, bytes } => self.download(gpu, &mut encoder, from, bytes),
            }
        }
        self.submission = Some(gpu.queue.submit([encoder.finish()]));
        Ok(())
    }

    /// Writes the arguments of all dispatches into the uniform buffer, and returns it. The write is skipped if they are
    /// unchanged, which is usual from one frame to the next.
    fn write_args(&mut self, gpu: &Wgpu, commands: &[Command<Wgpu>]) -> Buffer {
        let all = || {
            commands.iter().filter_map(|c| {
                if let Command::Dispatch { args, .. } = c { Some(bytemuck::bytes_of(args)) } else { None }
            })
        };
        let bytes = all().count().max(1) * ARGS_SLOT;
        let buffer = reserve(gpu, &mut self.args, bytes, BufferUsages::UNIFORM | BufferUsages::COPY_DST);
        if !self.written_args.chunks(ARGS_SLOT).map(|slot| &slot[..32]).eq(all()) {
            self.written_args.resize(bytes, 0);
            for (slot, args) in self.written_args.chunks_mut(ARGS_SLOT).zip(all()) {
                slot[..32].copy_from_slice(args);
            }
            gpu.queue.write_buffer(&buffer, 0, &self.written_args);
        }
        buffer
    }

    fn bind_group(&mut self, gpu: &Wgpu, kernel: &Pipeline, args: &Buffer, buffers: &[&Buffer]) -> wgpu::BindGroup {
        let wanted = || [args].into_iter().chain(buffers.iter().copied());
        let pipeline = &kernel.pipeline;
        let batch = self.batches;
        let is_wanted = |known: &&mut CachedBindGroup| known.pipeline == *pipeline && known.buffers.iter().eq(wanted());
        if let Some(known) = self.bind_groups.iter_mut().find(is_wanted) {
            known.batch = batch;
            return known.group.clone();
        }
        // A miss usually means that a buffer was replaced, so this pipeline's groups from earlier batches are stale.
        self.bind_groups
            .retain(|known| batch - known.batch < if known.pipeline == *pipeline { 1 } else { BIND_GROUP_BATCHES });
        let entry = |(binding, buffer)| {
            let size = wgpu::BufferSize::new(if binding == 0 { 32 } else { 0 });
            wgpu::BindGroupEntry {
                binding,
                resource: wgpu::BindingResource::Buffer(wgpu::BufferBinding { buffer, offset: 0, size }),
            }
        };
        let entries: Vec<_> = (0..).zip(wanted()).map(entry).collect();
        let group = gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &kernel.layout,
            entries: &entries,
        });
        let pipeline = pipeline.clone();
        let buffers = wanted().cloned().collect();
        self.bind_groups.push(CachedBindGroup { pipeline, buffers, group: group.clone(), batch });
        group
    }

    /// Encodes the upload of some frames. A large upload is submitted at once, a part at a time, so that the device
    /// fetches one part while the host copies the next or encodes the rest of the batch.
    fn upload(&mut self, gpu: &Wgpu, encoder: &mut CommandEncoder, to: &Buffer, frames: Upload) -> Result<()> {
        let total = frames.len().next_multiple_of(4);
        let part_bytes = gpu.upload_threads.part_bytes.max(total.div_ceil(MAX_UPLOAD_PARTS)).next_multiple_of(4);
        for (part, start) in (0..total).step_by(part_bytes).enumerate() {
            let bytes = part_bytes.min(total - start);
            let usage = BufferUsages::MAP_WRITE | BufferUsages::COPY_SRC;
            let staging = reserve(gpu, &mut self.uploads[part], bytes, usage);
            fill_staging(gpu, &staging, frames, start..start + bytes)?;
            encoder.copy_buffer_to_buffer(&staging, 0, to, start as u64, bytes as u64);
            self.map_afterwards(encoder, &staging, MapMode::Write);
            if total > part_bytes {
                flush(gpu, encoder);
            }
        }
        Ok(())
    }

    /// Records that a dispatch is timed. Returns the query set, and the index of the dispatch's first timestamp.
    fn start_timing(&mut self, gpu: &Wgpu, name: &'static str) -> (wgpu::QuerySet, u32) {
        let (queries, _) = self.timer.get_or_insert_with(|| {
            let descriptor = wgpu::QuerySetDescriptor {
                label: None,
                ty: wgpu::QueryType::Timestamp,
                count: 2 * TIMED_DISPATCHES as u32,
            };
            let usage = BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC;
            (gpu.device.create_query_set(&descriptor), gpu.make_buffer(16 * TIMED_DISPATCHES, usage))
        });
        self.timed.push(name);
        (queries.clone(), 2 * (self.timed.len() as u32 - 1))
    }

    /// Copies `bytes` of a buffer into the staging buffer, followed by the receipt and any timestamps.
    fn download(&mut self, gpu: &Wgpu, encoder: &mut CommandEncoder, from: &Buffer, bytes: usize) {
        let stamps_start = bytes + RECEIPT_BYTES;
        let stamp_bytes = 16 * self.timed.len();
        let staging = reserve(
            gpu,
            &mut self.download,
            stamps_start + stamp_bytes,
            BufferUsages::MAP_READ | BufferUsages::COPY_DST,
        );
        encoder.copy_buffer_to_buffer(from, 0, &staging, 0, bytes as u64);
        if let Some(receipts) = &self.receipts {
            encoder.copy_buffer_to_buffer(&receipts.counter, 0, &staging, bytes as u64, RECEIPT_BYTES as u64);
        }
        if let (Some((queries, stamps)), 1..) = (&self.timer, stamp_bytes) {
            encoder.resolve_query_set(queries, 0..2 * self.timed.len() as u32, stamps, 0);
            encoder.copy_buffer_to_buffer(stamps, 0, &staging, stamps_start as u64, stamp_bytes as u64);
        }
        self.download_bytes = bytes;
        self.map_afterwards(encoder, &staging, MapMode::Read);
    }

    /// Asks for `buffer` to be mapped once the batch has run.
    fn map_afterwards(&self, encoder: &mut CommandEncoder, buffer: &Buffer, mode: MapMode) {
        let mapping = self.mapping.clone();
        mapping.pending.fetch_add(1, Ordering::Relaxed);
        encoder.map_buffer_on_submit(buffer, mode, .., move |result| {
            mapping.failed.fetch_or(result.is_err(), Ordering::Relaxed);
            mapping.pending.fetch_sub(1, Ordering::Release);
        });
    }

    pub fn wait(&mut self, gpu: &Wgpu, read: &mut dyn FnMut(&[u32])) -> Result<Vec<(&'static str, Duration)>> {
        let start = Instant::now();
        let mut finished_at = None;
        while self.mapping.pending.load(Ordering::Acquire) > 0 {
            if gpu.kind == DeviceKind::DiscreteGpu && start.elapsed() < SPIN {
                gpu.device.poll(PollType::Poll).map_err(|_| device_lost())?;
                continue;
            }
            gpu.device
                .poll(PollType::Wait { submission_index: self.submission.clone(), timeout: None })
                .map_err(|_| device_lost())?;
            // The batch has finished, but on a shared device another thread may still be running the mapping callbacks.
            // If they have not run after five seconds, they never will.
            if finished_at.get_or_insert_with(Instant::now).elapsed() > Duration::from_secs(5) {
                return Err(device_lost());
            }
        }
        let staging =
            self.download.as_ref().filter(|_| !self.mapping.failed.load(Ordering::Relaxed)).ok_or_else(device_lost)?;
        let view = staging.get_mapped_range(..).map_err(|_| device_lost())?;
        let (data, rest) = view.split_at(self.download_bytes);
        let (receipt, stamps) = rest.split_at(RECEIPT_BYTES);
        self.receipts.iter().try_for_each(|receipts| receipts.check(receipt))?;
        read(bytemuck::cast_slice(data));
        let timing = |(name, stamps): (_, &[u8])| {
            let [start, end]: [u64; 2] = bytemuck::pod_read_unaligned(stamps);
            let nanoseconds = end.saturating_sub(start) as f64 * f64::from(gpu.queue.get_timestamp_period());
            (name, Duration::from_nanos(nanoseconds as u64))
        };
        let timings = self.timed.drain(..).zip(stamps.chunks_exact(16)).map(timing).collect();
        drop(view);
        staging.unmap();
        Ok(timings)
    }
}
