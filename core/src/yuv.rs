//! `YuvImage`, a video frame as decoders deliver it, and its conversion to RGB. Twin: `from_yuv.wgsl`.

use std::{
    fmt,
    sync::{Arc, OnceLock},
};

use image::{DynamicImage, RgbImage};

use crate::{
    Error, Rect, Result, Size,
    isa::{Isa, with_simd},
    limits::check_size,
};

/// The coefficients of the conversion have this many bits after the point.
const FRACTION_BITS: u32 = 20;
/// A row is converted in runs of this many pixels, whose chroma samples are spread out first.
const RUN: usize = 512;

/// How many pixels share one pair of chroma samples.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subsampling {
    /// Two across and two down.
    Yuv420,
    /// Two across.
    Yuv422,
    /// Each pixel has its own.
    Yuv444,
}

impl Subsampling {
    /// Returns how many times the chroma planes are halved, across and down.
    fn halvings(self) -> [u32; 2] {
        match self {
            Self::Yuv420 => [1, 1],
            Self::Yuv422 => [1, 0],
            Self::Yuv444 => [0, 0],
        }
    }
}

/// The standard that says how much red, green and blue make up the luma.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum YuvMatrix {
    /// That of standard-definition video, webcams and JPEG. With limited range, the RGB equals OpenCV's `cvtColor`.
    Bt601,
    /// That of high-definition video.
    Bt709,
    /// That of ultra-high-definition video.
    Bt2020,
}

impl YuvMatrix {
    /// Returns the shares of red and of blue in the luma.
    pub fn weights(self) -> [f64; 2] {
        match self {
            Self::Bt601 => [0.299, 0.114],
            Self::Bt709 => [0.2126, 0.0722],
            Self::Bt2020 => [0.2627, 0.0593],
        }
    }
}

/// What the samples of a [`YuvImage`] mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct YuvFormat {
    /// The size of the chroma planes.
    pub subsampling: Subsampling,
    /// The conversion to RGB.
    pub matrix: YuvMatrix,
    /// True if the luma runs from 0 to 255, and false if from 16 to 235, as in most video.
    pub is_full_range: bool,
}

#[derive(Clone, Copy)]
struct Coefficients {
    black: i32,
    luma: i32,
    red_from_v: i32,
    green_from_u: i32,
    green_from_v: i32,
    blue_from_u: i32,
}

impl Coefficients {
    const OPENCV: Self = Self {
        black: 16,
        luma: 1_220_542,
        red_from_v: 1_673_527,
        green_from_u: -409_993,
        green_from_v: -852_492,
        blue_from_u: 2_116_026,
    };

    fn of(format: YuvFormat) -> Self {
        if format.matrix == YuvMatrix::Bt601 && !format.is_full_range {
            return Self::OPENCV;
        }
        let [red, blue] = format.matrix.weights();
        let green = 1.0 - red - blue;
        let stretch = if format.is_full_range { 1.0 } else { 255.0 / 224.0 };
        let fixed = |value: f64| (2.0 * value * stretch * f64::from(1 << FRACTION_BITS)).round() as i32;
        Self {
            black: if format.is_full_range { 0 } else { Self::OPENCV.black },
            luma: if format.is_full_range { 1 << FRACTION_BITS } else { Self::OPENCV.luma },
            red_from_v: fixed(1.0 - red),
            green_from_u: fixed((blue - 1.0) * blue / green),
            green_from_v: fixed((red - 1.0) * red / green),
            blue_from_u: fixed(1.0 - blue),
        }
    }

    #[inline(always)]
    fn rgb(self, y: u8, u: u8, v: u8) -> [u8; 3] {
        let luma = (i32::from(y) - self.black).max(0).wrapping_mul(self.luma).wrapping_add(1 << (FRACTION_BITS - 1));
        let u = i32::from(u) - 128;
        let v = i32::from(v) - 128;
        // Nothing here can overflow. The wrapping operations only keep a debug build's checks out of the vector code.
        let level = |chroma: i32| (luma.wrapping_add(chroma) >> FRACTION_BITS).clamp(0, 255) as u8;
        let green = self.green_from_u.wrapping_mul(u).wrapping_add(self.green_from_v.wrapping_mul(v));
        [level(self.red_from_v.wrapping_mul(v)), level(green), level(self.blue_from_u.wrapping_mul(u))]
    }
}

