//! The two languages in which every kernel is written, and the macro that embeds a kernel's files.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Dialect {
    Wgsl,
    OpenCl,
}

/// Joins the named source files, taking the WGSL or the OpenCL C version of each.
macro_rules! text {
    ($dialect:expr, $($file:literal),+) => {
        String::from(match $dialect {
            Dialect::Wgsl => concat!($(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/backend/wgpu/shaders/", $file, ".wgsl"))),+),
            Dialect::OpenCl => concat!($(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/backend/opencl/kernels/", $file, ".cl"))),+),
        })
    };
}

pub(super) use text;
