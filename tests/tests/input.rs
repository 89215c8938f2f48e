//! Tests of the input that people really supply: cascade files that are clean, oddly saved or broken, raw frames, and
//! parameters.

use std::io::Write;

use haarscope_core::{
    AsFrame, Backend, Cascade, Detector, Error, Frame, Options, Params, PixelFormat, analysis::Level,
};
use haarscope_tests::{
    cascades::{self, Kind},
    pictures,
};

const OLD: &str = include_str!("../golden/cascades/old_layout_trees.xml");
const CURRENT: &str = include_str!("../golden/cascades/accept_all_20x14.xml");

fn cpu() -> Detector {
    Detector::with_options(Options::new().backend(Backend::Cpu).threads(1)).unwrap()
}

#[test]
fn every_bundled_cascade_loads_under_both_its_names() {
    assert_eq!(
        Cascade::list_bundled().filter(|(name, _)| Cascade::bundled(name).unwrap().stages().len() > 10).count(),
        20
    );
    assert_eq!(Cascade::bundled("haarcascade_eye.xml").unwrap(), Cascade::bundled("eye").unwrap());
}

#[test]
fn a_file_saved_another_way_gives_the_same_tables() {
    for clean in [OLD, CURRENT] {
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
        let gzip = |bytes: &[u8]| {
            let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
            encoder.write_all(bytes).unwrap();
            encoder.finish().unwrap()
        };
        let (declaration, body) = clean.split_once('\n').unwrap();
        let variants = [
            body.into(),
            format!("\u{feff}{clean}").into(),
            format!("\n\n  {clean}\n\0\x1a").into(),
            clean.replace('\n', "\r\n").into(),
            clean.replace('\n', "\r").into(),
            clean
                .replace(" -1.<", " -1.000E+00<")
                .replace(" 2<", "\t+2.0<")
                .replace("0 0 ", "0 <!-- x, y --> 0 ")
                .into(),
            [declaration.as_bytes(), b"<!-- Castrill\xf3n -- 2007 -->", body.as_bytes()].concat(),
            utf16(&format!("\u{feff}{clean}"), u16::to_le_bytes),
            utf16(&format!("\u{feff}{clean}"), u16::to_be_bytes),
            utf16(clean, u16::to_le_bytes),
            utf16(clean, u16::to_be_bytes),
            gzip(clean.as_bytes()),
            gzip(&utf16(clean, u16::to_le_bytes)),
        ];
        for (index, bytes) in variants.iter().enumerate() {
            assert_eq!(
                Cascade::from_bytes(bytes).map_err(|error| error.to_string()),
                Ok(cascades::parse(clean)),
                "variant {index}"
            );
        }
    }
}

#[test]
fn each_fault_gets_its_own_message_and_line() {
    let cases = [
        (CURRENT.replace("HAAR", "HOG"), Some(3), "this is a HOG cascade"),
        ("\n<!DOCTYPE html>\n<html lang=\"en\"><head>".into(), None, "this is an HTML page"),
        (
            "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 930127\n".into(),
            None,
            "this is a Git LFS pointer",
        ),
        (CURRENT[..CURRENT.find("1 -1</leaf").unwrap()].into(), Some(8), "cut short: it ends inside <leafValues>"),
        (CURRENT[..CURRENT.find("ures>").unwrap()].into(), Some(11), "cut short"),
        (CURRENT.replace("0 -1 0 ", "0 -1 7 "), Some(8), "feature index 7 is out of range: the file has 1 features"),
        (CURRENT.replace("0 0 1 2 2", "20 0 1 2 2"), Some(12), "rectangle `20 0 1 2` does not fit in the 20x14 window"),
        (
            CURRENT.replace("1 -1</leaf", "0,5 -1</leaf"),
            Some(8),
            "`0,5` in <leafValues> is not a finite number; write decimals with a point",
        ),
        (CURRENT.replace("1 -1</leaf", "1</leaf"), Some(8), "needs 2 leaf values"),
        (CURRENT.replace("</weakClassifiers>", "</weak>"), Some(9), "malformed"),
        (CURRENT.replace("<width>20", "<width>99999"), Some(4), "each side must be from 3 to 1024"),
        (OLD.replace("9 1 6 4", "2 1 6 4"), Some(11), "tilted rectangle `2 1 6 4` does not fit"),
        (OLD.replace("<right_node>2", "<right_node>3"), Some(10), "node index 3 is out of range"),
        (OLD.replace("<left_node>1", "<left_node>0"), Some(10), "leads back to node 0"),
        ("<svg></svg>".into(), Some(1), "not an OpenCV cascade"),
        ("<opencv_storage><camera><rows>3</rows></camera></opencv_storage>".into(), Some(1), "has no <stages>"),
        ("<opencv_storage>".repeat(99), Some(1), "nested more than 32 deep"),
        (" ".into(), None, "the file is empty"),
    ];
    for (text, line, cause) in cases {
        let Err(Error::Cascade(error)) = Cascade::from_bytes(text.as_bytes()) else {
            panic!("accepted, in spite of: {cause}")
        };
        assert!(error.line() == line && error.to_string().contains(cause), "{error}\nexpected line {line:?}: {cause}");
    }
}

