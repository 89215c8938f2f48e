//! The `haarscope` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    // Without a desktop session, Mesa's device-selection layer prints a harmless but confusing error, so turn it off.
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        #[allow(unsafe_code, reason = "the layer can only be turned off through the environment")]
        // SAFETY: no other thread exists yet.
        unsafe {
            std::env::set_var("NODEVICE_SELECT", "1");
        }
    }
    let status = haarscope::main();
    // A GPU driver may still be opening or compiling on another thread, and its exit handler could then crash or wait.
    #[cfg(unix)]
    #[allow(unsafe_code, reason = "the standard library cannot exit without running the handlers")]
    {
        let _ = std::io::Write::flush(&mut std::io::stdout());
        // SAFETY: `_exit` has no preconditions, and every file has been closed.
        unsafe { libc::_exit(status.into()) }
    }
    #[cfg(not(unix))]
    ExitCode::from(status)
}
