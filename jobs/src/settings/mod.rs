//! What to search for and on which device. Every front end builds the same [`Settings`], so any can repeat another.

mod compute;
mod entry;
mod file;
mod filters;
mod names;
mod options;
mod params;
mod size_limit;

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use haarscope_core::{Amount, Detector, Params, Preset, Workload, filter::Filter};
use haarscope_media::source::Input;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

pub use self::{
    compute::{Compute, DeviceOptions},
    entry::SearchEntry,
    filters::{Operation, Step, UserKernelSource},
    names::{CascadeName, ClassifierName, LoadedClassifier, ModelName},
    options::{NamedSearch, SearchOptions},
    size_limit::SizeLimit,
};
use crate::weights::{DEFAULT_MODEL, Weights};

/// The cascade that runs unless another, or a network, is named.
pub const DEFAULT_CASCADE: &str = Preset::OpenCv.cascade();

/// What to search for, and where to run it.
///
/// If any search runs a network, then the preset, the angles and the confidence are the network's, and no cascade is
/// voted on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The version of the stored format.
    pub version: file::Version,
    /// There is always at least one. A nested search is listed after the search whose boxes it looks in.
    pub searches: Vec<SearchEntry>,
    /// How thoroughly to search.
    #[serde(with = "As::<DisplayFromStr>")]
    pub preset: Preset,
    /// How much a cascade's window grows from one size to the next.
    pub scale_factor: f64,
    /// A cascade's detection needs more than this many hits.
    pub min_neighbors: u32,
    /// The smallest box.
    pub min_size: Option<SizeLimit>,
    /// The largest box.
    pub max_size: Option<SizeLimit>,
    /// How far the search turns either way, in the place of the preset's.
    pub max_angle: Option<f64>,
    /// The most degrees from one angle to the next, in the place of the preset's.
    pub angle_step: Option<f64>,
    /// The confidence that a face needs, in the place of the preset's.
    pub min_confidence: Option<f64>,
    /// True if the mirror image is searched too.
    pub mirror: bool,
    /// True if `detect` follows each object through a video.
    pub track: bool,
    /// What is done to each frame before it is searched.
    pub filters: Vec<Step>,
    /// Where the work runs. A settings file leaves it out.
    #[serde(skip_serializing_if = "is_default")]
    pub compute: Compute,
}

/// Tells serde to leave out a field that has its default value.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: file::Version,
            searches: vec![SearchEntry::whole_frame(CascadeName(DEFAULT_CASCADE.into()))],
            preset: Preset::OpenCv,
            scale_factor: Params::DEFAULT_SCALE_FACTOR,
            min_neighbors: Params::DEFAULT_MIN_NEIGHBORS,
            min_size: None,
            max_size: None,
            max_angle: None,
            angle_step: None,
            min_confidence: None,
            mirror: false,
            track: false,
            filters: Vec::new(),
            compute: Compute::default(),
        }
    }
}

impl Settings {
    /// Returns the settings that `--model yunet` gives with no other option.
    pub fn with_default_model() -> Self {
        let mut settings = Self::default();
        settings.set_searches(vec![SearchEntry::whole_frame(ModelName(DEFAULT_MODEL.into()))]);
        settings
    }

    /// True if any search runs a neural network.
    pub fn has_model(&self) -> bool {
        self.searches.iter().any(|search| search.classifier.is_model())
    }

    /// True if any search runs a cascade.
    pub fn has_cascade(&self) -> bool {
        self.searches.iter().any(|search| !search.classifier.is_model())
    }

    /// True if several cascades vote on what the first search finds.
    pub fn has_vote(&self) -> bool {
        !self.has_model() && self.preset.min_confidence().is_some()
    }

