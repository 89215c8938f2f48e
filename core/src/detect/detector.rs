//! The detector: plans a job, runs it on a backend, and moves to the next backend when `auto` has to.

use std::{fmt, sync::Arc, time::Instant};

use super::{Detail, Detection, Integrals, Params, Plan, Report, Stream, View};
use crate::{
    AsFrame, Cascade, Device, Error, Frame, Options, Rect, Result,
    backend::{Choice, Engine, Job},
    frame::check_size,
    recent::Recent,
};

/// An open device, ready to run any cascade. It keeps its kernels and buffers between calls, so make one and reuse it.
pub struct Detector {
    pub(super) choice: Choice,
    plans: Recent<Arc<Plan>>,
}

impl Detector {
    /// A detector on the best hardware GPU, or else on the CPU.
    pub fn new() -> Result<Self> {
        Self::with_options(Options::new())
    }

    /// A detector on the backend and device that `options` name.
    pub fn with_options(options: Options) -> Result<Self> {
        Ok(Self { choice: Choice::open(options)?, plans: Recent::new(8) })
    }

    /// The device in use. Under [`Backend::Auto`](crate::Backend::Auto) it changes if that device fails.
    pub fn device(&self) -> &Device {
        self.choice.device()
    }

    /// One sentence for each fallback since the last call. Show them to the user.
    pub fn take_notices(&mut self) -> Vec<String> {
        self.choice.take_notices()
    }

    /// Finds objects in a frame. They come sorted from the top down, then from left to right.
    pub fn detect(&mut self, cascade: &Cascade, frame: impl AsFrame, params: &Params) -> Result<Vec<Detection>> {
        Ok(self.whole_frame(cascade, frame.as_frame(), params, Detail::Hits)?.detections)
    }

    /// Searches each region as if it had been cropped out, all in one scan: eyes within faces, for example.
    ///
    /// Gives one list per region, in the whole frame's coordinates. Regions are clipped to the frame.
    pub fn detect_within(
        &mut self,
        cascade: &Cascade,
        frame: impl AsFrame,
        regions: &[Rect],
        params: &Params,
    ) -> Result<Vec<Vec<Detection>>> {
        let frame = frame.as_frame();
        let clip = |region: &Rect| View::upright(0, region.intersect(frame.size().into()).unwrap_or_default());
        let views: Vec<_> = regions.iter().map(clip).collect();
        let reports = self.reports(cascade, &[frame], &views, params, Detail::Hits)?;
        let in_frame = |(mut report, view): (Report, View)| {
            for Detection { rect, .. } in &mut report.detections {
                (rect.x, rect.y) = (rect.x + view.region.x, rect.y + view.region.y);
            }
            report.detections
        };
        Ok(reports.into_iter().zip(views).map(in_frame).collect())
    }

    /// Detects in many frames, and yields each frame with its result, in order.
    ///
    /// Upload, scan and read-back of successive frames overlap, and small frames share a scan. To that end the stream
    /// reads ahead, by up to a few megapixels; for the least delay on a live camera, call [`detect`](Self::detect).
    pub fn stream<I>(&mut self, cascade: &Cascade, frames: I, params: &Params) -> Stream<'_, I::IntoIter>
    where
        I: IntoIterator<Item: AsFrame>,
    {
        Stream::new(self, cascade.clone(), frames.into_iter(), params.clone())
    }

    /// Like [`detect`](Self::detect), but also reports the levels, the raw hits, and what `detail` asks for.
    pub fn analyze(
        &mut self,
        cascade: &Cascade,
        frame: impl AsFrame,
        params: &Params,
        detail: Detail,
    ) -> Result<Report> {
        Ok(self.whole_frame(cascade, frame.as_frame(), params, detail)?.with_sorted_hits())
    }

    fn whole_frame(&mut self, cascade: &Cascade, frame: Frame, params: &Params, detail: Detail) -> Result<Report> {
        let view = View::upright(0, frame.size());
        Ok(self.reports(cascade, &[frame], &[view], params, detail)?.swap_remove(0))
    }

    /// The integral images of a frame, computed on this detector's device. They take 24 bytes a pixel.
    pub fn integrals(&mut self, frame: impl AsFrame) -> Result<Integrals> {
        let frame = frame.as_frame();
        check_size(frame.size())?;
        if frame.size().area() == 0 {
            return Ok(Integrals::zeroed(frame.size()));
        }
        self.choice.run(|engine| engine.integrals(&frame))
    }

    /// Checks that the device gives the `reference` backend's answer on a small built-in problem.
    pub fn check(&mut self) -> Result<()> {
        self.choice.check()
    }

    pub(super) fn plan(
        &mut self,
        cascade: &Cascade,
        frames: &[Frame],
        views: &[View],
        params: &Params,
    ) -> Result<Arc<Plan>> {
        params.validate()?;
        for view in views {
            let frame = frames.get(view.frame).map(Frame::size).unwrap_or_default();
            check_size(frame)?;
            if view.region.size().area() > 0 && view.region.intersect(frame.into()) != Some(view.region) {
                return Err(Error::Invalid(format!("{:?} does not lie inside its {frame} frame", view.region)));
            }
        }
        let make = || Plan::new(cascade, views, params).map(Arc::new);
        self.plans.get_or_make(|plan| plan.serves(cascade, views, params), make).cloned()
    }

    pub(crate) fn reports(
        &mut self,
        cascade: &Cascade,
        frames: &[Frame],
        views: &[View],
        params: &Params,
        detail: Detail,
    ) -> Result<Vec<Report>> {
        let plan = self.plan(cascade, frames, views, params)?;
        let job = Job { cascade, plan: &plan, frames, detail };
        let scan = self.scan(&job, &params.filters)?;
        let start = Instant::now();
        let mut reports = Report::all(&plan, scan, cascade.stages().len(), params);
        if detail == Detail::Timings {
            reports.iter_mut().for_each(|report| report.timings.push(("group", start.elapsed())));
        }
        Ok(reports)
    }

    pub(crate) fn pyramid(
        &mut self,
        cascade: &Cascade,
        frames: &[Frame],
        views: &[View],
        params: &Params,
    ) -> Result<Vec<Vec<u8>>> {
        let plan = self.plan(cascade, frames, views, params)?;
        self.choice
            .run(|engine: &mut dyn Engine| engine.pyramid(&Job { cascade, plan: &plan, frames, detail: Detail::Hits }))
    }

    pub(crate) fn buffers_made(&self) -> usize {
        self.choice.buffers_made()
    }
}

impl fmt::Debug for Detector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Detector").field(self.device()).finish()
    }
}
