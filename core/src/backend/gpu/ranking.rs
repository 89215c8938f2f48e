//! Scores the trainer's candidate features on a GPU, with one workgroup for each.

use super::{Command, Driver, job_slot::JobSlot, kernel::CompiledKernel};
use crate::{Result, backend::ranking::RankJob};

/// `most` is the size of the device's largest buffer, in bytes.
pub(super) fn rank<D: Driver>(
    driver: &D,
    kernel: &CompiledKernel<D>,
    slot: &mut JobSlot<D>,
    most: usize,
    job: &RankJob,
) -> Result<Vec<u32>> {
    let table = job.table;
    let count = job.features.len();
    // The small inputs share a buffer: the weights, then the gains, then the features.
    let lists = [job.weights, &table.gains, bytemuck::cast_slice(job.features)].concat();
    slot.source.reserve(driver, size_of_val(&table.entries[..]), most)?;
    slot.scratch.reserve(driver, size_of_val(&lists[..]), most)?;
    slot.output.reserve(driver, 4 * count, most)?;
    let buffers @ [entries, small_inputs, output] = [&slot.source.buffer, &slot.scratch.buffer, &slot.output.buffer];
    let args = [table.samples as u32, table.pitch as u32, table.is_lbp.into(), 0, 0, 0, 0, 0];
    let commands = [
        Command::Write { to: entries, bytes: bytemuck::cast_slice(&table.entries) },
        Command::Write { to: small_inputs, bytes: bytemuck::cast_slice(&lists) },
        Command::Dispatch { kernel: &kernel.built, args, buffers: &buffers, groups: count as u32 },
        Command::Download { from: output, bytes: 4 * count },
    ];
    driver.submit(&mut slot.queue, &commands, false)?;
    let mut scores = Vec::new();
    driver.wait(&mut slot.queue, &mut |words| scores.extend(&words[..count]))?;
    Ok(scores)
}
