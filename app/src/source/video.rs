//! Video files, through ffmpeg.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};

use super::{
    Picture, Pull, Source,
    ffmpeg::{Decoder, file_url, spawn},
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

    /// A playlist inside the file may name other files, but never a network address.
    fn input(&self) -> [OsString; 4] {
        ["-protocol_whitelist".into(), "file".into(), "-i".into(), file_url(&self.path)]
    }

    /// Starts at frame `next`, by asking for a time halfway from the frame before.
    fn start(&self) -> Result<Decoder> {
        let pair = (self.next as usize).checked_sub(1).and_then(|before| self.times.get(before..before + 2));
        let seek = pair.into_iter().flat_map(|pair| ["-ss".into(), format!("{:.6}", pair[0].midpoint(pair[1])).into()]);
        Decoder::start(&seek.chain(self.input()).collect::<Vec<_>>())
    }
}

impl Source for Video {
    fn pull(&mut self) -> Result<Pull> {
        let (index, decoder) = (self.next, self.decoder.take().map_or_else(|| self.start(), Ok)?);
        let trouble = if index == 0 {
            "it is not a picture or a video that can be read"
        } else {
            "the video is damaged or cut short"
        };
        let Some((image, time)) = self.decoder.insert(decoder).next().context(trouble)? else {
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
        command.args(["-show_entries", "packet=pts_time,dts_time,flags:format=start_time"]).args(self.input());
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
