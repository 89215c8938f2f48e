//! Tests that pictures are read whole, and that their copies keep all but the faces and the metadata.

use std::io::Cursor;

use image::{
    AnimationDecoder, DynamicImage, ImageDecoder, ImageEncoder, ImageFormat, ImageReader,
    codecs::{
        gif::GifDecoder,
        jpeg::JpegEncoder,
        png::{PngDecoder, PngEncoder},
        webp::WebPEncoder,
    },
};

use crate::{
    Desk, astronaut, finish, frame,
    media::{FACE, contains, ffmpeg_has_encoder, psnr},
};

fn encoded(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn jpeg(image: &DynamicImage, quality: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    image.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, quality)).unwrap();
    bytes
}

/// Returns the samples to the left of the face in a picture like `frame(0)`.
fn beside_face(image: &DynamicImage) -> Vec<u16> {
    image.crop_imm(0, 0, 48, image.height()).into_rgba16().into_raw()
}

fn open(desk: &Desk, name: &str) -> DynamicImage {
    image::load_from_memory(&desk.read(name)).unwrap()
}

#[test]
fn every_format_in_a_folder_is_done_and_the_rest_is_counted() {
    let desk = Desk::with_face();
    desk.write("in/notes.txt", "not a picture");
    desk.write("in/code.ts", "let x = 1;");
    let pictures = ["a.jpg", "b.jp2", "c.tga"];
    let videos = ["d.flv", "e.m2ts", "f.mxf", "g.ts", "h.vob", "i.nut"];
    for name in &pictures {
        desk.ffmpeg(&format!("-i face.png -q:v 2 in/{name}"));
    }
    for name in &videos {
        desk.ffmpeg(&format!("{FACE} -r 25 -frames:v 3 -q:v 2 in/{name}"));
    }
    let run = desk.hide_by_cascade("in -o out");
    assert!(run.err.contains("skipped 2 files"), "{}", run.err);
    assert_eq!(desk.detect("in").len(), pictures.len() + 3 * videos.len());
    let copies = ["a.jpg", "b.png", "c.png", "d.mp4", "e.mp4", "f.mp4", "g.mp4", "h.mp4", "i.mp4"];
    assert_eq!(Vec::from_iter(desk.outputs("out").into_keys()), copies);
    assert_eq!(desk.face_counts("out"), [0; 21]);
}

#[test]
fn jpeg_2000_and_jpeg_xl_are_pictures_and_are_read_by_their_own_names() {
    let desk = Desk::with_face();
    desk.ffmpeg("-f lavfi -i color=size=32x32 -frames:v 1 a1.jp2");
    desk.ffmpeg("-i face.png face.jp2");
    desk.write("a%d.jp2", desk.read("face.jp2"));
    let mut names = vec!["a%d.jp2"];
    if ffmpeg_has_encoder("libjxl") {
        desk.ffmpeg("-i face.png b.jxl");
        names.push("b.jxl");
    } else {
        desk.write("b.jxl", [&b"\xff\x0a"[..], &[0; 99]].concat());
        desk.fail("detect --backend cpu b.jxl", 1, "libjxl");
    }
    for name in names {
        desk.hide_by_cascade(&format!("{name} -o out"));
        let records = desk.detect(name);
        assert!(records.len() == 1 && records[0]["width"] == 240 && records[0].get("time").is_none(), "{name}");
        let copy = open(&desk, &format!("out/{}.png", name.split('.').next().unwrap()));
        assert!(psnr(beside_face(&copy), beside_face(&frame(0)), 65535.0) > 32.0, "{name}");
    }
}

/// Encodes an animated WebP whose frames last 200 ms.
fn animated_webp(frames: &[DynamicImage]) -> Vec<u8> {
    let chunk = |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    let numbers =
        |numbers: &[u32]| Vec::from_iter(numbers.iter().flat_map(|number| number.to_le_bytes()[..3].to_vec()));
    let mut body =
        [&b"WEBP"[..], &chunk(b"VP8X", &[&[2, 0, 0, 0], &numbers(&[239, 179])[..]].concat()), &chunk(b"ANIM", &[0; 6])]
            .concat();
    for frame in frames {
        // A still WebP's only chunk follows a header of 12 bytes. The flag 2 turns blending off.
        let still = encoded(frame, ImageFormat::WebP);
        body.extend(chunk(b"ANMF", &[&numbers(&[0, 0, 239, 179, 200])[..], &[2], &still[12..]].concat()));
    }
    chunk(b"RIFF", &body)
}

