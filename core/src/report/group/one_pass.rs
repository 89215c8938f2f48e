//! Clusters the hits of a typical frame in one pass, with no sorting. It gives up if there are many.
//!
//! Each hit joins the first chain of earlier hits that has a similar one, or else starts a chain. Chains that share a
//! similar hit are one cluster. Two tables say which chains come near each column and each row of the frame.

use std::array::from_fn;

use super::cluster::{Clusters, Total, tolerance};
use crate::Rect;

const MOST_HITS: usize = 8192;
/// A set of chains has this many words, with one bit for each chain.
const WORDS: usize = 16;
/// The tables have an entry for every so many pixels, and wrap around after `BINS` entries.
const BIN_PIXELS: i32 = 32;
const BINS: usize = 128;

struct Chain {
    /// The least and the greatest that each edge of a similar hit can be.
    reach: [[i32; 4]; 2],
    newest: usize,
}

/// A hit's left, top, right and bottom edge, and the hit before it in its chain. The first one has itself.
struct Link {
    edges: [i32; 4],
    earlier: usize,
    chain: usize,
}

/// Returns the total of each cluster, among some empty ones.
pub(super) fn totals(hits: &[(Rect, f64)]) -> Option<Vec<Total>> {
    let mut comparisons_left = (hits.len() <= MOST_HITS).then_some(32 * hits.len())?;
    let mut chains = Vec::<Chain>::new();
    let mut links = Vec::<Link>::with_capacity(hits.len());
    let mut clusters = Clusters(Vec::new());
    let mut near = [[[0_u64; WORDS]; BINS]; 2];
    let bin = |at: i32| (at / BIN_PIXELS) as usize;
    for (index, &(rect, _)) in hits.iter().enumerate() {
        let edges = [rect.x, rect.y, rect.right(), rect.bottom()];
        let mut joined = None;
        let columns = &near[0][bin(rect.x) % BINS];
        let rows = &near[1][bin(rect.y) % BINS];
        for word in 0..chains.len().div_ceil(64) {
            let mut candidates = columns[word] & rows[word];
            while candidates != 0 {
                let number = 64 * word + candidates.trailing_zeros() as usize;
                candidates &= candidates - 1;
                let Chain { reach: [low, high], newest: mut other } = chains[number];
                let is_within =
                    (0..4).fold(true, |all, edge| all & (low[edge] <= edges[edge]) & (edges[edge] <= high[edge]));
                if !is_within || joined.is_some_and(|joined| clusters.root(joined) == clusters.root(number)) {
                    continue;
                }
                let is_similar = loop {
                    comparisons_left = comparisons_left.checked_sub(1)?;
                    let distance = (0..4).map(|edge| (links[other].edges[edge] - edges[edge]).abs()).fold(0, i32::max);
                    let is_similar = distance <= tolerance(rect.size(), hits[other].0.size());
                    if is_similar || links[other].earlier == other {
                        break is_similar;
                    }
                    other = links[other].earlier;
                };
                if is_similar {
                    let roots = [*joined.get_or_insert(number), number].map(|chain| clusters.root(chain));
                    clusters.0[roots[1]] = roots[0];
                }
            }
        }
        let number = joined.unwrap_or(chains.len());
        if joined.is_none() {
            (number < 64 * WORDS).then_some(())?;
            chains.push(Chain { reach: [[i32::MAX; 4], [i32::MIN; 4]], newest: index });
            clusters.0.push(number);
        }
        let Chain { reach: [low, high], newest } = &mut chains[number];
        let margin = tolerance(rect.size(), rect.size());
        links.push(Link { edges, earlier: std::mem::replace(newest, index), chain: number });
        let before = [*low, *high];
        *low = from_fn(|edge| low[edge].min(edges[edge] - margin));
        *high = from_fn(|edge| high[edge].max(edges[edge] + margin));
        for (axis, near) in near.iter_mut().enumerate() {
            let bins = |[low, high]: [[i32; 4]; 2]| bin(low[axis].max(0))..=bin(high[axis].max(0));
            if bins(before) != bins([*low, *high]) {
                for bin in bins([*low, *high]).take(BINS) {
                    near[bin % BINS][number / 64] |= 1 << (number % 64);
                }
            }
        }
    }
    let mut totals = vec![Total::EMPTY; chains.len()];
    for (link, &(rect, score)) in links.iter().zip(hits) {
        totals[clusters.root(link.chain)].add(rect, score);
    }
    Some(totals)
}
