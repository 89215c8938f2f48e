//! Builds the 64-bit integral images of a whole frame on a GPU, one strip of rows at a time. `integrals.wgsl` explains
//! the method.

use super::{Command, Driver, Upload, job_slot::JobSlot, kernel::CompiledKernel};
use crate::{Frame, Result, backend::Integrals};

/// The most output that one strip may produce.
const STRIP_BYTES: usize = 64 << 20;
/// The most rows in a strip. This keeps the kernel's loops short, and the number of workgroups within a dispatch's
/// limit.
const STRIP_ROWS: usize = 8192;

/// `most` is the size of the device's largest buffer, in bytes.
pub(super) fn compute<D: Driver>(
    driver: &D,
    kernel: &CompiledKernel<D>,
    slot: &mut JobSlot<D>,
    most: usize,
    frame: &Frame,
) -> Result<Integrals> {
    let width = frame.size().width;
    let height = frame.size().height;
    let columns = width as usize + 1;
    let diagonals = width + height + 1;
    let row_bytes = 3 * 8 * columns;
    let strip_rows = (STRIP_BYTES.min(most) / row_bytes).clamp(1, STRIP_ROWS.min(height as usize));
    let carry_bytes = 4 * 8 * diagonals as usize;
    slot.source.reserve(driver, strip_rows * frame.row_bytes(), most)?;
    slot.output.reserve(driver, strip_rows * row_bytes, most)?;
    slot.scratch.reserve(driver, carry_bytes, most)?;

    let mut integrals = Integrals::zeroed(frame.size());
    let buffers @ [source, output, carries] = [&slot.source.buffer, &slot.output.buffer, &slot.scratch.buffer];
    for first in (0..height).step_by(strip_rows) {
        let rows = (height - first).min(strip_rows as u32);
        let strip = [frame.rows(first, rows)];
        let format = frame.format();
        let mut commands = vec![Command::Upload { to: source, frames: Upload::packed(&strip) }];
        if first == 0 {
            commands.push(Command::Clear { buffer: carries, bytes: carry_bytes });
        }
        let [by_diagonal, by_column] = [diagonals, width + 1].map(|count| count.div_ceil(kernel.threads));
        for (step, groups) in (0..).zip([rows, by_diagonal, by_diagonal, by_column]) {
            let args = [step, width, height, first, rows, format.channels() as u32, format.gray_weights()[0], 0];
            commands.push(Command::Dispatch { kernel: &kernel.built, args, buffers: &buffers, groups });
        }
        commands.push(Command::Download { from: output, bytes: rows as usize * row_bytes });
        driver.submit(&mut slot.queue, &commands, false)?;
        driver.wait(&mut slot.queue, &mut |words| {
            let tables = [&mut integrals.plain, &mut integrals.squared, &mut integrals.tilted];
            for (table, words) in tables.into_iter().zip(words.chunks(2 * rows as usize * columns)) {
                let strip = &mut table[(first as usize + 1) * columns..][..rows as usize * columns];
                bytemuck::cast_slice_mut(strip).copy_from_slice(words);
            }
        })?;
    }
    Ok(integrals)
}
