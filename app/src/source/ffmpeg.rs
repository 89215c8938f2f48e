//! Runs the `ffmpeg` program, and reads frames and their times from it.

use std::{
    ffi::OsString,
    fmt,
    io::{BufRead, BufReader, ErrorKind, Read},
    path::Path,
    process::{Child, ChildStdout, Command, ExitStatus, Stdio},
    sync::{OnceLock, mpsc},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, anyhow, bail};
use image::RgbImage;

/// Starts `ffmpeg` or `ffprobe`, or explains how to get it.
pub fn spawn(command: &mut Command) -> Result<Child> {
    let program = command.get_program().to_string_lossy().into_owned();
    command.spawn().map_err(|error| match error.kind() {
        ErrorKind::NotFound => anyhow!(
            "this needs the {program} program, which is not installed: run `sudo apt install ffmpeg`, \
             `brew install ffmpeg` or `winget install ffmpeg`"
        ),
        _ => anyhow!("cannot start {program}: {error}"),
    })
}

/// A path that ffmpeg cannot take for an option or a protocol.
pub fn file_url(path: &Path) -> OsString {
    [Path::new("file:").as_os_str(), path.as_os_str()].into_iter().collect()
}

/// Reads `30000/1001`, if it is above 0.
pub(super) fn ratio(text: &str, separator: char) -> Option<f64> {
    let (above, below) = text.split_once(separator)?;
    Some(f64::from(above.parse::<u32>().ok()?) / f64::from(below.parse::<u32>().ok()?))
        .filter(|ratio| ratio.is_normal())
}

/// Without this option ffmpeg repeats and drops frames to keep a constant rate. Version 5.1 renamed it.
fn passthrough_option() -> &'static str {
    static OPTION: OnceLock<&str> = OnceLock::new();
    OPTION.get_or_init(|| {
        let help = Command::new("ffmpeg").args(["-hide_banner", "-h", "long"]).output();
        if help.is_ok_and(|help| String::from_utf8_lossy(&help.stdout).contains("-fps_mode")) {
            "-fps_mode"
        } else {
            "-vsync"
        }
    })
}

/// The first picture in a file's bytes, as it is stored: not turned.
pub(super) fn picture(bytes: &[u8]) -> Result<RgbImage> {
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(file.path(), bytes)?;
    let options: Vec<_> = ["-noautorotate".into()].into_iter().chain(super::video::input(file.path())).collect();
    Ok(Decoder::start(&options)?.next()?.context("ffmpeg finds no picture in it")?.0)
}

/// ffmpeg was stopped from outside, as when memory runs out. That says nothing about the file.
#[derive(Debug)]
pub struct Killed(ExitStatus);

impl fmt::Display for Killed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ffmpeg was killed ({})", self.0)
    }
}

impl std::error::Error for Killed {}

/// A frame's time, and its size before ffmpeg scales it to that of the first.
type FrameLog = (Option<f64>, Option<(u32, u32)>);

enum Log {
    Rate(f64),
    Frame(FrameLog),
    Error(String),
}

/// A running ffmpeg that writes upright RGB frames. Dropping it stops the program.
pub(super) struct Decoder {
    child: Child,
    frames: BufReader<ChildStdout>,
    log: mpsc::Receiver<Log>,
    pub rate: Option<f64>,
    pub first_error: Option<String>,
}

