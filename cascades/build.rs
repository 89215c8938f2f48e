//! Compresses every file in `xml/` into the build directory.

use std::{env, error::Error, fs, io::Write, path::Path};

use flate2::{Compression, write::GzEncoder};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=xml");
    let out = env::var("OUT_DIR")?;
    for entry in fs::read_dir("xml")? {
        let entry = entry?;
        let target = Path::new(&out).join(entry.file_name());
        let file = fs::File::create(target.with_extension("xml.gz"))?;
        let mut encoder = GzEncoder::new(file, Compression::default());
        encoder.write_all(&fs::read(entry.path())?)?;
        encoder.finish()?;
    }
    Ok(())
}
