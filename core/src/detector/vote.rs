//! The vote: three cascades look closely at each candidate, and their hits become a confidence.
//!
//! A face is still found when it is shifted, scaled, tilted or mirrored a little, and by every cascade. A chance likeness
//! mostly is not. `docs/accuracy.md` says how the constants here were chosen.

use std::sync::Arc;

use super::Detector;
use crate::{
    Cascade, Frame, Rect, Result, Size,
    backend::{Detail, Scan},
    plan::{Level, Plan, RotatedGrid},
    report::{
        Ballot, Detection,
        rotated_box::{RotatedBox, find_suppressors},
    },
};

/// Each voter and its weight. Those with one window size come together, and share a plan.
const VOTERS: [(&str, f64); 3] =
    [("frontalface_alt", 0.5), ("frontalface_alt2", 0.375), ("frontalface_default", 0.125)];
/// Each candidate is seen at every one of these tilts and sizes, plain and mirrored, through 3×3 windows.
const TILTS: [f64; 3] = [-10.0, 0.0, 10.0];
const SIZES: [f64; 5] = [1.0 / 1.21, 1.0 / 1.1, 1.0, 1.1, 1.21];
const LOOKS: usize = TILTS.len() * 2 * SIZES.len();
const WINDOWS: u32 = 9 * LOOKS as u32;
/// A candidate needs this many hits in the sweep. Single hits are two thirds of all, and almost never faces.
const LEAST_HITS: u32 = 2;
/// The weight of the logarithm of those hits.
const SEARCH_WEIGHT: f64 = 0.25;
/// What it costs to be upside down. Chance likenesses come at every angle, and faces mostly upright.
const TURN_COST: f64 = 0.3;
/// The evidence that gives a confidence of a half, and how much more makes the odds e times as good.
const EVEN_ODDS: f64 = 2.7;
const SPREAD: f64 = 0.35;
/// Resampling skips pixels, so grain and halftones pass for detail unless they are blurred away first.
pub(super) const VOTE_BLUR_SIGMA: f64 = 0.8;
/// Dark faces fall below OpenCV's least standard deviation of 10.
const MIN_DEVIATION: f64 = 4.0;
/// Candidates in one scan, which bounds the memory of a plan.
const AT_ONCE: usize = 1024;

/// A candidate with the hits of each voter, and the mean of all those hits.
struct Count {
    candidate: RotatedBox,
    votes: [u32; VOTERS.len()],
    mean: RotatedBox,
}

impl Count {
    fn confidence(&self) -> f64 {
        let votes: f64 =
            VOTERS.iter().zip(self.votes).map(|((_, weight), votes)| weight * f64::from(votes).ln_1p()).sum();
        let turn = (1.0 - self.candidate.angle.to_radians().cos()) / 2.0;
        let evidence = votes + SEARCH_WEIGHT * f64::from(self.candidate.hits).ln() - TURN_COST * turn;
        (1e4 / (1.0 + ((EVEN_ODDS - evidence) / SPREAD).exp())).round() / 1e4
    }

    fn refined_box(&self) -> RotatedBox {
        RotatedBox {
            hits: self.candidate.hits,
            score: self.candidate.score,
            ..if self.mean.hits > 0 { self.mean } else { self.candidate }
        }
    }
}

/// The size, angle and mirroring of one look at a candidate.
fn look(candidate: &RotatedBox, index: usize) -> (f64, f64, bool) {
    let (size, tilt) = (SIZES[index % SIZES.len()], TILTS[index / SIZES.len() / 2]);
    (candidate.side() * size, candidate.angle + tilt, index / SIZES.len() % 2 == 1)
}

fn plan_looks(window: Size, region: Rect, candidates: &[RotatedBox]) -> Plan {
    let level = |index: usize| {
        let candidate = &candidates[index / LOOKS];
        let (side, degrees, mirror) = look(candidate, index % LOOKS);
        let scale = side / f64::from(window.width);
        let level = Level::patch(window, scale);
        (level, RotatedGrid::new(level.size, candidate.centre, [scale; 2], degrees, mirror))
    };
    Plan::of_grids(window, region, (0..candidates.len() * LOOKS).map(level))
}

