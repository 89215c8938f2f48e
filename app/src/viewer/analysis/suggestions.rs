//! Searches for a change of settings that finds a face which a cascade missed, by running the detector with each change in turn.

use anyhow::Result;
use haarscope_core::{Detector, Preset, Rect};
use haarscope_jobs::settings::{CascadeName, LoadedClassifier, SearchEntry, Settings, SizeLimit};

use super::{
    classifier_cache::ClassifierCache,
    inspection::{CascadeScan, Inspection, SAME_PLACE, Verdict, detection_at, detection_over},
};
use crate::{viewer::geometry::to_egui, wording::counted};

/// In a picture of up to this many pixels, a trial is quick enough to search every size.
const QUICK_PIXELS: u64 = 2_100_000;
const PROFILE_CASCADE: &str = "profileface";

pub enum Suggestion {
    /// No other settings were tried, because the face is found or because no suggestion was requested.
    NotTried,
    /// None of the changes that were tried finds anything at the spot.
    NothingHelps,
    /// This change was tried, and finds something at the spot.
    Change(Box<Trial>),
}

/// One change to the settings, with the words that offer it to the user.
pub struct Trial {
    pub description: String,
    pub settings: Settings,
}

pub(super) fn trial(description: impl Into<String>, settings: Settings) -> Trial {
    Trial { description: description.into(), settings }
}

/// Tries one change at a time, the mildest first, and returns the first that finds something at the inspected spot.
pub(super) fn suggest(
    scan: &CascadeScan,
    inspection: &Inspection,
    detector: &mut Detector,
    classifiers: &mut ClassifierCache,
) -> Result<Suggestion> {
    if inspection.verdict.is_found() {
        return Ok(Suggestion::NotTried);
    }
    let candidate = inspection.ballot.map(|ballot| scan.report.ballots()[ballot].candidate);
    let target = candidate.map_or(inspection.window, |candidate| candidate.rect);
    let (smallest, largest) = likely_sizes(target);
    let frame = scan.picture.size();
    for mut trial in trials(scan, inspection.verdict, target, candidate.and_then(|candidate| candidate.confidence)) {
        let name = &trial.settings.searches[0].classifier;
        let LoadedClassifier::Cascade(cascade) = classifiers.get(name)? else { continue };
        // A face that leans or is turned away may be of any size, whatever the best upright window was. Otherwise only
        // sizes near that window's can matter, and leaving out the small ones saves most of the time.
        let size_is_unknown = trial.settings.angles() != scan.settings.angles() || name.label() == PROFILE_CASCADE;
        let (least, most) = match size_is_unknown {
            true if frame.area() <= QUICK_PIXELS => (0, u32::MAX),
            true => (smallest / 2, u32::MAX),
            false => (smallest * 3 / 4, 2 * largest),
        };
        let (min, max) = trial.settings.params().size_range(frame);
        let params = trial.settings.params().min_size(min.width.max(least), min.height.max(least));
        let params = params.max_size(max.width.min(most), max.height.min(most));
        let detections = detector.detect(&cascade, scan.picture, &params)?;

        // The test is the inspector's own, so that it calls the face found once the user accepts the change.
        // A box that is only beside the spot must also be in the place of the inspected window.
        let spot = inspection.probe.spot;
        let at_spot = detection_at(&detections, spot)
            .filter(|found| to_egui(found.rect).contains(spot) || found.rect.overlap(target) >= SAME_PLACE);
        let found = match inspection.probe.width {
            None => at_spot,
            Some(_) => at_spot.filter(|found| found.angle != 0.0).or(detection_over(&detections, target)),
        };
        if let Some(found) = found {
            if found.angle.abs() >= 15.0 {
                trial.description += &format!(": it leans {:.0}°", found.angle.abs());
            }
            return Ok(Suggestion::Change(Box::new(trial)));
        }
    }
    Ok(Suggestion::NothingHelps)
}

/// Returns the smallest and the largest side that a box around the face in `target` is likely to have.
fn likely_sizes(target: Rect) -> (u32, u32) {
    (target.width.min(target.height) * 2 / 3, target.width.max(target.height) * 3 / 2)
}

