//! Writes an animated GIF, in which each frame holds only what has changed since the one before.

use std::{
    fs::File,
    io::{BufWriter, Write},
};

use anyhow::{Result, ensure};
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use haarscope_core::{Rect, Size};
use image::RgbaImage;
use rayon::prelude::*;

use super::gif_palette::{Color, TRANSPARENT, indexed_frame};
use crate::source::Pixels;

/// The effort of the quantiser that takes a frame with too many colours, from 1 for the most to 30.
const QUANTISER_SPEED: i32 = 10;

/// Frames are compressed on several threads, in batches of at most this many, or of about this many pixels.
const BATCH_FRAMES: usize = 32;
const BATCH_PIXELS: usize = 4_000_000;
/// A recording's batch ends once it lasts this long.
const LONGEST_UNWRITTEN_MS: u32 = 1000;

/// A frame as it is to be shown.
struct Wanted {
    colors: Vec<Color>,
    /// What it was before it was painted.
    source: Pixels,
    delay_ms: u32,
}

/// The part of the screen that one frame replaces.
struct Change {
    area: Rect,
    wanted: Vec<Color>,
    before: Vec<Color>,
    /// The whole frame before it was painted, unless that had another size.
    source: Option<Pixels>,
    delay_ms: u32,
    /// True if the screen is cleared afterwards.
    clears: bool,
}

impl Change {
    fn compress(self) -> Result<Frame<'static>> {
        let Self { area, wanted, before, source, delay_ms, clears } = self;
        let part_of = |source: Pixels| source.crop_imm(area.x as u32, area.y as u32, area.width, area.height);
        let original = source.map_or_else(|| wanted.clone(), |source| colors_of(&part_of(source).into_rgba8()));
        let changes =
            Vec::from_iter(wanted.iter().zip(before).map(|(&new, old)| if new == old { TRANSPARENT } else { new }));
        let sides = [area.width as u16, area.height as u16];
        let mut frame = indexed_frame(&changes, &original, sides)
            .or_else(|| indexed_frame(&wanted, &original, sides))
            .unwrap_or_else(|| {
                Frame::from_rgba_speed(sides[0], sides[1], &mut wanted.into_flattened(), QUANTISER_SPEED)
            });
        frame.left = area.x as u16;
        frame.top = area.y as u16;
        frame.delay = (delay_ms / 10).try_into()?;
        frame.dispose = if clears { DisposalMethod::Background } else { DisposalMethod::Keep };
        frame.make_lzw_pre_encoded();
        Ok(frame)
    }
}

pub(super) struct GifWriter {
    encoder: Encoder<BufWriter<File>>,
    size: (u32, u32),
    /// What the frames that have been written leave on the screen.
    screen: Vec<Color>,
    /// The last frame. It waits for the next, which decides whether the screen must be cleared after it.
    waiting: Option<Wanted>,
    batch: Vec<Change>,
}

/// A GIF has one transparent colour, and the others are opaque.
fn colors_of(image: &RgbaImage) -> Vec<Color> {
    let color = |&[red, green, blue, alpha]: &[u8; 4]| if alpha == 0 { TRANSPARENT } else { [red, green, blue, 255] };
    image.as_chunks().0.iter().map(color).collect()
}

impl GifWriter {
    /// `plays` is 0 for an endless loop.
    pub fn start(out: File, size: (u32, u32), plays: u32) -> Result<Self> {
        let mut encoder = Encoder::new(BufWriter::new(out), size.0.try_into()?, size.1.try_into()?, &[])?;
        // A GIF counts the repeats after the first play.
        let repeats = plays.checked_sub(1).map(|repeats| repeats.try_into().unwrap_or(u16::MAX));
        encoder.set_repeat(repeats.map_or(Repeat::Infinite, Repeat::Finite))?;
        Ok(Self {
            encoder,
            size,
            screen: vec![TRANSPARENT; size.0 as usize * size.1 as usize],
            waiting: None,
            batch: Vec::new(),
        })
    }

    /// Adds `image`, which was made from `source`.
    pub fn add(&mut self, image: RgbaImage, source: &Pixels, delay_ms: u32) -> Result<()> {
        ensure!(image.dimensions() == self.size, "its frames differ in size");
        let next = Wanted { colors: colors_of(&image), source: source.clone(), delay_ms };
        if let Some(last) = self.waiting.take() {
            // Drawing over a pixel cannot make it transparent.
            let vanishes = |(old, new): (&Color, &Color)| *old != TRANSPARENT && *new == TRANSPARENT;
            let clears = last.colors.iter().zip(&next.colors).any(vanishes);
            self.write(last, clears)?;
        }
        self.waiting = Some(next);
        Ok(())
    }

