//! Removes embedded pictures from metadata, because a thumbnail, preview or depth map would show the hidden faces.

use std::io::Cursor;

use exif::{In, Tag, Value};
use image::ImageFormat;
use quick_xml::events::{BytesStart, Event};

use super::profile::anonymous_profile;
use crate::source::metadata::Metadata;

/// Binary or base64 data of this many bytes might be a picture, whatever its field is called.
const BLOB_BYTES: usize = 200;
const JPEG_SIGNATURE: [u8; 3] = [0xff, 0xd8, 0xff];

/// The XMP properties that name parts of the picture as it is stored. They are wrong for a copy that has been turned.
const REGION_PROPERTIES: [&str; 4] = [":Regions", ":RegionInfo", ":ImageRegion", ":RegionInfoACDSee"];

/// Names each kind of metadata that the user has asked to keep, and that a copy in this format lacks.
pub fn lost_metadata(source: &Metadata, kept: &Metadata, format: Option<ImageFormat>) -> Vec<&'static str> {
    let is_jpeg = format == Some(ImageFormat::Jpeg);
    let holds_metadata = is_jpeg || format == Some(ImageFormat::Png);
    let names_regions = |metadata: &Metadata| {
        let xmp = String::from_utf8_lossy(metadata.xmp.as_deref().unwrap_or_default());
        REGION_PROPERTIES.iter().any(|name| xmp.contains(name))
    };
    let losses = [
        ("EXIF", source.exif.is_some() && !(holds_metadata && kept.exif.is_some())),
        ("XMP", source.xmp.is_some() && !(holds_metadata && kept.xmp.is_some())),
        ("named regions", holds_metadata && kept.xmp.is_some() && names_regions(source) && !names_regions(kept)),
        ("IPTC", kept.photoshop.is_some() && !is_jpeg),
        ("comments", !kept.texts.is_empty() && !holds_metadata),
    ];
    losses.into_iter().filter_map(|(name, is_lost)| is_lost.then_some(name)).collect()
}

/// Returns the metadata for a copy. That is only the colour description, the dpi and JPEG settings, unless `keeps_metadata`.
pub fn metadata_for_copy(source: &Metadata, keeps_metadata: bool) -> Metadata {
    let mut color = source.color.clone();
    color.icc_profile = color.icc_profile.as_deref().and_then(anonymous_profile);
    let essential =
        Metadata { color, jpeg: source.jpeg.clone(), is_heic: source.is_heic, dpi: source.dpi, ..Metadata::default() };
    if !keeps_metadata {
        return essential;
    }
    let is_turned = source.orientation.is_some();
    // ImageMagick stores whole EXIF and Photoshop blocks as "Raw profile" texts. XMP is written from its own field.
    let is_plain_text = |(keyword, text): &&(String, String)| {
        !keyword.starts_with("Raw profile") && keyword != "XML:com.adobe.xmp" && !is_encoded_blob(text)
    };
    Metadata {
        exif: source.exif.as_deref().and_then(|exif| scrubbed_exif(exif, is_turned)),
        xmp: source.xmp.as_deref().and_then(|xmp| scrubbed_xmp(xmp, is_turned)),
        photoshop: source.photoshop.as_deref().and_then(iptc_block),
        texts: source.texts.iter().filter(is_plain_text).cloned().collect(),
        ..essential
    }
}

/// Returns true if `text` has a long run of base64 or hexadecimal digits, on one line or on several long ones.
pub(super) fn is_encoded_blob(text: &str) -> bool {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && !"+/=".contains(c));
    words.map(str::len).filter(|&length| length >= 48).sum::<usize>() >= BLOB_BYTES
        || text.contains('\u{fffd}') && text.len() >= BLOB_BYTES
}

fn holds_jpeg(bytes: &[u8]) -> bool {
    bytes.windows(3).any(|window| window == JPEG_SIGNATURE)
}

