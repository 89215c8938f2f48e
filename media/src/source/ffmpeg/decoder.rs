//! Reads uncompressed frames from ffmpeg, each with its own time and size.

use std::{
    ffi::OsString,
    io::{BufRead, BufReader, Read},
    process::{ChildStdout, Stdio},
    time::Duration,
};

use anyhow::{Context, Result, bail};
use haarscope_core::Size;
use image::{DynamicImage, ImageBuffer};

use super::{
    log::FrameInfo,
    process::{Process, command, keep_timestamps},
};
use crate::source::{check_size, planar::PixelFormat};

/// How long to wait for the log line of a frame that has arrived. ffmpeg writes the line first, so it is never far behind.
const LOG_TIMEOUT: Duration = Duration::from_secs(20);

/// The form in which a [`Decoder`] delivers frames.
#[derive(Clone)]
pub enum RawLayout {
    /// Interleaved RGB or RGBA, of 8 bits or of 16 if `is_deep`. Each frame has its own size.
    Rgb { has_alpha: bool, is_deep: bool },
    /// Planes of one size and format, which the ffmpeg filters in `filters` must produce.
    Planar { format: PixelFormat, size: Size, filters: String },
}

pub struct RawFrame {
    pub bytes: Vec<u8>,
    pub info: FrameInfo,
}

impl RawFrame {
    /// Wraps a frame of 8-bit RGB or RGBA as an image.
    pub fn into_image(self) -> Result<DynamicImage> {
        let Size { width, height } = self.info.size;
        if self.bytes.len() as u64 == 4 * self.info.size.area() {
            ImageBuffer::from_raw(width, height, self.bytes).map(DynamicImage::ImageRgba8)
        } else {
            ImageBuffer::from_raw(width, height, self.bytes).map(DynamicImage::ImageRgb8)
        }
        .context("a frame's pixels do not fill it")
    }
}

/// A running ffmpeg that decodes a video to upright frames. Dropping it stops the program.
pub struct Decoder {
    pub process: Process,
    frames: BufReader<ChildStdout>,
    layout: RawLayout,
    /// The nominal frames a second, which is known once a frame has been read.
    pub rate: Option<f64>,
}

impl Decoder {
    /// `input` holds the options that name the input, ending in `-i` and its value. `first_filters` make each frame
    /// what the file shows.
    pub fn start(input: &[OsString], first_filters: Option<&str>, layout: RawLayout) -> Result<Self> {
        let mut filters = Vec::from_iter(first_filters.into_iter().chain(["showinfo=checksum=0"])).join(",");
        let mut command = command("info");
        // The packets before a first key frame may be most of a short recording.
        command.args(["-max_error_rate", "1"]).args(input).args([
            "-map",
            "0:V:0",
            "-map_metadata",
            "-1",
            "-map_chapters",
            "-1",
            "-noautoscale",
        ]);
        match &layout {
            RawLayout::Rgb { has_alpha, is_deep } => {
                let names = if *is_deep { ["rgb48le", "rgba64le"] } else { ["rgb24", "rgba"] };
                command.args(["-pix_fmt", names[usize::from(*has_alpha)]]);
            }
            RawLayout::Planar { filters: more, .. } => filters = format!("{filters},{more}"),
        }
        command.args(["-vf", &filters]).args(keep_timestamps());
        // Without `direct`, ffmpeg would copy each frame through a small buffer.
        command.args(["-f", "image2pipe", "-c:v", "rawvideo", "-avioflags", "direct", "-"]).stdout(Stdio::piped());
        let mut process = Process::start(&mut command)?;
        let frames = BufReader::new(process.child.stdout.take().context("ffmpeg has no pipes")?);
        Ok(Self { process, frames, layout, rate: None })
    }

    /// Returns the next frame, or `None` at the end. A damaged input gives all the frames it can, and then an error.
    pub fn next(&mut self) -> Result<Option<RawFrame>> {
        if self.frames.fill_buf().context("cannot read from ffmpeg")?.is_empty() {
            return self.process.wait_for_clean_exit().map(|()| None);
        }
        let info = self.process.next_frame_info(LOG_TIMEOUT).context("ffmpeg does not say how large its frames are")?;
        check_size(info.size.width, info.size.height)?;
        self.rate = info.rate.map(|rate| rate.value());
        let length = match &self.layout {
            RawLayout::Rgb { has_alpha, is_deep } => {
                info.size.area() as usize * (3 + usize::from(*has_alpha)) * (1 + usize::from(*is_deep))
            }
            RawLayout::Planar { format, size, .. } => format.frame_bytes(*size),
        };
        let mut bytes = Vec::with_capacity(length);
        self.frames.by_ref().take(length as u64).read_to_end(&mut bytes).context("cannot read from ffmpeg")?;
        if bytes.len() < length {
            self.process.wait_for_clean_exit()?;
            bail!("ffmpeg stopped in the middle of a frame");
        }
        Ok(Some(RawFrame { bytes, info }))
    }
}
