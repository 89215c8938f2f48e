//! Reads a webcam on a capture thread, which keeps only the newest frame and reopens the camera whenever it fails.

mod devices;
#[cfg(feature = "camera")]
mod native;
mod systems;

use std::{
    fmt,
    str::FromStr,
    sync::{Arc, Weak},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
pub use devices::{list, modes};
use image::DynamicImage;

use super::{Picture, Pull, Source, latest::Latest};

const UNPLUGGED: &str = "the camera stopped or was unplugged; it resumes when it is back";
/// How long to wait before opening a failed camera again.
const RETRY: Duration = Duration::from_millis(400);
/// A camera that sends no frame for this long has stalled. There is no other sign, because a read has no timeout.
const STALL: Duration = Duration::from_secs(5);
/// The first frame may take much longer, because the system may be asking the user for permission.
const FIRST_FRAME: Duration = Duration::from_secs(60);
/// Cameras send an unreadable frame now and then, mostly while starting. More than this many in a row is an error.
const BAD_FRAMES: u32 = 30;
/// The frame rate is measured over this many frames.
const TIMED_FRAMES: usize = 30;

/// The camera to open, by its index or a part of its name, and its mode. `None` selects the default.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Request {
    /// The camera's index, or a part of its name.
    pub camera: Option<String>,
    /// The size, rate and pixel format to ask for.
    pub mode: Option<Mode>,
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "camera{}", self.camera.as_ref().map(|camera| format!(" {camera}")).unwrap_or_default())
    }
}

/// A camera that the system lists.
#[derive(Clone, Debug, PartialEq)]
pub struct Info {
    /// The number that selects the camera.
    pub index: u32,
    /// The name that its driver reports.
    pub name: String,
}

/// A capture mode, written `WxH[@RATE][:FORMAT]`. In a request, a part that is left out matches any value.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mode {
    /// The width and height in pixels.
    pub size: (u32, u32),
    /// Frames a second.
    pub rate: Option<u32>,
    /// The pixel format's name, such as `MJPEG`.
    pub format: Option<String>,
}

impl FromStr for Mode {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        const FORM: &str = "write a mode as 1280x720, 1280x720@30 or 1280x720@30:mjpeg";
        let (text, format) =
            text.split_once(':').map_or((text, None), |(text, format)| (text, Some(format.to_lowercase())));
        let (size, rate) = text.split_once('@').map_or((text, None), |(size, rate)| (size, Some(rate)));
        Ok(Self {
            size: crate::text::parse_size(size).context(FORM)?,
            rate: rate.map(str::parse).transpose().context(FORM)?,
            format,
        })
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.size.0, self.size.1)?;
        self.rate.iter().try_for_each(|rate| write!(f, "@{rate}"))?;
        self.format.iter().try_for_each(|format| write!(f, ":{format}"))
    }
}

impl Mode {
    /// Picks one of the modes that match `wanted`. It prefers 25 frames a second or more, then a size near 640×480, and
    /// then an uncompressed format.
    #[cfg(any(test, feature = "camera"))]
    fn choose<'a>(modes: &'a [Self], wanted: Option<&Self>) -> Option<&'a Self> {
        let fits = |mode: &&Self| {
            wanted.is_none_or(|wanted| {
                wanted.size == mode.size
                    && (wanted.rate.is_none() || wanted.rate == mode.rate)
                    && (wanted.format.is_none() || wanted.format == mode.format)
            })
        };
        modes.iter().filter(fits).min_by_key(|mode| {
            let rate = mode.rate.unwrap_or(0);
            let area = u64::from(mode.size.0) * u64::from(mode.size.1);
            (
                25_u32.saturating_sub(rate),
                area < 640 * 360,
                area.abs_diff(640 * 480),
                rate.abs_diff(30),
                mode.format.as_deref() == Some("mjpeg"),
            )
        })
    }
}

/// An open camera. It is not `Send`, so it is created, used and dropped on the capture thread.
trait Capture {
    /// Reads the next frame. The outer error means that the camera is gone, and the inner one that this frame is bad.
    fn read(&mut self) -> Result<Result<DynamicImage>>;

