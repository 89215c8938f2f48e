//! Lists and opens cameras. A camera is read through nokhwa if possible, and otherwise through ffmpeg.

use std::{env::consts::OS, ffi::OsString, io::ErrorKind};

use anyhow::{Context, Result, anyhow, bail, ensure};
use image::DynamicImage;

#[cfg(feature = "camera")]
use super::native;
use super::{Capture, Info, Mode, Request, UNPLUGGED, systems};
use crate::source::{
    Picture,
    ffmpeg::{Decoder, RawLayout},
};

const BUSY: &str = "another program is using the camera: close that program";

#[cfg(not(feature = "camera"))]
mod native {
    use super::*;

    pub fn ask_permission() -> bool {
        true
    }

    pub fn list() -> Vec<Info> {
        Vec::new()
    }

    pub fn capabilities(_: u32) -> Option<(String, u32)> {
        None
    }

    pub fn modes(_: u32) -> Result<Vec<Mode>> {
        bail!("this build has no camera support of its own")
    }

    pub fn open(index: u32, _: Option<&Mode>) -> Result<Option<Box<dyn Capture>>> {
        modes(index).map(|_| None)
    }
}

/// Returns the cameras in the order of their indices. That needs no permission, so it asks for none.
pub fn list() -> Vec<Info> {
    let mut cameras = if cfg!(target_os = "linux") { linux_cameras() } else { Vec::new() };
    if cameras.is_empty() {
        cameras = native::list();
    }
    cameras.sort_by_key(|camera| camera.index);
    cameras
}

/// Lists the cameras in sysfs. Unlike nokhwa's list, this includes cameras that the user has no permission to open, and
/// leaves out the nodes for metadata, for output and for codecs.
fn linux_cameras() -> Vec<Info> {
    let camera = |entry: std::fs::DirEntry| {
        let read =
            |name: &str| std::fs::read_to_string(entry.path().join(name)).ok().map(|text| text.trim().to_owned());
        let index = entry.file_name().to_str()?.strip_prefix("video")?.parse().ok()?;
        // A node that may not be opened is judged by its place: a webcam's first node is the one that captures.
        let captures = match native::capabilities(index) {
            Some((driver, flags)) => systems::is_linux_camera(&driver, flags),
            None => read("index")? == "0",
        };
        captures.then_some(Info { index, name: read("name")? })
    };
    std::fs::read_dir("/sys/class/video4linux").into_iter().flatten().flatten().filter_map(camera).collect()
}

/// Returns a camera's modes, from the smallest to the largest.
pub fn modes(index: u32) -> Result<Vec<Mode>> {
    check_access(index)?;
    let mut modes = native::modes(index)?;
    modes.sort();
    modes.dedup();
    Ok(modes)
}

fn check_access(index: u32) -> Result<()> {
    if cfg!(target_os = "linux") {
        let opened = std::fs::File::options().read(true).write(true).open(format!("/dev/video{index}"));
        opened.map_err(|error| explain_access(index, error.kind()))?;
    }
    Ok(())
}

pub(super) fn explain_access(index: u32, kind: ErrorKind) -> anyhow::Error {
    match kind {
        ErrorKind::PermissionDenied => {
            anyhow!("you may not use /dev/video{index}: run `sudo usermod -aG video $USER` and log in again")
        }
        ErrorKind::ResourceBusy => anyhow!(BUSY),
        _ => anyhow!(UNPLUGGED),
    }
}

/// Finds the camera that `wanted` names. If one was `chosen` before, it is found again by its name, because a camera
/// that is plugged in again may get another index.
pub(super) fn find<'a>(cameras: &'a [Info], wanted: Option<&str>, chosen: Option<&Info>) -> Result<&'a Info> {
    let mut all = cameras.iter();
    if let Some(chosen) = chosen {
        return all
            .filter(|camera| camera.name == chosen.name)
            .min_by_key(|camera| camera.index != chosen.index)
            .context(UNPLUGGED);
    }
    let found = match wanted.map(|text| (text.trim_start_matches("/dev/video").parse::<u32>(), text.to_lowercase())) {
        None => all.next(),
        Some((Ok(index), _)) => all.find(|camera| camera.index == index),
        Some((_, text)) => all.find(|camera| camera.name.to_lowercase().contains(&text)),
    };
    found.with_context(|| {
        match cameras.iter().map(|camera| format!("{} ({})", camera.index, camera.name)).collect::<Vec<_>>() {
            names if names.is_empty() => "no camera was found: plug one in".to_owned(),
            names => format!("there is no such camera; the cameras are {}", names.join(", ")),
        }
    })
}

pub(super) fn open(request: &Request, chosen: &mut Option<Info>) -> Result<Box<dyn Capture>> {
    ensure!(native::ask_permission(), systems::refusal(OS));
    let camera = find(&list(), request.camera.as_deref(), chosen.as_ref())?.clone();
    check_access(camera.index)?;
    let is_busy = |error: &anyhow::Error| {
        ["busy", "in use"].iter().any(|sign| format!("{error:#}").to_lowercase().contains(sign))
    };
    let capture = match native::open(camera.index, request.mode.as_ref()) {
        Ok(Some(capture)) => capture,
        Ok(None) => bail!("the camera has no such mode: `haarscope cameras` lists those it has"),
        Err(error) if is_busy(&error) => bail!(BUSY),
        Err(error) if systems::is_access_denied(&format!("{error:#}")) => bail!(systems::refusal(OS)),
        Err(_) => match ThroughFfmpeg::open(&camera, request.mode.as_ref()) {
            Err(error) if is_busy(&error) => bail!(BUSY),
            opened => Box::new(opened.context("the camera cannot be opened, directly or through ffmpeg")?),
        },
    };
    *chosen = Some(camera);
    Ok(capture)
}

struct ThroughFfmpeg {
    decoder: Decoder,
    first: Option<DynamicImage>,
}

impl ThroughFfmpeg {
    fn open(camera: &Info, mode: Option<&Mode>) -> Result<Self> {
        let input = systems::ffmpeg_input(OS, camera, mode);
        let mut decoder = Decoder::start(
            &Vec::from_iter(input.into_iter().map(OsString::from)),
            None,
            RawLayout::Rgb { has_alpha: false, is_deep: false },
        )?;
        let first = decoder.next()?.context("it sends no frames")?.into_image()?;
        Ok(Self { decoder, first: Some(first) })
    }
}

impl Capture for ThroughFfmpeg {
    fn read(&mut self) -> Result<Result<Picture>> {
        let image = self.first.take().or_else(|| self.decoder.next().ok()??.into_image().ok()).context(UNPLUGGED)?;
        Ok(Ok(Picture::new(image, 0, None)))
    }

    fn rate(&self) -> Option<f64> {
        self.decoder.rate
    }

    fn notice(&self) -> Option<String> {
        Some("this camera cannot be read directly; reading it through ffmpeg".to_owned())
    }
}
