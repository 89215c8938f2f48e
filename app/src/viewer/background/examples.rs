//! Makes the examples that the tasks can be tried on, from the bundled photos.
//!
//! Labels name files, so those examples are written into a folder. A file that is there already is kept, with any changes.

use std::{
    borrow::Cow,
    io::Cursor,
    path::{Path, PathBuf},
};

use anyhow::Result;
use haarscope_assets::{GROUP_PHOTO, SAMPLES};
use haarscope_core::Rect;
use haarscope_jobs::labels::LabelSet;
use haarscope_media::{output::Outputs, source::Input};
use image::{ImageFormat, Rgb, RgbImage, imageops};

use super::training_labels;
use crate::viewer::model::{
    event::Event,
    training::{LabelledPictures, labels_path},
};

const CLIP_SIZE: (u16, u16) = (560, 316);
const FRAMES_PER_SHOT: u32 = 60;
/// The time of each frame, in hundredths of a second.
const FRAME_DELAY: u16 = 4;

const SIGN_PICTURES: u32 = 12;
const SIGNS_PER_PICTURE: u32 = 3;
const SIGN_PICTURE_SIZE: (u32, u32) = (780, 520);

/// A pan over a bundled photo, from one top left corner to another.
struct Shot {
    sample: usize,
    /// The width that the photo is scaled to.
    width: u32,
    from: [u32; 2],
    to: [u32; 2],
}

const SHOTS: [Shot; 3] = [
    Shot { sample: GROUP_PHOTO, width: 1666, from: [560, 60], to: [920, 60] },
    Shot { sample: 0, width: 680, from: [0, 20], to: [120, 50] },
    Shot { sample: 1, width: 620, from: [60, 130], to: [0, 100] },
];

/// Returns a short grey clip, as a GIF, which needs no ffmpeg.
pub fn moving_sample() -> Result<Event> {
    let (width, height) = CLIP_SIZE;
    let greys: Vec<u8> = (0..=u8::MAX).flat_map(|level| [level; 3]).collect();
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &greys)?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    for Shot { sample, width: scaled_width, from, to } in SHOTS {
        let photo = image::load_from_memory(SAMPLES[sample].bytes)?.grayscale();
        let photo = photo.resize(scaled_width, u32::MAX, imageops::FilterType::Triangle).into_luma8();
        for frame in 0..FRAMES_PER_SHOT {
            let along = |axis: usize| (from[axis] * (FRAMES_PER_SHOT - frame) + to[axis] * frame) / FRAMES_PER_SHOT;
            let pixels = imageops::crop_imm(&photo, along(0), along(1), width.into(), height.into()).to_image();
            let buffer = Cow::Owned(pixels.into_raw());
            encoder.write_frame(&gif::Frame { width, height, delay: FRAME_DELAY, buffer, ..gif::Frame::default() })?;
        }
    }
    Ok(Event::InputsFound(vec![Input::Memory("moving sample.gif".to_owned(), encoder.into_inner()?.into())]))
}

fn write_if_missing(path: &Path, contents: &[u8]) -> Result<()> {
    if path.exists() { Ok(()) } else { Outputs::unguarded().save(path, contents) }
}

/// Writes the bundled photos with their labels, and opens those.
pub fn labelled_photos(folder: &Path) -> Result<Event> {
    for sample in SAMPLES {
        write_if_missing(&folder.join(sample.name), sample.bytes)?;
    }
    let labels = folder.join("labels.jsonl");
    write_if_missing(&labels, haarscope_assets::SAMPLE_LABELS.as_bytes())?;
    Ok(Event::LabelsLoaded(LabelSet::new(labels).read(&mut |_| {})?.into()))
}

/// Writes a project of warning signs that are painted on parts of the bundled photos.
pub fn warning_signs(folder: PathBuf) -> Result<Event> {
    let (width, height) = SIGN_PICTURE_SIZE;
    let column_width = width / SIGNS_PER_PICTURE;
    let mut random = fastrand::Rng::with_seed(1);
    let mut pictures = LabelledPictures::new();
    for (number, sample) in (1..=SIGN_PICTURES).zip(SAMPLES.iter().cycle()) {
        let room = random.u32(0..height);
        let photo = image::load_from_memory(sample.bytes)?;
        let photo = photo.resize_to_fill(width + room, height + room, imageops::FilterType::Triangle);
        let mut picture = photo.crop_imm(random.u32(0..=room), random.u32(0..=room), width, height).into_rgb8();
        let mut signs = Vec::new();
        for column in 0..SIGNS_PER_PICTURE {
            let side = random.u32(60..130);
            let x = column * column_width + random.u32(0..column_width - side);
            let sign = Rect::new(x as i32, random.u32(0..height - side) as i32, side, side);
            paint_sign(&mut picture, sign, 0.7 + 0.3 * random.f32());
            signs.push(sign);
        }
        let path = folder.join(format!("street-{number:02}.jpg"));
        let mut jpeg = Cursor::new(Vec::new());
        picture.write_to(&mut jpeg, ImageFormat::Jpeg)?;
        write_if_missing(&path, jpeg.get_ref())?;
        pictures.insert(path, signs);
    }
    write_if_missing(&labels_path(&folder), training_labels::to_text(&pictures, &folder)?.as_bytes())?;
    Ok(Event::TrainingExampleReady(folder, pictures.into_keys().map(Input::file).collect()))
}

/// Paints a white triangle with a red border and an exclamation mark, at a share of its full brightness.
fn paint_sign(picture: &mut RgbImage, rect: Rect, brightness: f32) {
    const BORDER: f32 = 0.09;
    const BASE: f32 = 0.92;
    const TIP: f32 = 0.06;
    let side = rect.width as f32;
    for (x, y) in (0..rect.height).flat_map(|y| (0..rect.width).map(move |x| (x, y))) {
        let from_middle = (x as f32 / side - 0.5).abs();
        let down = y as f32 / side;
        // The distance from the triangle's outline, which is positive inside it.
        let depth = (BASE - down).min((down - TIP) / 2.0 - from_middle * 3.0_f32.sqrt() / 2.0);
        let is_mark = from_middle < 0.04 && ((0.42..0.66).contains(&down) || (0.71..0.78).contains(&down));
        let color = match depth {
            ..BORDER => [204.0, 34.0, 34.0],
            _ if is_mark => [0.0; 3],
            _ => [255.0; 3],
        };
        let cover = (depth * side + 0.5).clamp(0.0, 1.0);
        let pixel = &mut picture[(rect.x as u32 + x, rect.y as u32 + y)];
        *pixel = Rgb([0, 1, 2]
            .map(|channel| (f32::from(pixel[channel]) * (1.0 - cover) + color[channel] * brightness * cover) as u8));
    }
}
