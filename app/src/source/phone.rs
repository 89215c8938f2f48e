//! The formats that phones save: HEIC, through `heic-rs` or else ffmpeg, and AVIF, through ffmpeg.

use std::io::Read;

use anyhow::{Context, Result, anyhow, ensure};
use haarscope_core::limits;
use image::{DynamicImage, RgbImage};
use rayon::prelude::*;

use super::{Decoding, ffmpeg};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Heic,
    Avif,
}

impl Format {
    /// By the brands in the file's first box.
    pub fn of(head: &[u8]) -> Option<Self> {
        let (length, rest) = head.split_first_chunk()?;
        let brands =
            rest.strip_prefix(b"ftyp")?.chunks(4).take((u32::from_be_bytes(*length) as usize / 4).saturating_sub(2));
        let has = |wanted: &[&[u8; 4]]| brands.clone().any(|brand| wanted.iter().any(|wanted| brand == *wanted));
        (has(&[b"avif"]).then_some(Self::Avif))
            .or(has(&[b"heic", b"heix", b"heim", b"heis", b"mif1"]).then_some(Self::Heic))
    }

    pub fn decode(self, reader: impl Read, decoding: Decoding) -> Result<DynamicImage> {
        let mut bytes = Vec::new();
        reader.take(limits::FRAME_PIXELS).read_to_end(&mut bytes).context("cannot read it")?;
        let (width, height) = stated_size(&bytes).unwrap_or((1, 1));
        decoding.allow(width, height)?;
        let by_ffmpeg = || through_ffmpeg(&bytes, (width, height));
        let (name, result, tool) = match self {
            Self::Heic => ("HEIC", heic(&bytes).or_else(|error| by_ffmpeg().map_err(|_| error)), "heif-convert"),
            Self::Avif => ("AVIF", by_ffmpeg(), "avifdec"),
        };
        result.map_err(|cause| {
            anyhow!("this {name} picture cannot be read ({cause:#}). Convert it to JPEG or PNG, as `{tool}` does")
        })
    }
}

/// Phones often give a colour profile and no matrix. `heic_rs::decode` would then assume BT.709 of limited range, and
/// stretch the contrast. Such files are BT.601 of full range, as libheif reads them, so the steps are taken one by one.
fn heic(bytes: &[u8]) -> Result<DynamicImage> {
    use heic_rs::{
        Error, MatrixCoefficients, Nclx, PixelLayout, Range, color, context::Context, grid, hevc, transform,
    };
    let decode = || {
        let file = Context::open(bytes)?;
        let (primary, most) = (file.props(file.meta.primary)?, limits::FRAME_PIXELS);
        let coded = |&item: &u32| {
            let (setup, data) = (file.props(item)?.hvcc.ok_or(Error::MissingBox("hvcC"))?, file.item_data(item)?);
            let frame = hevc::decode_still(&setup.parameter_sets(), &setup.split_nals(&data)?)?;
            frame.validate().map(|()| frame)
        };
        let frame = match file.grid(file.meta.primary)? {
            Some((layout, tiles)) => {
                grid::compose(&layout, &tiles.par_iter().map(coded).collect::<Result<Vec<_>, _>>()?, most)?
            }
            None => coded(&file.meta.primary)?,
        };
        let usual = Nclx { matrix: MatrixCoefficients::Bt601, matrix_code: 6, range: Range::Full, ..Nclx::default() };
        let image = color::convert(&frame, None, primary.nclx.unwrap_or(usual), PixelLayout::Rgb8, most, None)?;
        transform::apply_all(image, &primary.transforms)
    };
    let image = decode().map_err(|error: Error| anyhow!("{error}"))?;
    Ok(RgbImage::from_raw(image.width, image.height, image.data).context("its pixels do not fill it")?.into())
}

/// The contents of each property box of this name and length, in the list that describes the file's pictures.
fn properties<'a>(bytes: &'a [u8], name: &'a [u8; 4], length: u32) -> impl Iterator<Item = &'a [u8]> {
    let list = bytes.windows(8).position(|head| head.ends_with(b"ipco")).map_or(&[][..], |start| {
        let end = start.saturating_add(u32::from_be_bytes([0, 1, 2, 3].map(|at| bytes[start + at])) as usize);
        &bytes[start..end.min(bytes.len())]
    });
    let is_wanted = move |property: &&[u8]| property[..4] == length.to_be_bytes() && property[4..8] == *name;
    list.windows(length as usize).filter(is_wanted).map(|property| &property[8..])
}

/// The size of the largest picture in the file. The others are thumbnails and tiles.
fn stated_size(bytes: &[u8]) -> Option<(u32, u32)> {
    let side = |extent: &[u8], at: usize| u32::from_be_bytes([0, 1, 2, 3].map(|byte| extent[at + byte]));
    let sizes = properties(bytes, b"ispe", 20).map(|extent| (side(extent, 4), side(extent, 8)));
    sizes.max_by_key(|&(width, height)| u64::from(width) * u64::from(height))
}

/// Only some versions of ffmpeg turn and mirror a picture as its file says, so that is done here.
fn through_ffmpeg(bytes: &[u8], size: (u32, u32)) -> Result<DynamicImage> {
    let image = ffmpeg::picture(bytes)?;
    ensure!(image.dimensions() == size, "it is made of tiles, and ffmpeg gives only one");
    let image = DynamicImage::from(image);
    let image = match properties(bytes, b"irot", 9).next().map(|turn| turn[0] & 3) {
        Some(1) => image.rotate270(),
        Some(2) => image.rotate180(),
        Some(3) => image.rotate90(),
        _ => image,
    };
    Ok(match properties(bytes, b"imir", 9).next().map(|axis| axis[0] & 1) {
        Some(0) => image.flipv(),
        Some(_) => image.fliph(),
        None => image,
    })
}
