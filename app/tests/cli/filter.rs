//! Tests of `filter`, and of filters that run before `detect`.

use std::fs;

use haarscope_core::{
    Backend, Detector, Options, Rect,
    filter::{Border, Depth, Direction, Filter, Image, Kernel, LogForm},
};
use image::{DynamicImage, GenericImageView};

use crate::{Desk, all_boxes, finish, frame, records};

/// Returns the expected result, computed by the library's reference backend.
fn by_library(image: DynamicImage, chain: &[Filter]) -> Image {
    Detector::with_options(Options::new().backend(Backend::Reference)).unwrap().filter(&image.into(), chain).unwrap()
}

fn desk() -> Desk {
    let desk = Desk::new();
    frame(0).save(desk.path("f.png")).unwrap();
    desk
}

fn opened(desk: &Desk, name: &str) -> Image {
    image::open(desk.path(name)).unwrap().into()
}

#[test]
fn each_option_reaches_its_filter() {
    let desk = desk();
    let region = Rect::new(10, 20, 30, 40);
    desk.write("k.csv", "\u{feff}1/4;-1\r\n2;0\r\n");
    let kernel = Kernel::new(2, 2, [0.25, -1.0, 2.0, 0.0]).unwrap();
    for (options, filter) in [
        ("sobel", Filter::sobel(Direction::Magnitude, 1.0)),
        ("sobel --direction y --scale -0.5 --border wrap", Filter::sobel(Direction::Y, -0.5).border(Border::Wrap)),
        ("log", Filter::log(5, 0.5, LogForm::Full)),
        ("log --size 7 --sigma 1 --form cross --roi 10,20,30,40", Filter::log(7, 1.0, LogForm::Cross).region(region)),
        (
            "convolve --kernel k.csv --anchor 0,1 --delta -9",
            Filter::convolve(kernel.clone().with_anchor(0, 1).unwrap(), -9.0),
        ),
        (
            "convolve --kernel 0.25,-1;2,0 --roi 10,20,30,40 --isolated",
            Filter::convolve(kernel, 0.0).isolated_region(region),
        ),
        ("blur --sigma 2 --depth u16", Filter::blur(2.0).depth(Depth::U16)),
        ("equalize", Filter::equalize()),
    ] {
        desk.succeed(&format!("filter {options} --backend cpu f.png -o out.png"));
        assert_eq!(opened(&desk, "out.png"), by_library(frame(0), &[filter]), "{options}");
    }
}

#[test]
fn signed_results_go_to_npy_and_channels_can_be_split() {
    let desk = desk();
    desk.succeed("filter sobel --direction x --depth i16 --split-channels --backend cpu f.png -o out/");
    let expected = by_library(frame(0), &[Filter::sobel(Direction::X, 1.0).depth(Depth::I16)]);
    let files = desk.tree("out");
    let header = "{'descr': '<i2', 'fortran_order': False, 'shape': (180, 240, 3), }";
    assert_eq!(&files["f.npy"][..128], [b"\x93NUMPY\x01\x00\x76\x00", format!("{header:<117}\n").as_bytes()].concat());
    assert!(files["f.npy"][128..] == *expected.as_bytes());
    assert!(files["f-blue.npy"][128..] == *expected.channel(2).unwrap().as_bytes());

    let deep = DynamicImage::ImageLumaA16(frame(0).blur(1.0).into_luma_alpha16());
    deep.save(desk.path("deep.png")).unwrap();
    desk.succeed("filter convolve --kernel 1 --backend cpu deep.png -o same.png");
    assert_eq!(opened(&desk, "same.png"), deep.into());
    desk.succeed("filter equalize --backend cpu deep.png -o even.png");
    desk.succeed("filter blur --backend cpu deep.png -o soft.jpg");
    assert!(opened(&desk, "soft.jpg").as_bytes().iter().any(|&value| value < 100));
}

#[test]
fn frames_become_a_video_or_numbered_pictures() {
    let desk = desk();
    desk.clip();
    desk.succeed("filter blur --backend cpu clip.mkv -o out/");
    assert_eq!(desk.detect("out/clip.mkv").len(), 12);
    desk.ffmpeg("-i clip.mkv -frames:v 2 -pix_fmt yuv420p -f rawvideo two.yuv");
    desk.succeed("filter sobel --raw 240x180 --backend cpu two.yuv -o frames/edges.png");
    desk.succeed("filter sobel --raw 240x180 --frames 1 --backend cpu two.yuv -o frames/one.png");
    let files = desk.tree("frames");
    assert_eq!(Vec::from_iter(files.keys()), ["edges-000000.png", "edges-000001.png", "one.png"]);
    assert!(files["one.png"] == files["edges-000000.png"] && files["one.png"] != files["edges-000001.png"]);
}

