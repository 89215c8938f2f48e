//! Clusters any number of hits. The hits of each size are sorted into grid cells so small that all the hits in a cell
//! are similar. Then only cells that are close in both position and size need to be compared.

use std::{array::from_fn, ops::Range};

use super::cluster::{Clusters, Total, tolerance};
use crate::{Rect, Size};

/// Returns the total of each cluster, among some empty ones.
pub(super) fn totals(hits: &[(Rect, f64)]) -> Vec<Total> {
    let grid = HitGrid::new(hits);
    let mut clusters = Clusters((0..grid.cells.len()).collect());
    // Layers are sorted by width, and similar rectangles differ in width by at most twice their tolerance.
    let within_tolerance =
        |small: &Layer, large: &Layer| large.size.width - small.size.width <= 2 * small.tolerance() as u32;
    let link = |clusters: &mut Clusters, apart: Range<usize>, needs_linking: &[bool]| {
        for (index, small) in grid.layers.iter().enumerate() {
            let larger = grid.layers[index..].iter().take(apart.end).skip(apart.start);
            for large in larger.take_while(|large| within_tolerance(small, large)) {
                grid.link(small, large, needs_linking, clusters);
            }
        }
    };
    // Nearly all links join equal or neighbouring sizes. After those are made, the other sizes need comparing only for
    // the clusters that come close to another one.
    link(&mut clusters, 0..2, &vec![true; grid.cells.len()]);
    let needs_linking = grid.cells_near_another_cluster(&mut clusters);
    link(&mut clusters, 2..usize::MAX, &needs_linking);

    let mut totals = vec![Total::EMPTY; grid.cells.len()];
    for (size, index) in grid.layers.iter().flat_map(|layer| layer.cells.clone().map(|index| (layer.size, index))) {
        let total = &mut totals[clusters.root(index)];
        for &PlacedHit { x, y, score, .. } in &grid.hits[grid.cells[index].hits.clone()] {
            total.add(Rect::new(x, y, size.width, size.height), score);
        }
    }
    totals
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
            let size = runs[0][0].0.size();
            let first_cell = grid.cells.len();
            let first_hit = grid.hits.len();
            let side = tolerance(size, size) as u32 + 1;
            let place = |&(Rect { x, y, .. }, score): &(Rect, f64)| PlacedHit {
                cell: u64::from(y as u32 / side) << 32 | u64::from(x as u32 / side),
                x,
                y,
                score,
            };
            for run in runs {
                grid.hits.extend(run.iter().map(place));
            }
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
        let mut spans = Vec::<([i32; 4], [i32; 4], i32)>::new();
        let mut places = Vec::with_capacity(self.cells.len());
        for (layer, index) in self.layers.iter().flat_map(|layer| layer.cells.clone().map(move |index| (layer, index)))
        {
            let [xs, ys] = self.cells[index].bounds;
            let root = clusters.root(index);
            let edges =
                |end: usize| [xs[end], ys[end], xs[end] + layer.size.width as i32, ys[end] + layer.size.height as i32];
            if root == index {
                spans.push((edges(0), edges(1), 0));
            }
            // A root is the first cell of its cluster, so its span exists by now. Cells come in order of size, so the
            // latest has the largest tolerance.
            places.push(if root == index { spans.len() - 1 } else { places[root] });
            let (low, high, _) = spans[places[index]];
            let low = from_fn(|edge| low[edge].min(edges(0)[edge]));
            let high = from_fn(|edge| high[edge].max(edges(1)[edge]));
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
        let side = to.tolerance() as u32 + 1;
        let others = &self.cells[to.cells.clone()];
        for (index, cell) in
            (from.cells.start..).zip(&self.cells[from.cells.clone()]).filter(|&(index, _)| needs_linking[index])
        {
            let wanted = [0, 1].map(|axis| [0, 1].map(|end| cell.bounds[axis][end] + shifts[axis][end]));
            let [[left, right], [top, bottom]] = wanted.map(|range| range.map(|at| u64::from(at.max(0) as u32 / side)));
            // Within one layer, only later cells are visited, so that each pair is compared once.
            let mut next = if from.size == to.size {
                index + 1 - from.cells.start
            } else {
                others.partition_point(|other| other.place < top << 32 | left)
            };
            while let Some(other) = others.get(next).filter(|other| other.place <= bottom << 32 | right) {
                let row = other.place >> 32;
                let column = other.place & 0xffff_ffff;
                if column < left || column > right {
                    let resume = (row + u64::from(column > right)) << 32 | left;
                    next += gallop(&others[next..], |other| other.place < resume);
                    continue;
                }
                let a = clusters.root(index);
                let b = clusters.root(to.cells.start + next);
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
