//! Gives a network a second look at doubtful faces, each enlarged or reduced to the size that it sees best.

use std::{panic::resume_unwind, thread};

use image::{DynamicImage, RgbImage};

use crate::{AsFrame, Frame, PixelFormat, Point, Rect, Sides, Size, TurnedBox, halving::halved_part, plan::Warp};

/// The side of one close-up, and the longer side of the face in it, in pixels.
const CELL: u32 = 128;
const FACE: f64 = 72.0;
const MOST_COLUMNS: usize = 8;
/// Each face is shown twice: tilted by these degrees, and mirrored or not. A false box seldom survives both.
const POSES: [(f64, bool); 2] = [(-20.0, false), (20.0, true)];
/// The most threads that make close-ups at once.
const MOST_THREADS: usize = 6;
/// A face is halved until a close-up's pixel spans no more than this many of its own.
const LONGEST_STEP: f64 = 1.625;
/// No pixel of any frame is left after so many halvings.
const MOST_HALVINGS: f64 = 31.0;
/// A box in a close-up is of the face if its centre is within this share of the face's side,
const GREATEST_SHIFT: f64 = 0.35;
/// and if neither is more than this many times the size of the other.
const GREATEST_GROWTH: f64 = 1.8;

/// One close-up, and how it maps into the frame.
struct CloseUp {
    warp: Warp,
    /// The frame's pixels for each pixel that the warp reads, and the place of the first of those.
    reduction: f64,
    corner: Point,
    /// The frame's pixels for each of the close-up's.
    scale: f64,
    /// The face's angle in the frame.
    angle: f64,
}

/// A mosaic of close-ups of some boxes in a frame. Search it with one pass of a network, and pass what that finds to
/// [`verdicts`](Self::verdicts).
pub struct CloseUps {
    cells: Vec<CloseUp>,
    columns: usize,
}

impl CloseUps {
    /// Returns the close-ups of `faces`, and their mosaic.
    pub fn new(frame: impl AsFrame, faces: &[TurnedBox]) -> (Self, DynamicImage) {
        let frame = frame.as_frame();
        let count = faces.len() * POSES.len();
        let columns = count.clamp(1, MOST_COLUMNS);
        let mut mosaic = RgbImage::new(columns as u32 * CELL, count.div_ceil(columns) as u32 * CELL);
        let mut cells = Vec::new();
        for (cell, pixels) in poses_of_all(&frame, faces) {
            let left = (cells.len() % columns) as u32 * CELL;
            let top = (cells.len() / columns) as u32 * CELL;
            paste(&pixels, &mut mosaic, left, top);
            cells.push(cell);
        }
        (Self { cells, columns }, mosaic.into())
    }

    /// Takes the boxes in the mosaic with their confidences. For each face, it returns the mean confidence of its
    /// close-ups, and its box in the frame as the best of them has it. That is `None` if none shows a face.
    pub fn verdicts(&self, found: impl IntoIterator<Item = (Rect, f64)>) -> Vec<Option<(TurnedBox, f64)>> {
        let mut best = vec![None::<(TurnedBox, f64)>; self.cells.len()];
        for (rect, confidence) in found {
            if let Some((index, face)) = self.in_frame(rect.into())
                && best[index].is_none_or(|(_, known)| known < confidence)
            {
                best[index] = Some((face, confidence));
            }
        }
        let verdict = |poses: &[Option<(TurnedBox, f64)>]| {
            let (face, _) = poses.iter().flatten().max_by(|a, b| a.1.total_cmp(&b.1))?;
            let sum: f64 = poses.iter().flatten().map(|(_, confidence)| confidence).sum();
            Some((*face, sum / POSES.len() as f64))
        };
        best.chunks(POSES.len()).map(verdict).collect()
    }

    /// Returns the close-up whose face a box in the mosaic is, and that box in the frame.
    fn in_frame(&self, found: TurnedBox) -> Option<(usize, TurnedBox)> {
        let side = f64::from(CELL);
        let column = ((found.centre.x / side) as usize).min(self.columns - 1);
        let row = (found.centre.y / side) as usize;
        let index = row * self.columns + column;
        let cell = self.cells.get(index)?;
        let inside = Point::new(found.centre.x - column as f64 * side, found.centre.y - row as f64 * side);
        let is_central = inside.distance(Point::new(side / 2.0, side / 2.0)) < GREATEST_SHIFT * FACE;
        let is_of_its_size = (found.size.max_side() / FACE).ln().abs() < GREATEST_GROWTH.ln();
        let [x, y] = cell.warp.source_point([inside.x, inside.y]);
        let centre = cell.corner + Point::new(x, y).to_vec2() * cell.reduction;
        let face = TurnedBox { centre, size: found.size * cell.scale, angle: cell.angle };
        (is_central && is_of_its_size).then_some((index, face))
    }
}

