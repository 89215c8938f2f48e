//! Pictures with samples of any depth, which filters read and write.

use std::{borrow::Cow, fmt};

use image::{DynamicImage, ImageBuffer};

use crate::{AsFrame, Error, Frame, PixelFormat, Result, Size, limits::check_size};

/// The type of a picture's samples.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = crate::Error, parse_err_fn = crate::unknown_name::<Depth>)]
#[non_exhaustive]
pub enum Depth {
    /// 0 to 255.
    U8,
    /// 0 to 65,535.
    U16,
    /// −32,768 to 32,767.
    I16,
    /// Single-precision floats. Results are neither rounded to whole numbers nor clamped.
    F32,
    /// Double-precision floats, which not every GPU supports.
    F64,
}

impl Depth {
    /// The size of one sample, in bytes.
    pub const fn bytes(self) -> usize {
        match self {
            Self::U8 => 1,
            Self::U16 | Self::I16 => 2,
            Self::F32 => 4,
            Self::F64 => 8,
        }
    }

    /// The least and the greatest value of an integer depth, or `None` for floats.
    pub(crate) const fn range(self) -> Option<(f64, f64)> {
        match self {
            Self::U8 => Some((0.0, 255.0)),
            Self::U16 => Some((0.0, 65_535.0)),
            Self::I16 => Some((-32_768.0, 32_767.0)),
            Self::F32 | Self::F64 => None,
        }
    }
}

/// A picture's samples, row by row, with each pixel's channels side by side.
#[derive(Clone, PartialEq)]
#[non_exhaustive]
pub enum Samples {
    /// Of [`Depth::U8`].
    U8(Vec<u8>),
    /// Of [`Depth::U16`].
    U16(Vec<u16>),
    /// Of [`Depth::I16`].
    I16(Vec<i16>),
    /// Of [`Depth::F32`].
    F32(Vec<f32>),
    /// Of [`Depth::F64`].
    F64(Vec<f64>),
}

/// Evaluates `$body` on the vector inside a `Samples`, whatever its element type.
macro_rules! with_vector {
    ($samples:expr, $vector:ident => $body:expr) => {
        match $samples {
            Samples::U8($vector) => $body,
            Samples::U16($vector) => $body,
            Samples::I16($vector) => $body,
            Samples::F32($vector) => $body,
            Samples::F64($vector) => $body,
        }
    };
}

impl Samples {
    fn depth(&self) -> Depth {
        match self {
            Self::U8(_) => Depth::U8,
            Self::U16(_) => Depth::U16,
            Self::I16(_) => Depth::I16,
            Self::F32(_) => Depth::F32,
            Self::F64(_) => Depth::F64,
        }
    }

    /// Converts values to samples. Integer depths round to the nearest, ties to even, and saturate.
    pub(crate) fn from_values(depth: Depth, values: impl Iterator<Item = f64>) -> Self {
        match depth {
            Depth::U8 => Self::U8(values.map(|value| value.round_ties_even() as u8).collect()),
            Depth::U16 => Self::U16(values.map(|value| value.round_ties_even() as u16).collect()),
            Depth::I16 => Self::I16(values.map(|value| value.round_ties_even() as i16).collect()),
            Depth::F32 => Self::F32(values.map(|value| value as f32).collect()),
            Depth::F64 => Self::F64(values.collect()),
        }
    }
}

impl fmt::Debug for Samples {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} samples of {}", with_vector!(self, vector => vector.len()), self.depth())
    }
}

/// The size and the sample format of a picture, without its pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Layout {
    pub size: Size,
    pub channels: usize,
    pub depth: Depth,
}

impl Layout {
    pub fn row_samples(&self) -> usize {
        self.size.width as usize * self.channels
    }

    pub fn row_bytes(&self) -> usize {
        self.row_samples() * self.depth.bytes()
    }

    /// The format in which the detector can scan such pixels. It is `None` unless they are 8-bit grey, RGB or RGBA.
    pub fn format(&self) -> Option<PixelFormat> {
        let formats = [Some(PixelFormat::Gray), None, Some(PixelFormat::Rgb), Some(PixelFormat::Rgba)];
        formats[self.channels - 1].filter(|_| self.depth == Depth::U8)
    }

    /// A frame without pixels, which describes an 8-bit picture of this layout that exists only on a device.
    pub fn frame_on_device(&self, stride: usize) -> Frame<'static> {
        let format = self.format().expect("a detector's chain ends in 8 bits, from a frame's channels");
        Frame::packed(&[][..], (self.size.width, self.size.height), format).with_stride(stride)
    }
}

/// A picture of 1 to 4 channels: grey, grey and alpha, RGB, or RGBA.
#[derive(Clone, Debug, PartialEq)]
pub struct Image {
    size: Size,
    channels: usize,
    samples: Samples,
}

