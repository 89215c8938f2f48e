//! Starts ffmpeg, collects its errors, and stops it.

use std::{
    env,
    ffi::OsString,
    fmt, fs,
    io::{self, BufRead, BufReader, ErrorKind},
    path::Path,
    process::{Child, Command, ExitStatus, Stdio},
    sync::{
        OnceLock,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use haarscope_core::limits;

use super::log::{Description, Event, FrameInfo, LogParser};
use crate::source::signature::head_of;

const MATROSKA_SIGNATURE: &[u8] = b"\x1a\x45\xdf\xa3";
/// The formats whose files are lists or scripts. ffmpeg would read other files for them, and put those in a copy.
const REFERRING_FORMATS: &[&str] = &[
    "applehttp",
    "avisynth",
    "concat",
    "dash",
    "hls",
    "imf",
    "lavfi",
    "mlv",
    "rtp",
    "rtsp",
    "sap",
    "sdp",
    "vapoursynth",
    "vobsub",
    "webm_dash_manifest",
];

/// Homebrew's and MacPorts' folders. An app that the Finder starts lacks them in its `PATH`.
const MACOS_FOLDERS: [&str; 3] = ["/opt/homebrew/bin", "/usr/local/bin", "/opt/local/bin"];

/// Returns a command for `ffmpeg` or `ffprobe`.
pub fn program(name: &str) -> Command {
    let more: &[&str] = if cfg!(target_os = "macos") { &MACOS_FOLDERS } else { &[] };
    program_also_in(name, more)
}

/// Returns a command for a program that is looked for in `PATH`, and then in more folders.
fn program_also_in(name: &str, folders: &[&str]) -> Command {
    let mut command = Command::new(name);
    let usual = env::var_os("PATH").unwrap_or_default();
    let all = env::join_paths(env::split_paths(&usual).chain(folders.iter().map(Into::into)));
    command.envs(all.ok().filter(|_| !folders.is_empty()).map(|all| ("PATH", all)));
    command
}

/// Starts `ffmpeg` or `ffprobe`, or explains how to install it.
pub fn spawn(command: &mut Command) -> Result<Child> {
    let program = command.get_program().to_string_lossy().into_owned();
    command.spawn().map_err(|error| match error.kind() {
        ErrorKind::NotFound => anyhow!(
            "this needs the {program} program, which is not installed: run `sudo apt install ffmpeg`, \
             `brew install ffmpeg` or `winget install ffmpeg`"
        ),
        _ => anyhow!("cannot start {program}: {error}"),
    })
}

/// Returns an ffmpeg command that logs messages of `level` and above, in the form that [`Process`] reads.
pub fn command(level: &str) -> Command {
    let mut command = program("ffmpeg");
    command.args(["-nostdin", "-hide_banner", "-nostats", "-y", "-loglevel", &format!("repeat+level+{level}")]);
    command.env("AV_LOG_FORCE_NOCOLOR", "1").stdin(Stdio::null()).stdout(Stdio::null());
    command
}

/// Ctrl-C goes to the whole process group, and would make ffmpeg give up an output that is being finished.
pub fn ignore_ctrl_c(command: &mut Command) {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    #[cfg(windows)]
    {
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        std::os::windows::process::CommandExt::creation_flags(command, CREATE_NEW_PROCESS_GROUP);
    }
}

/// Returns `path` in a form that ffmpeg cannot take for an option or a protocol.
pub fn file_url(path: &Path) -> OsString {
    [Path::new("file:").as_os_str(), path.as_os_str()].into_iter().collect()
}

/// Returns the options that read one file, and nothing that it names.
pub fn file_input(path: &Path) -> [OsString; 6] {
    // Asking ffmpeg for its formats takes a moment, which the two usual kinds of file are spared.
    let head = head_of(path);
    let is_usual = head.get(4..8) == Some(b"ftyp") || head.starts_with(MATROSKA_SIGNATURE);
    let formats = if is_usual { "mov,matroska" } else { self_contained_formats() };
    [
        "-protocol_whitelist".into(),
        "file".into(),
        "-format_whitelist".into(),
        formats.into(),
        "-i".into(),
        file_url(path),
    ]
}

/// Returns the options that read standard input, and nothing that it names.
pub fn pipe_input() -> [&'static str; 6] {
    ["-protocol_whitelist", "pipe", "-format_whitelist", self_contained_formats(), "-i", "pipe:0"]
}

/// Returns the names of all the formats that ffmpeg reads, apart from the [`REFERRING_FORMATS`].
pub fn self_contained_formats() -> &'static str {
    static NAMES: OnceLock<String> = OnceLock::new();
    NAMES.get_or_init(|| {
        let listing = help_text(&["-demuxers"]);
        // A line has the flag `D`, in newer versions the flag `d` for a device, and then the format's names.
        let names = listing.lines().filter_map(|line| line.strip_prefix(" D ")?.split_whitespace().next());
        let names = names.flat_map(|names| names.split(',')).filter(|name| !REFERRING_FORMATS.contains(name));
        Vec::from_iter(names).join(",")
    })
}

fn help_text(options: &[&str]) -> String {
    let output = program("ffmpeg").arg("-hide_banner").args(options).stdin(Stdio::null()).output();
    output.map(|output| String::from_utf8_lossy(&output.stdout).into_owned()).unwrap_or_default()
}

/// Returns the option that stops ffmpeg from repeating and dropping frames to keep a constant rate. 5.1 renamed it.
pub fn keep_timestamps() -> [&'static str; 2] {
    [if is_5_1_or_later() { "-fps_mode" } else { "-vsync" }, "passthrough"]
}

/// Tells ffmpeg's version by its options, because builds from its repository have no number.
pub fn is_5_1_or_later() -> bool {
    static ANSWER: OnceLock<bool> = OnceLock::new();
    *ANSWER.get_or_init(|| help_text(&["-h", "long"]).contains("-fps_mode"))
}

/// Returns true if the installed ffmpeg was built with this encoder.
pub fn has_encoder(name: &str) -> bool {
    static ENCODERS: OnceLock<String> = OnceLock::new();
    lists_codec(ENCODERS.get_or_init(|| help_text(&["-encoders"])), name)
}

/// Returns true if the installed ffmpeg was built with this decoder.
pub fn has_decoder(name: &str) -> bool {
    lists_codec(&help_text(&["-decoders"]), name)
}

fn lists_codec(listing: &str, name: &str) -> bool {
    listing.lines().any(|line| line.split_whitespace().nth(1) == Some(name))
}

/// The error for an ffmpeg that was stopped from outside, as when memory runs out. The file may be perfectly good.
#[derive(Debug)]
pub struct Killed(ExitStatus);

impl fmt::Display for Killed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ffmpeg was killed ({})", self.0)
    }
}

