//! The objects and the backgrounds that a cascade is trained from, kept in grey and within a budget of memory.

use std::{collections::BinaryHeap, fmt};

use image::{DynamicImage, GrayImage};

use super::cutting::{Region, rounded_size, size_of_picture};
use crate::{AsFrame, Error, Point, Rect, Result, Sides, Size, TurnedBox, limits};

/// A larger object is shrunk to the area of a square with this side, which is more than the largest window has.
const STORED_SIDE: f64 = 96.0;
/// The surroundings that are kept on each side of an object, as a share of its longer side.
const MARGIN: f64 = 0.4;
/// The least width and height of an object.
const SMALLEST_OBJECT: u32 = 4;
/// A window that overlaps an object by this much (intersection over union) is not a negative.
const NEAR_OVERLAP: f64 = 0.3;

/// The pictures to train from. Each is converted to grey and copied, so the caller need not keep it.
#[derive(Clone, Default)]
pub struct Samples {
    pub(super) objects: Vec<Object>,
    pub(super) backgrounds: Vec<Background>,
    /// The number of pixels and the index of each background, so that the largest is quick to find.
    by_size: BinaryHeap<(usize, usize)>,
    background_pixels: usize,
    were_shrunk: bool,
}

/// An object with some of its surroundings.
#[derive(Clone)]
pub(super) struct Object {
    pub picture: GrayImage,
    /// The opacity of each pixel, if any is transparent. `picture` is then as it looks on black.
    pub alpha: Option<GrayImage>,
    /// Where the object lies in `picture`.
    pub region: Region,
}

/// A picture to mine negatives from, and the objects in it that must be avoided.
#[derive(Clone)]
pub(super) struct Background {
    pub picture: GrayImage,
    pub objects: Vec<Rect>,
}

/// Returns whether a window shows too much of an object to serve as a negative.
pub(super) fn is_near(window: Rect, object: Rect) -> bool {
    window.overlap(object) >= NEAR_OVERLAP
}

impl Samples {
    /// An empty set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the object that lies in `rect` of a frame. It fails if less than half of the box is inside the frame, or
    /// if a side is under 4 pixels.
    pub fn add_object(&mut self, frame: impl AsFrame, rect: Rect) -> Result<()> {
        let frame = frame.as_frame();
        let whole = Rect::from(frame.size());
        let Rect { x, y, width, height } = rect;
        let bad = |cause: String| Error::Invalid(format!("the box {x} {y} {width} {height} {cause}"));
        let visible = rect.intersect(whole).filter(|part| 2 * part.size().area() >= rect.size().area());
        let visible = visible.ok_or_else(|| bad(format!("lies outside its {} picture", frame.size())))?;
        if visible.width.min(visible.height) < SMALLEST_OBJECT {
            return Err(bad(format!("has a side under {SMALLEST_OBJECT} pixels")));
        }
        if self.objects.len() == limits::TRAINING_OBJECTS {
            return Err(bad(format!("is over the limit of {} objects", limits::TRAINING_OBJECTS)));
        }
        let object = Region::from(visible);
        let margin = (f64::from(width.max(height)) * MARGIN) as u32;
        let left = visible.x - margin as i32;
        let top = visible.y - margin as i32;
        let around = Rect::new(left, top, visible.width + 2 * margin, visible.height + 2 * margin);
        let around = Region::from(around.intersect(whole).unwrap_or(visible));
        let size = rounded_size(around.scaled((STORED_SIDE / object.side()).min(1.0)).place.size);
        let across = f64::from(size.width) / around.place.size.width;
        let down = f64::from(size.height) / around.place.size.height;
        let from_corner = object.place.centre - around.point(Point::ZERO, size);
        let region = object.moved(
            Point::new(from_corner.x * across, from_corner.y * down),
            Sides::new(object.place.size.width * across, object.place.size.height * down),
        );
        self.objects.push(Object {
            picture: around.cut_from(frame.size(), |x, y| frame.gray_at(x, y), size),
            alpha: None,
            region,
        });
        Ok(())
    }

