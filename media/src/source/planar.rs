//! Video frames as codecs hold them, with a plane for each channel, and the tags that say how to show them.

use std::{fmt, sync::Arc};

use anyhow::{Context, Result};
use haarscope_core::{Size, Subsampling, YuvFormat, YuvImage, YuvMatrix};
use image::{
    DynamicImage, ImageBuffer, Luma, RgbImage,
    imageops::{self, FilterType},
};

use super::Pixels;

/// A positive fraction, such as a frame rate or a pixel aspect ratio.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ratio(pub u32, pub u32);

impl Ratio {
    /// Parses `30000/1001` or `4:3`. ffmpeg and Y4M write an unknown ratio with a zero, which gives `None`.
    pub fn parse(text: &str) -> Option<Self> {
        let (above, below) = text.split_once(['/', ':'])?;
        Some(Self(above.parse().ok()?, below.parse().ok()?)).filter(|ratio| ratio.0 > 0 && ratio.1 > 0)
    }

    /// Returns a fraction within 0.0001 of `value`. It is not in its lowest terms.
    pub fn near(value: f64) -> Self {
        // This denominator makes the usual pixel aspect ratios exact, such as 4/3, 10/11, 32/27 and 64/45.
        const DENOMINATOR: u32 = 32 * 27 * 5 * 11;
        Self(((value * f64::from(DENOMINATOR)).round() as u32).max(1), DENOMINATOR)
    }

    /// Returns `value` as a fraction, with the denominator that video uses for it if one is exact.
    pub fn simplest(value: f64) -> Self {
        const EXACT: f64 = 1e-6;
        let over = |below: u32| Self((value * f64::from(below)).round() as u32, below);
        let mut usual = (1..=100).chain([1001]).map(over);
        usual.find(|ratio| ratio.0 > 0 && (ratio.value() - value).abs() < EXACT).unwrap_or_else(|| Self::near(value))
    }

    pub fn value(self) -> f64 {
        f64::from(self.0) / f64::from(self.1)
    }
}

impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.0, self.1)
    }
}

/// Which field of an interlaced frame is shown first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FieldOrder {
    TopFirst,
    BottomFirst,
}

impl FieldOrder {
    /// Parses the names that ffmpeg, ffprobe and Y4M use, such as `T` or `bb`. Progressive video gives `None`.
    pub fn parse(text: &str) -> Option<Self> {
        match text.bytes().next()? {
            b't' | b'T' => Some(Self::TopFirst),
            b'b' | b'B' => Some(Self::BottomFirst),
            _ => None,
        }
    }
}

/// The colour planes of a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Planes {
    #[default]
    Yuv420,
    Yuv422,
    Yuv444,
    /// Green, blue and red, in that order.
    Gbr,
}

/// One of ffmpeg's planar pixel formats.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PixelFormat {
    pub planes: Planes,
    /// Bits a sample: 8, 10, 12 or 16. Samples of more than 8 take two bytes, with the low byte first.
    pub depth: u8,
    /// True if an alpha plane follows the colour planes.
    pub has_alpha: bool,
}

impl Default for PixelFormat {
    fn default() -> Self {
        Self { planes: Planes::default(), depth: 8, has_alpha: false }
    }
}

impl PixelFormat {
    /// Returns ffmpeg's name for the format.
    pub fn name(self) -> String {
        let alpha = if self.has_alpha { "a" } else { "" };
        let depth = if self.depth > 8 { format!("{}le", self.depth) } else { String::new() };
        match self.planes {
            Planes::Yuv420 => format!("yuv{alpha}420p{depth}"),
            Planes::Yuv422 => format!("yuv{alpha}422p{depth}"),
            Planes::Yuv444 => format!("yuv{alpha}444p{depth}"),
            Planes::Gbr => format!("gbr{alpha}p{depth}"),
        }
    }

    pub fn sample_bytes(self) -> usize {
        1 + usize::from(self.depth > 8)
    }

    /// Returns, for each plane, how many of the frame's pixels one sample covers across and down.
    pub fn subsampling(self) -> impl Iterator<Item = [u32; 2]> {
        let chroma = match self.planes {
            Planes::Yuv420 => [2, 2],
            Planes::Yuv422 => [2, 1],
            Planes::Yuv444 | Planes::Gbr => [1, 1],
        };
        [[1, 1], chroma, chroma, [1, 1]].into_iter().take(3 + usize::from(self.has_alpha))
    }

    pub fn plane_sizes(self, size: Size) -> impl Iterator<Item = Size> {
        self.subsampling().map(move |[across, down]| Size::new(size.width.div_ceil(across), size.height.div_ceil(down)))
    }

    pub fn frame_bytes(self, size: Size) -> usize {
        self.plane_sizes(size).map(|plane| plane.area() as usize * self.sample_bytes()).sum()
    }
}

