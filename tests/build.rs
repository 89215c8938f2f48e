//! Joins the README and the docs into one page, so that their Rust examples run as this crate's doctests.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=../README.md");
    println!("cargo::rerun-if-changed=../docs");
    let mut manual = fs::read_to_string("../README.md")?;
    for entry in fs::read_dir("../docs")? {
        let path = entry?.path();
        if path.extension() == Some("md".as_ref()) {
            manual += &fs::read_to_string(path)?;
        }
    }
    // The examples open placeholder files, which are replaced with a bundled photo and a generated network.
    let manual = manual.replace("\"photo.jpg\"", "\"../assets/files/grace_hopper.jpg\"");
    let manual =
        manual.replace("Model::open(\"yunet.onnx\")", "Model::from_bytes(&haarscope_tests::networks::spot_finder())");
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("manual.md"), manual)?)
}
