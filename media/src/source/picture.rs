//! One frame of a source, with everything that is needed to write a faithful copy of it.

use std::{sync::Arc, time::Instant};

use haarscope_core::{AsFrame, Frame, Size};
use image::{DynamicImage, ImageBuffer, Pixel, Rgb, RgbImage, metadata::Orientation};

use super::{Pixels, geometry::Geometry, metadata::Metadata, planar::PlanarFrame, probe::VideoInfo};

/// One frame of a source.
#[derive(Clone, Debug)]
pub struct Picture {
    /// The upright pixels for detection and display. They are 8-bit grey, RGB, RGBA or YUV, unless the source was opened
    /// with [`Decoding::keep_samples`](super::Decoding). HDR video has been tone-mapped.
    pub image: Pixels,
    /// The frame's number in its source, from 0.
    pub index: u64,
    /// Seconds from the start, or `None` for a photo. The pages of a document are one second apart, for playback.
    pub time: Option<f64>,
    /// When it came from a camera or a live stream.
    pub arrived: Option<Instant>,
    /// True for a frame of a camera, a live stream or a pipe, which cannot be read a second time.
    pub is_live: bool,
    /// The width of a pixel divided by its height. It is 1 except in anamorphic video.
    pub pixel_aspect: f64,
    /// A fault that the user should be told of, although the frame could be read.
    pub warning: Option<&'static str>,
    /// The kind of source that the frame comes from.
    pub origin: Origin,
    /// The pixels as the file has them, if they had to be reduced for `image`, as 16-bit samples are.
    pub unreduced: Option<Arc<DynamicImage>>,
    /// What a copy needs to look like the original, such as its colour profile.
    pub metadata: Arc<Metadata>,
}

/// The kind of source that a frame comes from. It decides how a copy is written.
#[derive(Clone, Debug)]
pub enum Origin {
    /// A file that holds a single picture.
    Photo,
    /// A page of a TIFF file that has several.
    Page,
    /// A frame of an animated GIF, PNG or WebP file.
    Animation {
        /// True for a GIF file.
        is_gif: bool,
        /// How long the frame is shown, in milliseconds.
        delay_ms: u32,
        /// How many times the animation plays, where 0 means for ever.
        plays: u32,
    },
    /// A frame of a file that ffmpeg decodes, and can decode again to write a copy.
    VideoFile(Arc<VideoInfo>),
    /// A frame of a camera, a Y4M stream or raw video, with its planes if they are known.
    Stream(Option<Arc<PlanarFrame>>),
}

impl Picture {
    /// Makes a photo, or a frame of a stream if it has a `time`.
    pub fn new(image: impl Into<DynamicImage>, index: u64, time: Option<f64>) -> Self {
        Self::of_pixels(image.into().into(), index, time)
    }

    /// Like [`new`](Self::new), for pixels that may be shared or YUV.
    pub fn of_pixels(image: Pixels, index: u64, time: Option<f64>) -> Self {
        Self {
            image,
            index,
            time,
            arrived: None,
            is_live: false,
            pixel_aspect: 1.0,
            warning: None,
            origin: if time.is_some() { Origin::Stream(None) } else { Origin::Photo },
            unreduced: None,
            metadata: Arc::default(),
        }
    }

    /// Returns the width and height in pixels.
    pub fn size(&self) -> Size {
        self.image.size()
    }

    /// Returns its size, and how it lies in its file.
    pub fn geometry(&self) -> Geometry {
        Geometry { size: self.size(), orientation: self.metadata.orientation.unwrap_or(Orientation::NoTransforms) }
    }

    /// Returns its ICC profile, if it has one.
    pub fn color_profile(&self) -> Option<&[u8]> {
        self.metadata.color.icc_profile.as_deref()
    }

    /// Makes a photo of pixels of any depth.
    pub fn photo(image: DynamicImage) -> Self {
        match reduced_to_8_bits(&image) {
            Some(reduced) => Self { unreduced: Some(image.into()), ..Self::new(reduced, 0, None) },
            None => Self::new(image, 0, None),
        }
    }

