//! The layout of a tile's integral images, and vector loads from them that need no bounds check each.

#![allow(unsafe_code, reason = "a check on every look-up would double the scan's time")]

use std::marker::PhantomData;

use fearless_simd::{Simd, SimdBase};

use crate::Size;

/// Pixel columns, and at most pixel rows, of window positions in a tile. Its integral then fits the second-level cache,
/// and the part under one row of windows fits the first.
pub(super) const TILE: usize = 128;

/// At a step of 1 a row of an integral is stored as it is. At a step of 2 its even columns come first and then its odd
/// ones. Either way, one corner of neighbouring windows is a run of neighbouring entries.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct TileLayout {
    pub step: usize,
    pub window: Size,
    /// Entries in a row.
    pub pitch: usize,
    pub tilted: bool,
    /// No [`Offset`] of this layout is larger.
    reach: usize,
}

/// Where a corner lies from its window's own entry. Only [`TileLayout::offset`] makes one.
#[derive(Clone, Copy, Default)]
pub(super) struct Offset(u32);

impl TileLayout {
    pub fn new(window: Size, step: usize, tilted: bool, lanes: usize) -> Self {
        let pitch = (TILE + window.width as usize).next_multiple_of(4 * lanes);
        let mut layout = Self { step, window, pitch, tilted, reach: 0 };
        layout.reach = layout.table_cells() * usize::from(tilted) + (window.height as usize + 1) * pitch;
        layout
    }

    /// Entries in one integral image, with a spare row for the lanes that run past the last window.
    pub fn table_cells(&self) -> usize {
        (TILE + self.window.height as usize + 2) * self.pitch
    }

    /// The tilted table follows the upright one.
    pub fn offset(&self, (x, y): (usize, usize), tilted: bool) -> Offset {
        let column = x % self.step * (self.pitch / 2) + x / self.step;
        let offset = self.table_cells() * usize::from(tilted) + y * self.pitch + column;
        assert!(offset <= self.reach, "validation keeps corners inside the window");
        Offset(offset as u32)
    }

    /// Neighbouring windows from (`column`, `row`) of a tile on. Give it only offsets from this same layout.
    #[inline(always)]
    pub fn pack<'a, S: Simd>(&self, simd: S, cells: &'a [i32], column: usize, row: usize) -> Pack<'a, S> {
        let cells = &cells[row * self.step * self.pitch + column..][..self.reach + S::i32s::LEN];
        Pack { simd, first: cells.as_ptr(), cells: PhantomData }
    }
}

/// One vector's worth of neighbouring windows.
#[derive(Clone, Copy)]
pub(super) struct Pack<'a, S> {
    pub simd: S,
    first: *const i32,
    cells: PhantomData<&'a [i32]>,
}

impl<S: Simd> Pack<'_, S> {
    /// One corner of each window.
    #[inline(always)]
    pub fn at(self, offset: Offset) -> S::i32s {
        // SAFETY: `TileLayout::pack` checked that `reach` entries and a vector more follow `first`, and `TileLayout::offset`
        // that the offset is at most `reach`. `CascadeAtStep` keeps a layout and its offsets together.
        let entries = unsafe { std::slice::from_raw_parts(self.first.add(offset.0 as usize), S::i32s::LEN) };
        S::i32s::from_slice(self.simd, entries)
    }

    /// The sum of a rectangle in each window.
    #[inline(always)]
    pub fn rect(self, [a, b, c, d]: [Offset; 4]) -> S::i32s {
        self.at(a) + self.at(d) - self.at(b) - self.at(c)
    }
}
