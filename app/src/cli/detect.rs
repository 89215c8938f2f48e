//! `haarscope detect`: every frame of every input, in order. A bad input is reported and the rest go on.

use std::{
    io::{self, StdoutLock},
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
};

use anyhow::{Context, Result, anyhow, ensure};
use clap::ArgMatches;
use haarscope_core::{AsFrame, Frame};

use super::{BadUsage, announce, args::Detect, say};
use crate::{
    export::{
        self, Copy, Names, Protected, Treatment,
        records::{Record, Writer},
    },
    pipeline::{Finder, Found, Tracker},
    source::{Input, Picture, Pull},
};

/// A frame on its way through the detector.
struct Item {
    input: usize,
    rate: Option<f64>,
    picture: Picture,
}

impl AsFrame for Item {
    fn as_frame(&self) -> Frame<'_> {
        self.picture.as_frame()
    }
}

struct Reader {
    inputs: Arc<[Input]>,
    most_frames: u64,
    failed: Arc<AtomicBool>,
    interrupted: Arc<AtomicBool>,
}

impl Reader {
    fn frames(self) -> impl Iterator<Item = Item> + Send {
        let (inputs, reader) = (0..self.inputs.len(), Arc::new(self));
        // Opening a picture decodes it, so none is opened after Ctrl-C.
        let open = move |input| (!reader.interrupted.load(Ordering::Relaxed)).then(|| reader.clone().frames_of(input));
        inputs.map_while(open).flatten()
    }

    fn frames_of(self: Arc<Self>, input: usize) -> impl Iterator<Item = Item> + Send {
        let mut source = self.inputs[input].open().map_err(|error| self.report(input, &error)).ok();
        let (mut count, mut last_trouble) = (0, String::new());
        std::iter::from_fn(move || {
            let source = source.as_mut()?;
            while count < self.most_frames && !self.interrupted.load(Ordering::Relaxed) {
                match source.pull() {
                    Ok(Pull::Picture(picture)) => {
                        (count, last_trouble) = (count + 1, String::new());
                        return Some(Item { input, rate: source.rate(), picture });
                    }
                    Ok(Pull::Waiting(notice)) => notice.into_iter().for_each(say),
                    Ok(Pull::End) => break,
                    // A camera that has worked is waited for.
                    Err(error) if count > 0 && matches!(self.inputs[input], Input::Camera(_)) => {
                        if std::mem::replace(&mut last_trouble, error.to_string()) != last_trouble {
                            say(format_args!("{}: {error:#}", self.inputs[input].name()));
                        }
                    }
                    Err(error) => {
                        self.report(input, &error);
                        break;
                    }
                }
            }
            None
        })
        .fuse()
    }

    fn report(&self, input: usize, error: &anyhow::Error) {
        report(&self.inputs[input], error, &self.failed);
    }
}

/// Names the input and the cause, and marks the run as failed.
fn report(input: &Input, error: &anyhow::Error, failed: &AtomicBool) {
    say(format_args!("{}: {error:#}", input.name()));
    failed.store(true, Ordering::Relaxed);
}

