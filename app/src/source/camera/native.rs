//! Reads cameras through nokhwa. nokhwa only fetches each frame's bytes, and this file converts them to pictures.

use std::{io::Cursor, sync::mpsc};

use anyhow::{Context, Result, anyhow, ensure};
use image::{DynamicImage, RgbImage};
use nokhwa::utils::{ApiBackend, CameraFormat, CameraIndex, FrameFormat, RequestedFormat, RequestedFormatType};

use super::{Capture, Info, Mode, UNPLUGGED};
use crate::source::{still, yuv::Layout};

const FORMATS: &[FrameFormat] = &[
    FrameFormat::YUYV,
    FrameFormat::NV12,
    FrameFormat::MJPEG,
    FrameFormat::RAWRGB,
    FrameFormat::RAWBGR,
    FrameFormat::GRAY,
];

/// Asks the user for permission to use the camera, which macOS requires.
fn ask_permission() -> Result<()> {
    if !nokhwa::nokhwa_check() {
        let (sender, answer) = mpsc::channel();
        nokhwa::nokhwa_initialize(move |granted| sender.send(granted).unwrap_or_default());
        ensure!(answer.recv() == Ok(true), "the system refuses access to the camera: allow it in the privacy settings");
    }
    Ok(())
}

pub fn list() -> Vec<Info> {
    let cameras = ask_permission().ok().and_then(|()| nokhwa::query(ApiBackend::Auto).ok()).unwrap_or_default();
    let info = |(place, camera): (u32, nokhwa::utils::CameraInfo)| Info {
        index: camera.index().as_index().unwrap_or(place),
        name: camera.human_name(),
    };
    (0..).zip(cameras).map(info).collect()
}

fn camera(index: u32, format: RequestedFormatType) -> Result<nokhwa::Camera> {
    ask_permission()?;
    Ok(nokhwa::Camera::new(CameraIndex::Index(index), RequestedFormat::with_formats(format, FORMATS))?)
}

fn formats(index: u32) -> Result<(Vec<Mode>, Vec<CameraFormat>)> {
    let formats = camera(index, RequestedFormatType::None)?.compatible_camera_formats()?;
    ensure!(!formats.is_empty(), "it offers no format that can be read directly");
    let mode = |format: &CameraFormat| Mode {
        size: (format.width(), format.height()),
        rate: Some(format.frame_rate()),
        format: Some(format.format().to_string().to_lowercase()),
    };
    Ok((formats.iter().map(mode).collect(), formats))
}

pub fn modes(index: u32) -> Result<Vec<Mode>> {
    Ok(formats(index)?.0)
}

/// Opens a camera, or returns `None` if it has no mode that matches `wanted`.
///
/// nokhwa's own choice can be a tiny or slow mode. So the camera is opened twice: to list its modes, and then to capture.
pub(super) fn open(index: u32, wanted: Option<&Mode>) -> Result<Option<Box<dyn Capture>>> {
    let (modes, formats) = formats(index)?;
    let Some(place) = Mode::choose(&modes, wanted).and_then(|chosen| modes.iter().position(|mode| mode == chosen))
    else {
        return Ok(None);
    };
    let mut camera = camera(index, RequestedFormatType::Exact(formats[place]))?;
    camera.open_stream()?;
    Ok(Some(Box::new(Native(Some(camera)))))
}

/// An open camera. It holds `None` only while it is being dropped.
struct Native(Option<nokhwa::Camera>);

pub(super) fn decode(format: FrameFormat, bytes: &[u8], width: u32, height: u32) -> Result<DynamicImage> {
    match format {
        FrameFormat::MJPEG => still::decode(Cursor::new(bytes)),
        FrameFormat::YUYV => Layout::Yuyv.decode(bytes, width, height),
        FrameFormat::NV12 => Layout::Nv12.decode(bytes, width, height),
        FrameFormat::GRAY => Layout::Gray.decode(bytes, width, height),
        FrameFormat::RAWRGB | FrameFormat::RAWBGR => {
            let mut image = RgbImage::new(width, height);
            let pixels = bytes.get(..image.len()).with_context(|| format!("a frame has only {} bytes", bytes.len()))?;
            image.copy_from_slice(pixels);
            image.pixels_mut().filter(|_| format == FrameFormat::RAWBGR).for_each(|pixel| pixel.0.reverse());
            Ok(image.into())
        }
    }
}

impl Capture for Native {
    fn read(&mut self) -> Result<Result<DynamicImage>> {
        let frame = self.0.as_mut().and_then(|camera| camera.frame().ok()).ok_or_else(|| anyhow!(UNPLUGGED))?;
        Ok(decode(frame.source_frame_format(), frame.buffer(), frame.resolution().width(), frame.resolution().height()))
    }

    fn rate(&self) -> Option<f64> {
        self.0.as_ref().map(|camera| camera.frame_rate().into()).filter(|&rate| rate > 0.0)
    }
}

impl Drop for Native {
    /// Catches the panic that nokhwa raises when it cannot stop the stream of a camera that has been unplugged.
    fn drop(&mut self) {
        let camera = std::panic::AssertUnwindSafe(self.0.take());
        let _ = std::panic::catch_unwind(move || drop(camera));
    }
}
