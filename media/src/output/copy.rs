//! Writes the copy of one input. It takes frames with their marks, and chooses the writer that suits their source.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result};
use image::DynamicImage;

use super::{
    invisible::clear_invisible,
    marks::Mark,
    multi_frame::MultiFrameWriter,
    options::CopyOptions,
    outputs::Outputs,
    paint::{paint_frame, painted},
    picture,
    recording::{claim_name, free_name},
    region::Placement,
    scrub::{lost_metadata, metadata_for_copy},
    single_frame::with_square_pixels,
    video::{MarkedFrame, NewFrame, Recorder, repaint},
    whole_file::WholeFile,
};
use crate::{
    ownership::Stamp,
    paths::{has_extension, path_text},
    source::{Origin, Picture, planar::PlanarFrame, probe::VideoInfo},
};

enum State {
    Empty,
    Picture(WholeFile),
    MultiFrame(Box<MultiFrameWriter>),
    Recording(Box<Recorder>),
    /// The marks of a video file are collected, and painted at the end as the file is decoded a second time. That keeps
    /// its pixel format, and by then the size of its largest frame is known.
    Marked(Arc<VideoInfo>, Vec<MarkedFrame>),
}

/// A frame of a video file, without its pixels. A caller that needs later frames to decide the marks can keep these.
#[derive(Clone, Debug)]
pub struct DeferredFrame {
    source: Arc<VideoInfo>,
    unmarked: MarkedFrame,
}

/// A finished copy, which the caller commits.
pub struct FinishedCopy {
    /// The complete copy, which has not been moved to its name yet.
    pub file: WholeFile,
    /// Messages about what the copy lacks. Each names the copy.
    pub warnings: Vec<String>,
}

/// Writes all the frames of one input to one file, in the format that its path names.
pub struct CopyWriter<'a> {
    path: PathBuf,
    outputs: &'a Outputs,
    options: CopyOptions,
    state: State,
    /// The kinds of metadata that were to be kept, and are not.
    lost: Vec<&'static str>,
    /// The name that was asked for, if it is a recording that may have to take another.
    wanted: Option<PathBuf>,
    is_recording: bool,
}

impl<'a> CopyWriter<'a> {
    /// Prepares a copy at `path`. Nothing is written until the first frame arrives.
    pub fn new(path: PathBuf, outputs: &'a Outputs, options: CopyOptions) -> Self {
        Self { path, outputs, options, state: State::Empty, lost: Vec::new(), wanted: None, is_recording: false }
    }

    /// Returns the path that the copy will have.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Adds the source's next frame, with `marks` painted on it. `rate` is the source's frames a second.
    ///
    /// The frames of a video file must be added in order, starting with its first.
    pub fn add(&mut self, picture: &Picture, marks: Vec<Mark>, rate: Option<f64>) -> Result<()> {
        self.spare_earlier_recording(picture);
        if let Some(frame) = Self::defer(picture).filter(|_| !self.names_a_picture()) {
            return self.add_deferred(frame, marks);
        }
        match &picture.origin {
            Origin::Stream(Some(frame)) if !self.names_a_picture() => {
                let mut frame = PlanarFrame::clone(frame);
                paint_frame(&mut frame, &marks, Placement::UNSCALED);
                self.record(NewFrame::Planar(frame), picture, rate)
            }
            _ => self.add_image(painted(picture.full_depth(), &marks), picture, rate),
        }
    }

    /// Returns what [`add_deferred`](Self::add_deferred) needs of a frame, or `None` if it is not from a video file.
    pub fn defer(picture: &Picture) -> Option<DeferredFrame> {
        let Origin::VideoFile(source) = &picture.origin else { return None };
        let time = picture.time.unwrap_or_default();
        let size = picture.size();
        let unmarked = MarkedFrame { time, size, pixel_aspect: picture.pixel_aspect, marks: Vec::new() };
        Some(DeferredFrame { source: source.clone(), unmarked })
    }

    /// Like [`add`](Self::add), for a copy that is a video.
    pub fn add_deferred(&mut self, frame: DeferredFrame, marks: Vec<Mark>) -> Result<()> {
        if let State::Empty = self.state {
            // An output that is not allowed should fail now, and not after the whole video has been scanned.
            drop(self.outputs.create(&self.path)?);
            self.state = State::Marked(frame.source, Vec::new());
        }
        let State::Marked(_, frames) = &mut self.state else { unreachable!("one source gives one kind of frame") };
        frames.push(MarkedFrame { marks, ..frame.unmarked });
        Ok(())
    }

