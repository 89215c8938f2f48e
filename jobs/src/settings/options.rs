//! The search options that a user gives, and how they change a job's default settings.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use haarscope_core::Preset;

use super::{
    Settings,
    compute::DeviceOptions,
    entry::SearchEntry,
    filters::{Operation, Step},
    names::ClassifierName,
    size_limit::SizeLimit,
};
use crate::invalid::InvalidOption;

/// Changes to some [`Settings`], whose fields of the same names they set. What is left at its default changes nothing.
#[derive(Clone, Debug, Default)]
pub struct SearchOptions {
    /// A settings file to start from.
    pub file: Option<PathBuf>,
    /// The searches, in the place of the present ones.
    pub searches: Vec<NamedSearch>,
    /// It also resets the angles and the confidence to that preset's.
    pub preset: Option<Preset>,
    /// For cascades only.
    pub scale_factor: Option<f64>,
    /// For cascades only.
    pub min_neighbors: Option<u32>,
    /// The smallest box.
    pub min_size: Option<SizeLimit>,
    /// The largest box.
    pub max_size: Option<SizeLimit>,
    /// How far the search turns either way.
    pub max_angle: Option<f64>,
    /// The most degrees from one angle to the next.
    pub angle_step: Option<f64>,
    /// For a network or a vote.
    pub min_confidence: Option<f64>,
    /// True to search the mirror image too.
    pub mirror: bool,

    /// True to equalise each frame's histogram, after any other filters.
    pub equalize: bool,
    /// Where the work runs.
    pub device: DeviceOptions,
}

/// A cascade or a network as the user names it.
#[derive(Clone, Debug)]
pub struct NamedSearch {
    /// What to search with.
    pub classifier: ClassifierName,
    /// The path or the label of the cascade or network in whose boxes it searches. That is added if it is not listed.
    pub inside: Option<PathBuf>,
}

impl SearchOptions {
    /// Applies the options to `base`, or to the settings file if there is one, and validates the result.
    pub fn apply(&self, mut base: Settings) -> Result<Settings> {
        if let Some(path) = &self.file {
            base = base.replaced_by_file(path)?;
        }
        InvalidOption::check(|| self.change(&mut base))?;
        Ok(base)
    }

    fn change(&self, settings: &mut Settings) -> Result<()> {
        if let Some(preset) = self.preset.filter(|&preset| preset != settings.preset) {
            settings.choose(preset);
        }
        if !self.searches.is_empty() {
            settings.set_searches(self.entries()?);
            settings.preset = self.preset.unwrap_or(settings.preset);
        }
        settings.scale_factor = self.scale_factor.unwrap_or(settings.scale_factor);
        settings.min_neighbors = self.min_neighbors.unwrap_or(settings.min_neighbors);
        settings.min_size = self.min_size.or(settings.min_size);
        settings.max_size = self.max_size.or(settings.max_size);
        settings.max_angle = self.max_angle.or(settings.max_angle);
        settings.angle_step = self.angle_step.or(settings.angle_step);
        settings.min_confidence = self.min_confidence.or(settings.min_confidence);
        settings.mirror |= self.mirror;

        let equalize = Step::new(Operation::Equalize {});
        if self.equalize && settings.filters.last() != Some(&equalize) {
            settings.filters.push(equalize);
        }
        self.device.apply(&mut settings.compute);

        for (is_given, option, counterpart) in [
            (self.scale_factor.is_some(), "--scale-factor", "--preset and --min-size choose a network's scales"),
            (self.min_neighbors.is_some(), "--min-neighbors", "a network has --min-confidence"),
        ] {
            ensure!(!is_given || settings.has_cascade(), "{option} is for cascades, and none is chosen: {counterpart}");
        }
        settings.validate()
    }

    /// Returns a message for each option that will not do what the user probably expects in these `settings`.
    pub fn surprises(&self, settings: &Settings) -> Vec<String> {
        let mut messages = Vec::new();
        let (max_angle, _) = settings.angles();
        if self.angle_step.is_some() && max_angle == 0.0 {
            messages.push("--angle-step has no effect without --max-angle".to_owned());
        }
        for (search, label) in settings.searches.iter().zip(settings.labels()) {
            if label != search.classifier.label() {
                messages.push(format!("{} is labelled {label}, as another detector has its name", search.classifier));
            }
        }
        if settings.votes_on_other_objects() {
            messages.push(format!(
                "the {} preset keeps only what looks like a face from the front; --max-angle turns {} without a vote",
                settings.preset,
                settings.searches[0].classifier.label()
            ));
        }
        if settings.has_vote() && self.min_neighbors.is_some() && settings.searches.len() == 1 {
            messages.push("--min-neighbors has no effect on a vote; --min-confidence takes its place".to_owned());
        }
        messages
    }

    /// Returns what the search with this index is inside. The text is the path or the label of an earlier search or of a
    /// later network, or else names a further classifier.
    fn outer_of(&self, index: usize, text: &Path) -> ClassifierName {
        let earlier = self.searches[..index].iter().rev();
        let later_models = self.searches[index + 1..].iter().filter(|search| search.classifier.is_model());
        let mut others = earlier.chain(later_models).map(|search| &search.classifier);
        let named = others.find(|name| name.as_path() == text || Path::new(&name.label()) == text);
        named.cloned().unwrap_or_else(|| ClassifierName::from_path(text.to_owned()))
    }

    /// Lists the searches with each outer one before those inside it. Repeated searches are dropped.
    fn entries(&self) -> Result<Vec<SearchEntry>> {
        let mut entries = Vec::<SearchEntry>::new();
        for (index, NamedSearch { classifier, inside }) in self.searches.iter().enumerate() {
            let mut entry = SearchEntry::whole_frame(classifier.clone());
            if let Some(text) = inside {
                let outer = self.outer_of(index, text);
                let example = "write the inner one first, as in --cascade eye --inside frontalface_default";
                ensure!(outer != *classifier, "{classifier} cannot be searched inside itself: {example}");
                entry.inside = entries.iter().rposition(|known| known.classifier == outer);
                if entry.inside.is_none() {
                    entry.inside = Some(entries.len());
                    entries.push(SearchEntry::whole_frame(outer));
                }
            }
            if !entries.contains(&entry) {
                entries.push(entry);
            }
        }
        Ok(entries)
    }
}
