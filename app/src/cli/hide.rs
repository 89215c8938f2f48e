//! `haarscope hide`: turns its options into a batch that copies each input with its faces hidden.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use clap::{ArgMatches, Args};

use super::{
    args::{
        BatchArgs, SearchArgs, network_by_default,
        value_parsers::{margin, output_folder},
    },
    models::download_missing,
};
use crate::{
    batch::{Batch, Hiding, Work, say},
    export::{
        CopyOptions, Name,
        marks::{Cover, Shape},
    },
    hide::{self, BoxesFile, Corrections, DELAY_FRAMES, MaskOptions},
    source::{Input, files::real_path, path_text},
};

#[derive(Args)]
#[command(mut_args = network_by_default, mut_arg("min_confidence", |arg| arg.help(
    "The confidence that a face needs, from 0 to 1 [default: 0.25 for a small face, up to 0.65 for a large one]"
)))]
pub struct Hide {
    /// The folder for the copies
    #[arg(short, long, value_name = "DIR", value_parser = output_folder(), help_heading = "Output")]
    output: PathBuf,
    /// How a face is covered
    #[arg(long, value_enum, default_value_t, help_heading = "Output")]
    style: Cover,
    /// The outline of each mask
    #[arg(long, value_enum, default_value = "oval", help_heading = "Output")]
    shape: Shape,
    /// How much of the face's size a mask adds on each side, as 0.3 or 30%
    #[arg(long, value_name = "SHARE", default_value_t = MaskOptions::default().margin, value_parser = margin, allow_negative_numbers = true, help_heading = "Output")]
    margin: f64,
    /// The viewer's corrections, or more boxes to hide: JSON lines or CSV as detect writes them, COCO, or WIDER's format. It can be repeated
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    boxes: Vec<PathBuf>,
    /// Hide only what --boxes gives, and run no detector
    #[arg(long, requires = "boxes", conflicts_with = "detectors", help_heading = "Output")]
    only_boxes: bool,
    /// The quality of JPEG and video copies, from 1 to 100 [default: about that of the input]
    #[arg(long, value_name = "N", help_heading = "Output", value_parser = clap::value_parser!(u8).range(1..=100))]
    quality: Option<u8>,
    /// Keep metadata in copies, such as the date, the place and a 360° tag, but never a thumbnail
    #[arg(long, help_heading = "Output")]
    keep_metadata: bool,
    #[command(flatten)]
    pub search: SearchArgs,
    #[command(flatten)]
    pub batch: BatchArgs,
}

impl Hide {
    /// Checks the options, and builds the batch.
    pub fn plan(&self, matches: &ArgMatches) -> Result<Batch> {
        let settings = self.search.settings(hide::default_settings(), matches)?;
        let boxes = self.boxes.iter().map(|path| BoxesFile::read(path)).collect::<Result<Vec<_>>>()?;
        if !self.only_boxes {
            download_missing(&settings)?;
        }
        let mut work = Hiding {
            folder: self.output.clone().into(),
            masks: MaskOptions { style: self.style, shape: self.shape, margin: self.margin },
            copy_options: CopyOptions { quality: self.quality, keep_metadata: self.keep_metadata },
            only_boxes: self.only_boxes,
            edits: Default::default(),
            boxes: Default::default(),
        };
        let mut batch = self.batch.plan(settings, Work::Hide(work.clone()), None)?;
        batch.also_read.extend(self.search.settings.iter().chain(&self.boxes).cloned());
        self.boxes.iter().zip(&boxes).try_for_each(|(path, boxes)| assign(path, boxes, &batch, &mut work))?;
        self.announce_unused_corrections(&batch.inputs);
        batch.job.work = Work::Hide(work);
        if batch.inputs.iter().any(|input| input.is_live()) {
            say(format_args!(
                "the copy of a camera or a pipe lags by {DELAY_FRAMES} frames, which is all its hindsight"
            ));
        }
        Ok(batch)
    }

    /// Names each file of the viewer's corrections that lies above an input, but was not given.
    fn announce_unused_corrections(&self, inputs: &[Input]) {
        let mut paths = Vec::from_iter(inputs.iter().filter_map(Input::path));
        paths.dedup_by_key(|path| path.parent().map(Path::to_owned));
        let places = BTreeSet::from_iter(paths.into_iter().flat_map(Corrections::possible_paths));
        let is_given = |place: &Path| self.boxes.iter().any(|given| real_path(given) == real_path(place));
        for place in places.iter().filter(|place| place.is_file() && !is_given(place)) {
            say(format_args!("the viewer's corrections are not applied unless you add --boxes {}", place.display()));
        }
    }
}

/// Gives each input of the batch its corrections or boxes from the file at `path`.
fn assign(path: &Path, file: &BoxesFile, batch: &Batch, work: &mut Hiding) -> Result<()> {
    let mut used = 0;
    for (input, name) in batch.inputs.iter().zip(Name::all(&batch.inputs, &batch.root)) {
        let Some(input) = input.path().filter(|_| !input.is_live()) else { continue };
        let key = path_text(name.path());
        match file {
            BoxesFile::Corrections(corrections) => {
                let Some(edits) = Some(corrections.get(input)).filter(|edits| !edits.is_empty()) else { continue };
                let is_first = work.edits.insert(key, edits.clone()).is_none_or(|earlier| earlier == edits);
                ensure!(is_first, "{}: another file also has corrections for {}", path.display(), input.display());
            }
            BoxesFile::Boxes(given) => {
                let Some(new) = Some(given.get(input, name.path())).filter(|new| !new.is_empty()) else { continue };
                let boxes = work.boxes.entry(key).or_default();
                boxes.extend(new);
                boxes.sort_by_key(|key| key.frame);
            }
        }
        used += 1;
    }
    let listed = match file {
        BoxesFile::Corrections(corrections) => corrections.count(),
        BoxesFile::Boxes(given) => given.count(),
    };
    let path = path.display();
    ensure!(used > 0 || !work.only_boxes, "{path}: it has no box for any of the inputs, so it would hide nothing");
    if used < listed {
        say(format_args!("{path}: only {used} of the {listed} files that it has boxes for are among the inputs"));
    }
    Ok(())
}
