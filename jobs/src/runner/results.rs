//! The destination of a batch's text: its caller, or a file that `--resume` can continue.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use haarscope_media::output::{self, Outputs};

use super::{
    item::Item,
    journal::{Ending, JobRecord, Journal},
    places::Places,
    processor::{Conversion, ResultsForm},
};
use crate::events::{Event, Report};

pub struct Results {
    form: ResultsForm,
    target: Option<PathBuf>,
    /// The file that text is appended to, or `None` if that is reported at once. With a conversion, it only collects.
    file: Option<File>,
    length: u64,
    pub journal: Option<Journal>,
    /// True until the first result arrives. An earlier run's results and journal are left as they are until then, so
    /// that a run which can read nothing does not destroy them.
    keeps_earlier_run: bool,
}

/// Returns true for a device or a pipe, such as /dev/null, which cannot be read back or replaced.
fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| !metadata.is_file())
}

fn unchanged() -> Conversion {
    Box::new(|collected, out| {
        collected.rewind()?;
        io::copy(collected, out)?;
        Ok(out.flush()?)
    })
}

/// Reports all that is written to it as results.
struct Reported<'a, 'r>(&'a mut Report<'r>);

impl Write for Reported<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        (self.0)(Event::Results(bytes.to_vec()));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Results {
    /// Opens the results and the journal. `record` describes the job, and has the folder whose tree the outputs mirror.
    pub fn open(
        places: &Places,
        form: ResultsForm,
        record: Option<(&JobRecord, &Path)>,
        resume: bool,
        outputs: &Outputs,
    ) -> Result<Self> {
        let target = places.results.as_deref();
        let mut results = Self {
            form,
            target: places.results.clone(),
            file: None,
            length: 0,
            journal: None,
            keeps_earlier_run: true,
        };
        let has_earlier_results = target.is_some_and(Path::is_file);
        if let Some(stream) = target.filter(|path| is_stream(path)) {
            ensure!(!resume, "cannot resume: {} is not a file", stream.display());
            results.file = Some(File::options().write(true).open(stream).with_context(|| results.failure())?);
        } else if let Some((path, (job, root))) = places.record.as_ref().zip(record) {
            target.map(|target| outputs.check(target)).transpose()?;
            let folder = path.with_file_name("");
            fs::create_dir_all(&folder).with_context(|| format!("cannot write in {}", folder.display()))?;
            let text = target.map(|target| match results.form.conversion {
                Some(_) => Places::hidden_beside(target, ".jsonl"),
                None => target.to_owned(),
            });
            let root = places.saves_files().then_some(root);
            results.journal = Some(Journal::open(path, job, root, text.as_deref(), resume)?);
            let open = |text| File::options().read(true).write(true).create(true).truncate(false).open(text);
            results.file = text.map(open).transpose().with_context(|| results.failure())?;
        } else if let Some(target) = target {
            // Nothing can go on with this file, so it appears whole or not at all.
            outputs.check(target)?;
            results.form.conversion.get_or_insert_with(unchanged);
        }
        if results.form.conversion.is_some() && results.journal.is_none() {
            results.file = Some(tempfile::tempfile().with_context(|| results.failure())?);
        }

        let has_earlier_journal = results.journal.as_ref().is_some_and(|journal| journal.existed);
        if has_earlier_journal {
            for folder in &places.folders {
                output::remove_abandoned_files(folder);
            }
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
        match &self.target {
            Some(path) => format!("cannot write {}", path.display()),
            None => "cannot write the results".to_owned(),
        }
    }

    /// Truncates the results to the end of the last finished input.
    pub fn discard_unfinished(&mut self) -> Result<()> {
        let opened = self.file.as_mut().zip(self.journal.as_mut());
        let Some((file, journal)) = opened.filter(|_| !self.keeps_earlier_run) else { return Ok(()) };
        self.length = journal.forget_unfinished();
        file.set_len(self.length).and_then(|()| file.seek(SeekFrom::End(0))).map(drop).with_context(|| self.failure())
    }

    /// Records in the journal, if there is one, that all of an item's text and `files` are written.
    pub fn mark_finished(&mut self, item: &Item, files: Vec<String>, ending: &Ending) -> Result<()> {
        self.take_over()?;
        self.journal.as_mut().map_or(Ok(()), |journal| journal.add(item, files, ending))
    }

    /// Appends `text`, after the format's header if it is the first. Nothing is buffered, so a program that reads the
    /// results of a live source gets each frame at once.
    pub fn write(&mut self, text: &[u8], report: &mut Report) -> Result<()> {
        self.take_over()?;
        let header = if self.length == 0 { &self.form.header } else { "" };
        let text = [header.as_bytes(), text].concat();
        self.length += text.len() as u64;
        let Some(file) = &mut self.file else {
            report(Event::Results(text));
            return Ok(());
        };
        file.write_all(&text).with_context(|| self.failure())?;
        if let Some(journal) = &mut self.journal {
            journal.count_text(&text);
        }
        Ok(())
    }

    /// Converts the collected text, if the form has a conversion. Other results are complete already.
    pub fn finish(self, outputs: &Outputs, report: &mut Report) -> Result<()> {
        let failure = self.failure();
        let (Some(convert), Some(mut collected)) = (self.form.conversion, self.file) else { return Ok(()) };
        match self.target {
            _ if self.keeps_earlier_run => Ok(()),
            None => convert(&mut collected, &mut BufWriter::new(Reported(report))),
            Some(stream) if is_stream(&stream) => {
                convert(&mut collected, &mut BufWriter::new(File::options().write(true).open(stream)?)).context(failure)
            }
            Some(target) => {
                let file = outputs.create(&target)?;
                convert(&mut collected, &mut BufWriter::new(File::create(file.path())?)).context(failure)?;
                file.commit()
            }
        }
    }
}
