//! Tags an MP4 or MOV file as 360° video, which ffmpeg cannot be told to do.
//!
//! The tag is that of Google's Spherical Video RFC: XML in a `uuid` box at the end of the video's track.

use std::{
    fs::File,
    io::{Read, Seek, SeekFrom, Write},
    path::Path,
};

use anyhow::{Context, Result};
use heic_rs::boxes::BoxIter;

use crate::source::{probe::Sphere, quicktime::find_movie};

const UUID: u128 = 0xffcc8263_f855_4a93_8814_587a02521fdd;

fn tag(sphere: Sphere) -> Vec<u8> {
    let fields = [
        ("Spherical", "true"),
        ("Stitched", "true"),
        ("StitchingSoftware", "unknown"),
        ("ProjectionType", "equirectangular"),
        ("StereoMode", sphere.stereo_mode),
    ];
    let fields = fields.map(|(name, value)| format!("<GSpherical:{name}>{value}</GSpherical:{name}>")).concat();
    let xml = format!(
        "<?xml version=\"1.0\"?><rdf:SphericalVideo xmlns:rdf=\"http://www.w3.org/1999/02/22-rdf-syntax-ns#\" \
         xmlns:GSpherical=\"http://ns.google.com/videos/1.0/spherical/\">{fields}</rdf:SphericalVideo>"
    );
    [&(24 + xml.len() as u32).to_be_bytes()[..], b"uuid", &UUID.to_be_bytes(), xml.as_bytes()].concat()
}

/// Adds the tag to a file from ffmpeg. Its first track is the video, and its `moov` box comes last, so no frame moves.
pub(super) fn add_tag(path: &Path, sphere: Sphere) -> Result<()> {
    let mut file = File::options().read(true).write(true).open(path)?;
    let mut movie = Vec::new();
    let tag = tag(sphere);
    let (offset, _) = find_movie(&mut file)?;
    file.seek(SeekFrom::Start(offset)).and_then(|_| file.read_to_end(&mut movie))?;
    let track = BoxIter::new(&movie[8..]).map_while(Result::ok).find(|found| found.is(b"trak"));
    let (start, length) = track.map(|track| (8 + track.offset, 8 + track.payload.len())).context("it has no track")?;
    for (start, length) in [(0, movie.len()), (start, length)] {
        movie[start..start + 4].copy_from_slice(&u32::try_from(length + tag.len())?.to_be_bytes());
    }
    movie.splice(start + length..start + length, tag);
    Ok(file.seek(SeekFrom::Start(offset)).and_then(|_| file.write_all(&movie))?)
}
