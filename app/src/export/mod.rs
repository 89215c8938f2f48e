//! Writing results: tables, annotated pictures and videos, crops, pictures with the faces hidden, and filters' output.
//!
//! Functions here give a [`WholeFile`], which the caller commits when it is ready to.

pub mod coco;
mod encoder;
pub mod filtered;
mod names;
pub mod paint;
pub mod records;
mod whole_file;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use image::DynamicImage;
pub use names::{Name, root};
pub use whole_file::{Outputs, WholeFile, sweep};

use self::{encoder::Encoder, paint::Cover};
use crate::{
    pipeline::{Finder, Found},
    source::{Input, Picture},
};

pub const MISSED_FACE_WARNING: &str =
    "a face that the detector misses stays visible: check the result before you share it";

/// What is done to a frame before it is saved.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Treatment {
    Annotate,
    Hide(Cover),
}

impl Treatment {
    /// What tracking has `held_back` is not drawn, but is hidden.
    pub fn apply(self, picture: &Picture, found: &[Found], held_back: &[Found]) -> Result<DynamicImage> {
        Ok(match self {
            Self::Annotate => paint::annotate(&picture.image, found),
            Self::Hide(cover) => paint::hide(&picture.image, &[found, held_back].concat(), cover)?,
        })
    }
}

/// Saves the frames of one input to one file: a picture, or a video if they have a rate.
pub struct Copy<'a> {
    path: PathBuf,
    input: &'a Input,
    outputs: &'a Outputs,
    encoder: Option<Encoder>,
}

impl<'a> Copy<'a> {
    pub fn new(path: PathBuf, input: &'a Input, outputs: &'a Outputs) -> Self {
        Self { path, input, outputs, encoder: None }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A picture's file is ready at once.
    pub fn add(&mut self, image: DynamicImage, time: Option<f64>, rate: Option<f64>) -> Result<Option<WholeFile>> {
        let Some(rate) = rate else { return picture_file(&image, &self.path, self.outputs).map(Some) };
        let size = haarscope_core::Size::new(image.width(), image.height());
        let encoder = match &mut self.encoder {
            Some(encoder) => encoder,
            empty => empty.insert(Encoder::start(self.outputs.create(&self.path)?, size, rate, self.input)?),
        };
        encoder.add(image, time).map(|()| None)
    }

    /// What the user should know of a video.
    pub fn warning(&self) -> Option<String> {
        Some(format!("{}: {}", self.path.display(), self.encoder.as_ref()?.warning()?))
    }

    /// A video's file.
    pub fn finish(self) -> Result<Option<WholeFile>> {
        self.encoder.map_or(Ok(None), Encoder::finish)
    }
}

pub fn picture_format(path: &Path) -> Option<image::ImageFormat> {
    image::ImageFormat::from_path(path).ok().filter(image::ImageFormat::writing_enabled)
}

/// Only pixels are written: no EXIF data, so no thumbnail of the original.
pub fn picture_file(image: &DynamicImage, path: &Path, outputs: &Outputs) -> Result<WholeFile> {
    use image::{
        ImageFormat,
        codecs::{jpeg::JpegEncoder, pnm},
    };
    let format = picture_format(path)
        .with_context(|| format!("cannot write {}: end its name in .png or .jpg", path.display()))?;
    let mut bytes = std::io::Cursor::new(Vec::new());
    let is_pam = crate::source::files::has_extension(path, &["pam"]) || image.color().has_alpha();
    match format {
        ImageFormat::Jpeg => image.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, 92)),
        // Few programs read the PAM that the encoder would choose.
        ImageFormat::Pnm if !is_pam => {
            let kind = if image.color().has_color() { pnm::PnmSubtype::Pixmap } else { pnm::PnmSubtype::Graymap };
            image.write_with_encoder(pnm::PnmEncoder::new(&mut bytes).with_subtype(kind(pnm::SampleEncoding::Binary)))
        }
        format => image.write_to(&mut bytes, format),
    }
    .with_context(|| format!("cannot encode {}", path.display()))?;
    outputs.write(path, &[bytes.get_ref()])
}

/// Each detection as `FOLDER/NAME[-FRAME]-LABEL-N.png`.
pub fn crop_files(
    folder: &Path,
    name: &Name,
    finder: &Finder,
    picture: &Picture,
    found: &[Found],
    outputs: &Outputs,
) -> Result<Vec<WholeFile>> {
    let frame = picture.time.map(|_| format!("-{:06}", picture.index)).unwrap_or_default();
    let file = |(number, found): (usize, &Found)| {
        let path = folder.join(name.ending_in(&format!("{frame}-{}-{number}.png", finder.layers[found.layer].label)));
        picture_file(&found.rect.crop(&picture.image, found.angle)?, &path, outputs)
    };
    (1..).zip(found).map(file).collect()
}
