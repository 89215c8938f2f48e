//! The vote: three cascades rescan each candidate of a rotation search, and their hits are turned into a confidence.
//!
//! A real face is still found, by every cascade, when it is shifted, scaled, tilted or mirrored a little. A false
//! positive usually is not. `docs/accuracy.md` says how the constants here were chosen.

use std::sync::Arc;

use super::Detector;
use crate::{
    Cascade, Frame, Rect, Result, Sides, Size, TurnedBox,
    backend::{Detail, Scan},
    plan::{Level, Plan, RotatedGrid},
    report::{
        Ballot, Detection,
        proposal::{Proposal, find_suppressors},
    },
};

/// The name and weight of each voting cascade. Those with the same window size are adjacent, so they share a plan.
const VOTERS: [(&str, f64); 3] =
    [("frontalface_alt", 0.5), ("frontalface_alt2", 0.375), ("frontalface_default", 0.125)];
/// Each candidate is rescanned in 30 patches: 3 tilts and 5 sizes, each plain and mirrored. A patch has 3×3 windows.
const TILTS: [f64; 3] = [-10.0, 0.0, 10.0];
const SIZES: [f64; 5] = [1.0 / 1.21, 1.0 / 1.1, 1.0, 1.1, 1.21];
const PATCHES: usize = TILTS.len() * 2 * SIZES.len();
const WINDOWS: u32 = 9 * PATCHES as u32;
/// A candidate needs this many hits in the rotation search. Two thirds of all boxes have a single hit, and those are
/// almost never faces.
const MIN_HITS: u32 = 2;
/// The weight, in the evidence, of the logarithm of a candidate's hits in the rotation search.
const SEARCH_WEIGHT: f64 = 0.25;
/// The evidence that an upside-down candidate loses. False positives occur at every angle, but most faces are upright.
const UPSIDE_DOWN_PENALTY: f64 = 0.3;
/// The evidence at which the confidence is 0.5.
const EVEN_ODDS: f64 = 2.7;
/// The additional evidence that multiplies the odds by e.
const SPREAD: f64 = 0.35;
/// The sigma of the blur that a frame gets before a search with a vote. Resampling skips pixels, so without it film
/// grain and halftone dots would look like detail.
pub(super) const VOTE_BLUR_SIGMA: f64 = 0.8;
/// The contrast threshold of a search with a vote. Dark faces fall below OpenCV's standard deviation of 10.
const MIN_DEVIATION: f64 = 4.0;
/// The most candidates in one scan, which bounds the memory of its plan.
const CANDIDATES_PER_SCAN: usize = 1024;

/// A candidate, with the number of hits from each voter and the mean box of all those hits.
struct Tally {
    candidate: Proposal,
    votes: [u32; VOTERS.len()],
    mean: Proposal,
}

impl Tally {
    /// Sums the evidence, and maps it to 0..1 with a logistic function. The result is rounded to four decimals.
    fn confidence(&self) -> f64 {
        let votes: f64 =
            VOTERS.iter().zip(self.votes).map(|((_, weight), votes)| weight * f64::from(votes).ln_1p()).sum();
        let turn = (1.0 - self.candidate.shape.angle.to_radians().cos()) / 2.0;
        let evidence = votes + SEARCH_WEIGHT * f64::from(self.candidate.hits).ln() - UPSIDE_DOWN_PENALTY * turn;
        (1e4 / (1.0 + ((EVEN_ODDS - evidence) / SPREAD).exp())).round() / 1e4
    }

    /// Returns the mean box of the voters' hits, or the candidate's own box if there were none.
    fn refined_box(&self) -> Proposal {
        Proposal {
            hits: self.candidate.hits,
            score: self.candidate.score,
            ..if self.mean.hits > 0 { self.mean } else { self.candidate }
        }
    }
}

/// Returns the side, the angle and the mirroring of the candidate's patch with this index.
fn patch(candidate: &Proposal, index: usize) -> (f64, f64, bool) {
    let size = SIZES[index % SIZES.len()];
    let tilt = TILTS[index / SIZES.len() / 2];
    (candidate.side() * size, candidate.shape.angle + tilt, index / SIZES.len() % 2 == 1)
}

/// Plans a scan that has one level for each patch of each candidate.
fn plan_patches(window: Size, region: Rect, candidates: &[Proposal]) -> Plan {
    let level = |index: usize| {
        let candidate = &candidates[index / PATCHES];
        let (side, degrees, mirror) = patch(candidate, index % PATCHES);
        let scale = side / f64::from(window.width);
        let level = Level::patch(window, scale);
        (level, RotatedGrid::new(level.size, candidate.shape.centre, Sides::new(scale, scale), degrees, mirror))
    };
    Plan::of_grids(window, region, (0..candidates.len() * PATCHES).map(level))
}

