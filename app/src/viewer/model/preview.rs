//! Holds the small pictures of faces and of copies that the Hide task shows. Only those in view are made.

use std::collections::HashMap;

use eframe::egui::TextureHandle;
use haarscope_core::{Rect, TurnedBox};
use haarscope_jobs::hide::MaskOptions;

/// Once there are more pictures than this, those that are out of view are freed.
const MOST_KEPT: usize = 1200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PreviewKey {
    /// The index of the input.
    pub file: usize,
    pub frame: u64,
    pub subject: Subject,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    /// The original's pixels around a box, which is turned clockwise by this many right angles.
    Face { rect: Rect, quarter_turns: u8 },
    /// The whole frame with its masks, as they are in this revision of the file's review.
    Copy { revision: u64 },
}

impl PreviewKey {
    pub fn face(file: usize, frame: u64, place: TurnedBox) -> Self {
        let quarter_turns = (place.angle / 90.0).round().rem_euclid(4.0) as u8;
        Self { file, frame, subject: Subject::Face { rect: place.rect(), quarter_turns } }
    }
}

#[derive(Default)]
pub struct Previews {
    /// A picture that could not be made is `None`.
    made: HashMap<PreviewKey, Option<TextureHandle>>,
    /// The pictures that the window has in view.
    pub in_view: Vec<PreviewKey>,
    /// What the copies' pictures are painted with.
    mask_options: MaskOptions,
}

impl Previews {
    pub fn get(&self, key: &PreviewKey) -> Option<&TextureHandle> {
        self.made.get(key)?.as_ref()
    }

    pub fn missing(&self) -> Vec<PreviewKey> {
        self.in_view.iter().filter(|key| !self.made.contains_key(key)).copied().collect()
    }

    pub fn insert(&mut self, key: PreviewKey, texture: Option<TextureHandle>) {
        if self.made.len() >= MOST_KEPT + self.in_view.len() {
            self.made.retain(|key, _| self.in_view.contains(key));
        }
        self.made.insert(key, texture);
    }

    /// Forgets the copies' pictures if the options have changed, and returns true if they have.
    pub fn set_mask_options(&mut self, options: MaskOptions) -> bool {
        let has_changed = std::mem::replace(&mut self.mask_options, options) != options;
        if has_changed {
            self.made.retain(|key, _| matches!(key.subject, Subject::Face { .. }));
        }
        has_changed
    }
}
