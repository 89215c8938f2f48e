//! Tests that the command line, the viewer and Python do the same job in the same way.

use std::{env, path::Path, process::Command};

use haarscope_core::Backend;
use haarscope_jobs::settings::{ModelName, SearchEntry};
use haarscope_media::source::Input;
use haarscope_tests::networks::{spot_finder, spots};
use image::{RgbImage, imageops};

use super::driver::{Driver, astronaut};
use crate::viewer::model::stored::Stored;

const PYTHON_SCRIPT: &str = r#"
import haarscope
from PIL import Image

haarscope.hide_file("spots.png", "python-file.png", model="spots.onnx", backend="cpu")
haarscope.hide(Image.open("spots.png"), model="spots.onnx", backend="cpu").save("python-hidden.png")
[portrait] = haarscope.crop(Image.open("leaning.png"), cascade="frontalface_default", align=True, backend="cpu")
portrait.save("python-portrait.png")
"#;

fn run(program: impl AsRef<std::ffi::OsStr>, arguments: &[&str], folder: &Path) {
    let output = Command::new(program).args(arguments).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

/// Runs the program that Cargo has built beside this test.
fn haarscope(line: &str, folder: &Path) {
    let build_folder = env::current_exe().unwrap().ancestors().nth(2).unwrap().to_owned();
    let arguments: Vec<_> = line.split(' ').chain(["--backend", "cpu"]).collect();
    run(build_folder.join("haarscope"), &arguments, folder);
}

fn start_viewer(mut stored: Stored, input: &Path) -> Driver {
    stored.settings.compute.backend = Backend::Cpu;
    Driver::start(stored, vec![Input::file(input)], Vec::new())
}

#[test]
#[ignore = "scripts/test runs it after it has installed the Python package"]
fn every_front_end_gives_the_same_pixels() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let pixels = |name: &str| -> RgbImage { image::open(folder.join(name)).unwrap().into_rgb8() };
    let mut photo = astronaut().brighten(-120).into_rgb8();
    imageops::replace(&mut photo, &spots(60, 60, &[(30, 30)]), 200, 100);
    photo.save(folder.join("spots.png")).unwrap();
    std::fs::write(folder.join("spots.onnx"), spot_finder()).unwrap();
    astronaut().save(folder.join("upright.png")).unwrap();
    run("ffmpeg", &["-i", "upright.png", "-vf", "crop=300:260:80:0,rotate=8*PI/180", "leaning.png"], folder);

    haarscope("hide --model spots.onnx spots.png -o cli", folder);
    haarscope("crop --cascade frontalface_default --align leaning.png -o cli-portraits", folder);
    haarscope("crop --cascade frontalface_default leaning.png -o unaligned", folder);
    run(env::var("HAARSCOPE_TEST_PYTHON").unwrap(), &["-c", PYTHON_SCRIPT], folder);

    let mut stored = Stored::default();
    stored.settings.set_searches(vec![SearchEntry::whole_frame(ModelName(folder.join("spots.onnx")))]);
    let mut driver = start_viewer(stored, &folder.join("spots.png"));
    driver.click("Hide");
    driver.until(|session| session.review.is_surveyed());
    driver.export_copies(&folder.join("viewer"));
    driver.notice("Saved 1 file");

    let mut stored = Stored::default();
    stored.portraits.align = true;
    let mut driver = start_viewer(stored, &folder.join("leaning.png"));
    driver.result();
    driver.export("Save portraits of all files…", &folder.join("viewer-portraits"));

    let hidden = pixels("cli/spots.png");
    assert!(hidden != photo);
    for name in ["viewer/spots.png", "python-file.png", "python-hidden.png"] {
        assert!(pixels(name) == hidden, "{name}");
    }
    let portrait = pixels("cli-portraits/leaning-1.png");
    assert!(portrait != pixels("unaligned/leaning-1.png"));
    for name in ["viewer-portraits/leaning-1.png", "python-portrait.png"] {
        assert!(pixels(name) == portrait, "{name}");
    }
}
