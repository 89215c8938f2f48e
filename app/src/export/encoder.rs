//! Writes a video through ffmpeg.

use std::{
    io::{self, Read, Write},
    process::{Child, Command, Stdio},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use anyhow::{Result, anyhow, ensure};
use haarscope_core::Size;
use image::DynamicImage;

use super::WholeFile;
use crate::source::{
    Input,
    ffmpeg::{file_url, spawn},
};

pub struct Encoder {
    child: Child,
    messages: Option<JoinHandle<String>>,
    file: Option<WholeFile>,
    size: Size,
    rate: f64,
    written: u64,
    previous: Vec<u8>,
    is_camera: bool,
    /// Whether some of a camera's time is missing from the video.
    has_fallen_behind: bool,
    left_out: u64,
}

/// Writes `frame` `count` times, or as often as it can within `patience`. Gives how often that was.
fn repeat(pipe: &mut impl Write, frame: &[u8], count: u64, patience: Option<Duration>) -> io::Result<u64> {
    let start = Instant::now();
    let mut turns = (0..count).take_while(|_| patience.is_none_or(|patience| start.elapsed() < patience));
    turns.try_fold(0, |done, _| pipe.write_all(frame).map(|()| done + 1))
}

impl Encoder {
    /// The input's sound is kept. Its metadata and cover picture are not.
    pub fn start(file: WholeFile, size: Size, rate: f64, input: &Input) -> Result<Self> {
        // A file of varying rate may claim its clock's 1,000 or 90,000 ticks a second.
        let rate = if rate >= 1000.0 { 60.0 } else { rate };
        let mut command = Command::new("ffmpeg");
        command.args(["-v", "error", "-y", "-f", "rawvideo", "-pix_fmt", "rgb24", "-video_size", &size.to_string()]);
        command.args(["-framerate", &rate.to_string(), "-i", "pipe:0"]);
        if let (Input::File(_, None), Some(path)) = (input, input.path().filter(|path| path.is_file())) {
            command
                .args(["-protocol_whitelist", "file", "-i"])
                .arg(file_url(path))
                .args(["-map", "0:v", "-map", "1:a:0?"]);
            // The sound ends with the picture, and never the other way round.
            command.args(["-af", "apad", "-shortest"]);
        }
        command
            .args(["-map_metadata", "-1", "-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2", "-pix_fmt", "yuv420p"])
            .arg(file_url(file.path()));
        // Ctrl-C goes to the whole process group, and would make ffmpeg give up a recording that is being finished.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut command, 0x200);
        let mut child = spawn(command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()))?;
        let messages = child.stderr.take().map(|mut pipe| {
            thread::spawn(move || {
                let mut bytes = Vec::new();
                let _ = pipe.read_to_end(&mut bytes);
                String::from_utf8_lossy(&bytes).lines().next().unwrap_or("it stopped").to_owned()
            })
        });
        let (file, is_camera) = (Some(file), matches!(input, Input::Camera(_)));
        Ok(Self {
            child,
            messages,
            file,
            size,
            rate,
            written: 0,
            previous: Vec::new(),
            is_camera,
            has_fallen_behind: false,
            left_out: 0,
        })
    }

    /// To keep the sound in step, the frame before a gap in time is held, and frames that come too fast are left out.
    pub fn add(&mut self, image: DynamicImage, time: Option<f64>) -> Result<()> {
        ensure!(Size::new(image.width(), image.height()) == self.size, "the frames change size, which a video cannot");
        let due = time.map_or(0.0, |time| time * self.rate + 0.25) as u64;
        if time.is_some() && due + 2 < self.written {
            self.left_out += 1;
            return Ok(());
        }
        let held = if self.written == 0 { 0 } else { due.saturating_sub(self.written).min((60.0 * self.rate) as u64) };
        let previous = std::mem::replace(&mut self.previous, image.into_rgb8().into_raw());
        // A camera runs on meanwhile. If holding a frame took longer than its gap, each gap would be longer than the last.
        let patience = self.is_camera.then(|| Duration::from_secs_f64(0.1_f64.max(0.5 * held as f64 / self.rate)));
        let Some(pipe) = &mut self.child.stdin else { return Err(self.failure()) };
        let sent =
            repeat(pipe, &previous, held, patience).and_then(|count| pipe.write_all(&self.previous).map(|()| count));
        self.written += held + 1;
        sent.map(|count| self.has_fallen_behind |= count < held).map_err(|_| self.failure())
    }

    /// What is missing from the video so far.
    pub fn warning(&self) -> Option<String> {
        if self.is_camera {
            let cause = "this machine could not encode as fast as the camera ran, so it plays too fast in places";
            return self.has_fallen_behind.then(|| cause.to_owned());
        }
        (self.left_out > 0).then(|| {
            format!("it has {:.0} frames a second, so {} that came faster are left out", self.rate, self.left_out)
        })
    }

    pub fn finish(mut self) -> Result<Option<WholeFile>> {
        if !self.child.wait()?.success() {
            return Err(self.failure());
        }
        Ok(self.file.take())
    }

    fn failure(&mut self) -> anyhow::Error {
        let _ = self.child.wait();
        let message = self.messages.take().and_then(|thread| thread.join().ok()).unwrap_or_default();
        anyhow!("{}: ffmpeg says: {message}", self.file.as_ref().map(WholeFile::failure).unwrap_or_default())
    }
}

impl Drop for Encoder {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_is_held_only_while_there_is_time() {
        let mut bytes = Vec::new();
        let counts = [None, Some(Duration::ZERO)].map(|patience| repeat(&mut bytes, b"ab", 3, patience).unwrap());
        assert_eq!((counts, bytes), ([3, 0], b"ababab".to_vec()));
    }
}
