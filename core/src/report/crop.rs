//! Cuts a box, which may be rotated, out of a picture as an upright image.

use image::{DynamicImage, GenericImage, Rgba, imageops};

use super::Detection;
use crate::{Error, Rect, Result, Size, TurnedBox, Vec2, limits::check_size};

impl Rect {
    /// Rotates this box `angle` degrees clockwise about its centre, and returns the part of `image` under it as an
    /// upright picture of the box's size.
    ///
    /// Where the box leaves the picture, the picture's edge is repeated. Such a crop, and any rotated one, has only 8
    /// bits of precision. It fails if the picture is empty, or the box exceeds the [`limits`](crate::limits) of a
    /// frame.
    pub fn crop(self, image: &DynamicImage, angle: f64) -> Result<DynamicImage> {
        let size = Size::new(image.width(), image.height());
        check_size(self.size())?;
        if size.area() == 0 || !angle.is_finite() {
            return Err(Error::Invalid(format!("a {size} picture has no crop at {angle}°")));
        }
        if angle == 0.0 && self.intersect(size.into()) == Some(self) {
            return Ok(image.crop_imm(self.x as u32, self.y as u32, self.width, self.height));
        }
        let turned = TurnedBox::new(self, angle);
        let half = turned.size.to_vec2() / 2.0;
        let clamped = |place: f64, side: u32| (place - 0.5).clamp(0.0, f64::from(side - 1)) as f32;
        let mut crop = DynamicImage::new(self.width, self.height, image.color());
        for (x, y) in (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x, y))) {
            let from = turned.point_at(Vec2::new(f64::from(x) + 0.5, f64::from(y) + 0.5) - half);
            let from_x = clamped(from.x, size.width);
            let from_y = clamped(from.y, size.height);
            crop.put_pixel(x, y, imageops::interpolate_bilinear(image, from_x, from_y).unwrap_or(Rgba([0; 4])));
        }
        Ok(crop)
    }
}

impl Detection {
    /// Cuts the object out of the picture that it was found in, and turns it upright. See [`Rect::crop`].
    pub fn crop(&self, image: &DynamicImage) -> Result<DynamicImage> {
        self.rect.crop(image, self.angle)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crop_is_turned_back_and_repeats_the_edge() {
        let image = DynamicImage::from(image::GrayImage::from_raw(3, 2, vec![10, 20, 30, 40, 50, 60]).unwrap());
        let crop = |rect: Rect, angle| rect.crop(&image, angle).map(DynamicImage::into_bytes).ok();
        assert_eq!(crop(Rect::new(1, 0, 2, 2), 0.0), Some(vec![20, 30, 50, 60]));
        assert_eq!(crop(Rect::new(1, 0, 2, 2), 90.0), Some(vec![30, 60, 20, 50]));
        assert_eq!(crop(Rect::new(-1, 1, 3, 2), 0.0), Some(vec![40, 40, 50, 40, 40, 50]));
        assert_eq!([crop(Rect::new(0, 0, u32::MAX, 9), 0.0), crop(Rect::new(0, 0, 1, 1), f64::NAN)], [None, None]);
    }
}
