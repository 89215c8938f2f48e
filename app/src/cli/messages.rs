//! Messages on stderr.

use std::{
    fmt::Display,
    io::{self, Write},
};

use haarscope_core::Detector;
use haarscope_media::text::printable_lines;

/// Prints one message on stderr, with its control characters escaped.
pub fn say(message: impl Display) {
    // The line is written at once, so that those of several MPI ranks cannot mix.
    let line = format!("haarscope: {}\n", printable_lines(&message.to_string()));
    let _ = io::stderr().write_all(line.as_bytes());
}

/// Prints the messages about fallbacks that the detector has collected since the last call.
pub fn print_notices(detector: &mut Detector) {
    for notice in detector.take_notices() {
        say(notice);
    }
}
