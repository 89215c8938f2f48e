//! Encodes frames to a video file without sound, through ffmpeg.
//!
//! The frames are piped in IVF, the simplest container in which each frame has a timestamp of its own.

use std::io::Write;

use anyhow::{Context, Result, anyhow};
use haarscope_core::Size;

use super::codec::{self, Spec};
use crate::{
    output::whole_file::WholeFile,
    paths::has_extension,
    source::{
        ffmpeg,
        ffmpeg::{
            Process,
            channel::{FrameWriter, to_ffmpeg},
        },
        planar::{PixelFormat, PlanarFrame, Planes, Ratio},
    },
};

/// Returns the four-character code by which ffmpeg knows uncompressed frames of this format.
fn four_cc(format: PixelFormat) -> [u8; 4] {
    let plane_count = if format.has_alpha { b'4' } else { b'3' };
    match (format.planes, format.depth == 8 && !format.has_alpha) {
        (Planes::Yuv420, true) => *b"I420",
        (Planes::Yuv422, true) => *b"Y42B",
        (Planes::Yuv444, true) => *b"444P",
        (Planes::Yuv420, false) => [b'Y', plane_count, 11, format.depth],
        (Planes::Yuv422, false) => [b'Y', plane_count, 10, format.depth],
        (Planes::Yuv444, false) => [b'Y', plane_count, 0, format.depth],
        (Planes::Gbr, _) => [b'G', plane_count, 0, format.depth],
    }
}

fn ivf_header(format: PixelFormat, size: Size, time_base: Ratio) -> Result<Vec<u8>> {
    let side = |side: u32| {
        u16::try_from(side).map(u16::to_le_bytes).ok().context("a video cannot have more than 65,535 pixels a side")
    };
    // The signature, the version 0 and the header's length come first, and the unknown number of frames last.
    let start = b"DKIF\0\0\x20\0";
    let end = [0; 8];
    let clock = [time_base.1, time_base.0].map(u32::to_le_bytes);
    Ok([&start[..], &four_cc(format), &side(size.width)?, &side(size.height)?, clock.as_flattened(), &end].concat())
}

/// A video without sound. Its first frame is at time 0.
pub(super) struct SilentVideo {
    pub file: WholeFile,
    /// The time of the first frame in the source, in seconds.
    pub start: f64,
    /// The time in the source at which the last frame ends.
    pub end: f64,
    pub warnings: Vec<String>,
}

pub(super) struct Encoder {
    // The first three are dropped in this order, so that ffmpeg's input ends, ffmpeg stops, and only then the file goes.
    /// It is `None` once the last frame has been sent.
    frames: Option<FrameWriter>,
    process: Process,
    file: WholeFile,
    pub spec: Spec,
    padded_size: Size,
    /// The timestamps of the first and the latest frame.
    span: Option<(i64, i64)>,
    pub warnings: Vec<String>,
}

impl Encoder {
    pub fn start(file: WholeFile, mut spec: Spec) -> Result<Self> {
        // A file of variable rate may give the 1,000 or 90,000 ticks a second of its clock as its rate.
        spec.rate = if spec.rate >= 1000.0 { 60.0 } else { spec.rate };
        let settings = codec::settings(&spec, &file.target);
        spec.time_base = settings.time_base;
        let mut command = ffmpeg::command("error");
        command.args(["-f", "ivf", "-c:v", "rawvideo", "-probesize", "32", "-fpsprobesize", "0", "-i", "pipe:0"]);
        if codec::is_full_featured(&file.target) || has_extension(&file.target, &["webm"]) {
            command.args(ffmpeg::keep_timestamps()).args(["-enc_time_base", &spec.time_base.to_string()]);
        } else {
            // The older formats have one rate, which ffmpeg keeps by repeating or dropping frames.
            command.args(["-r", &spec.rate.to_string()]);
        }
        // What ffmpeg holds back is lost from a recording if it is killed.
        command.args(["-flush_packets", "1"]);
        command.args(settings.options).args(["-fflags", "+bitexact"]).arg(ffmpeg::file_url(file.path()));
        ffmpeg::ignore_ctrl_c(&mut command);
        let header = ivf_header(spec.format.pixels, settings.size, spec.time_base).with_context(|| file.failure())?;
        let (frames, stdin) = to_ffmpeg().context("cannot connect to ffmpeg")?;
        let process = Process::start(command.stdin(stdin))?;
        drop(command);
        let mut encoder = Self {
            process,
            frames: Some(frames),
            file,
            spec,
            padded_size: settings.size,
            span: None,
            warnings: settings.warnings,
        };
        encoder.write(&header).map(|()| encoder)
    }

    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        if self.frames.as_mut().is_some_and(|pipe| pipe.write_all(bytes).is_ok()) {
            return Ok(());
        }
        self.frames = None;
        let cause = self.process.wait_for_clean_exit().err().unwrap_or_else(|| anyhow!("ffmpeg stopped"));
        Err(cause.context(self.file.keep_after_failure()))
    }

    /// Adds a frame that is shown `time` seconds into the source, and returns its buffer for reuse.
    pub fn add(&mut self, frame: PlanarFrame, time: f64) -> Result<Vec<u8>> {
        let wanted = (time / self.spec.time_base.value()).round() as i64;
        // Encoders refuse a frame whose timestamp is not after the last one's.
        let (first, timestamp) = self.span.map_or((wanted, wanted), |(first, last)| (first, wanted.max(last + 1)));
        self.span = Some((first, timestamp));
        let bytes = frame.padded(self.padded_size).bytes;
        let length = u32::try_from(bytes.len()).ok().context("a frame is too large for a video")?;
        self.write(&[&length.to_le_bytes()[..], &(timestamp - first).to_le_bytes()].concat())?;
        self.write(&bytes)?;
        self.process.finishes_when_dropped = self.file.keep_if_recording();
        Ok(bytes)
    }

    pub fn finish(mut self) -> Result<SilentVideo> {
        self.frames = None;
        self.process.wait_for_clean_exit().with_context(|| self.file.keep_after_failure())?;
        let [start, last] =
            <[i64; 2]>::from(self.span.unwrap_or_default()).map(|ticks| ticks as f64 * self.spec.time_base.value());
        Ok(SilentVideo { file: self.file, start, end: last + 1.0 / self.spec.rate, warnings: self.warnings })
    }
}
