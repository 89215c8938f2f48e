use std::{
    io::ErrorKind,
    sync::{Arc, mpsc},
};

use anyhow::anyhow;
use image::GrayImage;

use super::*;
use crate::source::{Picture, Pull, Source, feed::BAD_FRAMES, yuv::Layout};

enum Event {
    /// The camera sends this many bytes of this value as a 2×2 grey frame.
    Frame(usize, u8),
    Unplug,
    Plug,
}

/// Returns a camera that acts out the events which the test sends. Each send blocks until the camera takes the event.
fn scripted() -> (Feed, mpsc::SyncSender<Event>) {
    struct Scripted(Arc<std::sync::Mutex<mpsc::Receiver<Event>>>);
    impl Capture for Scripted {
        fn read(&mut self) -> Result<Result<Picture>> {
            match self.0.lock().unwrap().recv()? {
                Event::Frame(bytes, value) => {
                    Ok(Layout::Gray.decode(&vec![value; bytes], 2, 2).map(|pixels| Picture::of_pixels(pixels, 0, None)))
                }
                _ => Err(anyhow!(UNPLUGGED)),
            }
        }

        fn rate(&self) -> Option<f64> {
            Some(15.0)
        }
    }
    let (sender, events) = mpsc::sync_channel(0);
    let events = Arc::new(std::sync::Mutex::new(events));
    let camera = Feed::start(Some(STALLED), move |_| {
        while !matches!(events.lock().unwrap().recv()?, Event::Plug) {}
        Ok(Opened::Live(Box::new(Scripted(events.clone()))))
    });
    sender.send(Event::Plug).unwrap();
    (camera, sender)
}

fn next(camera: &mut Feed) -> Result<(u64, u8)> {
    loop {
        if let Pull::Picture(picture) = camera.pull()? {
            return Ok((picture.index, picture.image.as_bytes()[0]));
        }
    }
}

#[test]
fn only_the_newest_frame_is_kept_and_short_frames_are_passed_over() {
    let (mut camera, events) = scripted();
    for (bytes, value) in [(4, 1), (3, 2), (4, 3), (9, 4), (0, 5)] {
        events.send(Event::Frame(bytes, value)).unwrap();
    }
    assert_eq!(next(&mut camera).unwrap(), (2, 4));
    assert_eq!(camera.rate(), Some(15.0));
}

#[test]
fn an_unplugged_camera_says_so_and_resumes_when_it_is_back() {
    let (mut camera, events) = scripted();
    events.send(Event::Frame(4, 1)).unwrap();
    assert_eq!(next(&mut camera).unwrap(), (0, 1));
    events.send(Event::Unplug).unwrap();
    assert!(next(&mut camera).unwrap_err().to_string().contains("unplugged"));
    events.send(Event::Plug).unwrap();
    events.send(Event::Frame(4, 2)).unwrap();
    assert_eq!(next(&mut camera).unwrap(), (1, 2));
}

#[test]
fn nothing_but_short_frames_is_reported() {
    let (mut camera, events) = scripted();
    for _ in 0..=BAD_FRAMES {
        events.send(Event::Frame(3, 0)).unwrap();
    }
    assert!(next(&mut camera).unwrap_err().to_string().contains("3 of the 4 bytes"));
}

#[test]
fn the_default_mode_is_smooth_and_a_request_narrows_it() {
    let modes = [
        "320x180@30:yuyv",
        "640x480@5:yuyv",
        "1920x1080@30:mjpeg",
        "1280x720@10:yuyv",
        "1280x720@30:mjpeg",
        "1280x720@60:mjpeg",
    ];
    let modes = modes.map(|mode| mode.parse::<Mode>().unwrap());
    let choose = |wanted: &str| Mode::choose(&modes, wanted.parse().ok().as_ref()).map(Mode::to_string);
    assert_eq!(choose("").as_deref(), Some("1280x720@30:mjpeg"));
    assert_eq!(choose("1280x720:YUYV").as_deref(), Some("1280x720@10:yuyv"));
    assert_eq!(choose("800x600"), None);
}

