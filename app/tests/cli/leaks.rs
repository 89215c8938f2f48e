//! Tests that what was invisible in an input, or had been removed from it, stays out of its copy.

use image::{DynamicImage, GenericImageView, Rgba, RgbaImage};

use crate::{
    Desk, HIDE_BY_CASCADE, frame,
    media::{FACE, H264, contains},
};

/// Writes a picture of 240x180 as a photo, an animation and two videos, and returns their names.
fn in_every_form(desk: &Desk, picture: &RgbaImage) -> [&'static str; 5] {
    picture.save(desk.path("face.png")).unwrap();
    DynamicImage::from(picture.clone()).into_rgba16().save(desk.path("deep.tif")).unwrap();
    desk.ffmpeg(&format!("{FACE} -frames:v 2 -f apng moving.png"));
    desk.ffmpeg(&format!("{FACE} -frames:v 2 -c:v qtrle rgb.mov"));
    desk.ffmpeg(&format!("{FACE} -frames:v 2 -c:v ffv1 -pix_fmt yuva420p yuv.mkv"));
    ["face.png", "deep.tif", "moving.png", "rgb.mov", "yuv.mkv"]
}

fn first_frame(desk: &Desk, name: &str) -> RgbaImage {
    RgbaImage::from_raw(240, 180, desk.decode_video(name, "format=rgba")[..240 * 180 * 4].to_vec()).unwrap()
}

#[test]
fn a_face_that_shows_only_in_alpha_is_found_and_covered_there() {
    let gray = frame(0).into_luma8();
    let black_ink = |x, y| Rgba([0, 0, 0, 255 - gray[(x, y)][0]]);
    let white_ink = |x, y| Rgba([255, 255, 255, gray[(x, y)][0]]);
    for (picture, is_inverted) in
        [(RgbaImage::from_fn(240, 180, black_ink), true), (RgbaImage::from_fn(240, 180, white_ink), false)]
    {
        let desk = Desk::new();
        for name in in_every_form(&desk, &picture) {
            desk.hide_by_cascade(&format!("{name} -o out"));
            let faces_in_alpha = |name: &str| {
                let copy = first_frame(&desk, name);
                let alpha = image::GrayImage::from_fn(240, 180, |x, y| {
                    [copy[(x, y)][3] ^ (255 * u8::from(is_inverted))].into()
                });
                alpha.save(desk.path("alpha.png")).unwrap();
                desk.face_counts("alpha.png")[0]
            };
            assert_eq!([faces_in_alpha(name), faces_in_alpha(&format!("out/{name}"))], [1, 0], "{name}");
        }
    }
}

#[test]
fn colours_under_zero_alpha_are_gone_from_copies_and_crops() {
    let desk = Desk::new();
    let mut picture = frame(0).into_rgba8();
    for (.., pixel) in picture.enumerate_pixels_mut().filter(|(_, y, _)| *y >= 110) {
        pixel[3] = 0;
    }
    let is_cleared = |image: &RgbaImage| {
        let invisible: Vec<_> = image.pixels().filter(|pixel| pixel[3] == 0).collect();
        // Video's colours are subsampled and compressed, so they may be a little off at the edge.
        let leaked = invisible.iter().filter(|pixel| pixel.0.iter().any(|&sample| sample > 16)).count();
        invisible.len() > 500 && leaked < invisible.len() / 50
    };
    for name in in_every_form(&desk, &picture) {
        assert!(!is_cleared(&first_frame(&desk, name)));
        desk.hide_by_cascade(&format!("{name} -o out"));
        desk.detect(&format!("{name} --annotate boxed --crops crops"));
        desk.succeed(&format!("crop --backend cpu --cascade frontalface_default {name} -o crops"));
        assert!(is_cleared(&first_frame(&desk, &format!("out/{name}"))), "{name}");
        assert!(is_cleared(&first_frame(&desk, &format!("boxed/{}", name.replace("tif", "png")))), "{name}");
    }
    for (name, bytes) in desk.outputs("crops") {
        assert!(is_cleared(&image::load_from_memory(&bytes).unwrap().into_rgba8()), "{name}");
    }
}

/// Returns the loud milliseconds in a file's sound, with those that its edit list hides.
fn loud_milliseconds(desk: &Desk, name: &str) -> usize {
    desk.ffmpeg(&format!("-ignore_editlist 1 -i {name} -ar 8000 -ac 1 -f u8 sound.raw"));
    desk.read("sound.raw").chunks(8).filter(|chunk| chunk.iter().any(|sample| sample.abs_diff(128) > 4)).count()
}

#[test]
fn sound_that_was_cut_stays_out_and_no_sound_drops_it_all() {
    let desk = Desk::with_face();
    // A tone lasts for the first second, which is then trimmed without encoding again.
    let tone = "-f lavfi -i sine=duration=0.9,apad";
    for (name, codec) in [("a.mp4", "aac"), ("b.mov", "pcm_s16le")] {
        desk.ffmpeg(&format!("{FACE} {tone} -t 2 -pix_fmt yuv420p {H264} -c:a {codec} whole-{name}"));
        desk.ffmpeg(&format!("-ss 1 -i whole-{name} -c copy {name}"));
        assert!(loud_milliseconds(&desk, name) > 500, "{name}");
        desk.hide_by_cascade(&format!("{name} -o out"));
        assert_eq!(loud_milliseconds(&desk, &format!("out/{name}")), 0, "{name}");
        assert!(desk.read("sound.raw").len() > 7000, "{name}");

        let run = desk.hide_by_cascade(&format!("whole-{name} -o whole"));
        assert!(!run.err.contains("encoded again"), "{}", run.err);
        desk.hide_by_cascade(&format!("whole-{name} -o silent --no-sound"));
        assert_eq!(
            desk.probe(&format!("silent/whole-{name}"), "-show_streams")["streams"].as_array().unwrap().len(),
            1
        );
    }
}

