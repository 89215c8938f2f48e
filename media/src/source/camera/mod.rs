//! Lists webcams, chooses their modes, and opens one as a feed.

mod devices;
#[cfg(feature = "camera")]
mod native;
mod systems;

use std::{fmt, str::FromStr};

use anyhow::{Context, Result};
pub use devices::{list, modes};

use super::feed::{Capture, Feed, Opened};

const UNPLUGGED: &str = "the camera stopped or was unplugged; it resumes when it is back";
const STALLED: &str = "the camera sends no frames: unplug it and plug it in again";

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

/// Starts capturing. If the camera cannot be opened, the first pull returns the error.
pub(super) fn open(request: &Request) -> Feed {
    let request = request.clone();
    let mut chosen = None;
    Feed::start(Some(STALLED), move |_| devices::open(&request, &mut chosen).map(Opened::Live))
}

#[cfg(test)]
mod tests;
