//! The options that say how to read a file of labels.

use std::path::{Path, PathBuf};

use clap::Args;
use haarscope_jobs::labels::LabelSet;

#[derive(Args)]
pub struct LabelArgs {
    /// Where the labelled pictures are [default: beside the labels]
    #[arg(long, value_name = "DIR", requires = "truth")]
    images: Option<PathBuf>,
    /// The class of the labels to score [default: the only one, or face]
    #[arg(long, visible_alias = "class", value_name = "NAME", requires = "truth")]
    category: Option<String>,
}

impl LabelArgs {
    pub fn set(&self, path: &Path) -> LabelSet {
        LabelSet { path: path.to_owned(), images: self.images.clone(), category: self.category.clone() }
    }
}
