//! Opens the example of a task.

use std::path::PathBuf;

use haarscope_jobs::settings::{Operation, Step};
use haarscope_media::source::Input;

use super::Viewer;
use crate::viewer::{background::examples, model::action::Example};

const SHARPENING_KERNEL: &str = "0 -1 0; -1 5 -1; 0 -1 0";

impl Viewer {
    pub(super) fn open_example(&mut self, example: Example) {
        let folder = self.examples_folder.clone();
        match example {
            Example::Video => self.background.open_example(examples::moving_sample),
            Example::Score => self.background.open_example(move || examples::labelled_photos(&folder.join("faces"))),
            Example::Training => {
                self.background.open_example(move || examples::warning_signs(folder.join("warning signs")))
            }
            Example::Filters => {
                let sharpen = Operation::Convolve { kernel: SHARPENING_KERNEL.to_owned(), anchor: None, delta: 0.0 };
                let mut settings = self.session.settings().clone();
                settings.filters.extend([Operation::Equalize {}, sharpen].map(Step::new));
                self.session.views.filters.open_step = Some(settings.filters.len() - 1);
                self.set_settings(settings);
            }
        }
    }

    /// Opens the Train task's example. The user's own project stays the one that is opened next time.
    pub(super) fn open_training_example(&mut self, folder: PathBuf, pictures: Vec<Input>) {
        let own = self.session.stored.training_folder.clone();
        self.open(pictures);
        self.open_project(folder);
        self.session.stored.training_folder = own;
        self.session.training.is_example = true;
    }
}
