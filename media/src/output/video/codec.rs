//! Chooses the codec, the quality and the tags of a video, as ffmpeg options.

use std::path::Path;

use haarscope_core::Size;
use serde_json::Value;

use super::quality::Quality;
use crate::{
    paths::has_extension,
    source::{
        ffmpeg::has_encoder,
        planar::{ColorTags, FieldOrder, FrameFormat, Planes, Ratio},
    },
};

/// A time base in which the frames of all the usual rates, 24000/1001 included, have whole timestamps.
pub(super) const DEFAULT_TIME_BASE: Ratio = Ratio(1, 120_000);
/// The finest time base that suits the usual rates and MPEG-4, which counts at most 65,535 ticks a second.
const MPEG4_TIME_BASE: Ratio = Ratio(1, 60_000);
const OPENH264_BITS_PER_PIXEL: f64 = 4.0;
/// x264's default preset takes four times as long as this one. Without the parameters, which let it spend its bits on
/// what later frames reuse, the files would be twice as large.
const X264_PRESET: &str = "superfast";
const X264_PARAMETERS: &str = "mbtree=1:rc-lookahead=10";
const X265_PRESET: &str = "veryfast";

/// A video that is to be encoded.
pub(super) struct Spec {
    pub format: FrameFormat,
    /// True if the frames are RGB only because they come from a filter or a camera. They are then stored as YUV 4:2:0,
    /// which every player reads.
    pub converts_to_yuv: bool,
    pub size: Size,
    /// The unit of the frames' timestamps, in seconds.
    pub time_base: Ratio,
    /// The nominal frames a second.
    pub rate: f64,
    pub quality: Quality,
    /// The source's HDR10 side data, as ffprobe describes it.
    pub hdr10: Vec<Value>,
}

/// The ffmpeg options that encode a video, and what the user should know about them.
pub(super) struct Settings {
    pub options: Vec<String>,
    /// The unit of the timestamps, which may be coarser than was asked for.
    pub time_base: Ratio,
    /// The size that the frames must be padded to.
    pub size: Size,
    pub warnings: Vec<String>,
}

/// Returns true for the containers that hold H.264 and H.265, colour tags, and a time for each frame.
pub(super) fn is_full_featured(path: &Path) -> bool {
    has_extension(path, &["mp4", "m4v", "mov", "mkv", "3gp", "3g2"])
}

/// Returns x265's parameters for a mastering display and content light levels.
fn hdr10_parameters(side_data: &[Value]) -> String {
    let find = |key: &str| side_data.iter().find_map(|entry| entry.get(key));
    let units = |key: &str, per_unit: f64| {
        let text = find(key)?.as_str()?;
        Some((Ratio::parse(text).map_or(0.0, Ratio::value) * per_unit).round())
    };
    let point =
        |name: &str| Some(format!("({},{})", units(&format!("{name}_x"), 5e4)?, units(&format!("{name}_y"), 5e4)?));
    let display = || {
        let green = point("green")?;
        let blue = point("blue")?;
        let red = point("red")?;
        let white = point("white_point")?;
        let most = units("max_luminance", 1e4)?;
        let least = units("min_luminance", 1e4)?;
        Some(format!(":master-display=G{green}B{blue}R{red}WP{white}L({most},{least})"))
    };
    let levels = || Some(format!(":max-cll={},{}", find("max_content")?.as_u64()?, find("max_average")?.as_u64()?));
    display().into_iter().chain(levels()).collect()
}

/// Returns the filters that give the frames their tags, and convert them to YUV first if that is wanted.
fn filters(spec: &Spec, path: &Path) -> String {
    let mut color = spec.format.color.clone();
    let mut filters = Vec::new();
    if spec.converts_to_yuv {
        // Where the tag is missing or ignored, players assume BT.709 for HD sizes and BT.601 for the rest.
        let matrix = if spec.size.height >= 720 && is_full_featured(path) { "bt709" } else { "smpte170m" };
        filters.push(format!("scale=out_color_matrix={matrix}:out_range=tv,format=yuv420p"));
        color = ColorTags { is_full_range: Some(false), matrix: Some(matrix.to_owned()), ..color };
    }
    let field = match spec.format.field_order {
        Some(FieldOrder::TopFirst) => "tff",
        Some(FieldOrder::BottomFirst) => "bff",
        None => "prog",
    };
    let range = color.is_full_range.map(|_| color.range_name().to_owned());
    let tags = [
        ("range", range),
        ("colorspace", color.matrix),
        ("color_primaries", color.primaries),
        ("color_trc", color.transfer),
    ];
    let tags: String = tags.into_iter().filter_map(|(name, value)| Some(format!(":{name}={}", value?))).collect();
    filters.push(format!("setparams=field_mode={field}{tags}"));
    filters.extend(spec.format.pixel_aspect.map(|aspect| format!("setsar={aspect}:max=65535")));
    filters.join(",")
}

