//! Video frames as codecs hold them, with a plane for each channel, and the tags that say how to show them.

use std::fmt;

use haarscope_core::Size;
use image::DynamicImage;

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
        let (red_weight, blue_weight) = match self.matrix.as_deref() {
            Some("bt2020nc" | "bt2020c") => (0.2627, 0.0593),
            Some("bt709") => (0.2126, 0.0722),
            None if size.height >= 720 => (0.2126, 0.0722),
            _ => (0.299, 0.114),
        };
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

/// A frame's planes, one after the other and without padding.
#[derive(Clone, Debug)]
pub struct PlanarFrame {
    pub format: FrameFormat,
    pub size: Size,
    pub bytes: Vec<u8>,
}

impl PlanarFrame {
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