#[test]
fn cameras_are_found_by_index_or_name_and_again_under_a_new_index() {
    let cameras =
        [(0, "Integrated Camera"), (4, "Logitech C920")].map(|(index, name)| Info { index, name: name.into() });
    let find = |wanted, chosen| {
        devices::find(&cameras, wanted, chosen).map(|camera| camera.index).map_err(|error| error.to_string())
    };
    assert_eq!(
        [None, Some("4"), Some("/dev/video4"), Some("c920")].map(|wanted| find(wanted, None)),
        [Ok(0), Ok(4), Ok(4), Ok(4)]
    );
    let before = Info { index: 2, name: "Logitech C920".into() };
    assert_eq!(find(Some("2"), Some(&before)), Ok(4));
    assert!(find(Some("2"), None).unwrap_err().ends_with("0 (Integrated Camera), 4 (Logitech C920)"));
    assert!(devices::find(&[], None, None).unwrap_err().to_string().starts_with("no camera"));
    assert!(devices::explain_access(4, ErrorKind::PermissionDenied).to_string().contains("video"));
}

/// The expected checksums are those of OpenCV 4.14's `cvtColor` on the same bytes.
#[test]
fn yuv_conversions_equal_opencv() {
    let bytes: Vec<u8> =
        (0..64 * 48 * 2_u32).map(|index| (index.wrapping_pow(2).wrapping_mul(2_654_435_761) >> 24) as u8).collect();
    let checksum = |layout: Layout| {
        let image = layout.decode(&bytes, 64, 48).unwrap();
        image.as_bytes().iter().fold(0_u32, |sum, &byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    };
    assert_eq!(
        [Layout::I420, Layout::Yv12, Layout::Nv12, Layout::Yuyv].map(checksum),
        [123_207_252, 2_084_001_575, 3_680_434_558, 626_966_198]
    );
    assert_eq!(
        *Layout::Gray.decode(&bytes, 3, 2).unwrap(),
        GrayImage::from_raw(3, 2, bytes[..6].to_vec()).unwrap().into()
    );
    for layout in [Layout::I420, Layout::Yv12, Layout::Nv12, Layout::Yuyv, Layout::I422, Layout::I444] {
        let needed = layout.frame_bytes(5, 3);
        assert!(
            layout.decode(&bytes[..needed], 5, 3).is_ok() && layout.decode(&bytes[..needed - 1], 5, 3).is_err(),
            "{layout:?}"
        );
    }
}

#[cfg(feature = "camera")]
#[test]
fn mjpeg_without_huffman_tables_and_with_padding_decodes_and_so_do_raw_colours() {
    use nokhwa::utils::FrameFormat;
    let photo = image::RgbImage::from_fn(48, 32, |x, y| [(x * 5) as u8, (y * 7) as u8, 90].into());
    let mut jpeg = Vec::new();
    image::codecs::jpeg::JpegEncoder::new(&mut jpeg).encode_image(&photo).unwrap();
    let whole = native::decode(FrameFormat::MJPEG, &jpeg, 48, 32).unwrap();
    // This removes the Huffman tables, as cameras do. The encoder used the standard ones, which a decoder assumes.
    while let Some(at) = jpeg.windows(2).position(|marker| marker == [0xff, 0xc4]) {
        jpeg.drain(at..at + 2 + usize::from(u16::from_be_bytes([jpeg[at + 2], jpeg[at + 3]])));
    }
    jpeg.resize(48 * 32 * 4, 0);
    assert_eq!(*native::decode(FrameFormat::MJPEG, &jpeg, 48, 32).unwrap(), *whole);
    assert!(native::decode(FrameFormat::MJPEG, &jpeg[..40], 48, 32).is_err());
    assert_eq!(native::decode(FrameFormat::RAWBGR, &[1, 2, 3, 9], 1, 1).unwrap().as_bytes(), [3, 2, 1]);
    assert!(native::decode(FrameFormat::RAWRGB, &[1, 2], 1, 1).is_err());
}
