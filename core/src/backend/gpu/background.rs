//! Compiles kernels on other threads, for a detector that must not wait for them.

use std::{
    cell::RefCell,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, OnceLock},
};

use super::{Compilation, KernelSource};
use crate::{Error, Options, Result, lru_cache::LruCache};

/// A compilation, whose result is set when it has ended.
type Build<K> = Arc<OnceLock<Result<Compilation<K>>>>;
type Builds<K> = LruCache<(KernelSource, Build<K>)>;

/// The recent compilations. It is `None` if callers wait for the compiler.
pub(crate) struct BackgroundCompiler<K>(Option<RefCell<Builds<K>>>);

impl<K: Clone + Send + Sync + 'static> BackgroundCompiler<K> {
    pub fn new(options: &Options) -> Self {
        Self(options.starts_on_cpu().then(|| RefCell::new(LruCache::new(64))))
    }

    pub fn is_busy(&self) -> bool {
        self.0.as_ref().is_some_and(|builds| builds.borrow().find(|(_, build)| build.get().is_none()).is_some())
    }

    /// Returns what `compile` makes of `source`, or [`Error::Compiling`] while a thread is still at it.
    pub fn compile(
        &self,
        source: &KernelSource,
        compile: impl FnOnce(&KernelSource) -> Result<Compilation<K>> + Send + 'static,
    ) -> Result<Compilation<K>> {
        let Some(builds) = &self.0 else { return compile(source) };
        let start = || {
            let entry = (source.clone(), Build::default());
            let (source, build) = entry.clone();
            let panicked = |_| Err(Error::Device("its compiler panicked".into()));
            std::thread::spawn(move || {
                _ = build.set(catch_unwind(AssertUnwindSafe(|| compile(&source))).unwrap_or_else(panicked))
            });
            Ok(entry)
        };
        builds
            .borrow_mut()
            .get_or_insert(|known| known.0 == *source, start)?
            .1
            .get()
            .cloned()
            .ok_or(Error::Compiling)?
    }
}
