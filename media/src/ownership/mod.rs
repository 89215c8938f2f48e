//! Remembers which files haarscope has written, so that it can tell them from the user's own.
//!
//! A file is known by a [`Digest`] of its contents, and never by its name. The files of an output folder are listed in
//! that folder's own record. A single output is listed in one short list for each user.

mod digest;
mod folder_record;
mod old_journal;
mod user_list;

pub use self::{
    digest::{Digest, Stamp},
    folder_record::{Holds, hidden_folder_around},
};
pub(crate) use self::{
    folder_record::{FolderRecord, NAME as FOLDER_RECORD, RecordWriter, Written},
    old_journal::OldJournal,
    user_list::{add_to_user_list, read_user_list},
};

/// The name of the journal of a job whose outputs are all in one folder.
pub const FOLDER_JOURNAL: &str = ".haarscope.resume";
