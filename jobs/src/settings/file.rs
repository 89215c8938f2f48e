//! Settings as a TOML file, which the viewer saves and the commands run.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use haarscope_media::text;
use serde::{Deserialize, Serialize, de::IgnoredAny};

use super::{Compute, Settings};

/// The version that is written. Version 1 differs only in having no key `model`.
const VERSION: u32 = 2;
const MAX_BYTES: usize = 16 << 20;
const MAX_FILTERS: usize = 64;
const MAX_SEARCHES: usize = 64;

/// Stands for the `version` key, and fails to deserialise if this release cannot read that version.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "u32", try_from = "u32")]
pub struct Version;

impl TryFrom<u32> for Version {
    type Error = anyhow::Error;

    fn try_from(version: u32) -> Result<Self> {
        ensure!(
            (1..=VERSION).contains(&version),
            "these settings are of version {version}, and this haarscope reads up to version {VERSION}"
        );
        Ok(Self)
    }
}

impl From<Version> for u32 {
    fn from(_: Version) -> Self {
        VERSION
    }
}

/// Parses TOML, with an error of one line that gives the line number.
fn parse<T: serde::de::DeserializeOwned>(text: &str) -> Result<T> {
    toml::from_str(text).map_err(|error| match error.span() {
        Some(span) => {
            let line = 1 + text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
            anyhow!("line {line}: {}", error.message())
        }
        None => anyhow!("{}", error.message()),
    })
}

impl Settings {
    /// Parses and validates the text of a settings file.
    pub fn from_toml(text: &str) -> Result<Self> {
        Self::default().replaced_by_toml(text)
    }

    /// Only the searches of these settings stay, and only if the text names none.
    fn replaced_by_toml(self, text: &str) -> Result<Self> {
        /// These keys are read first, so that a file from a newer version is reported as such, and not for its new keys.
        #[derive(Deserialize)]
        struct Head {
            version: Option<Version>,
            searches: Option<IgnoredAny>,
            preset: Option<IgnoredAny>,
            compute: Option<IgnoredAny>,
        }
        let head: Head = parse(text)?;
        if head.version.is_none() {
            bail!("it is not a haarscope settings file, which starts with `version = {VERSION}`");
        }
        ensure!(head.compute.is_none(), "a settings file cannot choose the device: use --backend or --device");
        let mut settings: Self = parse(text)?;
        if head.searches.is_none() && self.has_model() {
            settings.searches = self.searches;
        } else if head.searches.is_none() {
            settings.searches[0].classifier.set_path(settings.preset.cascade().into());
        }
        if head.preset.is_none() {
            settings.preset = settings.default_preset();
        }
        ensure!(settings.filters.len() <= MAX_FILTERS, "it has more than {MAX_FILTERS} filters");
        ensure!(settings.searches.len() <= MAX_SEARCHES, "it has more than {MAX_SEARCHES} searches");
        settings.validate()?;
        settings.chain()?;
        Ok(settings)
    }

    /// Writes the settings as TOML. The device is left out, so that the file works on any machine.
    pub fn to_toml(&self) -> Result<String> {
        Ok(toml::to_string(&Self { compute: Compute::default(), ..self.clone() })?)
    }

    /// Reads a settings file. Relative paths of cascades and networks are resolved from the file's folder.
    pub fn open(path: &Path) -> Result<Self> {
        Self::default().replaced_by_file(path)
    }

    /// Like [`open`](Self::open), but a file that names no search leaves these settings' network in place.
    pub fn replaced_by_file(self, path: &Path) -> Result<Self> {
        let mut settings =
            self.replaced_by_toml(&text::read(path, MAX_BYTES)?).with_context(|| path.display().to_string())?;
        let folder = std::path::absolute(path)?.with_file_name("");
        for name in settings.searches.iter_mut().map(|search| &mut search.classifier) {
            let beside = folder.join(name.as_path());
            if beside.is_file() || name.file().is_some() {
                name.set_path(beside);
            }
        }
        Ok(settings)
    }

