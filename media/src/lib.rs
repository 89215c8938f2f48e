//! Reads pictures, video and cameras, and writes faithful copies of them. It knows nothing of faces.
//!
//! An [`Input`](source::Input) opens as a [`Source`](source::Source) of [`Picture`](source::Picture)s. A
//! [`CopyWriter`](output::CopyWriter) takes those pictures with [`Mark`](output::Mark)s to paint on them, and writes a
//! file that differs from the input only there. Video needs the `ffmpeg` and `ffprobe` programs.
//!
//! The library never prints or exits.

mod address;
pub mod output;
pub mod ownership;
pub mod pace;
pub mod paths;
pub mod source;
pub mod text;
pub mod web;

/// Locks a mutex even if a thread panicked while holding it. That is safe, because no code in this crate can panic
/// halfway through changing a locked value.
fn locked<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

/// Does parallel work of this many tasks on threads of its own. Rayon's shared ones do not survive a fork, so a Python
/// worker would wait for them for ever.
fn on_own_threads<T: Send>(tasks: usize, work: impl FnOnce() -> T + Send) -> T {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    match rayon::ThreadPoolBuilder::new().num_threads(tasks.clamp(1, cores)).build() {
        Ok(pool) => pool.install(work),
        Err(_) => work(),
    }
}
