//! The options of a `hide` job, and how they become a plan with each input's corrections and boxes.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use haarscope_media::{
    output::{CopyOptions, Name},
    ownership::{Holds, hidden_folder_around},
    paths::{folder_of, path_text, real_path},
    source::{Input, formats::is_media},
};

use super::{
    given_boxes::BoxesFile,
    live::DELAY_FRAMES,
    masks::{MaskOptions, MaskState},
    processor::{HidePlan, Reviewed},
    saved_corrections::SavedCorrections,
};
use crate::{
    events::{Event, Report},
    job::{Destination, Listing, Planning, Work},
    runner::Places,
    settings::Settings,
};

/// The options of `haarscope hide`.
#[derive(Clone, Debug)]
pub struct Hide {
    /// Where the copies go.
    pub destination: Destination,
    /// How each face is covered.
    pub masks: MaskOptions,
    /// How the copies are encoded.
    pub copy_options: CopyOptions,
    /// Files with the viewer's corrections, or with more boxes to hide.
    pub boxes: Vec<PathBuf>,
    /// True if only those are hidden, and nothing is searched.
    pub only_boxes: bool,
    /// True if the copies are numbered and put in one folder, and not named after their inputs.
    pub rename: bool,
    /// A file that gets every mask and doubt as JSON lines, which `boxes` reads back. It must lie outside the copies' folder.
    pub report: Option<PathBuf>,
    /// A review of each input, in their order. With these, nothing is searched again.
    pub reviews: Option<Vec<Reviewed>>,
}

impl Hide {
    /// Saves copies with the default options in `folder`.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self::to(Destination::Folder(folder.into()))
    }

    /// Saves copies with the default options in a folder, or as one file.
    pub fn to(destination: Destination) -> Self {
        Self {
            destination,
            masks: MaskOptions::default(),
            copy_options: CopyOptions::default(),
            boxes: Vec::new(),
            only_boxes: false,
            rename: false,
            report: None,
            reviews: None,
        }
    }
}

impl Work for Hide {
    fn default_settings() -> Settings {
        Settings::with_default_model()
    }

    fn validate(&self) -> Result<()> {
        ensure!(!self.only_boxes || !self.boxes.is_empty(), "--only-boxes needs --boxes, or it would hide nothing");
        ensure!(
            self.reviews.is_none() || self.boxes.is_empty(),
            "reviews decide all the masks, so no boxes can be added"
        );
        if let Some(report) = &self.report {
            let is_with_copies = |folder: &PathBuf| real_path(report).starts_with(real_path(folder));
            ensure!(
                !self.places().folders.iter().any(is_with_copies) && hidden_folder_around(folder_of(report)).is_none(),
                "{}: a report names the inputs and says where the faces are, so it cannot go among hidden copies",
                report.display()
            );
            ensure!(
                !report.is_dir() && !is_media(report),
                "{}: --report names a file such as masks.jsonl",
                report.display()
            );
        }
        self.destination.validate()?;
        self.masks.validate()?;
        self.copy_options.validate()
    }
}

impl Planning for Hide {
    type Plan = HidePlan;

    fn places(&self) -> Places {
        Places {
            holds: Holds::HiddenCopies,
            numbers_outputs: self.rename,
            results: self.report.clone(),
            ..self.destination.places()
        }
    }

    fn plan(&self, _: &mut Settings, listing: &mut Listing, report: &mut Report) -> Result<HidePlan> {
        let mut plan = HidePlan {
            destination: self.destination.clone(),
            masks: self.masks,
            copy_options: self.copy_options,
            only_boxes: self.only_boxes,
            rename: self.rename,
            has_boxes: false,
            reports: self.report.is_some(),
            edits: BTreeMap::new(),
            boxes: BTreeMap::new(),
            reviews: None,
        };
        let names = Name::all(&listing.inputs, &listing.root);
        if let Some(reviews) = &self.reviews {
            ensure!(reviews.len() == names.len(), "there are {} reviews for {} inputs", reviews.len(), names.len());
            let reviews: BTreeMap<_, _> =
                names.iter().map(|name| path_text(name.path())).zip(reviews.iter().cloned()).collect();
            for (name, review) in &reviews {
                if let Reviewed::Done(_, edits) = review
                    && !edits.is_empty()
                {
                    plan.edits.insert(name.clone(), edits.clone());
                }
            }
            plan.reviews = Some(reviews);
            return Ok(plan);
        }
        for path in &self.boxes {
            assign(path, &listing.inputs, &names, &mut plan, report)?;
        }
        plan.has_boxes = !plan.boxes.is_empty();
        listing.also_read.extend(self.boxes.iter().cloned());
        let mut saved = SavedCorrections::apart_from(&self.boxes);
        for (input, name) in listing.inputs.iter().zip(&names) {
            let Some(path) = input.path().filter(|_| !input.is_live()) else { continue };
            let key = path_text(name.path());
            let mut edits = plan.edits.remove(&key).unwrap_or_default();
            saved.add_to(&mut edits, path)?;
            if !edits.is_empty() {
                plan.edits.insert(key, edits);
            }
        }
        for event in saved.events() {
            report(event);
        }
        if listing.inputs.iter().any(Input::is_live) {
            report(Event::Remark(format!(
                "the copy of a camera or a pipe lags by {DELAY_FRAMES} frames, which is all its hindsight"
            )));
        }
        Ok(plan)
    }
}

/// Gives each input its corrections or boxes from the file at `path`.
fn assign(path: &Path, inputs: &[Input], names: &[Name], plan: &mut HidePlan, report: &mut Report) -> Result<()> {
    let file = BoxesFile::read(path)?;
    let path = path.display();
    let mut used = 0;
    let mut left_visible = 0;
    for (input, name) in inputs.iter().zip(names) {
        let Some(input) = input.path().filter(|_| !input.is_live()) else { continue };
        let key = path_text(name.path());
        match &file {
            BoxesFile::Corrections(corrections) => {
                let edits = corrections.get(input);
                if edits.is_empty() {
                    continue;
                }
                let is_first = plan.edits.insert(key, edits.clone()).is_none_or(|earlier| earlier == edits);
                ensure!(is_first, "{path}: another file also has corrections for {}", input.display());
            }
            BoxesFile::Boxes(given) => {
                let mut new = given.get(input, name.path());
                let count = new.len();
                new.retain(|given| given.state.is_none_or(|state| state == MaskState::Hidden));
                left_visible += count - new.len();
                if count == 0 {
                    continue;
                }
                let boxes = plan.boxes.entry(key).or_default();
                boxes.extend(new);
                boxes.sort_by_key(|given| given.key.frame);
            }
        }
        used += 1;
    }
    let listed = match file {
        BoxesFile::Corrections(corrections) => corrections.count(),
        BoxesFile::Boxes(given) => given.count(),
    };
    ensure!(used > 0 || !plan.only_boxes, "{path}: it has no box for any of the inputs, so it would hide nothing");
    if left_visible > 0 {
        report(Event::Remark(format!(
            "{path}: its {left_visible} doubtful or spared boxes are not covered. To cover one, change its state to hidden"
        )));
    }
    if used < listed {
        report(Event::Warning(format!(
            "{path}: only {used} of the {listed} files that it has boxes for are among the inputs"
        )));
    }
    Ok(())
}
