//! Ends the process without running the exit handlers of GPU drivers, also after Ctrl-C.

use std::{
    io::{Write, stdout},
    time::{Duration, Instant},
};

/// The exit status of a process that Ctrl-C has ended.
const INTERRUPTED: u8 = 130;
/// Signals that are this close count as one. `timeout` sends two, and a double press must not lose a recording.
const SAME_INTERRUPTION: Duration = Duration::from_secs(1);

/// Makes Ctrl-C, or a request to terminate, call `stop_in_order`. A later one exits at once.
pub fn on_interruption(stop_in_order: impl Fn() + Send + 'static) -> Result<(), ctrlc::Error> {
    let mut first = None;
    ctrlc::set_handler(move || {
        if first.get_or_insert_with(Instant::now).elapsed() > SAME_INTERRUPTION {
            exit(INTERRUPTED);
        }
        stop_in_order();
    })
}

/// A driver may still be opening or compiling on another thread, and its exit handler could then crash or wait.
fn exit(status: u8) -> ! {
    cfg_select! {
        unix => {
            #[allow(unsafe_code, reason = "the standard library cannot exit without running the handlers")]
            // SAFETY: `_exit` has no preconditions.
            unsafe { libc::_exit(status.into()) }
        }
        _ => std::process::exit(status.into()),
    }
}

/// Ends the process in that way, once standard output has been written.
pub fn flush_and_exit(status: u8) -> ! {
    let _ = stdout().flush();
    exit(status)
}
