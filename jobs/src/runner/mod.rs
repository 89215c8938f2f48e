//! Runs any [`Processor`] on many inputs.
//!
//! Workers process whole inputs in parallel, on this machine's threads or on other MPI ranks. The calling thread writes
//! their results and reports events in the order of the inputs, so the output does not depend on which worker did what.

mod batch;
mod frames;
mod item;
mod journal;
mod places;
mod processor;
mod results;
mod shared_detector;
mod worker;
mod writer;

pub use self::{
    batch::Batch,
    frames::{Frames, Reading, RunContext, Searched},
    item::{Chunk, Item, SendChunk},
    journal::{JobRecord, PerInput},
    places::Places,
    processor::{Processor, ResultsForm},
};
#[cfg(feature = "mpi")]
pub use self::{
    batch::RemoteWorkers,
    item::Failure,
    worker::{Queue, Worker},
};
