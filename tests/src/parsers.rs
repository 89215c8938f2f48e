//! Entry points for the fuzz targets and the property tests. Each function feeds arbitrary bytes to one parser, and
//! asserts what must be true of anything that the parser accepts.

use std::io::Cursor;

use haarscope_core::{Backend, Cascade, Detector, Options, Params, filter::Kernel};
use haarscope_jobs::settings::Settings;
use haarscope_media::{
    source,
    source::{Decoding, Pull},
    text,
};

/// Checks that a cascade that loads can scan a picture without a panic. Returns whether it loaded.
pub fn cascade(bytes: &[u8]) -> bool {
    let Ok(cascade) = Cascade::from_bytes(bytes) else { return false };
    let width = cascade.window().width + 2;
    let height = cascade.window().height + 1;
    if width * height <= 4096 {
        let picture = image::GrayImage::from_fn(width, height, |x, y| image::Luma([(x * 97 + y * y * 31) as u8]));
        let mut detector = Detector::with_options(Options::new().backend(Backend::Reference))
            .expect("the reference backend is always available");
        detector.detect(&cascade, &picture, &Params::new()).expect("a checked cascade can scan");
    }
    true
}

/// Checks that each frame of a Y4M stream has pixels and a finite time. Returns whether the whole stream was read.
pub fn y4m(bytes: &[u8]) -> bool {
    let stream = [b"YUV4MPEG2", bytes.strip_prefix(b"YUV4MPEG2").unwrap_or(bytes)].concat();
    let Ok(mut source) = source::open_stream(Box::new(Cursor::new(stream)), None, Decoding::PLAIN) else {
        return false;
    };
    loop {
        match source.pull() {
            Ok(Pull::Picture(picture)) => {
                assert!(picture.size().area() > 0 && picture.time.is_some_and(f64::is_finite))
            }
            end => return end.is_ok(),
        }
    }
}

/// Checks that a convolution kernel is unchanged by printing and parsing it. Returns whether the bytes were a kernel.
pub fn kernel(bytes: &[u8]) -> bool {
    let Ok(kernel) = text::decode(bytes).parse::<Kernel>() else { return false };
    assert_eq!(kernel.to_string().parse::<Kernel>().ok(), Some(kernel));
    true
}

/// Checks that settings are unchanged by saving and loading them. Returns whether the bytes were valid settings.
pub fn settings(bytes: &[u8]) -> bool {
    let Ok(settings) = Settings::from_toml(&text::decode(bytes)) else { return false };
    let saved = settings.to_toml().expect("what was read can be written");
    assert_eq!(Settings::from_toml(&saved).and_then(|again| again.to_toml()).ok(), Some(saved));
    true
}
