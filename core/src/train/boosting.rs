//! Trains one stage with Gentle AdaBoost.
//!
//! Trying every feature on every sample is what makes cascade training slow. Each round here has three steps instead.
//! The device ranks two thousand random features on a weighted subset of the samples. The best few are fitted to all
//! samples. Then the winners are moved and resized for as long as that improves them.

use fastrand::Rng;
use rayon::{ThreadPool, prelude::*};

use super::{
    candidates::Candidate,
    patches::{Patch, sample_table},
    recipe::Recipe,
    splits::{Fit, fit},
    stage::{Batch, Stump, TrainedStage, UNITS},
};
use crate::{
    Detector, Result,
    backend::{cpu::Measurer, ranking::RankJob},
};

/// The most stumps in a stage.
const MAX_STUMPS: usize = 300;
/// How many random features are ranked in each round.
const FEATURES_DRAWN: usize = 2000;
/// About how many samples they are ranked on, for Haar and for LBP. LBP needs more, to fill its 256 codes.
const SUBSET_SIZES: [f32; 2] = [1024.0, 2048.0];
/// How many of them are fitted to all samples.
const FINALISTS: usize = 24;
/// How many of those are improved by hill climbing, and by up to how many steps.
const CLIMBERS: usize = 2;
const CLIMB_STEPS: usize = 4;
/// The sum of the integer weights that the device is given.
const TOTAL_WEIGHT: f32 = (1 << 26) as f32;

/// A stage, with the shares of its positive and of its negative samples that pass it.
pub(super) struct Boosted {
    pub stage: TrainedStage,
    pub hit_rate: f64,
    pub false_alarm_rate: f64,
}

/// The state of a stage that is being trained. The positive samples come first.
struct Booster<'a> {
    batch: Batch<'a>,
    positives: usize,
    /// They sum to 1.
    weights: Vec<f32>,
    /// Each sample's sum over the stumps so far.
    sums: Vec<i32>,
}

/// Adds stumps until the stage meets the recipe's rates, or has as many as it may.
pub(super) fn boost(
    recipe: &Recipe,
    [positives, negatives]: [&[Patch]; 2],
    (detector, pool): (&mut Detector, &ThreadPool),
    random: &mut Rng,
) -> Result<Boosted> {
    let window = recipe.window;
    let is_lbp = recipe.is_lbp();
    let patches: Vec<_> = positives.iter().chain(negatives).collect();
    let table = pool.install(|| sample_table(&patches, window, is_lbp));
    let share = |class: &[Patch]| vec![0.5 / class.len() as f32; class.len()];
    let mut booster = Booster {
        batch: Batch { window, patches: &patches, table: &table },
        positives: positives.len(),
        weights: [share(positives), share(negatives)].concat(),
        sums: vec![0; patches.len()],
    };
    let mut stumps = Vec::new();
    loop {
        let (subset, weights) = booster.weighted_subset(random);
        let table = pool.install(|| sample_table(&subset, window, is_lbp));
        let mut drawn: Vec<_> = (0..FEATURES_DRAWN).map(|_| Candidate::random(window, is_lbp, random)).collect();
        // In sorted order, successive features read many of the same rows of the table.
        drawn.sort_unstable();
        drawn.dedup();
        let features: Vec<_> = drawn.iter().map(|candidate| candidate.in_table(window)).collect();
        let scores = detector.rank_features(&RankJob { table: &table, weights: &weights, features: &features })?;
        let mut ranked: Vec<_> = scores.into_iter().zip(drawn).collect();
        ranked.sort_unstable_by(|a, b| b.cmp(a));
        let finalists: Vec<_> = ranked.iter().take(FINALISTS).map(|&(_, candidate)| candidate).collect();
        let best = pool.install(|| booster.best_near(&finalists));
        stumps.push(booster.add_stump(best));

        let (threshold, hit_rate, false_alarm_rate) = booster.threshold(recipe);
        if false_alarm_rate <= recipe.max_false_alarm_rate || stumps.len() == MAX_STUMPS {
            return Ok(Boosted { stage: TrainedStage { stumps, threshold }, hit_rate, false_alarm_rate });
        }
    }
}

