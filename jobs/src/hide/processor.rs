//! Runs `hide` on one input, and produces its copy and the lines about what to look at in it.

use std::{collections::BTreeMap, ops::ControlFlow, path::PathBuf, sync::Arc, thread};

use anyhow::{Context, Result, bail};
use haarscope_core::Workload;
use haarscope_media::{
    output::{CopyFormats, CopyOptions, CopyWriter, FinishedCopy, StreamWriter},
    paths::path_text,
    source::{Origin, Picture},
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    concerns::{Concern, summary},
    copy::HiddenCopy,
    edits::Edits,
    fingerprint::Fingerprint,
    live::{DelayedMasks, LiveFrame, RECORDING_DELAY, STREAM_DELAY},
    looking::Looking,
    masks::{Corrected, MaskOptions},
    pipeline::{Concluded, Pipeline},
    placing::{self, Placing},
    report::ReportText,
    schedule::Effort,
    sighting::Sighting,
    survey::Survey,
    surveyor::Surveyor,
};
use crate::{
    events::{Cancelled, Phase, ToCheck},
    job::{Destination, Loader, Plan},
    labels::Entry,
    runner::{Chunk, Frames, Processor, Reading, SendChunk},
    search::Searches,
    settings::{Settings, is_default},
};

/// How a person's review of one input has ended.
#[derive(Clone, Debug)]
pub enum Reviewed {
    /// Its copy gets the masks of this survey, with these edits.
    Done(Arc<Survey>, Edits),
    /// It could not be surveyed, for this reason, and gets no copy.
    Failed(String),
}

/// Each map's key is an input's path inside the output folder.
#[derive(Clone, Serialize, Deserialize)]
pub struct HidePlan {
    #[serde(rename = "folder")]
    pub destination: Destination,
    pub masks: MaskOptions,
    pub copy_options: CopyOptions,
    /// True if no search runs, so that only the given boxes are hidden.
    pub only_boxes: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rename: bool,
    /// True if any input has another tool's boxes, so that a run which forgets them cannot resume.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_boxes: bool,
    /// True if each input's masks are written to the results.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reports: bool,
    /// The seconds for which a live source's frames are held back, if the user has chosen them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub delay: Option<f64>,
    /// The viewer's corrections.
    pub edits: BTreeMap<String, Edits>,
    /// Another tool's boxes.
    pub boxes: BTreeMap<String, Vec<Entry>>,
    /// Other MPI ranks do not get these. They survey their inputs again, and apply the same `edits`.
    #[serde(skip)]
    pub reviews: Option<BTreeMap<String, Reviewed>>,
}

impl HidePlan {
    pub fn delay(&self) -> f64 {
        let is_stream = matches!(self.destination, Destination::Stream(_));
        self.delay.unwrap_or(if is_stream { STREAM_DELAY } else { RECORDING_DELAY })
    }

    fn searches(&self) -> bool {
        !self.only_boxes && self.reviews.is_none()
    }
}

impl Plan for HidePlan {
    const NAME: &str = "hide";

    const PER_INPUT: &[&str] = &["edits", "boxes"];

    /// Only where each given box goes is compared, and not its class or the form of its file.
    fn for_record(&self) -> Value {
        let mut plan = json!(self);
        for (name, entries) in &self.boxes {
            plan["boxes"][name] = placing::for_record(entries);
        }
        plan
    }

    fn load(&self, settings: &Settings, load: &mut Loader) -> Result<Box<dyn Processor>> {
        let surveyor = self.searches().then(|| Surveyor::new(settings, load)).transpose()?;
        Ok(Box::new(Hiding { plan: self.clone(), surveyor }))
    }

    fn workload(&self, usual: Workload) -> Workload {
        Workload { is_exact_on_every_backend: usual.is_exact_on_every_backend || !self.searches(), ..usual }
    }
}

struct Hiding {
    plan: HidePlan,
    /// It is `None` if nothing is searched.
    surveyor: Option<Surveyor>,
}

impl Processor for Hiding {
    fn searches(&self) -> Option<&Searches> {
        self.surveyor.as_ref().map(|surveyor| &surveyor.lookout.searches)
    }

