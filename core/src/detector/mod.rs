//! The `Detector`: it plans each search, runs it on a backend, and turns the hits into detections.

mod faces;
mod filtering;
mod network_jobs;
mod rotation_search;
mod searching;
mod stream;
mod training;
mod vote;

use std::{collections::VecDeque, fmt, sync::Arc, time::Instant};

use self::rotation_search::box_in_frame;
pub use self::stream::Stream;
use crate::{
    AsFrame, Cascade, Device, Error, Frame, Options, Rect, Result,
    backend::{Detail, Integrals, Job, Scan, Selector},
    limits::check_size,
    lru_cache::LruCache,
    plan::{Params, Plan, View},
    report::{Detection, Report},
};

/// An open device, ready to run any cascade or network. It keeps its kernels and buffers between calls, so make one and reuse it.
pub struct Detector {
    selector: Selector,
    plans: LruCache<Arc<Plan>>,
    /// The cascades that vote, each paired with its low-contrast copy. They are loaded for the first vote.
    voters: Vec<(Cascade, Cascade)>,
    /// The cascades that recently proposed candidates for a vote, each paired with its low-contrast copy.
    low_contrast_copies: LruCache<(Cascade, Cascade)>,
}

impl Detector {
    /// Opens a detector on the best hardware GPU, or else on the CPU.
    pub fn new() -> Result<Self> {
        Self::with_options(Options::new())
    }

    /// Opens a detector on the backend and device that `options` name.
    pub fn with_options(options: Options) -> Result<Self> {
        Ok(Self {
            selector: Selector::open(options)?,
            plans: LruCache::new(16),
            voters: Vec::new(),
            low_contrast_copies: LruCache::new(4),
        })
    }

    /// The device in use. Under [`Backend::Auto`](crate::Backend::Auto) it changes if that device fails, or after a
    /// [start on the CPU](Options::start_on_cpu).
    pub fn device(&self) -> &Device {
        self.selector.device()
    }

    /// Returns whether the CPU is standing in for a GPU that may still become ready.
    pub fn is_starting(&self) -> bool {
        self.selector.is_starting()
    }

    /// Returns the device that large frames go to in the end. After a start on the CPU, this opens the GPU now and waits
    /// for it.
    pub fn wait_for_device(&mut self) -> &Device {
        self.selector.finish_opening();
        self.selector.main_device()
    }

    /// Returns one sentence for each fallback since the last call. Show them to the user.
    pub fn take_notices(&mut self) -> Vec<String> {
        self.selector.take_notices()
    }

    /// Scans all the boxes in one job, each as if it had been cropped out upright.
    fn scan_within(
        &mut self,
        cascade: &Cascade,
        frame: Frame,
        boxes: &[(Rect, f64)],
        params: &Params,
    ) -> Result<Vec<Vec<Detection>>> {
        let whole = Rect::from(frame.size());
        let view = |&(rect, degrees): &(Rect, f64)| match rect.intersect(whole) {
            _ if degrees != 0.0 && (params.is_rotation_search() || !degrees.is_finite()) => {
                Err(Error::Invalid(format!("a box that is turned by {degrees}° can only be searched as it is")))
            }
            Some(_) if degrees != 0.0 => Ok(View { degrees, shown: Some(rect), ..View::upright(0, whole) }),
            clipped => Ok(View::upright(0, clipped.unwrap_or_default())),
        };
        let views = boxes.iter().map(view).collect::<Result<Vec<_>>>()?;
        if params.is_rotation_search() {
            return views
                .iter()
                .map(|view| Ok(self.rotation_search(cascade, &frame, view.region, params, Detail::Hits)?.detections))
                .collect();
        }
        let reports = self.reports(cascade, &[frame], &views, params, Detail::Hits)?;
        let in_frame = |(report, view): (Report, View)| {
            report
                .detections
                .iter()
                .map(|found| box_in_frame(&view.grid(view.size()), view.degrees, found).detection())
                .collect()
        };
        Ok(reports.into_iter().zip(views).map(in_frame).collect())
    }

    /// Like [`detect`](Self::detect), but also reports the levels, the raw hits, and what `detail` asks for.
    pub fn analyze(
        &mut self,
        cascade: &Cascade,
        frame: impl AsFrame,
        params: &Params,
        detail: Detail,
    ) -> Result<Report> {
        Ok(self.search_whole_frame(cascade, frame.as_frame(), params, detail)?.with_sorted_hits())
    }

