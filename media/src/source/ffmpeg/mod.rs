//! Runs the `ffmpeg` and `ffprobe` programs, in ways that work with every version from 4.4 on.

mod buffers;
pub mod channel;
mod decoder;
mod log;
mod process;

pub use buffers::Spares;
pub use decoder::{Decoder, RawFrame, RawLayout};
pub use process::{
    Killed, Process, command, convert_to_png, file_input, file_url, has_decoder, has_encoder, ignore_ctrl_c,
    is_5_1_or_later, keep_timestamps, pipe_input, program, self_contained_formats, spawn,
};
