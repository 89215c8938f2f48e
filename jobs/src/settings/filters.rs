//! The steps of a filter stack, as they are stored and edited.

use std::collections::BTreeMap;

use anyhow::Result;
use haarscope_core::filter::{Border, Depth, Direction, Filter, Kernel, LogForm, UserKernel};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use super::is_default;

/// One filter of the stack, with the options that every kind of filter has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// The kind of filter, with its own options.
    #[serde(flatten)]
    pub operation: Operation,
    /// False if the step is kept in the stack but skipped.
    #[serde(default = "yes")]
    pub enabled: bool,
    /// How pixels beyond the edge are made up.
    #[serde(default, with = "As::<DisplayFromStr>", skip_serializing_if = "is_default")]
    pub border: Border,
    /// The sample type of the result. `None` selects the filter's usual one.
    #[serde(default, with = "As::<Option<DisplayFromStr>>", skip_serializing_if = "is_default")]
    pub depth: Option<Depth>,
}

/// What a step does. Its `Display` gives its name on the command line and in a settings file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[serde(tag = "filter", rename_all = "lowercase", deny_unknown_fields)]
pub enum Operation {
    /// Converts to grey.
    Gray {},
    /// Equalizes the histogram.
    Equalize {},
    /// A Gaussian blur.
    Blur {
        /// The standard deviation in pixels.
        #[serde(default = "one")]
        sigma: f64,
    },
    /// Sobel's derivative.
    Sobel {
        /// The direction of the derivative.
        #[serde(default, with = "As::<DisplayFromStr>")]
        direction: Direction,
        /// The factor that the result is multiplied by.
        #[serde(default = "one")]
        scale: f64,
    },
    /// The Laplacian of a Gaussian.
    Log {
        /// The side of the kernel in pixels.
        #[serde(default = "log_size")]
        size: u32,
        /// The Gaussian's standard deviation in pixels.
        #[serde(default = "log_sigma")]
        sigma: f64,
        /// The formula that gives the kernel.
        #[serde(default, with = "As::<DisplayFromStr>")]
        form: LogForm,
    },
    /// A correlation with the user's own weights, as in OpenCV's `filter2D`.
    Convolve {
        /// The kernel's text as the user wrote it, so that fractions and layout survive saving.
        kernel: String,
        /// The column and row of the kernel that lie on the pixel. `None` selects the centre.
        anchor: Option<(u32, u32)>,
        /// A value that is added to each result.
        #[serde(default)]
        delta: f64,
    },
    /// A user's OpenCL kernel.
    Opencl(UserKernelSource),
}

/// A user's OpenCL kernel. Its source is stored in the settings, so that a settings file is self-contained.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UserKernelSource {
    /// The name that error messages use for it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    /// The function to run, if the source has several kernels.
    pub entry: Option<String>,
    /// The OpenCL C text.
    pub source: String,
    /// Preprocessor definitions, by name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub defines: BTreeMap<String, String>,
    /// The values of the kernel's own arguments, by name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub args: BTreeMap<String, f64>,
}

fn yes() -> bool {
    true
}

fn one() -> f64 {
    1.0
}

fn log_size() -> u32 {
    Operation::LOG_SIZE
}

fn log_sigma() -> f64 {
    Operation::LOG_SIGMA
}

impl Operation {
    /// The default size of [`Self::Log`].
    pub const LOG_SIZE: u32 = 5;
    /// The default sigma of [`Self::Log`].
    pub const LOG_SIGMA: f64 = 0.5;
}

impl UserKernelSource {
    /// Reads `NAME=VALUE`, or `NAME` for a value of 1, as a compiler's `-D` does.
    pub fn define(text: &str) -> (String, String) {
        let (name, value) = text.split_once('=').unwrap_or((text, "1"));
        (name.trim().to_owned(), value.to_owned())
    }

    /// Returns the kernel in the form that a detector runs.
    pub fn kernel(&self) -> UserKernel {
        let kernel = UserKernel::new(&self.source).name(if self.name.is_empty() { "kernel" } else { &self.name });
        let kernel = self.entry.iter().fold(kernel, UserKernel::entry);
        let kernel = self.defines.iter().fold(kernel, |kernel, (name, value)| kernel.define(name, value));
        self.args.iter().fold(kernel, |kernel, (name, &value)| kernel.arg(name, value))
    }
}

impl Step {
    /// Returns an enabled step with the default border and depth.
    pub fn new(operation: Operation) -> Self {
        Self { operation, enabled: true, border: Border::default(), depth: None }
    }

    /// Returns true if the step needs an OpenCL device.
    pub fn is_user_kernel(&self) -> bool {
        matches!(self.operation, Operation::Opencl(_))
    }

    /// Builds and validates the library's filter for this step.
    pub fn filter(&self) -> Result<Filter> {
        let filter = match self.operation {
            Operation::Gray {} => Filter::gray(),
            Operation::Equalize {} => Filter::equalize(),
            Operation::Blur { sigma } => Filter::blur(sigma),
            Operation::Sobel { direction, scale } => Filter::sobel(direction, scale),
            Operation::Log { size, sigma, form } => Filter::log(size, sigma, form),
            Operation::Convolve { ref kernel, anchor, delta } => {
                let kernel: Kernel = kernel.parse()?;
                let (x, y) = anchor.unwrap_or(kernel.anchor());
                Filter::convolve(kernel.with_anchor(x, y)?, delta)
            }
            Operation::Opencl(ref program) => Filter::opencl(program.kernel()),
        };
        let filter = self.depth.into_iter().fold(filter.border(self.border), Filter::depth);
        filter.validate()?;
        Ok(filter)
    }
}
