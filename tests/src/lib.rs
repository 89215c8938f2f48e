//! What the tests share: seeded pictures and cascades, and the bundled photos.

pub mod cascades;
pub mod pictures;
