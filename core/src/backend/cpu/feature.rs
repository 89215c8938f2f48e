//! Matches each feature to the fastest form that can evaluate it. Its corners become offsets into a tile's integral
//! images.

use super::{
    lanes::NARROW_PIXELS,
    lbp::ByteSet,
    tile_layout::{Grid, Offset, TileLayout},
};
use crate::{
    Rect,
    backend::fast_paths::{has_exact_integer_sum, merged_corners},
    cascade::tables::{self, Feature},
};

/// A feature whose value is `unit[0] − unit[1] − unit[2] + unit[3] + weight × Σ (pair[0] − pair[1])`. Trained features
/// of two rectangles take this form once their shared corners are merged.
#[derive(Clone, Copy)]
pub(super) struct Merged<const PAIRS: usize> {
    pub unit: [Offset; 4],
    pub pairs: [[Offset; 2]; PAIRS],
    pub weight: i16,
    pub threshold: f32,
}

/// A 2×2 checkerboard feature, whose value is `sign × (Σ corners − 2 × Σ edges + 4 × centre)`.
#[derive(Clone, Copy)]
pub(super) struct Checker {
    pub corners: [Offset; 4],
    pub edges: [Offset; 4],
    pub centre: Offset,
    pub sign: i16,
    pub threshold: f32,
}

/// An LBP feature, and the subset of its codes that go left.
#[derive(Clone, Copy)]
pub(super) struct Lbp {
    pub grid: Grid,
    pub subset: ByteSet,
}

/// The corners and the weight of three rectangles. A feature with fewer is padded with weights of 0.
pub(super) type WeightedRects = [([Offset; 4], f32); 3];

/// The corners and the whole weight of rectangles whose sums each fit in 16 bits.
pub(super) type WeightedParts = [([Offset; 4], i32)];

/// The longest side of a window whose rectangles can all be cut into such parts, even tilted ones.
pub(super) const NARROW_SIDE: u32 = NARROW_PIXELS as u32 / 2;

/// The comparison that one node makes.
#[derive(Clone)]
pub(super) enum Test {
    /// Two adjacent halves, which have six distinct corners. The weight is always 2.
    Edge(Merged<1>),
    /// A stripe or a block inside a rectangle, which have eight distinct corners.
    Line(Merged<2>),
    Checker(Checker),
    /// Any Haar feature with its threshold, evaluated in OpenCV's own f32 arithmetic. It needs wide entries.
    Rects(Box<(WeightedRects, f32)>),
    /// Any Haar feature with an exact integer sum, and its threshold, for narrow entries.
    Parts(Box<WeightedParts>, f32),
    Lbp(Lbp),
}

impl Test {
    pub fn new(node: &tables::Node, feature: &Feature, layout: &TileLayout) -> Self {
        match feature {
            &Feature::Haar { ref rects, tilted } if layout.is_narrow => {
                let merged = Self::merged(rects, tilted, node.threshold, layout);
                merged.filter(|_| fits_16_bits(rects, tilted)).unwrap_or_else(|| {
                    let parts = rects.iter().flat_map(|&(rect, weight)| {
                        narrow_parts(rect, tilted).map(move |part| (layout.rect_offsets(part, tilted), weight as i32))
                    });
                    Self::Parts(parts.collect(), node.threshold)
                })
            }
            Feature::Haar { rects, tilted } => {
                Self::merged(rects, *tilted, node.threshold, layout).unwrap_or_else(|| {
                    let rect =
                        |index| rects.get(index).map(|&(rect, weight)| (layout.rect_offsets(rect, *tilted), weight));
                    Self::Rects(Box::new(([0, 1, 2].map(|index| rect(index).unwrap_or_default()), node.threshold)))
                })
            }
            Feature::Lbp { cell } => {
                Self::Lbp(Lbp { grid: layout.grid(*cell), subset: bytemuck::cast(node.subset.map(u32::to_le_bytes)) })
            }
        }
    }