fn tally(counts: &mut [Count], voter: usize, plan: &Plan, mut scan: Scan) {
    scan.discard_dead_windows(plan);
    // Whole sums for each look do not depend on the order of the hits.
    let mut sums = vec![[0; 3]; plan.rows.len()];
    for hit in scan.hits {
        let [hits, columns, rows] = sums[hit.level];
        sums[hit.level] = [hits + 1, columns + hit.column, rows + hit.row];
    }
    for (index, (row, [hits, columns, rows])) in plan.rows.iter().zip(sums).enumerate() {
        let Some(grid) = row.grid.as_ref().filter(|_| hits > 0) else { continue };
        let count = &mut counts[index / LOOKS];
        let ((side, angle, _), [column, line]) =
            (look(&count.candidate, index % LOOKS), [columns, rows].map(|sum| f64::from(sum) / f64::from(hits)));
        let centre = grid.window_centre(&row.level, plan.window, column, line);
        count.mean.absorb(&RotatedBox { centre, size: [side; 2], angle, hits, ..RotatedBox::default() });
        count.votes[voter] += hits;
    }
}

impl Detector {
    /// A cascade as a vote uses it. Equal cascades share one copy, and so one set of compiled kernels.
    pub(super) fn low_contrast_copy(&mut self, cascade: &Cascade) -> Result<Cascade> {
        let voters = self.voters()?;
        let voter = || voters.into_iter().find(|(plain, _)| plain == cascade);
        let make = || {
            Ok((cascade.clone(), voter().map_or_else(|| cascade.with_min_deviation(MIN_DEVIATION), |voter| voter.1)))
        };
        Ok(self.low_contrast_copies.get_or_insert(|known| known.0.is(cascade), make)?.1.clone())
    }

    fn voters(&mut self) -> Result<Vec<(Cascade, Cascade)>> {
        for (name, _) in &VOTERS[self.voters.len()..] {
            let plain = Cascade::bundled(name)?;
            self.voters.push((plain.clone(), plain.with_min_deviation(MIN_DEVIATION)));
        }
        Ok(self.voters.clone())
    }

    fn count(&mut self, frame: &Frame, region: Rect, counts: &mut [Count]) -> Result<()> {
        let (voters, mut last) = (self.voters()?, None::<Arc<Plan>>);
        let candidates: Vec<_> = counts.iter().map(|count| count.candidate).collect();
        let job = |_: &mut Self, voter: usize| {
            let cascade = voters[voter].1.clone();
            last.take_if(|plan| plan.window != cascade.window());
            let plan = last.get_or_insert_with(|| Arc::new(plan_looks(cascade.window(), region, &candidates))).clone();
            Ok((cascade, plan))
        };
        self.scan_pipelined(frame, (VOTERS.len(), Detail::Hits), job, |voter, plan, scan| {
            tally(counts, voter, plan, scan)
        })
    }

    /// A ballot for each of the sweep's spots that has enough hits, the most confident first.
    pub(super) fn vote(
        &mut self,
        frame: &Frame,
        region: Rect,
        boxes: &[RotatedBox],
        least: f64,
    ) -> Result<Vec<Ballot>> {
        let candidates = boxes.iter().filter(|found| found.hits >= LEAST_HITS);
        let mut counts: Vec<_> =
            candidates.map(|&candidate| Count { candidate, votes: [0; 3], mean: RotatedBox::default() }).collect();
        counts.chunks_mut(AT_ONCE).try_for_each(|counts| self.count(frame, region, counts))?;
        let mut counts: Vec<_> = counts.into_iter().map(|count| (count.confidence(), count)).collect();
        counts.sort_by(|a, b| b.0.total_cmp(&a.0));
        let rivals = find_suppressors(
            &counts.iter().map(|(_, count)| count.refined_box()).collect::<Vec<_>>(),
            u32::BITS,
            RotatedBox::covers,
        );
        let ballot = |((confidence, count), yields_to): ((f64, Count), _)| Ballot {
            candidate: Detection { confidence: Some(confidence), ..count.refined_box().detection() },
            votes: VOTERS.iter().map(|(name, _)| *name).zip(count.votes).collect(),
            windows: WINDOWS,
            is_confident: confidence >= least,
            yields_to,
        };
        Ok(counts.into_iter().zip(rivals).map(ballot).collect())
    }
}