pub(super) fn settings(spec: &Spec, path: &Path) -> Settings {
    let FrameFormat { pixels, field_order, color, .. } = &spec.format;
    let is_rgb = pixels.planes == Planes::Gbr && !spec.converts_to_yuv;
    let is_interlaced = field_order.is_some();
    let crf = spec.quality.rate_factor;
    let holds_alpha = pixels.has_alpha && has_extension(path, &["mov", "mkv"]);
    // The encoders choose their level by the rate, and would take the time base's ticks for frames.
    let rate = (spec.rate.min(240.0) * 1000.0).round();
    let mut warnings = Vec::new();
    let mut is_420 = spec.converts_to_yuv;
    let mut time_base = spec.time_base;
    let mut codec = if holds_alpha {
        match (has_extension(path, &["mkv"]), is_rgb) {
            (true, _) => "-c:v ffv1 -level 3".to_owned(),
            (false, true) => "-c:v png".to_owned(),
            (false, false) => format!("-c:v prores_ks -profile:v 4444 -q:v {}", (crf / 4.0).ceil()),
        }
    } else if is_full_featured(path) && pixels.depth > 8 && !is_interlaced && has_encoder("libx265") {
        // Phones and televisions play 10 bits only as H.265, and Apple's do so only under the tag `hvc1`.
        let tag = if has_extension(path, &["mkv"]) { "" } else { "-tag:v hvc1" };
        let cap = spec.quality.coarsest.map(|most| format!(":qpmax={most}")).unwrap_or_default();
        let hdr10 = hdr10_parameters(&spec.hdr10);
        format!(
            "-c:v libx265 -preset {X265_PRESET} -crf {crf} {tag} -x265-params log-level=none:fps={rate}/1000{cap}{hdr10}"
        )
    } else if is_full_featured(path) && has_encoder("libx264") {
        let encoder = if is_rgb && pixels.depth == 8 { "libx264rgb" } else { "libx264" };
        // x264's quantisers grow by 6 for each extra bit of depth.
        let most = spec.quality.coarsest.map(|most| most + 6 * (pixels.depth.min(10) - 8));
        let cap = most.map(|most| format!(":qpmax={most}")).unwrap_or_default();
        format!("-c:v {encoder} -preset {X264_PRESET} -crf {crf} -x264-params {X264_PARAMETERS}:fps={rate}/1000{cap}")
    } else if is_full_featured(path) && has_encoder("libopenh264") {
        warnings.push("this ffmpeg has no libx264, so OpenH264 is used, which writes only 8-bit 4:2:0".to_owned());
        is_420 = true;
        // It has no rate factor, so it gets a fixed quantiser and more bits than it can use.
        let bits = (spec.size.area() as f64 * rate / 1000.0 * OPENH264_BITS_PER_PIXEL).clamp(1e6, 2e8).round();
        format!("-c:v libopenh264 -pix_fmt yuv420p -qmin {crf} -qmax {crf} -b:v {bits}")
    } else if has_extension(path, &["y4m"]) {
        // Its formats of more than 8 bits are not official, and it has none for RGB.
        format!("-strict -1 {}", if is_rgb || pixels.has_alpha { "-pix_fmt yuv444p" } else { "" })
    } else if has_extension(path, &["webm"]) {
        format!("-crf {crf} -b:v 0")
    } else {
        let quality = format!("-q:v {}", (crf / 8.0).ceil());
        if is_full_featured(path) {
            warnings.push("this ffmpeg has no H.264 encoder, so MPEG-4 is used, which browsers do not play".to_owned());
            is_420 = true;
            if time_base.1 > MPEG4_TIME_BASE.1 {
                time_base = MPEG4_TIME_BASE;
            }
            format!("-c:v mpeg4 -pix_fmt yuv420p {quality}")
        } else {
            quality
        }
    };
    if pixels.has_alpha && !holds_alpha && !has_extension(path, &["webm"]) {
        warnings.push("this format has no transparency, so the invisible parts are black: save it as .mov".to_owned());
    }
    if let Some(order) = field_order {
        codec += if *order == FieldOrder::TopFirst { " -field_order tt" } else { " -field_order bb" };
    }
    codec += if is_interlaced { " -flags:v +ildct+ilme" } else { "" };
    if let Some(location) = color.chroma_location.as_ref().filter(|_| !is_rgb && !spec.converts_to_yuv) {
        codec += &format!(" -chroma_sample_location {location}");
    }
    let mut options = Vec::from_iter(codec.split_whitespace().map(str::to_owned));
    options.extend(["-vf".to_owned(), filters(spec, path)]);

    // These codecs need whole chroma samples, and in interlaced video they need them in each field.
    let [across, down] = match pixels.planes {
        _ if holds_alpha => [1, 1],
        _ if is_420 => [2, 2],
        _ => pixels.subsampling().nth(1).unwrap_or([1, 1]),
    };
    let down = if is_interlaced && !holds_alpha { 2 * down } else { down };
    Settings {
        options,
        time_base,
        size: Size::new(spec.size.width.next_multiple_of(across), spec.size.height.next_multiple_of(down)),
        warnings,
    }
}
