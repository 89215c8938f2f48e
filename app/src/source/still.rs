//! Photos, decoded upright to the pixels that OpenCV's `imread` gives.

use std::io::{BufRead, Read, Seek, SeekFrom};

use anyhow::{Context, Result};
use image::{
    DynamicImage, ImageBuffer, ImageDecoder, ImageError, ImageFormat, ImageReader, Pixel, metadata::Orientation,
};

use super::{Decoding, Picture, Pull, Source, ffmpeg, palette::Paletted, phone};

/// Whether a file that starts like this is a picture. Two letters alone, `BM` or `P1`, could as well start a note.
pub(super) fn recognises(head: &[u8]) -> bool {
    match image::guess_format(head) {
        Ok(ImageFormat::Bmp) => head.get(15..18) == Some(&[0; 3]),
        Ok(ImageFormat::Pnm) => {
            let rest = head[2..].trim_ascii_start();
            rest.len() + 2 < head.len() && (head[1] == b'7' || matches!(rest.first(), Some(b'#' | b'0'..=b'9')))
        }
        format => phone::Format::of(head).is_some() || format.is_ok_and(|format| format.reading_enabled()),
    }
}

const DAMAGED: &str = "the picture cannot be decoded";

/// One of this program's own pictures.
pub fn decode(reader: impl BufRead + Seek) -> Result<DynamicImage> {
    Ok(std::sync::Arc::unwrap_or_clone(read(reader, Decoding::PLAIN)?.image))
}

/// A file that makes a decoder panic fails alone, like any other bad file.
pub(super) fn read(mut reader: impl BufRead + Seek, decoding: Decoding) -> Result<Picture> {
    let read = || match phone::Format::of(reader.fill_buf().context("cannot read it")?) {
        Some(format) => Ok(Picture::new(format.decode(reader, decoding)?, 0, None)),
        None => read_common(&mut reader, decoding).or_else(|error| {
            if error.is::<Unsupported>() { read_rare(reader, decoding).map_err(|_| error) } else { Err(error) }
        }),
    };
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(read)).ok().context(DAMAGED)?
}

/// Marks a sound file of a kind that the `image` crate does not decode.
#[derive(Debug)]
struct Unsupported;

impl std::fmt::Display for Unsupported {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("convert it to PNG first")
    }
}

/// The rarer kinds of TIFF and the like.
fn read_rare(mut reader: impl BufRead + Seek, decoding: Decoding) -> Result<Picture> {
    let mut bytes = Vec::new();
    reader.rewind().and_then(|()| reader.take(4 * haarscope_core::limits::FRAME_PIXELS).read_to_end(&mut bytes))?;
    if let Some(paletted) = Paletted::new(bytes.clone()) {
        let (width, height) = paletted.decoder.dimensions();
        decoding.allow(width, height)?;
        return Ok(Picture::new(paletted.decode()?, 0, None));
    }
    let warning = Some("the built-in decoder cannot read it, so ffmpeg did, in 8 bits");
    Ok(Picture { warning, ..Picture::new(ffmpeg::picture(&bytes)?, 0, None) })
}

fn read_common(mut reader: impl BufRead + Seek, decoding: Decoding) -> Result<Picture> {
    let is_gif = reader.fill_buf()?.starts_with(b"GIF8");
    let is_cut = reader.fill_buf()?.starts_with(&[0xff, 0xd8]) && jpeg_is_cut(&mut reader)?;
    let mut image_reader = ImageReader::new(&mut reader).with_guessed_format().context("cannot read it")?;
    let mut limits = image::Limits::no_limits();
    limits.max_alloc = Some(8 * haarscope_core::limits::FRAME_PIXELS);
    image_reader.limits(limits);
    // The decoders' messages already include their causes.
    let explain = |error: ImageError| anyhow::anyhow!("{DAMAGED}: {}", error.to_string().trim());
    let mut decoder = image_reader.into_decoder().map_err(|error| match error {
        ImageError::Unsupported(_) => explain(error).context(Unsupported),
        _ => explain(error),
    })?;
    let (width, height) = decoder.dimensions();
    decoding.allow(width, height)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let image = DynamicImage::from_decoder(decoder).map_err(explain)?;
    // The decoder gives every GIF an alpha channel, which a filter would then work on.
    let is_opaque = || image.as_bytes().iter().skip(3).step_by(4).all(|&alpha| alpha == 255);
    let image = if is_gif && is_opaque() { image.into_rgb8().into() } else { image };
    let mut image = if decoding.keep_samples { image } else { eight_bit(image) };
    image.apply_orientation(orientation);
    let warning = is_cut.then_some("the JPEG is cut short, so only a part of the picture is there");
    Ok(Picture { warning, ..Picture::new(image, 0, None) })
}

/// Whether the main picture's end marker is missing. Thumbnails before it and phones' extras after it do not count.
fn jpeg_is_cut(reader: &mut (impl BufRead + Seek)) -> Result<bool> {
    let mut marker = [0; 2];
    let is_whole =
        reader.seek(SeekFrom::End(-2)).and_then(|_| reader.read_exact(&mut marker)).is_ok() && marker == [0xff, 0xd9];
    let mut find_end = || -> std::io::Result<()> {
        reader.rewind()?;
        loop {
            reader.skip_until(0xff)?;
            match reader.fill_buf()?.first() {
                None => return Err(std::io::ErrorKind::UnexpectedEof.into()),
                Some(0xd9) => return Ok(()),
                Some(0xe0..=0xfe | 0xc0..=0xcf | 0xda..=0xdf) => {
                    reader.consume(1);
                    reader.read_exact(&mut marker)?;
                    reader.seek_relative((i64::from(u16::from_be_bytes(marker)) - 2).max(0))?;
                }
                Some(_) => {}
            }
        }
    };
    let is_cut = !is_whole && find_end().is_err();
    reader.rewind()?;
    Ok(is_cut)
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

pub(super) fn source(picture: Picture) -> Box<dyn Source> {
    Box::new(Still(Some(picture)))
}

struct Still(Option<Picture>);

impl Source for Still {
    fn pull(&mut self) -> Result<Pull> {
        Ok(self.0.take().map_or(Pull::End, Pull::Picture))
    }
}
