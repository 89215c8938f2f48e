//! Decodes picture files upright, to the same pixels as OpenCV's `imread`.

mod animation;
mod density;
mod heif;
mod jpeg;
mod tiff;

use std::{
    fmt,
    io::{BufRead, Cursor, Read, Seek},
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use anyhow::{Context, Result, anyhow, ensure};
use haarscope_core::limits;
use heic_rs::boxes::BoxIter;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, metadata::Orientation};

use super::{Decoding, Picture, Pull, Source, ffmpeg, metadata::Metadata};

const DAMAGED: &str = "the picture cannot be decoded";
/// The size of the largest file that is read into memory, which is that of the largest frame in 8-bit RGBA.
const FILE_BYTES: u64 = 4 * limits::FRAME_PIXELS;

/// Returns the usual extension of a JPEG XL or JPEG 2000 file that starts with `head`. Only ffmpeg decodes those.
pub(super) fn ffmpeg_format(head: &[u8]) -> Option<&'static str> {
    let is_jpeg_2000 = head.starts_with(b"\0\0\0\x0cjP  ") && head.get(20..24) != Some(b"mjp2");
    let known =
        [(infer::image::is_jxl(head), "jxl"), (is_jpeg_2000, "jp2"), (head.starts_with(b"\xff\x4f\xff\x51"), "j2k")];
    known.into_iter().find_map(|(is_it, extension)| is_it.then_some(extension))
}

/// Returns true if a file that starts with `head` is a picture.
pub(super) fn recognises(head: &[u8]) -> bool {
    match image::guess_format(head) {
        // The signatures `BM` and `P1` could just as well start a text, so more of these headers is checked.
        Ok(ImageFormat::Bmp) => head.get(15..18) == Some(&[0; 3]),
        Ok(ImageFormat::Pnm) => {
            let rest = head[2..].trim_ascii_start();
            rest.len() + 2 < head.len() && (head[1] == b'7' || matches!(rest.first(), Some(b'#' | b'0'..=b'9')))
        }
        Ok(format) if format.reading_enabled() => true,
        _ => heif::Format::of(head).is_some() || ffmpeg_format(head).is_some(),
    }
}

/// Opens a picture file, which may have several frames or pages.
pub(super) fn open(mut reader: impl BufRead + Seek, decoding: Decoding) -> Result<Box<dyn Source>> {
    without_panic(|| {
        let head = reader.fill_buf().context("cannot read it")?;
        let decoded = match (heif::Format::of(head), ffmpeg_format(head), image::guess_format(head).ok()) {
            (Some(format), ..) => format.decode(&read_all(reader)?, decoding)?,
            (_, Some(extension), _) => return open_with_ffmpeg(reader, extension, decoding),
            (.., Some(ImageFormat::Jpeg)) => jpeg::decode(read_all(reader)?, decoding)?,
            (.., Some(ImageFormat::Tiff)) => return tiff::open(reader, decoding),
            (.., format) => {
                if let Some(animation) = animation::open(&mut reader, format, decoding)? {
                    return Ok(animation);
                }
                reader.rewind()?;
                decode_common(&mut reader, decoding).or_else(|error| {
                    if error.is::<Unsupported>() {
                        decode_unsupported(&read_all(reader)?, decoding).map_err(|_| error)
                    } else {
                        Err(error)
                    }
                })?
            }
        };
        Ok(single(decoded.into_picture(decoding.keep_samples)))
    })
}

