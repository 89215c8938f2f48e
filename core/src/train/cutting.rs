//! Cuts a scaled, turned or mirrored rectangle out of a picture, with the scanner's own interpolation.

use image::GrayImage;

use crate::{Point, Rect, Sides, Size, TurnedBox, Vec2, backend::reference::sample};

/// Positions in the source are kept with this many bits after the point, so that errors do not add up along a row.
const POSITION_BITS: u32 = 24;
/// The bits that are dropped from a position before it is sampled.
const DROPPED_BITS: u32 = 16;

/// A box in a picture, which may be cut out as its mirror image.
#[derive(Clone, Copy, Debug)]
pub(super) struct Region {
    pub place: TurnedBox,
    pub is_mirrored: bool,
}

impl From<Rect> for Region {
    fn from(rect: Rect) -> Self {
        Self { place: rect.into(), is_mirrored: false }
    }
}

impl Region {
    pub fn scaled(self, factor: f64) -> Self {
        Self { place: self.place.scaled(factor), ..self }
    }

    /// Returns the region with another centre and size, and the same angle.
    pub fn moved(self, centre: Point, size: Sides) -> Self {
        Self { place: TurnedBox { centre, size, ..self.place }, ..self }
    }

    /// Returns the side of a square with the same area.
    pub fn side(&self) -> f64 {
        self.place.size.area().sqrt()
    }

    /// Returns the region of the same centre and area that has the shape of `window`. The scanner never stretches a
    /// picture, so this is the window that would find an object of another shape.
    pub fn shaped_like(self, window: Size) -> Self {
        let window = Sides::from(window);
        self.moved(self.place.centre, window * (self.side() / window.area().sqrt()))
    }

    /// Shrinks and moves an upright region until it lies inside a picture, as every scanned window does.
    pub fn inside(self, picture: Size) -> Self {
        let room = Sides::from(picture);
        let TurnedBox { centre, size, .. } = self.place;
        let size = size * (room.width / size.width).min(room.height / size.height).min(1.0);
        let x = centre.x.max(size.width / 2.0).min(room.width - size.width / 2.0);
        let y = centre.y.max(size.height / 2.0).min(room.height - size.height / 2.0);
        self.moved(Point::new(x, y), size)
    }

    /// Returns the place in the picture of a point in a cut of the region that has this `size`.
    pub fn point(&self, in_cut: Point, size: Size) -> Point {
        let cut = Sides::from(size);
        let across = (in_cut.x / cut.width - 0.5) * self.place.size.width;
        let down = (in_cut.y / cut.height - 0.5) * self.place.size.height;
        self.place.point_at(Vec2::new(if self.is_mirrored { -across } else { across }, down))
    }

    /// Returns the part of the region that `rect` covers in a cut of it that has this `size`.
    pub fn part(&self, rect: Rect, size: Size) -> Self {
        let part = TurnedBox::from(rect);
        let width = self.place.size.width * part.size.width / f64::from(size.width);
        let height = self.place.size.height * part.size.height / f64::from(size.height);
        self.moved(self.point(part.centre, size), Sides::new(width, height))
    }

    /// Returns the upright rectangle around the region.
    pub fn bounds(&self) -> Rect {
        let extent = self.place.extent();
        let corner = (self.place.centre - extent.to_vec2() / 2.0).round();
        Rect::new(corner.x as i32, corner.y as i32, extent.width.round() as u32, extent.height.round() as u32)
    }

    /// Resamples the region to `size`. Beyond the picture's edges, its outermost pixels repeat.
    pub fn cut(&self, picture: &GrayImage, size: Size) -> GrayImage {
        let pixels = picture.as_raw();
        let width = picture.width() as usize;
        self.cut_from(size_of_picture(picture), |x, y| pixels[y * width + x], size)
    }

    /// Like [`cut`](Self::cut), from a picture of the size `source` whose pixels `pixel` returns.
    pub fn cut_from(&self, source: Size, pixel: impl Fn(usize, usize) -> u8, size: Size) -> GrayImage {
        // A position is measured from the centre of the source's first pixel. The added half makes dropping bits round.
        let to_fixed =
            |at: f64| ((at - 0.5) * f64::from(1 << POSITION_BITS)).round() as i64 + (1 << (DROPPED_BITS - 1));
        let position = |x: u32, y: u32| {
            let point = self.point(Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5), size);
            [to_fixed(point.x), to_fixed(point.y)]
        };
        let first = position(0, 0);
        let second = position(1, 0);
        let mut cut = GrayImage::new(size.width, size.height);
        for (y, row) in (0..).zip(cut.chunks_exact_mut(size.width as usize)) {
            let start = position(0, y);
            for (x, out) in (0..).zip(row) {
                let at = |axis: usize| ((start[axis] + x * (second[axis] - first[axis])) >> DROPPED_BITS) as i32;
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
pub(super) fn rounded_size(Sides { width, height }: Sides) -> Size {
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
        assert_eq!(
            Region { is_mirrored: true, ..region }.cut(&picture, Size::new(4, 6)),
            imageops::flip_horizontal(&part)
        );
        let turned = Region { place: TurnedBox { size: Sides::new(6.0, 4.0), angle: 90.0, ..region.place }, ..region };
        assert_eq!(turned.cut(&picture, Size::new(6, 4)), imageops::rotate270(&part));
        assert_eq!(turned.part(Rect::new(0, 0, 2, 1), Size::new(6, 4)).bounds(), Rect::new(5, 1, 1, 2));
    }
}
