//! Scores the trainer's candidate features, one sample at a time. `backend/ranking.rs` defines the score.

use crate::backend::ranking::{BINS, BinRange, RankJob, SampleTable, TableFeature, TableRect, score};

pub(super) fn rank(job: &RankJob) -> Vec<u32> {
    let rank_one = |feature| {
        let mut histogram = [0; BINS];
        for (bin, weight) in bins(job.table, feature).into_iter().zip(job.weights) {
            histogram[usize::from(bin)] += weight;
        }
        score(&histogram, job.table.is_lbp)
    };
    job.features.iter().map(rank_one).collect()
}

fn bins(table: &SampleTable, &TableFeature { small, large, weight }: &TableFeature) -> Vec<u8> {
    let sum = |TableRect { corner, across, down }, sample: usize| {
        let entry = |offset| table.row(corner + offset)[sample];
        entry(0) - entry(across) - entry(down) + entry(across + down)
    };
    if table.is_lbp {
        let code = |sample| {
            let cell =
                |(x, y)| sum(TableRect { corner: small.corner + x * small.across + y * small.down, ..small }, sample);
            let ring = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1)];
            ring.into_iter().fold(0, |code, outer| code << 1 | u8::from(cell(outer) >= cell((1, 1))))
        };
        return (0..table.samples).map(code).collect();
    }
    let value = |sample| (weight * sum(small, sample) - sum(large, sample)) * table.gains[sample];
    let values = || (0..table.samples).map(value);
    let range = BinRange::spanning(values().min().unwrap_or(0), values().max().unwrap_or(0));
    values().map(|value| range.bin(value)).collect()
}
