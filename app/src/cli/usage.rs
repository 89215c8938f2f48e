//! Mistakes on the command line that clap cannot find by itself.

use std::{ffi::OsStr, path::Path};

use anyhow::anyhow;
use clap::{
    Subcommand,
    error::{ContextKind, ContextValue, ErrorKind},
};
use haarscope_jobs::InvalidOption;

/// What a word in the place of the viewer's first input turns out to be.
pub enum FirstWord {
    /// An option, a path that exists, or something that is spelled like a path.
    Input,
    /// The name of a command.
    Command,
    /// A bare word that names neither a command nor a file, with the error to report.
    Unknown(InvalidOption),
}

/// Tells a mistyped command from an input. clap cannot, because without a command any word may be an input.
pub fn classify_first_word<Commands: Subcommand>(word: &OsStr) -> FirstWord {
    let is_bare = |word: &&str| {
        word.starts_with(char::is_alphanumeric) && word.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_')
    };
    let Some(word) = word.to_str().filter(is_bare).filter(|word| Path::new(word).symlink_metadata().is_err()) else {
        return FirstWord::Input;
    };
    // A parser that has the commands and no inputs rejects the word, and lists similar commands with the closest last.
    let parsed =
        Commands::augment_subcommands(clap::Command::new("haarscope")).try_get_matches_from(["haarscope", word]);
    let Some(error) = parsed.err().filter(|error| error.kind() == ErrorKind::InvalidSubcommand) else {
        return FirstWord::Command;
    };
    let hint = match error.get(ContextKind::SuggestedSubcommand) {
        Some(ContextValue::Strings(similar)) if let Some(closest) = similar.last() => {
            format!("did you mean `{closest}`?")
        }
        _ => "`haarscope --help` lists the commands".to_owned(),
    };
    FirstWord::Unknown(InvalidOption(anyhow!("`{word}` is not a command, a file or a folder; {hint}")))
}
