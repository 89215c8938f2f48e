//! Decodes a long video in parts, several at once, and hands on what is made of its frames in their order.
//!
//! A part starts at a key frame. Its decoder also reads the next part's first frame, and both must give the same. The
//! first part is decoded in software, so that also checks a hardware decoder.

use std::{
    collections::VecDeque,
    env::consts::OS,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use anyhow::{Context, Error, Result, anyhow, ensure};

use super::{
    Picture,
    ffmpeg::{Decoder, RawFrame},
    probe::VideoInfo,
    video::PictureMaker,
};

/// These containers seek exactly, and every decoder of these codecs gives the very same pixels.
const CONTAINERS: [&str; 2] = ["mov", "matroska"];
const CODECS: [&str; 4] = ["h264", "hevc", "vp9", "av1"];
/// A part with fewer frames would not repay the start of its decoder.
const FEWEST_FRAMES: f64 = 200.0;
/// This bounds the results that wait for their turn.
const MOST_FRAMES: f64 = 4000.0;
/// This bounds the command line that looks for their key frames.
const MOST_PARTS: usize = 1024;
/// A hardware decoder takes a second to start, which pays only for a part with this many pixels in all its frames.
const FEWEST_HARDWARE_PIXELS: f64 = 1e9;
/// Times that are closer than this many seconds are those of one frame.
const TIME_TOLERANCE: f64 = 0.001;

/// How much of the machine one video may use. By default it is not split.
#[derive(Clone, Copy, Debug, Default)]
pub struct Splitting {
    /// The most decoders that run at once.
    pub decoders: usize,
    /// True if a GPU's video decoder may be used.
    pub may_use_hardware: bool,
}

/// What [`Parts::map`] hands on.
pub enum Mapped<T> {
    /// What was made of the next frame.
    Frame(T),
    /// A fallback that the user should be told of.
    Notice(String),
}

/// A video that is ready to be decoded in parts.
pub struct Parts {
    maker: PictureMaker,
    /// The time of the key frame with which each part but the first starts.
    starts: Vec<f64>,
    decoders: usize,
    /// ffmpeg's name for the hardware decoder to try.
    hardware: Option<&'static str>,
    has_hardware_failed: AtomicBool,
}

enum Message<T> {
    Mapped(Mapped<T>),
    /// The part's own first frame, or, after all its frames, the next part's.
    Seam(Option<f64>, blake3::Hash),
    /// The part has ended, and whether it was decoded without an error.
    Done(Result<()>),
    /// The caller's work on a frame has failed.
    Failed(Error),
}

fn hardware_decoder() -> Option<&'static str> {
    match OS {
        "macos" => Some("videotoolbox"),
        "windows" => Some("d3d11va"),
        _ if Path::new("/dev/nvidiactl").exists() => Some("cuda"),
        _ => Path::new("/dev/dri/renderD128").exists().then_some("vaapi"),
    }
}

impl Parts {
    /// Returns `None` if the video is too short, or of a kind that cannot be split exactly.
    pub(super) fn plan(info: &Arc<VideoInfo>, splitting: Splitting) -> Option<Self> {
        let is_exact = CONTAINERS.iter().any(|name| info.container.starts_with(name)) && CODECS.contains(&&*info.codec);
        let seconds = info.seconds.filter(|_| is_exact && !info.format.pixels.has_alpha && splitting.decoders > 1)?;
        let frames = seconds * info.mean_rate?;
        let decoders = splitting.decoders.min((frames / FEWEST_FRAMES) as usize);
        let count = ((frames / MOST_FRAMES).ceil() as usize).checked_next_multiple_of(decoders)?.min(MOST_PARTS);
        let wanted = Vec::from_iter((1..count).map(|part| seconds * part as f64 / count as f64));
        let mut starts =
            Some(wanted).filter(|wanted| !wanted.is_empty()).and_then(|wanted| info.key_times(&wanted).ok())?;
        starts.retain(|&start| start > info.first_time() + TIME_TOLERANCE);
        starts.sort_by(f64::total_cmp);
        starts.dedup();

        let is_large = frames * info.size.area() as f64 / count as f64 >= FEWEST_HARDWARE_PIXELS;
        let is_usual = info.decoded_format == "yuv420p" && info.format.color.is_full_range != Some(true);
        let hardware = hardware_decoder().filter(|_| splitting.may_use_hardware && is_large && is_usual);
        let maker = PictureMaker::new(info.clone());
        (!starts.is_empty()).then(|| Self { maker, starts, decoders, hardware, has_hardware_failed: false.into() })
    }

