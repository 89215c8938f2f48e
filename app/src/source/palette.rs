//! TIFFs with a palette, which the `image` crate refuses. Their indices are decoded as grey, and then looked up.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageResult, Rgb, RgbImage, codecs::tiff::TiffDecoder, metadata::Orientation};

const PHOTOMETRIC: u32 = 262;
const COLOR_MAP: u32 = 320;
const BLACK_IS_ZERO: u16 = 1;

/// Relabels the file as grey, and gives its colours. `None` if it has no palette.
fn take_palette(bytes: &mut [u8]) -> Option<Vec<[u8; 3]>> {
    let is_little = bytes.starts_with(b"II");
    let number = |at: usize, length: usize| {
        let digits = bytes.get(at..at.checked_add(length)?)?.iter().map(|&byte| u32::from(byte));
        let push = |number: u32, digit| number << 8 | digit;
        Some(if is_little { digits.rev().fold(0, push) } else { digits.fold(0, push) } as usize)
    };
    let directory = number(4, 4)?;
    let entry = |tag| {
        (0..number(directory, 2)?)
            .map(|index| directory + 2 + 12 * index)
            .find(|&at| number(at, 2) == Some(tag as usize))
    };
    let (photometric, map) = (entry(PHOTOMETRIC)? + 8, entry(COLOR_MAP)?);
    let (count, start) = (number(map + 4, 4)? / 3, number(map + 8, 4)?);
    let level = |channel: usize, index: usize| Some((number(start + 2 * (channel * count + index), 2)? >> 8) as u8);
    let color = |index| Some([level(0, index)?, level(1, index)?, level(2, index)?]);
    let palette = (0..count.min(256)).map(color).collect::<Option<Vec<_>>>().filter(|palette| palette.len() > 1)?;
    let grey = if is_little { BLACK_IS_ZERO.to_le_bytes() } else { BLACK_IS_ZERO.to_be_bytes() };
    bytes.get_mut(photometric..photometric + 2)?.copy_from_slice(&grey);
    Some(palette)
}

pub(super) struct Paletted {
    pub decoder: TiffDecoder<Cursor<Vec<u8>>>,
    palette: Vec<[u8; 3]>,
}

impl Paletted {
    pub fn new(mut bytes: Vec<u8>) -> Option<Self> {
        let palette = take_palette(&mut bytes)?;
        Some(Self { decoder: TiffDecoder::new(Cursor::new(bytes)).ok()?, palette })
    }

    pub fn decode(mut self) -> ImageResult<DynamicImage> {
        let orientation = self.decoder.orientation().unwrap_or(Orientation::NoTransforms);
        // Indices of fewer than 8 bits come spread over 0 to 255.
        let (greys, last) = (DynamicImage::from_decoder(self.decoder)?.into_luma8(), self.palette.len() - 1);
        let color = |x, y| Rgb(self.palette[usize::from(greys[(x, y)].0[0]) * last / 255]);
        let mut image = DynamicImage::from(RgbImage::from_fn(greys.width(), greys.height(), color));
        image.apply_orientation(orientation);
        Ok(image)
    }
}
