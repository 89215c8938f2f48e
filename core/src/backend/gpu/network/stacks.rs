//! Stacks a job's small pictures, so that the network runs on several at once. Launching a layer takes longer than
//! computing it for one of them.
//!
//! A row of dead patches lies between two pictures, so each gives exactly what it would give alone.

use std::ops::Range;

use crate::{
    Size,
    backend::{Cell, NetworkInput},
    network::layers::{ALIGNMENT, HEAD_STRIDES, cells},
    plan::level_size,
};

/// A stack of more pixels than this saves no time, and would only need larger buffers.
const MOST_PIXELS: u64 = 4 << 20;
const MOST_ROWS: u32 = 16_384;

/// Inputs that lie one below the other, at the left edge of one canvas.
pub(super) struct Stack {
    pub first_input: usize,
    /// Each one's size, and the canvas's rows that are filled for it. Those include the gap below it.
    pub pictures: Vec<(Size, Range<u32>)>,
    pub canvas: Size,
}

impl Stack {
    pub fn of_one(input: usize, size: Size) -> Self {
        let canvas = cells(size, 1);
        Self { first_input: input, pictures: vec![(size, 0..canvas.height)], canvas }
    }

    /// Adds a picture, unless the canvas would get more than `most_pixels`.
    fn try_push(&mut self, size: Size, most_pixels: u64) -> bool {
        let padded = cells(size, 1);
        let top = self.canvas.height + ALIGNMENT;
        let canvas = Size::new(self.canvas.width.max(padded.width), top + padded.height);
        let fits = canvas.area() <= most_pixels.min(MOST_PIXELS) && canvas.height <= MOST_ROWS;
        if let Some((_, rows)) = self.pictures.last_mut().filter(|_| fits) {
            rows.end = top;
            self.pictures.push((size, top..canvas.height));
            self.canvas = canvas;
        }
        fits
    }

    /// Converts a cell of the canvas into that of the input in which it lies.
    pub fn locate(&self, cell: Cell) -> Cell {
        let count = |size: Size, stride: u32| cells(size, stride).area() as u32;
        let mut place = cell.index;
        let mut head = 0;
        while head + 1 < HEAD_STRIDES.len() && place >= count(self.canvas, HEAD_STRIDES[head]) {
            place -= count(self.canvas, HEAD_STRIDES[head]);
            head += 1;
        }
        let stride = HEAD_STRIDES[head];
        let canvas_width = cells(self.canvas, stride).width;
        let column = place % canvas_width;
        let row = place / canvas_width;
        let picture = self.pictures.partition_point(|(_, rows)| rows.start / stride <= row) - 1;
        let (size, ref rows) = self.pictures[picture];
        let finer_cells: u32 = HEAD_STRIDES[..head].iter().map(|&stride| count(size, stride)).sum();
        let index = finer_cells + (row - rows.start / stride) * cells(size, stride).width + column;
        Cell { input: (self.first_input + picture) as u32, index, ..cell }
    }
}

/// Divides a job's inputs into stacks, in order.
pub(super) fn stacks(frame: Size, inputs: &[NetworkInput], most_pixels: u64) -> Vec<Stack> {
    let mut stacks = Vec::<Stack>::new();
    for (index, input) in inputs.iter().enumerate() {
        let size = input.warp.map_or_else(|| level_size(frame, input.level), |warp| warp.size);
        if !stacks.last_mut().is_some_and(|stack| stack.try_push(size, most_pixels)) {
            stacks.push(Stack::of_one(index, size));
        }
    }
    stacks
}