/// Adds the hits of one voter's scan to the tallies.
fn add_hits(tallies: &mut [Tally], voter: usize, plan: &Plan, mut scan: Scan) {
    scan.discard_dead_windows(plan);
    // Each patch's hits are first summed in integers, so that the mean does not depend on their order.
    let mut sums = vec![[0; 3]; plan.rows.len()];
    for hit in scan.hits {
        let [hits, columns, rows] = sums[hit.level];
        sums[hit.level] = [hits + 1, columns + hit.column, rows + hit.row];
    }
    for (index, (row, [hits, columns, rows])) in plan.rows.iter().zip(sums).enumerate() {
        let Some(grid) = row.grid.as_ref().filter(|_| hits > 0) else { continue };
        let tally = &mut tallies[index / PATCHES];
        let (side, angle, _) = patch(&tally.candidate, index % PATCHES);
        let [column, line] = [columns, rows].map(|sum| f64::from(sum) / f64::from(hits));
        let centre = grid.window_centre(&row.level, plan.window, column, line);
        let shape = TurnedBox { centre, size: Sides::new(side, side), angle };
        tally.mean.absorb(&Proposal { shape, hits, ..Proposal::default() });
        tally.votes[voter] += hits;
    }
}

impl Detector {
    /// Returns a copy of the cascade with the contrast threshold lowered from 10 to `MIN_DEVIATION`. A cascade that
    /// equals a voter gets that voter's copy, so that kernels are compiled only once for both.
    pub(super) fn low_contrast_copy(&mut self, cascade: &Cascade) -> Result<Cascade> {
        let voters = self.voters()?;
        let voter = || voters.into_iter().find(|(plain, _)| plain == cascade);
        let make = || {
            Ok((cascade.clone(), voter().map_or_else(|| cascade.with_min_deviation(MIN_DEVIATION), |voter| voter.1)))
        };
        Ok(self.low_contrast_copies.get_or_insert(|known| known.0.is(cascade), make)?.1.clone())
    }

    /// Returns each voting cascade with its low-contrast copy, and loads them on first use.
    fn voters(&mut self) -> Result<Vec<(Cascade, Cascade)>> {
        for (name, _) in &VOTERS[self.voters.len()..] {
            let plain = Cascade::bundled(name)?;
            self.voters.push((plain.clone(), plain.with_min_deviation(MIN_DEVIATION)));
        }
        Ok(self.voters.clone())
    }

    /// Runs every voter over the patches of these candidates.
    fn count_votes(&mut self, frame: &Frame, region: Rect, tallies: &mut [Tally]) -> Result<()> {
        let voters = self.voters()?;
        let mut last = None::<Arc<Plan>>;
        let candidates: Vec<_> = tallies.iter().map(|tally| tally.candidate).collect();
        let job = |_: &mut Self, voter: usize| {
            let cascade = voters[voter].1.clone();
            last.take_if(|plan| plan.window != cascade.window());
            let plan =
                last.get_or_insert_with(|| Arc::new(plan_patches(cascade.window(), region, &candidates))).clone();
            Ok((cascade, plan))
        };
        self.scan_pipelined(frame, (VOTERS.len(), Detail::Hits), job, |voter, plan, scan| {
            add_hits(tallies, voter, plan, scan)
        })
    }

    /// Takes a vote on each box that has enough hits. Returns the ballots with the most confident first.
    pub(super) fn vote(
        &mut self,
        frame: &Frame,
        region: Rect,
        boxes: &[Proposal],
        min_confidence: f64,
    ) -> Result<Vec<Ballot>> {
        let candidates = boxes.iter().filter(|found| found.hits >= MIN_HITS);
        let mut tallies: Vec<_> =
            candidates.map(|&candidate| Tally { candidate, votes: [0; 3], mean: Proposal::default() }).collect();
        tallies.chunks_mut(CANDIDATES_PER_SCAN).try_for_each(|tallies| self.count_votes(frame, region, tallies))?;
        let mut tallies: Vec<_> = tallies.into_iter().map(|tally| (tally.confidence(), tally)).collect();
        tallies.sort_by(|a, b| b.0.total_cmp(&a.0));
        let suppressors = find_suppressors(
            &tallies.iter().map(|(_, tally)| tally.refined_box()).collect::<Vec<_>>(),
            u32::BITS,
            Proposal::covers,
        );
        let ballot = |((confidence, tally), yields_to): ((f64, Tally), _)| Ballot {
            candidate: Detection { confidence: Some(confidence), ..tally.refined_box().detection() },
            votes: VOTERS.iter().map(|(name, _)| *name).zip(tally.votes).collect(),
            windows: WINDOWS,
            is_confident: confidence >= min_confidence,
            yields_to,
        };
        Ok(tallies.into_iter().zip(suppressors).map(ballot).collect())
    }
}
