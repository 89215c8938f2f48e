//! The outlines and dots that show detections in a copy.

use haarscope_core::{Rect, Size};
use haarscope_media::output::{Mark, Paint};

use crate::search::Found;

/// The colour under each line and dot, which makes it show on any background.
const DARK: [u8; 3] = [16; 3];

/// Returns the colour of a search's boxes, in the viewer and in copies. The colours stay distinct for people with the
/// common kinds of colour blindness.
pub fn search_color(search: usize) -> [u8; 3] {
    const COLORS: [[u8; 3]; 6] =
        [[61, 220, 151], [255, 176, 32], [86, 180, 255], [255, 122, 200], [245, 240, 110], [255, 255, 255]];
    COLORS[search % COLORS.len()]
}

fn grown(rect: Rect, by: u32) -> Rect {
    Rect::new(rect.x - by as i32, rect.y - by as i32, rect.width + 2 * by, rect.height + 2 * by)
}

/// Returns what is painted on a frame of this size to show its detections.
pub fn outlines(size: Size, found: &[Found]) -> Vec<Mark> {
    let line = (size.width.min(size.height) / 400).max(2);
    let outline = |found: &Found, margin, thickness, color| Mark {
        rect: grown(found.rect, margin),
        angle: found.angle,
        paint: Paint::Outline { color, thickness },
    };
    // A wider dark line goes under the coloured one, so that it shows on any background.
    let dark = found.iter().map(|found| outline(found, line / 2 + 1, line + 2, DARK));
    let colored = found.iter().map(|found| outline(found, line / 2, line, search_color(found.search)));
    dark.chain(colored).chain(found.iter().flat_map(|found| landmark_dots(found, line))).collect()
}

/// Returns a dot with a dark rim for each landmark. Dots shrink with their box, so that they do not cover a small face.
fn landmark_dots(found: &Found, line: u32) -> impl Iterator<Item = Mark> {
    let radius = (found.rect.width.min(found.rect.height) / 32).min(line);
    let layers = [(radius + 1, DARK), (radius, search_color(found.search))];
    found.landmarks.into_iter().flatten().flat_map(move |[x, y]| {
        layers.map(|(radius, color)| Mark {
            rect: grown(Rect::new(x.floor() as i32, y.floor() as i32, 1, 1), radius),
            angle: 0.0,
            paint: Paint::Outline { color, thickness: radius + 1 },
        })
    })
}
