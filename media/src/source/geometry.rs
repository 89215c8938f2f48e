//! A picture's size, and how its upright pixels lie in the file.

use std::path::Path;

use anyhow::Result;
use haarscope_core::Size;
use image::{ImageDecoder, ImageFormat, ImageReader, metadata::Orientation};

/// The size of an upright picture, and the turn that has made it upright.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    /// The upright width and height.
    pub size: Size,
    pub(super) orientation: Orientation,
}

impl Geometry {
    /// Reads only the header of a JPEG or a PNG.
    pub(super) fn from_header(path: &Path) -> Result<Option<Self>> {
        let reader = ImageReader::open(path)?.with_guessed_format()?;
        if !matches!(reader.format(), Some(ImageFormat::Jpeg | ImageFormat::Png)) {
            return Ok(None);
        }
        let mut decoder = reader.into_decoder()?;
        let (width, height) = decoder.dimensions();
        let stored = Self { size: Size::new(width, height), orientation: decoder.orientation()? };
        Ok(Some(Self { size: stored.stored_size(), ..stored }))
    }

    /// Returns whether the axes are swapped, and then whether each is reversed, on the way from the file to upright.
    fn steps(self) -> (bool, [bool; 2]) {
        match self.orientation {
            Orientation::NoTransforms => (false, [false, false]),
            Orientation::FlipHorizontal => (false, [true, false]),
            Orientation::FlipVertical => (false, [false, true]),
            Orientation::Rotate180 => (false, [true, true]),
            Orientation::Rotate90FlipH => (true, [false, false]),
            Orientation::Rotate90 => (true, [true, false]),
            Orientation::Rotate270 => (true, [false, true]),
            Orientation::Rotate270FlipH => (true, [true, true]),
        }
    }

    /// Returns true if the file's rows are the upright picture's columns.
    pub fn is_stored_sideways(self) -> bool {
        self.steps().0
    }

    /// Returns the width and height that the file has.
    pub fn stored_size(self) -> Size {
        if self.is_stored_sideways() { Size::new(self.size.height, self.size.width) } else { self.size }
    }

    fn swapped(self, [x, y, width, height]: [f64; 4]) -> [f64; 4] {
        if self.is_stored_sideways() { [y, x, height, width] } else { [x, y, width, height] }
    }

    fn reversed(self, [x, y, width, height]: [f64; 4]) -> [f64; 4] {
        let [across, down] = self.steps().1;
        [if across { 1.0 - x - width } else { x }, if down { 1.0 - y - height } else { y }, width, height]
    }

    /// Converts a box's x, y, width and height, as shares of the sides, from the stored picture to the upright one.
    pub fn upright_shares(self, stored: [f64; 4]) -> [f64; 4] {
        self.reversed(self.swapped(stored))
    }

    /// The inverse of [`upright_shares`](Self::upright_shares).
    pub fn stored_shares(self, upright: [f64; 4]) -> [f64; 4] {
        self.swapped(self.reversed(upright))
    }
}

#[cfg(test)]
mod tests {
    use image::{DynamicImage, GrayImage};

    use super::*;

    #[test]
    fn a_box_goes_where_its_pixels_go_in_every_orientation() {
        for orientation in (1..=8).filter_map(Orientation::from_exif) {
            let mut image = DynamicImage::from(GrayImage::from_fn(8, 4, |x, y| [u8::from((x, y) == (1, 0))].into()));
            image.apply_orientation(orientation);
            let geometry = Geometry { size: Size::new(image.width(), image.height()), orientation };
            let stored = [0.125, 0.0, 0.125, 0.25];
            let upright @ [x, y, ..] = geometry.upright_shares(stored);
            let place = ((x * f64::from(image.width())) as u32, (y * f64::from(image.height())) as u32);
            assert_eq!((image.into_luma8()[place][0], geometry.stored_shares(upright)), (1, stored), "{orientation:?}");
        }
    }
}
