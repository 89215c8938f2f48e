//! Reads a video's frames as small grey pictures, forwards or backwards, in a bounded amount of memory.

use std::ops::Range;

use anyhow::{Result, bail};
use haarscope_core::AsFrame;
use haarscope_media::source::{Input, Pull, Source};
use image::{GrayImage, imageops};

/// The most bytes of frames that are kept at once.
const MOST_BYTES: u64 = 256 << 20;

pub struct GreyFrame {
    pub pixels: GrayImage,
    /// The frame's pixels for each of these, along a side.
    pub reduction: u32,
    /// True for a 360° panorama.
    pub wraps_around: bool,
}

pub struct GreyFrames<'a> {
    input: &'a Input,
    reduction: u32,
    /// How many frames fit the memory.
    pub capacity: u64,
    /// The open source, and the number of its next frame.
    source: Option<(Box<dyn Source>, u64)>,
    loaded: Range<u64>,
    pictures: Vec<GreyFrame>,
    /// The number of frames that the source can seek to, once it has been asked.
    seekable: Option<u64>,
}

impl<'a> GreyFrames<'a> {
    /// `pixels` is the area of the largest frame.
    pub fn new(input: &'a Input, pixels: u64, reduction: u32) -> Self {
        let capacity = (MOST_BYTES * u64::from(reduction).pow(2) / pixels.max(1)).max(1);
        Self { input, reduction, capacity, source: None, loaded: 0..0, pictures: Vec::new(), seekable: None }
    }

    /// Returns these frames, of which there must be no more than its capacity. `progress` cancels by returning an error.
    pub fn load(&mut self, frames: Range<u64>, progress: &mut dyn FnMut() -> Result<()>) -> Result<&[GreyFrame]> {
        if frames == self.loaded {
            return Ok(&self.pictures);
        }
        self.loaded = 0..0;
        self.pictures.clear();
        let (mut source, mut next) = match self.source.take() {
            Some(open) => open,
            None => (self.input.open()?, 0),
        };
        if next != frames.start && self.seekable.is_none() {
            self.seekable = Some(source.timeline()?.map_or(0, |times| times.len() as u64));
        }
        if next != frames.start && self.seekable >= Some(frames.end) {
            source.seek(frames.start)?;
            next = frames.start;
        } else if next > frames.start {
            (source, next) = (self.input.open()?, 0);
            self.seekable = Some(0);
        }
        for index in next..frames.end {
            progress()?;
            let Pull::Picture(picture) = source.pull()? else { bail!("it has changed since it was searched") };
            if index >= frames.start {
                let grey = picture.as_frame().to_gray();
                let [width, height] = [grey.width(), grey.height()].map(|side| (side / self.reduction).max(1));
                let whole_cells = imageops::crop_imm(&grey, 0, 0, width * self.reduction, height * self.reduction);
                let pixels = if self.reduction == 1 { grey } else { imageops::thumbnail(&*whole_cells, width, height) };
                self.pictures.push(GreyFrame {
                    pixels,
                    reduction: self.reduction,
                    wraps_around: picture.wraps_around(),
                });
            }
        }
        self.source = Some((source, frames.end));
        self.loaded = frames;
        Ok(&self.pictures)
    }
}
