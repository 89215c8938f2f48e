//! `haarscope inspect`: describes a cascade or a neural network, or lists the bundled cascades.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Result;
use clap::Args;
use haarscope_core::{Cascade, Model, analysis::Feature};
use haarscope_jobs::settings::{CascadeName, ClassifierName, ModelName};
use haarscope_media::paths::path_text;

use super::{print::print_table, printer::printing};

#[derive(Args)]
pub struct Inspect {
    /// A bundled cascade, an XML file, yunet or an ONNX file
    #[arg(value_name = "NAME|FILE")]
    name: Option<PathBuf>,
    /// A neural network, whatever its file's name ends in
    #[arg(long, value_name = "yunet|FILE", conflicts_with = "name")]
    model: Option<PathBuf>,
}

pub fn run(args: Inspect) -> Result<()> {
    match args.model.map(|path| ModelName(path).into()).or(args.name.map(ClassifierName::from_path)) {
        Some(ClassifierName::Cascade(name)) => describe_cascade(&name),
        Some(ClassifierName::Model(name)) => describe_model(&name),
        None => {
            let rows: Vec<_> = Cascade::list_bundled().map(|(name, about)| [name, about].map(String::from)).collect();
            Ok(print_table(&rows)?)
        }
    }
}

fn describe_model(name: &ModelName) -> Result<()> {
    let path = printing(|report| name.fetch(report))?;
    let model = Model::open(&path)?;
    let summary = [
        ("model", name.label()),
        ("file", path_text(&path)),
        ("layers", model.layers().len().to_string()),
        ("parameters", model.parameters().to_string()),
    ];
    Ok(print_table(&summary.map(|(label, value)| [label.to_owned(), value]))?)
}

fn describe_cascade(name: &CascadeName) -> Result<()> {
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
    for (number, stage) in (1..).zip(cascade.stages()) {
        writeln!(out, "{number:>5}  {:>5}  {:>9.4}", stage.trees().len(), stage.threshold())?;
    }
    Ok(())
}
