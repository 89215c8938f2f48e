//! The groups of arguments that several commands share.

mod batch;
mod device;
mod labels;
mod search;
mod source;
pub mod value_parsers;

pub use self::{
    batch::BatchArgs,
    device::DeviceArgs,
    labels::LabelArgs,
    search::{SearchArgs, network_by_default},
    source::SourceArgs,
};
