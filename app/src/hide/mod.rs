//! Hides the faces in a picture or a video, for `haarscope hide` and the viewer.
//!
//! A [`Scanner`] looks at every frame of a file and gives a [`Scan`], which has no pixels: only the faces, each followed
//! through its scene. The [`Mask`]s of any frame are a pure function of that scan, the user's [`Edits`] and the
//! [`MaskOptions`], so a preview and a [`HiddenCopy`] cannot differ. [`Corrections`] stores the edits of many files.

mod concerns;
mod copy;
mod corrections;
mod edits;
mod face_box;
mod fingerprint;
mod given_boxes;
mod live;
mod masks;
mod scan;
mod scanner;
mod scene_cuts;
mod sighting;
#[cfg(test)]
mod tests;
mod tracks;

#[cfg_attr(not(feature = "viewer"), allow(unused_imports, reason = "only the viewer uses some of these"))]
pub use self::{
    concerns::{Concern, ConcernKind, summary},
    copy::HiddenCopy,
    corrections::Corrections,
    edits::{Edit, Edits, MaskId},
    face_box::{FaceBox, KeyFrame},
    fingerprint::Fingerprint,
    given_boxes::BoxesFile,
    live::{DELAY_FRAMES, DelayedMasks},
    masks::{MAX_MARGIN, Mask, MaskOptions, MaskState, marks},
    scan::{Scan, ScanBuilder},
    scanner::{Scanner, default_settings},
    sighting::Sighting,
};
