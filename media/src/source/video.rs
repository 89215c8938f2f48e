//! Reads a video file through ffmpeg, as frames for detection and display, and seeks in it.

use std::{ffi::OsString, sync::Arc};

use anyhow::{Context, Result, ensure};
use haarscope_core::{YuvFormat, YuvImage};

use super::{
    Origin, Parts, Picture, Pixels, Pull, Source, Splitting,
    ffmpeg::{Decoder, Killed, RawFrame, RawLayout, Spares},
    planar::Ratio,
    probe::{VideoInfo, ffprobe},
    tone_map::ToneMap,
};

/// Seeking forward by fewer frames than this decodes them, which is quicker than starting ffmpeg again.
const NEAR: u64 = 20;
/// The frames a second of a video that does not state its rate.
pub(crate) const USUAL_RATE: f64 = 25.0;

/// Starts the decoders of one video, and turns their frames into pictures.
pub(super) struct PictureMaker {
    info: Arc<VideoInfo>,
    tone_map: Option<ToneMap>,
    /// It is set if the frames stay in their own planes. Others are converted to RGB by ffmpeg.
    yuv: Option<YuvFormat>,
}

impl PictureMaker {
    pub fn new(info: Arc<VideoInfo>) -> Self {
        let color = &info.format.color;
        let is_bt2020 = color.primaries.as_deref().is_none_or(|primaries| primaries == "bt2020");
        let tone_map = color.hdr_transfer().map(|transfer| ToneMap::new(transfer, is_bt2020));
        let is_planar = info.decoded_format.replacen("yuvj", "yuv", 1) == info.format.pixels.name();
        // Each field of an interlaced frame has chroma rows of its own.
        let is_plain = is_planar && tone_map.is_none() && info.format.field_order.is_none();
        let yuv = info.format.as_yuv().filter(|_| is_plain);
        Self { info, tone_map, yuv }
    }

    /// `options` are ffmpeg's, for its input.
    pub fn start_decoder(&self, options: &[String]) -> Result<Decoder> {
        let format = self.info.format.pixels;
        let layout = match self.yuv {
            Some(_) => RawLayout::OwnYuv { format, name: self.info.decoded_format.clone() },
            None => RawLayout::Rgb { has_alpha: format.has_alpha, is_deep: self.tone_map.is_some() },
        };
        let options = Vec::from_iter(options.iter().map(OsString::from).chain(self.info.input_options()));
        Decoder::start(&options, self.info.cropping_filters.as_deref(), layout)
    }

    pub fn picture(&self, mut frame: RawFrame, spares: &Spares, index: u64, time: Option<f64>) -> Result<Picture> {
        let pixel_aspect = frame.info.pixel_aspect.map_or(1.0, Ratio::value);
        if let Some(tone_map) = &self.tone_map {
            let mapped = tone_map.apply(&frame.bytes, self.info.format.pixels.has_alpha);
            spares.give(std::mem::replace(&mut frame.bytes, mapped));
        }
        let pixels: Pixels = match self.yuv {
            Some(format) => YuvImage::new(Arc::new(spares.lend(frame.bytes)), frame.info.size, format)?.into(),
            None => frame.into_image()?.into(),
        };
        let origin = Origin::VideoFile(self.info.clone());
        Ok(Picture { pixel_aspect, origin, ..Picture::of_pixels(pixels, index, time) })
    }
}

pub(super) struct Video {
    maker: PictureMaker,
    decoder: Option<Decoder>,
    /// The index of the next frame.
    next: u64,
    /// Each frame's time. It is empty until the timeline has been asked for.
    times: Vec<f64>,
}

impl Video {
    pub fn new(info: VideoInfo) -> Self {
        Self { maker: PictureMaker::new(Arc::new(info)), decoder: None, next: 0, times: Vec::new() }
    }

    /// Starts ffmpeg, and decodes the frame whose index is `self.next`.
    ///
    /// In some formats ffmpeg can start only at the key frame after the time that it is given. So that time is moved
    /// back until the wanted frame comes.
    fn start(&mut self) -> Result<Option<RawFrame>> {
        let halfway_to = |index: usize| Some(self.times.get(index.checked_sub(1)?)?.midpoint(*self.times.get(index)?));
        let earliest = halfway_to(self.next as usize);
        let latest = halfway_to(self.next as usize + 1).unwrap_or(f64::MAX);
        let mut back = 0.0;
        loop {
            let from = earliest.map_or(0.0, |earliest| (earliest - back).max(0.0));
            let seek = ["-ss".to_owned(), format!("{from:.6}")];
            let decoder = self.decoder.insert(self.maker.start_decoder(if from > 0.0 { &seek } else { &[] })?);
            let time_of = |frame: &RawFrame| frame.info.time().map(|time| time + from);
            let is_early = |frame: &RawFrame| time_of(frame).zip(earliest).is_some_and(|(time, limit)| time < limit);
            let frame =
                std::iter::from_fn(|| decoder.next().transpose()).find(|frame| !frame.as_ref().is_ok_and(is_early));
            match frame {
                frame if from == 0.0 => return frame.transpose(),
                Some(Ok(frame)) if time_of(&frame).is_none_or(|time| time <= latest) => {
                    // Decoders log errors when they start between key frames, though the file is not damaged.
                    decoder.process.forget_errors();
                    return Ok(Some(frame));
                }
                _ => back = 4.0 * back + 2.0,
            }
        }
    }
}

