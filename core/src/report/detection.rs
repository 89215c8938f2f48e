//! The `Detection` that every search returns, and the order in which detections are listed.

use crate::{Rect, TurnedBox};

/// One object found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Detection {
    /// Its box, before that is rotated about its centre by `angle`. A plain search clips the box to the frame, and a
    /// rotation search or a [`Model`](crate::Model) does not.
    pub rect: Rect,
    /// How many hits were merged into it. A rotation search without a vote counts only the hits at the best angle.
    /// From a model, it counts the boxes that were averaged into it, and is at least 1.
    pub neighbors: u32,
    /// The largest score among those hits. A hit's score is the last stage's sum minus its threshold. From a model,
    /// it is the confidence.
    pub score: f64,
    /// How far it leans, in degrees clockwise on screen, from −180 to 180. It is 0 unless rotated views were searched.
    pub angle: f64,
    /// Its confidence from 0 to 1, if a vote was taken or a model found it.
    pub confidence: Option<f64>,
    /// From a [`Model`](crate::Model), five points of the face as `[x, y]`, in OpenCV's order: the right eye, the left
    /// eye, the tip of the nose, and the right and left corners of the mouth. Right and left are the person's own.
    pub landmarks: Option<[[f32; 2]; 5]>,
}

impl Detection {
    /// Returns its box with its angle.
    pub fn turned_box(&self) -> TurnedBox {
        TurnedBox::new(self.rect, self.angle)
    }

    pub(crate) fn upright(rect: Rect, neighbors: u32, score: f64) -> Self {
        Self { rect, neighbors, score, angle: 0.0, confidence: None, landmarks: None }
    }
}

/// Sorts from the top down, then from left to right. The other fields break ties, so that the order in which a backend
/// found the hits does not matter.
pub(crate) fn sort_in_reading_order(found: &mut [Detection]) {
    let key = |d: &Detection| (d.rect.y, d.rect.x, d.rect.width, d.rect.height, d.neighbors);
    found.sort_unstable_by(|a, b| {
        key(a).cmp(&key(b)).then(a.score.total_cmp(&b.score)).then(a.angle.total_cmp(&b.angle))
    });
}
