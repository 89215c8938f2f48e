//! Writes picture files that have several frames: animated GIF, animated PNG, and TIFF with pages.

use std::{
    cmp::Reverse,
    collections::HashMap,
    fs::File,
    io::{BufWriter, Read, Seek, Write},
};

use anyhow::{Context, Result};
use image::{ColorType, DynamicImage, RgbaImage};
use tiff::encoder::TiffEncoder;

use super::{
    picture::start_png,
    scrub::metadata_for_copy,
    tiff_page::{add_page, start_tiff},
    whole_file::WholeFile,
};
use crate::{
    paths::has_extension,
    source::{Origin, Picture, metadata::Metadata},
};

const GIF_COLORS: usize = 256;
/// The palette entries that a GIF frame frees for painted colours, such as those of outlines, if it uses them all.
const RESERVED_COLORS: usize = 4;

enum Encoder {
    Gif(gif::Encoder<BufWriter<File>>),
    Tiff(TiffEncoder<File>),
    /// An APNG starts with its number of frames. So its RGBA frames wait in a temporary file until all are known.
    Png {
        frames: File,
        delays_ms: Vec<u32>,
        size: (u32, u32),
        plays: u32,
        metadata: Box<Metadata>,
    },
}

pub(super) struct MultiFrameWriter {
    encoder: Encoder,
    file: WholeFile,
}

impl MultiFrameWriter {
    /// The extensions of the formats that can be written.
    pub const EXTENSIONS: &[&str] = &["gif", "png", "apng", "tif", "tiff"];

    /// Starts a file in the format that its target names, for frames like `first`.
    pub fn start(file: WholeFile, first: &DynamicImage, origin: &Origin, metadata: &Metadata) -> Result<Self> {
        let plays = if let Origin::Animation { plays, .. } = *origin { plays } else { 0 };
        let start = || -> Result<Encoder> {
            let out = File::create(file.path())?;
            let size = (first.width(), first.height());
            if has_extension(&file.target, &["tif", "tiff"]) {
                return Ok(Encoder::Tiff(start_tiff(out)?));
            } else if !has_extension(&file.target, &["gif"]) {
                let frames = tempfile::tempfile_in(file.path().with_file_name("."))?;
                return Ok(Encoder::Png {
                    frames,
                    delays_ms: Vec::new(),
                    size,
                    plays,
                    metadata: metadata.clone().into(),
                });
            }
            let mut encoder = gif::Encoder::new(BufWriter::new(out), size.0.try_into()?, size.1.try_into()?, &[])?;
            // A GIF counts the repeats after the first play.
            let repeats = plays.checked_sub(1).map(|repeats| repeats.try_into().unwrap_or(u16::MAX));
            encoder.set_repeat(repeats.map_or(gif::Repeat::Infinite, gif::Repeat::Finite))?;
            Ok(Encoder::Gif(encoder))
        };
        Ok(Self { encoder: start().with_context(|| file.failure())?, file })
    }

    /// Adds `image`, which was made from the frame `source`. `rate` is the source's frames a second.
    pub fn add(&mut self, image: DynamicImage, source: &Picture, rate: Option<f64>) -> Result<()> {
        let delay_ms = match source.origin {
            Origin::Animation { delay_ms, .. } => delay_ms,
            // Browsers would slow down a frame that is any shorter.
            _ => ((1000.0 / rate.unwrap_or(1.0)).round() as u32).max(20),
        };
        let add = || -> Result<()> {
            match &mut self.encoder {
                Encoder::Tiff(encoder) => add_page(encoder, &image, &metadata_for_copy(&source.metadata, false))?,
                Encoder::Png { frames, delays_ms, size, .. } => {
                    anyhow::ensure!((image.width(), image.height()) == *size, "its frames differ in size");
                    frames.write_all(&image.into_rgba8())?;
                    delays_ms.push(delay_ms);
                }
                Encoder::Gif(encoder) => {
                    let mut image = image.into_rgba8();
                    if (image.width(), image.height()) == (source.image.width(), source.image.height()) {
                        fit_to_palette(&mut image, &source.image.to_rgba8());
                    }
                    let mut frame = gif::Frame::from_rgba_speed(
                        image.width().try_into()?,
                        image.height().try_into()?,
                        &mut image,
                        10,
                    );
                    // Each frame is complete, so the one before must not show through its transparent pixels.
                    frame.delay = (delay_ms / 10).try_into()?;
                    frame.dispose = gif::DisposalMethod::Background;
                    encoder.write_frame(&frame)?;
                }
            }
            Ok(())
        };
        add().with_context(|| self.file.failure())
    }

