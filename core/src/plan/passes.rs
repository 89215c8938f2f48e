//! Plans a network's search: the pictures that it is shown (its passes), and the tiles that a large pass is cut into.

use std::ops::RangeInclusive;

use super::{
    angles::angles,
    model_params::{ModelParams, ModelView},
    warp::Warp,
};
use crate::{
    Error, Rect, Result, Sides, Size, TurnedBox,
    limits::check_size,
    network::layers::{ALIGNMENT, Network, cells},
};

const MAX_ENLARGEMENT: u32 = 4;
/// The face sizes that a pass is trusted with, in its own pixels, where another pass covers the rest. The network's
/// boxes are too tight above this range. Below it, a halved frame adds false boxes and few faces.
const TRUSTED_SIZES: RangeInclusive<f32> = 32.0..=384.0;
/// Faces of this many pixels or more are found as well as in a copy of twice the size.
const COMFORTABLE_FACE: u32 = 64;
/// The pyramid ends at the first level whose shorter side, or whose largest wanted face, is no more than this.
const LAST_LEVEL_SIDE: u32 = 320;

/// The most pixels in a tile, which one dispatch of 65,535 workgroups of 128 threads covers. A 4K frame is one tile.
const MAX_TILE_PIXELS: usize = 65_535 * 128;
/// The most bytes in one feature map of a tile. This is what bounds a search's memory.
const MAX_MAP_BYTES: usize = 128 << 20;
/// The longest side of a tile. Kernels take a size as two 16-bit numbers.
const MAX_TILE_SIDE: u32 = 16_384;

/// One picture that the network is shown.
#[derive(Clone, Debug)]
pub(crate) struct Pass {
    /// How many times the frame is halved to give the picture that `warp` reads.
    pub level: usize,
    pub warp: Warp,
    /// The pass's pixels for each pixel of the frame.
    pub scale: f64,
    pub degrees: f64,
    pub mirror: bool,
    /// The longer sides, in the pass's pixels, of the boxes that it contributes.
    pub trusted_sizes: RangeInclusive<f32>,
}

impl Pass {
    pub fn frame_point(&self, point: [f32; 2]) -> [f32; 2] {
        self.warp.source_point(point.map(f64::from)).map(|place| (place * f64::from(1 << self.level)) as f32)
    }

    pub fn pass_point(&self, point: [f32; 2]) -> [f32; 2] {
        self.warp.warped_point(point.map(|place| f64::from(place) / f64::from(1 << self.level))).map(|at| at as f32)
    }
}

/// The size of a frame that has been halved `level` times.
pub(crate) fn level_size(frame: Size, level: usize) -> Size {
    Size::new(frame.width >> level, frame.height >> level)
}

/// Lists the passes over a frame, from the finest level to the coarsest.
pub(crate) fn passes(frame: Size, params: &ModelParams) -> Result<Vec<Pass>> {
    params.validate()?;
    check_size(frame)?;
    let all_scales = scales(frame, params);
    let mut passes = Vec::new();
    for view in views(params) {
        let first_level = usize::from(view.halvings);
        let mut scales: Vec<_> = all_scales.iter().copied().filter(|&(level, _)| level >= first_level).collect();
        if scales.is_empty() {
            scales.push((first_level, 1));
        }
        for (index, &(level, enlargement)) in scales.iter().enumerate() {
            let least = if index == 0 || level == 0 { 0.0 } else { *TRUSTED_SIZES.start() };
            let most = if index + 1 == scales.len() { f32::INFINITY } else { *TRUSTED_SIZES.end() };
            let source = level_size(frame, level);
            if source.area() == 0 {
                continue;
            }
            let enlarged = Sides::from(source) * f64::from(enlargement);
            let extent = TurnedBox { size: enlarged, angle: view.angle, ..TurnedBox::default() }.extent().round();
            let size = Size::new(extent.width.max(1.0) as u32, extent.height.max(1.0) as u32);
            check_size(size).map_err(|error| Error::Invalid(format!("once it is enlarged or turned, {error}")))?;
            passes.push(Pass {
                level,
                warp: Warp::centred(size, source, enlargement, view.angle, view.mirrored),
                scale: f64::from(enlargement) / f64::from(1 << level),
                degrees: view.angle,
                mirror: view.mirrored,
                trusted_sizes: least..=most,
            });
        }
    }
    passes.sort_by(|a, b| b.scale.total_cmp(&a.scale));
    Ok(passes)
}

