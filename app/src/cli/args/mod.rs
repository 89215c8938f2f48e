//! The groups of arguments that several commands share.

mod batch;
mod copy;
mod device;
mod labels;
mod search;
mod source;
pub mod value_parsers;

pub use self::{
    batch::{BatchArgs, OverwriteArg},
    copy::CopyArgs,
    device::DeviceArgs,
    labels::LabelArgs,
    search::{SearchArgs, TrackArg, network_by_default},
    source::SourceArgs,
};
