//! Saves a cascade as it grows, without losing one that was there before.
//!
//! Each stage is saved in a hidden draft beside the output, from which a stopped training goes on. If there is no
//! finished cascade at the output, each stage is saved there too, so that a stopped training leaves a usable one.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use haarscope_core::{
    Cascade, limits,
    train::{Trainer, is_as_trained},
};
use haarscope_media::{
    output::{Outputs, Policy},
    ownership::Stamp,
    paths::{folder_of, hidden_beside, path_text},
    source::Input,
    text,
};
use tempfile::TempPath;

use super::options::Training;
use crate::events::{Event, Report};

/// A hidden file that keeps a second training away from an output. Dropping it removes it.
struct Lock {
    _path: TempPath,
    _file: File,
}

impl Lock {
    fn take(output: &Path) -> Result<Self> {
        let path = hidden_beside(output, ".lock");
        loop {
            let file = fs::create_dir_all(folder_of(output)).and_then(|()| File::create(&path));
            let file = file.with_context(|| format!("cannot write in {}", path_text(folder_of(output))))?;
            // Other errors are ignored, because some network file systems do not support locks.
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                bail!("another training is writing {}", path_text(output));
            }
            // A training that has just ended may have removed the file before it was locked.
            if path.exists() {
                return Ok(Self { _path: TempPath::try_from_path(path)?, _file: file });
            }
        }
    }
}

pub struct CascadeFile {
    path: PathBuf,
    draft_path: PathBuf,
    outputs: Outputs,
    /// The file at the output, as it was when it was found to be replaceable.
    replaceable: Option<Stamp>,
    /// The texts of the output and of the draft when the training began.
    earlier: Option<String>,
    draft: Option<String>,
    /// True if the output holds no finished cascade, and so gets every stage.
    shows_each_stage: bool,
    /// Why the cascade at the output is kept under another name, if it is.
    reason_to_keep: Option<&'static str>,
    starts_over: bool,
    _lock: Lock,
}

impl CascadeFile {
    pub fn open(training: &Training) -> Result<Self> {
        let path = training.output.clone();
        let policy = Policy { overwrite: training.overwrite, is_precious: true, ..Policy::default() };
        let outputs = Outputs::new(policy, &training.truth.as_ref().map(Input::file));
        outputs.check_place(&path)?;
        let lock = Lock::take(&path)?;

        let draft_path = hidden_beside(&path, ".draft");
        let read = |path: &Path| Stamp::of(path).and_then(|_| text::read(path, limits::CASCADE_BYTES).ok());
        let replaceable = Stamp::of(&path);
        let earlier = read(&path);
        let draft = read(&draft_path);
        let is_trained = earlier.as_deref().is_some_and(is_as_trained);
        if !is_trained {
            outputs.check(&path)?;
        }
        let is_empty = replaceable.is_none_or(|stamp| stamp.bytes == 0);
        let is_kept = is_trained && !training.starts_over && !training.overwrite;
        Ok(Self {
            shows_each_stage: is_empty,
            reason_to_keep: is_kept.then_some("was not made by this training"),
            starts_over: training.starts_over,
            _lock: lock,
            path,
            draft_path,
            outputs,
            replaceable,
            earlier,
            draft,
        })
    }

    /// Lets the trainer go on from the output or the draft, if this training has made one. Returns the number of stages
    /// that it takes.
    pub fn resume(&mut self, trainer: &mut Trainer) -> Option<usize> {
        if self.starts_over {
            return None;
        }
        let from_output =
            self.earlier.as_deref().filter(|text| is_as_trained(text)).and_then(|text| trainer.resume(text));
        if let Some((text, stages)) = self.earlier.as_ref().zip(from_output) {
            let has_more = Cascade::from_bytes(text.as_bytes()).is_ok_and(|cascade| cascade.stages().len() > stages);
            self.reason_to_keep = self.reason_to_keep.filter(|_| has_more).map(|_| "has more stages");
            // A finished training has removed its draft.
            self.shows_each_stage = !has_more && self.draft == self.earlier;
        }
        self.draft.as_deref().and_then(|text| trainer.resume(text)).or(from_output)
    }

    pub fn save_stage(&mut self, xml: &str) -> Result<()> {
        Outputs::unguarded().save(&self.draft_path, xml.as_bytes())?;
        if self.shows_each_stage { self.publish(xml, &mut |_| {}) } else { Ok(()) }
    }

    pub fn save_finished(mut self, xml: &str, report: &mut Report) -> Result<()> {
        self.publish(xml, report)?;
        let _ = fs::remove_file(&self.draft_path);
        Ok(())
    }

    fn publish(&mut self, xml: &str, report: &mut Report) -> Result<()> {
        let file = self.outputs.create_over(&self.path, self.replaceable)?;
        fs::write(file.path(), xml).with_context(|| file.failure())?;
        if let Some(reason) = self.reason_to_keep.take().filter(|_| self.path.exists()) {
            let kept = path_text(&copy_aside(&self.path)?);
            report(Event::Warning(format!("{} {reason}, so it is kept as {kept}", path_text(&self.path))));
        }
        self.outputs.commit(file)?;
        self.replaceable = Stamp::of(&self.path);
        Ok(())
    }
}

/// Copies `mine.xml` to the first of `mine.old-1.xml`, `mine.old-2.xml` and so on that is free.
fn copy_aside(path: &Path) -> Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_extension(format!("old-{number}.xml")));
    let free = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    Outputs::unguarded().save(&free, &fs::read(path)?)?;
    Ok(free)
}