    /// Adds an object that fills a picture, such as a logo. Where that is transparent, each sample that is made of it
    /// shows a part of a background.
    pub fn add_cutout(&mut self, picture: &DynamicImage) -> Result<()> {
        let whole = Rect::from(picture.as_frame().size());
        let rgba = picture.color().has_alpha().then(|| picture.to_rgba8());
        let Some(rgba) = rgba.filter(|rgba| rgba.pixels().any(|pixel| pixel[3] < u8::MAX)) else {
            return self.add_object(picture, whole);
        };
        let grey = picture.as_frame().to_gray();
        let on_black = |x, y| [(u16::from(grey[(x, y)][0]) * u16::from(rgba[(x, y)][3]) / 255) as u8].into();
        self.add_object(GrayImage::from_fn(whole.width, whole.height, on_black), whole)?;
        if let Some(object) = self.objects.last_mut() {
            let opacity = |x: usize, y: usize| rgba[(x as u32, y as u32)][3];
            object.alpha = Some(Region::from(whole).cut_from(whole.size(), opacity, size_of_picture(&object.picture)));
        }
        Ok(())
    }

    /// Adds a picture to mine negatives from. `objects` must list every object in it, so that they are avoided.
    ///
    /// Past [`limits::BACKGROUND_PIXELS`] in all, the largest backgrounds are halved in size.
    pub fn add_background(&mut self, frame: impl AsFrame, objects: &[Rect]) {
        let picture = frame.as_frame().to_gray();
        if picture.is_empty() {
            return;
        }
        self.background_pixels += picture.len();
        self.by_size.push((picture.len(), self.backgrounds.len()));
        self.backgrounds.push(Background { picture, objects: objects.to_vec() });
        self.shrink_backgrounds_to(limits::BACKGROUND_PIXELS);
    }

    fn shrink_backgrounds_to(&mut self, pixels: usize) {
        while self.background_pixels > pixels
            && let Some((before, index)) = self.by_size.pop()
        {
            let Background { picture, objects } = &mut self.backgrounds[index];
            let half = Size::new(picture.width().div_ceil(2), picture.height().div_ceil(2));
            *picture = Region::from(Rect::from(size_of_picture(picture))).cut(picture, half);
            for rect in objects {
                *rect = Rect::new(rect.x / 2, rect.y / 2, rect.width.div_ceil(2), rect.height.div_ceil(2));
            }
            self.background_pixels -= before - picture.len();
            if picture.len() < before {
                self.by_size.push((picture.len(), index));
            }
            self.were_shrunk = true;
        }
    }

    /// The number of objects.
    pub fn objects(&self) -> usize {
        self.objects.len()
    }

    /// The number of backgrounds.
    pub fn backgrounds(&self) -> usize {
        self.backgrounds.len()
    }

    pub(super) fn were_shrunk(&self) -> bool {
        self.were_shrunk
    }

    /// Returns a checksum of every pixel and box, and of some `settings`. It is stored in files, so it must not change.
    pub(super) fn fingerprint(&self, settings: &[f64]) -> u32 {
        let mut checksum = flate2::Crc::new();
        let mut add = |pixels: &[u8], numbers: &[f64]| {
            checksum.update(pixels);
            for number in numbers {
                checksum.update(&number.to_le_bytes());
            }
        };
        for Object { picture, alpha, region } in &self.objects {
            if let Some(alpha) = alpha {
                add(alpha, &[]);
            }
            let TurnedBox { centre, size, .. } = region.place;
            add(picture, &[centre.x, centre.y, size.width, size.height]);
        }
        for Background { picture, objects } in &self.backgrounds {
            add(picture, &[picture.width().into()]);
            for rect in objects {
                add(&[], &[rect.x.into(), rect.y.into(), rect.width.into(), rect.height.into()]);
            }
        }
        add(&[], settings);
        checksum.sum()
    }
}

impl fmt::Debug for Samples {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Samples({} objects, {} backgrounds)", self.objects(), self.backgrounds())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_backgrounds_shrink_first_and_their_objects_with_them() {
        let mut samples = Samples::new();
        samples.add_background(GrayImage::new(30, 30), &[]);
        samples.add_background(GrayImage::new(100, 81), &[Rect::new(40, 20, 30, 31)]);
        samples.shrink_backgrounds_to(3000);
        let sizes: Vec<_> = samples.backgrounds.iter().map(|background| background.picture.dimensions()).collect();
        assert_eq!((sizes, samples.were_shrunk), (vec![(30, 30), (50, 41)], true));
        assert_eq!(samples.backgrounds[1].objects, [Rect::new(20, 10, 15, 16)]);
    }
}
