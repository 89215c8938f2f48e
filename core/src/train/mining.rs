//! Mines a stage's negative samples: the windows of the backgrounds that the cascade still accepts.
//!
//! The real scanner searches random pieces of the backgrounds. Pieces are mirrored, turned and scaled, so that a few
//! pictures give far more distinct windows than one scan would. They start tiny and grow as hits become rare, so that
//! the negatives always come from many places.

use fastrand::Rng;
use image::GrayImage;
use rayon::{ThreadPool, prelude::*};

use super::{
    cutting::{Region, curved, rounded_size, size_of_picture},
    patches::Patch,
    samples::{Background, is_near},
};
use crate::{
    AsFrame, Cascade, Detector, Params, Point, Rect, Result, Sides, Size, TurnedBox,
    backend::{Hit, reference::sample},
    plan::Plan,
};

/// The most negatives that are taken from one piece. A piece is sized to have about half as many hits.
const HITS_PER_PIECE: usize = 12;
/// The longest side of a piece.
const PIECE_SIDE: f64 = 640.0;
/// One scan takes at most this many pieces, or pieces of about this many pixels.
const BATCH_PIECES: usize = 256;
const BATCH_PIXELS: u64 = 8 << 20;
/// A scan has about this many windows for each pixel of a picture.
const WINDOWS_PER_PIXEL: f64 = 2.0;
/// A stage searches pieces that add up to this many times the backgrounds, and to a number of pixels in this range.
/// Beyond that, it mostly finds the same mistakes again.
const MOST_PASSES: u64 = 24;
const STAGE_PIXELS: [u64; 2] = [4_000_000, 150_000_000];
/// Real scenes are upright, so only a few pieces are turned far.
const UPRIGHT_SHARE: f64 = 0.9;
/// The fewest pixels of a background that one pixel of a piece spans.
const LEAST_ZOOM: f64 = 0.7;
/// The most degrees by which a resampled piece leans, if it is upright and if it may lie at any angle.
const UPRIGHT_TILT: f64 = 8.0;
const ANY_TILT: f64 = 45.0;

pub(super) struct Mined {
    pub patches: Vec<Patch>,
    /// The share of the scanned windows that were false hits.
    pub false_hit_rate: f64,
}

/// A part of a background, and the size that it is resampled to.
struct Piece<'a> {
    background: &'a Background,
    region: Region,
    size: Size,
    /// How far its mid-tones are brightened, from −1 to 1.
    curve: f64,
}

pub(super) struct Miner<'a> {
    backgrounds: &'a [Background],
    /// For each background, the pixels of it and of all before it.
    running_pixels: Vec<u64>,
}

impl<'a> Miner<'a> {
    /// `backgrounds` must not be empty.
    pub fn new(backgrounds: &'a [Background]) -> Self {
        let add = |sum: &mut u64, background: &Background| {
            *sum += background.picture.len() as u64;
            Some(*sum)
        };
        Self { backgrounds, running_pixels: backgrounds.iter().scan(0, add).collect() }
    }

    fn pixels(&self) -> u64 {
        self.running_pixels.last().copied().unwrap_or(0)
    }

    /// Returns `count` negatives, or fewer if the backgrounds are used up first.
    pub fn mine(
        &self,
        cascade: &Cascade,
        count: usize,
        (detector, pool): (&mut Detector, &ThreadPool),
        random: &mut Rng,
    ) -> Result<Mined> {
        let window = cascade.window();
        let most_pixels = (self.pixels() * MOST_PASSES).clamp(STAGE_PIXELS[0], STAGE_PIXELS[1]);
        let mut patches = Vec::new();
        let mut pixels = 0;
        let mut windows = 0;
        let mut false_hits = 0;
        while patches.len() < count && pixels < most_pixels {
            let windows_per_hit = (windows + 1) as f64 / (false_hits + 1) as f64;
            let reach = (windows_per_hit * HITS_PER_PIECE as f64 / 2.0 / WINDOWS_PER_PIXEL).sqrt();
            let piece_side = |window_side: u32| (f64::from(window_side) + 1.5 * reach).min(PIECE_SIDE);
            let largest = Sides::new(piece_side(window.width), piece_side(window.height));
            let mut pieces = Vec::new();
            let end = most_pixels.min(pixels + BATCH_PIXELS);
            while pieces.len() < BATCH_PIECES && pixels < end {
                let piece = self.random_piece(largest, random);
                pixels += piece.size.area().max(window.area());
                pieces.push(piece);
            }
            let pictures: Vec<_> = pool.install(|| pieces.par_iter().map(Piece::cut).collect());
            let frames: Vec<_> = pictures.iter().map(AsFrame::as_frame).collect();
            // With another scale factor each time, a piece that comes up again has other levels.
            let (plan, mut hits) =
                detector.raw_hits(cascade, &frames, &Params::new().scale_factor(1.1 + 0.1 * random.f64()))?;
            windows += plan.windows;
            hits.sort_unstable_by_key(|hit| (hit.level, hit.row, hit.column));
            for hits in hits.chunk_by(|a, b| plan.rows[a.level].view == plan.rows[b.level].view) {
                let index = plan.rows[hits[0].level].view;
                let mut hits = pieces[index].false_hits(&plan, hits);
                false_hits += hits.len();
                random.shuffle(&mut hits);
                let taken = hits.iter().take(HITS_PER_PIECE.min(count - patches.len()));
                patches.extend(taken.map(|hit| Patch::new(window_pixels(&plan, &pictures[index], hit))));
            }
        }
        Ok(Mined { patches, false_hit_rate: false_hits as f64 / windows.max(1) as f64 })
    }

