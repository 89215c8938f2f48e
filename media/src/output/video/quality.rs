//! Chooses how finely a video is encoded: as the user says, or else as finely as its source was.

use std::ops::RangeInclusive;

use crate::source::probe::VideoInfo;

/// The bits for each pixel of a typical H.264 video from the web, and the settings that keep one above a PSNR of 40 dB at
/// about its own size.
const WEB_BITS_PER_PIXEL: f64 = 0.04;
const WEB_RATE_FACTOR: f64 = 22.0;
const WEB_COARSEST: f64 = 30.0;
/// Each doubling of the source's bits lowers the settings by these steps, within these ranges. A rich source may have
/// grain or fast motion, which only the bound on the quantiser keeps.
const RATE_FACTOR_STEP: f64 = 1.5;
const COARSEST_STEP: f64 = 3.5;
const RATE_FACTORS: RangeInclusive<f64> = 16.0..=25.0;
const COARSEST: RangeInclusive<f64> = 17.0..=36.0;
/// These codecs hold as much as H.264 does in this many times the bits.
const NEWER_CODECS: [&str; 3] = ["hevc", "vp9", "av1"];
const NEWER_CODECS_GAIN: f64 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Quality {
    /// x264's constant rate factor. Lower is finer.
    pub rate_factor: f64,
    /// The coarsest quantiser that the encoder may use, for 8-bit samples.
    pub coarsest: Option<u8>,
}

impl Quality {
    /// `chosen` is the user's quality from 1 to 100. Frames that come from no file get the finest of the usual settings.
    pub fn new(chosen: Option<u8>, source: Option<&VideoInfo>) -> Self {
        chosen.map_or_else(|| Self::following(source.and_then(bits_per_pixel)), Self::chosen)
    }

    /// 75 gives about ffmpeg's default, and 90 the finest of the usual settings.
    fn chosen(quality: u8) -> Self {
        let rate_factor = (51.0 * (f64::from(100 - quality.clamp(1, 100)) / 99.0).powf(0.53)).round().max(1.0);
        Self { rate_factor, coarsest: None }
    }

    fn following(bits_per_pixel: Option<f64>) -> Self {
        let doublings = bits_per_pixel.map_or(f64::INFINITY, |bits| (bits / WEB_BITS_PER_PIXEL).log2());
        let within = |value: f64, range: RangeInclusive<f64>| value.round().clamp(*range.start(), *range.end());
        let rate_factor = within(WEB_RATE_FACTOR - RATE_FACTOR_STEP * doublings, RATE_FACTORS);
        let coarsest = within(WEB_COARSEST - COARSEST_STEP * doublings, COARSEST);
        Self { rate_factor, coarsest: Some(coarsest as u8) }
    }
}

fn bits_per_pixel(source: &VideoInfo) -> Option<f64> {
    let gain = if NEWER_CODECS.contains(&&*source.codec) { NEWER_CODECS_GAIN } else { 1.0 };
    let bits = gain * source.bit_rate? / (source.mean_rate? * source.size.area() as f64);
    Some(bits).filter(|bits| bits.is_normal() && *bits > 0.0)
}
