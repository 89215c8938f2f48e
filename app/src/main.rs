//! The `haarscope` program: a command line and a viewer. The rules of every job are in the libraries below them.

mod cli;
mod exit;
#[cfg(feature = "viewer")]
mod viewer;
mod wording;

fn main() {
    // Without a desktop session, Mesa's device-selection layer prints a harmless but confusing error, so turn it off.
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        #[allow(unsafe_code, reason = "the layer can only be turned off through the environment")]
        // SAFETY: no other thread exists yet.
        unsafe {
            std::env::set_var("NODEVICE_SELECT", "1");
        }
    }
    exit::flush_and_exit(cli::main())
}