#[test]
fn iterations_report_consistent_figures() {
    let report = &records(&desk().succeed("filter sobel --backend cpu --iterations 3 --format jsonl f.png"))[0];
    let figure = |key: &str| report[key].as_f64().unwrap();
    assert!((figure("megapixels_per_second") * figure("kernel_ms") - 43.2).abs() < 1e-6, "{report}");
    assert!(
        (figure("gb_per_second") / figure("megapixels_per_second") - 0.006).abs() < 1e-9 && figure("copy_ms") > 0.0
    );
}

#[test]
fn mistakes_are_named_before_anything_is_written() {
    let desk = desk();
    desk.write("ragged.txt", "1 2 1\n2 4\n");
    for (options, status, cause) in [
        ("convolve --kernel ragged.txt f.png -o o.png", 1, "ragged.txt: its rows are ragged: row 2"),
        ("convolve --kernel gone.txt f.png -o o.png", 1, "gone.txt: cannot read"),
        ("convolve --kernel 0,25;0,5 f.png -o o.png", 2, "decimal comma"),
        ("convolve --kernel 1,2 --anchor 2,0 f.png -o o.png", 2, "outside the 2x1 kernel"),
        ("log --size 100000 f.png -o o.png", 2, "1023 taps"),
        ("sobel --depth f32 f.png -o o.png", 2, "end its name in .npy"),
        ("sobel f.png -o o.doc", 2, "cannot write o.doc"),
        ("sobel f.png a.png -o o.png", 2, "need a folder"),
        ("sobel --roi 200,0,50,50 f.png -o o.png", 1, "f.png: the region 200,0,50,50 is not a part"),
        ("sobel f.png -o f.png", 1, "it is an input"),
        ("sobel f.png", 2, "--output"),
    ] {
        desk.fail(&format!("filter {options} --backend cpu"), status, cause);
    }
    assert_eq!(Vec::from_iter(desk.tree(".").keys()), ["a.png", "f.png", "ragged.txt"]);
}

#[test]
fn one_settings_file_runs_under_both_commands() {
    let desk = desk();
    desk.write(
        "s.toml",
        "version = 1\nmin_neighbors = 0\n[[filters]]\nfilter = 'blur'\n[[filters]]\nfilter = 'equalize'\n",
    );
    desk.succeed("filter --settings s.toml --backend cpu f.png -o seen.png");
    assert_eq!(opened(&desk, "seen.png"), by_library(frame(0), &[Filter::blur(1.0), Filter::equalize()]));
    let expected = all_boxes(&desk.detect("--min-neighbors 0 seen.png"));
    assert_eq!(all_boxes(&desk.detect("--settings s.toml f.png")), expected);
    assert_ne!(all_boxes(&desk.detect("--min-neighbors 0 f.png")), expected);

    desk.succeed("filter equalize --backend cpu f.png -o even.png");
    assert_eq!(desk.detect("--equalize f.png")[0]["detections"], desk.detect("even.png")[0]["detections"]);
}

#[test]
fn a_users_kernel_runs_and_its_faults_stop_the_run() {
    let desk = desk();
    if !crate::has_opencl() {
        return;
    }
    for (name, _) in haarscope_assets::KERNELS {
        desk.succeed(&format!("filter opencl --source {} f.png -o out.png", name.trim_end_matches(".cl")));
        let result = image::open(desk.path("out.png")).unwrap();
        assert!(result.dimensions() == (240, 180) && result != frame(0), "{name}");
    }
    let source = haarscope_assets::KERNELS[1].1.replace("pixel.xyz * levels", "pixel.xyz * levels * GAIN");
    desk.write(
        "mine.cl",
        source.encode_utf16().fold(vec![0xff, 0xfe], |bytes, unit| [bytes, unit.to_le_bytes().into()].concat()),
    );
    desk.succeed("filter opencl --source mine.cl -D GAIN --arg levels=2 f.png -o out.png");
    let halves: Vec<_> = frame(0).as_bytes().iter().map(|&value| value / 128 * 255).collect();
    assert!(opened(&desk, "out.png").as_bytes() == halves);

    let run = desk.run("filter opencl --source mine.cl f.png a.png -o many/");
    assert!(
        run.status == 1 && run.err.matches("does not build").count() == 1 && run.err.contains("mine.cl:7:"),
        "{}",
        run.err
    );
    if cfg!(target_os = "linux") {
        fs::create_dir(desk.path("none")).unwrap();
        let run = finish(
            desk.command("filter opencl --source swirl f.png -o o.png").env("OCL_ICD_VENDORS", desk.path("none")),
            &[],
        );
        assert!(run.status == 1 && run.err.contains("no OpenCL driver is installed"), "{}", run.err);
    }
}
