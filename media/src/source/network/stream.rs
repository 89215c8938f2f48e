//! Decodes a network stream through ffmpeg, with as little delay as it allows.

use std::{ffi::OsString, io::Read, process::Stdio, sync::Arc, time::Duration};

use anyhow::{Context, Result, anyhow};

use super::{Address, relay::Relay};
use crate::source::{
    Origin, Picture, Pull, Source,
    feed::{Capture, Ended, Opened, STALL},
    ffmpeg::{Decoder, RawFrame, RawLayout, is_5_1_or_later, self_contained_formats},
    planar::{ColorTags, FrameFormat, PlanarFrame, Ratio},
};

/// A stream shows nothing before its next key frame, which may be this far off.
const FIRST_FRAME: Duration = Duration::from_secs(20);
/// ffmpeg studies a stream for at most a second. Each thread of its decoder but the first delays the frames by one.
const PROMPT_OPTIONS: [&str; 6] = ["-analyzeduration", "1000000", "-fpsprobesize", "0", "-threads", "2"];
/// How long an answer of no stated length is given to end, before it is taken for a live stream.
const SOON: Duration = Duration::from_secs(2);
const LOST: &str = "the stream was lost, and resumes when it is back";
/// ffmpeg gives up after this many microseconds of silence, so that it cannot outlive this program for long.
const ORPHAN_TIMEOUT: &str = "30000000";

/// How a server marks out what it sends.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Framing {
    /// It is one JPEG after another, without timestamps.
    Jpegs,
    /// A last chunk says that there is no more.
    Chunks,
    /// Its end cannot be told from a lost connection.
    UntilClosed,
}

pub(super) struct Stream {
    decoder: Decoder,
    address: Address,
    first: Option<RawFrame>,
    /// It is `None` if ffmpeg has connected by itself.
    relayed: Option<(Framing, Arc<Relay>)>,
    next_index: u64,
}

impl Stream {
    /// Lets ffmpeg connect to the address, with only these protocols.
    pub fn open(address: &Address, protocols: &str) -> Result<Opened> {
        let mut options = vec!["-protocol_whitelist", protocols, "-format_whitelist"];
        if address.is_rtsp() {
            // Frames that come by UDP are often damaged, and many networks block it.
            options.extend(["rtsp", "-rtsp_flags", "prefer_tcp"]);
            // In older versions this option would make ffmpeg listen.
            if is_5_1_or_later() {
                options.extend(["-timeout", ORPHAN_TIMEOUT]);
            }
        } else {
            options.extend([self_contained_formats(), "-rw_timeout", ORPHAN_TIMEOUT]);
        }
        // ffmpeg checks a certificate only if it is told to, and cannot be told for RTSP.
        let authorities = std::env::var("SSL_CERT_FILE");
        if address.is_rtmps() {
            options.extend(["-tls_verify", "1"]);
            options.extend(authorities.iter().flat_map(|file| ["-ca_file", file]));
        }
        let url = address.with_secrets();
        options.extend(["-i", &url]);
        Self::start(address, &options, Stdio::null()).map(Self::into_opened)
    }

    /// Passes what a server is sending to ffmpeg.
    pub fn decode(address: &Address, body: impl Read + Send + 'static, framing: Framing) -> Result<Opened> {
        let (relay, reader) = Relay::start(body)?;
        let format: &[&str] = if framing == Framing::Jpegs { &["-f", "mpjpeg"] } else { &[] };
        let input = ["-protocol_whitelist", "pipe", "-format_whitelist", self_contained_formats(), "-i", "pipe:0"];
        let stream = Self::start(address, &[format, &input].concat(), reader.into())?;
        Ok(Self { relayed: Some((framing, relay)), ..stream }.into_opened())
    }

    /// Starts ffmpeg, and waits for the first frame.
    fn start(address: &Address, input: &[&str], stdin: Stdio) -> Result<Self> {
        let options = Vec::from_iter(PROMPT_OPTIONS.iter().chain(input).map(OsString::from));
        let mut decoder = Decoder::start_with_stdin(&options, stdin, None, RawLayout::LimitedYuv420)?;
        let first = Some(decoder.next_within(FIRST_FRAME)?.context("it sends no frames")?);
        let address = address.clone();
        Ok(Self { decoder, address, first, relayed: None, next_index: 0 })
    }

    fn into_opened(self) -> Opened {
        let is_finite = self.decoder.process.description.has_duration || self.ends_soon();
        if is_finite { Opened::Finite(Box::new(self)) } else { Opened::Live(Box::new(self)) }
    }

    /// An answer that ends at once cannot be live. A camera may send just one JPEG at a time, though.
    fn ends_soon(&self) -> bool {
        matches!(&self.relayed, Some((Framing::Chunks | Framing::UntilClosed, relay)) if relay.has_read_all(SOON))
    }

    fn has_had_last_chunk(&self) -> bool {
        matches!(&self.relayed, Some((Framing::Chunks, relay)) if relay.has_read_all(Duration::ZERO))
    }

    fn next(&mut self, timeout: Duration) -> Result<Option<Picture>> {
        let frame = self.first.take().map_or_else(|| self.decoder.next_within(timeout), |first| Ok(Some(first)))?;
        let Some(RawFrame { bytes, info }) = frame else { return Ok(None) };
        let matrix = self.decoder.process.description.matrix.map(str::to_owned);
        let color = ColorTags { is_full_range: Some(false), matrix, ..ColorTags::default() };
        let format = FrameFormat { color, pixel_aspect: info.pixel_aspect, ..FrameFormat::default() };
        let frame = Arc::new(PlanarFrame { format, size: info.size, bytes });
        // ffmpeg makes up the timestamps of a series of JPEGs.
        let time = info.time().filter(|_| !matches!(self.relayed, Some((Framing::Jpegs, _))));
        let picture = Picture::of_pixels(frame.clone().into_pixels()?, self.next_index, time);
        self.next_index += 1;
        let pixel_aspect = info.pixel_aspect.map_or(1.0, Ratio::value);
        Ok(Some(Picture { pixel_aspect, origin: Origin::Stream(Some(frame)), ..picture }))
    }
}

impl Capture for Stream {
    fn read(&mut self) -> Result<Result<Picture>> {
        match self.next(STALL) {
            Ok(Some(picture)) => Ok(Ok(picture)),
            _ if self.has_had_last_chunk() => Err(Ended.into()),
            _ => Err(anyhow!(LOST)),
        }
    }

    fn rate(&self) -> Option<f64> {
        self.decoder.rate
    }
}

impl Source for Stream {
    fn pull(&mut self) -> Result<Pull> {
        let next = self.next(FIRST_FRAME).map_err(|error| self.address.without_secrets(&error))?;
        let Some(mut picture) = next else { return Ok(Pull::End) };
        picture.time = picture.time.or(Source::rate(self).map(|rate| picture.index as f64 / rate));
        Ok(Pull::Picture(picture))
    }

    fn rate(&self) -> Option<f64> {
        Some(self.decoder.rate.unwrap_or(crate::source::video::USUAL_RATE))
    }
}
