//! Wraps searches and masks around the seam of a 360° panorama.

use haarscope_core::{Rect, TurnedBox};
use haarscope_media::{output::Mark, source::Picture};
use image::{DynamicImage, ImageBuffer, Pixel, imageops};

/// The search sees the first one in this many parts of the width a second time, beyond the right edge.
const REPEATED_PART: u32 = 4;

/// The seam of a panorama that is this many pixels wide.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seam(u32);

impl Seam {
    pub fn of(picture: &Picture) -> Option<Self> {
        picture.wraps_around().then(|| Self(picture.size().width))
    }

    fn repeated_width(self) -> u32 {
        self.0 / REPEATED_PART
    }

    /// Returns the picture with its left part repeated on its right, so that a face on the seam is whole.
    pub fn extend(self, picture: &Picture) -> Picture {
        let image = DynamicImage::from(self.extend_pixels(picture.image.to_rgba8()));
        let deep = picture.unreduced.as_ref().map(|deep| DynamicImage::from(self.extend_pixels(deep.to_rgba16())));
        let has_alpha = picture.image.color().has_alpha();
        let image = if has_alpha { image } else { image.into_rgb8().into() };
        let unreduced = deep.map(|deep| if has_alpha { deep } else { deep.into_rgb16().into() }).map(Into::into);
        Picture { image: image.into(), unreduced, ..picture.clone() }
    }

    fn extend_pixels<P: Pixel>(self, original: ImageBuffer<P, Vec<P::Subpixel>>) -> ImageBuffer<P, Vec<P::Subpixel>> {
        let mut extended = ImageBuffer::new(self.0 + self.repeated_width(), original.height());
        for left in [0, self.0] {
            imageops::replace(&mut extended, &original, left.into(), 0);
        }
        extended
    }

    /// Moves a box by whole turns, until its centre is in the panorama.
    pub fn wrap(self, mut face: TurnedBox) -> TurnedBox {
        face.centre.x = face.centre.x.rem_euclid(self.0.into());
        face
    }

    /// Moves a box from the extended picture into the panorama. Of a face that was seen twice, the box that is nearer to
    /// an edge of the extended picture gives `None`.
    pub fn fold(self, face: TurnedBox) -> Option<TurnedBox> {
        let width = f64::from(self.0);
        let start = f64::from(self.repeated_width()) / 2.0;
        // The two boxes of one face differ a little, so the ranges overlap, lest both be dropped.
        let slack = face.size.max_side() / 4.0;
        let is_inner = (start - slack..start + width + slack).contains(&face.centre.x);
        is_inner.then(|| self.wrap(face))
    }

    /// Returns the part of a mark that comes in at the other edge, if it crosses one.
    pub fn continuation(self, mark: Mark) -> Option<Mark> {
        let place = TurnedBox::new(mark.rect, mark.angle);
        let width = f64::from(self.0);
        let is_left = place.centre.x < width / 2.0;
        let to_edge = if is_left { place.centre.x } else { width - place.centre.x };
        let shift = if is_left { self.0 as i32 } else { -(self.0 as i32) };
        let moved = Mark { rect: Rect { x: mark.rect.x + shift, ..mark.rect }, ..mark };
        (to_edge < place.size.max_side()).then_some(moved)
    }
}
