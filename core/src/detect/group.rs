//! OpenCV's `groupRectangles` with eps 0.2, in time that grows with the number of hits and not with its square.
//!
//! Hits of one size are sorted into grid cells so small that all the hits in a cell are similar. Only cells that lie
//! near each other, in place and in size, then need comparing.

use std::ops::Range;

use super::Detection;
use crate::{Rect, Size};

/// Merges hits, given with their scores, into detections. Their order is not yet fixed.
pub(super) fn group(hits: &[(Rect, f64)], min_neighbors: u32) -> Vec<Detection> {
    let grid = Grid::new(hits);
    let mut classes = Classes((0..grid.cells.len()).collect());
    for (index, small) in grid.layers.iter().enumerate() {
        // Widths only grow from here on, and similar rectangles differ in width by at most twice their reach.
        let within_reach = |large: &&Layer| large.size.width - small.size.width <= 2 * small.reach() as u32;
        for large in grid.layers[index..].iter().take_while(within_reach) {
            grid.link(small, large, &mut classes);
        }
    }

    let mut totals = vec![([0_i64; 4], 0_u32, f64::NEG_INFINITY); grid.cells.len()];
    for (index, cell) in grid.cells.iter().enumerate() {
        let (sums, count, best) = &mut totals[classes.root(index)];
        for (rect, score) in grid.order[cell.hits.clone()].iter().map(|&key| hits[key as u32 as usize]) {
            let parts = [rect.x.into(), rect.y.into(), rect.width.into(), i64::from(rect.height)];
            *sums = std::array::from_fn(|part| sums[part] + parts[part]);
            *count += 1;
            *best = best.max(score);
        }
    }
    let mean = |(sums, neighbors, score): ([i64; 4], u32, f64)| {
        // OpenCV multiplies by an f32 reciprocal, which rounds some halves differently from a division.
        let [x, y, width, height] = sums.map(|sum| (sum as f32 * (1.0 / neighbors as f32)).round_ties_even() as i32);
        Detection { rect: Rect::new(x, y, width as u32, height as u32), neighbors, score }
    };
    drop_nested(totals.into_iter().filter(|total| total.1 > min_neighbors).map(mean).collect())
}

/// Union-find over cells.
struct Classes(Vec<usize>);

impl Classes {
    fn root(&mut self, mut cell: usize) -> usize {
        while self.0[cell] != cell {
            self.0[cell] = self.0[self.0[cell]];
            cell = self.0[cell];
        }
        cell
    }
}

struct Grid<'a> {
    hits: &'a [(Rect, f64)],
    /// Hit indices, in the low 32 bits, sorted by size, cell row and cell column.
    order: Vec<u128>,
    cells: Vec<Cell>,
    layers: Vec<Layer>,
}

struct Cell {
    /// Its row and column in its layer's grid.
    place: (i32, i32),
    /// The least and greatest x, and y, of its hits.
    bounds: [[i32; 2]; 2],
    hits: Range<usize>,
}

/// The cells of one hit size.
struct Layer {
    size: Size,
    cells: Range<usize>,
}

/// How far the edges of two similar rectangles may differ.
fn reach(a: Size, b: Size) -> i32 {
    ((a.width.min(b.width) + a.height.min(b.height)) / 10) as i32
}

impl Layer {
    fn reach(&self) -> i32 {
        reach(self.size, self.size)
    }
}

impl<'a> Grid<'a> {
    fn new(hits: &'a [(Rect, f64)]) -> Self {
        // Hits start at x, y ≥ 0, and all four numbers are below 2^24 by the frame limits.
        let key = |(index, (rect, _)): (usize, &(Rect, f64))| {
            let side = reach(rect.size(), rect.size()) as u32 + 1;
            let parts = [rect.width, rect.height, rect.y as u32 / side, rect.x as u32 / side];
            parts.iter().fold(0, |key, &part| key << 24 | u128::from(part)) << 32 | index as u128
        };
        let mut order: Vec<u128> = hits.iter().enumerate().map(key).collect();
        order.sort_unstable();

        let (mut cells, mut layers, mut start) = (Vec::new(), Vec::<Layer>::new(), 0);
        for keys in order.chunk_by(|a, b| a >> 32 == b >> 32) {
            let mut bounds = [[i32::MAX, i32::MIN]; 2];
            for rect in keys.iter().map(|&key| hits[key as u32 as usize].0) {
                bounds =
                    [(bounds[0], rect.x), (bounds[1], rect.y)].map(|([low, high], at)| [low.min(at), high.max(at)]);
            }
            let size = hits[keys[0] as u32 as usize].0.size();
            match layers.last_mut() {
                Some(layer) if layer.size == size => layer.cells.end += 1,
                _ => layers.push(Layer { size, cells: cells.len()..cells.len() + 1 }),
            }
            let part = |shift: u32| (keys[0] >> shift) as i32 & 0xff_ffff;
            cells.push(Cell { place: (part(56), part(32)), bounds, hits: start..start + keys.len() });
            start += keys.len();
        }
        Self { hits, order, cells, layers }
    }

