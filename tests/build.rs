//! Joins the README and the docs into one page, so that their Rust examples run as this crate's doctests.

use std::{env, error::Error, fs, path::Path};

const MAIN: &str = "fn main() -> Result<(), Box<dyn std::error::Error>> {";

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
    // The examples open files such as `photo.jpg`, so each one first moves to a folder that has them.
    let manual =
        manual.replace(MAIN, &format!("{MAIN} let _folder = haarscope_tests::manual::enter_readers_folder();"));
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("manual.md"), manual)?)
}
