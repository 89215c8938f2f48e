//! Reads the frames of an animated GIF, PNG or WebP file, each composed onto the whole canvas.

use std::{
    io::{BufRead, Cursor, Seek},
    sync::{Arc, mpsc},
    thread,
    time::Duration,
};

use anyhow::{Context, Result};
use image::{
    AnimationDecoder, Frame, Frames, ImageDecoder, ImageFormat, ImageResult,
    codecs::{gif::GifDecoder, png::PngDecoder, webp::WebPDecoder},
    metadata::{LoopCount, Orientation},
};

use super::{
    DAMAGED, add_png_chunks, explain, memory_limits, read_all, read_metadata, without_opaque_alpha, without_panic,
};
use crate::source::{Decoding, Origin, Picture, Pull, Source, metadata::Metadata};

/// How long browsers show a frame whose delay is 10 ms or less. Many GIFs rely on that.
const DEFAULT_DELAY_MS: u32 = 100;

/// Several copies of the canvas are held at once, and a file of a few bytes can ask for any size.
const MOST_PIXELS: u64 = 64_000_000;

/// What an animation's header says.
struct Header {
    size: (u32, u32),
    orientation: Orientation,
    metadata: Metadata,
    /// How many times the animation plays, where 0 means for ever.
    plays: u32,
}

/// Returns a file's header and an iterator over its frames, or `None` if the header says that it is not animated.
fn read_frames<'a>(reader: impl BufRead + Seek + 'a, format: ImageFormat) -> ImageResult<Option<(Header, Frames<'a>)>> {
    fn header(decoder: &mut impl ImageDecoder) -> Header {
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        Header { size: decoder.dimensions(), orientation, metadata: read_metadata(decoder), plays: 0 }
    }
    fn with_frames<'a>(header: Header, decoder: impl AnimationDecoder<'a>) -> Option<(Header, Frames<'a>)> {
        let plays = if let LoopCount::Finite(plays) = decoder.loop_count() { plays.get() } else { 0 };
        Some((Header { plays, ..header }, decoder.into_frames()))
    }
    Ok(match format {
        ImageFormat::Gif => {
            let mut decoder = GifDecoder::new(reader)?;
            decoder.set_limits(memory_limits())?;
            with_frames(header(&mut decoder), decoder)
        }
        ImageFormat::Png => match PngDecoder::with_limits(reader, memory_limits())? {
            mut decoder if decoder.is_apng()? => with_frames(header(&mut decoder), decoder.apng()?),
            _ => None,
        },
        ImageFormat::WebP => match WebPDecoder::new(reader)? {
            mut decoder if decoder.has_animation() => with_frames(header(&mut decoder), decoder),
            _ => None,
        },
        _ => None,
    })
}

/// Opens the file as an animation, or returns `None` if it has only one frame or its header cannot be read.
pub(super) fn open(
    reader: &mut (impl BufRead + Seek),
    format: Option<ImageFormat>,
    decoding: Decoding,
) -> Result<Option<Box<dyn Source>>> {
    let Some(format) = format else { return Ok(None) };
    let Ok(Some((mut header, frames))) = read_frames(&mut *reader, format) else { return Ok(None) };
    let (width, height) = header.size;
    anyhow::ensure!(
        u64::from(width) * u64::from(height) <= MOST_PIXELS,
        "its canvas of {width}x{height} is too large: the limit for a GIF or an animation is {} megapixels",
        MOST_PIXELS / 1_000_000
    );
    decoding.allow(width, height)?;
    if frames.take(2).count() < 2 {
        return Ok(None);
    }
    match format {
        ImageFormat::Png => add_png_chunks(&mut header.metadata, &mut *reader),
        ImageFormat::Gif => {
            // The `image` crate takes a GIF that has no loop count to play for ever, but it plays once.
            reader.rewind()?;
            header.plays = match gif::Decoder::new(&mut *reader)?.repeat() {
                gif::Repeat::Finite(repeats) => u32::from(repeats) + 1,
                gif::Repeat::Infinite => 0,
            };
        }
        _ => {}
    }
    let bytes = Arc::new(read_all(reader)?);
    let Header { orientation, metadata, plays, .. } = header;
    let frames = decode_on_thread(bytes.clone(), format);
    let metadata = Arc::new(metadata);
    let next = 0;
    let elapsed_ms = 0;
    let first_delay_ms = DEFAULT_DELAY_MS;
    Ok(Some(Box::new(Animation {
        bytes,
        format,
        orientation,
        metadata,
        plays,
        frames,
        next,
        elapsed_ms,
        first_delay_ms,
    })))
}

