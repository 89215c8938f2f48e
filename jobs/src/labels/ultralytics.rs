//! Reads what a YOLO data set says about all its labels: the names of its classes, and where its pictures are.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail};
use haarscope_media::{paths::real_path, text};
use serde_json::Value;

use super::lines;

/// The files that name the classes, one on each line.
pub const NAME_LISTS: [&str; 3] = ["classes.txt", "obj.names", "classes.names"];
/// The limits of a file that describes a data set.
const MOST_BYTES: usize = 1 << 20;
const MOST_VALUES: usize = 50_000;
const MOST_NESTING: usize = 16;
/// Such a file is looked for in this many folders, from that of the labels upwards.
const SEARCHED_LEVELS: usize = 8;

/// The part of a data set that a job wants.
#[derive(Clone, Copy)]
pub enum Split {
    Training,
    Validation,
    All,
}

#[derive(Clone, Default)]
pub struct DataSet {
    /// The name of each class, by its number.
    pub names: BTreeMap<usize, String>,
    pub has_keypoints: bool,
    yaml: Value,
}

impl DataSet {
    /// Reads the nearest file in or above `folder` that names the classes.
    pub fn near(folder: &Path) -> Result<Self> {
        for folder in real_path(folder).ancestors().take(SEARCHED_LEVELS) {
            let existing = |names: &[&str]| names.iter().map(|name| folder.join(name)).find(|path| path.is_file());
            if let Some(path) = existing(&["data.yaml", "dataset.yaml", "data.yml"]) {
                let described = Self::open(&path).with_context(|| path.display().to_string())?;
                if !described.names.is_empty() {
                    return Ok(described);
                }
            }
            if let Some(path) = existing(&NAME_LISTS) {
                let text = text::read(&path, MOST_BYTES)?;
                let names = lines::numbered(&text).map(|(_, name)| name.to_owned()).enumerate().collect();
                return Ok(Self { names, ..Self::default() });
            }
        }
        Ok(Self::default())
    }

    /// Reads Ultralytics' YAML. Its errors do not name the file.
    pub fn open(path: &Path) -> Result<Self> {
        let file = std::fs::File::open(path).context("cannot read it")?;
        Self::parse(&text::decode(&text::read_bytes(file, MOST_BYTES)?))
    }

    fn parse(text: &str) -> Result<Self> {
        let options = serde_saphyr::options! {
            budget: serde_saphyr::budget! { max_nodes: MOST_VALUES, max_depth: MOST_NESTING },
            alias_limits: serde_saphyr::alias_limits! { max_total_replayed_events: MOST_VALUES },
            duplicate_keys: serde_saphyr::DuplicateKeyPolicy::LastWins,
            strict_booleans: true,
            with_snippet: false,
        };
        let yaml: Value = serde_saphyr::from_str_with_options(text, options).map_err(|error| {
            anyhow!("it is not YAML of at most {MOST_VALUES} values, nested {MOST_NESTING} deep: {error}")
        })?;
        let text_of = |name: &Value| name.as_str().map_or_else(|| name.to_string(), str::to_owned);
        let names = match &yaml["names"] {
            Value::Array(names) => names.iter().map(text_of).enumerate().collect(),
            Value::Object(names) => {
                names.iter().filter_map(|(key, name)| Some((key.parse().ok()?, text_of(name)))).collect()
            }
            _ => BTreeMap::new(),
        };
        Ok(Self { names, has_keypoints: !yaml["kpt_shape"].is_null(), yaml })
    }

    /// Returns the folders and the lists of pictures in a split. `folder` is that of the YAML file.
    pub fn places(&self, folder: &Path, split: Split) -> Result<Vec<PathBuf>> {
        let keys: &[&str] = match split {
            Split::Training => &["train"],
            Split::Validation => &["val"],
            Split::All => &["train", "val", "test"],
        };
        let listed = keys
            .iter()
            .flat_map(|&key| self.yaml[key].as_array().map_or(std::slice::from_ref(&self.yaml[key]), Vec::as_slice));
        let listed: Vec<_> = listed.filter_map(Value::as_str).collect();
        if listed.is_empty() {
            bail!("it has no `{}` that names a folder of pictures", keys[0]);
        }
        // The root is often that of another computer, and Roboflow starts each path with a `../` too many.
        let root = Path::new(self.yaml["path"].as_str().unwrap_or_default());
        let roots = [folder.join(root), folder.to_owned(), root.to_owned()];
        let find = |listed: &str| {
            let listed = listed.replace('\\', "/");
            let spellings = [listed.trim_start_matches("../"), &listed];
            let mut places = roots.iter().flat_map(|root| spellings.iter().rev().map(|spelling| root.join(spelling)));
            places.find(|place| place.exists()).with_context(|| format!("{listed}, which it names, is not there"))
        };
        listed.into_iter().map(find).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_from_each_form_of_yaml() {
        for names in [" ['no', \"dog, hot\"]", "\n  - no\n  - dog, hot # food", "\r\n  1: dog, hot\r\n  0: no\r"] {
            let read = DataSet::parse(&format!("nc: 2\nnames:{names}\ntrain: a")).unwrap();
            assert_eq!(Vec::from_iter(read.names), [(0, "no".into()), (1, "dog, hot".into())], "{names}");
        }
    }

    #[test]
    fn yaml_that_is_broken_deep_or_explosive_is_refused() {
        let aliases = format!("a: &a [{}]\nb: [{}]", "1,".repeat(5000), "*a,".repeat(5000));
        for text in ["names: [face".to_owned(), format!("x: {}", "[".repeat(100_000)), aliases] {
            assert!(DataSet::parse(&text).err().unwrap().to_string().contains("at most 50000 values"));
        }
    }
}