/// An 8-bit video frame with a Y, a U and a V plane.
///
/// A detector finds in it exactly what it finds in its [RGB](Self::as_rgb). But a GPU gets the planes, which are half as
/// much to send, and converts them itself.
pub struct YuvImage {
    planes: Arc<dyn AsRef<[u8]> + Send + Sync>,
    size: Size,
    format: YuvFormat,
    coefficients: Coefficients,
    rgb: OnceLock<DynamicImage>,
}

impl YuvImage {
    /// Shares `planes`, which lie one after the other without padding. Fails if they are not of this size and format.
    pub fn new(planes: Arc<dyn AsRef<[u8]> + Send + Sync>, size: Size, format: YuvFormat) -> Result<Self> {
        check_size(size)?;
        let image = Self { planes, size, format, coefficients: Coefficients::of(format), rgb: OnceLock::new() };
        let needed = size.area() + 2 * image.chroma_size().area();
        let given = image.planes().len();
        if given as u64 != needed {
            return Err(Error::Invalid(format!("the planes of a {size} frame take {needed} bytes, and not {given}")));
        }
        Ok(image)
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// What its samples mean.
    pub fn format(&self) -> YuvFormat {
        self.format
    }

    /// The bytes of all three planes.
    pub fn planes(&self) -> &[u8] {
        (*self.planes).as_ref()
    }

    /// Returns the picture as 8-bit RGB. The first call converts it.
    pub fn as_rgb(&self) -> &DynamicImage {
        self.rgb.get_or_init(|| self.part_to_rgb(self.size.into()).into())
    }

    /// Returns one pixel's red, green and blue, without converting the rest. It panics outside the picture.
    pub fn rgb_at(&self, x: u32, y: u32) -> [u8; 3] {
        let [luma, u, v] = self.rows(y as usize);
        let chroma_x = (x >> self.format.subsampling.halvings()[0]) as usize;
        self.coefficients.rgb(luma[x as usize], u[chroma_x], v[chroma_x])
    }

    pub(crate) fn is_converted(&self) -> bool {
        self.rgb.get().is_some()
    }

    /// Converts a part, which must lie inside the picture.
    pub(crate) fn part_to_rgb(&self, part: Rect) -> RgbImage {
        let mut rgb = RgbImage::new(part.width, part.height);
        let rows = rgb.as_chunks_mut().0.chunks_exact_mut(part.width.max(1) as usize);
        for (y, row) in (part.y as usize..).zip(rows) {
            with_simd!(Isa::best(), _simd => self.convert_row(part.x as usize, y, row, |rgb| rgb));
        }
        rgb
    }

    /// Fills `out` with what `finish` makes of each pixel's RGB, from column `first` of row `y` on.
    #[inline(always)]
    pub(crate) fn convert_row<T>(&self, first: usize, y: usize, out: &mut [T], finish: impl Fn([u8; 3]) -> T) {
        let [luma, u, v] = self.rows(y);
        let coefficients = self.coefficients;
        let is_halved = self.format.subsampling != Subsampling::Yuv444;
        let mut spread_u = [0; RUN / 2 + 1];
        let mut spread_v = [0; RUN / 2 + 1];
        for (x, out) in (first..).step_by(RUN).zip(out.chunks_mut(RUN)) {
            let u = if is_halved { doubled(u, x, &mut spread_u) } else { &u[x..] };
            let v = if is_halved { doubled(v, x, &mut spread_v) } else { &v[x..] };
            for (((out, &y), &u), &v) in out.iter_mut().zip(&luma[x..]).zip(u).zip(v) {
                *out = finish(coefficients.rgb(y, u, v));
            }
        }
    }

    /// Returns the `Args` of yuv.wgsl. The planes start at byte `first_byte` of their buffer.
    pub(crate) fn kernel_args(&self, first_byte: u32, first_result: u32) -> [u32; 8] {
        let [across, down] = self.format.subsampling.halvings();
        let Coefficients { luma, red_from_v, green_from_u, green_from_v, blue_from_u, black } = self.coefficients;
        let format = across | down << 1 | (black as u32) << 2 | (luma as u32) << 8;
        let size = self.size.width | self.size.height << 16;
        let [a, b, c, d] = [red_from_v, green_from_u, green_from_v, blue_from_u].map(i32::cast_unsigned);
        [size, format, first_byte, first_result, a, b, c, d]
    }

    pub(crate) fn chroma_size(&self) -> Size {
        let [across, down] = self.format.subsampling.halvings();
        Size::new(self.size.width.div_ceil(1 << across), self.size.height.div_ceil(1 << down))
    }

    /// Returns the Y, the U and the V plane.
    #[inline(always)]
    pub(crate) fn separate_planes(&self) -> [&[u8]; 3] {
        let (luma, chroma) = self.planes().split_at(self.size.area() as usize);
        let (u, v) = chroma.split_at(chroma.len() / 2);
        [luma, u, v]
    }

    /// Returns the samples of each plane that belong to the picture's row `y`.
    #[inline(always)]
    fn rows(&self, y: usize) -> [&[u8]; 3] {
        let width = self.size.width as usize;
        let chroma_width = self.chroma_size().width as usize;
        let chroma_start = (y >> self.format.subsampling.halvings()[1]) * chroma_width;
        let [luma, u, v] = self.separate_planes();
        [&luma[y * width..][..width], &u[chroma_start..][..chroma_width], &v[chroma_start..][..chroma_width]]
    }
}

/// Repeats each sample of a halved row in `spread`, and returns them from the picture's column `x` on.
#[inline(always)]
fn doubled<'a>(row: &[u8], x: usize, spread: &'a mut [u16]) -> &'a [u8] {
    for (pair, &sample) in spread.iter_mut().zip(&row[x / 2..]) {
        *pair = u16::from_ne_bytes([sample; 2]);
    }
    &bytemuck::cast_slice(spread)[x % 2..]
}

