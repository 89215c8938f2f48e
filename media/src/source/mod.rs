//! Opens photos, videos, raw YUV, cameras and addresses. Each becomes a [`Source`], which yields numbered and timed
//! [`Picture`]s.

mod aperture;
mod bursts;
pub mod camera;
mod feed;
pub(crate) mod ffmpeg;
pub mod formats;
mod geometry;
mod glimpses;
mod latest;
mod list;
pub(crate) mod metadata;
mod network;
mod parts;
mod patient;
mod picture;
mod pixels;
pub(crate) mod planar;
pub(crate) mod probe;
pub(crate) mod quicktime;
mod raw;
mod signature;
mod still;
mod tone_map;
mod video;
mod walk;
pub(crate) mod yuv;

use std::{
    fs::File,
    io::{self, BufReader, Cursor, Read, Seek},
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use haarscope_core::{Size, limits};
use image::DynamicImage;

pub(crate) use self::video::USUAL_RATE;
pub use self::{
    ffmpeg::Killed,
    geometry::Geometry,
    glimpses::Glimpses,
    latest::Latest,
    list::read_list,
    parts::{Mapped, Parts, Splitting},
    patient::Patient,
    picture::{Origin, Picture},
    pixels::Pixels,
    raw::RawFormat,
    walk::Walk,
    yuv::Layout,
};
use self::{probe::VideoInfo, signature::head, video::Video};
pub use crate::address::Address;
use crate::paths::{has_extension, path_text};

/// The result of asking a source for its next frame.
pub enum Pull {
    /// The next frame.
    Picture(Picture),
    /// A live source has no new frame yet, so the caller should ask again. It may have a notice for the user.
    Waiting(Option<String>),
    /// There are no more frames.
    End,
}

/// An open input that yields frames.
pub trait Source: Send {
    /// Returns the next frame. A damaged input gives all the frames it can, and then an error.
    fn pull(&mut self) -> Result<Pull>;

    /// Returns the nominal frames a second, or `None` for a single picture. It is exact only after the first pull.
    fn rate(&self) -> Option<f64> {
        None
    }

    /// Returns true for a camera or a live stream. It drops frames to keep the newest, and its errors are temporary: the
    /// caller may pull again, and gets frames once it works again. The answer is final only after the first frame.
    fn is_real_time(&self) -> bool {
        false
    }

    /// Returns a way to decode the whole video with several decoders, if that is possible and pays.
    fn parts(&self, _splitting: Splitting) -> Option<Parts> {
        None
    }

    /// Returns the time of every frame, or `None` if the source cannot seek.
    fn timeline(&mut self) -> Result<Option<Vec<f64>>> {
        Ok(None)
    }

    /// Makes frame `index` the next one. It may be called only after [`timeline`](Self::timeline) has returned times.
    fn seek(&mut self, _index: u64) -> Result<()> {
        bail!("this source cannot seek")
    }
}

/// Options for decoding a picture file.
#[derive(Clone, Copy)]
pub struct Decoding<'a> {
    /// True if [`Picture::image`] should keep 16-bit samples, and grey with alpha, as the file has them.
    pub keep_samples: bool,
    /// Called with the number of pixels before they are decoded. It may block until there is memory for them.
    pub reserve: &'a dyn Fn(u64),
}

impl Decoding<'_> {
    /// Decodes to 8-bit samples, without waiting for memory.
    pub const PLAIN: Self = Self { keep_samples: false, reserve: &|_| {} };

    /// Checks a picture's size against the limits, and reserves its pixels.
    fn allow(&self, width: u32, height: u32) -> Result<()> {
        /// About what a picture takes for each pixel while it is decoded, searched and copied.
        const WORKING_BYTES: u64 = 10;
        /// A smaller picture is not worth asking the system about.
        const MANY_PIXELS: u64 = 20_000_000;
        check_size(width, height)?;
        let pixels = Size::new(width, height).area();
        (self.reserve)(pixels);
        // A failed allocation would end the whole process. Memory that is only reserved, and never touched, costs nothing.
        let bytes = usize::try_from(pixels * WORKING_BYTES).unwrap_or(usize::MAX);
        let has_room =
            pixels < MANY_PIXELS || std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes).is_ok();
        ensure!(has_room, "there is not enough memory for its {width}x{height} pixels");
        Ok(())
    }
}

