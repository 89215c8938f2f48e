//! Gives a painted GIF frame its palette. The painted pixels give way, so that the others keep their colours.

use std::cmp::Reverse;

use gif::Frame;
use rustc_hash::{FxHashMap, FxHashSet};

pub(super) type Color = [u8; 4];

pub(super) const TRANSPARENT: Color = [0; 4];
const GIF_COLORS: usize = 256;
/// The palette entries that a frame frees for painted colours, such as those of outlines, if it uses them all.
const RESERVED_COLORS: usize = 4;
/// If there are too many painted colours, those that differ only in this many low bits share an entry.
const IGNORED_BITS: u32 = 4;

/// Returns the colours of the unpainted pixels and those of the painted ones. Each list starts with the transparent colour
/// if it has that, and goes on with the commonest.
fn colors_by_use(pixels: &[Color], original: &[Color]) -> [Vec<Color>; 2] {
    let mut counts: [FxHashMap<u32, u64>; 2] = Default::default();
    for (pixel, before) in pixels.iter().zip(original) {
        let is_painted = *pixel != TRANSPARENT && pixel != before;
        *counts[usize::from(is_painted)].entry(u32::from_le_bytes(*pixel)).or_default() += 1;
    }
    counts.map(|counts| {
        let mut counts = Vec::from_iter(counts.into_iter().map(|(color, count)| (color.to_le_bytes(), count)));
        counts.sort_unstable_by_key(|&(color, count)| (color != TRANSPARENT, Reverse(count), color));
        counts.into_iter().map(|(color, _)| color).collect()
    })
}

fn nearest_entry(palette: &[Color], color: Color) -> u8 {
    let distance = |entry: &Color| {
        let squares = (0..3).map(|channel| u32::from(entry[channel].abs_diff(color[channel])).pow(2));
        (entry[3] != color[3], squares.sum::<u32>())
    };
    (0..=u8::MAX).zip(palette).min_by_key(|(_, entry)| distance(entry)).map_or(0, |(index, _)| index)
}

/// Makes a frame of these pixels, which were `original` before they were painted. It gives `None` if the unpainted ones
/// alone have too many colours.
pub(super) fn indexed_frame(pixels: &[Color], original: &[Color], [width, height]: [u16; 2]) -> Option<Frame<'static>> {
    let [mut palette, mut painted] = colors_by_use(pixels, original);
    if palette.len() > GIF_COLORS {
        return None;
    }
    let unpainted = FxHashSet::from_iter(palette.iter().copied());
    painted.retain(|color| !unpainted.contains(color));
    palette.truncate(GIF_COLORS - painted.len().min(RESERVED_COLORS));
    if palette.len() + painted.len() > GIF_COLORS {
        let mut shades = FxHashSet::default();
        painted.retain(|color| shades.insert(color.map(|level| level >> IGNORED_BITS)));
    }
    palette.extend(painted);
    palette.truncate(GIF_COLORS);

    let mut entries = FxHashMap::from_iter(palette.iter().map(|&color| u32::from_le_bytes(color)).zip(0..=u8::MAX));
    let index_of =
        |&color: &Color| *entries.entry(u32::from_le_bytes(color)).or_insert_with(|| nearest_entry(&palette, color));
    let indices = Vec::from_iter(pixels.iter().map(index_of));
    let levels = Vec::from_iter(palette.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]));
    Some(Frame::from_palette_pixels(width, height, indices, levels, (palette[0] == TRANSPARENT).then_some(0)))
}
