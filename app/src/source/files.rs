//! Turns folders and lists into the files that they hold.

use std::{
    collections::HashSet,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use super::still;

pub(super) const PICTURES: &[&str] = &[
    "jpg", "jpeg", "jpe", "jfif", "png", "webp", "tif", "tiff", "bmp", "gif", "pgm", "ppm", "pbm", "pnm", "pam",
    "avif", "heic", "heif",
];
pub const VIDEOS: &[&str] = &["mp4", "m4v", "mov", "mkv", "webm", "avi", "mpg", "mpeg", "wmv", "mts", "3gp", "y4m"];
pub(super) const RAW_FRAMES: &[&str] = &["yuv", "raw", "nv12", "i420", "yuyv", "gray"];
/// Cameras' raw files and thumbnails start like a TIFF or a JPEG, but would give only a preview.
const PREVIEWS: &[&str] = &["arw", "cr2", "dng", "nef", "nrw", "pef", "srw", "thm"];

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}

/// Whether it is named like a picture or a video, or exists and is not text.
pub fn is_media(path: &Path) -> bool {
    let head = || File::open(path).ok().and_then(|file| super::head(file).ok()).unwrap_or_default();
    [PICTURES, VIDEOS, PREVIEWS].iter().any(|extensions| has_extension(path, extensions))
        || path.is_file() && head().iter().any(|byte| matches!(byte, 1..=8 | 14..=26))
}

/// The one spelling of a path: absolute, with no link and no `..`. It need not exist.
pub fn real_path(path: &Path) -> PathBuf {
    let path = Path::new(".").join(path);
    let split = |part: &Path| Some((part.canonicalize().ok()?, path.strip_prefix(part).ok()?));
    let (mut real, rest) = path.ancestors().find_map(split).unwrap_or((PathBuf::new(), &path));
    rest.iter().for_each(|part| if part == ".." { _ = real.pop() } else { real.push(part) });
    real
}

const OUTPUT_MARK: &str = ".haarscope-output";

/// Marks a new output folder inside an input folder, so that a later run can tell it from one of the user's own photos.
pub fn mark_output(folder: &Path, named: &[PathBuf]) -> Result<()> {
    let (is_new, place) = (folder.read_dir().map_or(true, |mut entries| entries.next().is_none()), real_path(folder));
    let holds_it = |input: &PathBuf| input.is_dir() && place.starts_with(real_path(input));
    if is_new && named.iter().any(holds_it) {
        let marked = fs::create_dir_all(folder).and_then(|()| fs::write(folder.join(OUTPUT_MARK), ""));
        marked.with_context(|| format!("cannot write in {}", folder.display()))?;
    }
    Ok(())
}

/// What to take from folders.
#[derive(Default)]
pub struct Walk {
    /// Whether the inputs are headerless frames.
    raw: bool,
    /// Folders to keep out of, in canonical form.
    shunned: HashSet<PathBuf>,
}

impl Walk {
    /// What was written to `outputs` by an earlier run is not taken for input.
    pub fn new(raw: bool, outputs: &[&Path]) -> Self {
        Self {
            raw,
            shunned: outputs
                .iter()
                .filter(|folder| folder.join(OUTPUT_MARK).exists())
                .filter_map(|folder| folder.canonicalize().ok())
                .collect(),
        }
    }

    /// `path` itself, or if it is a folder, the pictures and videos under it in sorted order.
    ///
    /// Hidden files are passed over. A link to a folder is followed once, unless it leads to a part of the same tree or
    /// back above it. A folder that cannot be listed, or an empty `path`, stays in the list, so that opening it reports
    /// the trouble.
    pub fn expand(&self, path: &Path) -> Vec<PathBuf> {
        let mut files = Vec::new();
        if path != Path::new("-") && path.is_dir() {
            let root = path.canonicalize().unwrap_or_default();
            self.visit(path, [&root; 2], &mut self.shunned.clone(), &mut files);
        }
        if files.is_empty() { vec![path.to_owned()] } else { files }
    }

    /// `root` and `here` are the real paths of the folder that was named and of this one.
    fn visit(&self, folder: &Path, [root, here]: [&Path; 2], seen: &mut HashSet<PathBuf>, files: &mut Vec<PathBuf>) {
        let entry =
            |entry: io::Result<fs::DirEntry>| entry.and_then(|entry| Ok((entry.file_name(), entry.file_type()?)));
        let listed = folder.read_dir().and_then(|entries| entries.map(entry).collect::<io::Result<Vec<_>>>());
        let Ok(mut entries) = listed else { return files.push(folder.to_owned()) };
        entries.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        for (name, kind) in entries.into_iter().filter(|(name, _)| !name.as_encoded_bytes().starts_with(b".")) {
            let path = folder.join(name);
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
            }
        }
    }

    /// A file that is named like a picture is taken whatever it holds, so that a damaged one is reported.
    fn wants(&self, path: &Path) -> bool {
        if self.raw {
            return has_extension(path, RAW_FRAMES) || has_extension(path, &["y4m"]);
        }
        let holds_picture = || {
            File::open(path).ok().and_then(|file| super::head(file).ok()).is_some_and(|head| still::recognises(&head))
        };
        has_extension(path, PICTURES)
            || has_extension(path, VIDEOS)
            || !has_extension(path, PREVIEWS) && holds_picture()
    }
}

/// The paths in a list, or on standard input if `list` is `-`: one a line, or each ended by a NUL.
pub fn listed(list: &Path) -> Result<Vec<PathBuf>> {
    let mut bytes = Vec::new();
    let read = match list == Path::new("-") {
        true => io::stdin().read_to_end(&mut bytes),
        false => File::open(list).and_then(|mut file| file.read_to_end(&mut bytes)),
    };
    read.with_context(|| format!("{}: cannot read the list", list.display()))?;
    if encoding_rs::Encoding::for_bom(&bytes).is_some() {
        bytes = crate::text::decode(&bytes).into_bytes();
    }
    let ends: &[u8] = if bytes.contains(&0) { b"\0" } else { b"\r\n" };
    let path = |name: &[u8]| {
        // Windows' "Copy as path" puts quotes around each.
        let quoted = name.strip_prefix(b"\"").and_then(|name| name.strip_suffix(b"\""));
        let path = quoted.filter(|_| !from_bytes(name).exists()).map_or_else(|| from_bytes(name), from_bytes);
        if path == Path::new("-") { Path::new(".").join(path) } else { path }
    };
    Ok(bytes.split(|byte| ends.contains(byte)).filter(|name| !name.trim_ascii().is_empty()).map(path).collect())
}

fn from_bytes(name: &[u8]) -> PathBuf {
    #[cfg(unix)]
    return <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(name).into();
    #[cfg(not(unix))]
    return String::from_utf8_lossy(name).into_owned().into();
}
