//! Pictures to scan.

use fastrand::Rng;
use haarscope_core::{AsFrame, Frame, PixelFormat};
use image::{DynamicImage, GrayImage, Luma};

/// A bundled photo, by file name.
pub fn sample(name: &str) -> DynamicImage {
    let sample = haarscope_assets::SAMPLES.iter().find(|sample| sample.name == name).expect("a bundled photo");
    image::load_from_memory(sample.bytes).unwrap()
}

/// A made-up picture. Twin: `synthetic` in `scripts/record_opencv.py`.
pub fn synthetic(kind: &str, width: u32, height: u32) -> GrayImage {
    let hash =
        |x: u32, y: u32| ((x * 7919 + y * 104_729 + x * y).wrapping_pow(2).wrapping_mul(2_654_435_761) >> 24) as u8;
    GrayImage::from_fn(width, height, |x, y| {
        Luma([match kind {
            "flat" => 128,
            "white" => 255,
            "noise" => hash(x, y),
            "blocks" => hash(x / 7, y / 5) / 4 * 3 + hash(x, y) / 4,
            "saturated" => hash(x / 3, y / 3) / 128 * 255,
            "specks" => 255 * u8::from(hash(x, y) >= 12),
            _ => panic!("no picture is called {kind}"),
        }])
    })
}

/// Pixels in any format, with padding between the rows.
#[derive(Debug)]
pub struct Strided {
    bytes: Vec<u8>,
    size: (u32, u32),
    stride: usize,
    format: PixelFormat,
}

impl Strided {
    /// Blocks and grain, with parts that are flat, nearly flat, or saturated.
    pub fn random(random: &mut Rng, width: u32, height: u32) -> Self {
        use PixelFormat::*;
        let format = random.choice([Gray, Gray, Rgb, Rgba, Bgr, Bgra]).unwrap();
        let row = width as usize * format.channels();
        let stride = row + random.choice([0, 0, 1, 13]).unwrap();
        let (block, seed) = (random.usize(2..12), random.u64(..));
        let byte = |at: usize| {
            let (x, y) = (at % stride / format.channels(), at / stride);
            let of_block = |side: usize| Rng::with_seed(seed ^ (x / side * 1009 + y / side * 1_000_003) as u64).u8(..);
            match of_block(45) % 8 {
                0 => 77,
                1 => 100 + random.u8(..35),
                2 => of_block(block) / 128 * 255,
                _ => of_block(block) / 4 * 3 + random.u8(..64),
            }
        };
        let bytes = (0..stride * height as usize).map(byte).collect();
        Self { bytes, size: (width, height), stride, format }
    }
}

impl AsFrame for Strided {
    fn as_frame(&self) -> Frame<'_> {
        Frame::new(&self.bytes, self.size.0, self.size.1, self.stride, self.format).unwrap()
    }
}
