//! The traits that each kind of work implements.
//!
//! Work has three forms. Its options are what the caller fills in. They become a [`Plan`] once the inputs are known,
//! which is what other MPI ranks get and what `--resume` compares. A plan is loaded into a [`Processor`], which does the
//! work on each input.

use anyhow::Result;
use haarscope_core::Workload;
use serde::{Serialize, de::DeserializeOwned};

use super::inputs::Listing;
use crate::{
    events::Report,
    runner::{Places, Processor},
    settings::{ClassifierName, LoadedClassifier, Settings},
};

/// What a [`Job`](super::Job) does to each input. Only this crate implements it.
pub trait Work: Planning {
    /// Returns the settings that this work uses unless the caller changes them.
    fn default_settings() -> Settings {
        Settings::default()
    }

    /// Fails if an option is out of its range, or does not go with another.
    fn validate(&self) -> Result<()>;
}

pub trait Planning {
    type Plan: Plan;

    /// The error for `--resume` where [`Places::record`] is `None`.
    const CANNOT_RESUME: &str = "--resume needs a folder for -o: end its name in /";

    /// Whether [`Settings::track`] means anything to this work.
    const TRACKS: bool = false;

    fn places(&self) -> Places;

    /// Makes the plan. It may add to the settings, and to the files that the listing protects.
    fn plan(&self, settings: &mut Settings, listing: &mut Listing, report: &mut Report) -> Result<Self::Plan>;
}

/// Gives the cascade or the network that a search names.
pub type Loader<'a> = dyn FnMut(&ClassifierName) -> Result<LoadedClassifier> + 'a;

/// A plan is stored for `--resume`. So the names of its fields and variants are part of a stored format, and a new field
/// must be left out of the JSON when it has its default value.
pub trait Plan: Serialize + DeserializeOwned {
    /// The key under which it is stored.
    const NAME: &str;

    /// The fields that map the inputs' names to what is known of each. A change there redoes only that input.
    const PER_INPUT: &[&str] = &[];

    /// Returns what `--resume` compares.
    fn for_record(&self) -> serde_json::Value {
        serde_json::json!(self)
    }

    fn load(&self, settings: &Settings, load: &mut Loader) -> Result<Box<dyn Processor>>;

    /// Corrects what the settings and the inputs say about the work.
    fn workload(&self, usual: Workload) -> Workload {
        usual
    }
}
