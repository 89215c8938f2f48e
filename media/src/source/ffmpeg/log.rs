//! Parses ffmpeg's log, which is its only way to report errors and each frame's time and size.
//!
//! The log also quotes the user's text, such as file names and titles, which must never be taken for ffmpeg's own.

use haarscope_core::Size;

use crate::source::planar::{FieldOrder, Ratio};

/// The escape sequence with which ffmpeg starts an error's text. It replaces any escape in the user's text.
const ERROR_COLOR: &str = "\x1b[1;31m";

/// Parts of the messages that ffmpeg logs as errors, although every frame comes out whole.
const HARMLESS: &[&str] = &[
    // The muxer for raw frames complains of valid variable-rate video, and then writes the frame anyway.
    "non monotonically increasing dts",
    // A video that was cut at an open group of pictures refers to frames that it never needs.
    "mmco: ",
    "number of reference frames",
    "co located POCs unavailable",
    // These are about side data, which webcams and phones often get wrong.
    "unable to decode APP fields",
    "SEI type",
    "non-existing SPS 0 referenced in buffering period",
];
/// Parts of the messages about packets before the first key frame, with which any recording of a broadcast starts.
const HARMLESS_AT_START: &[&str] = &[
    "non-existing PPS",
    "non-existing SPS",
    "decode_slice_header error",
    "no frame!",
    "PPS id out of range",
    "Could not find ref with POC",
    "Error constructing the frame RPS",
    "Skipping invalid undecodable NALU",
    "Error parsing NAL unit",
    "reference picture missing during reorder",
    "Missing reference picture",
    "Invalid frame dimensions 0x0",
    "first frame is no keyframe",
    "Header missing",
    "Error while decoding stream",
    "Error submitting packet to decoder",
    "Decoding error",
];

/// What the `showinfo` filter says about one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FrameInfo {
    /// The frame's time, in units of `time_base` seconds.
    pub timestamp: Option<i64>,
    pub time_base: Option<Ratio>,
    /// The stream's nominal frames a second.
    pub rate: Option<Ratio>,
    /// The frame's own size, before any scaling.
    pub size: Size,
    pub pixel_aspect: Option<Ratio>,
    pub field_order: Option<FieldOrder>,
}

impl FrameInfo {
    /// Returns the frame's time in seconds.
    pub fn time(&self) -> Option<f64> {
        self.timestamp.zip(self.time_base).map(|(timestamp, base)| timestamp as f64 * base.value())
    }
}

/// What ffmpeg says of its input. It serves for streams, which ffprobe would have to open a second time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Description {
    /// True if the input states a length, which a live stream does not.
    pub has_duration: bool,
    /// ffprobe's name for the video's colour matrix, unless that is BT.601 or unknown.
    pub matrix: Option<&'static str>,
}

#[derive(Debug, PartialEq)]
pub enum Event {
    Description(Description),
    Frame(FrameInfo),
    Error(String),
    /// A line that looks like an error, but may be the user's text. It is believed only if ffmpeg then fails.
    PossibleError(String),
}

#[derive(Default)]
pub struct LogParser {
    time_base: Option<Ratio>,
    rate: Option<Ratio>,
    /// True while ffmpeg describes its input, which includes the file's name and metadata.
    is_in_description: bool,
    description: Description,
    has_seen_frame: bool,
}

/// Splits a line of the form `[component @ address] [level] message` into its level and its message.
fn split_level(mut line: &str) -> (Option<&str>, &str) {
    while let Some((tag, rest)) = line.strip_prefix('[').and_then(|line| line.split_once("] ")) {
        if !tag.contains(" @ ") {
            return (Some(tag), rest);
        }
        line = rest;
    }
    (None, line)
}

fn without_colors(line: &str) -> String {
    let mut pieces = line.split("\x1b[");
    let start = pieces.next().into_iter();
    start.chain(pieces.map(|piece| piece.split_once('m').map_or(piece, |(_, text)| text))).collect()
}

/// Returns an error message without the path that it may start with, and in plainer words if it is a common one.
fn reworded(message: &str) -> String {
    let message = if message.starts_with("file:") { message.rsplit(": ").next().unwrap_or(message) } else { message };
    if message.contains("matches no streams") { "there is no video in it" } else { message.trim() }.to_owned()
}

impl LogParser {
    /// Parses a line with its colours. An error that starts in the middle of another thread's line has no level, and
    /// is known only by its colour.
    pub fn parse(&mut self, line: &str) -> impl Iterator<Item = Event> + use<> {
        let (start, error) = match line.split_once(ERROR_COLOR) {
            Some((start, error)) if !error.starts_with("[error]") => (start, Some(error)),
            _ => (line, None),
        };
        let first = self.parse_plain(&without_colors(start));
        let second = error.and_then(|error| self.parse_plain(&format!("[error] {}", without_colors(error))));
        first.into_iter().chain(second)
    }

