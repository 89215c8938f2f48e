//! Tests that run the `haarscope` binary as its users do. This file has the helpers that they share.

mod addresses;
mod angles;
mod batches;
#[cfg(feature = "mpi")]
mod cluster;
mod crop;
mod detect;
mod evaluate;
mod files;
mod filter;
mod hidden_folder;
mod hide;
mod label_formats;
mod leaks;
mod live;
#[cfg(target_os = "linux")]
mod manual;
mod mask_places;
mod media;
mod models;
mod nothing_lost;
mod odd_media;
mod picture_copies;
mod replacing;
mod result_fields;
mod servers;
mod stored_formats;
mod train;
mod usage;
mod video_copies;
mod video_speed;
mod weights;

use std::{
    fs,
    io::Write,
    path::PathBuf,
    process::{Command, Stdio},
};

use image::DynamicImage;
use serde_json::Value;

/// Hides what `detect` finds by default, so it needs no weights. Its masks leave the left fifth of [`frame`] untouched.
const HIDE_BY_CASCADE: &str = "hide --backend cpu --cascade frontalface_default --shape box --margin 0.1";

/// A temporary working folder for the program. It starts with the bundled astronaut photo in it, as `a.png`.
///
/// The second folder stands for the user's own, in which the program lists the single files that it has written.
struct Desk(tempfile::TempDir, tempfile::TempDir);

/// The exit status, stdout and stderr of one run of the program.
struct Run {
    status: i32,
    out: String,
    err: String,
}

fn has_opencl() -> bool {
    haarscope_tests::is_available(haarscope_core::Backend::OpenCl)
}

fn astronaut() -> DynamicImage {
    image::load_from_memory(haarscope_assets::SAMPLES[0].bytes).unwrap()
}

/// Returns a frame of a synthetic video in which the astronaut's face moves left by two pixels a frame.
fn frame(index: u32) -> DynamicImage {
    astronaut().crop_imm(110 + 2 * index, 20, 240, 180)
}

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        desk.write("a.png", haarscope_assets::SAMPLES[0].bytes);
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    /// Prepares a program to run in this folder with its output captured. It finds weights only in `models` and in the
    /// cache under `hf`, and cannot download any.
    fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.env("HAARSCOPE_MODELS", "models").env("HF_HOME", "hf").env_remove("HF_HUB_CACHE");
        command.env("HF_HUB_OFFLINE", "1").env("XDG_STATE_HOME", self.1.path());
        command
    }

    fn command(&self, line: &str) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_haarscope"));
        command.args(line.split_whitespace());
        command
    }

    fn run(&self, line: &str) -> Run {
        finish(&mut self.command(line), &[])
    }

    #[track_caller]
    fn succeed(&self, line: &str) -> Run {
        let run = self.run(line);
        assert_eq!(run.status, 0, "{line}: {}", run.err);
        run
    }

    /// Asserts that the command exits with `status`, and that its messages contain `cause`.
    #[track_caller]
    fn fail(&self, line: &str, status: i32, cause: &str) {
        let run = self.run(line);
        assert!(run.status == status && run.err.contains(cause), "{line}: {} {}", run.status, run.err);
    }

    /// Returns the contents of every file under a folder, hidden ones too, keyed by its path from that folder.
    fn tree(&self, folder: &str) -> std::collections::BTreeMap<String, Vec<u8>> {
        let mut files = std::collections::BTreeMap::new();
        for entry in self.path(folder).read_dir().into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let inner = self.tree(&format!("{folder}/{name}")).into_iter();
            files.extend(inner.map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)));
            files.extend(fs::read(entry.path()).map(|bytes| (name, bytes)));
        }
        files
    }

    /// Writes `count` small pictures in nested folders under `in`. Some have a face, and every seventh is damaged.
    fn archive(&self, count: u32) {
        let photo = astronaut().crop_imm(130, 20, 260, 200).thumbnail(104, 80);
        for index in 0..count {
            let mut bytes = std::io::Cursor::new(Vec::new());
            photo.crop_imm(index % 31, index % 13, 70, 64).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
            let length = if index % 7 == 3 { 100 } else { bytes.get_ref().len() };
            self.write(&format!("in/{}/{}.png", index % 5, index / 5), &bytes.get_ref()[..length]);
        }
    }

    /// Runs `detect` on the cpu backend, asserts that it succeeds, and returns its JSON records.
    fn detect(&self, line: &str) -> Vec<Value> {
        records(&self.succeed(&format!("detect --backend cpu --format jsonl {line}")))
    }

    /// Runs [`HIDE_BY_CASCADE`], and asserts that it succeeds.
    #[track_caller]
    fn hide_by_cascade(&self, line: &str) -> Run {
        self.succeed(&format!("{HIDE_BY_CASCADE} {line}"))
    }

    /// Returns [`Self::tree`] without the job's journal and the folder's record.
    fn outputs(&self, folder: &str) -> std::collections::BTreeMap<String, Vec<u8>> {
        let mut files = self.tree(folder);
        files.retain(|name, _| !name.ends_with(".haarscope.resume") && !name.ends_with(".haarscope-output"));
        files
    }

    fn ffmpeg(&self, line: &str) {
        let status = Command::new("ffmpeg")
            .args(["-v", "error", "-y"])
            .args(line.split_whitespace())
            .current_dir(self.0.path())
            .status();
        assert!(status.expect("the tests need ffmpeg, which scripts/test installs").success());
    }

    /// Writes twelve frames as `0.png` to `11.png`, and as `clip.mkv` at 10 frames a second.
    fn clip(&self) {
        for index in 0..12 {
            frame(index).save(self.path(&format!("{index}.png"))).unwrap();
        }
        self.ffmpeg("-framerate 10 -i %d.png -c:v ffv1 clip.mkv");
    }
}

/// Runs a command to its end, with `input` on its stdin.
fn finish(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Run { status: output.status.code().unwrap(), out, err }
}

fn records(run: &Run) -> Vec<Value> {
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Returns the x, y, width and height of each detection in a record.
fn boxes(record: &Value) -> Vec<[i64; 4]> {
    let rect = |found: &Value| ["x", "y", "width", "height"].map(|key| found[key].as_i64().unwrap());
    record["detections"].as_array().unwrap().iter().map(rect).collect()
}

fn all_boxes(records: &[Value]) -> Vec<Vec<[i64; 4]>> {
    records.iter().map(boxes).collect()
}
