//! The value of `--min-size` and `--max-size`.

use std::{fmt, str::FromStr};

use anyhow::{Result, bail};
use haarscope_media::text::parse_size;
use serde::{Deserialize, Serialize};

/// A box size: `30`, `30x30`, `30,30`, or `3%` of the frame's shorter side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "WrittenSize")]
pub enum SizeLimit {
    /// A width and a height in pixels.
    Pixels(u32, u32),
    /// A percentage of the frame's shorter side.
    Percent(f64),
}

/// A size in a settings file, where it may be a number or a string.
#[derive(Deserialize)]
#[serde(untagged, expecting = "a size such as 30, \"30x40\" or \"3%\"")]
enum WrittenSize {
    Side(u32),
    Text(String),
}

impl TryFrom<WrittenSize> for SizeLimit {
    type Error = anyhow::Error;

    fn try_from(written: WrittenSize) -> Result<Self> {
        match written {
            WrittenSize::Side(side) => Ok(Self::Pixels(side, side)),
            WrittenSize::Text(text) => text.parse(),
        }
    }
}

impl From<SizeLimit> for String {
    fn from(size: SizeLimit) -> Self {
        size.to_string()
    }
}

impl FromStr for SizeLimit {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        match (text.trim().strip_suffix('%').map(|number| number.trim().parse()), parse_size(text)) {
            (Some(Ok(percent @ 0.0..=100.0)), _) => Ok(Self::Percent(percent)),
            (Some(_), _) => bail!("a share is a number from 0% to 100%, such as 3% or 2.5%"),
            (None, Some((width, height))) => Ok(Self::Pixels(width, height)),
            (None, None) => {
                bail!("write a size in pixels as 30 or 30x40, or as a share of the shorter side, such as 3%")
            }
        }
    }
}

impl fmt::Display for SizeLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pixels(width, height) => write!(f, "{width}x{height}"),
            Self::Percent(percent) => write!(f, "{percent}%"),
        }
    }
}
