//! The memory layout of a tile's integral images, and the unchecked vector loads that read them.
//!
//! Bounds are checked twice outside the hot loop instead of on every load. A layout checks that each [`Offset`] it makes
//! is within its `reach`, and that `reach` entries follow each [`Pack`] it makes. Together these cover any load whose
//! pack and offset come from the same layout, and the caller of [`Pack::at`] must guarantee that they do.

#![allow(unsafe_code, reason = "a bounds check on every look-up would double the scan's time")]

use std::marker::PhantomData;

use fearless_simd::{Simd, SimdBase};

use crate::{
    Rect, Size,
    cascade::tables::{Tables, corners},
};

/// The width, and the greatest height, of the pixels at which a tile's windows can start. At this size the tile's
/// integral image fits the L2 cache, and the part under one row of windows fits the L1 cache.
pub(super) const TILE: usize = 128;

/// The layout of a tile's integral images, for one window size and one step between windows.
///
/// At a step of 1, a row is stored in its natural order. At a step of 2, its even columns come first and then its odd
/// ones. Either way the same corner of neighbouring windows lies in consecutive entries, so one vector load reads it.
#[derive(Clone, Copy)]
pub(super) struct TileLayout {
    pub step: usize,
    pub window: Size,
    /// The number of entries in a row.
    pub pitch: usize,
    /// Whether a tilted table follows the upright one.
    pub tilted: bool,
    /// No [`Offset`] of this layout is larger than this.
    reach: usize,
    /// The corners of the area whose contrast is measured.
    inset: [Offset; 4],
}

/// The distance from a window's top-left entry to one of its corners. Only [`TileLayout::offset`] makes one, apart from
/// the default of 0, which is valid in every layout.
#[derive(Clone, Copy, Default)]
pub(super) struct Offset(u32);

impl TileLayout {
    pub fn new(tables: &Tables, step: usize, lanes: usize) -> Self {
        let (window, tilted) = (tables.window, tables.has_tilted());
        let pitch = (TILE + window.width as usize).next_multiple_of(4 * lanes);
        let mut layout = Self { step, window, pitch, tilted, reach: 0, inset: Default::default() };
        layout.reach = layout.table_cells() * usize::from(tilted) + (window.height as usize + 1) * pitch;
        layout.inset = layout.rect_offsets(tables.inset(), false);
        layout
    }

    /// Returns the number of entries in one integral image, with a spare row for lanes that run past the last window.
    pub fn table_cells(&self) -> usize {
        (TILE + self.window.height as usize + 2) * self.pitch
    }

    /// Returns the offset of the point (x, y) of a window, in the upright or the tilted table.
    pub fn offset(&self, (x, y): (usize, usize), tilted: bool) -> Offset {
        let column = x % self.step * (self.pitch / 2) + x / self.step;
        let offset = self.table_cells() * usize::from(tilted) + y * self.pitch + column;
        assert!(offset <= self.reach, "validation keeps corners inside the window");
        Offset(offset as u32)
    }

    /// Returns the offsets of a rectangle's four corners.
    pub fn rect_offsets(&self, rect: Rect, tilted: bool) -> [Offset; 4] {
        corners(rect, tilted).map(|corner| self.offset(corner, tilted))
    }

    /// Returns the pack whose first window is at (`column`, `row`) of a tile. Panics if `cells` is too short for it.
    #[inline(always)]
    pub fn pack<'a, S: Simd>(&self, simd: S, cells: &'a [i32], column: usize, row: usize) -> Pack<'a, S> {
        let cells = &cells[row * self.step * self.pitch + column..][..self.reach + S::i32s::LEN];
        Pack { simd, first: cells.as_ptr(), cells: PhantomData }
    }

    /// Returns the sum of the area whose contrast is measured, for each window of the pack at (`column`, `row`).
    #[inline(always)]
    pub fn inset_sums<S: Simd>(&self, simd: S, cells: &[i32], column: usize, row: usize) -> S::i32s {
        // SAFETY: this layout makes the pack, and it made `inset` in `new`.
        unsafe { self.pack(simd, cells, column, row).rect(self.inset) }
    }
}

/// As many neighbouring windows of one row as a vector has lanes.
#[derive(Clone, Copy)]
pub(super) struct Pack<'a, S> {
    pub simd: S,
    /// The first window's top-left entry.
    first: *const i32,
    cells: PhantomData<&'a [i32]>,
}

impl<S: Simd> Pack<'_, S> {
    /// Loads the same corner of each window.
    ///
    /// # Safety
    /// `offset` must come from the layout that made this pack.
    #[inline(always)]
    pub unsafe fn at(self, offset: Offset) -> S::i32s {
        // SAFETY: `TileLayout::pack` checked that `reach` entries and one more vector follow `first`. The caller
        // guarantees that the same layout made the offset, so `TileLayout::offset` checked that it is at most `reach`.
        let entries = unsafe { std::slice::from_raw_parts(self.first.add(offset.0 as usize), S::i32s::LEN) };
        S::i32s::from_slice(self.simd, entries)
    }

    /// Returns the sum of a rectangle in each window.
    ///
    /// # Safety
    /// The offsets must come from the layout that made this pack.
    #[inline(always)]
    pub unsafe fn rect(self, [a, b, c, d]: [Offset; 4]) -> S::i32s {
        // SAFETY: the caller's guarantee is the one that `at` needs.
        unsafe { self.at(a) + self.at(d) - self.at(b) - self.at(c) }
    }
}
