//! The geometry of a box that is turned about its centre.

use haarscope_core::Rect;

#[derive(Clone, Copy)]
pub struct Turned {
    centre: [f64; 2],
    /// Half its width and half its height.
    pub half: [f64; 2],
    sin: f64,
    cos: f64,
}

impl Turned {
    /// Rotates `rect` about its centre by `degrees`, clockwise on screen.
    pub fn new(rect: Rect, degrees: f64) -> Self {
        let half = [rect.width, rect.height].map(|side| f64::from(side) / 2.0);
        let (sin, cos) = degrees.to_radians().sin_cos();
        Self { centre: [f64::from(rect.x) + half[0], f64::from(rect.y) + half[1]], half, sin, cos }
    }

    /// Returns the upright box nearest to a rotated one: `rect`, with its sides swapped if it is nearer to 90° than to 0°.
    pub fn levelled(rect: Rect, degrees: f64) -> Rect {
        let shift = (rect.width as i32 - rect.height as i32) / 2;
        let lies_down = degrees.to_radians().tan().abs() > 1.0;
        if lies_down { Rect::new(rect.x + shift, rect.y - shift, rect.height, rect.width) } else { rect }
    }

    /// Converts an offset from the centre, measured along the box's own axes, to a point in the frame.
    pub fn in_frame(&self, [across, down]: [f64; 2]) -> [f64; 2] {
        [self.centre[0] + across * self.cos - down * self.sin, self.centre[1] + across * self.sin + down * self.cos]
    }

    /// Returns the corners in clockwise order, starting at the top left.
    pub fn corners(&self) -> [[f64; 2]; 4] {
        [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]
            .map(|[x, y]| self.in_frame([x * self.half[0], y * self.half[1]]))
    }
}
