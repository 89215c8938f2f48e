//! Reads uncompressed frames from ffmpeg, each with its own time and size.

use std::{
    ffi::OsString,
    io::{BufRead, BufReader, ErrorKind, Read},
    process::Stdio,
    sync::mpsc::RecvTimeoutError,
    time::Duration,
};

use anyhow::{Context, Result, bail};
use haarscope_core::Size;
use image::{DynamicImage, ImageBuffer};

use super::{
    buffers::Spares,
    channel::{FrameReader, from_ffmpeg},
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
    /// The planes of a video that is 8-bit YUV already, under ffmpeg's `name` for them. Each frame has its own size.
    OwnYuv { format: PixelFormat, name: String },
    /// 8-bit 4:2:0 planes of limited range, whatever the video has. Each frame has its own size, and comes as soon
    /// as it is decoded.
    LiveYuv420,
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
    frames: BufReader<FrameReader>,
    /// A caller that gives its frames' bytes back to these saves their allocation.
    pub spares: Spares,
    layout: RawLayout,
    /// The nominal frames a second, which is known once a frame has been read.
    pub rate: Option<f64>,
}

impl Decoder {
    /// `input` holds the options that name the input, ending in `-i` and its value. `first_filters` make each frame
    /// what the file shows.
    pub fn start(input: &[OsString], first_filters: Option<&str>, layout: RawLayout) -> Result<Self> {
        Self::start_with_stdin(input, Stdio::null(), first_filters, layout)
    }

    pub fn start_with_stdin(
        input: &[OsString],
        stdin: Stdio,
        first_filters: Option<&str>,
        layout: RawLayout,
    ) -> Result<Self> {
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
            RawLayout::OwnYuv { name, .. } => _ = command.args(["-pix_fmt", name]),
            RawLayout::LiveYuv420 => {
                filters += ",scale=iw:ih:out_range=tv:eval=frame,format=yuv420p";
                // With several threads, ffmpeg's raw encoder keeps each frame until a later one has come.
                command.args(["-threads", "1"]);
            }
            RawLayout::Planar { filters: more, .. } => filters = format!("{filters},{more}"),
        }
        command.args(["-vf", &filters]).args(keep_timestamps());
        // Without `direct`, ffmpeg would copy each frame through a small buffer.
        command.args(["-f", "image2pipe", "-c:v", "rawvideo", "-avioflags", "direct", "-"]);
        let (frames, stdout) = from_ffmpeg().context("cannot connect to ffmpeg")?;
        let process = Process::start(command.stdin(stdin).stdout(stdout))?;
        Ok(Self { process, frames: BufReader::new(frames), spares: Spares::default(), layout, rate: None })
    }

    /// Returns the next frame, or `None` at the end. A damaged input gives all the frames it can, and then an error.
    pub fn next(&mut self) -> Result<Option<RawFrame>> {
        if self.frames.fill_buf().context("cannot read from ffmpeg")?.is_empty() {
            return self.process.wait_for_clean_exit().map(|()| None);
        }
        let info = self.process.next_frame_info(LOG_TIMEOUT).context("ffmpeg does not say how large its frames are")?;
        self.read_frame(info).map(Some)
    }

    /// Like [`next`](Self::next), for an input that can fall silent.
    pub fn next_within(&mut self, timeout: Duration) -> Result<Option<RawFrame>> {
        match self.process.next_frame_info(timeout) {
            Ok(info) => self.read_frame(info).map(Some),
            Err(RecvTimeoutError::Timeout) => bail!("no frame has come for {} seconds", timeout.as_secs()),
            Err(RecvTimeoutError::Disconnected) => self.process.wait_for_clean_exit().map(|()| None),
        }
    }

    fn read_frame(&mut self, info: FrameInfo) -> Result<RawFrame> {
        check_size(info.size.width, info.size.height)?;
        self.rate = info.rate.map(|rate| rate.value());
        let length = match &self.layout {
            RawLayout::Rgb { has_alpha, is_deep } => {
                info.size.area() as usize * (3 + usize::from(*has_alpha)) * (1 + usize::from(*is_deep))
            }
            RawLayout::OwnYuv { format, .. } => format.frame_bytes(info.size),
            RawLayout::LiveYuv420 => PixelFormat::default().frame_bytes(info.size),
            RawLayout::Planar { format, size, .. } => format.frame_bytes(*size),
        };
        let mut bytes = self.spares.take(length);
        match self.frames.read_exact(&mut bytes) {
            Ok(()) => Ok(RawFrame { bytes, info }),
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
                self.process.wait_for_clean_exit()?;
                bail!("ffmpeg stopped in the middle of a frame")
            }
            Err(error) => Err(error).context("cannot read from ffmpeg"),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_live_frame_does_not_wait_for_the_next() {
        const FRAME_BYTES: usize = 16 * 16 * 3 / 2;
        /// It only turns a hang into a failure.
        const DEADLINE: Duration = Duration::from_secs(60);
        let (reader, mut camera) = std::io::pipe().unwrap();
        let input = Vec::from_iter("-probesize 32 -f rawvideo -s 16x16 -i -".split(' ').map(OsString::from));
        let mut decoder = Decoder::start_with_stdin(&input, reader.into(), None, RawLayout::LiveYuv420).unwrap();
        let levels = 100..110;
        levels.clone().for_each(|level| camera.write_all(&[level; FRAME_BYTES]).unwrap());
        for level in levels {
            assert_eq!(decoder.next_within(DEADLINE).unwrap().unwrap().bytes, [level; FRAME_BYTES]);
        }
    }
}
