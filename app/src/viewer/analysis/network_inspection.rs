//! Explains why a network did or did not find a face at one spot, and searches for settings that find a missed one.

use anyhow::Result;
use eframe::egui::Pos2;
use haarscope_core::{
    Detector, Model, Preset,
    analysis::{Candidate, FaceReport, Fate},
};
use haarscope_jobs::settings::{Settings, SizeLimit};
use haarscope_media::source::Picture;

use super::{
    inspection::detection_at,
    suggestions::{Suggestion, Trial, trial},
};
use crate::viewer::geometry::to_egui;

/// A minimum size of this many pixels makes the search enlarge the picture twofold.
const ENLARGING_SIZE: u32 = 8;
/// Enlarging is tried on pictures of up to this many pixels, since it takes four times as long.
const MOST_ENLARGED_PIXELS: u64 = 13_000_000;

pub struct NetworkInspection {
    pub spot: Pos2,
    /// The candidate that decides the verdict, or `None` if the network proposed nothing at the spot.
    pub candidate: Option<Candidate>,
}

impl NetworkInspection {
    /// Takes the detection under the spot if there is one, and otherwise the most confident candidate there.
    pub fn new(report: &FaceReport, spot: Pos2) -> Self {
        let candidates = report.candidates();
        let found = detection_at(report.detections(), spot);
        let kept = candidates.iter().find(|one| one.fate == Fate::Kept && found == Some(&one.detection));
        // The list is sorted by confidence, so the first of the best rank is the most confident.
        let here = candidates.iter().filter(|one| to_egui(one.detection.rect).contains(spot));
        let best = here.min_by_key(|one| one.fate == Fate::LeftToAnotherPass).map(|best| match best.fate {
            // If the box that suppressed it was dropped as well, then the reason for that is the real cause.
            Fate::SuppressedBy(winner) if candidates[winner].fate != Fate::Kept => &candidates[winner],
            _ => best,
        });
        Self { spot, candidate: kept.or(best).cloned() }
    }

    pub fn fate(&self) -> Option<Fate> {
        self.candidate.as_ref().map(|candidate| candidate.fate)
    }

    pub fn is_found(&self) -> bool {
        self.fate() == Some(Fate::Kept)
    }

    /// Tries one change at a time, the mildest first, and returns the first that finds a face at the spot.
    pub(super) fn suggest(
        &self,
        model: &Model,
        picture: &Picture,
        settings: &Settings,
        detector: &mut Detector,
    ) -> Result<Suggestion> {
        if self.is_found() {
            return Ok(Suggestion::NotTried);
        }
        for trial in self.trials(picture, settings) {
            if detection_at(&detector.detect_faces(model, picture, &trial.settings.model_params())?, self.spot)
                .is_some()
            {
                return Ok(Suggestion::Change(Box::new(trial)));
            }
        }
        Ok(Suggestion::NothingHelps)
    }

    fn trials(&self, picture: &Picture, current: &Settings) -> Vec<Trial> {
        let with_preset = |preset, name: &str| {
            let mut settings = current.clone();
            settings.choose(preset);
            trial(format!("Use the {name} preset"), settings)
        };
        let weak = self.candidate.as_ref().filter(|candidate| candidate.fate == Fate::BelowThreshold);
        let needed = weak.map_or(0.0, |candidate| (candidate.detection.score * 20.0).floor() / 20.0);
        let lowered = || {
            trial(
                format!("Lower the strictness to {needed}"),
                Settings { min_confidence: Some(needed), ..current.clone() },
            )
        };
        let enlarging = Some(SizeLimit::Pixels(ENLARGING_SIZE, ENLARGING_SIZE));
        let has_pyramid = current.preset != Preset::OpenCv;
        let can_enlarge = has_pyramid && current.min_size != enlarging && picture.size().area() <= MOST_ENLARGED_PIXELS;
        let trials = [
            current.min_size.map(|_| trial("Remove the smallest size", Settings { min_size: None, ..current.clone() })),
            current.max_size.map(|_| trial("Remove the maximum size", Settings { max_size: None, ..current.clone() })),
            (!has_pyramid).then(|| with_preset(Preset::Accurate, "Accurate")),
            (needed >= 0.5).then(lowered),
            (!current.mirror)
                .then(|| trial("Search the mirror image too", Settings { mirror: true, ..current.clone() })),
            can_enlarge.then(|| {
                trial(
                    format!("Look for faces down to {ENLARGING_SIZE} px"),
                    Settings { min_size: enlarging, ..current.clone() },
                )
            }),
            (current.angles().0 < 180.0).then(|| with_preset(Preset::AnyAngle, "Any angle")),
            // A threshold this low brings many false boxes, so it comes last.
            (0.2..0.5).contains(&needed).then(lowered),
        ];
        trials.into_iter().flatten().filter(|trial| trial.settings.validate().is_ok()).collect()
    }
}