/// Something that the user has asked to open.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A file, or standard input if the path is `-`.
    File(PathBuf, Option<RawFormat>),
    /// A camera.
    Camera(camera::Request),
    /// A network camera, a live stream, or a file on a server.
    Address(Address),
    /// The name and the contents of a picture file that is not on disk, such as a bundled sample.
    Memory(String, Arc<[u8]>),
    /// A picture from the clipboard.
    Pasted(Arc<DynamicImage>),
}

impl Input {
    /// A picture or a video file, or standard input if the path is `-`.
    pub fn file(path: impl Into<PathBuf>) -> Self {
        Self::File(path.into(), None)
    }

    /// What the user has typed: an address, or else a file. Never pass it a name that comes from inside a file.
    pub fn named(name: impl Into<PathBuf>) -> Self {
        let name = name.into();
        Address::parse(&name).map_or_else(|| Self::file(name), Self::Address)
    }

    /// Returns the input's name for records and messages.
    pub fn name(&self) -> String {
        match self {
            Self::File(path, _) => path_text(path),
            Self::Camera(request) => request.to_string(),
            Self::Address(address) => address.to_string(),
            Self::Memory(name, _) => name.clone(),
            Self::Pasted(_) => "pasted.png".to_owned(),
        }
    }

    /// Returns the path, if the input is a file or standard input.
    pub fn path(&self) -> Option<&Path> {
        if let Self::File(path, _) = self { Some(path.as_path()).filter(|path| *path != Path::new("-")) } else { None }
    }

    /// Returns true for a picture in memory, and for a file whose name ends as a picture's does.
    pub fn is_named_like_a_picture(&self) -> bool {
        matches!(self, Self::Memory(..) | Self::Pasted(_))
            || self.path().is_some_and(|path| has_extension(path, formats::PICTURES))
    }

    /// Returns true for a camera or an address, which may have no end until the user stops it. An address that has been
    /// opened and has turned out to hold a file is no feed.
    pub fn is_feed(&self) -> bool {
        matches!(self, Self::Camera(_)) || matches!(self, Self::Address(address) if address.fetched().is_none())
    }

    /// Returns true for a feed or a pipe. Their frames cannot be read a second time.
    pub fn is_live(&self) -> bool {
        let is_pipe = |path: &Path| path.metadata().is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir());
        self.is_feed() || matches!(self, Self::File(..)) && self.path().is_none_or(is_pipe)
    }

    /// Opens the input. Errors from here and from the source do not name the input, so the caller must add its name.
    pub fn open(&self) -> Result<Box<dyn Source>> {
        self.open_with(Decoding::PLAIN)
    }

    /// Reads a photo, or the first frame of anything else.
    pub fn first_picture(&self) -> Result<Picture> {
        let mut source = self.open()?;
        loop {
            match source.pull()? {
                Pull::Picture(picture) => return Ok(picture),
                Pull::Waiting(_) => {}
                Pull::End => bail!("it holds no frames"),
            }
        }
    }

    /// Opens the input, and decodes pictures as `decoding` says.
    pub fn open_with(&self, decoding: Decoding) -> Result<Box<dyn Source>> {
        match self {
            Self::File(path, raw) if self.path().is_some() => open_file(path, *raw, decoding),
            Self::File(_, raw) => open_stream(Box::new(io::stdin()), *raw, decoding),
            Self::Camera(request) => Ok(Box::new(camera::open(request))),
            Self::Address(address) => match address.fetched() {
                Some(path) => open_file(path, None, decoding),
                None => Ok(Box::new(network::open(address))),
            },
            Self::Memory(_, bytes) => still::open(Cursor::new(bytes), decoding),
            Self::Pasted(image) => Ok(still::single(Picture::new(DynamicImage::clone(image), 0, None))),
        }
    }
}

impl Geometry {
    /// Reads as little of a picture's file as it can.
    pub fn of_file(path: &Path) -> Result<Self> {
        match Self::from_header(path) {
            Ok(Some(geometry)) => Ok(geometry),
            _ => Ok(Input::file(path).first_picture()?.geometry()),
        }
    }
}

/// Returns true if the file is an animation that starts like a picture, but whose frames only ffmpeg can read.
fn is_animation_for_ffmpeg(path: &Path, head: &[u8]) -> bool {
    let is_deep_apng = || {
        let png = File::open(path).ok().and_then(|file| png::Decoder::new(BufReader::new(file)).read_info().ok());
        png.is_some_and(|png| png.info().is_animated() && png.info().bit_depth == png::BitDepth::Sixteen)
    };
    let is_animated_jxl = || VideoInfo::read(path).is_ok_and(|info| info.container == "jpegxl_anim");
    infer::image::is_png(head) && is_deep_apng() || still::ffmpeg_format(head) == Some("jxl") && is_animated_jxl()
}

