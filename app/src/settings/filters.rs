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
    #[serde(flatten)]
    pub operation: Operation,
    #[serde(default = "yes")]
    pub enabled: bool,
    #[serde(default, with = "As::<DisplayFromStr>", skip_serializing_if = "is_default")]
    pub border: Border,
    #[serde(default, with = "As::<Option<DisplayFromStr>>", skip_serializing_if = "is_default")]
    pub depth: Option<Depth>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "filter", rename_all = "lowercase", deny_unknown_fields)]
pub enum Operation {
    Gray {},
    Equalize {},
    Blur {
        #[serde(default = "one")]
        sigma: f64,
    },
    Sobel {
        #[serde(default, with = "As::<DisplayFromStr>")]
        direction: Direction,
        #[serde(default = "one")]
        scale: f64,
    },
    Log {
        #[serde(default = "log_size")]
        size: u32,
        #[serde(default = "log_sigma")]
        sigma: f64,
        #[serde(default, with = "As::<DisplayFromStr>")]
        form: LogForm,
    },
    Convolve {
        /// The kernel's text as the user wrote it, so that fractions and layout survive saving.
        kernel: String,
        anchor: Option<(u32, u32)>,
        #[serde(default)]
        delta: f64,
    },
    Opencl(UserKernelSource),
}

/// A user's OpenCL kernel. Its source is stored in the settings, so that a settings file is self-contained.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UserKernelSource {
    /// The name that error messages use for it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    pub entry: Option<String>,
    pub source: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub defines: BTreeMap<String, String>,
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
    pub const LOG_SIZE: u32 = 5;
    pub const LOG_SIGMA: f64 = 0.5;

    /// Returns the filter's name on the command line and in a settings file.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Gray {} => "gray",
            Self::Equalize {} => "equalize",
            Self::Blur { .. } => "blur",
            Self::Sobel { .. } => "sobel",
            Self::Log { .. } => "log",
            Self::Convolve { .. } => "convolve",
            Self::Opencl(_) => "opencl",
        }
    }
}

impl UserKernelSource {
    /// Reads `NAME=VALUE`, or `NAME` for a value of 1, as a compiler's `-D` does.
    pub fn define(text: &str) -> (String, String) {
        let (name, value) = text.split_once('=').unwrap_or((text, "1"));
        (name.trim().to_owned(), value.to_owned())
    }

    pub fn kernel(&self) -> UserKernel {
        let kernel = UserKernel::new(&self.source).name(if self.name.is_empty() { "kernel" } else { &self.name });
        let kernel = self.entry.iter().fold(kernel, UserKernel::entry);
        let kernel = self.defines.iter().fold(kernel, |kernel, (name, value)| kernel.define(name, value));
        self.args.iter().fold(kernel, |kernel, (name, &value)| kernel.arg(name, value))
    }
}

impl Step {
    pub fn new(operation: Operation) -> Self {
        Self { operation, enabled: true, border: Border::default(), depth: None }
    }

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
