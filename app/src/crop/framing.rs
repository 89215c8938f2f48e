//! Chooses the part of a picture that a crop shows. Coordinates here are in square pixels, so in anamorphic video they
//! are stretched across.

use crate::pipeline::{Found, Turned};

/// Two boxes in a face are taken for its eyes only if they are this share of its width apart,
const LEAST_EYE_DISTANCE: f64 = 0.25;
/// and if the line between them is within this many degrees of the face's own level.
const GREATEST_EYE_SLOPE: f64 = 35.0;

pub struct Face {
    centre: [f64; 2],
    size: [f64; 2],
    /// The degrees clockwise by which its box is turned, and by which its eyes are.
    box_angle: f64,
    eye_angle: f64,
}

impl Face {
    /// Describes `found[index]`. Its eyes are its landmarks, or else a pair of the detections inside it.
    pub fn new(found: &[Found], index: usize, pixel_aspect: f64) -> Self {
        let squared = |[x, y]: [f64; 2]| [x * pixel_aspect, y];
        let centre = |found: &Found| squared(Turned::new(found.rect, 0.0).in_frame([0.0; 2]));
        let slope = |from: [f64; 2], to: [f64; 2]| (to[1] - from[1]).atan2(to[0] - from[0]).to_degrees();
        let face = &found[index];
        let size = squared([face.rect.width, face.rect.height].map(f64::from));
        let by_nested_eyes = || {
            let (sin, cos) = face.angle.to_radians().sin_cos();
            let is_in_upper_half = |[x, y]: &[f64; 2]| (y - centre(face)[1]) * cos < (x - centre(face)[0]) * sin;
            let mut eyes: Vec<_> = found.iter().filter(|eye| eye.parent == Some(index)).collect();
            eyes.sort_by_key(|eye| std::cmp::Reverse(eye.neighbors));
            let eyes: Vec<_> = eyes.into_iter().map(centre).filter(is_in_upper_half).take(2).collect();
            let [a, b] = eyes[..] else { return None };
            let turn = (slope(a, b) - face.angle + 90.0).rem_euclid(180.0) - 90.0;
            let are_apart = (a[0] - b[0]).hypot(a[1] - b[1]) >= LEAST_EYE_DISTANCE * size[0];
            (are_apart && turn.abs() <= GREATEST_EYE_SLOPE).then_some(face.angle + turn)
        };
        let by_landmarks = face.landmarks.map(|points| {
            let [right, left, _, right_mouth, left_mouth] = points.map(|point| squared(point.map(f64::from)));
            let middle = |a: [f64; 2], b: [f64; 2]| [a[0].midpoint(b[0]), a[1].midpoint(b[1])];
            // In a profile the eyes nearly coincide, and the line from them to the mouth is the better guide.
            if (right[0] - left[0]).hypot(right[1] - left[1]) >= LEAST_EYE_DISTANCE * size[0] {
                slope(right, left)
            } else {
                slope(middle(right, left), middle(right_mouth, left_mouth)) - 90.0
            }
        });
        let eye_angle = by_landmarks.or_else(by_nested_eyes).unwrap_or(face.angle);
        Self { centre: centre(face), size, box_angle: face.angle, eye_angle }
    }
}

/// A rectangle of the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    pub centre: [f64; 2],
    pub size: [f64; 2],
    /// Degrees clockwise about the centre.
    pub angle: f64,
}

