//! Copies a video file: decodes it again in its own pixel format, paints each frame's marks, and encodes it.

use std::{panic::resume_unwind, sync::mpsc, thread};

use anyhow::{Context, Result, ensure};
use haarscope_core::{Sides, Size, Vec2};

use super::{
    codec::{DEFAULT_TIME_BASE, Spec},
    encoder::Encoder,
    quality::Quality,
    sound::Muxer,
};
use crate::{
    output::{
        Mark, options::CopyOptions, outputs::Outputs, paint::paint_frame, region::Placement, whole_file::WholeFile,
    },
    source::{
        ffmpeg::{Decoder, RawFrame, RawLayout},
        planar::{FrameFormat, PlanarFrame, Planes, Ratio},
        probe::VideoInfo,
    },
};

/// A frame whose shape is within this fraction of the canvas's is stretched to fill it. Any other gets black bars.
const SHAPE_TOLERANCE: f64 = 0.05;

/// How many painted frames may wait for the encoder.
const FRAMES_AHEAD: usize = 6;

/// What to paint on one frame of a video, with the facts by which the frame is recognised when it is decoded again.
#[derive(Clone, Debug)]
pub struct MarkedFrame {
    pub time: f64,
    pub size: Size,
    pub pixel_aspect: f64,
    pub marks: Vec<Mark>,
}

impl MarkedFrame {
    /// Returns the frame's width divided by its height, as it is shown.
    fn shape(&self) -> f64 {
        f64::from(self.size.width) * self.pixel_aspect / f64::from(self.size.height)
    }
}

/// The size of the copy's frames, into which each of the source's frames is scaled.
struct Canvas {
    size: Size,
    shape: f64,
    is_uniform: bool,
}

impl Canvas {
    fn new(frames: &[MarkedFrame], largest: &MarkedFrame) -> Self {
        let is_uniform = frames.iter().all(|frame| frame.size == largest.size);
        // ffmpeg's `pad` filter cannot make an odd size.
        let side = |side: u32| if is_uniform { side } else { side.next_multiple_of(2) };
        Self {
            size: Size::new(side(largest.size.width), side(largest.size.height)),
            shape: largest.shape(),
            is_uniform,
        }
    }

    /// Returns ffmpeg's filters for what [`placement`](Self::placement) calculates, with `options` for the scaler.
    fn filters(&self, options: &str) -> String {
        let Size { width, height } = self.size;
        let shape = self.shape;
        if self.is_uniform {
            return format!("scale={width}:{height}{options}");
        }
        let fitted = |side: u32, ratio: String| {
            format!("'if(lt({ratio},{}),2*ceil({side}*{ratio}/2),{side})'", 1.0 - SHAPE_TOLERANCE)
        };
        let fitted_width = fitted(width, format!("dar/{shape}"));
        let fitted_height = fitted(height, format!("{shape}/dar"));
        format!(
            "scale={fitted_width}:{fitted_height}{options},pad={width}:{height}:2*floor((ow-iw)/4):2*floor((oh-ih)/4)"
        )
    }

    fn placement(&self, frame: &MarkedFrame) -> Placement {
        if self.is_uniform {
            return Placement::UNSCALED;
        }
        // These sides are even, as those that the `scale` and `pad` filters are given.
        let fitted_side = |side: f64, ratio: f64| {
            if ratio < 1.0 - SHAPE_TOLERANCE { 2.0 * (side * ratio / 2.0).ceil() } else { side }
        };
        let own = Sides::from(frame.size);
        let whole = Sides::from(self.size);
        let width = fitted_side(whole.width, frame.shape() / self.shape);
        let height = fitted_side(whole.height, self.shape / frame.shape());
        let spare = whole.to_vec2() - Vec2::new(width, height);
        Placement { scale: Vec2::new(width / own.width, height / own.height), offset: 2.0 * (spare / 4.0).floor() }
    }
}

