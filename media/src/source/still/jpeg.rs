//! Decodes a JPEG, finds out whether a part of it is missing, and reads the settings that it was compressed with.

use std::io::Cursor;

use anyhow::Result;
use image::{
    ColorType, DynamicImage, GrayImage, ImageDecoder, RgbImage, codecs::jpeg::JpegDecoder, metadata::Orientation,
};
use img_parts::{
    Bytes,
    jpeg::{Jpeg, markers},
};
use zune_jpeg::zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions};

use super::{Decoded, density, explain, read_metadata};
use crate::source::{Decoding, metadata::JpegCompression};

const END_MARKER: [u8; 2] = [0xff, markers::EOI];

pub(super) fn decode(mut bytes: Vec<u8>, decoding: Decoding) -> Result<Decoded> {
    let length = bytes.len();
    let has_end_marker = bytes.ends_with(&END_MARKER);
    // Some phones leave out the end marker of a complete picture. With one added, only missing data is an error.
    bytes.extend(END_MARKER);
    let bytes = Bytes::from(bytes);
    let mut decoder = JpegDecoder::new(Cursor::new(&bytes[..length])).map_err(explain)?;
    let (width, height) = decoder.dimensions();
    decoding.allow(width, height)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut metadata = read_metadata(&mut decoder);
    let headers = Jpeg::from_bytes(bytes.clone()).ok();
    if let Some(headers) = &headers {
        metadata.jpeg = compression(headers);
        let jfif = headers.segments_by_marker(markers::APP0).find_map(|segment| density::of_jfif(segment.contents()));
        metadata.dpi = jfif.or(metadata.dpi);
        metadata.photoshop = decoder.iptc_metadata().ok().flatten();
        let comments =
            headers.segments_by_marker(markers::COM).map(|comment| String::from_utf8_lossy(comment.contents()));
        metadata.texts = comments.map(|text| ("Comment".to_owned(), text.into_owned())).collect();
    }
    let strict = decode_strictly(&bytes, decoder.color_type(), (width, height));
    let is_whole = |image: &DynamicImage| {
        let Some(headers) = &headers else { return has_end_marker || !reads_past_end(&bytes[..length], image) };
        let scans = scans(headers, &bytes[..length]);
        let has_end_marker = has_end_marker || scans.windows(2).any(|pair| pair == END_MARKER);
        !lacks_a_scan(headers, scans) && (has_end_marker || !reads_past_end(&bytes[..length], image))
    };
    let (image, warning) = match strict.ok().filter(is_whole) {
        Some(image) => (image, None),
        None => {
            let warning = if has_end_marker {
                "the JPEG is damaged, so a part of the picture is wrong or missing"
            } else {
                "the JPEG is cut short or damaged, so only a part of the picture is there"
            };
            (DynamicImage::from_decoder(decoder).map_err(explain)?, Some(warning))
        }
    };
    Ok(Decoded { image, orientation, metadata, warning })
}

/// Decodes with the same library as the `image` crate, but fails on the damaged data that the `image` crate skips over.
fn decode_strictly(bytes: &[u8], color: ColorType, (width, height): (u32, u32)) -> Result<DynamicImage> {
    let is_gray = color == ColorType::L8;
    let lenient = DecoderOptions::default().set_strict_mode(false).set_max_width(usize::MAX).set_max_height(usize::MAX);
    let lenient = lenient.jpeg_set_out_colorspace(if is_gray { ColorSpace::Luma } else { ColorSpace::RGB });
    let mut decoder = zune_jpeg::JpegDecoder::new_with_options(ZCursor::new(bytes), lenient);
    // Oddities in the headers are common and harmless, so only the picture's data is read strictly.
    decoder.decode_headers()?;
    decoder.set_options(lenient.set_strict_mode(true));
    let samples = decoder.decode()?;
    let image = if is_gray {
        GrayImage::from_raw(width, height, samples).map(Into::into)
    } else {
        RgbImage::from_raw(width, height, samples).map(Into::into)
    };
    anyhow::Context::context(image, "its pixels do not fill it")
}

