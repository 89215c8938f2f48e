//! The shared pixels of a picture, which stay in a video's own YUV until something needs them as an image.

use std::{ops::Deref, sync::Arc};

use haarscope_core::{AsFrame, Frame, Size, YuvImage};
use image::{DynamicImage, GenericImageView};

/// Pixels that are cheap to clone. Dereferencing them gives an image, for which YUV is converted once.
#[derive(Clone, Debug)]
pub enum Pixels {
    /// Those of a photo, and of video that is not 8-bit YUV.
    Image(Arc<DynamicImage>),
    /// A video frame's planes.
    Yuv(Arc<YuvImage>),
}

impl Pixels {
    /// Returns the width and height.
    pub fn size(&self) -> Size {
        match self {
            Self::Image(image) => Size::new(image.width(), image.height()),
            Self::Yuv(image) => image.size(),
        }
    }

    /// Returns one pixel's red, green and blue. It panics outside the picture.
    pub fn rgb_at(&self, x: u32, y: u32) -> [u8; 3] {
        match self {
            Self::Image(image) => {
                let [red, green, blue, _] = image.get_pixel(x, y).0;
                [red, green, blue]
            }
            Self::Yuv(image) => image.rgb_at(x, y),
        }
    }

    /// Returns true if both are clones of the same pixels.
    pub fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Image(own), Self::Image(other)) => Arc::ptr_eq(own, other),
            (Self::Yuv(own), Self::Yuv(other)) => Arc::ptr_eq(own, other),
            _ => false,
        }
    }

    /// Returns the image, without copying it if no clone is left.
    pub fn into_image(self) -> DynamicImage {
        match self {
            Self::Image(image) => Arc::unwrap_or_clone(image),
            Self::Yuv(image) => image.as_rgb().clone(),
        }
    }
}

impl Deref for Pixels {
    type Target = DynamicImage;

    fn deref(&self) -> &DynamicImage {
        match self {
            Self::Image(image) => image,
            Self::Yuv(image) => image.as_rgb(),
        }
    }
}

impl AsFrame for Pixels {
    fn as_frame(&self) -> Frame<'_> {
        match self {
            Self::Image(image) => image.as_frame(),
            Self::Yuv(image) => image.as_frame(),
        }
    }
}

impl From<DynamicImage> for Pixels {
    fn from(image: DynamicImage) -> Self {
        Self::Image(Arc::new(image))
    }
}

impl From<YuvImage> for Pixels {
    fn from(image: YuvImage) -> Self {
        Self::Yuv(Arc::new(image))
    }
}
