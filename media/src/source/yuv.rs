//! Rearranges uncompressed frames of any layout as planes.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use haarscope_core::Size;
use image::{DynamicImage, GrayImage};

use super::{
    Pixels,
    planar::{FrameFormat, PlanarFrame, Planes},
};

/// The luma of black in limited range, and OpenCV's factor from there to full range.
const BLACK: u8 = 16;
const LUMA_STRETCH: f32 = 1.164;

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

    fn planes(self) -> Option<Planes> {
        match self {
            Self::Gray => None,
            Self::I420 | Self::Yv12 | Self::Nv12 => Some(Planes::Yuv420),
            Self::Yuyv | Self::I422 => Some(Planes::Yuv422),
            Self::I444 => Some(Planes::Yuv444),
        }
    }

    /// Rearranges a whole frame as Y, U and V planes.
    fn rearranged(self, bytes: Vec<u8>, size: Size) -> Vec<u8> {
        if matches!(self, Self::I420 | Self::I422 | Self::I444) {
            return bytes;
        }
        let width = size.width as usize;
        let height = size.height as usize;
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
        planar
    }

    /// Returns the pixels of a camera's frame, whose luma runs from 16 to 235. Grey is taken as it is.
    ///
    /// Bytes after the end of the frame are ignored, because camera buffers often have some.
    pub fn decode(self, bytes: &[u8], width: u32, height: u32) -> Result<Pixels> {
        let needed = self.frame_bytes(width, height);
        ensure!(
            bytes.len() >= needed && needed > 0,
            "a frame has {} of the {needed} bytes that {width}x{height} needs",
            bytes.len()
        );
        let (pixels, _) = self.with_tags(bytes[..needed].to_vec(), Size::new(width, height), FrameFormat::default())?;
        Ok(pixels)
    }

    /// Returns the pixels of a whole frame, and its planes unless it is grey.
    pub(super) fn with_tags(
        self,
        mut bytes: Vec<u8>,
        size: Size,
        mut format: FrameFormat,
    ) -> Result<(Pixels, Option<Arc<PlanarFrame>>)> {
        let Some(planes) = self.planes() else {
            if format.color.is_full_range == Some(false) {
                for luma in &mut bytes {
                    *luma = (f32::from(luma.saturating_sub(BLACK)) * LUMA_STRETCH).round() as u8;
                }
            }
            let gray = GrayImage::from_raw(size.width, size.height, bytes).context("a frame is cut short")?;
            return Ok((DynamicImage::from(gray).into(), None));
        };
        format.pixels.planes = planes;
        let frame = Arc::new(PlanarFrame { format, size, bytes: self.rearranged(bytes, size) });
        Ok((frame.clone().into_pixels()?, Some(frame)))
    }
}
