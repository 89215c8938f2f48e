//! Sends frames on as they come, as Y4M: to standard output, or through ffmpeg to a virtual camera.

use std::{
    fmt,
    io::{self, BufWriter, ErrorKind, IsTerminal, Write},
    ops::ControlFlow,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, ensure};
use haarscope_core::{Size, Subsampling};
use serde::{Deserialize, Serialize};

use super::{
    marks::Mark,
    paint::{paint_frame, painted},
    region::Placement,
};
use crate::{
    pace::{LONGEST_PAUSE, Pace},
    source::{
        Picture, Pixels, USUAL_RATE,
        ffmpeg::{self, Process, channel::to_ffmpeg},
        planar::{PlanarFrame, Ratio},
    },
};

const LOOPBACK_HINT: &str = "make a virtual camera with `sudo modprobe v4l2loopback exclusive_caps=1`";
/// A reader that takes more than this share of a frame's time to accept one is falling behind.
const SLOW_WRITE: f64 = 0.5;

/// Where a [`StreamWriter`] sends its frames.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum StreamTarget {
    /// Standard output.
    Stdout,
    /// A v4l2loopback device, such as `/dev/video9`.
    Camera(PathBuf),
}

impl StreamTarget {
    /// Recognises `-` and `/dev/videoN`.
    pub fn named(path: &Path) -> Option<Self> {
        let name = path.to_str()?;
        let is_camera = name.strip_prefix("/dev/video").is_some_and(|number| number.parse::<u32>().is_ok());
        if ["-", "/dev/stdout"].contains(&name) {
            Some(Self::Stdout)
        } else {
            is_camera.then(|| Self::Camera(path.into()))
        }
    }

    /// Fails if it plainly cannot take frames.
    pub fn validate(&self) -> Result<()> {
        match self {
            Self::Stdout => ensure!(!io::stdout().is_terminal(), "-o - writes video: pipe it on, as with `| ffplay -`"),
            Self::Camera(path) => ensure!(path.exists(), "{self}: there is no such device: {LOOPBACK_HINT}"),
        }
        Ok(())
    }
}

impl fmt::Display for StreamTarget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdout => write!(f, "standard output"),
            Self::Camera(path) => write!(f, "{}", path.display()),
        }
    }
}

/// A frame that has gone out, with its place in the source's time, and the rate that the stream states.
struct Sent {
    frame: PlanarFrame,
    time: f64,
    rate: f64,
}

/// Writes 8-bit 4:2:0 frames of the first one's size, without sound.
pub struct StreamWriter {
    target: StreamTarget,
    out: BufWriter<Box<dyn Write>>,
    /// The ffmpeg that feeds a virtual camera.
    feeder: Option<Process>,
    last: Option<Sent>,
    pace: Pace,
    /// How long the reader has taken to accept the last frame.
    last_write: Duration,
}

impl StreamWriter {
    /// Opens the target.
    pub fn new(target: StreamTarget) -> Result<Self> {
        let (out, feeder): (Box<dyn Write>, _) = match &target {
            StreamTarget::Stdout => (Box::new(io::stdout()), None),
            StreamTarget::Camera(device) => {
                let (out, stdin) = to_ffmpeg().context("cannot connect to ffmpeg")?;
                let mut command = ffmpeg::command("error");
                command.args(["-f", "yuv4mpegpipe", "-probesize", "32", "-fpsprobesize", "0", "-i", "pipe:0"]);
                command.args(["-threads", "1", "-c:v", "rawvideo", "-f", "v4l2"]).arg(device);
                ffmpeg::ignore_ctrl_c(&mut command);
                (Box::new(out), Some(Process::start(command.stdin(stdin))?))
            }
        };
        Ok(Self {
            target,
            out: BufWriter::new(out),
            feeder,
            last: None,
            pace: Pace::default(),
            last_write: Duration::ZERO,
        })
    }

