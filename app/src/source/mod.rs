//! Where frames come from: photos, videos, raw YUV and cameras. Each source yields numbered, timed pictures.

pub mod camera;
pub mod ffmpeg;
pub mod files;
pub mod latest;
mod palette;
mod phone;
mod raw;
pub mod still;
mod video;
pub mod yuv;

use std::{
    fs::File,
    io::{self, BufReader, Cursor, Read, Seek},
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result, bail, ensure};
use haarscope_core::{AsFrame, Frame, Size, limits};
use image::DynamicImage;
pub use raw::RawFormat;

/// One frame of a source.
#[derive(Clone, Debug)]
pub struct Picture {
    /// Upright, and 8-bit grey, RGB or RGBA unless it was opened with [`Decoding::keep_samples`].
    pub image: Arc<DynamicImage>,
    /// Its place in the source, from 0.
    pub index: u64,
    /// Seconds from the start. Photos have none.
    pub time: Option<f64>,
    /// What is wrong with it, though it could be read.
    pub warning: Option<&'static str>,
}

impl Picture {
    pub fn new(image: impl Into<DynamicImage>, index: u64, time: Option<f64>) -> Self {
        Self { image: Arc::new(image.into()), index, time, warning: None }
    }

    pub fn size(&self) -> Size {
        Size::new(self.image.width(), self.image.height())
    }
}

impl AsFrame for Picture {
    fn as_frame(&self) -> Frame<'_> {
        self.image.as_frame()
    }
}

pub enum Pull {
    Picture(Picture),
    /// A live source has nothing just now, for this reason if it knows one. Ask again.
    Waiting(Option<String>),
    End,
}

pub trait Source: Send {
    fn pull(&mut self) -> Result<Pull>;

    /// Frames a second, for a moving source. It is known once a frame has been pulled.
    fn rate(&self) -> Option<f64> {
        None
    }

    /// The time of every frame, if the source can seek.
    fn timeline(&mut self) -> Result<Option<Vec<f64>>> {
        Ok(None)
    }

    /// Makes `index` the next frame. Only after [`timeline`](Self::timeline) gave one.
    fn seek(&mut self, _index: u64) -> Result<()> {
        bail!("this source cannot seek")
    }
}

/// How a photo is decoded.
#[derive(Clone, Copy)]
pub struct Decoding<'a> {
    /// Whether to keep deep samples, and grey with alpha, as the file has them.
    pub keep_samples: bool,
    /// Hears how many pixels are about to be decoded, and may wait until there is room for them.
    pub admit: &'a dyn Fn(u64),
}

impl Decoding<'_> {
    pub const PLAIN: Self = Self { keep_samples: false, admit: &|_| {} };

    fn allow(&self, width: u32, height: u32) -> Result<()> {
        check_size(width, height).map(|()| (self.admit)(Size::new(width, height).area()))
    }
}

/// A path as text. Bytes that are not UTF-8 are written as `\xE9`, so that different names stay different.
pub fn path_text(path: &Path) -> String {
    let part = |chunk: std::str::Utf8Chunk| {
        chunk.invalid().iter().fold(chunk.valid().to_owned(), |text, byte| text + &format!("\\x{byte:02X}"))
    };
    path.as_os_str().as_encoded_bytes().utf8_chunks().map(part).collect()
}

/// What the user asked to open.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A file, or standard input if the path is `-`.
    File(PathBuf, Option<RawFormat>),
    Camera(camera::Request),
    /// A picture from the clipboard, or a bundled one, with its name.
    Memory(String, Arc<[u8]>),
    Pasted(Arc<DynamicImage>),
}

impl Input {
    pub fn sample(index: usize) -> Self {
        let sample = &haarscope_assets::SAMPLES[index];
        Self::Memory(sample.name.to_owned(), sample.bytes.into())
    }

