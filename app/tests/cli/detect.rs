//! Tests of `detect` on single inputs, and of `devices`, `inspect` and `bench`.

use std::{fs, path::Path};

use image::{DynamicImage, GenericImageView, ImageEncoder};
use serde_json::json;

use crate::{Desk, all_boxes, astronaut, boxes, finish, frame, records};

#[test]
fn each_format_gives_opencvs_box() {
    let desk = Desk::new();
    let start = r#"{"source":"a.png","frame":0,"width":512,"height":512,"detections":[{"x":177,"y":66,"width":95,"height":95,"neighbors":40,"score":"#;
    let run = desk.run("detect --format jsonl a.png");
    assert!(
        run.status == 0 && run.out.starts_with(start) && run.out.ends_with("\"label\":\"frontalface_default\"}]}\n"),
        "{}",
        run.out
    );
    let table = desk.run("detect --backend cpu a.png").out;
    assert_eq!(
        table.lines().nth(1).unwrap().split_whitespace().take(5).collect::<Vec<_>>(),
        ["177", "66", "95", "95", "40"]
    );

    DynamicImage::new_rgb8(9, 9).save(desk.path("=1+1,x.png")).unwrap();
    let csv = desk.run("detect --backend cpu --format csv a.png =1+1,x.png").out;
    let lines: Vec<_> = csv.lines().collect();
    assert_eq!(
        [lines[0], lines[2]],
        [
            "source,frame,time,x,y,width,height,neighbors,score,label,parent,id,angle,confidence",
            "\"'=1+1,x.png\",0,,,,,,,,,,,,"
        ]
    );
    assert!(lines[1].starts_with("a.png,0,,177,66,95,95,40,"));
}

#[test]
fn sizes_may_be_written_in_several_ways() {
    let desk = Desk::new();
    let expected = desk.detect("--min-size 102x102 --min-neighbors 0 a.png");
    assert!(!boxes(&expected[0]).is_empty() && boxes(&expected[0]).iter().all(|rect| rect[2] >= 102));
    for size in ["102", "102,102", "20%"] {
        assert_eq!(desk.detect(&format!("--min-size {size} --min-neighbors 0 a.png")), expected, "{size}");
    }
}

#[test]
fn a_bad_input_is_named_and_the_rest_go_on() {
    let desk = Desk::new();
    desk.write("empty.png", "");
    desk.write("notes.txt", "not a picture\n");
    desk.write("cut.png", &haarscope_assets::SAMPLES[0].bytes[..5000]);
    desk.write("junk.mp4", [0, 1, 2, 3].repeat(500));
    desk.write("huge.pgm", "P5 900000 900000 255 ");
    let run = desk.run(
        "detect --backend cpu --format jsonl missing.png a.png empty.png notes.txt cut.png junk.mp4 huge.pgm a.png",
    );
    assert_eq!((run.status, all_boxes(&records(&run))), (1, vec![vec![[177, 66, 95, 95]]; 2]));
    let causes = [
        "missing.png: cannot open",
        "empty.png: it is empty",
        "notes.txt: it holds text",
        "cut.png: the picture cannot",
        "junk.mp4: it is not a picture or a video",
        "huge.pgm: a frame of 900000x900000 pixels is too large",
    ];
    assert!(
        run.err.lines().count() == 6 && run.err.lines().zip(causes).all(|(line, cause)| line.contains(cause)),
        "{}",
        run.err
    );
}

