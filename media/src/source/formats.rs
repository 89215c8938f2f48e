//! Tells pictures and videos from other files, by their names and their first bytes.

use std::path::Path;

use super::{signature::head_of, still};
use crate::{paths::has_extension, text};

/// The extensions of still pictures and animations.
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
pub(super) const PREVIEWS: &[&str] =
    &["arw", "cr2", "cr3", "dng", "nef", "nrw", "orf", "pef", "raf", "rw2", "srw", "thm"];
/// Sound files that use a video's container, and so start like a video.
const SOUND_ONLY: &[&str] = &["3ga", "aac", "m4a", "m4b", "m4r", "mka", "weba", "wma"];

/// Returns true if `path` has the extension of a usual picture or video.
pub fn is_named_like_media(path: &Path) -> bool {
    [PICTURES, VIDEOS, PREVIEWS].iter().any(|extensions| has_extension(path, extensions))
}

/// Returns true if `path` has the extension of any video that can be read.
pub fn is_named_like_video(path: &Path) -> bool {
    has_extension(path, VIDEOS) || has_extension(path, OTHER_VIDEOS)
}

/// Returns true if `path` is named like a picture or a video, or is an existing file that does not hold text.
pub fn is_media(path: &Path) -> bool {
    is_named_like_media(path) || path.is_file() && text::is_binary(&head_of(path))
}

/// Returns true if a file in a folder is an input. One that is named like a picture or a video is taken even if its
/// contents are not recognised, so that a damaged file is reported.
pub(super) fn is_input(path: &Path) -> bool {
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
