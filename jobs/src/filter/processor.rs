//! Runs `filter` on one input, and produces its output files and timings.

use std::{
    ffi::OsString,
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use anyhow::Result;
use haarscope_core::{
    Rect, Workload,
    filter::{Depth, Filter, Image},
};
use haarscope_media::{
    output::CopyFormats,
    paths::has_extension,
    source::{Input, Origin, Picture},
};
use serde::{Deserialize, Serialize};

use super::{
    output::{Output, suffixed},
    timing::timed,
};
use crate::{
    job::{Loader, Plan},
    runner::{Chunk, Frames, Item, Processor, Reading, SendChunk},
    settings::Settings,
};

/// The names of the channels of a picture with one to four of them.
const CHANNEL_NAMES: [&[&str]; 4] =
    [&["gray"], &["gray", "alpha"], &["red", "green", "blue"], &["red", "green", "blue", "alpha"]];

#[derive(Clone, Serialize, Deserialize)]
pub struct FilterPlan {
    pub target: Target,
    /// True if 16-bit pictures are reduced to their high bytes, as they are for detection.
    pub eight_bit: bool,
    /// The x, y, width and height of the part of the picture that the first filter works on.
    pub region: Option<(i32, i32, u32, u32)>,
    /// True if the filter treats the region's edge as the picture's edge, and reads nothing outside it.
    pub isolated: bool,
    pub split_channels: bool,
    /// The number of timed runs, and whether the timings are written as JSON.
    pub timing: Option<(u32, bool)>,
}

/// Where the results are saved.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Target {
    Nowhere,
    File(OsString),
    /// A folder, and the extension for all the files in it if the user chose one.
    Folder(OsString, Option<String>),
}

impl Plan for FilterPlan {
    const NAME: &str = "filter";

    fn load(&self, settings: &Settings, _: &mut Loader) -> Result<Box<dyn Processor>> {
        let mut chain = settings.chain()?;
        if let Some((first, (x, y, width, height))) = chain.first_mut().zip(self.region) {
            let within = if self.isolated { Filter::isolated_region } else { Filter::region };
            *first = within(first.clone(), Rect::new(x, y, width, height));
        }
        Ok(Box::new(Filtering { plan: self.clone(), chain }))
    }

    fn workload(&self, usual: Workload) -> Workload {
        Workload { needs_final_device: self.timing.is_some(), ..usual }
    }
}

/// Returns the path of an item's result, in a format that can hold samples of this depth.
fn path_for(target: &Target, item: &Item, depth: Depth, origin: &Origin) -> Option<PathBuf> {
    let (folder, extension) = match target {
        Target::Nowhere => return None,
        Target::File(path) => return Some(path.into()),
        Target::Folder(folder, extension) => (Path::new(folder), extension),
    };
    // Raw frames can be read without ffmpeg, so by default they are written as pictures, which do not need it either.
    let is_raw = matches!(item.input, Input::File(_, Some(_))) || has_extension(item.source.as_ref(), &["y4m"]);
    Some(folder.join(match (extension, depth) {
        (Some(extension), _) => item.name.with_one_of(&[extension]),
        (None, Depth::U8) if is_raw => item.name.for_copy(CopyFormats::PHOTO),
        // A filtered video has no alpha, whatever its source has.
        (None, Depth::U8) if matches!(origin, Origin::VideoFile(_)) => item.name.for_copy(CopyFormats::VIDEO),
        (None, Depth::U8) => item.name.for_copy(CopyFormats::of_origin(origin)),
        (None, Depth::U16) => item.name.with_one_of(&["png"]),
        (None, _) => item.name.with_one_of(&["npy"]),
    }))
}

/// Moves the pixels out of a picture, so that a large photo is not held twice.
fn take_pixels(picture: &mut Picture) -> Image {
    picture.unreduced = None;
    let pixels = std::mem::replace(&mut picture.image, image::DynamicImage::default().into()).into_image();
    if matches!(picture.origin, Origin::VideoFile(_)) {
        image::DynamicImage::from(pixels.into_rgb8()).into()
    } else {
        pixels.into()
    }
}

struct Filtering {
    plan: FilterPlan,
    chain: Vec<Filter>,
}

impl Processor for Filtering {
    fn keeps_samples(&self) -> bool {
        !self.plan.eight_bit
    }

    fn process(&self, frames: Frames, send: &mut SendChunk) -> Result<Reading> {
        let Self { plan, chain } = self;
        let Frames { context, item, .. } = frames;
        let mut outputs = Vec::new();
        let reading = frames.for_each(send, |mut picture, rate, chunk| {
            let input = take_pixels(&mut picture);
            let (image, text) = context.with_detector(chunk, move |detector| match plan.timing {
                Some((runs, as_json)) => timed(detector, &input, chain, runs, as_json, &item.label()),
                None => Ok((detector.filter(&input, chain)?, String::new())),
            })?;
            chunk.text = text.into_bytes();
            let Some(path) = path_for(&plan.target, item, image.depth(), &picture.origin) else {
                return Ok(ControlFlow::Continue(()));
            };
            let names = if plan.split_channels { CHANNEL_NAMES[image.channels() - 1] } else { &[] };
            if outputs.is_empty() {
                let paths = [path.clone()].into_iter().chain(names.iter().map(|name| suffixed(&path, name)));
                outputs.extend(paths.map(|path| Output::new(path, image.depth(), &picture, context.outputs)));
            }
            let channels: Vec<_> = (0..names.len()).filter_map(|channel| image.channel(channel)).collect();
            for (output, image) in outputs.iter_mut().zip([image].into_iter().chain(channels)) {
                chunk.files.extend(output.add(image, &picture, rate, context.outputs)?);
            }
            Ok(ControlFlow::Continue(()))
        })?;

        let mut chunk = Chunk::default();
        for output in outputs {
            if let Some(finished) = output.finish()? {
                chunk.warnings.extend(finished.warnings);
                chunk.files.push(finished.file);
            }
        }
        send(chunk)?;
        Ok(reading)
    }
}
