//! Cuts a rectangle, which may be turned and need not lie on whole pixels, out of a picture with a Lanczos filter.

use std::{f32::consts::PI, sync::LazyLock};

use image::{ColorType, DynamicImage, Rgba, Rgba32FImage, imageops::FilterType};

use super::framing::Framing;

/// How many samples the filter reads on each side of a point.
const LOBES: usize = 3;
const PHASES: usize = 1024;
/// What a turned crop shows beyond the picture's edge.
const BEYOND_EDGE: Rgba<f32> = Rgba([0.5, 0.5, 0.5, 1.0]);

/// The filter's weights for each of [`PHASES`] places between one sample and the next.
static WEIGHTS: LazyLock<[[f32; 2 * LOBES]; PHASES + 1]> = LazyLock::new(|| {
    let sinc = |x: f32| if x.abs() < 1e-6 { 1.0 } else { (PI * x).sin() / (PI * x) };
    std::array::from_fn(|phase| {
        let weights: [_; 2 * LOBES] = std::array::from_fn(|tap| {
            let distance = tap as f32 - (LOBES - 1) as f32 - phase as f32 / PHASES as f32;
            sinc(distance) * sinc(distance / LOBES as f32)
        });
        weights.map(|weight| weight / weights.iter().sum::<f32>())
    })
});

/// Returns the index and the weight of each sample around `place`, in a row of `count` that repeats its ends.
fn taps(place: f64, count: u32) -> [(u32, f32); 2 * LOBES] {
    let before = (place - 0.5).floor();
    let weights = &WEIGHTS[((place - 0.5 - before) * PHASES as f64 + 0.5) as usize];
    std::array::from_fn(|tap| (((before + tap as f64 - (LOBES - 1) as f64) as u32).min(count - 1), weights[tap]))
}

fn interpolate(image: &Rgba32FImage, [x, y]: [f64; 2]) -> Rgba<f32> {
    let mut sums = [0.0; 4];
    let columns = taps(x, image.width());
    for (row, row_weight) in taps(y, image.height()) {
        for (column, weight) in columns {
            let samples = image.get_pixel(column, row).0;
            for (sum, sample) in sums.iter_mut().zip(samples) {
                *sum += sample * weight * row_weight;
            }
        }
    }
    Rgba(sums.map(|sum: f32| sum.clamp(0.0, 1.0)))
}

/// Returns the part of `image` under `framing` as an upright picture of `size`, with the image's channels and depth.
pub fn cut_out(image: &DynamicImage, pixel_aspect: f64, framing: &Framing, size: (u32, u32)) -> DynamicImage {
    let sides = [image.width(), image.height()].map(f64::from);
    let per_unit = [1.0 / pixel_aspect, 1.0];
    let corner = [0, 1].map(|axis| framing.centre[axis] - framing.size[axis] / 2.0);
    let is_on_pixels =
        corner.iter().all(|place| place.fract() == 0.0) && framing.size == [size.0, size.1].map(f64::from);
    if is_on_pixels && framing.angle == 0.0 && pixel_aspect == 1.0 {
        return image.crop_imm(corner[0] as u32, corner[1] as u32, size.0, size.1);
    }

    // The part around the crop is first reduced to the crop's scale, so that interpolating in it cannot alias.
    let pitch = framing.size[1] / f64::from(size.1);
    let [(left, width), (top, height)] = [0, 1].map(|axis| {
        let reach = framing.extent()[axis] / 2.0 + 2.0 * LOBES as f64 * pitch.max(1.0);
        let [start, end] = [-reach, reach].map(|offset| (framing.centre[axis] + offset) * per_unit[axis]);
        let start = start.floor().clamp(0.0, sides[axis] - 1.0);
        (start, (end.ceil().min(sides[axis]) - start).max(1.0))
    });
    let reduced = [(width, 0), (height, 1)].map(|(side, axis)| (side / (pitch * per_unit[axis]).max(1.0)).ceil());
    let part = image.crop_imm(left as u32, top as u32, width as u32, height as u32);
    let part = part.resize_exact(reduced[0] as u32, reduced[1] as u32, FilterType::Lanczos3).into_rgba32f();

    let crop = DynamicImage::from(Rgba32FImage::from_fn(size.0, size.1, |column, row| {
        let offset =
            [(column, size.0), (row, size.1)].map(|(at, side)| (f64::from(at) + 0.5 - f64::from(side) / 2.0) * pitch);
        let [x, y] = framing.point(offset);
        let x = x * per_unit[0];
        if (0.0..=sides[0]).contains(&x) && (0.0..=sides[1]).contains(&y) {
            interpolate(&part, [(x - left) * reduced[0] / width, (y - top) * reduced[1] / height])
        } else {
            BEYOND_EDGE
        }
    }));
    match image.color() {
        ColorType::L8 => crop.into_luma8().into(),
        ColorType::La8 => crop.into_luma_alpha8().into(),
        ColorType::Rgb8 => crop.into_rgb8().into(),
        ColorType::Rgba8 => crop.into_rgba8().into(),
        ColorType::L16 => crop.into_luma16().into(),
        ColorType::La16 => crop.into_luma_alpha16().into(),
        color if color.has_alpha() => crop.into_rgba16().into(),
        _ => crop.into_rgb16().into(),
    }
}

#[cfg(test)]
mod tests {
    use image::GrayImage;

    use super::*;

    #[test]
    fn a_ramp_is_sampled_at_the_right_places_and_fine_stripes_do_not_alias() {
        let level = |x: u32, y: u32| [(20 + x / 2 + y % 2 * 30) as u8].into();
        let image = DynamicImage::from(GrayImage::from_fn(400, 400, level));
        for angle in [0.0, 30.0, 90.0] {
            let framing = Framing { centre: [190.3, 210.6], size: [120.0, 150.0], angle };
            let crop = cut_out(&image, 1.0, &framing, (32, 40));
            for (column, row, pixel) in crop.as_luma8().unwrap().enumerate_pixels() {
                let [x, _] = framing.point([f64::from(column) - 15.5, f64::from(row) - 19.5].map(|at| at * 3.75));
                assert!((f64::from(pixel[0]) - (34.5 + x / 2.0)).abs() < 1.5, "{angle}: {column},{row} is {pixel:?}");
            }
        }
    }
}
