//! Decodes HEIC and AVIF photos, which share the HEIF container.
//!
//! `heic-rs` parses the container, and decodes the 4:2:0 HEVC that phones write. Any other coded picture is taken out of
//! the container and given to ffmpeg as a bare stream. That works with every version of ffmpeg, whereas its own support
//! for HEIF's tiles, alpha and rotation differs from version to version.

use anyhow::{Context as _, Result, anyhow, bail, ensure};
use haarscope_core::limits;
use heic_rs::{
    Brand, Error, MatrixCoefficients, Nclx, PixelLayout, Range, boxes::BoxIter, color, context::Context,
    ftyp::FileType, grid, hevc, transform,
};
use image::{ColorType, DynamicImage, ImageBuffer, imageops, metadata::Orientation};
use rayon::prelude::*;

use super::Decoded;
use crate::source::{Decoding, check_size, ffmpeg, metadata::Metadata};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Heic,
    Avif,
}

impl Format {
    /// Recognises a photo by the brands in its `ftyp` box. An image sequence is not one, and is read as a video.
    pub fn of(head: &[u8]) -> Option<Self> {
        let first = BoxIter::new(head).next()?.ok().filter(|first| first.is(b"ftyp"))?;
        let brands = first.payload.as_chunks::<4>().0;
        let has = |wanted: &[&[u8; 4]]| brands.iter().any(|brand| wanted.contains(&brand));
        match brands.first()? {
            b"avis" => None,
            _ if has(&[b"avif"]) => Some(Self::Avif),
            _ => has(&[b"heic", b"heix", b"heim", b"heis", b"mif1"]).then_some(Self::Heic),
        }
    }

    pub fn decode(self, bytes: &[u8], decoding: Decoding) -> Result<Decoded> {
        let name = if self == Self::Heic { "HEIC" } else { "AVIF" };
        let mut decoded = decode(bytes, decoding).with_context(|| format!("this {name} picture cannot be read"))?;
        decoded.metadata.is_heic = self == Self::Heic;
        Ok(decoded)
    }
}

fn plain(error: Error) -> anyhow::Error {
    anyhow!("{error}")
}

fn decode(bytes: &[u8], decoding: Decoding) -> Result<Decoded> {
    // `Context::open` would refuse the AVIF brand, though the rest of the container is the same.
    let ftyp = FileType { major: Brand::Heic, effective: Brand::Heic, minor_version: 0, compatible_count: 0 };
    let file = Context { file: bytes, ftyp, meta: heic_rs::meta::parse(bytes).map_err(plain)? };
    let primary = file.meta.primary;
    let properties = file.props(primary).map_err(plain)?;
    let (width, height) = file.coded_size(primary, &properties).map_err(plain)?;
    decoding.allow(width, height)?;
    let mut image = decode_item(&file, primary, false)?;
    if let Some(item) = file.alpha_item(primary).map_err(plain)? {
        image = with_alpha(image, decode_item(&file, item, true)?);
    }
    let layout = layout_of(image.color());
    let width = image.width();
    let height = image.height();
    let stored = heic_rs::Image { data: image.into_bytes(), width, height, layout };
    let image = to_image(transform::apply_all(stored, &properties.transforms).map_err(plain)?)?;

    let mut metadata = Metadata::default();
    // A grid may leave its colours to its tiles.
    let first_tile = file.grid(primary).ok().flatten().and_then(|(_, tiles)| file.props(*tiles.first()?).ok());
    let icc = properties.icc.or(first_tile.as_ref().and_then(|tile| tile.icc));
    let nclx = properties.nclx.or(first_tile.and_then(|tile| tile.nclx));
    metadata.color.icc_profile = icc.map(<[u8]>::to_vec);
    // The codes 1 and 2 mean sRGB's primaries and unknown ones. Neither needs a description.
    let wide_gamut = nclx.filter(|nclx| nclx.primaries > 2 && icc.is_none());
    metadata.color.cicp = wide_gamut.map(|nclx| [nclx.primaries as u8, nclx.transfer as u8]);
    metadata.exif = file.exif(primary).ok().flatten().map(<[u8]>::to_vec);
    metadata.xmp = file.xmp_item(primary).and_then(|item| Some(file.item_data(item).ok()?.into_owned()));
    metadata.dpi = metadata.exif.as_deref().and_then(super::density::of_exif);
    // EXIF only repeats the container's own turn, if that has one.
    let is_turned = properties.transforms.iter().any(|step| !matches!(step, heic_rs::props::Transform::Crop(..)));
    let exif =
        metadata.exif.as_deref().filter(|_| !is_turned).map(|exif| exif.strip_prefix(b"Exif\0\0").unwrap_or(exif));
    let orientation = exif.and_then(Orientation::from_exif_chunk).unwrap_or(Orientation::NoTransforms);
    Ok(Decoded { image, orientation, metadata, warning: None })
}

