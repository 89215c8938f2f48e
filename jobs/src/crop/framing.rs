//! Chooses the part of a picture that a crop shows. Coordinates here are in square pixels, so in anamorphic video they
//! are stretched across.

use std::cmp::Reverse;

use haarscope_core::{Point, Sides, TurnedBox, Vec2};

use crate::search::Found;

/// Two boxes in a face are taken for its eyes only if they are this share of its width apart,
const LEAST_EYE_DISTANCE: f64 = 0.25;
/// and if the line between them is within this many degrees of the face's own level.
const GREATEST_EYE_SLOPE: f64 = 35.0;

pub struct Face {
    shape: TurnedBox,
    /// The degrees clockwise by which its eyes are turned.
    eye_angle: f64,
}

/// Returns the direction from one point to another, in degrees clockwise from the right.
fn slope(from: Point, to: Point) -> f64 {
    (to - from).atan2().to_degrees()
}

fn in_square_pixels(found: &Found, pixel_aspect: f64) -> TurnedBox {
    let mut shape = found.turned_box();
    shape.centre.x *= pixel_aspect;
    shape.size.width *= pixel_aspect;
    shape
}

fn angle_by_landmarks(face: TurnedBox, landmarks: [Point; 5]) -> f64 {
    let [right_eye, left_eye, _nose, right_mouth, left_mouth] = landmarks;
    if right_eye.distance(left_eye) >= LEAST_EYE_DISTANCE * face.size.width {
        return slope(right_eye, left_eye);
    }
    // In a profile the eyes nearly coincide, and the line from them to the mouth is the better guide.
    slope(right_eye.midpoint(left_eye), right_mouth.midpoint(left_mouth)) - 90.0
}

/// Returns the angle of the first two points in the upper half of a face, if they can be its eyes.
fn angle_by_eyes(face: TurnedBox, candidates: impl Iterator<Item = Point>) -> Option<f64> {
    let mut in_upper_half = candidates.filter(|&point| face.offset_of(point).y < 0.0);
    let first = in_upper_half.next()?;
    let second = in_upper_half.next()?;
    // Either eye may come first, so the line between them has no direction.
    let turn = (slope(first, second) - face.angle + 90.0).rem_euclid(180.0) - 90.0;
    let are_apart = first.distance(second) >= LEAST_EYE_DISTANCE * face.size.width;
    (are_apart && turn.abs() <= GREATEST_EYE_SLOPE).then_some(face.angle + turn)
}

impl Face {
    /// Describes `found[index]`. Its eyes are its landmarks, or else a pair of the detections inside it.
    pub fn new(found: &[Found], index: usize, pixel_aspect: f64) -> Self {
        let shape = in_square_pixels(&found[index], pixel_aspect);
        if let Some(landmarks) = found[index].landmarks {
            let landmarks = landmarks.map(|[x, y]| Point::new(f64::from(x) * pixel_aspect, y.into()));
            return Self { shape, eye_angle: angle_by_landmarks(shape, landmarks) };
        }
        let mut inside: Vec<_> = found.iter().filter(|eye| eye.parent == Some(index)).collect();
        inside.sort_by_key(|eye| Reverse(eye.neighbors));
        let centres = inside.into_iter().map(|eye| in_square_pixels(eye, pixel_aspect).centre);
        Self { shape, eye_angle: angle_by_eyes(shape, centres).unwrap_or(shape.angle) }
    }
}

/// Returns how far a span of `length` around `centre` must move to lie between 0 and `end`.
fn shift_into(centre: f64, length: f64, end: f64) -> f64 {
    let half = length.min(end) / 2.0;
    centre.clamp(half, end - half) - centre
}

/// Frames a face in a picture with these `sides`. `shape` is the crop's width divided by its height.
///
/// A crop that would cross the picture's edge is shifted, and one that is too large for the picture is made smaller.
pub fn frame_face(face: &Face, sides: Sides, shape: f64, margin: f64, align: bool) -> TurnedBox {
    let TurnedBox { centre, size: own_size, .. } = face.shape;
    let angle = if align { face.eye_angle } else { 0.0 };
    let lies_across_crop = TurnedBox { angle: face.shape.angle - angle, ..face.shape }.lies_down();
    let face_size = if lies_across_crop { Sides::new(own_size.height, own_size.width) } else { own_size };
    let height = (face_size.height * (1.0 + 2.0 * margin)).max(face_size.width * (1.0 + margin) / shape);
    let wanted = TurnedBox { centre, size: Sides::new(height * shape, height), angle };

    // A turned crop never gets smaller than the face, and never leaves it. It shows a corner beyond the edge instead.
    let is_turned = angle != 0.0;
    let mut scale = (sides.width / wanted.extent().width).min(sides.height / wanted.extent().height).min(1.0);
    if is_turned {
        scale = scale.max(face_size.width / wanted.size.width).max(face_size.height / wanted.size.height);
    }
    let framing = wanted.scaled(scale);

    let extent = framing.extent();
    let shift =
        Vec2::new(shift_into(centre.x, extent.width, sides.width), shift_into(centre.y, extent.height, sides.height));
    let mut shift = framing.along_sides(shift);
    if is_turned {
        let room = (framing.size - face_size).max(Sides::ZERO) / 2.0;
        shift = Vec2::new(shift.x.clamp(-room.width, room.width), shift.y.clamp(-room.height, room.height));
    }
    TurnedBox { centre: framing.point_at(shift), ..framing }
}

/// Returns the nearest framing that is no larger, and whose edges lie between pixels. If upright, it needs no resampling.
pub fn in_whole_pixels(framing: TurnedBox) -> TurnedBox {
    /// Keeps a side that should be whole from losing a pixel to rounding errors.
    const SLACK: Sides = Sides::new(1e-6, 1e-6);
    TurnedBox { size: (framing.size + SLACK).floor(), ..framing }.rounded()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crop_keeps_its_shape_holds_the_face_and_stays_in_the_picture_unless_it_is_turned() {
        const SLACK: f64 = 1e-6;
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let sides = Sides::new(random.u32(200..2000).into(), random.u32(200..2000).into());
            let size = Sides::new(0.8 * f64::from(random.u32(100..130)), random.u32(100..130).into());
            let room = sides - size;
            let centre = Point::new(random.f64() * room.width, random.f64() * room.height) + size.to_vec2() / 2.0;
            let face = Face { shape: TurnedBox { centre, size, angle: 0.0 }, eye_angle: 20.0 };
            let align = random.bool();
            let framing = frame_face(&face, sides, 0.8, 0.5, align);
            assert!((framing.size.width / framing.size.height - 0.8).abs() < 1e-9, "{framing:?}");
            let offset = framing.offset_of(centre);
            assert!(offset.x.abs() + size.width / 2.0 <= framing.size.width / 2.0 + SLACK, "{framing:?}");
            assert!(offset.y.abs() + size.height / 2.0 <= framing.size.height / 2.0 + SLACK, "{framing:?}");
            let picture = sides.to_rect().inflate(SLACK, SLACK);
            assert!(
                align || framing.corners().iter().all(|&corner| picture.contains(corner)),
                "{framing:?} in {sides}"
            );
        }
    }
}
