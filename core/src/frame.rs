//! `Frame`, a borrowed view of an 8-bit picture, and its conversion to grey.

use std::{any::Any, borrow::Cow, fmt, ops::Deref};

use image::{DynamicImage, GrayImage, RgbImage, RgbaImage};

use crate::{
    Error, Rect, Result, Size, YuvImage,
    isa::{Isa, with_simd},
    limits::check_size,
};

/// The meaning and order of a pixel's bytes. Detection ignores alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PixelFormat {
    /// One byte of brightness.
    Gray,
    /// Red, green, blue.
    Rgb,
    /// Red, green, blue, alpha.
    Rgba,
    /// Blue, green, red: OpenCV's order.
    Bgr,
    /// Blue, green, red, alpha.
    Bgra,
}

impl PixelFormat {
    /// The number of bytes in one pixel.
    pub const fn channels(self) -> usize {
        match self {
            Self::Gray => 1,
            Self::Rgb | Self::Bgr => 3,
            Self::Rgba | Self::Bgra => 4,
        }
    }

    pub(crate) const fn is_red_first(self) -> bool {
        matches!(self, Self::Rgb | Self::Rgba)
    }

    /// The weights that OpenCV's `cvtColor` gives a colour pixel's first three bytes, in units of 2^-15.
    pub(crate) const fn gray_weights(self) -> [u32; 3] {
        match self {
            Self::Bgr | Self::Bgra => [3735, 19235, 9798],
            _ => [9798, 19235, 3735],
        }
    }
}

/// The bytes of a frame.
#[derive(Clone)]
pub(crate) enum Bytes<'a> {
    Plain(Cow<'a, [u8]>),
    /// The RGB of a YUV frame, which is made only if something reads it.
    OfYuv(&'a YuvImage),
}

impl Deref for Bytes<'_> {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        match self {
            Self::Plain(bytes) => bytes,
            Self::OfYuv(image) => image.as_rgb().as_bytes(),
        }
    }
}

impl<'a> Bytes<'a> {
    fn borrowed(bytes: &'a [u8]) -> Self {
        Self::Plain(Cow::Borrowed(bytes))
    }
}

/// A picture to scan. It borrows its pixels, from an `image` buffer or from any slice.
#[derive(Clone)]
pub struct Frame<'a> {
    pub(crate) pixels: Bytes<'a>,
    size: Size,
    pub(crate) stride: usize,
    format: PixelFormat,
    /// A device buffer that holds the same bytes as `pixels`. A backend that recognises the buffer skips the upload.
    pub(crate) resident: Option<&'a (dyn Any + Send + Sync)>,
}

impl<'a> Frame<'a> {
    /// Views `pixels` as rows that start `stride` bytes apart. The last row needs no padding.
    ///
    /// Fails if the slice is too short, or the stride shorter than a row.
    pub fn new(pixels: &'a [u8], width: u32, height: u32, stride: usize, format: PixelFormat) -> Result<Self> {
        let size = Size::new(width, height);
        check_size(size)?;
        let row = width as usize * format.channels();
        if stride < row {
            return Err(Error::Invalid(format!(
                "the stride is {stride} bytes, but a row of {width} pixels takes {row}"
            )));
        }
        let needed = height.checked_sub(1).map_or(0, |rows| stride.saturating_mul(rows as usize).saturating_add(row));
        if pixels.len() < needed {
            return Err(Error::Invalid(format!(
                "a {size} frame with a stride of {stride} needs {needed} bytes, but the slice has {}",
                pixels.len()
            )));
        }
        Ok(Self { pixels: Bytes::borrowed(&pixels[..needed]), size, stride, format, resident: None })
    }

    /// Views rows that have no padding. Nothing is checked.
    pub(crate) fn packed(pixels: impl Into<Cow<'a, [u8]>>, (width, height): (u32, u32), format: PixelFormat) -> Self {
        let stride = width as usize * format.channels();
        Self { pixels: Bytes::Plain(pixels.into()), size: Size::new(width, height), stride, format, resident: None }
    }

    /// Changes the number of bytes from one row to the next. The caller makes sure that the pixels have this stride.
    pub(crate) fn with_stride(self, stride: usize) -> Self {
        Self { stride, ..self }
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The layout of its pixels. A [`YuvImage`] is seen as RGB.
    pub fn format(&self) -> PixelFormat {
        self.format
    }

    /// Returns the grey picture that the detector sees, which equals that of OpenCV's `cvtColor`.
    pub fn to_gray(&self) -> GrayImage {
        let mut gray = GrayImage::new(self.size.width, self.size.height);
        for (y, row) in gray.chunks_exact_mut(self.size.width.max(1) as usize).enumerate() {
            with_simd!(Isa::best(), _simd => self.gray_row(y, row));
        }
        gray
    }

    /// Returns the planes that it is made from, if it has any.
    pub(crate) fn yuv(&self) -> Option<&YuvImage> {
        if let Bytes::OfYuv(image) = self.pixels { Some(image) } else { None }
    }

    pub(crate) fn row_bytes(&self) -> usize {
        self.size.width as usize * self.format.channels()
    }

    pub(crate) fn row(&self, y: usize) -> &[u8] {
        &self.pixels[y * self.stride..][..self.row_bytes()]
    }

    /// Views `count` rows, starting at row `first`.
    pub(crate) fn rows(&self, first: u32, count: u32) -> Frame<'_> {
        let pixels = Bytes::borrowed(&self.pixels[first as usize * self.stride..]);
        Frame { pixels, size: Size::new(self.size.width, count), resident: None, ..*self }
    }