impl std::error::Error for Killed {}

/// Returns the kind of error if an ffmpeg message says that there is no room for the output.
fn storage_error(message: &str) -> Option<ErrorKind> {
    let kinds = [
        ("No space left on device", ErrorKind::StorageFull),
        ("quota exceeded", ErrorKind::QuotaExceeded),
        ("File too large", ErrorKind::FileTooLarge),
    ];
    kinds.into_iter().find_map(|(text, kind)| message.ends_with(text).then_some(kind))
}

/// A running ffmpeg whose log is being read. Dropping it kills the program.
pub struct Process {
    pub child: Child,
    /// What ffmpeg has said of its input. It is complete once a frame has been read.
    pub description: Description,
    /// If true, dropping it does not kill the program, but waits for it to complete its output.
    pub finishes_when_dropped: bool,
    log: mpsc::Receiver<Event>,
    first_error: Option<String>,
    first_possible_error: Option<String>,
    /// The first error about writing the output. ffmpeg can exit with 0 after one, and leave a broken file.
    write_error: Option<String>,
}

impl Process {
    /// Starts a [`command`].
    pub fn start(command: &mut Command) -> Result<Self> {
        // The parser needs the log's colours, which these would switch off or change.
        for variable in ["AV_LOG_FORCE_NOCOLOR", "AV_LOG_FORCE_256COLOR", "NO_COLOR", "TERM"] {
            command.env_remove(variable);
        }
        let mut child = spawn(command.env("AV_LOG_FORCE_COLOR", "1").stderr(Stdio::piped()))?;
        let messages = child.stderr.take().context("ffmpeg has no pipes")?;
        let (sender, log) = mpsc::channel();
        thread::spawn(move || {
            let mut parser = LogParser::default();
            let lines = BufReader::new(messages).split(b'\n');
            let events = lines.map_while(Result::ok).flat_map(|line| parser.parse(&String::from_utf8_lossy(&line)));
            for event in events {
                _ = sender.send(event);
            }
        });
        Ok(Self {
            child,
            description: Description::default(),
            finishes_when_dropped: false,
            log,
            first_error: None,
            first_possible_error: None,
            write_error: None,
        })
    }

