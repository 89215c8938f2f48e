//! Writes the `detect` command that repeats what is on screen.

use haarscope_media::{
    source::{Input, camera},
    text::quoted,
};

/// Returns `haarscope detect` with these options and this input, quoted for the system's usual shell.
pub fn command_line(options: Vec<String>, input: Option<&Input>) -> String {
    let words = options.into_iter().chain(input.into_iter().flat_map(input_arguments));
    words.fold("haarscope detect".to_owned(), |line, word| format!("{line} {}", quoted(&word)))
}

fn input_arguments(input: &Input) -> Vec<String> {
    let mut words = Vec::new();
    if let Input::Camera(camera::Request { camera, mode }) = input {
        words.extend(mode.iter().flat_map(|mode| ["--camera-mode".to_owned(), mode.to_string()]));
        words.extend(["--camera".to_owned()].into_iter().chain(camera.clone()));
        return words;
    }
    if let Input::File(_, Some(raw)) = input {
        words.extend(["--raw".to_owned(), format!("{}x{}", raw.width, raw.height)]);
        words.extend(["--pixel-format".to_owned(), format!("{:?}", raw.layout).to_lowercase()]);
        words.extend(["--fps".to_owned(), raw.rate.to_string()]);
    }
    // `--` keeps a file name that starts with a dash from being read as an option.
    if input.name().starts_with('-') {
        words.push("--".to_owned());
    }
    words.push(input.name());
    words
}
