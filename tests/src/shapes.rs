//! Generated scenes to train on. The object is a bright ring with a dark bar, among discs, bars and noise.

use fastrand::Rng;
use haarscope_core::{Rect, train::Samples};
use image::{GrayImage, Luma};

const SIZE: (u32, u32) = (200, 150);

/// Generates a scene, with the box of its object if it is to have one. Objects vary in size, shape and brightness.
pub fn scene(seed: u64, has_object: bool) -> (GrayImage, Vec<Rect>) {
    let mut random = Rng::with_seed(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let mut picture = GrayImage::from_pixel(SIZE.0, SIZE.1, Luma([random.u8(60..160)]));
    // `tone` gets a pixel's place in the box, from −1 to 1 on each axis.
    let mut paint = |rect: Rect, tone: &dyn Fn(f32, f32) -> Option<u8>| {
        for (x, y) in (0..rect.height).flat_map(|y| (0..rect.width).map(move |x| (x, y))) {
            let [across, down] =
                [(x, rect.width), (y, rect.height)].map(|(at, side)| (2 * at + 1) as f32 / side as f32 - 1.0);
            if let Some(tone) = tone(across, down) {
                picture[(rect.x as u32 + x, rect.y as u32 + y)] = Luma([tone]);
            }
        }
    };
    let place = |random: &mut Rng, width: u32, height: u32| {
        Rect::new(random.u32(3..SIZE.0 - width - 3) as i32, random.u32(3..SIZE.1 - height - 3) as i32, width, height)
    };
    for _ in 0..40 {
        let width = random.u32(4..60);
        let height = random.u32(4..60);
        let tone = random.u8(..);
        let is_round = random.bool();
        paint(place(&mut random, width, height), &|x, y| (!is_round || x.hypot(y) < 1.0).then_some(tone));
    }
    let width = random.u32(30..80);
    let light = random.u8(170..);
    let dark = random.u8(..70);
    let height = width * random.u32(80..125) / 100;
    let objects = Vec::from_iter(has_object.then(|| place(&mut random, width, height)));
    for &rect in &objects {
        let is_dark = |x: f32, y: f32| x.hypot(y) > 0.85 || x.abs() < 0.55 && y.abs() < 0.2;
        paint(rect, &|x, y| (x.hypot(y) < 1.0).then_some(if is_dark(x, y) { dark } else { light }));
    }
    for pixel in picture.iter_mut() {
        *pixel = pixel.saturating_add(random.u8(..12));
    }
    (picture, objects)
}

/// Returns the objects of the scenes with the first `count` seeds, and the rest of those scenes as backgrounds.
pub fn samples(count: u64) -> Samples {
    let mut samples = Samples::new();
    for (picture, objects) in (0..count).map(|seed| scene(seed, true)) {
        samples.add_object(&picture, objects[0]).unwrap();
        samples.add_background(&picture, &objects);
    }
    samples
}