    /// Reads the log up to the next frame's line. It fails at the log's end, or after `timeout`.
    pub(super) fn next_frame_info(&mut self, timeout: Duration) -> Result<FrameInfo, RecvTimeoutError> {
        let start = Instant::now();
        loop {
            match self.log.recv_timeout(timeout.saturating_sub(start.elapsed()))? {
                Event::Frame(info) => return Ok(info),
                Event::Description(description) => self.description = description,
                Event::PossibleError(error) => _ = self.first_possible_error.get_or_insert(error),
                Event::Error(error) => {
                    let is_about_writing =
                        ["Error writing", "Error closing"].iter().any(|sign| error.starts_with(sign));
                    if storage_error(&error).is_some() || is_about_writing && self.write_error.is_none() {
                        self.write_error = Some(error.clone());
                    }
                    self.first_error.get_or_insert(error);
                }
            }
        }
    }

    /// Fails if an error was logged before the last frame that has been read.
    pub fn check_so_far(&self) -> Result<()> {
        self.first_error.as_ref().map_or(Ok(()), |error| bail!("ffmpeg says: {error}"))
    }

    /// Forgets the errors that have been logged so far.
    pub fn forget_errors(&mut self) {
        self.first_error = None;
    }

    /// Closes ffmpeg's input and waits for it to exit. Fails if it failed, or could not write its output.
    ///
    /// Otherwise it returns the first error that ffmpeg logged and recovered from, which means that the input is damaged.
    pub fn wait(&mut self) -> Result<Option<String>> {
        drop(self.child.stdin.take());
        while self.next_frame_info(Duration::MAX).is_ok() {}
        let status = self.child.wait()?;
        // ffmpeg exits with 255 after a signal that it can catch.
        if matches!(status.code(), None | Some(255)) {
            return Err(Killed(status).into());
        }
        if let Some(error) = self.write_error.take() {
            let kind = storage_error(&error).unwrap_or(ErrorKind::Other);
            return Err(io::Error::new(kind, error.rsplit(": ").next().unwrap_or_default()).into());
        }
        match (status.code(), self.first_error.take()) {
            (Some(0), error) => Ok(error),
            (_, error) => match self.first_possible_error.take().or(error) {
                Some(error) if error.starts_with("Format not on whitelist") => {
                    bail!("it is a list of other files, and those are never read: name them as inputs")
                }
                Some(error) => bail!("ffmpeg says: {error}"),
                None => bail!("ffmpeg stopped ({status})"),
            },
        }
    }

    /// Like [`wait`](Self::wait), but any logged error is a failure.
    pub fn wait_for_clean_exit(&mut self) -> Result<()> {
        self.wait()?.map_or(Ok(()), |error| bail!("ffmpeg says: {error}"))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if !self.finishes_when_dropped {
            let _ = self.child.kill();
        }
        let _ = self.child.wait();
    }
}

/// Decodes the contents of a picture file, and returns at least one PNG file, with the source's depth and alpha.
///
/// The bytes get a temporary name, because ffmpeg would take a `%d` in a picture's own name for a frame number.
pub fn convert_to_png(bytes: &[u8], extension: &str, input: &[&str], output: &[&str]) -> Result<Vec<Vec<u8>>> {
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    let name = format!("in.{extension}");
    fs::write(folder.path().join(&name), bytes).context("cannot write a temporary file")?;
    let mut command = command("error");
    command.current_dir(folder.path()).args(["-max_pixels", &limits::FRAME_PIXELS.to_string()]);
    command.args(input).args(file_input(name.as_ref())).args(["-map", "0:V:0"]).args(output).args(keep_timestamps());
    Process::start(command.args(["-compression_level", "0", "%d.png"]))?.wait_for_clean_exit()?;
    let pngs: Vec<_> = (1..).map_while(|number| fs::read(folder.path().join(format!("{number}.png"))).ok()).collect();
    ensure!(!pngs.is_empty(), "ffmpeg finds no picture in it");
    Ok(pngs)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_program_is_found_in_a_folder_that_the_path_lacks() {
        let folder = tempfile::tempdir().unwrap();
        std::os::unix::fs::symlink("/bin/sh", folder.path().join("brewed")).unwrap();
        let runs = |folders: &[&str]| program_also_in("brewed", folders).args(["-c", "true"]).status().is_ok();
        assert_eq!([runs(&[]), runs(&[folder.path().to_str().unwrap()])], [false, true]);
    }
}
