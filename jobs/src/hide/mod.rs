//! Hides the faces in pictures and videos. [`Hide`] does that for files, and [`Surveyor::hide`] for a picture in memory.
//!
//! A [`Surveyor`] looks at every frame of a file and gives a [`Survey`], which has no pixels: only the faces, each followed
//! through its scene. The [`Mask`]s of any frame are a pure function of that survey, the user's [`Edits`] and the
//! [`MaskOptions`], so a preview and a copy cannot differ. [`Corrections`] stores the edits of many files.

mod bodies;
mod candidates;
mod concerns;
mod copy;
mod corrections;
mod edits;
mod evidence;
mod fingerprint;
mod following;
mod given_boxes;
mod grey_frames;
mod hands;
mod judge;
mod key_frame;
mod lanes;
mod linking;
mod live;
mod looking;
mod lost_faces;
mod masks;
mod parts;
mod passes;
mod pipeline;
mod placing;
mod processor;
mod report;
mod saved_corrections;
mod scene_cuts;
mod schedule;
mod sighting;
mod survey;
mod surveyor;
mod template;
#[cfg(test)]
mod tests;
mod thumbnail;
mod tracks;
mod work;

pub use self::{
    concerns::{Concern, ConcernKind},
    corrections::Corrections,
    edits::{Edit, Edits, MaskId},
    evidence::DEFAULT_CONFIDENCE,
    lanes::{Appearance, Lane},
    live::{LiveFrame, LiveHider, MAX_DELAY, STREAM_DELAY},
    masks::{Mask, MaskOptions, MaskState, marks},
    processor::Reviewed,
    survey::Survey,
    surveyor::{HiddenPicture, Surveyor},
    work::Hide,
};

/// What every front end says once it has written hidden copies.
pub const MISSED_FACE_WARNING: &str =
    "a face that the detector misses stays visible: check the result before you share it";
