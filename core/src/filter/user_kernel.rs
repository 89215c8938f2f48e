//! A user's OpenCL kernel: its source and settings, and what can be learnt from the source without a compiler.

use std::{collections::BTreeMap, ops::RangeInclusive, sync::Arc};

use crate::{Error, Result, limits};

/// A kernel in OpenCL C that reads one `image2d_t` and writes another. It runs once for each pixel.
///
/// The kernel sees every picture as RGBA. `read_imagef` divides integer samples by the greatest value of their type,
/// and `read_imageui` and `read_imagei` return them unchanged. Any further arguments must be numbers or a `sampler_t`.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct UserKernel {
    pub(crate) source: Arc<str>,
    pub(crate) name: String,
    pub(crate) entry: Option<String>,
    pub(crate) defines: BTreeMap<String, String>,
    pub(crate) values: BTreeMap<String, f64>,
}

/// A numeric argument of a user's kernel.
///
/// A comment such as `// amount = 1.5 in 0..4` anywhere in the source gives it a default and a range.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct KernelArg {
    /// Its name in the signature.
    pub name: String,
    /// Whether its type holds only whole numbers.
    pub is_integer: bool,
    /// Its value when none is given.
    pub default: Option<f64>,
    /// The range that a slider should span. Values outside it are allowed.
    pub range: Option<RangeInclusive<f64>>,
}

impl UserKernel {
    /// Takes OpenCL C source. By default, the first kernel function in it is the one that runs.
    pub fn new(source: &str) -> Self {
        let source = source.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n").into();
        Self { source, name: "kernel".to_owned(), entry: None, defines: BTreeMap::new(), values: BTreeMap::new() }
    }

    /// Sets the name that error messages use, such as the name of the source's file.
    pub fn name(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// Chooses the kernel function to run, by name.
    pub fn entry(self, entry: impl Into<String>) -> Self {
        Self { entry: Some(entry.into()), ..self }
    }

    /// Defines a macro, like a compiler's `-D`.
    pub fn define(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.defines.insert(name.into(), value.into());
        self
    }

    /// Sets the value of an argument. Integer arguments called `width` and `height` default to the picture's size.
    pub fn arg(mut self, name: impl Into<String>, value: f64) -> Self {
        self.values.insert(name.into(), value);
        self
    }

    pub(crate) fn error(&self, cause: impl std::fmt::Display) -> Error {
        Error::UserKernel(format!("{}: {cause}", self.name))
    }

    /// Returns whether both compile to the same program, which means that only argument values differ.
    pub(crate) fn has_same_build(&self, other: &Self) -> bool {
        (&self.source, &self.name, &self.entry, &self.defines)
            == (&other.source, &other.name, &other.entry, &other.defines)
    }

    /// Checks the source's size, and that each macro stays within its own `#define` line, so that its value cannot
    /// change the code that follows.
    pub(crate) fn validate(&self) -> Result<()> {
        if self.source.len() > limits::SOURCE_BYTES || self.source.contains('\0') {
            return Err(self.error(format_args!("it is not text of up to {} MiB", limits::SOURCE_BYTES >> 20)));
        }
        for (name, value) in &self.defines {
            if name.is_empty()
                || name.starts_with(|c: char| c.is_ascii_digit())
                || !name.chars().all(is_identifier_char)
            {
                return Err(self.error(format_args!("`{name}` cannot be a macro's name")));
            }
            let continues_past_line =
                ["\\", "??/"].iter().any(|end| value.trim_end().ends_with(end)) || value.contains("/*");
            if continues_past_line || value.contains(['\n', '\r', '\0']) {
                return Err(self.error(format_args!("the value of the macro {name} must keep to one line")));
            }
        }
        Ok(())
    }

    /// Picks the function to run from the kernel `names` that the driver found. Drivers list them in any order, so the
    /// source is searched to find which comes first.
    pub(crate) fn choose_entry<'a>(&self, names: &[&'a str]) -> Result<&'a str> {
        let code = without_comments(&self.source);
        let words: Vec<_> = code.split(|c| !is_identifier_char(c)).filter(|word| !word.is_empty()).collect();
        let place = |name: &&str| words.windows(2).position(|pair| pair == ["void", name]).unwrap_or(usize::MAX);
        let first = names.iter().copied().min_by_key(place);
        match (&self.entry, first) {
            (_, None) => Err(self.error(format_args!("it has no kernel function. One looks like {SIGNATURE}"))),
            (None, Some(first)) => Ok(first),
            (Some(entry), _) => names.iter().copied().find(|name| name == entry).ok_or_else(|| {
                self.error(format_args!("it has no kernel called `{entry}`, only {}", names.join(", ")))
            }),
        }
    }

    pub(crate) fn wrong_signature(&self, entry: &str, fault: impl std::fmt::Display) -> Error {
        self.error(format_args!("the kernel `{entry}` {fault}. A filter looks like {SIGNATURE}"))
    }

    /// Describes an argument, with the default and the range that a comment in the source gives it.
    pub(crate) fn parameter(&self, name: &str, is_integer: bool) -> KernelArg {
        let number =
            |text: &str| text.trim().trim_end_matches('f').parse().ok().filter(|value: &f64| value.is_finite());
        let described = self.source.lines().find_map(|line| {
            let rest = line.split_once("//")?.1.trim_start().strip_prefix(name)?.trim_start().strip_prefix('=')?;
            let (default, range) = rest.split_once(" in ").unwrap_or((rest, ""));
            let ends = range.split_whitespace().next().and_then(|range| range.split_once(".."));
            let range = ends.and_then(|(from, to)| Some(number(from)?..=number(to.trim_end_matches([':', ',']))?));
            Some((number(default)?, range.filter(|range| !range.is_empty())))
        });
        let (default, range) = described.unzip();
        KernelArg { name: name.to_owned(), is_integer, default, range: range.flatten() }
    }
}

const SIGNATURE: &str = "`kernel void name(read_only image2d_t input, write_only image2d_t output, float amount)`, \
    with any number of scalars after the images";

fn is_identifier_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// Replaces C comments with spaces.
fn without_comments(mut text: &str) -> String {
    let mut code = String::new();
    while let Some((before, after)) = text.split_once('/') {
        code += before;
        code.push(' ');
        let past = |from: usize, end: &str| after[from..].split_once(end).map_or("", |(_, rest)| rest);
        text = match after.bytes().next() {
            Some(b'/') => past(1, "\n"),
            Some(b'*') => past(1, "*/"),
            _ => after,
        };
    }
    code + text
}
