//! Adds up the totals over the labelled pictures, for every setting that is tried.

use anyhow::Result;
use haarscope_core::{Detection, Search};

use super::{matching::Matching, overlaps::Overlaps, ranking::Ranking, tally::Tally, threshold::Threshold};
use crate::{
    labels::Label,
    search::Searches,
    settings::{LoadedClassifier, Settings},
};

/// The scale factors that a sweep tries, beside the user's own.
const SCALE_FACTORS: [f64; 6] = [1.03, 1.05, 1.1, 1.15, 1.2, 1.3];

/// How one scale factor and one threshold have done.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    /// A network has no scale factor.
    pub scale_factor: Option<f64>,
    /// What a box needed to be reported.
    pub threshold: Threshold,
    /// The totals over all pictures.
    pub tally: Tally,
}

impl Outcome {
    /// Returns the command-line options that select it.
    pub fn options(&self) -> String {
        let scale_factor = self.scale_factor.map(|factor| format!("--scale-factor {factor} "));
        scale_factor.unwrap_or_default() + &self.threshold.option()
    }
}

/// One scale factor at every threshold.
#[derive(Clone, Debug)]
pub struct Trial {
    /// From the strictest threshold to the loosest.
    pub outcomes: Vec<Outcome>,
}

impl Trial {
    /// Returns the outcome with the highest F1. Of several equal ones it takes the middle, which has the most margin.
    pub fn best(&self) -> Outcome {
        let highest = self.outcomes.iter().map(|outcome| outcome.tally.f1()).fold(0.0, f64::max);
        let equals: Vec<_> = self.outcomes.iter().filter(|outcome| outcome.tally.f1() == highest).collect();
        *equals[equals.len() / 2]
    }
}

/// The totals over the pictures that have been scored.
#[derive(Clone, Debug)]
pub struct Scores {
    min_overlap: f64,
    /// The threshold of the user's own settings.
    threshold: Threshold,
    /// A trial for each scale factor, the user's own first.
    pub trials: Vec<Trial>,
    /// The totals for the user's own settings.
    pub total: Tally,
    /// The boxes at the user's own scale factor and the loosest threshold.
    ranking: Ranking,
    /// The number of pictures.
    pub pictures: usize,
}

impl Scores {
    /// Starts with totals of zero. It also returns the search of each trial, at its loosest threshold.
    pub(super) fn new(
        settings: &Settings,
        classifier: &LoadedClassifier,
        min_overlap: f64,
        sweeps: bool,
    ) -> Result<(Self, Vec<Search>)> {
        let threshold = Threshold::of(settings);
        let mut scale_factors = vec![settings.scale_factor];
        if sweeps && settings.has_cascade() {
            scale_factors.extend(SCALE_FACTORS.into_iter().filter(|&factor| factor != settings.scale_factor));
        }
        let mut trials = Vec::new();
        let mut searches = Vec::new();
        for scale_factor in scale_factors {
            let mut loosest = Settings { scale_factor, ..settings.clone() };
            threshold.loosen(&mut loosest);
            searches.push(Searches::new(&loosest, |_| Ok(classifier.clone()))?.first().clone());
            let scale_factor = settings.has_cascade().then_some(scale_factor);
            let at = |threshold| Outcome { scale_factor, threshold, tally: Tally::default() };
            trials.push(Trial { outcomes: threshold.range().into_iter().map(at).collect() });
        }
        let ranking = Ranking::default();
        Ok((Self { min_overlap, threshold, trials, total: Tally::default(), ranking, pictures: 0 }, searches))
    }

    /// Adds one picture, given what each trial's search has found in it. Returns the boxes that the user's own settings
    /// report, and how they match the labels.
    pub(super) fn add(&mut self, labels: &[Label], found: &[Vec<Detection>]) -> (Vec<Detection>, Matching) {
        let min_overlap = self.min_overlap;
        for (trial, found) in self.trials.iter_mut().zip(found) {
            let overlaps = Overlaps::new(labels, found.iter().map(|found| found.turned_box().levelled()), min_overlap);
            for outcome in &mut trial.outcomes {
                let matching = Matching::among(&overlaps, |index| outcome.threshold.passes(&found[index]));
                outcome.tally = outcome.tally + matching.tally(labels);
            }
        }
        let boxes: Vec<_> = found[0].iter().filter(|found| self.threshold.passes(found)).copied().collect();
        let matching = Matching::new(labels, boxes.iter().map(|found| (found.rect, found.angle)), min_overlap);
        self.total = self.total + matching.tally(labels);
        self.pictures += 1;
        let ranked = |found: &Detection| (found.turned_box().levelled(), self.threshold.score_of(found));
        self.ranking.add(labels, found[0].iter().map(ranked).collect(), min_overlap);
        (boxes, matching)
    }

    /// Returns how the user's own settings have done.
    pub fn own(&self) -> Outcome {
        Outcome { threshold: self.threshold, tally: self.total, ..self.trials[0].outcomes[0] }
    }

    /// Returns the area under the curve of precision against recall, or `None` if there are no labels to find.
    pub fn average_precision(&self) -> Option<f64> {
        self.ranking.average_precision()
    }

    /// Returns the outcome with the highest F1, or `None` if no setting finds any label. A tie goes to the user's own
    /// settings, or else to the scale factor that is nearest to theirs.
    pub fn best(&self) -> Option<Outcome> {
        let own = self.own();
        let distance =
            |outcome: &Outcome| (outcome.scale_factor.unwrap_or(0.0) - own.scale_factor.unwrap_or(0.0)).abs();
        let better =
            |a: &Outcome, b: &Outcome| a.tally.f1().total_cmp(&b.tally.f1()).then(distance(b).total_cmp(&distance(a)));
        self.trials.iter().map(Trial::best).chain([own]).max_by(better).filter(|best| best.tally.found > 0)
    }
}