/// A video's colour tags, under ffprobe's names. A tag that the video does not have is `None`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ColorTags {
    pub is_full_range: Option<bool>,
    pub matrix: Option<String>,
    pub primaries: Option<String>,
    pub transfer: Option<String>,
    pub chroma_location: Option<String>,
}

/// The two transfer functions of HDR video.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HdrTransfer {
    Hlg,
    Pq,
}

impl ColorTags {
    pub fn hdr_transfer(&self) -> Option<HdrTransfer> {
        match self.transfer.as_deref()? {
            "arib-std-b67" => Some(HdrTransfer::Hlg),
            "smpte2084" => Some(HdrTransfer::Pq),
            _ => None,
        }
    }

    /// Returns the matrix, or `None` for a rare one. Like ffmpeg and OpenCV, it takes untagged video for BT.601.
    fn yuv_matrix(&self) -> Option<YuvMatrix> {
        match self.matrix.as_deref() {
            None | Some("bt470bg" | "smpte170m") => Some(YuvMatrix::Bt601),
            Some("bt709") => Some(YuvMatrix::Bt709),
            Some("bt2020nc" | "bt2020c") => Some(YuvMatrix::Bt2020),
            Some(_) => None,
        }
    }

    /// Converts an sRGB colour to Y, U and V samples of this depth, with the video's own matrix and range.
    pub fn yuv_of(&self, color: [u8; 3], depth: u8, size: Size) -> [u16; 3] {
        // In HDR a full signal is dazzling, so white is put at the reference level of ITU-R BT.2408.
        let white = match self.hdr_transfer() {
            Some(HdrTransfer::Hlg) => 0.75,
            Some(HdrTransfer::Pq) => 0.58,
            None => 1.0,
        };
        let [red, green, blue] = color.map(|byte| white * f64::from(byte) / 255.0);
        // Players assume BT.709 for untagged HD video, and BT.601 for smaller sizes.
        let is_untagged_hd = self.matrix.is_none() && size.height >= 720;
        let matrix = if is_untagged_hd { YuvMatrix::Bt709 } else { self.yuv_matrix().unwrap_or(YuvMatrix::Bt601) };
        let [red_weight, blue_weight] = matrix.weights();
        let luma = red_weight * red + (1.0 - red_weight - blue_weight) * green + blue_weight * blue;
        let u = (blue - luma) / (2.0 - 2.0 * blue_weight);
        let v = (red - luma) / (2.0 - 2.0 * red_weight);
        let (black, luma_span, chroma_span) =
            if self.is_full_range == Some(true) { (0.0, 255.0, 254.0) } else { (16.0, 219.0, 224.0) };
        let in_8_bits = [black + luma * luma_span, 128.0 + u * chroma_span, 128.0 + v * chroma_span];
        in_8_bits.map(|value| (value * f64::from(1_u32 << (depth - 8))).round() as u16)
    }

    /// Returns ffmpeg's name for the range. Video without the tag has limited range.
    pub fn range_name(&self) -> &'static str {
        if self.is_full_range == Some(true) { "pc" } else { "tv" }
    }
}

/// Everything that a player needs to know to show a video's frames.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FrameFormat {
    pub pixels: PixelFormat,
    pub color: ColorTags,
    pub pixel_aspect: Option<Ratio>,
    pub field_order: Option<FieldOrder>,
}

impl FrameFormat {
    /// Returns the format as a detector takes it, or `None` if such frames must be converted first.
    pub fn as_yuv(&self) -> Option<YuvFormat> {
        let subsampling = match self.pixels.planes {
            _ if self.pixels.depth > 8 || self.pixels.has_alpha => return None,
            Planes::Yuv420 => Subsampling::Yuv420,
            Planes::Yuv422 => Subsampling::Yuv422,
            Planes::Yuv444 => Subsampling::Yuv444,
            Planes::Gbr => return None,
        };
        let is_full_range = self.color.is_full_range == Some(true);
        Some(YuvFormat { subsampling, matrix: self.color.yuv_matrix()?, is_full_range })
    }

    fn of_yuv(yuv: YuvFormat) -> Self {
        let planes = match yuv.subsampling {
            Subsampling::Yuv420 => Planes::Yuv420,
            Subsampling::Yuv422 => Planes::Yuv422,
            Subsampling::Yuv444 => Planes::Yuv444,
        };
        let matrix = match yuv.matrix {
            YuvMatrix::Bt709 => "bt709",
            YuvMatrix::Bt2020 => "bt2020nc",
            _ => "smpte170m",
        };
        let color =
            ColorTags { is_full_range: Some(yuv.is_full_range), matrix: Some(matrix.into()), ..ColorTags::default() };
        Self { pixels: PixelFormat { planes, ..PixelFormat::default() }, color, ..Self::default() }
    }
}

