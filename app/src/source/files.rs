//! Expands folders and lists of paths into the input files that they hold.

use std::{
    cell::RefCell,
    collections::{BTreeMap, HashSet},
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use super::{path_text, still};
use crate::text;

pub const PICTURES: &[&str] = &[
    "jpg", "jpeg", "jpe", "jfif", "png", "apng", "webp", "tif", "tiff", "bmp", "gif", "pgm", "ppm", "pbm", "pnm",
    "pam", "avif", "heic", "heif", "hif", "jxl", "jp2", "j2k", "j2c", "jpf", "jpx",
];
/// The video formats that can be written as well as read.
pub const VIDEOS: &[&str] = &["mp4", "m4v", "mov", "mkv", "webm", "avi", "mpg", "mpeg", "wmv", "mts", "3gp", "y4m"];
/// More formats that ffmpeg reads. Some of these extensions are also used for source code, such as TypeScript's `.ts`.
const OTHER_VIDEOS: &[&str] = &[
    "264", "265", "3g2", "asf", "divx", "dv", "f4v", "flv", "h264", "h265", "hevc", "insv", "ivf", "m1v", "m2t",
    "m2ts", "m2v", "mjpeg", "mjpg", "mod", "mpe", "mxf", "nut", "ogm", "ogv", "qt", "rm", "rmvb", "tod", "ts", "vob",
    "wtv",
];
/// Picture formats that only ffmpeg reads, and that have no reliable signature.
pub(super) const OTHER_PICTURES: &[&str] = &["dpx", "exr", "pcx", "psd", "qoi", "sgi", "tga"];
pub(super) const RAW_FRAMES: &[&str] = &["yuv", "raw", "nv12", "i420", "yuyv", "gray"];
/// Cameras' raw files and thumbnails. They start like a TIFF or a JPEG, but only a small preview could be decoded.
const PREVIEWS: &[&str] = &["arw", "cr2", "cr3", "dng", "nef", "nrw", "orf", "pef", "raf", "rw2", "srw", "thm"];
/// Sound files that use a video's container, and so start like a video.
const SOUND_ONLY: &[&str] = &["3ga", "aac", "m4a", "m4b", "m4r", "mka", "weba", "wma"];
/// The most paths in a list.
const LIST_PATHS: usize = 10_000_000;
/// How many paths of a longer list are tried, to see whether it is a list of files at all.
const LIST_SAMPLE: usize = 10_000;
/// The size of the largest list of paths.
const LIST_BYTES: usize = 256 << 20;
/// The length of the longest path that any supported system allows.
const PATH_BYTES: usize = 32 << 10;

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}

/// Returns the first bytes of a file, or none if it cannot be read.
fn head_of(path: &Path) -> Vec<u8> {
    File::open(path).ok().and_then(|file| super::head(file).ok()).unwrap_or_default()
}

/// Returns true if `path` is named like a picture or a video, or is an existing file that does not hold text.
pub fn is_media(path: &Path) -> bool {
    [PICTURES, VIDEOS, PREVIEWS].iter().any(|extensions| has_extension(path, extensions))
        || path.is_file() && text::is_binary(&head_of(path))
}

/// Returns the absolute form of a path, without links or `..`. Unlike `canonicalize`, it works for a missing path too.
pub fn real_path(path: &Path) -> PathBuf {
    let path = Path::new(".").join(path);
    let split = |part: &Path| Some((part.canonicalize().ok()?, path.strip_prefix(part).ok()?));
    let (mut real, rest) = path.ancestors().find_map(split).unwrap_or((PathBuf::new(), &path));
    for part in rest {
        if part == ".." {
            _ = real.pop()
        } else {
            real.push(part)
        };
    }
    real
}

const OUTPUT_MARK: &str = ".haarscope-output";

/// Puts a marker file in a new output folder that lies inside an input folder, so that later runs do not read it.
pub fn mark_output(folder: &Path, named: &[PathBuf]) -> Result<()> {
    let is_new = folder.read_dir().map_or(true, |mut entries| entries.next().is_none());
    let place = real_path(folder);
    let holds_it = |input: &PathBuf| input.is_dir() && place.starts_with(real_path(input));
    if is_new && named.iter().any(holds_it) {
        let marked = fs::create_dir_all(folder).and_then(|()| fs::write(folder.join(OUTPUT_MARK), ""));
        marked.with_context(|| format!("cannot write in {}", folder.display()))?;
    }
    Ok(())
}

