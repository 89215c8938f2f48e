//! Reads how many of a picture's pixels make an inch of paper, across and down.

use std::io::{Read, Seek};

use tiff::{decoder::ifd::Value, tags::Tag};

const CENTIMETRES_PER_INCH: f64 = 2.54;
/// The codes that TIFF and EXIF have for a density's unit.
const PER_INCH: u32 = 2;
const PER_CENTIMETRE: u32 = 3;

fn in_dpi(density: [f64; 2], unit: u32) -> Option<[f64; 2]> {
    let factor = match unit {
        PER_INCH => 1.0,
        PER_CENTIMETRE => CENTIMETRES_PER_INCH,
        _ => return None,
    };
    Some(density.map(|own| own * factor)).filter(|dpi| dpi.iter().all(|own| (1.0..=f64::from(u16::MAX)).contains(own)))
}

/// Reads the contents of a JPEG's APP0 segment, whose codes for the unit are one lower.
pub fn of_jfif(segment: &[u8]) -> Option<[f64; 2]> {
    let &[_, _, unit, a, b, c, d, ..] = segment.strip_prefix(b"JFIF\0")? else { return None };
    in_dpi([[a, b], [c, d]].map(|pair| u16::from_be_bytes(pair).into()), u32::from(unit) + 1)
}

pub fn of_png(dimensions: png::PixelDimensions) -> Option<[f64; 2]> {
    let per_centimetre = [dimensions.xppu, dimensions.yppu].map(|per_metre| f64::from(per_metre) / 100.0);
    in_dpi(per_centimetre, PER_CENTIMETRE).filter(|_| dimensions.unit == png::Unit::Meter)
}

pub fn of_exif(bytes: &[u8]) -> Option<[f64; 2]> {
    let exif = exif::Reader::new().read_raw(bytes.strip_prefix(b"Exif\0\0").unwrap_or(bytes).to_vec()).ok()?;
    let value = |tag| exif.get_field(tag, exif::In::PRIMARY).map(|field| &field.value);
    let density = |tag| match value(tag)? {
        exif::Value::Rational(ratios) => Some(ratios.first()?.to_f64()),
        _ => None,
    };
    let unit = value(exif::Tag::ResolutionUnit).and_then(|unit| unit.get_uint(0)).unwrap_or(PER_INCH);
    in_dpi([density(exif::Tag::XResolution)?, density(exif::Tag::YResolution)?], unit)
}

pub fn of_tiff(mut reader: impl Read + Seek) -> Option<[f64; 2]> {
    reader.rewind().ok()?;
    let mut tags = tiff::decoder::Decoder::new(reader).ok()?;
    let unit = tags.get_tag_u32(Tag::ResolutionUnit).unwrap_or(PER_INCH);
    let mut density = |tag| match tags.get_tag(tag).ok()? {
        Value::Rational(above, below) => Some(f64::from(above) / f64::from(below)),
        _ => None,
    };
    in_dpi([density(Tag::XResolution)?, density(Tag::YResolution)?], unit)
}
