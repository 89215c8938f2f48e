//! Writing results: tables, annotated pictures and videos, crops, and pictures with the faces hidden.

mod encoder;
pub mod paint;
pub mod records;
mod whole_file;

use std::{
    collections::HashSet,
    ffi::OsString,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use image::DynamicImage;
pub use whole_file::{Protected, WholeFile};

use self::{encoder::Encoder, paint::Cover};
use crate::{
    pipeline::{Finder, Found},
    source::{Input, Picture},
};

pub const MISSED_FACE_WARNING: &str =
    "a face that the detector misses stays visible: check the result before you share it";

/// What is done to a frame before it is saved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Treatment {
    Annotate,
    Hide(Cover),
}

impl Treatment {
    pub fn apply(self, picture: &Picture, found: &[Found]) -> DynamicImage {
        match self {
            Self::Annotate => paint::annotate(&picture.image, found),
            Self::Hide(cover) => paint::hide(&picture.image, found, cover),
        }
    }
}

/// Saves the treated frames of one input to one file: a picture, or a video if the frames have times.
pub struct Copy {
    treatment: Treatment,
    path: PathBuf,
    encoder: Option<Encoder>,
}

impl Copy {
    pub fn new(treatment: Treatment, path: PathBuf) -> Self {
        Self { treatment, path, encoder: None }
    }

    pub fn add(
        &mut self,
        input: &Input,
        rate: Option<f64>,
        picture: &Picture,
        found: &[Found],
        protected: &Protected,
    ) -> Result<()> {
        let image = self.treatment.apply(picture, found);
        let Some(rate) = rate else { return save_picture(&image, &self.path, protected) };
        let encoder = match &mut self.encoder {
            Some(encoder) => encoder,
            empty => {
                empty.insert(Encoder::start(WholeFile::create(&self.path, protected)?, picture.size(), rate, input)?)
            }
        };
        encoder.add(image, picture.time)
    }

    pub fn finish(self) -> Result<()> {
        self.encoder.map_or(Ok(()), Encoder::finish)
    }
}

/// Only pixels are written: no EXIF data, so no thumbnail of the original.
pub fn save_picture(image: &DynamicImage, path: &Path, protected: &Protected) -> Result<()> {
    let format = image::ImageFormat::from_path(path).ok().filter(image::ImageFormat::writing_enabled);
    let format = format.with_context(|| format!("cannot write {}: end its name in .png or .jpg", path.display()))?;
    let mut bytes = std::io::Cursor::new(Vec::new());
    match format {
        image::ImageFormat::Jpeg => {
            image.write_with_encoder(image::codecs::jpeg::JpegEncoder::new_with_quality(&mut bytes, 92))
        }
        format => image.write_to(&mut bytes, format),
    }
    .with_context(|| format!("cannot encode {}", path.display()))?;
    WholeFile::write(path, bytes.get_ref(), protected)
}

/// Saves each detection as `STEM[-FRAME]-LABEL-N.png`. `stem` includes the folder.
pub fn save_crops(
    stem: &Path,
    finder: &Finder,
    picture: &Picture,
    found: &[Found],
    protected: &Protected,
) -> Result<()> {
    for (number, found) in (1..).zip(found) {
        let frame = picture.time.map(|_| format!("-{:06}", picture.index)).unwrap_or_default();
        let mut path = stem.as_os_str().to_owned();
        path.push(format!("{frame}-{}-{number}.png", finder.layers[found.layer].label));
        let crop =
            picture.image.crop_imm(found.rect.x as u32, found.rect.y as u32, found.rect.width, found.rect.height);
        save_picture(&crop, Path::new(&path), protected)?;
    }
    Ok(())
}

/// The name for a copy of `input`: its own if that is a format which is written well, else with `.png` or `.mp4`.
pub fn file_name(input: &Input, moving: bool) -> PathBuf {
    let fallback = || {
        PathBuf::from(if input.name() == "-" {
            "stdin".to_owned()
        } else {
            input.name().replace([' ', '/', '\\', ':'], "-")
        })
    };
    let name = input.path().and_then(Path::file_name).map_or_else(fallback, PathBuf::from);
    let kept: &[&str] = if moving { &["mp4", "mkv", "mov"] } else { &["png", "jpg", "jpeg"] };
    let is_kept = name.extension().is_some_and(|own| kept.iter().any(|kept| own.eq_ignore_ascii_case(kept)));
    if is_kept { name } else { name.with_extension(kept[0]) }
}

/// Hands out output names, adding `-2`, `-3`, … so that inputs with equal names do not overwrite each other's.
#[derive(Default)]
pub struct Names(HashSet<String>);

impl Names {
    pub fn claim(&mut self, wanted: &Path) -> PathBuf {
        let numbered = |number: u32| {
            let mut name = OsString::from(wanted.file_stem().unwrap_or_default());
            name.push(if number == 1 { String::new() } else { format!("-{number}") });
            wanted.extension().into_iter().for_each(|extension| name.extend([".".as_ref(), extension]));
            wanted.with_file_name(name)
        };
        // Some file systems ignore case.
        (1..).map(numbered).find(|path| self.0.insert(path.to_string_lossy().to_lowercase())).unwrap_or_default()
    }
}