fn views(params: &ModelParams) -> Vec<ModelView> {
    if !params.kind.views.is_empty() {
        return params.kind.views.to_vec();
    }
    let mut views = Vec::new();
    for angle in angles(params.max_angle, params.angle_step) {
        let view = ModelView { angle, ..ModelView::default() };
        views.push(view);
        views.extend(params.mirror.then_some(ModelView { mirrored: true, ..view }));
    }
    views
}

/// The scales to search at, from the largest, each as a pyramid level and a factor that enlarges it.
fn scales(frame: Size, params: &ModelParams) -> Vec<(usize, u32)> {
    if !params.kind.has_pyramid {
        return vec![(0, 1)];
    }
    let (least, most) = params.size_range(frame);
    let smallest = least.width.max(least.height);
    let largest = frame.width.min(frame.height).min(most.width.max(most.height));
    let last = (0..).take_while(|level| largest >> level > LAST_LEVEL_SIDE).count();
    let first = (1..=last).take_while(|level| smallest >> level >= COMFORTABLE_FACE).count();
    let enlargement = if smallest == 0 { 1 } else { ModelParams::SMALLEST_FACE.div_ceil(smallest).next_power_of_two() };
    let enlarged = (1..=enlargement.min(MAX_ENLARGEMENT).ilog2()).rev().map(|power| (0, 1 << power));
    enlarged.chain((first..=last).map(|level| (level, 1))).collect()
}

/// A part of a pass that the network runs on at once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tile {
    /// The pixels of the pass that the network sees.
    pub seen: Rect,
    /// The pixels, padding included, whose cells are taken from this tile. They are far enough from its cut edges to be exact.
    pub owned: Rect,
}

/// Cuts passes into tiles whose feature maps fit a device's buffers.
pub(crate) struct Tiling {
    pub max_pixels: u64,
    margin: u32,
}

impl Tiling {
    pub fn new(network: &Network, buffer_bytes: usize) -> Self {
        let max_pixels = (buffer_bytes.min(MAX_MAP_BYTES) / network.bytes_per_pixel()).min(MAX_TILE_PIXELS);
        Self { max_pixels: max_pixels as u64, margin: network.reach() }
    }

    /// Whether a picture of this size needs no cutting.
    pub fn fits(&self, size: Size) -> bool {
        padded_area(size) <= self.max_pixels && size.width.max(size.height) <= MAX_TILE_SIDE
    }

