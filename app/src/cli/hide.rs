//! `haarscope hide`: turns its options into a job that copies each input with its faces hidden.

use std::path::PathBuf;

use anyhow::Result;
use clap::{ArgMatches, Args};
use haarscope_jobs::{
    Destination, Job, Work,
    hide::{self, DEFAULT_CONFIDENCE, MaskOptions},
};
use haarscope_media::output::{CopyOptions, Cover, Shape};

use super::{
    args::{
        BatchArgs, CopyArgs, SearchArgs, network_by_default,
        value_parsers::{described, share},
    },
    launch::JobCommand,
};

#[derive(Args)]
#[command(mut_args = network_by_default, mut_arg("min_confidence", |arg| arg.help(
    format!("The confidence that a large face needs, from 0 to 1. A smaller one needs less [default: {DEFAULT_CONFIDENCE}]")
)))]
pub struct Hide {
    /// The folder for the copies. For one input, also a file's name, - for Y4M on standard output, or a virtual camera such as /dev/video9
    #[arg(short, long, value_name = "DIR|FILE", help_heading = "Output")]
    output: PathBuf,
    /// How a face is covered
    #[arg(long, value_parser = described::<Cover>(), default_value_t = MaskOptions::default().style, help_heading = "Output")]
    style: Cover,
    /// The outline of each mask
    #[arg(long, value_parser = described::<Shape>(), default_value_t = MaskOptions::default().shape, help_heading = "Output")]
    shape: Shape,
    /// How much of the face's size a mask adds on each side, as 0.3 or 30%
    #[arg(long, value_name = "SHARE", default_value_t = MaskOptions::default().margin, value_parser = share, allow_negative_numbers = true, help_heading = "Output")]
    margin: f64,
    /// The viewer's corrections, or more boxes to hide: what detect writes, or any labels that evaluate reads. It can be repeated
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    boxes: Vec<PathBuf>,
    /// Hide only this class of the given boxes [default: every class]
    #[arg(long, visible_alias = "class", value_name = "NAME", requires = "boxes", help_heading = "Output")]
    category: Option<String>,
    /// Search for nothing, and hide only what --boxes gives
    #[arg(long, requires = "boxes", conflicts_with = "detectors", help_heading = "Output")]
    only_boxes: bool,
    /// Leave out the sound of videos, since voices give people away
    #[arg(long, help_heading = "Output")]
    no_sound: bool,
    /// Number the copies, and put them all in one folder, since names give people away
    #[arg(long, help_heading = "Output")]
    rename: bool,
    /// Write every mask and doubt to this file as JSON lines, which --boxes reads back
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    report: Option<PathBuf>,
    /// How long a live source is held back. A longer delay hides a face earlier when it is found late [default: 0.1, or 0.5 for a recording]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, help_heading = "Output")]
    delay: Option<f64>,
    #[command(flatten)]
    copy: CopyArgs,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    batch: BatchArgs,
}

impl JobCommand for Hide {
    type Work = hide::Hide;

    const HIDES: bool = true;

    fn batch(&self) -> &BatchArgs {
        &self.batch
    }

    fn job(&self, matches: &ArgMatches) -> Result<Job<Self::Work>> {
        let work = hide::Hide {
            masks: MaskOptions { style: self.style, shape: self.shape, margin: self.margin },
            copy_options: CopyOptions { no_sound: self.no_sound, ..self.copy.options() },
            rename: self.rename,
            delay: self.delay,
            report: self.report.clone(),
            boxes: self.boxes.clone(),
            category: self.category.clone(),
            only_boxes: self.only_boxes,
            ..hide::Hide::to(Destination::for_hiding(&self.output))
        };
        let settings = self.search.settings(Self::Work::default_settings(), matches)?;
        Ok(self.batch.job(work, settings, &self.search.settings))
    }
}
