//! Trains a cascade from files, for the command line and for Python. The viewer shares the reading of pictures.

mod inputs;
mod job;
mod vec_file;

#[cfg(feature = "viewer")]
pub use self::inputs::{add_labelled, each_picture};
pub use self::job::{Job, News};
