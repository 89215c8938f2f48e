//! Chooses the window, the kind of feature, the sample counts and the rates from the samples.

use std::fmt;

use super::{
    cutting::{Region, rounded_size, size_of_picture},
    params::{FeatureKind, TrainParams},
    patches::Patch,
    samples::Object,
};
use crate::{Sides, Size, limits};

/// The area of a chosen window is that of a square whose side lies in this range.
const WINDOW_SIDES: [f64; 2] = [12.0, 24.0];
/// The small objects should be this many times as large as the window. An object needs hits on several levels of the
/// pyramid to be detected, and there is no level below the window's size.
const HEADROOM: f64 = 1.5;
/// If more than this share of the objects are too flat for Haar features, LBP is chosen.
const FLAT_SHARE: f64 = 0.1;
/// The mean object must correlate this well with its mirror image for mirror images to be used.
const SYMMETRY: f64 = 0.7;
/// A stage gets this many copies of each object and as many negatives, within this range.
const COPIES: usize = 10;
const SAMPLES: [usize; 2] = [3000, 10_000];

/// What the trainer works with: each of [`TrainParams`]' overrides, or else its own choice.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Recipe {
    /// The cascade's window.
    pub window: Size,
    /// The kind of feature.
    pub features: FeatureKind,
    /// Whether mirror images of the objects are used.
    pub mirror: bool,
    /// The number of positive samples for each stage.
    pub positives: usize,
    /// The number of negative samples that each stage looks for.
    pub negatives: usize,
    /// The share of its positives that each stage passes at least.
    pub min_hit_rate: f64,
    /// The share of its negatives that each stage passes at most.
    pub max_false_alarm_rate: f64,
}

impl Recipe {
    /// `objects` must not be empty.
    pub(super) fn choose(objects: &[Object], params: &TrainParams) -> Self {
        let window = params.window.unwrap_or_else(|| window_for(objects));
        let plain = |object: &Object| Patch::new(object.window_region(window).cut(&object.picture, window));
        let patches: Vec<_> = objects.iter().step_by(objects.len().div_ceil(2000)).map(plain).collect();
        let flat = patches.iter().filter(|patch| patch.contrast_factor.is_none()).count();
        let usual = if flat as f64 > FLAT_SHARE * patches.len() as f64 { FeatureKind::Lbp } else { FeatureKind::Haar };
        let positives = params.positives.unwrap_or((COPIES * objects.len()).clamp(SAMPLES[0], SAMPLES[1]));
        Self {
            window,
            features: params.features.unwrap_or(usual),
            mirror: params.mirror.unwrap_or_else(|| symmetry(&patches, window) >= SYMMETRY),
            positives,
            negatives: params.negatives.unwrap_or(positives.clamp(SAMPLES[0], SAMPLES[1])),
            min_hit_rate: params.min_hit_rate.unwrap_or(0.9997),
            max_false_alarm_rate: params.max_false_alarm_rate.unwrap_or(0.25),
        }
    }

    pub(super) fn is_lbp(&self) -> bool {
        self.features == FeatureKind::Lbp
    }
}

/// Prints a sentence for the user.
impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { window, positives, negatives, .. } = self;
        let features = if self.is_lbp() { "LBP" } else { "Haar" };
        let with = if self.mirror { "with" } else { "without" };
        write!(f, "A {window} window of {features} features, {with} mirror images; ")?;
        write!(f, "{positives} positives and {negatives} negatives for each stage.")
    }
}

impl Object {
    /// Returns the window of this shape that best shows the object.
    pub fn window_region(&self, window: Size) -> Region {
        self.region.shaped_like(window).inside(size_of_picture(&self.picture))
    }

    /// Returns the side of the largest square window that suits the object. A crop with no surroundings has been
    /// resized for training, so it says only how much detail there is.
    fn largest_window_side(&self) -> f64 {
        let is_crop = self.region.bounds().size() == size_of_picture(&self.picture);
        self.region.side() / if is_crop { 1.0 } else { HEADROOM }
    }
}

/// Returns a window of the objects' median shape, which is small enough for nine in ten of them.
fn window_for(objects: &[Object]) -> Size {
    let quantile = |share: f64, measure: fn(&Object) -> f64| {
        let mut values: Vec<_> = objects.iter().map(measure).collect();
        *values.select_nth_unstable_by((share * objects.len() as f64) as usize, f64::total_cmp).1
    };
    let stretch = quantile(0.5, |object| object.region.place.size.aspect_ratio_width()).sqrt();
    let side = (quantile(0.1, Object::largest_window_side)).clamp(WINDOW_SIDES[0], WINDOW_SIDES[1]);
    let least = f64::from(*limits::TRAINED_SIDES.start());
    let most = f64::from(*limits::TRAINED_SIDES.end());
    // A very thin object gets a larger window, so that the window can keep its shape.
    let side = side.max(least * stretch.max(1.0 / stretch));
    rounded_size(Sides::new((side * stretch).clamp(least, most), (side / stretch).clamp(least, most)))
}

/// Returns the correlation between the mean of some patches and its mirror image. Each row's own mean is taken out
/// first, because what a row has in common says nothing about left and right.
fn symmetry(patches: &[Patch], window: Size) -> f64 {
    let mut sums = vec![0.0; window.area() as usize];
    for patch in patches {
        for (sum, &pixel) in sums.iter_mut().zip(patch.pixels.iter()) {
            *sum += f64::from(pixel);
        }
    }
    let mut shared = 0.0;
    let mut own = 0.0;
    for row in sums.chunks_exact(window.width as usize) {
        let mean = row.iter().sum::<f64>() / row.len() as f64;
        for (left, right) in row.iter().zip(row.iter().rev()) {
            shared += (left - mean) * (right - mean);
            own += (left - mean).powi(2);
        }
    }
    if own > 0.0 { shared / own } else { 1.0 }
}
