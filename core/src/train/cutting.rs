//! Cuts a scaled, turned or mirrored rectangle out of a picture, with the scanner's own interpolation.

use image::GrayImage;

use crate::{Rect, Size, backend::reference::sample};

/// A rectangle in a picture, measured in pixels from the picture's top-left corner.
#[derive(Clone, Copy, Debug)]
pub(super) struct Region {
    pub centre: [f64; 2],
    pub size: [f64; 2],
    /// Its rotation about the centre, in degrees clockwise.
    pub degrees: f64,
    pub mirror: bool,
}

impl From<Rect> for Region {
    fn from(rect: Rect) -> Self {
        let size = [rect.width, rect.height].map(f64::from);
        let centre = [f64::from(rect.x) + size[0] / 2.0, f64::from(rect.y) + size[1] / 2.0];
        Self { centre, size, degrees: 0.0, mirror: false }
    }
}

impl Region {
    pub fn scaled(self, factor: f64) -> Self {
        Self { size: self.size.map(|side| side * factor), ..self }
    }

    /// Returns the side of a square with the same area.
    pub fn side(&self) -> f64 {
        (self.size[0] * self.size[1]).sqrt()
    }

    /// Returns the region of the same centre and area that has the shape of `window`. The scanner never stretches a
    /// picture, so this is the window that would find an object of another shape.
    pub fn shaped_like(self, window: Size) -> Self {
        let scale = self.side() / (window.area() as f64).sqrt();
        Self { size: [window.width, window.height].map(|side| f64::from(side) * scale), ..self }
    }

    /// Shrinks and moves an upright region until it lies inside a picture, as every scanned window does.
    pub fn inside(self, picture: Size) -> Self {
        let room = [picture.width, picture.height].map(f64::from);
        let Self { centre, size, .. } = self.scaled((room[0] / self.size[0]).min(room[1] / self.size[1]).min(1.0));
        let centre = [0, 1].map(|axis| centre[axis].max(size[axis] / 2.0).min(room[axis] - size[axis] / 2.0));
        Self { centre, size, ..self }
    }

    /// Returns the place in the picture of a point that is given in shares of the region's width and height.
    pub fn point(&self, [across, down]: [f64; 2]) -> [f64; 2] {
        let (sin, cos) = self.degrees.to_radians().sin_cos();
        let x = (across - 0.5) * self.size[0] * if self.mirror { -1.0 } else { 1.0 };
        let y = (down - 0.5) * self.size[1];
        [self.centre[0] + x * cos - y * sin, self.centre[1] + x * sin + y * cos]
    }

    /// Returns the part of the region that `rect` covers in a cut of it that has this `size`.
    pub fn part(&self, rect: Rect, size: Size) -> Self {
        let part = Self::from(rect);
        let size = [size.width, size.height].map(f64::from);
        let centre = self.point([0, 1].map(|axis| part.centre[axis] / size[axis]));
        Self { centre, size: [0, 1].map(|axis| self.size[axis] * part.size[axis] / size[axis]), ..*self }
    }

    /// Returns the upright rectangle around the region.
    pub fn bounds(&self) -> Rect {
        let (sin, cos) = self.degrees.to_radians().sin_cos();
        let [width, height] = [0, 1].map(|axis| self.size[axis] * cos.abs() + self.size[1 - axis] * sin.abs());
        let [x, y] = [self.centre[0] - width / 2.0, self.centre[1] - height / 2.0].map(|edge| edge.round() as i32);
        Rect::new(x, y, width.round() as u32, height.round() as u32)
    }

    /// Resamples the region to `size`. Beyond the picture's edges, its outermost pixels repeat.
    pub fn cut(&self, picture: &GrayImage, size: Size) -> GrayImage {
        let pixels = picture.as_raw();
        let width = picture.width() as usize;
        self.cut_from(size_of_picture(picture), |x, y| pixels[y * width + x], size)
    }

    /// Like [`cut`](Self::cut), from a picture of the size `source` whose pixels `pixel` returns.
    pub fn cut_from(&self, source: Size, pixel: impl Fn(usize, usize) -> u8, size: Size) -> GrayImage {
        // Positions are in units of 2^-24 pixels, from the centre of the source's first pixel.
        let position = |x: u32, y: u32| {
            let shares = [(x, size.width), (y, size.height)].map(|(at, side)| (f64::from(at) + 0.5) / f64::from(side));
            self.point(shares).map(|at| ((at - 0.5) * f64::from(1 << 24)).round() as i64 + (1 << 15))
        };
        let first = position(0, 0);
        let second = position(1, 0);
        let mut cut = GrayImage::new(size.width, size.height);
        for (y, row) in (0..).zip(cut.chunks_exact_mut(size.width as usize)) {
            let start = position(0, y);
            for (x, out) in (0..).zip(row) {
                let at = |axis: usize| ((start[axis] + x * (second[axis] - first[axis])) >> 16) as i32;
                *out = sample(source.into(), [at(0), at(1)], &pixel);
            }
        }
        cut
    }
}

pub(super) fn size_of_picture(picture: &GrayImage) -> Size {
    Size::new(picture.width(), picture.height())
}

/// Brightens or darkens the mid-tones of a value from 0 to 255, by a `curve` from −1 to 1.
pub(super) fn curved(value: f64, curve: f64) -> f64 {
    value + curve * value * (255.0 - value) / 255.0
}

/// Rounds a width and a height to whole pixels, and at least one.
pub(super) fn rounded_size([width, height]: [f64; 2]) -> Size {
    Size::new(width.round().max(1.0) as u32, height.round().max(1.0) as u32)
}

#[cfg(test)]
mod tests {
    use image::imageops;

    use super::*;

    #[test]
    fn whole_pixels_are_cut_unchanged_also_when_turned_or_mirrored() {
        let picture = GrayImage::from_fn(9, 7, |x, y| [(x * 23 + y * y * 5) as u8].into());
        let region = Region::from(Rect::new(2, 1, 4, 6));
        let part = imageops::crop_imm(&picture, 2, 1, 4, 6).to_image();
        assert_eq!(region.cut(&picture, Size::new(4, 6)), part);
        assert_eq!(Region { mirror: true, ..region }.cut(&picture, Size::new(4, 6)), imageops::flip_horizontal(&part));
        let turned = Region { degrees: 90.0, size: [6.0, 4.0], ..region };
        assert_eq!(turned.cut(&picture, Size::new(6, 4)), imageops::rotate270(&part));
        assert_eq!(turned.part(Rect::new(0, 0, 2, 1), Size::new(6, 4)).bounds(), Rect::new(5, 1, 1, 2));
    }
}
