//! Cuts a rectangle, which may be turned and need not lie on whole pixels, out of a picture with a Lanczos filter.

use std::{f32::consts::PI, sync::LazyLock};

use fast_image_resize::{ResizeOptions, Resizer};
use haarscope_core::{Point, Rect, Sides, Size, TurnedBox, Vec2};
use image::{ColorType, DynamicImage, Rgba, Rgba32FImage};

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

fn interpolate(image: &Rgba32FImage, Point { x, y }: Point) -> Rgba<f32> {
    let weigh = |sums: [f32; 4], (samples, weight): ([f32; 4], f32)| {
        std::array::from_fn(|channel| sums[channel] + samples[channel] * weight)
    };
    let (pixels, _) = image.as_chunks::<4>();
    let columns = taps(x, image.width());
    let along_row = |(row, weight): (u32, f32)| {
        let row = &pixels[row as usize * image.width() as usize..];
        (columns.iter().map(|&(column, weight)| (row[column as usize], weight)).fold([0.0; 4], weigh), weight)
    };
    let sums = taps(y, image.height()).into_iter().map(along_row).fold([0.0; 4], weigh);
    Rgba(sums.map(|sum| sum.clamp(0.0, 1.0)))
}

/// Scales an upright part of a picture. It gives `None` if the part is not wholly inside.
fn scaled_part(image: &DynamicImage, corner: Point, sides: Sides, size: Size) -> Option<DynamicImage> {
    let mut scaled = DynamicImage::new(size.width, size.height, image.color());
    // Weighting by alpha would convert the whole picture for each face.
    let options = ResizeOptions::new().crop(corner.x, corner.y, sides.width, sides.height).use_alpha(false);
    Resizer::new().resize(image, &mut scaled, &options).ok().map(|()| scaled)
}

/// Returns the first sample and the number of samples from `start` to `end`, within a row of `count`.
fn span(start: f64, end: f64, count: f64) -> (f64, f64) {
    let first = start.floor().clamp(0.0, count - 1.0);
    (first, (end.ceil().min(count) - first).max(1.0))
}

/// Returns the part of `image` under `framing` as an upright picture of `size`, with the image's channels and depth.
pub fn cut_out(image: &DynamicImage, pixel_aspect: f64, framing: TurnedBox, size: (u32, u32)) -> DynamicImage {
    let size = Size::new(size.0, size.1);
    let Rect { x, y, .. } = framing.rect();
    if framing == TurnedBox::from(Rect::new(x, y, size.width, size.height)) && pixel_aspect == 1.0 {
        return image.crop_imm(x as u32, y as u32, size.width, size.height);
    }
    let sides = Sides::new(image.width().into(), image.height().into());
    let columns_per_unit = 1.0 / pixel_aspect;
    let in_image = |point: Point| Point::new(point.x * columns_per_unit, point.y);
    if framing.angle == 0.0 {
        let corner = in_image(framing.centre - framing.size.to_vec2() / 2.0);
        let part = Sides::new(framing.size.width * columns_per_unit, framing.size.height);
        // Rounding errors must not push the part over the picture's edge.
        let corner = Point::new(corner.x.max(0.0), corner.y.max(0.0));
        let room = sides - corner.to_vec2().to_size();
        if let Some(crop) = scaled_part(image, corner, part.min(room), size) {
            return with_color(crop, image.color());
        }
    }

    // The part around the crop is first reduced to the crop's scale, so that interpolating in it cannot alias.
    let pitch = framing.size.height / f64::from(size.height);
    let reach = framing.extent().to_vec2() / 2.0 + Vec2::splat(2.0 * LOBES as f64 * pitch.max(1.0));
    let start = in_image(framing.centre - reach);
    let end = in_image(framing.centre + reach);
    let (left, width) = span(start.x, end.x, sides.width);
    let (top, height) = span(start.y, end.y, sides.height);
    let reduced = Sides::new(width / (pitch * columns_per_unit).max(1.0), height / pitch.max(1.0)).ceil();
    let reduced_size = Size::new(reduced.width as u32, reduced.height as u32);
    let part = scaled_part(image, Point::new(left, top), Sides::new(width, height), reduced_size);
    let part = part.expect("a span lies inside its picture").into_rgba32f();

    let half = Sides::from(size).to_vec2() / 2.0;
    let crop = DynamicImage::from(Rgba32FImage::from_fn(size.width, size.height, |column, row| {
        let from_centre = Vec2::new(f64::from(column) + 0.5, f64::from(row) + 0.5) - half;
        let Point { x, y } = in_image(framing.point_at(from_centre * pitch));
        if !(0.0..=sides.width).contains(&x) || !(0.0..=sides.height).contains(&y) {
            return BEYOND_EDGE;
        }
        interpolate(&part, Point::new((x - left) * reduced.width / width, (y - top) * reduced.height / height))
    }));
    with_color(crop, image.color())
}

/// Floats become 16 bits, which every format for crops can hold.
fn with_color(crop: DynamicImage, color: ColorType) -> DynamicImage {
    match color {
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
            let framing = TurnedBox { centre: Point::new(190.3, 210.6), size: Sides::new(120.0, 150.0), angle };
            let crop = cut_out(&image, 1.0, framing, (32, 40));
            for (column, row, pixel) in crop.as_luma8().unwrap().enumerate_pixels() {
                let x = framing.point_at(Vec2::new(f64::from(column) - 15.5, f64::from(row) - 19.5) * 3.75).x;
                assert!((f64::from(pixel[0]) - (34.5 + x / 2.0)).abs() < 1.5, "{angle}: {column},{row} is {pixel:?}");
            }
        }
    }
}