/// Why an entry of a folder is not an input.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum SkipReason {
    NotMedia,
    CameraRaw,
    Hidden,
}

/// Finds the input files in folders, and counts the files that it skips.
#[derive(Default)]
pub struct Walk {
    /// True if the inputs are headerless raw frames, and not pictures or videos.
    raw: bool,
    /// The canonical paths of the output folders, which are not entered.
    output_folders: HashSet<PathBuf>,
    /// For each reason, how many files were skipped, and the first of them.
    skipped: RefCell<BTreeMap<SkipReason, (u64, PathBuf)>>,
}

impl Walk {
    /// Those of the `outputs` folders that [`mark_output`] has marked will be left out.
    pub fn new(raw: bool, outputs: &[&Path]) -> Self {
        Self {
            raw,
            skipped: RefCell::default(),
            output_folders: outputs
                .iter()
                .filter(|folder| folder.join(OUTPUT_MARK).exists())
                .filter_map(|folder| folder.canonicalize().ok())
                .collect(),
        }
    }

    /// Returns the pictures and videos under `path` in sorted order, or `path` itself if it is not a folder.
    ///
    /// Hidden files are skipped. A link to a folder is followed once, unless it points into the same tree or above it.
    /// A folder that cannot be listed, or a `path` with no inputs, is returned too, so that opening it gives the error.
    pub fn expand(&self, path: &Path) -> Vec<PathBuf> {
        let mut files = Vec::new();
        if path != Path::new("-") && path.is_dir() {
            let root = path.canonicalize().unwrap_or_default();
            self.visit(path, [&root; 2], &mut self.output_folders.clone(), &mut files);
        }
        if files.is_empty() { vec![path.to_owned()] } else { files }
    }

    /// Adds the inputs under `folder` to `files`. `root` and `here` are the canonical paths of the folder that the user
    /// named and of `folder`.
    fn visit(&self, folder: &Path, [root, here]: [&Path; 2], seen: &mut HashSet<PathBuf>, files: &mut Vec<PathBuf>) {
        let entry =
            |entry: io::Result<fs::DirEntry>| entry.and_then(|entry| Ok((entry.file_name(), entry.file_type()?)));
        let listed = folder.read_dir().and_then(|entries| entries.map(entry).collect::<io::Result<Vec<_>>>());
        let Ok(mut entries) = listed else { return files.push(folder.to_owned()) };
        entries.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        for (name, kind) in entries {
            let path = folder.join(&name);
            let name = name.as_encoded_bytes();
            if name.starts_with(b".") {
                // A job's own journal, marker and unfinished files are of no interest to the user.
                if !name.starts_with(b".haarscope") && !name.ends_with(b".resume") {
                    self.count_skipped(SkipReason::Hidden, path);
                }
                continue;
            }
            let target = if kind.is_symlink() { path.metadata().ok().map(|to| to.file_type()) } else { Some(kind) };
            if target.is_some_and(|target| target.is_dir()) {
                let real = path.canonicalize().unwrap_or_default();
                let is_loop =
                    kind.is_symlink() && (real.starts_with(root) || root.starts_with(&real) || here.starts_with(&real));
                if !is_loop && seen.insert(real.clone()) {
                    self.visit(&path, [root, &real], seen, files);
                }
            } else if target.is_none_or(|target| target.is_file()) && self.wants(&path) {
                files.push(path);
            } else {
                let is_raw = has_extension(&path, PREVIEWS);
                self.count_skipped(if is_raw { SkipReason::CameraRaw } else { SkipReason::NotMedia }, path);
            }
        }
    }

    fn count_skipped(&self, reason: SkipReason, path: PathBuf) {
        self.skipped.borrow_mut().entry(reason).or_insert((0, path)).0 += 1;
    }