/// Decodes frames on a thread of their own, because the `image` crate's iterator cannot move between threads.
fn decode_on_thread(bytes: Arc<Vec<u8>>, format: ImageFormat) -> mpsc::Receiver<Result<Frame>> {
    let (sender, receiver) = mpsc::sync_channel(0);
    thread::spawn(move || {
        let sent = without_panic(|| {
            let (_, mut frames) = read_frames(Cursor::new(&bytes[..]), format).map_err(explain)?.context(DAMAGED)?;
            frames.try_for_each(|frame| sender.send(Ok(frame.map_err(explain)?)).ok().context("it was closed"))
        });
        sent.or_else(|error| sender.send(Err(error)))
    });
    receiver
}

fn delay_ms(frame: &Frame) -> u32 {
    Duration::from(frame.delay()).as_secs_f64().mul_add(1000.0, 0.5) as u32
}

/// Returns how long a frame with this delay is shown.
fn shown_ms(delay_ms: u32) -> u32 {
    if delay_ms <= 10 { DEFAULT_DELAY_MS } else { delay_ms }
}

struct Animation {
    bytes: Arc<Vec<u8>>,
    format: ImageFormat,
    orientation: Orientation,
    metadata: Arc<Metadata>,
    plays: u32,
    frames: mpsc::Receiver<Result<Frame>>,
    /// The index of the next frame. `elapsed_ms` is its time.
    next: u64,
    elapsed_ms: u64,
    first_delay_ms: u32,
}

impl Source for Animation {
    fn pull(&mut self) -> Result<Pull> {
        let index = self.next;
        let time = self.elapsed_ms as f64 / 1000.0;
        let Ok(frame) = self.frames.recv() else { return Ok(Pull::End) };
        let frame = frame.with_context(|| format!("frame {index}"))?;
        let delay_ms = delay_ms(&frame);
        if index == 0 {
            self.first_delay_ms = shown_ms(delay_ms);
        }
        self.next = index + 1;
        self.elapsed_ms += u64::from(shown_ms(delay_ms));
        let mut image = without_opaque_alpha(frame.into_buffer());
        image.apply_orientation(self.orientation);
        let origin = Origin::Animation { is_gif: self.format == ImageFormat::Gif, delay_ms, plays: self.plays };
        Ok(Pull::Picture(Picture { origin, metadata: self.metadata.clone(), ..Picture::new(image, index, Some(time)) }))
    }

    fn rate(&self) -> Option<f64> {
        Some(1000.0 / f64::from(self.first_delay_ms))
    }

    fn timeline(&mut self) -> Result<Option<Vec<f64>>> {
        let frames = decode_on_thread(self.bytes.clone(), self.format).into_iter().map_while(Result::ok);
        let start = |elapsed_ms: &mut u64, frame: Frame| {
            let end_ms = *elapsed_ms + u64::from(shown_ms(delay_ms(&frame)));
            Some(std::mem::replace(elapsed_ms, end_ms) as f64 / 1000.0)
        };
        Ok(Some(frames.scan(0, start).collect()))
    }

    /// Each frame is drawn over the earlier ones, so seeking back decodes from the start.
    fn seek(&mut self, index: u64) -> Result<()> {
        if index < self.next {
            self.frames = decode_on_thread(self.bytes.clone(), self.format);
            self.next = 0;
            self.elapsed_ms = 0;
        }
        (self.next..index).try_for_each(|_| self.pull().map(drop))
    }
}
