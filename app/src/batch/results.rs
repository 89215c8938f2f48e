//! The destination of a batch's text: standard output, or a file that `--resume` can continue.

use std::{
    ffi::OsString,
    fs::{self, File},
    io::{self, BufWriter, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use super::{
    job::{Detecting, Job, Report, Work},
    journal::{Ending, Journal},
    task::Task,
};
use crate::export::{self, Outputs, coco, records::Format};

pub struct Results {
    format: Option<Format>,
    /// The text that goes before the first record.
    header: String,
    target: Option<PathBuf>,
    /// The file that text is appended to, or `None` for standard output. For COCO it holds JSON lines until the end.
    file: Option<File>,
    length: u64,
    pub journal: Option<Journal>,
    /// True until the first result arrives. An earlier run's results and journal are left as they are until then, so
    /// that a run which can read nothing does not destroy them.
    keeps_earlier_run: bool,
    /// True if the job also saves files, and so must go on when the reader of standard output has gone.
    ignores_closed_pipe: bool,
}

/// Returns the path of the hidden file `.NAME` + `ending` beside `path`.
fn hidden(path: &Path, ending: &str) -> PathBuf {
    path.with_file_name(OsString::from_iter([".".as_ref(), path.file_name().unwrap_or_default(), ending.as_ref()]))
}

/// Returns true for a regular file or a missing path, and false for a device or a pipe.
fn is_regular_or_missing(path: &Path) -> bool {
    path.metadata().map_or(true, |metadata| metadata.is_file())
}

impl Results {
    /// Opens `target`, or standard output if there is none. `root` is the folder whose tree the outputs mirror.
    pub fn open(job: &Job, root: &Path, target: Option<&Path>, resume: bool, outputs: &Outputs) -> Result<Self> {
        let format = if let Work::Detect(Detecting { report: Report::Records(format), .. }) = job.work {
            Some(format)
        } else {
            None
        };
        let is_coco = format == Some(Format::Coco);
        let mut results = Self {
            format,
            header: format.map(|format| format.header(job.settings.has_model())).unwrap_or_default(),
            target: target.map(Into::into),
            file: None,
            length: 0,
            journal: None,
            keeps_earlier_run: true,
            ignores_closed_pipe: job.saves_files(),
        };
        let has_earlier_results = target.is_some_and(Path::is_file);
        let make_folder =
            |folder: &Path| fs::create_dir_all(folder).with_context(|| format!("cannot write in {}", folder.display()));
        match (target, &job.work, job.folders().first()) {
            // A device or a pipe, such as /dev/null, cannot be read back, so it gets no journal.
            (Some(path), ..) if !is_regular_or_missing(path) => {
                ensure!(!resume, "cannot resume: {} is not a file", path.display());
                let file = if is_coco { tempfile::tempfile() } else { File::options().write(true).open(path) };
                results.file = Some(file.with_context(|| results.failure())?);
            }
            (Some(path), ..) => {
                outputs.check(path)?;
                path.parent().map(make_folder).transpose()?;
                let lines = if is_coco { hidden(path, ".jsonl") } else { path.to_owned() };
                let journal = Journal::open(&hidden(path, ".resume"), job, root, Some(&lines), resume)?;
                let file = File::options().read(true).write(true).create(true).truncate(false).open(lines);
                results.file = Some(file.with_context(|| results.failure())?);
                results.journal = Some(journal);
            }
            (None, Work::Filter(_) | Work::Hide(_) | Work::Crop(_), Some(folder)) => {
                let path = folder.join(".haarscope.resume");
                ensure!(
                    !matches!(job.work, Work::Crop(_)) || !Journal::is_of_hiding(&path),
                    "{} holds copies with hidden faces, and crops show them: choose another folder",
                    folder.display()
                );
                make_folder(folder)?;
                results.journal = Some(Journal::open(&path, job, root, None, resume)?);
            }
            (None, ..) => results.file = is_coco.then(tempfile::tempfile).transpose()?,
        }
        let has_earlier_journal = results.journal.as_ref().is_some_and(|journal| journal.existed);
        if has_earlier_journal {
            job.folders().into_iter().for_each(export::remove_abandoned_files);
        }
        if !(has_earlier_results || has_earlier_journal) || results.journal.as_ref().is_some_and(Journal::is_resumed) {
            results.take_over()?;
        }
        Ok(results)
    }

    /// Discards what an earlier run wrote, apart from the inputs that `--resume` keeps. Later calls do nothing.
    fn take_over(&mut self) -> Result<()> {
        if std::mem::take(&mut self.keeps_earlier_run) {
            self.journal.as_mut().map(Journal::start_writing).transpose()?;
            self.discard_unfinished()?;
        }
        Ok(())
    }

    fn failure(&self) -> String {
        self.target
            .as_ref()
            .map_or("cannot write the results".to_owned(), |path| format!("cannot write {}", path.display()))
    }

    /// Returns true if text goes straight to standard output.
    pub fn is_printed(&self) -> bool {
        self.file.is_none()
    }

    /// Truncates the results to the end of the last finished input.
    pub fn discard_unfinished(&mut self) -> Result<()> {
        let opened = self.file.as_mut().zip(self.journal.as_mut());
        let Some((file, journal)) = opened.filter(|_| !self.keeps_earlier_run) else { return Ok(()) };
        self.length = journal.forget_unfinished();
        file.set_len(self.length).and_then(|()| file.seek(SeekFrom::End(0))).map(drop).with_context(|| self.failure())
    }

    /// Records in the journal, if there is one, that all of a task's text and `files` are written.
    pub fn mark_finished(&mut self, task: &Task, files: Vec<String>, ending: &Ending) -> Result<()> {
        self.take_over()?;
        self.journal.as_mut().map_or(Ok(()), |journal| journal.add(task, files, ending))
    }

    /// Appends `text`, after the format's header if it is the first. Nothing is buffered, so a program that reads the
    /// results of a live source gets each frame at once.
    pub fn write(&mut self, text: &[u8]) -> Result<()> {
        self.take_over()?;
        let header = if self.length == 0 { &self.header } else { "" };
        let text = [header.as_bytes(), text].concat();
        self.length += text.len() as u64;
        let written = match &mut self.file {
            Some(file) => {
                file.write_all(&text).map(|()| self.journal.iter_mut().for_each(|journal| journal.count_text(&text)))
            }
            None => io::stdout().write_all(&text).and_then(|()| io::stdout().flush()),
        };
        match written {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe && self.ignores_closed_pipe => Ok(()),
            written => written.with_context(|| self.failure()),
        }
    }

    /// Converts the collected JSON lines to a COCO file, if that is the format. Other formats are already complete.
    pub fn finish(mut self, job: &Job, outputs: &Outputs) -> Result<()> {
        let failure = self.failure();
        let is_wanted = self.format == Some(Format::Coco) && !self.keeps_earlier_run;
        let Some(lines) = self.file.as_mut().filter(|_| is_wanted) else { return Ok(()) };
        let categories = coco::categories(&job.settings);
        let Some(target) = &self.target else {
            return coco::write(lines, &categories, BufWriter::new(io::stdout().lock()));
        };
        if !is_regular_or_missing(target) {
            return coco::write(lines, &categories, BufWriter::new(File::options().write(true).open(target)?))
                .context(failure);
        }
        let file = outputs.create(target)?;
        coco::write(lines, &categories, BufWriter::new(File::create(file.path())?)).context(failure)?;
        file.commit()
    }
}
