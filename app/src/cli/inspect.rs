//! `haarscope inspect`: describes a cascade, or lists the bundled ones.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Result;
use haarscope_core::{Cascade, analysis::Feature};

use super::print::print_table;
use crate::settings::CascadeName;

pub fn run(name: Option<PathBuf>) -> Result<()> {
    let Some(name) = name.map(CascadeName) else {
        let rows: Vec<_> = Cascade::list_bundled().map(|(name, about)| [name, about].map(String::from)).collect();
        return Ok(print_table(&rows)?);
    };
    let cascade = name.load()?;
    let trees = || cascade.stages().flat_map(|stage| stage.trees());
    let count = |wanted: fn(&Feature) -> bool| trees().flatten().filter(|feature| wanted(feature)).count();
    let kinds = [
        (count(|feature| matches!(feature, Feature::Haar { tilted: false, .. })), "upright Haar"),
        (count(|feature| matches!(feature, Feature::Haar { tilted: true, .. })), "tilted Haar"),
        (count(|feature| matches!(feature, Feature::Lbp { .. })), "LBP"),
    ];
    let kinds: Vec<_> =
        kinds.iter().filter(|(count, _)| *count > 0).map(|(count, kind)| format!("{count} {kind}")).collect();
    let depth = match trees().map(|nodes| nodes.len()).max() {
        Some(most @ 2..) => format!("up to {most} nodes each"),
        _ => "all stumps".to_owned(),
    };
    let summary = [
        ("cascade", name.to_string()),
        ("window", cascade.window().to_string()),
        ("stages", cascade.stages().len().to_string()),
        ("trees", format!("{}, {depth}", trees().count())),
        ("features", kinds.join(", ")),
    ];
    print_table(&summary.map(|(label, value)| [label.to_owned(), value]))?;
    let mut out = io::stdout().lock();
    writeln!(out, "\nstage  trees  threshold")?;
    for (index, stage) in cascade.stages().enumerate() {
        writeln!(out, "{index:>5}  {:>5}  {:>9.4}", stage.trees().len(), stage.threshold())?;
    }
    Ok(())
}
