//! One entry in the settings' list of searches.

use anyhow::bail;
use serde::{Deserialize, Serialize};

use super::names::{CascadeName, ClassifierName, ModelName};

/// One classifier to run, on the whole frame or inside the boxes of another search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredSearch", try_from = "StoredSearch")]
pub struct SearchEntry {
    /// What it searches with.
    pub classifier: ClassifierName,
    /// The index, in the same list, of the search whose boxes this one looks in.
    pub inside: Option<usize>,
}

impl SearchEntry {
    /// Makes a search that is inside no other.
    pub fn whole_frame(classifier: impl Into<ClassifierName>) -> Self {
        Self { classifier: classifier.into(), inside: None }
    }
}

/// A search as files have it, where the key says which kind of classifier it runs.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredSearch {
    #[serde(skip_serializing_if = "Option::is_none")]
    cascade: Option<CascadeName>,
    #[serde(skip_serializing_if = "Option::is_none")]
    model: Option<ModelName>,
    inside: Option<usize>,
}

impl From<SearchEntry> for StoredSearch {
    fn from(SearchEntry { classifier, inside }: SearchEntry) -> Self {
        match classifier {
            ClassifierName::Cascade(name) => Self { cascade: Some(name), model: None, inside },
            ClassifierName::Model(name) => Self { cascade: None, model: Some(name), inside },
        }
    }
}

impl TryFrom<StoredSearch> for SearchEntry {
    type Error = anyhow::Error;

    fn try_from(StoredSearch { cascade, model, inside }: StoredSearch) -> anyhow::Result<Self> {
        match (cascade, model) {
            (Some(name), None) => Ok(Self { classifier: name.into(), inside }),
            (None, Some(name)) => Ok(Self { classifier: name.into(), inside }),
            _ => bail!("a search needs either `cascade` or `model`"),
        }
    }
}