/// Rebuilds EXIF data from the main picture's fields, so that nothing else that was in it can come along.
fn scrubbed_exif(bytes: &[u8], is_turned: bool) -> Option<Vec<u8>> {
    /// The tag that points to further pictures in raw files and TIFFs.
    const SUB_IFDS: u16 = 330;
    /// The tags in which Windows stores a title, a comment, an author, keywords and a subject as bytes.
    const WINDOWS_TEXTS: std::ops::RangeInclusive<u16> = 0x9c9b..=0x9c9f;
    let read =
        exif::Reader::new().continue_on_error(true).read_raw(bytes.strip_prefix(b"Exif\0\0").unwrap_or(bytes).to_vec());
    let exif = read.or_else(|error| error.distill_partial_result(drop)).ok()?;
    // A maker note often holds a preview. The copy is upright, so the old orientation and size no longer apply.
    let mut dropped = vec![Tag::MakerNote, Tag::Orientation, Tag::PixelXDimension, Tag::PixelYDimension];
    if is_turned {
        dropped.extend([Tag::SubjectArea, Tag::SubjectLocation]);
    }
    let is_kept = |field: &&exif::Field| {
        let is_text = field.tag == Tag::UserComment || WINDOWS_TEXTS.contains(&field.tag.number());
        let is_safe = match &field.value {
            Value::Byte(bytes) | Value::Undefined(bytes, _) => {
                !holds_jpeg(bytes) && (is_text || bytes.len() < BLOB_BYTES)
            }
            Value::Unknown(..) => false,
            _ => true,
        };
        field.ifd_num == In::PRIMARY && is_safe && !dropped.contains(&field.tag) && field.tag.number() != SUB_IFDS
    };
    let mut writer = exif::experimental::Writer::new();
    let mut out = Cursor::new(Vec::new());
    for field in exif.fields().filter(is_kept) {
        writer.push_field(field);
    }
    writer.write(&mut out, exif.little_endian()).ok().map(|()| out.into_inner())
}

/// Returns true for an XMP property that holds an embedded picture, or that describes a part which a copy does not have.
fn is_dropped_property(name: &str) -> bool {
    let (prefix, local) = name.split_once(':').unwrap_or(("", name));
    ["GImage", "GDepth", "GAudio", "Container", "GContainer", "Device", "hdrgm", "xmpGImg"].contains(&prefix)
        || ["Thumbnails", "PageInfo", "HasExtendedXMP"].contains(&local)
        || name == "tiff:Orientation"
        || local.starts_with("MotionPhoto")
        || local.starts_with("MicroVideo")
}

fn without_dropped_attributes(element: &BytesStart) -> Option<BytesStart<'static>> {
    let mut kept = element.to_owned();
    kept.clear_attributes();
    for attribute in element.attributes() {
        let mut attribute = attribute.ok()?;
        if !is_dropped_property(attribute.key.0) && !is_encoded_blob(&attribute.value) {
            // The value is written between double quotes, though it may have been between single ones.
            attribute.value = attribute.value.replace('"', "&quot;").into();
            kept.push_attribute(attribute);
        }
    }
    Some(kept)
}

/// Copies an XMP packet without its embedded pictures. A packet that is not well-formed XML is dropped.
fn scrubbed_xmp(bytes: &[u8], is_turned: bool) -> Option<Vec<u8>> {
    let is_dropped =
        |name: &str| is_dropped_property(name) || is_turned && REGION_PROPERTIES.iter().any(|own| name.ends_with(own));
    let mut reader = quick_xml::Reader::from_str(str::from_utf8(bytes).ok()?.trim_end_matches('\0'));
    // An element's text arrives in many events if it has character references, so it is collected before it is judged.
    let mut writer = quick_xml::Writer::new(Vec::new());
    let mut text = quick_xml::Writer::new(Vec::new());
    loop {
        let event = match reader.read_event().ok()? {
            Event::Start(element) if is_dropped(element.name().0) => {
                reader.read_to_end(element.name()).ok()?;
                continue;
            }
            Event::Empty(element) if is_dropped(element.name().0) => continue,
            Event::Comment(_) => continue,
            event @ (Event::Text(_) | Event::GeneralRef(_) | Event::CData(_)) => {
                text.write_event(event).ok()?;
                continue;
            }
            Event::Start(element) => Event::Start(without_dropped_attributes(&element)?),
            Event::Empty(element) => Event::Empty(without_dropped_attributes(&element)?),
            Event::Eof => return Some(writer.into_inner()),
            event => event,
        };
        let collected = std::mem::take(text.get_mut());
        if !is_encoded_blob(&String::from_utf8_lossy(&collected)) {
            writer.get_mut().extend(collected);
        }
        writer.write_event(event).ok()?;
    }
}

/// Returns the Photoshop resource block that holds IPTC data. The other blocks include thumbnails.
fn iptc_block(mut blocks: &[u8]) -> Option<Vec<u8>> {
    const IPTC_ID: [u8; 2] = [4, 4];
    loop {
        // A block is `8BIM`, an id, a name after its length byte, and data after its length. Each is padded to even.
        let name_end = (7 + usize::from(*blocks.strip_prefix(b"8BIM")?.get(2)?)).next_multiple_of(2);
        let length = u32::from_be_bytes(*blocks.get(name_end..)?.first_chunk()?) as usize;
        let (block, rest) = blocks.split_at((name_end + 4 + length).next_multiple_of(2).min(blocks.len()));
        if block[4..6] == IPTC_ID {
            return (!holds_jpeg(block)).then(|| block.to_vec());
        }
        blocks = rest;
    }
}