    /// Returns the text of a settings file that will be saved at `path`. Files in or under its folder get relative
    /// paths, so that the folder can be moved.
    pub fn to_file(&self, path: &Path) -> Result<String> {
        let mut settings = self.clone();
        let folder = std::path::absolute(path)?.with_file_name("");
        for name in settings.searches.iter_mut().map(|search| &mut search.classifier) {
            if let Some(file) = name.file().map(std::path::absolute).transpose()? {
                name.set_path(file.strip_prefix(&folder).unwrap_or(&file).to_owned());
            }
        }
        settings.to_toml()
    }
}

#[cfg(test)]
mod tests {
    use haarscope_core::Preset;

    use super::*;
    use crate::settings::{ModelName, SearchEntry};

    /// A file with every key of version 1. Every later release must read all of it.
    const VERSION_1: &str = include_str!("../../../tests/data/settings-1.toml");

    #[test]
    fn version_1_reads_whole_and_is_written_back_as_version_2() {
        let settings = Settings::from_toml(VERSION_1).unwrap();
        assert_eq!(settings.to_toml().unwrap(), VERSION_1.replace("version = 1", "version = 2"));
        assert_eq!(serde_json::from_str::<Settings>(&serde_json::to_string(&settings).unwrap()).unwrap(), settings);
        assert_eq!(settings.chain().unwrap().len(), settings.filters.len() - 1);
    }

    #[test]
    fn version_2_reads_whole_and_is_written_back_the_same() {
        let text = include_str!("../../../tests/data/settings-2.toml");
        let settings = Settings::from_toml(text).unwrap();
        assert_eq!(settings.searches[0], SearchEntry::whole_frame(ModelName("yunet".into())));
        assert_eq!(settings.to_toml().unwrap(), text);
        assert_eq!(serde_json::from_str::<Settings>(&serde_json::to_string(&settings).unwrap()).unwrap(), settings);
    }

    #[test]
    fn a_model_without_a_preset_gets_accurate() {
        assert_eq!(Settings::from_toml("version = 2\n[[searches]]\nmodel = 'yunet'").unwrap().preset, Preset::Accurate);
    }

    #[test]
    fn faults_name_their_line_or_their_filter() {
        for (text, cause) in [
            ("scale_factor = 1.2", "starts with `version = 2`"),
            ("version = 1\n[compute]\nthreads = 1", "cannot choose the device"),
            ("version = 3\nnovelty = 1", "of version 3"),
            ("version = 2\n[[searches]]\nmodel = 'yunet'\ncascade = 'eye'", "either `cascade` or `model`"),
            ("version = 1\n\nscale_facter = 1.2", "line 3: unknown field `scale_facter`"),
            ("version = 1\nmin_size = 50\nmax_size = '40x40'", "above the maximum"),
            ("version = 1\n[[filters]]\nfilter = 'blur'\nsigna = 2", "unknown field `signa`"),
            (
                "version = 1\n[[filters]]\nfilter = 'gray'\n[[filters]]\nfilter = 'blur'\nsigma = -2",
                "filter 2 (blur): sigma",
            ),
        ] {
            let error = format!("{:#}", Settings::from_toml(text).unwrap_err());
            assert!(error.contains(cause), "{error}");
        }
    }

    #[test]
    fn detectors_beside_the_file_move_with_it() {
        let folder = tempfile::tempdir().unwrap();
        let mut settings = Settings::default();
        settings.searches[0].classifier.set_path(folder.path().join("old/mine/face.xml"));
        settings.searches.push(SearchEntry::whole_frame(ModelName(folder.path().join("old/net.onnx"))));
        settings.searches.push(SearchEntry::whole_frame(ModelName("yunet".into())));
        let text = settings.to_file(&folder.path().join("old/s.toml")).unwrap();
        std::fs::write(folder.path().join("s.toml"), text).unwrap();
        let moved = Settings::open(&folder.path().join("s.toml")).unwrap();
        let paths: Vec<_> = moved.searches.iter().map(|search| search.classifier.as_path()).collect();
        assert_eq!(paths, [folder.path().join("mine/face.xml"), folder.path().join("net.onnx"), "yunet".into()]);
    }
}
