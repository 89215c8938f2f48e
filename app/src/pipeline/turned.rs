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
        let (half, (sin, cos)) =
            ([rect.width, rect.height].map(|side| f64::from(side) / 2.0), degrees.to_radians().sin_cos());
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

    /// Yields each pixel of `frame` whose centre is inside the box, with its offset along the box's own axes.
    pub fn pixels(&self, frame: Rect) -> impl Iterator<Item = (u32, u32, [f64; 2])> {
        let span = |axis: usize, end: i32| {
            let reach = self.half[axis] * self.cos.abs() + self.half[1 - axis] * self.sin.abs();
            (self.centre[axis] - reach) as u32..((self.centre[axis] + reach).ceil() as u32).min(end as u32)
        };
        let (columns, rows) = (span(0, frame.right()), span(1, frame.bottom()));
        let place = |(x, y): (u32, u32)| {
            let [right, below] = [f64::from(x) + 0.5 - self.centre[0], f64::from(y) + 0.5 - self.centre[1]];
            let own = [right * self.cos + below * self.sin, below * self.cos - right * self.sin];
            (own[0].abs() <= self.half[0] && own[1].abs() <= self.half[1]).then_some((x, y, own))
        };
        rows.flat_map(move |y| columns.clone().map(move |x| (x, y))).filter_map(place)
    }
}
