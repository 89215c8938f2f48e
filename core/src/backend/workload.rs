//! What a program knows of its work before it opens a detector.

/// Facts about the work ahead, from which [`Backend::Auto`](crate::Backend::Auto) decides where to run it.
///
/// The default describes work of unknown length whose results must not depend on timing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Workload {
    /// How much there is to do.
    pub amount: Amount,
    /// True if every backend gives the very same results. That holds for cascades, but networks and filters in floating
    /// point round differently on each.
    pub is_exact_on_every_backend: bool,
    /// True if someone waits for each answer, and a prompt one matters more than its rounding.
    pub is_interactive: bool,
    /// True if the work is about the device itself, as a timing is, so that the CPU cannot stand in for a GPU.
    pub needs_final_device: bool,
    /// True if a filter is the user's own OpenCL kernel.
    pub has_user_kernel: bool,
}

/// How much a [`Workload`] holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Amount {
    /// One still picture.
    OnePicture,
    /// This many files, which other threads of the program decode meanwhile.
    Files(usize),
    /// Frames keep coming for an unknown time.
    #[default]
    Unknown,
}
