//! Reads Y4M video and headerless raw frames from a file or a pipe, without ffmpeg.

use std::{
    fs::File,
    io::{BufRead, BufReader, Read, Seek, SeekFrom},
};

use anyhow::{Context, Result, bail, ensure};
use haarscope_core::Size;

use super::{
    Origin, Picture, Pull, Source, check_size,
    planar::{FieldOrder, FrameFormat, Ratio},
    yuv::Layout,
};

pub(super) const Y4M_MAGIC: &[u8] = b"YUV4MPEG2";
const LONGEST_HEADER: u64 = 1024;
const MOST_RESERVED_BYTES: u64 = 32 << 20;

/// The size, layout and frames a second of uncompressed video.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct RawFormat {
    /// The width in pixels.
    pub width: u32,
    /// The height in pixels.
    pub height: u32,
    /// How the samples are arranged.
    pub layout: Layout,
    /// Frames a second.
    pub rate: f64,
}

pub(super) enum Bytes {
    /// A file and its length in bytes.
    File(BufReader<File>, u64),
    Pipe(BufReader<Box<dyn Read + Send>>),
}

impl Bytes {
    fn reader(&mut self) -> &mut dyn BufRead {
        match self {
            Self::File(file, _) => file,
            Self::Pipe(pipe) => pipe,
        }
    }

    /// Reads a header line without its newline. At the end of the input it returns an empty string.
    fn line(&mut self) -> Result<String> {
        let mut line = Vec::new();
        self.reader().take(LONGEST_HEADER).read_until(b'\n', &mut line).context("cannot read it")?;
        ensure!(line.is_empty() || line.pop() == Some(b'\n'), "a Y4M header is cut short or damaged");
        Ok(String::from_utf8_lossy(&line).into_owned())
    }
}

struct Raw {
    bytes: Bytes,
    format: RawFormat,
    /// The range, pixel shape and field order that a Y4M header states.
    tags: FrameFormat,
    is_y4m: bool,
    /// The index of the next frame.
    next: u64,
    /// The offset of each frame in the file. It is empty until the timeline has been asked for.
    starts: Vec<u64>,
}

/// Returns true if `head` starts a Y4M stream whose pixel format only ffmpeg can read, such as one of 10 bits.
pub(super) fn needs_ffmpeg(head: &[u8]) -> bool {
    let header = String::from_utf8_lossy(head.split(|&byte| byte == b'\n').next().unwrap_or_default());
    let known = ["420p", "422p", "444p", "444alpha", "411", "mono1", "mono9"];
    let is_known = |name: &str| name != "420paldv" && known.iter().any(|start| name.starts_with(start));
    head.starts_with(Y4M_MAGIC) && header.split(' ').filter_map(|field| field.strip_prefix('C')).any(is_known)
}

/// Opens headerless frames of the given `format`, or a Y4M stream, which states its own.
pub(super) fn open(mut bytes: Bytes, format: Option<RawFormat>) -> Result<Box<dyn Source>> {
    let is_y4m = format.is_none() || bytes.reader().fill_buf()?.starts_with(Y4M_MAGIC);
    let (format, tags) = match format {
        Some(format) if !is_y4m => (format, FrameFormat::default()),
        _ => parse_header(&bytes.line()?)?,
    };
    check_size(format.width, format.height)?;
    let raw = Raw { bytes, format, tags, is_y4m, next: 0, starts: Vec::new() };
    match raw.bytes {
        Bytes::File(_, length) if !is_y4m && length % raw.frame_bytes() != 0 => bail!(raw.misfit(length)),
        _ => Ok(Box::new(raw)),
    }
}

fn parse_header(header: &str) -> Result<(RawFormat, FrameFormat)> {
    let field = |tag: char| header.split_whitespace().skip(1).find_map(|field| field.strip_prefix(tag));
    let side = |tag, name| {
        field(tag).and_then(|side| side.parse().ok()).with_context(|| format!("the Y4M header has no valid {name}"))
    };
    let layout = match field('C').unwrap_or("420") {
        "420" | "420jpeg" | "420mpeg2" | "420paldv" => Layout::I420,
        "422" => Layout::I422,
        "444" => Layout::I444,
        "mono" => Layout::Gray,
        other => bail!("the Y4M colour space `{other}` is not supported: convert it with ffmpeg's `-pix_fmt yuv420p`"),
    };
    let mut tags = FrameFormat {
        pixel_aspect: field('A').and_then(Ratio::parse),
        field_order: field('I').and_then(FieldOrder::parse),
        ..FrameFormat::default()
    };
    let range = header.split_whitespace().find_map(|field| field.strip_prefix("XCOLORRANGE="));
    tags.color.is_full_range = range.map(|range| range == "FULL");
    let rate = field('F').and_then(Ratio::parse).map_or(25.0, Ratio::value);
    Ok((RawFormat { width: side('W', "width")?, height: side('H', "height")?, layout, rate }, tags))
}

