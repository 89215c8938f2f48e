//! The destination of a batch's text: its caller, or a file that `--resume` can continue.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use haarscope_media::{
    output::{self, Outputs},
    ownership::Stamp,
    paths::hidden_beside,
};

use super::{
    item::Item,
    journal::{Ending, JobRecord, Journal, Resumed},
    places::Places,
    processor::{Conversion, ResultsForm},
};
use crate::events::{Event, Report};

/// The results are synced to disk at most this often, and the journal's lines wait for that.
const SYNC_INTERVAL: Duration = Duration::from_millis(200);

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
    last_sync: Instant,
    /// The file at the target, if it is one that a conversion may replace.
    replaceable: Option<Stamp>,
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
    ///
    /// With `to_resume`, it also returns which of those items an earlier run has finished.
    pub fn open(
        places: &Places,
        form: ResultsForm,
        record: Option<(&JobRecord, &Path)>,
        to_resume: Option<&mut [Item]>,
        outputs: &Outputs,
    ) -> Result<(Self, Resumed)> {
        let target = places.results.as_deref();
        let mut results = Self {
            form,
            target: places.results.clone(),
            file: None,
            length: 0,
            journal: None,
            keeps_earlier_run: true,
            last_sync: Instant::now(),
            replaceable: target.and_then(Stamp::of),
        };
        let mut resumed = None;
        if let Some(stream) = target.filter(|path| is_stream(path)) {
            ensure!(to_resume.is_none(), "cannot resume: {} is not a file", stream.display());
            results.file = Some(File::options().write(true).open(stream).with_context(|| results.failure())?);
        } else if let Some((path, (job, root))) = places.record.as_ref().zip(record) {
            target.map(|target| outputs.check_place(target)).transpose()?;
            let folder = path.with_file_name("");
            fs::create_dir_all(&folder).with_context(|| format!("cannot write in {}", folder.display()))?;
            let journal = Journal::open(path, job, places.saves_files().then_some(root))?;
            outputs.adopt_outputs_of(path)?;
            resumed = results.attach(journal, to_resume, outputs)?;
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
        if resumed.is_some() {
            results.keeps_earlier_run = false;
            results.discard_unfinished()?;
        } else if results.file.is_some() && results.replaceable.is_none() && !has_earlier_journal {
            results.take_over()?;
        }
        Ok((results, resumed.unwrap_or_default()))
    }

    /// Checks that the target may be written, resumes the journal if that is wanted, and opens the file for the text.
    fn attach(
        &mut self,
        mut journal: Journal,
        to_resume: Option<&mut [Item]>,
        outputs: &Outputs,
    ) -> Result<Option<Resumed>> {
        let is_converted = self.form.conversion.is_some();
        let text = self
            .target
            .as_ref()
            .map(|target| if is_converted { hidden_beside(target, ".jsonl") } else { target.clone() });
        // Resuming checks the text itself, and replaces none of it.
        if let Some(target) = self.target.as_ref().filter(|_| is_converted || to_resume.is_none())
            && !journal.vouches_for(target)
        {
            outputs.check(target)?;
        }
        let resumed = match to_resume {
            Some(items) => journal.resume(items, text.as_deref(), &self.form.header, outputs.overwrites())?,
            None => None,
        };
        let open = |text| File::options().read(true).write(true).create(true).truncate(false).open(text);
        self.file = text.map(open).transpose().with_context(|| self.failure())?;
        self.journal = Some(journal);
        Ok(resumed)
    }

    /// Discards what an earlier run wrote. Later calls do nothing.
    fn take_over(&mut self) -> Result<()> {
        if std::mem::take(&mut self.keeps_earlier_run) {
            self.journal.as_mut().map(Journal::start_anew).transpose()?;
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
        // On a full disk this fails, and the truncation is needed all the more.
        let synced = self.sync();
        let opened = self.file.as_mut().zip(self.journal.as_mut());
        let Some((file, journal)) = opened.filter(|_| !self.keeps_earlier_run) else { return synced };
        self.length = journal.forget_unfinished();
        file.set_len(self.length).and_then(|()| file.seek(SeekFrom::End(0))).with_context(|| self.failure())?;
        synced
    }

    /// Records in the journal, if there is one, that all of an item's text and `files` are written.
    pub fn mark_finished(&mut self, item: &Item, files: Vec<String>, ending: &Ending) -> Result<()> {
        self.take_over()?;
        self.journal.as_mut().map(|journal| journal.add(item, files, ending)).transpose()?;
        self.sync_if_due()
    }

    /// Writes the journal's waiting lines, unless the results have only just been synced.
    pub fn sync_if_due(&mut self) -> Result<()> {
        if self.file.is_none() || self.last_sync.elapsed() >= SYNC_INTERVAL { self.sync() } else { Ok(()) }
    }

    fn sync(&mut self) -> Result<()> {
        let failure = self.failure();
        let Some(journal) = self.journal.as_mut().filter(|journal| journal.has_pending_lines()) else { return Ok(()) };
        self.file.as_ref().map(File::sync_data).transpose().context(failure)?;
        self.last_sync = Instant::now();
        journal.flush()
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
        self.journal.as_mut().map(|journal| journal.announce_text(&text)).transpose()?;
        file.write_all(&text).with_context(|| self.failure())
    }

    /// Ends a run that has stopped early. Its results keep the finished inputs.
    pub fn stop(&mut self, outputs: &Outputs) -> Result<()> {
        self.discard_unfinished()?;
        self.close(self.form.conversion.is_none(), outputs)
    }

    /// Converts the collected text if the form has a conversion, and ends the run.
    pub fn finish(&mut self, outputs: &Outputs, report: &mut Report) -> Result<()> {
        self.sync()?;
        if !self.keeps_earlier_run {
            self.convert(outputs, report)?;
        }
        self.close(true, outputs)
    }

    /// Closes the journal. `has_written_target` is true if the file of the results is this run's.
    fn close(&mut self, has_written_target: bool, outputs: &Outputs) -> Result<()> {
        self.sync()?;
        let failure = self.failure();
        let Some(journal) = self.journal.as_mut().filter(|_| !self.keeps_earlier_run) else { return Ok(()) };
        let target = self.target.as_ref().filter(|_| has_written_target);
        journal.close(target.map(|target| outputs.remember(target)).transpose().context(failure)?)
    }

    fn convert(&mut self, outputs: &Outputs, report: &mut Report) -> Result<()> {
        let failure = self.failure();
        let (Some(convert), Some(collected)) = (&self.form.conversion, &mut self.file) else { return Ok(()) };
        match &self.target {
            None => convert(collected, &mut BufWriter::new(Reported(report))),
            Some(stream) if is_stream(stream) => {
                convert(collected, &mut BufWriter::new(File::options().write(true).open(stream)?)).context(failure)
            }
            Some(target) => {
                let file = outputs.create_over(target, self.replaceable)?;
                convert(collected, &mut BufWriter::new(File::create(file.path())?)).context(failure)?;
                outputs.commit(file)
            }
        }
    }
}
