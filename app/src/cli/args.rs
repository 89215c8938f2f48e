//! The arguments, and how they become settings and inputs.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{ArgMatches, Args, Parser, Subcommand, builder::TypedValueParser};
use haarscope_core::{Backend, Detector, unstable};

use super::{BadUsage, announce};
use crate::{
    export::{paint::Cover, records::Format},
    pipeline::Finder,
    settings::{CascadeName, Search, Settings, SizeLimit, parse_size},
    source::{self, Input, RawFormat, camera, yuv::Layout},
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
    #[command(flatten)]
    pub search: SearchArgs,
    #[command(flatten)]
    pub source: SourceArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the detections in pictures, videos, folders or a camera's frames
    Detect(Detect),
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
    Bench(Bench),
}

#[derive(Args)]
pub struct Detect {
    /// Pictures, videos or folders; - reads standard input
    #[arg(value_name = "INPUT", required_unless_present = "camera")]
    pub inputs: Vec<PathBuf>,
    #[command(flatten)]
    pub search: SearchArgs,
    #[command(flatten)]
    pub source: SourceArgs,
    /// Stop each input after this many frames
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub frames: Option<u64>,
    /// How to print the results
    #[arg(long, value_enum, default_value_t, help_heading = "Output")]
    pub format: Format,
    /// Save each input with its boxes drawn
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    pub annotate: Option<PathBuf>,
    /// Save each detection as a picture of its own
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    pub crops: Option<PathBuf>,
    /// Save each input with its detections hidden. A face that is missed stays visible
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    pub blur: Option<PathBuf>,
    /// How --blur hides them
    #[arg(long, value_enum, default_value_t, value_name = "STYLE", requires = "blur", help_heading = "Output")]
    pub blur_style: Cover,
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
    /// Follow detections through a video: stable ids, steady boxes, short gaps bridged
    #[arg(long)]
    track: bool,
    /// Only auto falls back; a named backend is used even on a software device, or fails [default: auto]
    #[arg(long, help_heading = "Device", value_parser = backend_parser())]
    backend: Option<Backend>,
    /// Part of a name from `haarscope devices`, or gpu, cpu or #INDEX
    #[arg(long, value_name = "TEXT", help_heading = "Device")]
    device: Option<String>,
    /// Threads for the cpu backend [default: one per core]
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

fn backend_parser() -> impl TypedValueParser<Value = Backend> {
    clap::builder::PossibleValuesParser::new(Backend::ALL.iter().map(|backend| backend.name()))
        .try_map(|name| name.parse::<Backend>())
}

fn positive(text: &str) -> Result<f64> {
    text.parse().ok().filter(|number| (1e-3..=1e6).contains(number)).context("give a number from 0.001 to 1000000")
}

impl SearchArgs {
    /// `base` with these options applied.
    pub fn settings(&self, mut base: Settings, matches: &ArgMatches) -> Result<Settings> {
        if !self.cascade.is_empty() {
            base.searches = self.searches(matches)?;
        }
        base.scale_factor = self.scale_factor.unwrap_or(base.scale_factor);
        base.min_neighbors = self.min_neighbors.unwrap_or(base.min_neighbors);
        (base.min_size, base.max_size) = (self.min_size.or(base.min_size), self.max_size.or(base.max_size));
        base.track |= self.track;
        if self.backend.is_some() || self.device.is_some() {
            (base.compute.backend, base.compute.device) = (self.backend.unwrap_or_default(), self.device.clone());
        }
        base.compute.threads = self.threads.map_or(base.compute.threads, usize::from);
        base.validate()?;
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
        let settings = self.settings(Settings::default(), matches).map_err(BadUsage)?;
        let finder = Finder::new(&settings, CascadeName::load)?;
        let mut detector =
            Detector::with_options(unstable::tuned(settings.compute.options(), self.tune.clone().unwrap_or_default()))?;
        announce(&mut detector);
        Ok((settings, finder, detector))
    }
}

impl SourceArgs {
    pub fn inputs(&self, paths: &[PathBuf]) -> Vec<Input> {
        let raw =
            self.raw.map(|(width, height)| RawFormat { width, height, layout: self.pixel_format, rate: self.fps });
        let camera =
            self.camera.clone().map(|camera| Input::Camera(camera::Request { camera, mode: self.camera_mode.clone() }));
        paths.iter().flat_map(|path| source::expand(path)).map(|path| Input::File(path, raw)).chain(camera).collect()
    }
}
