//! A channel between threads that holds only the most recent value.

use std::{
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

/// A slot that one thread fills and another empties. A new value replaces one that has not been taken.
pub struct Latest<T> {
    value: Mutex<Option<T>>,
    changed: Condvar,
}

impl<T> Default for Latest<T> {
    fn default() -> Self {
        Self { value: Mutex::new(None), changed: Condvar::new() }
    }
}

impl<T> Latest<T> {
    fn lock(&self) -> MutexGuard<'_, Option<T>> {
        self.value.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Stores `value`, and returns the previous one if it was never taken.
    pub fn put(&self, value: T) -> Option<T> {
        let stale = self.lock().replace(value);
        self.changed.notify_all();
        stale
    }

    /// Removes the value and returns it, without waiting.
    pub fn take(&self) -> Option<T> {
        self.lock().take()
    }

    /// Takes the value, waiting up to `timeout` for there to be one.
    pub fn wait(&self, timeout: Duration) -> Option<T> {
        let waited = self.changed.wait_timeout_while(self.lock(), timeout, |value| value.is_none());
        let value = waited.unwrap_or_else(PoisonError::into_inner).0.take();
        self.changed.notify_all();
        value
    }

    /// Waits until the value has been taken by [`wait`](Self::wait), but at most for `timeout`.
    pub(super) fn wait_until_taken(&self, timeout: Duration) {
        drop(self.changed.wait_timeout_while(self.lock(), timeout, |value| value.is_some()));
    }
}
