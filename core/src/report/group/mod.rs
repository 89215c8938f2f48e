//! Groups hits into detections exactly as OpenCV's `groupRectangles` does with eps 0.2, but without comparing every
//! pair of hits.
//!
//! Two hits are similar if none of their four edges differ by more than a tolerance, and a cluster is a set of hits
//! that chains of similar ones connect. The hits of each size are sorted into grid cells so small that all the hits in
//! a cell are similar. Then only cells that are close in both position and size need to be compared.

use std::{array::from_fn, ops::Range};

use super::Detection;
use crate::{Rect, Size};

/// Merges hits, given with their scores, into detections. The result is in no particular order.
pub(crate) fn group(hits: &[(Rect, f64)], min_neighbors: u32) -> Vec<Detection> {
    drop_nested(cluster_means(hits, min_neighbors))
}

/// Returns the mean rectangle of each cluster that has more than `min_neighbors` hits.
pub(crate) fn cluster_means(hits: &[(Rect, f64)], min_neighbors: u32) -> Vec<Detection> {
    let grid = HitGrid::new(hits);
    let mut clusters = Clusters((0..grid.cells.len()).collect());
    // Layers are sorted by width, and similar rectangles differ in width by at most twice their tolerance.
    let within_tolerance =
        |small: &Layer, large: &Layer| large.size.width - small.size.width <= 2 * small.tolerance() as u32;
    let link = |clusters: &mut Clusters, apart: Range<usize>, needs_linking: &[bool]| {
        for (index, small) in grid.layers.iter().enumerate() {
            let larger = grid.layers[index..].iter().take(apart.end).skip(apart.start);
            larger
                .take_while(|large| within_tolerance(small, large))
                .for_each(|large| grid.link(small, large, needs_linking, clusters));
        }
    };
    // Nearly all links join equal or neighbouring sizes. After those are made, the other sizes need comparing only for
    // the clusters that come close to another one.
    link(&mut clusters, 0..2, &vec![true; grid.cells.len()]);
    let needs_linking = grid.cells_near_another_cluster(&mut clusters);
    link(&mut clusters, 2..usize::MAX, &needs_linking);

    let mut totals = vec![([0_i64; 4], 0_u32, f64::NEG_INFINITY); grid.cells.len()];
    for (size, index) in grid.layers.iter().flat_map(|layer| layer.cells.clone().map(|index| (layer.size, index))) {
        let (sums, count, best) = &mut totals[clusters.root(index)];
        for &PlacedHit { x, y, score, .. } in &grid.hits[grid.cells[index].hits.clone()] {
            let parts = [x.into(), y.into(), size.width.into(), i64::from(size.height)];
            *sums = from_fn(|part| sums[part] + parts[part]);
            *count += 1;
            *best = best.max(score);
        }
    }
    let mean = |(sums, neighbors, score): ([i64; 4], u32, f64)| {
        // OpenCV multiplies by an f32 reciprocal, which rounds some halves differently from a division.
        let [x, y, width, height] = sums.map(|sum| (sum as f32 * (1.0 / neighbors as f32)).round_ties_even() as i32);
        Detection::upright(Rect::new(x, y, width as u32, height as u32), neighbors, score)
    };
    totals.into_iter().filter(|total| total.1 > min_neighbors).map(mean).collect()
}

/// A union-find forest over the cells. Each entry is its cell's parent.
struct Clusters(Vec<usize>);

impl Clusters {
    fn root(&mut self, mut cell: usize) -> usize {
        while self.0[cell] != cell {
            self.0[cell] = self.0[self.0[cell]];
            cell = self.0[cell];
        }
        cell
    }
}

struct HitGrid {
    /// Sorted by size, then by cell.
    hits: Vec<PlacedHit>,
    cells: Vec<Cell>,
    layers: Vec<Layer>,
}

struct PlacedHit {
    cell: u64,
    x: i32,
    y: i32,
    score: f64,
}

struct Cell {
    /// The cell's position in its layer's grid: the row in the high 32 bits, and the column in the low ones.
    place: u64,
    /// The least and greatest x of its hits, then the least and greatest y.
    bounds: [[i32; 2]; 2],
    hits: Range<usize>,
}

/// The cells that hold the hits of one size.
struct Layer {
    size: Size,
    cells: Range<usize>,
}

/// Returns how far the edges of two rectangles may differ if they are to be similar.
fn tolerance(a: Size, b: Size) -> i32 {
    ((a.width.min(b.width) + a.height.min(b.height)) / 10) as i32
}

impl Layer {
    fn tolerance(&self) -> i32 {
        tolerance(self.size, self.size)
    }
}

