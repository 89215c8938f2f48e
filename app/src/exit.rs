//! Ends the process without running the exit handlers of GPU drivers.

use std::io::{Write, stdout};

/// A driver may still be opening or compiling on another thread, and its exit handler could then crash or wait.
pub fn exit(status: u8) -> ! {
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
