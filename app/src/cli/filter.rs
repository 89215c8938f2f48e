//! `haarscope filter`: turns its options into a job that filters each input.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::{ArgMatches, Args, Subcommand};
use haarscope_core::{
    Rect,
    filter::{Border, Depth, Direction, Kernel, LogForm},
    limits,
};
use haarscope_jobs::{
    Destination, InvalidOption, Job,
    filter::{self, Timing},
    settings::{Operation, Settings, Step, UserKernelSource},
};
use haarscope_media::text;

use super::{
    args::{BatchArgs, DeviceArgs, value_parsers::one_of},
    launch::JobCommand,
};

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true, disable_help_subcommand = true)]
#[command(subcommand_value_name = "FILTER", subcommand_help_heading = "Filters", arg_required_else_help = true)]
pub struct Filter {
    #[command(subcommand)]
    named: Option<NamedFilter>,
    /// Run the filters of a settings file, as the viewer saves it
    #[arg(long, value_name = "FILE", required = true)]
    settings: Option<PathBuf>,
    #[command(flatten)]
    common: CommonArgs,
}

#[derive(Subcommand)]
enum NamedFilter {
    /// The 3x3 Sobel gradient of each channel. Alpha is kept
    Sobel {
        /// The gradient's length, or its part across or down
        #[arg(long, default_value_t, value_parser = one_of::<Direction>())]
        direction: Direction,
        /// What the result is multiplied by
        #[arg(long, default_value_t = 1.0, allow_negative_numbers = true)]
        scale: f64,
        #[command(flatten)]
        common: ArgsWithBorder,
    },
    /// The Laplacian of Gaussian of each channel. Alpha is kept
    Log {
        /// Taps along each side
        #[arg(long, default_value_t = Operation::LOG_SIZE)]
        size: u32,
        /// The Gaussian's standard deviation, in pixels
        #[arg(long, default_value_t = Operation::LOG_SIGMA, allow_negative_numbers = true)]
        sigma: f64,
        /// The 2D kernel, or a row pass plus a column pass
        #[arg(long, default_value_t, value_parser = one_of::<LogForm>())]
        form: LogForm,
        #[command(flatten)]
        common: ArgsWithBorder,
    },
    /// Any kernel, as OpenCV's filter2D applies it
    Convolve {
        /// A file, or the numbers themselves: "1 2 1; 2 4 2; 1 2 1"
        #[arg(long, value_name = "FILE|TEXT", allow_hyphen_values = true)]
        kernel: PathBuf,
        /// The tap that lies over the pixel being made, from 0 [default: the middle]
        #[arg(long, value_name = "X,Y", value_parser = numbers::<2>)]
        anchor: Option<[u32; 2]>,
        /// What is added to every result
        #[arg(long, default_value_t = 0.0, allow_negative_numbers = true)]
        delta: f64,
        #[command(flatten)]
        common: ArgsWithBorder,
    },
    /// Your own OpenCL kernel, from one image2d_t to another
    Opencl {
        /// A .cl file, or one of the examples: sharpen, posterize, swirl, bilateral
        #[arg(long, value_name = "FILE.cl")]
        source: PathBuf,
        /// The kernel function to run [default: the first]
        #[arg(long, value_name = "NAME")]
        entry: Option<String>,
        /// A value for one of its scalar arguments
        #[arg(long = "arg", value_name = "NAME=VALUE", value_parser = kernel_argument)]
        arguments: Vec<(String, f64)>,
        /// Define a macro
        #[arg(short = 'D', long = "define", value_name = "NAME[=VALUE]")]
        defines: Vec<String>,
        #[command(flatten)]
        common: CommonArgs,
    },
    /// OpenCV's Gaussian blur
    Blur {
        /// The standard deviation, in pixels
        #[arg(long, default_value_t = 1.0, allow_negative_numbers = true)]
        sigma: f64,
        #[command(flatten)]
        common: ArgsWithBorder,
    },
    /// One channel of brightness
    #[command(alias = "grey")]
    Gray(CommonArgs),
    /// Grey with its histogram equalised, as by OpenCV's equalizeHist
    #[command(alias = "equalise")]
    Equalize(CommonArgs),
}

#[derive(Args)]
struct ArgsWithBorder {
    /// What is read beyond the edges
    #[arg(long, default_value_t, value_parser = one_of::<Border>())]
    border: Border,
    #[command(flatten)]
    common: CommonArgs,
}

#[derive(Args)]
struct CommonArgs {
    /// Filter only this part, and give only it. The real pixels around it are read
    #[arg(long, value_name = "X,Y,W,H", value_parser = numbers::<4>)]
    roi: Option<[u32; 4]>,
    /// Treat --roi as the whole picture
    #[arg(long, requires = "roi")]
    isolated: bool,
    /// The type of the result's samples [default: the input's]
    #[arg(long, value_parser = one_of::<Depth>())]
    depth: Option<Depth>,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    device: DeviceArgs,
    /// A picture, a video or an .npy file; or a folder, in which outputs mirror the inputs
    #[arg(short, long, value_name = "FILE|DIR", required_unless_present = "iterations", help_heading = "Output")]
    output: Option<PathBuf>,
    /// The extension of every file in the folder [default: the input's if it suits, else png, npy or mp4]
    #[arg(long, value_name = "EXT", help_heading = "Output")]
    extension: Option<String>,
    /// Also write each channel as a picture of its own
    #[arg(long, help_heading = "Output")]
    split_channels: bool,
    /// Run N times on the device, and print the median kernel time, GB/s and megapixels/s
    #[arg(long, value_name = "N", help_heading = "Output")]
    iterations: Option<u32>,
    /// How to print those
    #[arg(long, default_value = "table", value_parser = ["table", "jsonl"], requires = "iterations", help_heading = "Output")]
    format: String,
}