    pub fn finish(self) -> Result<WholeFile> {
        let Self { encoder, file } = self;
        let finish = || -> Result<()> {
            match encoder {
                Encoder::Tiff(_) => {}
                Encoder::Gif(encoder) => encoder.into_inner()?.flush()?,
                Encoder::Png { mut frames, delays_ms, size, plays, metadata } => {
                    let out = File::create(file.path())?;
                    let animation = Some((delays_ms.len() as u32, plays));
                    let mut writer = start_png(out, size, ColorType::Rgba8, &metadata, animation)?;
                    let mut image = RgbaImage::new(size.0, size.1);
                    frames.rewind()?;
                    for delay_ms in delays_ms {
                        frames.read_exact(&mut image)?;
                        // A delay is a fraction of two 16-bit numbers.
                        let (count, per_second) =
                            u16::try_from(delay_ms).map_or(((delay_ms / 1000) as u16, 1), |count| (count, 1000));
                        writer.set_frame_delay(count, per_second)?;
                        writer.write_image_data(&image)?;
                    }
                    writer.finish()?;
                }
            }
            Ok(())
        };
        finish().with_context(|| file.failure()).map(|()| file)
    }
}

/// Reduces a painted GIF frame to 256 colours by changing the painted pixels, so that the others keep their colours.
///
/// It does nothing if the unpainted pixels alone have too many colours. The encoder then quantises the whole frame.
fn fit_to_palette(image: &mut RgbaImage, original: &RgbaImage) {
    let mut counts = [HashMap::<[u8; 4], u64>::new(), HashMap::new()];
    for (pixel, before) in image.pixels_mut().zip(original.pixels()) {
        // A GIF has only one transparent colour.
        let is_painted = pixel[3] > 0 && pixel != before;
        pixel.0 = if pixel[3] == 0 { [0; 4] } else { [pixel[0], pixel[1], pixel[2], 255] };
        *counts[usize::from(is_painted)].entry(pixel.0).or_default() += 1;
    }
    let [mut kept, mut painted] = counts.map(|counts| {
        let mut counts = Vec::from_iter(counts);
        counts.sort_unstable_by_key(|&(color, count)| (color[3], Reverse(count), color));
        Vec::from_iter(counts.into_iter().map(|(color, _)| color))
    });
    if kept.len() > GIF_COLORS || kept.len() < RESERVED_COLORS && painted.len() > GIF_COLORS {
        return;
    }
    painted.retain(|color| !kept.contains(color));
    kept.truncate(GIF_COLORS - painted.len().min(RESERVED_COLORS));
    let palette = Vec::from_iter(kept.into_iter().chain(painted).take(GIF_COLORS));
    let mut nearest = HashMap::new();
    for pixel in image.pixels_mut() {
        let color = pixel.0;
        let distance = |entry: &&[u8; 4]| {
            let squares = (0..3).map(|channel| u32::from(entry[channel].abs_diff(color[channel])).pow(2));
            (entry[3] != color[3], squares.sum::<u32>())
        };
        pixel.0 = *nearest.entry(color).or_insert_with(|| *palette.iter().min_by_key(distance).unwrap_or(&color));
    }
}
