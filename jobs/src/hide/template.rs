//! Follows what is under a box from one frame to the next, by normalised cross-correlation with its last look.

use haarscope_core::{TurnedBox, Vec2};
use image::imageops::interpolate_bilinear;

use super::grey_frames::GreyFrame;

/// A box is sampled at this many points along each side.
pub const SIDE: usize = 24;
/// It is sought up to this many of those points from where it should be.
const REACH: usize = 16;
/// Below this correlation, what was under the box is taken to be covered or gone.
const LEAST_CORRELATION: f32 = 0.6;
/// A box with less contrast than this, in levels, shows nothing to follow.
const LEAST_CONTRAST: f32 = 2.0;
/// If this share of a box is plain, as a blank card is, it is followed by its outline, in a box this many times its size.
const INNER_SHARE: f64 = 0.8;
const SURROUNDINGS_OF_PLAIN_BOX: f64 = 1.4;
/// The share of each new look that is mixed into the template.
const LEARNING_RATE: f32 = 0.1;
/// The factors by which a box can change its size in one frame.
const GROWTHS: [f64; 2] = [0.97, 1.03];
/// The correlation that another size must gain, and that each point of distance from the expected place costs.
const COST_OF_GROWTH: f32 = 0.004;
const COST_OF_DISTANCE: f32 = 0.002;
/// A box stays within these multiples of the size at which it was drawn. A mask that is too small would uncover a face.
const SCALES: std::ops::RangeInclusive<f64> = 0.8..=4.0;

/// The levels on a square grid over a box, and over `border` more points all round.
struct Grid {
    levels: Vec<f32>,
    side: usize,
}

impl Grid {
    /// The picture's edge stands for all beyond it.
    fn sample(picture: &GreyFrame, place: TurnedBox, border: usize) -> Self {
        let side = SIDE + 2 * border;
        let across = place.point_at(Vec2::new(place.size.width / SIDE as f64, 0.0)) - place.centre;
        let down = place.point_at(Vec2::new(0.0, place.size.height / SIDE as f64)) - place.centre;
        let level = |index: usize| {
            let from_middle = |step: usize| step as f64 - (side - 1) as f64 / 2.0;
            let point = place.centre + across * from_middle(index % side) + down * from_middle(index / side);
            let GreyFrame { pixels, reduction, wraps_around } = picture;
            let point = point.to_vec2() / f64::from(*reduction);
            let x = if *wraps_around { point.x.rem_euclid(pixels.width().into()) } else { point.x };
            let inside = |at: f64, side: u32| (at - 0.5).clamp(0.0, f64::from(side - 1)) as f32;
            let pixel = interpolate_bilinear(pixels, inside(x, pixels.width()), inside(point.y, pixels.height()));
            pixel.map_or(0.0, |pixel| pixel[0].into())
        };
        Self { levels: (0..side * side).map(level).collect(), side }
    }

    /// Returns the correlation of a normalised template with the window whose corner is at this point.
    fn correlation(&self, template: &[f32], column: usize, row: usize) -> f32 {
        // One total for each column lets the compiler use vectors.
        let [mut sums, mut squares, mut products] = [[0.0; SIDE]; 3];
        for (line, wanted) in
            self.levels[row * self.side + column..].chunks(self.side).zip(template.as_chunks::<SIDE>().0)
        {
            for (at, level) in line[..SIDE].iter().enumerate() {
                sums[at] += level;
                squares[at] += level * level;
                products[at] += level * wanted[at];
            }
        }
        let [sum, square, product] = [sums, squares, products].map(|totals| totals.iter().sum::<f32>());
        let count = template.len() as f32;
        product / (square - sum * sum / count).max(count * LEAST_CONTRAST.powi(2)).sqrt()
    }
}

/// Gives levels a mean of 0 and a length of 1. Those with no contrast become all 0, and so match nothing.
fn normalised(mut levels: Vec<f32>, least_length: f32) -> Vec<f32> {
    let mean = levels.iter().sum::<f32>() / levels.len() as f32;
    let length = levels.iter().map(|level| (level - mean).powi(2)).sum::<f32>().sqrt();
    for level in &mut levels {
        *level = if length > least_length { (*level - mean) / length } else { 0.0 };
    }
    levels
}