    /// Unlike `detect`, it writes nothing for a damaged file. A live source keeps its recording up to the damage.
    fn process(&self, frames: Frames, send: &mut SendChunk) -> Result<Reading> {
        let Self { plan, surveyor } = self;
        let key = path_text(frames.item.name.path());
        let given = Placing::new(plan.boxes.get(&key).map_or(&[], Vec::as_slice))?;
        let looking = surveyor.as_ref().map(|surveyor| Looking::new(&surveyor.lookout));
        let numbers_tracks = !frames.item.input.is_live();
        let report = plan.reports.then(|| ReportText { source: frames.item.label(), numbers_tracks, text: Vec::new() });
        let mut hider = Hider { plan, looking, frames: &frames, given, report, reading: Reading::Whole };
        let (copy, concerns) = match plan.reviews.as_ref().and_then(|reviews| reviews.get(&key)) {
            Some(Reviewed::Done(survey, edits)) => hider.as_reviewed(survey, edits)?,
            Some(Reviewed::Failed(cause)) => bail!("{cause}"),
            None if frames.item.input.is_live() => hider.with_delay(send)?,
            None => hider.with_hindsight(plan.edits.get(&key).unwrap_or(&Edits::default()), send)?,
        };

        let mut reasons = summary(&concerns);
        reasons.extend(hider.given.finish(false)?);
        let (file, mut warnings) = copy.map(|copy| (Some(copy.file), copy.warnings)).unwrap_or_default();
        let label = frames.item.label();
        warnings.extend(hider.given.change.map(|change| format!("{label}: its boxes were {change}")));
        let name = file.as_ref().map_or(label, |file| path_text(&file.target));
        let to_check = reasons.into_iter().map(|reason| ToCheck { file: name.clone(), reason }).collect();
        let text = hider.report.map(|report| report.text).unwrap_or_default();
        send(Chunk { text, files: Vec::from_iter(file), warnings, to_check, ..Chunk::default() })?;
        Ok(hider.reading)
    }
}

/// The copy of one input, unless it was sent as a stream, and what to look at in it.
type Outcome = (Option<FinishedCopy>, Vec<Concern>);

/// Where the frames of a live source go.
enum LiveWriter<'a> {
    File(Box<CopyWriter<'a>>),
    Stream(Box<StreamWriter>),
}

/// The hiding of one input.
struct Hider<'a> {
    plan: &'a HidePlan,
    /// It is `None` if nothing is searched.
    looking: Option<Looking>,
    frames: &'a Frames<'a>,
    given: Placing<'a>,
    report: Option<ReportText>,
    /// How much of a live source could be read.
    reading: Reading,
}

impl<'a> Hider<'a> {
    fn look(&mut self, picture: &Picture, effort: Effort, chunk: &mut Chunk) -> Result<Vec<Sighting>> {
        let Some(looking) = &mut self.looking else { return Ok(Vec::new()) };
        looking.look(&mut self.frames.context.finder(chunk), picture, effort)
    }

    fn copy_path(&self, formats: CopyFormats) -> PathBuf {
        self.plan.destination.path_for(&self.frames.item.name.for_hidden_copy(formats))
    }

    /// Writes the copy of a surveyed file. The input is read again, unless it is a `photo` that is still in memory.
    fn write(&mut self, survey: &Survey, edits: &Edits, photo: Option<Picture>) -> Result<Outcome> {
        let Frames { context, item, .. } = self.frames;
        let edits = &edits
            .followed(survey, &item.input, &mut || if context.is_stopped() { Err(Cancelled.into()) } else { Ok(()) })?;
        if let Some(report) = &mut self.report {
            let corrected = Corrected::new(survey, edits);
            for (index, frame) in (0..).zip(&survey.frames) {
                report.add(index, frame.time, frame.size, &corrected.masks(index, &self.plan.masks))?;
            }
        }
        let mut progress = |written| context.report_progress(item, Phase::Writing, written, Some(survey.frame_count()));
        let copy = HiddenCopy { survey, edits, masks: self.plan.masks, encoding: self.plan.copy_options };
        if let Destination::Stream(target) = &self.plan.destination {
            copy.send(&item.input, StreamWriter::new(target.clone())?, &mut progress)?;
            return Ok((None, survey.concerns(edits)));
        }
        let copy = copy.write(&item.input, photo, &self.copy_path(survey.formats), context.outputs, &mut progress)?;
        Ok((Some(copy), survey.concerns(edits)))
    }

    fn as_reviewed(&mut self, survey: &Survey, edits: &Edits) -> Result<Outcome> {
        survey.check_unchanged(&self.frames.item.input)?;
        self.write(survey, edits, None)
    }

