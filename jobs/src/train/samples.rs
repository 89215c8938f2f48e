//! Gathers the objects and the backgrounds that a training's options name.

use std::{collections::HashSet, path::PathBuf};

use anyhow::{Context, Result};
use haarscope_core::{Size, train::Samples};
use haarscope_media::{
    paths::{has_extension, path_text, real_path},
    source::formats::PICTURES,
};

use super::{inputs, options::Training, vec_file};
use crate::{
    labels::{LabelSet, Split},
    warnings::Warnings,
};

impl Training {
    /// Reads all samples. Also returns the size of a `.vec` file's samples, if there is such a file.
    pub(super) fn read_samples(&self, warnings: &mut Warnings) -> Result<(Samples, Option<Size>)> {
        let mut samples = Samples::new();
        let mut vec_size = None;
        let images = self.images.as_deref();
        let mut backgrounds = Vec::new();
        let mut with_objects = HashSet::new();
        for path in &self.backgrounds {
            backgrounds.extend(inputs::pictures_of(path, images, warnings)?);
        }
        let mut labelled = self.labelled.clone();
        if let Some(path) = &self.truth {
            let set = LabelSet { path: path.clone(), images: self.images.clone(), category: self.category.clone() };
            labelled.extend(set.read_split(Split::Training, warnings)?);
        }
        let paths: Vec<_> = labelled.iter().map(|picture| picture.path.as_path()).collect();
        let has_objects = labelled.iter().filter(|picture| !picture.labels.is_empty());
        with_objects.extend(has_objects.map(|picture| real_path(&picture.path)));
        inputs::each_picture(&paths, warnings, |index, picture, warnings| {
            let name = path_text(paths[index]);
            inputs::add_labelled(
                &mut samples,
                (&name, picture),
                &labelled[index].labels,
                !self.only_backgrounds,
                warnings,
            );
        });
        for path in &self.positives {
            if has_extension(path, &["vec"]) {
                let window = self.window.map(|(width, height)| Size::new(width, height));
                let (size, warning) = vec_file::read(path, window, &mut samples).with_context(|| path_text(path))?;
                if let Some(warning) = warning {
                    warnings.add_message(format!("{}: {warning}", path_text(path)));
                }
                vec_size = Some(size);
                continue;
            }
            let hint = |error| {
                if path.is_file() { anyhow::anyhow!("{error:#}. If it holds boxes, give it as --truth") } else { error }
            };
            let paths = inputs::pictures_of(path, images, warnings).map_err(hint)?;
            with_objects.extend(paths.iter().map(|path| real_path(path)));
            inputs::each_picture(
                &Vec::from_iter(paths.iter().map(PathBuf::as_path)),
                warnings,
                |index, crop, warnings| {
                    if let Err(error) = samples.add_cutout(&crop) {
                        warnings.add("skipped bad boxes", format!("{}: {error}", path_text(&paths[index])));
                    }
                },
            );
        }
        for path in backgrounds.extract_if(.., |path| with_objects.contains(&real_path(path))) {
            warnings.add("skipped backgrounds that show the object", path_text(&path));
        }
        let (pictures, videos): (Vec<_>, _) =
            backgrounds.iter().map(PathBuf::as_path).partition(|path| has_extension(path, PICTURES));
        inputs::each_picture(&pictures, warnings, |_, picture, _| samples.add_background(picture, &[]));
        for path in videos {
            inputs::add_background_video(path, &mut samples, warnings);
        }
        Ok((samples, vec_size))
    }
}
