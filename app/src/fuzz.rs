//! Each parser of outside bytes, with what must hold for whatever it accepts. The fuzz targets and the property tests
//! call these.

use std::io::Cursor;

use haarscope_core::{Backend, Cascade, Detector, Options, Params, filter::Kernel};

use crate::{
    settings::Settings,
    source::{self, Decoding, Pull},
    text,
};

/// A cascade that loads must scan without a panic. Gives whether it loaded.
pub fn cascade(bytes: &[u8]) -> bool {
    let Ok(cascade) = Cascade::from_bytes(bytes) else { return false };
    let (width, height) = (cascade.window().width + 2, cascade.window().height + 1);
    if width * height <= 4096 {
        let picture = image::GrayImage::from_fn(width, height, |x, y| image::Luma([(x * 97 + y * y * 31) as u8]));
        let mut detector =
            Detector::with_options(Options::new().backend(Backend::Reference)).expect("it needs nothing");
        detector.detect(&cascade, &picture, &Params::new()).expect("a checked cascade can scan");
    }
    true
}

/// Each frame of a Y4M stream must have pixels. Gives whether it was read to its end.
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

/// A kernel must read back from its own text. Gives whether there was one.
pub fn kernel(bytes: &[u8]) -> bool {
    let Ok(kernel) = text::decode(bytes).parse::<Kernel>() else { return false };
    assert_eq!(kernel.to_string().parse::<Kernel>().ok(), Some(kernel));
    true
}

/// Settings must read back from the file that they are saved as. Gives whether there were any.
pub fn settings(bytes: &[u8]) -> bool {
    let Ok(settings) = Settings::from_toml(&text::decode(bytes)) else { return false };
    let saved = settings.to_toml().expect("what was read can be written");
    assert_eq!(Settings::from_toml(&saved).and_then(|again| again.to_toml()).ok(), Some(saved));
    true
}
