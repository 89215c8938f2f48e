//! Reads the window and the features, and checks that every rectangle lies inside the window.

use super::{Feature, document::Element};
use crate::{CascadeError, Rect, Size, limits};

type Result<T> = std::result::Result<T, CascadeError>;

/// The magnitudes that a rectangle's weight may have. Within them no feature value overflows, or becomes a subnormal
/// number, which a GPU would flush to zero.
const WEIGHTS: std::ops::RangeInclusive<f64> = 1e-12..=1e12;

pub(super) fn window(at: Element, width: f64, height: f64) -> Result<Size> {
    let width = at.whole(width)?;
    let height = at.whole(height)?;
    if ![width, height].iter().all(|side| (3..=i64::from(limits::WINDOW_SIDE)).contains(side)) {
        let limit = limits::WINDOW_SIDE;
        return Err(at.error(format!("the window is {width}x{height}, but each side must be from 3 to {limit}")));
    }
    Ok(Size::new(width as u32, height as u32))
}

pub(super) fn haar(feature: Element, window: Size) -> Result<Feature> {
    let tilted = feature.find("tilted").map_or(Ok(0.0), Element::number)? != 0.0;
    let list = feature.child("rects")?;
    let mut rects = Vec::with_capacity(3);
    for item in list.children() {
        let [x, y, width, height, weight] = item.array()?;
        if weight != 0.0 && !WEIGHTS.contains(&weight.abs()) {
            return Err(item.error(format!("the weight {weight:e} is out of range: use 0, or 1e-12 to 1e12")));
        }
        let extent = if tilted { [x - height, x + width, y + width + height] } else { [x, x + width, y + height] };
        let what = if tilted { "tilted rectangle" } else { "rectangle" };
        rects.push((rect(item, what, [x, y, width, height], extent, window)?, weight as f32));
    }
    if !(1..=3).contains(&rects.len()) {
        return Err(list.error(format!("a feature has 1 to 3 rectangles, but this one has {}", rects.len())));
    }
    Ok(Feature::Haar { rects, tilted })
}

pub(super) fn lbp(feature: Element, window: Size) -> Result<Feature> {
    let item = feature.child("rect")?;
    let [x, y, width, height] = item.array()?;
    let extent = [x, x + 3.0 * width, y + 3.0 * height];
    Ok(Feature::Lbp { cell: rect(item, "3x3 grid of cell", [x, y, width, height], extent, window)? })
}

/// Checks that x, y, width and height are whole and not negative, and that the feature's extent (left, right and
/// bottom) lies inside the window. `what` names the shape in the error.
fn rect(at: Element, what: &str, numbers: [f64; 4], [left, right, bottom]: [f64; 3], window: Size) -> Result<Rect> {
    for number in numbers {
        at.whole(number)?;
    }
    let [x, y, width, height] = numbers;
    let negative = numbers.iter().any(|&number| number < 0.0);
    if negative || left < 0.0 || right > f64::from(window.width) || bottom > f64::from(window.height) {
        return Err(at.error(format!("the {what} `{x} {y} {width} {height}` does not fit in the {window} window")));
    }
    Ok(Rect::new(x as i32, y as i32, width as u32, height as u32))
}
