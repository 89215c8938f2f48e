//! Trains a cascade for any object. OpenCV loads the result, and gives the same boxes with it.
//!
//! ```no_run
//! use haarscope_core::{Options, Rect, train::{Samples, Step, TrainParams, Trainer}};
//!
//! let (photo, sign) = (image::open("street.jpg")?, Rect::new(310, 120, 64, 64));
//! let mut samples = Samples::new();
//! samples.add_object(&photo, sign)?;
//! samples.add_background(&photo, &[sign]);
//!
//! let mut trainer = Trainer::new(samples, &TrainParams::new(), Options::new())?;
//! while let Step::Stage(_) = trainer.step()? {
//!     std::fs::write("sign.xml", trainer.xml())?;
//! }
//! println!("{}", trainer.score()?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each stage is trained by Gentle AdaBoost, on varied copies of the objects and on the windows of the backgrounds that
//! the earlier stages still accept.

mod boosting;
mod candidates;
mod cutting;
mod file;
mod mining;
mod params;
mod patches;
mod positives;
mod recipe;
mod samples;
mod score;
mod splits;
mod stage;
mod trainer;

pub use self::{
    file::is_as_trained,
    params::{FeatureKind, TrainParams},
    recipe::Recipe,
    samples::Samples,
    score::Score,
    trainer::{Ending, StageSummary, Step, Trainer},
};
