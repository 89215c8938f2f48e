//! Loads cascades. A file's bytes are decoded to text (`text`), parsed into an XML tree (`document`), and read into
//! checked, flat tables (`formats`, `features`, `tables`).

mod document;
mod features;
mod formats;
pub(crate) mod tables;
mod text;

use std::{fmt, fs::File, path::Path, sync::Arc};

pub use tables::Feature;
use tables::{StageRow, Tables};

use crate::{CascadeError, Result, Size, limits};

/// A trained Haar or LBP classifier, checked and ready to run. Clones share their tables.
#[derive(Clone, PartialEq)]
pub struct Cascade(Arc<Tables>);

/// A bundled cascade: its short name, OpenCV's name for the file, a description, and the gzipped XML.
type Bundled = (&'static str, &'static str, &'static str, &'static [u8]);

#[cfg(feature = "bundled-cascades")]
static BUNDLED: &[Bundled] = haarscope_cascades::ALL;
#[cfg(not(feature = "bundled-cascades"))]
static BUNDLED: &[Bundled] = &[];

fn find_bundled(name: &str) -> Option<&'static [u8]> {
    let stem = name.strip_suffix(".xml").unwrap_or(name);
    BUNDLED.iter().find(|(short, file_stem, ..)| [*short, *file_stem].contains(&stem)).map(|(.., gzip)| *gzip)
}

impl Cascade {
    /// Loads a cascade that is built into the library, by short name (`frontalface_default`) or by OpenCV's file name.
    ///
    /// Without the `bundled-cascades` feature there are none.
    pub fn bundled(name: &str) -> Result<Self> {
        let unknown = || {
            let others = match Self::list_bundled().map(|(name, _)| name).collect::<Vec<_>>().join(", ") {
                names if names.is_empty() => "this build lacks the `bundled-cascades` feature".to_owned(),
                names => format!("there are {names}"),
            };
            CascadeError::new(format!("no bundled cascade is called `{name}`; {others}"))
        };
        Self::from_bytes(find_bundled(name).ok_or_else(unknown)?)
    }

    /// Whether [`bundled`](Self::bundled) knows this name.
    pub fn is_bundled(name: &str) -> bool {
        find_bundled(name).is_some()
    }

    /// The name of each bundled cascade, with a few words on what it finds.
    pub fn list_bundled() -> impl Iterator<Item = (&'static str, &'static str)> {
        BUNDLED.iter().map(|&(name, _, description, _)| (name, description))
    }

    /// Reads an OpenCV cascade file, in the current or the old layout, plain or gzipped.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let read = || {
            let file = File::open(path).map_err(|error| CascadeError::unreadable("cannot open the file", &error))?;
            text::check_length(file.metadata().map_or(0, |metadata| metadata.len()))?;
            Self::parse(&text::read_limited(file, |error| CascadeError::unreadable("cannot read the file", &error))?)
        };
        Ok(read().map_err(|error| error.in_file(path.display()))?)
    }

    /// Reads the contents of a cascade file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Ok(Self::parse(bytes)?)
    }

    fn parse(bytes: &[u8]) -> Result<Self, CascadeError> {
        Ok(Self(Arc::new(formats::read(&text::decode(&text::decompress(bytes)?)?)?)))
    }

    /// The size it was trained at, which is the smallest object it can find.
    pub fn window(&self) -> Size {
        self.0.window
    }

    /// Its stages, in the order in which they are evaluated.
    pub fn stages(&self) -> impl ExactSizeIterator<Item = Stage<'_>> {
        (0..self.0.stages.len()).map(|index| Stage { tables: &self.0, index })
    }

    /// Returns a copy whose contrast threshold is `deviation` instead of OpenCV's 10.
    pub(crate) fn with_min_deviation(&self, deviation: f64) -> Self {
        Self(Arc::new(Tables { min_deviation: Some(deviation), ..self.tables().clone() }))
    }

    /// Makes a cascade for the trainer's scans. Empty stages that pass every window are added up to a fixed number, so
    /// that one GPU kernel fits the cascade however far it has grown.
    pub(crate) fn in_training(mut tables: Tables) -> Self {
        let trees = tables.trees.len()..tables.trees.len();
        tables.stages.resize(limits::TRAINED_STAGES + 1, StageRow { trees, threshold: -1.0 });
        Self(Arc::new(Tables { is_in_training: true, ..tables }))
    }

    pub(crate) fn from_tables(tables: Tables) -> Self {
        Self(Arc::new(tables))
    }

    pub(crate) fn tables(&self) -> &Tables {
        &self.0
    }

    /// Returns whether both are clones of the same value. Backends use this cheap test to look up their compiled forms.
    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Cascade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cascade({}, {} stages, {} trees)", self.0.window, self.0.stages.len(), self.0.trees.len())
    }
}

/// One stage of a [`Cascade`]: decision trees whose results are summed and compared with a threshold.
#[derive(Clone, Copy)]
pub struct Stage<'a> {
    tables: &'a Tables,
    index: usize,
}

impl<'a> Stage<'a> {
    /// The least sum that passes. It is the file's threshold minus the 1e-5 that OpenCV subtracts.
    pub fn threshold(self) -> f32 {
        self.tables.stages[self.index].threshold
    }

    /// Yields the features of each tree's nodes, starting with the root.
    pub fn trees(self) -> impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = &'a Feature>> {
        let features = &self.tables.features;
        self.tables.trees_of(self.index).map(move |nodes| nodes.iter().map(move |node| &features[node.feature]))
    }
}

impl fmt::Debug for Stage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Stage({} trees, threshold {})", self.trees().len(), self.threshold())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_build_has_the_bundled_cascades_or_names_their_feature() {
        match Cascade::bundled("haarcascade_eye.xml") {
            Ok(eye) => assert_eq!((eye.window(), cfg!(feature = "bundled-cascades")), (Size::new(20, 20), true)),
            Err(error) => assert!(error.to_string().contains("lacks the `bundled-cascades` feature"), "{error}"),
        }
    }
}
