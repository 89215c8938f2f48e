//! What the whole process shares of GPU drivers: the threads that call them in the background, and whether they are loaded.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Condvar, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU32, Ordering},
    },
    thread,
};

use crate::locked;

/// The number of background threads that are running.
static RUNNING: Mutex<usize> = Mutex::new(0);
static ONE_HAS_ENDED: Condvar = Condvar::new();
/// The id of the process that has loaded GPU drivers, or 0.
static DRIVERS_LOADED_BY: AtomicU32 = AtomicU32::new(0);

/// While this exists, no detector opens a GPU or compiles a kernel in the background.
#[must_use = "the pause ends when this is dropped"]
pub struct BackgroundPause {
    _running: MutexGuard<'static, usize>,
}

impl BackgroundPause {
    /// Waits until the background threads of all detectors have ended, and keeps new ones from starting.
    ///
    /// Hold one across a `fork`, or make one before the process runs its exit handlers. A child that is forked while a
    /// thread is inside a GPU driver hangs on that driver's locks, and some drivers crash if they are unloaded then.
    pub fn begin() -> Self {
        let running = ONE_HAS_ENDED.wait_while(locked(&RUNNING), |running| *running > 0);
        Self { _running: running.unwrap_or_else(PoisonError::into_inner) }
    }
}

/// Does `work` on a background thread, and then passes its result or its panic to `deliver`.
pub(crate) fn in_background<T>(
    work: impl FnOnce() -> T + Send + 'static,
    deliver: impl FnOnce(thread::Result<T>) + Send + 'static,
) {
    *locked(&RUNNING) += 1;
    thread::spawn(move || {
        deliver(catch_unwind(AssertUnwindSafe(work)));
        *locked(&RUNNING) -= 1;
        ONE_HAS_ENDED.notify_all();
    });
}

/// Records that this process is about to load GPU drivers.
pub(super) fn note_drivers_loaded() {
    let _ = DRIVERS_LOADED_BY.compare_exchange(0, std::process::id(), Ordering::Relaxed, Ordering::Relaxed);
}

/// Returns whether this is the forked child of a process that had loaded GPU drivers.
pub(super) fn has_inherited_drivers() -> bool {
    let loader = DRIVERS_LOADED_BY.load(Ordering::Relaxed);
    loader != 0 && loader != std::process::id()
}

#[cfg(test)]
mod tests {
    use std::{sync::mpsc, time::Duration};

    use super::*;

    #[test]
    fn a_pause_begins_only_once_the_background_threads_and_those_that_they_start_have_ended() {
        let (sender, results) = mpsc::channel();
        let slowly = || thread::sleep(Duration::from_millis(50));
        let start_another = move || {
            slowly();
            in_background(slowly, move |result| sender.send(result.is_ok()).unwrap());
        };
        in_background(start_another, drop);
        let _pause = BackgroundPause::begin();
        assert_eq!(results.try_recv(), Ok(true));
    }
}
