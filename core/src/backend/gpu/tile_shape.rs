//! Chooses the size of a tile and the layout of its integral images, to suit the cascade's window and the device.

use super::Limits;
use crate::{Size, backend::tuning::Tuning, cascade::tables::Tables};

/// The scan is bound by look-ups in workgroup memory, so more threads make it no faster, and fewer make it slower.
const THREADS: u32 = 256;

/// A tile spans `32 × halves` pixel columns of window positions, and `rows` rows of windows that lie two pixels apart.
///
/// A level with a step of 2 uses every second column. A level with a step of 1 is covered twice, once for its even rows
/// and once for its odd rows. So one kernel and one table of offsets work for both steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct TileShape {
    pub window: Size,
    pub halves: u32,
    pub rows: u32,
    pub threads: u32,
    /// Once this few windows are left, threads stop taking whole windows and start to share each window's trees.
    pub share_at: u32,
    pub tilted: bool,
    pub lbp: bool,
    /// Whether the integral images fit in workgroup memory. If not, each tile uses a part of a scratch buffer.
    pub in_workgroup: bool,
}

impl TileShape {
    /// Returns the largest tile that fits in workgroup memory, or else the largest that uses the scratch buffer.
    pub fn fit(tables: &Tables, limits: Limits, tuning: &Tuning) -> Self {
        let threads = tuning.threads.unwrap_or(THREADS).min(limits.workgroup_threads).max(32) / 32 * 32;
        let share_at = |windows: u32| tuning.share_at.unwrap_or((windows / 16).clamp(32, 64)).clamp(1, threads);
        let window = tables.window;
        let tilted = tables.has_tilted();
        let lbp = tables.is_lbp();
        let smallest =
            Self { window, halves: 1, rows: 1, threads, share_at: share_at(0), tilted, lbp, in_workgroup: false };
        let largest = |in_workgroup| {
            let widths = 1..=tuning.tile_halves.unwrap_or(2).clamp(1, 2);
            let heights = 1..=tuning.tile_rows.unwrap_or(32).clamp(1, 32);
            let all = widths.flat_map(|halves| {
                heights.clone().map(move |rows| Self {
                    halves,
                    rows,
                    in_workgroup,
                    share_at: share_at(32 * halves * rows),
                    ..smallest
                })
            });
            let fitting = all.filter(|shape| shape.workgroup_bytes() <= limits.workgroup_bytes);
            fitting.max_by_key(|shape| shape.halves * shape.rows)
        };
        // A very small tile spends nearly all its time on its integral images, so the scratch buffer is then faster.
        let worthwhile = |shape: &Self| shape.halves * shape.rows >= 4 || tuning.tile_rows.is_some();
        largest(true).filter(worthwhile).or_else(|| largest(false)).unwrap_or(smallest)
    }

    /// Returns the number of pixel columns at which the tile's windows can start.
    pub fn width(&self) -> u32 {
        32 * self.halves
    }

    /// Returns the number of entries in a row of an integral image.
    pub fn cell_columns(&self) -> u32 {
        self.width() + self.window.width
    }

    /// Returns the distance in entries from one row of windows to the next, which is two rows of the integral image.
    ///
    /// It is odd, so that the windows of a step of 2 spread over all 32 memory banks and not just the even ones.
    pub fn row_pair(&self) -> u32 {
        2 * self.cell_columns() + 1
    }

    /// Returns the number of entries in one integral image.
    pub fn table_cells(&self) -> u32 {
        self.offset((0, (2 * self.rows + self.window.height - 1) as usize), false)
    }

    /// Returns the number of entries in the upright image and, if the cascade needs it, the tilted one.
    pub fn integral_cells(&self) -> u32 {
        self.table_cells() << u32::from(self.tilted)
    }

    /// Returns the number of entries in the integral images and in the table of contrast factors that follows them.
    pub fn cells(&self) -> u32 {
        self.integral_cells() + if self.lbp { 0 } else { self.rows * self.factor_pitch() }
    }

    /// Returns the number of entries in a row of the table of factors. It is odd, so that rows start in different banks.
    /// Unless a tilted image can lend its place, a row first holds a sum of squares for each column of the tile.
    pub fn factor_pitch(&self) -> u32 {
        (if self.tilted { self.width() } else { self.cell_columns() }) | 1
    }

    /// Returns the offset of a corner from its window's top-left entry in the upright table.
    pub fn offset(&self, (x, y): (usize, usize), tilted: bool) -> u32 {
        let table = if tilted { self.table_cells() } else { 0 };
        table + y as u32 * self.cell_columns() + y as u32 / 2 + x as u32
    }

    /// Returns the size of the `scan` kernel's workgroup variables, with room for their alignment.
    fn workgroup_bytes(&self) -> u32 {
        let cells = if self.in_workgroup { self.cells() } else { 0 };
        4 * (cells.next_multiple_of(4) + 3 * 64 + 4 * self.share_at + (4 * (self.share_at | 1)).max(128) + 8)
    }
}
