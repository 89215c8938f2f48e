//! Writes results: records, crops, filters' output, and copies of inputs with their boxes drawn or hidden.
//!
//! A copy is made in three steps that know little of each other. `marks` decides which regions are painted and how,
//! `paint` paints them in any pixel format, and `copy` writes the file through `picture`, `multi_frame` or `video`.
//! `single_frame` saves one frame, or crops of it, as pictures.
//!
//! Functions here return a [`WholeFile`], which gets its final name when the caller commits it.

pub mod coco;
mod copy;
pub mod filtered;
pub mod marks;
mod multi_frame;
mod names;
mod options;
pub mod paint;
mod picture;
pub mod records;
mod scrub;
pub mod single_frame;
mod video;
mod whole_file;

pub use copy::{CopyWriter, DeferredFrame, FinishedCopy};
pub use marks::{MISSED_FACE_WARNING, Treatment};
pub use names::{Name, root};
pub use options::CopyOptions;
#[cfg(feature = "viewer")]
pub use picture::picture_file;
pub use picture::picture_format;
pub use whole_file::{Outputs, WholeFile, remove_abandoned_files};