    fn search_whole_frame(
        &mut self,
        cascade: &Cascade,
        frame: Frame,
        params: &Params,
        detail: Detail,
    ) -> Result<Report> {
        if params.is_rotation_search() {
            return self.rotation_search(cascade, &frame, frame.size().into(), params, detail);
        }
        let view = View::upright(0, frame.size());
        Ok(self.reports(cascade, &[frame], &[view], params, detail)?.swap_remove(0))
    }

    /// Computes the integral images of a frame on this detector's device. They take 24 bytes a pixel.
    pub fn integrals(&mut self, frame: impl AsFrame) -> Result<Integrals> {
        let frame = frame.as_frame();
        check_size(frame.size())?;
        if frame.size().area() == 0 {
            return Ok(Integrals::zeroed(frame.size()));
        }
        self.selector.run(frame.size().area(), |engine| engine.integrals(&frame))
    }

    /// Checks that the device gives the `reference` backend's answer on a small built-in problem.
    pub fn check(&mut self) -> Result<()> {
        self.selector.check()
    }

    /// Checks the parameters and the views, and returns their plan, from the cache if possible.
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
        self.plans.get_or_insert(|plan| plan.is_plan_for(cascade, views, params), make).cloned()
    }

    /// Scans the views in one job. Returns one report per view, with its hits grouped into detections.
    pub(crate) fn reports(
        &mut self,
        cascade: &Cascade,
        frames: &[Frame],
        views: &[View],
        params: &Params,
        detail: Detail,
    ) -> Result<Vec<Report>> {
        let mut reports = self.ungrouped_reports(cascade, frames, views, params, detail)?;
        for (report, view) in reports.iter_mut().zip(views) {
            let start = Instant::now();
            report.group(view.size(), params.kind.min_neighbors);
            if detail == Detail::Timings {
                report.timings.push(("group", start.elapsed()));
            }
        }
        Ok(reports)
    }

    /// Scans the views in one job. Returns one report per view, with hits but no detections.
    pub(crate) fn ungrouped_reports(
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

    /// Scans one frame `count` times. `job` gives the cascade and the plan of each scan, and `take` receives the
    /// results in order. While `take` works on one result, the device is already running the next scans.
    fn scan_pipelined(
        &mut self,
        frame: &Frame,
        (count, detail): (usize, Detail),
        mut job: impl FnMut(&mut Self, usize) -> Result<(Cascade, Arc<Plan>)>,
        mut take: impl FnMut(usize, &Plan, Scan),
    ) -> Result<()> {
        let frames = std::slice::from_ref(frame);
        let mut started = VecDeque::new();
        for index in 0..count {
            for next in index + started.len()..count.min(index + self.selector.in_flight()) {
                let (cascade, plan) = job(self, next)?;
                let job = Job { cascade: &cascade, plan: &plan, frames, detail };
                let ticket = self.selector.submit(job.pixels(), |engine| engine.submit(&job));
                started.push_back((cascade, plan, ticket));
            }
            let Some((cascade, plan, ticket)) = started.pop_front() else { break };
            let collected =
                ticket.and_then(|ticket| self.selector.collect(ticket, |engine, pending| engine.collect(pending)));
            let scan = match collected {
                Some(scan) => scan,
                None => self.scan(&Job { cascade: &cascade, plan: &plan, frames, detail }, &[])?,
            };
            take(index, &plan, scan);
        }
        Ok(())
    }

    /// Runs only the resampling pass, and returns the pixels of each level.
    #[cfg(feature = "testing")]
    pub(crate) fn pyramid(
        &mut self,
        cascade: &Cascade,
        frames: &[Frame],
        views: &[View],
        params: &Params,
    ) -> Result<Vec<Vec<u8>>> {
        let plan = self.plan(cascade, frames, views, params)?;
        let job = Job { cascade, plan: &plan, frames, detail: Detail::Hits };
        let mut levels = self.selector.run(job.pixels(), |engine| engine.pyramid(&job))?;
        // Pixels under no live window are undefined, so they are zeroed to make the backends' results comparable.
        for (row, pixels) in plan.rows.iter().zip(&mut levels).filter(|(row, _)| row.grid.is_some()) {
            for (y, pixels) in (0..).zip(pixels.chunks_exact_mut(row.level.size.width as usize)) {
                let covered = plan.covered_pixels(row, 0, y);
                pixels[..covered.start].fill(0);
                pixels[covered.end..].fill(0);
            }
        }
        Ok(levels)
    }

    #[cfg(feature = "testing")]
    pub(crate) fn buffers_made(&mut self) -> usize {
        self.selector.engine().buffers_made()
    }
}

impl fmt::Debug for Detector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Detector").field(self.device()).finish()
    }
}
