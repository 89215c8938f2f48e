//! Asks ffprobe what a video file holds: the format of its frames, and its other tracks.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    process::Stdio,
    thread,
};

use anyhow::{Context, Result};
use haarscope_core::Size;
use serde_json::Value;

use super::{
    aperture::cropping_filters,
    ffmpeg::{file_input, is_5_1_or_later, program, spawn},
    planar::{ColorTags, FieldOrder, FrameFormat, PixelFormat, Planes, Ratio},
};

/// Runs ffprobe on a file with these options, and returns what it prints.
pub(super) fn ffprobe(path: &Path, options: &[&str]) -> Result<Vec<u8>> {
    let mut command = program("ffprobe");
    command.args(["-v", "quiet"]).args(options).args(file_input(path));
    Ok(spawn(command.stdin(Stdio::null()).stdout(Stdio::piped()))?.wait_with_output()?.stdout)
}

fn ffprobe_json(path: &Path, options: &[&str]) -> Result<Value> {
    let output = ffprobe(path, &[&["-of", "json"], options].concat())?;
    serde_json::from_str(&String::from_utf8_lossy(&output)).context("ffprobe cannot describe it")
}

#[derive(Clone, Debug)]
pub struct SoundTrack {
    /// The codec's name, or the container's four-character code for it if ffmpeg does not know the codec.
    pub codec: String,
    pub is_known: bool,
    /// The time of its first sample, on the container's clock.
    pub start: Option<f64>,
    pub language: Option<String>,
    pub tags: Tags,
    /// Its place among all the file's streams.
    index: u64,
}

/// Names with their values.
pub type Tags = Vec<(String, String)>;

fn tags_of(owner: &Value) -> Tags {
    let tags = owner["tags"].as_object().into_iter().flatten();
    tags.map(|(name, value)| (name.clone(), value.as_str().unwrap_or_default().to_owned())).collect()
}

/// The tag that marks a video as covering a sphere, as a 360° camera's does.
#[derive(Clone, Copy, Debug)]
pub struct Sphere {
    /// True if a frame maps the whole sphere by longitude and latitude, which is the usual projection.
    pub is_equirectangular: bool,
    /// How the two eyes' views share a frame: `mono`, `left-right` or `top-bottom`.
    pub stereo_mode: &'static str,
}

impl Sphere {
    fn of(stream: &Value) -> Option<Self> {
        let side_data =
            |kind: &str| stream["side_data_list"].as_array()?.iter().find(|entry| entry["side_data_type"] == kind);
        let stereo_mode = match side_data("Stereo 3D").and_then(|entry| entry["type"].as_str()) {
            Some("side by side") => "left-right",
            Some("top and bottom") => "top-bottom",
            _ => "mono",
        };
        Some(Self {
            is_equirectangular: side_data("Spherical Mapping")?["projection"] == "equirectangular",
            stereo_mode,
        })
    }
}

/// What ffprobe says about a video file.
#[derive(Clone, Debug, Default)]
pub struct VideoInfo {
    pub path: PathBuf,
    /// ffmpeg's name for the container format.
    pub container: String,
    pub codec: String,
    /// ffmpeg's name for the pixel format that the codec decodes to.
    pub decoded_format: String,
    /// The format of the frames, with the planar pixel format that holds `decoded_format` without loss.
    pub format: FrameFormat,
    /// The time of the first frame, on the container's clock.
    pub start: Option<f64>,
    /// The time on that clock which ffmpeg counts as 0.
    clock_start: f64,
    /// The size of the first frames, before any rotation.
    pub size: Size,
    /// The file's length.
    pub seconds: Option<f64>,
    /// The mean number of frames a second.
    pub mean_rate: Option<f64>,
    /// The bits a second of the video, or of the whole file if that is all that is known.
    pub bit_rate: Option<f64>,
    pub sound_tracks: Vec<SoundTrack>,
    pub subtitle_tracks: usize,
    /// The number of video tracks. Only the first is read.
    pub video_tracks: usize,
    pub creation_time: Option<String>,
    /// The first frame's timecode, such as `10:00:00:00`.
    pub timecode: Option<String>,
    /// The number of tracks of other data than a timecode, such as a camera's route.
    pub data_tracks: usize,
    /// True if the file has tags with Apple's or Android's long names, such as that of the place.
    pub has_phone_tags: bool,
    pub sphere: Option<Sphere>,
    /// True for WebM with an alpha channel, which only the libvpx decoders read.
    needs_libvpx: bool,
    /// The filters that apply the container's crop and then its rotation, if ffmpeg would not crop.
    pub cropping_filters: Option<String>,
    /// The file's own tags, and those of each chapter.
    pub tags: Tags,
    pub chapter_tags: Vec<Tags>,
}

