//! The parts of the window that belong to no single view.

mod devices;
pub mod dialogs;
mod download;
pub mod expert_search;
pub mod filmstrip;
pub mod kernel_editor;
pub mod placeholder;
pub mod portraits;
pub mod search;
mod size_limits;
pub mod status;
pub mod timeline;
pub mod toolbar;
pub mod warnings;
