//! Prints the faces in one photo: `cargo run --release -p haarscope-core --example detect PHOTO`

use std::error::Error;

use haarscope_core::{Cascade, Detector, Params, Rect};
use image::{DynamicImage, ImageDecoder, ImageReader};

/// Opens a photo and applies its EXIF orientation, because phones often store pictures on their side. OpenCV's `imread`
/// does this too, but `image::open` does not.
fn open_upright(path: &str) -> Result<DynamicImage, Box<dyn Error>> {
    let mut decoder = ImageReader::open(path)?.with_guessed_format()?.into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut photo = DynamicImage::from_decoder(decoder)?;
    photo.apply_orientation(orientation);
    Ok(photo)
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name a JPEG or PNG file")?;
    let photo = open_upright(&path).map_err(|error| format!("{path}: {error}"))?;

    let mut detector = Detector::new()?;
    let faces = detector.detect(&Cascade::bundled("frontalface_default")?, &photo, &Params::new())?;

    for notice in &detector.take_notices() {
        eprintln!("{notice}");
    }
    for face in faces {
        let Rect { x, y, width, height } = face.rect;
        println!("{width}x{height} at {x},{y}, from {} hits", face.neighbors);
    }
    Ok(())
}
