//! The decisions that depend on how macOS, Windows and Linux treat cameras. They are plain functions of what the system
//! answers, so that any system can test them all. `system` is a value of `std::env::consts::OS`.

use super::{Info, Mode};

/// Returns what to tell a user whom the system does not let use the camera.
pub(super) fn refusal(system: &str) -> &'static str {
    match system {
        "macos" => {
            "macOS does not let haarscope use the camera: in System Settings > Privacy & Security > Camera, allow haarscope \
             or the terminal that started it, and then start it again"
        }
        _ => {
            "Windows does not let haarscope use the camera: in Settings > Privacy & security > Camera, turn on \"Camera \
             access\" and \"Let desktop apps access your camera\""
        }
    }
}

/// True if an error from opening a camera is Windows' `E_ACCESSDENIED`. Its text is translated, but its code is not.
pub(super) fn is_access_denied(error: &str) -> bool {
    error.to_lowercase().contains("0x80070005")
}

/// Returns true if a Video4Linux node with this driver and these capability flags gives a camera's pictures.
pub(super) fn is_linux_camera(driver: &str, flags: u32) -> bool {
    const CAPTURE: u32 = 0x1 | 0x1000;
    const MEMORY_TO_MEMORY: u32 = 0x4000 | 0x8000;
    /// A Raspberry Pi's image processors have nodes that capture only what another node is given.
    const PROCESSORS: [&str; 2] = ["bcm2835-isp", "pispbe"];
    flags & CAPTURE != 0 && flags & MEMORY_TO_MEMORY == 0 && !PROCESSORS.contains(&driver)
}

/// Returns ffmpeg's options for reading a camera.
pub(super) fn ffmpeg_input(system: &str, camera: &Info, mode: Option<&Mode>) -> Vec<String> {
    let (driver, device, usual_rate) = match system {
        "windows" => ("dshow", format!("video={}", camera.name), None),
        // ffmpeg numbers the cameras differently, and takes the start of a name, up to a colon. Unless it is given a
        // rate it asks for 29.97, which a Mac's own camera refuses.
        "macos" => ("avfoundation", format!("{}:none", camera.name.split(':').next().unwrap_or_default()), Some(30)),
        _ => ("v4l2", format!("/dev/video{}", camera.index), None),
    };
    let size = mode.map(|Mode { size: (width, height), .. }| ("-video_size", format!("{width}x{height}")));
    let rate = mode.and_then(|mode| mode.rate).or(usual_rate).map(|rate| ("-framerate", rate.to_string()));
    let options = [Some(("-f", driver.to_owned())), size, rate, Some(("-i", device))];
    options.into_iter().flatten().flat_map(|(name, value)| [name.to_owned(), value]).collect()
}

/// Takes a macOS camera's modes in AVFoundation's order, and returns the indices of those that nokhwa can open.
///
/// For a size, nokhwa activates the last format of that size, at its highest rate. Any other mode fails, or raises an
/// exception that ends the process. It can deliver only YUYV, and ignores the padding that ends a row unless the row is a
/// multiple of 64 bytes.
#[cfg(any(test, all(feature = "camera", target_os = "macos")))]
pub(super) fn usable_on_macos(modes: &[Mode]) -> Vec<usize> {
    let is_usable = |&index: &usize| {
        let Mode { size, format, .. } = &modes[index];
        modes[index + 1..].iter().all(|later| later.size != *size)
            && format.as_deref() == Some("yuyv")
            && size.0 % 32 == 0
    };
    (0..modes.len()).filter(is_usable).collect()
}

/// Returns the size of a YUYV frame from macOS, which may keep to its session's preset instead of the size that was set.
#[cfg(any(test, feature = "camera"))]
pub(super) fn size_of_macos_frame(bytes: usize, set: (u32, u32), modes: &[Mode]) -> (u32, u32) {
    let mut sizes = [set].into_iter().chain(modes.iter().map(|mode| mode.size));
    // The buffer may be rounded up to a whole page of memory.
    let fits = |&(width, height): &(u32, u32)| {
        bytes.checked_sub(2 * width as usize * height as usize).is_some_and(|spare| spare <= 16384)
    };
    sizes.find(fits).unwrap_or(set)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn modes(text: &str) -> Vec<Mode> {
        text.split_whitespace().map(|mode| mode.parse().unwrap()).collect()
    }

    fn default_on_macos(all: &[Mode]) -> String {
        let usable: Vec<_> = usable_on_macos(all).into_iter().map(|index| all[index].clone()).collect();
        Mode::choose(&usable, None).unwrap().to_string()
    }

    #[test]
    fn a_macbooks_camera_opens_at_its_highest_rate_and_with_rows_that_have_no_padding() {
        let sizes = ["1920x1080", "1280x720", "1080x1920", "1760x1328", "640x480", "1328x1760", "1552x1552"];
        let all = modes(&sizes.map(|size| format!("{size}@15:yuyv {size}@30:yuyv")).join(" "));
        assert_eq!(usable_on_macos(&all), [1, 3, 7, 9]);
        assert_eq!(default_on_macos(&all), "640x480@30:yuyv");
        assert_eq!(size_of_macos_frame(2 * 640 * 480, (640, 480), &all), (640, 480));
        assert_eq!(size_of_macos_frame(2 * 1920 * 1080 + 64, (640, 480), &all), (1920, 1080));
    }

    #[test]
    fn a_usb_camera_on_macos_is_never_given_the_rate_of_another_format() {
        let all = modes("640x480@30:yuyv 640x480@60:mjpeg 1280x720@60:yuyv 1280x720@5:yuyv 1280x720@29:yuyv");
        assert_eq!(default_on_macos(&all), "1280x720@29:yuyv");
    }

    #[test]
    fn ffmpeg_gets_each_systems_name_for_the_camera_and_a_rate_that_a_mac_accepts() {
        let camera = Info { index: 2, name: "FaceTime HD Camera".into() };
        let mode = modes("1280x720@15").pop();
        let input = |system, mode| ffmpeg_input(system, &camera, mode).join("|");
        assert_eq!(input("macos", None), "-f|avfoundation|-framerate|30|-i|FaceTime HD Camera:none");
        assert_eq!(input("windows", None), "-f|dshow|-i|video=FaceTime HD Camera");
        assert_eq!(input("linux", mode.as_ref()), "-f|v4l2|-video_size|1280x720|-framerate|15|-i|/dev/video2");
    }

    #[test]
    fn of_the_linux_nodes_only_those_that_capture_are_cameras() {
        let nodes = [
            ("uvcvideo", 0x0420_0001),
            ("uvcvideo", 0x04a0_0000),
            ("bcm2835-codec", 0x0420_4000),
            ("bcm2835-isp", 0x0420_0001),
            ("v4l2 loopback", 0x0520_0002),
        ];
        assert_eq!(nodes.map(|(driver, flags)| is_linux_camera(driver, flags)), [true, false, false, false, false]);
    }

    #[test]
    fn a_refusal_is_recognised_in_any_language_and_says_what_to_allow() {
        assert!(is_access_denied("Could not open device 0: Zugriff verweigert (0x80070005)"));
        assert!(!is_access_denied("Hardware MFT failed to start streaming (0xC00D3704)"));
        assert!(refusal("macos").contains("terminal") && refusal("windows").contains("desktop apps"));
    }
}