    /// Surveys the whole file, and then writes its copy.
    fn with_hindsight(&mut self, edits: &Edits, send: &mut SendChunk) -> Result<Outcome> {
        let Frames { context, item, .. } = self.frames;
        let mut photo = None;
        let Concluded { builder, chunk, .. } = thread::scope(|scope| {
            let mut pipeline = None;
            let reading = self.frames.for_each(send, |picture, rate, _| {
                if picture.index == 0 && !matches!(self.plan.destination, Destination::Stream(_)) {
                    // An output that is not allowed should fail now, and not after a whole video has been searched.
                    context.outputs.check(&self.copy_path(CopyFormats::for_hiding(&picture)))?;
                }
                let given = self.given.next(&picture, rate)?;
                photo = matches!(picture.origin, Origin::Photo).then(|| picture.clone());
                let start = || Pipeline::start(scope, context, self.looking.take(), &picture);
                pipeline.get_or_insert_with(start).add(picture, rate, given)
            });
            let concluded = pipeline.map(Pipeline::finish).transpose()?;
            reading?.require_whole()?;
            concluded.context("it holds no frames")
        })?;
        if !chunk.fallbacks.is_empty() {
            send(chunk)?;
        }
        self.given.finish(context.reads_every_frame())?;
        let contents = item.input.path().filter(|_| !edits.is_empty()).map(Fingerprint::of_file).transpose()?;
        self.write(&builder.finish(contents)?, edits, photo)
    }

    /// Writes each frame of a live source a moment after it has come. An address that turns out to hold a file is
    /// searched whole, like any other file.
    fn with_delay(&mut self, send: &mut SendChunk) -> Result<Outcome> {
        let mut delayed = DelayedMasks::new(self.plan.masks, self.plan.delay());
        let mut writer = None;
        let mut last_rate = None;
        let mut has_started = false;
        let mut is_fetched_file = false;
        let reading = self.frames.for_each(send, |picture, rate, chunk| {
            is_fetched_file = !self.frames.item.input.is_live();
            if is_fetched_file {
                return Ok(ControlFlow::Break(()));
            }
            if !has_started && picture.time.is_some() {
                let label = self.frames.item.label();
                let delay = self.plan.delay();
                chunk.warnings.push(format!(
                    "{label}: its frames are held back for {delay} s, so a mask can start only that early"
                ));
            }
            has_started = true;
            last_rate = rate;
            let ready = delayed.push(picture.clone(), rate, |effort| self.look(&picture, effort, chunk))?;
            let flow = self.write_live(&mut writer, ready, rate)?;
            chunk.text = self.report.as_mut().map(|report| std::mem::take(&mut report.text)).unwrap_or_default();
            Ok(flow)
        });
        self.reading = match reading? {
            Reading::Damaged(error) if !has_started => return Err(error),
            reading => reading,
        };
        if is_fetched_file {
            return self.with_hindsight(&Edits::default(), send);
        }
        let _ = self.write_live(&mut writer, delayed.flush()?, last_rate)?;
        let copy = match writer.context("it holds no frames")? {
            LiveWriter::File(writer) => writer.finish(&mut |_| Ok(()))?,
            LiveWriter::Stream(mut writer) => writer.finish().map(|()| None)?,
        };
        if delayed.blurred_count > 0 {
            let label = self.frames.item.label();
            let warning =
                format!("{label}: {} frames were blurred whole, while a face was lost", delayed.blurred_count);
            send(Chunk { warnings: vec![warning], ..Chunk::default() })?;
        }
        Ok((copy, delayed.into_concerns()))
    }

    /// Writes frames, and opens the `writer` for the first. It breaks once a stream's reader has gone.
    fn write_live(
        &mut self,
        writer: &mut Option<LiveWriter<'a>>,
        frames: Vec<LiveFrame>,
        rate: Option<f64>,
    ) -> Result<ControlFlow<()>> {
        for frame in frames {
            let picture = &frame.picture;
            if let Some(report) = &mut self.report {
                report.add_live(&frame)?;
            }
            let writer = match writer {
                Some(writer) => writer,
                None => writer.insert(self.open_live(picture)?),
            };
            match writer {
                LiveWriter::File(writer) => writer.add(picture, frame.marks(), rate)?,
                LiveWriter::Stream(writer) => {
                    if writer.add(picture, &frame.marks(), rate)?.is_break() {
                        return Ok(ControlFlow::Break(()));
                    }
                }
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn open_live(&self, first: &Picture) -> Result<LiveWriter<'a>> {
        if let Destination::Stream(target) = &self.plan.destination {
            return Ok(LiveWriter::Stream(StreamWriter::new(target.clone())?.into()));
        }
        let path = self.copy_path(CopyFormats::for_hiding(first));
        Ok(LiveWriter::File(CopyWriter::new(path, self.frames.context.outputs, self.plan.copy_options).into()))
    }
}
