//! The module `haarscope._native`. It passes Python's values to the libraries, which check them, and
//! `_native.pyi` has the types.

mod arrays;
mod classifiers;
mod device;
mod errors;
mod events;
mod pictures;
mod rectangles;
mod search;
mod settings;
mod training;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        classifiers::{Cascade, Model},
        device::{Device, pause_background_work, resume_background_work},
        pictures::{Picture, Video, anonymous_profile},
        rectangles::group_rectangles,
        search::{Search, hide_file, hide_only_boxes},
        settings::Settings,
        training::train,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