impl HitGrid {
    /// Sorts hits into cells. No hit may have a negative coordinate.
    fn new(hits: &[(Rect, f64)]) -> Self {
        // Hits arrive in long runs of one size, so sorting the runs is cheaper than sorting the hits.
        let mut runs: Vec<_> = hits.chunk_by(|a, b| a.0.size() == b.0.size()).collect();
        runs.sort_unstable_by_key(|run| u64::from(run[0].0.width) << 32 | u64::from(run[0].0.height));
        let mut grid = Self {
            hits: Vec::with_capacity(hits.len()),
            cells: Vec::with_capacity(hits.len().min(4096)),
            layers: Vec::new(),
        };
        for runs in runs.chunk_by(|a, b| a[0].0.size() == b[0].0.size()) {
            let (size, first_cell, first_hit) = (runs[0][0].0.size(), grid.cells.len(), grid.hits.len());
            let side = tolerance(size, size) as u32 + 1;
            let place = |&(Rect { x, y, .. }, score): &(Rect, f64)| PlacedHit {
                cell: u64::from(y as u32 / side) << 32 | u64::from(x as u32 / side),
                x,
                y,
                score,
            };
            runs.iter().for_each(|run| grid.hits.extend(run.iter().map(place)));
            grid.hits[first_hit..].sort_unstable_by_key(|hit| hit.cell);
            let mut start = first_hit;
            for hits in grid.hits[first_hit..].chunk_by(|a, b| a.cell == b.cell) {
                let widen = |[xs, ys]: [[i32; 2]; 2], hit: &PlacedHit| {
                    [[xs[0].min(hit.x), xs[1].max(hit.x)], [ys[0].min(hit.y), ys[1].max(hit.y)]]
                };
                let bounds = hits.iter().fold([[i32::MAX, i32::MIN]; 2], widen);
                grid.cells.push(Cell { place: hits[0].cell, bounds, hits: start..start + hits.len() });
                start += hits.len();
            }
            grid.layers.push(Layer { size, cells: first_cell..grid.cells.len() });
        }
        grid
    }

    /// Returns for each cell whether its cluster could be similar to another cluster. Above `MAX_CLUSTERS` the test
    /// would cost more than it saves, so every cell is reported as near.
    fn cells_near_another_cluster(&self, clusters: &mut Clusters) -> Vec<bool> {
        const MAX_CLUSTERS: usize = 256;
        // For each cluster, `spans` holds the least and the greatest value of each of its hits' four edges, and their
        // largest tolerance. For each cell, `places` holds the index of its cluster's span.
        let (mut spans, mut places) = (Vec::<([i32; 4], [i32; 4], i32)>::new(), Vec::with_capacity(self.cells.len()));
        for (layer, index) in self.layers.iter().flat_map(|layer| layer.cells.clone().map(move |index| (layer, index)))
        {
            let ([xs, ys], root) = (self.cells[index].bounds, clusters.root(index));
            let edges =
                |end: usize| [xs[end], ys[end], xs[end] + layer.size.width as i32, ys[end] + layer.size.height as i32];
            if root == index {
                spans.push((edges(0), edges(1), 0));
            }
            // A root is the first cell of its cluster, so its span exists by now. Cells come in order of size, so the
            // latest has the largest tolerance.
            places.push(if root == index { spans.len() - 1 } else { places[root] });
            let (low, high, _) = spans[places[index]];
            let (low, high) =
                (from_fn(|edge| low[edge].min(edges(0)[edge])), from_fn(|edge| high[edge].max(edges(1)[edge])));
            spans[places[index]] = (low, high, layer.tolerance());
        }
        let mut near = vec![spans.len() > MAX_CLUSTERS; spans.len()];
        let mut order: Vec<_> = (0..spans.len()).filter(|&place| !near[place]).collect();
        order.sort_unstable_by_key(|&place| spans[place].0[0]);
        for (rank, &a) in order.iter().enumerate() {
            let (low, high, tolerance) = spans[a];
            for &b in order[rank + 1..].iter().take_while(|&&b| spans[b].0[0] <= high[0] + tolerance) {
                let ranges_overlap = |edge: usize| {
                    (spans[b].0[edge] - high[edge]).max(low[edge] - spans[b].1[edge]) <= tolerance.min(spans[b].2)
                };
                let touch = ranges_overlap(0) & ranges_overlap(1) & ranges_overlap(2) & ranges_overlap(3);
                (near[a], near[b]) = (near[a] | touch, near[b] | touch);
            }
        }
        places.into_iter().map(|place| near[place]).collect()
    }