/// Lists the changes that might find the face in `target`, the mildest first. `confidence` is that of a lost vote.
fn trials(scan: &CascadeScan, verdict: Verdict, target: Rect, confidence: Option<f64>) -> Vec<Trial> {
    let current = scan.settings;
    let mut trials = Vec::new();
    if let Some(least @ 0.05..) = confidence.map(|confidence| (confidence * 100.0).floor() / 100.0) {
        let settings = Settings { min_confidence: Some(least), ..current.clone() };
        trials.push(trial(format!("Lower the minimum confidence to {least}"), settings));
    }
    let (min, max) = current.params().size_range(scan.picture.size());
    let (smallest, largest) = likely_sizes(target);
    if min.width > smallest {
        let settings = Settings { min_size: Some(SizeLimit::Pixels(smallest, smallest)), ..current.clone() };
        trials.push(trial(format!("Lower the minimum size to {smallest} px"), settings));
    }
    if current.max_size.is_some() && max.width < largest {
        trials.push(trial("Remove the maximum size", Settings { max_size: None, ..current.clone() }));
    }
    let hits = match verdict {
        Verdict::TooFewNeighbors(hits) => (hits as u32).min(current.min_neighbors),
        _ => 0,
    };
    let with_neighbors = |count: u32| {
        let settings = Settings { min_neighbors: count, ..current.clone() };
        trial(format!("Ask for {}", counted(count as usize, "neighbour")), settings)
    };
    trials.extend((1..hits).rev().take(3).map(with_neighbors));
    for scale_factor in [1.05, 1.02].into_iter().filter(|&factor| factor < current.scale_factor) {
        let settings = Settings { scale_factor, ..current.clone() };
        trials.push(trial(format!("Lower the scale factor to {scale_factor}"), settings));
    }
    trials.extend(other_face_searches(current));
    // With no neighbours required, every raw hit becomes a box, so this comes last.
    if hits > 0 {
        trials.push(with_neighbors(0));
    }
    trials
}

/// Lists other cascades and presets for human faces. The list is empty if the current cascade finds something else.
fn other_face_searches(current: &Settings) -> Vec<Trial> {
    let label = current.searches[0].classifier.label();
    let mut trials = Vec::new();
    if !label.contains("face") || label.contains("cat") {
        return trials;
    }
    for name in ["frontalface_default", "frontalface_alt2", "frontalface_alt"].into_iter().filter(|&name| label != name)
    {
        let mut settings = current.clone();
        settings.searches[0].classifier = CascadeName(name.into()).into();
        trials.push(trial(format!("Use {name} instead"), settings));
    }
    for (preset, name) in [(Preset::Accurate, "Accurate"), (Preset::AnyAngle, "Any angle")] {
        if label.contains("frontalface") && current.angles().0 < preset.max_angle() {
            let mut settings = current.clone();
            settings.choose(preset);
            trials.push(trial(format!("Use the {name} preset"), settings));
        }
    }
    trials.extend(profile_searches(current));
    trials
}

/// Lists the changes that find faces seen from the side.
///
/// The profile cascade becomes the first search, which is the one that the inspector explains, and the other searches
/// stay. The vote is switched off, because it accepts only faces from the front.
fn profile_searches(current: &Settings) -> Vec<Trial> {
    let mut settings = current.clone();
    let mut trials = Vec::new();
    let mut mirrored = "Search the mirror image too".to_owned();
    if settings.searches.iter().all(|search| search.classifier.label() != PROFILE_CASCADE) {
        settings.choose(Preset::OpenCv);
        for search in &mut settings.searches {
            search.inside = search.inside.map(|outer| outer + 1);
        }
        settings
            .searches
            .insert(0, SearchEntry { classifier: CascadeName(PROFILE_CASCADE.into()).into(), inside: None });
        let without_vote = if current.has_vote() { ", with no vote" } else { "" };
        trials.push(trial(format!("Add {PROFILE_CASCADE}{without_vote}"), settings.clone()));
        mirrored = format!("Add {PROFILE_CASCADE}, mirrored{without_vote}");
    }
    if !current.mirror {
        trials.push(trial(mirrored, Settings { mirror: true, ..settings }));
    }
    trials
}
