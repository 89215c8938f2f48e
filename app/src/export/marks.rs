//! Decides which regions of a frame are painted, and how. It knows nothing of pixel formats or files.

use haarscope_core::{Rect, Size};

use crate::pipeline::Found;

pub const MISSED_FACE_WARNING: &str =
    "a face that the detector misses stays visible: check the result before you share it";

/// Returns the colour of a search's boxes, in the viewer and in copies. The colours stay distinct for people with the
/// common kinds of colour blindness.
pub fn layer_color(layer: usize) -> [u8; 3] {
    const COLORS: [[u8; 3]; 6] =
        [[61, 220, 151], [255, 176, 32], [86, 180, 255], [255, 122, 200], [245, 240, 110], [255, 255, 255]];
    COLORS[layer % COLORS.len()]
}

/// A way to hide a region.
#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum, serde::Serialize, serde::Deserialize)]
pub enum Cover {
    /// A smooth smear
    #[default]
    Blur,
    /// Coarse blocks
    Pixelate,
    /// Plain black
    Solid,
}

/// The outline of a covered region.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum, serde::Serialize, serde::Deserialize)]
pub enum Shape {
    /// The ellipse that fits in the box
    Oval,
    /// The whole box
    Box,
}

/// What is painted in a region.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    /// A line of this sRGB colour along the inside of the region's edge. Its thickness is in pixels.
    Outline {
        color: [u8; 3],
        thickness: u32,
    },
    Cover(Cover, Shape),
}

/// A region of a frame, and what is painted in it. Of several marks, the later ones are painted on top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    /// The region in the frame's pixels, before it is turned. It may cross the frame's edge.
    pub rect: Rect,
    /// Degrees clockwise about the region's centre.
    pub angle: f64,
    pub paint: Paint,
}

/// What a copy does with the detections.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Treatment {
    Annotate,
    Hide(Cover),
}

impl Treatment {
    /// Returns the marks for a frame of this size. The detections that tracking has `held_back` as unconfirmed are
    /// hidden like the others, but get no outline.
    pub fn marks(self, size: Size, found: &[Found], held_back: &[Found]) -> Vec<Mark> {
        match self {
            Self::Annotate => outlines(size, found),
            Self::Hide(cover) => covers(found.iter().chain(held_back), cover),
        }
    }
}

fn grown(rect: Rect, by: u32) -> Rect {
    Rect::new(rect.x - by as i32, rect.y - by as i32, rect.width + 2 * by, rect.height + 2 * by)
}

fn outlines(size: Size, found: &[Found]) -> Vec<Mark> {
    let line = (size.width.min(size.height) / 400).max(2);
    let outline = |found: &Found, margin, thickness, color| Mark {
        rect: grown(found.rect, margin),
        angle: found.angle,
        paint: Paint::Outline { color, thickness },
    };
    // A wider dark line goes under the coloured one, so that it shows on any background.
    let dark = found.iter().map(|found| outline(found, line / 2 + 1, line + 2, [16; 3]));
    let colored = found.iter().map(|found| outline(found, line / 2, line, layer_color(found.search)));
    dark.chain(colored).chain(found.iter().flat_map(|found| landmark_dots(found, line))).collect()
}

/// Returns a dot with a dark rim for each landmark. Dots shrink with their box, so that they do not cover a small face.
fn landmark_dots(found: &Found, line: u32) -> impl Iterator<Item = Mark> {
    let radius = (found.rect.width.min(found.rect.height) / 32).min(line);
    let layers = [(radius + 1, [16; 3]), (radius, layer_color(found.search))];
    found.landmarks.into_iter().flatten().flat_map(move |[x, y]| {
        layers.map(|(radius, color)| Mark {
            rect: grown(Rect::new(x.floor() as i32, y.floor() as i32, 1, 1), radius),
            angle: 0.0,
            paint: Paint::Outline { color, thickness: radius + 1 },
        })
    })
}

/// Covers each box, with a margin for the hair and chin. With tracking, it covers both the smoothed and the seen box.
fn covers<'a>(found: impl Iterator<Item = &'a Found>, cover: Cover) -> Vec<Mark> {
    let boxes = found.flat_map(|found| {
        let smoothed = (found.rect, found.angle);
        found.seen.filter(|seen| *seen != smoothed).into_iter().chain([smoothed])
    });
    let with_margin = |rect: Rect| grown(rect, rect.width.max(rect.height) / 8);
    let mut marks = Vec::from_iter(boxes.map(|(rect, angle)| Mark {
        rect: with_margin(rect),
        angle,
        paint: Paint::Cover(cover, Shape::Box),
    }));
    // The largest go on top, so that the finer cells of an eye's box cannot show through those of a face.
    marks.sort_by_key(|mark| mark.rect.size().area());
    marks
}
