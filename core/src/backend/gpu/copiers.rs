//! Threads that share the copying of a large frame into transfer memory.
//!
//! One core copies about 10 GB/s, which is less than the bus carries, and for a 4K frame takes as long as the scan.

use std::sync::{Mutex, OnceLock, PoisonError};

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::Limits;
use crate::unstable::Tuning;

pub(crate) struct Copiers {
    helpers: usize,
    pool: OnceLock<Option<ThreadPool>>,
}

impl Copiers {
    /// The bytes that a thread copies at a time.
    pub const SHARE: usize = 128 << 10;

    pub fn new(limits: Limits, tuning: &Tuning) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let default = if limits.software { 1 } else { (cores / 2).clamp(1, 4) };
        Self {
            helpers: tuning.copiers.map_or(default, |count| count as usize).saturating_sub(1),
            pool: OnceLock::new(),
        }
    }

    /// Calls `copy` on every part. The calling thread starts at once, and helpers take what is left when they wake.
    pub fn each<T>(&self, parts: impl ExactSizeIterator<Item = T> + Send, copy: impl Fn(T) + Sync) {
        let (helpers, parts) = (self.helpers.min(parts.len() / 4), Mutex::new(parts));
        let next = || parts.lock().unwrap_or_else(PoisonError::into_inner).next();
        let work = || std::iter::from_fn(next).for_each(&copy);
        let build = || ThreadPoolBuilder::new().num_threads(self.helpers).build().ok();
        match (helpers > 0).then(|| self.pool.get_or_init(build).as_ref()).flatten() {
            Some(pool) => pool.in_place_scope(|scope| {
                (0..helpers).for_each(|_| scope.spawn(|_| work()));
                work();
            }),
            None => work(),
        }
    }
}
