//! Checks that the desktop has what the window needs, and says what to install when it does not.

use anyhow::{Result, anyhow, ensure};
use winit::error::EventLoopError;

const USES_X11_OR_WAYLAND: bool = cfg!(all(unix, not(target_os = "macos")));
/// The libraries that winit loads for X11, each with its Debian package. winit panics if the last one is missing.
const X11_LIBRARIES: [(&str, &str); 4] = [
    ("libX11-xcb.so.1", "libx11-xcb1"),
    ("libXcursor.so.1", "libxcursor1"),
    ("libXi.so.6", "libxi6"),
    ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
];

const WAYLAND_LIBRARIES: [(&str, &str); 2] =
    [("libwayland-client.so.0", "libwayland-client0"), ("libxkbcommon.so.0", "libxkbcommon0")];

fn has_variable(name: &str) -> bool {
    std::env::var_os(name).is_some_and(|value| !value.is_empty())
}

/// Whether the window uses X11. winit receives no dropped files on Wayland, so XWayland is preferred where it runs.
pub fn uses_x11() -> bool {
    USES_X11_OR_WAYLAND && has_variable("DISPLAY")
}

pub fn accepts_dropped_files() -> bool {
    !USES_X11_OR_WAYLAND || uses_x11()
}

/// Returns the packages of the libraries that cannot be loaded.
#[allow(unsafe_code, reason = "only the loader knows where a library may be")]
fn missing<'a>(libraries: &[(&str, &'a str)]) -> Vec<&'a str> {
    // SAFETY: these are the system's libraries that the window is about to load anyway, and no symbol is taken.
    let is_missing = |name: &str| unsafe { libloading::Library::new(name) }.is_err();
    libraries.iter().filter(|(name, _)| is_missing(name)).map(|(_, package)| *package).collect()
}

/// Fails if there is no display, or if a library that the window needs is missing.
pub fn check() -> Result<()> {
    let has_display = accepts_dropped_files() || ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(has_variable);
    ensure!(has_display, "there is no display to open the viewer on; `haarscope detect FILE` needs none");
    let (system, libraries) =
        if uses_x11() { ("X11", &X11_LIBRARIES[..]) } else { ("Wayland", &WAYLAND_LIBRARIES[..]) };
    let packages = if cfg!(target_os = "linux") { missing(libraries) } else { Vec::new() };
    ensure!(
        packages.is_empty(),
        "the viewer needs {system}'s libraries: run `sudo apt install {}`",
        packages.join(" ")
    );
    Ok(())
}

/// Makes the window light or dark as the desktop is, from now on. On other systems than Linux, winit reports that itself.
pub fn follow_theme(ctx: &eframe::egui::Context) {
    #[cfg(target_os = "linux")]
    {
        use eframe::egui::Theme;
        let ctx = ctx.clone();
        // A desktop without a settings portal gives errors, and the window then stays dark.
        std::thread::spawn(move || {
            let changes = dark_light::subscribe();
            for mode in dark_light::detect().into_iter().chain(changes.iter().flat_map(dark_light::Watcher::iter)) {
                // Desktops say that they have no preference when they are light.
                let theme = if mode == dark_light::Mode::Dark { Theme::Dark } else { Theme::Light };
                ctx.options_mut(|options| options.fallback_theme = theme);
                ctx.request_repaint();
            }
        });
    }
    #[cfg(not(target_os = "linux"))]
    let _ = ctx;
}

/// Shows an error in a dialog of the desktop's, for a user who has started the viewer without a terminal.
pub fn alert(error: &anyhow::Error) {
    use std::io::IsTerminal;
    if !std::io::stderr().is_terminal() {
        let text = crate::wording::capitalized(&format!("{error}."));
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("haarscope")
            .set_description(text)
            .show();
    }
}

/// Turns eframe's reason for not opening the window into a message that says what to do.
pub fn explain(error: &eframe::Error) -> anyhow::Error {
    match error {
        eframe::Error::Wgpu(cause) if USES_X11_OR_WAYLAND => anyhow!(
            "the viewer has no graphics driver to draw with: run `sudo apt install libvulkan1 mesa-vulkan-drivers`, \
             which work without a GPU too ({cause})"
        ),
        eframe::Error::WinitEventLoop(EventLoopError::ExitFailure(_)) => anyhow!("the viewer has lost its display"),
        eframe::Error::WinitEventLoop(_) if USES_X11_OR_WAYLAND => {
            let display = std::env::var(if uses_x11() { "DISPLAY" } else { "WAYLAND_DISPLAY" }).unwrap_or_default();
            anyhow!("the viewer cannot reach the display `{display}`; `haarscope detect FILE` needs none")
        }
        _ => anyhow!("the viewer cannot open: {error}"),
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    #[test]
    fn only_a_library_that_does_not_load_is_named() {
        assert_eq!(super::missing(&[("libm.so.6", "libc6"), ("libnone.so.9", "libnone9")]), ["libnone9"]);
    }
}