    /// Writes the frames that are waiting to the file, if they last a while. A recording then loses little if it is killed.
    pub fn flush_if_due(&mut self) -> Result<()> {
        if self.batch.iter().map(|change| change.delay_ms).sum::<u32>() >= LONGEST_UNWRITTEN_MS {
            self.write_batch()?;
        }
        Ok(self.encoder.get_mut().flush()?)
    }

    pub fn finish(mut self) -> Result<()> {
        if let Some(last) = self.waiting.take() {
            self.write(last, false)?;
        }
        self.write_batch()?;
        Ok(self.encoder.into_inner()?.flush()?)
    }

    fn write(&mut self, Wanted { colors, source, delay_ms }: Wanted, clears: bool) -> Result<()> {
        let (width, height) = self.size;
        // Only a frame's own rectangle is cleared after it.
        let area = if clears { Rect::new(0, 0, width, height) } else { self.changed_area(&colors) };
        let wanted = self.part(&colors, area);
        let before = self.part(&self.screen, area);
        let source = Some(source).filter(|source| source.size() == Size::new(width, height));
        self.batch.push(Change { area, wanted, before, source, delay_ms, clears });
        self.screen = colors;
        if clears {
            self.screen.fill(TRANSPARENT);
        }
        let batch_pixels = self.batch.len() * self.screen.len();
        if self.batch.len() == BATCH_FRAMES || batch_pixels >= BATCH_PIXELS { self.write_batch() } else { Ok(()) }
    }

    fn write_batch(&mut self) -> Result<()> {
        let batch = std::mem::take(&mut self.batch);
        let frames: Vec<_> =
            crate::on_own_threads(batch.len(), || batch.into_par_iter().map(Change::compress).collect());
        for frame in frames {
            self.encoder.write_lzw_pre_encoded_frame(&frame?)?;
        }
        Ok(())
    }

    /// Returns the rectangle around the pixels that differ from the screen. It has at least one pixel.
    fn changed_area(&self, colors: &[Color]) -> Rect {
        let width = self.size.0 as usize;
        let mut bounds = None;
        for (y, (new, old)) in colors.chunks(width).zip(self.screen.chunks(width)).enumerate() {
            let differs = |x: &usize| new[*x] != old[*x];
            if let Some((first, last)) = (0..width).find(differs).and_then(|x| Some((x, (x..width).rfind(differs)?))) {
                let [left, top, right, _] = bounds.unwrap_or([first, y, last, y]);
                bounds = Some([left.min(first), top, right.max(last), y]);
            }
        }
        let [left, top, right, bottom] = bounds.unwrap_or_default().map(|place| place as u32);
        Rect::new(left as i32, top as i32, right + 1 - left, bottom + 1 - top)
    }

    fn part(&self, colors: &[Color], area: Rect) -> Vec<Color> {
        let rows = colors.chunks(self.size.0 as usize).skip(area.y as usize).take(area.height as usize);
        Vec::from_iter(rows.map(|row| &row[area.x as usize..][..area.width as usize])).concat()
    }
}

#[cfg(test)]
mod tests {
    use image::{AnimationDecoder, Rgba, codecs::gif::GifDecoder};

    use super::*;

    /// Returns the file's length and its frames, after each source has been given a white square.
    fn copied(sources: &[RgbaImage]) -> (u64, Vec<RgbaImage>) {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut writer = GifWriter::start(file.reopen().unwrap(), sources[0].dimensions(), 0).unwrap();
        for (index, source) in sources.iter().enumerate() {
            writer.add(with_square(source, index), &image::DynamicImage::from(source.clone()).into(), 40).unwrap();
        }
        writer.finish().unwrap();
        let frames = GifDecoder::new(std::io::BufReader::new(file.reopen().unwrap())).unwrap().into_frames();
        (file.as_file().metadata().unwrap().len(), frames.map(|frame| frame.unwrap().into_buffer()).collect())
    }

    fn with_square(source: &RgbaImage, index: usize) -> RgbaImage {
        let mut image = source.clone();
        image::imageops::replace(&mut image, &RgbaImage::from_pixel(8, 8, Rgba([255; 4])), 3 * index as i64, 5);
        image
    }

    #[test]
    fn frames_come_back_exactly_as_parts_change_and_vanish_and_a_still_background_is_stored_once() {
        let mut random = fastrand::Rng::with_seed(3);
        let still = RgbaImage::from_fn(80, 60, |_, _| Rgba([random.u8(..200), 0, 9, 255]));
        let mut sources = vec![still; 12];
        let (one_frame, _) = copied(&sources[..1]);
        assert!(copied(&sources).0 < 2 * one_frame);

        sources[3][(70, 50)] = Rgba([1, 2, 3, 255]);
        sources[5][(2, 40)] = Rgba(TRANSPARENT);
        sources[11][(79, 59)] = Rgba(TRANSPARENT);
        let expected = Vec::from_iter(sources.iter().enumerate().map(|(index, source)| with_square(source, index)));
        assert!(copied(&sources).1 == expected);
    }
}
