//! What a picture's file holds besides its pixels, as far as a copy may keep it.

/// A picture's colour description, compression settings and descriptive metadata.
#[derive(Clone, Debug, Default)]
pub struct Metadata {
    pub color: ColorDescription,
    /// How the file was compressed, if it is a JPEG.
    pub jpeg: Option<JpegCompression>,
    /// True for a HEIC photo, whose copy is a JPEG if that can hold it.
    pub is_heic: bool,
    /// The upright picture's pixels for each inch, across and down.
    pub dpi: Option<[f64; 2]>,
    /// The turn that has made the pixels upright, if they needed one.
    pub orientation: Option<image::metadata::Orientation>,
    /// EXIF data, starting with its TIFF header.
    pub exif: Option<Vec<u8>>,
    pub xmp: Option<Vec<u8>>,
    /// A JPEG's Photoshop resource blocks, among which are its IPTC captions and keywords.
    pub photoshop: Option<Vec<u8>>,
    /// A PNG's text chunks or a JPEG's comments, each as a keyword and a text.
    pub texts: Vec<(String, String)>,
}

impl Metadata {
    /// Returns the ICC profile if it describes this kind of pixels. That of a CMYK source, for one, does not fit its copy.
    pub(crate) fn fitting_profile(&self, color: image::ColorType) -> Option<&[u8]> {
        let color_space: &[u8] = if color.has_color() { b"RGB " } else { b"GRAY" };
        self.color.icc_profile.as_deref().filter(|profile| profile.get(16..20) == Some(color_space))
    }

    /// Returns true if the XMP has Google's Photo Sphere tags, and they do not say that a part of the circle is cut off.
    pub(super) fn is_full_panorama(&self) -> bool {
        let xmp = String::from_utf8_lossy(self.xmp.as_deref().unwrap_or_default());
        // A property is either an attribute or an element.
        let value = |name: &str| {
            let (_, rest) = xmp.split_once(&format!(":{name}"))?;
            rest.split(|c: char| !c.is_ascii_alphanumeric()).find(|word| !word.is_empty())
        };
        let widths = value("FullPanoWidthPixels").zip(value("CroppedAreaImageWidthPixels"));
        matches!(value("ProjectionType"), Some("equirectangular" | "cylindrical"))
            && widths.is_none_or(|(full, kept)| full == kept)
    }
}

/// Says which colours the samples stand for. Every copy and crop keeps it.
#[derive(Clone, Debug, Default)]
pub struct ColorDescription {
    pub icc_profile: Option<Vec<u8>>,
    /// The ITU-T H.273 codes of the colour primaries and of the transfer function.
    pub cicp: Option<[u8; 2]>,
    pub gamma: Option<png::ScaledFloat>,
    pub chromaticities: Option<png::SourceChromaticities>,
}

/// The settings that decide a JPEG's quality. Encoding again with the same ones changes the pixels very little.
#[derive(Clone, Debug)]
pub struct JpegCompression {
    /// The quantisation tables of luma and of chroma, each row by row.
    pub tables: [[u16; 64]; 2],
    /// How many luma samples there are for each chroma sample, across and down.
    pub subsampling: (u8, u8),
}