/// Opens a picture in a format that only ffmpeg decodes. ffmpeg recognises some formats only by their `extension`.
pub(super) fn open_with_ffmpeg(
    reader: impl Read + Seek,
    extension: &str,
    decoding: Decoding,
) -> Result<Box<dyn Source>> {
    let bytes = read_all(reader)?;
    let pngs = ffmpeg::convert_to_png(&bytes, extension, &[], &["-frames:v", "1"]).map_err(|error| {
        if extension == "jxl" && !ffmpeg::has_decoder("libjxl") {
            anyhow!("JPEG XL needs ffmpeg 5.1 or later, built with libjxl: install that, or convert it with `djxl`")
        } else {
            error.context(DAMAGED)
        }
    })?;
    let mut decoded = decode_common(Cursor::new(&pngs[0]), decoding)?;
    if extension == "jp2" {
        decoded.metadata.color.icc_profile = jpeg_2000_profile(&bytes).map(<[u8]>::to_vec);
    }
    // ffmpeg has already applied the orientation.
    decoded.orientation = Orientation::NoTransforms;
    Ok(single(decoded.into_picture(decoding.keep_samples)))
}

/// Returns the ICC profile of a JPEG 2000 file, which ffmpeg does not read. The file has the same boxes as HEIF.
fn jpeg_2000_profile(file: &[u8]) -> Option<&[u8]> {
    let boxes = |bytes, name| BoxIter::new(bytes).map_while(Result::ok).filter(move |found| found.is(name));
    // A colour box starts with three bytes. The first is 1 if a code for the colour space follows, and not a profile.
    let profile = boxes(boxes(file, b"jp2h").next()?.payload, b"colr").find(|color| color.payload.first() != Some(&1));
    profile?.payload.get(3..)
}

/// Turns a decoder's panic into an error, so that the file fails like any other damaged one.
fn without_panic<T>(decode: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(decode)).ok().context(DAMAGED)?
}

fn read_all(mut reader: impl Read + Seek) -> Result<Vec<u8>> {
    let length = reader.seek(std::io::SeekFrom::End(0)).context("cannot read it")?;
    ensure!(length <= FILE_BYTES, "it is too large: the limit for such a picture is {} MB", FILE_BYTES / 1_000_000);
    let mut bytes = Vec::with_capacity(length as usize);
    reader.rewind().and_then(|()| reader.read_to_end(&mut bytes)).context("cannot read it")?;
    Ok(bytes)
}

/// A picture as its file stores it: at its own depth, and not yet turned upright.
struct Decoded {
    image: DynamicImage,
    orientation: Orientation,
    metadata: Metadata,
    warning: Option<&'static str>,
}

impl Decoded {
    fn into_picture(mut self, keep_samples: bool) -> Picture {
        self.image.apply_orientation(self.orientation);
        self.metadata.orientation = Some(self.orientation).filter(|&turn| turn != Orientation::NoTransforms);
        let plain = if keep_samples { Picture::new(self.image, 0, None) } else { Picture::photo(self.image) };
        let is_sideways = super::Geometry { size: plain.size(), orientation: self.orientation }.is_stored_sideways();
        if let Some(dpi) = self.metadata.dpi.as_mut().filter(|_| is_sideways) {
            dpi.reverse();
        }
        Picture { warning: self.warning, metadata: Arc::new(self.metadata), ..plain }
    }
}

/// Marks the error for a valid file that uses a feature which the `image` crate does not support.
#[derive(Debug)]
struct Unsupported;

impl fmt::Display for Unsupported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("convert it to PNG first")
    }
}

/// Decodes an [`Unsupported`] file with ffmpeg. The caller must set the orientation.
fn decode_unsupported(bytes: &[u8], decoding: Decoding) -> Result<Decoded> {
    let pngs = ffmpeg::convert_to_png(bytes, "picture", &["-noautorotate"], &["-frames:v", "1"])?;
    let warning = Some("the built-in decoder cannot read it, so ffmpeg did");
    Ok(Decoded { warning, ..decode_common(Cursor::new(&pngs[0]), decoding)? })
}

fn explain(error: ImageError) -> anyhow::Error {
    // The decoders' messages already include their causes, so the chain of causes is dropped.
    let explained = anyhow!("{DAMAGED}: {}", error.to_string().trim());
    if matches!(error, ImageError::Unsupported(_)) { explained.context(Unsupported) } else { explained }
}

