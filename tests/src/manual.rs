//! Sets the scene for the manual's Rust examples.

use std::{env, fs, process::Command};

use tempfile::TempDir;

use crate::networks;

/// Makes a temporary folder with the files that the examples expect, and makes it the current one. Each example runs
/// in a process of its own, and calls this before it starts any thread.
pub fn enter_readers_folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    env::set_current_dir(&folder).unwrap();
    fs::create_dir("holiday").unwrap();
    for name in ["photo.jpg", "holiday/1.jpg"] {
        fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/../assets/files/grace_hopper.jpg"), name).unwrap();
    }
    let make_video = "-v error -loop 1 -i photo.jpg -frames:v 3 interview.mp4";
    assert!(Command::new("ffmpeg").args(make_video.split(' ')).status().unwrap().success());
    fs::write("yunet.onnx", networks::spot_finder()).unwrap();
    #[allow(unsafe_code, reason = "the weights are found through the environment")]
    // SAFETY: The process has no other thread yet.
    unsafe {
        env::set_var("HAARSCOPE_MODELS", ".");
    }
    folder
}