impl Framing {
    /// Frames a face in a picture with these `sides`. `shape` is the crop's width divided by its height.
    ///
    /// A crop that would cross the picture's edge is shifted, and one that is too large for the picture is made smaller.
    pub fn around(face: &Face, sides: [f64; 2], shape: f64, margin: f64, align: bool) -> Self {
        let angle = if align { face.eye_angle } else { 0.0 };
        let lies_down = (face.box_angle - angle).to_radians().tan().abs() > 1.0;
        let face_size = if lies_down { [face.size[1], face.size[0]] } else { face.size };
        let height = (face_size[1] * (1.0 + 2.0 * margin)).max(face_size[0] * (1.0 + margin) / shape);
        let wanted = Self { centre: face.centre, size: [height * shape, height], angle };
        let scale = [0, 1].map(|axis| sides[axis] / wanted.extent()[axis]).into_iter().fold(1.0, f64::min);
        // A turned crop never gets smaller than the face, and never leaves it. It shows a corner beyond the edge instead.
        let least_scale = [0, 1].map(|axis| face_size[axis] / wanted.size[axis]).into_iter().fold(0.0, f64::max);
        let scale = if angle == 0.0 { scale } else { scale.max(least_scale) };
        let mut framing = Self { size: wanted.size.map(|side| side * scale), ..wanted };
        let shift = [0, 1].map(|axis| {
            let half = framing.extent()[axis].min(sides[axis]) / 2.0;
            face.centre[axis].clamp(half, sides[axis] - half) - face.centre[axis]
        });
        let (sin, cos) = angle.to_radians().sin_cos();
        let mut along_sides = [shift[0] * cos + shift[1] * sin, shift[1] * cos - shift[0] * sin];
        if angle != 0.0 {
            let room = [0, 1].map(|axis| (framing.size[axis] - face_size[axis]).max(0.0) / 2.0);
            along_sides = [0, 1].map(|axis| along_sides[axis].clamp(-room[axis], room[axis]));
        }
        framing.centre = framing.point(along_sides);
        framing
    }

    /// Returns the width and height of the upright box around it.
    pub fn extent(&self) -> [f64; 2] {
        let (sin, cos) = self.angle.to_radians().sin_cos();
        let [width, height] = self.size;
        [width * cos.abs() + height * sin.abs(), width * sin.abs() + height * cos.abs()]
    }

    /// Converts an offset from the centre, along the crop's own sides, to a point in the picture.
    pub fn point(&self, [across, down]: [f64; 2]) -> [f64; 2] {
        let (sin, cos) = self.angle.to_radians().sin_cos();
        [self.centre[0] + across * cos - down * sin, self.centre[1] + across * sin + down * cos]
    }

    /// Returns the nearest framing whose edges lie between pixels, and its size. If upright, it needs no resampling.
    pub fn in_whole_pixels(self) -> (Self, (u32, u32)) {
        let size = self.size.map(|side| (side + 1e-6).floor().max(1.0));
        let centre = [0, 1].map(|axis| (self.centre[axis] - size[axis] / 2.0).round() + size[axis] / 2.0);
        (Self { centre, size, ..self }, (size[0] as u32, size[1] as u32))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crop_keeps_its_shape_holds_the_face_and_stays_in_the_picture_unless_it_is_turned() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let sides = [0; 2].map(|_| f64::from(random.u32(200..2000)));
            let size = [0.8, 1.0].map(|share| share * f64::from(random.u32(100..130)));
            let centre = [0, 1].map(|axis| size[axis] / 2.0 + random.f64() * (sides[axis] - size[axis]));
            let face = Face { centre, size, box_angle: 0.0, eye_angle: 20.0 };
            let align = random.bool();
            let framing = Framing::around(&face, sides, 0.8, 0.5, align);
            assert!((framing.size[0] / framing.size[1] - 0.8).abs() < 1e-9, "{framing:?}");
            let (sin, cos) = framing.angle.to_radians().sin_cos();
            let [right, down] = [0, 1].map(|axis| centre[axis] - framing.centre[axis]);
            let offset = [right * cos + down * sin, down * cos - right * sin];
            for axis in [0, 1] {
                assert!(offset[axis].abs() + size[axis] / 2.0 <= framing.size[axis] / 2.0 + 1e-6, "{framing:?}");
                let to_edge = framing.centre[axis].min(sides[axis] - framing.centre[axis]);
                assert!(align || to_edge >= framing.size[axis] / 2.0 - 1e-6, "{framing:?} in {sides:?}");
            }
        }
    }
}