    /// Yields the known networks that the searches name. Their weights may have to be downloaded before loading.
    pub fn known_weights(&self) -> impl Iterator<Item = &'static Weights> {
        self.searches.iter().filter_map(|search| match &search.classifier {
            ClassifierName::Model(name) => name.weights(),
            ClassifierName::Cascade(_) => None,
        })
    }

    /// Returns the preset that applies when none is chosen, which depends on the kind of detector.
    pub fn default_preset(&self) -> Preset {
        if self.has_model() { Preset::Accurate } else { Preset::OpenCv }
    }

    /// Replaces the searches. If that adds the first network or removes the last, the values that mean something else
    /// for the other kind go back to their defaults: the confidence, the angle step, and any preset but `any-angle`.
    pub fn set_searches(&mut self, searches: Vec<SearchEntry>) {
        let had_model = self.has_model();
        self.searches = searches;
        if self.has_model() != had_model {
            self.min_confidence = None;
            self.angle_step = None;
            if self.preset != Preset::AnyAngle {
                self.preset = self.default_preset();
            }
        }
    }

    /// Switches to a preset, and resets the angles and the confidence to its defaults. If the first cascade is the old
    /// preset's own, it becomes the new preset's.
    pub fn choose(&mut self, preset: Preset) {
        let presets_own = ClassifierName::Cascade(CascadeName(self.preset.cascade().into()));
        if !self.has_model()
            && let Some(first) = self.searches.first_mut().filter(|first| first.classifier == presets_own)
        {
            first.classifier.set_path(preset.cascade().into());
        }
        self.preset = preset;
        self.max_angle = None;
        self.angle_step = None;
        self.min_confidence = None;
    }

    /// Returns the greatest angle to search at, and the step between angles, in degrees.
    pub fn angles(&self) -> (f64, f64) {
        let (max_angle, step) = if self.has_model() {
            (self.preset.model_max_angle(), self.preset.model_angle_step())
        } else {
            (self.preset.max_angle(), self.preset.angle_step())
        };
        (self.max_angle.unwrap_or(max_angle), self.angle_step.unwrap_or(step))
    }

    /// Returns the confidence that a face needs, or `None` if there is neither a network nor a vote.
    pub fn confidence(&self) -> Option<f64> {
        let default =
            if self.has_model() { Some(self.preset.model_min_confidence()) } else { self.preset.min_confidence() };
        self.min_confidence.or(default)
    }

    /// Returns each search's label. A file with the same name as another detector gets a number, which is common
    /// because OpenCV's trainer calls every result `cascade.xml`.
    pub fn labels(&self) -> Vec<String> {
        let names = self.searches.iter().map(|search| &search.classifier);
        let built_in = names.clone().filter(|name| name.file().is_none());
        let mut given: HashMap<_, _> = built_in.map(|name| (name, name.label())).collect();
        for name in names.clone() {
            if !given.contains_key(name) {
                let numbered = (2..).map(|number| format!("{}-{number}", name.label()));
                let is_free = |label: &String| given.values().all(|taken| taken != label);
                let label = [name.label()].into_iter().chain(numbered).find(is_free);
                given.insert(name, label.unwrap_or_default());
            }
        }
        names.map(|name| given[name].clone()).collect()
    }

    /// True if the first search is for faces: it runs a network, or a cascade whose name says so.
    pub fn looks_for_faces(&self) -> bool {
        let first = &self.searches[0].classifier;
        first.is_model() || first.label().contains("face")
    }

    /// True if a vote is on but the first cascade, going by its name, is not for frontal faces. The vote would then
    /// reject nearly all that it finds.
    pub fn votes_on_other_objects(&self) -> bool {
        self.has_vote() && !self.searches[0].classifier.label().contains("frontalface")
    }

    /// Builds and validates the filters that are enabled.
    pub fn chain(&self) -> Result<Vec<Filter>> {
        let steps = (1..).zip(&self.filters).filter(|(_, step)| step.enabled);
        let named = |number, step: &Step| format!("filter {number} ({})", step.operation);
        steps.map(|(number, step)| step.filter().with_context(|| named(number, step))).collect()
    }

    /// Describes the work on these inputs, for the choice of a device. There are none if they are not known yet.
    pub(crate) fn workload(&self, inputs: &[Input]) -> Workload {
        let amount = match inputs {
            [] => Amount::Unknown,
            [only] if only.is_named_like_a_picture() => Amount::OnePicture,
            _ => Amount::Files(inputs.len()),
        };
        let mut filters = self.filters.iter().filter(|step| step.enabled);
        // The equalisation is the one filter that is in whole numbers on every backend.
        let has_exact_filters = filters.clone().all(|step| *step == Step::new(Operation::Equalize {}));
        Workload {
            amount,
            is_exact_on_every_backend: has_exact_filters && !self.has_model(),
            has_user_kernel: filters.any(Step::is_user_kernel),
            ..Workload::default()
        }
    }

    /// Opens a detector for these inputs as a job would, so that its results do not depend on timing. Give none if
    /// they are not known yet.
    pub fn open_detector(&self, inputs: &[Input]) -> Result<Detector> {
        Ok(Detector::with_options(self.compute.options(self.workload(inputs))?)?)
    }

    /// Validates everything except the filters, which [`chain`](Self::chain) validates.
    pub fn validate(&self) -> Result<()> {
        self.compute.validate()?;
        self.params().validate()?;
        if self.has_model() {
            self.model_params().validate()?;
        }
        ensure!(
            self.has_model() || self.has_vote() || self.min_confidence.is_none(),
            "a minimum confidence needs the accurate or any-angle preset, or a model"
        );
        ensure!(!self.searches.is_empty(), "no cascade or model is chosen");
        let in_order =
            self.searches.iter().enumerate().all(|(index, search)| search.inside.is_none_or(|outer| outer < index));
        ensure!(in_order, "a search can only be inside one that is listed before it");
        if let (Some(min), Some(max)) = (self.min_size, self.max_size) {
            let above = match (min, max) {
                (SizeLimit::Pixels(a, b), SizeLimit::Pixels(c @ 1.., d @ 1..)) => a > c || b > d,
                (SizeLimit::Percent(min), SizeLimit::Percent(max)) => min > max && max > 0.0,
                _ => false,
            };
            ensure!(!above, "the minimum size, {min}, is above the maximum size, {max}");
        }
        Ok(())
    }
}
