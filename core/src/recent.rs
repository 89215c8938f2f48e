//! A cache of the few most recently used values.

use crate::Result;

pub(crate) struct Recent<T> {
    /// The most recent last.
    values: Vec<T>,
    capacity: usize,
}

impl<T> Recent<T> {
    pub fn new(capacity: usize) -> Self {
        Self { values: Vec::new(), capacity }
    }

    pub fn get_or_make(&mut self, wanted: impl FnMut(&T) -> bool, make: impl FnOnce() -> Result<T>) -> Result<&T> {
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
