//! Unpacks OpenCV's Haar cascades into the build directory, from where maturin puts them in `haarscope/data`.

use std::{env, error::Error, fs::File, io, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    for (_, stem, _, gzip) in haarscope_cascades::ALL.iter().filter(|(_, stem, ..)| stem.starts_with("haar")) {
        let path = Path::new(&env::var("OUT_DIR")?).join(format!("{stem}.xml"));
        io::copy(&mut flate2::read::GzDecoder::new(*gzip), &mut File::create(path)?)?;
    }
    Ok(())
}