#[test]
fn bad_usage_exits_with_2_and_other_failures_with_1() {
    let desk = Desk::new();
    desk.write("ear.xml", "");
    let cases = [
        ("detect", 2, "required"),
        ("detect --scale-factor 1 a.png", 2, "must be a number above 1"),
        ("detect --scale-factor NaN a.png", 2, "must be a number above 1"),
        ("detect --min-size 50 --max-size 40 a.png", 2, "above the maximum"),
        ("detect --min-size 120% a.png", 2, "from 0% to 100%"),
        ("detect --cascade eye --inside eye a.png", 2, "inside itself"),
        ("detect --cascade nose a.png", 1, "no bundled cascade is called `nose`"),
        ("detect --cascade ear a.png", 1, "for the file, write ear.xml"),
        ("detect --cascade gone.xml a.png", 1, "gone.xml: cannot open"),
        ("detect --backend cpu --camera no-such-camera", 1, "camera"),
        ("inspect a.png", 1, "a.png: this is not an XML file"),
    ];
    for (line, status, cause) in cases {
        let run = desk.run(line);
        assert!(
            run.status == status && run.err.contains(cause) && run.out.is_empty(),
            "{line}: {} {}",
            run.status,
            run.err
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn without_drivers_ffmpeg_or_a_display_it_says_what_is_missing() {
    let desk = Desk::new();
    desk.write("clip.mp4", [0; 99]);
    fs::create_dir(desk.path("nothing")).unwrap();
    let bare = |line: &str| {
        let variables = ["PATH", "OCL_ICD_VENDORS", "VK_ICD_FILENAMES"].map(|name| (name, desk.path("nothing")));
        finish(desk.command(line).env_clear().envs(variables), &[])
    };
    // One photo never looks for a GPU, so nothing falls back.
    for line in ["detect a.png", "filter gray a.png -o gray.png"] {
        let run = bare(line);
        assert_eq!((run.status, &*run.err), (0, ""), "{line}");
    }
    let auto = bare("filter gray a.png --iterations 1");
    assert!(auto.status == 0 && auto.err.contains("using the cpu backend"), "{}", auto.err);
    for (line, cause) in [
        ("detect --backend wgpu a.png", "wgpu backend cannot be used"),
        ("detect --backend opencl a.png", "OpenCL"),
        ("detect clip.mp4", "apt install ffmpeg"),
        ("", "no display"),
    ] {
        let run = bare(line);
        assert!(run.status == 1 && run.err.contains(cause), "{line}: {}", run.err);
    }
    let devices = bare("devices --check");
    let statuses: Vec<_> = devices
        .out
        .lines()
        .skip(1)
        .map(|line| (line.contains("cannot be used: no"), line.contains("agrees; ")))
        .collect();
    assert_eq!(
        (devices.status, statuses),
        (0, vec![(true, false), (true, false), (false, true), (false, true)]),
        "{}",
        devices.out
    );
}

#[test]
fn inspect_and_bench_report_their_figures() {
    let desk = Desk::new();
    let about = desk.run("inspect frontalface_default").out;
    assert!(
        ["24x24", "stages    25", "2913, all stumps", "2913 upright Haar"].iter().all(|fact| about.contains(fact)),
        "{about}"
    );
    assert!(desk.run("inspect").out.contains("lbp_frontalface"));
    let figures = &records(&desk.run("bench --backend cpu --seconds 0.01 --format json a.png"))[0];
    assert_eq!((&figures["backend"], &figures["detections"]), (&json!("cpu"), &json!([[177, 66, 95, 95, 40]])));
    assert!(figures["device"].is_string() && figures["median_ms"].as_f64().unwrap() > 0.0);
}

#[test]
fn nested_boxes_equal_a_scan_of_the_crop() {
    let desk = Desk::new();
    astronaut().crop_imm(177, 66, 95, 95).save(desk.path("face.png")).unwrap();
    let eyes: Vec<_> =
        boxes(&desk.detect("--cascade eye face.png")[0]).iter().map(|[x, y, w, h]| [x + 177, y + 66, *w, *h]).collect();
    assert_eq!(eyes.len(), 2);
    for line in [
        "--cascade eye --inside frontalface_default a.png",
        "--cascade frontalface_default --cascade eye --inside frontalface_default a.png",
    ] {
        let record = &desk.detect(line)[0];
        assert_eq!(boxes(record), [&[[177, 66, 95, 95]], &eyes[..]].concat());
        assert_eq!((&record["detections"][2]["label"], &record["detections"][2]["parent"]), (&json!("eye"), &json!(0)));
    }
}

/// Encodes a JPEG that is stored on its side, with EXIF data that turns it upright. The EXIF data also contains
/// `secret`, which stands for an embedded thumbnail.
fn sideways_jpeg(upright: &DynamicImage, secret: &[u8]) -> Vec<u8> {
    let mut jpeg = Vec::new();
    let sideways = upright.rotate270();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new_with_quality(&mut jpeg, 95);
    encoder
        .set_exif_metadata([b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0", secret].concat())
        .unwrap();
    sideways.write_with_encoder(encoder).unwrap();
    jpeg
}

#[test]
fn exports_are_upright_keep_apart_and_spare_the_inputs() {
    let desk = Desk::new();
    desk.write("trip/1/me.jpg", sideways_jpeg(&frame(0), b"THUMBNAIL"));
    desk.write("trip/2/me.jpg", sideways_jpeg(&frame(9), b"THUMBNAIL"));
    let found = desk.detect("--annotate boxed --crops crops trip");
    desk.hide_by_cascade("trip -o hidden");
    assert!(found.iter().all(|record| record["width"] == 240 && boxes(record).len() == 1));
    for (record, name) in found.iter().zip(["1/me", "2/me"]) {
        let [x, y, width, height] = boxes(record)[0].map(|number| number as u32);
        let edge = image::open(desk.path(&format!("boxed/{name}.jpg"))).unwrap().get_pixel(x, y + height / 2).0;
        assert!(edge[1] > 170 && edge[0] < 130, "{edge:?}");
        assert_eq!(
            image::open(desk.path(&format!("crops/{name}-frontalface_default-1.png"))).unwrap().dimensions(),
            (width, height)
        );
        let hidden = fs::read(desk.path(&format!("hidden/{name}.jpg"))).unwrap();
        assert!(!hidden.windows(4).any(|bytes| bytes == b"Exif" || bytes == b"THUM"));
    }
    assert_eq!(all_boxes(&desk.detect("hidden")), [[[0; 4]; 0]; 2]);

    let run = desk.run("detect --backend cpu --annotate . a.png");
    assert!(run.status == 1 && run.err.contains("it is an input"), "{}", run.err);
    assert_eq!(fs::read(desk.path("a.png")).unwrap(), haarscope_assets::SAMPLES[0].bytes);
}

#[test]
fn video_gives_every_frame_with_its_time_upright_and_tracked() {
    let desk = Desk::new();
    desk.clip();
    let stills = all_boxes(&desk.detect(&(0..12).map(|index| format!("{index}.png ")).collect::<String>()));
    fs::copy(desk.path("clip.mkv"), desk.path("-a:b.mkv")).unwrap();
    let video = desk.detect("-- -a:b.mkv");
    assert_eq!(all_boxes(&video), stills);
    assert!(
        (0..).zip(&video).all(|(index, record)| record["frame"] == index && record["time"] == f64::from(index) / 10.0)
    );
    assert_eq!(desk.detect("--frames 5 clip.mkv").len(), 5);
    assert!(desk.detect("--track clip.mkv").iter().all(|record| record["detections"][0]["id"] == 1));

    desk.ffmpeg("-i clip.mkv -vf setpts=N*N/10/TB -frames:v 4 -c:v ffv1 uneven.mkv");
    assert_eq!(
        desk.detect("uneven.mkv").iter().map(|record| record["time"].as_f64().unwrap()).collect::<Vec<_>>(),
        [0.0, 0.1, 0.4, 0.9]
    );

    desk.ffmpeg("-i clip.mkv -vf transpose=clock -c:v mpeg4 -q:v 2 sideways.mp4");
    let mut mp4 = fs::read(desk.path("sideways.mp4")).unwrap();
    let matrix = mp4.windows(4).position(|bytes| bytes == b"tkhd").unwrap() + 44;
    mp4[matrix..matrix + 20].copy_from_slice([0, -0x10000, 0, 0x10000, 0].map(i32::to_be_bytes).as_flattened());
    desk.write("turned.mp4", mp4);
    assert!(desk.detect("turned.mp4").iter().all(|record| record["width"] == 240 && boxes(record).len() == 1));

    let whole = fs::read(desk.path("clip.mkv")).unwrap();
    desk.write("cut.mkv", &whole[..whole.len() / 2]);
    let run = desk.run("detect --backend cpu --format jsonl cut.mkv");
    assert!(
        run.status == 1 && run.err.contains("cut.mkv: the video is damaged") && (3..8).contains(&records(&run).len()),
        "{}",
        run.err
    );
}

/// Returns the mean difference between pixels two apart in a box. It is high for a face, and near 0 for a hidden one.
fn detail(path: &Path, [x, y, width, height]: [i64; 4]) -> f64 {
    let gray = image::open(path).unwrap().crop_imm(x as u32, y as u32, width as u32, height as u32).to_luma8();
    let steps =
        gray.chunks(width as usize).flat_map(|row| row.windows(3)).map(|three| f64::from(three[0].abs_diff(three[2])));
    steps.sum::<f64>() / (width * height) as f64
}

#[test]
fn a_hidden_video_covers_every_detected_face_in_every_frame() {
    let desk = Desk::new();
    desk.clip();
    for (folder, options) in [("blurred", ""), ("blocks", "--style pixelate")] {
        let found = all_boxes(&desk.detect("clip.mkv"));
        desk.hide_by_cascade(&format!("clip.mkv -o {folder} {options}"));
        assert_eq!(all_boxes(&desk.detect(&format!("{folder}/clip.mkv"))), [[[0; 4]; 0]; 12]);
        desk.ffmpeg(&format!("-i {folder}/clip.mkv -start_number 0 {folder}/%d.png"));
        for (index, faces) in found.iter().enumerate() {
            let [before, after] =
                ["", folder].map(|folder| detail(&desk.path(folder).join(format!("{index}.png")), faces[0]));
            // The edges between blocks count as detail too.
            let most = before / if folder == "blocks" { 3.0 } else { 4.0 };
            assert!(faces.len() == 1 && after < most, "frame {index}: {before} became {after}");
        }
    }
}

#[test]
fn y4m_and_raw_frames_agree_and_a_wrong_length_is_explained() {
    let desk = Desk::new();
    desk.clip();
    desk.ffmpeg("-i clip.mkv -pix_fmt yuv420p clip.y4m");
    desk.ffmpeg("-i clip.y4m -f rawvideo clip.yuv");
    desk.ffmpeg("-i clip.y4m -f rawvideo -pix_fmt nv12 clip.nv12");
    let y4m = desk.detect("clip.y4m");
    assert!(y4m.len() == 12 && y4m[3]["time"] == 0.3 && y4m.iter().all(|record| boxes(record).len() == 1));
    assert_eq!(all_boxes(&desk.detect("--raw 240x180 --pixel-format nv12 clip.nv12")), all_boxes(&y4m));
    let bytes = fs::read(desk.path("clip.yuv")).unwrap();
    let piped = finish(
        &mut desk.command("detect --backend cpu --format jsonl --raw 240x180 --pixel-format i420 -"),
        &bytes[..bytes.len() - 7],
    );
    assert_eq!((piped.status, all_boxes(&records(&piped))), (1, all_boxes(&y4m[..11])));
    assert!(piped.err.contains("gives 11 and leaves 64793 over"), "{}", piped.err);
    for (line, cause) in
        [("detect --raw 250x180 clip.yuv", "not a whole number of frames"), ("detect clip.yuv", "add --raw WxH")]
    {
        let run = desk.run(line);
        assert!(run.status == 1 && run.out.is_empty() && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let desk = Desk::new();
    let mut child = desk.command("detect --backend cpu --format csv a.png a.png").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn exports_go_on_when_nobody_reads_the_results() {
    let desk = Desk::new();
    let mut child = desk.command("detect --backend cpu --annotate out a.png a.png").spawn().unwrap();
    drop(child.stdout.take());
    assert!(child.wait().unwrap().success() && desk.path("out/a-2.png").exists());
}

#[test]
fn a_shortened_export_keeps_only_the_sound_of_its_frames() {
    let desk = Desk::new();
    desk.clip();
    desk.ffmpeg("-i clip.mkv -f lavfi -i sine=duration=9 -c:v copy -c:a flac talk.mkv");
    desk.detect("--frames 5 --annotate out talk.mkv");
    desk.ffmpeg("-i out/talk.mkv -ar 1000 -f u8 sound.raw");
    let milliseconds = fs::read(desk.path("sound.raw")).unwrap().len();
    assert!((350..650).contains(&milliseconds), "{milliseconds} ms of sound");
    assert_eq!(desk.detect("out/talk.mkv").len(), 5);
}

#[test]
fn cascades_of_one_name_get_labels_of_their_own() {
    let desk = Desk::new();
    for name in ["v1/eye.xml", "v2/eye.xml"] {
        desk.write(name, include_bytes!("../../../cascades/xml/haarcascade_frontalface_alt2.xml"));
    }
    let record = &desk.detect("--cascade v1/eye.xml --cascade v2/eye.xml --cascade eye --min-size 20 a.png")[0];
    let mut labels: Vec<_> = record["detections"].as_array().unwrap().iter().map(|found| &found["label"]).collect();
    labels.dedup();
    assert_eq!(labels, ["eye-2", "eye-3", "eye"]);
}

#[test]
fn a_maximum_of_no_share_is_no_limit() {
    assert_eq!(boxes(&Desk::new().detect("--min-size 10% --max-size 0% a.png")[0]), [[177, 66, 95, 95]]);
}
