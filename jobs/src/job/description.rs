//! All that decides what a job makes of an input, in a form that does not depend on this machine.

use haarscope_media::source::RawFormat;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::work::Plan;
use crate::{
    runner::{JobRecord, PerInput},
    settings::{Compute, Settings},
};

#[derive(Serialize, Deserialize)]
pub struct Description<P> {
    pub settings: Settings,
    pub raw: Option<RawFormat>,
    pub most_frames: Option<u64>,
    pub plan: P,
}

impl<P: Plan> Description<P> {
    /// Returns the settings with each classifier's label in the place of its path, and the contents of each one's file.
    /// Those of a bundled cascade are empty.
    pub fn portable_settings(&self) -> (Settings, Vec<Vec<u8>>) {
        let mut settings = self.settings.clone();
        let mut files = Vec::new();
        let labels = settings.labels();
        for (search, label) in settings.searches.iter_mut().zip(labels) {
            let name = &mut search.classifier;
            files.push(name.file_on_disk().and_then(|path| std::fs::read(path).ok()).unwrap_or_default());
            // The extension keeps a network's file from being taken for the known network of the same name.
            let extension = if name.is_model() && name.file().is_some() { ".onnx" } else { "" };
            name.set_path((label + extension).into());
        }
        (settings, files)
    }

    /// Returns what `--resume` compares. The device is left out, because it may change between runs.
    pub fn for_record(&self, is_private: bool) -> JobRecord {
        let (settings, classifier_files) = self.portable_settings();
        let settings = Settings { compute: Compute::default(), ..settings };
        let mut plan = self.plan.for_record();
        let per_input = PerInput::take_from(&mut plan, P::PER_INPUT);
        let job =
            json!({"settings": settings, "raw": self.raw, "most_frames": self.most_frames, "work": {P::NAME: plan}});
        JobRecord { job, classifier_files, per_input, is_private }
    }
}
