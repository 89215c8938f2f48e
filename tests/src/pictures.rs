//! Pictures for tests: the bundled photos, and generated frames and images.

use fastrand::Rng;
use haarscope_core::{
    AsFrame, Frame, PixelFormat, Size, Subsampling, YuvFormat, YuvImage, YuvMatrix,
    filter::{Depth, Image, Samples},
};
use image::{DynamicImage, GrayImage, Luma};

/// Decodes the bundled photo with this file name.
pub fn sample(name: &str) -> DynamicImage {
    let sample = haarscope_assets::SAMPLES.iter().find(|sample| sample.name == name).expect("a bundled photo");
    image::load_from_memory(sample.bytes).unwrap()
}

/// Generates the test picture that has this name. It must match `synthetic` in `scripts/record_opencv.py`.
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

/// A frame that owns its pixels, which may have any format and padding between the rows.
#[derive(Debug)]
pub struct Strided {
    bytes: Vec<u8>,
    size: (u32, u32),
    stride: usize,
    format: PixelFormat,
}

impl Strided {
    /// Generates blocks and noise, with areas that are flat, nearly flat or saturated, in a random format and stride.
    pub fn random(random: &mut Rng, width: u32, height: u32) -> Self {
        use PixelFormat::*;
        let format = random.choice([Gray, Gray, Rgb, Rgba, Bgr, Bgra]).unwrap();
        let row = width as usize * format.channels();
        let stride = row + random.choice([0, 0, 1, 13]).unwrap();
        let block = random.usize(2..12);
        let seed = random.u64(..);
        let byte = |at: usize| {
            let x = at % stride / format.channels();
            let y = at / stride;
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

    /// Replaces the frame's first bytes with as many of `bytes` as fit.
    pub fn overwrite(&mut self, bytes: &[u8]) {
        for (to, from) in self.bytes.iter_mut().zip(bytes) {
            *to = *from;
        }
    }
}

impl AsFrame for Strided {
    fn as_frame(&self) -> Frame<'_> {
        Frame::new(&self.bytes, self.size.0, self.size.1, self.stride, self.format).unwrap()
    }
}

/// Generates noise that spans the range of its depth. It must match `noise` in `scripts/record_filters.py`.
pub fn noise([width, height]: [u32; 2], channels: usize, depth: Depth, seed: u32) -> Image {
    let hash =
        |index: u32| (index + seed).wrapping_mul(2_654_435_761).wrapping_pow(2).wrapping_mul(2_246_822_519) >> 16;
    let bits = (0..width * height * channels as u32).map(hash);
    let real = |bits: u32| (f64::from(bits) - 20_000.0) / 1024.0;
    let samples = match depth {
        Depth::U8 => Samples::U8(bits.map(|bits| (bits >> 8) as u8).collect()),
        Depth::U16 => Samples::U16(bits.map(|bits| bits as u16).collect()),
        Depth::I16 => Samples::I16(bits.map(|bits| (bits as i32 - 32_768) as i16).collect()),
        Depth::F32 => Samples::F32(bits.map(|bits| real(bits) as f32).collect()),
        _ => Samples::F64(bits.map(real).collect()),
    };
    Image::new(width, height, channels, samples).unwrap()
}

/// Returns every sample of a picture, in order.
pub fn values(image: &Image) -> Vec<f64> {
    let pixels = (0..image.size().height).flat_map(|y| (0..image.size().width).map(move |x| (x, y)));
    pixels.flat_map(|(x, y)| (0..image.channels()).filter_map(move |channel| image.value(x, y, channel))).collect()
}

/// Returns a picture as YUV planes. Its green stands for the luma, and its blue and red for weak chroma.
pub fn as_yuv(picture: &DynamicImage, format: YuvFormat) -> YuvImage {
    let rgb = picture.to_rgb8();
    let (width, height) = rgb.dimensions();
    let mut planes = Vec::from_iter(rgb.pixels().map(|pixel| pixel[1]));
    let across = if format.subsampling == Subsampling::Yuv444 { 1 } else { 2 };
    let down = if format.subsampling == Subsampling::Yuv420 { 2 } else { 1 };
    for channel in [2, 0] {
        for y in (0..height).step_by(down) {
            planes.extend((0..width).step_by(across).map(|x| 96 + rgb[(x, y)][channel] / 4));
        }
    }
    YuvImage::new(std::sync::Arc::new(planes), Size::new(width, height), format).unwrap()
}

/// Between them, these have each subsampling, matrix and range.
pub const YUV_FORMATS: [YuvFormat; 3] = [
    YuvFormat { subsampling: Subsampling::Yuv420, matrix: YuvMatrix::Bt709, is_full_range: false },
    YuvFormat { subsampling: Subsampling::Yuv422, matrix: YuvMatrix::Bt601, is_full_range: false },
    YuvFormat { subsampling: Subsampling::Yuv444, matrix: YuvMatrix::Bt2020, is_full_range: true },
];
