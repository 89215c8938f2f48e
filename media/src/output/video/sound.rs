//! Joins a silent video with the sound tracks of its source, and with the source's metadata if that is to be kept.

use std::io;

use anyhow::{Context, Result};

use super::{codec::is_full_featured, encoder::SilentVideo, sphere};
use crate::{
    output::whole_file::{Outputs, WholeFile},
    paths::has_extension,
    source::{
        ffmpeg,
        ffmpeg::{Killed, Process},
        probe::VideoInfo,
    },
};

/// The containers whose clock may jump. For these, ffmpeg counts time from the start of the tracks that it reads, and
/// not from the start of the file.
const BROADCAST_CONTAINERS: &[&str] = &["mpegts", "mpeg", "ogg", "hls", "dhav"];

/// The extensions of MOV and of MP4, which is derived from it.
const QUICKTIME_EXTENSIONS: &[&str] = &["mp4", "m4v", "mov"];

/// A sound track to keep: its number among the source's sound tracks, and its encoder or `copy`. `None` leaves the
/// choice of encoder to ffmpeg.
type Track = (usize, Option<&'static str>);

pub(super) struct Muxer<'a> {
    pub source: &'a VideoInfo,
    pub outputs: &'a Outputs,
    /// True if the video has all the source's frames. Otherwise the sound is cut where the frames end.
    pub is_complete: bool,
    pub keeps_metadata: bool,
}

impl Muxer<'_> {
    /// Returns the finished file, and warnings that name what could not be kept.
    pub fn finish(&self, mut video: SilentVideo) -> Result<(WholeFile, Vec<String>)> {
        let all = &self.source.sound_tracks;
        let mut warnings = std::mem::take(&mut video.warnings);
        let known = (0..all.len()).filter(|&number| all[number].is_known);
        let mut tracks: Vec<Track> = known.map(|number| (number, Some("copy"))).collect();
        let mut joined = None;
        if !tracks.is_empty() || self.keeps_metadata {
            joined = self.try_join(&video, &tracks, false)?;
            if joined.is_none() {
                tracks = self.tracks_that_fit(&video, &tracks)?;
                joined = Some(self.join(&video, &tracks, false).with_context(|| video.file.failure())?);
            }
        }
        for (number, track) in all.iter().enumerate() {
            let outcome = match tracks.iter().find(|kept| kept.0 == number) {
                Some((_, Some("copy"))) => continue,
                Some(_) => "is encoded again, because this format cannot hold it as it is",
                None if track.is_known => "is left out, because it cannot be converted for this format",
                None => "is left out, because ffmpeg cannot read it",
            };
            warnings.push(format!("sound track {} ({}) {outcome}", number + 1, track.codec));
        }
        if self.source.subtitle_tracks > 0 {
            warnings.push("its subtitles are left out".to_owned());
        }
        if self.source.video_tracks > 1 {
            warnings.push(format!("only the first of its {} video tracks is copied", self.source.video_tracks));
        }
        let file = joined.unwrap_or(video.file);
        match self.source.sphere.filter(|_| self.keeps_metadata) {
            Some(tag) if tag.is_equirectangular && has_extension(&file.target, QUICKTIME_EXTENSIONS) => {
                sphere::add_tag(file.path(), tag).with_context(|| file.failure())?
            }
            Some(_) => warnings.push("its 360° tag is left out: only equirectangular MP4 and MOV keep one".to_owned()),
            None => {}
        }
        Ok((file, warnings))
    }

    /// Tries the start of each track on its own, first unchanged and then encoded again, and returns those that work.
    fn tracks_that_fit(&self, video: &SilentVideo, tracks: &[Track]) -> Result<Vec<Track>> {
        let encoder = is_full_featured(&video.file.target).then_some("aac");
        let mut fitting = Vec::new();
        for &(number, _) in tracks {
            for track in [(number, Some("copy")), (number, encoder)] {
                if self.try_join(video, &[track], tracks.len() > 1)?.is_some() {
                    fitting.push(track);
                    break;
                }
            }
        }
        Ok(fitting)
    }

    /// Like [`join`](Self::join), but returns `None` if ffmpeg refuses the tracks. A full disk is still an error.
    fn try_join(&self, video: &SilentVideo, tracks: &[Track], is_trial: bool) -> Result<Option<WholeFile>> {
        let is_refusal = |error: &anyhow::Error| {
            !error.is::<Killed>()
                && error.downcast_ref::<io::Error>().is_none_or(|error| error.kind() == io::ErrorKind::Other)
        };
        match self.join(video, tracks, is_trial) {
            Err(error) if is_refusal(&error) => Ok(None),
            joined => joined.map(Some).with_context(|| video.file.failure()),
        }
    }

    /// Writes the video and `tracks` to a new file. A trial stops after a second.
    fn join(&self, video: &SilentVideo, tracks: &[Track], is_trial: bool) -> Result<WholeFile> {
        let source = self.source;
        let file = self.outputs.create(&video.file.target)?;
        // In a broadcast container, the frames were timed from the first frame, but the sound may start before that.
        let is_broadcast = BROADCAST_CONTAINERS.contains(&source.container.as_str());
        let sound_starts = tracks.iter().filter_map(|track| source.sound_tracks[track.0].start);
        let lead =
            source.start.filter(|_| is_broadcast).map_or(0.0, |start| start - sound_starts.fold(start, f64::min));
        let mut command = ffmpeg::command("error");
        command.args(["-itsoffset", &format!("{:.6}", video.start + lead)]).args(ffmpeg::file_input(video.file.path()));
        if is_trial || !self.is_complete {
            command.args(["-t", &format!("{:.6}", if is_trial { 1.0 } else { video.end + lead })]);
        }
        command.args(ffmpeg::file_input(&source.path)).args(["-map", "0:v", "-c:v", "copy"]);
        for (place, (number, encoder)) in tracks.iter().enumerate() {
            command.args(["-map", &format!("1:a:{number}")]);
            command.args(encoder.iter().flat_map(|encoder| [format!("-c:a:{place}"), (*encoder).to_owned()]));
            if let Some(language) = &source.sound_tracks[*number].language {
                command.args([format!("-metadata:s:a:{place}"), format!("language={language}")]);
            }
        }
        let metadata_input = if self.keeps_metadata { "1" } else { "-1" };
        command.args(["-map_metadata", metadata_input, "-map_chapters", metadata_input, "-fflags", "+bitexact"]);
        if self.keeps_metadata {
            // ffmpeg drops the time of recording unless it is given by name.
            command.args(
                source.creation_time.iter().flat_map(|time| ["-metadata".to_owned(), format!("creation_time={time}")]),
            );
        }
        if self.keeps_metadata && source.has_phone_tags && has_extension(&file.target, QUICKTIME_EXTENSIONS) {
            command.args(["-movflags", "use_metadata_tags"]);
        }
        command.args(["-max_muxing_queue_size", "65536"]).arg(ffmpeg::file_url(file.path()));
        if is_broadcast {
            // A second output that discards the source's video makes ffmpeg count time as `lead` assumes.
            command.args(["-map", "1:V:0", "-c", "copy", "-f", "null", "-"]);
        }
        // Errors that ffmpeg recovers from are about a damaged source, which decoding has already reported.
        Process::start(&mut command)?.wait()?;
        Ok(file)
    }
}