    /// Calls `work` with each frame, on several threads, and passes its results to `take` in the frames' order. A
    /// picture's index is not known yet, and is 0.
    ///
    /// The inner error says why it stopped early, as when the file is damaged or two parts do not meet. What `take` has had
    /// by then is right, and the rest must come from reading the file in the usual way.
    pub fn map<T: Send>(
        &self,
        work: &(dyn Fn(&Picture) -> Result<T> + Sync),
        take: &mut dyn FnMut(Mapped<T>) -> Result<()>,
    ) -> Result<Result<()>> {
        thread::scope(|scope| {
            // Each thread stops at its next frame once its receiver has been dropped.
            let mut receivers = (0..=self.starts.len()).map(|part| {
                let (sender, receiver) = mpsc::channel();
                scope.spawn(move || _ = sender.send(Message::Done(self.decode(part, work, &sender))));
                receiver
            });
            let mut running = VecDeque::from_iter(receivers.by_ref().take(self.decoders));
            let mut seam = None;
            while let Some(receiver) = running.pop_front() {
                if let Err(cause) = take_part(&receiver, &mut seam, take)? {
                    return Ok(Err(cause));
                }
                running.extend(receivers.next());
            }
            Ok(Ok(()))
        })
    }

    fn decode<T>(&self, part: usize, work: &dyn Fn(&Picture) -> Result<T>, sender: &Sender<Message<T>>) -> Result<()> {
        let send = |message| sender.send(message).ok().context("its results are no longer wanted");
        let seam = |frame: &RawFrame| Message::Seam(frame.info.time(), blake3::hash(&frame.bytes));
        let start = part.checked_sub(1).map(|earlier| self.starts[earlier]);
        let hardware = self.hardware.filter(|_| part > 0 && !self.has_hardware_failed.load(Ordering::Relaxed));
        let (mut decoder, first) = match (self.start(start, hardware), hardware) {
            (Err(error), Some(name)) => {
                if !self.has_hardware_failed.swap(true, Ordering::Relaxed) {
                    let notice = format!("the {name} video decoder does not work ({error:#}); decoding on the CPU");
                    send(Message::Mapped(Mapped::Notice(notice)))?;
                }
                self.start(start, None)?
            }
            (started, _) => started?,
        };
        if part > 0 {
            send(seam(&first))?;
        }
        let end = self.starts.get(part).map(|end| end - TIME_TOLERANCE);
        let mut next = Some(first);
        while let Some(frame) = next {
            let time = frame.info.time().context("a frame has no time")?;
            if end.is_some_and(|end| time >= end) {
                // An error that a decoder recovers from would otherwise be reported only at the end of the file.
                decoder.process.check_so_far()?;
                return send(seam(&frame));
            }
            let picture = self.maker.picture(frame, &decoder.spares, 0, Some(time))?;
            send(work(&picture).map_or_else(Message::Failed, |made| Message::Mapped(Mapped::Frame(made))))?;
            next = decoder.next()?;
        }
        ensure!(end.is_none(), "it ends too early");
        Ok(())
    }

    /// Starts a decoder at a key frame or at the beginning, and returns it with its first frame.
    fn start(&self, key_time: Option<f64>, hardware: Option<&str>) -> Result<(Decoder, RawFrame)> {
        let mut options = Vec::new();
        options.extend(hardware.into_iter().flat_map(|name| ["-hwaccel", name, "-threads", "1"]).map(String::from));
        if let Some(time) = key_time {
            // These keep each frame's time exactly as it is without a seek.
            options.extend(["-copyts", "-start_at_zero", "-noaccurate_seek", "-ss"].map(String::from));
            options.push(format!("{:.6}", time + TIME_TOLERANCE));
        }
        let mut decoder = self.maker.start_decoder(&options)?;
        let is_early =
            |frame: &RawFrame| frame.info.time().zip(key_time).is_some_and(|(own, key)| own < key - TIME_TOLERANCE);
        loop {
            let frame = decoder.next()?.context("it gives no frame")?;
            if !is_early(&frame) {
                if hardware.is_some() {
                    decoder.process.check_so_far()?;
                }
                return Ok((decoder, frame));
            }
        }
    }
}

/// Hands on one part's results, and returns why it was not whole. `seam` is the frame at which the last part ended.
fn take_part<T>(
    receiver: &Receiver<Message<T>>,
    seam: &mut Option<(Option<f64>, blake3::Hash)>,
    take: &mut dyn FnMut(Mapped<T>) -> Result<()>,
) -> Result<Result<()>> {
    let mut expected = seam.take();
    for message in receiver {
        match message {
            Message::Mapped(mapped) => take(mapped)?,
            Message::Seam(time, pixels) => match expected.take() {
                Some(expected) if expected != (time, pixels) => return Ok(Err(anyhow!("two parts do not meet"))),
                Some(_) => {}
                None => *seam = Some((time, pixels)),
            },
            Message::Done(outcome) => return Ok(outcome),
            Message::Failed(error) => return Err(error),
        }
    }
    Ok(Err(anyhow!("a decoder has stopped")))
}