fn layout_of(color: ColorType) -> PixelLayout {
    match color {
        ColorType::Rgba8 => PixelLayout::Rgba8,
        ColorType::Rgb16 => PixelLayout::Rgb16,
        ColorType::Rgba16 => PixelLayout::Rgba16,
        _ => PixelLayout::Rgb8,
    }
}

fn to_image(heic_rs::Image { data, width, height, layout }: heic_rs::Image) -> Result<DynamicImage> {
    let deep = || data.as_chunks().0.iter().map(|&pair| u16::from_ne_bytes(pair)).collect();
    match layout {
        PixelLayout::Rgb16 => ImageBuffer::from_raw(width, height, deep()).map(DynamicImage::ImageRgb16),
        PixelLayout::Rgba16 => ImageBuffer::from_raw(width, height, deep()).map(DynamicImage::ImageRgba16),
        PixelLayout::Rgba8 => ImageBuffer::from_raw(width, height, data).map(DynamicImage::ImageRgba8),
        _ => ImageBuffer::from_raw(width, height, data).map(DynamicImage::ImageRgb8),
    }
    .context("its pixels do not fill it")
}

fn with_alpha(image: DynamicImage, alpha: DynamicImage) -> DynamicImage {
    let alpha = alpha.resize_exact(image.width(), image.height(), imageops::Nearest).into_luma16();
    let is_deep = image.color() == ColorType::Rgb16;
    let mut image = image.into_rgba16();
    for (pixel, &alpha) in image.pixels_mut().zip(alpha.iter()) {
        pixel[3] = alpha;
    }
    if is_deep { image.into() } else { DynamicImage::from(image).into_rgba8().into() }
}

/// Decodes one item, which is a coded picture or a grid of them, to 8-bit or 16-bit RGB.
fn decode_item(file: &Context, item: u32, is_alpha: bool) -> Result<DynamicImage> {
    let properties = file.props(item).map_err(plain)?;
    let (width, height) = file.coded_size(item, &properties).map_err(plain)?;
    check_size(width, height)?;
    let (layout, tiles) =
        file.grid(item).map_err(plain)?.map_or((None, vec![item]), |(grid, tiles)| (Some(grid), tiles));
    let first = file.props(*tiles.first().context("it has no tiles")?).map_err(plain)?;
    let nclx = properties.nclx.or(first.nclx).filter(|_| !is_alpha);
    // Rayon's global threads would be missing in a child that a Python program has forked.
    let threads = rayon::ThreadPoolBuilder::new().build()?;
    let decode = || threads.install(|| decode_hevc(file, layout.as_ref(), &tiles, nclx));
    let own_error = match first.hvcc.is_some().then(decode) {
        Some(Ok(image)) => return to_image(image),
        Some(Err(error)) => Some(error),
        None => None,
    };
    let tiles = decode_with_ffmpeg(file, &tiles, nclx, is_alpha).map_err(|error| match own_error {
        Some(own_error) => error.context(format!("the built-in decoder says \"{own_error}\"")),
        None => error,
    })?;
    let columns = layout.map_or(1, |layout| layout.columns as usize);
    let origin = |index: usize, tile: &DynamicImage| {
        ((index % columns) as i64 * i64::from(tile.width()), (index / columns) as i64 * i64::from(tile.height()))
    };
    let mut image = ImageBuffer::new(width, height);
    for (index, tile) in tiles.iter().enumerate() {
        let (x, y) = origin(index, tile);
        imageops::replace(&mut image, &tile.to_rgb16(), x, y);
    }
    let is_deep = tiles[0].color().bytes_per_pixel() > tiles[0].color().channel_count();
    Ok(if is_deep { image.into() } else { DynamicImage::from(image).into_rgb8().into() })
}

