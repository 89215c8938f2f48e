//! Reads the `.vec` files of samples that `opencv_createsamples` writes.
//!
//! The header has the number of samples and the pixels in each as 32-bit numbers, then four unused bytes. Each sample
//! is a zero byte and its 16-bit pixels. The file does not say how the pixels divide into width and height.

use std::{
    fs::File,
    io::{BufReader, Read},
    path::Path,
};

use anyhow::{Context, Result, bail, ensure};
use haarscope_core::{Size, limits, train::Samples};
use image::GrayImage;

/// The most pixels in one sample.
const SAMPLE_PIXELS: u64 = 1 << 20;

/// Adds the file's samples as objects. Returns their size, which is `window` if that fits and otherwise a square, and
/// a warning if the file was cut short.
pub fn read(path: &Path, window: Option<Size>, samples: &mut Samples) -> Result<(Size, Option<String>)> {
    let file = File::open(path).context("cannot open it")?;
    let length = file.metadata()?.len();
    let mut file = BufReader::new(file);
    let mut header = [[0; 4]; 3];
    file.read_exact(header.as_flattened_mut()).context("it is not a .vec file of samples")?;
    let [count, pixels, _] = header.map(|bytes| u64::from(u32::from_le_bytes(bytes)));
    let present = (length.saturating_sub(12) / (1 + 2 * pixels)).min(count);
    ensure!((1..=SAMPLE_PIXELS).contains(&pixels) && present > 0, "it is not a .vec file of samples, or it has none");
    ensure!(
        present <= limits::TRAINING_OBJECTS as u64,
        "it has too many samples: the limit is {}",
        limits::TRAINING_OBJECTS
    );
    let square = Size::new(pixels.isqrt() as u32, pixels.isqrt() as u32);
    let Some(size) = window.into_iter().chain([square]).find(|size| size.area() == pixels) else {
        bail!(
            "its samples have {pixels} pixels, and it does not say their shape: give the size it was made with as --window WxH"
        );
    };
    let mut bytes = vec![0; 1 + 2 * pixels as usize];
    for _ in 0..present {
        file.read_exact(&mut bytes).context("cannot read it")?;
        let values = bytes[1..].as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair).clamp(0, 255) as u8);
        let picture = GrayImage::from_raw(size.width, size.height, values.collect()).context("its size is wrong")?;
        samples.add_object(picture, size.into())?;
    }
    Ok((size, (present < count).then(|| format!("it is cut short, after {present} of its {count} samples"))))
}
