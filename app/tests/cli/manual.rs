//! Checks the README and the docs: their commands must run, and their links must lead somewhere.
//!
//! Blocks marked `sh` are run, line by line. Those marked `bash` build, install or fetch something, and may not call
//! the program.

use std::{
    fs,
    os::unix::fs::symlink,
    path::{Path, PathBuf},
};

use serde_json::json;

use crate::{Desk, finish, frame, has_opencl, train};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn pages() -> Vec<(PathBuf, String)> {
    let docs = root().join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let paths = docs.filter(|path| path.extension() == Some("md".as_ref())).chain([root().join("README.md")]);
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// Yields each fenced code block's language and text.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

fn block_of(name: &str, language: &str) -> String {
    let page = fs::read_to_string(root().join("docs").join(name)).unwrap();
    blocks(&page).find(|block| block.0 == language).unwrap().1.to_owned()
}

/// Creates the files that the manual's examples expect the reader to have, such as `photo.jpg`.
fn readers_desk() -> Desk {
    let desk = Desk::new();
    for folder in ["bin", "scripts", "holiday/beach"] {
        fs::create_dir_all(desk.path(folder)).unwrap();
    }
    for name in ["bin/haarscope", "scripts/run"] {
        symlink(env!("CARGO_BIN_EXE_haarscope"), desk.path(name)).unwrap();
    }
    symlink(root().join("assets"), desk.path("assets")).unwrap();
    symlink(root().join("cascades/xml/haarcascade_frontalface_alt2.xml"), desk.path("mine.xml")).unwrap();
    for (index, name) in (0..).zip(["photo.jpg", "holiday/1.jpg", "holiday/beach/2.jpg"]) {
        frame(index).save(desk.path(name)).unwrap();
    }
    desk.ffmpeg("-loop 1 -i photo.jpg -frames:v 3 interview.mp4");
    desk.write("labels.jsonl", block_of("evaluate.md", "json"));
    desk.write("signs/info.dat", train::info_dat("", &train::write_scenes(&desk, "signs", 3)));
    fs::rename(desk.path("neg"), desk.path("empty")).unwrap();
    desk.write("models/yunet.onnx", haarscope_tests::networks::spot_finder());
    desk.write("fade.cl", block_of("filters.md", "c"));
    desk.write("tuned.toml", block_of("filters.md", "toml"));
    desk
}

/// Runs one line of the manual. A command that needs a display or a camera passes if it fails only for lack of one.
fn run_example(desk: &Desk, line: &str) {
    let path = format!("{}:{}", desk.path("bin").display(), std::env::var("PATH").unwrap());
    let mut command = desk.program("bash");
    command.args(["-eo", "pipefail", "-c", &line.replace("--camera", "--camera=no-such-camera")]);
    command.env("PATH", path).env("HOME", desk.path(""));
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(name);
    }
    for name in ["OMPI_ALLOW_RUN_AS_ROOT", "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM", "OMPI_MCA_rmaps_base_oversubscribe"] {
        command.env(name, "1");
    }
    let run = finish(&mut command, &[]);
    let last = run.err.lines().last().unwrap_or_default();
    let lacks_a_device =
        last.contains("there is no display") || (line.contains("--camera") && last.contains("no camera"));
    assert!(run.status == 0 || (run.status == 1 && lacks_a_device), "{line}: {} {}", run.status, run.err);
}

#[test]
fn every_command_in_the_manual_runs() {
    let opencl = has_opencl();
    let mut count = 0;
    let can_run =
        |line: &&str| (opencl || !line.contains("opencl")) && (cfg!(feature = "mpi") || !line.contains("--mpi"));
    for (path, page) in pages() {
        let desk = readers_desk();
        for (language, text) in blocks(&page) {
            if language == "sh" {
                count += text.lines().filter(can_run).inspect(|line| run_example(&desk, line)).count();
            } else {
                assert!(
                    !text.lines().any(|line| line.starts_with("haarscope ")),
                    "{path:?} has a command that is not run"
                );
            }
        }
    }
    assert!(count > 30, "only {count} commands were found");
}

