//! Helpers that make test videos, and that measure the files which the program writes.

use std::{fs, process::Command};

use serde_json::Value;

use crate::{Desk, finish, frame};

/// ffmpeg's input options for a clip at 10 frames a second of `face.png`, which [`Desk::with_face`] writes.
pub const FACE: &str = "-framerate 10 -loop 1 -i face.png";
/// Prints as ffmpeg's options for H.264 that is quick to encode.
pub struct H264;

impl std::fmt::Display for H264 {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let has_x264 = ffmpeg_has_encoder("libx264");
        f.write_str(if has_x264 {
            "-c:v libx264 -preset ultrafast -crf 12"
        } else {
            "-c:v libopenh264 -qmin 12 -qmax 12"
        })
    }
}

/// Returns true, and says that the test is skipped, if ffmpeg lacks an encoder. In CI that fails instead.
pub fn skips_without(encoder: &str) -> bool {
    let is_missing = !ffmpeg_has_encoder(encoder);
    if is_missing {
        assert!(std::env::var_os("CI").is_none(), "ffmpeg has no {encoder}");
        // Unlike `eprintln!`, a direct write is not captured by the test runner.
        std::io::Write::write_all(&mut std::io::stderr(), format!("skipped: ffmpeg has no {encoder}\n").as_bytes())
            .unwrap();
    }
    is_missing
}

fn ffmpeg_prints(option: &str, text: &str) -> bool {
    let output = Command::new("ffmpeg").arg("-hide_banner").args(option.split(' ')).output().unwrap();
    String::from_utf8_lossy(&output.stdout).contains(text)
}

pub fn ffmpeg_has_encoder(name: &str) -> bool {
    ffmpeg_prints("-encoders", &format!(" {name} "))
}

/// Returns the option with which this version of ffmpeg keeps each frame and its time.
pub fn passthrough() -> &'static str {
    if ffmpeg_prints("-h long", "-fps_mode") { "-fps_mode passthrough" } else { "-vsync passthrough" }
}

pub fn contains(bytes: &[u8], text: &[u8]) -> bool {
    bytes.windows(text.len()).any(|window| window == text)
}

/// Returns the peak signal-to-noise ratio of two lists of samples, in decibels.
pub fn psnr(a: impl IntoIterator<Item = u16>, b: impl IntoIterator<Item = u16>, peak: f64) -> f64 {
    let a = Vec::from_iter(a);
    let b = Vec::from_iter(b);
    assert!(!a.is_empty() && a.len() == b.len(), "{} and {} samples", a.len(), b.len());
    let squares: f64 = a.iter().zip(&b).map(|(a, b)| f64::from(a.abs_diff(*b)).powi(2)).sum();
    10.0 * (peak * peak * a.len() as f64 / squares).log10()
}

impl Desk {
    /// Returns a desk with `face.png`, a picture of 240x180. Its face leaves the 48 columns on the left free.
    pub fn with_face() -> Self {
        let desk = Self::new();
        frame(0).save(desk.path("face.png")).unwrap();
        desk
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// Runs ffprobe with `options` on a file, and returns its report.
    pub fn probe(&self, name: &str, options: &str) -> Value {
        let mut command = self.program("ffprobe");
        command.args(["-v", "error", "-of", "json"]).args(options.split(' ')).arg(format!("file:{name}"));
        let run = finish(&mut command, &[]);
        assert_eq!(run.status, 0, "{name}: {}", run.err);
        serde_json::from_str(&run.out).unwrap()
    }

    /// Returns these facts of a file's video stream, separated by spaces like their `keys`.
    pub fn video_facts(&self, name: &str, keys: &str) -> String {
        let stream = &self.probe(name, "-select_streams v -show_streams")["streams"][0];
        Vec::from_iter(keys.split(' ').map(|key| stream[key].to_string().replace('"', ""))).join(" ")
    }

    /// Decodes a video, and returns the time of each frame.
    pub fn frame_times(&self, name: &str) -> Vec<f64> {
        let report = self.probe(name, "-select_streams v -show_entries frame=best_effort_timestamp_time");
        let time = |frame: &Value| frame["best_effort_timestamp_time"].as_str().unwrap().parse().unwrap();
        report["frames"].as_array().unwrap().iter().map(time).collect()
    }

    /// Decodes all the frames of a video through ffmpeg's `filters`, and returns their bytes.
    pub fn decode_video(&self, name: &str, filters: &str) -> Vec<u8> {
        self.ffmpeg(&format!("-i {name} -an -vf {filters} {} -f rawvideo frames.raw", passthrough()));
        self.read("frames.raw")
    }

    /// Compares two videos of [`FACE`] to the left of the face, sample by sample in the pixel format `format`.
    pub fn psnr_beside_face(&self, names: [&str; 2], format: &str) -> f64 {
        let depth = [10, 12].into_iter().find(|depth| format.ends_with(&format!("{depth}le"))).unwrap_or(8);
        let [a, b] = names.map(|name| {
            let bytes = self.decode_video(name, &format!("crop=48:ih:0:0,format={format}"));
            match depth {
                8 => Vec::from_iter(bytes.into_iter().map(u16::from)),
                _ => Vec::from_iter(bytes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair))),
            }
        });
        psnr(a, b, f64::from((1 << depth) - 1))
    }

    /// Returns how many faces `detect` finds in each frame.
    pub fn face_counts(&self, line: &str) -> Vec<usize> {
        self.detect(line).iter().map(|record| record["detections"].as_array().unwrap().len()).collect()
    }
}
