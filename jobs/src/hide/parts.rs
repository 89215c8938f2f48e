//! Finds where a track may have passed from one person to another.
//!
//! Its mask goes on there, but a correction that uncovers the face ends. Only pixels and places are compared.

use super::{linking::Link, sighting::SeenFrame, thumbnail::Look};

/// After a gap of more seconds than this, or a jump of more than its own size, a face may be someone else's.
const LONGEST_SURE_GAP: f64 = 0.25;
/// A look has changed altogether if its colours have moved by this many levels, or if it has lost this much correlation.
/// In interviews, one face hardly ever changes so much within a second, and two people nearly always differ by more.
const CHANGED_LEVELS: f64 = 36.0;
const CHANGED_LAYOUT: f64 = 0.5;
/// From one sighting to the next, this share of such a change is too much.
const SUDDEN_CHANGE: f64 = 0.5;
/// A look is compared with those of this many seconds before, at this many moments, and with the first of its part.
const DRIFT_TIME: f64 = 2.0;
const DRIFT_SAMPLES: f64 = 12.0;

/// Returns how much a look has changed, where 1 is altogether.
pub fn change(from: &Look, to: &Look) -> f64 {
    let distance = from.distance(to) / CHANGED_LEVELS;
    // A flat picture correlates with nothing, not even with itself.
    let lost_correlation = from.correlation(from).min(to.correlation(to)) - from.correlation(to);
    distance.max(lost_correlation / CHANGED_LAYOUT)
}

/// The first frame of each part of a chain that may show another person than the part before.
#[derive(Default)]
pub struct Changes {
    /// Those after a gap, a jump or a sudden change of look.
    pub abrupt: Vec<usize>,
    /// Those where the look has changed little by little, as it also does when a head turns.
    pub gradual: Vec<usize>,
}

/// `rate` is the frames a second.
pub fn changes_of_person(links: &[Link], frames: &[SeenFrame], rate: f64) -> Changes {
    let look = |link: &Link| frames[link.frame].looks.get(link.index);
    let change_between = |a: &Link, b: &Link| look(a).zip(look(b)).map_or(0.0, |(a, b)| change(a, b));
    let drift_links = (DRIFT_TIME * rate) as usize;
    let drift_step = (DRIFT_TIME * rate / DRIFT_SAMPLES).ceil() as usize;
    let mut starts = Changes::default();
    let mut first_of_part = 0;
    for (index, [before, after]) in (1_usize..).zip(links.array_windows()) {
        let is_long_gap = (after.frame - before.frame - 1) as f64 > LONGEST_SURE_GAP * rate;
        let last = before.sighting.face;
        let is_jump = after.sighting.face.centre.distance(last.centre) > last.size.max_side();
        let earlier = &links[first_of_part.max(index.saturating_sub(drift_links))..index];
        if is_long_gap || is_jump || change_between(before, after) > SUDDEN_CHANGE {
            // Either person may be in the gap, so it is a part of its own.
            starts.abrupt.extend([before.frame + 1, after.frame]);
        } else if let Some(unlike) =
            earlier.iter().rev().step_by(drift_step).find(|old| change_between(old, after) > 1.0)
        {
            starts.gradual.extend([unlike.frame + 1, after.frame]);
        } else if change_between(&links[first_of_part], after) > 1.0 {
            let is_alike = |old: &&Link| change_between(&links[first_of_part], old) <= SUDDEN_CHANGE;
            starts.gradual.extend(links[first_of_part..index].iter().rfind(is_alike).map(|alike| alike.frame + 1));
            starts.gradual.push(after.frame);
        } else {
            continue;
        }
        first_of_part = index;
    }
    starts
}
