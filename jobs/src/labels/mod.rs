//! Reads labels in any of the supported formats, and finds their pictures. `hide` reads its boxes with the same code.

mod classes;
mod coco;
mod cvat;
mod entry;
mod fitting;
mod label;
mod label_files;
mod label_set;
mod labelme;
mod lines;
mod pairing;
mod reading;
mod spreadsheet;
mod table;
#[cfg(test)]
mod tests;
mod ultralytics;
mod voc;
mod wider;
mod yolo;

pub(crate) use self::{
    entry::{Entry, Listing, Moment, Units},
    reading::{Reader, text_of},
    spreadsheet::text_cell,
    table::LABEL_WIDTH,
    ultralytics::Split,
};
pub use self::{
    label::{Label, LabelKind, Labelled},
    label_set::LabelSet,
};
