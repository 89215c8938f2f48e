//! The one settings value that the viewer and the command line both build, so that either can repeat the other.

mod arguments;
mod file;
mod filters;
mod names;
mod size_limit;

use std::{collections::HashMap, path::Path};

use anyhow::{Context, Result, ensure};
use haarscope_core::{Backend, Options, Params, Preset, filter::Filter};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

pub use self::{
    filters::{Operation, Program, Step},
    names::CascadeName,
    size_limit::SizeLimit,
};

pub const DEFAULT_CASCADE: &str = Preset::OpenCv.cascade();

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub version: file::Version,
    /// There is always at least one. A nested search is listed after the search whose boxes it looks in.
    pub searches: Vec<Search>,
    #[serde(with = "As::<DisplayFromStr>")]
    pub preset: Preset,
    pub scale_factor: f64,
    pub min_neighbors: u32,
    pub min_size: Option<SizeLimit>,
    pub max_size: Option<SizeLimit>,
    /// When set, this and the next two fields override the preset's values.
    pub max_angle: Option<f64>,
    pub angle_step: Option<f64>,
    pub min_confidence: Option<f64>,
    pub mirror: bool,
    pub track: bool,
    pub filters: Vec<Step>,
    #[serde(skip_serializing_if = "is_default")]
    pub compute: Compute,
}

/// Tells serde to leave out a field that has its default value.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// One cascade to run, on the whole frame or inside the boxes of another search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Search {
    pub cascade: CascadeName,
    /// The index in [`Settings::searches`] of the search whose boxes this one looks in.
    pub inside: Option<usize>,
}

/// The backend and the device that detection runs on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Compute {
    #[serde(with = "As::<DisplayFromStr>")]
    pub backend: Backend,
    pub device: Option<String>,
    /// The number of CPU threads, or 0 for one per core.
    pub threads: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: file::Version,
            searches: vec![Search { cascade: CascadeName(DEFAULT_CASCADE.into()), inside: None }],
            preset: Preset::OpenCv,
            scale_factor: 1.1,
            min_neighbors: 3,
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
    /// Switches to a preset, and resets the angles and the confidence to its defaults. If the first cascade is the old
    /// preset's own, it becomes the new preset's.
    pub fn choose(&mut self, preset: Preset) {
        if let Some(first) = self.searches.first_mut()
            && first.cascade.0 == Path::new(self.preset.cascade())
        {
            first.cascade.0 = preset.cascade().into();
        }
        (self.preset, self.max_angle, self.angle_step, self.min_confidence) = (preset, None, None, None);
    }

    /// Returns the greatest angle to search at, and the step between angles, in degrees.
    pub fn angles(&self) -> (f64, f64) {
        (self.max_angle.unwrap_or(self.preset.max_angle()), self.angle_step.unwrap_or(self.preset.angle_step()))
    }

    /// Returns the confidence that a face needs, or `None` if the preset has no vote.
    pub fn confidence(&self) -> Option<f64> {
        self.min_confidence.or(self.preset.min_confidence())
    }

    /// Returns each search's label. A file with the same name as another cascade gets a number, which is common
    /// because OpenCV's trainer calls every result `cascade.xml`.
    pub fn labels(&self) -> Vec<String> {
        let names = self.searches.iter().map(|search| &search.cascade);
        let bundled = names.clone().filter(|name| name.file().is_none());
        let mut given: HashMap<_, _> = bundled.map(|name| (name, name.label())).collect();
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

    /// True if a vote is on but the first cascade, going by its name, is not for frontal faces. The vote would then
    /// reject nearly all that it finds.
    pub fn votes_on_other_objects(&self) -> bool {
        self.confidence().is_some() && !self.searches[0].cascade.label().contains("frontalface")
    }

    /// Returns the parameters for a search inside another's boxes, where the size limits and the angles do not apply.
    pub fn nested_params(&self) -> Params {
        Params::new().scale_factor(self.scale_factor).min_neighbors(self.min_neighbors)
    }

    /// Returns the parameters for the first search, which is the only one that is voted on.
    pub fn params(&self) -> Params {
        self.confidence().into_iter().fold(self.later_params(), Params::min_confidence)
    }

    /// Returns the parameters for the other searches that cover the whole frame.
    pub fn later_params(&self) -> Params {
        let params = self.nested_params().max_angle(self.angles().0).angle_step(self.angles().1).mirror(self.mirror);
        let params = match self.min_size {
            Some(SizeLimit::Pixels(width, height)) => params.min_size(width, height),
            Some(SizeLimit::Percent(percent)) => params.min_size_share(percent / 100.0),
            None => params,
        };
        match self.max_size {
            Some(SizeLimit::Pixels(width, height)) => params.max_size(width, height),
            Some(SizeLimit::Percent(percent)) => params.max_size_share(percent / 100.0),
            None => params,
        }
    }

    /// Builds and validates the filters that are enabled.
    pub fn chain(&self) -> Result<Vec<Filter>> {
        let steps = (1..).zip(&self.filters).filter(|(_, step)| step.enabled);
        let named = |number, step: &Step| format!("filter {number} ({})", step.operation.name());
        steps.map(|(number, step)| step.filter().with_context(|| named(number, step))).collect()
    }

    /// Returns the options for opening a detector. With a user's kernel, OpenCL is preferred, so that filtering and
    /// detection run on one device.
    pub fn options(&self) -> Options {
        self.compute.options().opencl_first(self.filters.iter().any(|step| step.enabled && step.is_program()))
    }

    /// Validates everything except the filters, which [`chain`](Self::chain) validates.
    pub fn validate(&self) -> Result<()> {
        self.params().validate()?;
        let has_vote = self.preset.min_confidence().is_some();
        ensure!(
            has_vote || self.min_confidence.is_none(),
            "a minimum confidence needs the accurate or any-angle preset"
        );
        ensure!(!self.searches.is_empty(), "no cascade is chosen");
        let in_order =
            self.searches.iter().enumerate().all(|(index, search)| search.inside.is_none_or(|outer| outer < index));
        ensure!(in_order, "a cascade can only be searched inside one that is listed before it");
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

impl Compute {
    pub fn options(&self) -> Options {
        self.device.iter().fold(Options::new().backend(self.backend).threads(self.threads), Options::device)
    }
}