/// Parses exactly `N` pixel counts that are separated by commas or by `x`.
fn numbers<const N: usize>(text: &str) -> Result<[u32; N]> {
    let number = |part: &str| part.trim().parse().ok().filter(|&number| number <= limits::FRAME_SIDE);
    let numbers = text.split([',', 'x']).map(number).collect::<Option<Vec<_>>>();
    numbers
        .and_then(|numbers| numbers.try_into().ok())
        .with_context(|| format!("give {N} whole numbers with commas between them"))
}

/// Parses `NAME=VALUE`. The value may end in `f`, as a float does in OpenCL C.
fn kernel_argument(text: &str) -> Result<(String, f64)> {
    let (name, value) = text.split_once('=').context("write it as amount=1.5")?;
    let number = value.trim().strip_suffix('f').unwrap_or(value.trim()).parse().ok();
    Ok((name.trim().to_owned(), number.with_context(|| format!("`{value}` is not a number"))?))
}

/// Returns the text of the kernel in `--kernel`, whose value is either the name of a file or the numbers themselves.
fn kernel_text(given: &Path) -> Result<String> {
    let typed = given.to_string_lossy();
    let is_name = given.extension().is_some_and(|ending| ending.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic));
    if given.exists() || is_name && !typed.is_empty() && typed.parse::<Kernel>().is_err() {
        let text = text::read(given, limits::KERNEL_BYTES)?;
        return text.parse::<Kernel>().map(|_| text).with_context(|| given.display().to_string());
    }
    typed
        .parse::<Kernel>()
        .map_err(|error| InvalidOption(anyhow!("--kernel is no file, and no kernel either: {error}")))?;
    Ok(typed.into_owned())
}

impl NamedFilter {
    fn common(&self) -> (&CommonArgs, Border) {
        match self {
            Self::Sobel { common, .. }
            | Self::Log { common, .. }
            | Self::Convolve { common, .. }
            | Self::Blur { common, .. } => (&common.common, common.border),
            Self::Opencl { common, .. } | Self::Gray(common) | Self::Equalize(common) => (common, Border::default()),
        }
    }

    fn step(&self) -> Result<Step> {
        let operation = match *self {
            Self::Sobel { direction, scale, .. } => Operation::Sobel { direction, scale },
            Self::Log { size, sigma, form, .. } => Operation::Log { size, sigma, form },
            Self::Convolve { ref kernel, anchor, delta, .. } => {
                Operation::Convolve { kernel: kernel_text(kernel)?, anchor: anchor.map(Into::into), delta }
            }
            Self::Blur { sigma, .. } => Operation::Blur { sigma },
            Self::Gray(_) => Operation::Gray {},
            Self::Equalize(_) => Operation::Equalize {},
            Self::Opencl { ref source, ref entry, ref arguments, ref defines, .. } => {
                let example =
                    haarscope_assets::KERNELS.iter().find(|(name, _)| Path::new(name).with_extension("") == *source);
                Operation::Opencl(UserKernelSource {
                    name: source.display().to_string(),
                    entry: entry.clone(),
                    source: match example.filter(|_| !source.is_file()) {
                        Some((_, text)) => (*text).to_owned(),
                        None => text::read(source, limits::SOURCE_BYTES)?,
                    },
                    defines: defines.iter().map(|text| UserKernelSource::define(text)).collect(),
                    args: arguments.iter().cloned().collect(),
                })
            }
        };
        let step = Step { border: self.common().1, ..Step::new(operation) };
        step.filter().map(|_| step).map_err(|error| InvalidOption(error).into())
    }
}

impl Filter {
    fn common(&self) -> &CommonArgs {
        self.named.as_ref().map_or(&self.common, |named| named.common().0)
    }
}

impl JobCommand for Filter {
    type Work = filter::Filter;

    fn batch(&self) -> &BatchArgs {
        &self.common().batch
    }

    fn job(&self, _: &ArgMatches) -> Result<Job<Self::Work>> {
        let common = self.common();
        let work = filter::Filter {
            destination: common.output.clone().map(Destination::guess),
            extension: common.extension.clone(),
            depth: common.depth,
            as_for_a_search: self.settings.is_some(),
            region: common.roi.map(|[x, y, width, height]| Rect::new(x as i32, y as i32, width, height)),
            isolated: common.isolated,
            split_channels: common.split_channels,
            timing: common.iterations.map(|runs| Timing { runs, as_json: common.format == "jsonl" }),
        };
        let mut settings = self.settings.as_deref().map_or_else(|| Ok(Settings::default()), Settings::open)?;
        settings.filters.extend(self.named.as_ref().map(NamedFilter::step).transpose()?);
        common.device.options().apply(&mut settings.compute);
        Ok(common.batch.job(work, settings, &self.settings))
    }
}