    /// Chooses a piece of at most `largest` pixels across and down. Every pixel of the backgrounds is equally likely.
    fn random_piece(&self, largest: Sides, random: &mut Rng) -> Piece<'a> {
        let pixel = random.u64(..self.pixels());
        let background = &self.backgrounds[self.running_pixels.partition_point(|&end| end <= pixel)];
        let picture = Sides::from(size_of_picture(&background.picture));
        let is_upright = random.f64() < UPRIGHT_SHARE;
        let quarter_turns = if is_upright { 0 } else { random.u32(..4) };
        let lies_down = quarter_turns % 2 == 1;
        let room = if lies_down { Sides::new(picture.height, picture.width) } else { picture };

        // Half of the pieces keep the picture's own pixels, which are sharper than any that were resampled.
        let widest_zoom = (room.width / largest.width).max(room.height / largest.height).max(1.0);
        let is_resampled = random.bool();
        let zoom = if is_resampled { LEAST_ZOOM * (widest_zoom / LEAST_ZOOM).powf(random.f64()) } else { 1.0 };
        let size = rounded_size(largest.min(room / zoom));
        let extent = Sides::from(size) * zoom;

        let slack = room - extent;
        let along = (slack.width * random.f64()).round() + extent.width / 2.0;
        let across = (slack.height * random.f64()).round() + extent.height / 2.0;
        let centre = if lies_down { Point::new(across, along) } else { Point::new(along, across) };
        let most_tilt = if is_upright { UPRIGHT_TILT } else { ANY_TILT };
        let tilt = if is_resampled { (2.0 * random.f64() - 1.0) * most_tilt } else { 0.0 };
        let place = TurnedBox { centre, size: extent, angle: f64::from(90 * quarter_turns) + tilt };
        let region = Region { place, is_mirrored: random.bool() };
        Piece { background, region, size, curve: 2.0 * random.f64() - 1.0 }
    }
}

impl Piece<'_> {
    fn cut(&self) -> GrayImage {
        let tones: [u8; 256] = std::array::from_fn(|value| curved(value as f64, self.curve).round() as u8);
        let mut picture = self.region.cut(&self.background.picture, self.size);
        for pixel in picture.iter_mut() {
            *pixel = tones[usize::from(*pixel)];
        }
        picture
    }

    /// Returns those of the piece's hits that are not on one of its background's objects.
    fn false_hits(&self, plan: &Plan, hits: &[Hit]) -> Vec<Hit> {
        let bounds = self.region.bounds();
        let objects: Vec<_> =
            self.background.objects.iter().filter(|object| object.intersect(bounds).is_some()).collect();
        let is_false = |hit: &&Hit| {
            let rect = plan.rows[hit.level].level.frame_rect(hit.column, hit.row);
            // An object of another shape than the window is learnt from a window of its own centre and area.
            let mut shown = self.region.part(rect, self.size);
            shown.place.angle = 0.0;
            let shown = shown.bounds();
            let is_on = |object: &&Rect| {
                shown.intersect(**object).is_some()
                    && (is_near(shown, **object)
                        || is_near(shown, Region::from(**object).shaped_like(plan.window).bounds()))
            };
            !objects.iter().any(is_on)
        };
        hits.iter().filter(is_false).copied().collect()
    }
}

/// Returns the very pixels that the scanner saw in the window of a hit.
fn window_pixels(plan: &Plan, picture: &GrayImage, hit: &Hit) -> GrayImage {
    let row = &plan.rows[hit.level];
    let sampler = plan.sampler(row);
    let step = row.level.step;
    let width = size_of_picture(picture).width as usize;
    GrayImage::from_fn(plan.window.width, plan.window.height, |x, y| {
        let at = [sampler.columns[(hit.column * step + x) as usize][0], sampler.rows[(hit.row * step + y) as usize][1]];
        [sample(sampler.region, at, |x, y| picture.as_raw()[y * width + x])].into()
    })
}
