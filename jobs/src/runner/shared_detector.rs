//! The one detector that all the threads of a batch use.
//!
//! Workers send their pictures to a thread that streams them through the detector. So one picture is on its way to a
//! GPU while another is searched there, and small ones share a scan. On the CPU, a small pass divides badly among threads,
//! so a worker that finds the detector busy runs its extra passes itself.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread::{self, JoinHandle},
};

use anyhow::{Context, Result};
use haarscope_core::{AsFrame, Backend, Detector, Frame, Options, Search};
use haarscope_media::source::Picture;

use crate::{
    locked,
    search::{Found, Query, Searches},
};

/// The error for work that has ended in a panic. The panic's own message has been printed by then.
pub const BUG: &str = "it met a bug in haarscope";

/// A worker searches a picture of at most this many pixels itself, which bounds the memory of all of them together.
const MOST_PIXELS_ALONE: u64 = 4_200_000;

struct Request {
    picture: Picture,
    /// It runs in the place of the job's searches.
    own_search: Option<Search>,
    reply: Sender<Reply>,
}

struct Reply {
    found: Result<Vec<Found>>,
    fallbacks: Vec<String>,
}

impl AsFrame for Request {
    fn as_frame(&self) -> Frame<'_> {
        self.picture.as_frame()
    }
}

pub struct SharedDetector {
    detector: Arc<Mutex<Detector>>,
    /// It is `None` for a job that does not search.
    searcher: Option<Searcher>,
    pub is_on_cpu: bool,
    /// The number of workers that are in the middle of a search.
    searching: AtomicUsize,
    /// Detectors with one CPU thread, which no worker is using.
    spares: Mutex<Vec<Detector>>,
}

/// The thread that runs the searches, and the way to it.
struct Searcher {
    searches: Searches,
    requests: Sender<Request>,
    thread: JoinHandle<()>,
}

impl SharedDetector {
    pub fn new(detector: Detector, searches: Option<&Searches>) -> Self {
        let is_on_cpu = detector.device().backend == Backend::Cpu && !detector.is_starting();
        let detector = Arc::new(Mutex::new(detector));
        let searcher = searches.map(|searches| {
            let (requests, waiting) = mpsc::channel();
            let threads_detector = detector.clone();
            let threads_searches = searches.clone();
            let thread = thread::spawn(move || serve(&threads_detector, &threads_searches, &waiting));
            Searcher { searches: searches.clone(), requests, thread }
        });
        Self { detector, searcher, is_on_cpu, searching: AtomicUsize::new(0), spares: Mutex::default() }
    }

    /// Searches a picture, and adds any notices of the detector to `fallbacks`.
    pub fn find(&self, picture: &Picture, query: Query, fallbacks: &mut Vec<String>) -> Result<Vec<Found>> {
        let is_busy = self.searching.fetch_add(1, Ordering::Relaxed) > 0;
        let is_better_alone = is_busy && self.is_on_cpu && picture.size().area() <= MOST_PIXELS_ALONE;
        let found = match query {
            Query::Only(search) if is_better_alone => self.find_alone(picture, search),
            _ => self.find_in_turn(picture, query, fallbacks),
        };
        self.searching.fetch_sub(1, Ordering::Relaxed);
        found
    }

    fn find_alone(&self, picture: &Picture, search: &Search) -> Result<Vec<Found>> {
        let spare = locked(&self.spares).pop();
        let open = || Detector::with_options(Options::new().backend(Backend::Cpu).threads(1));
        let mut detector = spare.map_or_else(open, Ok)?;
        let found = Found::all(&search.detect(&mut detector, picture)?);
        locked(&self.spares).push(detector);
        Ok(found)
    }

    fn find_in_turn(&self, picture: &Picture, query: Query, fallbacks: &mut Vec<String>) -> Result<Vec<Found>> {
        let searcher = self.searcher.as_ref().context(BUG)?;
        let (reply, answer) = mpsc::channel();
        let request = match query {
            Query::Settings => Request { picture: searcher.searches.reduce(picture), own_search: None, reply },
            Query::Only(search) => Request { picture: picture.clone(), own_search: Some(search.clone()), reply },
        };
        searcher.requests.send(request).ok().context(BUG)?;
        let reply = answer.recv().ok().context(BUG)?;
        fallbacks.extend(reply.fallbacks);
        reply.found
    }

    /// Waits for the detector, does any other work with it, and adds its notices to `fallbacks`.
    pub fn take_turn<T>(&self, fallbacks: &mut Vec<String>, work: impl FnOnce(&mut Detector) -> T) -> T {
        let mut detector = locked(&self.detector);
        let result = work(&mut detector);
        fallbacks.extend(detector.take_notices());
        result
    }
}

impl Drop for SharedDetector {
    fn drop(&mut self) {
        if let Some(Searcher { requests, thread, .. }) = self.searcher.take() {
            drop(requests);
            let _ = thread.join();
        }
    }
}

/// Answers requests until their channel is closed. A stream lasts for as long as more are waiting.
fn serve(detector: &Mutex<Detector>, searches: &Searches, waiting: &Receiver<Request>) {
    for first in waiting {
        let answer_all = || {
            let mut detector = locked(detector);
            let requests = [first].into_iter().chain(waiting.try_iter());
            let mut stream = searches
                .first()
                .stream(&mut detector, requests)
                .with_own_searches(|request| request.own_search.as_ref());
            while let Some((Request { picture, own_search, reply }, detections)) = stream.next() {
                let found = detections.map_err(Into::into).and_then(|detections| match own_search {
                    Some(_) => Ok(Found::all(&detections)),
                    None => searches.complete(stream.detector(), &picture, &detections),
                });
                let _ = reply.send(Reply { found, fallbacks: stream.detector().take_notices() });
            }
        };
        // A panic drops the requests in flight, which fails their inputs and no others.
        let _ = catch_unwind(AssertUnwindSafe(answer_all));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Settings;

    #[test]
    fn each_thread_gets_the_answer_for_its_own_picture() {
        let photo = image::load_from_memory(haarscope_assets::SAMPLES[0].bytes).unwrap();
        let searches = Searches::load(&Settings::default()).unwrap();
        let open = || Detector::with_options(Options::new().backend(Backend::Cpu)).unwrap();
        let shared = SharedDetector::new(open(), Some(&searches));
        let too_strict = Searches::load(&Settings { min_neighbors: 1000, ..Settings::default() }).unwrap();
        let too_strict = too_strict.first();
        let usual = searches.first();
        thread::scope(|scope| {
            for left in [100, 120, 140, 160] {
                let picture = Picture::new(photo.crop_imm(left, 30, 200, 170), 0, None);
                let alone = searches.find(&mut open(), &picture).unwrap();
                assert_eq!(alone.len(), 1);
                let shared = &shared;
                scope.spawn(move || {
                    for _ in 0..5 {
                        assert_eq!(shared.find(&picture, Query::Settings, &mut Vec::new()).unwrap(), alone);
                        assert_eq!(shared.find(&picture, Query::Only(usual), &mut Vec::new()).unwrap(), alone);
                        assert_eq!(shared.find(&picture, Query::Only(too_strict), &mut Vec::new()).unwrap(), []);
                    }
                });
            }
        });
    }
}
