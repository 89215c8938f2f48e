//! Holds the controls of the Hide task. They are apart from Find's, so that trying things there never uncovers a face.

use haarscope_core::Preset;
use haarscope_jobs::{
    Work,
    hide::{Hide, MaskOptions},
    settings::{ClassifierName, Compute, Settings, SizeLimit},
};
use serde::{Deserialize, Serialize};

/// The `--min-size` that makes the network enlarge the picture.
const TINY_FACE_SIDE: u32 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HideChoices {
    pub masks: MaskOptions,
    /// The confidence that a face needs in order to be hidden, or `None` for the default of `haarscope hide`.
    pub min_confidence: Option<f64>,
    pub finds_tiny_faces: bool,
    pub finds_any_angle: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub renames: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub drops_sound: bool,
    /// The seconds for which a live source is held back, or `None` for the default of a stream.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub delay: Option<f64>,
}

impl HideChoices {
    /// Returns the settings of `haarscope hide` with these choices, for a network and a device.
    pub fn settings(&self, network: ClassifierName, compute: Compute) -> Settings {
        let mut settings = Settings { compute, ..Hide::default_settings() };
        settings.searches[0].classifier = network;
        settings.min_confidence = self.min_confidence.or(settings.min_confidence);
        if self.finds_tiny_faces {
            settings.min_size = Some(SizeLimit::Pixels(TINY_FACE_SIDE, TINY_FACE_SIDE));
        }
        if self.finds_any_angle {
            settings.preset = Preset::AnyAngle;
        }
        settings
    }
}