/// Says why a file could not be opened. Windows refuses a name with a wildcard, which is what remains of a pattern that
/// matched no file.
fn explain_open_error(path: &Path, error: io::Error) -> anyhow::Error {
    if error.kind() == io::ErrorKind::InvalidFilename && path.to_string_lossy().contains(['*', '?']) {
        return anyhow!("no file matches this pattern");
    }
    if error.kind() == io::ErrorKind::NotFound && path.to_string_lossy().contains("://") {
        return anyhow!("an address must start with rtsp://, rtmp://, srt://, http:// or https://");
    }
    anyhow!(error).context("cannot open it")
}

/// Opens a file by its contents. Its extension matters only for the formats that have no signature.
fn open_file(path: &Path, raw: Option<RawFormat>, decoding: Decoding) -> Result<Box<dyn Source>> {
    ensure!(Address::parse(path).is_none(), "only a file can be read here, and not an address");
    let mut file = File::open(path).map_err(|error| explain_open_error(path, error))?;
    let metadata = file.metadata()?;
    ensure!(!metadata.is_dir(), "it is a folder with no pictures or videos in it");
    if !metadata.is_file() {
        return open_stream(Box::new(file), raw, decoding);
    }
    let head = head(&file)?;
    file.rewind()?;
    let video = || VideoInfo::read(path).unwrap_or_else(|_| VideoInfo::unknown(path));
    let extension = path.extension().and_then(|extension| extension.to_str());
    let extension = extension.filter(|text| text.chars().all(|c| c.is_ascii_alphanumeric())).unwrap_or("picture");
    if raw::needs_ffmpeg(&head)
        || raw.is_none() && (has_extension(path, &["mjpeg", "mjpg"]) || is_animation_for_ffmpeg(path, &head))
    {
        Ok(Box::new(Video::new(video())))
    } else if raw.is_some() || head.starts_with(raw::Y4M_MAGIC) {
        raw::open(raw::Bytes::File(BufReader::new(file), metadata.len()), raw)
    } else if still::recognises(&head) {
        still::open(BufReader::new(file), decoding)
    } else if has_extension(path, formats::RAW_FRAMES) {
        bail!("raw frames do not say their size: add --raw WxH and --pixel-format")
    } else if head.starts_with(b"#EXTM3U") {
        bail!("it is a playlist in text, and the files that it lists are never read: name them as inputs")
    } else if head.iter().all(|&byte| byte >= b' ' || byte.is_ascii_whitespace()) {
        bail!("it holds text, not a picture or a video")
    } else if has_extension(path, formats::PICTURES) && head.get(4..12) != Some(b"ftypavis") {
        bail!(
            "it is not a JPEG, PNG, WebP, TIFF, BMP, GIF, PNM, HEIC, AVIF, JPEG XL or JPEG 2000 picture, whatever its name says"
        )
    } else if has_extension(path, formats::OTHER_PICTURES) {
        still::open_with_ffmpeg(file, extension, decoding)
    } else {
        match video() {
            info if info.is_picture() => still::open_with_ffmpeg(file, extension, decoding),
            info => Ok(Box::new(Video::new(info))),
        }
    }
}

/// Opens a pipe, which must carry a picture file, Y4M, or raw frames of the given format.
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
    still::open(Cursor::new(head), decoding)
}

/// Checks the size that a file states against the limits. It must be called before memory is allocated for the frame.
fn check_size(width: u32, height: u32) -> Result<()> {
    ensure!(width > 0 && height > 0, "a frame of {width}x{height} has no pixels");
    Ok(limits::check_size(Size::new(width, height))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_that_windows_refuses_as_a_name_matched_no_file() {
        let explain = |name: &str, kind: io::ErrorKind| explain_open_error(Path::new(name), kind.into()).to_string();
        assert_eq!(explain("*.gif", io::ErrorKind::InvalidFilename), "no file matches this pattern");
        assert_eq!(explain("a|b.gif", io::ErrorKind::InvalidFilename), "cannot open it");
        assert_eq!(explain("who?.gif", io::ErrorKind::PermissionDenied), "cannot open it");
    }
}
