//! Saves a photo's edges, then detects faces in a filtered copy of it:
//! `cargo run --release -p haarscope-core --example filter_chain PHOTO EDGES.png`

use std::error::Error;

use haarscope_core::{
    Cascade, Detector, Params,
    filter::{Direction, Filter, Image},
};
use image::DynamicImage;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, input, output] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("name a JPEG or PNG file, and a PNG file to write".into());
    };
    let photo = image::open(input).map_err(|error| format!("{input}: {error}"))?;
    let mut detector = Detector::new()?;

    // The pixels stay on the device from one step of a chain to the next.
    let chain = [Filter::gray(), Filter::blur(1.0), Filter::sobel(Direction::Magnitude, 1.0)];
    let edges = detector.filter(&Image::from_frame(&photo), &chain)?;
    DynamicImage::try_from(edges)?.save(output)?;

    // Filters can also run before a detection, on the same device.
    let smooth = Filter::convolve("[1 2 1; 2 4 2; 1 2 1] / 16".parse()?, 0.0);
    let params = Params::new().filters([smooth, Filter::equalize()]);
    let faces = detector.detect(&Cascade::bundled("frontalface_alt2")?, &photo, &params)?;

    for notice in &detector.take_notices() {
        eprintln!("{notice}");
    }
    println!("{} found after smoothing and equalising", faces.len());
    Ok(())
}
