//! The widgets that panels and views are made of.

mod actions;
mod buttons;
mod painted;
mod parameter;
mod sections;
mod tables;
mod text;

pub use self::{actions::*, buttons::*, painted::*, parameter::*, sections::*, tables::*, text::*};
