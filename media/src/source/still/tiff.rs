//! Reads the TIFF files that the `image` crate cannot: those with several pages, a palette or a rare pixel format.

use std::io::{BufRead, Cursor, Read, Seek};

use anyhow::{Context, Result, ensure};
use image::{Rgb, RgbImage, metadata::Orientation};
use tiff::{
    decoder::Decoder,
    tags::{PhotometricInterpretation, Tag},
};

use super::{Decoded, Unsupported, decode_common, decode_unsupported, read_all, single, without_panic};
use crate::source::{Decoding, Origin, Picture, Pull, Source};

/// The bit of the `NewSubfileType` tag that marks a thumbnail or another reduced copy of a page.
const REDUCED_COPY: u32 = 1;

/// Returns the offset of each page's directory, and whether the list is cut short by an unreadable one.
fn page_offsets(reader: impl Read + Seek) -> (Vec<u64>, bool) {
    let mut offsets = Vec::new();
    let mut seen = std::collections::HashSet::new();
    let Ok(mut decoder) = Decoder::new(reader) else { return (offsets, false) };
    let mut next = decoder.ifd_pointer();
    while let Some(pointer) = next.filter(|pointer| seen.insert(pointer.0)) {
        let Ok(directory) = decoder.read_directory(pointer) else { return (offsets, true) };
        let kind = decoder.read_directory_tags(&directory).find_tag_unsigned::<u32>(Tag::NewSubfileType);
        if offsets.is_empty() || kind.ok().flatten().unwrap_or(0) & REDUCED_COPY == 0 {
            offsets.push(pointer.0);
        }
        next = directory.next();
    }
    (offsets, false)
}

pub(super) fn open(mut reader: impl BufRead + Seek, decoding: Decoding) -> Result<Box<dyn Source>> {
    let (offsets, is_cut) = page_offsets(&mut reader);
    if offsets.len() > 1 || is_cut {
        let bytes = read_all(reader)?;
        let keep_samples = decoding.keep_samples;
        return Ok(Box::new(Pages { bytes, offsets, is_cut, keep_samples, next: 0 }));
    }
    reader.rewind()?;
    let decoded = decode_common(&mut reader, decoding).or_else(|error| {
        if error.is::<Unsupported>() {
            decode_rare(&mut read_all(reader)?, decoding).map_err(|_| error)
        } else {
            Err(error)
        }
    })?;
    Ok(single(decoded.into_picture(decoding.keep_samples)))
}

/// Overwrites a number of `length` bytes in a TIFF file, in the file's byte order.
fn set_number(file: &mut [u8], offset: u64, length: usize, value: u64) -> Option<()> {
    let mut digits = value.to_le_bytes()[..length].to_vec();
    if file.starts_with(b"MM") {
        digits.reverse();
    }
    file.get_mut(offset as usize..)?.get_mut(..length).map(|place| place.copy_from_slice(&digits))
}

/// Decodes the first page of a file that the `image` crate has refused.
fn decode_rare(file: &mut [u8], decoding: Decoding) -> Result<Decoded> {
    let mut tags = Decoder::new(Cursor::new(&*file)).ok();
    let orientation =
        tags.as_mut().and_then(|tags| Orientation::from_exif(tags.get_tag_unsigned(Tag::Orientation).ok()?));
    let palette = tags.as_mut().and_then(|tags| {
        let colors = tags.get_tag_u16_vec(Tag::ColorMap).ok().filter(|colors| (6..=768).contains(&colors.len()))?;
        // A directory is a count of 2 bytes and then entries of 12, sorted by tag. An entry's value is 8 bytes in.
        let entry = tags.image_ifd().directory().iter().position(|(tag, _)| tag == Tag::PhotometricInterpretation)?;
        Some((colors, tags.ifd_pointer()?.0 + 2 + 12 * entry as u64 + 8))
    });
    let Some((colors, photometric_offset)) = palette else {
        let orientation = orientation.unwrap_or(Orientation::NoTransforms);
        return Ok(Decoded { orientation, ..decode_unsupported(file, decoding)? });
    };
    // The decoder refuses a palette. So the page is relabelled as grey to get its indices, which are then looked up.
    set_number(file, photometric_offset, 2, PhotometricInterpretation::BlackIsZero.to_u16().into());
    let indices = decode_common(Cursor::new(&*file), decoding);
    set_number(file, photometric_offset, 2, PhotometricInterpretation::RGBPalette.to_u16().into());
    let mut decoded = indices?;
    // The colour map lists all the reds, then the greens and the blues. Indices of under 8 bits come scaled to 0..=255.
    let indices = decoded.image.into_luma8();
    let count = colors.len() / 3;
    let color = |x, y| {
        let index = usize::from(indices[(x, y)].0[0]) * (count - 1) / 255;
        Rgb([0, 1, 2].map(|channel| (colors[channel * count + index] >> 8) as u8))
    };
    decoded.image = RgbImage::from_fn(indices.width(), indices.height(), color).into();
    Ok(decoded)
}

/// The pages of a TIFF file, as a source.
struct Pages {
    bytes: Vec<u8>,
    offsets: Vec<u64>,
    /// True if more pages follow those in `offsets`, but cannot be read.
    is_cut: bool,
    keep_samples: bool,
    next: u64,
}

impl Source for Pages {
    fn pull(&mut self) -> Result<Pull> {
        let index = self.next;
        let Some(&offset) = self.offsets.get(index as usize) else {
            ensure!(!self.is_cut, "the TIFF is damaged or cut short after page {index}");
            return Ok(Pull::End);
        };
        // Decoders read only the page that the header points to. The pointer has 4 bytes, or 8 in a BigTIFF.
        let length = if self.bytes[2..4].contains(&b'+') { 8 } else { 4 };
        set_number(&mut self.bytes, length as u64, length, offset);
        let decoded = without_panic(|| {
            decode_common(Cursor::new(&self.bytes), Decoding::PLAIN).or_else(|error| {
                if error.is::<Unsupported>() {
                    decode_rare(&mut self.bytes, Decoding::PLAIN).map_err(|_| error)
                } else {
                    Err(error)
                }
            })
        });
        let picture = decoded.with_context(|| format!("page {}", index + 1))?.into_picture(self.keep_samples);
        self.next += 1;
        Ok(Pull::Picture(Picture { index, time: Some(index as f64), origin: Origin::Page, ..picture }))
    }

    fn rate(&self) -> Option<f64> {
        Some(1.0)
    }

    fn timeline(&mut self) -> Result<Option<Vec<f64>>> {
        Ok(Some((0..self.offsets.len()).map(|index| index as f64).collect()))
    }

    fn seek(&mut self, index: u64) -> Result<()> {
        self.next = index;
        Ok(())
    }
}
