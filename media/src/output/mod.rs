//! Writes pictures, filters' results, and copies of inputs with marks painted on them.
//!
//! A copy is made in three steps that know little of each other. [`Mark`]s say which regions are painted and how, `paint`
//! paints them in any pixel format, and [`CopyWriter`] writes the file through `picture`, `multi_frame` or `video`.
//!
//! Functions here return a [`WholeFile`], which gets its final name when the caller commits it to its [`Outputs`].

mod copy;
mod copy_formats;
pub mod filtered;
mod folder_contents;
mod gif_palette;
mod gif_writer;
mod guard;
mod invisible;
mod marks;
mod multi_frame;
mod names;
mod options;
mod outputs;
mod paint;
mod picture;
mod profile;
mod recording;
mod region;
mod scrub;
mod single_frame;
mod stream;
mod syncing;
mod tiff_page;
mod video;
mod whole_file;

pub use self::{
    copy::{CopyWriter, DeferredFrame, FinishedCopy},
    copy_formats::CopyFormats,
    folder_contents::{NameVerdict, Strangers},
    guard::{Policy, WouldReplace},
    invisible::clear_invisible,
    marks::{Cover, Mark, Paint, Shape},
    names::{Name, root},
    options::CopyOptions,
    outputs::Outputs,
    paint::{painted, painted_pixels},
    picture::{picture_file, picture_format},
    profile::anonymous_profile,
    single_frame::{derived_picture_file, frame_file, with_square_pixels},
    stream::{StreamTarget, StreamWriter},
    whole_file::{WholeFile, remove_abandoned_files},
};