impl Image {
    /// Creates a picture. Fails unless there are `width` × `height` × `channels` samples.
    pub fn new(width: u32, height: u32, channels: usize, samples: Samples) -> Result<Self> {
        let size = Size::new(width, height);
        let count = with_vector!(&samples, vector => vector.len());
        check_size(size)?;
        if !(1..=4).contains(&channels) {
            return Err(Error::Invalid(format!("a picture has 1 to 4 channels, not {channels}")));
        }
        if size.area() * channels as u64 != count as u64 {
            return Err(Error::Invalid(format!("{count} samples do not fill {size} pixels of {channels} channels")));
        }
        Ok(Self { size, channels, samples })
    }

    /// Copies a frame, and puts its channels in RGB order.
    pub fn from_frame(frame: impl AsFrame) -> Self {
        let frame = frame.as_frame();
        let pixels = Pixels::of(&frame);
        let mut image = Self::zeroed(pixels.layout);
        image.copy_rows(&pixels.bytes, pixels.stride);
        image
    }

    pub(crate) fn of_layout(layout: Layout, samples: Samples) -> Self {
        Self { size: layout.size, channels: layout.channels, samples }
    }

    pub(crate) fn zeroed(Layout { size, channels, depth }: Layout) -> Self {
        let count = size.area() as usize * channels;
        let samples = match depth {
            Depth::U8 => Samples::U8(vec![0; count]),
            Depth::U16 => Samples::U16(vec![0; count]),
            Depth::I16 => Samples::I16(vec![0; count]),
            Depth::F32 => Samples::F32(vec![0.0; count]),
            Depth::F64 => Samples::F64(vec![0.0; count]),
        };
        Self { size, channels, samples }
    }

    /// Fills the picture from rows that start `stride` bytes apart.
    pub(crate) fn copy_rows(&mut self, bytes: &[u8], stride: usize) {
        let length = self.layout().row_bytes().max(1);
        let rows = self.bytes_mut().chunks_exact_mut(length).zip(bytes.chunks(stride.max(1)));
        for (to, from) in rows {
            to.copy_from_slice(&from[..length]);
        }
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of samples in one pixel.
    pub fn channels(&self) -> usize {
        self.channels
    }

    /// The type of its samples.
    pub fn depth(&self) -> Depth {
        self.samples.depth()
    }

    /// Its samples.
    pub fn samples(&self) -> &Samples {
        &self.samples
    }

    /// Returns its samples without copying them.
    pub fn into_samples(self) -> Samples {
        self.samples
    }

    /// The bytes of its samples, in this machine's byte order.
    pub fn as_bytes(&self) -> &[u8] {
        with_vector!(&self.samples, vector => bytemuck::cast_slice(vector))
    }

    pub(crate) fn bytes_mut(&mut self) -> &mut [u8] {
        with_vector!(&mut self.samples, vector => bytemuck::cast_slice_mut(vector))
    }

    /// Returns one sample as an f64, or `None` if the position or the channel does not exist.
    pub fn value(&self, x: u32, y: u32, channel: usize) -> Option<f64> {
        let inside = x < self.size.width && y < self.size.height && channel < self.channels;
        inside.then(|| self.pixels().value(x, y, channel))
    }

    /// Copies one channel into a grey picture, or returns `None` if there is no such channel.
    pub fn channel(&self, channel: usize) -> Option<Self> {
        let mut plane = (channel < self.channels).then(|| Self::zeroed(Layout { channels: 1, ..self.layout() }))?;
        let bytes = self.depth().bytes();
        let samples = self.as_bytes().chunks_exact(bytes).skip(channel).step_by(self.channels);
        for (to, from) in plane.bytes_mut().chunks_exact_mut(bytes).zip(samples) {
            to.copy_from_slice(from);
        }
        Some(plane)
    }

    pub(crate) fn layout(&self) -> Layout {
        Layout { size: self.size, channels: self.channels, depth: self.depth() }
    }

    pub(crate) fn pixels(&self) -> Pixels<'_> {
        Pixels { layout: self.layout(), bytes: self.as_bytes().into(), stride: self.layout().row_bytes() }
    }

    /// Views the picture as a frame. It must be the result of a chain that was planned for the detector, which always
    /// ends in a format that can be scanned.
    pub(crate) fn frame(&self) -> Frame<'_> {
        let format = self.layout().format().expect("a detector's chain ends in 8 bits, from a frame's channels");
        Frame::packed(self.as_bytes(), (self.size.width, self.size.height), format)
    }
}

