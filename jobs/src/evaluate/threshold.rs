//! The setting that trades recall against false positives: a minimum of neighbours or of confidence.

use haarscope_core::Detection;

use crate::settings::Settings;

/// The highest `--min-neighbors` that is tried.
const MAX_NEIGHBORS: u32 = 100;
/// The lowest `--min-confidence` that is tried.
const MIN_CONFIDENCE: f64 = 0.01;

/// The test that decides whether a box is reported. Raising it only removes boxes, so the results at every value can be
/// filtered from one scan at the loosest value.
#[derive(Clone, Copy, Debug)]
pub enum Threshold {
    /// A cascade's `min_neighbors`.
    Neighbors(u32),
    /// The lowest confidence of a network's box.
    Confidence(f64),
}

impl Threshold {
    pub(super) fn of(settings: &Settings) -> Self {
        settings.confidence().map_or(Self::Neighbors(settings.min_neighbors), Self::Confidence)
    }

    /// Returns the values of this kind to try, from the strictest to the loosest. With raw hits there is only one.
    pub(super) fn range(self) -> Vec<Self> {
        match self {
            Self::Neighbors(0) => vec![self],
            Self::Neighbors(own) => {
                (1..=MAX_NEIGHBORS).chain((own > MAX_NEIGHBORS).then_some(own)).rev().map(Self::Neighbors).collect()
            }
            Self::Confidence(_) => (1..100).rev().map(|percent| Self::Confidence(f64::from(percent) / 100.0)).collect(),
        }
    }

    /// Lowers this threshold in `settings` far enough that a scan finds every box that any value in its range passes.
    pub(super) fn loosen(self, settings: &mut Settings) {
        match self {
            Self::Neighbors(own) => settings.min_neighbors = own.min(1),
            Self::Confidence(own) => settings.min_confidence = Some(own.min(MIN_CONFIDENCE)),
        }
    }

    /// Returns the number that this kind of threshold tests, by which boxes are also ranked.
    pub(super) fn score_of(self, found: &Detection) -> f64 {
        match self {
            Self::Neighbors(_) => found.neighbors.into(),
            Self::Confidence(_) => found.confidence.unwrap_or(0.0),
        }
    }

    pub(super) fn passes(self, found: &Detection) -> bool {
        match self {
            Self::Neighbors(minimum) => found.neighbors > minimum,
            Self::Confidence(minimum) => found.confidence >= Some(minimum),
        }
    }

    /// Returns its name and value as they appear in JSON output.
    pub fn key_and_value(self) -> (&'static str, serde_json::Value) {
        match self {
            Self::Neighbors(minimum) => ("min_neighbors", minimum.into()),
            Self::Confidence(minimum) => ("min_confidence", minimum.into()),
        }
    }

    /// Returns the command-line option that sets it, such as `--min-neighbors 3`.
    pub fn option(self) -> String {
        let (key, value) = self.key_and_value();
        format!("--{} {value}", key.replace('_', "-"))
    }
}
