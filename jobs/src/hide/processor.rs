//! Runs `hide` on one input, and produces its copy and the lines about what to look at in it.

use std::{collections::BTreeMap, ops::ControlFlow, path::PathBuf, sync::Arc};

use anyhow::{Context, Result, bail};
use haarscope_core::Workload;
use haarscope_media::{
    output::{CopyFormats, CopyOptions, CopyWriter, FinishedCopy},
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
    live::DelayedMasks,
    looking::Looking,
    masks::{Corrected, Mask, MaskOptions, marks},
    placing::{self, Placing},
    report::ReportText,
    sighting::Sighting,
    survey::{Survey, SurveyBuilder},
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
    /// The viewer's corrections.
    pub edits: BTreeMap<String, Edits>,
    /// Another tool's boxes.
    pub boxes: BTreeMap<String, Vec<Entry>>,
    /// Other MPI ranks do not get these. They survey their inputs again, and apply the same `edits`.
    #[serde(skip)]
    pub reviews: Option<BTreeMap<String, Reviewed>>,
}

impl HidePlan {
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

    /// Unlike `detect`, it writes nothing for a damaged input.
    fn process(&self, frames: Frames, send: &mut SendChunk) -> Result<Reading> {
        let Self { plan, surveyor } = self;
        let key = path_text(frames.item.name.path());
        let given = Placing::new(plan.boxes.get(&key).map_or(&[], Vec::as_slice))?;
        let looking = surveyor.as_ref().map(|surveyor| Looking::new(&surveyor.lookout));
        let numbers_tracks = !frames.item.input.is_live();
        let report = plan.reports.then(|| ReportText { source: frames.item.label(), numbers_tracks, text: Vec::new() });
        let mut hider = Hider { plan, looking, frames: &frames, given, report };
        let (mut copy, concerns) = match plan.reviews.as_ref().and_then(|reviews| reviews.get(&key)) {
            Some(Reviewed::Done(survey, edits)) => hider.as_reviewed(survey, edits)?,
            Some(Reviewed::Failed(cause)) => bail!("{cause}"),
            None if frames.item.input.is_live() => hider.with_delay(send)?,
            None => hider.with_hindsight(plan.edits.get(&key).unwrap_or(&Edits::default()), send)?,
        };

        let mut reasons = summary(&concerns);
        reasons.extend(hider.given.finish(false)?);
        copy.warnings
            .extend(hider.given.change.map(|change| format!("{}: its boxes were {change}", frames.item.label())));
        let to_check =
            reasons.into_iter().map(|reason| ToCheck { file: path_text(&copy.file.target), reason }).collect();
        let files = vec![copy.file];
        let text = hider.report.map(|report| report.text).unwrap_or_default();
        send(Chunk { text, files, warnings: copy.warnings, to_check, ..Chunk::default() })?;
        Ok(Reading::Whole)
    }
}

/// The hiding of one input.
struct Hider<'a> {
    plan: &'a HidePlan,
    /// It is `None` if nothing is searched.
    looking: Option<Looking<'a>>,
    frames: &'a Frames<'a>,
    given: Placing<'a>,
    report: Option<ReportText>,
}

impl Hider<'_> {
    fn look(&mut self, picture: &Picture, starts_scene: bool, chunk: &mut Chunk) -> Result<Vec<Sighting>> {
        let Some(looking) = &mut self.looking else { return Ok(Vec::new()) };
        looking.look(&mut self.frames.context.finder(chunk), picture, starts_scene)
    }

    fn copy_path(&self, formats: CopyFormats) -> PathBuf {
        self.plan.destination.path_for(&self.frames.item.name.for_hidden_copy(formats))
    }

    /// Writes the copy of a surveyed file. The input is read again, unless it is a `photo` that is still in memory.
    fn write(
        &mut self,
        survey: &Survey,
        edits: &Edits,
        photo: Option<Picture>,
    ) -> Result<(FinishedCopy, Vec<Concern>)> {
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
        let copy = copy.write(&item.input, photo, &self.copy_path(survey.formats), context.outputs, &mut progress)?;
        Ok((copy, survey.concerns(edits)))
    }

    fn as_reviewed(&mut self, survey: &Survey, edits: &Edits) -> Result<(FinishedCopy, Vec<Concern>)> {
        survey.check_unchanged(&self.frames.item.input)?;
        self.write(survey, edits, None)
    }

    /// Surveys the whole file, and then writes its copy.
    fn with_hindsight(&mut self, edits: &Edits, send: &mut SendChunk) -> Result<(FinishedCopy, Vec<Concern>)> {
        let Frames { context, item, .. } = self.frames;
        let mut builder = SurveyBuilder::default();
        let mut photo = None;
        let reading = self.frames.for_each(send, |picture, rate, chunk| {
            if picture.index == 0 {
                // An output that is not allowed should fail now, and not after a whole video has been searched.
                context.outputs.check(&self.copy_path(CopyFormats::for_hiding(&picture)))?;
            }
            let given = self.given.next(&picture, rate)?;
            builder.add(&picture, rate, |starts_scene| {
                let mut sightings = self.look(&picture, starts_scene, chunk)?;
                sightings.extend(given.seen.into_iter().map(Sighting::given));
                Ok(sightings)
            })?;
            for face in given.exact {
                builder.add_exact_box(face);
            }
            photo = matches!(picture.origin, Origin::Photo).then_some(picture);
            Ok(ControlFlow::Continue(()))
        });
        reading?.require_whole()?;
        self.given.finish(context.reads_every_frame())?;
        let contents = item.input.path().filter(|_| !edits.is_empty()).map(Fingerprint::of_file).transpose()?;
        self.write(&builder.finish(contents)?, edits, photo)
    }

    /// Writes each frame of a camera or a pipe a moment after it has come.
    fn with_delay(&mut self, send: &mut SendChunk) -> Result<(FinishedCopy, Vec<Concern>)> {
        let outputs = self.frames.context.outputs;
        let mut delayed = DelayedMasks::new(self.plan.masks);
        let mut writer = None;
        let mut last_rate = None;
        let mut write = |hider: &mut Self, (picture, masks): (Picture, Vec<Mask>), rate| {
            if let Some(report) = &mut hider.report {
                report.add(picture.index, picture.time, picture.size(), &masks)?;
            }
            let start = || {
                CopyWriter::new(hider.copy_path(CopyFormats::for_hiding(&picture)), outputs, hider.plan.copy_options)
            };
            writer.get_or_insert_with(start).add(&picture, marks(&masks), rate)
        };
        let reading = self.frames.for_each(send, |picture, rate, chunk| {
            last_rate = rate;
            if let Some(ready) =
                delayed.push(picture.clone(), rate, |starts_scene| self.look(&picture, starts_scene, chunk))?
            {
                write(self, ready, rate)?;
            }
            Ok(ControlFlow::Continue(()))
        });
        reading?.require_whole()?;
        while let Some(ready) = delayed.pop()? {
            write(self, ready, last_rate)?;
        }
        let copy = writer.map(|writer| writer.finish(&mut |_| Ok(()))).transpose()?.flatten();
        Ok((copy.context("it holds no frames")?, delayed.into_concerns()))
    }
}