    /// What it is called in output and in messages.
    pub fn name(&self) -> String {
        match self {
            Self::File(path, _) => path_text(path),
            Self::Camera(request) => request.to_string(),
            Self::Memory(name, _) => name.clone(),
            Self::Pasted(_) => "pasted.png".to_owned(),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        if let Self::File(path, _) = self { Some(path.as_path()).filter(|path| *path != Path::new("-")) } else { None }
    }

    /// Whether frames arrive in their own time, so that nothing should wait to read ahead.
    pub fn is_live(&self) -> bool {
        let is_pipe = |path: &Path| path.metadata().is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir());
        matches!(self, Self::Camera(_) | Self::File(..)) && self.path().is_none_or(is_pipe)
    }

    /// Errors from here and from the source do not name the input; the caller adds that.
    pub fn open(&self) -> Result<Box<dyn Source>> {
        self.open_with(Decoding::PLAIN)
    }

    pub fn open_with(&self, decoding: Decoding) -> Result<Box<dyn Source>> {
        match self {
            Self::File(path, raw) if self.path().is_some() => open_file(path, *raw, decoding),
            Self::File(_, raw) => open_stream(Box::new(io::stdin()), *raw, decoding),
            Self::Camera(request) => Ok(Box::new(camera::Camera::open(request))),
            Self::Memory(_, bytes) => Ok(still::source(still::read(Cursor::new(bytes), decoding)?)),
            Self::Pasted(image) => Ok(still::source(Picture::new(DynamicImage::clone(image), 0, None))),
        }
    }
}

fn head(reader: impl Read) -> Result<Vec<u8>> {
    let mut head = Vec::new();
    reader.take(512).read_to_end(&mut head).context("cannot read it")?;
    ensure!(!head.is_empty(), "it is empty");
    Ok(head)
}

/// Files are known by their contents, not their names.
fn open_file(path: &Path, raw: Option<RawFormat>, decoding: Decoding) -> Result<Box<dyn Source>> {
    let mut file = File::open(path).context("cannot open it")?;
    let metadata = file.metadata()?;
    ensure!(!metadata.is_dir(), "it is a folder with no pictures or videos in it");
    if !metadata.is_file() {
        return open_stream(Box::new(file), raw, decoding);
    }
    let head = head(&file)?;
    file.rewind()?;
    if raw.is_some() || head.starts_with(raw::Y4M_MAGIC) {
        raw::open(raw::Bytes::File(BufReader::new(file), metadata.len()), raw)
    } else if still::recognises(&head) && !files::has_extension(path, &["mjpeg", "mjpg"]) {
        Ok(still::source(still::read(BufReader::new(file), decoding)?))
    } else if files::has_extension(path, files::RAW_FRAMES) {
        bail!("raw frames do not say their size: add --raw WxH and --pixel-format")
    } else if head.iter().all(|&byte| byte >= b' ' || byte.is_ascii_whitespace()) {
        bail!("it holds text, not a picture or a video")
    } else if files::has_extension(path, files::PICTURES) {
        bail!("it is not a JPEG, PNG, WebP, TIFF, BMP, GIF, PNM, HEIC or AVIF picture, whatever its name says")
    } else {
        Ok(Box::new(video::Video::new(path)))
    }
}

pub fn open_stream(
    mut reader: Box<dyn Read + Send>,
    raw: Option<RawFormat>,
    decoding: Decoding,
) -> Result<Box<dyn Source>> {
    let mut head = if raw.is_some() { Vec::new() } else { head(&mut reader)? };
    if raw.is_some() || head.starts_with(raw::Y4M_MAGIC) {
        return raw::open(raw::Bytes::Pipe(BufReader::new(Box::new(Cursor::new(head).chain(reader)))), raw);
    }
    ensure!(still::recognises(&head), "a pipe must carry a picture, Y4M video, or raw frames with --raw WxH");
    reader.take(4 * limits::FRAME_PIXELS).read_to_end(&mut head).context("cannot read it")?;
    Ok(still::source(still::read(Cursor::new(head), decoding)?))
}

/// Refuses a size that a file claims, before memory is set aside for it.
fn check_size(width: u32, height: u32) -> Result<()> {
    ensure!(width > 0 && height > 0, "a frame of {width}x{height} has no pixels");
    Ok(limits::check_size(Size::new(width, height))?)
}
