//! Joins a silent video with the sound tracks of its source, and with the source's metadata if that is to be kept.

use std::io;

use anyhow::{Context, Result};

use super::{codec::is_full_featured, encoder::SilentVideo, sphere};
use crate::{
    output::{options::CopyOptions, outputs::Outputs, scrub::is_encoded_blob, whole_file::WholeFile},
    paths::has_extension,
    source::{
        ffmpeg,
        ffmpeg::{Killed, Process},
        probe::{Tags, VideoInfo},
    },
};

/// The containers whose clock may jump. For these, ffmpeg counts time from the start of the tracks that it reads, and
/// not from the start of the file.
const BROADCAST_CONTAINERS: &[&str] = &["mpegts", "mpeg", "ogg", "dhav"];

/// The extensions of MOV and of MP4, which is derived from it.
const QUICKTIME_EXTENSIONS: &[&str] = &["mp4", "m4v", "mov"];

/// A sound track to keep: its number among the source's sound tracks, and its encoder or `copy`. `None` leaves the
/// choice of encoder to ffmpeg.
type Track = (usize, Option<&'static str>);

/// The length of a language's code with its script and its region, such as `zh-Hant-TW`. A longer tag is something else.
const LONGEST_LANGUAGE: usize = 12;

/// Returns the encoder that loses least of a track in this codec.
fn faithful_encoder(codec: &str) -> &'static str {
    let is_lossless = codec.starts_with("pcm_") || ["alac", "flac"].contains(&codec);
    if is_lossless { "alac" } else { "aac" }
}

/// Returns the uses of `option` that remove each tag which may hold an encoded picture.
fn removing_pictures(option: &str, tags: &Tags) -> Vec<String> {
    let with_pictures = tags.iter().filter(|(_, value)| is_encoded_blob(value));
    with_pictures.flat_map(|(name, _)| [option.to_owned(), format!("{name}=")]).collect()
}

pub(super) struct Muxer<'a> {
    pub source: &'a VideoInfo,
    pub outputs: &'a Outputs,
    /// True if the video has all the source's frames. Otherwise the sound is cut where the frames end.
    pub is_complete: bool,
    pub options: CopyOptions,
}

impl Muxer<'_> {
    /// Returns the finished file, and warnings that name what could not be kept.
    pub fn finish(&self, mut video: SilentVideo) -> Result<(WholeFile, Vec<String>)> {
        let all = if self.options.no_sound { &[][..] } else { &self.source.sound_tracks };
        let mut warnings = std::mem::take(&mut video.warnings);
        let is_cut = if all.is_empty() { Vec::new() } else { self.source.tracks_with_cut_sound()? };
        let mut tracks = Vec::<Track>::new();
        for (number, track) in all.iter().enumerate().filter(|(_, track)| track.is_known) {
            // Copying a track's packets would bring back the sound that was cut out, and only decoding drops it.
            let encoder = if is_cut[number] { faithful_encoder(&track.codec) } else { "copy" };
            tracks.push((number, Some(encoder)));
        }
        let mut joined = None;
        let holds_only_frames = has_extension(&video.file.target, &["y4m"]);
        if holds_only_frames {
            tracks.clear();
        } else if !tracks.is_empty() || self.options.keep_metadata {
            joined = self.try_join(&video, &tracks, false)?;
            if joined.is_none() {
                tracks = self.tracks_that_fit(&video, &tracks)?;
                joined = Some(self.join(&video, &tracks, false).with_context(|| video.file.failure())?);
            }
        }
        for (number, track) in all.iter().enumerate() {
            let outcome = match tracks.iter().find(|kept| kept.0 == number) {
                Some((_, Some("copy"))) => continue,
                Some(_) if is_cut[number] => "is encoded again, to leave out the sound that was cut",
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
        if self.options.keep_metadata && self.source.data_tracks > 0 {
            warnings.push("its data tracks cannot be kept".to_owned());
        }
        if self.options.keep_metadata && self.source.timecode.is_some() && !is_full_featured(&video.file.target) {
            warnings.push("its timecode cannot be kept".to_owned());
        }
        let file = joined.unwrap_or(video.file);
        match self.source.sphere.filter(|_| self.options.keep_metadata) {
            Some(tag) if tag.is_equirectangular && has_extension(&file.target, QUICKTIME_EXTENSIONS) => {
                sphere::add_tag(file.path(), tag).with_context(|| file.failure())?
            }
            Some(_) => warnings.push("its 360° tag is left out: only equirectangular MP4 and MOV keep one".to_owned()),
            None => {}
        }
        Ok((file, warnings))
    }

    /// Tries the start of each track on its own, first as it was meant and then with the usual encoder, and returns those that work.
    fn tracks_that_fit(&self, video: &SilentVideo, tracks: &[Track]) -> Result<Vec<Track>> {
        let encoder = is_full_featured(&video.file.target).then_some("aac");
        let mut fitting = Vec::new();
        for &(number, first_choice) in tracks {
            for track in [(number, first_choice), (number, encoder)] {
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
            let track = &source.sound_tracks[*number];
            let tag_option = format!("-metadata:s:a:{place}");
            if let Some(language) = track.language.as_ref().filter(|language| language.len() <= LONGEST_LANGUAGE) {
                command.args([&tag_option, &format!("language={language}")]);
            }
            command.args(removing_pictures(&tag_option, &track.tags));
        }
        let metadata_input = if self.options.keep_metadata { "1" } else { "-1" };
        command.args(["-map_metadata", metadata_input, "-map_chapters", metadata_input, "-fflags", "+bitexact"]);
        if self.options.keep_metadata {
            command.args(removing_pictures("-metadata", &source.tags));
            for (chapter, tags) in source.chapter_tags.iter().enumerate() {
                command.args(removing_pictures(&format!("-metadata:c:{chapter}"), tags));
            }
            command.args(source.timecode.iter().flat_map(|timecode| ["-timecode", timecode]));
            // ffmpeg drops the time of recording unless it is given by name.
            command.args(
                source.creation_time.iter().flat_map(|time| ["-metadata".to_owned(), format!("creation_time={time}")]),
            );
        }
        if self.options.keep_metadata && source.has_phone_tags && has_extension(&file.target, QUICKTIME_EXTENSIONS) {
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
