//! One entry in the settings' list of searches.

use anyhow::bail;
use serde::{Deserialize, Serialize};

use super::names::{CascadeName, DetectorName, ModelName};

/// One detector to run, on the whole frame or inside the boxes of another search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredSearch", try_from = "StoredSearch")]
pub struct Search {
    pub detector: DetectorName,
    /// The index, in the same list, of the search whose boxes this one looks in.
    pub inside: Option<usize>,
}

impl Search {
    pub fn whole_frame(detector: impl Into<DetectorName>) -> Self {
        Self { detector: detector.into(), inside: None }
    }
}

/// A search as files have it, where the key says which kind of detector it runs.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredSearch {
    #[serde(skip_serializing_if = "Option::is_none")]
    cascade: Option<CascadeName>,
    #[serde(skip_serializing_if = "Option::is_none")]
    model: Option<ModelName>,
    inside: Option<usize>,
}

impl From<Search> for StoredSearch {
    fn from(Search { detector, inside }: Search) -> Self {
        match detector {
            DetectorName::Cascade(name) => Self { cascade: Some(name), model: None, inside },
            DetectorName::Model(name) => Self { cascade: None, model: Some(name), inside },
        }
    }
}

impl TryFrom<StoredSearch> for Search {
    type Error = anyhow::Error;

    fn try_from(StoredSearch { cascade, model, inside }: StoredSearch) -> anyhow::Result<Self> {
        match (cascade, model) {
            (Some(name), None) => Ok(Self { detector: name.into(), inside }),
            (None, Some(name)) => Ok(Self { detector: name.into(), inside }),
            _ => bail!("a search needs either `cascade` or `model`"),
        }
    }
}
