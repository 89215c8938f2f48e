//! The one settings value that the viewer and the command line both build, so that either can repeat the other.

mod file;
mod filters;

use std::{
    collections::HashMap,
    fmt,
    path::{Path, PathBuf},
    str::FromStr,
};

use anyhow::{Context, Result, bail, ensure};
pub use filters::{Operation, Program, Step};
use haarscope_core::{Backend, Cascade, Options, Params, Preset, filter::Filter};
use serde::{Deserialize, Serialize};

use crate::text::parse_size;

pub const DEFAULT_CASCADE: &str = Preset::OpenCv.cascade();

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub version: file::Version,
    /// Never empty. A search comes after the one that it is inside.
    pub searches: Vec<Search>,
    #[serde(with = "as_text")]
    pub preset: Preset,
    pub scale_factor: f64,
    pub min_neighbors: u32,
    pub min_size: Option<SizeLimit>,
    pub max_size: Option<SizeLimit>,
    /// These three override the preset's.
    pub max_angle: Option<f64>,
    pub angle_step: Option<f64>,
    pub min_confidence: Option<f64>,
    pub mirror: bool,
    pub track: bool,
    pub filters: Vec<Step>,
    #[serde(skip_serializing_if = "is_default")]
    pub compute: Compute,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// One cascade to run, on the whole frame or inside the boxes of another search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Search {
    pub cascade: CascadeName,
    pub inside: Option<usize>,
}

/// Where detection runs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Compute {
    #[serde(with = "as_text")]
    pub backend: Backend,
    pub device: Option<String>,
    /// 0 for one per core.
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
    /// Takes a preset with its own angles and confidence, and with its cascade unless another has been chosen.
    pub fn choose(&mut self, preset: Preset) {
        let first = self.searches.first_mut().map(|search| &mut search.cascade.0);
        first
            .filter(|name| *name == Path::new(self.preset.cascade()))
            .into_iter()
            .for_each(|name| *name = preset.cascade().into());
        (self.preset, self.max_angle, self.angle_step, self.min_confidence) = (preset, None, None, None);
    }

    /// The greatest angle, and the step.
    pub fn angles(&self) -> (f64, f64) {
        (self.max_angle.unwrap_or(self.preset.max_angle()), self.angle_step.unwrap_or(self.preset.angle_step()))
    }

    /// The confidence that a face needs, if there is a vote.
    pub fn confidence(&self) -> Option<f64> {
        self.min_confidence.or(self.preset.min_confidence())
    }

    /// Each search's label. A file that is named like another cascade gets a number, as training calls each `cascade.xml`.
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

    /// Whether the first cascade, by its name, proposes what a vote for frontal faces would turn down.
    pub fn votes_on_other_objects(&self) -> bool {
        self.confidence().is_some() && !self.searches[0].cascade.label().contains("frontalface")
    }

    /// The parameters inside another search's boxes, where the size limits and the angles do not apply.
    pub fn nested_params(&self) -> Params {
        Params::new().scale_factor(self.scale_factor).min_neighbors(self.min_neighbors)
    }

    /// The parameters of the first search, the only one that is voted on.
    pub fn params(&self) -> Params {
        self.confidence().into_iter().fold(self.later_params(), Params::min_confidence)
    }

    /// The parameters of the other searches of the whole frame.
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

    /// The filters that are switched on, checked.
    pub fn chain(&self) -> Result<Vec<Filter>> {
        let steps = (1..).zip(&self.filters).filter(|(_, step)| step.enabled);
        let named = |number, step: &Step| format!("filter {number} ({})", step.operation.name());
        steps.map(|(number, step)| step.filter().with_context(|| named(number, step))).collect()
    }

    /// Where to run, so that the filters' pixels stay on one device.
    pub fn options(&self) -> Options {
        self.compute.options().opencl_first(self.filters.iter().any(|step| step.enabled && step.is_program()))
    }

    /// Checks all but the filters, which [`chain`](Self::chain) does.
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

    /// The options of `haarscope detect` that give these settings. Defaults are left out.
    /// `None` if there are filters that only a settings file can give.
    pub fn arguments(&self) -> Option<Vec<String>> {
        let (mut default, mut words) = (Self::default(), Vec::new());
        default.choose(self.preset);
        let mut option = |name: &str, value: Option<String>| {
            words.extend(value.into_iter().flat_map(|value| [name.to_owned(), value]))
        };
        option("--preset", (self.preset != Preset::OpenCv).then(|| self.preset.to_string()));
        for (name, value) in [
            ("--max-angle", self.max_angle),
            ("--angle-step", self.angle_step),
            ("--min-confidence", self.min_confidence),
        ] {
            option(name, value.map(|value| value.to_string()));
        }
        for search in self.searches.iter().filter(|_| self.searches != default.searches) {
            option("--cascade", Some(search.cascade.to_string()));
            option("--inside", search.inside.map(|outer| self.searches[outer].cascade.to_string()));
        }
        option("--scale-factor", (self.scale_factor != default.scale_factor).then(|| self.scale_factor.to_string()));
        option(
            "--min-neighbors",
            (self.min_neighbors != default.min_neighbors).then(|| self.min_neighbors.to_string()),
        );
        option("--min-size", self.min_size.map(|size| size.to_string()));
        option("--max-size", self.max_size.map(|size| size.to_string()));
        option("--backend", (self.compute.backend != Backend::Auto).then(|| self.compute.backend.to_string()));
        option("--device", self.compute.device.clone());
        option("--threads", (self.compute.threads != 0).then(|| self.compute.threads.to_string()));
        words.extend(self.mirror.then(|| "--mirror".to_owned()));
        words.extend(self.track.then(|| "--track".to_owned()));
        match self.filters.iter().filter(|step| step.enabled).collect::<Vec<_>>()[..] {
            [] => {}
            [only] if *only == Step::new(Operation::Equalize {}) => words.push("--equalize".to_owned()),
            _ => return None,
        }
        Some(words)
    }
}

