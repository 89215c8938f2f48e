//! Decodes a network stream through ffmpeg, with as little delay as it allows.

use std::{ffi::OsString, io::PipeReader, process::Stdio, sync::Arc, time::Duration};

use anyhow::{Context, Result, anyhow, ensure};

use super::{
    relay::Relay,
    rtsp::{Playing, Proxy},
};
use crate::{
    address::Address,
    source::{
        Origin, Picture, Pull, Source,
        feed::{Capture, Ended, Opened, STALL},
        ffmpeg::{Decoder, RawFrame, RawLayout, pipe_input, self_contained_formats},
        planar::{ColorTags, FrameFormat, PlanarFrame, Ratio},
    },
};

/// A stream shows nothing before its next key frame, which may be this far off.
const FIRST_FRAME: Duration = Duration::from_secs(20);
/// ffmpeg studies a stream for at most a second. Each thread of its decoder but the first delays the frames by one.
const PROMPT_OPTIONS: [&str; 6] = ["-analyzeduration", "1000000", "-fpsprobesize", "0", "-threads", "2"];
const LOST: &str = "the stream was lost, and resumes when it is back";
/// ffmpeg gives up after this many microseconds of silence, so that it cannot outlive this program for long.
const ORPHAN_TIMEOUT: &str = "30000000";

/// How an HTTP server marks out what it sends.
pub(super) enum Framing {
    /// It is one JPEG after another, without timestamps.
    Jpegs,
    /// A last chunk says that there is no more.
    Chunks(Relay),
    /// Its end cannot be told from a lost connection.
    UntilClosed(Relay),
}

pub(super) struct Stream {
    decoder: Decoder,
    address: Address,
    first: Option<RawFrame>,
    /// It is `None` unless the stream comes by HTTP.
    framing: Option<Framing>,
    _proxy: Option<Playing>,
    next_index: u64,
}

fn start_decoder(input: &[&str], stdin: Stdio) -> Result<Decoder> {
    let options = Vec::from_iter(PROMPT_OPTIONS.iter().chain(input).map(OsString::from));
    Decoder::start_with_stdin(&options, stdin, None, RawLayout::LiveYuv420)
}

impl Stream {
    /// Lets ffmpeg connect to the address, with only these protocols.
    pub fn open(address: &Address, protocols: &str) -> Result<Self> {
        let mut options = vec!["-protocol_whitelist", protocols, "-format_whitelist", self_contained_formats()];
        options.extend(["-rw_timeout", ORPHAN_TIMEOUT]);
        // ffmpeg checks a certificate only if it is told to.
        let authorities = std::env::var("SSL_CERT_FILE");
        if address.uses_tls() {
            options.extend(["-tls_verify", "1"]);
            options.extend(authorities.iter().flat_map(|file| ["-ca_file", file]));
        }
        let url = address.with_secrets();
        options.extend(["-i", &url]);
        Self::start(address, start_decoder(&options, Stdio::null())?)
    }

    pub fn open_rtsp(address: &Address) -> Result<Self> {
        let proxy = Proxy::connect(address)?;
        let local_url = proxy.local_url.clone();
        let mut options = vec!["-protocol_whitelist", "rtsp,rtp,udp,tcp", "-format_whitelist", "rtsp"];
        // Frames that come by UDP are often damaged, many networks block it, and it would not be encrypted.
        options.extend(if address.uses_tls() { ["-rtsp_transport", "tcp"] } else { ["-rtsp_flags", "prefer_tcp"] });
        options.extend(["-i", &local_url]);
        let mut decoder = start_decoder(&options, Stdio::null())?;
        let playing = proxy.start(&mut decoder.process.child)?;
        let without_proxy = |error| anyhow!(format!("{error:#}").replace(&format!("{local_url}: "), ""));
        Ok(Self { _proxy: playing, ..Self::start(address, decoder).map_err(without_proxy)? })
    }

    /// Decodes what an HTTP server is sending.
    pub fn decode(address: &Address, input: PipeReader, framing: Framing) -> Result<Self> {
        let format: &[&str] = if matches!(framing, Framing::Jpegs) { &["-f", "mpjpeg"] } else { &[] };
        let decoder = start_decoder(&[format, &pipe_input()].concat(), input.into())?;
        Ok(Self { framing: Some(framing), ..Self::start(address, decoder)? })
    }

    /// Waits for the first frame.
    fn start(address: &Address, mut decoder: Decoder) -> Result<Self> {
        let first = Some(decoder.next_within(FIRST_FRAME)?.context("it sends no frames")?);
        Ok(Self { decoder, address: address.clone(), first, framing: None, _proxy: None, next_index: 0 })
    }

    /// Returns true if it states how long it lasts, which a live stream does not.
    pub fn has_duration(&self) -> bool {
        self.decoder.process.description.has_duration
    }

    pub fn into_opened(self) -> Opened {
        if self.has_duration() { Opened::Finite(Box::new(self)) } else { Opened::Live(Box::new(self)) }
    }

    fn has_had_last_chunk(&self) -> bool {
        matches!(&self.framing, Some(Framing::Chunks(relay)) if relay.has_read_all())
    }

    fn is_cut_short(&self) -> bool {
        matches!(&self.framing, Some(Framing::Chunks(relay) | Framing::UntilClosed(relay)) if !relay.has_read_all())
    }

    fn next(&mut self, timeout: Duration) -> Result<Option<Picture>> {
        let frame = self.first.take().map_or_else(|| self.decoder.next_within(timeout), |first| Ok(Some(first)))?;
        let Some(RawFrame { bytes, info }) = frame else { return Ok(None) };
        let matrix = self.decoder.process.description.matrix.map(str::to_owned);
        let color = ColorTags { is_full_range: Some(false), matrix, ..ColorTags::default() };
        let format = FrameFormat { color, pixel_aspect: info.pixel_aspect, ..FrameFormat::default() };
        let frame = Arc::new(PlanarFrame { format, size: info.size, bytes });
        // ffmpeg makes up the timestamps of a series of JPEGs.
        let time = info.time().filter(|_| !matches!(self.framing, Some(Framing::Jpegs)));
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

    fn comes_in_bursts(&self) -> bool {
        matches!(self.framing, Some(Framing::Chunks(_) | Framing::UntilClosed(_)))
    }
}

impl Source for Stream {
    fn pull(&mut self) -> Result<Pull> {
        let next = self.next(FIRST_FRAME).map_err(|error| self.address.without_secrets(&error))?;
        let Some(mut picture) = next else {
            ensure!(!self.is_cut_short(), "the connection was lost before its end");
            return Ok(Pull::End);
        };
        picture.time = picture.time.or(Source::rate(self).map(|rate| picture.index as f64 / rate));
        Ok(Pull::Picture(picture))
    }

    fn rate(&self) -> Option<f64> {
        Some(self.decoder.rate.unwrap_or(crate::source::video::USUAL_RATE))
    }
}
