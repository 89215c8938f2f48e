//! Saves the choices that survive a restart, as versioned JSON in eframe's storage.

use std::{collections::BTreeMap, path::PathBuf};

use haarscope_jobs::{
    crop::CropOptions,
    settings::{CascadeName, ClassifierName, ModelName, Settings, UserKernelSource},
};
use serde::{Deserialize, Serialize};

use super::hide_choices::HideChoices;

const KEY: &str = "haarscope";
const VERSION: u32 = 1;
const MOST_RECENT_FILES: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum ThemeChoice {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stored {
    version: u32,
    pub settings: Settings,
    pub show_hits: bool,
    pub mirror_camera: bool,
    pub loop_video: bool,
    /// The cascade files that have been opened, which the menus of cascades offer again.
    pub cascade_files: Vec<CascadeName>,
    /// The same for networks' files.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub network_files: Vec<ModelName>,
    #[serde(skip_serializing_if = "is_default")]
    pub hide: HideChoices,
    #[serde(skip_serializing_if = "is_default")]
    pub portraits: CropOptions,
    /// The folder of the Train task's last project.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub training_folder: Option<PathBuf>,
    /// The names that the user has given to cascades' files.
    #[serde(skip_serializing_if = "is_default")]
    pub cascade_names: BTreeMap<PathBuf, String>,
    /// The cascades whose objects the Hide task hides as well as the faces.
    #[serde(skip_serializing_if = "is_default")]
    pub also_hidden: Vec<CascadeName>,
    /// The files and folders that were opened last, the newest first.
    #[serde(skip_serializing_if = "is_default")]
    pub recent: Vec<PathBuf>,
    #[serde(skip_serializing_if = "is_default")]
    pub theme: ThemeChoice,
    /// Whether Find's strip of the method's steps is folded away.
    #[serde(skip_serializing_if = "is_default")]
    pub folds_method: bool,
    /// Whether the preset that the user picked last is Fast, which the settings alone cannot tell from no choice.
    #[serde(skip_serializing_if = "is_default")]
    pub prefers_fast: bool,
    /// Pairs of a kernel in the settings and an edit of it that was typed but did not build.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub drafts: Vec<(UserKernelSource, UserKernelSource)>,
    /// Stored text that this version could not read. It is carried along, never thrown away.
    #[serde(skip_serializing_if = "Option::is_none")]
    unreadable: Option<String>,
    /// The warning to show, if the stored text could not be read in this run.
    #[serde(skip)]
    pub load_error: Option<String>,
}

impl Default for Stored {
    fn default() -> Self {
        let (settings, cascade_files) = Default::default();
        Self {
            version: VERSION,
            settings,
            show_hits: false,
            mirror_camera: true,
            loop_video: true,
            cascade_files,
            network_files: Vec::new(),
            hide: HideChoices::default(),
            portraits: CropOptions::default(),
            training_folder: None,
            cascade_names: BTreeMap::new(),
            also_hidden: Vec::new(),
            recent: Vec::new(),
            theme: ThemeChoice::System,
            folds_method: false,
            prefers_fast: false,
            drafts: Vec::new(),
            unreadable: None,
            load_error: None,
        }
    }
}

impl Stored {
    /// Reads what was stored. If that cannot be used, it returns the defaults with a `load_error`.
    pub fn load(storage: Option<&dyn eframe::Storage>) -> Self {
        storage.and_then(|storage| storage.get_string(KEY)).map_or_else(Self::default, Self::parse)
    }

    fn parse(text: String) -> Self {
        let cause = match serde_json::from_str::<Self>(&text) {
            Ok(stored) if stored.version > VERSION => "they come from a newer haarscope".to_owned(),
            Ok(stored) => match stored.settings.validate() {
                Ok(()) => return stored,
                Err(error) => error.to_string(),
            },
            Err(error) => error.to_string(),
        };
        let load_error = format!("Using the default settings, since the saved ones cannot be read: {cause}");
        Self { unreadable: Some(text), load_error: Some(load_error), ..Self::default() }
    }

    /// Puts a path first among the recent ones. Of several, it takes their folder if they share one.
    pub fn remember(&mut self, paths: &[PathBuf]) {
        let path = match paths {
            [only] => Some(only.as_path()),
            [first, others @ ..] => {
                first.parent().filter(|_| others.iter().all(|other| other.parent() == first.parent()))
            }
            [] => None,
        };
        let absolute = path.and_then(|path| std::path::absolute(std::path::Path::new(".").join(path)).ok());
        if let Some(path) = absolute.filter(|path| path.to_str().is_some() && path.exists()) {
            self.recent.retain(|old| *old != path);
            self.recent.insert(0, path);
            self.recent.truncate(MOST_RECENT_FILES);
        }
    }

    /// Returns the user's name for a cascade or a network, or else its label.
    pub fn name_of(&self, classifier: &ClassifierName) -> String {
        let given =
            self.cascade_names.get(classifier.as_path()).map(|name| name.trim()).filter(|name| !name.is_empty());
        given.map_or_else(|| classifier.label(), str::to_owned)
    }

    pub fn save(&self, storage: &mut dyn eframe::Storage) {
        // Serialising fails only for a path that is not Unicode, and then the settings that were stored before stay.
        if let Ok(text) = serde_json::to_string(self) {
            storage.set_string(KEY, text);
        }
    }
}

/// A choice that the user has left alone is not stored, so that it follows the default of a later version.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_reads_whole() {
        let text = r#"{"version":1,"settings":{"version":1,"searches":[{"cascade":"frontalface_alt2","inside":null},{"cascade":"my/eye.xml","inside":0}],"preset":"accurate","scale_factor":1.25,"min_neighbors":5,"min_size":"3%","max_size":"200x300","max_angle":30.0,"angle_step":null,"min_confidence":0.8,"mirror":false,"track":true,"filters":[{"filter":"equalize","enabled":true}],"compute":{"backend":"opencl","device":"nvidia","threads":2}},"show_hits":true,"mirror_camera":false,"loop_video":false,"cascade_files":["my/eye.xml"],"drafts":[[{"entry":null,"source":"a"},{"entry":null,"source":"b"}]]}"#;
        let stored = Stored::parse(text.to_owned());
        let upgraded = text.replace(r#""settings":{"version":1"#, r#""settings":{"version":2"#);
        assert_eq!((serde_json::to_string(&stored).unwrap(), stored.load_error), (upgraded, None));
    }

    #[test]
    fn settings_with_a_network_read_whole_and_are_written_back_the_same() {
        let text = r#"{"version":1,"settings":{"version":2,"searches":[{"model":"yunet","inside":null},{"cascade":"eye","inside":0}],"preset":"accurate","scale_factor":1.1,"min_neighbors":3,"min_size":null,"max_size":null,"max_angle":null,"angle_step":null,"min_confidence":0.5,"mirror":false,"track":false,"filters":[]},"show_hits":false,"mirror_camera":true,"loop_video":true,"cascade_files":[],"network_files":["my/net.onnx"]}"#;
        let stored = Stored::parse(text.to_owned());
        assert_eq!((serde_json::to_string(&stored).unwrap().as_str(), stored.load_error), (text, None));
    }

    #[test]
    fn the_choices_for_hiding_portraits_and_training_read_whole_and_are_written_back_the_same() {
        let choices = r#""hide":{"masks":{"style":"Solid","shape":"Box","margin":0.5},"min_confidence":0.4,"finds_tiny_faces":true,"finds_any_angle":true},"portraits":{"size":[400,500],"margin":0.75,"largest":true,"align":true,"format":"Webp","quality":null},"training_folder":"my/signs"}"#;
        let stored = Stored::parse(format!(r#"{{"version":1,{choices}"#));
        assert!(stored.load_error.is_none() && serde_json::to_string(&stored).unwrap().ends_with(choices));
    }

    #[test]
    fn the_delay_of_live_hiding_reads_whole_and_is_written_back_the_same() {
        let choices = r#""hide":{"masks":{"style":"Solid","shape":"Box","margin":0.5},"min_confidence":null,"finds_tiny_faces":false,"finds_any_angle":false,"delay":0.25}}"#;
        let stored = Stored::parse(format!(r#"{{"version":1,{choices}"#));
        assert!(stored.hide.delay == Some(0.25) && serde_json::to_string(&stored).unwrap().ends_with(choices));
    }

    #[test]
    fn names_recent_files_and_the_look_read_whole_and_are_written_back_the_same() {
        let choices = r#""cascade_names":{"/signs/haarscope-cascade.xml":"Road signs"},"also_hidden":["/signs/haarscope-cascade.xml"],"recent":["/holiday"],"theme":"Light","folds_method":true,"prefers_fast":true}"#;
        let stored = Stored::parse(format!(r#"{{"version":1,{choices}"#));
        assert!(stored.load_error.is_none() && serde_json::to_string(&stored).unwrap().ends_with(choices));
    }

    #[test]
    fn unreadable_settings_are_announced_and_kept() {
        for text in ["{", r#"{"version":2}"#, r#"{"settings":{"searches":[]}}"#] {
            let stored = Stored::parse(text.to_owned());
            assert_eq!((stored.settings, stored.unreadable.as_deref()), (Settings::default(), Some(text)));
            assert!(stored.load_error.is_some());
        }
    }
}
