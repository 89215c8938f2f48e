//! The options that say what to search for, and how they become settings.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Arg, ArgGroup, ArgMatches, Args};
use haarscope_core::Preset;

use super::{device::DeviceArgs, value_parsers::one_of};
use crate::{
    batch::say,
    cli::usage::BadUsage,
    settings::{CascadeName, DetectorName, ModelName, Operation, Search, Settings, SizeLimit, Step},
};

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
    /// Follow detections through a video: stable ids, steady boxes, short gaps bridged
    #[arg(long)]
    track: bool,
    /// Equalise each frame's histogram first, as OpenCV's equalizeHist does
    #[arg(long, alias = "equalise")]
    equalize: bool,
    #[command(flatten)]
    pub device: DeviceArgs,
}

/// Adapts the help of a search option to a command that runs the network unless it is told otherwise. Such a command
/// does not track as `detect` does, so that option is left out of its help.
pub fn network_by_default(option: Arg) -> Arg {
    match option.get_id().as_str() {
        "model" => option.help("The neural network: yunet (see `haarscope models`) or an ONNX file [default: yunet]"),
        "cascade" => option.help("A bundled cascade or an XML file, in place of the network. It misses far more faces"),
        "preset" => option.help(
            "accurate finds faces of every size; any-angle also finds them sideways or upside down; opencv is one pass \
             [default: accurate, or opencv with --cascade]",
        ),
        "track" => option.hide(true),
        _ => option,
    }
}

impl SearchArgs {
    /// Applies these options to `base`, or to the settings file if one is given, and warns of options with no effect.
    pub fn settings(&self, mut base: Settings, matches: &ArgMatches) -> Result<Settings> {
        if let Some(path) = &self.settings {
            base = Settings::open(path)?;
        }
        if let Some(preset) = self.preset.filter(|&preset| preset != base.preset) {
            base.choose(preset);
        }
        if !self.cascade.is_empty() || !self.model.is_empty() {
            base.set_searches(self.searches(matches).map_err(BadUsage)?);
            base.preset = self.preset.unwrap_or(base.preset);
        }
        base.scale_factor = self.scale_factor.unwrap_or(base.scale_factor);
        base.min_neighbors = self.min_neighbors.unwrap_or(base.min_neighbors);
        base.min_size = self.min_size.or(base.min_size);
        base.max_size = self.max_size.or(base.max_size);
        base.max_angle = self.max_angle.or(base.max_angle);
        base.angle_step = self.angle_step.or(base.angle_step);
        base.min_confidence = self.min_confidence.or(base.min_confidence);
        base.mirror = base.mirror || self.mirror;
        base.track = base.track || self.track;
        let equalize = Step::new(Operation::Equalize {});
        if self.equalize && base.filters.last() != Some(&equalize) {
            base.filters.push(equalize);
        }
        self.device.apply(&mut base.compute);
        self.check_cascade_options(&base).and_then(|()| base.validate()).map_err(BadUsage)?;
        self.warn_of_surprises(&base);
        Ok(base)
    }

    /// Refuses an option that only a cascade has, if no cascade will run.
    fn check_cascade_options(&self, settings: &Settings) -> Result<()> {
        for (is_given, option, counterpart) in [
            (self.scale_factor.is_some(), "--scale-factor", "--preset and --min-size choose a network's scales"),
            (self.min_neighbors.is_some(), "--min-neighbors", "a network has --min-confidence"),
        ] {
            ensure!(!is_given || settings.has_cascade(), "{option} is for cascades, and none is chosen: {counterpart}");
        }
        Ok(())
    }

    /// Prints a message for each option that will not do what the user probably expects.
    fn warn_of_surprises(&self, settings: &Settings) {
        if self.angle_step.is_some() && settings.angles().0 == 0.0 {
            say("--angle-step has no effect without --max-angle");
        }
        for (search, label) in settings.searches.iter().zip(settings.labels()) {
            if label != search.detector.label() {
                say(format_args!("{} is labelled {label}, as another detector has its name", search.detector));
            }
        }
        let first = settings.searches[0].detector.label();
        if settings.votes_on_other_objects() {
            say(format_args!(
                "the {} preset keeps only what looks like a face from the front; --max-angle turns {first} without a vote",
                settings.preset
            ));
        }
        if settings.has_vote() && self.min_neighbors.is_some() && settings.searches.len() == 1 {
            say("--min-neighbors has no effect on a vote; --min-confidence takes its place");
        }
    }

    /// Lists the searches in the order of their options. Each `--inside` belongs to the `--cascade` or `--model` before it.
    fn searches(&self, matches: &ArgMatches) -> Result<Vec<Search>> {
        let positions = |option| matches.indices_of(option).into_iter().flatten();
        let cascades = positions("cascade").zip(self.cascade.iter().cloned().map(CascadeName).map(DetectorName::from));
        let models = positions("model").zip(self.model.iter().cloned().map(ModelName).map(DetectorName::from));
        let mut listed: Vec<_> = cascades.chain(models).collect();
        listed.sort_by_key(|(position, _)| *position);

        let mut outers = vec![None; listed.len()];
        for (position, outer) in positions("inside").zip(&self.inside) {
            let inner = listed.partition_point(|(other, _)| *other < position).saturating_sub(1);
            // The value is the path or the label of an earlier detector or of a later model, or else names a further one.
            let later_models = listed[inner + 1..].iter().filter(|(_, name)| name.is_model());
            let mut others = listed[..inner].iter().rev().chain(later_models).map(|(_, name)| name);
            let named = others.find(|name| name.as_path() == outer || Path::new(&name.label()) == outer);
            let outer = named.cloned().unwrap_or_else(|| DetectorName::from_path(outer.clone()));
            ensure!(outers[inner].replace(outer).is_none(), "a --cascade or a --model can have only one --inside");
        }
        nest(listed.into_iter().map(|(_, name)| name).zip(outers))
    }
}

/// Builds the list of searches from each detector and the one that it is inside. An outer detector that is not in the
/// list yet is added to it, and repeated searches are dropped.
fn nest(detectors: impl Iterator<Item = (DetectorName, Option<DetectorName>)>) -> Result<Vec<Search>> {
    let mut searches = Vec::<Search>::new();
    for (detector, outer) in detectors {
        let example = "write the inner one first, as in --cascade eye --inside frontalface_default";
        ensure!(outer.as_ref() != Some(&detector), "{detector} cannot be searched inside itself: {example}");
        let inside = outer.map(|outer| {
            searches.iter().rposition(|known| known.detector == outer).unwrap_or_else(|| {
                searches.push(Search::whole_frame(outer));
                searches.len() - 1
            })
        });
        let search = Search { detector, inside };
        if !searches.contains(&search) {
            searches.push(search);
        }
    }
    Ok(searches)
}
