//! Runs `filter` on one input, and produces its output files and timings.

use std::{
    ops::ControlFlow,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Result};
use haarscope_core::{
    Detector,
    filter::{Depth, Filter, Image, Timed},
};

use super::{
    frames::Frames,
    job::{Filtering, Target},
    task::{Chunk, SendChunk, Task},
};
use crate::{
    export::{CopyOptions, CopyWriter, Outputs, WholeFile, filtered, records::printable},
    source::{
        Input, Origin, Picture,
        files::{VIDEOS, has_extension},
    },
};

/// Turns `a.png` into `a-SUFFIX.png`.
fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.extend([format!("-{suffix}.").as_ref(), path.extension().unwrap_or_default()]);
    path.with_file_name(name)
}

/// Returns the path of a task's result, in a format that can hold samples of this depth.
fn path_for(target: &Target, task: &Task, depth: Depth, origin: &Origin) -> Option<PathBuf> {
    let (folder, extension) = match target {
        Target::Nowhere => return None,
        Target::File(path) => return Some(path.into()),
        Target::Folder(folder, extension) => (Path::new(folder), extension),
    };
    // Raw frames can be read without ffmpeg, so by default they are written as pictures, which do not need it either.
    let is_raw = matches!(task.input, Input::File(_, Some(_))) || has_extension(task.source.as_ref(), &["y4m"]);
    Some(folder.join(match (extension, depth) {
        (Some(extension), _) => task.name.with_one_of(&[extension]),
        (None, Depth::U8) if is_raw => task.name.for_copy(&Origin::Photo),
        // A filtered video has no alpha, whatever its source has.
        (None, Depth::U8) if matches!(origin, Origin::VideoFile(_)) => task.name.for_copy(&Origin::Stream(None)),
        (None, Depth::U8) => task.name.for_copy(origin),
        (None, Depth::U16) => task.name.with_one_of(&["png"]),
        (None, _) => task.name.with_one_of(&["npy"]),
    }))
}

/// Writes the frames of the whole result, or of one of its channels, as a video or as a file for each frame.
struct Output<'a> {
    path: PathBuf,
    /// The writer of a file that holds all the frames, if the path names such a format.
    sequence: Option<CopyWriter<'a>>,
    /// The first frame's file and index. It is held back, because its name gets a number only if a second frame comes.
    first: Option<(WholeFile, u64)>,
    frames: u64,
}

impl Output<'_> {
    fn add(&mut self, image: Image, picture: &Picture, rate: Option<f64>, outputs: &Outputs) -> Result<Vec<WholeFile>> {
        if let Some(sequence) = &mut self.sequence {
            filtered::check(&self.path, image.depth())?;
            return sequence.add_image(image.try_into()?, picture, rate).map(|()| Vec::new());
        }
        let index = picture.index;
        let write = |path: &Path| filtered::file(image, picture, path, outputs);
        self.frames += 1;
        if self.frames == 1 {
            self.first = Some((write(&self.path)?, index));
            return Ok(Vec::new());
        }
        let numbered = |index: u64| suffixed(&self.path, &format!("{index:06}"));
        let mut files = Vec::new();
        if let Some((mut first, index)) = self.first.take() {
            first.target = numbered(index);
            outputs.check(&first.target)?;
            files.push(first);
        }
        files.push(write(&numbered(index))?);
        Ok(files)
    }
}

