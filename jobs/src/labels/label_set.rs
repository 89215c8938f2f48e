//! Turns a file or a folder of labels into labelled pictures on this computer, for scoring and training.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use haarscope_media::{paths::path_text, source::Geometry};
use rayon::prelude::*;

use super::{
    entry::{Entry, ListedBox, Listing, Moment, Units},
    label::{Label, LabelKind, Labelled},
    reading::{Reader, text_of},
    ultralytics::Split,
};
use crate::{events::Report, listed_paths, warnings::Warnings};

/// A file or a folder of labels, and how to read it.
#[derive(Clone, Debug)]
pub struct LabelSet {
    /// The file or the folder.
    pub path: PathBuf,
    /// Where the pictures are, if they are not beside the labels.
    pub images: Option<PathBuf>,
    /// The class to take, if there are several and it is not `face`.
    pub category: Option<String>,
}

impl LabelSet {
    /// Takes the only class, or the faces, of the labels at `path`.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), images: None, category: None }
    }

    /// Reads the labels and finds their pictures. Of an Ultralytics data set it takes `val`. What is wrong with some
    /// of them is reported as warnings.
    pub fn read(&self, report: &mut Report) -> Result<Vec<Labelled>> {
        let mut warnings = Warnings::default();
        let labelled = self.read_split(Split::Validation, &mut warnings)?;
        warnings.report(report);
        Ok(labelled)
    }

    pub(crate) fn read_split(&self, split: Split, warnings: &mut Warnings) -> Result<Vec<Labelled>> {
        let images = self.images.as_deref();
        if let Some(missing) = images.filter(|images| !images.exists()) {
            bail!("{}: there is no such file or folder", path_text(missing));
        }
        let reader = Reader { images, category: self.category.as_deref(), split };
        let mut listing = reader.read(&self.path, text_of(&self.path)?.as_deref(), warnings)?;
        let mut convert = || {
            if listing.is_located {
                drop_unusable_files(&mut listing.entries, warnings)?;
            } else {
                locate(&mut listing, &self.path, images, warnings)?;
            }
            listing.keep_one_class(reader.category, warnings)?;
            labelled_pictures(&listing.entries, warnings)
        };
        convert().with_context(|| self.path.display().to_string())
    }
}

/// Drops the files of labels that are damaged, that have no picture, or whose picture has another such file.
fn drop_unusable_files(entries: &mut Vec<Entry>, warnings: &mut Warnings) -> Result<()> {
    let first_orphan =
        entries.iter().find(|entry| entry.is_stem && entry.fault.is_none()).map(|entry| path_text(&entry.path));
    let first_fault = entries.iter().find_map(|entry| entry.fault.clone());
    let mut seen = std::collections::HashSet::new();
    entries.retain(|entry| {
        let (what, case) = match &entry.fault {
            Some(fault) => ("skipped files that are not YOLO, VOC or LabelMe labels", fault.clone()),
            None if entry.is_stem => ("skipped labels whose picture is missing", path_text(&entry.path)),
            None if !seen.insert(entry.path.clone()) => {
                ("skipped a second file of labels for pictures", path_text(&entry.path))
            }
            None => return true,
        };
        warnings.add(what, case);
        false
    });
    match first_orphan {
        _ if !entries.is_empty() => Ok(()),
        Some(stem) => bail!(
            "these labels belong to the picture of the same name, and there is no {stem}.jpg or the like beside them or in \
             a sibling folder called images or JPEGImages; --images names the pictures' folder, or one picture"
        ),
        None => bail!("{}", first_fault.unwrap_or_default()),
    }
}

/// Finds the pictures of a list.
///
/// They are looked for first in the folder `images`, if that is given. Then they are looked for beside the file, then
/// in a folder called `images` beside it, and then in the current folder. For a file that `detect` wrote, the current
/// folder comes first. Last, they are looked for by the endings of their paths.
fn locate(listing: &mut Listing, file: &Path, images: Option<&Path>, warnings: &mut Warnings) -> Result<()> {
    let beside = file.with_file_name("");
    let mut folders = vec![beside.clone(), beside.join("images"), PathBuf::new()];
    folders.rotate_right(listing.is_from_detect.into());
    let roots = vec![beside.clone(), beside.join("../images"), beside.join("../JPEGImages")];
    let [folders, roots] =
        [folders, roots].map(|usual| images.map(Path::to_owned).into_iter().chain(usual).collect::<Vec<_>>());
    let mut paths: Vec<_> = listing.entries.iter_mut().map(|entry| &mut entry.path).collect();
    listed_paths::locate(&mut paths, &folders, &roots, warnings);
    ensure!(
        paths.iter().any(|path| path.is_file()),
        "none of its pictures is there, such as {}; --images names their folder",
        paths[0].display()
    );
    Ok(())
}

/// Fits each entry to its picture. Some tools write an entry for each box, so those of one picture are joined.
pub(super) fn labelled_pictures(entries: &[Entry], warnings: &mut Warnings) -> Result<Vec<Labelled>> {
    let is_of_video = |entry: &&Entry| !matches!(entry.moment, Moment::Unstated | Moment::Frame(0));
    if let Some(entry) = entries.iter().find(is_of_video) {
        bail!("{}: it is a frame of a video, and labels are of pictures", path_text(&entry.path));
    }
    let mut places = HashMap::new();
    let mut by_picture = Vec::<Vec<&Entry>>::new();
    for entry in entries {
        let place = *places.entry(&entry.path).or_insert(by_picture.len());
        by_picture.resize_with(by_picture.len().max(place + 1), Vec::new);
        by_picture[place].push(entry);
    }
    let fitted: Vec<_> = by_picture.par_iter().map(|entries| fit(entries)).collect();
    let mut pictures = Vec::new();
    let mut first_misfit = None;
    for (entries, fitted) in by_picture.iter().zip(fitted) {
        let name = path_text(&entries[0].path);
        let (labels, change) = match fitted {
            Ok(fitted) => fitted,
            Err(error) => {
                warnings.add("skipped pictures of another size than their labels", format!("{name} ({error})"));
                first_misfit.get_or_insert(error.context(name));
                continue;
            }
        };
        if let Some(change) = change {
            warnings.add("fitted labels to pictures of another size", format!("{name} ({change})"));
        }
        for (number, _) in (1..).zip(&labels).filter(|(_, label)| label.kind == LabelKind::Malformed) {
            warnings.add("skipped bad boxes", format!("{name}: number {number} is not a box with a place and a size"));
        }
        pictures.push(Labelled { path: entries[0].path.clone(), labels });
    }
    first_misfit.filter(|_| pictures.iter().all(|picture| picture.labels.is_empty())).map_or(Ok(pictures), Err)
}

/// Fits the entries of one picture. One that cannot be read keeps its numbers, and fails when it is used.
fn fit(entries: &[&Entry]) -> Result<(Vec<Label>, Option<String>)> {
    let needs_picture = entries.iter().any(|entry| entry.units != Units::Pixels && !entry.boxes.is_empty());
    let picture = needs_picture.then(|| Geometry::of_file(&entries[0].path).ok()).flatten();
    let mut labels = Vec::new();
    let mut change = None;
    for entry in entries {
        let Some(picture) = picture else {
            labels.extend(entry.boxes.iter().map(ListedBox::to_label));
            continue;
        };
        let (fitted, own_change) = entry.fitted_to(picture)?;
        labels.extend(fitted);
        change = change.or(own_change);
    }
    Ok((labels, change))
}
