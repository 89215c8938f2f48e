//! Threads that share the work of copying a large frame into staging memory.
//!
//! One core copies about 10 GB/s. That is less than the bus carries, and for a 4K frame it takes as long as the scan.

use std::{
    sync::{Arc, Mutex, OnceLock},
    time::{Duration, Instant},
};

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::Limits;
use crate::{Options, backend::rule::Choice, locked};

/// Waking a thread can take as long as the whole copy. So while frames arrive less than this far apart, the helper
/// threads spin between them. At a camera's frame rate they sleep.
const STAY_AWAKE: Duration = Duration::from_millis(5);
/// With smaller parts of an upload, the fixed cost of each transfer outweighs what is gained by overlapping them.
const PART_BYTES: usize = 2 << 20;
/// Helpers that sleep must be woken for each part, so they get parts that hold a whole 4K frame of YUV.
const SLEEPERS_PART_BYTES: usize = 16 << 20;
/// Twice as many threads would save only a twentieth of a 4K frame's time.
const MOST_COPIERS: usize = 4;

pub(crate) struct UploadThreads {
    /// When the last frame was copied.
    last: Arc<Mutex<Option<Instant>>>,
    helpers: usize,
    /// False if the program needs the cores for other work between frames.
    may_spin: bool,
    /// A frame is uploaded in parts of this many bytes, so that one part crosses the bus while the next is being copied.
    pub part_bytes: usize,
    pool: OnceLock<Option<ThreadPool>>,
}

impl UploadThreads {
    /// The number of bytes that a thread copies at a time.
    pub const SHARE: usize = 128 << 10;

    pub fn new(limits: Limits, options: &Options) -> Self {
        let tuning = &options.tuning;
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let default =
            if limits.software || Choice::new(options).has_many_files { 1 } else { (cores / 2).clamp(1, MOST_COPIERS) };
        let part_bytes = if options.busy_cores { SLEEPERS_PART_BYTES } else { PART_BYTES };
        Self {
            last: Arc::default(),
            may_spin: !options.busy_cores,
            helpers: tuning.copiers.map_or(default, |count| count as usize).saturating_sub(1),
            part_bytes: tuning.upload_kb.map_or(part_bytes, |kib| (kib.max(1) as usize) << 10),
            pool: OnceLock::new(),
        }
    }

    /// Calls `copy` on every part. The calling thread starts at once, and the helpers take what is left when they wake.
    pub fn each<T>(&self, parts: impl ExactSizeIterator<Item = T> + Send, copy: impl Fn(T) + Sync) {
        let helpers = self.helpers.min(parts.len() / 4);
        let parts = Mutex::new(parts);
        let next = || locked(&parts).next();
        let work = || std::iter::from_fn(next).for_each(&copy);
        let build = || ThreadPoolBuilder::new().num_threads(self.helpers).build().ok();
        let Some(pool) = (helpers > 0).then(|| self.pool.get_or_init(build).as_ref()).flatten() else { return work() };
        pool.in_place_scope(|scope| {
            for _ in 0..helpers {
                scope.spawn(|_| work());
            }
            work();
        });

        let is_recent = |last: Option<Instant>| last.is_some_and(|last| last.elapsed() < STAY_AWAKE);
        // Spinning helpers hold a clone of `last`, so a count of 1 means that none is spinning yet.
        if self.may_spin && is_recent(locked(&self.last).replace(Instant::now())) && Arc::strong_count(&self.last) == 1
        {
            let last = self.last.clone();
            pool.spawn_broadcast(move |_| {
                while is_recent(*locked(&last)) {
                    for _ in 0..64 {
                        rayon::yield_now();
                        std::thread::yield_now();
                    }
                }
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_part_is_copied_once_whether_helpers_sleep_or_spin() {
        let copiers = UploadThreads {
            last: Arc::default(),
            helpers: 3,
            may_spin: true,
            part_bytes: PART_BYTES,
            pool: OnceLock::new(),
        };
        let mut counts = [0; 50];
        for round in 1..=40 {
            copiers.each(counts.iter_mut(), |count| *count += 1);
            assert_eq!(counts, [round; 50]);
        }
        // This loop ends only if the helpers go back to sleep.
        while Arc::strong_count(&copiers.last) > 1 {
            std::thread::sleep(STAY_AWAKE);
        }
    }
}