impl Compute {
    pub fn options(&self) -> Options {
        self.device.iter().fold(Options::new().backend(self.backend).threads(self.threads), Options::device)
    }
}

/// A bundled cascade's name, or the path of a file.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CascadeName(pub PathBuf);

impl CascadeName {
    /// The file, unless this is a bundled cascade. A file that exists wins over a bundled cascade of the same name.
    pub fn file(&self) -> Option<&Path> {
        let bare = self.0.components().count() == 1;
        let stock_file = || self.0.to_str().is_some_and(Cascade::is_bundled);
        let bundled = bare && !self.0.is_file() && (self.0.extension().is_none() || stock_file());
        (!bundled).then_some(&self.0)
    }

    pub fn load(&self) -> Result<Cascade> {
        let xml = self.0.with_extension("xml");
        if self.file().is_none() && !Cascade::is_bundled(&self.label()) && xml.is_file() {
            bail!("no bundled cascade is called `{self}`; for the file, write {}", xml.display());
        }
        Ok(self.file().map_or_else(|| Cascade::bundled(&self.0.to_string_lossy()), Cascade::open)?)
    }

    /// What its detections are labelled: the name, or the file's name without `.xml` and `.gz`.
    pub fn label(&self) -> String {
        let name = self.0.file_name().unwrap_or_default().to_string_lossy();
        name.trim_end_matches(".gz").trim_end_matches(".xml").to_owned()
    }
}

impl fmt::Display for CascadeName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.display().fmt(f)
    }
}

/// A box size: `30`, `30x30`, `30,30`, or `3%` of the frame's shorter side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "WrittenSize")]
pub enum SizeLimit {
    Pixels(u32, u32),
    Percent(f64),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a size such as 30, \"30x40\" or \"3%\"")]
enum WrittenSize {
    Side(u32),
    Text(String),
}

impl TryFrom<WrittenSize> for SizeLimit {
    type Error = anyhow::Error;

    fn try_from(written: WrittenSize) -> Result<Self> {
        match written {
            WrittenSize::Side(side) => Ok(Self::Pixels(side, side)),
            WrittenSize::Text(text) => text.parse(),
        }
    }
}

impl From<SizeLimit> for String {
    fn from(size: SizeLimit) -> Self {
        size.to_string()
    }
}

impl FromStr for SizeLimit {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        match (text.trim().strip_suffix('%').map(|number| number.trim().parse()), parse_size(text)) {
            (Some(Ok(percent @ 0.0..=100.0)), _) => Ok(Self::Percent(percent)),
            (Some(_), _) => bail!("a share is a number from 0% to 100%, such as 3% or 2.5%"),
            (None, Some((width, height))) => Ok(Self::Pixels(width, height)),
            (None, None) => {
                bail!("write a size in pixels as 30 or 30x40, or as a share of the shorter side, such as 3%")
            }
        }
    }
}

impl fmt::Display for SizeLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pixels(width, height) => write!(f, "{width}x{height}"),
            Self::Percent(percent) => write!(f, "{percent}%"),
        }
    }
}

/// Stores the library's named values by their names.
mod as_text {
    use std::{fmt::Display, str::FromStr};

    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(deserializer: D) -> Result<T, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }

    pub mod optional {
        use super::*;

        pub fn serialize<S: Serializer>(value: &Option<impl Display>, serializer: S) -> Result<S::Ok, S::Error> {
            serde::Serialize::serialize(&value.as_ref().map(ToString::to_string), serializer)
        }

        pub fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
            from: D,
        ) -> Result<Option<T>, D::Error> {
            Option::<String>::deserialize(from)?.map(|text| text.parse().map_err(D::Error::custom)).transpose()
        }
    }
}
