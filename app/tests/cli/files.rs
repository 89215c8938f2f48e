//! Tests of unusual but real inputs: misleading names, links, EXIF orientations and formats from phones.

use image::{DynamicImage, ImageFormat};

use crate::{Desk, all_boxes, boxes, frame, records};

fn encoded(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn sources(desk: &Desk, line: &str) -> Vec<String> {
    desk.detect(line).iter().map(|record| record["source"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn pictures_are_known_by_their_contents_and_the_rest_of_a_folder_is_skipped() {
    let desk = Desk::new();
    for (name, format) in [
        ("b", ImageFormat::Png),
        ("c.jpg", ImageFormat::WebP),
        ("d/e.dat", ImageFormat::Bmp),
        ("d/f.txt", ImageFormat::Tiff),
    ] {
        desk.write(&format!("in/{name}"), encoded(&frame(0), format));
    }
    for name in ["BMW.txt", "P1 notes", "Thumbs.db", "._b.png", ".cache/x.png"] {
        desk.write(&format!("in/{name}"), format!("{name} is not a picture at all"));
    }
    assert_eq!(
        sources(&desk, "in").iter().map(|name| name.replace('\\', "/")).collect::<Vec<_>>(),
        ["in/b", "in/c.jpg", "in/d/e.dat", "in/d/f.txt"]
    );
    let found = all_boxes(&desk.detect("in"));
    assert!(found[0].len() == 1 && found.iter().all(|boxes| *boxes == found[0]));
}

#[cfg(target_os = "linux")]
#[test]
fn odd_names_work_everywhere_and_links_do_not_loop() {
    use std::{
        ffi::OsStr,
        fs,
        os::unix::{ffi::OsStrExt, fs::symlink},
    };
    let desk = Desk::new();
    desk.clip();
    fs::create_dir_all(desk.path("in/sub")).unwrap();
    for name in [&b"-x:y z.mkv"[..], b"caf\xe8.mkv", b"caf\xe9.mkv", "写真 %d.mkv".as_bytes()] {
        fs::copy(desk.path("clip.mkv"), desk.path("in").join(OsStr::from_bytes(name))).unwrap();
    }
    fs::create_dir_all(desk.path("far/deep")).unwrap();
    desk.write("far/a.png", encoded(&frame(0), ImageFormat::Png));
    for (target, link) in [
        ("..", "in/sub/up"),
        ("../..", "in/sub/top"),
        ("../far/deep", "in/deep"),
        ("../far", "in/far"),
        ("../far", "in/far2"),
        ("../in", "far/back"),
    ] {
        symlink(target, desk.path(link)).unwrap();
    }
    let expected = ["in/-x:y z.mkv", "in/caf\\xE8.mkv", "in/caf\\xE9.mkv", "in/far/a.png", "in/写真 %d.mkv"];
    assert_eq!(sources(&desk, "in --frames 1 --annotate out"), expected);
    assert_eq!(sources(&desk, "out").iter().map(|name| name.replacen("out", "in", 1)).collect::<Vec<_>>(), expected);
}

#[test]
fn all_eight_exif_orientations_give_the_upright_picture() {
    let desk = Desk::new();
    let upright = frame(0);
    let stored = [
        upright.clone(),
        upright.fliph(),
        upright.rotate180(),
        upright.flipv(),
        upright.rotate90().fliph(),
        upright.rotate270(),
        upright.rotate270().fliph(),
        upright.rotate90(),
    ];
    for (tag, stored) in (1..).zip(stored) {
        let mut bytes = Vec::new();
        let exif = [&b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"[..], &[tag, 0, 0, 0, 0, 0, 0, 0]].concat();
        let mut encoder = image::codecs::png::PngEncoder::new(&mut bytes);
        image::ImageEncoder::set_exif_metadata(&mut encoder, exif).unwrap();
        stored.write_with_encoder(encoder).unwrap();
        desk.write(&format!("in/{tag}.png"), bytes);
    }
    desk.succeed("filter convolve --kernel 1 --backend cpu in -o out/");
    assert!((1..=8).all(|tag| image::open(desk.path(&format!("out/{tag}.png"))).unwrap() == upright));
}

#[test]
fn a_jpeg_that_is_cut_short_gives_its_top_and_a_warning() {
    let desk = Desk::new();
    let jpeg = encoded(&crate::astronaut(), ImageFormat::Jpeg);
    desk.write("cut.jpg", &jpeg[..jpeg.len() * 2 / 3]);
    desk.write("motion.jpg", [&jpeg[..], b"a phone's video follows"].concat());
    let run = desk.succeed("detect --backend cpu --format jsonl cut.jpg motion.jpg");
    assert_eq!(boxes(&records(&run)[0])[0], boxes(&records(&run)[1])[0]);
    assert!(run.err.lines().count() == 1 && run.err.contains("cut.jpg: the JPEG is cut short"), "{}", run.err);
}

#[test]
fn heic_and_avif_are_read_upright_or_the_way_out_is_named() {
    let desk = Desk::new();
    // Both files store `frame(0)` on its side, with a rotation property that turns it upright.
    for (name, bytes) in [
        ("HEIC", &include_bytes!("../../../tests/data/turned.heic")[..]),
        ("AVIF", include_bytes!("../../../tests/data/turned.avif")),
    ] {
        desk.write("photo", bytes);
        desk.succeed("filter convolve --kernel 1 --backend cpu photo -o out.png");
        let found = image::open(desk.path("out.png")).unwrap().into_rgb8();
        let expected = frame(0).into_rgb8();
        let error: usize = found.iter().zip(expected.iter()).map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
        assert!(found.dimensions() == (240, 180) && error < 5 * found.len(), "{name}: {error}");
        desk.write("photo", &bytes[..150]);
        desk.fail("detect --backend cpu photo", 1, &format!("this {name} picture cannot be read"));
    }
}

#[test]
fn a_tiff_with_a_palette_needs_no_ffmpeg_and_rarer_kinds_use_it() {
    let desk = Desk::new();
    frame(0).save(desk.path("f.png")).unwrap();
    desk.ffmpeg("-i f.png -pix_fmt pal8 palette.tif");
    desk.ffmpeg("-i palette.tif -pix_fmt rgb24 expected.png");
    let run = crate::finish(
        desk.command("filter convolve --kernel 1 --backend cpu palette.tif -o out.png").env("PATH", ""),
        &[],
    );
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    assert!(image::open(desk.path("out.png")).unwrap() == image::open(desk.path("expected.png")).unwrap());
    desk.ffmpeg("-i f.png -pix_fmt yuv420p subsampled.tif");
    let run = desk.succeed("detect --backend cpu --format jsonl subsampled.tif");
    assert!(boxes(&records(&run)[0]).len() == 1 && run.err.contains("so ffmpeg did"), "{}", run.err);
}
