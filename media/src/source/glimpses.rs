//! Reads small pictures of a video's key frames, which can stand in while a seek decodes the wanted frame.

use std::ffi::OsString;

use anyhow::Result;

use super::{
    Origin, Picture,
    ffmpeg::{Decoder, RawLayout},
};

/// Yields small key frames in order, each with its time. It ends quietly at any damage.
pub struct Glimpses(Decoder);

impl Glimpses {
    /// Starts on the video that `frame` comes from, or returns `None` if that is no file. The pictures fit a square of
    /// `side` pixels, and lie at least `spacing` seconds apart.
    pub fn of(frame: &Picture, side: u32, spacing: f64) -> Result<Option<Self>> {
        let Origin::VideoFile(info) = &frame.origin else { return Ok(None) };
        // One thread leaves the others to the video that is playing.
        let options = ["-skip_frame", "nokey", "-threads", "1"].map(OsString::from);
        let options = Vec::from_iter(options.into_iter().chain(info.input_options()));
        let select = format!("select='isnan(prev_selected_t)+gte(t-prev_selected_t,{spacing})'");
        let scale = format!("scale={side}:{side}:force_original_aspect_ratio=decrease:flags=area");
        let filters = Vec::from_iter(info.cropping_filters.iter().cloned().chain([select, scale])).join(",");
        let layout = RawLayout::Rgb { has_alpha: false, is_deep: false };
        Decoder::start(&options, Some(&filters), layout).map(|decoder| Some(Self(decoder)))
    }
}

impl Iterator for Glimpses {
    type Item = Picture;

    fn next(&mut self) -> Option<Picture> {
        let frame = self.0.next().ok()??;
        let time = frame.info.time()?;
        Some(Picture::new(frame.into_image().ok()?, 0, Some(time)))
    }
}
