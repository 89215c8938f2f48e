//! The viewer's exports: what each is called, and writing it.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use haarscope_core::Detector;

use super::{command::Export, work::Shot};
use crate::{
    export::{
        self, Copy, Name, Outputs, Treatment, WholeFile,
        records::{Format, Record},
    },
    pipeline::{Found, Tracker},
    source::{Input, Picture, Pull},
};

/// Beside the input, under a name that is not the input's.
pub fn suggested_path(input: &Input, export: Export) -> PathBuf {
    let name = Name::of(input).of_copy(matches!(export, Export::Video(_)));
    let own = format!(".{}", name.extension().unwrap_or_default().to_string_lossy());
    let ending = match export {
        Export::Frame(Treatment::Annotate) | Export::Video(Treatment::Annotate) => format!("-boxes{own}"),
        Export::Frame(_) | Export::Video(_) => format!("-hidden{own}"),
        Export::Filtered => "-filtered.png".to_owned(),
        Export::Settings => "-settings.toml".to_owned(),
        Export::Kernel => "-kernel.cl".to_owned(),
        Export::Crops => "-crops".to_owned(),
        Export::Records(Format::Csv) => ".csv".to_owned(),
        Export::Records(_) => ".jsonl".to_owned(),
    };
    let folder = input.path().and_then(Path::parent).unwrap_or(Path::new(""));
    folder.join(format!("{}{ending}", name.file_stem().unwrap_or_default().to_string_lossy()))
}

/// Takes a frame, the rate of its video if it has one, what was found in it, and what tracking held back.
type Visit<'a> = dyn FnMut(&Picture, Option<f64>, &[Found], &[Found]) -> Result<()> + 'a;

/// `progress` hears of each frame of a video, and says whether to go on. Gives any warning about what was saved.
pub fn save(
    export: Export,
    path: &Path,
    shot: &Shot,
    input: &Input,
    outputs: &Outputs,
    progress: &dyn Fn(u64, &mut Detector) -> bool,
) -> Result<Option<String>> {
    // A video is scanned again from its start. Anything else is saved as it is on screen.
    let each_frame = |visit: &mut Visit| {
        if shot.picture.time.is_none() || input.is_live() {
            return visit(&shot.original, None, &shot.found, &shot.held_back);
        }
        let settings = &shot.request.settings;
        let (mut source, mut detector, mut tracker) =
            (input.open()?, Detector::with_options(settings.options())?, Tracker::default());
        let finder = shot.finder.with_filters(&settings.chain()?);
        while let Pull::Picture(picture) = source.pull()? {
            let mut found = finder.find(&mut detector, &picture)?;
            ensure!(progress(picture.index, &mut detector), "the export was cancelled");
            let held_back = if settings.track { tracker.update(&mut found) } else { Vec::new() };
            visit(&picture, source.rate(), &found, &held_back)?;
        }
        Ok(())
    };
    let mut warning = None;
    let files = match export {
        Export::Frame(treatment) => {
            vec![export::picture_file(&treatment.apply(&shot.original, &shot.found, &shot.held_back)?, path, outputs)?]
        }
        Export::Crops => {
            ensure!(!shot.found.is_empty(), "nothing was found in this frame");
            export::crop_files(path, &Name::of(input), &shot.finder, &shot.original, &shot.found, outputs)?
        }
        Export::Video(treatment) => {
            let (mut copy, mut files) = (Copy::new(path.to_owned(), input, outputs), Vec::new());
            each_frame(&mut |picture, rate, found, held_back| {
                copy.add(treatment.apply(picture, found, held_back)?, picture.time, rate).map(|file| files.extend(file))
            })?;
            warning = copy.warning();
            files.into_iter().chain(copy.finish()?).collect()
        }
        Export::Records(format) => {
            let file = outputs.write(path, &[format.header().as_bytes()])?;
            let mut out = std::fs::File::options().append(true).open(file.path()).with_context(|| file.failure())?;
            each_frame(&mut |picture, _, found, _| {
                out.write_all(&format.lines(&Record::new(&input.name(), picture, &shot.finder, found))?)
                    .with_context(|| file.failure())
            })?;
            vec![file]
        }
        Export::Filtered => {
            let filtered = shot.filtered.as_ref().context("no filter is running")?;
            // A picture's name gets what the detector sees, and `.npy` the values themselves.
            match export::filtered::holds(path, filtered.result.depth()) {
                true => vec![export::filtered::file(filtered.result.clone(), path, outputs)?],
                false => vec![export::picture_file(&filtered.seen.image, path, outputs)?],
            }
        }
        Export::Kernel => unreachable!("a kernel is saved from the editor, not from a shot"),
        Export::Settings => vec![outputs.write(path, &[shot.request.settings.to_file(path)?.as_bytes()])?],
    };
    files.into_iter().try_for_each(WholeFile::commit).map(|()| warning)
}
