//! The lines of a journal. Their fields are a stored format.

use std::{collections::BTreeMap, ffi::OsString, path::Path};

use anyhow::Result;
use haarscope_media::ownership::{Digest, Stamp};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::events::ToCheck;

pub const VERSION: u64 = 2;
/// The offset basis and the prime of the 64-bit FNV-1a checksum.
const EMPTY_SUM: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x100_0000_01b3;

/// What a journal keeps of its job, so that another job cannot resume it.
pub struct JobRecord {
    pub job: Value,
    /// The contents of the file of each search's cascade or network.
    pub classifier_files: Vec<Vec<u8>>,
    pub per_input: PerInput,
    /// True if the journal must not give away anything of the inputs.
    pub is_private: bool,
}

/// What a job has been told about single inputs, such as their corrections. It maps an input's name to those values.
#[derive(Clone, Default)]
pub struct PerInput(BTreeMap<String, BTreeMap<String, Value>>);

impl PerInput {
    /// Removes these `fields` from a plan's JSON. Each maps the inputs' names to values.
    pub fn take_from(plan: &mut Value, fields: &[&str]) -> Self {
        let mut all = Self::default();
        for &field in fields {
            let Some(Value::Object(by_input)) = plan.as_object_mut().and_then(|plan| plan.remove(field)) else {
                continue;
            };
            for (input, value) in by_input {
                all.0.entry(input).or_default().insert(field.to_owned(), value);
            }
        }
        all
    }

    pub fn of(&self, name: &str) -> Option<&BTreeMap<String, Value>> {
        self.0.get(name)
    }
}

impl JobRecord {
    /// Returns a digest of all that decides what the job makes of an input, wherever it puts that.
    pub fn settings_digest(&self) -> Digest {
        let mut job = self.job.clone();
        replace_folders(&mut job, &|_| String::new());
        // A report changes nothing in the copies.
        if let Some(hide) = job.pointer_mut("/work/hide").and_then(Value::as_object_mut) {
            hide.remove("reports");
        }
        let mut bytes = job.to_string().into_bytes();
        bytes.extend(self.classifier_files.iter().flatten());
        Digest::of(&bytes)
    }
}

/// The length and the checksum of one input's text in the results.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct TextSum {
    pub bytes: u64,
    sum: u64,
}

impl Default for TextSum {
    fn default() -> Self {
        Self { bytes: 0, sum: EMPTY_SUM }
    }
}

impl TextSum {
    pub fn of(text: &[u8]) -> Self {
        let mut sum = Self::default();
        sum.add(text);
        sum
    }

    pub fn add(&mut self, text: &[u8]) {
        self.bytes += text.len() as u64;
        self.sum = text.iter().fold(self.sum, |sum, &byte| (sum ^ u64::from(byte)).wrapping_mul(FNV_PRIME));
    }
}

/// The standard library's hashes may change between releases, so they cannot be stored.
pub fn checksum(bytes: &[u8]) -> u64 {
    TextSum::of(bytes).sum
}

/// The line for one finished input.
#[derive(Serialize, Deserialize)]
pub struct Entry {
    /// Its path, or in a private journal its digest.
    pub input: String,
    /// The input as it was when it was read. A private journal has that in the digest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stamp: Option<Stamp>,
    #[serde(flatten)]
    pub text: TextSum,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<String>,
    /// A private journal has this in the place of `files`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub copy: Option<CopyName>,
    /// Version 1 had this in the place of `to_check`.
    #[serde(default, skip_serializing)]
    pub review: Vec<String>,
    #[serde(flatten)]
    pub ending: Ending,
}

/// What is needed, besides the input's own name, to know the name of its hidden copy.
#[derive(Serialize, Deserialize)]
pub struct CopyName {
    pub extension: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<u32>,
}

/// The messages about a finished input, which a resumed run repeats.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    /// The error, if the input was damaged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<String>,
    /// What the user should look at in its outputs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub to_check: Vec<ToCheck>,
}

/// The last line of a running job. It accounts for the text after that of the entries, before and after the last write.
#[derive(Serialize, Deserialize)]
pub struct Unfinished {
    pub unfinished: [TextSum; 2],
}

/// The last line of a run that was not killed.
#[derive(Serialize, Deserialize)]
pub struct Closing {
    pub closed: bool,
    /// The file of the results as the run left it, if the run wrote it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub results: Option<Digest>,
}

pub fn to_line(value: &impl Serialize) -> Result<Vec<u8>> {
    Ok((serde_json::to_string(value)? + "\n").into_bytes())
}

/// Replaces each folder in a job's JSON with a name for it. Folders are the job's only `OsString`s.
pub fn replace_folders(value: &mut Value, name_of: &dyn Fn(&Path) -> String) {
    if let (Ok(folder), true) = (OsString::deserialize(&*value), value.is_object()) {
        *value = name_of(folder.as_ref()).into();
        return;
    }
    let inner: Vec<_> = match value {
        Value::Object(fields) => fields.values_mut().collect(),
        Value::Array(items) => items.iter_mut().collect(),
        _ => Vec::new(),
    };
    for value in inner {
        replace_folders(value, name_of);
    }
}
