//! Where a batch's text goes: standard output, or a file that a later run can go on with.

use std::{
    ffi::OsString,
    fs::{self, File},
    io::{self, BufWriter, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use super::{
    Job,
    job::{Detecting, Report, Work},
    journal::Journal,
};
use crate::export::{self, Outputs, coco, records::Format};

pub struct Results {
    format: Option<Format>,
    target: Option<PathBuf>,
    /// `None` for standard output. A COCO file's records wait in a file of JSON lines.
    file: Option<File>,
    length: u64,
    pub journal: Option<Journal>,
    /// The files are still wanted when nobody reads the results.
    outlives_reader: bool,
}

/// `.NAME.ENDING` beside `path`.
fn hidden(path: &Path, ending: &str) -> PathBuf {
    path.with_file_name(OsString::from_iter([".".as_ref(), path.file_name().unwrap_or_default(), ending.as_ref()]))
}

/// Or will be, once it is written.
fn is_file(path: &Path) -> bool {
    path.metadata().map_or(true, |metadata| metadata.is_file())
}

impl Results {
    pub fn open(job: &Job, root: &Path, target: Option<&Path>, resume: bool, outputs: &Outputs) -> Result<Self> {
        let format = if let Work::Detect(Detecting { report: Report::Records(format), .. }) = job.work {
            Some(format)
        } else {
            None
        };
        let is_coco = format == Some(Format::Coco);
        let mut results = Self {
            format,
            target: target.map(Into::into),
            file: None,
            length: 0,
            journal: None,
            outlives_reader: job.saves_files(),
        };
        let make_folder =
            |folder: &Path| fs::create_dir_all(folder).with_context(|| format!("cannot write in {}", folder.display()));
        match (target, &job.work, job.folders().first()) {
            // A device or a pipe, such as /dev/null, cannot be gone on with.
            (Some(path), ..) if !is_file(path) => {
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
                (results.file, results.journal) = (Some(file.with_context(|| results.failure())?), Some(journal));
                results.cut_back()?;
            }
            (None, Work::Filter(_), Some(folder)) => {
                make_folder(folder)?;
                results.journal = Some(Journal::open(&folder.join(".haarscope.resume"), job, root, None, resume)?);
            }
            (None, ..) => results.file = is_coco.then(tempfile::tempfile).transpose()?,
        }
        if results.journal.as_ref().is_some_and(|journal| journal.existed) {
            job.folders().into_iter().for_each(export::sweep);
        }
        Ok(results)
    }

    fn failure(&self) -> String {
        self.target
            .as_ref()
            .map_or("cannot write the results".to_owned(), |path| format!("cannot write {}", path.display()))
    }

    pub fn is_printed(&self) -> bool {
        self.file.is_none()
    }

    /// Drops whatever follows the last finished input.
    pub fn cut_back(&mut self) -> Result<()> {
        let Some((file, journal)) = self.file.as_mut().zip(self.journal.as_mut()) else { return Ok(()) };
        self.length = journal.forget_unfinished();
        file.set_len(self.length).and_then(|()| file.seek(SeekFrom::End(0))).map(drop).with_context(|| self.failure())
    }

    /// Nothing is buffered, so that a reader of a live source is never behind.
    pub fn write(&mut self, text: &[u8]) -> Result<()> {
        let header = self.format.filter(|_| self.length == 0).map_or("", Format::header);
        let text = [header.as_bytes(), text].concat();
        self.length += text.len() as u64;
        let written = match &mut self.file {
            Some(file) => {
                file.write_all(&text).map(|()| self.journal.iter_mut().for_each(|journal| journal.note(&text)))
            }
            None => io::stdout().write_all(&text).and_then(|()| io::stdout().flush()),
        };
        match written {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe && self.outlives_reader => Ok(()),
            written => written.with_context(|| self.failure()),
        }
    }

    pub fn finish(mut self, job: &Job, outputs: &Outputs) -> Result<()> {
        let failure = self.failure();
        let Some(lines) = self.file.as_mut().filter(|_| self.format == Some(Format::Coco)) else { return Ok(()) };
        let labels = job.settings.labels();
        let Some(target) = &self.target else {
            return coco::write(lines, &labels, BufWriter::new(io::stdout().lock()));
        };
        if !is_file(target) {
            return coco::write(lines, &labels, BufWriter::new(File::options().write(true).open(target)?))
                .context(failure);
        }
        let file = outputs.create(target)?;
        coco::write(lines, &labels, BufWriter::new(File::create(file.path())?)).context(failure)?;
        file.commit()
    }
}