/// Returns the file from its first scan on.
fn scans<'a>(headers: &Jpeg, bytes: &'a [u8]) -> &'a [u8] {
    let before_scans = headers.segments().iter().take_while(|segment| segment.marker() != markers::SOS);
    bytes.get(before_scans.map(|segment| segment.len()).sum()..).unwrap_or_default()
}

/// Returns true if a file without an end marker lacks data too. The decoder takes what is missing for zeros, so `image`
/// then differs from what it gives when other data follows.
fn reads_past_end(file: &[u8], image: &DynamicImage) -> bool {
    const OTHER_DATA: [u8; 256] = [0b1011_0110; 256];
    let padded = [file, &OTHER_DATA, &END_MARKER].concat();
    let lenient = image::load_from_memory_with_format(&padded, image::ImageFormat::Jpeg);
    !lenient.is_ok_and(|other| other.as_bytes() == image.as_bytes())
}

/// Returns true if a progressive JPEG has no scan for some of its coefficients. The decoder takes those for zeros.
fn lacks_a_scan(headers: &Jpeg, scans: &[u8]) -> bool {
    let Some(frame) = headers.segment_by_marker(markers::SOF2) else { return false };
    // For each component's id, a bit for each coefficient that a scan has given.
    let mut given = [0_u64; 256];
    for (start, _) in scans.windows(2).enumerate().filter(|(_, pair)| *pair == [0xff, markers::SOS]) {
        let Some((&count, header)) = scans.get(start + 4..).and_then(<[u8]>::split_first) else { continue };
        if let Some((components, &[first @ 0..64, last @ 0..64, ..])) = header.split_at_checked(2 * usize::from(count))
        {
            for &id in components.iter().step_by(2) {
                given[usize::from(id)] |= u64::MAX << first & u64::MAX >> (63 - last);
            }
        }
    }
    frame.contents().iter().skip(6).step_by(3).any(|&id| given[usize::from(id)] != u64::MAX)
}

/// Returns the row-by-row index of each of the 64 coefficients, in the zigzag order in which a JPEG stores them.
fn zigzag() -> [usize; 64] {
    let mut order: [usize; 64] = std::array::from_fn(|index| index);
    order.sort_by_key(|index| {
        let row = index / 8;
        let column = index % 8;
        (row + column, if (row + column) % 2 == 1 { row } else { column })
    });
    order
}

/// Reads the quantisation tables and the subsampling of a grey or YCbCr JPEG.
fn compression(headers: &Jpeg) -> Option<JpegCompression> {
    let mut tables = [None; 16];
    for segment in headers.segments_by_marker(markers::DQT) {
        let mut rest = &segment.contents()[..];
        while let Some((kind, values)) = rest.split_first() {
            let width = 1 + usize::from(kind >> 4 != 0);
            let (values, after) = values.split_at_checked(64 * width)?;
            let mut table = [0; 64];
            // A baseline JPEG, which is what a copy is, has room only for values up to 255.
            for (index, value) in zigzag().into_iter().zip(values.chunks(width)) {
                table[index] = if width == 2 && value[0] > 0 { 255 } else { value[width - 1].into() };
            }
            tables[usize::from(kind & 15)] = Some(table);
            rest = after;
        }
    }
    let frame =
        headers.segments().iter().find(|segment| (markers::SOF0..=markers::SOF2).contains(&segment.marker()))?;
    // Each component has three bytes: its id, its sampling factors across and down, and the number of its table.
    let components = frame.contents().get(6..)?.as_chunks::<3>().0;
    let ([_, luma_sampling, luma_table], [_, chroma_sampling, chroma_table]) = match components {
        [gray] => (gray, gray),
        [luma, chroma, ..] => (luma, chroma),
        [] => return None,
    };
    let ratio = |shift: u8| (luma_sampling >> shift & 15).checked_div(chroma_sampling >> shift & 15);
    let table = |number: &u8| tables[usize::from(number & 15)];
    Some(JpegCompression { tables: [table(luma_table)?, table(chroma_table)?], subsampling: (ratio(4)?, ratio(0)?) })
}
