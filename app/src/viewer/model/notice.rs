//! Keeps the messages for the user, each for as long as its cause lasts.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

const CONFIRMATION_TIME: Duration = Duration::from_secs(6);

/// What a warning is about, which decides when it is out of date.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    /// The input on screen. The warning goes when another input is shown.
    Input,
    /// A file that could not be opened. The warning goes when the user opens or selects something else.
    Opening,
    /// A fallback to another device. The warning goes when the user chooses another device.
    Device,
    /// A change of preset that the viewer made. The warning goes when the settings change again.
    Preset,
    /// An export. The warning goes when the next export is asked for, or another input is shown.
    Export,
    /// A corrections file. The warning goes when other files are opened.
    Corrections,
    /// The Train task's project. The warning goes when a training starts, or another project is opened.
    Training,
    /// The stored settings. The warning goes when the settings change.
    StoredSettings,
}

#[derive(Debug)]
pub struct Warning {
    pub topic: Topic,
    pub text: String,
}

/// The news that an export has ended well.
#[derive(Debug)]
pub struct Saved {
    pub summary: String,
    pub advice: Option<String>,
    /// The folder that holds what was saved.
    pub folder: PathBuf,
}

#[derive(Debug, Default)]
pub struct Notices {
    /// It stays until it is dismissed, or until the warnings about exports are cleared.
    pub saved: Option<Saved>,
    /// Failures and fallbacks, oldest first. Each stays until it is dismissed or its cause has gone.
    pub warnings: Vec<Warning>,
    /// The news that something went as expected, and the time at which it goes away.
    pub confirmation: Option<(String, Instant)>,
}

impl Notices {
    pub fn warn(&mut self, topic: Topic, text: String) {
        self.warnings.retain(|old| old.text != text);
        self.warnings.push(Warning { topic, text });
    }

    pub fn confirm(&mut self, text: String) {
        self.confirmation = Some((text, Instant::now() + CONFIRMATION_TIME));
    }

    /// Removes the warnings about these topics, because their cause has gone.
    pub fn clear(&mut self, topics: &[Topic]) {
        self.saved.take_if(|_| topics.contains(&Topic::Export));
        self.warnings.retain(|warning| !topics.contains(&warning.topic));
    }
}
