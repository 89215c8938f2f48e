//! Tries a cascade on objects and backgrounds, with the default parameters of a search.

use std::fmt;

use super::{
    cutting::{Region, rounded_size, size_of_picture},
    samples::{Background, Object, is_near},
};
use crate::{Cascade, Detector, Params, Rect, Result};

/// A detection has found an object if they overlap by this much (intersection over union).
const FOUND_OVERLAP: f64 = 0.5;
/// An object is searched for in a picture of this many times its width and height.
const SURROUNDINGS: f64 = 1.6;
/// The most objects that are tried.
const MOST_OBJECTS: usize = 1000;

/// How a cascade does with the default [`Params`], on samples that it was not trained on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Score {
    /// The number of objects that were kept aside. It is 0 if there were too few to spare any.
    pub objects: usize,
    /// How many of them it finds.
    pub found: usize,
    /// The number of backgrounds that were kept aside. It is 0 if there were too few to spare any.
    pub backgrounds: usize,
    /// The pixels of those backgrounds, in millions.
    pub megapixels: f64,
    /// How many false boxes it gives in them.
    pub false_positives: usize,
}

impl Score {
    pub(super) fn measure(
        detector: &mut Detector,
        cascade: &Cascade,
        objects: &[Object],
        backgrounds: &[Background],
    ) -> Result<Self> {
        let objects = &objects[..objects.len().min(MOST_OBJECTS)];
        let megapixels = backgrounds.iter().map(|background| background.picture.len()).sum::<usize>() as f64 / 1e6;
        let mut score = Self { objects: objects.len(), backgrounds: backgrounds.len(), megapixels, ..Self::default() };
        let scenes = objects.iter().map(|object| {
            let around = object.window_region(cascade.window()).scaled(SURROUNDINGS);
            around.cut(&object.picture, rounded_size(around.place.size))
        });
        for (scene, found) in detector.stream(cascade, scenes, &Params::new()) {
            let object = Region::from(Rect::from(size_of_picture(&scene))).scaled(1.0 / SURROUNDINGS).bounds();
            score.found += usize::from(found?.iter().any(|found| found.rect.overlap(object) >= FOUND_OVERLAP));
        }
        let pictures = backgrounds.iter().map(|background| &background.picture);
        for ((_, found), background) in detector.stream(cascade, pictures, &Params::new()).zip(backgrounds) {
            let is_false = |rect: &Rect| !background.objects.iter().any(|&object| is_near(*rect, object));
            score.false_positives += found?.iter().map(|found| found.rect).filter(is_false).count();
        }
        Ok(score)
    }
}

/// Prints two sentences, one on the objects and one on the backgrounds.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { objects, found, backgrounds, megapixels, false_positives } = *self;
        let plural = |count: usize| if count == 1 { "" } else { "s" };
        match objects {
            0 => write!(f, "There were too few objects to keep any aside. ")?,
            _ => {
                let percent = 100.0 * found as f64 / objects as f64;
                write!(f, "It finds {found} of {objects} object{} kept aside ({percent:.0}%). ", plural(objects))?;
            }
        }
        match backgrounds {
            0 => write!(f, "There were too few backgrounds to keep any aside."),
            _ => write!(
                f,
                "It gives {false_positives} false positive{} in {backgrounds} background{} kept aside ({megapixels:.1} megapixels).",
                plural(false_positives),
                plural(backgrounds)
            ),
        }
    }
}