impl Raw {
    fn frame_bytes(&self) -> u64 {
        self.format.layout.frame_bytes(self.format.width, self.format.height) as u64
    }

    /// Explains that raw input of `length` bytes does not divide into frames.
    fn misfit(&self, length: u64) -> String {
        let RawFormat { width, height, layout, .. } = self.format;
        let frame = self.frame_bytes();
        format!(
            "its {length} bytes are not a whole number of frames: one {width}x{height} {} frame takes {frame}, which gives \
             {} and leaves {} over. Check --raw and --pixel-format",
            format!("{layout:?}").to_lowercase(),
            length / frame,
            length % frame
        )
    }

    /// Skips the header of the next frame if this is Y4M. Returns false at the end of the input.
    fn begin_frame(&mut self, index: u64) -> Result<bool> {
        if self.bytes.reader().fill_buf().context("cannot read it")?.is_empty() {
            return Ok(false);
        }
        ensure!(
            !self.is_y4m || self.bytes.line()?.starts_with("FRAME"),
            "frame {index} does not start with FRAME: the file is damaged"
        );
        Ok(true)
    }
}

impl Source for Raw {
    fn pull(&mut self) -> Result<Pull> {
        let index = self.next;
        let needed = self.frame_bytes();
        if !self.begin_frame(index)? {
            ensure!(index > 0, "it holds no frames");
            return Ok(Pull::End);
        }
        // A header may state a size that the input does not have, so only so much is reserved for it.
        let mut bytes = Vec::with_capacity(needed.min(MOST_RESERVED_BYTES) as usize);
        let got = self.bytes.reader().take(needed).read_to_end(&mut bytes).context("cannot read it")? as u64;
        ensure!(got == needed || self.is_y4m, self.misfit(index * needed + got));
        ensure!(got == needed, "it is cut short: frame {index} has {got} of its {needed} bytes");
        self.next += 1;
        let RawFormat { width, height, layout, rate } = self.format;
        let (pixels, frame) = layout.with_tags(bytes, Size::new(width, height), self.tags.clone())?;
        let mut picture = Picture::of_pixels(pixels, index, Some(index as f64 / rate));
        picture.origin = Origin::Stream(frame);
        picture.is_live = matches!(self.bytes, Bytes::Pipe(_));
        picture.pixel_aspect = self.tags.pixel_aspect.map_or(1.0, Ratio::value);
        Ok(Pull::Picture(picture))
    }

    fn rate(&self) -> Option<f64> {
        Some(self.format.rate)
    }

    fn timeline(&mut self) -> Result<Option<Vec<f64>>> {
        let frame = self.frame_bytes();
        let Bytes::File(file, length) = &mut self.bytes else { return Ok(None) };
        let resume = file.stream_position()?;
        let mut line = Vec::new();
        let mut skip_line = |file: &mut BufReader<File>| {
            line.clear();
            file.take(if self.is_y4m { LONGEST_HEADER } else { 0 })
                .read_until(b'\n', &mut line)
                .map(|bytes| bytes as u64)
        };
        file.rewind()?;
        let mut at = skip_line(file)?;
        self.starts.clear();
        loop {
            let end = at + skip_line(file)? + frame;
            if end > *length {
                break;
            }
            self.starts.push(at);
            at = file.seek(SeekFrom::Start(end))?;
        }
        file.seek(SeekFrom::Start(resume))?;
        Ok(Some((0..self.starts.len()).map(|index| index as f64 / self.format.rate).collect()))
    }

    fn seek(&mut self, index: u64) -> Result<()> {
        let (Bytes::File(file, _), Some(&start)) = (&mut self.bytes, self.starts.get(index as usize)) else {
            bail!("there is no frame {index}");
        };
        file.seek(SeekFrom::Start(start))?;
        self.next = index;
        Ok(())
    }
}
