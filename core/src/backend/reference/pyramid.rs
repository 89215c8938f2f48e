//! Shrinks a frame to one pyramid level, as OpenCV's `INTER_LINEAR_EXACT` does.

use std::ops::Range;

use image::{GrayImage, Luma};

use crate::{Frame, Rect, plan::Sampler};

/// Computes some pixel rows of a level.
pub(crate) fn resample(frame: &Frame, sampler: Sampler, rows: Range<u32>) -> GrayImage {
    GrayImage::from_fn(sampler.columns.len() as u32, rows.len() as u32, |x, y| {
        let column = sampler.columns[x as usize];
        let row = sampler.rows[(rows.start + y) as usize];
        Luma([sample(sampler.region, [column[0] + row[0], column[1] + row[1]], |x, y| frame.gray_at(x, y))])
    })
}

/// Interpolates bilinearly at a point that is given in 256ths of a pixel and clamped to `region`. It rounds only once,
/// at the end.
#[inline(always)]
pub(crate) fn sample(region: Rect, [x, y]: [i32; 2], pixel: impl Fn(usize, usize) -> u8) -> u8 {
    let between = |at: i32, start: i32, length: u32| {
        let last = length as i32 - 1;
        let at = at.clamp(0, last * 256);
        ((start + (at >> 8)) as usize, (start + last.min((at >> 8) + 1)) as usize, at as u32 & 255)
    };
    let (left, right, rightwards) = between(x, region.x, region.width);
    let (top, bottom, downwards) = between(y, region.y, region.height);
    let row = |y| (256 - rightwards) * u32::from(pixel(left, y)) + rightwards * u32::from(pixel(right, y));
    (((256 - downwards) * row(top) + downwards * row(bottom) + 32768) >> 16) as u8
}
