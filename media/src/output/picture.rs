//! Encodes a single picture with its colour profile and any metadata that is to be kept.

use std::{
    borrow::Cow,
    io::{Cursor, Write},
    path::Path,
};

use anyhow::{Context, Result};
use image::{
    ColorType, DynamicImage, ImageEncoder, ImageFormat,
    codecs::{pnm, tiff::TiffEncoder, webp::WebPEncoder},
};
use jpeg_encoder::{ChromaSubsamplingMethod, QuantizationTableType, SamplingFactor};

use super::{
    outputs::Outputs,
    tiff_page::{add_page, start_tiff},
    whole_file::WholeFile,
};
use crate::{paths::has_extension, source::metadata::Metadata};

/// The quality of a JPEG whose source is not one.
const DEFAULT_JPEG_QUALITY: u8 = 92;

/// Returns the picture format that `path`'s extension names, if it can be written.
pub fn picture_format(path: &Path) -> Option<ImageFormat> {
    ImageFormat::from_path(path).ok().filter(ImageFormat::writing_enabled)
}

/// Writes a picture's pixels and nothing else.
pub fn picture_file(image: &DynamicImage, path: &Path, outputs: &Outputs) -> Result<WholeFile> {
    write(image, &Metadata::default(), None, path, outputs)
}

/// Writes a picture in the format that `path` names, with as much of `metadata` as that format holds.
pub(super) fn write(
    image: &DynamicImage,
    metadata: &Metadata,
    quality: Option<u8>,
    path: &Path,
    outputs: &Outputs,
) -> Result<WholeFile> {
    let format = picture_format(path)
        .with_context(|| format!("cannot write {}: end its name in .png or .jpg", path.display()))?;
    let bytes = match format {
        ImageFormat::Jpeg => encode_jpeg(image, metadata, quality),
        ImageFormat::Png => encode_png(image, metadata),
        format => encode_other(image, metadata, format, has_extension(path, &["pam"])),
    };
    outputs.write(path, &[&bytes.with_context(|| format!("cannot encode {}", path.display()))?])
}

fn is_deep(color: ColorType) -> bool {
    color.bytes_per_pixel() > color.channel_count()
}

/// Lays a picture on white, for a format that has no alpha and would show what was invisible.
fn on_white(image: &DynamicImage) -> DynamicImage {
    let mut page = image::RgbaImage::from_pixel(image.width(), image.height(), [255; 4].into());
    image::imageops::overlay(&mut page, &image.to_rgba8(), 0, 0);
    let page = DynamicImage::from(page);
    if image.color().has_color() { page.into_rgb8().into() } else { page.into_luma8().into() }
}

/// Makes the ICC profile that says what H.273's codes for primaries and transfer do, because a JPEG cannot hold those.
fn profile_for_codes([primaries, transfer]: [u8; 2]) -> Option<Vec<u8>> {
    const UNSPECIFIED: u8 = 2;
    const SRGB_TRANSFER: u8 = 13;
    let codes = moxcms::CicpProfile {
        color_primaries: primaries.try_into().ok()?,
        transfer_characteristics: if transfer == UNSPECIFIED { SRGB_TRANSFER } else { transfer }.try_into().ok()?,
        matrix_coefficients: moxcms::MatrixCoefficients::Identity,
        full_range: true,
    };
    super::profile::anonymous_profile(&moxcms::ColorProfile::new_from_cicp(codes).encode().ok()?)
}

