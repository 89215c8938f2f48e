//! The options that say how to read a file of labels.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;

use crate::{
    batch::say,
    evaluate::truth::{self, Labelled},
    warnings::Warnings,
};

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
    /// Reads the labels, and prints what is wrong with some of them.
    pub fn read(&self, path: &Path) -> Result<Vec<Labelled>> {
        let mut warnings = Warnings::default();
        let labelled = truth::read(path, self.images.as_deref(), self.category.as_deref(), &mut warnings)?;
        warnings.take().into_iter().for_each(say);
        Ok(labelled)
    }
}
