//! Tests that the copy of a video is its source with only the boxes changed.

use std::fs;

use serde_json::Value;

use crate::{
    Desk, all_boxes, finish,
    media::{FACE, H264, contains, passthrough, psnr, skips_without},
};

const COLOR_KEYS: &str = "pix_fmt color_range color_space color_primaries color_transfer";

/// Returns ffmpeg's filters that convert to YUV with this matrix and range, and tag the frames.
fn tagged(format: &str, matrix: &str, range: &str, primaries: &str, transfer: &str) -> String {
    // The scaler has its own names for `bt2020nc` and `bt470bg`.
    let scaler_matrix = matrix.trim_end_matches("nc").trim_end_matches("bg");
    format!(
        "scale=out_color_matrix={scaler_matrix}:out_range={range},format={format},\
         setparams=range={range}:colorspace={matrix}:color_primaries={primaries}:color_trc={transfer}"
    )
}

/// Hides the face in the video `name`, and asserts that each frame had one and that the copy has none. Returns the
/// copy's path.
#[track_caller]
fn hide(desk: &Desk, name: &str, options: &str) -> String {
    let before = desk.face_counts(name);
    desk.hide_by_cascade(&format!("{name} -o out {options}"));
    let copy = [format!("out/{name}"), format!("out/{}.mp4", name.split('.').next().unwrap())];
    let copy = copy.into_iter().find(|copy| desk.path(copy).exists()).unwrap();
    assert!(before.iter().all(|&count| count > 0), "{name}: {before:?}");
    assert_eq!(desk.face_counts(&copy), vec![0; before.len()], "{name}");
    copy
}

#[test]
fn a_copy_keeps_its_pixel_format_tags_and_samples() {
    if skips_without("libx264") {
        return;
    }
    let desk = Desk::with_face();
    for (name, format, filters) in [
        ("hd.mp4", "yuv420p", tagged("yuv420p", "bt709", "tv", "bt709", "bt709")),
        ("pal.mkv", "yuv422p", tagged("yuv422p", "bt470bg", "tv", "bt470bg", "smpte170m")),
        ("full.mov", "yuvj420p", tagged("yuvj420p", "bt709", "pc", "smpte432", "iec61966-2-1")),
        ("grain.mp4", "yuv420p", "format=yuv420p,noise=alls=12:allf=t".to_owned()),
    ] {
        desk.ffmpeg(&format!("{FACE} -frames:v 4 -vf {filters} {H264} {name}"));
        let copy = hide(&desk, name, "");
        assert_eq!(desk.video_facts(&copy, COLOR_KEYS), desk.video_facts(name, COLOR_KEYS));
        let psnr = desk.psnr_beside_face([name, &copy], format);
        assert!(psnr >= 42.0, "{name}: {psnr} dB");
    }
    assert_eq!(desk.video_facts("out/hd.mp4", COLOR_KEYS), "yuv420p tv bt709 bt709 bt709");
}