fn encode_jpeg(image: &DynamicImage, metadata: &Metadata, quality: Option<u8>) -> Result<Vec<u8>> {
    let size = u16::try_from(image.width()).ok().zip(u16::try_from(image.height()).ok());
    let (width, height) = size.context("a JPEG cannot have more than 65,535 pixels a side")?;
    let mut bytes = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut bytes, quality.unwrap_or(DEFAULT_JPEG_QUALITY));
    // Not every decoder reads subsampling by more than 2.
    let (across, down) =
        metadata.jpeg.as_ref().map_or(if metadata.is_heic { (2, 2) } else { (1, 1) }, |source| source.subsampling);
    encoder
        .set_sampling_factor(SamplingFactor::from_factors(across.min(2), down.min(2)).unwrap_or(SamplingFactor::F_1_1));
    encoder.set_chroma_subsampling_method(ChromaSubsamplingMethod::Average);
    if let Some(source) = metadata.jpeg.as_ref().filter(|_| quality.is_none()) {
        let [luma, chroma] = source.tables.map(|table| QuantizationTableType::Custom(table.into()));
        encoder.set_quantization_tables(luma, chroma);
    }
    let segments: [(u8, &[u8], _); 3] = [
        (1, b"Exif\0\0", &metadata.exif),
        (1, b"http://ns.adobe.com/xap/1.0/\0", &metadata.xmp),
        (13, b"Photoshop 3.0\0", &metadata.photoshop),
    ];
    for (number, signature, contents) in segments {
        contents.iter().try_for_each(|contents| encoder.add_app_segment(number, [signature, contents].concat()))?;
    }
    let profile =
        metadata.fitting_profile(image.color()).map(Vec::from).or_else(|| profile_for_codes(metadata.color.cicp?));
    profile.map(|profile| encoder.add_icc_profile(&profile)).transpose()?;
    if let Some(dpi) = metadata.dpi {
        let density = dpi.map(|dpi| dpi.round() as u16).into();
        encoder.set_density(jpeg_encoder::PixelDensity { density, unit: jpeg_encoder::PixelDensityUnit::Inches });
    }
    let opaque = image.color().has_alpha().then(|| on_white(image));
    let image = opaque.as_ref().unwrap_or(image);
    let (samples, color): (Cow<[u8]>, _) = match image.color() {
        ColorType::Rgb8 => (image.as_bytes().into(), jpeg_encoder::ColorType::Rgb),
        color if color.has_color() => (image.to_rgb8().into_raw().into(), jpeg_encoder::ColorType::Rgb),
        _ => (image.to_luma8().into_raw().into(), jpeg_encoder::ColorType::Luma),
    };
    encoder.encode(&samples, width, height, color)?;
    if metadata.texts.is_empty() {
        return Ok(bytes);
    }
    // The encoder cannot write comments, so they are inserted before the last segment, which holds the picture's data.
    use img_parts::jpeg::{Jpeg, JpegSegment, markers};
    let mut jpeg = Jpeg::from_bytes(bytes.into()).ok().context("its segments cannot be read back")?;
    let comments = metadata.texts.iter().filter(|(_, text)| text.len() < usize::from(u16::MAX) - 2);
    let last = jpeg.segments().len() - 1;
    jpeg.segments_mut().splice(
        last..last,
        comments.map(|(_, text)| JpegSegment::new_with_contents(markers::COM, text.clone().into())),
    );
    Ok(jpeg.encoder().bytes().into())
}