    /// Returns a message that counts the files skipped so far, or `None` if there were none.
    pub fn skipped_message(&self) -> Option<String> {
        let skipped = self.skipped.borrow();
        let describe = |(reason, (count, first)): (&SkipReason, &(u64, PathBuf))| {
            let what = match reason {
                SkipReason::NotMedia if self.raw => "not named like raw frames",
                SkipReason::NotMedia => "not recognised as a picture or video",
                SkipReason::CameraRaw => "in a camera's raw or thumbnail format",
                SkipReason::Hidden => "hidden",
            };
            format!("{count} {what} ({}{})", path_text(first), if *count > 1 { ", …" } else { "" })
        };
        let total: u64 = skipped.values().map(|(count, _)| count).sum();
        let files = if total == 1 { "file" } else { "files" };
        let reasons = Vec::from_iter(skipped.iter().map(describe));
        (total > 0).then(|| format!("skipped {total} {files}: {}", reasons.join("; ")))
    }

    /// Returns true if a file is an input. One that is named like a picture or a video is taken even if its contents are
    /// not recognised, so that a damaged file is reported.
    fn wants(&self, path: &Path) -> bool {
        if self.raw {
            return has_extension(path, RAW_FRAMES) || has_extension(path, &["y4m"]);
        }
        // Both a camcorder's clips and TypeScript modules end in `.mts`.
        if has_extension(path, PICTURES) || has_extension(path, VIDEOS) && !has_extension(path, &["mts"]) {
            return true;
        }
        let head = head_of(path);
        if [&["mts"], OTHER_VIDEOS, OTHER_PICTURES].iter().any(|extensions| has_extension(path, extensions)) {
            return head.is_empty() || head.contains(&0) || text::is_binary(&head);
        }
        let is_video = infer::is_video(&head) && !infer::is_audio(&head) && !has_extension(path, SOUND_ONLY);
        !has_extension(path, PREVIEWS) && (still::recognises(&head) || is_video && text::is_binary(&head))
    }
}

/// Reads a list of paths from a file, or from standard input if `list` is `-`. Newlines or NULs separate the paths.
pub fn listed(list: &Path) -> Result<Vec<PathBuf>> {
    let mut bytes = if list == Path::new("-") {
        text::read_bytes(io::stdin(), LIST_BYTES).context("the list on standard input")?
    } else {
        text::read_file_bytes(list, LIST_BYTES)?
    };
    if encoding_rs::Encoding::for_bom(&bytes).is_some() {
        bytes = text::decode(&bytes).into_bytes();
    }
    let ends: &[u8] = if bytes.contains(&0) { b"\0" } else { b"\r\n" };
    let path = |name: &[u8]| {
        // "Copy as path" on Windows puts quotes around each path.
        let quoted = name.strip_prefix(b"\"").and_then(|name| name.strip_suffix(b"\""));
        let path = quoted.filter(|_| !from_bytes(name).exists()).map_or_else(|| from_bytes(name), from_bytes);
        if path == Path::new("-") { Path::new(".").join(path) } else { path }
    };
    let names = bytes.split(|byte| ends.contains(byte)).filter(|name| !name.trim_ascii().is_empty());
    ensure!(
        names.clone().all(|name| name.len() <= PATH_BYTES),
        "{}: it is not a list of paths: the limit for a line is {} KiB",
        list.display(),
        PATH_BYTES >> 10
    );
    let count = names.clone().take(LIST_PATHS + 1).count();
    ensure!(
        count <= LIST_PATHS,
        "{}: it has too many lines: the limit is {} million",
        list.display(),
        LIST_PATHS / 1_000_000
    );
    // A log or a table that is given by mistake would otherwise fill the memory, and give an error for each line.
    let mut sample = names.clone().step_by((count / LIST_SAMPLE).max(1)).map(path);
    ensure!(
        count <= LIST_SAMPLE || sample.any(|path| path.exists()),
        "{}: it is not a list of files: it has {count} lines, and none of a sample of {LIST_SAMPLE} names one",
        list.display()
    );
    Ok(names.map(path).collect())
}

fn from_bytes(name: &[u8]) -> PathBuf {
    #[cfg(unix)]
    return <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(name).into();
    #[cfg(not(unix))]
    return String::from_utf8_lossy(name).into_owned().into();
}
