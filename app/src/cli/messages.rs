//! Messages on stderr.

use std::{
    fmt::Display,
    io::{self, Write},
};

use haarscope_core::Detector;
use haarscope_media::{source::Address, text::printable_lines};

/// Prints one message on stderr, with its control characters escaped.
pub fn say(message: impl Display) {
    // The line is written at once, so that those of several MPI ranks cannot mix.
    let line = format!("haarscope: {}\n", printable_lines(&without_secrets(message.to_string())));
    let _ = io::stderr().write_all(line.as_bytes());
}

/// Replaces each address from the command line with its public form, wherever a message quotes it.
pub fn without_secrets(mut message: String) -> String {
    for argument in std::env::args_os() {
        let argument = argument.to_string_lossy();
        let value =
            argument.split_once('=').filter(|_| argument.starts_with("--")).map_or(&*argument, |(_, value)| value);
        if let Some(address) = Address::parse(value) {
            message = message.replace(value, &address.to_string());
        }
    }
    message
}

/// Prints the messages about fallbacks that the detector has collected since the last call.
pub fn print_notices(detector: &mut Detector) {
    for notice in detector.take_notices() {
        say(notice);
    }
}
