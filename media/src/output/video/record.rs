//! Writes a video from frames as they arrive: those of a camera or a pipe, or a filter's results.

use std::sync::Arc;

use anyhow::Result;
use haarscope_core::Size;
use image::{DynamicImage, imageops::FilterType};

use super::{
    codec::{DEFAULT_TIME_BASE, Spec},
    encoder::Encoder,
    quality::Quality,
    sound::Muxer,
};
use crate::{
    output::{options::CopyOptions, outputs::Outputs, whole_file::WholeFile},
    source::{
        Origin, Picture,
        planar::{ColorTags, FrameFormat, PlanarFrame, Ratio},
        probe::VideoInfo,
    },
};

/// A frame for a [`Recorder`].
pub enum NewFrame {
    /// Planes that are stored in their own format.
    Planar(PlanarFrame),
    /// An image, which is converted to YUV.
    Image(DynamicImage),
}

pub struct Recorder {
    encoder: Encoder,
    /// The file that the frames were made from, whose sound is kept.
    source: Option<Arc<VideoInfo>>,
    has_scaled: bool,
}

impl Recorder {
    /// Starts a video of frames like `first`, which was made from `picture`.
    pub fn start(
        file: WholeFile,
        first: &NewFrame,
        picture: &Picture,
        rate: f64,
        options: CopyOptions,
    ) -> Result<Self> {
        let (source, tags) = match &picture.origin {
            Origin::VideoFile(info) => (Some(info.clone()), info.format.clone()),
            Origin::Stream(Some(frame)) => (None, frame.format.clone()),
            _ => (None, FrameFormat::default()),
        };
        let (format, size) = match first {
            NewFrame::Planar(frame) => (frame.format.clone(), frame.size),
            NewFrame::Image(image) => {
                // Images of HDR video have been tone-mapped, so the source's colour tags no longer describe them.
                let color = if tags.color.hdr_transfer().is_some() { ColorTags::default() } else { tags.color };
                let pixel_aspect = Some(picture.pixel_aspect).filter(|aspect| *aspect != 1.0).map(Ratio::near);
                let format = FrameFormat { pixels: PlanarFrame::IMAGE_FORMAT, color, pixel_aspect, ..tags };
                (format, Size::new(image.width(), image.height()))
            }
        };
        let converts_to_yuv = matches!(first, NewFrame::Image(_));
        let quality = Quality::new(options.quality, source.as_deref());
        let spec =
            Spec { format, converts_to_yuv, size, time_base: DEFAULT_TIME_BASE, rate, quality, hdr10: Vec::new() };
        Ok(Self { encoder: Encoder::start(file, spec)?, source, has_scaled: false })
    }

    pub fn add(&mut self, frame: NewFrame, time: f64) -> Result<()> {
        let Size { width, height } = self.encoder.spec.size;
        let frame = match frame {
            NewFrame::Planar(frame) if frame.size == self.encoder.spec.size => frame,
            NewFrame::Planar(frame) => {
                self.warn_of_scaling();
                frame.scaled(self.encoder.spec.size)
            }
            NewFrame::Image(image) if (image.width(), image.height()) == (width, height) => {
                PlanarFrame::from_image(image)
            }
            NewFrame::Image(image) => {
                self.warn_of_scaling();
                PlanarFrame::from_image(image.resize_exact(width, height, FilterType::Triangle))
            }
        };
        self.encoder.add(frame, time).map(drop)
    }

    fn warn_of_scaling(&mut self) {
        let Size { width, height } = self.encoder.spec.size;
        if !std::mem::replace(&mut self.has_scaled, true) {
            self.encoder.warnings.push(format!("the frames change size, and were all scaled to {width}x{height}"));
        }
    }

    /// Returns the finished file and any warnings about it.
    pub fn finish(self, outputs: &Outputs, options: CopyOptions) -> Result<(WholeFile, Vec<String>)> {
        let video = self.encoder.finish()?;
        match &self.source {
            Some(source) => Muxer { source, outputs, is_complete: false, options }.finish(video),
            None => Ok((video.file, video.warnings)),
        }
    }
}