#[test]
fn hdr_stays_10_bit_and_is_tone_mapped_only_to_be_looked_at() {
    if skips_without("libx265") {
        return;
    }
    let desk = Desk::with_face();
    // Each signal is scaled so that the picture's white is at HDR's reference white.
    for (name, transfer, white) in [("hlg.mov", "arib-std-b67", 0.75), ("pq.mp4", "smpte2084", 0.58)] {
        let filters = tagged("yuv420p10le", "bt2020nc", "tv", "bt2020", transfer);
        let dim = format!("colorlevels=romax={white}:gomax={white}:bomax={white}");
        let display = "master-display=G(13250,34500)B(7500,3000)R(34000,16000)WP(15635,16450)L(10000000,50)";
        let codec = format!("-c:v libx265 -preset ultrafast -x265-params log-level=none:{display}:max-cll=900,300");
        desk.ffmpeg(&format!("{FACE} -frames:v 2 -vf {dim},{filters} {codec} {name}"));
        desk.detect(&format!("{name} --crops crops"));
        let copy = hide(&desk, name, "");
        assert_eq!(desk.video_facts(&copy, COLOR_KEYS), format!("yuv420p10le tv bt2020nc bt2020 {transfer}"));
        assert!(desk.psnr_beside_face([name, &copy], "yuv420p10le") >= 42.0, "{name}");
        let frames = desk.probe(&copy, "-show_frames").to_string();
        assert!(frames.contains(r#""max_content":900"#) && frames.contains("10000000/10000"), "{frames}");
    }
    for name in desk.outputs("crops").keys() {
        let crop = image::open(desk.path("crops").join(name)).unwrap().into_luma8();
        assert!(crop.iter().max() > Some(&215), "{name} is washed out");
    }
}

#[test]
fn pixel_shape_and_field_order_are_kept() {
    if skips_without("libx264") {
        return;
    }
    let desk = Desk::with_face();
    desk.ffmpeg(&format!("{FACE} -frames:v 2 -vf setsar=4/3,format=yuv420p {H264} wide.mp4"));
    let copy = hide(&desk, "wide.mp4", "");
    assert_eq!(desk.video_facts(&copy, "width height sample_aspect_ratio"), "240 180 4:3");
    desk.ffmpeg(&format!("{FACE} -frames:v 2 -vf setsar=32/27,format=yuv420p dvd.y4m"));
    desk.detect("dvd.y4m --crops crops");
    let copy = hide(&desk, "dvd.y4m", "");
    assert_eq!(desk.video_facts(&copy, "width height sample_aspect_ratio"), "240 180 32:27");
    let (width, height) = image::image_dimensions(desk.path("crops/dvd-000000-frontalface_default-1.png")).unwrap();
    assert_eq!(width, (f64::from(height) * 32.0 / 27.0).round() as u32);
    for (name, order, codec) in
        [("top.mts", "tff", H264.to_string().as_str()), ("bottom.vob", "bff", "-c:v mpeg2video -q:v 2")]
    {
        let filters = format!("format=yuv420p,setfield={order}");
        desk.ffmpeg(&format!("{FACE} -frames:v 6 -r 25 -vf {filters} -flags:v +ildct+ilme {codec} {name}"));
        let copy = hide(&desk, name, "");
        for frame in desk.probe(&copy, "-show_frames")["frames"].as_array().unwrap() {
            assert!(frame["interlaced_frame"] == 1 && frame["top_field_first"] == u8::from(order == "tff"), "{frame}");
        }
        assert!(desk.psnr_beside_face([name, &copy], "yuv420p") >= 42.0, "{name}");
    }
}

#[test]
fn every_frame_keeps_its_own_time() {
    let desk = Desk::with_face();
    let jitter = "N/30+0.012*sin(N*N)+0.012";
    for (name, seconds) in
        [("jitter.mp4", jitter), ("burst.mp4", "min(N\\,5)/10+N/240"), ("pause.mkv", "N/30+3*gt(N\\,9)")]
    {
        let filters = format!("format=yuv420p,settb=1/90000,setpts=({seconds})/TB");
        desk.ffmpeg(&format!(
            "{FACE} -frames:v 12 -vf {filters} {} -enc_time_base 1/90000 {H264} {name}",
            passthrough()
        ));
        let [before, after] = [name, &hide(&desk, name, "")].map(|name| desk.frame_times(name));
        assert_eq!((before.len(), after.len()), (12, 12), "{name}");
        let is_on_time = |index: usize| (after[index] - after[0] - before[index] + before[0]).abs() < 1e-4;
        assert!((0..12).all(is_on_time), "{name}: {before:?} became {after:?}");
    }
}

#[test]
fn frames_that_change_size_are_scanned_at_their_own_and_copied_at_the_largest() {
    let desk = Desk::with_face();
    let mut joined = Vec::new();
    // The last part has another shape, as when a phone is turned.
    for filters in ["scale=160:120", "null", "crop=140:180:40:0"] {
        desk.ffmpeg(&format!("{FACE} -frames:v 2 -vf {filters},format=yuv420p {H264} part.h264"));
        joined.extend(desk.read("part.h264"));
    }
    desk.write("joined.h264", joined);
    desk.ffmpeg("-r 10 -i joined.h264 -c copy call.mp4");
    let widths = Vec::from_iter(desk.detect("call.mp4").iter().map(|record| record["width"].clone()));
    assert_eq!(widths, [160, 160, 240, 240, 140, 140]);
    let copy = hide(&desk, "call.mp4", "");
    assert_eq!(desk.video_facts(&copy, "width height nb_frames"), "240 180 6");
}

#[test]
fn the_users_text_is_not_taken_for_ffmpegs() {
    let desk = Desk::with_face();
    let title = "[error]_n:0_pts:1_s:9x9";
    desk.ffmpeg(&format!("{FACE} -frames:v 2 -metadata title={title} -pix_fmt yuv420p {H264} plain.mp4"));
    for name in ["take [error] 2.mp4", "[fatal] %d.mp4"] {
        fs::copy(desk.path("plain.mp4"), desk.path(name)).unwrap();
        let run = finish(desk.command("detect --backend cpu --annotate out --keep-metadata").arg(name), &[]);
        let complaints = Vec::from_iter(run.err.lines().filter(|line| !line.contains("has no libx264")));
        assert_eq!((run.status, complaints), (0, Vec::new()));
        let format = &desk.probe(&format!("out/{name}"), "-show_format")["format"];
        assert_eq!(format["tags"]["title"], title);
        assert_eq!(desk.frame_times(&format!("out/{name}")), [0.0, 0.1]);
    }
}

/// ffmpeg's input options for a second of sound that is silent for its first half.
const BEEP: &str = "-f lavfi -i aevalsrc=gt(t\\,0.5)*sin(4000*t):d=1";

#[test]
fn each_sound_track_is_kept_or_named() {
    let desk = Desk::with_face();
    let tracks = "-map 0 -map 1 -map 1 -map 1 -c:a:0 alac -c:a:1 aac -c:a:2 ac3 -metadata:s:a:2 language=fra";
    desk.ffmpeg(&format!("-t 1 {FACE} {BEEP} {tracks} -pix_fmt yuv420p {H264} known.mov"));
    // The first track is relabelled as a codec that no ffmpeg knows.
    let mut bytes = desk.read("known.mov");
    while let Some(at) = bytes.windows(4).position(|word| word == b"alac") {
        bytes[at..at + 4].copy_from_slice(b"zzzz");
    }
    desk.write("phone.mov", bytes);
    let run = desk.succeed("detect --backend cpu phone.mov --annotate out");
    assert!(run.err.contains("out/phone.mov: sound track 1 (zzzz) is left out"), "{}", run.err);
    let packets = |name: &str, track: u32| {
        let options = format!("-select_streams a:{track} -show_data_hash md5 -show_entries packet=data_hash");
        Vec::from_iter(desk.probe(name, &options)["packets"].as_array().unwrap().iter().map(|p| p["data_hash"].clone()))
    };
    for track in 0..2 {
        assert_eq!(packets("out/phone.mov", track), packets("phone.mov", track + 1));
    }
    assert_eq!(desk.probe("out/phone.mov", "-show_streams")["streams"][2]["tags"]["language"], "fra");

    desk.ffmpeg(&format!("-t 1 {FACE} {BEEP} -q:v 2 -c:a adpcm_ms old.avi"));
    let run = desk.succeed("detect --backend cpu old.avi --annotate out");
    assert!(run.err.contains("sound track 1 (adpcm_ms) is encoded again"), "{}", run.err);
    assert_eq!(desk.probe("out/old.mp4", "-show_streams")["streams"][1]["codec_name"], "aac");
}

/// Returns the seconds from a video's first frame to the start of its [`BEEP`].
fn beep_time(desk: &Desk, name: &str) -> f64 {
    let report = desk.probe(name, "-select_streams a -show_entries frame=best_effort_timestamp_time");
    let time = |frame: &Value| frame["best_effort_timestamp_time"].as_str().unwrap().parse::<f64>().unwrap();
    desk.ffmpeg(&format!("-i {name} -vn -ac 1 -ar 8000 -f u8 sound.raw"));
    let silence = desk.read("sound.raw").iter().position(|sample| sample.abs_diff(128) > 40).unwrap();
    time(&report["frames"][0]) + silence as f64 / 8000.0 - desk.frame_times(name)[0]
}

#[test]
fn sound_stays_in_step() {
    let desk = Desk::with_face();
    if skips_without("libx264") {
        return;
    }
    let codecs = "-c:v libx264 -preset veryfast -pix_fmt yuv420p -c:a aac";
    for (container, copy) in [("mp4", "mp4"), ("mkv", "mkv"), ("ts", "mp4"), ("flv", "mp4")] {
        for (name, picture_delay, sound_delay) in [("even", 0.0, 0.0), ("early", 0.3, 0.0), ("late", 0.0, 0.3)] {
            let inputs = format!("-itsoffset {picture_delay} -t 0.8 {FACE} -itsoffset {sound_delay} {BEEP}");
            desk.ffmpeg(&format!("{inputs} {} {codecs} {name}.{container}", passthrough()));
            desk.detect(&format!("{name}.{container} --min-size 170 --annotate out"));
            let [before, after] =
                [format!("{name}.{container}"), format!("out/{name}.{copy}")].map(|name| beep_time(&desk, &name));
            assert!((before - after).abs() <= 0.025, "{name}.{container}: {before} became {after}");
        }
    }
}

#[test]
fn y4m_has_the_range_that_its_header_states() {
    let desk = Desk::with_face();
    let original = image::open(desk.path("face.png")).unwrap().into_rgb8();
    for (range, word) in [("pc", "FULL"), ("tv", "LIMITED")] {
        desk.ffmpeg(&format!("-i face.png -vf scale=out_range={range},format=yuv444p -color_range {range} {word}.y4m"));
        assert!(contains(&desk.read(&format!("{word}.y4m"))[..100], format!("XCOLORRANGE={word}").as_bytes()));
        desk.succeed(&format!("filter convolve --kernel 1 --backend cpu {word}.y4m -o read.png"));
        let read = image::open(desk.path("read.png")).unwrap().into_rgb8();
        assert!(psnr(read.iter().map(|&s| s.into()), original.iter().map(|&s| s.into()), 255.0) > 45.0, "{word}");
        let copy = hide(&desk, &format!("{word}.y4m"), "");
        assert_eq!(desk.video_facts(&copy, "color_range") == "pc", range == "pc");
        assert!(desk.psnr_beside_face([&format!("{word}.y4m"), &copy], "yuvj444p") >= 42.0, "{word}");
    }
}

#[test]
fn chapters_and_other_metadata_are_dropped_unless_they_are_asked_for() {
    let desk = Desk::with_face();
    let tags = "title=SECRET\ncom.apple.quicktime.location.ISO6709=SECRET\ncreation_time=2020-01-02T03:04:05Z";
    desk.write("tags.txt", format!(";FFMETADATA1\n{tags}\n[CHAPTER]\nTIMEBASE=1/10\nSTART=0\nEND=3\ntitle=SECRET\n"));
    for (name, options) in [("a.mov", "-movflags use_metadata_tags"), ("b.mkv", "")] {
        let maps = "-map_metadata 2 -map_chapters 2 -metadata:s title=SECRET -metadata:s handler_name=SECRET";
        desk.ffmpeg(&format!(
            "-t 0.3 {FACE} {BEEP} -i tags.txt {maps} {options} -c:a aac -pix_fmt yuv420p {H264} {name}"
        ));
        desk.hide_by_cascade(&format!("{name} -o bare"));
        assert!(contains(&desk.read(name), b"SECRET") && !contains(&desk.read(&format!("bare/{name}")), b"SECRET"));
        assert_eq!(desk.probe(&format!("bare/{name}"), "-show_chapters")["chapters"], serde_json::json!([]));

        desk.hide_by_cascade(&format!("{name} -o kept --keep-metadata"));
        let report = desk.probe(&format!("kept/{name}"), "-show_chapters -show_format");
        let tags = report["format"]["tags"].to_string().to_lowercase();
        assert!(tags.contains(r#"iso6709":"secret"#) && tags.contains("2020-01-02t03:04:05"), "{tags}");
        assert_eq!(report["chapters"][0]["tags"]["title"], "SECRET");
    }
}

#[test]
fn a_360_tag_is_kept_with_the_metadata() {
    let desk = Desk::with_face();
    desk.ffmpeg(&format!("{FACE} -frames:v 2 -pix_fmt yuv420p {H264} -metadata comment={} a.mp4", "x".repeat(300)));
    // The comment's box, which follows the only track, becomes the tag. The track is lengthened to include it.
    let mut bytes = desk.read("a.mp4");
    let [track, tag] = [b"trak", b"udta"].map(|name| bytes.windows(4).rposition(|word| word == name).unwrap() - 4);
    let xml = "<GSpherical:Spherical>true<GSpherical:Stitched>true<GSpherical:StitchingSoftware>\
               <GSpherical:ProjectionType>equirectangular<GSpherical:StereoMode>top-bottom";
    let contents = [&b"uuid"[..], &0xffcc8263_f855_4a93_8814_587a02521fdd_u128.to_be_bytes(), xml.as_bytes()].concat();
    bytes[tag + 4..][..contents.len()].copy_from_slice(&contents);
    let length = (bytes.len() - track) as u32;
    bytes[track..track + 4].copy_from_slice(&length.to_be_bytes());
    desk.write("a.mp4", bytes);
    for (options, is_kept) in [("", false), ("--keep-metadata", true)] {
        let facts = desk.video_facts(&hide(&desk, "a.mp4", options), "side_data_list");
        assert_eq!([facts.contains("equirectangular"), facts.contains("top and bottom")], [is_kept; 2], "{facts}");
    }
}

#[test]
fn a_video_keeps_its_alpha() {
    let desk = Desk::with_face();
    let mut picture = image::open(desk.path("face.png")).unwrap().into_rgba8();
    for (x, _, pixel) in picture.enumerate_pixels_mut() {
        pixel[3] = if x < 120 { 255 } else { 0 };
    }
    picture.save(desk.path("face.png")).unwrap();
    // Only the rows below the mask are compared.
    let expected = picture.pixels().skip(240 * 160).map(|pixel| u16::from(pixel[3])).collect::<Vec<_>>().repeat(2);
    for (name, codec) in [
        ("a.mov", "-c:v prores_ks -pix_fmt yuva444p10le"),
        ("b.mov", "-c:v qtrle"),
        ("c.webm", "-c:v libvpx-vp9 -lossless 1 -deadline realtime -pix_fmt yuva420p"),
    ] {
        desk.ffmpeg(&format!("{FACE} -frames:v 2 {codec} {name}"));
        assert_eq!(desk.face_counts(name), [1, 1]);
        desk.hide_by_cascade(&format!("{name} -o out"));
        let copy = format!("out/{}.mov", &name[..1]);
        let alpha =
            desk.decode_video(&copy, "format=rgba,crop=240:20:0:160").into_iter().skip(3).step_by(4).map(u16::from);
        assert!(psnr(alpha, expected.clone(), 255.0) > 45.0, "{name}");
        assert_eq!(all_boxes(&desk.detect(&copy)), [[[0; 4]; 0]; 2]);
    }
}

#[test]
fn quality_sets_the_size_of_a_video_and_must_be_repeated_to_resume() {
    let desk = Desk::with_face();
    desk.ffmpeg(&format!("{FACE} -frames:v 2 -pix_fmt yuv420p {H264} a.mp4"));
    let size = |quality: u32| {
        desk.succeed(&format!("detect --backend cpu a.mp4 --annotate out -o r.jsonl --quality {quality}"));
        desk.read("out/a.mp4").len()
    };
    let [low, middle, high] = [30, 75, 98].map(size);
    assert!(3 * low < 2 * middle && 3 * middle < 2 * high, "{low}, {middle} and {high} bytes");
    let resume = "detect --backend cpu a.mp4 --annotate out -o r.jsonl --resume";
    desk.succeed(&format!("{resume} --quality 98"));
    desk.fail(&format!("{resume} --quality 30"), 1, "`quality` differs");
    desk.fail(&format!("{resume} --quality 98 --keep-metadata"), 1, "`keep_metadata` differs");
    desk.fail(resume, 1, "differs");
}
