//! Runs the filter stack on a picture, and converts the result for the detector and for the screen.

use std::{sync::Arc, time::Duration};

use anyhow::Result;
use haarscope_core::{
    Detector, Device,
    filter::{Filter, Image, Samples},
};
use haarscope_media::source::{Picture, Pixels};
use image::{DynamicImage, RgbImage};

use crate::viewer::colormap;

pub struct Filtered {
    /// The last filter's output, in its own sample depth.
    pub result: Image,
    /// The result clipped to 8 bits, which is what the detector sees.
    pub seen: Picture,
    /// The time and the device of each filter that is switched on. A device with no timer gives no time.
    pub timings: Vec<(Option<Duration>, Device)>,
}

/// Returns every sample of a picture as a float, whatever its depth.
fn values(image: &Image) -> Box<dyn Iterator<Item = f32> + '_> {
    match image.samples() {
        Samples::U8(samples) => Box::new(samples.iter().map(|&sample| sample.into())),
        Samples::U16(samples) => Box::new(samples.iter().map(|&sample| sample.into())),
        Samples::I16(samples) => Box::new(samples.iter().map(|&sample| sample.into())),
        Samples::F32(samples) => Box::new(samples.iter().copied()),
        Samples::F64(samples) => Box::new(samples.iter().map(|&sample| sample as f32)),
        _ => Box::new(std::iter::empty()),
    }
}

impl Filtered {
    pub fn new(detector: &mut Detector, picture: &Picture, chain: &[Filter]) -> Result<Self> {
        let timed = detector.filter_timed(&Image::from_frame(picture), chain, 1)?;
        let saturate = Filter::convolve("1".parse()?, 0.0).depth(haarscope_core::filter::Depth::U8);
        let bytes = match timed.image.samples() {
            Samples::U8(_) => timed.image.clone(),
            _ => detector.filter(&timed.image, &[saturate])?,
        };
        let seen = Picture { image: Pixels::Image(Arc::new(bytes.try_into()?)), ..picture.clone() };
        Ok(Self { result: timed.image, seen, timings: timed.times.into_iter().zip(timed.devices).collect() })
    }
}

/// Converts a result, or one of its channels, to a picture for the screen. Unless the result has 8 bits, it also returns
/// the values at the two ends of the colour scale.
///
/// Deep samples are scaled to fit. Where some are negative, a single channel goes from blue through black to orange, and
/// colour has its zero at middle grey.
pub fn for_display(result: &Image, channel: Option<usize>) -> Result<(DynamicImage, Option<[f32; 2]>)> {
    let single = channel.and_then(|channel| result.channel(channel));
    let image = single.as_ref().unwrap_or(result);
    if let Samples::U8(_) = image.samples() {
        return Ok((image.clone().try_into()?, None));
    }
    let size = image.size();
    let channels = image.channels();
    let colors = || values(image).enumerate().filter(|(at, _)| at % channels < 3).map(|(_, value)| value);
    let (least, most) = colors()
        .filter(|value| value.is_finite())
        .fold((0.0_f32, 0.0_f32), |(least, most), value| (least.min(value), most.max(value)));
    let reach = most.max(-least).max(1e-20);
    let is_signed = least < 0.0;
    let bytes = match (channels, is_signed) {
        (1, true) => colors().flat_map(|value| colormap::diverging(value / reach)).collect(),
        (1, false) => colors().flat_map(|value| [(255.0 * value / reach) as u8; 3]).collect(),
        (_, true) => colors().map(|value| (127.5 + 127.5 * value / reach) as u8).collect(),
        (_, false) => colors().map(|value| (255.0 * value / reach) as u8).collect(),
    };
    let picture = RgbImage::from_raw(size.width, size.height, bytes).unwrap_or_default();
    Ok((picture.into(), Some([if is_signed { -reach } else { 0.0 }, reach])))
}