#[test]
fn the_sample_record_is_what_detect_prints() {
    assert_eq!(Desk::new().succeed("detect --backend cpu --format jsonl a.png").out, block_of("cli.md", "json"));
}

#[test]
fn the_pycocotools_example_scores_the_coco_output() {
    let Ok(python) = std::env::var("HAARSCOPE_TEST_PYTHON") else {
        assert!(std::env::var_os("CI").is_none(), "HAARSCOPE_TEST_PYTHON is not set");
        // Unlike `eprintln!`, a direct write is not captured by the test runner.
        let notice = b"skipped the pycocotools example: scripts/test installs what it needs\n";
        return std::io::Write::write_all(&mut std::io::stderr(), notice).unwrap();
    };
    let desk = readers_desk();
    frame(40).save(desk.path("holiday/0.jpg")).unwrap();
    frame(0).rotate180().save(desk.path("holiday/beach/2.jpg")).unwrap();
    desk.succeed("detect --backend cpu holiday/ --format coco -o faces.json");
    // The labels have other ids than the output, and leave a picture out. One of their two faces is found.
    let face =
        |id| json!({"id": id, "image_id": id, "category_id": 5, "bbox": [67, 46, 95, 95], "area": 9025, "iscrowd": 0});
    let images = json!([{"id": 1, "file_name": "1.jpg"}, {"id": 9, "file_name": "beach/2.jpg"}]);
    let truth = json!({"images": images, "categories": [{"id": 5}], "annotations": [face(1), face(9)]});
    desk.write("truth.json", truth.to_string());
    let run = finish(desk.program(&python).arg("-"), block_of("evaluate.md", "python").as_bytes());
    let at_half_overlap = run.out.lines().find(|line| line.contains("IoU=0.50 "));
    assert!(at_half_overlap.is_some_and(|line| line.ends_with("= 0.505")), "{}{}", run.out, run.err);
}

/// Returns every option in the help of a command and of its subcommands, paired with the command that has it.
fn options(desk: &Desk, command: &str) -> std::collections::BTreeSet<(String, String)> {
    let help = desk.succeed(&format!("{command} -h")).out;
    let mut all = std::collections::BTreeSet::new();
    let commands =
        help.lines().skip_while(|line| !["Commands:", "Filters:"].contains(line)).take_while(|line| !line.is_empty());
    for name in commands.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()) {
        if !["", "help"].contains(&name) {
            all.extend(options(desk, format!("{command} {name}").trim()));
        }
    }
    for line in help.lines().filter(|line| line.starts_with("  -") || line.starts_with("      --")) {
        let names = line.split_whitespace().take_while(|word| word.starts_with('-'));
        all.extend(names.map(|name| (command.to_owned(), name.trim_end_matches(',').to_owned())));
    }
    all.retain(|(_, option)| !["-h", "--help", "-V", "--version"].contains(&option.as_str()));
    all
}

#[test]
fn every_option_is_in_the_manual() {
    let manual: String = pages().into_iter().map(|(_, page)| page).collect();
    let words: Vec<_> = manual.split(|c: char| !c.is_alphanumeric() && c != '-').collect();
    let options = options(&Desk::new(), "");
    let missing: Vec<_> = options.iter().filter(|(_, option)| !words.contains(&option.as_str())).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-").replace([',', '?', '"', '`'], "")
    };
    for (path, page) in pages() {
        for link in page.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_heading = |text: String| text.lines().any(|line| line.starts_with('#') && anchor(line) == heading);
            let is_there = target.exists() && (heading.is_empty() || fs::read_to_string(target).is_ok_and(has_heading));
            assert!(link.starts_with("https://") || is_there, "{path:?}: {link}");
        }
    }
}
