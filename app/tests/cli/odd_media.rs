//! Tests of pictures and videos that are sound but unusual, and of those that only look sound.

#[cfg(unix)]
use std::process::Command;

use crate::{
    Desk, astronaut, finish,
    media::{FACE, contains, skips_without},
};

#[test]
fn a_video_that_only_makes_ffmpeg_grumble_gets_a_copy() {
    let desk = Desk::with_face();
    desk.ffmpeg(&format!("{FACE} -frames:v 3 -c:v mjpeg -pix_fmt yuvj420p -f mjpeg plain.mjpeg"));
    let plain = desk.read("plain.mjpeg");
    // A webcam's APP segment that is too short for its fields.
    desk.write("webcam.mjpeg", [&plain[..2], b"\xff\xe0\0\x04AV", &plain[2..]].concat());
    let mut names = vec!["webcam.mjpeg"];
    desk.ffmpeg(&format!("{FACE} -frames:v 30 -g 10 -vf noise=alls=9:allf=t -c:v mpeg2video -q:v 2 old.ts"));
    let mut streams = vec![("old.ts", "late-old.ts")];
    if !skips_without("libx264") {
        let codec = "-vf noise=alls=9:allf=t -pix_fmt yuv420p -c:v libx264 -x264-params open-gop=1:keyint=10:b-adapt=0";
        desk.ffmpeg(&format!("{FACE} -frames:v 40 {codec} new.ts"));
        desk.ffmpeg("-ss 1.5 -i new.ts -c copy open.mp4");
        streams.push(("new.ts", "late-new.ts"));
        names.push("open.mp4");
    }
    for (whole, late) in streams {
        const PACKET: usize = 188;
        let bytes = desk.read(whole);
        desk.write(late, &bytes[bytes.len() / 6 / PACKET * PACKET..]);
        names.push(late);
    }
    for name in names {
        desk.hide_by_cascade(&format!("{name} -o out"));
        let copy = format!("out/{}.mp4", name.split('.').next().unwrap());
        assert_eq!(desk.face_counts(&copy).len(), desk.face_counts(name).len(), "{name}");
    }
}

#[test]
fn video_is_written_as_y4m_and_3gp() {
    let desk = Desk::with_face();
    desk.ffmpeg(&format!("{FACE} -f lavfi -i sine -t 0.4 -pix_fmt yuv420p -c:v ffv1 -c:a pcm_s16le clip.mkv"));
    for name in ["a.y4m", "a.3gp"] {
        desk.succeed(&format!("filter blur --backend cpu clip.mkv -o {name}"));
        assert_eq!(desk.face_counts(name), [1; 4], "{name}");
    }
}

#[test]
fn copies_keep_their_dpi() {
    let desk = Desk::with_face();
    let exiftool = |line: &str| finish(desk.program("exiftool").args(line.split(' ')), &[]).out;
    for (name, tags, expected) in [
        ("a.jpg", "-JFIF:ResolutionUnit=inches -JFIF:XResolution=300 -JFIF:YResolution=150", "300\n150\n"),
        (
            "b.jpg",
            "-EXIF:ResolutionUnit=inches -EXIF:XResolution=300 -EXIF:YResolution=150 -Orientation#=6",
            "150\n300\n",
        ),
        ("c.png", "-PixelsPerUnitX=11811 -PixelsPerUnitY=5906 -PixelUnits=meters", "11811\n5906\n"),
        ("d.tif", "-ResolutionUnit=inches -XResolution=300 -YResolution=150", "300\n150\n"),
    ] {
        astronaut().into_rgb8().save(desk.path(name)).unwrap();
        exiftool(&format!("-overwrite_original {tags} {name}"));
        desk.hide_by_cascade(&format!("{name} -o out"));
        assert_eq!(
            exiftool(&format!("-s3 -XResolution -YResolution -PixelsPerUnitX -PixelsPerUnitY out/{name}")),
            expected,
            "{name}"
        );
    }
}

#[test]
fn a_timecode_is_kept_on_request() {
    let desk = Desk::with_face();
    desk.ffmpeg(&format!("{FACE} -frames:v 3 -r 25 -c:v mpeg4 -timecode 10:00:00:05 clip.mov"));
    for (option, is_kept) in [("", false), ("--keep-metadata", true)] {
        desk.hide_by_cascade(&format!("clip.mov -o out {option}"));
        assert_eq!(desk.probe("out/clip.mov", "-show_streams").to_string().contains("10:00:00:05"), is_kept);
    }
}

#[test]
fn a_jpeg_that_is_cut_anywhere_gets_a_warning() {
    let desk = Desk::new();
    desk.ffmpeg("-i a.png -pix_fmt yuvj420p whole.jpg");
    let whole = desk.read("whole.jpg");
    for hundredths in (30..100).step_by(5) {
        desk.write(&format!("in/{hundredths}.jpg"), &whole[..whole.len() * hundredths / 100]);
    }
    desk.write("in/no-marker.jpg", &whole[..whole.len() - 2]);
    assert_eq!(desk.succeed("detect --backend cpu in").err.matches("cut short").count(), 14);
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_would_not_fit_the_memory_fails_and_the_batch_goes_on() {
    let desk = Desk::new();
    let frame = b"\x21\xf9\x04\x04\x04\0\0\0\x2c\0\0\0\0\x01\0\x01\0\0\x02\x02\x44\x01\0";
    desk.write("big.gif", [&b"GIF89a\x20\x4e\x20\x4e\x80\0\0\0\0\0\xff\xff\xff"[..], frame, frame, b";"].concat());
    desk.write("big.ppm", "P6 22000 22000 255 ");
    let line = format!("ulimit -v 4000000; exec \"$0\" {} big.gif big.ppm a.png -o out", crate::HIDE_BY_CASCADE);
    let run = finish(desk.program("sh").args(["-c", &line, env!("CARGO_BIN_EXE_haarscope")]), &[]);
    assert!(
        run.status == 1 && run.err.contains("64 megapixels") && run.err.contains("not enough memory"),
        "{}",
        run.err
    );
    assert_eq!(Vec::from_iter(desk.outputs("out").into_keys()), ["a.png"]);
}

#[cfg(unix)]
#[test]
fn a_name_with_control_characters_is_escaped_and_a_printed_command_can_be_pasted() {
    let desk = Desk::new();
    let name = "it's\n\x1b[2J.png";
    desk.write(name, "not a picture");
    let run = finish(desk.command("detect --backend cpu").arg(name), &[]);
    assert!(run.err.lines().count() == 1 && !run.err.contains('\x1b'), "{}", run.err);
    let quoted = haarscope_media::text::quoted(name);
    let echoed = Command::new("bash").args(["-c", &format!("printf %s {quoted}")]).output().unwrap().stdout;
    assert!(echoed == name.as_bytes() && !quoted.contains(char::is_control), "{quoted}");
}

#[test]
fn a_heic_photo_may_have_its_turn_only_in_exif_and_its_profile_only_on_its_tiles() {
    let desk = Desk::new();
    desk.write("phone.heic", include_bytes!("../../../tests/data/tiled-exif-turn.heic"));
    assert_eq!(desk.face_counts("phone.heic"), [1]);
    desk.hide_by_cascade("phone.heic -o out");
    assert_eq!(image::image_dimensions(desk.path("out/phone.jpg")).unwrap(), (240, 180));
    assert!(contains(&desk.read("out/phone.jpg"), b"ICC_PROFILE"));
}
