//! The viewer's exports: what each is called, and writing it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use haarscope_core::Detector;

use super::{command::Export, work::Shot};
use crate::{
    export::{
        self, Copy, Protected, Treatment, WholeFile,
        records::{Format, Record, Writer},
    },
    pipeline::{Found, Tracker},
    source::{Input, Picture, Pull},
};

/// Beside the input, under a name that is not the input's.
pub fn suggested_path(input: &Input, export: Export) -> PathBuf {
    let name = export::file_name(input, matches!(export, Export::Video(_)));
    let own = format!(".{}", name.extension().unwrap_or_default().to_string_lossy());
    let ending = match export {
        Export::Frame(Treatment::Annotate) | Export::Video(Treatment::Annotate) => format!("-boxes{own}"),
        Export::Frame(_) | Export::Video(_) => format!("-hidden{own}"),
        Export::Crops => "-crops".to_owned(),
        Export::Records(Format::Csv) => ".csv".to_owned(),
        Export::Records(_) => ".jsonl".to_owned(),
    };
    let folder = input.path().and_then(Path::parent).unwrap_or(Path::new(""));
    folder.join(format!("{}{ending}", name.file_stem().unwrap_or_default().to_string_lossy()))
}

/// Takes a frame, the rate of its video if it has one, and what was found in it.
type Visit<'a> = dyn FnMut(&Picture, Option<f64>, &[Found]) -> Result<()> + 'a;

/// `progress` hears of each frame of a video, and says whether to go on.
pub fn save(
    export: Export,
    path: &Path,
    shot: &Shot,
    input: &Input,
    protected: &Protected,
    progress: &dyn Fn(u64, &mut Detector) -> bool,
) -> Result<()> {
    // A video is scanned again from its start. Anything else is saved as it is on screen.
    let each_frame = |visit: &mut Visit| {
        if shot.picture.time.is_none() || input.is_live() {
            return visit(&shot.picture, None, &shot.found);
        }
        let settings = &shot.request.settings;
        let (mut source, mut detector, mut tracker) =
            (input.open()?, Detector::with_options(settings.compute.options())?, Tracker::default());
        while let Pull::Picture(picture) = source.pull()? {
            let mut found = shot.finder.find(&mut detector, &picture)?;
            ensure!(progress(picture.index, &mut detector), "the export was cancelled");
            settings.track.then(|| tracker.update(&mut found));
            visit(&picture, source.rate(), &found)?;
        }
        Ok(())
    };
    match export {
        Export::Frame(treatment) => export::save_picture(&treatment.apply(&shot.picture, &shot.found), path, protected),
        Export::Crops => {
            ensure!(!shot.found.is_empty(), "nothing was found in this frame");
            export::save_crops(
                &path.join(export::file_name(input, false)).with_extension(""),
                &shot.finder,
                &shot.picture,
                &shot.found,
                protected,
            )
        }
        Export::Video(treatment) => {
            let mut copy = Copy::new(treatment, path.to_owned());
            each_frame(&mut |picture, rate, found| copy.add(input, rate, picture, found, protected))?;
            copy.finish()
        }
        Export::Records(format) => {
            let file = WholeFile::create(path, protected)?;
            let mut writer = Writer::new(std::fs::File::create(file.path()).with_context(|| file.failure())?, format);
            each_frame(&mut |picture, _, found| {
                writer.write(&Record::new(&input.name(), picture, &shot.finder, found)).with_context(|| file.failure())
            })?;
            drop(writer);
            file.commit()
        }
    }
}
