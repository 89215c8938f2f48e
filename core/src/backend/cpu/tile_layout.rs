//! The memory layout of a tile's integral images, and the unchecked vector loads that read them.
//!
//! Bounds are checked twice outside the hot loop instead of on every load. A layout checks that each [`Offset`] it makes
//! is within its `reach`, and that `reach` entries follow each [`Pack`] it makes. Together these cover any load whose
//! pack and offset come from the same layout, and the caller of [`Pack::at`] must guarantee that they do.

#![allow(unsafe_code, reason = "a bounds check on every look-up would double the scan's time")]

use std::marker::PhantomData;

use fearless_simd::{Simd, SimdBase};

use super::lanes::{Entry, each};
use crate::{
    Rect, Size,
    cascade::tables::{Tables, corners},
};

/// The most windows in a row of a tile. Each is one bit of the row's mask.
pub(super) const TILE_COLUMNS: usize = 64;
/// The most rows of pixels at which a tile's windows can start. At this size the tile's integral image fits the L2
/// cache, and the part under one row of windows fits the L1 cache.
pub(super) const TILE_HEIGHT: usize = 256;

/// A window's column and row in its tile.
pub(super) type Position = (usize, usize);

/// What the stages read of one tile.
#[derive(Clone, Copy)]
pub(super) struct TileData<'a, S, E> {
    pub simd: S,
    /// The integral images.
    pub cells: &'a [E],
    /// The contrast factor of each window, in rows of `TILE_COLUMNS`.
    pub factors: &'a [f32],
}

/// The layout of a tile's integral images, for one window size and one step between windows.
///
/// At a step of 1, a row is stored in its natural order. At a step of 2, its even columns come first and then its odd
/// ones. Either way the same corner of neighbouring windows lies in consecutive entries, so one vector load reads it.
#[derive(Clone, Copy)]
pub(super) struct TileLayout {
    pub step: usize,
    /// The number of entries in a row.
    pub pitch: usize,
    /// The number of entries from one column to the next. It is more than 1 only for gathered windows.
    spacing: usize,
    /// The number of entries in one integral image.
    pub table_cells: usize,
    /// Whether a tilted table follows the upright one.
    pub tilted: bool,
    /// Whether the entries have 16 bits.
    pub is_narrow: bool,
    /// No [`Offset`] of this layout is larger than this.
    reach: usize,
}

/// The distance from a window's top-left entry to one of its corners. Only [`TileLayout::offset`] makes one, apart from
/// the default of 0, which is valid in every layout.
#[derive(Clone, Copy, Default)]
pub(super) struct Offset(u32);

/// The 4×4 corners of an LBP feature. Each is the sum of its row's offset and its column's, which saves loading 16.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    rows: [Offset; 4],
    columns: [Offset; 4],
    pub cell_height: usize,
}

impl Offset {
    pub fn entries(self) -> usize {
        self.0 as usize
    }
}

impl TileLayout {
    /// `lanes` is the number of 32-bit lanes in a vector.
    pub fn new(tables: &Tables, step: usize, lanes: usize, is_narrow: bool) -> Self {
        let pitch = (TILE_COLUMNS * step + tables.window.width as usize).next_multiple_of(4 * lanes);
        // A spare row takes the lanes that run past the last window.
        Self::with_shape(tables, is_narrow, step, 1, pitch, TILE_HEIGHT + tables.window.height as usize + 2)
    }

    /// Returns the layout of one pack of gathered windows, in which each point of the window has a vector of its own. A
    /// row has at least 16 points, so that it can take whole blocks of either parity.
    pub fn gathered(tables: &Tables, lanes: usize, is_narrow: bool) -> Self {
        let Size { width, height } = tables.window;
        let spacing = lanes << usize::from(is_narrow);
        Self::with_shape(tables, is_narrow, 1, spacing, (width as usize + 1).max(16) * spacing, height as usize + 1)
    }

    fn with_shape(tables: &Tables, is_narrow: bool, step: usize, spacing: usize, pitch: usize, rows: usize) -> Self {
        let table_cells = rows * pitch;
        let tilted = tables.has_tilted();
        let reach = table_cells * usize::from(tilted) + (tables.window.height as usize + 1) * pitch;
        Self { step, pitch, spacing, table_cells, tilted, is_narrow, reach }
    }

    /// Returns the number of entries that a buffer for this layout needs.
    pub fn cells(&self) -> usize {
        (self.table_cells << usize::from(self.tilted)) + 2 * self.spacing
    }

