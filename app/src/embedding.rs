//! What the Python package calls, so that it reads, finds, hides and crops exactly as the command line does. Nothing
//! here is a stable API. Options arrive as JSON, in the form that settings and jobs are stored in.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use haarscope_core::{Detection, Detector, Frame, Options};
use image::DynamicImage;
use serde_json::json;

pub use crate::settings::LoadedDetector;
use crate::{
    cli::find_or_download,
    crop,
    export::{CopyOptions, Outputs, paint::painted},
    hide::{self, Edits, HiddenCopy, ScanBuilder, Scanner},
    pipeline::Finder,
    settings::{ModelName, Settings},
    source::{Input, Picture, path_text},
    train::{Job, News},
};

/// Returns the path of a network that is given by its name or its path. Missing weights are downloaded.
pub fn locate_model(name: PathBuf) -> Result<PathBuf> {
    let name = ModelName(name);
    name.weights().map_or_else(|| name.locate(), find_or_download)
}

/// Reads a file that holds one picture, as upright 8-bit grey, RGB or RGBA. It also returns any warning about the file.
pub fn read_picture(path: &Path) -> Result<(DynamicImage, Option<String>)> {
    let read = || {
        let picture = Input::File(path.to_owned(), None).first_picture()?;
        ensure!(picture.time.is_none(), "it has several frames: pass them one by one, or use `hide_file`");
        let warning = picture.warning.map(|warning| format!("{}: {warning}", path_text(path)));
        Ok((std::sync::Arc::unwrap_or_clone(picture.image), warning))
    };
    read().with_context(|| path_text(path))
}

/// Trains a cascade as `haarscope train` does, and returns the fields of Python's `Training` as JSON.
///
/// `warn` gets each warning, and `progress` the fields of each `Stage` as JSON. Either cancels by returning an error.
pub fn train(job: &str, options: Options, [warn, progress]: [&dyn Fn(String) -> Result<()>; 2]) -> Result<String> {
    let outcome = serde_json::from_str::<Job>(job)?.run(options, &mut |news| match news {
        News::Warning(warning) => warn(warning),
        News::Remark(_) => Ok(()),
        News::Stage(stage) => {
            progress(json!([stage.number, stage.trees, stage.hit_rate, stage.false_alarm_rate]).to_string())
        }
    })?;
    let score = outcome.score;
    let window = [outcome.window.width, outcome.window.height];
    let scores = [score.objects, score.found, score.backgrounds, score.false_positives];
    Ok(json!([outcome.stages, window, outcome.ending.to_string(), scores]).to_string())
}

/// One cascade or network with its settings.
pub struct Search {
    finder: Finder,
    scanner: Scanner,
}

impl Search {
    /// `settings` must have one search, which `loaded` is the detector of.
    pub fn new(settings: &str, loaded: &LoadedDetector) -> Result<Self> {
        let (settings, load): (Settings, _) = (serde_json::from_str(settings)?, |_: &_| Ok(loaded.clone()));
        Ok(Self { finder: Finder::new(&settings, load)?, scanner: Scanner::new(&settings, load)? })
    }

    /// Searches one frame.
    pub fn detect(&self, detector: &mut Detector, frame: &Frame) -> Result<Vec<Detection>> {
        self.finder.first().detect(detector, frame)
    }

    /// Returns the picture with its faces hidden, and what to look at in it.
    pub fn hide(
        &self,
        detector: &mut Detector,
        image: DynamicImage,
        masks: &str,
    ) -> Result<(DynamicImage, Vec<String>)> {
        let picture = Picture::new(image, 0, None);
        let mut builder = ScanBuilder::default();
        let edits = Edits::default();
        builder.add(&picture, None, self.scanner.look(detector, &picture)?);
        let scan = builder.finish(None)?;
        let marks = hide::marks(&scan.masks(0, &edits, &serde_json::from_str(masks)?));
        Ok((painted(&picture.image, &marks), hide::summary(&scan.concerns(&edits))))
    }

    /// Writes a copy of a picture or a video with its faces hidden, and returns what to look at in it.
    ///
    /// `progress` is called for each frame that is searched or written, and cancels by returning an error.
    pub fn hide_file(
        &self,
        detector: &mut Detector,
        [source, target]: [&Path; 2],
        masks: &str,
        progress: &mut dyn FnMut(u64) -> Result<()>,
    ) -> Result<Vec<String>> {
        let input = Input::File(source.to_owned(), None);
        let edits = Edits::default();
        let outputs = Outputs::sparing([&input]);
        outputs.check(target)?;
        let scan = self.scanner.scan(&input, detector, progress).with_context(|| path_text(source))?;
        let masks = serde_json::from_str(masks)?;
        let copy = HiddenCopy { scan: &scan, edits: &edits, masks, encoding: CopyOptions::default() };
        let finished = copy.write(&input, None, target, &outputs, progress).with_context(|| path_text(source))?;
        finished.file.commit()?;
        Ok([hide::summary(&scan.concerns(&edits)), finished.warnings].concat())
    }

    /// Returns a portrait of each face, from the largest down.
    pub fn crop(&self, detector: &mut Detector, image: DynamicImage, options: &str) -> Result<Vec<DynamicImage>> {
        let picture = Picture::new(image, 0, None);
        let found = self.finder.find(detector, &picture)?;
        Ok(crop::portraits(&picture, &found, serde_json::from_str(options)?).collect())
    }
}