    /// Returns the frames a second that the camera states.
    fn rate(&self) -> Option<f64>;

    /// Returns a message for the user if the camera was opened through a fallback.
    fn notice(&self) -> Option<String> {
        None
    }
}

#[derive(Default)]
struct Shared {
    /// The newest frame with the camera's frame rate, or the error that prevents one.
    newest: Latest<Result<(Picture, Option<f64>)>>,
    notice: Latest<String>,
}

/// A camera that captures on a thread of its own, and yields its newest frame.
pub struct Camera {
    shared: Arc<Shared>,
    stalled_at: Instant,
    rate: Option<f64>,
}

impl Camera {
    /// Starts capturing. If the camera cannot be opened, the first pull returns the error.
    pub fn open(request: &Request) -> Self {
        let request = request.clone();
        let mut chosen = None;
        Self::start(move || devices::open(&request, &mut chosen))
    }

    /// Starts the capture thread. It is never joined, because a read can block for ever. It ends by itself once it sees
    /// that the `Camera` has been dropped.
    fn start(mut open: impl FnMut() -> Result<Box<dyn Capture>> + Send + 'static) -> Self {
        let shared = Arc::new(Shared::default());
        let weak = Arc::downgrade(&shared);
        thread::spawn(move || {
            let mut clock = None;
            let mut count = 0;
            while let Err(error) = open().and_then(|camera| capture(camera, &weak, &mut clock, &mut count)) {
                let Some(_) = weak.upgrade().map(|shared| shared.newest.put(Err(error))) else { break };
                thread::sleep(RETRY);
            }
        });
        Self { shared, stalled_at: Instant::now() + FIRST_FRAME, rate: None }
    }
}

/// Publishes frames until the camera fails, or until the `Camera` that owns `shared` is dropped.
fn capture(
    mut camera: Box<dyn Capture>,
    shared: &Weak<Shared>,
    clock: &mut Option<Instant>,
    count: &mut u64,
) -> Result<()> {
    let mut bad_frames = 0;
    let mut notice = camera.notice();
    let mut latest_times = Vec::new();
    loop {
        let read = camera.read()?;
        let Some(shared) = shared.upgrade() else { return Ok(()) };
        match read {
            Ok(image) => {
                notice.take().map(|notice| shared.notice.put(notice));
                let time = clock.get_or_insert_with(Instant::now).elapsed().as_secs_f64();
                latest_times.drain(..latest_times.len().saturating_sub(TIMED_FRAMES));
                latest_times.push(time);
                let rate = systems::frame_rate(camera.rate(), &latest_times);
                shared.newest.put(Ok((Picture::new(image, *count, Some(time)), rate)));
                *count += 1;
                bad_frames = 0;
            }
            Err(error) if bad_frames == BAD_FRAMES => {
                bail!("the camera sends frames that cannot be read ({error:#}): try another mode")
            }
            Err(_) => bad_frames += 1,
        }
    }
}

impl Source for Camera {
    /// A camera's errors are temporary. The caller may pull again, and gets frames once the camera works again.
    fn pull(&mut self) -> Result<Pull> {
        let news = self.shared.newest.wait(Duration::from_millis(100));
        // A notice is returned in the place of the frame that came with it, so that even a run of one frame shows it.
        if let Some(notice) = self.shared.notice.take() {
            return Ok(Pull::Waiting(Some(notice)));
        }
        match news {
            None if Instant::now() < self.stalled_at => Ok(Pull::Waiting(None)),
            news => {
                self.stalled_at = Instant::now() + STALL;
                let (picture, rate) = news.context("the camera sends no frames: unplug it and plug it in again")??;
                self.rate = rate;
                Ok(Pull::Picture(picture))
            }
        }
    }

    fn rate(&self) -> Option<f64> {
        Some(self.rate.unwrap_or(30.0))
    }
}

#[cfg(test)]
mod tests;