    /// Adds an image that takes the place of the source's next frame, `picture`, as a filter's result does.
    pub fn add_image(&mut self, mut image: DynamicImage, picture: &Picture, rate: Option<f64>) -> Result<()> {
        self.spare_earlier_recording(picture);
        if !self.names_a_picture() {
            // A recording has no alpha.
            clear_invisible(&mut image);
            return self.record(NewFrame::Image(image), picture, rate);
        }
        let image = with_square_pixels(image, picture.pixel_aspect);
        if let State::MultiFrame(writer) = &mut self.state {
            return writer.add(image, picture, rate);
        }
        let metadata = metadata_for_copy(&picture.metadata, self.options.keep_metadata);
        if self.options.keep_metadata {
            self.lost = lost_metadata(&picture.metadata, &metadata, picture::picture_format(&self.path));
        }
        anyhow::ensure!(
            matches!(self.state, State::Empty),
            "{} cannot hold several frames: end its name in .gif, .png, .tif or .mp4",
            self.path.display()
        );
        self.state = if picture.time.is_some() && has_extension(&self.path, MultiFrameWriter::EXTENSIONS) {
            let mut writer = MultiFrameWriter::start(self.create_file()?, &image, &picture.origin, &metadata)?;
            writer.add(image, picture, rate)?;
            State::MultiFrame(writer.into())
        } else {
            State::Picture(picture::write(&image, &metadata, self.options.quality, &self.path, self.outputs)?)
        };
        Ok(())
    }

    /// A recording starts under the first free name.
    fn spare_earlier_recording(&mut self, picture: &Picture) {
        self.is_recording = picture.is_live;
        if self.is_recording && matches!(self.state, State::Empty) && !self.outputs.overwrites() {
            self.path = free_name(self.wanted.get_or_insert_with(|| self.path.clone()));
        }
    }

    fn create_file(&self) -> Result<WholeFile> {
        // Nothing of an animated PNG is written before its last frame, so an unfinished one would be empty.
        if self.is_recording && !has_extension(&self.path, &["png", "apng"]) {
            self.outputs.create_recording(&self.path)
        } else {
            self.outputs.create(&self.path)
        }
    }

    fn names_a_picture(&self) -> bool {
        picture::picture_format(&self.path).is_some()
    }

    fn record(&mut self, frame: NewFrame, picture: &Picture, rate: Option<f64>) -> Result<()> {
        if let State::Empty = self.state {
            let file = self.create_file()?;
            let rate = rate.unwrap_or(1.0);
            self.state = State::Recording(Recorder::start(file, &frame, picture, rate, self.options)?.into());
        }
        let State::Recording(recorder) = &mut self.state else { unreachable!("one source gives one kind of frame") };
        recorder.add(frame, picture.time.unwrap_or_default())
    }

    /// Completes the file, or returns `None` if no frame was added.
    ///
    /// The copy of a video file is encoded here. `progress` is then called with the number of frames written so far, and
    /// can cancel the copy by returning an error.
    pub fn finish(self, progress: &mut dyn FnMut(u64) -> Result<()>) -> Result<Option<FinishedCopy>> {
        let Self { path, outputs, options, state, lost, wanted, .. } = self;
        let (mut file, mut warnings) = match state {
            State::Empty => return Ok(None),
            State::Picture(file) => (file, Vec::new()),
            State::MultiFrame(writer) => (writer.finish()?, Vec::new()),
            State::Recording(recorder) => recorder.finish(outputs, options)?,
            State::Marked(source, frames) => {
                repaint(&source, &frames, (outputs.create(&path)?, outputs), options, progress)?
            }
        };
        if let Some(wanted) = wanted {
            // Another recording may have taken the name meanwhile. An empty file that was there all along can go.
            if file.replaceable.is_none() || file.replaceable != Stamp::of(&file.target) {
                file.target = claim_name(&wanted).with_context(|| file.keep_after_failure())?;
            }
            if file.target != wanted {
                warnings.push(format!("the recording has this name, since {} exists", path_text(&wanted)));
            }
        }
        if !lost.is_empty() {
            warnings.push(format!("its {} cannot be kept", lost.join(" and ")));
        }
        let warnings = warnings.iter().map(|warning| format!("{}: {warning}", path_text(&file.target))).collect();
        Ok(Some(FinishedCopy { file, warnings }))
    }
}