/// Starts a decoder that delivers the source's own samples, with no conversion of their range or matrix.
fn start_decoder(source: &VideoInfo, canvas: &Canvas) -> Result<Decoder> {
    let format = source.format.pixels;
    let range = source.format.color.range_name();
    let ranges =
        if format.planes == Planes::Gbr { String::new() } else { format!(":in_range={range}:out_range={range}") };
    // ffmpeg has a second name for 8-bit YUV of full range, and would convert between the two.
    let is_alias = source.decoded_format.replacen("yuvj", "yuv", 1) == format.name();
    let name = if is_alias { source.decoded_format.clone() } else { format.name() };
    let filters = format!("{},format={name}", canvas.filters(&ranges));
    Decoder::start(
        &source.input_options(),
        source.cropping_filters.as_deref(),
        RawLayout::Planar { format, size: canvas.size, filters },
    )
}

/// Writes a copy of the first `frames.len()` frames of `source` to `file`, and returns it with any warnings.
///
/// `progress` is called with the number of frames written so far. The copy is abandoned if it returns an error.
pub fn repaint(
    source: &VideoInfo,
    frames: &[MarkedFrame],
    (file, outputs): (WholeFile, &Outputs),
    options: CopyOptions,
    progress: &mut dyn FnMut(u64) -> Result<()>,
) -> Result<(WholeFile, Vec<String>)> {
    ensure!(!source.decoded_format.is_empty(), "a copy of a video needs ffprobe, which is missing or cannot read it");
    let largest = frames.iter().rev().max_by_key(|frame| frame.size.area()).context("it holds no frames")?;
    let canvas = Canvas::new(frames, largest);
    let mut decoder = start_decoder(source, &canvas)?;
    let spares = decoder.spares.clone();
    let mut next_frame = |marked: &MarkedFrame| -> Result<RawFrame> {
        // Marks on the wrong frame would leave faces visible.
        let is_same = |frame: &RawFrame| {
            frame.info.size == marked.size && frame.info.time().is_none_or(|time| (time - marked.time).abs() < 1e-3)
        };
        decoder.next()?.filter(is_same).context("its frames have changed since they were scanned")
    };
    let first = next_frame(&frames[0])?;
    let info = first.info;
    let pixel_aspect = if largest.pixel_aspect == frames[0].pixel_aspect {
        info.pixel_aspect
    } else {
        Some(Ratio::near(largest.pixel_aspect))
    };
    let format = FrameFormat {
        pixel_aspect,
        field_order: info.field_order.or(source.format.field_order),
        ..source.format.clone()
    };
    // A coarse time base, such as an AVI's, is refined so that two frames with one timestamp can be told apart.
    let time_base = info.time_base.filter(|base| base.1 < 1 << 30).map_or(DEFAULT_TIME_BASE, |base| {
        if base.value() > 1e-3 { Ratio(1, base.1 * (1 + 9_999 / base.1)) } else { base }
    });
    let hdr10 = if format.color.hdr_transfer().is_some() { source.hdr10_metadata()? } else { Vec::new() };
    let size = canvas.size;
    let rate = info.rate.map_or(25.0, Ratio::value);
    let quality = Quality::new(options.quality, Some(source));
    let spec = Spec { format: format.clone(), converts_to_yuv: false, size, time_base, rate, quality, hdr10 };
    let mut encoder = Encoder::start(file, spec)?;
    let mut first = Some(first);
    let decoded = frames.iter().map(|marked| {
        let bytes = first.take().map_or_else(|| next_frame(marked), Ok)?.bytes;
        anyhow::Ok((PlanarFrame { format: format.clone(), size, bytes }, marked))
    });
    let paint = |mut frame: PlanarFrame, marked: &MarkedFrame| {
        paint_frame(&mut frame, &marked.marks, canvas.placement(marked));
        (frame, marked.time)
    };
    // While this thread waits for the encoder, another reads the next frames, and each is painted on a thread of its own.
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::sync_channel(FRAMES_AHEAD);
        scope.spawn(move || {
            for frame in decoded {
                let painting = frame.map(|(frame, marked)| scope.spawn(move || paint(frame, marked)));
                let has_failed = painting.is_err();
                if sender.send(painting).is_err() || has_failed {
                    break;
                }
            }
        });
        for (count, painting) in (1..).zip(receiver) {
            let (frame, time) = painting?.join().unwrap_or_else(|panic| resume_unwind(panic));
            spares.give(encoder.add(frame, time)?);
            progress(count)?;
        }
        anyhow::Ok(())
    })?;
    let is_complete = matches!(decoder.next(), Ok(None));
    drop(decoder);
    Muxer { source, outputs, is_complete, options }.finish(encoder.finish()?)
}
