//! The parts of the window that belong to no single view.

mod devices;
pub mod expert_search;
pub mod filmstrip;
pub mod kernel_editor;
pub mod lanes;
mod menus;
pub mod method;
pub mod notices;
pub mod placeholder;
pub mod portraits;
pub mod rail;
pub mod search;
mod size_limits;
pub mod status;
pub mod tabs;
pub mod timeline;
pub mod top_bar;
pub mod welcome;
pub mod zoom;
