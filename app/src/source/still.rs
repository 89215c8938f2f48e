//! Photos, decoded upright to the pixels that OpenCV's `imread` gives.

use std::io::{BufRead, Seek};

use anyhow::{Context, Result};
use image::{DynamicImage, ImageBuffer, ImageDecoder, ImageReader, Pixel, metadata::Orientation};

use super::{Picture, Pull, Source, check_size};

pub(super) fn recognises(head: &[u8]) -> bool {
    image::guess_format(head).is_ok_and(|format| format.reading_enabled())
}

const DAMAGED: &str = "the picture cannot be decoded";

/// A file that makes a decoder panic fails alone, like any other bad file.
pub fn decode(reader: impl BufRead + Seek) -> Result<DynamicImage> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| read(reader))).ok().context(DAMAGED)?
}

fn read(reader: impl BufRead + Seek) -> Result<DynamicImage> {
    let mut reader = ImageReader::new(reader).with_guessed_format().context("cannot read it")?;
    let mut limits = image::Limits::no_limits();
    limits.max_alloc = Some(8 * haarscope_core::limits::FRAME_PIXELS);
    reader.limits(limits);
    // The decoders' messages already include their causes.
    let explain = |error: image::ImageError| anyhow::anyhow!("{DAMAGED}: {}", error.to_string().trim());
    let mut decoder = reader.into_decoder().map_err(explain)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = eight_bit(DynamicImage::from_decoder(decoder).map_err(explain)?);
    image.apply_orientation(orientation);
    Ok(image)
}

/// 16-bit samples keep their high byte, as in OpenCV.
fn eight_bit(image: DynamicImage) -> DynamicImage {
    fn high_bytes<From: Pixel<Subpixel = u16>, To: Pixel<Subpixel = u8>>(
        deep: &ImageBuffer<From, Vec<u16>>,
    ) -> ImageBuffer<To, Vec<u8>> {
        let mut image = ImageBuffer::new(deep.width(), deep.height());
        image.iter_mut().zip(deep.iter()).for_each(|(byte, sample)| *byte = (sample >> 8) as u8);
        image
    }
    match image {
        DynamicImage::ImageLuma8(_) | DynamicImage::ImageRgb8(_) | DynamicImage::ImageRgba8(_) => image,
        DynamicImage::ImageLuma16(deep) => DynamicImage::ImageLuma8(high_bytes(&deep)),
        DynamicImage::ImageRgb16(deep) => DynamicImage::ImageRgb8(high_bytes(&deep)),
        DynamicImage::ImageLumaA16(_) | DynamicImage::ImageRgba16(_) => {
            DynamicImage::ImageRgba8(high_bytes(&image.into_rgba16()))
        }
        other => other.into_rgba8().into(),
    }
}

pub(super) fn source(image: DynamicImage) -> Box<dyn Source> {
    Box::new(Still(Some(Picture::new(image, 0, None))))
}

struct Still(Option<Picture>);

impl Source for Still {
    fn pull(&mut self) -> Result<Pull> {
        Ok(self.0.take().map_or(Pull::End, Pull::Picture))
    }
}
