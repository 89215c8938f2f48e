//! Applies the crop that a video's container states. Players show only that part, but ffmpeg before 7.1 ignores it.

use std::{fs::File, io::BufReader, path::Path};

use haarscope_core::{Rect, Size};
use matroska_demuxer::MatroskaFile;
use serde_json::Value;

use super::quicktime::clean_aperture;

fn quicktime_crop(path: &Path, coded: Size) -> Option<Rect> {
    let [width, height, across, down] = clean_aperture(path)?;
    let left = (f64::from(coded.width) - width) / 2.0 + across;
    let top = (f64::from(coded.height) - height) / 2.0 + down;
    Some(Rect::new(left.round() as i32, top.round() as i32, width.round() as u32, height.round() as u32))
}

fn matroska_crop(path: &Path, coded: Size) -> Option<Rect> {
    let file = MatroskaFile::open(BufReader::new(File::open(path).ok()?)).ok()?;
    let video = file.tracks().iter().find_map(|track| track.video())?;
    let margins =
        [video.pixel_crop_left(), video.pixel_crop_top(), video.pixel_crop_right(), video.pixel_crop_bottom()];
    let [left, top, right, bottom] =
        margins.map(|margin| u32::from(u16::try_from(margin.unwrap_or(0)).unwrap_or(u16::MAX)));
    let width = coded.width.checked_sub(left + right)?;
    let height = coded.height.checked_sub(top + bottom)?;
    Some(Rect::new(left as i32, top as i32, width, height))
}

/// Returns the filters that turn a frame upright, from a display matrix as ffprobe prints it.
fn upright_filters(matrix: &str) -> String {
    let numbers: Vec<i64> = matrix.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    // A stored point (x, y) is shown at (x_to_x·x + y_to_x·y, x_to_y·x + y_to_y·y).
    let [x_to_x, x_to_y, _, y_to_x, y_to_y, ..] = numbers[..] else { return String::new() };
    let swaps_axes = x_to_y.abs() > x_to_x.abs();
    let (across, down) = if swaps_axes { (y_to_x, x_to_y) } else { (x_to_x, y_to_y) };
    let steps = [(swaps_axes, ",transpose=cclock_flip"), (across < 0, ",hflip"), (down < 0, ",vflip")];
    steps.into_iter().filter(|(is_needed, _)| *is_needed).map(|(_, filter)| filter).collect()
}

/// Returns ffmpeg's filters that crop a frame and then turn it upright, or `None` if ffmpeg needs no help.
///
/// `stream` is ffprobe's description of the video track.
pub(super) fn cropping_filters(path: &Path, container: &str, stream: &Value) -> Option<String> {
    let side_data =
        |kind: &str| stream["side_data_list"].as_array()?.iter().find(|entry| entry["side_data_type"] == kind);
    // An ffmpeg that reports the crop also applies it.
    if side_data("Frame Cropping").is_some() {
        return None;
    }
    let coded = Size::new(stream["width"].as_u64()? as u32, stream["height"].as_u64()? as u32);
    let crop = match container.split(',').next()? {
        "mov" => quicktime_crop(path, coded)?,
        "matroska" => matroska_crop(path, coded)?,
        _ => return None,
    };
    let Rect { x, y, width, height } = crop.intersect(coded.into()).filter(|crop| crop.size() != coded)?;
    let matrix = side_data("Display Matrix").and_then(|entry| entry["displaymatrix"].as_str());
    Some(format!("crop={width}:{height}:{x}:{y}:exact=1{}", upright_filters(matrix.unwrap_or_default())))
}
