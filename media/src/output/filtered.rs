//! Saves a filter's result as a picture, or as a NumPy array, which can also hold signed and floating-point samples.

use std::path::Path;

use anyhow::{Result, ensure};
use haarscope_core::filter::{Depth, Image};
use image::{DynamicImage, ImageFormat};

use super::{
    outputs::Outputs,
    picture::{self, picture_format},
    whole_file::WholeFile,
};
use crate::{
    paths::has_extension,
    source::{Picture, metadata::Metadata},
};

/// Returns true if the format that `path` names can hold the whole range of samples of this depth.
pub fn holds(path: &Path, depth: Depth) -> bool {
    match depth {
        _ if has_extension(path, &["npy"]) => true,
        Depth::U8 => true,
        Depth::U16 => matches!(picture_format(path), Some(ImageFormat::Png | ImageFormat::Tiff)),
        _ => false,
    }
}

/// Fails, and names the formats that would do, if `path` cannot hold samples of this depth.
pub fn check(path: &Path, depth: Depth) -> Result<()> {
    let fits = if depth == Depth::U16 { ".png, .tif or .npy" } else { ".npy" };
    ensure!(holds(path, depth), "{} cannot hold {depth} samples: end its name in {fits}", path.display());
    Ok(())
}

/// Writes a filter's result in the format that `path` names. A picture gets the colour profile of its `source`.
pub fn file(image: Image, source: &Picture, path: &Path, outputs: &Outputs) -> Result<WholeFile> {
    check(path, image.depth())?;
    if has_extension(path, &["npy"]) {
        return outputs.write(path, &[&npy_header(&image), image.as_bytes()]);
    }
    let metadata = Metadata { color: source.metadata.color.clone(), ..Metadata::default() };
    picture::write(&DynamicImage::try_from(image)?, &metadata, None, path, outputs)
}

/// Returns a version 1.0 `.npy` header: a Python dictionary, padded so that the samples start at a multiple of 64 bytes.
fn npy_header(image: &Image) -> Vec<u8> {
    let depth = image.depth();
    let size = image.size();
    let channels = image.channels();
    let order = if cfg!(target_endian = "little") { '<' } else { '>' };
    let kind = &<&str>::from(depth)[..1];
    let bytes = depth.bytes();
    let shape = format!("({}, {}, {channels})", size.height, size.width);
    let dictionary = format!("{{'descr': '{order}{kind}{bytes}', 'fortran_order': False, 'shape': {shape}, }}");
    [b"\x93NUMPY\x01\x00", &118_u16.to_le_bytes()[..], format!("{dictionary:<117}\n").as_bytes()].concat()
}
