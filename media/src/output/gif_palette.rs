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

/// A palette with a list for each channel, so that the search for the nearest entry is vectorised. A blur has
/// thousands of colours to look up in each frame.
struct Channels([Vec<i16>; 4]);

impl Channels {
    fn of(palette: &[Color]) -> Self {
        Self(std::array::from_fn(|channel| palette.iter().map(|entry| entry[channel].into()).collect()))
    }

    /// An entry that is as opaque as the colour wins over any that is not.
    fn nearest_entry(&self, color: Color) -> u8 {
        /// It exceeds the greatest sum of three squared differences.
        const OTHER_ALPHA: i32 = 1 << 18;
        let [reds, greens, blues, alphas] = &self.0;
        let [red, green, blue, alpha] = color.map(i16::from);
        // The square of a difference of bytes fits 16 bits, in which any processor multiplies many at once.
        let square = |difference: i16| i32::from(difference.wrapping_mul(difference).cast_unsigned());
        let mut best = i32::MAX;
        for (index, (((r, g), b), a)) in reds.iter().zip(greens).zip(blues).zip(alphas).enumerate() {
            let distance =
                square(r - red) + square(g - green) + square(b - blue) + OTHER_ALPHA * i32::from(*a != alpha);
            best = best.min(distance << u8::BITS | index as i32);
        }
        best as u8
    }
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

    let channels = Channels::of(&palette);
    let mut entries = FxHashMap::from_iter(palette.iter().map(|&color| u32::from_le_bytes(color)).zip(0..=u8::MAX));
    let index_of =
        |&color: &Color| *entries.entry(u32::from_le_bytes(color)).or_insert_with(|| channels.nearest_entry(color));
    let indices = Vec::from_iter(pixels.iter().map(index_of));
    let levels = Vec::from_iter(palette.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]));
    Some(Frame::from_palette_pixels(width, height, indices, levels, (palette[0] == TRANSPARENT).then_some(0)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_entry_is_opaque_however_far_it_is() {
        let channels = Channels::of(&[TRANSPARENT, [255; 4], [255, 250, 255, 255], [255; 4]]);
        assert_eq!(
            [[0, 0, 0, 255], [254, 254, 254, 255], TRANSPARENT].map(|color| channels.nearest_entry(color)),
            [2, 1, 0]
        );
    }
}