fn look_at(picture: &GreyFrame, place: TurnedBox) -> Vec<f32> {
    normalised(Grid::sample(picture, place, 0).levels, LEAST_CONTRAST * SIDE as f32)
}

/// Returns where a parabola through three even samples peaks, from the middle one.
fn peak(before: f32, at: f32, after: f32) -> f64 {
    let curvature = before - 2.0 * at + after;
    if curvature < 0.0 { (0.5 * (before - after) / curvature).clamp(-0.5, 0.5).into() } else { 0.0 }
}

pub struct Template {
    /// The look when the box was drawn. It stays in the mix, so that errors do not add up.
    first: Vec<f32>,
    recent: Vec<f32>,
    drawn_width: f64,
    place: TurnedBox,
    velocity: Vec2,
    /// The size of `place`, as a multiple of the box's.
    surroundings: f64,
}

impl Template {
    pub fn new(picture: &GreyFrame, place: TurnedBox) -> Self {
        let is_plain = look_at(picture, place.scaled(INNER_SHARE)).iter().all(|&level| level == 0.0);
        let surroundings = if is_plain { SURROUNDINGS_OF_PLAIN_BOX } else { 1.0 };
        let place = place.scaled(surroundings);
        let first = look_at(picture, place);
        Self { recent: first.clone(), first, drawn_width: place.size.width, place, velocity: Vec2::ZERO, surroundings }
    }

    /// Returns the box in the next frame, or `None` if it cannot be seen there.
    pub fn follow(&mut self, picture: &GreyFrame) -> Option<TurnedBox> {
        let wanted = normalised(self.first.iter().zip(&self.recent).map(|(a, b)| a + b).collect(), 0.0);
        let expected = TurnedBox { centre: self.place.centre + self.velocity, ..self.place };
        let (mut best, mut correlation) = self.seek(picture, &wanted, expected, REACH);
        let moved = best;
        for growth in GROWTHS {
            let (resized, own) = self.seek(picture, &wanted, moved.scaled(growth), 2);
            if own > correlation + COST_OF_GROWTH && SCALES.contains(&(resized.size.width / self.drawn_width)) {
                (best, correlation) = (resized, own);
            }
        }
        if correlation < LEAST_CORRELATION {
            self.velocity = Vec2::ZERO;
            return None;
        }
        self.velocity = self.velocity.lerp(best.centre - self.place.centre, 0.5);
        self.place = best;
        for (recent, new) in self.recent.iter_mut().zip(look_at(picture, best)) {
            *recent += (new - *recent) * LEARNING_RATE;
        }
        Some(best.scaled(self.surroundings.recip()))
    }

    /// Returns the best place within `reach` points of `around`, and its correlation.
    fn seek(&self, picture: &GreyFrame, wanted: &[f32], around: TurnedBox, reach: usize) -> (TurnedBox, f32) {
        let grid = Grid::sample(picture, around, reach);
        let at = |column, row| grid.correlation(wanted, column, row);
        let offset = |step: usize| step as f64 - reach as f64;
        let mut best = (f32::MIN, reach, reach);
        for row in 1..2 * reach {
            for column in 1..2 * reach {
                let score = at(column, row) - COST_OF_DISTANCE * (offset(column).abs() + offset(row).abs()) as f32;
                if score > best.0 {
                    best = (score, column, row);
                }
            }
        }
        let (_, column, row) = best;
        let correlation = at(column, row);
        let across = offset(column) + peak(at(column - 1, row), correlation, at(column + 1, row));
        let down = offset(row) + peak(at(column, row - 1), correlation, at(column, row + 1));
        let shift = Vec2::new(across * around.size.width, down * around.size.height) / SIDE as f64;
        (TurnedBox { centre: around.point_at(shift), ..around }, correlation)
    }
}
