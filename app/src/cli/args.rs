//! The arguments that several commands share, and how they become settings and inputs.

use std::{
    path::{Path, PathBuf},
    str::FromStr,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::{
    ArgMatches, Args, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use haarscope_core::{Backend, Detector, Options, Preset, unstable};

use super::{BadUsage, announce, detect::Detect, evaluate::Evaluate, filter::Filter};
use crate::{
    batch::{Batch, Job, Work, say},
    evaluate::truth::{self, Labelled},
    pipeline::Finder,
    settings::{CascadeName, Compute, Operation, Search, Settings, SizeLimit, Step},
    source::{
        Input, RawFormat, camera,
        files::{self, Walk},
        yuv::Layout,
    },
    text::parse_size,
};

/// Finds faces with OpenCV's cascades: the same answers, far faster, and a viewer that shows how.
///
/// With no command it opens the viewer.
#[derive(Parser)]
#[command(name = "haarscope", version, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Pictures, videos or folders to show [default: a bundled sample]
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
    /// Open the pictures of a file of labels, and step through what is missed or false
    #[arg(long, value_name = "FILE", conflicts_with_all = ["inputs", "camera"])]
    pub truth: Option<PathBuf>,
    #[command(flatten)]
    pub labels: LabelArgs,
    #[command(flatten)]
    pub search: SearchArgs,
    #[command(flatten)]
    pub source: SourceArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the detections in pictures, videos, folders or a camera's frames
    Detect(Box<Detect>),
    /// Convolve, find edges, blur, equalise, or run your own OpenCL kernel
    Filter(Box<Filter>),
    /// Score settings against labelled pictures, or find the best ones
    Evaluate(Box<Evaluate>),
    /// List every device, its backend, and why one cannot be used
    Devices {
        /// Also check each device's answers against the reference, and time it
        #[arg(long)]
        check: bool,
    },
    /// List the cameras and their modes
    Cameras,
    /// Describe a cascade, or list the bundled ones
    Inspect {
        #[arg(value_name = "NAME|FILE")]
        cascade: Option<PathBuf>,
    },
    /// Time detection on one picture, from a grey frame in memory to grouped rectangles
    Bench(Box<Bench>),
    /// Print a script that makes a shell complete haarscope's commands and options
    Completions { shell: clap_complete::Shell },
    /// Write the man pages into a folder; for packagers, and not a stable command
    #[command(hide = true)]
    ManPages { folder: PathBuf },
}

#[derive(Args)]
pub struct LabelArgs {
    /// Where the labelled pictures are [default: beside the labels]
    #[arg(long, value_name = "DIR", requires = "truth")]
    images: Option<PathBuf>,
    /// The COCO category to score [default: the only one, or face]
    #[arg(long, value_name = "NAME", requires = "truth")]
    category: Option<String>,
}

impl LabelArgs {
    pub fn read(&self, path: &Path) -> Result<Vec<Labelled>> {
        truth::read(path, self.images.as_deref(), self.category.as_deref())
    }
}

#[derive(Args)]
pub struct BatchArgs {
    /// Pictures, videos or folders; - reads standard input
    #[arg(value_name = "INPUT", required_unless_present_any = ["camera", "files_from"], help_heading = None::<&str>)]
    inputs: Vec<PathBuf>,
    #[command(flatten)]
    source: SourceArgs,
    /// Stop each input after this many frames
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    frames: Option<u64>,
    /// Also take the inputs listed here, one a line or each ended by a NUL; - reads standard input
    #[arg(long, value_name = "FILE|-", conflicts_with = "camera", help_heading = "Batch")]
    files_from: Option<PathBuf>,
    /// Go on where an earlier run with the same -o and the same settings stopped
    #[arg(long, conflicts_with = "camera", help_heading = "Batch")]
    pub resume: bool,
    /// Share the inputs among the ranks of an MPI job
    #[arg(long, conflicts_with = "camera", help_heading = "Batch")]
    pub mpi: bool,
}

#[derive(Args)]
pub struct Bench {
    /// A picture, or a video whose first frame is used
    pub image: PathBuf,
    #[command(flatten)]
    pub search: SearchArgs,
    /// How to print the figures
    #[arg(long, default_value = "table", value_parser = ["table", "json"])]
    pub format: String,
    /// About how long to measure for
    #[arg(long, default_value_t = 2.0, value_parser = positive)]
    pub seconds: f64,
}

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct SearchArgs {
    /// Start from a settings file, as the viewer saves it. Other options override it
    #[arg(long, value_name = "FILE")]
    pub settings: Option<PathBuf>,
    /// opencv is one upright scan; accurate finds heads within ±45° and any-angle all, by a sweep and a vote [default: opencv]
    #[arg(long, value_parser = one_of(Preset::ALL, Preset::name))]
    pub preset: Option<Preset>,
    /// A bundled cascade (see `haarscope inspect`) or an XML file. Repeat it for several [default: frontalface_default]
    #[arg(long, value_name = "NAME|FILE")]
    cascade: Vec<PathBuf>,
    /// Search the --cascade before this only inside another's boxes: --cascade eye --inside frontalface_default
    #[arg(long, value_name = "NAME|FILE", requires = "cascade")]
    inside: Vec<PathBuf>,
    /// How much the window grows from one size to the next [default: 1.1]
    #[arg(long, value_name = "FACTOR", allow_negative_numbers = true)]
    scale_factor: Option<f64>,
    /// A detection needs more than this many hits; 0 gives the raw hits [default: 3]
    #[arg(long, value_name = "N", alias = "min-neighbours", allow_negative_numbers = true)]
    min_neighbors: Option<u32>,
    /// The smallest box: 30, 30x40, or a share of the shorter side such as 3%
    #[arg(long, value_name = "SIZE")]
    min_size: Option<SizeLimit>,
    /// The largest box, written the same way
    #[arg(long, value_name = "SIZE")]
    max_size: Option<SizeLimit>,
    /// Also search for objects that lean up to this far either way; 180 is the full circle [default: 0]
    #[arg(long, value_name = "DEG", allow_negative_numbers = true)]
    max_angle: Option<f64>,
    /// The most from one angle to the next [default: 15, or the preset's 20]
    #[arg(long, value_name = "DEG", allow_negative_numbers = true)]
    angle_step: Option<f64>,
    /// Also search the mirror image, so that a profile cascade finds both sides
    #[arg(long)]
    mirror: bool,
    /// With a preset that votes, the confidence that a face needs, from 0 to 1 [default: 0.55, or 0.45 for any-angle]
    #[arg(long, value_name = "SHARE", allow_negative_numbers = true)]
    min_confidence: Option<f64>,
    /// Follow detections through a video: stable ids, steady boxes, short gaps bridged
    #[arg(long)]
    track: bool,
    /// Equalise each frame's histogram first, as OpenCV's equalizeHist does
    #[arg(long, alias = "equalise")]
    equalize: bool,
    #[command(flatten)]
    pub device: DeviceArgs,
}

#[derive(Args)]
pub struct DeviceArgs {
    /// Only auto falls back; a named backend is used even on a software device, or fails [default: auto]
    #[arg(long, help_heading = "Device", value_parser = one_of(Backend::ALL, Backend::name))]
    backend: Option<Backend>,
    /// Part of a name from `haarscope devices`, or gpu, cpu or #INDEX
    #[arg(long, value_name = "TEXT", help_heading = "Device")]
    device: Option<String>,
    /// Threads for the cpu backend, and for reading and writing files [default: one per core]
    #[arg(long, value_name = "N", help_heading = "Device", value_parser = clap::value_parser!(u16).range(..=1024))]
    threads: Option<u16>,
    /// For this project's benchmarks; not a stable option
    #[arg(long, hide = true)]
    tune: Option<unstable::Tuning>,
}

#[derive(Args)]
#[command(next_help_heading = "Source")]
pub struct SourceArgs {
    /// Read a webcam: the first, or one by index or name from `haarscope cameras`
    #[arg(long, value_name = "INDEX|NAME", conflicts_with = "inputs")]
    camera: Option<Option<String>>,
    /// The camera's mode [default: a smooth one near 640x480]
    #[arg(long, value_name = "WxH[@RATE][:FORMAT]", requires = "camera")]
    camera_mode: Option<camera::Mode>,
    /// The inputs are headerless frames of this size
    #[arg(long, value_name = "WxH", value_parser = |text: &str| parse_size(text).ok_or("write a size as 640x480"))]
    raw: Option<(u32, u32)>,
    /// The layout of --raw frames
    #[arg(long, value_enum, default_value = "i420", value_name = "FORMAT", requires = "raw", ignore_case = true)]
    pixel_format: Layout,
    /// Frames a second of --raw input, for its times
    #[arg(long, default_value_t = 30.0, value_name = "RATE", requires = "raw", value_parser = positive)]
    fps: f64,
}

/// Reads one of the library's named values, and lists them in the help.
pub fn one_of<T>(all: &[T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = haarscope_core::Error> + Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(|name| name.parse::<T>())
}

fn positive(text: &str) -> Result<f64> {
    text.parse().ok().filter(|number| (1e-3..=1e6).contains(number)).context("give a number from 0.001 to 1000000")
}

impl SearchArgs {
    /// `base` with these options applied.
    pub fn settings(&self, mut base: Settings, matches: &ArgMatches) -> Result<Settings> {
        if let Some(path) = &self.settings {
            base = Settings::open(path)?;
        }
        if let Some(preset) = self.preset.filter(|&preset| preset != base.preset) {
            base.choose(preset);
        }
        if !self.cascade.is_empty() {
            base.searches = self.searches(matches).map_err(BadUsage)?;
        }
        base.scale_factor = self.scale_factor.unwrap_or(base.scale_factor);
        base.min_neighbors = self.min_neighbors.unwrap_or(base.min_neighbors);
        (base.min_size, base.max_size) = (self.min_size.or(base.min_size), self.max_size.or(base.max_size));
        (base.max_angle, base.angle_step) = (self.max_angle.or(base.max_angle), self.angle_step.or(base.angle_step));
        base.min_confidence = self.min_confidence.or(base.min_confidence);
        (base.mirror, base.track) = (base.mirror || self.mirror, base.track || self.track);
        let equalize = Step::new(Operation::Equalize {});
        if self.equalize && base.filters.last() != Some(&equalize) {
            base.filters.push(equalize);
        }
        self.device.apply(&mut base.compute);
        base.validate().map_err(BadUsage)?;
        if self.angle_step.is_some() && base.angles().0 == 0.0 {
            say("--angle-step has no effect without --max-angle");
        }
        for (search, label) in base.searches.iter().zip(base.labels()) {
            if label != search.cascade.label() {
                say(format_args!("{} is labelled {label}, as another cascade has its name", search.cascade));
            }
        }
        let first = base.searches[0].cascade.label();
        if base.votes_on_other_objects() {
            say(format_args!(
                "the {} preset keeps only what looks like a face from the front; --max-angle turns {first} without a vote",
                base.preset
            ));
        }
        if base.confidence().is_some() && self.min_neighbors.is_some() && base.searches.len() == 1 {
            say("--min-neighbors has no effect on a vote; --min-confidence takes its place");
        }
        Ok(base)
    }

    /// Each `--inside` belongs to the `--cascade` before it. An outer cascade that is not listed is added.
    fn searches(&self, matches: &ArgMatches) -> Result<Vec<Search>> {
        let places = |name| matches.indices_of(name).into_iter().flatten();
        let mut outers = vec![None; self.cascade.len()];
        for (place, outer) in places("inside").zip(&self.inside) {
            let inner = places("cascade").filter(|&cascade| cascade < place).count().saturating_sub(1);
            ensure!(
                outers[inner].replace(CascadeName(outer.clone())).is_none(),
                "a --cascade can have only one --inside"
            );
        }
        let mut searches = Vec::<Search>::new();
        let mut place_of = |cascade: CascadeName, inside: Option<usize>, is_outer: bool| {
            let same = |known: &Search| match is_outer {
                true => known.cascade == cascade || Some(known.cascade.label().as_str()) == cascade.0.to_str(),
                false => known.cascade == cascade && known.inside == inside,
            };
            searches.iter().rposition(same).unwrap_or_else(|| {
                searches.push(Search { cascade, inside });
                searches.len() - 1
            })
        };
        for (cascade, outer) in self.cascade.iter().map(|path| CascadeName(path.clone())).zip(outers) {
            let example = "write the inner one first, as in --cascade eye --inside frontalface_default";
            ensure!(outer.as_ref() != Some(&cascade), "{cascade} cannot be searched inside itself: {example}");
            let inside = outer.map(|outer| place_of(outer, None, true));
            place_of(cascade, inside, false);
        }
        Ok(searches)
    }

    /// Everything that a run needs, with its fallbacks announced.
    pub fn prepare(&self, matches: &ArgMatches) -> Result<(Settings, Finder, Detector)> {
        let settings = self.settings(Settings::default(), matches)?;
        let (finder, detector) = (Finder::new(&settings, CascadeName::load)?, self.device.open(settings.options())?);
        Ok((settings, finder, detector))
    }
}

impl DeviceArgs {
    pub fn apply(&self, compute: &mut Compute) {
        if self.backend.is_some() || self.device.is_some() {
            (compute.backend, compute.device) = (self.backend.unwrap_or_default(), self.device.clone());
        }
        compute.threads = self.threads.map_or(compute.threads, usize::from);
    }

    /// Any fallback is announced.
    pub fn open(&self, options: Options) -> Result<Detector> {
        let mut detector = Detector::with_options(unstable::tuned(options, self.tune.clone().unwrap_or_default()))?;
        announce(&mut detector);
        Ok(detector)
    }
}

impl SourceArgs {
    fn raw(&self) -> Option<RawFormat> {
        self.raw.map(|(width, height)| RawFormat { width, height, layout: self.pixel_format, rate: self.fps })
    }

    /// Folders are listed, except any of `outputs` that lie inside them.
    pub fn inputs(&self, paths: &[PathBuf], outputs: &[&Path]) -> Vec<Input> {
        let camera =
            self.camera.clone().map(|camera| Input::Camera(camera::Request { camera, mode: self.camera_mode.clone() }));
        let walk = Walk::new(self.raw.is_some(), outputs);
        paths
            .iter()
            .flat_map(|path| walk.expand(path))
            .map(|path| Input::File(path, self.raw()))
            .chain(camera)
            .collect()
    }
}

impl BatchArgs {
    pub fn plan(&self, settings: Settings, work: Work, results: Option<PathBuf>) -> Result<Batch> {
        let job = Job { settings, raw: self.source.raw(), most_frames: self.frames, work };
        if self.inputs.iter().chain(&self.files_from).filter(|path| *path == Path::new("-")).count() > 1 {
            return Err(BadUsage(anyhow!("standard input can be read only once")).into());
        }
        if self.resume && self.inputs.iter().any(|path| path == Path::new("-")) {
            return Err(BadUsage(anyhow!("--resume cannot tell what of standard input has been done")).into());
        }
        let mut named = self.inputs.clone();
        named.extend(self.files_from.as_deref().map(files::listed).transpose()?.unwrap_or_default());
        let inputs = self.source.inputs(&named, &job.folders());
        // A slip in typing the input, or a disk that is not mounted, must not cost the results of an earlier run.
        let is_no_file = |input: &Input| input.path().is_some_and(|path| path.is_dir() || !path.exists());
        if results.is_some() && inputs.iter().all(is_no_file) {
            match (named.first(), &self.files_from) {
                (Some(first), _) if first.is_dir() => {
                    bail!("{}: no picture or video can be read in it", first.display())
                }
                (Some(first), _) => bail!("{}: there is no such file or folder", first.display()),
                (None, list) => bail!("{}: the list is empty", list.clone().unwrap_or_default().display()),
            }
        }
        job.folders().into_iter().try_for_each(|folder| files::mark_output(folder, &named))?;
        let cascades = job.settings.searches.iter().filter_map(|search| search.cascade.file());
        let also_read = cascades.chain(self.files_from.as_deref()).map(Into::into).collect();
        Ok(Batch { inputs, also_read, job, root: crate::export::root(&named), results, resume: self.resume })
    }
}