    /// Returns the offset of the point (x, y) of a window, in the upright or the tilted table.
    pub fn offset(&self, (x, y): (usize, usize), tilted: bool) -> Offset {
        let column = x % self.step * (self.pitch / 2) + x / self.step * self.spacing;
        let offset = self.table_cells * usize::from(tilted) + y * self.pitch + column;
        assert!(offset <= self.reach, "validation keeps corners inside the window");
        Offset(offset as u32)
    }

    /// Returns the offsets of a rectangle's four corners.
    pub fn rect_offsets(&self, rect: Rect, tilted: bool) -> [Offset; 4] {
        corners(rect, tilted).map(|corner| self.offset(corner, tilted))
    }

    /// Returns the corners of the grid whose top-left cell this is.
    pub fn grid(&self, cell: Rect) -> Grid {
        let xs = [0, 1, 2, 3].map(|index| (cell.x as u32 + index * cell.width) as usize);
        let ys = [0, 1, 2, 3].map(|index| (cell.y as u32 + index * cell.height) as usize);
        // This checks that every sum is within reach.
        for &x in &xs {
            _ = self.offset((x, ys[3]), false);
        }
        Grid {
            rows: ys.map(|y| self.offset((0, y), false)),
            columns: xs.map(|x| self.offset((x, 0), false)),
            cell_height: cell.height as usize,
        }
    }

    /// Returns the pack whose first window is at (`column`, `row`) of a tile. Panics if `cells` is too short for it.
    #[inline(always)]
    pub fn pack<'a, S: Simd, E: Entry>(&self, simd: S, cells: &'a [E], column: usize, row: usize) -> Pack<'a, S, E> {
        let cells = &cells[row * self.step * self.pitch + column..][..self.reach + E::Vector::<S>::LEN];
        Pack { simd, first: cells.as_ptr(), cells: PhantomData }
    }
}

/// As many neighbouring windows of one row as a vector has lanes.
#[derive(Clone, Copy)]
pub(super) struct Pack<'a, S: Simd, E: Entry> {
    pub simd: S,
    /// The first window's top-left entry.
    first: *const E,
    cells: PhantomData<&'a [E]>,
}

impl<'a, S: Simd, E: Entry> Pack<'a, S, E> {
    /// Returns a vector's worth of entries, which are the same corner of each window.
    ///
    /// # Safety
    /// `offset` must come from the layout that made this pack.
    #[inline(always)]
    pub unsafe fn entries(self, offset: Offset) -> &'a [E] {
        // SAFETY: `TileLayout::pack` checked that `reach` entries and one more vector follow `first`. The caller
        // guarantees that the same layout made the offset, so `TileLayout::offset` checked that it is at most `reach`.
        unsafe { std::slice::from_raw_parts(self.first.add(offset.entries()), E::Vector::<S>::LEN) }
    }

    /// Loads the same corner of each window.
    ///
    /// # Safety
    /// `offset` must come from the layout that made this pack.
    #[inline(always)]
    pub unsafe fn at(self, offset: Offset) -> E::Vector<S> {
        // SAFETY: the caller's guarantee is the one that `entries` needs.
        E::Vector::<S>::from_slice(self.simd, unsafe { self.entries(offset) })
    }

    /// Loads the corners of a grid, row by row.
    ///
    /// # Safety
    /// `grid` must come from the layout that made this pack.
    #[inline(always)]
    pub unsafe fn grid(self, grid: &Grid) -> [[E::Vector<S>; 4]; 4] {
        // SAFETY: the caller's guarantee is the one that `grid_row` needs.
        each!(4, |y| unsafe { self.grid_row(grid, y) })
    }

    /// Loads one row of a grid's corners.
    ///
    /// # Safety
    /// `grid` must come from the layout that made this pack.
    #[inline(always)]
    pub unsafe fn grid_row(self, grid: &Grid, y: usize) -> [E::Vector<S>; 4] {
        let row = Self { first: self.first.wrapping_add(grid.rows[y].entries()), ..self };
        // SAFETY: `TileLayout::grid` checked that a row's offset plus a column's is at most `reach`, like any other.
        each!(4, |x| unsafe { row.at(grid.columns[x]) })
    }

    /// Returns the sum of a rectangle in each window.
    ///
    /// # Safety
    /// The offsets must come from the layout that made this pack.
    #[inline(always)]
    pub unsafe fn rect(self, [a, b, c, d]: [Offset; 4]) -> E::Vector<S> {
        // SAFETY: the caller's guarantee is the one that `at` needs.
        unsafe { self.at(a) + self.at(d) - self.at(b) - self.at(c) }
    }
}
