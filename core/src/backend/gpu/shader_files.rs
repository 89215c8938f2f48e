//! Embeds the kernels' source files.

/// Joins the named files of the `shaders` folder.
macro_rules! text {
    ($($file:literal),+) => {
        String::from(concat!($(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/backend/gpu/shaders/", $file, ".wgsl"))),+))
    };
}

pub(super) use text;
