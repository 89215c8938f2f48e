//! `filter`'s work on one input: its output files, and its timings.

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
    unstable,
};

use super::{
    job::{Filtering, Target},
    worker::{Frames, Piece, Sink, Task},
};
use crate::{
    export::{Copy, Outputs, WholeFile, filtered, records::printable},
    source::{
        Input,
        files::{VIDEOS, has_extension},
    },
};

/// `a.png` as `a-SUFFIX.png`.
fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.extend([format!("-{suffix}.").as_ref(), path.extension().unwrap_or_default()]);
    path.with_file_name(name)
}

fn path_for(target: &Target, task: &Task, depth: Depth, moving: bool) -> Option<PathBuf> {
    let (folder, extension) = match target {
        Target::Nowhere => return None,
        Target::File(path) => return Some(path.into()),
        Target::Folder(folder, extension) => (Path::new(folder), extension),
    };
    // Raw frames are read without ffmpeg, and so they are written without it.
    let is_raw = matches!(task.input, Input::File(_, Some(_))) || has_extension(task.source.as_ref(), &["y4m"]);
    Some(folder.join(match (extension, depth) {
        (Some(extension), _) => task.name.with_one_of(&[extension]),
        (None, Depth::U8) => task.name.of_copy(moving && !is_raw),
        (None, Depth::U16) => task.name.with_one_of(&["png"]),
        (None, _) => task.name.with_one_of(&["npy"]),
    }))
}

/// One output of an input: the whole result, or one of its channels.
struct Output<'a> {
    path: PathBuf,
    video: Copy<'a>,
    /// The first frame's file. It gets a number only if a second frame comes.
    first: Option<(WholeFile, u64)>,
    frames: u64,
}

impl Output<'_> {
    fn add(
        &mut self,
        image: Image,
        (index, time, rate): (u64, Option<f64>, Option<f64>),
        outputs: &Outputs,
    ) -> Result<Vec<WholeFile>> {
        if has_extension(&self.path, VIDEOS) {
            filtered::check(&self.path, image.depth())?;
            return Ok(Vec::from_iter(self.video.add(image.try_into()?, time, Some(rate.unwrap_or(1.0)))?));
        }
        self.frames += 1;
        if self.frames == 1 {
            self.first = Some((filtered::file(image, &self.path, outputs)?, index));
            return Ok(Vec::new());
        }
        let numbered = |index: u64| suffixed(&self.path, &format!("{index:06}"));
        let mut files = Vec::new();
        if let Some((mut first, index)) = self.first.take() {
            first.target = numbered(index);
            outputs.check(&first.target)?;
            files.push(first);
        }
        files.push(filtered::file(image, &numbered(index), outputs)?);
        Ok(files)
    }
}

/// The errors are those of [`Frames::each`].
pub fn run(work: &Filtering, chain: &[Filter], frames: Frames, sink: &mut Sink) -> Result<Result<()>> {
    let (worker, task, mut outputs) = (frames.worker, frames.task, Vec::new());
    let read = frames.each(sink, |picture, rate, piece| {
        let (moment, input) = ((picture.index, picture.time, rate), Image::from(Arc::unwrap_or_clone(picture.image)));
        let (image, text) = worker.with_detector(piece, |detector| match work.timing {
            Some((runs, as_json)) => timed(detector, &input, chain, runs, as_json, &task.label()),
            None => Ok((detector.filter(&input, chain)?, String::new())),
        })?;
        drop(input);
        piece.text = text.into_bytes();
        let Some(path) = path_for(&work.target, task, image.depth(), rate.is_some()) else {
            return Ok(ControlFlow::Continue(()));
        };
        let names = [&["gray"][..], &["gray", "alpha"], &["red", "green", "blue"], &["red", "green", "blue", "alpha"]];
        let names = if work.split_channels { names[image.channels() - 1] } else { &[] };
        let channels: Vec<_> = (0..names.len()).filter_map(|channel| image.channel(channel)).collect();
        if outputs.is_empty() {
            let paths = [path.clone()].into_iter().chain(names.iter().map(|name| suffixed(&path, name)));
            let output = |path: PathBuf| Output {
                video: Copy::new(path.clone(), &task.input, worker.outputs),
                path,
                first: None,
                frames: 0,
            };
            outputs.extend(paths.map(output));
        }
        for (output, image) in outputs.iter_mut().zip([image].into_iter().chain(channels)) {
            piece.files.extend(output.add(image, moment, worker.outputs)?);
        }
        Ok(ControlFlow::Continue(()))
    })?;

    let mut piece = Piece::default();
    for output in outputs {
        piece.notices.extend(output.video.warning());
        piece.files.extend(output.first.map(|(file, _)| file).into_iter().chain(output.video.finish()?));
    }
    sink(piece).map(|()| read)
}

/// The result, and a line on what it took. Bytes are those of the input and of the result, each counted once.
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
    let (kernel_ms, copy_ms) =
        (milliseconds(&timed)?, milliseconds(&detector.filter_timed(input, &[unstable::copy_filter()], runs)?)?);
    // With a region, only its share of the input counts.
    let (size, share) = (timed.image.size(), timed.image.size().area() as f64 / input.size().area() as f64);
    let (bytes, copy_ms) =
        (share * input.as_bytes().len() as f64 + timed.image.as_bytes().len() as f64, share * copy_ms);
    let [gigabytes, megapixels] = [bytes / 1e6, size.area() as f64 / 1e3].map(|amount| amount / kernel_ms);
    let device = timed.devices.last().unwrap_or(detector.device());
    let line = match as_json {
        true => serde_json::json!({
            "source": source, "width": size.width, "height": size.height, "backend": device.backend.name(), "device": device.name,
            "iterations": runs, "kernel_ms": kernel_ms, "gb_per_second": gigabytes, "megapixels_per_second": megapixels, "copy_ms": copy_ms,
        }).to_string(),
        false => format!(
            "{}: kernel {kernel_ms:.4} ms, {gigabytes:.1} GB/s, {megapixels:.0} megapixels/s, {:.2} times a copy ({size}, median of {runs}, {device})",
            printable(source),
            kernel_ms / copy_ms
        ),
    };
    Ok((timed.image, line + "\n"))
}
