//! Rebuilds an ICC profile from the parts that decide its colours.
//!
//! The profile of a calibrated screen, which every screenshot carries, often names its owner and has a serial number.

use std::ops::Range;

const HEADER_BYTES: usize = 128;
/// A tag's entry in the table is its name, and the offset and the length of its data.
const ENTRY_BYTES: usize = 12;
const SIGNATURE: Range<usize> = 36..40;
/// The fields of the header that are kept: the version, class and colour spaces; the signature; and the rendering
/// intent and the illuminant. The others give the maker, the model and the time.
const KEPT_FIELDS: [Range<usize>; 3] = [8..24, SIGNATURE, 64..80];
const MAJOR_VERSION: usize = 8;
const DATE: usize = 24;
/// The year, month and day that every copy's profile has.
const NEUTRAL_DATE: [u16; 3] = [2000, 1, 1];

/// The tags that a colour conversion reads.
const COLOR_TAGS: &[&[u8]] = &[
    b"wtpt", b"bkpt", b"chad", b"chrm", b"cicp", b"lumi", b"rXYZ", b"gXYZ", b"bXYZ", b"rTRC", b"gTRC", b"bTRC",
    b"kTRC", b"A2B0", b"A2B1", b"A2B2", b"B2A0", b"B2A1", b"B2A2", b"D2B0", b"D2B1", b"D2B2", b"D2B3", b"B2D0",
    b"B2D1", b"B2D2", b"B2D3", b"gamt",
];
/// A profile that has one of these names keeps it, so that editors show it.
const STANDARD_NAMES: [&str; 5] = ["Display P3", "Adobe RGB (1998)", "ProPhoto RGB", "sRGB IEC61966-2.1", "sRGB"];
const OTHER_NAME: &str = "Colour profile";

fn number(value: usize) -> [u8; 4] {
    (value as u32).to_be_bytes()
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_be_bytes).collect()
}

/// Encodes a text as version 4 does: as one record, in American English.
fn localized_text(text: &str) -> Vec<u8> {
    const TEXT_OFFSET: usize = 28;
    let text = utf16(text);
    [&b"mluc\0\0\0\0"[..], &number(1), &number(ENTRY_BYTES), b"enUS", &number(text.len()), &number(TEXT_OFFSET), &text]
        .concat()
}

/// Returns the data of the description and of the copyright, which every profile must have.
fn required_texts(name: &str, major_version: u8) -> [Vec<u8>; 2] {
    /// Version 2 ends a description with room for it in Unicode and in a Macintosh script.
    const OTHER_SCRIPTS: [u8; 78] = [0; 78];
    if major_version >= 4 {
        return [localized_text(name), localized_text("")];
    }
    let description = [&b"desc\0\0\0\0"[..], &number(name.len() + 1), name.as_bytes(), b"\0", &OTHER_SCRIPTS].concat();
    [description, b"text\0\0\0\0\0".to_vec()]
}

fn tags(profile: &[u8]) -> Option<Vec<(&[u8], &[u8])>> {
    let number_at = |offset: usize| Some(u32::from_be_bytes(*profile.get(offset..)?.first_chunk()?) as usize);
    let tag = |index: usize| {
        let entry = HEADER_BYTES + 4 + index * ENTRY_BYTES;
        let data = profile.get(number_at(entry + 4)?..)?.get(..number_at(entry + 8)?)?;
        Some((&profile[entry..entry + 4], data))
    };
    (0..number_at(HEADER_BYTES)?).map(tag).collect()
}

/// Returns a profile with the same colours and nothing else, or `None` if it is damaged.
pub fn anonymous_profile(profile: &[u8]) -> Option<Vec<u8>> {
    let all = tags(profile).filter(|_| profile[SIGNATURE] == *b"acsp")?;
    let data_of = |wanted: &[u8]| all.iter().find(|(name, _)| *name == wanted).map(|(_, data)| *data);
    let description = data_of(b"desc").unwrap_or_default();
    let has = |text: &[u8]| description.windows(text.len()).any(|window| window == text);
    let name = STANDARD_NAMES.into_iter().find(|name| has(name.as_bytes()) || has(&utf16(name)));
    let [description, copyright] = required_texts(name.unwrap_or(OTHER_NAME), profile[MAJOR_VERSION]);
    let mut kept: Vec<(&[u8], &[u8])> = vec![(b"desc", &description), (b"cprt", &copyright)];
    kept.extend(COLOR_TAGS.iter().filter_map(|&name| Some((name, data_of(name)?))));

    let mut out = vec![0; HEADER_BYTES];
    for field in KEPT_FIELDS {
        out[field.clone()].copy_from_slice(&profile[field]);
    }
    out[DATE..][..size_of_val(&NEUTRAL_DATE)].copy_from_slice(NEUTRAL_DATE.map(u16::to_be_bytes).as_flattened());
    out.extend(number(kept.len()));
    let data_start = out.len() + kept.len() * ENTRY_BYTES;
    let mut all_data = Vec::new();
    // Tags with equal data share it, as the three curves of a screen usually do.
    let mut offsets = std::collections::HashMap::new();
    for (name, data) in kept {
        let offset = *offsets.entry(data).or_insert_with(|| {
            let offset = data_start + all_data.len();
            all_data.extend(data);
            all_data.resize(all_data.len().next_multiple_of(4), 0);
            offset
        });
        out.extend([name, &number(offset), &number(data.len())].concat());
    }
    out.extend(all_data);
    let length = number(out.len());
    out[..4].copy_from_slice(&length);
    Some(out)
}
