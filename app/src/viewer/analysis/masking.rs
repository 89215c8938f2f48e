//! Paints the Hide task's preview, with the same code that paints the copy.

use std::{fmt, sync::Arc};

use haarscope_jobs::hide::{self, Edits, Mask, MaskOptions, Survey};
use haarscope_media::{output::painted_pixels, source::Picture};

/// All that decides the masks of one file.
#[derive(Clone)]
pub struct Masking {
    pub survey: Arc<Survey>,
    pub edits: Edits,
    pub options: MaskOptions,
}

impl Masking {
    pub fn masks(&self, frame: u64) -> Vec<Mask> {
        self.survey.masks(frame, &self.edits, &self.options)
    }

    /// Returns a frame as its copy will show it.
    pub fn preview(&self, picture: &Picture) -> Picture {
        let image = painted_pixels(&picture.image, &hide::marks(&self.masks(picture.index)));
        Picture::of_pixels(image, picture.index, picture.time)
    }
}

// A long video's survey is large, so it is compared by its address and left out of the debug output.
impl PartialEq for Masking {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.survey, &other.survey) && self.edits == other.edits && self.options == other.options
    }
}

impl fmt::Debug for Masking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Masking").field("edits", &self.edits).field("options", &self.options).finish_non_exhaustive()
    }
}
