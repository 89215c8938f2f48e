//! Switches the first search between a cascade and a network, and remembers which one of each was used last.

use crate::{
    settings::{CascadeName, DetectorName, ModelName, Settings},
    weights::Weights,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DetectorKind {
    Cascade,
    Network,
}

impl DetectorKind {
    /// Returns the kind of the first search, which is the one that the views explain.
    pub fn of(settings: &Settings) -> Self {
        if settings.searches[0].detector.is_model() { Self::Network } else { Self::Cascade }
    }

    pub fn other(self) -> Self {
        if self == Self::Cascade { Self::Network } else { Self::Cascade }
    }
}

#[derive(Default)]
pub struct RecentDetectors {
    /// The last first cascade, unless that was the preset's own.
    cascade: Option<DetectorName>,
    network: Option<DetectorName>,
}

fn presets_cascade(settings: &Settings) -> DetectorName {
    CascadeName(settings.preset.cascade().into()).into()
}

impl RecentDetectors {
    /// Remembers the first detector of settings that are about to be replaced.
    pub fn remember(&mut self, settings: &Settings) {
        let first = settings.searches[0].detector.clone();
        match DetectorKind::of(settings) {
            DetectorKind::Cascade => self.cascade = Some(first).filter(|first| *first != presets_cascade(settings)),
            DetectorKind::Network => self.network = Some(first),
        }
    }

    /// Returns the network that the settings use first, or else the last one, or else the usual one.
    pub fn network(&self, settings: &Settings) -> DetectorName {
        let in_use = Some(&settings.searches[0].detector).filter(|first| first.is_model());
        in_use.or(self.network.as_ref()).cloned().unwrap_or_else(|| ModelName(Weights::ALL[0].name.into()).into())
    }

    /// Returns a copy of the settings whose first search is of this kind. The other searches stay.
    pub fn switched(&self, settings: &Settings, kind: DetectorKind) -> Settings {
        if DetectorKind::of(settings) == kind {
            return settings.clone();
        }
        let detector = match kind {
            DetectorKind::Cascade => self.cascade.clone().unwrap_or_else(|| presets_cascade(settings)),
            DetectorKind::Network => self.network(settings),
        };
        let mut switched = with_first_detector(settings, detector);
        // The preset may have changed with the kind, and each preset has its own cascade.
        if kind == DetectorKind::Cascade && self.cascade.is_none() {
            switched.searches[0].detector = presets_cascade(&switched);
        }
        switched
    }
}

/// Returns a copy of the settings with another detector in the first search.
pub fn with_first_detector(settings: &Settings, detector: DetectorName) -> Settings {
    let (mut settings, mut searches) = (settings.clone(), settings.searches.clone());
    searches[0].detector = detector;
    settings.set_searches(searches);
    settings
}