#[test]
fn animations_get_a_record_for_each_frame_and_a_copy_with_all_of_them() {
    let desk = Desk::new();
    let frames = [frame(0).rotate180(), frame(0), frame(1)];
    for (index, frame) in frames.iter().enumerate() {
        frame.save(desk.path(&format!("{index}.png"))).unwrap();
    }
    desk.ffmpeg("-framerate 5 -i %d.png -vf split[a][b];[a]palettegen[p];[b][p]paletteuse g.gif");
    desk.ffmpeg("-framerate 5 -i %d.png -f apng p.png");
    desk.write("w.webp", animated_webp(&frames));
    let decode = |name: &str| {
        let bytes = Cursor::new(desk.read(name));
        let frames = if name.ends_with("gif") {
            GifDecoder::new(bytes).unwrap().into_frames()
        } else {
            PngDecoder::new(bytes).unwrap().apng().unwrap().into_frames()
        };
        let facts = |frame: image::Frame| (std::time::Duration::from(frame.delay()), frame.into_buffer().into());
        Vec::from_iter(frames.map(|frame| facts(frame.unwrap())).map(|(delay, image)| (delay, beside_face(&image))))
    };
    for (name, copy, alike) in [("g.gif", "g.gif", "g.gif"), ("p.png", "p.png", "p.png"), ("w.webp", "w.png", "p.png")]
    {
        assert_eq!(desk.face_counts(name), [0, 1, 1], "{name}");
        desk.hide_by_cascade(&format!("{name} -o out"));
        assert_eq!(desk.face_counts(&format!("out/{copy}")), [0; 3], "{name}");
        for ((delay, copied), (_, original)) in decode(&format!("out/{copy}")).into_iter().zip(decode(alike)) {
            assert!(delay.as_millis() == 200 && psnr(copied, original, 65535.0) > 50.0, "{name}");
        }
    }
}

#[test]
fn each_page_of_a_tiff_is_scanned_and_copied() {
    let desk = Desk::new();
    let mut bytes = Cursor::new(Vec::new());
    let mut encoder = tiff::encoder::TiffEncoder::new(&mut bytes).unwrap();
    encoder.write_image::<tiff::encoder::colortype::Gray8>(40, 30, &[7; 1200]).unwrap();
    encoder.write_image::<tiff::encoder::colortype::RGB16>(240, 180, &frame(0).into_rgb16()).unwrap();
    desk.write("scan.tiff", bytes.into_inner());
    assert_eq!(desk.face_counts("scan.tiff"), [0, 1]);
    desk.hide_by_cascade("scan.tiff -o out");
    assert_eq!(desk.face_counts("out/scan.tiff"), [0, 0]);
    let mut pages = tiff::decoder::Decoder::new(Cursor::new(desk.read("out/scan.tiff"))).unwrap();
    assert_eq!((pages.dimensions().unwrap(), pages.colortype().unwrap()), ((40, 30), tiff::ColorType::Gray(8)));
    pages.next_image().unwrap();
    assert_eq!((pages.dimensions().unwrap(), pages.colortype().unwrap()), ((240, 180), tiff::ColorType::RGB(16)));
}

