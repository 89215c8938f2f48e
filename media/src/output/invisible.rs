//! Removes the colours of pixels that are wholly transparent. An eraser leaves them, and any editor can show them again.

use image::DynamicImage;

use crate::source::planar::PlanarFrame;

/// `samples` has `channels` for each pixel, of which the last is alpha.
fn clear<T: Copy + Default + PartialEq>(samples: &mut [T], channels: usize) {
    for pixel in samples.chunks_exact_mut(channels).filter(|pixel| pixel[channels - 1] == T::default()) {
        pixel.fill(T::default());
    }
}

/// Makes each wholly transparent pixel black.
pub fn clear_invisible(image: &mut DynamicImage) {
    match image {
        DynamicImage::ImageLumaA8(buffer) => clear(buffer, 2),
        DynamicImage::ImageLumaA16(buffer) => clear(buffer, 2),
        DynamicImage::ImageRgba8(buffer) => clear(buffer, 4),
        DynamicImage::ImageRgba16(buffer) => clear(buffer, 4),
        DynamicImage::ImageRgba32F(buffer) => clear(buffer, 4),
        _ => {}
    }
}

/// Gives each sample that covers only wholly transparent pixels its plane's value in `black`.
pub(super) fn clear_invisible_samples(frame: &mut PlanarFrame, black: [u16; 4]) {
    let pixels = frame.format.pixels;
    if !pixels.has_alpha {
        return;
    }
    let sample_bytes = pixels.sample_bytes();
    let width = frame.size.width as usize;
    let alpha_start = frame.bytes.len() - frame.size.area() as usize * sample_bytes;
    let (mut colors, alpha) = frame.bytes.split_at_mut(alpha_start);
    let planes = pixels.plane_sizes(frame.size).zip(pixels.subsampling()).zip(black).take(3);
    for ((size, [across, down]), black) in planes {
        let plane;
        (plane, colors) = colors.split_at_mut(size.area() as usize * sample_bytes);
        let rows = plane.chunks_exact_mut(size.width as usize * sample_bytes);
        for (row, alpha_rows) in rows.zip(alpha.chunks(down as usize * width * sample_bytes)) {
            for (column, sample) in row.chunks_exact_mut(sample_bytes).enumerate() {
                let covered =
                    column * across as usize * sample_bytes..((column + 1) * across as usize).min(width) * sample_bytes;
                let mut covered_rows = alpha_rows.chunks_exact(width * sample_bytes).map(|row| &row[covered.clone()]);
                if covered_rows.all(|bytes| bytes.iter().all(|&byte| byte == 0)) {
                    sample.copy_from_slice(&black.to_le_bytes()[..sample_bytes]);
                }
            }
        }
    }
}
