//! Reads cameras through nokhwa. nokhwa only fetches each frame's bytes, and this file converts them to pictures.

use std::sync::mpsc;

use anyhow::{Context, Result, anyhow, ensure};
use image::{DynamicImage, RgbImage};
use nokhwa::utils::{ApiBackend, CameraFormat, CameraIndex, FrameFormat, RequestedFormat, RequestedFormatType};

use super::{Capture, Info, Mode, UNPLUGGED, systems};
use crate::source::{Input, Picture, Pixels, yuv::Layout};

const FORMATS: &[FrameFormat] = &[
    FrameFormat::YUYV,
    FrameFormat::NV12,
    FrameFormat::MJPEG,
    FrameFormat::RAWRGB,
    FrameFormat::RAWBGR,
    FrameFormat::GRAY,
];

/// Returns whether the camera may be used. The first time, macOS asks the user, and this waits for the answer.
pub fn ask_permission() -> bool {
    nokhwa::nokhwa_check() || {
        let (sender, answer) = mpsc::channel();
        nokhwa::nokhwa_initialize(move |granted| sender.send(granted).unwrap_or_default());
        answer.recv() == Ok(true)
    }
}

/// Returns the driver and the capability flags of a Video4Linux node, if it can be opened.
#[cfg(target_os = "linux")]
pub fn capabilities(index: u32) -> Option<(String, u32)> {
    let answer = v4l::Device::new(index as usize).ok()?.query_caps().ok()?;
    Some((answer.driver, answer.capabilities.bits()))
}

#[cfg(not(target_os = "linux"))]
pub fn capabilities(_: u32) -> Option<(String, u32)> {
    None
}

pub fn list() -> Vec<Info> {
    let cameras = nokhwa::query(ApiBackend::Auto).unwrap_or_default();
    let info = |(place, camera): (u32, nokhwa::utils::CameraInfo)| Info {
        index: camera.index().as_index().unwrap_or(place),
        name: camera.human_name(),
    };
    (0..).zip(cameras).map(info).collect()
}

fn camera(index: u32, format: RequestedFormatType) -> Result<nokhwa::Camera> {
    Ok(nokhwa::Camera::new(CameraIndex::Index(index), RequestedFormat::with_formats(format, FORMATS))?)
}

fn mode_of(format: &CameraFormat) -> Mode {
    Mode {
        size: (format.width(), format.height()),
        rate: Some(format.frame_rate()),
        format: Some(format.format().to_string().to_lowercase()),
    }
}

/// On macOS, `compatible_camera_formats` leaves out each pixel format's own modes, and opening a camera without an exact
/// mode fails. So the bindings are asked, which opens nothing.
#[cfg(target_os = "macos")]
fn usable_formats(index: u32) -> Result<Vec<CameraFormat>> {
    let all = nokhwa_bindings_macos::AVCaptureDevice::new(&CameraIndex::Index(index))?.supported_formats()?;
    Ok(systems::usable_on_macos(&Vec::from_iter(all.iter().map(mode_of))).into_iter().map(|index| all[index]).collect())
}

#[cfg(not(target_os = "macos"))]
fn usable_formats(index: u32) -> Result<Vec<CameraFormat>> {
    Ok(camera(index, RequestedFormatType::None)?.compatible_camera_formats()?)
}

fn formats(index: u32) -> Result<(Vec<Mode>, Vec<CameraFormat>)> {
    let formats = usable_formats(index)?;
    ensure!(!formats.is_empty(), "it offers no format that can be read directly");
    Ok((formats.iter().map(mode_of).collect(), formats))
}

pub fn modes(index: u32) -> Result<Vec<Mode>> {
    Ok(formats(index)?.0)
}

/// Opens a camera, or returns `None` if it has no mode that matches `wanted`.
///
/// nokhwa's own choice can be a tiny or slow mode. So the modes are listed first, and one is asked for exactly.
pub(super) fn open(index: u32, wanted: Option<&Mode>) -> Result<Option<Box<dyn Capture>>> {
    let (modes, formats) = formats(index)?;
    let Some(place) = Mode::choose(&modes, wanted).and_then(|chosen| modes.iter().position(|mode| mode == chosen))
    else {
        return Ok(None);
    };
    let mut camera = camera(index, RequestedFormatType::Exact(formats[place]))?;
    camera.open_stream()?;
    Ok(Some(Box::new(Native { camera: Some(camera), rate: formats[place].frame_rate().into(), modes })))
}

struct Native {
    /// It is `None` only while this is being dropped.
    camera: Option<nokhwa::Camera>,
    /// The rate of the mode that was chosen. nokhwa's own `frame_rate` is wrong on Windows.
    rate: f64,
    modes: Vec<Mode>,
}

pub(super) fn decode(format: FrameFormat, bytes: &[u8], width: u32, height: u32) -> Result<Pixels> {
    match format {
        FrameFormat::MJPEG => {
            let picture = Input::Memory(String::new(), bytes.into()).first_picture()?;
            Ok(picture.image)
        }
        FrameFormat::YUYV => Layout::Yuyv.decode(bytes, width, height),
        FrameFormat::NV12 => Layout::Nv12.decode(bytes, width, height),
        FrameFormat::GRAY => Layout::Gray.decode(bytes, width, height),
        FrameFormat::RAWRGB | FrameFormat::RAWBGR => {
            let mut image = RgbImage::new(width, height);
            let pixels = bytes.get(..image.len()).with_context(|| format!("a frame has only {} bytes", bytes.len()))?;
            image.copy_from_slice(pixels);
            for pixel in image.pixels_mut().filter(|_| format == FrameFormat::RAWBGR) {
                pixel.0.reverse();
            }
            Ok(DynamicImage::from(image).into())
        }
    }
}

impl Capture for Native {
    fn read(&mut self) -> Result<Result<Picture>> {
        let frame = self.camera.as_mut().and_then(|camera| camera.frame().ok()).ok_or_else(|| anyhow!(UNPLUGGED))?;
        let bytes = frame.buffer();
        let set = (frame.resolution().width(), frame.resolution().height());
        let (width, height) =
            if cfg!(target_os = "macos") { systems::size_of_macos_frame(bytes.len(), set, &self.modes) } else { set };
        Ok(decode(frame.source_frame_format(), bytes, width, height).map(|pixels| Picture::of_pixels(pixels, 0, None)))
    }

    fn rate(&self) -> Option<f64> {
        Some(self.rate)
    }
}

impl Drop for Native {
    /// Catches the panic that nokhwa raises when it cannot stop the stream of a camera that has been unplugged.
    fn drop(&mut self) {
        let camera = std::panic::AssertUnwindSafe(self.camera.take());
        let _ = std::panic::catch_unwind(move || drop(camera));
    }
}
