//! The two jobs that the trainer gives a detector's device.

use std::sync::Arc;

use super::Detector;
use crate::{
    Cascade, Frame, Params, Result,
    backend::{Detail, Hit, Job, ranking::RankJob},
    plan::{Plan, View},
};

impl Detector {
    /// Scans some frames in one job, and returns its plan and its hits. Each frame is the view of the same index.
    pub(crate) fn raw_hits(
        &mut self,
        cascade: &Cascade,
        frames: &[Frame],
        params: &Params,
    ) -> Result<(Arc<Plan>, Vec<Hit>)> {
        let views: Vec<_> =
            frames.iter().enumerate().map(|(index, frame)| View::upright(index, frame.size())).collect();
        let plan = Arc::new(Plan::new(cascade, &views, params)?);
        let scan = self.scan(&Job { cascade, plan: &plan, frames, detail: Detail::Hits }, &[])?;
        Ok((plan, scan.hits))
    }

    /// Returns the score of each candidate feature.
    pub(crate) fn rank_features(&mut self, job: &RankJob) -> Result<Vec<u32>> {
        self.selector.run(job.table.entries.len() as u64, |engine| engine.rank_features(job))
    }
}
