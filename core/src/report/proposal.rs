//! The boxes that a rotation search proposes. Merges those that show the same object, and finds those that a stronger
//! box covers.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::Detection;
use crate::{TurnedBox, round_to_tenth, wrap_degrees};

/// Two boxes can show the same object if the ratio of their sides is in this range.
const ALIKE_SIDES: Range<f64> = 1.0 / 1.5..1.5;
/// Two boxes can show the same object if their centres are nearer than this share of a side.
const ALIKE_OFFSET: f64 = 0.25;

/// A box with the hits that support it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Proposal {
    pub shape: TurnedBox,
    pub hits: u32,
    /// The largest number of its hits that came from any one view.
    pub best_view_hits: u32,
    pub score: f64,
}

impl Proposal {
    pub fn side(&self) -> f64 {
        self.shape.size.width.midpoint(self.shape.size.height)
    }

    /// Returns how far away the other box's centre is. The distance is measured along each of this box's own axes, as a
    /// fraction of that side, and the larger is returned.
    fn offset(&self, other: &Self) -> f64 {
        let offset = self.shape.offset_of(other.shape.centre);
        let across = offset.x / self.shape.size.width;
        let down = offset.y / self.shape.size.height;
        across.abs().max(down.abs())
    }

    /// Returns whether both boxes have about the same centre and size, and angles at most `max_difference` apart.
    pub fn is_same_object(&self, other: &Self, max_difference: f64) -> bool {
        ALIKE_SIDES.contains(&(other.side() / self.side()))
            && wrap_degrees(other.shape.angle - self.shape.angle).abs() <= max_difference
            && self.offset(other) < ALIKE_OFFSET
    }

    /// Returns whether the centre of either box lies inside the other.
    pub fn covers(&self, other: &Self) -> bool {
        self.offset(other).min(other.offset(self)) < 0.5
    }

    /// Merges the other box into this one, which moves to the mean of both, weighted by their hits.
    pub fn absorb(&mut self, other: &Self) {
        let share = f64::from(other.hits) / f64::from(self.hits + other.hits);
        self.shape = self.shape.towards(other.shape, share);
        self.hits += other.hits;
        self.best_view_hits = self.best_view_hits.max(other.best_view_hits);
        self.score = self.score.max(other.score);
    }

    /// Rounds the box to whole pixels, and its angle to a tenth of a degree.
    pub fn detection(&self) -> Detection {
        let upright = Detection::upright(self.shape.rect(), self.hits, self.score);
        Detection { angle: round_to_tenth(self.shape.angle), ..upright }
    }
}

/// Greedy non-maximum suppression over boxes that are sorted with the strongest first. For each box, returns the index
/// of the first earlier box that `suppresses` it and is not suppressed itself.
///
/// To avoid comparing every pair, a box is tested only against those that could contain its centre, and those that lie
/// within it and have at least a quarter of its size. Their size must also be within about `octaves` doublings of its
/// own.
pub(crate) fn find_suppressors(
    boxes: &[Proposal],
    octaves: u32,
    suppresses: impl Fn(&Proposal, &Proposal) -> bool,
) -> Vec<Option<usize>> {
    // Kept boxes are stored in a grid for each power of two, in the one whose cells are just larger than the box.
    let level = |proposal: &Proposal| (proposal.shape.size.max_side() as u32).max(1).ilog2() + 1;
    let cell = |proposal: &Proposal, level: u32| {
        [proposal.shape.centre.x, proposal.shape.centre.y].map(|place| place as i32 >> level)
    };
    let mut kept = FxHashMap::<_, Vec<usize>>::default();
    let top_level = boxes.iter().map(level).max().unwrap_or(0);
    let suppressor = |(index, proposal): (usize, &Proposal)| {
        let own = level(proposal);
        let cells = (own.saturating_sub(octaves.min(2))..=top_level.min(own + octaves)).flat_map(|level| {
            let [x, y] = cell(proposal, level);
            let radius = (1_i32 << own.saturating_sub(level)) * 3 / 4 + i32::from(level >= own);
            (y - radius..=y + radius).flat_map(move |y| (x - radius..=x + radius).map(move |x| (level, [x, y])))
        });
        let near = cells.filter_map(|key| kept.get(&key)).flatten().copied();
        let first = near.filter(|&earlier| suppresses(&boxes[earlier], proposal)).min();
        if first.is_none() {
            kept.entry((own, cell(proposal, own))).or_default().push(index);
        }
        first
    };
    boxes.iter().enumerate().map(suppressor).collect()
}

/// Sorts the boxes with the most hits first. Geometry breaks ties, so that the order in which a backend found the hits
/// does not matter.
pub(crate) fn sort_by_strength(boxes: &mut [Proposal]) {
    let place = |proposal: &Proposal| {
        let TurnedBox { centre, size, angle } = proposal.shape;
        [angle.abs(), centre.y, centre.x, size.width, angle, proposal.score]
    };
    boxes.sort_by(|a, b| {
        b.hits.cmp(&a.hits).then_with(|| place(a).partial_cmp(&place(b)).unwrap_or(std::cmp::Ordering::Equal))
    });
}

/// Merges the boxes that show the same object at angles up to `max_difference` apart. The result is sorted by strength.
pub(crate) fn merge_alike(mut boxes: Vec<Proposal>, max_difference: f64) -> Vec<Proposal> {
    sort_by_strength(&mut boxes);
    let suppressors = find_suppressors(&boxes, 1, |strong, weak| strong.is_same_object(weak, max_difference));
    for (index, suppressor) in suppressors.iter().enumerate() {
        let weak = boxes[index];
        if let Some(strong) = *suppressor {
            boxes[strong].absorb(&weak);
        }
    }
    let mut boxes: Vec<_> = boxes
        .into_iter()
        .zip(suppressors)
        .filter_map(|(proposal, suppressor)| suppressor.is_none().then_some(proposal))
        .collect();
    sort_by_strength(&mut boxes);
    boxes
}
