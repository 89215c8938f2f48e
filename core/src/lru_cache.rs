//! A small least-recently-used cache, for plans and compiled kernels.

use crate::Result;

/// Entries are found by a predicate and not by a hash key, because most are matched by pointer identity or by only some
/// of their fields. A cache holds a few dozen at most, so the linear search is cheap.
pub(crate) struct LruCache<T> {
    /// Ordered from the least to the most recently used.
    values: Vec<T>,
    capacity: usize,
}

impl<T> LruCache<T> {
    pub fn new(capacity: usize) -> Self {
        Self { values: Vec::new(), capacity }
    }

    pub fn find(&self, wanted: impl FnMut(&&T) -> bool) -> Option<&T> {
        self.values.iter().rfind(wanted)
    }

    /// Returns the entry that `wanted` accepts. If there is none, inserts the result of `make`, and evicts the least
    /// recently used entry when the cache is full.
    pub fn get_or_insert(&mut self, wanted: impl FnMut(&T) -> bool, make: impl FnOnce() -> Result<T>) -> Result<&T> {
        match self.values.iter().rposition(wanted) {
            Some(index) => self.values[index..].rotate_left(1),
            None => {
                self.values.push(make()?);
                if self.values.len() > self.capacity {
                    self.values.remove(0);
                }
            }
        }
        Ok(&self.values[self.values.len() - 1])
    }
}