#[test]
fn what_the_container_crops_away_stays_out() {
    let desk = Desk::with_face();
    desk.ffmpeg(&format!("{FACE} -frames:v 2 -c:v png a.mov"));
    let mut movie = desk.read("a.mov");
    let find = |bytes: &[u8], name: &[u8]| bytes.windows(name.len()).rposition(|word| word == name).unwrap() - 4;
    // A clean aperture of 160x170 has its centre 20 pixels to the left and 5 down. It ends the video's description.
    let aperture = [40, i32::from_be_bytes(*b"clap"), 160, 1, 170, 1, -20, 1, 5, 1].map(i32::to_be_bytes);
    let end = find(&movie, b"stts");
    for name in [b"moov", b"trak", b"mdia", b"minf", b"stbl", b"stsd"] {
        let start = find(&movie, name);
        for start in [start].into_iter().chain((name == b"stsd").then_some(start + 16)) {
            let length = u32::from_be_bytes(*movie[start..].first_chunk().unwrap()) + 40;
            movie[start..start + 4].copy_from_slice(&length.to_be_bytes());
        }
    }
    movie.splice(end..end, aperture.into_iter().flatten());
    desk.write("upright.mov", &movie);
    let matrix = find(&movie, b"tkhd") + 48;
    movie[matrix..matrix + 20].copy_from_slice([0, 0x10000, 0, -0x10000, 0].map(i32::to_be_bytes).as_flattened());
    desk.write("turned.mov", &movie);

    // In Matroska, the elements for the left and the top margin take the place of those for the display's size.
    desk.ffmpeg(&format!("{FACE} -frames:v 2 -c:v png -aspect 1:1 -write_crc32 0 a.mkv"));
    let mut matroska = desk.read("a.mkv");
    for (display_size, margin) in
        [([0x54, 0xb0, 0x81], [0x54, 0xcc, 0x81, 20]), ([0x54, 0xba, 0x81], [0x54, 0xbb, 0x81, 10])]
    {
        let start = matroska.windows(3).position(|word| word == display_size).unwrap();
        matroska[start..start + 4].copy_from_slice(&margin);
    }
    desk.write("margins.mkv", matroska);

    let shown = frame(0).crop_imm(20, 10, 160, 170);
    let without_margins = frame(0).crop_imm(20, 10, 220, 170);
    for (name, expected) in
        [("upright.mov", shown.clone()), ("turned.mov", shown.rotate90()), ("margins.mkv", without_margins)]
    {
        desk.succeed(&format!("{HIDE_BY_CASCADE} {name} -o out --min-size 500 --quality 100"));
        desk.ffmpeg(&format!("-i out/{name} -frames:v 1 copy.png"));
        let copy = image::open(desk.path("copy.png")).unwrap();
        assert_eq!(copy.dimensions(), expected.dimensions(), "{name}");
        let [copy, expected] = [copy, expected].map(|image| image.into_luma16().into_raw());
        assert!(crate::media::psnr(copy, expected, 65535.0) > 35.0, "{name}");
    }
}

#[test]
fn a_picture_in_a_videos_tag_is_never_kept() {
    let desk = Desk::with_face();
    let thumbnail = "THUMB/9j+".repeat(50);
    let tags = format!("-metadata title=Holiday -metadata comment={thumbnail} -metadata:s:a title={thumbnail}");
    for name in ["a.mkv", "b.mov"] {
        desk.ffmpeg(&format!("{FACE} -f lavfi -i sine -t 0.2 -pix_fmt yuv420p {H264} -c:a aac {tags} {name}"));
        desk.hide_by_cascade(&format!("{name} -o out --keep-metadata"));
        let copy = desk.read(&format!("out/{name}"));
        assert!(
            contains(&desk.read(name), b"THUMB") && !contains(&copy, b"THUMB") && contains(&copy, b"Holiday"),
            "{name}"
        );
    }
}

#[test]
fn a_list_of_other_files_is_refused_whatever_it_is_called() {
    let desk = Desk::with_face();
    desk.ffmpeg(&format!("{FACE} -frames:v 3 -pix_fmt yuv420p {H264} private.ts"));
    let concat = "ffconcat version 1.0\nfile private.ts\n#\u{1}\n";
    let playlist = "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#\u{1}\n#EXTINF:1,\nprivate.ts\n#EXT-X-ENDLIST\n";
    for list in [concat, playlist] {
        for name in ["a.mjpeg", "a.mp4", "a.m3u8", "a.tga"] {
            desk.write(name, list);
            for line in [format!("{HIDE_BY_CASCADE} {name} -o out"), format!("detect --backend cpu {name} --crops out")]
            {
                let run = desk.run(&line);
                assert!(run.status == 1 && desk.tree("out").is_empty(), "{line}: {}", run.err);
                assert!(list != concat || run.err.contains("it is a list of other files"), "{}", run.err);
            }
        }
    }
}