impl Source for Video {
    fn pull(&mut self) -> Result<Pull> {
        let index = self.next;
        let frame = self.decoder.as_mut().map(Decoder::next).unwrap_or_else(|| self.start());
        let trouble = if index == 0 {
            "it is not a picture or a video that can be read"
        } else {
            "the video is damaged or cut short"
        };
        let is_files_fault = self.decoder.is_some() && !frame.as_ref().is_err_and(|error| error.is::<Killed>());
        let Some(frame) = (if is_files_fault { frame.context(trouble) } else { frame })? else {
            ensure!(index > 0, "it holds no frames");
            return Ok(Pull::End);
        };
        self.next += 1;
        let time = self.times.get(index as usize).copied().or(frame.info.time());
        let time = time.or(self.rate().map(|rate| index as f64 / rate));
        let spares = self.decoder.as_ref().map(|decoder| decoder.spares.clone()).unwrap_or_default();
        self.maker.picture(frame, &spares, index, time).map(Pull::Picture)
    }

    fn parts(&self, splitting: Splitting) -> Option<Parts> {
        Parts::plan(&self.maker.info, splitting)
    }

    fn rate(&self) -> Option<f64> {
        Some(self.decoder.as_ref().and_then(|decoder| decoder.rate).unwrap_or(USUAL_RATE))
    }

    /// Takes the times from the container's packets, so nothing has to be decoded.
    fn timeline(&mut self) -> Result<Option<Vec<f64>>> {
        let entries = "packet=pts_time,dts_time,flags:format=start_time";
        let output = ffprobe(
            &self.maker.info.path,
            &["-select_streams", "V:0", "-of", "compact=p=0", "-show_entries", entries],
        )?;
        let listing = String::from_utf8_lossy(&output);
        fn field<'a>(line: &'a str, name: &str) -> Option<&'a str> {
            line.split('|').find_map(|field| field.strip_prefix(name)?.strip_prefix('='))
        }
        let number = |line, name| field(line, name)?.parse::<f64>().ok();
        let start = listing.lines().rev().find_map(|line| number(line, "start_time")).unwrap_or(0.0);
        // The flag `D` marks a packet that the container's edit list hides, and `K` a key frame. What comes before the first
        // of those cannot be decoded.
        let has_flag = |line, flag| field(line, "flags").is_some_and(|flags| flags.contains(flag));
        let first_key = listing.lines().position(|line| has_flag(line, 'K')).unwrap_or(0);
        let key_time = listing.lines().nth(first_key).and_then(|line| number(line, "pts_time"));
        let is_decodable = |line| number(line, "pts_time").zip(key_time).is_none_or(|(own, key)| own >= key);
        let is_shown = |line| field(line, "flags").is_some() && !has_flag(line, 'D') && is_decodable(line);
        let shown = || listing.lines().skip(first_key).filter(|line| is_shown(line));
        let times = |name| shown().map(|line| Some(number(line, name)? - start)).collect::<Option<Vec<_>>>();
        let even = || (0..shown().count()).map(|index| index as f64 / self.rate().unwrap_or(USUAL_RATE)).collect();
        self.times = times("pts_time").or_else(|| times("dts_time")).unwrap_or_else(even);
        self.times.sort_by(f64::total_cmp);
        Ok(Some(self.times.clone()).filter(|times| !times.is_empty()))
    }

    fn seek(&mut self, index: u64) -> Result<()> {
        match &mut self.decoder {
            Some(decoder) if (self.next..self.next + NEAR).contains(&index) => {
                (self.next..index).try_for_each(|_| decoder.next().map(drop))?
            }
            _ => self.decoder = None,
        }
        self.next = index;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seeking_gives_the_frame_that_playing_gives() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["clip.mp4", "clip.mkv", "clip.ts"] {
            let path = folder.path().join(name);
            let options = "-v error -f lavfi -i testsrc=size=96x64:rate=10:duration=6 -g 20 -pix_fmt yuv420p";
            assert!(
                std::process::Command::new("ffmpeg").args(options.split(' ')).arg(&path).status().unwrap().success()
            );
            let mut video = Video::new(VideoInfo::read(&path).unwrap());
            let next = |video: &mut Video| {
                if let Pull::Picture(picture) = video.pull().unwrap() { Some(picture) } else { None }
            };
            let played: Vec<_> = std::iter::from_fn(|| next(&mut video)).collect();
            assert_eq!((played.len(), video.timeline().unwrap().unwrap().len()), (60, 60), "{name}");
            for index in [25, 24, 27, 59, 0, 40, 1] {
                video.seek(index).unwrap();
                let picture = next(&mut video).unwrap();
                assert!(
                    picture.index == index && *picture.image == *played[index as usize].image,
                    "{name}, frame {index}"
                );
            }
        }
    }
}
