//! Names the recording of a camera, a live stream or a pipe. It cannot be made again, so none is replaced or removed.

use std::{
    fs::File,
    io::{self, ErrorKind},
    iter,
    path::{Path, PathBuf},
};

use crate::ownership::Holds;

/// An unfinished recording's name holds at most this many characters of the name that it will get.
const LONGEST_STEM: usize = 40;

/// Returns the start of an unfinished recording's name. It is visible, so that the user finds what a killed job has left.
pub(super) fn unfinished_prefix(holds: Holds) -> &'static str {
    match holds {
        Holds::HiddenCopies => "unfinished-hidden-recording-",
        Holds::OtherOutputs => "unfinished-recording-",
    }
}

/// Returns that start followed by the stem of `target`, which tells one camera's recording from another's.
pub(super) fn unfinished_name(holds: Holds, target: &Path) -> String {
    let stem = String::from_iter(target.file_stem().unwrap_or_default().to_string_lossy().chars().take(LONGEST_STEM));
    format!("{}{stem}-", unfinished_prefix(holds))
}

/// Yields `wanted`, and then the same with `-2`, `-3` and so on before its extension.
fn names(wanted: &Path) -> impl Iterator<Item = PathBuf> {
    let numbered = |number: u32| {
        let mut name = wanted.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}."));
        name.push(wanted.extension().unwrap_or_default());
        wanted.with_file_name(name)
    };
    iter::once(wanted.to_owned()).chain((2..).map(numbered))
}

/// Returns the first name under which there is no file, or only an empty one.
pub(super) fn free_name(wanted: &Path) -> PathBuf {
    let is_taken = |path: &Path| path.metadata().is_ok_and(|file| file.len() > 0);
    names(wanted).find(|path| !is_taken(path)).unwrap_or_else(|| wanted.to_owned())
}

/// Creates an empty file under the first name that has none, and returns that name. No two jobs get the same.
pub(super) fn claim_name(wanted: &Path) -> io::Result<PathBuf> {
    for path in names(wanted) {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            created => return created.map(|_| path),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}
