//! Decodes a network stream through ffmpeg, with as little delay as it allows.

use std::{
    ffi::OsString,
    io::{self, Read},
    process::Stdio,
    sync::Arc,
    thread,
    time::Duration,
};

use anyhow::{Context, Result, anyhow};

use super::Address;
use crate::source::{
    Origin, Picture, Pull, Source,
    feed::{Capture, Opened, STALL},
    ffmpeg::{Decoder, RawFrame, RawLayout, self_contained_formats},
    planar::{ColorTags, FrameFormat, PlanarFrame, Ratio},
};

/// A stream shows nothing before its next key frame, which may be this far off.
const FIRST_FRAME: Duration = Duration::from_secs(20);
/// ffmpeg studies a stream for at most a second. Each thread of its decoder but the first delays the frames by one.
const PROMPT_OPTIONS: [&str; 6] = ["-analyzeduration", "1000000", "-fpsprobesize", "0", "-threads", "2"];
const LOST: &str = "the stream was lost, and resumes when it is back";

pub(super) struct Stream {
    decoder: Decoder,
    address: Address,
    first: Option<RawFrame>,
    /// False if ffmpeg makes the timestamps up, as it does for a series of JPEGs.
    has_timestamps: bool,
    next_index: u64,
}

impl Stream {
    /// Lets ffmpeg connect to the address.
    pub fn open(address: &Address) -> Result<Opened> {
        let formats = if address.is_rtsp() { "rtsp" } else { self_contained_formats() };
        // Frames that come by UDP are often damaged, and many networks block it.
        let transport: &[&str] = if address.is_rtsp() { &["-rtsp_flags", "prefer_tcp"] } else { &[] };
        let url = address.with_secrets();
        let input = ["-protocol_whitelist", address.protocols(), "-format_whitelist", formats, "-i", &url];
        Self::start(address, &[transport, &input].concat(), Stdio::null(), !address.is_http())
    }

    /// Passes what a server is sending to ffmpeg. `is_series` is true for one JPEG after another.
    pub fn decode(address: &Address, mut body: impl Read + Send + 'static, is_series: bool) -> Result<Opened> {
        let (reader, mut writer) = io::pipe()?;
        // When either side stops, ffmpeg's input ends, and the decoder reports that.
        thread::spawn(move || io::copy(&mut body, &mut writer));
        let format: &[&str] = if is_series { &["-f", "mpjpeg"] } else { &[] };
        let input = ["-protocol_whitelist", "pipe", "-format_whitelist", self_contained_formats(), "-i", "pipe:0"];
        Self::start(address, &[format, &input].concat(), reader.into(), !is_series)
    }

    fn start(address: &Address, input: &[&str], stdin: Stdio, has_timestamps: bool) -> Result<Opened> {
        let options = Vec::from_iter(PROMPT_OPTIONS.iter().chain(input).map(OsString::from));
        let mut decoder = Decoder::start_with_stdin(&options, stdin, None, RawLayout::LimitedYuv420)?;
        let first = decoder.next_within(FIRST_FRAME)?.context("it sends no frames")?;
        let is_finite = decoder.process.description.has_duration;
        let stream = Self { decoder, address: address.clone(), first: Some(first), has_timestamps, next_index: 0 };
        Ok(if is_finite { Opened::Finite(Box::new(stream)) } else { Opened::Live(Box::new(stream)) })
    }

    fn next(&mut self, timeout: Duration) -> Result<Option<Picture>> {
        let frame = self.first.take().map_or_else(|| self.decoder.next_within(timeout), |first| Ok(Some(first)))?;
        let Some(RawFrame { bytes, info }) = frame else { return Ok(None) };
        let matrix = self.decoder.process.description.matrix.map(str::to_owned);
        let color = ColorTags { is_full_range: Some(false), matrix, ..ColorTags::default() };
        let format = FrameFormat { color, pixel_aspect: info.pixel_aspect, ..FrameFormat::default() };
        let frame = Arc::new(PlanarFrame { format, size: info.size, bytes });
        let time = info.time().filter(|_| self.has_timestamps);
        let picture = Picture::of_pixels(frame.clone().into_pixels()?, self.next_index, time);
        self.next_index += 1;
        let pixel_aspect = info.pixel_aspect.map_or(1.0, Ratio::value);
        Ok(Some(Picture { pixel_aspect, origin: Origin::Stream(Some(frame)), ..picture }))
    }
}

impl Capture for Stream {
    fn read(&mut self) -> Result<Result<Picture>> {
        self.next(STALL).ok().flatten().map(Ok).ok_or_else(|| anyhow!(LOST))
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
