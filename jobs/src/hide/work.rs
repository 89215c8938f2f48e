//! The options of a `hide` job, and how they become a plan with each input's corrections and boxes.

use std::{
    collections::{BTreeMap, HashSet},
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, ensure};
use haarscope_media::{
    output::{CopyOptions, Name},
    ownership::{Holds, hidden_folder_around},
    paths::{folder_of, path_text, real_path},
    source::{Address, Input, formats::is_media},
};

use super::{
    given_boxes::BoxesFile,
    live::MAX_DELAY,
    masks::MaskOptions,
    processor::{HidePlan, Reviewed},
    saved_corrections::SavedCorrections,
};
use crate::{
    events::{Event, Report},
    job::{Destination, Listing, Planning, Work, check_is_on_disk},
    runner::Places,
    settings::Settings,
    warnings::Warnings,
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
    /// The one class of those boxes to hide. Without it, every class is.
    pub category: Option<String>,
    /// True if only those are hidden, and nothing is searched.
    pub only_boxes: bool,
    /// True if the copies are numbered and put in one folder, and not named after their inputs.
    pub rename: bool,
    /// A file that gets every mask and doubt as JSON lines, which `boxes` reads back. It must lie outside the copies' folder.
    pub report: Option<PathBuf>,
    /// The seconds for which the frames of a camera, an address or a pipe are held back, which is all their hindsight.
    /// Without it, a stream gets a tenth of a second and a recording half a second.
    pub delay: Option<f64>,
    /// A review of each input, in their order. With these, nothing is searched again.
    pub reviews: Option<Vec<Reviewed>>,
}

impl Hide {
    /// Saves copies with the default options in `folder`.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self::to(Destination::Folder(folder.into()))
    }

    /// Saves copies with the default options in a folder, as one file, or as a stream.
    pub fn to(destination: Destination) -> Self {
        Self {
            destination,
            masks: MaskOptions::default(),
            copy_options: CopyOptions::default(),
            boxes: Vec::new(),
            category: None,
            only_boxes: false,
            rename: false,
            report: None,
            delay: None,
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
            if matches!(self.destination, Destination::Stream(_)) || Address::parse(report).is_some() {
                check_is_on_disk(report).map_err(|_| anyhow!("{}: --report names a file", path_text(report)))?;
            }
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
        let delay = self.delay.unwrap_or_default();
        ensure!((0.0..=MAX_DELAY).contains(&delay), "the delay is {delay} seconds, but must be from 0 to {MAX_DELAY}");
        match &self.destination {
            Destination::Stream(target) => target.validate()?,
            files => files.validate()?,
        }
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
            delay: self.delay,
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
            let file = BoxesFile::read(path, self.category.as_deref())?;
            let inputs = listing.inputs.iter().zip(&names).filter(|(input, _)| !input.is_live());
            assign(
                &file,
                path,
                &mut inputs.filter_map(|(input, name)| Some((input.path()?, name))),
                &mut plan,
                report,
            )?;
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
            // Boxes are given for the frames of a file, so a live source would go out with nothing hidden.
            ensure!(!self.only_boxes, "--only-boxes cannot hide a camera, an address or a pipe");
        }
        Ok(plan)
    }
}

/// Gives each input its corrections or boxes from the file at `path`.
fn assign(
    file: &BoxesFile,
    path: &Path,
    inputs: &mut dyn Iterator<Item = (&Path, &Name)>,
    plan: &mut HidePlan,
    report: &mut Report,
) -> Result<()> {
    let path = path.display();
    let mut warnings = Warnings::default();
    let mut used = HashSet::new();
    match file {
        BoxesFile::Corrections(corrections) => {
            for (input, name) in inputs {
                let Some(edits) = Some(corrections.get(input)).filter(|edits| !edits.is_empty()) else { continue };
                let is_first =
                    plan.edits.insert(path_text(name.path()), edits.clone()).is_none_or(|earlier| earlier == edits);
                ensure!(is_first, "{path}: another file also has corrections for {}", input.display());
                used.insert(used.len());
            }
            if used.len() < corrections.count() {
                warnings.add_message(format!(
                    "{path}: only {} of the {} files that it corrects are among the inputs. Its paths start at its own folder",
                    used.len(),
                    corrections.count()
                ));
            }
        }
        BoxesFile::Boxes(given) => {
            let mut left_visible = 0;
            let matches = inputs
                .flat_map(|(input, name)| given.matches(input, name.path()).iter().map(move |&index| (index, name)));
            let matches: Vec<_> = matches.collect();
            // Labels that are named exactly after one input are not also those of its namesake in another folder.
            let is_exact = |&(index, name): &(usize, &Name)| given.is_stem_of(index, name.path());
            let taken: HashSet<_> = matches.iter().filter(|own| is_exact(own)).map(|(index, _)| *index).collect();
            for (index, name) in matches.into_iter().filter(|own| is_exact(own) || !taken.contains(&own.0)) {
                let mut entries = given.entries(index).to_vec();
                for entry in &mut entries {
                    left_visible += entry.boxes.extract_if(.., |own| own.was_hidden == Some(false)).count();
                }
                plan.boxes.entry(path_text(name.path())).or_default().extend(entries);
                used.insert(index);
            }
            for (_, listed) in given.paths().enumerate().filter(|(index, _)| !used.contains(index)) {
                warnings.add(
                    &format!("{path}: skipped the boxes of files that are not among the inputs"),
                    path_text(listed),
                );
            }
            if left_visible > 0 {
                report(Event::Remark(format!(
                    "{path}: doubtful and spared boxes are not covered ({left_visible}). To cover one, change its state to hidden"
                )));
            }
        }
    }
    warnings.report(report);
    ensure!(
        !used.is_empty() || !plan.only_boxes,
        "{path}: it has no box for any of the inputs, so it would hide nothing"
    );
    Ok(())
}