/// Writes the chunks that come before the pixels of a PNG. `animation` is an APNG's number of frames and of plays.
pub(super) fn start_png<W: Write>(
    out: W,
    (width, height): (u32, u32),
    color: ColorType,
    metadata: &Metadata,
    animation: Option<(u32, u32)>,
) -> Result<png::Writer<W>> {
    use png::ColorType::{Grayscale, GrayscaleAlpha, Rgb, Rgba};
    let mut info = png::Info::with_size(width, height);
    info.color_type = [Grayscale, GrayscaleAlpha, Rgb, Rgba][usize::from(color.channel_count()) - 1];
    info.bit_depth = if is_deep(color) { png::BitDepth::Sixteen } else { png::BitDepth::Eight };
    info.icc_profile = metadata.fitting_profile(color).map(Into::into);
    info.pixel_dims = metadata.dpi.map(|dpi| {
        const METRES_PER_INCH: f64 = 0.0254;
        let [xppu, yppu] = dpi.map(|dpi| (dpi / METRES_PER_INCH).round() as u32);
        png::PixelDimensions { xppu, yppu, unit: png::Unit::Meter }
    });
    info.source_gamma = metadata.color.gamma;
    info.source_chromaticities = metadata.color.chromaticities;
    info.exif_metadata = metadata.exif.as_deref().map(Into::into);
    let mut encoder = png::Encoder::with_info(out, info)?;
    encoder.set_compression(png::Compression::Fast);
    encoder.set_filter(png::Filter::Adaptive);
    animation.map(|(frames, plays)| encoder.set_animated(frames, plays)).transpose()?;
    let xmp =
        metadata.xmp.iter().map(|xmp| ("XML:com.adobe.xmp".to_owned(), String::from_utf8_lossy(xmp).into_owned()));
    for (keyword, text) in xmp.chain(metadata.texts.iter().cloned()) {
        encoder.add_itxt_chunk(keyword, text)?;
    }
    let mut writer = encoder.write_header()?;
    if let Some([primaries, transfer]) = metadata.color.cicp {
        // The last two codes say that the samples are RGB of full range.
        writer.write_chunk(png::chunk::cICP, &[primaries, transfer, 0, 1])?;
    }
    Ok(writer)
}

fn encode_png(image: &DynamicImage, metadata: &Metadata) -> Result<Vec<u8>> {
    let big_endian = |samples: &[u16]| Cow::Owned(samples.iter().flat_map(|sample| sample.to_be_bytes()).collect());
    let samples: Cow<[u8]> = match image.color() {
        ColorType::Rgb32F => big_endian(&image.to_rgb16()),
        ColorType::Rgba32F => big_endian(&image.to_rgba16()),
        color if is_deep(color) => big_endian(bytemuck::cast_slice(image.as_bytes())),
        _ => image.as_bytes().into(),
    };
    let mut bytes = Vec::new();
    let mut writer = start_png(&mut bytes, (image.width(), image.height()), image.color(), metadata, None)?;
    writer.write_image_data(&samples)?;
    writer.finish()?;
    Ok(bytes)
}

fn encode_other(image: &DynamicImage, metadata: &Metadata, format: ImageFormat, is_pam: bool) -> Result<Vec<u8>> {
    fn with_profile(mut encoder: impl ImageEncoder, profile: Option<&[u8]>) -> Result<impl ImageEncoder> {
        profile.map(|profile| encoder.set_icc_profile(profile.to_vec())).transpose()?;
        Ok(encoder)
    }
    let image = match image.color() {
        color if !is_deep(color) || format == ImageFormat::Tiff => Cow::Borrowed(image),
        color if color.has_alpha() => Cow::Owned(image.to_rgba8().into()),
        _ => Cow::Owned(image.to_rgb8().into()),
    };
    let mut bytes = Cursor::new(Vec::new());
    let profile = metadata.fitting_profile(image.color());
    match format {
        ImageFormat::Tiff if !matches!(image.color(), ColorType::Rgb32F | ColorType::Rgba32F) => {
            add_page(&mut start_tiff(&mut bytes)?, &image, metadata)?;
            Ok(())
        }
        ImageFormat::Tiff => image.write_with_encoder(with_profile(TiffEncoder::new(&mut bytes), profile)?),
        ImageFormat::WebP => image.write_with_encoder(with_profile(WebPEncoder::new_lossless(&mut bytes), profile)?),
        // The encoder would choose PAM, which few programs read.
        ImageFormat::Pnm if !is_pam && !image.color().has_alpha() => {
            let kind = if image.color().has_color() { pnm::PnmSubtype::Pixmap } else { pnm::PnmSubtype::Graymap };
            image.write_with_encoder(pnm::PnmEncoder::new(&mut bytes).with_subtype(kind(pnm::SampleEncoding::Binary)))
        }
        format => image.write_to(&mut bytes, format),
    }?;
    Ok(bytes.into_inner())
}
