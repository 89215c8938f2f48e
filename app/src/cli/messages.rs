//! Messages on stderr.

use std::{
    fmt::Display,
    io::{self, Write},
};

use haarscope_core::Detector;
use haarscope_media::text::printable_lines;

/// Prints one message on stderr, with its control characters escaped.
pub fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "haarscope: {}", printable_lines(&message.to_string()));
}

/// Prints the messages about fallbacks that the detector has collected since the last call.
pub fn print_notices(detector: &mut Detector) {
    for notice in detector.take_notices() {
        say(notice);
    }
}
