//! A self-test that compares a device with the reference on a small problem, to catch drivers that are silently wrong.

use std::{fmt::Write, sync::Arc};

use image::{GrayImage, Luma};

use super::{Engine, Job, NetworkInput, NetworkJob, NetworkOutput, Scan, reference::Reference};
use crate::{
    AsFrame, Cascade, Error, Model, Params, Rect, Result,
    backend::Detail,
    plan::{Plan, View},
};

/// Fails unless `engine` finds exactly the reference's hits. The problem reaches every part of the scan: several tiles
/// and levels, both steps, flat windows, skipped windows and late stages.
pub(super) fn check(engine: &mut dyn Engine) -> Result<()> {
    let (cascade, picture) = (cascade()?, picture());
    let frames = [picture.as_frame()];
    let plan = Arc::new(Plan::new(&cascade, &[View::upright(0, frames[0].size())], &Params::new().scale_factor(1.5))?);
    let job = Job { cascade: &cascade, plan: &plan, frames: &frames, detail: Detail::Hits };
    let sorted = |mut scan: Scan| {
        scan.hits.sort_unstable_by_key(|hit| (hit.level, hit.row, hit.column));
        scan.hits
    };
    let (found, expected) = (sorted(engine.scan(&job)?), sorted(Reference.scan(&job)?));
    if found != expected {
        let right = found.iter().filter(|hit| expected.contains(hit)).count();
        let (wrong, expected) = (found.len() - right, expected.len());
        return Err(Error::Device(format!(
            "it failed a known answer, with {right} of {expected} hits and {wrong} wrong ones"
        )));
    }
    Ok(())
}

/// Fails unless `run` gives the reference's outputs, within rounding, in every cell of a small picture.
pub(super) fn check_network(model: &Model, run: impl FnOnce(&NetworkJob) -> Result<NetworkOutput>) -> Result<()> {
    let picture = picture();
    let frame = picture.as_frame();
    let (frame, inputs) = (&frame.crop(Rect::new(0, 0, 127, 31)), &[NetworkInput::WHOLE_FRAME]);
    let job = NetworkJob { model, frame, inputs, min_confidence: 0.0, timed: false };
    let (mut found, expected) = (run(&job)?.cells, Reference.run_network(&job)?.cells);
    found.sort_unstable_by_key(|cell| cell.index);
    let is_close = |(found, expected): (&f32, f32)| (found - expected).abs() <= 0.01 * (1.0 + expected.abs());
    let pairs = found.iter().zip(&expected);
    let right = pairs.filter(|(found, expected)| found.outputs.iter().zip(expected.outputs).all(is_close)).count();
    if right < expected.len() {
        let cells = expected.len();
        return Err(Error::Device(format!(
            "it failed a known answer, with {right} of a network's {cells} cells right"
        )));
    }
    Ok(())
}

/// Generates pseudo-random blocks and noise, with a flat strip along the left edge.
fn picture() -> GrayImage {
    let hash = |x: u32, y: u32| (x * 7919 + y * 104_729 + x * y).wrapping_pow(2).wrapping_mul(2_654_435_761) >> 25;
    GrayImage::from_fn(161, 119, |x, y| Luma([if x < 30 { 90 } else { (hash(x / 5, y / 4) + hash(x, y)) as u8 }]))
}

/// Generates six stages of three stumps (one-node trees). Each stage passes about half of the windows that reach it.
fn cascade() -> Result<Cascade> {
    let (mut stages, mut features) = (String::new(), String::new());
    for stage in 0..6 {
        stages += "<_><stageThreshold>0</stageThreshold><weakClassifiers>";
        for index in stage * 3..stage * 3 + 3 {
            let (x, y, leaf) = (index * 5 % 11, index * 7 % 13, 0.61 + f64::from(index) * 0.013);
            let half = if index % 2 == 0 { "4 6" } else { "8 3" };
            let _ = write!(features, "<_><rects><_>{x} {y} 8 6 -1</_><_>{x} {y} {half} 2</_></rects></_>");
            let _ = write!(stages, "<_><internalNodes>0 -1 {index} 1e-3</internalNodes>");
            let _ = write!(stages, "<leafValues>{leaf} -{leaf}</leafValues></_>");
        }
        stages += "</weakClassifiers></_>";
    }
    let head = "<opencv_storage><cascade><featureType>HAAR</featureType><width>20</width><height>20</height>";
    let xml = format!("{head}<stages>{stages}</stages><features>{features}</features></cascade></opencv_storage>");
    Cascade::from_bytes(xml.as_bytes())
}