    /// Joins every cell of one layer with the cells of another that hold a similar hit.
    fn link(&self, from: &Layer, to: &Layer, classes: &mut Classes) {
        // Two hits are similar when the corner of the second, less that of the first, lies in these ranges.
        let reach = reach(from.size, to.size);
        let shifts = [(from.size.width, to.size.width), (from.size.height, to.size.height)].map(|(from, to)| {
            let growth = to as i32 - from as i32;
            [-reach - growth.min(0), reach - growth.max(0)]
        });
        if shifts.iter().any(|[low, high]| low > high) {
            return;
        }
        let (side, others) = (to.reach() + 1, &self.cells[to.cells.clone()]);
        for index in from.cells.clone() {
            let cell = &self.cells[index];
            let wanted = [0, 1].map(|axis| [0, 1].map(|end| cell.bounds[axis][end] + shifts[axis][end]));
            let [[left, right], [top, bottom]] = wanted.map(|range| range.map(|at| at.max(0) / side));
            let mut next = others.partition_point(|other| other.place < (top, left));
            while let Some(other) = others.get(next).filter(|other| other.place <= (bottom, right)) {
                let (row, column) = other.place;
                if column < left || column > right {
                    let resume = (row + i32::from(column > right), left);
                    next += gallop(&others[next..], |other| other.place < resume);
                    continue;
                }
                if (0..2)
                    .all(|axis| other.bounds[axis][0] <= wanted[axis][1] && other.bounds[axis][1] >= wanted[axis][0])
                {
                    let (a, b) = (classes.root(index), classes.root(to.cells.start + next));
                    if a != b && self.any_pair(cell, other, shifts) {
                        classes.0[a.max(b)] = a.min(b);
                    }
                }
                next += 1;
            }
        }
    }

    fn any_pair(&self, from: &Cell, to: &Cell, shifts: [[i32; 2]; 2]) -> bool {
        let rects = |cell: &Cell| self.order[cell.hits.clone()].iter().map(|&key| self.hits[key as u32 as usize].0);
        rects(from).any(|a| {
            let [xs, ys] = [(a.x, shifts[0]), (a.y, shifts[1])].map(|(at, [low, high])| at + low..=at + high);
            let meets = |range: &std::ops::RangeInclusive<i32>, [low, high]: [i32; 2]| {
                low <= *range.end() && high >= *range.start()
            };
            meets(&xs, to.bounds[0])
                && meets(&ys, to.bounds[1])
                && rects(to).any(|b| xs.contains(&b.x) && ys.contains(&b.y))
        })
    }
}

/// `partition_point` for a point that is probably near the start.
fn gallop<T>(items: &[T], before: impl Fn(&T) -> bool) -> usize {
    let mut end = 1;
    while items.get(end).is_some_and(&before) {
        end *= 2;
    }
    end / 2 + items[end / 2..end.min(items.len())].partition_point(before)
}

/// Drops each detection that lies inside a stronger one, or inside any other if it is weak itself.
fn drop_nested(mut found: Vec<Detection>) -> Vec<Detection> {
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

    /// The rules as they are written down, pair by pair.
    fn group_by_pairs(hits: &[(Rect, f64)], min_neighbors: u32) -> Vec<(Rect, u32)> {
        let edges = |r: Rect| [r.x, r.y, r.right(), r.bottom()];
        let similar = |a: Rect, b: Rect| {
            let limit = 0.2 * f64::from(a.width.min(b.width) + a.height.min(b.height)) * 0.5;
            edges(a).iter().zip(edges(b)).all(|(p, q)| f64::from(p.abs_diff(q)) <= limit)
        };
        let mut left: Vec<Rect> = hits.iter().map(|hit| hit.0).collect();
        let mut kept = Vec::new();
        while let Some(seed) = left.pop() {
            let (mut class, mut visited) = (vec![seed], 0);
            while let Some(&member) = class.get(visited) {
                class.extend(left.extract_if(.., |other| similar(member, *other)));
                visited += 1;
            }
            let mean = |part: fn(&Rect) -> i32| {
                (class.iter().map(part).sum::<i32>() as f32 * (1.0 / class.len() as f32)).round_ties_even() as i32
            };
            let size = [mean(|r| r.width as i32) as u32, mean(|r| r.height as i32) as u32];
            if class.len() as u32 > min_neighbors {
                kept.push((Rect::new(mean(|r| r.x), mean(|r| r.y), size[0], size[1]), class.len() as u32));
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
