//! Makes a stage's positive samples: fresh, randomly varied copies of the objects, which pass the earlier stages.

use fastrand::Rng;
use image::GrayImage;
use rayon::prelude::*;

use super::{
    cutting::{Region, curved, size_of_picture},
    patches::{Patch, sample_table},
    recipe::Recipe,
    samples::{Background, Object},
    stage::{Batch, TrainedStage},
};
use crate::{Point, Sides, Size, TurnedBox, Vec2};

/// How often the missing samples are drawn again before the stage makes do with fewer.
const ATTEMPTS: usize = 4;

// A copy varies by up to these amounts either way.
/// The shift, in the window's pixels. A scan's windows lie up to two pixels apart.
const SHIFT: f64 = 0.8;
/// The logarithm of the scale. A scan's levels lie 10% apart.
const ZOOM: f64 = 0.08;
/// Most copies lie just inside the box, because a crop has nothing real outside it.
const MEAN_ZOOM: f64 = -0.05;
/// The logarithm of the factor by which it is made wider and lower.
const STRETCH: f64 = 0.04;
const DEGREES: f64 = 5.0;
const TONE_CURVE: f64 = 0.8;
/// How much brighter one edge is than the opposite one, as a share.
const LIGHT_SLOPE: f64 = 0.3;
/// How much of a pixel's difference from its neighbours is added to it.
const SHARPENING: f64 = 1.2;
const NOISE: f64 = 2.0;
/// What shows through a transparent object is reduced by up to this factor.
const GREATEST_PATCH_SCALE: f64 = 6.0;

/// Returns up to as many samples as the recipe asks for, on the current rayon pool. The objects take turns, so all are used about equally.
pub(super) fn draw(
    objects: &[&Object],
    backgrounds: &[Background],
    recipe: &Recipe,
    stages: &[TrainedStage],
    random: &mut Rng,
) -> Vec<Patch> {
    let count = recipe.positives;
    let mut kept = Vec::new();
    let mut turns = objects.iter().cycle();
    for _ in 0..ATTEMPTS {
        let seeded: Vec<_> =
            turns.by_ref().take((count - kept.len()) * 9 / 8).map(|object| (object, random.u64(..))).collect();
        let copy = |(object, seed): (&&Object, u64)| {
            Patch::new(varied_copy(object, backgrounds, recipe, &mut Rng::with_seed(seed)))
        };
        let mut drawn: Vec<_> = seeded.into_par_iter().map(copy).collect();
        drawn.retain(|patch| recipe.is_lbp() || patch.contrast_factor.is_some());
        let patches: Vec<_> = drawn.iter().collect();
        let table = sample_table(&patches, recipe.window, recipe.is_lbp());
        let batch = Batch { window: recipe.window, patches: &patches, table: &table };
        let verdicts: Vec<_> = stages.par_iter().map(|stage| batch.passes(stage)).collect();
        let passing = drawn.into_iter().enumerate().filter(|&(index, _)| verdicts.iter().all(|passes| passes[index]));
        kept.extend(passing.map(|(_, patch)| patch).take(count - kept.len()));
    }
    kept
}

/// Cuts a window from any place in any background, at any of a few scales.
fn random_patch(backgrounds: &[Background], window: Size, random: &mut Rng) -> Option<GrayImage> {
    let picture = &random.choice(backgrounds)?.picture;
    let sides = Sides::from(size_of_picture(picture));
    let centre = Point::new(random.f64() * sides.width, random.f64() * sides.height);
    let size = Sides::from(window) * GREATEST_PATCH_SCALE.powf(random.f64());
    let region = Region { place: TurnedBox { centre, size, angle: 0.0 }, is_mirrored: false };
    Some(region.inside(size_of_picture(picture)).cut(picture, window))
}

/// Cuts an object as a scan might meet it: a little off centre, too large or too small, and in other light.
///
/// Copies are sharpened, and never blurred. The objects have been resampled more often than the backgrounds, and a
/// cascade that learns to tell them apart by their smoothness misses the sharp objects of real pictures.
fn varied_copy(object: &Object, backgrounds: &[Background], recipe: &Recipe, random: &mut Rng) -> GrayImage {
    let window = recipe.window;
    let base = object.window_region(recipe.window).place;
    let is_mirrored = recipe.mirror && random.bool();
    let behind = object.alpha.as_ref().and_then(|alpha| Some((alpha, random_patch(backgrounds, window, random)?)));
    let mut within = |reach: f64| (2.0 * random.f64() - 1.0) * reach;
    let pixel = base.size.width / f64::from(window.width);
    let stretch = within(STRETCH).exp();
    let shift = Vec2::new(within(SHIFT), within(SHIFT)) * pixel;
    let size = Sides::new(base.size.width * stretch, base.size.height / stretch);
    let place = TurnedBox { centre: base.centre + shift, size, angle: within(DEGREES) };
    let region = Region { place, is_mirrored };
    let region = region.scaled((MEAN_ZOOM + within(ZOOM)).exp());
    let mut copy = region.cut(&object.picture, window);
    if let Some((alpha, background)) = behind {
        for ((level, opacity), behind) in copy.iter_mut().zip(region.cut(alpha, window).iter()).zip(background.iter()) {
            *level = level.saturating_add((u16::from(*behind) * u16::from(u8::MAX - opacity) / 255) as u8);
        }
    }
    let curve = within(TONE_CURVE);
    let sharpening = within(SHARPENING).abs();
    let noise = within(NOISE);
    let slopes = [(); 2].map(|()| within(LIGHT_SLOPE));
    let right = window.width - 1;
    let bottom = window.height - 1;
    GrayImage::from_fn(window.width, window.height, |x, y| {
        let at = |x: u32, y: u32| f64::from(copy[(x.min(right), y.min(bottom))][0]);
        let around = (at(x.saturating_sub(1), y) + at(x + 1, y) + at(x, y.saturating_sub(1)) + at(x, y + 1)) / 4.0;
        let value = (at(x, y) + sharpening * (at(x, y) - around)).clamp(0.0, 255.0);
        let places = [f64::from(x) / f64::from(right), f64::from(y) / f64::from(bottom)];
        let light = 1.0 + slopes[0] * (places[0] - 0.5) + slopes[1] * (places[1] - 0.5);
        [(curved(value, curve) * light + within(noise) + 0.5) as u8].into()
    })
}