    /// A view of a part of the frame. The part must lie inside it.
    pub(crate) fn crop(&self, part: Rect) -> Frame<'_> {
        if let Some(image) = self.yuv().filter(|image| !image.is_converted()) {
            return Frame::packed(image.part_to_rgb(part).into_raw(), (part.width, part.height), PixelFormat::Rgb);
        }
        let first = part.y as usize * self.stride + part.x as usize * self.format.channels();
        Frame { pixels: Bytes::borrowed(&self.pixels[first..]), size: part.size(), resident: None, ..*self }
    }

    /// A pixel's blue, green and red.
    pub(crate) fn bgr_at(&self, x: usize, y: usize) -> [u8; 3] {
        let pixel = &self.row(y)[x * self.format.channels()..];
        match self.format {
            PixelFormat::Gray => [pixel[0]; 3],
            PixelFormat::Rgb | PixelFormat::Rgba => [pixel[2], pixel[1], pixel[0]],
            PixelFormat::Bgr | PixelFormat::Bgra => [pixel[0], pixel[1], pixel[2]],
        }
    }

    pub(crate) fn gray_at(&self, x: usize, y: usize) -> u8 {
        let pixel = &self.row(y)[x * self.format.channels()..];
        if self.format == PixelFormat::Gray { pixel[0] } else { gray(pixel, self.format.gray_weights()) }
    }

    /// Converts row `y` to grey. It is always inlined, so that it is compiled for each instruction set.
    #[inline(always)]
    pub(crate) fn gray_row(&self, y: usize, out: &mut [u8]) {
        let weights = self.format.gray_weights();
        if let Some(image) = self.yuv() {
            return image.convert_row(0, y, out, |rgb| gray(&rgb, PixelFormat::Rgb.gray_weights()));
        }
        let row = self.row(y);
        match self.format.channels() {
            1 => out.copy_from_slice(row),
            3 => out.iter_mut().zip(row.as_chunks::<3>().0).for_each(|(out, pixel)| *out = gray(pixel, weights)),
            _ => out.iter_mut().zip(row.as_chunks::<4>().0).for_each(|(out, pixel)| *out = gray(pixel, weights)),
        }
    }
}

#[inline(always)]
fn gray(pixel: &[u8], [a, b, c]: [u32; 3]) -> u8 {
    ((a * u32::from(pixel[0]) + b * u32::from(pixel[1]) + c * u32::from(pixel[2]) + 16384) >> 15) as u8
}

impl fmt::Debug for Frame<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Frame({} {:?}, stride {})", self.size, self.format, self.stride)
    }
}

/// Anything that can be viewed as a [`Frame`]. Implement it to send your own type through
/// [`Detector::stream`](crate::Detector::stream).
pub trait AsFrame {
    /// Views the value's pixels as a frame.
    fn as_frame(&self) -> Frame<'_>;
}

impl AsFrame for Frame<'_> {
    fn as_frame(&self) -> Frame<'_> {
        let pixels = self.yuv().map_or_else(|| Bytes::borrowed(&self.pixels), Bytes::OfYuv);
        Frame { pixels, ..*self }
    }
}

impl AsFrame for YuvImage {
    fn as_frame(&self) -> Frame<'_> {
        let size = self.size();
        let format = PixelFormat::Rgb;
        let stride = size.width as usize * format.channels();
        Frame { pixels: Bytes::OfYuv(self), size, stride, format, resident: None }
    }
}

impl<T: AsFrame + ?Sized> AsFrame for &T {
    fn as_frame(&self) -> Frame<'_> {
        T::as_frame(self)
    }
}

impl AsFrame for GrayImage {
    fn as_frame(&self) -> Frame<'_> {
        Frame::packed(self.as_raw(), self.dimensions(), PixelFormat::Gray)
    }
}

impl AsFrame for RgbImage {
    fn as_frame(&self) -> Frame<'_> {
        Frame::packed(self.as_raw(), self.dimensions(), PixelFormat::Rgb)
    }
}

impl AsFrame for RgbaImage {
    fn as_frame(&self) -> Frame<'_> {
        Frame::packed(self.as_raw(), self.dimensions(), PixelFormat::Rgba)
    }
}

/// 8-bit grey, RGB and RGBA are borrowed. Other kinds are copied; 16-bit samples keep their high byte, as they do in
/// OpenCV's `imread`.
impl AsFrame for DynamicImage {
    fn as_frame(&self) -> Frame<'_> {
        let size = (self.width(), self.height());
        let high_bytes = |samples: &[u16]| samples.iter().map(|sample| (sample >> 8) as u8).collect::<Vec<_>>();
        match self {
            Self::ImageLuma8(image) => image.as_frame(),
            Self::ImageRgb8(image) => image.as_frame(),
            Self::ImageRgba8(image) => image.as_frame(),
            Self::ImageLumaA8(_) => Frame::packed(self.to_luma8().into_raw(), size, PixelFormat::Gray),
            Self::ImageLuma16(_) | Self::ImageLumaA16(_) => {
                Frame::packed(high_bytes(&self.to_luma16()), size, PixelFormat::Gray)
            }
            Self::ImageRgb16(_) | Self::ImageRgba16(_) => {
                Frame::packed(high_bytes(&self.to_rgb16()), size, PixelFormat::Rgb)
            }
            _ => Frame::packed(self.to_rgb8().into_raw(), size, PixelFormat::Rgb),
        }
    }
}