#[test]
fn a_file_truncated_at_any_byte_is_reported_as_cut_short() {
    for end in 1..OLD.trim_end().len() {
        let error = Cascade::from_bytes(&OLD.as_bytes()[..end]).unwrap_err().to_string();
        assert!(error.contains("cut short"), "at byte {end}: {error}");
    }
}

#[test]
fn a_mutated_cascade_is_refused_or_runs_like_the_reference() {
    let mut reference = Detector::with_options(Options::new().backend(Backend::Reference)).unwrap();
    let mut cpu = cpu();
    let frame = pictures::synthetic("blocks", 40, 36);
    let mut ran = 0;
    for seed in 0..3000 {
        let mut random = fastrand::Rng::with_seed(seed);
        let kind = Kind { lbp: random.bool(), tilted: true, extra_nodes: 2, ..Kind::default() };
        let mut bytes =
            if seed % 3 == 0 { OLD.into() } else { cascades::random(&mut random, kind, (14, 12), 2).into_bytes() };
        let at = random.usize(..bytes.len());
        let word = random
            .choice(["", "-", "0", "9", " ", " 1", "e30", "e-44", "4294967296", ".5", "<", "<_/>", "&x;", "é", "nan"])
            .unwrap();
        bytes.splice(at..(at + random.usize(..3)).min(bytes.len()), word.bytes());
        if let Ok(cascade) = Cascade::from_bytes(&bytes) {
            let [found, expected] = [&mut cpu, &mut reference]
                .map(|detector| detector.detect(&cascade, &frame, &Params::new().min_neighbors(0)).unwrap());
            assert_eq!(found, expected, "seed {seed}");
            ran += 1;
        }
    }
    assert!((100..2900).contains(&ran), "{ran} of 3000 were accepted");
}

#[test]
fn a_strided_bgr_slice_gives_the_same_detections_as_the_image() {
    let photo = pictures::sample("astronaut.png");
    let cascade = Cascade::bundled("frontalface_default").unwrap();
    let row = |row: &[u8]| row.chunks(3).flat_map(|rgb| [rgb[2], rgb[1], rgb[0]]).chain([9; 5]).collect::<Vec<_>>();
    let bytes: Vec<_> = photo.as_bytes().chunks(3 * 512).flat_map(row).collect();
    let frame = Frame::new(&bytes[..bytes.len() - 5], 512, 512, 1541, PixelFormat::Bgr).unwrap();
    assert_eq!(frame.to_gray(), photo.as_frame().to_gray());
    assert_eq!(
        cpu().detect(&cascade, frame, &Params::new()).unwrap(),
        cpu().detect(&cascade, &photo, &Params::new()).unwrap()
    );

    let error = |length: usize, stride| {
        Frame::new(&bytes[..length], 512, 512, stride, PixelFormat::Bgr).unwrap_err().to_string()
    };
    assert!(
        error(bytes.len() - 6, 1541).contains("needs 788987 bytes") && error(bytes.len(), 1535).contains("takes 1536")
    );
    assert!(error(9, usize::MAX).contains("the slice has 9"));
}

#[test]
fn invalid_parameters_are_explained() {
    let cascade = cascades::parse(CURRENT);
    let error =
        |params: Params| Level::all(&cascade, haarscope_core::Size::new(640, 480), &params).unwrap_err().to_string();
    for factor in [1.0, 0.5, f64::NAN, f64::INFINITY] {
        assert!(error(Params::new().scale_factor(factor)).contains("above 1"));
    }
    assert!(error(Params::new().scale_factor(1.000_000_1)).contains("more than 4096 pyramid levels"));
    assert!(error(Params::new().min_size_share(3.0)).contains("300%"));
}

#[test]
fn a_missing_file_can_be_told_from_a_bad_one() {
    let kind = |path| match Cascade::open(path) {
        Err(haarscope_core::Error::Cascade(error)) => error.io_kind(),
        other => panic!("{other:?}"),
    };
    assert_eq!(["gone.xml", "Cargo.toml"].map(kind), [Some(std::io::ErrorKind::NotFound), None]);
}