impl Decoder {
    /// `input` is the options that name the input, ending in `-i` and its value.
    pub fn start(input: &[OsString]) -> Result<Self> {
        let mut command = Command::new("ffmpeg");
        command.args(["-nostdin", "-hide_banner", "-nostats", "-loglevel", "level+info"]).args(input);
        command.args(["-map", "0:V:0", "-vf", "showinfo=checksum=0", passthrough_option(), "passthrough"]);
        command.args(["-f", "image2pipe", "-c:v", "ppm", "-pix_fmt", "rgb24", "-"]).env("AV_LOG_FORCE_NOCOLOR", "1");
        let mut child = spawn(command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()))?;
        let (frames, messages) = child.stdout.take().zip(child.stderr.take()).context("ffmpeg has no pipes")?;
        let (sender, log) = mpsc::channel();
        thread::spawn(move || {
            let mut time_base = None;
            let lines = BufReader::new(messages).split(b'\n').map_while(Result::ok);
            lines
                .filter_map(|line| parse_log(&String::from_utf8_lossy(&line), &mut time_base))
                .try_for_each(|log| sender.send(log))
        });
        Ok(Self { child, frames: BufReader::new(frames), log, rate: None, first_error: None })
    }

    /// The next frame and its time. A damaged input gives all the frames it can, and then an error.
    pub fn next(&mut self) -> Result<Option<(RgbImage, Option<f64>)>> {
        let mut header = String::new();
        for _ in 0..3 {
            self.frames.read_line(&mut header).context("cannot read from ffmpeg")?;
        }
        let mut numbers = header.split_whitespace().skip(1).map_while(|number| number.parse().ok());
        let (Some(width), Some(height)) = (numbers.next(), numbers.next()) else { return self.end().map(|()| None) };
        super::check_size(width, height)?;
        let mut image = RgbImage::new(width, height);
        if self.frames.read_exact(&mut image).is_err() {
            self.end()?;
            bail!("ffmpeg stopped in the middle of a frame");
        }
        // The log line was written before the frame, so only the reading thread can be behind.
        let (time, size) = self.next_frame_log(Duration::from_secs(2)).unwrap_or_default();
        if size.is_some_and(|size| size != (width, height)) {
            self.first_error
                .get_or_insert_with(|| format!("the frames change size, and were all scaled to {width}x{height}"));
        }
        Ok(Some((image, time)))
    }

    /// Why the frames have ended.
    fn end(&mut self) -> Result<()> {
        while self.next_frame_log(Duration::MAX).is_some() {}
        match (self.first_error.take(), self.child.wait()?) {
            // After a signal that it can catch, ffmpeg exits with 255.
            (_, status) if matches!(status.code(), None | Some(255)) => Err(Killed(status).into()),
            (Some(error), _) => bail!("ffmpeg says: {error}"),
            (None, status) if !status.success() => bail!("ffmpeg stopped ({status})"),
            (None, _) => Ok(()),
        }
    }

    fn next_frame_log(&mut self, patience: Duration) -> Option<FrameLog> {
        loop {
            match self.log.recv_timeout(patience).ok()? {
                Log::Rate(rate) => self.rate = Some(rate),
                Log::Error(error) => drop(self.first_error.get_or_insert(error)),
                Log::Frame(frame) => return Some(frame),
            }
        }
    }
}

fn parse_log(line: &str, time_base: &mut Option<f64>) -> Option<Log> {
    let after = |label: &str| line.split_once(label)?.1.split([' ', ',', '\r']).find(|word| !word.is_empty());
    if let Some((_, message)) = line.split_once("[error] ").or(line.split_once("[fatal] ")) {
        let message = if message.starts_with("file:") { message.rsplit(": ").next()? } else { message };
        let message = if message.contains("matches no streams") { "there is no video in it" } else { message };
        Some(Log::Error(message.trim().to_owned()))
    } else if !line.starts_with("[Parsed_showinfo") {
        None
    } else if let Some(base) = after("config in time_base:") {
        *time_base = ratio(base, '/');
        ratio(after("frame_rate:")?, '/').map(Log::Rate)
    } else {
        // `pts_time` has only six digits, too few for a long video.
        let time = after(" pts:")?.parse::<f64>().ok().zip(*time_base).map(|(pts, base)| pts * base);
        Some(Log::Frame((time, after(" s:").and_then(crate::text::parse_size))))
    }
}

impl Drop for Decoder {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rate_is_read_from_a_line_that_ends_as_on_windows() {
        let line = "[Parsed_showinfo_0 @ 01] [info] config in time_base: 1/1000, frame_rate: 10/1\r";
        assert!(matches!(parse_log(line, &mut None), Some(Log::Rate(10.0))));
    }
}
