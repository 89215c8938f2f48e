//! A box that may lean, and the arithmetic of angles.

use crate::{Point, Rect, Sides, Vec2, limits};

/// The bound on the coordinates and sides of a rounded box, which keeps all sums of them far from overflow.
const FARTHEST: f64 = 2.0 * limits::FRAME_SIDE as f64;

/// Wraps an angle into the range from just above −180 to 180.
pub fn wrap_degrees(degrees: f64) -> f64 {
    if degrees.abs() < 180.0 { degrees } else { 180.0 - (180.0 - degrees).rem_euclid(360.0) }
}

/// Rounds an angle to a tenth of a degree, which is how detections report it.
pub fn round_to_tenth(degrees: f64) -> f64 {
    // Adding 0 turns a negative zero into a plain one.
    (degrees * 10.0).round() / 10.0 + 0.0
}

/// Turns a vector clockwise on screen, where `y` grows downwards.
fn turned(vector: Vec2, degrees: f64) -> Vec2 {
    let (sin, cos) = degrees.to_radians().sin_cos();
    Vec2::new(vector.x * cos - vector.y * sin, vector.x * sin + vector.y * cos)
}

/// A box that is turned about its centre. It need not lie on whole pixels, and may cross the frame's edge.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TurnedBox {
    /// Its centre. The frame's first pixel spans 0 to 1.
    pub centre: Point,
    /// Its width and height before it is turned.
    pub size: Sides,
    /// Degrees clockwise on screen.
    pub angle: f64,
}

impl From<Rect> for TurnedBox {
    fn from(rect: Rect) -> Self {
        Self::new(rect, 0.0)
    }
}

impl TurnedBox {
    /// Turns `rect` about its centre by `angle` degrees clockwise.
    pub fn new(rect: Rect, angle: f64) -> Self {
        let size = Sides::from(rect.size());
        let corner = Point::new(rect.x.into(), rect.y.into());
        Self { centre: corner + size.to_vec2() / 2.0, size, angle }
    }

    /// Returns the box before it is turned, in whole pixels. Each side is at least 1.
    pub fn rect(self) -> Rect {
        let size = self.size.round().clamp(Sides::new(1.0, 1.0), Sides::new(FARTHEST, FARTHEST));
        let corner = (self.centre - size.to_vec2() / 2.0).round();
        let bounded = |edge: f64| edge.clamp(-FARTHEST, FARTHEST) as i32;
        Rect::new(bounded(corner.x), bounded(corner.y), size.width as u32, size.height as u32)
    }

    /// Returns the nearest box that lies on whole pixels before it is turned.
    pub fn rounded(self) -> Self {
        Self::new(self.rect(), self.angle)
    }

    /// Returns whether it is nearer to a quarter turn than to upright or upside down.
    pub fn lies_down(self) -> bool {
        self.angle.to_radians().tan().abs() > 1.0
    }

    /// Returns the upright rectangle that is most like it: its own, with the sides swapped if it lies down.
    pub fn levelled(self) -> Rect {
        let rect = self.rect();
        if !self.lies_down() {
            return rect;
        }
        let shift = (rect.width as i32 - rect.height as i32) / 2;
        Rect::new(rect.x + shift, rect.y - shift, rect.height, rect.width)
    }

    /// Returns the width and height of the upright rectangle around it.
    pub fn extent(self) -> Sides {
        let (sin, cos) = self.angle.to_radians().sin_cos();
        let Sides { width, height } = self.size;
        Sides::new(width * cos.abs() + height * sin.abs(), width * sin.abs() + height * cos.abs())
    }

    /// Converts an offset from the centre, measured along the box's own sides, to a point of the frame.
    pub fn point_at(self, offset: Vec2) -> Point {
        self.centre + turned(offset, self.angle)
    }

    /// Measures a step through the frame along the box's own sides.
    pub fn along_sides(self, step: Vec2) -> Vec2 {
        turned(step, -self.angle)
    }

    /// Returns the offset of a point from the centre, measured along the box's own sides.
    pub fn offset_of(self, point: Point) -> Vec2 {
        self.along_sides(point - self.centre)
    }

    /// Returns the corners in clockwise order, starting at the top left.
    pub fn corners(self) -> [Point; 4] {
        let Vec2 { x, y } = self.size.to_vec2() / 2.0;
        [(-x, -y), (x, -y), (x, y), (-x, y)].map(|offset| self.point_at(offset.into()))
    }

    /// Returns the box with its sides multiplied by `factor`, about the same centre.
    pub fn scaled(self, factor: f64) -> Self {
        Self { size: self.size * factor, ..self }
    }

    /// Returns the box that lies `share` of the way from this one to `other`. It turns the shorter way round.
    pub fn towards(self, other: Self, share: f64) -> Self {
        Self {
            centre: self.centre.lerp(other.centre, share),
            size: self.size + (other.size - self.size) * share,
            angle: wrap_degrees(self.angle + share * wrap_degrees(other.angle - self.angle)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quarter_turn_takes_the_top_left_corner_to_the_top_right() {
        let turned = TurnedBox::new(Rect::new(10, 20, 40, 20), 90.0);
        assert_eq!(turned.corners()[0].round(), Point::new(40.0, 10.0));
        assert_eq!(turned.offset_of(Point::new(40.0, 10.0)).round(), Vec2::new(-20.0, -10.0));
        assert_eq!(turned.extent().round(), Sides::new(20.0, 40.0));
        assert_eq!(turned.levelled(), Rect::new(20, 10, 20, 40));
        assert_eq!(turned.rect(), Rect::new(10, 20, 40, 20));
    }

    #[test]
    fn a_box_turns_towards_another_the_shorter_way_round() {
        let from = TurnedBox::new(Rect::new(0, 0, 10, 10), 170.0);
        let to = TurnedBox::new(Rect::new(20, 0, 30, 30), -150.0);
        assert_eq!(from.towards(to, 0.5), TurnedBox::new(Rect::new(10, 0, 20, 20), -170.0));
    }
}
