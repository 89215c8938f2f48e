//! The detector in plain scalar code. It defines the right answer, and it is the place to start reading.
//!
//! For each level of the pyramid, it shrinks the frame (`pyramid`), builds the integral images (`integral`), and runs
//! each window through the stages until one rejects it (`classify`).

mod classify;
mod filter;
mod integral;
mod network;
mod pyramid;
mod ranking;

pub use classify::TreeTrace;
pub(crate) use classify::{Window, contrast_factor, scan_row};
pub(super) use filter::run as filter;
use image::GrayImage;
pub(crate) use integral::integrals;
pub(crate) use pyramid::{resample, sample};

use super::{
    Detail, Engine, Filtered, Hit, Integrals, Job, NetworkJob, NetworkOutput, Pending, Scan, ranking::RankJob,
};
use crate::{
    Frame, Model, Result,
    filter::{Pass, Pixels},
    plan::ScaleRow,
};

/// A level is processed in strips of this many rows of windows. That only bounds memory, and changes no result.
const STRIP_ROWS: u32 = 256;

pub(crate) struct Reference;

/// Resamples the pixels under `count` rows of a level's windows, starting at row `first`.
fn strip(job: &Job, table_row: &ScaleRow, first: u32, count: u32) -> GrayImage {
    let frame = &job.frames[job.plan.views[table_row.view].frame];
    let top = first * table_row.level.step;
    resample(frame, job.plan.sampler(table_row), top..top + table_row.level.pixel_rows(count, job.plan.window))
}

impl Engine for Reference {
    fn submit(&mut self, job: &Job) -> Result<Pending> {
        let tables = job.cascade.tables();
        let mut scan = Scan::default();
        for (level_index, table_row) in job.plan.rows.iter().enumerate() {
            let level = table_row.level;
            for first in (0..level.rows).step_by(STRIP_ROWS as usize) {
                let count = STRIP_ROWS.min(level.rows - first);
                let integrals = integrals(&strip(job, table_row, first, count));
                for row in 0..count {
                    for (column, (depth, score)) in
                        (0..).zip(scan_row(tables, &integrals, level.step, row * level.step, table_row.grid.is_none()))
                    {
                        if usize::from(depth) == tables.stages.len() {
                            scan.hits.push(Hit { level: level_index, column, row: first + row, score });
                        }
                        if job.detail == Detail::Outcomes {
                            scan.depths.push(depth);
                        }
                    }
                }
            }
        }
        Ok(Pending::Done(scan))
    }

    fn integrals(&mut self, frame: &Frame) -> Result<Integrals> {
        Ok(integrals(&frame.to_gray()))
    }

    fn filter(&mut self, input: &Pixels, passes: &[Pass], timed_runs: u32) -> Result<Filtered> {
        Ok(Filtered::on_host(input, passes, timed_runs, |pass, input, output| *output = filter(pass, input)))
    }

    fn submit_network(&mut self, job: &NetworkJob) -> Result<Pending<NetworkOutput>> {
        Ok(Pending::Done(network::run(job)))
    }

    fn layer_output(&mut self, model: &Model, frame: &Frame, layer: usize) -> Result<Vec<f32>> {
        Ok(network::layer_output(model.network(), frame, layer))
    }

    fn rank_features(&mut self, job: &RankJob) -> Result<Vec<u32>> {
        Ok(ranking::rank(job))
    }

    fn pyramid(&mut self, job: &Job) -> Result<Vec<Vec<u8>>> {
        Ok(job.plan.rows.iter().map(|row| strip(job, row, 0, row.level.rows).into_raw()).collect())
    }
}