/// Makes the close-ups of the faces, in their order. A video's next frame waits for them, so several threads share them.
fn poses_of_all(frame: &Frame, faces: &[TurnedBox]) -> Vec<(CloseUp, Frame<'static>)> {
    let make = |faces: &[TurnedBox]| Vec::from_iter(faces.iter().flat_map(|face| poses_of(frame, face)));
    let mut shares = faces.chunks(faces.len().div_ceil(MOST_THREADS).max(1));
    let own_share = shares.next().unwrap_or_default();
    thread::scope(|scope| {
        let helpers = Vec::from_iter(shares.map(|share| scope.spawn(move || make(share))));
        let mut poses = make(own_share);
        poses.extend(helpers.into_iter().flat_map(|helper| helper.join().unwrap_or_else(|panic| resume_unwind(panic))));
        poses
    })
}

fn poses_of(frame: &Frame, face: &TurnedBox) -> [(CloseUp, Frame<'static>); POSES.len()] {
    let scale = face.size.max_side() / FACE;
    let (surroundings, corner, reduction) = reduced_surroundings(frame, face.centre, scale);
    let centre = ((face.centre - corner) / reduction).to_point();
    POSES.map(|(tilt, mirrored)| {
        let warp = Warp::around(Size::new(CELL, CELL), centre, scale / reduction, face.angle + tilt, mirrored);
        (CloseUp { warp, reduction, corner, scale, angle: face.angle }, warp.apply(&surroundings))
    })
}

/// Cuts out all that a close-up around `centre` can show at any angle, and halves it as often as `scale` needs. Returns
/// that, the place of its corner in the frame, and the factor by which it was reduced.
fn reduced_surroundings<'a>(frame: &'a Frame, centre: Point, scale: f64) -> (Frame<'a>, Point, f64) {
    let side = f64::from(CELL + 4) * scale * std::f64::consts::SQRT_2;
    let wanted = TurnedBox { centre, size: Sides::new(side, side), angle: 0.0 }.rect();
    let whole = Rect::from(frame.size());
    let part = wanted.intersect(whole).unwrap_or(whole);
    let halvings = (scale / LONGEST_STEP).log2().ceil().clamp(0.0, MOST_HALVINGS);
    let (pixels, part) = halved_part(frame, part, halvings as u32);
    (pixels, Point::new(part.x.into(), part.y.into()), halvings.exp2())
}

fn paste(cell: &Frame, mosaic: &mut RgbImage, left: u32, top: u32) {
    let width = mosaic.width() as usize;
    let rows = mosaic.as_chunks_mut().0.chunks_exact_mut(width).skip(top as usize);
    for (y, row) in rows.take(CELL as usize).enumerate() {
        let row = &mut row[left as usize..][..CELL as usize];
        if cell.format() == PixelFormat::Rgb {
            row.as_flattened_mut().copy_from_slice(cell.row(y));
            continue;
        }
        for (x, pixel) in row.iter_mut().enumerate() {
            let [blue, green, red] = cell.bgr_at(x, y);
            *pixel = [red, green, blue];
        }
    }
}

#[cfg(test)]
mod tests {
    use image::GrayImage;

    use super::*;

    #[test]
    fn a_spot_in_the_close_ups_maps_back_to_its_place_in_the_frame() {
        let spot = Point::new(520.0, 290.0);
        let is_lit = |x: u32, y: u32| Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5).distance(spot) < 12.0;
        let frame = GrayImage::from_fn(900, 500, |x, y| [255 * u8::from(is_lit(x, y))].into());
        for (side, angle) in [(100, 0.0), (300, 135.0), (700, -90.0)] {
            let face = TurnedBox::new(Rect::new(500 - side / 2, 300 - side / 2, side as u32, side as u32), angle);
            let outside = Rect::new(-5000, 0, 2000, 2000).into();
            let (close_ups, mosaic) = CloseUps::new(DynamicImage::from(frame.clone()), &[face, outside]);
            let mosaic = mosaic.into_luma8();
            for cell in 0..2 {
                let lit = mosaic.enumerate_pixels().filter(|(x, _, level)| x / CELL == cell && level[0] > 127);
                let lit: Vec<_> = lit.map(|(x, y, _)| [x, y]).collect();
                let [x, y] = [0, 1].map(|axis| lit.iter().map(|at| at[axis]).sum::<u32>() / lit.len() as u32);
                let verdicts = close_ups.verdicts([(Rect::new(x as i32 - 35, y as i32 - 35, 72, 72), 0.8)]);
                let [Some((found, confidence)), None] = verdicts[..] else { panic!("{verdicts:?}") };
                assert!(found.centre.distance(spot) < f64::from(side) / FACE * 1.5, "{found:?}");
                assert_eq!((confidence, found.size.width.round(), found.angle), (0.4, side.into(), angle));
            }
        }
    }
}
