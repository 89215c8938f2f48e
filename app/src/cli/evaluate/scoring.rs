//! Scans the labelled pictures one at a time, and adds up the totals for every setting that is tried.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use haarscope_core::{Detection, Detector};

use crate::{
    evaluate::{Matching, Ranking, Tally, Threshold, truth::Label},
    export::{self, Name, Outputs},
    pipeline::{Finder, Turned},
    settings::Settings,
    source::{Input, Picture, Pull},
};

/// The scale factors that `--sweep` tries, beside the user's own.
const SCALE_FACTORS: [f64; 6] = [1.03, 1.05, 1.1, 1.15, 1.2, 1.3];
/// A false box that overlaps a label by this much is a duplicate or a near miss, and is not saved as a false crop.
const NEAR_MISS_OVERLAP: f64 = 0.1;

/// One scale factor, with its totals at each threshold.
pub struct Trial {
    /// A network has no scale factor, so it has only one trial.
    pub scale_factor: Option<f64>,
    /// The search at this scale factor and the loosest threshold.
    finder: Finder,
    pub totals: Vec<(Threshold, Tally)>,
}

impl Trial {
    /// Returns the threshold with the highest F1. Of several equal ones it takes the middle, which has the most margin.
    pub fn best(&self) -> (Threshold, Tally) {
        let highest = self.totals.iter().map(|(_, tally)| tally.f1()).fold(0.0, f64::max);
        let equals: Vec<_> = self.totals.iter().filter(|(_, tally)| tally.f1() == highest).collect();
        *equals[equals.len() / 2]
    }
}

/// The totals over the pictures that have been scored so far.
pub struct Scoring {
    min_overlap: f64,
    /// The threshold of the user's own settings.
    pub threshold: Threshold,
    /// The first trial has the user's own scale factor.
    pub trials: Vec<Trial>,
    /// The totals for the user's own settings.
    pub total: Tally,
    /// The boxes at the user's own scale factor and the loosest threshold.
    pub ranking: Ranking,
    pub pictures: usize,
}

/// One scored picture, with the boxes that the user's own settings report in it.
pub struct Scored<'a> {
    picture: Picture,
    labels: &'a [Label],
    boxes: Vec<Detection>,
    matching: Matching,
}

impl Scoring {
    /// Loads the detector of `settings`, and starts with totals of zero.
    pub fn new(settings: &Settings, min_overlap: f64, tries_other_scale_factors: bool) -> Result<Self> {
        let threshold = Threshold::of(settings);
        let loaded = settings.searches[0].detector.load()?;
        let trial = |scale_factor| {
            let mut settings = Settings { scale_factor, ..settings.clone() };
            threshold.loosen(&mut settings);
            Ok(Trial {
                scale_factor: settings.has_cascade().then_some(scale_factor),
                finder: Finder::new(&settings, |_| Ok(loaded.clone()))?,
                totals: threshold.range().into_iter().map(|each| (each, Tally::default())).collect(),
            })
        };
        let tries_others = tries_other_scale_factors && settings.has_cascade();
        let others = SCALE_FACTORS.into_iter().filter(|&factor| tries_others && factor != settings.scale_factor);
        let trials = [settings.scale_factor].into_iter().chain(others).map(trial).collect::<Result<_>>()?;
        Ok(Self { min_overlap, threshold, trials, total: Tally::default(), ranking: Ranking::default(), pictures: 0 })
    }

    /// Scores one picture. If it cannot be read or scanned, no total changes.
    pub fn add<'a>(&mut self, detector: &mut Detector, input: &Input, labels: &'a [Label]) -> Result<Scored<'a>> {
        let Pull::Picture(picture) = input.open()?.pull()? else { bail!("it holds no frames") };
        ensure!(picture.time.is_none(), "it is a video, and labels are of pictures");
        let is_outside = |label: &Label| label.is_required() && label.rect.intersect(picture.size().into()).is_none();
        ensure!(!labels.iter().any(is_outside), "one of its labels lies outside its {} pixels", picture.size());
        let scans = self.trials.iter().map(|trial| trial.finder.first().detect(detector, &picture));
        let scans = scans.collect::<Result<Vec<_>>>()?;

        let match_at = |found: &[Detection], threshold: Threshold| {
            let boxes: Vec<_> = found.iter().filter(|found| threshold.passes(found)).copied().collect();
            (Matching::new(labels, boxes.iter().map(|found| (found.rect, found.angle)), self.min_overlap), boxes)
        };
        for (trial, found) in self.trials.iter_mut().zip(&scans) {
            for (threshold, total) in &mut trial.totals {
                *total = *total + match_at(found, *threshold).0.tally(labels);
            }
        }
        let (matching, boxes) = match_at(&scans[0], self.threshold);
        self.total = self.total + matching.tally(labels);
        self.pictures += 1;
        let ranked = |found: &Detection| (Turned::levelled(found.rect, found.angle), self.threshold.score_of(found));
        self.ranking.add(labels, scans[0].iter().map(ranked).collect(), self.min_overlap);
        Ok(Scored { picture, labels, boxes, matching })
    }

    /// Returns the scale factor and the threshold with the highest F1, or `None` if no setting finds any label. A tie
    /// goes to the user's own settings, or else to the scale factor that is nearest to theirs.
    pub fn best(&self) -> Option<(Option<f64>, Threshold, Tally)> {
        let own = self.trials[0].scale_factor;
        let distance = |factor: Option<f64>| factor.zip(own).map_or(0.0, |(factor, own)| (factor - own).abs());
        let bests = self.trials.iter().map(|trial| (trial.scale_factor, trial.best().0, trial.best().1));
        bests
            .chain([(own, self.threshold, self.total)])
            .max_by(|a, b| a.2.f1().total_cmp(&b.2.f1()).then(distance(b.0).total_cmp(&distance(a.0))))
            .filter(|best| best.2.found > 0)
    }
}

impl Scored<'_> {
    /// Saves each missed label in `folder/missed`, and each false box in `folder/false`.
    pub fn save_mistakes(&self, folder: &Path, name: &Name, outputs: &Outputs) -> Result<()> {
        let Self { picture, labels, boxes, matching } = self;
        let missed =
            (1..).zip(matching.missed(labels)).map(|(number, label)| ("missed", number, label.rect, label.angle));
        let is_clear =
            |found: &Detection| labels.iter().all(|label| label.rect.overlap(found.rect) < NEAR_MISS_OVERLAP);
        let wrong = boxes.iter().zip(&matching.is_false).filter(|(found, is_false)| **is_false && is_clear(found));
        let wrong = (1..).zip(wrong).map(|(number, (found, _))| ("false", number, found.rect, found.angle));
        for (kind, number, rect, angle) in missed.chain(wrong) {
            let path = folder.join(kind).join(name.ending_in(&format!("-{number}.png")));
            let crop = rect.crop(picture.full_depth(), angle)?;
            export::single_frame::derived_picture_file(&crop, picture, None, &path, outputs)?.commit()?;
        }
        Ok(())
    }
}