/// Decodes with `heic-rs`, step by step.
///
/// Phones often write a colour profile and no matrix. `heic_rs::decode` would then assume limited-range BT.709, and
/// stretch the contrast. Such files are full-range BT.601, which is also how libheif reads them.
fn decode_hevc(
    file: &Context,
    layout: Option<&grid::Grid>,
    tiles: &[u32],
    nclx: Option<Nclx>,
) -> Result<heic_rs::Image, Error> {
    let decode_tile = |&item: &u32| {
        let setup = file.props(item)?.hvcc.ok_or(Error::MissingBox("hvcC"))?;
        let data = file.item_data(item)?;
        let frame = hevc::decode_still(&setup.parameter_sets(), &setup.split_nals(&data)?)?;
        frame.validate().map(|()| frame)
    };
    let frame = match layout {
        Some(layout) => {
            let decode_all = || tiles.par_iter().map(decode_tile).collect::<Result<Vec<_>, _>>();
            let frames = crate::on_own_threads(tiles.len(), decode_all)?;
            grid::compose(layout, &frames, limits::FRAME_PIXELS)?
        }
        None => decode_tile(&tiles[0])?,
    };
    let usual = Nclx { matrix: MatrixCoefficients::Bt601, matrix_code: 6, range: Range::Full, ..Nclx::default() };
    let pixels = if frame.bit_depth > 8 { PixelLayout::Rgb16 } else { PixelLayout::Rgb8 };
    color::convert(&frame, None, nclx.unwrap_or(usual), pixels, limits::FRAME_PIXELS, None)
}

/// Joins the coded tiles into one HEVC or AV1 stream, and decodes that with ffmpeg.
fn decode_with_ffmpeg(file: &Context, tiles: &[u32], nclx: Option<Nclx>, is_alpha: bool) -> Result<Vec<DynamicImage>> {
    const HEVC_START_CODE: [u8; 4] = [0, 0, 0, 1];
    const AV1_TEMPORAL_DELIMITER: [u8; 2] = [0x12, 0];
    let mut stream = Vec::new();
    let mut format = "obu";
    for &tile in tiles {
        let data = file.item_data(tile).map_err(plain)?;
        if let Some(setup) = file.props(tile).map_err(plain)?.hvcc {
            format = "hevc";
            for unit in setup.parameter_sets().into_iter().chain(setup.split_nals(&data).map_err(plain)?) {
                stream.extend(HEVC_START_CODE.iter().chain(unit));
            }
        } else if file.meta.item(tile).is_some_and(|item| &item.item_type == b"av01") {
            stream.extend(
                AV1_TEMPORAL_DELIMITER.iter().chain(data.strip_prefix(&AV1_TEMPORAL_DELIMITER).unwrap_or(&data)),
            );
        } else {
            bail!("it is coded with neither HEVC nor AV1: convert it to JPEG or PNG, as `heif-convert` does");
        }
    }
    // The container's colour description takes precedence over the stream's.
    let filter = match nclx {
        _ if is_alpha => "extractplanes=y".to_owned(),
        Some(Nclx { matrix_code, range, .. }) => {
            let matrix = [(1, "bt709"), (5, "bt601"), (6, "bt601"), (9, "bt2020")]
                .into_iter()
                .find(|known| known.0 == matrix_code);
            let range = if range == Range::Full { "pc" } else { "tv" };
            format!("scale=in_range={range}:in_color_matrix={}", matrix.map_or("auto", |known| known.1))
        }
        None => "null".to_owned(),
    };
    let pngs = ffmpeg::convert_to_png(&stream, format, &["-f", format], &["-vf", &filter])?;
    ensure!(pngs.len() == tiles.len(), "only {} of its {} tiles can be decoded", pngs.len(), tiles.len());
    pngs.iter().map(|png| Ok(super::decode_common(std::io::Cursor::new(png), Decoding::PLAIN)?.image)).collect()
}
