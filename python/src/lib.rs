//! The module `haarscope._native`. The Python code beside it checks the arguments, and `_native.pyi` has the types.

mod arrays;
mod detectors;
mod device;
mod errors;
mod rectangles;
mod search;
mod training;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        detectors::{Cascade, Model, locate_model},
        device::Device,
        rectangles::group_rectangles,
        search::{Search, read_picture},
        training::train,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
