//! Video files, through ffmpeg.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use image::RgbImage;

use super::{
    Picture, Pull, Source,
    ffmpeg::{Decoder, Killed, file_url, spawn},
};

/// Decoding this many frames on is quicker than starting ffmpeg again.
const NEAR: u64 = 20;
const USUAL_RATE: f64 = 25.0;

pub(super) struct Video {
    path: PathBuf,
    decoder: Option<Decoder>,
    next: u64,
    times: Vec<f64>,
}

impl Video {
    pub fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), decoder: None, next: 0, times: Vec::new() }
    }

    /// Starts ffmpeg and decodes frame `next`.
    ///
    /// Some formats can only start at the key frame after the time asked for, so that time is moved back until it works.
    fn start(&mut self) -> Result<Option<(RgbImage, Option<f64>)>> {
        let halfway_to = |index: usize| Some(self.times.get(index.checked_sub(1)?)?.midpoint(*self.times.get(index)?));
        let (earliest, latest) =
            (halfway_to(self.next as usize), halfway_to(self.next as usize + 1).unwrap_or(f64::MAX));
        let mut back = 0.0;
        loop {
            let from = earliest.map_or(0.0, |earliest| (earliest - back).max(0.0));
            let seek = ["-ss".into(), format!("{from:.6}").into()].into_iter().filter(|_| from > 0.0);
            let decoder = self.decoder.insert(Decoder::start(&seek.chain(input(&self.path)).collect::<Vec<_>>())?);
            let is_early =
                |time: Option<f64>| time.zip(earliest).is_some_and(|(time, earliest)| time + from < earliest);
            let frame = std::iter::from_fn(|| decoder.next().transpose())
                .find(|frame| !frame.as_ref().is_ok_and(|frame| is_early(frame.1)));
            if from == 0.0 {
                return frame.transpose();
            }
            if let Some(Ok(frame)) =
                frame.filter(|frame| frame.as_ref().is_ok_and(|frame| frame.1.is_none_or(|time| time + from <= latest)))
            {
                // Starting between key frames makes decoders complain.
                decoder.first_error = None;
                return Ok(Some(frame));
            }
            back = 4.0 * back + 2.0;
        }
    }
}

/// A playlist inside the file may name other files, but never a network address.
pub(super) fn input(path: &Path) -> [OsString; 4] {
    ["-protocol_whitelist".into(), "file".into(), "-i".into(), file_url(path)]
}

impl Source for Video {
    fn pull(&mut self) -> Result<Pull> {
        let (index, frame) = (self.next, self.decoder.as_mut().map(Decoder::next).unwrap_or_else(|| self.start()));
        let trouble = if index == 0 {
            "it is not a picture or a video that can be read"
        } else {
            "the video is damaged or cut short"
        };
        let is_the_files = self.decoder.is_some() && !frame.as_ref().is_err_and(|error| error.is::<Killed>());
        let Some((image, time)) = (if is_the_files { frame.context(trouble) } else { frame })? else {
            ensure!(index > 0, "it holds no frames");
            return Ok(Pull::End);
        };
        self.next += 1;
        let time = self.times.get(index as usize).copied().or(time).or(self.rate().map(|rate| index as f64 / rate));
        Ok(Pull::Picture(Picture::new(image, index, time)))
    }

    fn rate(&self) -> Option<f64> {
        Some(self.decoder.as_ref().and_then(|decoder| decoder.rate).unwrap_or(USUAL_RATE))
    }

    /// Lists the packets, which takes no decoding.
    fn timeline(&mut self) -> Result<Option<Vec<f64>>> {
        let mut command = Command::new("ffprobe");
        command.args(["-v", "quiet", "-select_streams", "V:0", "-of", "compact=p=0"]);
        command.args(["-show_entries", "packet=pts_time,dts_time,flags:format=start_time"]).args(input(&self.path));
        let output = spawn(command.stdin(Stdio::null()).stdout(Stdio::piped()))?.wait_with_output()?;
        let listing = String::from_utf8_lossy(&output.stdout);
        fn field<'a>(line: &'a str, name: &str) -> Option<&'a str> {
            line.split('|').find_map(|field| field.strip_prefix(name)?.strip_prefix('='))
        }
        let number = |line, name| field(line, name)?.parse::<f64>().ok();
        let start = listing.lines().rev().find_map(|line| number(line, "start_time")).unwrap_or(0.0);
        // `D` marks a packet that an edit list hides.
        let shown = || listing.lines().filter(|line| field(line, "flags").is_some_and(|flags| !flags.contains('D')));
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
            assert!(Command::new("ffmpeg").args(options.split(' ')).arg(&path).status().unwrap().success());
            let mut video = Video::new(&path);
            let next = |video: &mut Video| {
                if let Pull::Picture(picture) = video.pull().unwrap() { Some(picture) } else { None }
            };
            let played: Vec<_> = std::iter::from_fn(|| next(&mut video)).collect();
            assert_eq!((played.len(), video.timeline().unwrap().unwrap().len()), (60, 60), "{name}");
            for index in [25, 24, 27, 59, 0, 40, 1] {
                video.seek(index).unwrap();
                let picture = next(&mut video).unwrap();
                assert!(
                    picture.index == index && picture.image == played[index as usize].image,
                    "{name}, frame {index}"
                );
            }
        }
    }
}
