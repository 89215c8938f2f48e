//! Writes picture files that have several frames: animated GIF, animated PNG, and TIFF with pages.

use std::{
    fs::File,
    io::{Read, Seek, Write},
};

use anyhow::{Context, Result};
use image::{ColorType, DynamicImage, RgbaImage};
use tiff::encoder::TiffEncoder;

use super::{
    gif_writer::GifWriter,
    picture::start_png,
    scrub::metadata_for_copy,
    tiff_page::{add_page, start_tiff},
    whole_file::WholeFile,
};
use crate::{
    paths::has_extension,
    source::{Origin, Picture, metadata::Metadata},
};

enum Encoder {
    Gif(Box<GifWriter>),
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
            Ok(Encoder::Gif(GifWriter::start(out, size, plays)?.into()))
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
                Encoder::Gif(writer) => {
                    writer.add(image.into_rgba8(), &source.image, delay_ms)?;
                    if source.is_live {
                        writer.flush_if_due()?;
                    }
                }
            }
            Ok(())
        };
        add().with_context(|| self.file.keep_after_failure())?;
        self.file.keep_if_recording();
        Ok(())
    }

    pub fn finish(self) -> Result<WholeFile> {
        let Self { encoder, mut file } = self;
        let finish = || -> Result<()> {
            match encoder {
                Encoder::Tiff(_) => {}
                Encoder::Gif(writer) => writer.finish()?,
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
        finish().with_context(|| file.keep_after_failure()).map(|()| file)
    }
}
