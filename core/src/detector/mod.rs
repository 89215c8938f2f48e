//! The detector: plans a job, runs it on a backend, and moves to the next backend when `auto` has to.

mod filtering;
mod stream;
mod sweep;
mod vote;

use std::{collections::VecDeque, fmt, sync::Arc, time::Instant};

pub use self::stream::Stream;
use self::sweep::spot;
use crate::{
    AsFrame, Cascade, Device, Error, Frame, Options, Rect, Result,
    backend::{Choice, Detail, Engine, Integrals, Job, Scan},
    frame::check_size,
    plan::{Params, Plan, View},
    recent::Recent,
    report::{Detection, Report},
};

/// An open device, ready to run any cascade. It keeps its kernels and buffers between calls, so make one and reuse it.
pub struct Detector {
    choice: Choice,
    plans: Recent<Arc<Plan>>,
    /// The cascades that vote and those that propose, each plain and as a vote uses it.
    voters: Vec<(Cascade, Cascade)>,
    keen: Recent<(Cascade, Cascade)>,
}

impl Detector {
    /// A detector on the best hardware GPU, or else on the CPU.
    pub fn new() -> Result<Self> {
        Self::with_options(Options::new())
    }

    /// A detector on the backend and device that `options` name.
    pub fn with_options(options: Options) -> Result<Self> {
        Ok(Self { choice: Choice::open(options)?, plans: Recent::new(16), voters: Vec::new(), keen: Recent::new(4) })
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
        let boxes: Vec<_> = regions.iter().map(|&region| (region, 0.0)).collect();
        self.detect_within_turned(cascade, frame, &boxes, params)
    }

    /// Like [`detect_within`](Self::detect_within), for boxes with angles, as a sweep finds them. Each is searched as if it
    /// had been cropped out upright, and what is found in it has its angle.
    ///
    /// It fails if a box is turned and `params` ask for angles, a mirror or a vote of their own.
    pub fn detect_within_turned(
        &mut self,
        cascade: &Cascade,
        frame: impl AsFrame,
        boxes: &[(Rect, f64)],
        params: &Params,
    ) -> Result<Vec<Vec<Detection>>> {
        let frame = frame.as_frame();
        let whole = Rect::from(frame.size());
        let view = |&(rect, degrees): &(Rect, f64)| match rect.intersect(whole) {
            _ if degrees != 0.0 && (params.sweeps() || !degrees.is_finite()) => {
                Err(Error::Invalid(format!("a box that is turned by {degrees}° can only be searched as it is")))
            }
            Some(_) if degrees != 0.0 => Ok(View { degrees, shown: Some(rect), ..View::upright(0, whole) }),
            clipped => Ok(View::upright(0, clipped.unwrap_or_default())),
        };
        let views = boxes.iter().map(view).collect::<Result<Vec<_>>>()?;
        if params.sweeps() {
            return views
                .iter()
                .map(|view| Ok(self.sweep(cascade, &frame, view.region, params, Detail::Hits)?.detections))
                .collect();
        }
        let reports = self.reports(cascade, &[frame], &views, params, Detail::Hits)?;
        let in_frame = |(report, view): (Report, View)| {
            report
                .detections
                .iter()
                .map(|found| spot(&view.grid(view.size()), view.degrees, found).detection())
                .collect()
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
        if params.sweeps() {
            return self.sweep(cascade, &frame, frame.size().into(), params, detail);
        }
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

    fn plan(&mut self, cascade: &Cascade, frames: &[Frame], views: &[View], params: &Params) -> Result<Arc<Plan>> {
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
        let mut reports = self.ungrouped(cascade, frames, views, params, detail)?;
        for (report, view) in reports.iter_mut().zip(views) {
            let start = Instant::now();
            report.group(view.size(), params.min_neighbors);
            report.timings.extend((detail == Detail::Timings).then(|| ("group", start.elapsed())));
        }
        Ok(reports)
    }

    fn ungrouped(
        &mut self,
        cascade: &Cascade,
        frames: &[Frame],
        views: &[View],
        params: &Params,
        detail: Detail,
    ) -> Result<Vec<Report>> {
        let plan = self.plan(cascade, frames, views, params)?;
        let scan = self.scan(&Job { cascade, plan: &plan, frames, detail }, &params.filters)?;
        Ok(Report::all(&plan, scan, cascade.stages().len()))
    }

    /// Scans one frame `count` times, with the cascades and plans that `job` gives. While `take` works on one result,
    /// the device is busy with the next.
    fn scan_in_turn(
        &mut self,
        frame: &Frame,
        (count, detail): (usize, Detail),
        mut job: impl FnMut(&mut Self, usize) -> Result<(Cascade, Arc<Plan>)>,
        mut take: impl FnMut(usize, &Plan, Scan),
    ) -> Result<()> {
        let (frames, mut started) = (std::slice::from_ref(frame), VecDeque::new());
        for index in 0..count {
            for next in index + started.len()..count.min(index + self.choice.in_flight()) {
                let (cascade, plan) = job(self, next)?;
                let ticket = self.choice.submit(&Job { cascade: &cascade, plan: &plan, frames, detail });
                started.push_back((cascade, plan, ticket));
            }
            let Some((cascade, plan, ticket)) = started.pop_front() else { break };
            let collected = ticket.and_then(|ticket| self.choice.collect(ticket));
            take(
                index,
                &plan,
                collected
                    .map_or_else(|| self.scan(&Job { cascade: &cascade, plan: &plan, frames, detail }, &[]), Ok)?,
            );
        }
        Ok(())
    }

    pub(crate) fn pyramid(
        &mut self,
        cascade: &Cascade,
        frames: &[Frame],
        views: &[View],
        params: &Params,
    ) -> Result<Vec<Vec<u8>>> {
        let plan = self.plan(cascade, frames, views, params)?;
        let mut levels = self.choice.run(|engine: &mut dyn Engine| {
            engine.pyramid(&Job { cascade, plan: &plan, frames, detail: Detail::Hits })
        })?;
        // A backend need not make the pixels that lie under no live window.
        for (row, pixels) in plan.rows.iter().zip(&mut levels).filter(|(row, _)| row.grid.is_some()) {
            for (y, pixels) in (0..).zip(pixels.chunks_exact_mut(row.level.size.width as usize)) {
                let covered = plan.covered(row, 0, y);
                pixels[..covered.start].fill(0);
                pixels[covered.end..].fill(0);
            }
        }
        Ok(levels)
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
