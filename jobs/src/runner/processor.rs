//! What the runner needs of a job.

use std::{fs::File, io::Write};

use anyhow::Result;

use super::{
    frames::{Frames, Reading},
    item::SendChunk,
};
use crate::search::Searches;

/// Does one kind of work on one input at a time. Many threads call it at once.
pub trait Processor: Sync {
    /// Processes all the frames of one input, and sends what it makes of them.
    fn process(&self, frames: Frames, send: &mut SendChunk) -> Result<Reading>;

    /// Returns the searches that [`RunContext::find`](super::frames::RunContext::find) runs.
    fn searches(&self) -> Option<&Searches> {
        None
    }

    /// Returns true if pictures are to keep their 16-bit samples, and their grey with alpha.
    fn keeps_samples(&self) -> bool {
        false
    }

    /// Returns the path and the text of a file that belongs to no one input.
    fn shared_file(&self) -> Option<(std::path::PathBuf, String)> {
        None
    }

    fn results_form(&self) -> ResultsForm {
        ResultsForm::default()
    }
}

/// Turns the text that was collected in a file into the results.
pub type Conversion = Box<dyn Fn(&mut File, &mut dyn Write) -> Result<()>>;

/// How the inputs' pieces of text make up the results.
#[derive(Default)]
pub struct ResultsForm {
    /// The text that goes before the first piece.
    pub header: String,
    /// It is set for a format that can be written only once every input is done.
    pub conversion: Option<Conversion>,
}