    /// Merges each cell of `from` that `needs_linking` with every cell of `to` that holds a similar hit.
    fn link(&self, from: &Layer, to: &Layer, needs_linking: &[bool], clusters: &mut Clusters) {
        // Two hits are similar when the offset from the first one's corner to the second one's lies in these ranges.
        let tolerance = tolerance(from.size, to.size);
        let shifts = [(from.size.width, to.size.width), (from.size.height, to.size.height)].map(|(from, to)| {
            let growth = to as i32 - from as i32;
            [-tolerance - growth.min(0), tolerance - growth.max(0)]
        });
        if shifts.iter().any(|[low, high]| low > high) {
            return;
        }
        let (side, others) = (to.tolerance() as u32 + 1, &self.cells[to.cells.clone()]);
        for (index, cell) in
            (from.cells.start..).zip(&self.cells[from.cells.clone()]).filter(|&(index, _)| needs_linking[index])
        {
            let wanted = [0, 1].map(|axis| [0, 1].map(|end| cell.bounds[axis][end] + shifts[axis][end]));
            let [[left, right], [top, bottom]] = wanted.map(|range| range.map(|at| u64::from(at.max(0) as u32 / side)));
            // Within one layer, only later cells are visited, so that each pair is compared once.
            let mut next = match from.size == to.size {
                true => index + 1 - from.cells.start,
                false => others.partition_point(|other| other.place < top << 32 | left),
            };
            while let Some(other) = others.get(next).filter(|other| other.place <= bottom << 32 | right) {
                let (row, column) = (other.place >> 32, other.place & 0xffff_ffff);
                if column < left || column > right {
                    let resume = (row + u64::from(column > right)) << 32 | left;
                    next += gallop(&others[next..], |other| other.place < resume);
                    continue;
                }
                let (a, b) = (clusters.root(index), clusters.root(to.cells.start + next));
                if a != b && ranges_overlap(wanted, other.bounds) && self.has_similar_pair(cell, other, shifts) {
                    clusters.0[a.max(b)] = a.min(b);
                }
                next += 1;
            }
        }
    }

    /// Returns whether any hit of one cell is similar to any hit of the other.
    fn has_similar_pair(&self, from: &Cell, to: &Cell, shifts: [[i32; 2]; 2]) -> bool {
        self.hits[from.hits.clone()].iter().any(|a| {
            let wanted = [shifts[0].map(|shift| a.x + shift), shifts[1].map(|shift| a.y + shift)];
            ranges_overlap(wanted, to.bounds)
                && self.hits[to.hits.clone()].iter().any(|b| ranges_overlap(wanted, [[b.x; 2], [b.y; 2]]))
        })
    }
}

/// Returns whether both the x ranges and the y ranges overlap.
fn ranges_overlap(a: [[i32; 2]; 2], b: [[i32; 2]; 2]) -> bool {
    (a[0][0] <= b[0][1]) & (b[0][0] <= a[0][1]) & (a[1][0] <= b[1][1]) & (b[1][0] <= a[1][1])
}

/// Works like `partition_point`, but by exponential search, which is faster when the point is near the start.
fn gallop<T>(items: &[T], before: impl Fn(&T) -> bool) -> usize {
    let mut end = 1;
    while items.get(end).is_some_and(&before) {
        end *= 2;
    }
    end / 2 + items[end / 2..end.min(items.len())].partition_point(before)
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
        let (left, top) = (outer.rect.x - dx, outer.rect.y - dy);
        let (right, bottom) = (outer.rect.right() + dx, outer.rect.bottom() + dy);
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
            let (mut cluster, mut visited) = (vec![seed], 0);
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
            let ([l, t, r, b], [ol, ot, or, ob]) = (edges(inner), edges(outer));
            l >= ol - dx && t >= ot - dy && r <= or + dx && b <= ob + dy && (n2 > n1.max(3) || n1 < 3)
        };
        let survives = |&i: &usize| !(0..kept.len()).any(|j| j != i && swallows(kept[j], kept[i]));
        (0..kept.len()).filter(survives).map(|i| kept[i]).collect()
    }

    #[test]
    fn the_grid_groups_like_comparing_every_pair() {
        let mut groups = 0;
        for seed in 0..400 {
            let mut random = fastrand::Rng::with_seed(seed);
            let (span, aspect, factor) = (random.i32(20..400), random.f32() * 2.0 + 0.2, 1.02 + random.f32() * 0.3);
            let hits: Vec<_> = (0..random.usize(0..400))
                .map(|_| {
                    let side = 16.0 * factor.powi(random.i32(0..8));
                    (Rect::new(random.i32(0..span), random.i32(0..span), side as u32, (side * aspect) as u32), 0.0)
                })
                .collect();
            let min_neighbors = random.u32(1..4);
            let mut found: Vec<_> = group(&hits, min_neighbors).iter().map(|d| (d.rect, d.neighbors)).collect();
            let mut expected = group_by_pairs(&hits, min_neighbors);
            found.sort();
            expected.sort();
            assert_eq!(found, expected, "seed {seed}");
            groups += found.len();
        }
        assert!(groups > 1000, "only {groups} groups were compared");
    }

    #[test]
    fn a_mean_is_rounded_through_an_f32_reciprocal_and_the_best_score_is_kept() {
        let hits: Vec<_> = (0..14).map(|i| (Rect::new(6 + i % 2, 0, 24, 24), f64::from(i))).collect();
        let [found] = group(&hits, 3)[..] else { panic!("expected one group") };
        assert_eq!((found.rect.x, found.neighbors, found.score), (7, 14, 13.0));
    }
}
