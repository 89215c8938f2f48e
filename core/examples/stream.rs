//! Counts the faces in many photos, several at a time: `cargo run --release -p haarscope-core --example stream PHOTO...`

use haarscope_core::{AsFrame, Cascade, Detector, Frame, Params};
use image::DynamicImage;

/// A stream returns each item with its result, so an item can carry whatever else the caller needs, such as a path.
struct Photo {
    path: String,
    pixels: DynamicImage,
}

impl AsFrame for Photo {
    fn as_frame(&self) -> Frame<'_> {
        self.pixels.as_frame()
    }
}

fn open(path: String) -> Option<Photo> {
    let pixels = image::open(&path).inspect_err(|error| eprintln!("{path}: {error}")).ok()?;
    Some(Photo { path, pixels })
}

fn main() -> haarscope_core::Result<()> {
    let cascade = Cascade::bundled("frontalface_alt2")?;
    let params = Params::new().min_size_share(0.05);
    let mut detector = Detector::new()?;

    // Each photo is decoded when the stream asks for it, while a GPU is still scanning the earlier ones.
    for (photo, found) in detector.stream(&cascade, std::env::args().skip(1).filter_map(open), &params) {
        match found {
            Ok(faces) => println!("{}: {}", photo.path, faces.len()),
            Err(error) => eprintln!("{}: {error}", photo.path),
        }
    }
    for notice in &detector.take_notices() {
        eprintln!("{notice}");
    }
    Ok(())
}