/// Processes all the frames of one input. [`Frames::for_each`] explains the two levels of errors.
pub fn run(work: &Filtering, chain: &[Filter], frames: Frames, send: &mut SendChunk) -> Result<Result<()>> {
    let context = frames.context;
    let task = frames.task;
    let mut outputs = Vec::new();
    // In a folder, the names are ours and not the user's.
    let mark = |file: WholeFile| file.with_derived_name(matches!(work.target, Target::Folder(..)));
    let read = frames.for_each(send, |mut picture, rate, chunk| {
        // The pixels are moved out, so that a large photo is not held twice.
        let pixels = Arc::unwrap_or_clone(std::mem::take(&mut picture.image));
        let _ = picture.unreduced.take();
        let is_video = matches!(picture.origin, Origin::VideoFile(_));
        let input = Image::from(if is_video { image::DynamicImage::from(pixels.into_rgb8()) } else { pixels });
        let (image, text) = context.with_detector(chunk, |detector| match work.timing {
            Some((runs, as_json)) => timed(detector, &input, chain, runs, as_json, &task.label()),
            None => Ok((detector.filter(&input, chain)?, String::new())),
        })?;
        drop(input);
        chunk.text = text.into_bytes();
        let Some(path) = path_for(&work.target, task, image.depth(), &picture.origin) else {
            return Ok(ControlFlow::Continue(()));
        };
        let names = [&["gray"][..], &["gray", "alpha"], &["red", "green", "blue"], &["red", "green", "blue", "alpha"]];
        let names = if work.split_channels { names[image.channels() - 1] } else { &[] };
        let channels: Vec<_> = (0..names.len()).filter_map(|channel| image.channel(channel)).collect();
        if outputs.is_empty() {
            let paths = [path.clone()].into_iter().chain(names.iter().map(|name| suffixed(&path, name)));
            let is_animated = matches!(picture.origin, Origin::Animation { .. }) && image.depth() == Depth::U8;
            let is_sequence = has_extension(&path, VIDEOS)
                || is_animated && has_extension(&path, &["gif", "png"])
                || picture.is_page() && has_extension(&path, &["tif", "tiff"]);
            let output = |path: PathBuf| Output {
                sequence: is_sequence.then(|| CopyWriter::new(path.clone(), context.outputs, CopyOptions::default())),
                path,
                first: None,
                frames: 0,
            };
            outputs.extend(paths.map(output));
        }
        for (output, image) in outputs.iter_mut().zip([image].into_iter().chain(channels)) {
            chunk.files.extend(output.add(image, &picture, rate, context.outputs)?.into_iter().map(mark));
        }
        Ok(ControlFlow::Continue(()))
    })?;

    let mut chunk = Chunk::default();
    for output in outputs {
        chunk.files.extend(output.first.map(|(file, _)| mark(file)));
        if let Some(copy) = output.sequence.map(|sequence| sequence.finish(&mut |_| Ok(()))).transpose()?.flatten() {
            chunk.notices.extend(copy.warnings);
            chunk.files.push(mark(copy.file));
        }
    }
    send(chunk).map(|()| read)
}

/// Filters `input` `runs` times, and returns the result and a line of timings.
///
/// The bandwidth counts each byte of the input and of the result once.
fn timed(
    detector: &mut Detector,
    input: &Image,
    chain: &[Filter],
    runs: u32,
    as_json: bool,
    source: &str,
) -> Result<(Image, String)> {
    let milliseconds = |timed: &Timed| {
        let total = timed.times.iter().copied().sum::<Option<Duration>>().context("the device has no timers")?;
        anyhow::ensure!(!total.is_zero(), "the filter leaves this picture as it is, so there is nothing to time");
        Ok(total.as_nanos() as f64 / 1e6)
    };
    let timed = detector.filter_timed(input, chain, runs)?;
    let kernel_ms = milliseconds(&timed)?;
    let copy_ms = milliseconds(&detector.filter_timed(input, &[Filter::copy()], runs)?)?;
    // If only a region is filtered, only that part of the input counts as read.
    let size = timed.image.size();
    let share = timed.image.size().area() as f64 / input.size().area() as f64;
    let bytes = share * input.as_bytes().len() as f64 + timed.image.as_bytes().len() as f64;
    let copy_ms = share * copy_ms;
    let [gigabytes, megapixels] = [bytes / 1e6, size.area() as f64 / 1e3].map(|amount| amount / kernel_ms);
    let device = timed.devices.last().unwrap_or(detector.device());
    let line = if as_json {
        serde_json::json!({
            "source": source, "width": size.width, "height": size.height, "backend": <&str>::from(device.backend), "device": device.name,
            "iterations": runs, "kernel_ms": kernel_ms, "gb_per_second": gigabytes, "megapixels_per_second": megapixels, "copy_ms": copy_ms,
        }).to_string()
    } else {
        format!(
            "{}: kernel {kernel_ms:.4} ms, {gigabytes:.1} GB/s, {megapixels:.0} megapixels/s, {:.2} times a copy ({size}, median of {runs}, {device})",
            printable(source),
            kernel_ms / copy_ms
        )
    };
    Ok((timed.image, line + "\n"))
}
