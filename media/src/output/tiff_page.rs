//! Writes one page of a TIFF file, with its colour profile and its dpi.

use std::io::{Seek, Write};

use anyhow::Result;
use image::{ColorType, DynamicImage};
use tiff::{
    encoder::{Compression, DeflateLevel, Rational, TiffEncoder, TiffValue, colortype},
    tags::{ResolutionUnit, Tag},
};

use crate::source::metadata::Metadata;

/// A density is stored in this many parts of a dot for each inch.
const DPI_PARTS: u32 = 100;

pub fn start_tiff<W: Write + Seek>(out: W) -> Result<TiffEncoder<W>> {
    Ok(TiffEncoder::new(out)?.with_compression(Compression::Deflate(DeflateLevel::Fast)))
}

pub fn add_page(encoder: &mut TiffEncoder<impl Write + Seek>, image: &DynamicImage, metadata: &Metadata) -> Result<()> {
    fn write<C: colortype::ColorType>(
        encoder: &mut TiffEncoder<impl Write + Seek>,
        (width, height, profile, dpi): (u32, u32, Option<&[u8]>, Option<[f64; 2]>),
        samples: &[C::Inner],
    ) -> Result<()>
    where
        [C::Inner]: TiffValue,
    {
        let mut page = encoder.new_image::<C>(width, height)?;
        profile.map(|profile| page.encoder().write_tag(Tag::IccProfile, profile)).transpose()?;
        if let Some([across, down]) = dpi {
            let ratio = |dpi: f64| Rational { n: (dpi * f64::from(DPI_PARTS)).round() as u32, d: DPI_PARTS };
            page.resolution_unit(ResolutionUnit::Inch);
            page.x_resolution(ratio(across));
            page.y_resolution(ratio(down));
        }
        Ok(page.write_data(samples)?)
    }
    // The encoder has no grey with alpha, so that becomes RGBA.
    let color = if image.color().has_alpha() { ColorType::Rgba8 } else { image.color() };
    let page = (image.width(), image.height(), metadata.fitting_profile(color), metadata.dpi);
    match image {
        DynamicImage::ImageLuma8(samples) => write::<colortype::Gray8>(encoder, page, samples),
        DynamicImage::ImageLuma16(samples) => write::<colortype::Gray16>(encoder, page, samples),
        DynamicImage::ImageRgb8(samples) => write::<colortype::RGB8>(encoder, page, samples),
        DynamicImage::ImageRgb16(samples) => write::<colortype::RGB16>(encoder, page, samples),
        DynamicImage::ImageRgba8(_) | DynamicImage::ImageLumaA8(_) => {
            write::<colortype::RGBA8>(encoder, page, &image.to_rgba8())
        }
        other => write::<colortype::RGBA16>(encoder, page, &other.to_rgba16()),
    }
}