impl fmt::Debug for YuvImage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "YuvImage({} {:?})", self.size, self.format)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::AsFrame;

    #[test]
    fn each_standards_colour_bars_come_out_right() {
        let rgb = |matrix, is_full_range, samples: [u8; 3]| {
            let format = YuvFormat { subsampling: Subsampling::Yuv444, matrix, is_full_range };
            YuvImage::new(Arc::new(samples), Size::new(1, 1), format).unwrap().rgb_at(0, 0)
        };
        // Each is the standard's own code for red at three quarters of full strength, which is 191.
        for (matrix, is_full_range, red) in [
            (YuvMatrix::Bt601, false, [65, 100, 212]),
            (YuvMatrix::Bt709, false, [51, 109, 212]),
            (YuvMatrix::Bt2020, false, [59, 105, 212]),
            (YuvMatrix::Bt601, true, [57, 96, 224]),
        ] {
            let found = rgb(matrix, is_full_range, red);
            assert!(found.iter().zip([191, 0, 0]).all(|(a, b)| a.abs_diff(b) <= 1), "{matrix:?}: {found:?}");
        }
        assert_eq!(rgb(YuvMatrix::Bt709, false, [235, 128, 128]), [255; 3]);
    }

    #[test]
    fn pixels_parts_and_grey_agree_with_the_whole_conversion() {
        let mut random = fastrand::Rng::with_seed(1);
        for (subsampling, chroma) in
            [(Subsampling::Yuv420, 516 * 3), (Subsampling::Yuv422, 516 * 5), (Subsampling::Yuv444, 1031 * 5)]
        {
            let size = Size::new(1031, 5);
            let planes = Arc::new(Vec::from_iter((0..size.area() + 2 * chroma).map(|_| random.u8(..))));
            let format = YuvFormat { subsampling, matrix: YuvMatrix::Bt709, is_full_range: false };
            assert!(YuvImage::new(planes.clone(), Size::new(1030, 5), format).is_err());
            let image = YuvImage::new(planes, size, format).unwrap();
            let gray = image.as_frame().to_gray();
            let part = image.as_frame().crop(Rect::new(3, 1, 1028, 3)).to_gray();
            assert!(!image.is_converted());
            let rgb = image.as_rgb();
            assert!(rgb.to_rgb8().enumerate_pixels().all(|(x, y, pixel)| pixel.0 == image.rgb_at(x, y)));
            assert!(gray == rgb.as_frame().to_gray() && part == rgb.crop_imm(3, 1, 1028, 3).as_frame().to_gray());
        }
    }
}