/// Returns the planar format for one of the pixel formats that `ffprobe -show_pixel_formats` describes.
fn planar_format(description: &Value) -> PixelFormat {
    let flag = |name: &str| description["flags"][name] == 1;
    let chroma_shift = ["log2_chroma_w", "log2_chroma_h"].map(|key| description[key].as_u64());
    let planes = match chroma_shift {
        _ if flag("rgb") || flag("palette") => Planes::Gbr,
        [Some(0), _] => Planes::Yuv444,
        [Some(_), Some(0)] => Planes::Yuv422,
        // Grey has no chroma planes, and gets the smallest.
        _ => Planes::Yuv420,
    };
    let has_alpha = flag("alpha") && !flag("palette");
    let depth = match description["components"][0]["bit_depth"].as_u64().unwrap_or(8) {
        ..=8 => 8,
        9..=10 => 10,
        // ffmpeg has no 12-bit 4:2:0 format with alpha.
        11..=12 if !(has_alpha && planes == Planes::Yuv420) => 12,
        _ => 16,
    };
    PixelFormat { planes, depth, has_alpha }
}

impl VideoInfo {
    pub fn read(path: &Path) -> Result<Self> {
        let report = thread::scope(|scope| {
            // The decoder's options depend on ffmpeg's version, which takes about as long to ask for as this report.
            scope.spawn(is_5_1_or_later);
            ffprobe_json(path, &["-show_streams", "-show_format", "-show_chapters", "-show_pixel_formats"])
        })?;
        let list = |name: &str| report[name].as_array().into_iter().flatten();
        let streams = |kind: &'static str| list("streams").filter(move |stream| stream["codec_type"] == kind);
        let text = |value: &Value| {
            let is_set = |text: &&str| !["unknown", "unspecified", "reserved"].contains(text);
            value.as_str().filter(is_set).map(str::to_owned)
        };
        let number = |value: &Value| value.as_str()?.parse::<f64>().ok();
        let start = |stream: &Value| number(&stream["start_time"]);
        let videos = || streams("video").filter(|stream| stream["disposition"]["attached_pic"] != 1);
        let video = videos().next().context("there is no video in it")?;

        let description = list("pixel_formats").find(|format| format["name"] == video["pix_fmt"]);
        let mut pixels = description.map(planar_format).unwrap_or_default();
        let codec = text(&video["codec_name"]).unwrap_or_default();
        let mut tags = video["tags"].as_object().into_iter().flatten();
        let needs_libvpx = ["vp8", "vp9"].contains(&codec.as_str())
            && tags.any(|(key, value)| key.eq_ignore_ascii_case("alpha_mode") && value == "1");
        pixels.has_alpha |= needs_libvpx;
        let is_gray = description.is_some_and(|format| format["nb_components"].as_u64() < Some(3));
        let color = ColorTags {
            is_full_range: text(&video["color_range"]).map(|range| range == "pc").or(is_gray.then_some(true)),
            matrix: text(&video["color_space"]).filter(|matrix| matrix != "gbr"),
            primaries: text(&video["color_primaries"]),
            transfer: text(&video["color_transfer"]),
            chroma_location: text(&video["chroma_location"]),
        };
        let sound_track = |stream: &Value| SoundTrack {
            codec: text(&stream["codec_name"]).or(text(&stream["codec_tag_string"])).unwrap_or_default(),
            is_known: text(&stream["codec_name"]).is_some() && stream["channels"] != 0,
            start: start(stream),
            language: text(&stream["tags"]["language"]),
            tags: tags_of(stream),
            index: stream["index"].as_u64().unwrap_or_default(),
        };
        let pixel_aspect = video["sample_aspect_ratio"].as_str().and_then(Ratio::parse);
        let field_order = video["field_order"].as_str().and_then(FieldOrder::parse);
        let mut file_tags = report["format"]["tags"].as_object().into_iter().flatten();
        let container = text(&report["format"]["format_name"]).unwrap_or_default();
        let side = |name: &str| video[name].as_u64().unwrap_or_default() as u32;
        let rate = |name: &str| video[name].as_str().and_then(Ratio::parse).map(Ratio::value);
        Ok(Self {
            path: path.to_owned(),
            cropping_filters: cropping_filters(path, &container, video),
            tags: tags_of(&report["format"]),
            chapter_tags: list("chapters").map(tags_of).collect(),
            container,
            codec,
            decoded_format: text(&video["pix_fmt"]).unwrap_or_default(),
            format: FrameFormat { pixels, color, pixel_aspect, field_order },
            start: start(video),
            clock_start: start(&report["format"]).unwrap_or_default(),
            size: Size::new(side("width"), side("height")),
            seconds: number(&video["duration"]).or(number(&report["format"]["duration"])),
            mean_rate: rate("avg_frame_rate").or(rate("r_frame_rate")),
            bit_rate: number(&video["bit_rate"]).or(number(&report["format"]["bit_rate"])),
            sound_tracks: streams("audio").map(sound_track).collect(),
            subtitle_tracks: streams("subtitle").count(),
            video_tracks: videos().count(),
            creation_time: text(&report["format"]["tags"]["creation_time"]),
            timecode: list("streams")
                .chain([&report["format"]])
                .find_map(|owner| ["timecode", "TIMECODE"].iter().find_map(|key| text(&owner["tags"][key]))),
            data_tracks: streams("data")
                .filter(|stream| !["tmcd", "text"].map(Value::from).contains(&stream["codec_tag_string"]))
                .count(),
            has_phone_tags: file_tags.any(|(key, _)| key.to_lowercase().starts_with("com.")),
            sphere: Sphere::of(video),
            needs_libvpx,
        })
    }