    /// Sends a frame with `marks` painted on it. `rate` is the source's frames a second. It breaks once the program that
    /// reads standard output has had enough.
    pub fn add(&mut self, picture: &Picture, marks: &[Mark], rate: Option<f64>) -> Result<ControlFlow<()>> {
        let frame = painted_planes(picture, marks);
        if self.feeder.is_some() && picture.arrived.is_none() {
            // A virtual camera shows each frame at once, so a file must be played at its own pace.
            thread::sleep(self.pace.wait_for(picture.time.unwrap_or_default(), 1.0, Instant::now()));
        }
        let Err(error) = self.write(frame, picture, rate.unwrap_or(USUAL_RATE)) else {
            return Ok(ControlFlow::Continue(()));
        };
        if self.feeder.is_none() && error.kind() == ErrorKind::BrokenPipe {
            return Ok(ControlFlow::Break(()));
        }
        self.finish()?;
        Err(anyhow!(error).context(format!("cannot write to {}", self.target)))
    }

    fn write(&mut self, frame: PlanarFrame, picture: &Picture, rate: f64) -> io::Result<()> {
        let time = picture.time.unwrap_or_default();
        let Some(last) = self.last.take() else {
            let Size { width, height } = frame.size;
            let as_field = |value: f64| Ratio::simplest(value).to_string().replace('/', ":");
            let timing = format!("F{} Ip A{}", as_field(rate), as_field(picture.pixel_aspect));
            writeln!(self.out, "YUV4MPEG2 W{width} H{height} {timing} C420jpeg XCOLORRANGE=LIMITED")?;
            return self.send(Sent { frame, time, rate });
        };
        // Y4M has one rate and no timestamps, so a live source's dropped frames are made up for by repeating the last.
        let keeps_time = picture.arrived.is_some() && self.feeder.is_none();
        let steps = if keeps_time { ((time - last.time) * last.rate).round() } else { 1.0 };
        if steps < 1.0 {
            self.last = Some(last);
            return Ok(());
        }
        for _ in 1..steps.min(LONGEST_PAUSE * last.rate) as u64 {
            // Waiting for a slow reader drops more frames, whose repeats would keep it behind for ever.
            if self.last_write.as_secs_f64() * last.rate > SLOW_WRITE {
                break;
            }
            self.write_frame(&last.frame)?;
        }
        let frame = if frame.size == last.frame.size { frame } else { frame.scaled(last.frame.size) };
        self.send(Sent { frame, time: last.time + steps / last.rate, rate: last.rate })
    }

    fn send(&mut self, sent: Sent) -> io::Result<()> {
        self.write_frame(&sent.frame)?;
        self.last = Some(sent);
        Ok(())
    }

    fn write_frame(&mut self, frame: &PlanarFrame) -> io::Result<()> {
        let start = Instant::now();
        self.out.write_all(b"FRAME\n")?;
        self.out.write_all(&frame.bytes)?;
        self.out.flush()?;
        self.last_write = start.elapsed();
        Ok(())
    }

    /// Closes the target, and fails if a virtual camera has refused the frames.
    pub fn finish(&mut self) -> Result<()> {
        self.out = BufWriter::new(Box::new(io::sink()));
        let Some(mut feeder) = self.feeder.take() else { return Ok(()) };
        feeder
            .wait_for_clean_exit()
            .map_err(|error| anyhow!("cannot feed {} ({error:#}): {LOOPBACK_HINT}", self.target))
    }
}

/// Returns the picture with its marks, as 4:2:0 of limited range.
fn painted_planes(picture: &Picture, marks: &[Mark]) -> PlanarFrame {
    match &picture.image {
        Pixels::Yuv(image) if image.format().subsampling == Subsampling::Yuv420 && !image.format().is_full_range => {
            let mut frame = PlanarFrame::from_yuv(image);
            paint_frame(&mut frame, marks, Placement::UNSCALED);
            frame
        }
        pixels => PlanarFrame::yuv420_of(&painted(pixels, marks).into_rgb8()),
    }
}
