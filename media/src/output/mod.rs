//! Writes pictures, filters' results, and copies of inputs with marks painted on them.
//!
//! A copy is made in three steps that know little of each other. [`Mark`]s say which regions are painted and how, `paint`
//! paints them in any pixel format, and [`CopyWriter`] writes the file through `picture`, `multi_frame` or `video`.
//!
//! Functions here return a [`WholeFile`], which gets its final name when the caller commits it.

mod copy;
pub mod filtered;
mod marks;
mod multi_frame;
mod names;
mod options;
mod paint;
mod picture;
mod region;
mod scrub;
mod single_frame;
mod video;
mod whole_file;

pub use self::{
    copy::{CopyWriter, DeferredFrame, FinishedCopy},
    marks::{Cover, Mark, Paint, Shape},
    names::{Name, root},
    options::CopyOptions,
    paint::painted,
    picture::{picture_file, picture_format},
    single_frame::{derived_picture_file, frame_file, with_square_pixels},
    whole_file::{Outputs, WholeFile, remove_abandoned_files},
};
