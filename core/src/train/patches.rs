//! Window-sized samples, and the table of integral images that features are measured on.

use image::GrayImage;
use rayon::prelude::*;

use crate::{
    Size,
    backend::{ranking::SampleTable, reference::contrast_factor},
    cascade::tables::Tables,
};

/// A sample's gain is this divided by its standard deviation. That is over 10, so in the largest window a Haar value
/// times the gain still fits in 31 bits.
const GAIN: f64 = 8192.0;

/// The pixels of one window.
pub(super) struct Patch {
    pub pixels: GrayImage,
    /// The factor by which the scanner normalises the window's Haar values, or `None` if it is too flat for that.
    pub contrast_factor: Option<f32>,
}

impl Patch {
    pub fn new(pixels: GrayImage) -> Self {
        let tables = Tables { window: Size::new(pixels.width(), pixels.height()), ..Tables::default() };
        let inset = tables.inset();
        let width = pixels.width() as usize;
        let rows = pixels.chunks_exact(width).skip(1).take(inset.height as usize);
        let inner = rows.flat_map(|row| &row[1..width - 1]).map(|&pixel| i64::from(pixel));
        let (sum, squares) = inner.fold((0, 0), |(sum, squares), pixel| (sum + pixel, squares + pixel * pixel));
        Self { contrast_factor: contrast_factor(&tables, inset.size().area() as i64 * squares - sum * sum), pixels }
    }
}

/// Returns the number that converts a Haar value times a sample's gain into the value that the scanner compares.
pub(super) fn gain_unit(window: Size) -> f64 {
    1.0 / (GAIN * Tables { window, ..Tables::default() }.inset().size().area() as f64)
}

/// Builds the integral images of some patches, on the current rayon pool.
pub(super) fn sample_table(patches: &[&Patch], window: Size, is_lbp: bool) -> SampleTable {
    // With an odd number of cache lines in a row, the rows do not compete for the same sets of the cache.
    let width = window.width as usize;
    let pitch = (patches.len().div_ceil(16) | 1) * 16;
    let block = (width + 1) * pitch;
    let mut entries = vec![0; block * (window.height as usize + 1)];
    entries[block..].par_chunks_mut(block).enumerate().for_each(|(y, block)| {
        for (sample, patch) in patches.iter().enumerate() {
            let mut sum = 0;
            for (x, &pixel) in patch.pixels.as_raw()[y * width..][..width].iter().enumerate() {
                sum += i32::from(pixel);
                block[(x + 1) * pitch + sample] = sum;
            }
        }
    });
    let mut blocks = entries.chunks_exact_mut(block).skip(1);
    if let Some(mut above) = blocks.next() {
        for block in blocks {
            for (entry, above) in block.iter_mut().zip(&*above) {
                *entry = i32::wrapping_add(*entry, *above);
            }
            above = block;
        }
    }
    let unit = gain_unit(window);
    let gain = |patch: &&Patch| (f64::from(patch.contrast_factor.unwrap_or(0.0)) / unit) as i32;
    SampleTable { is_lbp, samples: patches.len(), pitch, entries, gains: patches.iter().map(gain).collect() }
}
