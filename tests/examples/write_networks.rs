//! Writes the generated networks into a folder, for `scripts/record_faces.py` or for trying the program without weights.

use std::{env, error::Error, fs, path::PathBuf};

use haarscope_tests::networks;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("usage: write_networks FOLDER")?);
    for name in networks::NAMES {
        fs::write(folder.join(name).with_extension("onnx"), networks::named(name).ok_or(name)?)?;
    }
    Ok(())
}
