//! Reads labelled pictures, crops and backgrounds into the trainer's samples.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use haarscope_core::{AsFrame, Rect, train::Samples};
use haarscope_media::{
    paths::path_text,
    source::{Input, Pull, Walk, formats::is_media, read_list},
};
use image::DynamicImage;
use rayon::prelude::*;

use crate::{
    labels::{Label, LabelKind},
    listed_paths,
    warnings::Warnings,
};

/// A video that serves as a background gives a frame this often, in seconds.
const FRAME_INTERVAL: f64 = 0.5;

/// Returns the pictures of a folder, or those that a text file lists, or `path` itself if it is a picture or a video.
pub fn pictures_of(path: &Path, images: Option<&Path>, warnings: &mut Warnings) -> Result<Vec<PathBuf>> {
    ensure!(path.exists(), "{}: there is no such file or folder", path_text(path));
    let mut paths;
    if path.is_dir() || is_media(path) {
        let mut walk = Walk::default();
        paths = walk.expand(path);
        if let Some(message) = walk.skipped_message() {
            warnings.add_message(message);
        }
    } else {
        paths = read_list(path)?;
        for path in &mut paths {
            *path = path.to_str().map_or_else(|| path.clone(), |text| text.trim().into());
        }
        paths.retain(|path| !path.as_os_str().as_encoded_bytes().starts_with(b"#"));
        let roots: Vec<_> = [path.with_file_name("")].into_iter().chain(images.map(Path::to_owned)).collect();
        listed_paths::locate(
            &mut Vec::from_iter(&mut paths),
            &[&roots[..], &[PathBuf::new()]].concat(),
            &roots,
            warnings,
        );
    }
    let hint = if path.is_dir() {
        "it holds no pictures"
    } else if paths.is_empty() {
        "it lists no pictures"
    } else {
        "none of the pictures that it lists is there; --images names their folder"
    };
    ensure!(paths.iter().any(|path| path.is_file()), "{}: {hint}", path_text(path));
    Ok(paths)
}

/// Decodes pictures, several at a time, and passes them to `take` in order with their indices. Those that
/// cannot be read are counted in the warnings.
pub fn each_picture(
    paths: &[&Path],
    warnings: &mut Warnings,
    mut take: impl FnMut(usize, DynamicImage, &mut Warnings),
) {
    let decode = |path: &&Path| {
        let picture = Input::file(path.to_path_buf()).first_picture()?;
        let has_alpha = picture.image.color().has_alpha();
        Ok(if has_alpha { picture.image.into_image() } else { picture.as_frame().to_gray().into() })
    };
    let at_once = rayon::current_num_threads();
    for (first, paths) in (0..).step_by(at_once).zip(paths.chunks(at_once)) {
        let decoded: Vec<Result<_>> = paths.par_iter().map(decode).collect();
        for ((index, path), picture) in (first..).zip(paths).zip(decoded) {
            match picture {
                Ok(picture) => take(index, picture, warnings),
                Err(error) => warn_unreadable(path, &error, warnings),
            }
        }
    }
}

fn warn_unreadable(path: &Path, error: &anyhow::Error, warnings: &mut Warnings) {
    if path.exists() {
        warnings.add("skipped pictures that cannot be read", format!("{} ({error:#})", path_text(path)))
    } else {
        warnings.add("skipped pictures that are missing", path_text(path))
    }
}

/// Adds frames from all through a video as backgrounds.
pub fn add_background_video(path: &Path, samples: &mut Samples, warnings: &mut Warnings) {
    let mut add_frames = || {
        let mut source = Input::file(path.to_owned()).open()?;
        let mut due = f64::MIN;
        while let Pull::Picture(picture) = source.pull()? {
            if let Some(time) = picture.time.or(Some(0.0)).filter(|&time| time >= due) {
                samples.add_background(&picture, &[]);
                due = time + FRAME_INTERVAL;
            }
        }
        Ok(())
    };
    add_frames().unwrap_or_else(|error| warn_unreadable(path, &error, warnings));
}

/// Adds the objects of a labelled picture and, if `uses_rest` is true, the rest of the picture as a background.
pub fn add_labelled(
    samples: &mut Samples,
    (name, picture): (&str, impl AsFrame),
    labels: &[Label],
    uses_rest: bool,
    warnings: &mut Warnings,
) {
    let mut are_all_sound = true;
    for label in labels.iter().filter(|label| label.is_required()) {
        if let Err(error) = samples.add_object(&picture, label.upright_rect()) {
            warnings.add("skipped bad boxes", format!("{name}: {error}"));
            are_all_sound = false;
        }
    }
    // A crowd or a bad box means that the picture has objects in unknown places.
    if uses_rest
        && are_all_sound
        && labels.iter().all(|label| !matches!(label.kind, LabelKind::Crowd | LabelKind::Malformed))
    {
        samples.add_background(&picture, &labels.iter().map(Label::upright_rect).collect::<Vec<Rect>>());
    }
}