    /// Recognises a fast form by the weights of the feature's distinct corners. Returns `None` if none fits exactly.
    fn merged(rects: &[(Rect, f32)], tilted: bool, threshold: f32, layout: &TileLayout) -> Option<Self> {
        let mut corners = has_exact_integer_sum(rects, tilted).then(|| merged_corners(rects, tilted))?;
        corners.sort_by_key(|&(_, weight)| (weight.abs(), -weight));
        let (at, weights): (Vec<_>, Vec<_>) =
            corners.iter().map(|&(corner, weight)| (layout.offset(corner, tilted), weight)).unzip();
        let unit = || [at[0], at[2], at[3], at[1]];
        match weights[..] {
            [1, 1, -1, -1, 2, -2] => {
                Some(Self::Edge(Merged { unit: unit(), pairs: [[at[4], at[5]]], weight: 2, threshold }))
            }
            [1, 1, -1, -1, weight, second, third, fourth] if [second, -third, -fourth] == [weight; 3] => {
                Some(Self::Line(Merged {
                    unit: unit(),
                    pairs: [[at[4], at[6]], [at[5], at[7]]],
                    weight: weight as i16,
                    threshold,
                }))
            }
            [1, 1, 1, 1, -2, -2, -2, -2, 4] | [-1, -1, -1, -1, 2, 2, 2, 2, -4] => {
                let corners = [at[0], at[1], at[2], at[3]];
                let edges = [at[4], at[5], at[6], at[7]];
                Some(Self::Checker(Checker { corners, edges, centre: at[8], sign: weights[0] as i16, threshold }))
            }
            // Any two rectangles take the form of a line, if their corners are left unmerged.
            _ => match *rects {
                [(first, -1.0), (second, weight)] => {
                    let [a, b, c, d] = layout.rect_offsets(first, tilted);
                    let [e, f, g, h] = layout.rect_offsets(second, tilted);
                    Some(Self::Line(Merged {
                        unit: [b, a, d, c],
                        pairs: [[e, f], [h, g]],
                        weight: weight as i16,
                        threshold,
                    }))
                }
                _ => None,
            },
        }
    }
}

/// Cuts a rectangle into parts whose sums fit in 16 bits. Its sides must be at most [`NARROW_SIDE`].
pub(super) fn narrow_parts(rect: Rect, tilted: bool) -> impl Iterator<Item = Rect> {
    let most_columns = (NARROW_PIXELS as u32 / (rect.height.max(1) << u32::from(tilted))).max(1);
    (0..rect.width).step_by(most_columns as usize).map(move |first| {
        let x = rect.x + first as i32;
        let y = rect.y + if tilted { first as i32 } else { 0 };
        Rect::new(x, y, most_columns.min(rect.width - first), rect.height)
    })
}

/// Returns whether a feature's value is at most ±32,767 on any pixels.
fn fits_16_bits(rects: &[(Rect, f32)], tilted: bool) -> bool {
    // A tilted rectangle is an upright one in the coordinates x + y and y − x.
    let upright = |Rect { x, y, width, height }| {
        if tilted { Rect::new(x + y, y - x, 2 * width, 2 * height) } else { Rect::new(x, y, width, height) }
    };
    let pixels = |rect: Rect| (rect.size().area() << u32::from(tilted)) as f32;
    // The usual feature is an outer rectangle with others inside it that do not overlap. Then each pixel's weight is known.
    let [(outer, outer_weight), ref inner @ ..] = *rects else { return true };
    let is_nested = inner.iter().all(|&(rect, _)| upright(outer).intersect(upright(rect)) == Some(upright(rect)))
        && !matches!(*inner, [(first, _), (second, _)] if upright(first).intersect(upright(second)).is_some());
    let base = if is_nested { outer_weight } else { 0.0 };
    let rest = outer_weight * pixels(outer) - base * inner.iter().map(|&(rect, _)| pixels(rect)).sum::<f32>();
    let terms = inner.iter().map(|&(rect, weight)| (base + weight) * pixels(rect)).chain([rest]);
    [1.0, -1.0].iter().all(|sign| 255.0 * terms.clone().map(|term| (sign * term).max(0.0)).sum::<f32>() <= 32767.0)
}