#[test]
fn copies_and_crops_keep_the_colour_profile_and_16_bits() {
    let desk = Desk::new();
    // The profile has a curve, a name and a serial number, in a header of 128 bytes and three tags of 12 each.
    let curve = b"curv\0\0\0\0\0\0\0\x01\x02\x33";
    let entry = |name: &[u8], offset: u32, length: u32| [name, &offset.to_be_bytes(), &length.to_be_bytes()].concat();
    let header =
        [&[0, 0, 0, 200][..], &[2; 8], b"mntrRGB XYZ ", &[2; 12], b"acsp", &[0; 8], b"SERIAL", &[0; 74]].concat();
    let table = [entry(b"rTRC", 168, 14), entry(b"desc", 184, 8), entry(b"mmod", 192, 8)].concat();
    let profile = [&header[..], &3_u32.to_be_bytes(), &table, curve, b"\0\0Ada's TV", b"SERIAL42"].concat();
    fn write(image: &DynamicImage, mut encoder: impl ImageEncoder, profile: &[u8]) {
        encoder.set_icc_profile(profile.to_vec()).unwrap();
        image.write_with_encoder(encoder).unwrap();
    }
    let mut deep = frame(0).into_rgb16();
    for (sample, low) in deep.iter_mut().zip((0..251).cycle()) {
        *sample = *sample & 0xff00 | low;
    }
    let deep = DynamicImage::from(deep);
    let create = |name: &str| std::fs::File::create(desk.path(name)).unwrap();
    write(&frame(0), JpegEncoder::new(create("j.jpg")), &profile);
    write(&frame(0), WebPEncoder::new_lossless(create("w.webp")), &profile);
    write(&deep, PngEncoder::new(create("p.png")), &profile);
    write(&deep, image::codecs::tiff::TiffEncoder::new(create("t.tif")), &profile);
    // A JPEG 2000 file gets the profile in the place of its `colr` box of 15 bytes, which is inside its `jp2h` box.
    desk.ffmpeg("-i p.png k.jp2");
    // ffmpeg 4.4 marks 16-bit RGB as YUV when it writes JPEG 2000, so with that version the file has 8 bits.
    let has_deep_jp2 = desk.video_facts("k.jp2", "pix_fmt") == "rgb48le";
    if !has_deep_jp2 {
        desk.ffmpeg("-i p.png -pix_fmt rgb24 k.jp2");
    }
    let mut jp2 = desk.read("k.jp2");
    let [header, color] = [b"jp2h", b"colr"].map(|name| jp2.windows(4).position(|word| word == name).unwrap() - 4);
    jp2.splice(color..color + 15, [&211_u32.to_be_bytes()[..], b"colr\x02\0\0", &profile].concat());
    jp2[header + 3] += 211 - 15;
    desk.write("k.jp2", jp2);

    desk.hide_by_cascade("j.jpg w.webp p.png t.tif k.jp2 -o out/hidden");
    desk.detect("j.jpg w.webp p.png t.tif k.jp2 --annotate out/boxes --crops out/crops");
    assert_eq!(desk.outputs("out").len(), 15);
    for (name, bytes) in desk.outputs("out") {
        let mut decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format().unwrap().into_decoder().unwrap();
        let kept = decoder.icc_profile().unwrap().unwrap();
        assert!(contains(&kept, curve) && !contains(&kept, b"Ada") && !contains(&kept, b"SERIAL"), "{name}");
        let is_deep = name.contains("/p") || name.contains("/t") || name.contains("/k") && has_deep_jp2;
        assert_eq!(decoder.color_type() == image::ColorType::Rgb16, is_deep, "{name}");
    }
    for name in ["out/hidden/p.png", "out/boxes/t.png"] {
        assert!(beside_face(&open(&desk, name)) == beside_face(&deep), "{name}");
    }
}

#[test]
fn heif_photos_keep_their_alpha_and_may_have_any_chroma() {
    let desk = Desk::new();
    // ffmpeg cannot write these files, so they are stored. Each was encoded from `frame(0)`. The right half of the AVIF is invisible.
    for (name, bytes) in [
        ("a.heic", &include_bytes!("../../../tests/data/chroma-422.heic")[..]),
        ("b.heic", include_bytes!("../../../tests/data/chroma-444.heic")),
        ("c.avif", include_bytes!("../../../tests/data/half-transparent.avif")),
    ] {
        desk.write(name, bytes);
        assert_eq!(desk.face_counts(name), [1], "{name}");
        desk.hide_by_cascade(&format!("{name} -o out"));
        let copy = open(&desk, &format!("out/{}.{}", &name[..1], if name == "c.avif" { "png" } else { "jpg" }));
        assert!(psnr(beside_face(&copy), beside_face(&frame(0)), 65535.0) > 30.0, "{name}");
        let is_right = |(x, _, pixel): (u32, u32, &image::Rgba<u8>)| {
            pixel[3].abs_diff(if x >= 120 && name == "c.avif" { 0 } else { 255 }) < 8
        };
        // The mask ends at row 156.
        assert!(copy.into_rgba8().enumerate_pixels().filter(|(_, y, _)| *y > 160).all(is_right), "{name}");
    }
    let run = finish(desk.command("detect --backend cpu b.heic").env("PATH", ""), &[]);
    assert!(run.status == 1 && run.err.contains("apt install ffmpeg"), "{}", run.err);
}

#[test]
fn a_jpeg_keeps_its_quality_unless_another_is_asked_for() {
    let desk = Desk::new();
    for quality in [40, 75, 97] {
        desk.write("a.jpg", jpeg(&astronaut(), quality));
        desk.hide_by_cascade("a.jpg -o out");
        let ratio = desk.read("out/a.jpg").len() as f64 / desk.read("a.jpg").len() as f64;
        assert!((0.85..1.05).contains(&ratio), "{quality}: {ratio}");
        assert!(psnr(beside_face(&open(&desk, "out/a.jpg")), beside_face(&open(&desk, "a.jpg")), 65535.0) > 42.0);
    }
    desk.hide_by_cascade("a.jpg -o out --quality 40");
    let ratio = desk.read("out/a.jpg").len() as f64 / jpeg(&astronaut(), 40).len() as f64;
    assert!((0.85..1.1).contains(&ratio), "{ratio}");
}

