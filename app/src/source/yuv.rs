//! Uncompressed frames to pictures, with the arithmetic of OpenCV's `cvtColor`: BT.601, luma from 16 to 235.

use anyhow::{Result, ensure};
use image::{DynamicImage, GrayImage, RgbImage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize, serde::Deserialize)]
pub enum Layout {
    /// 4:2:0 planes: Y, U, V
    #[value(alias = "yuv420p")]
    I420,
    /// 4:2:0 planes: Y, V, U
    Yv12,
    /// 4:2:0: a Y plane, then U and V interleaved
    Nv12,
    /// 4:2:2 packed as Y U Y V
    #[value(alias = "yuy2", alias = "yuyv422")]
    Yuyv,
    /// Brightness alone
    #[value(alias = "grey")]
    Gray,
    /// These two come only from Y4M.
    #[value(skip)]
    I422,
    #[value(skip)]
    I444,
}

impl Layout {
    /// How many times the chroma planes are halved, across and down.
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

    pub fn frame_bytes(self, width: u32, height: u32) -> usize {
        let (luma, (columns, rows)) =
            (width as usize * height as usize, self.chroma_size(width as usize, height as usize));
        match self {
            Self::Gray => luma,
            Self::Yuyv => 4 * columns * rows,
            _ => luma + 2 * columns * rows,
        }
    }

    /// Bytes past the frame are ignored, since camera buffers often have some.
    pub fn decode(self, bytes: &[u8], width: u32, height: u32) -> Result<DynamicImage> {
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
        let (width, height) = (width as usize, height as usize);
        let ((across, down), (columns, rows)) = (self.halvings(), self.chroma_size(width, height));
        for (y, out) in rgb.chunks_exact_mut(3 * width).enumerate() {
            let plane = width * height + (y >> down) * columns;
            let pairs = width * height + (y >> down) * 2 * columns;
            // Where this row's Y, U and V start, and the bytes between samples of Y and of chroma.
            let ([luma, u, v], luma_step, chroma_step) = match self {
                Self::Yuyv => ([0, 1, 3].map(|offset| 4 * columns * y + offset), 2, 4),
                Self::Nv12 => ([y * width, pairs, pairs + 1], 1, 2),
                Self::Yv12 => ([y * width, plane + columns * rows, plane], 1, 1),
                _ => ([y * width, plane, plane + columns * rows], 1, 1),
            };
            for (x, out) in out.as_chunks_mut().0.iter_mut().enumerate() {
                let chroma = (x >> across) * chroma_step;
                *out = to_rgb(bytes[luma + x * luma_step], bytes[u + chroma], bytes[v + chroma]);
            }
        }
        Ok(rgb.into())
    }
}

/// The coefficients are in units of 2^-20.
fn to_rgb(y: u8, u: u8, v: u8) -> [u8; 3] {
    let luma = i32::from(y.saturating_sub(16)) * 1_220_542 + (1 << 19);
    let (u, v) = (i32::from(u) - 128, i32::from(v) - 128);
    [1_673_527 * v, -852_492 * v - 409_993 * u, 2_116_026 * u].map(|chroma| ((luma + chroma) >> 20).clamp(0, 255) as u8)
}
