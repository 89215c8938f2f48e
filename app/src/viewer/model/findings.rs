//! Sums up one file's survey and corrections as the Hide task shows them: its lanes, its faces and what to check.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    ops::RangeInclusive,
};

use haarscope_core::TurnedBox;
use haarscope_jobs::hide::{Concern, ConcernKind, Edits, Lane, MaskId, MaskState, Survey};

/// What lasts for less than this many seconds is a glimpse, and is seldom a face that the user looks for.
const GLIMPSE_SECONDS: f64 = 1.5;

#[derive(Debug)]
pub struct Findings {
    /// The revision of the file's review that this sums up.
    pub revision: u64,
    /// The lanes of all but the weak doubts.
    pub lanes: Vec<Lane>,
    /// The indices of the lanes that share each row, in the order of time. A photo has no rows.
    pub rows: Vec<Vec<usize>>,
    /// The gallery's faces, in the order of time, and then from the largest down. Minor ones come last.
    pub faces: Vec<Face>,
    pub checks: Vec<Check>,
    pub spared_count: usize,
    /// The number of masks that the user has removed, although such masks are seldom false.
    pub removed_count: usize,
}

/// An appearance that is hidden or spared, with a frame that shows it.
#[derive(Clone, Copy, Debug)]
pub struct Face {
    pub id: MaskId,
    /// The indices of its lane, and of the appearance in that.
    pub lane: usize,
    pub appearance: usize,
    pub first_frame: u64,
    pub is_hidden: bool,
    pub best_frame: u64,
    pub place: TurnedBox,
    /// A frame in which it looks different, with its place there.
    pub unlike: Option<(u64, TurnedBox)>,
    /// True for a glimpse, and for what the network was never sure of.
    is_minor: bool,
}

/// Something for the user to look at.
#[derive(Clone, Debug)]
pub struct Check {
    pub concern: Concern,
    /// Where its mask is in its best frame.
    pub place: Option<TurnedBox>,
}

impl Findings {
    /// This takes too long for the UI thread if the video is long.
    pub fn new(survey: &Survey, edits: &Edits, revision: u64) -> Self {
        // What the user has uncovered is shown in the gallery, and is counted before an export.
        let (uncovered, concerns): (Vec<_>, Vec<_>) =
            survey.concerns(edits).into_iter().partition(|concern| concern.kind == ConcernKind::Uncovered);
        let mut lanes = survey.lanes(edits);
        let to_check: HashSet<_> = concerns.iter().filter_map(|concern| concern.mask).collect();
        lanes.retain(|lane| {
            lane.appearances.iter().any(|appearance| appearance.state != MaskState::Doubtful)
                || to_check.contains(&lane.id)
        });
        let faces = faces_in(survey, &lanes);
        let by_id: HashMap<_, _> = lanes.iter().map(|lane| (lane.id, lane)).collect();
        let is_removed = |concern: &&Concern| {
            concern.mask.and_then(|id| by_id.get(&id)?.appearance_at(concern.best_frame)).is_none()
        };
        Self {
            revision,
            spared_count: lanes.iter().map(spared_count).sum(),
            removed_count: uncovered.iter().filter(is_removed).count(),
            checks: concerns
                .into_iter()
                .map(|concern| Check { place: concern.mask.and(concern.face), concern })
                .collect(),
            rows: if survey.frame_count() > 1 { rows_of(survey, &lanes) } else { Vec::new() },
            lanes,
            faces,
        }
    }

    pub fn hidden_count(&self) -> usize {
        self.faces.iter().filter(|face| face.is_hidden).count()
    }
}

/// A lane that is spared only where its face is guessed has no thumbnail for that, and still counts.
fn spared_count(lane: &Lane) -> usize {
    let spared = || lane.appearances.iter().filter(|appearance| appearance.state == MaskState::Spared);
    spared().filter(|appearance| appearance.best.is_some()).count().max(spared().count().min(1))
}

fn faces_in(survey: &Survey, lanes: &[Lane]) -> Vec<Face> {
    let mut faces = Vec::new();
    for (lane, Lane { id, appearances, is_weak, .. }) in lanes.iter().enumerate() {
        let mut has_hidden_glimpse = false;
        for (index, appearance) in appearances.iter().enumerate() {
            let Some((best_frame, place)) = appearance.best.filter(|_| appearance.state != MaskState::Doubtful) else {
                continue;
            };
            let first_frame = *appearance.frames.start();
            let is_hidden = appearance.state == MaskState::Hidden;
            let is_glimpse = is_brief(survey, &appearance.frames);
            // A moving hand looks different in every frame, and would fill the gallery.
            if *is_weak && is_glimpse && is_hidden && std::mem::replace(&mut has_hidden_glimpse, true) {
                continue;
            }
            faces.push(Face {
                id: *id,
                lane,
                appearance: index,
                first_frame,
                is_hidden,
                best_frame,
                place,
                unlike: appearance.unlike,
                is_minor: is_glimpse || *is_weak && survey.frame_count() > 1,
            });
        }
    }
    faces.sort_by_key(|face| (face.is_minor, face.first_frame, Reverse(face.place.size.max_side() as u32)));
    faces
}

fn is_brief(survey: &Survey, frames: &RangeInclusive<u64>) -> bool {
    survey
        .time(*frames.start())
        .zip(survey.time(*frames.end()))
        .is_some_and(|(first, last)| last - first < GLIMPSE_SECONDS)
}

/// Puts each lane in the first row that has room for it. Glimpses and doubts are placed last.
fn rows_of(survey: &Survey, lanes: &[Lane]) -> Vec<Vec<usize>> {
    let is_minor = |lane: &Lane| {
        lane.appearances.iter().all(|one| one.state == MaskState::Doubtful || is_brief(survey, &one.frames))
    };
    let mut order = Vec::from_iter(0..lanes.len());
    order.sort_by_key(|&index| is_minor(&lanes[index]));
    let mut rows = Vec::<Vec<usize>>::new();
    for index in order {
        let (first, last) = lanes[index].frames().into_inner();
        let free_place = |row: &[usize]| {
            let place = row.partition_point(|&other| *lanes[other].frames().end() < first);
            row.get(place).is_none_or(|&next| *lanes[next].frames().start() > last).then_some(place)
        };
        match rows.iter_mut().find_map(|row| Some((free_place(row)?, row))) {
            Some((place, row)) => row.insert(place, index),
            None => rows.push(vec![index]),
        }
    }
    rows
}