/// Returns limits that allow the largest frame at 16 bits a sample.
fn memory_limits() -> image::Limits {
    let mut limits = image::Limits::no_limits();
    limits.max_alloc = Some(8 * limits::FRAME_PIXELS);
    limits
}

/// Reads the metadata that all of the `image` crate's decoders provide. A damaged item is left out.
fn read_metadata(decoder: &mut impl ImageDecoder) -> Metadata {
    let mut metadata = Metadata::default();
    metadata.color.icc_profile = decoder.icc_profile().ok().flatten();
    metadata.exif = decoder.exif_metadata().ok().flatten();
    metadata.xmp = decoder.xmp_metadata().ok().flatten();
    metadata.dpi = metadata.exif.as_deref().and_then(density::of_exif);
    metadata
}

/// Adds a PNG's colour chunks and text chunks, which the `image` crate does not provide.
fn add_png_chunks(metadata: &mut Metadata, mut reader: impl BufRead + Seek) {
    let Some(png) = reader.rewind().ok().and_then(|()| png::Decoder::new(reader).read_info().ok()) else { return };
    let info = png.info();
    metadata.dpi = info.pixel_dims.and_then(density::of_png).or(metadata.dpi);
    let color = &mut metadata.color;
    color.gamma = info.gamma();
    color.chromaticities = info.chromaticities();
    color.cicp = info.coding_independent_code_points.map(|codes| [codes.color_primaries, codes.transfer_function]);
    let plain = info.uncompressed_latin1_text.iter().map(|chunk| (&chunk.keyword, Ok(chunk.text.clone())));
    let compressed = info.compressed_latin1_text.iter().filter_map(|chunk| {
        // Unlike `get_text` alone, this limits the size of the decompressed text.
        let mut small = chunk.clone();
        small.decompress_text().ok().map(|()| (&chunk.keyword, small.get_text()))
    });
    let unicode = info.utf8_text.iter().filter_map(|chunk| {
        let mut small = chunk.clone();
        small.decompress_text().ok().map(|()| (&chunk.keyword, small.get_text()))
    });
    let texts = plain.chain(compressed).chain(unicode);
    metadata.texts = texts.filter_map(|(keyword, text)| Some((keyword.clone(), text.ok()?))).collect();
}

/// Decodes a picture with the `image` crate.
fn decode_common(mut reader: impl BufRead + Seek, decoding: Decoding) -> Result<Decoded> {
    let mut image_reader = ImageReader::new(&mut reader).with_guessed_format().context("cannot read it")?;
    image_reader.limits(memory_limits());
    let format = image_reader.format();
    let mut decoder = image_reader.into_decoder().map_err(explain)?;
    let (width, height) = decoder.dimensions();
    decoding.allow(width, height)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut metadata = read_metadata(&mut decoder);
    let mut image = DynamicImage::from_decoder(decoder).map_err(explain)?;
    match format {
        Some(ImageFormat::Gif) => image = without_opaque_alpha(image.into_rgba8()),
        Some(ImageFormat::Png) => add_png_chunks(&mut metadata, reader),
        Some(ImageFormat::Tiff) => metadata.dpi = density::of_tiff(reader),
        _ => {}
    }
    Ok(Decoded { image, orientation, metadata, warning: None })
}

/// Removes the alpha channel that decoders give every GIF and animation, if it is not used. A filter would work on it.
fn without_opaque_alpha(image: image::RgbaImage) -> DynamicImage {
    let is_opaque = image.pixels().all(|pixel| pixel[3] == 255);
    if is_opaque { DynamicImage::from(image).into_rgb8().into() } else { image.into() }
}

/// Returns a source whose only frame is `picture`.
pub(super) fn single(picture: Picture) -> Box<dyn Source> {
    Box::new(Single(Some(picture)))
}

struct Single(Option<Picture>);

impl Source for Single {
    fn pull(&mut self) -> Result<Pull> {
        Ok(self.0.take().map_or(Pull::End, Pull::Picture))
    }
}
