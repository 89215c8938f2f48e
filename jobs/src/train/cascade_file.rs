//! Saves a cascade as it grows, without losing one that was there before.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use haarscope_core::{Cascade, limits, train::Trainer};
use haarscope_media::{output::Outputs, paths::path_text, source::Input, text};

use super::options::Training;
use crate::events::{Event, Report};

/// What becomes of the file that is at the output's path.
enum Earlier {
    /// There is none, or this training continues it. Each stage replaces it.
    Continued,
    /// It is renamed before the first stage is saved, for this reason.
    KeptAside(&'static str),
    /// It stays until the training has finished, and is then replaced.
    Replaced,
}

pub struct CascadeFile {
    path: PathBuf,
    outputs: Outputs,
    earlier: Earlier,
    starts_over: bool,
}

impl CascadeFile {
    pub fn open(training: &Training) -> Result<Self> {
        let path = training.output.clone();
        let outputs = Outputs::sparing(&training.truth.as_ref().map(Input::file));
        // A folder that cannot be written to should fail now, and not after the first stage.
        drop(outputs.create(&path)?);
        let earlier = match (path.is_file(), training.starts_over) {
            (false, _) => Earlier::Continued,
            (true, true) => Earlier::Replaced,
            (true, false) => Earlier::KeptAside("was not made by this training"),
        };
        Ok(Self { path, outputs, earlier, starts_over: training.starts_over })
    }

    /// Lets the trainer go on from the file, if this training has made it. Returns the number of stages that it takes.
    pub fn resume(&mut self, trainer: &mut Trainer) -> Option<usize> {
        let text = text::read(&self.path, limits::CASCADE_BYTES).ok().filter(|_| !self.starts_over)?;
        let stages = trainer.resume(&text)?;
        let has_more = Cascade::from_bytes(text.as_bytes()).is_ok_and(|cascade| cascade.stages().len() > stages);
        self.earlier = if has_more { Earlier::KeptAside("has more stages") } else { Earlier::Continued };
        Some(stages)
    }

    pub fn save_stage(&mut self, xml: &str, report: &mut Report) -> Result<()> {
        if let Earlier::Replaced = self.earlier { Ok(()) } else { self.save_finished(xml, report) }
    }

    pub fn save_finished(&mut self, xml: &str, report: &mut Report) -> Result<()> {
        let file = self.outputs.write(&self.path, &[xml.as_bytes()])?;
        if let Earlier::KeptAside(reason) = self.earlier {
            let kept = path_text(&move_aside(&self.path)?);
            report(Event::Warning(format!("{} {reason}, so it is kept as {kept}", path_text(&self.path))));
        }
        self.earlier = Earlier::Continued;
        file.commit()
    }
}

/// Renames `mine.xml` to the first of `mine.old-1.xml`, `mine.old-2.xml` and so on that is free.
fn move_aside(path: &Path) -> Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_extension(format!("old-{number}.xml")));
    let free = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    std::fs::rename(path, &free).with_context(|| format!("cannot rename {}", path_text(path)))?;
    Ok(free)
}