impl<'a> Booster<'a> {
    /// Draws samples in proportion to their weights, and returns them with signed integer weights. A heavy sample is
    /// always drawn and keeps its own weight, and a light one stands for all that were passed over.
    fn weighted_subset(&self, random: &mut Rng) -> (Vec<&'a Patch>, Vec<i32>) {
        let step = 1.0 / SUBSET_SIZES[usize::from(self.batch.table.is_lbp)];
        let mut due = random.f32();
        let draw = |(index, &weight): (usize, &f32)| {
            due += (weight / step).min(1.0);
            let units = (weight.max(step) * TOTAL_WEIGHT) as i32;
            (due >= 1.0).then(|| {
                due -= 1.0;
                (self.batch.patches[index], if index < self.positives { units } else { -units })
            })
        };
        self.weights.iter().enumerate().filter_map(draw).unzip()
    }

    /// Fits features to all samples, and returns them with the best first.
    fn fit_all(&self, features: &[Candidate]) -> Vec<Fit> {
        let fit_one = |measurer: &mut _, &feature| fit(&self.batch, &self.weights, self.positives, feature, measurer);
        let mut fits: Vec<_> = features.par_iter().map_init(Measurer::new, fit_one).collect();
        fits.sort_by(|a, b| b.gain.total_cmp(&a.gain));
        fits
    }

    /// Returns the best feature that hill climbing reaches from the best of `finalists`.
    fn best_near(&self, finalists: &[Candidate]) -> Fit {
        let mut fits = self.fit_all(finalists);
        let mut tried = finalists.to_vec();
        for _ in 0..CLIMB_STEPS {
            fits.truncate(CLIMBERS);
            let first_new = tried.len();
            for neighbour in
                fits.iter().flat_map(|fit| fit.feature.neighbours(self.batch.window, self.batch.table.is_lbp))
            {
                if !tried.contains(&neighbour) {
                    tried.push(neighbour);
                }
            }
            fits.extend(self.fit_all(&tried[first_new..]));
            fits.sort_by(|a, b| b.gain.total_cmp(&a.gain));
        }
        fits[0]
    }

    /// Gives each leaf the weighted mean class of its samples, and shifts weight to the samples that it gets wrong.
    fn add_stump(&mut self, Fit { feature, split, .. }: Fit) -> Stump {
        let sides = self.batch.goes_right(feature, split, &mut Measurer::new());
        let positives = self.positives;
        let mut totals = [[0.0; 2]; 2];
        for (index, (&is_right, &weight)) in sides.iter().zip(&self.weights).enumerate() {
            totals[usize::from(is_right)][usize::from(index >= positives)] += f64::from(weight);
        }
        let mean = |[positive, negative]: [f64; 2]| (positive - negative) / (positive + negative + 1e-4);
        let leaves = totals.map(|classes| (mean(classes) * f64::from(UNITS)).round() as i32);
        let factors = leaves.map(|leaf| [-1.0, 1.0].map(|sign| (sign * f64::from(leaf) / f64::from(UNITS)).exp()));
        let total: f64 =
            totals.as_flattened().iter().zip(factors.as_flattened()).map(|(sum, factor)| sum * factor).sum();
        for (index, ((is_right, weight), sum)) in
            sides.into_iter().zip(&mut self.weights).zip(&mut self.sums).enumerate()
        {
            *weight *= (factors[usize::from(is_right)][usize::from(index >= positives)] / total) as f32;
            *sum += leaves[usize::from(is_right)];
        }
        Stump { feature, split, leaves }
    }

    /// Returns a threshold that passes enough positives, with the shares of positives and of negatives that pass it.
    ///
    /// If the stage rejects more negatives than it must, the threshold is lowered until it does not. That leaves the
    /// most room for objects that differ from the samples.
    fn threshold(&self, recipe: &Recipe) -> (i32, f64, f64) {
        let (positives, negatives) = self.sums.split_at(self.positives);
        let lowest_but =
            |sums: &[i32], count: f64| *sums.to_vec().select_nth_unstable((count as usize).min(sums.len() - 1)).1;
        let highest = lowest_but(positives, (1.0 - recipe.min_hit_rate) * positives.len() as f64);
        let to_reject = ((1.0 - recipe.max_false_alarm_rate) * negatives.len() as f64).ceil();
        let threshold = highest.min(lowest_but(negatives, to_reject - 1.0) + 1);
        let rate = |sums: &[i32]| sums.iter().filter(|&&sum| sum >= threshold).count() as f64 / sums.len() as f64;
        (threshold, rate(positives), rate(negatives))
    }
}
