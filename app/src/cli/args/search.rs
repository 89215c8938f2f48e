//! The options that say what to search for, and how they become settings.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::{Arg, ArgGroup, ArgMatches, Args};
use haarscope_core::Preset;
use haarscope_jobs::{
    InvalidOption,
    settings::{CascadeName, ClassifierName, ModelName, NamedSearch, SearchOptions, Settings, SizeLimit},
};

use super::{device::DeviceArgs, value_parsers::one_of};
use crate::cli::messages::say;

#[derive(Args)]
#[command(next_help_heading = "Search", group = ArgGroup::new("detectors").multiple(true))]
pub struct SearchArgs {
    /// Start from a settings file, as the viewer saves it. Other options override it
    #[arg(long, value_name = "FILE")]
    pub settings: Option<PathBuf>,
    /// opencv is one pass with OpenCV's answer; accurate also finds leaning heads, or with --model faces of every size; any-angle finds them at any angle [default: opencv, or accurate with --model]
    #[arg(long, value_parser = one_of::<Preset>())]
    pub preset: Option<Preset>,
    /// A bundled cascade (see `haarscope inspect`) or an XML file. Repeat it for several [default: frontalface_default]
    #[arg(long, value_name = "NAME|FILE", group = "detectors")]
    cascade: Vec<PathBuf>,
    /// A neural network, which finds far more faces in everyday photos: yunet (see `haarscope models`) or an ONNX file
    #[arg(long, value_name = "yunet|FILE", group = "detectors")]
    model: Vec<PathBuf>,
    /// Search with the --cascade or --model before this only inside another's boxes: --cascade eye --inside frontalface_default
    #[arg(long, value_name = "NAME|FILE", requires = "detectors")]
    inside: Vec<PathBuf>,
    /// How much a cascade's window grows from one size to the next [default: 1.1]
    #[arg(long, value_name = "FACTOR", allow_negative_numbers = true)]
    scale_factor: Option<f64>,
    /// A cascade's detection needs more than this many hits; 0 gives the raw hits [default: 3]
    #[arg(long, value_name = "N", alias = "min-neighbours", allow_negative_numbers = true)]
    min_neighbors: Option<u32>,
    /// The smallest box: 30, 30x40, or a share of the shorter side such as 3%. For a network, a very small one enlarges the picture
    #[arg(long, value_name = "SIZE")]
    min_size: Option<SizeLimit>,
    /// The largest box, written the same way
    #[arg(long, value_name = "SIZE")]
    max_size: Option<SizeLimit>,
    /// Also search for objects that lean up to this far either way; 180 is the full circle [default: 0]
    #[arg(long, value_name = "DEG", allow_negative_numbers = true)]
    max_angle: Option<f64>,
    /// The most from one angle to the next [default: 15, or the preset's]
    #[arg(long, value_name = "DEG", allow_negative_numbers = true)]
    angle_step: Option<f64>,
    /// Also search the mirror image, so that a profile cascade finds both sides, and a network a few more faces
    #[arg(long)]
    mirror: bool,
    /// With --model or a preset that votes, the confidence that a face needs, from 0 to 1 [default: the preset's]
    #[arg(long, value_name = "SHARE", allow_negative_numbers = true)]
    min_confidence: Option<f64>,
    /// Equalise each frame's histogram first, as OpenCV's equalizeHist does
    #[arg(long, alias = "equalise")]
    equalize: bool,
    #[command(flatten)]
    device: DeviceArgs,
}

/// Adapts the help of a search option to a command that runs the network unless it is told otherwise.
pub fn network_by_default(option: Arg) -> Arg {
    match option.get_id().as_str() {
        "model" => option.help("The neural network: yunet (see `haarscope models`) or an ONNX file [default: yunet]"),
        "cascade" => option.help("A bundled cascade or an XML file, in place of the network. It misses far more faces"),
        "preset" => option.help(
            "accurate finds faces of every size; any-angle adds passes at every angle, which are often false; opencv is one pass \
             [default: accurate, or opencv with --cascade]",
        ),

        _ => option,
    }
}

/// The option that only the commands which show single frames' detections have.
#[derive(Args)]
pub struct TrackArg {
    /// Follow detections through a video: stable ids, steady boxes, short gaps bridged
    #[arg(long, help_heading = "Search")]
    track: bool,
}

impl TrackArg {
    pub fn applied_to(&self, settings: Settings) -> Settings {
        Settings { track: settings.track || self.track, ..settings }
    }
}

impl SearchArgs {
    /// Applies these options to `base`, or to the settings file if one is given, and warns of options with no effect.
    pub fn settings(&self, base: Settings, matches: &ArgMatches) -> Result<Settings> {
        let options = SearchOptions {
            file: self.settings.clone(),
            searches: self.searches(matches)?,
            preset: self.preset,
            scale_factor: self.scale_factor,
            min_neighbors: self.min_neighbors,
            min_size: self.min_size,
            max_size: self.max_size,
            max_angle: self.max_angle,
            angle_step: self.angle_step,
            min_confidence: self.min_confidence,
            mirror: self.mirror,
            equalize: self.equalize,
            device: self.device.options(),
        };
        let settings = options.apply(base)?;
        for surprise in options.surprises(&settings) {
            say(surprise);
        }
        Ok(settings)
    }

    /// Lists the searches in the order of their options. Each `--inside` belongs to the `--cascade` or `--model` before it.
    fn searches(&self, matches: &ArgMatches) -> Result<Vec<NamedSearch>> {
        let positions = |option| matches.indices_of(option).into_iter().flatten();
        let cascades =
            positions("cascade").zip(self.cascade.iter().cloned().map(CascadeName).map(ClassifierName::from));
        let models = positions("model").zip(self.model.iter().cloned().map(ModelName).map(ClassifierName::from));
        let mut listed: Vec<_> = cascades.chain(models).collect();
        listed.sort_by_key(|(position, _)| *position);

        let (starts, mut searches): (Vec<_>, Vec<_>) = listed
            .into_iter()
            .map(|(position, classifier)| (position, NamedSearch { classifier, inside: None }))
            .unzip();
        for (position, outer) in positions("inside").zip(&self.inside) {
            let inner = starts.partition_point(|&start| start < position).saturating_sub(1);
            if searches[inner].inside.replace(outer.clone()).is_some() {
                return Err(InvalidOption(anyhow!("a --cascade or a --model can have only one --inside")).into());
            }
        }
        Ok(searches)
    }
}
