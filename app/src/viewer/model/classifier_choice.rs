//! Switches the first search between a cascade and a network, and remembers which one of each was used last.

use haarscope_jobs::{
    settings::{CascadeName, ClassifierName, ModelName, Settings},
    weights::Weights,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClassifierKind {
    Cascade,
    Network,
}

impl ClassifierKind {
    /// Returns the kind of the first search, which is the one that the views explain.
    pub fn of(settings: &Settings) -> Self {
        if settings.searches[0].classifier.is_model() { Self::Network } else { Self::Cascade }
    }

    pub fn other(self) -> Self {
        if self == Self::Cascade { Self::Network } else { Self::Cascade }
    }
}

#[derive(Default)]
pub struct RecentClassifiers {
    /// The last first cascade, unless that was the preset's own.
    cascade: Option<ClassifierName>,
    network: Option<ClassifierName>,
}

fn presets_cascade(settings: &Settings) -> ClassifierName {
    CascadeName(settings.preset.cascade().into()).into()
}

impl RecentClassifiers {
    /// Remembers the first classifier of settings that are about to be replaced.
    pub fn remember(&mut self, settings: &Settings) {
        let first = settings.searches[0].classifier.clone();
        match ClassifierKind::of(settings) {
            ClassifierKind::Cascade => self.cascade = Some(first).filter(|first| *first != presets_cascade(settings)),
            ClassifierKind::Network => self.network = Some(first),
        }
    }

    /// Returns the network that the settings use first, or else the last one, or else the usual one.
    pub fn network(&self, settings: &Settings) -> ClassifierName {
        let in_use = Some(&settings.searches[0].classifier).filter(|first| first.is_model());
        in_use.or(self.network.as_ref()).cloned().unwrap_or_else(|| ModelName(Weights::ALL[0].name.into()).into())
    }

    /// Returns a copy of the settings whose first search is of this kind. The other searches stay.
    pub fn switched(&self, settings: &Settings, kind: ClassifierKind) -> Settings {
        if ClassifierKind::of(settings) == kind {
            return settings.clone();
        }
        let classifier = match kind {
            ClassifierKind::Cascade => self.cascade.clone().unwrap_or_else(|| presets_cascade(settings)),
            ClassifierKind::Network => self.network(settings),
        };
        let mut switched = with_first_classifier(settings, classifier);
        // The preset may have changed with the kind, and each preset has its own cascade.
        if kind == ClassifierKind::Cascade && self.cascade.is_none() {
            switched.searches[0].classifier = presets_cascade(&switched);
        }
        switched
    }
}

/// Returns a copy of the settings with another classifier in the first search.
pub fn with_first_classifier(settings: &Settings, classifier: ClassifierName) -> Settings {
    let (mut settings, mut searches) = (settings.clone(), settings.searches.clone());
    searches[0].classifier = classifier;
    settings.set_searches(searches);
    settings
}