pub fn run(args: &Detect, matches: &ArgMatches) -> Result<bool> {
    let blur_folder = args.blur.as_deref().map(std::path::absolute).transpose()?;
    if [&args.annotate, &args.crops].into_iter().flatten().any(|folder| std::path::absolute(folder).ok() == blur_folder)
    {
        return Err(BadUsage(anyhow!("give --blur a folder of its own: --annotate and --crops show the faces")).into());
    }
    let exports = args.annotate.is_some() || args.blur.is_some() || args.crops.is_some();
    let inputs: Arc<[Input]> = args.source.inputs(&args.inputs).into();
    let (failed, interrupted) = (Arc::<AtomicBool>::default(), Arc::<AtomicBool>::default());
    let reader = Reader {
        inputs: inputs.clone(),
        most_frames: args.frames.unwrap_or(u64::MAX),
        failed: failed.clone(),
        interrupted: interrupted.clone(),
    };

    // Files are decoded ahead, from now on, while the cascades load and the device opens. Live frames are not.
    let live = inputs.iter().any(Input::is_live);
    let frames: Box<dyn Iterator<Item = Item>> = if live {
        Box::new(reader.frames())
    } else {
        let (sender, receiver) = mpsc::sync_channel(1);
        thread::spawn(move || reader.frames().try_for_each(|item| sender.send(item)));
        Box::new(receiver.into_iter())
    };
    let (settings, finder, mut detector) = args.search.prepare(matches)?;
    let is_camera = inputs.iter().any(|input| matches!(input, Input::Camera(_)));
    if is_camera || exports {
        // Ctrl-C ends the run in good order, leaving no half-written file. A second one stops at once.
        let interrupted = interrupted.clone();
        ctrlc::set_handler(move || {
            if interrupted.swap(true, Ordering::Relaxed) {
                std::process::exit(130);
            }
        })?;
    }
    if args.blur.is_some() {
        say(export::MISSED_FACE_WARNING);
    }

    let protected = Protected::new(if exports { &inputs } else { &[] });
    let writer = Writer::new(io::stdout().lock(), args.format);
    let mut output = Output {
        args,
        inputs: &inputs,
        finder: &finder,
        track: settings.track,
        exports,
        protected,
        names: Names::default(),
        writer,
        current: None,
        failed: &failed,
    };
    if live {
        for item in frames {
            let found = finder.find(&mut detector, &item);
            announce(&mut detector);
            output.add(&item, found)?;
        }
    } else {
        let mut stream = detector.stream(finder.first(), frames, &finder.params);
        while let Some((item, first)) = stream.next() {
            let found = first.map_err(Into::into).and_then(|first| finder.complete(stream.detector(), &item, &first));
            announce(stream.detector());
            output.add(&item, found)?;
        }
    }
    // That is how a camera's recording ends. Any other input was cut short, and its video is dropped.
    ensure!(is_camera || !interrupted.load(Ordering::Relaxed), "interrupted");
    output.finish_input();
    Ok(!failed.load(Ordering::Relaxed))
}

struct Output<'a> {
    args: &'a Detect,
    inputs: &'a [Input],
    finder: &'a Finder,
    track: bool,
    exports: bool,
    protected: Protected,
    names: Names,
    writer: Writer<StdoutLock<'static>>,
    current: Option<Current>,
    failed: &'a AtomicBool,
}

/// What is kept from one frame of an input to the next.
struct Current {
    input: usize,
    tracker: Option<Tracker>,
    copies: Vec<Copy>,
    crop_stem: Option<PathBuf>,
}

impl Output<'_> {
    /// Fails only if the results cannot be printed.
    fn add(&mut self, item: &Item, found: Result<Vec<Found>>) -> Result<()> {
        let mut current =
            self.current.take_if(|current| current.input == item.input).unwrap_or_else(|| self.start_input(item));
        let (input, picture) = (&self.inputs[item.input], &item.picture);
        let saved = match found {
            Ok(mut found) => {
                current.tracker.iter_mut().for_each(|tracker| tracker.update(&mut found));
                match self.writer.write(&Record::new(&input.name(), picture, self.finder, &found)) {
                    // The files are still wanted when nobody reads the results.
                    Err(error) if error.kind() == io::ErrorKind::BrokenPipe && self.exports => {}
                    written => written.context("cannot write the results")?,
                }
                let copies = current
                    .copies
                    .iter_mut()
                    .try_for_each(|copy| copy.add(input, item.rate, picture, &found, &self.protected));
                copies.and_then(|()| {
                    current
                        .crop_stem
                        .iter()
                        .try_for_each(|stem| export::save_crops(stem, self.finder, picture, &found, &self.protected))
                })
            }
            Err(error) => Err(error),
        };
        if let Err(error) = saved {
            // A video with a frame missing is not left behind.
            (current.copies, current.crop_stem) = (Vec::new(), None);
            report(input, &error, self.failed);
        }
        self.current = Some(current);
        Ok(())
    }

    fn start_input(&mut self, item: &Item) -> Current {
        self.finish_input();
        let (args, name) = (self.args, export::file_name(&self.inputs[item.input], item.rate.is_some()));
        let wanted = [(&args.annotate, Treatment::Annotate), (&args.blur, Treatment::Hide(args.blur_style))];
        let copies = wanted
            .iter()
            .filter_map(|(folder, treatment)| {
                Some(Copy::new(*treatment, self.names.claim(&folder.as_ref()?.join(&name))))
            })
            .collect();
        let crop_stem = args
            .crops
            .as_ref()
            .map(|folder| self.names.claim(&folder.join(&name).with_extension("crops")).with_extension(""));
        Current { input: item.input, tracker: self.track.then(Tracker::default), copies, crop_stem }
    }

    fn finish_input(&mut self) {
        let Some(Current { input, copies, .. }) = self.current.take() else { return };
        copies
            .into_iter()
            .filter_map(|copy| copy.finish().err())
            .for_each(|error| report(&self.inputs[input], &error, self.failed));
    }
}
