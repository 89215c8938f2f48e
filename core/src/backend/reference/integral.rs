//! Builds integral images: tables of running sums, in which four look-ups give the sum of any rectangle.

use image::GrayImage;

use crate::{Size, backend::Integrals};

pub(crate) fn integrals(gray: &GrayImage) -> Integrals {
    let mut tables = Integrals::zeroed(Size::new(gray.width(), gray.height()));
    let width = gray.width() as usize;
    let height = gray.height() as usize;
    let at = |x: usize, y: usize| y * (width + 1) + x;
    // The pixel just above and left of entry (x, y), or 0 outside the picture.
    let pixel =
        |x: usize, y: usize| if x == 0 || y == 0 { 0 } else { u64::from(gray.as_raw()[(y - 1) * width + x - 1]) };

    for y in 1..=height {
        let mut row_sum = 0;
        let mut row_squares = 0;
        for x in 0..=width {
            row_sum += pixel(x, y);
            row_squares += pixel(x, y).pow(2);
            tables.plain[at(x, y)] = tables.plain[at(x, y - 1)] + row_sum;
            tables.squared[at(x, y)] = tables.squared[at(x, y - 1)] + row_squares;

            // A triangle's sum is that of the two triangles diagonally above it, minus their overlap, plus the two
            // pixels that they miss. Beyond either edge of the picture, the outer triangle holds only that overlap.
            let overlap = if y >= 2 { tables.tilted[at(x, y - 2)] } else { 0 };
            let left = if x > 0 { tables.tilted[at(x - 1, y - 1)] } else { overlap };
            let right = if x < width { tables.tilted[at(x + 1, y - 1)] } else { overlap };
            tables.tilted[at(x, y)] = left + right - overlap + pixel(x, y) + pixel(x, y - 1);
        }
    }
    tables
}
