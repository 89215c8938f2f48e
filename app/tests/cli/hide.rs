//! Tests of `hide`. The faces are white squares, which a generated network finds.

use std::{fs, path::Path};

use haarscope_tests::networks::spots;
use image::{Rgb, RgbImage};

use crate::{Desk, finish, models::desk_with_model};

pub const HIDE: &str = "hide --backend cpu";

impl Desk {
    /// Returns the number of pixels in a picture that are nearly white, as those of an uncovered square are.
    pub fn lit_pixels(&self, name: &str) -> usize {
        image::open(self.path(name)).unwrap().into_luma8().iter().filter(|&&level| level > 200).count()
    }

    /// Writes `clip.mkv`, in which a square moves right by three pixels a frame and passes behind `bars`.
    fn moving_square(&self, first_centre: i64, count: i64, is_bar: impl Fn(u32) -> bool) {
        for index in 0..count {
            let mut frame = RgbImage::from_pixel(240, 120, Rgb([20; 3]));
            image::imageops::replace(&mut frame, &spots(32, 32, &[(16, 16)]), first_centre + 3 * index - 16, 44);
            for (.., pixel) in frame.enumerate_pixels_mut().filter(|(x, ..)| is_bar(*x)) {
                *pixel = Rgb([20; 3]);
            }
            frame.save(self.path(&format!("{index}.png"))).unwrap();
        }
        self.ffmpeg("-framerate 25 -i %d.png -c:v ffv1 clip.mkv");
    }

    /// Returns the frames of a copy of `clip.mkv` in which any of the square shows.
    fn lit_frames(&self, name: &str, count: usize) -> Vec<usize> {
        let frames = self.decode_video(name, "format=gray");
        assert_eq!(frames.len(), count * 240 * 120);
        (0..count).filter(|index| frames[index * 240 * 120..][..240 * 120].iter().any(|&level| level > 128)).collect()
    }
}

#[test]
fn copies_keep_their_paths_and_the_run_ends_with_what_to_look_at() {
    let desk = desk_with_model();
    desk.write("in/class/spots.png", desk.read("spots.png"));
    spots(100, 100, &[]).save(desk.path("in/empty.jpg")).unwrap();
    desk.write("in/cut.png", &desk.read("spots.png")[..300]);
    for options in ["", "--resume"] {
        let run = desk.run(&format!("{HIDE} in -o out --style solid {options}"));
        assert!(run.status == 1 && run.err.contains("cut.png: "), "{}", run.err);
        let last_lines: Vec<_> = run.err.lines().rev().take(2).collect();
        assert!(last_lines[0].contains("check the result") && last_lines[1].ends_with("empty.jpg: nothing is hidden"));
        let copies = Vec::from_iter(desk.tree("out").into_keys().filter(|name| !name.starts_with('.')));
        assert_eq!(copies, ["class/spots.png", "empty.jpg"]);
    }
    assert_eq!((desk.lit_pixels("spots.png"), desk.lit_pixels("out/class/spots.png")), (2 * 32 * 32, 0));
    desk.succeed(&format!("{HIDE} in/empty.jpg -o out"));
    desk.fail(&format!("{HIDE} spots.png -o ."), 1, "it is an input");
    desk.fail("crop --backend cpu spots.png -o out", 1, "out: it holds copies with hidden faces");
}

#[test]
fn the_shape_and_the_margin_decide_which_pixels_a_solid_mask_covers() {
    let desk = desk_with_model();
    desk.write("boxes.csv", "source,x,y,width,height\nspots.png,40,40,40,40\n");
    let black_pixels = |options: &str| {
        desk.succeed(&format!("{HIDE} spots.png -o out --style solid --boxes boxes.csv --only-boxes {options}"));
        image::open(desk.path("out/spots.png")).unwrap().into_luma8().iter().filter(|&&level| level == 0).count()
    };
    assert_eq!(["--shape box --margin 0", "--shape box --margin 25%"].map(black_pixels), [40 * 40, 60 * 60]);
    assert!(black_pixels("--shape oval --margin 0.25").abs_diff(2827) < 20);
    desk.fail(&format!("{HIDE} spots.png -o out --margin -1"), 2, "from 0 to 2");
}

#[test]
fn boxes_from_other_tools_are_hidden_beside_the_detectors() {
    let desk = desk_with_model();
    let mut picture = spots(200, 160, &[(60, 60)]);
    // This square is too small for the network.
    image::imageops::replace(&mut picture, &spots(8, 8, &[(4, 4)]), 150, 100);
    fs::create_dir(desk.path("in")).unwrap();
    picture.save(desk.path("in/my photo.png")).unwrap();
    desk.succeed(&format!("{HIDE} in -o out --style solid"));
    assert_eq!(desk.lit_pixels("out/my photo.png"), 64);
    for text in [
        "\u{feff}Source;X;Y;Width;Height\r\n\"in\\my photo.png\";150,0;100;8;8\r\n",
        r#"{"source": "/elsewhere/my photo.png", "detections": [{"x": 150, "y": 100, "width": 8, "height": 8}]}"#,
        r#"{"images": [{"id": 1, "file_name": "my photo.png"}], "annotations": [{"image_id": 1, "bbox": [150, 100, 8, 8]}]}"#,
        "sep=;\nfile;x;y;width;height\nmy photo.png;150;100;8;8\n",
        r#"{"file": "my photo.png", "frame": 0.0, "faces": [{"x": 150, "y": 100, "width": 8, "height": 8}]}"#,
        "my photo.png\n1\n150 100 8 8 0 0 0 0 0 0\n",
    ] {
        desk.write("boxes.txt", text);
        desk.succeed(&format!("{HIDE} in -o out --style solid --boxes boxes.txt"));
        assert_eq!(desk.lit_pixels("out/my photo.png"), 0, "{text}");
    }
}

