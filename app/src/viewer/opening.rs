//! The files that are opened to work with, and not to be looked at.

use std::path::{Path, PathBuf};

use anyhow::Result;
use haarscope_core::limits;

use super::{chores::News, command::Command};
use crate::{
    evaluate::truth,
    settings::{CascadeName, Program, Settings},
    source::files::has_extension,
    text,
};

#[derive(Clone, Copy)]
pub enum Kind {
    Cascade,
    Settings,
    Labels,
    Kernel,
}

impl Kind {
    /// `None` for a picture, a video or a folder. Labels bring their own pictures, so they must come alone.
    pub fn of(path: &Path, is_alone: bool) -> Option<Self> {
        let is = |extensions: &[&str]| has_extension(path, extensions);
        match () {
            () if is(&["xml"]) || is(&["gz"]) && has_extension(&path.with_extension(""), &["xml"]) => {
                Some(Self::Cascade)
            }
            () if is(&["toml"]) => Some(Self::Settings),
            () if is(&["cl"]) => Some(Self::Kernel),
            () => (is_alone && is(&["jsonl", "json", "dat", "lst", "txt", "info"])).then_some(Self::Labels),
        }
    }

    pub fn load(self, path: PathBuf) -> Result<News> {
        Ok(match self {
            Self::Cascade => {
                let name = CascadeName(std::path::absolute(&path).unwrap_or(path));
                name.load()?;
                News::Cascade(name)
            }
            Self::Settings => News::Settings { settings: Box::new(Settings::open(&path)?), path, opened: true },
            Self::Labels => News::Do(Command::OpenLabels(truth::read(&path, None, None)?.into())),
            Self::Kernel => {
                let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                let source = text::read(&path, limits::SOURCE_BYTES)?.replace('\r', "");
                News::Program(Program { name, source, ..Program::default() })
            }
        })
    }
}
