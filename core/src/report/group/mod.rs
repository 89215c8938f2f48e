//! Groups hits into detections exactly as OpenCV's `groupRectangles` does with eps 0.2, but without comparing every
//! pair of hits.
//!
//! Two hits are similar if none of their four edges differ by more than a tolerance, and a cluster is a set of hits
//! that chains of similar ones connect. No hit may have a negative coordinate.

mod cluster;
mod grid;
mod one_pass;

use self::cluster::Total;
use super::detection::Detection;
use crate::Rect;

/// Merges hits, given with their scores, into detections. The result is in no particular order.
pub(crate) fn group(hits: &[(Rect, f64)], min_neighbors: u32) -> Vec<Detection> {
    drop_nested(cluster_means(hits, min_neighbors))
}

/// Returns the mean rectangle of each cluster that has more than `min_neighbors` hits.
pub(crate) fn cluster_means(hits: &[(Rect, f64)], min_neighbors: u32) -> Vec<Detection> {
    means(one_pass::totals(hits).unwrap_or_else(|| grid::totals(hits)), min_neighbors)
}

fn means(totals: Vec<Total>, min_neighbors: u32) -> Vec<Detection> {
    totals.into_iter().filter(|total| total.count > min_neighbors).map(Total::mean).collect()
}

/// Drops each detection that lies inside one with more hits. One with fewer than 3 hits is dropped if it lies inside
/// any other. As in OpenCV, the outer box is first enlarged by a fifth on each side.
fn drop_nested(mut found: Vec<Detection>) -> Vec<Detection> {
    // Sorting by horizontal band, then by x, lets each detection find its neighbours by binary search.
    const BAND: i32 = 64;
    let place = |detection: &Detection| (detection.rect.y / BAND, detection.rect.x);
    found.sort_unstable_by_key(place);
    let mut nested = vec![false; found.len()];
    for (outer_index, outer) in found.iter().enumerate() {
        let [dx, dy] = [outer.rect.width, outer.rect.height].map(|side| (side as i32 + 2) / 5);
        let left = outer.rect.x - dx;
        let top = outer.rect.y - dy;
        let right = outer.rect.right() + dx;
        let bottom = outer.rect.bottom() + dy;
        for band in top.max(0) / BAND..=bottom / BAND {
            let first = found.partition_point(|inner| place(inner) < (band, left));
            let near = found[first..].iter().take_while(|inner| place(inner) <= (band, right));
            for (index, inner) in (first..).zip(near) {
                let inside = inner.rect.y >= top && inner.rect.right() <= right && inner.rect.bottom() <= bottom;
                let weaker = outer.neighbors > inner.neighbors.max(3) || inner.neighbors < 3;
                nested[index] |= index != outer_index && inside && weaker;
            }
        }
    }
    found.into_iter().zip(nested).filter(|(_, nested)| !nested).map(|(detection, _)| detection).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// OpenCV's grouping rules in their plain form, which compares every pair.
    fn group_by_pairs(hits: &[(Rect, f64)], min_neighbors: u32) -> Vec<(Rect, u32)> {
        let edges = |r: Rect| [r.x, r.y, r.right(), r.bottom()];
        let similar = |a: Rect, b: Rect| {
            let limit = 0.2 * f64::from(a.width.min(b.width) + a.height.min(b.height)) * 0.5;
            edges(a).iter().zip(edges(b)).all(|(p, q)| f64::from(p.abs_diff(q)) <= limit)
        };
        let mut left: Vec<Rect> = hits.iter().map(|hit| hit.0).collect();
        let mut kept = Vec::new();
        while let Some(seed) = left.pop() {
            let mut cluster = vec![seed];
            let mut visited = 0;
            while let Some(&member) = cluster.get(visited) {
                cluster.extend(left.extract_if(.., |other| similar(member, *other)));
                visited += 1;
            }
            let mean = |part: fn(&Rect) -> i32| {
                (cluster.iter().map(part).sum::<i32>() as f32 * (1.0 / cluster.len() as f32)).round_ties_even() as i32
            };
            let size = [mean(|r| r.width as i32) as u32, mean(|r| r.height as i32) as u32];
            if cluster.len() as u32 > min_neighbors {
                kept.push((Rect::new(mean(|r| r.x), mean(|r| r.y), size[0], size[1]), cluster.len() as u32));
            }
        }
        let swallows = |(outer, n2): (Rect, u32), (inner, n1): (Rect, u32)| {
            let [dx, dy] = [outer.width, outer.height].map(|side| (f64::from(side) * 0.2).round_ties_even() as i32);
            let [l, t, r, b] = edges(inner);
            let [ol, ot, or, ob] = edges(outer);
            l >= ol - dx && t >= ot - dy && r <= or + dx && b <= ob + dy && (n2 > n1.max(3) || n1 < 3)
        };
        let survives = |&i: &usize| !(0..kept.len()).any(|j| j != i && swallows(kept[j], kept[i]));
        (0..kept.len()).filter(survives).map(|i| kept[i]).collect()
    }

    #[test]
    fn both_ways_group_like_comparing_every_pair() {
        let mut groups = [0; 2];
        for seed in 0..400 {
            let mut random = fastrand::Rng::with_seed(seed);
            let span = random.i32(20..400);
            let aspect = random.f32() * 2.0 + 0.2;
            let factor = 1.02 + random.f32() * 0.3;
            let hits: Vec<_> = (0..random.usize(0..400))
                .map(|_| {
                    let side = 16.0 * factor.powi(random.i32(0..8));
                    let start = [0, 4000][seed as usize % 2];
                    (
                        Rect::new(
                            start + random.i32(0..span),
                            random.i32(0..span),
                            side as u32,
                            (side * aspect) as u32,
                        ),
                        0.0,
                    )
                })
                .collect();
            let min_neighbors = random.u32(1..4);
            let mut expected = group_by_pairs(&hits, min_neighbors);
            expected.sort();
            for (totals, groups) in [Some(grid::totals(&hits)), one_pass::totals(&hits)].into_iter().zip(&mut groups) {
                let Some(totals) = totals else { continue };
                let mut found: Vec<_> =
                    drop_nested(means(totals, min_neighbors)).iter().map(|d| (d.rect, d.neighbors)).collect();
                found.sort();
                assert_eq!(found, expected, "seed {seed}");
                *groups += found.len();
            }
        }
        assert!(groups.iter().all(|&count| count > 1000), "only {groups:?} groups were compared");
    }

    #[test]
    fn a_mean_is_rounded_through_an_f32_reciprocal_and_the_best_score_is_kept() {
        let hits: Vec<_> = (0..14).map(|i| (Rect::new(6 + i % 2, 0, 24, 24), f64::from(i))).collect();
        let [found] = group(&hits, 3)[..] else { panic!("expected one group") };
        assert_eq!((found.rect.x, found.neighbors, found.score), (7, 14, 13.0));
    }
}
