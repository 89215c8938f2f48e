//! Converts uncompressed YUV frames to RGB with the BT.601 matrix. Limited range uses the same arithmetic as OpenCV's
//! `cvtColor`, so that detections match.

use anyhow::{Result, ensure};
use image::{DynamicImage, GrayImage, RgbImage};

use super::planar::Planes;

/// How the samples of an 8-bit frame are arranged.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    serde::Serialize,
    serde::Deserialize,
    strum::Display,
    strum::EnumMessage,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = haarscope_core::Error, parse_err_fn = haarscope_core::unknown_name::<Layout>)]
pub enum Layout {
    /// 4:2:0 planes: Y, U, V
    #[strum(to_string = "i420", serialize = "yuv420p")]
    I420,
    /// 4:2:0 planes: Y, V, U
    Yv12,
    /// 4:2:0: a Y plane, then U and V interleaved
    Nv12,
    /// 4:2:2 packed as Y U Y V
    #[strum(to_string = "yuyv", serialize = "yuy2", serialize = "yuyv422")]
    Yuyv,
    /// Brightness alone
    #[strum(to_string = "gray", serialize = "grey")]
    Gray,
    /// 4:2:2 planes: Y, U, V
    I422,
    /// 4:4:4 planes: Y, U, V
    I444,
}

impl Layout {
    /// Returns how many times the chroma planes are halved, across and down.
    fn halvings(self) -> (u32, u32) {
        match self {
            Self::I420 | Self::Yv12 | Self::Nv12 => (1, 1),
            Self::Yuyv | Self::I422 => (1, 0),
            Self::I444 | Self::Gray => (0, 0),
        }
    }

    fn chroma_size(self, width: usize, height: usize) -> (usize, usize) {
        let (across, down) = self.halvings();
        (width.div_ceil(1 << across), height.div_ceil(1 << down))
    }

    /// Returns the length of one frame in bytes.
    pub fn frame_bytes(self, width: u32, height: u32) -> usize {
        let luma = width as usize * height as usize;
        let (columns, rows) = self.chroma_size(width as usize, height as usize);
        match self {
            Self::Gray => luma,
            Self::Yuyv => 4 * columns * rows,
            _ => luma + 2 * columns * rows,
        }
    }

    /// Returns where row `y` starts for Y, U and V, and the distances in bytes between samples of Y and of chroma.
    fn row_offsets(self, width: usize, height: usize, y: usize) -> ([usize; 3], usize, usize) {
        let (_, down) = self.halvings();
        let (columns, rows) = self.chroma_size(width, height);
        let plane = width * height + (y >> down) * columns;
        let pairs = width * height + (y >> down) * 2 * columns;
        match self {
            Self::Yuyv => ([0, 1, 3].map(|offset| 4 * columns * y + offset), 2, 4),
            Self::Nv12 => ([y * width, pairs, pairs + 1], 1, 2),
            Self::Yv12 => ([y * width, plane + columns * rows, plane], 1, 1),
            _ => ([y * width, plane, plane + columns * rows], 1, 1),
        }
    }

    /// Rearranges a whole frame as Y, U and V planes. A grey frame gives `None`.
    pub fn to_planes(self, bytes: Vec<u8>, width: u32, height: u32) -> Option<(Planes, Vec<u8>)> {
        let planes = match self {
            Self::Gray => return None,
            Self::I420 | Self::Yv12 | Self::Nv12 => Planes::Yuv420,
            Self::Yuyv | Self::I422 => Planes::Yuv422,
            Self::I444 => Planes::Yuv444,
        };
        if matches!(self, Self::I420 | Self::I422 | Self::I444) {
            return Some((planes, bytes));
        }
        let width = width as usize;
        let height = height as usize;
        let mut planar = Vec::with_capacity(bytes.len());
        for channel in 0..3 {
            let is_luma = channel == 0;
            let (columns, row_step) =
                if is_luma { (width, 1) } else { (self.chroma_size(width, height).0, 1 << self.halvings().1) };
            for y in (0..height).step_by(row_step) {
                let (starts, luma_step, chroma_step) = self.row_offsets(width, height, y);
                let step = if is_luma { luma_step } else { chroma_step };
                planar.extend(bytes[starts[channel]..].iter().step_by(step).take(columns));
            }
        }
        Some((planes, planar))
    }

    /// Converts a frame of limited range, with luma from 16 to 235. Grey is taken as it is.
    ///
    /// Bytes after the end of the frame are ignored, because camera buffers often have some.
    pub fn decode(self, bytes: &[u8], width: u32, height: u32) -> Result<DynamicImage> {
        self.decode_with(bytes, width, height, limited_range_to_rgb)
    }

    /// Like [`decode`](Self::decode), for a frame whose samples use the full range from 0 to 255.
    pub fn decode_full_range(self, bytes: &[u8], width: u32, height: u32) -> Result<DynamicImage> {
        self.decode_with(bytes, width, height, full_range_to_rgb)
    }

    fn decode_with(
        self,
        bytes: &[u8],
        width: u32,
        height: u32,
        to_rgb: impl Fn(u8, u8, u8) -> [u8; 3],
    ) -> Result<DynamicImage> {
        let needed = self.frame_bytes(width, height);
        ensure!(
            bytes.len() >= needed && needed > 0,
            "a frame has {} of the {needed} bytes that {width}x{height} needs",
            bytes.len()
        );
        if self == Self::Gray {
            let mut gray = GrayImage::new(width, height);
            gray.copy_from_slice(&bytes[..needed]);
            return Ok(gray.into());
        }
        let mut rgb = RgbImage::new(width, height);
        let width = width as usize;
        let height = height as usize;
        let (across, _) = self.halvings();
        for (y, out) in rgb.chunks_exact_mut(3 * width).enumerate() {
            let ([luma, u, v], luma_step, chroma_step) = self.row_offsets(width, height, y);
            for (x, out) in out.as_chunks_mut().0.iter_mut().enumerate() {
                let chroma = (x >> across) * chroma_step;
                *out = to_rgb(bytes[luma + x * luma_step], bytes[u + chroma], bytes[v + chroma]);
            }
        }
        Ok(rgb.into())
    }
}

/// The coefficients are JPEG's, in units of 2^-20.
fn full_range_to_rgb(y: u8, u: u8, v: u8) -> [u8; 3] {
    let luma = (i32::from(y) << 20) + (1 << 19);
    let u = i32::from(u) - 128;
    let v = i32::from(v) - 128;
    [1_470_104 * v, -748_826 * v - 360_853 * u, 1_858_077 * u].map(|chroma| ((luma + chroma) >> 20).clamp(0, 255) as u8)
}

/// The coefficients are OpenCV's, in units of 2^-20.
pub(super) fn limited_range_to_rgb(y: u8, u: u8, v: u8) -> [u8; 3] {
    let luma = i32::from(y.saturating_sub(16)) * 1_220_542 + (1 << 19);
    let u = i32::from(u) - 128;
    let v = i32::from(v) - 128;
    [1_673_527 * v, -852_492 * v - 409_993 * u, 2_116_026 * u].map(|chroma| ((luma + chroma) >> 20).clamp(0, 255) as u8)
}
