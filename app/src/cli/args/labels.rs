//! The options that say how to read a file of labels.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;

use crate::evaluate::truth::{self, Labelled};

#[derive(Args)]
pub struct LabelArgs {
    /// Where the labelled pictures are [default: beside the labels]
    #[arg(long, value_name = "DIR", requires = "truth")]
    images: Option<PathBuf>,
    /// The COCO category to score [default: the only one, or face]
    #[arg(long, value_name = "NAME", requires = "truth")]
    category: Option<String>,
}

impl LabelArgs {
    pub fn read(&self, path: &Path) -> Result<Vec<Labelled>> {
        truth::read(path, self.images.as_deref(), self.category.as_deref())
    }
}
