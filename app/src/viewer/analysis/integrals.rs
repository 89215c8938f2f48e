//! Draws an integral image as a picture.

use haarscope_core::{AsFrame, analysis::Integrals};
use haarscope_media::source::Picture;
use image::{GrayImage, Rgb, RgbImage};
use rayon::prelude::*;

use crate::viewer::colormap;

/// The largest picture whose integral images are shown. The three tables take 24 bytes a pixel.
pub const MOST_PIXELS: u64 = 50_000_000;
/// The number of faint bands that show the slope of the sums, as contour lines do on a map.
const BANDS: f32 = 16.0;

/// A playing video is reduced until its longer side has at most this many pixels.
const PLAYING_SIDE: u32 = 640;

/// One of the three integral images.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Table {
    #[default]
    Plain,
    Squared,
    Tilted,
}

impl Table {
    pub fn entries(self, integrals: &Integrals) -> &[u64] {
        match self {
            Self::Plain => integrals.plain(),
            Self::Squared => integrals.squared(),
            Self::Tilted => integrals.tilted(),
        }
    }

    /// Returns the largest entry. Entries never shrink from one row to the next, so it is in the last row.
    pub fn largest(self, integrals: &Integrals) -> u64 {
        self.entries(integrals).iter().rev().take(integrals.size().width as usize).copied().max().unwrap_or(0)
    }
}

/// Returns every so many pixels of a video's frame, in grey.
pub fn reduced(picture: &Picture) -> GrayImage {
    let gray = picture.as_frame().to_gray();
    let step = gray.width().max(gray.height()).div_ceil(PLAYING_SIDE);
    GrayImage::from_fn(gray.width().div_ceil(step), gray.height().div_ceil(step), |x, y| gray[(x * step, y * step)])
}

/// Colours a table. Pixel (x, y) shows entry (x + 1, y + 1), the first entry whose sum includes that pixel.
///
/// With `detrend`, the neighbouring entries are subtracted, which leaves what the pixel itself added to the sum. That
/// value sets the brightness, and the running sum sets only the hue.
pub fn picture(integrals: &Integrals, table: Table, detrend: bool) -> RgbImage {
    let entries = table.entries(integrals);
    let pitch = integrals.size().width as usize;
    let largest = table.largest(integrals).max(1) as f32;
    let colors: Vec<_> = (0..1024).map(|step| colormap::sequential(step as f32 / 1023.0)).collect();
    let color_at = |x: usize, y: usize| -> Rgb<u8> {
        let x = x + 1;
        let at = (y + 1) * pitch + x;
        let share = entries[at] as f32 / largest;
        let color = colors[(share * 1023.0) as usize].to_array();
        if !detrend {
            let light = if ((share * BANDS) as u32).is_multiple_of(2) { 1.0 } else { 0.88 };
            return [0, 1, 2].map(|channel| (f32::from(color[channel]) * light) as u8).into();
        }
        let own = match table {
            Table::Tilted => {
                let overlap = if y > 0 { entries[at - 2 * pitch] } else { 0 };
                let right = if x + 1 < pitch { entries[at - pitch + 1] } else { overlap };
                (entries[at] + overlap - entries[at - pitch - 1] - right) as f32 / 510.0
            }
            _ => {
                (entries[at] + entries[at - pitch - 1] - entries[at - pitch] - entries[at - 1]) as f32
                    / if table == Table::Plain { 255.0 } else { 65_025.0 }
            }
        };
        [0, 1, 2].map(|channel| (f32::from(color[channel]) * (0.25 + 0.35 * own) + 130.0 * own) as u8).into()
    };
    let mut image = RgbImage::new(integrals.size().width - 1, integrals.size().height - 1);
    image.as_chunks_mut().0.par_chunks_mut(pitch - 1).enumerate().for_each(|(y, row)| {
        for (x, pixel) in row.iter_mut().enumerate() {
            *pixel = color_at(x, y).0;
        }
    });
    image
}
