//! Describes which regions of a frame are painted, and how. It knows nothing of pixel formats or files.

use haarscope_core::Rect;

/// A way to hide a region.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    serde::Serialize,
    serde::Deserialize,
    strum::Display,
    strum::EnumMessage,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = haarscope_core::Error, parse_err_fn = haarscope_core::unknown_name::<Cover>)]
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
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    serde::Serialize,
    serde::Deserialize,
    strum::Display,
    strum::EnumMessage,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = haarscope_core::Error, parse_err_fn = haarscope_core::unknown_name::<Shape>)]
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
        /// Red, green and blue.
        color: [u8; 3],
        /// The width of the line.
        thickness: u32,
    },
    /// A cover that hides what is under it.
    Cover(Cover, Shape),
}

/// A region of a frame, and what is painted in it. Of several marks, the later ones are painted on top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    /// The region in the frame's pixels, before it is turned. It may cross the frame's edge.
    pub rect: Rect,
    /// Degrees clockwise about the region's centre.
    pub angle: f64,
    /// What the region is painted with.
    pub paint: Paint,
}
