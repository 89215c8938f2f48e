//! Validates each WGSL file that is named, and writes its HLSL and MSL beside it.
//!
//! haarscope asks wgpu for no bounds checks, no loop counters and no zeroing of workgroup memory. naga's own command line
//! cannot turn those off, so it would not give the code that users' compilers get.

use std::{error::Error, fs, path::Path};

use naga::{
    back::{hlsl, msl},
    valid::{Capabilities, ValidationFlags, Validator},
};

fn translate(path: &Path) -> Result<(), Box<dyn Error>> {
    let wgsl = fs::read_to_string(path)?;
    let module = naga::front::wgsl::parse_str(&wgsl).map_err(|error| error.emit_to_string(&wgsl))?;
    let mut validator = Validator::new(ValidationFlags::all(), Capabilities::default());
    let info = validator.validate(&module).map_err(|error| error.emit_to_string(&wgsl))?;

    let options = hlsl::Options {
        shader_model: hlsl::ShaderModel::V5_1,
        zero_initialize_workgroup_memory: false,
        restrict_indexing: false,
        force_loop_bounding: false,
        ..Default::default()
    };
    let mut text = String::new();
    hlsl::Writer::new(&mut text, &options, &Default::default()).write(&module, &info, None)?;
    fs::write(path.with_extension("hlsl"), text)?;

    let options = msl::Options {
        lang_version: (2, 4),
        zero_initialize_workgroup_memory: false,
        force_loop_bounding: false,
        ..Default::default()
    };
    let (text, _) = msl::write_string(&module, &info, &options, &Default::default())?;
    Ok(fs::write(path.with_extension("metal"), text)?)
}

fn main() {
    for path in std::env::args().skip(1) {
        if let Err(error) = translate(Path::new(&path)) {
            eprintln!("{path}: {error}");
            std::process::exit(1);
        }
    }
}