    /// Returns the pixels at the depth that the file has.
    pub fn full_depth(&self) -> &DynamicImage {
        self.unreduced.as_deref().unwrap_or_else(|| &self.image)
    }

    /// Returns the picture as it looks on white and on black, or nothing if it is opaque.
    pub fn on_backgrounds(&self) -> Vec<Self> {
        let Pixels::Image(image) = &self.image else { return Vec::new() };
        let DynamicImage::ImageRgba8(image) = &**image else { return Vec::new() };
        if image.pixels().all(|pixel| pixel[3] == u8::MAX) {
            return Vec::new();
        }
        let on = |background: u16| {
            let composite = RgbImage::from_fn(image.width(), image.height(), |x, y| {
                let [red, green, blue, alpha] = image[(x, y)].0.map(u16::from);
                Rgb([red, green, blue].map(|sample| ((sample * alpha + background * (255 - alpha)) / 255) as u8))
            });
            Self::new(composite, self.index, self.time)
        };
        vec![on(255), on(0)]
    }

    /// Returns the picture turned so that what leans by this many quarter turns clockwise is upright.
    pub fn turned_back(&self, quarter_turns: usize) -> Self {
        let turn = match quarter_turns % 4 {
            0 => return self.clone(),
            1 => DynamicImage::rotate270,
            2 => DynamicImage::rotate180,
            _ => DynamicImage::rotate90,
        };
        let pixel_aspect = if quarter_turns.is_multiple_of(2) { self.pixel_aspect } else { self.pixel_aspect.recip() };
        let unreduced = self.unreduced.as_deref().map(turn).map(Arc::new);
        Self { image: turn(&self.image).into(), unreduced, pixel_aspect, ..self.clone() }
    }

    /// Returns true if it is tagged as a 360° panorama, whose right edge joins its left.
    pub fn wraps_around(&self) -> bool {
        match &self.origin {
            Origin::VideoFile(video) => video.sphere.is_some_and(|sphere| sphere.is_equirectangular),
            _ => self.metadata.is_full_panorama(),
        }
    }

    /// Returns true if it was read from a JPEG file.
    pub fn is_jpeg(&self) -> bool {
        self.metadata.jpeg.is_some()
    }

    /// Returns true for a page of a document, whose `time` has no meaning outside the viewer.
    pub fn is_page(&self) -> bool {
        matches!(self.origin, Origin::Page)
    }
}

impl AsFrame for Picture {
    fn as_frame(&self) -> Frame<'_> {
        self.image.as_frame()
    }
}

/// Converts an image to 8-bit grey, RGB or RGBA, or returns `None` if it is one of those already.
///
/// 16-bit samples keep their high byte and are not rounded, as in OpenCV.
fn reduced_to_8_bits(image: &DynamicImage) -> Option<DynamicImage> {
    fn high_bytes<From: Pixel<Subpixel = u16>, To: Pixel<Subpixel = u8>>(
        deep: &ImageBuffer<From, Vec<u16>>,
    ) -> ImageBuffer<To, Vec<u8>> {
        let mut image = ImageBuffer::new(deep.width(), deep.height());
        for (byte, sample) in image.iter_mut().zip(deep.iter()) {
            *byte = (sample >> 8) as u8;
        }
        image
    }
    Some(match image {
        DynamicImage::ImageLuma8(_) | DynamicImage::ImageRgb8(_) | DynamicImage::ImageRgba8(_) => return None,
        DynamicImage::ImageLuma16(deep) => DynamicImage::ImageLuma8(high_bytes(deep)),
        DynamicImage::ImageRgb16(deep) => DynamicImage::ImageRgb8(high_bytes(deep)),
        DynamicImage::ImageRgba16(deep) => DynamicImage::ImageRgba8(high_bytes(deep)),
        DynamicImage::ImageLumaA16(_) => DynamicImage::ImageRgba8(high_bytes(&image.to_rgba16())),
        other => other.to_rgba8().into(),
    })
}