#[test]
fn kept_metadata_never_includes_a_picture() {
    use exif::{Field, In, Tag, Value};
    let desk = Desk::new();
    let thumbnail = jpeg(&frame(0).thumbnail(40, 30), 50);
    let field = |tag, ifd_num, value| Field { tag, ifd_num, value };
    let fields = [
        field(Tag::Artist, In::PRIMARY, Value::Ascii(vec![b"Ada".to_vec()])),
        field(Tag::MakerNote, In::PRIMARY, Value::Undefined(thumbnail.clone(), 0)),
        field(Tag::Compression, In::THUMBNAIL, Value::Short(vec![6])),
    ];
    let mut writer = exif::experimental::Writer::new();
    let mut exif = Cursor::new(Vec::new());
    for field in &fields {
        writer.push_field(field);
    }
    writer.set_jpeg(&thumbnail, In::THUMBNAIL);
    writer.write(&mut exif, true).unwrap();
    let xmp = format!(
        "http://ns.adobe.com/xap/1.0/\0<x:xmpmeta><rdf:Description GPano:ProjectionType='equirectangular' \
         GDepth:Data='BLOB'><xmp:Thumbnails>BLOB</xmp:Thumbnails><odd:Preview>{}</odd:Preview></rdf:Description></x:xmpmeta>",
        "BLOB".repeat(100)
    );
    let segment =
        |number: u8, body: &[u8]| [&[0xff, 0xe0 + number], &(body.len() as u16 + 2).to_be_bytes(), body].concat();
    let photo = jpeg(&frame(0), 90);
    let exif = [b"Exif\0\0", &exif.get_ref()[..]].concat();
    let segments = [segment(1, &exif), segment(1, xmp.as_bytes()), segment(2, &[b"MPF\0", &thumbnail[..]].concat())];
    desk.write("a.jpg", [&photo[..2], &segments.concat(), &photo[2..], &thumbnail].concat());

    desk.hide_by_cascade("a.jpg -o bare");
    assert!([&b"Exif"[..], b"GPano"].iter().all(|text| !contains(&desk.read("bare/a.jpg"), text)));
    desk.hide_by_cascade("a.jpg -o kept --keep-metadata");
    let copy = desk.read("kept/a.jpg");
    let exif = exif::Reader::new().read_from_container(&mut Cursor::new(&copy)).unwrap();
    assert_eq!(Vec::from_iter(exif.fields().map(|field| field.display_value().to_string())), ["\"Ada\""]);
    assert!(contains(&copy, b"GPano:ProjectionType=\"equirectangular\""));
    assert!(!contains(&copy, b"BLOB") && !contains(&copy[2..], b"\xff\xd8\xff"));
}

#[test]
fn only_a_jpeg_that_lacks_a_part_gets_a_warning() {
    let desk = Desk::new();
    for (progressive, restart_interval) in [(false, 0), (false, 8), (true, 0)] {
        let mut whole = Vec::new();
        let mut encoder = jpeg_encoder::Encoder::new(&mut whole, 85);
        encoder.set_progressive(progressive);
        encoder.set_restart_interval(restart_interval);
        encoder.encode(frame(0).as_bytes(), 240, 180, jpeg_encoder::ColorType::Rgb).unwrap();
        let length = whole.len();
        let open_ended = &whole[..whole.len() - 2];
        // In a progressive file, a hole is certain to be noticed only if it takes the start of a scan.
        let next_scan = (length / 2..length).find(|&at| whole[at..].starts_with(b"\xff\xda"));
        let hole_end = next_scan.map_or(length * 2 / 3, |start| start + 20);
        for (name, bytes, is_damaged) in [
            ("whole", whole.clone(), false),
            ("no end marker", open_ended.to_vec(), false),
            ("a phone's trailer in its place", [open_ended, b"\0\0\x01\x0aImage_UTC_Data SEFT"].concat(), false),
            ("a hole", [&whole[..length / 2], &whole[hole_end..]].concat(), true),
            ("zeros", [&whole[..length / 2], &vec![0; hole_end - length / 2], &whole[hole_end..]].concat(), true),
            ("cut", whole[..length * 9 / 10].to_vec(), true),
        ] {
            desk.write("a.jpg", bytes);
            let run = desk.succeed("detect --backend cpu a.jpg");
            assert_eq!(run.err.contains("the JPEG is"), is_damaged, "{name}, {progressive}, {restart_interval}");
        }
    }
}
