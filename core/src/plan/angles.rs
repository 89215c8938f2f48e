//! The angles of a rotation search, for cascades and networks alike.

use crate::wrap_degrees;

/// The angles to search at: 0 first, then evenly spread up to `most` degrees either way, at most `step` apart.
pub(crate) fn angles(most: f64, step: f64) -> Vec<f64> {
    if most >= 180.0 {
        let count = (360.0 / step).ceil();
        return (0..count as u32).map(|index| wrap_degrees(360.0 * f64::from(index) / count)).collect();
    }
    let count = (most / step).ceil();
    let turned = (1..=count as u32).flat_map(|index| [1.0, -1.0].map(|side| side * most * f64::from(index) / count));
    [0.0].into_iter().chain(turned).collect()
}
