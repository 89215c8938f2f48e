//! The box around a face, and a box that is tied to a frame.

use anyhow::{Result, ensure};
use haarscope_core::{Rect, limits};
use serde::{Deserialize, Serialize};

/// A box in a frame's pixels. It may cross the frame's edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FaceBox {
    pub rect: Rect,
    /// Degrees clockwise about the box's centre.
    pub angle: f64,
}

impl From<Rect> for FaceBox {
    fn from(rect: Rect) -> Self {
        Self { rect, angle: 0.0 }
    }
}

/// The bound on a box's coordinates and sides, which keeps all sums of them far from overflow.
const FARTHEST: f64 = 2.0 * limits::FRAME_SIDE as f64;

impl FaceBox {
    /// Rounds a box to whole pixels.
    pub fn around(centre: [f64; 2], size: [f64; 2], angle: f64) -> Self {
        let size = size.map(|side| side.round().clamp(1.0, FARTHEST));
        let [x, y] = [0, 1].map(|axis| (centre[axis] - size[axis] / 2.0).round().clamp(-FARTHEST, FARTHEST) as i32);
        Self { rect: Rect::new(x, y, size[0] as u32, size[1] as u32), angle }
    }

    pub fn size(self) -> [f64; 2] {
        [self.rect.width, self.rect.height].map(f64::from)
    }

    pub fn longer_side(self) -> f64 {
        self.rect.width.max(self.rect.height).into()
    }

    pub fn centre(self) -> [f64; 2] {
        [f64::from(self.rect.x) + self.size()[0] / 2.0, f64::from(self.rect.y) + self.size()[1] / 2.0]
    }

    /// Returns the box with its sides multiplied by `factor`, about the same centre.
    pub fn scaled(self, factor: f64) -> Self {
        Self::around(self.centre(), self.size().map(|side| side * factor), self.angle)
    }

    /// Returns the box that lies `share` of the way from this one to `other`. It turns the shorter way round.
    pub fn towards(self, other: Self, share: f64) -> Self {
        let mix = |from: [f64; 2], to: [f64; 2]| [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]));
        let turn = (other.angle - self.angle + 180.0).rem_euclid(360.0) - 180.0;
        Self::around(mix(self.centre(), other.centre()), mix(self.size(), other.size()), self.angle + share * turn)
    }
}

/// A box in one frame.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredBox", try_from = "StoredBox")]
pub struct KeyFrame {
    pub frame: u64,
    pub face: FaceBox,
}

/// Returns the key frames on either side of `frame`, and how far it lies from the first to the second. Outside the keys,
/// both are the nearest one. `keys` must be in order.
pub fn keys_around(keys: &[KeyFrame], frame: u64) -> Option<([KeyFrame; 2], f64)> {
    let next = keys.partition_point(|key| key.frame <= frame);
    let before = *keys.get(next.saturating_sub(1))?;
    let after = *keys.get(next).unwrap_or(&before);
    let span = after.frame - before.frame;
    Some(([before, after], if span == 0 { 0.0 } else { (frame - before.frame) as f64 / span as f64 }))
}

/// A box as files have it, with the names that `detect` prints.
#[derive(Serialize, Deserialize)]
pub struct StoredBox {
    #[serde(default)]
    pub frame: u64,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    #[serde(default)]
    pub angle: f64,
}

impl From<KeyFrame> for StoredBox {
    fn from(KeyFrame { frame, face }: KeyFrame) -> Self {
        let [width, height] = face.size();
        Self { frame, x: face.rect.x.into(), y: face.rect.y.into(), width, height, angle: face.angle }
    }
}

impl TryFrom<StoredBox> for KeyFrame {
    type Error = anyhow::Error;

    fn try_from(StoredBox { frame, x, y, width, height, angle }: StoredBox) -> Result<Self> {
        let fits = [x, y, width, height, angle].iter().all(|number| number.abs() <= FARTHEST);
        ensure!(
            fits && width >= 0.0 && height >= 0.0,
            "{x} {y} {width} {height} is not a box's x, y, width and height"
        );
        Ok(Self { frame, face: FaceBox::around([x + width / 2.0, y + height / 2.0], [width, height], angle) })
    }
}
