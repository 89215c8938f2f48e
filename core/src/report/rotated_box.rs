//! Boxes at any angle. Merges those that show the same object, and finds those that a stronger box covers.

use rustc_hash::FxHashMap;

use super::Detection;
use crate::{Rect, plan::wrap_degrees};

/// A box that may be rotated, with the hits that support it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct RotatedBox {
    pub centre: [f64; 2],
    pub size: [f64; 2],
    /// Its rotation in degrees clockwise, from −180 to 180.
    pub angle: f64,
    pub hits: u32,
    /// The largest number of its hits that came from any one view.
    pub best_view_hits: u32,
    pub score: f64,
}

impl RotatedBox {
    pub fn side(&self) -> f64 {
        self.size[0].midpoint(self.size[1])
    }

    /// Returns how far away the other box's centre is. The distance is measured along each of this box's own axes, as a
    /// fraction of that side, and the larger is returned.
    fn offset(&self, other: &Self) -> f64 {
        let (sin, cos) = self.angle.to_radians().sin_cos();
        let [x, y] = [0, 1].map(|axis| other.centre[axis] - self.centre[axis]);
        ((x * cos + y * sin) / self.size[0]).abs().max(((y * cos - x * sin) / self.size[1]).abs())
    }

    /// Returns whether both boxes have about the same centre and size, and angles at most `max_difference` apart.
    pub fn is_same_object(&self, other: &Self, max_difference: f64) -> bool {
        let alike = (1.0 / 1.5..1.5).contains(&(other.side() / self.side()));
        alike && wrap_degrees(other.angle - self.angle).abs() <= max_difference && self.offset(other) < 0.25
    }

    /// Returns whether the centre of either box lies inside the other.
    pub fn covers(&self, other: &Self) -> bool {
        self.offset(other).min(other.offset(self)) < 0.5
    }

    /// Merges the other box into this one, which moves to the mean of both, weighted by their hits.
    pub fn absorb(&mut self, other: &Self) {
        let share = f64::from(other.hits) / f64::from(self.hits + other.hits);
        let toward = |own: [f64; 2], other: [f64; 2]| [0, 1].map(|axis| own[axis] + share * (other[axis] - own[axis]));
        *self = Self {
            centre: toward(self.centre, other.centre),
            size: toward(self.size, other.size),
            angle: wrap_degrees(self.angle + share * wrap_degrees(other.angle - self.angle)),
            hits: self.hits + other.hits,
            best_view_hits: self.best_view_hits.max(other.best_view_hits),
            score: self.score.max(other.score),
        };
    }

    /// Rounds the box to whole pixels, and its angle to a tenth of a degree.
    pub fn detection(&self) -> Detection {
        let [width, height] = self.size.map(|side| side.round().max(1.0));
        let [x, y] = [self.centre[0] - width / 2.0, self.centre[1] - height / 2.0].map(|edge| edge.round() as i32);
        let rect = Rect::new(x, y, width as u32, height as u32);
        let angle = (self.angle * 10.0).round() / 10.0 + 0.0;
        Detection { angle, ..Detection::upright(rect, self.hits, self.score) }
    }
}

/// Greedy non-maximum suppression over boxes that are sorted with the strongest first. For each box, returns the index
/// of the first earlier box that `suppresses` it and is not suppressed itself.
///
/// To avoid comparing every pair, a box is tested only against those that could contain its centre, and those that lie
/// within it and have at least a quarter of its size. Their size must also be within about `octaves` doublings of its
/// own.
pub(crate) fn find_suppressors(
    boxes: &[RotatedBox],
    octaves: u32,
    suppresses: impl Fn(&RotatedBox, &RotatedBox) -> bool,
) -> Vec<Option<usize>> {
    // Kept boxes are stored in a grid for each power of two, in the one whose cells are just larger than the box.
    let level = |rotated: &RotatedBox| (rotated.size[0].max(rotated.size[1]) as u32).max(1).ilog2() + 1;
    let cell = |rotated: &RotatedBox, level: u32| rotated.centre.map(|place| place as i32 >> level);
    let mut kept = FxHashMap::<_, Vec<usize>>::default();
    let top_level = boxes.iter().map(level).max().unwrap_or(0);
    let suppressor = |(index, rotated): (usize, &RotatedBox)| {
        let own = level(rotated);
        let cells = (own.saturating_sub(octaves.min(2))..=top_level.min(own + octaves)).flat_map(|level| {
            let [x, y] = cell(rotated, level);
            let radius = (1_i32 << own.saturating_sub(level)) * 3 / 4 + i32::from(level >= own);
            (y - radius..=y + radius).flat_map(move |y| (x - radius..=x + radius).map(move |x| (level, [x, y])))
        });
        let near = cells.filter_map(|key| kept.get(&key)).flatten().copied();
        let first = near.filter(|&earlier| suppresses(&boxes[earlier], rotated)).min();
        if first.is_none() {
            kept.entry((own, cell(rotated, own))).or_default().push(index);
        }
        first
    };
    boxes.iter().enumerate().map(suppressor).collect()
}

/// Sorts the boxes with the most hits first. Geometry breaks ties, so that the order in which a backend found the hits
/// does not matter.
pub(crate) fn sort_by_strength(boxes: &mut [RotatedBox]) {
    let place = |rotated: &RotatedBox| {
        [rotated.angle.abs(), rotated.centre[1], rotated.centre[0], rotated.size[0], rotated.angle, rotated.score]
    };
    boxes.sort_by(|a, b| {
        b.hits.cmp(&a.hits).then_with(|| place(a).partial_cmp(&place(b)).unwrap_or(std::cmp::Ordering::Equal))
    });
}

/// Merges the boxes that show the same object at angles up to `max_difference` apart. The result is sorted by strength.
pub(crate) fn merge_alike(mut boxes: Vec<RotatedBox>, max_difference: f64) -> Vec<RotatedBox> {
    sort_by_strength(&mut boxes);
    let find_suppressors = find_suppressors(&boxes, 1, |strong, weak| strong.is_same_object(weak, max_difference));
    for (index, suppressor) in find_suppressors.iter().enumerate() {
        let weak = boxes[index];
        if let Some(strong) = *suppressor {
            boxes[strong].absorb(&weak);
        }
    }
    let mut boxes: Vec<_> = boxes
        .into_iter()
        .zip(find_suppressors)
        .filter_map(|(rotated, suppressor)| suppressor.is_none().then_some(rotated))
        .collect();
    sort_by_strength(&mut boxes);
    boxes
}
