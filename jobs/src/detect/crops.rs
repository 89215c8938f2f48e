//! Saves each detection as a picture of its own.

use std::path::Path;

use anyhow::Result;
use haarscope_media::{
    output::{Name, Outputs, WholeFile, clear_invisible, derived_picture_file, with_square_pixels},
    source::Picture,
};

use crate::search::{Found, Searches};

/// Writes each detection to `FOLDER/NAME[-FRAME]-LABEL-N.png`.
pub fn crop_files(
    folder: &Path,
    name: &Name,
    searches: &Searches,
    picture: &Picture,
    found: &[Found],
    outputs: &Outputs,
) -> Result<Vec<WholeFile>> {
    let frame = picture.time.map(|_| format!("-{:06}", picture.index)).unwrap_or_default();
    let file = |(number, found): (usize, &Found)| {
        let path = folder.join(name.ending_in(&format!("{frame}-{}-{number}.png", searches.all[found.search].label)));
        let mut crop = with_square_pixels(found.rect.crop(picture.full_depth(), found.angle)?, picture.pixel_aspect);
        clear_invisible(&mut crop);
        derived_picture_file(&crop, picture, None, &path, outputs)
    };
    (1..).zip(found).map(file).collect()
}