/// A frame's planes, one after the other and without padding.
#[derive(Clone, Debug)]
pub struct PlanarFrame {
    pub format: FrameFormat,
    pub size: Size,
    pub bytes: Vec<u8>,
}

impl AsRef<[u8]> for PlanarFrame {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl PlanarFrame {
    /// Copies the planes of a YUV image.
    pub fn from_yuv(image: &YuvImage) -> Self {
        Self { format: FrameFormat::of_yuv(image.format()), size: image.size(), bytes: image.planes().to_vec() }
    }

    /// Shares a frame of 8-bit YUV as a picture's pixels.
    pub fn into_pixels(self: Arc<Self>) -> Result<Pixels> {
        let format = self.format.as_yuv().context("its frames are not 8-bit YUV")?;
        let size = self.size;
        Ok(YuvImage::new(self, size, format)?.into())
    }

    /// The pixel format of the frames that [`from_image`](Self::from_image) makes.
    pub const IMAGE_FORMAT: PixelFormat = PixelFormat { planes: Planes::Gbr, depth: 8, has_alpha: false };

    /// Splits an image into 8-bit green, blue and red planes. Its alpha is dropped.
    pub fn from_image(image: DynamicImage) -> Self {
        let size = Size::new(image.width(), image.height());
        let rgb = image.into_rgb8();
        let mut bytes = Vec::with_capacity(rgb.len());
        for channel in [1, 2, 0] {
            bytes.extend(rgb.as_chunks::<3>().0.iter().map(|pixel| pixel[channel]));
        }
        Self { format: FrameFormat { pixels: Self::IMAGE_FORMAT, ..FrameFormat::default() }, size, bytes }
    }

    /// Converts an image to 4:2:0, with the BT.601 matrix and limited range.
    pub fn yuv420_of(rgb: &RgbImage) -> Self {
        /// The weights of red, green and blue in units of 2^-16, and the value for black.
        const LUMA: ([i32; 3], i32) = ([16_829, 33_039, 6_416], 16);
        const CHROMA: [([i32; 3], i32); 2] = [([-9_714, -19_070, 28_784], 128), ([28_784, -24_103, -4_681], 128)];
        let sample = |[red, green, blue]: [i32; 3], (weights, black): ([i32; 3], i32)| {
            (black + ((red * weights[0] + green * weights[1] + blue * weights[2] + (1 << 15)) >> 16)) as u8
        };
        let (width, height) = rgb.dimensions();
        let mut bytes = Vec::from_iter(rgb.pixels().map(|pixel| sample(pixel.0.map(i32::from), LUMA)));
        let mut means = Vec::new();
        for y in (0..height).step_by(2) {
            means.extend((0..width).step_by(2).map(|x| {
                let right = (x + 1).min(width - 1);
                let below = (y + 1).min(height - 1);
                let block = [(x, y), (right, y), (x, below), (right, below)].map(|place| rgb[place]);
                [0, 1, 2].map(|channel| (block.iter().map(|pixel| i32::from(pixel[channel])).sum::<i32>() + 2) / 4)
            }));
        }
        for weights in CHROMA {
            bytes.extend(means.iter().map(|&mean| sample(mean, weights)));
        }
        Self { format: FrameFormat::default(), size: Size::new(width, height), bytes }
    }

    /// Stretches a frame of 8-bit samples to `size`.
    pub fn scaled(self, size: Size) -> Self {
        let pixels = self.format.pixels;
        let mut bytes = Vec::with_capacity(pixels.frame_bytes(size));
        let mut rest = &self.bytes[..];
        for (old, new) in pixels.plane_sizes(self.size).zip(pixels.plane_sizes(size)) {
            let plane = ImageBuffer::<Luma<u8>, _>::from_raw(old.width, old.height, rest).expect("the frame is whole");
            bytes.extend(imageops::resize(&plane, new.width, new.height, FilterType::Triangle).into_raw());
            rest = &rest[old.area() as usize..];
        }
        Self { format: self.format, size, bytes }
    }

    /// Enlarges the frame to `size` by repeating its last column and its last row.
    pub fn padded(self, size: Size) -> Self {
        if size == self.size {
            return self;
        }
        let pixels = self.format.pixels;
        let sample = self.format.pixels.sample_bytes();
        let mut bytes = Vec::with_capacity(pixels.frame_bytes(size));
        let mut rest = &self.bytes[..];
        for (old, new) in pixels.plane_sizes(self.size).zip(pixels.plane_sizes(size)) {
            let row_bytes = old.width as usize * sample;
            for y in 0..new.height {
                let row = &rest[y.min(old.height - 1) as usize * row_bytes..][..row_bytes];
                bytes.extend(row);
                for _ in old.width..new.width {
                    bytes.extend(&row[row_bytes - sample..]);
                }
            }
            rest = &rest[old.height as usize * row_bytes..];
        }
        Self { format: self.format, size, bytes }
    }
}
