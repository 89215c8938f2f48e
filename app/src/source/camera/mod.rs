//! Webcams: a capture thread that keeps only the newest frame, and reopens the camera whenever it fails.

mod devices;
#[cfg(feature = "camera")]
mod native;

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

const RETRY: Duration = Duration::from_millis(400);
/// A read blocks with no timeout, so silence for this long is the only sign of a stall.
const STALL: Duration = Duration::from_secs(5);
/// Opening can take much longer: the system may be asking the user for permission.
const FIRST_FRAME: Duration = Duration::from_secs(60);
/// Cameras send a bad frame now and then, mostly while starting. This many in a row is a fault.
const BAD_FRAMES: u32 = 30;

/// Which camera, by index or part of its name, and in which mode. `None` leaves the choice to us.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Request {
    pub camera: Option<String>,
    pub mode: Option<Mode>,
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "camera{}", self.camera.as_ref().map(|camera| format!(" {camera}")).unwrap_or_default())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Info {
    pub index: u32,
    pub name: String,
}

/// `WxH[@RATE][:FORMAT]`. In a request, the parts left out match anything.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mode {
    pub size: (u32, u32),
    pub rate: Option<u32>,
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
    /// The smoothest of the modes that fit `wanted`: 25 frames a second or more, near 640×480, uncompressed.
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
            let (rate, area) = (mode.rate.unwrap_or(0), u64::from(mode.size.0) * u64::from(mode.size.1));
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

/// An open camera. It lives and dies on the capture thread.
trait Capture {
    /// The outer error means that the camera is gone, the inner that just this frame is bad.
    fn read(&mut self) -> Result<Result<DynamicImage>>;

    fn rate(&self) -> Option<f64>;

    /// What the user should know about how it was opened.
    fn notice(&self) -> Option<String> {
        None
    }
}

#[derive(Default)]
struct Shared {
    /// A frame with the camera's rate, or the reason why there is none.
    newest: Latest<Result<(Picture, Option<f64>)>>,
    notice: Latest<String>,
}

pub struct Camera {
    shared: Arc<Shared>,
    stalled_at: Instant,
    rate: Option<f64>,
}

impl Camera {
    pub fn open(request: &Request) -> Self {
        let (request, mut chosen) = (request.clone(), None);
        Self::start(move || devices::open(&request, &mut chosen))
    }

    /// The thread is never joined, because a read can block for ever. It ends when it next finds the source dropped.
    fn start(mut open: impl FnMut() -> Result<Box<dyn Capture>> + Send + 'static) -> Self {
        let shared = Arc::new(Shared::default());
        let weak = Arc::downgrade(&shared);
        thread::spawn(move || {
            let (mut clock, mut count) = (None, 0);
            while let Err(error) = open().and_then(|camera| capture(camera, &weak, &mut clock, &mut count)) {
                let Some(_) = weak.upgrade().map(|shared| shared.newest.put(Err(error))) else { break };
                thread::sleep(RETRY);
            }
        });
        Self { shared, stalled_at: Instant::now() + FIRST_FRAME, rate: None }
    }
}

/// Returns once nobody wants frames any more.
fn capture(
    mut camera: Box<dyn Capture>,
    shared: &Weak<Shared>,
    clock: &mut Option<Instant>,
    count: &mut u64,
) -> Result<()> {
    let (mut bad_frames, mut notice) = (0, camera.notice());
    loop {
        let read = camera.read()?;
        let Some(shared) = shared.upgrade() else { return Ok(()) };
        match read {
            Ok(image) => {
                notice.take().map(|notice| shared.notice.put(notice));
                let time = clock.get_or_insert_with(Instant::now).elapsed().as_secs_f64();
                shared.newest.put(Ok((Picture::new(image, *count, Some(time)), camera.rate())));
                (*count, bad_frames) = (*count + 1, 0);
            }
            Err(error) if bad_frames == BAD_FRAMES => {
                bail!("the camera sends frames that cannot be read ({error:#}): try another mode")
            }
            Err(_) => bad_frames += 1,
        }
    }
}

impl Source for Camera {
    /// A camera's troubles are errors that pass: pull again, and frames resume when it is back.
    fn pull(&mut self) -> Result<Pull> {
        let news = self.shared.newest.wait(Duration::from_millis(100));
        // A notice takes the place of the frame that it came with, so that even a run of one frame gives it.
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
