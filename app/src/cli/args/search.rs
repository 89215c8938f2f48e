//! The options that say what to search for, and how they become settings.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{ArgMatches, Args};
use haarscope_core::Preset;

use super::{device::DeviceArgs, value_parsers::one_of};
use crate::{
    batch::say,
    cli::usage::BadUsage,
    settings::{CascadeName, Operation, Search, Settings, SizeLimit, Step},
};

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct SearchArgs {
    /// Start from a settings file, as the viewer saves it. Other options override it
    #[arg(long, value_name = "FILE")]
    pub settings: Option<PathBuf>,
    /// opencv is one upright scan; accurate finds heads within ±45° and any-angle all, by a rotation search and a vote [default: opencv]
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

impl SearchArgs {
    /// Applies these options to `base`, or to the settings file if one is given, and warns of options with no effect.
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
}