    /// Describes a file that ffprobe cannot read. Decoding it then gives ffmpeg's reason, which is more helpful.
    pub fn unknown(path: &Path) -> Self {
        Self { path: path.to_owned(), ..Self::default() }
    }

    /// Returns true if ffmpeg takes the file for a still picture.
    pub fn is_picture(&self) -> bool {
        self.container == "image2" || self.container == "ico" || self.container.ends_with("_pipe")
    }

    /// Returns the ffmpeg options that decode the file.
    pub fn input_options(&self) -> Vec<OsString> {
        let mut options = Vec::new();
        if self.needs_libvpx {
            options.extend(["-c:v", if self.codec == "vp9" { "libvpx-vp9" } else { "libvpx" }]);
        }
        if self.cropping_filters.is_some() {
            options.push("-noautorotate");
        }
        options.into_iter().map(Into::into).chain(file_input(&self.path)).collect()
    }

    /// Returns the time of the first frame, as ffmpeg counts it.
    pub(super) fn first_time(&self) -> f64 {
        self.start.map_or(0.0, |start| start - self.clock_start)
    }

    /// Returns the times of the key frames at which a seek to each of these times lands.
    pub(super) fn key_times(&self, times: &[f64]) -> Result<Vec<f64>> {
        let intervals =
            Vec::from_iter(times.iter().map(|time| format!("{:.3}%+#1", time + self.clock_start))).join(",");
        let entries = "packet=pts_time,flags";
        let report = ffprobe_json(
            &self.path,
            &["-select_streams", "V:0", "-read_intervals", &intervals, "-show_entries", entries],
        )?;
        let packets = report["packets"].as_array().into_iter().flatten();
        let keys = packets.filter(|packet| packet["flags"].as_str().is_some_and(|flags| flags.starts_with("K_")));
        Ok(keys
            .filter_map(|packet| Some(packet["pts_time"].as_str()?.parse::<f64>().ok()? - self.clock_start))
            .collect())
    }

    /// Returns, for each sound track, whether it holds sound that the file's edit list cuts out.
    ///
    /// A whole track hides a few packets too, which its decoder needs before the first sample or after the last.
    pub fn tracks_with_cut_sound(&self) -> Result<Vec<bool>> {
        const LEAD_IN_PACKETS: usize = 2;
        const LEAD_IN_SECONDS: f64 = 0.1;
        if !self.container.starts_with("mov") {
            return Ok(vec![false; self.sound_tracks.len()]);
        }
        let options =
            ["-select_streams", "a", "-of", "csv=p=0", "-show_entries", "packet=stream_index,duration_time,flags"];
        let listing = ffprobe(&self.path, &options)?;
        let mut hidden = Vec::new();
        for line in String::from_utf8_lossy(&listing).lines() {
            // The flag `D` marks a packet that the edit list hides.
            if let [index, seconds, flags, ..] = line.split(',').collect::<Vec<_>>()[..]
                && flags.contains('D')
            {
                hidden.push((index.parse::<u64>().ok(), seconds.parse().unwrap_or(LEAD_IN_SECONDS)));
            }
        }
        let is_cut = |track: &SoundTrack| {
            let own = hidden.iter().filter(|(index, _)| *index == Some(track.index));
            own.clone().count() > LEAD_IN_PACKETS && own.map(|(_, seconds)| seconds).sum::<f64>() > LEAD_IN_SECONDS
        };
        Ok(self.sound_tracks.iter().map(is_cut).collect())
    }

    /// Reads the HDR10 metadata of the first frame: its mastering display and its light levels, as ffprobe's objects.
    pub fn hdr10_metadata(&self) -> Result<Vec<Value>> {
        let options = ["-select_streams", "V:0", "-read_intervals", "%+#8", "-show_frames", "-show_streams"];
        let report = ffprobe_json(&self.path, &options)?;
        let lists = ["frames", "streams"].map(|owner| report[owner][0]["side_data_list"].as_array());
        Ok(lists.into_iter().flatten().flatten().cloned().collect())
    }
}
