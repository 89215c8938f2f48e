//! The parts of the window that are the same in every view.

mod bars;
mod controls;
mod messages;
mod strips;

pub use bars::{status, toolbar};
pub use controls::{controls, known_cascades};
pub use messages::{banners, dialogs};
pub use strips::{filmstrip, timeline, transport};
