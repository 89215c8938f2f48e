//! Reads the boxes of an MP4 or MOV file that ffprobe does not report.

use std::{
    fs::File,
    io::{Read, Seek, SeekFrom},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use heic_rs::boxes::BoxIter;

/// No more of the list of tracks is read. That of a day's video is far shorter.
const MAX_MOVIE_BYTES: u64 = 256 << 20;
/// A list of sample descriptions starts with a version and a count, and a video's description with its fixed fields.
const DESCRIPTIONS_START: usize = 8;
const VIDEO_DESCRIPTION_START: usize = 78;
/// Where a handler box names the kind of its track.
const HANDLER_KIND: std::ops::Range<usize> = 8..12;

/// Returns the offset and the length of the `moov` box, which holds the tracks.
pub fn find_movie(file: &mut File) -> Result<(u64, u64)> {
    let mut offset = 0_u64;
    loop {
        // A box starts with its length and its name. A length of 1 means that the true one follows in 8 bytes.
        let mut header = [0; 16];
        file.seek(SeekFrom::Start(offset))?;
        file.read_exact(&mut header)?;
        let length = match u32::from_be_bytes(header[..4].try_into()?) {
            0 => u64::MAX,
            1 => u64::from_be_bytes(header[8..].try_into()?),
            length => length.into(),
        };
        if &header[4..8] == b"moov" {
            return Ok((offset, length));
        }
        ensure!(length >= 8, "it has no list of tracks");
        offset = offset.checked_add(length).context("it has no list of tracks")?;
    }
}

fn children<'a>(bytes: &'a [u8], name: &[u8; 4]) -> impl Iterator<Item = &'a [u8]> {
    BoxIter::new(bytes).map_while(Result::ok).filter(move |found| found.is(name)).map(|found| found.payload)
}

fn child<'a>(bytes: &'a [u8], name: &[u8; 4]) -> Option<&'a [u8]> {
    children(bytes, name).next()
}

/// Returns the width and the height of the first video track's clean aperture, and its centre's offset across and down.
pub fn clean_aperture(path: &Path) -> Option<[f64; 4]> {
    let mut file = File::open(path).ok()?;
    let (offset, length) = find_movie(&mut file).ok()?;
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(offset)).ok()?;
    file.take(length.min(MAX_MOVIE_BYTES)).read_to_end(&mut bytes).ok()?;

    let is_video = |media: &&[u8]| child(media, b"hdlr").and_then(|handler| handler.get(HANDLER_KIND)) == Some(b"vide");
    let media = children(child(&bytes, b"moov")?, b"trak").filter_map(|track| child(track, b"mdia")).find(is_video)?;
    let descriptions = [b"minf", b"stbl", b"stsd"].into_iter().try_fold(media, child)?;
    let description = BoxIter::new(descriptions.get(DESCRIPTIONS_START..)?).next()?.ok()?.payload;
    let aperture = child(description.get(VIDEO_DESCRIPTION_START..)?, b"clap")?;
    // Each of the four numbers is a fraction of two 32-bit integers.
    let numbers: Vec<_> = aperture.as_chunks().0.iter().map(|&bytes| f64::from(i32::from_be_bytes(bytes))).collect();
    let fractions: Vec<_> = numbers.as_chunks().0.iter().map(|[above, below]| above / below).collect();
    fractions.first_chunk().copied().filter(|numbers| numbers.iter().all(|number| number.is_finite()))
}