/// Keeps the depth and the channels, and does not copy the samples.
impl From<DynamicImage> for Image {
    fn from(image: DynamicImage) -> Self {
        let size = Size::new(image.width(), image.height());
        let channels = image.color().channel_count().into();
        let samples = match image {
            DynamicImage::ImageLuma16(image) => Samples::U16(image.into_raw()),
            DynamicImage::ImageLumaA16(image) => Samples::U16(image.into_raw()),
            DynamicImage::ImageRgb16(image) => Samples::U16(image.into_raw()),
            DynamicImage::ImageRgba16(image) => Samples::U16(image.into_raw()),
            DynamicImage::ImageRgb32F(image) => Samples::F32(image.into_raw()),
            DynamicImage::ImageRgba32F(image) => Samples::F32(image.into_raw()),
            image if usize::from(image.color().bytes_per_pixel()) == channels => Samples::U8(image.into_bytes()),
            other => return DynamicImage::from(other.into_rgba32f()).into(),
        };
        let mut image = Self { size, channels, samples };
        with_vector!(&mut image.samples, vector => vector.truncate(size.area() as usize * channels));
        image
    }
}

/// Fails for signed and floating-point samples.
impl TryFrom<Image> for DynamicImage {
    type Error = Error;

    fn try_from(image: Image) -> Result<Self> {
        let Size { width, height } = image.size;
        let depth = image.depth();
        let converted = match (image.samples, image.channels) {
            (Samples::U8(samples), 1) => ImageBuffer::from_raw(width, height, samples).map(Self::ImageLuma8),
            (Samples::U8(samples), 2) => ImageBuffer::from_raw(width, height, samples).map(Self::ImageLumaA8),
            (Samples::U8(samples), 3) => ImageBuffer::from_raw(width, height, samples).map(Self::ImageRgb8),
            (Samples::U8(samples), _) => ImageBuffer::from_raw(width, height, samples).map(Self::ImageRgba8),
            (Samples::U16(samples), 1) => ImageBuffer::from_raw(width, height, samples).map(Self::ImageLuma16),
            (Samples::U16(samples), 2) => ImageBuffer::from_raw(width, height, samples).map(Self::ImageLumaA16),
            (Samples::U16(samples), 3) => ImageBuffer::from_raw(width, height, samples).map(Self::ImageRgb16),
            (Samples::U16(samples), _) => ImageBuffer::from_raw(width, height, samples).map(Self::ImageRgba16),
            _ => None,
        };
        converted.ok_or_else(|| Error::Invalid(format!("a picture file cannot hold {depth} samples")))
    }
}

/// The input of a filter pass, taken from an `Image` or a `Frame`. The bytes are aligned for the type of the samples.
pub(crate) struct Pixels<'a> {
    pub layout: Layout,
    pub bytes: Cow<'a, [u8]>,
    pub stride: usize,
}

impl<'a> Pixels<'a> {
    /// Borrows a frame's pixels. Filters expect red first, so a BGR frame is copied and reordered.
    pub fn of(frame: &'a Frame) -> Self {
        let layout = Layout { size: frame.size(), channels: frame.format().channels(), depth: Depth::U8 };
        if !matches!(frame.format(), PixelFormat::Bgr | PixelFormat::Bgra) {
            return Self { layout, bytes: Cow::Borrowed(&frame.pixels), stride: frame.stride };
        }
        let mut bytes = (0..layout.size.height as usize).map(|y| frame.row(y)).collect::<Vec<_>>().concat();
        for pixel in bytes.chunks_exact_mut(layout.channels) {
            pixel.swap(0, 2);
        }
        Self { layout, bytes: bytes.into(), stride: layout.row_bytes() }
    }

    /// Views each byte as a grey pixel, so that a picture of any depth can be uploaded like a frame.
    pub fn as_byte_frame(&self) -> Frame<'_> {
        let size = (self.layout.row_bytes() as u32, self.layout.size.height);
        Frame::packed(&self.bytes[..], size, PixelFormat::Gray).with_stride(self.stride)
    }

    pub fn row(&self, y: usize) -> &[u8] {
        &self.bytes[y * self.stride..][..self.layout.row_bytes()]
    }

    pub fn value(&self, x: u32, y: u32, channel: usize) -> f64 {
        let row = self.row(y as usize);
        let at = x as usize * self.layout.channels + channel;
        match self.layout.depth {
            Depth::U8 => row[at].into(),
            Depth::U16 => bytemuck::cast_slice::<_, u16>(row)[at].into(),
            Depth::I16 => bytemuck::cast_slice::<_, i16>(row)[at].into(),
            Depth::F32 => bytemuck::cast_slice::<_, f32>(row)[at].into(),
            Depth::F64 => bytemuck::cast_slice::<_, f64>(row)[at],
        }
    }
}
