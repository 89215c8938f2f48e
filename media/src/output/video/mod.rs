//! Writes videos through ffmpeg, with their source's pixel format, colour tags, timestamps and sound.
//!
//! `repaint` copies a video file and `record` takes frames as they come. Both use `encoder`, and then `sound`.

mod codec;
mod encoder;
mod quality;
mod record;
mod repaint;
mod sound;
mod sphere;

pub use record::{NewFrame, Recorder};
pub use repaint::{MarkedFrame, repaint};
