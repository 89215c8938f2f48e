//! Which parts of a network's picture are worth computing. About half of a turned picture is its black corners.

use std::ops::Range;

use super::Warp;
use crate::{
    Size,
    network::layers::{ALIGNMENT, cells},
};

/// The patches of a picture that may show something of its source. A patch is a square of [`ALIGNMENT`] pixels, so each
/// cell of every layer lies in exactly one.
///
/// A network treats a dead patch like the space beyond the picture's edge: its neighbours read zeros from it, and its
/// own cells are neither computed nor reported. GPU twin: the `resample` kernel.
#[derive(Clone, Debug)]
pub(crate) struct LivePatches {
    /// The live columns of each row of patches.
    rows: Vec<Range<usize>>,
    width: usize,
}

impl LivePatches {
    pub fn all(picture: Size) -> Self {
        let patches = cells(picture, ALIGNMENT);
        let width = patches.width as usize;
        Self { rows: vec![0..width; patches.height as usize], width }
    }

    /// The patches of the picture that `warp` makes from a source of this size.
    pub fn of(warp: &Warp, source: Size) -> Self {
        Self { rows: warp.squares_near(source, ALIGNMENT), width: cells(warp.size, ALIGNMENT).width as usize }
    }

    pub fn are_all(&self) -> bool {
        self.rows.iter().all(|row| row.len() == self.width)
    }

    /// The live cells in one row of a feature map at `stride`. A row beyond the map has none.
    pub fn columns(&self, row: isize, stride: u32) -> Range<usize> {
        let cells_per_patch = (ALIGNMENT / stride) as usize;
        let patches = usize::try_from(row).ok().and_then(|row| self.rows.get(row / cells_per_patch));
        patches.map_or(0..0, |patches| patches.start * cells_per_patch..patches.end * cells_per_patch)
    }

    /// Whether each cell of a feature map at `stride` is live, row by row.
    pub fn flags(&self, stride: u32) -> impl Iterator<Item = bool> {
        let cells_per_patch = (ALIGNMENT / stride) as usize;
        (0..self.rows.len() * cells_per_patch).flat_map(move |row| {
            let live = self.columns(row as isize, stride);
            (0..self.width * cells_per_patch).map(move |column| live.contains(&column))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Frame, PixelFormat};

    #[test]
    fn only_black_patches_are_dead() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..60 {
            let size = Size::new(random.u32(1..200), random.u32(1..200));
            let white = Frame::packed(vec![255; size.area() as usize], (size.width, size.height), PixelFormat::Gray);
            let warp = Warp::centred(Size::new(300, 250), size, random.u32(1..3), random.f64() * 360.0, random.bool());
            let live = LivePatches::of(&warp, size);
            let picture = warp.apply(&white);
            for y in 0..warp.size.height as usize {
                let columns = live.columns(y as isize, 1);
                assert!(picture.row(y).iter().enumerate().all(|(x, &pixel)| pixel == 0 || columns.contains(&x)));
            }
        }
    }

    #[test]
    fn a_turned_picture_costs_little_more_than_its_source() {
        let source = Size::new(1920, 1080);
        let live = LivePatches::of(&Warp::centred(Size::new(2203, 1895), source, 1, 30.0, false), source);
        let pixels = live.flags(ALIGNMENT).filter(|&is_live| is_live).count() as u32 * ALIGNMENT * ALIGNMENT;
        assert!((1.0..1.1).contains(&(f64::from(pixels) / source.area() as f64)), "{pixels}");
        assert!(LivePatches::of(&Warp::centred(Size::new(1080, 1920), source, 1, 90.0, true), source).are_all());
    }
}
