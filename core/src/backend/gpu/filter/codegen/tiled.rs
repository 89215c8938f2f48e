//! Generates the correlation kernel for many taps.
//!
//! A workgroup loads a tile of the input into workgroup memory. Each thread then slides down every column of taps, and
//! computes one quad in each of several rows. If the taps are too many for one tile, they are applied one block at a
//! time.

use super::{
    spec::{CorrelationSpec, KernelSpec, WorkSplit},
    statements::{LANES, Statements},
};
use crate::{
    Size,
    backend::gpu::{Compiler, KernelSource, Limits, filter::plane::MAX_ROWS, shader_files::text},
    filter::Sum,
};

const QUAD: u32 = super::spec::QUAD as u32;
/// A workgroup has this many rows of threads.
const THREADS_DOWN: u32 = 4;
/// Two rows of this many threads form one warp.
const HALF_WARP: u32 = 16;
/// With this many extra cells in the pitch, the two halves of such a warp use different memory banks.
const BANK_PADDING: u32 = 2;

/// A shape of workgroup that may fit a device.
struct Candidate {
    threads_across: u32,
    most_rows_per_thread: u32,
    longest_block_side: u32,
}

/// The shapes from the largest down. The last one fits every device.
const CANDIDATES: [Candidate; 6] = [
    Candidate { threads_across: 32, most_rows_per_thread: 8, longest_block_side: 16 },
    Candidate { threads_across: 16, most_rows_per_thread: 8, longest_block_side: 16 },
    Candidate { threads_across: 16, most_rows_per_thread: 4, longest_block_side: 16 },
    Candidate { threads_across: 16, most_rows_per_thread: 4, longest_block_side: 8 },
    Candidate { threads_across: 8, most_rows_per_thread: 2, longest_block_side: 8 },
    Candidate { threads_across: 8, most_rows_per_thread: 1, longest_block_side: 4 },
];

/// A candidate's shape for one correlation.
#[derive(Clone, Copy)]
struct Tiling {
    threads_across: u32,
    rows_per_thread: u32,
    /// The taps that are applied to one loaded tile.
    block: Size,
    /// The tile's width in quads, the distance between its rows in cells, and its height.
    tile_quads: u32,
    tile_pitch: u32,
    tile_height: u32,
}

impl Tiling {
    fn new(candidate: &Candidate, correlation: &CorrelationSpec, wanted_rows: u32) -> Self {
        // The taps are divided into the fewest blocks, and those are made as equal as possible.
        let block_side = |taps: u32| taps.div_ceil(taps.div_ceil(candidate.longest_block_side));
        let block = Size::new(block_side(correlation.size.width), block_side(correlation.size.height));
        let rows_per_thread = wanted_rows.min(candidate.most_rows_per_thread);
        // The first tap may lie on any sample of a quad.
        let extra_samples = (QUAD - 1) + (block.width - 1) * correlation.channels as u32;
        let tile_quads = candidate.threads_across + extra_samples.div_ceil(QUAD);
        let padding = if candidate.threads_across == HALF_WARP { BANK_PADDING } else { 0 };
        Self {
            threads_across: candidate.threads_across,
            rows_per_thread,
            block,
            tile_quads,
            tile_pitch: QUAD * tile_quads + padding,
            tile_height: THREADS_DOWN * rows_per_thread + block.height - 1,
        }
    }

    fn threads(&self) -> u32 {
        self.threads_across * THREADS_DOWN
    }

    fn fits(&self, limits: Limits, sum: Sum) -> bool {
        let cell_bytes = if sum == Sum::F64 { size_of::<f64>() } else { size_of::<f32>() };
        let tile_bytes = self.tile_pitch * self.tile_height * cell_bytes as u32;
        self.threads() <= limits.workgroup_threads && tile_bytes <= limits.workgroup_bytes
    }

    /// Generates the statements that apply one column of a block. Each row of the tile is read once.
    fn column_sums(&self) -> Statements {
        let mut code = Statements::default();
        for tap in 0..self.block.height {
            code.push(&format!("var t{tap} = taps[first_tap + {tap}]"));
        }
        for row in 0..self.rows_per_thread + self.block.height - 1 {
            let cells = LANES.map(|lane| format!("tile[cells.{lane} + {}]", row * self.tile_pitch));
            code.push(&format!("var q{row} = four({})", cells.join(", ")));
            let first_output_row = (row + 1).saturating_sub(self.block.height);
            let last_output_row = row.min(self.rows_per_thread - 1);
            for y in first_output_row..=last_output_row {
                code.push(&format!("parts[{y}] += t{} * q{row}", row - y));
            }
        }
        code
    }

    /// Generates the statements that add a block's sums to the totals.
    fn totals(&self) -> Statements {
        let mut code = Statements::default();
        for y in 0..self.rows_per_thread {
            code.push(&format!("sums[{y}] += parts[{y}]"));
        }
        code
    }

    fn stores(&self) -> Statements {
        let mut code = Statements::default();
        for y in 0..self.rows_per_thread {
            let value = format!("stored(finish(start + sums[{y}], start, centre + {y}u * centre_pitch))");
            code.push(&format!("result[write_at + {y}u * write_pitch] = {value}"));
        }
        code
    }
}

/// Returns the rows per thread that are fastest on this kind of device.
fn fastest_rows(limits: Limits) -> u32 {
    match limits.compiler {
        _ if limits.software => 2,
        Compiler::OpenCl => MAX_ROWS,
        Compiler::VulkanOrMetal | Compiler::Direct3d => 4,
    }
}

/// Generates the kernel with the largest workgroup that fits the device.
pub fn source(
    spec: &KernelSpec,
    correlation: &CorrelationSpec,
    limits: Limits,
    rows: Option<u32>,
) -> (KernelSource, WorkSplit) {
    let wanted_rows = rows.unwrap_or(fastest_rows(limits)).clamp(1, MAX_ROWS);
    let tilings = CANDIDATES.each_ref().map(|candidate| Tiling::new(candidate, correlation, wanted_rows));
    let [.., smallest] = tilings;
    let tiling = tilings.into_iter().find(|tiling| tiling.fits(limits, spec.sum)).unwrap_or(smallest);

    let mut text = text!("quads", "outcome", "tiled");
    text = tiling.column_sums().inserted_into(&text, "SUMS");
    text = tiling.totals().inserted_into(&text, "FOLD");
    text = tiling.stores().inserted_into(&text, "STORES");
    let mut source = KernelSource::new("tiled", tiling.threads(), text, &[false, true, false]);
    source.constants.extend([
        ("ACROSS", tiling.threads_across),
        ("ROWS", tiling.rows_per_thread),
        ("KERNEL_WIDTH", correlation.size.width),
        ("KERNEL_HEIGHT", correlation.size.height),
        ("BLOCK_WIDTH", tiling.block.width),
        ("BLOCK_HEIGHT", tiling.block.height),
        ("TILE_QUADS", tiling.tile_quads),
        ("TILE_PITCH", tiling.tile_pitch),
        ("TILE_HEIGHT", tiling.tile_height),
    ]);
    let rows = THREADS_DOWN * tiling.rows_per_thread;
    (source, WorkSplit { quads: tiling.threads_across, rows, block: Some(tiling.block) })
}
