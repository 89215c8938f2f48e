//! A detection, together with its search, its parent and its track.

use haarscope_core::{Detection, Rect, Size, TurnedBox};
use haarscope_media::source::Picture;

/// One detection of any of the searches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Found {
    /// The box, before it is turned. Tracking smooths it from frame to frame.
    pub rect: Rect,
    /// Degrees clockwise about the box's centre. Tracking smooths it too.
    pub angle: f64,
    /// True for a box that was not detected in this frame, but that tracking carries through a gap.
    pub is_carried: bool,
    /// See [`Detection::confidence`].
    pub confidence: Option<f64>,
    /// A network's five points on the face, as last detected. Tracking does not smooth them.
    pub landmarks: Option<[[f32; 2]; 5]>,
    /// See [`Detection::neighbors`].
    pub neighbors: u32,
    /// See [`Detection::score`].
    pub score: f64,
    /// The index of the search that found it.
    pub search: usize,
    /// The index, in the same list, of the detection that it was found inside.
    pub parent: Option<usize>,
    /// The number of its track, if tracking is on.
    pub id: Option<u32>,
}

impl Found {
    pub(super) fn new(detection: &Detection, search: usize, parent: Option<usize>) -> Self {
        let Detection { rect, angle, confidence, landmarks, neighbors, score, .. } = *detection;
        Self { rect, angle, is_carried: false, confidence, landmarks, neighbors, score, search, parent, id: None }
    }

    /// Makes a result of the first search that is only a box.
    pub fn at(place: TurnedBox) -> Self {
        let (confidence, landmarks, parent, id) = Default::default();
        let rect = place.rect();
        Self {
            rect,
            angle: place.angle,
            is_carried: false,
            confidence,
            landmarks,
            neighbors: 0,
            score: 0.0,
            search: 0,
            parent,
            id,
        }
    }

    /// Converts the detections of a first or an only search.
    pub(crate) fn all(detections: &[Detection]) -> Vec<Self> {
        detections.iter().map(|detection| Self::new(detection, 0, None)).collect()
    }

    /// Returns its box with its angle.
    pub fn turned_box(&self) -> TurnedBox {
        TurnedBox::new(self.rect, self.angle)
    }
}

/// What a record of detections says of their frame.
#[derive(Clone, Copy, Debug)]
pub struct FrameFacts {
    /// The frame's number in its source, from 0.
    pub index: u64,
    /// Seconds from the start, or `None` for a photo or a page.
    pub time: Option<f64>,
    /// Its width and height.
    pub size: Size,
    /// True for a page of a document.
    pub is_page: bool,
}

impl FrameFacts {
    /// Takes them from a picture.
    pub fn of(picture: &Picture) -> Self {
        let is_page = picture.is_page();
        Self { index: picture.index, time: picture.time.filter(|_| !is_page), size: picture.size(), is_page }
    }
}