    /// Cuts a pass into the grid of tiles that has the fewest pixels, margins included.
    pub fn tiles(&self, size: Size) -> Result<Vec<Tile>> {
        if self.fits(size) {
            return Ok(vec![Tile { seen: size.into(), owned: cells(size, 1).into() }]);
        }
        let grid = |max_width: u32| {
            let columns = self.cuts(size.width, max_width)?;
            let max_height = (self.max_pixels / u64::from(columns.longest)).min(MAX_TILE_SIDE.into()) as u32;
            Some((columns, self.cuts(size.height, max_height / ALIGNMENT * ALIGNMENT)?))
        };
        let grids = (ALIGNMENT..=MAX_TILE_SIDE).step_by(ALIGNMENT as usize).filter_map(grid);
        // A square grid wins a tie, because a turned square reads the least of the frame.
        let cost = |(columns, rows): &(Cuts, Cuts)| (columns.total * rows.total, columns.longest + rows.longest);
        let too_small = || Error::DeviceLimit("its buffers are too small for one tile of this network".into());
        let (columns, rows) = grids.min_by_key(cost).ok_or_else(too_small)?;
        let tile = |x: u32, y: u32| {
            let left = x as i32;
            let top = y as i32;
            let margin = self.margin;
            let width = columns.step + 2 * margin;
            let height = rows.step + 2 * margin;
            let seen = Rect::new(left - margin as i32, top - margin as i32, width, height).intersect(size.into())?;
            Some(Tile { seen, owned: Rect::new(left, top, columns.step, rows.step) })
        };
        let lefts = (0..size.width).step_by(columns.step as usize);
        let tops = (0..size.height).step_by(rows.step as usize);
        Ok(tops.flat_map(|y| lefts.clone().filter_map(move |x| tile(x, y))).collect())
    }

    /// Cuts one side into the fewest equal parts that, with their margins, are no longer than `most`.
    fn cuts(&self, side: u32, most: u32) -> Option<Cuts> {
        let side = side.next_multiple_of(ALIGNMENT);
        let count = match side {
            _ if side <= most => 1,
            _ if side.div_ceil(2).next_multiple_of(ALIGNMENT) + self.margin <= most => 2,
            _ => side.div_ceil(most.checked_sub(2 * self.margin).filter(|&room| room > 0)?),
        };
        let step = side.div_ceil(count).next_multiple_of(ALIGNMENT);
        let longest = step + self.margin * (count - 1).min(2);
        Some(Cuts { step, longest, total: u64::from(side) + u64::from(2 * self.margin) * u64::from(count - 1) })
    }
}

/// How one side of a pass is cut.
#[derive(Clone, Copy)]
struct Cuts {
    /// The pixels that each part owns.
    step: u32,
    /// The pixels that the longest part sees.
    longest: u32,
    /// The pixels that all the parts see together.
    total: u64,
}

/// The pixels of a picture once it is padded for the network.
pub(crate) fn padded_area(size: Size) -> u64 {
    cells(size, 1).area()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Preset;

    #[test]
    fn the_size_range_chooses_the_scales() {
        let scales = |params: ModelParams| -> Vec<f64> {
            passes(Size::new(4000, 3000), &params).unwrap().iter().map(|pass| pass.scale).collect()
        };
        assert_eq!(scales(ModelParams::new()), [1.0, 0.5, 0.25, 0.125, 0.0625]);
        assert_eq!(scales(ModelParams::new().min_size(8, 8).max_size(100, 100)), [2.0, 1.0]);
        assert_eq!(scales(ModelParams::new().min_size(1, 1).max_size(400, 400)), [4.0, 2.0, 1.0, 0.5]);
        assert_eq!(scales(ModelParams::new().min_size_share(0.1)), [0.25, 0.125, 0.0625]);
        assert_eq!(scales(ModelParams::from_preset(Preset::OpenCv).min_size(8, 8)), [1.0]);
        let halved = |halvings| ModelView { halvings, ..ModelView::default() };
        assert_eq!(scales(ModelParams::new().views([halved(6), halved(3)])), [0.125, 0.0625, 0.015625]);
    }

    #[test]
    fn tiles_fit_and_own_every_pixel_once() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let tiling = Tiling { max_pixels: random.u64(300_000..8_000_000), margin: 32 * random.u32(1..8) };
            let size = Size::new(random.u32(1..20_000), random.u32(1..6000));
            let tiles = tiling.tiles(size).unwrap();
            let owned = |tile: &Tile| tile.owned.intersect(size.into()).unwrap().size().area();
            assert!(tiles.iter().all(|tile| tiling.fits(tile.seen.size())), "{size}");
            assert_eq!(tiles.iter().map(owned).sum::<u64>(), size.area(), "{size}");
        }
    }
}
