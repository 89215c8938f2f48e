//! Writes trained stages as an OpenCV cascade file, and reads them back to resume.
//!
//! A comment at the top of the file is the training record. It has a version, and a fingerprint of the samples and the
//! parameters. Each stage follows from those and the stages before it, so nothing else needs to be stored.

use std::fmt::Write;

use super::{
    candidates::Candidate,
    stage::{Split, Stump, TrainedStage, UNITS},
};
use crate::{
    Cascade, Rect, Size,
    cascade::{
        Feature,
        tables::{Child, Node},
    },
};

/// What all the stages of a cascade share.
#[derive(Clone, Copy)]
pub(super) struct Form {
    pub window: Size,
    pub is_lbp: bool,
}

/// Returns the record of the training that has this fingerprint.
pub(super) fn record(fingerprint: u32) -> String {
    format!("<!-- Trained by haarscope. Record version 1, fingerprint {fingerprint:08x}. -->")
}

/// Returns true if a trainer has written this cascade file, and nothing in it has been changed.
pub fn is_as_trained(xml: &str) -> bool {
    let written_again = || {
        let (digits, _) = xml.split_once("fingerprint ")?.1.split_once('.')?;
        let cascade = Cascade::from_bytes(xml.as_bytes()).ok()?;
        let form = Form { window: cascade.window(), is_lbp: cascade.tables().is_lbp() };
        Some(write(form, &read(&cascade, form)?, u32::from_str_radix(digits, 16).ok()?))
    };
    written_again().is_some_and(|again| again == xml)
}

pub(super) fn write(form: Form, stages: &[TrainedStage], fingerprint: u32) -> String {
    let mut stage_list = String::new();
    let mut feature_list = String::new();
    let mut count = 0;
    let number = |units: i32| units as f32 / UNITS;
    let sides = |Rect { x, y, width, height }| format!("{x} {y} {width} {height}");
    for stage in stages {
        let trees = stage.stumps.len();
        let threshold = number(stage.threshold);
        let _ = writeln!(stage_list, "    <_>\n      <maxWeakCount>{trees}</maxWeakCount>");
        let _ = writeln!(stage_list, "      <stageThreshold>{threshold:.12}</stageThreshold>\n      <weakClassifiers>");
        for Stump { feature, split, leaves } in &stage.stumps {
            let split = match split {
                Split::Below(threshold) => format!("{threshold:.8e}"),
                Split::Codes(codes) => codes.map(|word| (word as i32).to_string()).join(" "),
            };
            let [left, right] = leaves.map(number);
            let _ = writeln!(stage_list, "        <_>\n          <internalNodes>0 -1 {count} {split}</internalNodes>");
            let _ = writeln!(stage_list, "          <leafValues>{left:.12} {right:.12}</leafValues></_>");
            let _ = match feature.feature(form.is_lbp) {
                Feature::Lbp { cell } => writeln!(feature_list, "    <_><rect>{}</rect></_>", sides(cell)),
                Feature::Haar { rects, .. } => {
                    let rects = rects.into_iter().map(|(rect, weight)| format!("<_>{} {weight}.</_>", sides(rect)));
                    writeln!(feature_list, "    <_><rects>{}</rects></_>", rects.collect::<String>())
                }
            };
            count += 1;
        }
        stage_list += "      </weakClassifiers></_>\n";
    }
    let (kind, categories) = if form.is_lbp { ("LBP", 256) } else { ("HAAR", 0) };
    let most_trees = stages.iter().map(|stage| stage.stumps.len()).max().unwrap_or(0);
    format!(
        r#"<?xml version="1.0"?>
{record}
<opencv_storage>
<cascade type_id="opencv-cascade-classifier">
  <stageType>BOOST</stageType>
  <featureType>{kind}</featureType>
  <height>{height}</height>
  <width>{width}</width>
  <stageParams>
    <maxWeakCount>{most_trees}</maxWeakCount></stageParams>
  <featureParams>
    <maxCatCount>{categories}</maxCatCount></featureParams>
  <stageNum>{stages}</stageNum>
  <stages>
{stage_list}  </stages>
  <features>
{feature_list}  </features></cascade>
</opencv_storage>
"#,
        record = record(fingerprint),
        height = form.window.height,
        width = form.window.width,
        stages = stages.len(),
    )
}

/// Returns the stages of a cascade, or `None` if the trainer cannot have written it in this form.
pub(super) fn read(cascade: &Cascade, form: Form) -> Option<Vec<TrainedStage>> {
    let tables = cascade.tables();
    // Rounding also undoes the 1e-5 that loading takes off each threshold.
    let units = |number: f32| (number.abs() < 1000.0).then(|| (number * UNITS).round() as i32);
    let stump = |tree: &[Node]| {
        let &[Node { feature, threshold, subset, left: Child::Leaf(left), right: Child::Leaf(right) }] = tree else {
            return None;
        };
        Some(Stump {
            feature: Candidate::from_feature(&tables.features[feature], form.window)?,
            split: if form.is_lbp { Split::Codes(subset) } else { Split::Below(threshold) },
            leaves: [units(left)?, units(right)?],
        })
    };
    let stage = |index: usize| {
        let stumps = tables.trees_of(index).map(stump).collect::<Option<_>>()?;
        Some(TrainedStage { stumps, threshold: units(tables.stages[index].threshold)? })
    };
    let fits = tables.window == form.window && tables.is_lbp() == form.is_lbp;
    fits.then(|| (0..tables.stages.len()).map(stage).collect())?
}