#[test]
fn boxes_and_corrections_that_are_not_applied_are_named() {
    let desk = desk_with_model();
    for (text, status, message) in [
        ("source,x,y,width,height\nspots.png,1,2,wide,4\n", 1, "boxes.txt: line 2: `wide` is not a number"),
        ("source,x,y,width,height\nspots.png,\"1,330\",2,3,4\n", 1, "thousands separator"),
        ("My boxes\nand more\n", 1, "no box can be read"),
        ("source,x,y,width,height\nspots.png,0.2,0.2,0.4,0.5\n", 1, "not in shares of its size"),
        ("source,x,y,width,height\nspots.png,5,5,9,9\nspots.png,500,5,9,9", 1, "lies outside its 200x160 pixels"),
    ] {
        desk.write("boxes.txt", text);
        desk.fail(&format!("{HIDE} spots.png -o out --boxes boxes.txt"), status, message);
    }

    desk.write("in/spots.png", desk.read("spots.png"));
    desk.write(
        "in/class/.haarscope-corrections.json",
        r#"{"version": 1, "corrections": {"a.webp": {"faces": [
        {"action": "spare", "found": {"x": 44, "y": 44, "width": 32, "height": 32}}]}}}"#,
    );
    image::open(desk.path("spots.png")).unwrap().save(desk.path("in/class/a.webp")).unwrap();
    desk.fail(&format!("{HIDE} in -o out"), 0, "in/class/.haarscope-corrections.json");
    let run = desk.succeed(&format!("{HIDE} in -o out --style solid --boxes in/class/.haarscope-corrections.json"));
    assert!(!run.err.contains("not applied") && desk.lit_pixels("out/class/a.webp") == 32 * 32, "{}", run.err);
}

#[test]
fn a_face_that_enters_and_passes_behind_bars_shows_in_no_frame() {
    let desk = desk_with_model();
    // In the first frame, 40% of the square is in view at the edge.
    desk.moving_square(-3, 70, |x| (100..132).contains(&x) && x % 8 < 5);
    let counts = desk.face_counts("--model yunet clip.mkv");
    assert!(counts[0] == 0 && counts[20..60].iter().filter(|&&count| count == 0).count() >= 8, "{counts:?}");
    desk.succeed(&format!("{HIDE} clip.mkv -o out --style solid"));
    assert_eq!(desk.lit_frames("out/clip.mkv", 70), [0; 0]);

    desk.ffmpeg("-i clip.mkv -pix_fmt yuv420p clip.y4m");
    let mut piped = desk.command(&format!("{HIDE} - -o piped --style solid"));
    let run = finish(&mut piped, &desk.read("clip.y4m"));
    assert!(run.status == 0 && run.err.contains("held back for 0.5 s"), "{}", run.err);
    let copy = desk.tree("piped").into_keys().find(|name| !name.starts_with('.')).unwrap();
    assert_eq!(desk.lit_frames(Path::new("piped").join(copy).to_str().unwrap(), 70), [0; 0]);
}

#[test]
fn a_gpu_overlaps_the_searches_of_a_video_and_gives_the_masks_that_the_cpu_gives() {
    if !haarscope_tests::is_available(haarscope_core::Backend::Wgpu) {
        return;
    }
    let desk = desk_with_model();
    desk.moving_square(80, 20, |x| (100..132).contains(&x) && x % 8 < 5);
    let [on_cpu, on_gpu] = ["cpu", "wgpu"].map(|backend| {
        desk.succeed(&format!("hide --backend {backend} clip.mkv -o {backend} --report {backend}.jsonl"));
        let report = String::from_utf8(desk.read(&format!("{backend}.jsonl"))).unwrap();
        Vec::from_iter(report.split(',').filter(|field| !field.contains("confidence")).map(str::to_owned))
    });
    assert!(on_cpu.iter().filter(|field| field.contains("hidden")).count() >= 20 && on_gpu == on_cpu);
}

#[test]
fn a_second_video_track_is_announced() {
    let desk = desk_with_model();
    desk.moving_square(40, 3, |_| false);
    desk.ffmpeg("-i clip.mkv -map 0:v -map 0:v -c copy two.mkv");
    desk.fail(&format!("{HIDE} two.mkv -o out"), 0, "only the first of its 2 video tracks");
}

#[test]
fn a_damaged_video_and_missing_weights_leave_no_copy() {
    let desk = desk_with_model();
    desk.moving_square(40, 40, |_| false);
    desk.write("cut.mkv", &desk.read("clip.mkv")[..desk.read("clip.mkv").len() / 2]);
    desk.fail(&format!("{HIDE} cut.mkv -o out"), 1, "cut.mkv");
    fs::remove_file(desk.path("models/yunet.onnx")).unwrap();
    desk.fail(&format!("{HIDE} spots.png -o out"), 1, "HAARSCOPE_MODELS");
    assert!(desk.tree("out").keys().all(|name| name == ".haarscope.resume"), "{:?}", desk.tree("out").keys());
}
