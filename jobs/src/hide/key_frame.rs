//! A box that is tied to a frame, and how files store it.

use anyhow::{Result, ensure};
use haarscope_core::{Point, Sides, TurnedBox, limits};
use serde::{Deserialize, Serialize};

/// The bound on the numbers of a box in a file.
const FARTHEST: f64 = 2.0 * limits::FRAME_SIDE as f64;

/// A box in one frame.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredBox", try_from = "StoredBox")]
pub struct KeyFrame {
    pub frame: u64,
    pub face: TurnedBox,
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
struct StoredBox {
    #[serde(default)]
    frame: u64,
    x: f64,
    y: f64,
    width: f64,
    height: f64,
    #[serde(default)]
    angle: f64,
}

impl From<KeyFrame> for StoredBox {
    fn from(KeyFrame { frame, face }: KeyFrame) -> Self {
        let corner = face.rect();
        let Sides { width, height } = face.size;
        Self { frame, x: corner.x.into(), y: corner.y.into(), width, height, angle: face.angle }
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
        let centre = Point::new(x + width / 2.0, y + height / 2.0);
        Ok(Self { frame, face: TurnedBox { centre, size: Sides::new(width, height), angle }.rounded() })
    }
}
