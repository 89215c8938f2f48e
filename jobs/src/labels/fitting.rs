//! Turns an entry's boxes into the pixels of its upright picture, if the two can be matched with certainty.

use anyhow::{Result, bail};
use haarscope_core::Size;
use haarscope_media::source::Geometry;

use super::{
    entry::{Entry, ListedBox, Units},
    label::Label,
};

/// The usual width of a face's box over its height, and the range outside which a box is no face's.
const FACE_SHAPES: std::ops::RangeInclusive<f64> = 0.55..=1.25;
const POSSIBLE_FACE_SHAPES: std::ops::RangeInclusive<f64> = 0.4..=1.9;
/// A box may cross the edge of the picture that it was made for by this share of a side.
const GREATEST_OVERHANG: f64 = 0.1;

/// Returns true if one size is the other, scaled and rounded to whole pixels.
fn has_shape_of(a: Size, b: Size) -> bool {
    let (large, small) = if a.area() > b.area() { (a, b) } else { (b, a) };
    let across = u64::from(large.width) * u64::from(small.height);
    let down = u64::from(large.height) * u64::from(small.width);
    across.abs_diff(down) <= u64::from(large.width + large.height) / 2
}

fn scaled([x, y, width, height]: [f64; 4], across: f64, down: f64) -> [f64; 4] {
    [x * across, y * down, width * across, height * down]
}

fn fits_in(size: Size, boxes: &[ListedBox]) -> bool {
    let ends_within = |end: f64, side: u32| end <= f64::from(side) * (1.0 + GREATEST_OVERHANG);
    boxes.iter().all(|ListedBox { numbers: [x, y, width, height], .. }| {
        ends_within(x + width, size.width) && ends_within(y + height, size.height)
    })
}

fn median_shape(labels: &[Label]) -> f64 {
    let mut shapes: Vec<_> =
        labels.iter().map(|label| f64::from(label.rect.width) / f64::from(label.rect.height)).collect();
    shapes.sort_by(f64::total_cmp);
    shapes[shapes.len() / 2]
}

impl Entry {
    /// Returns its boxes in the picture's pixels, and what was done to them, if anything.
    pub fn fitted_to(&self, picture: Geometry) -> Result<(Vec<Label>, Option<String>)> {
        let size = picture.size;
        let convert = |convert: &dyn Fn([f64; 4]) -> [f64; 4]| {
            Vec::from_iter(self.boxes.iter().map(|own| Label::new(convert(own.numbers), own.angle, own.kind)))
        };
        let from_shares = |shares| scaled(shares, size.width.into(), size.height.into());
        let stated = match self.units {
            Units::Shares => return Ok((convert(&from_shares), None)),
            Units::PixelsOf([width, height]) if !self.boxes.is_empty() => Size::new(width, height),
            _ => size,
        };
        if stated == size {
            return Ok((convert(&|numbers| numbers), None));
        }
        let to_shares = |numbers| scaled(numbers, f64::from(stated.width).recip(), f64::from(stated.height).recip());
        let stretched = convert(&|numbers| from_shares(to_shares(numbers)));
        let say = |done: &str| Some(format!("{done} from {stated} to {size}"));
        if has_shape_of(stated, size) {
            return Ok((stretched, say("scaled")));
        }
        // Some tools ignore a photo's orientation, and others state the stored size but show the photo upright. The file
        // does not say which, so the boxes must.
        if picture.is_stored_sideways() && has_shape_of(stated, picture.stored_size()) {
            if stated == picture.stored_size() && !fits_in(stated, &self.boxes) && fits_in(size, &self.boxes) {
                return Ok((convert(&|numbers| numbers), say("kept as they are, which corrects the stated size")));
            }
            let turned = convert(&|numbers| from_shares(picture.upright_shares(to_shares(numbers))));
            let is_face = |own: &ListedBox| {
                own.angle == 0.0 && own.class.as_ref().is_some_and(|class| class.eq_ignore_ascii_case("face"))
            };
            let is_only_reading = |one: &[Label], other: &[Label]| {
                self.boxes.iter().all(is_face)
                    && FACE_SHAPES.contains(&median_shape(one))
                    && !POSSIBLE_FACE_SHAPES.contains(&median_shape(other))
            };
            if is_only_reading(&turned, &stretched) {
                return Ok((turned, say("turned")));
            } else if is_only_reading(&stretched, &turned) {
                return Ok((stretched, say("scaled")));
            }
        }
        bail!("its boxes are for a picture of {stated}, but it is {size}")
    }
}