    fn parse_plain(&mut self, line: &str) -> Option<Event> {
        let line = line.trim_end();
        let (level, message) = split_level(line);
        if line.starts_with("[info] Input #") || line == "[info] Stream mapping:" {
            self.is_in_description = message.starts_with("Input");
        }
        match level {
            Some("error") if self.is_harmless(message) => None,
            Some("error" | "fatal" | "panic") if self.is_in_description => {
                Some(Event::PossibleError(reworded(message)))
            }
            Some("error" | "fatal" | "panic") => Some(Event::Error(reworded(message))),
            // Since version 7 several threads write to the log, so a message may start in the middle of another's line.
            Some("info") | None if !self.is_in_description => self.parse_showinfo(message),
            Some("info") => self.parse_description(message),
            _ => None,
        }
    }

    fn parse_description(&mut self, message: &str) -> Option<Event> {
        if let Some(rest) = message.strip_prefix("  Duration: ") {
            let mut duration = rest.chars().take_while(|&sign| sign != ',');
            self.description.has_duration = duration.any(|sign| ('1'..='9').contains(&sign));
        } else if message.trim_start().starts_with("Stream #") && message.contains(": Video: ") {
            self.description.matrix = ["bt2020nc", "bt709"].into_iter().find(|name| message.contains(name));
        } else {
            return None;
        }
        Some(Event::Description(self.description))
    }

    fn is_harmless(&self, message: &str) -> bool {
        let at_start = if self.has_seen_frame { &[] } else { HARMLESS_AT_START };
        HARMLESS.iter().chain(at_start).any(|part| message.contains(part))
    }

    fn parse_showinfo(&mut self, message: &str) -> Option<Event> {
        let after = |label: &str| message.split_once(label)?.1.split([' ', ',']).find(|word| !word.is_empty());
        let ratio = |label: &str| Ratio::parse(after(label)?);
        if message.contains("config in time_base:") {
            self.time_base = ratio("time_base:");
            self.rate = ratio("frame_rate:");
            return None;
        }
        // The log's `pts_time` has only six digits, which is too few for a long video.
        let timestamp = after(" pts:")?.parse().ok();
        let size = crate::text::parse_size(after(" s:")?).map(|(width, height)| Size::new(width, height))?;
        let field_order = after(" i:").and_then(FieldOrder::parse);
        let time_base = self.time_base;
        let rate = self.rate;
        let pixel_aspect = ratio(" sar:");
        self.has_seen_frame = true;
        Some(Event::Frame(FrameInfo { timestamp, time_base, rate, size, pixel_aspect, field_order }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_in_the_middle_of_another_line_is_not_lost() {
        let line = "\x1b[1;32m[Parsed_showinfo_0 @ 01] \x1b[0m[info] n: 0 pts: 2 s:8x6 type:I \x1b[1;31mFile ended prematurely";
        let events = Vec::from_iter(LogParser::default().parse(line));
        assert!(matches!(&events[..], [Event::Frame(_), Event::Error(text)] if text == "File ended prematurely"));
    }

    #[test]
    fn frames_and_errors_are_read_but_not_from_the_users_text() {
        let log = "[info] Input #0, mov, from 'file:a\n\
                   [error] b.mp4':\n\
                   [info]     title : [error] n: 0 pts: 9 fmt:gray sar:1/1 s:9x9 i:P\n\
                   [info] Stream mapping:\r\n\
                   [warning] file:take [error] 2.mp4: corrupt decoded frame\n\
                   [Parsed_showinfo_0 @ 01] [info] config in time_base: 1/1000, frame_rate: 10/1\r\n\
                   [Parsed_showinfo_0 @ 01] [info] n: 0 pts:    200 pts_time:0.2 fmt:yuv420p sar:4/3 s:8x6 i:T iskey:1\r\n\
                   [vist#0:0/h264 @ 02] [dec:h264 @ 03] [error] no frame\n";
        let mut parser = LogParser::default();
        let frame = FrameInfo {
            timestamp: Some(200),
            time_base: Some(Ratio(1, 1000)),
            rate: Some(Ratio(10, 1)),
            size: Size::new(8, 6),
            pixel_aspect: Some(Ratio(4, 3)),
            field_order: Some(FieldOrder::TopFirst),
        };
        assert_eq!(
            Vec::from_iter(log.split('\n').flat_map(|line| parser.parse(line))),
            [Event::PossibleError("b.mp4':".into()), Event::Frame(frame), Event::Error("no frame".into())]
        );
    }
}
