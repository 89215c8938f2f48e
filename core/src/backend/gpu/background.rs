//! Compiles kernels on other threads, for a detector that must not wait for them.

use std::{
    cell::RefCell,
    sync::{Arc, OnceLock},
};

use super::{Compilation, KernelSource};
use crate::{
    Error, Options, Result,
    backend::{process::in_background, rule::Choice},
    lru_cache::LruCache,
};

/// How many compilations are remembered.
const KEPT_BUILDS: usize = 64;

/// A compilation, whose result is set when it has ended. That is `None` if the compiling thread panicked.
type Build<K> = Arc<OnceLock<Option<Result<Compilation<K>>>>>;
type Builds<K> = LruCache<(KernelSource, Build<K>)>;

/// The recent compilations. It is `None` if callers wait for the compiler.
pub(crate) struct BackgroundCompiler<K>(Option<RefCell<Builds<K>>>);

impl<K: Clone + Send + Sync + 'static> BackgroundCompiler<K> {
    pub fn new(options: &Options) -> Self {
        Self(Choice::new(options).starts_on_cpu.then(|| RefCell::new(LruCache::new(KEPT_BUILDS))))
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
            in_background(move || compile(&source), move |outcome| _ = build.set(outcome.ok()));
            Ok(entry)
        };
        let mut builds = builds.borrow_mut();
        let (_, build) = builds.get_or_insert(|known| known.0 == *source, start)?;
        match build.get() {
            None => Err(Error::Compiling),
            Some(Some(compilation)) => compilation.clone(),
            Some(None) => panic!("the thread that compiled the {} kernel panicked", source.name),
        }
    }
}
