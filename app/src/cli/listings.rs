//! `haarscope devices`, `cameras` and `inspect`.

use std::{
    io::{self, Write},
    path::PathBuf,
    time::Duration,
};

use anyhow::{Result, ensure};
use haarscope_core::{AsFrame, Backend, Cascade, Detection, Detector, Device, Options, Params, analysis::Feature};
use image::GrayImage;

use super::bench::sample;
use crate::{
    settings::{CascadeName, DEFAULT_CASCADE},
    source::{camera, still},
};

fn print_table<const N: usize>(rows: &[[String; N]]) -> io::Result<()> {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: [usize; N] = std::array::from_fn(width);
    rows.iter().try_for_each(|row| {
        let line: String = row.iter().zip(widths).map(|(cell, width)| format!("{cell:<width$}  ")).collect();
        writeln!(io::stdout(), "{}", line.trim_end())
    })
}

/// The default cascade on a bundled photo, and the reference's raw hits there.
struct Trial {
    cascade: Cascade,
    photo: GrayImage,
    hits: Vec<Detection>,
}

impl Trial {
    fn new() -> Result<Self> {
        let photo = still::decode(io::Cursor::new(haarscope_assets::SAMPLES[0].bytes))?.as_frame().to_gray();
        let (cascade, mut reference) =
            (Cascade::bundled(DEFAULT_CASCADE)?, Detector::with_options(Options::new().backend(Backend::Reference))?);
        Ok(Self { hits: reference.detect(&cascade, &photo, &Params::new().min_neighbors(0))?, cascade, photo })
    }

    fn run(&self, device: &Device) -> Result<String> {
        let mut detector =
            Detector::with_options(Options::new().backend(device.backend).device(format!("#{}", device.index)))?;
        detector.check()?;
        let times = sample(Duration::from_millis(300), 3, || {
            let hits = detector.detect(&self.cascade, &self.photo, &Params::new().min_neighbors(0))?;
            ensure!(hits == self.hits, "its hits on a photo differ from the reference's");
            Ok(())
        })?;
        let (width, height) = self.photo.dimensions();
        Ok(format!("agrees; {:.2} ms at {width}x{height}", times[(times.len() - 1) / 2].as_secs_f64() * 1e3))
    }
}

/// False if a device fails its check.
pub fn devices(check: bool) -> Result<bool> {
    let (trial, mut all_agree) = (check.then(Trial::new).transpose()?, true);
    let mut rows = vec![["backend", "index", "device", "kind", "driver", "status"].map(String::from)];
    for device in haarscope_core::devices() {
        let status = match (&device.problem, &trial) {
            (Some(problem), _) => format!("cannot be used: {problem}"),
            (None, None) => "ready".to_owned(),
            (None, Some(trial)) => trial
                .run(&device)
                .inspect_err(|_| all_agree = false)
                .unwrap_or_else(|error| format!("FAILS: {error:#}")),
        };
        let [index, kind] = [format!("#{}", device.index), device.kind.to_string()]
            .map(|cell| if device.driver.is_empty() { String::new() } else { cell });
        rows.push([device.backend.to_string(), index, device.name, kind, device.driver, status]);
    }
    print_table(&rows)?;
    Ok(all_agree)
}

pub fn cameras() -> Result<bool> {
    let (cameras, mut out) = (camera::list(), io::stdout().lock());
    if cameras.is_empty() {
        super::say("no camera was found");
    }
    for camera in cameras {
        writeln!(out, "{}  {}", camera.index, camera.name)?;
        match camera::modes(camera.index) {
            Ok(mut modes) => {
                modes.sort_by(|a, b| (a.size, &a.format).cmp(&(b.size, &b.format)));
                for alike in modes.chunk_by(|a, b| (a.size, &a.format) == (b.size, &b.format)) {
                    let rates: Vec<_> =
                        alike.iter().filter_map(|mode| mode.rate).map(|rate| format!("@{rate}")).collect();
                    let mode = camera::Mode { rate: None, ..alike[0].clone() }.to_string();
                    writeln!(out, "     {mode:<18}{}", rates.join(" "))?;
                }
            }
            Err(error) => writeln!(out, "     its modes cannot be listed: {error:#}")?,
        }
    }
    Ok(true)
}

pub fn inspect(name: Option<PathBuf>) -> Result<()> {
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
