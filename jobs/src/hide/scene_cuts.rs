//! Finds the cuts in a video, from a thumbnail of each frame.
//!
//! A false cut can uncover a face, while a missed one only leaves a mask standing for a moment. So every test here must
//! agree before a cut is reported.

use image::{DynamicImage, GenericImageView};

/// A thumbnail's cells across and down, and the pixels that are sampled along each side of a cell.
const CELLS: u32 = 12;
const SAMPLES: u32 = 6;
/// A cell has changed if a channel moves by this many levels. A cut changes at least `CHANGED_SHARE` of the cells.
const CHANGED_LEVELS: f32 = 10.0;
const CHANGED_SHARE: f32 = 0.6;
/// Frames that correlate better than this show the same scene, perhaps in another light.
const SAME_LAYOUT: f32 = 0.75;
/// A cut changes the picture this many times more than the step before it, which tells it from fast motion.
const SUDDENNESS: f32 = 2.5;
/// If the scene comes back within this many frames, it was only a flash, or something passed the lens.
const LONGEST_INTERRUPTION: usize = 12;

/// The mean colour of each cell.
#[derive(Clone)]
struct Thumbnail(Vec<[f32; 3]>);

impl Thumbnail {
    fn new(image: &DynamicImage) -> Self {
        let mut cells = vec![[0.0; 3]; (CELLS * CELLS) as usize];
        let steps = CELLS * SAMPLES;
        for (column, row) in (0..steps).flat_map(|row| (0..steps).map(move |column| (column, row))) {
            let place = |step: u32, side: u32| (2 * step + 1) * side / (2 * steps);
            let pixel = image.get_pixel(place(column, image.width()), place(row, image.height()));
            let cell = &mut cells[(row / SAMPLES * CELLS + column / SAMPLES) as usize];
            for (sum, level) in cell.iter_mut().zip(pixel.0) {
                *sum += f32::from(level) / SAMPLES.pow(2) as f32;
            }
        }
        Self(cells)
    }

    /// Yields the largest change of a channel in each cell.
    fn changes(&self, other: &Self) -> impl Iterator<Item = f32> {
        let change = |(a, b): (&[f32; 3], &[f32; 3])| a.iter().zip(b).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max);
        self.0.iter().zip(&other.0).map(change)
    }

    /// Returns each cell's brightness less the mean.
    fn layout(&self) -> Vec<f32> {
        let mean = self.0.as_flattened().iter().sum::<f32>() / self.0.len() as f32;
        self.0.iter().map(|cell| cell.iter().sum::<f32>() - mean).collect()
    }

    fn shows_another_scene(&self, other: &Self) -> bool {
        let changed = self.changes(other).filter(|&change| change >= CHANGED_LEVELS).count();
        let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
        let own = self.layout();
        let others = other.layout();
        let correlation = dot(&own, &others) / (dot(&own, &own) * dot(&others, &others)).sqrt().max(1.0);
        changed as f32 >= CHANGED_SHARE * self.0.len() as f32 && correlation < SAME_LAYOUT
    }
}

/// How a frame follows the one before it.
pub enum Transition {
    Continues,
    Cut,
    /// The scene has come back, so the cut that was reported this many frames ago was not one.
    Resumes(usize),
}

#[derive(Clone, Default)]
pub struct SceneCuts {
    /// The last frame, and how much it differed from the one before.
    last: Option<(Thumbnail, f32)>,
    /// The frame before a recent cut, and the number of frames since that cut.
    interrupted: Option<(Thumbnail, usize)>,
}

impl SceneCuts {
    pub fn next(&mut self, image: &DynamicImage) -> Transition {
        let now = Thumbnail::new(image);
        let change = self.last.as_ref().map_or(0.0, |(last, _)| last.changes(&now).sum());
        let Some((last, last_change)) = self.last.replace((now.clone(), change)) else { return Transition::Cut };
        self.interrupted.take_if(|(_, age)| {
            *age += 1;
            *age > LONGEST_INTERRUPTION
        });
        if !last.shows_another_scene(&now) {
            Transition::Continues
        } else if let Some((_, age)) = self.interrupted.take_if(|(before, _)| !before.shows_another_scene(&now)) {
            Transition::Resumes(age)
        } else if change >= SUDDENNESS * last_change {
            self.interrupted = Some((last, 0));
            Transition::Cut
        } else {
            Transition::Continues
        }
    }
}
