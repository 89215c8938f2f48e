//! Scaling, turning and mirroring a colour picture for a network, in integers so that every backend agrees.

use crate::{Frame, Point, Rect, Sides, Size};

/// Positions are counted in units of 2^-12 of a source pixel. A step of up to 2 pixels then fits 16 bits.
const FRACTION_BITS: u32 = 12;
const ONE: i64 = 1 << FRACTION_BITS;

/// Says where each pixel of a new picture is sampled from a source picture. Sampling is bilinear, and everything outside
/// the source is black. GPU twin: the `resample` kernel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Warp {
    /// The size of the new picture.
    pub size: Size,
    /// The position of its first pixel. The centre of the source's first pixel is at 0.
    pub origin: [i64; 2],
    /// The step from one of its columns to the next.
    pub across: [i64; 2],
    /// The step from one of its rows to the next.
    pub down: [i64; 2],
}

impl Warp {
    /// Halves a picture, so that each pixel is the mean of four. An odd last row or column is dropped.
    pub fn halving(source: Size) -> Self {
        let size = Size::new(source.width / 2, source.height / 2);
        Self { size, origin: [ONE / 2; 2], across: [2 * ONE, 0], down: [0, 2 * ONE] }
    }

    /// A picture of `size`, centred on the source, that shows upright what leans `degrees` clockwise in the source.
    pub fn centred(size: Size, source: Size, enlargement: u32, degrees: f64, mirror: bool) -> Self {
        let centre = Sides::from(source).to_vec2() / 2.0;
        Self::around(size, centre.to_point(), 1.0 / f64::from(enlargement), degrees, mirror)
    }

    /// Like [`centred`](Self::centred), about any point. `step` is the source's pixels for each new one, at most 2.
    pub fn around(size: Size, centre: Point, step: f64, degrees: f64, mirror: bool) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let [sin, cos] = [sin, cos].map(|part| (part * ONE as f64 * step).round() as i64);
        let across = if mirror { [-cos, -sin] } else { [cos, sin] };
        let down = [-sin, cos];
        let origin = [(0, centre.x), (1, centre.y)].map(|(axis, place)| {
            let span = (i64::from(size.width) - 1) * across[axis] + (i64::from(size.height) - 1) * down[axis];
            (((2.0 * place - 1.0) * ONE as f64) as i64 - span) / 2
        });
        Self { size, origin, across, down }
    }

    fn position(&self, x: i64, y: i64) -> [i64; 2] {
        [0, 1].map(|axis| self.origin[axis] + x * self.across[axis] + y * self.down[axis])
    }

    /// The warp that makes only this part of the new picture.
    pub fn part(&self, part: Rect) -> Self {
        Self { size: part.size(), origin: self.position(part.x.into(), part.y.into()), ..*self }
    }

    /// The same warp, for a source that has been cropped to `crop`.
    pub fn of_crop(&self, crop: Rect) -> Self {
        Self { origin: [self.origin[0] - i64::from(crop.x) * ONE, self.origin[1] - i64::from(crop.y) * ONE], ..*self }
    }

    /// Whether it only copies pixels, which makes it the same as a crop.
    pub fn is_copy(&self) -> bool {
        (self.across, self.down, self.origin.map(|start| start % ONE)) == ([ONE, 0], [0, ONE], [0, 0])
    }

    /// Whether each new pixel is exactly one of the source's, as in a mirror image or a quarter turn.
    fn moves_whole_pixels_of(&self, source: Size) -> bool {
        let is_whole = [self.origin, self.across, self.down].as_flattened().iter().all(|part| part % ONE == 0);
        is_whole && Rect::from(source).intersect(self.footprint()) == Some(self.footprint())
    }

    /// The smallest rectangle that holds every source pixel with a weight above 0.
    pub fn footprint(&self) -> Rect {
        let [right, bottom] = [self.size.width, self.size.height].map(|side| i64::from(side) - 1);
        let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)].map(|(x, y)| self.position(x, y));
        let [(x, width), (y, height)] = [0, 1].map(|axis| {
            let places = corners.map(|corner| corner[axis]);
            let first = places.into_iter().fold(i64::MAX, i64::min) >> FRACTION_BITS;
            let last = (places.into_iter().fold(i64::MIN, i64::max) + ONE - 1) >> FRACTION_BITS;
            (first as i32, (last - first + 1) as u32)
        });
        Rect::new(x, y, width, height)
    }

    /// Maps a point of the new picture into the source. Both are measured from their picture's top-left corner.
    pub fn source_point(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| {
            let steps = (x - 0.5) * self.across[axis] as f64 + (y - 0.5) * self.down[axis] as f64;
            (self.origin[axis] as f64 + steps) / ONE as f64 + 0.5
        })
    }

    /// The inverse of [`source_point`](Self::source_point).
    pub fn warped_point(&self, point: [f64; 2]) -> [f64; 2] {
        let [x, y] = [0, 1].map(|axis| (point[axis] - 0.5) * ONE as f64 - self.origin[axis] as f64);
        // The two steps are perpendicular, so projecting on each undoes the map.
        [self.across, self.down].map(|[a, b]| (x * a as f64 + y * b as f64) / (a * a + b * b) as f64 + 0.5)
    }

    /// Makes the new picture, in the source's pixel format.
    pub fn apply(&self, source: &Frame) -> Frame<'static> {
        self.apply_with(source, |pixels, row_bytes| {
            for (y, row) in pixels.chunks_mut(row_bytes).enumerate() {
                self.fill_row(source, y, row);
            }
        })
    }

    /// Allocates the new picture. `fill` gets its bytes and a row's length, and calls [`fill_row`](Self::fill_row).
    pub fn apply_with(&self, source: &Frame, fill: impl FnOnce(&mut [u8], usize)) -> Frame<'static> {
        let row_bytes = self.size.width as usize * source.format().channels();
        let mut pixels = vec![0; row_bytes * self.size.height as usize];
        fill(&mut pixels, row_bytes.max(1));
        Frame::packed(pixels, (self.size.width, self.size.height), source.format())
    }

    pub fn fill_row(&self, source: &Frame, y: usize, row: &mut [u8]) {
        match source.format().channels() {
            1 => self.fill_pixels::<1>(source, y, row.as_chunks_mut().0),
            3 => self.fill_pixels::<3>(source, y, row.as_chunks_mut().0),
            _ => self.fill_pixels::<4>(source, y, row.as_chunks_mut().0),
        }
    }

    fn fill_pixels<const CHANNELS: usize>(&self, source: &Frame, y: usize, row: &mut [[u8; CHANNELS]]) {
        if *self == Self::halving(source.size()) {
            return halve_rows(source.row(2 * y), source.row(2 * y + 1), row);
        }
        let pixels = &source.pixels[..];
        let stride = source.stride;
        if self.moves_whole_pixels_of(source.size()) {
            let offset = |[x, y]: [i64; 2]| (y / ONE) * stride as i64 + (x / ONE) * CHANNELS as i64;
            let step = offset(self.across) as isize;
            let mut at = offset(self.position(0, y as i64)) as usize;
            for out in row {
                out.copy_from_slice(&pixels[at..at + CHANNELS]);
                at = at.wrapping_add_signed(step);
            }
            return;
        }
        let [last_x, last_y] = [source.size().width, source.size().height].map(|side| i64::from(side) - 1);
        for (x, out) in (0..).zip(row) {
            let [from_x, from_y] = self.position(x, y as i64);
            let left = from_x >> FRACTION_BITS;
            let top = from_y >> FRACTION_BITS;
            // Away from the edges, one load of eight bytes takes two neighbouring pixels.
            let [upper, lower] = if (0..last_x - 8).contains(&left) && (0..last_y).contains(&top) {
                let at = top as usize * stride + left as usize * CHANNELS;
                let load = |at: usize| u64::from_le_bytes(pixels[at..at + 8].try_into().expect("it has eight bytes"));
                [load(at), load(at + stride)]
            } else if (-1..=last_x).contains(&left) && (-1..=last_y).contains(&top) {
                let pair = |y| {
                    pixel_at::<CHANNELS>(source, left, y) | pixel_at::<CHANNELS>(source, left + 1, y) << (8 * CHANNELS)
                };
                [pair(top), pair(top + 1)]
            } else {
                *out = [0; CHANNELS];
                continue;
            };
            let across = |pair: u64| blend(spread(pair as u32), spread((pair >> (8 * CHANNELS)) as u32), from_x);
            let word = blend(across(upper), across(lower), from_y);
            out.copy_from_slice(&(word | word >> 24).to_le_bytes()[..CHANNELS]);
        }
    }
}

/// The low byte of each 16-bit part of a word.
const LOW_BYTES: u64 = 0x00ff_00ff_00ff_00ff;

/// A pixel's channels as the low bytes of a word. Outside the picture they are 0.
fn pixel_at<const CHANNELS: usize>(source: &Frame, x: i64, y: i64) -> u64 {
    if x as u64 >= source.size().width.into() || y as u64 >= source.size().height.into() {
        return 0;
    }
    let bytes = &source.row(y as usize)[x as usize * CHANNELS..][..CHANNELS];
    bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte))
}

/// Puts bytes 0, 2, 1 and 3 of a pixel 16 bits apart, so that one multiplication weighs them all.
fn spread(pixel: u32) -> u64 {
    (u64::from(pixel) | u64::from(pixel & 0xff00_ff00) << 24) & LOW_BYTES
}

/// Mixes two spread pixels by the fraction of `position`.
fn blend(first: u64, second: u64, position: i64) -> u64 {
    let weight = (position >> (FRACTION_BITS - 8) & 255) as u64;
    (first * (256 - weight) + second * weight + 0x0080_0080_0080_0080) >> 8 & LOW_BYTES
}

/// Makes one row of a halved picture, and rounds as `blend` does. It takes the mean at every pixel of a run, which the
/// compiler vectorises, and then keeps every second one.
fn halve_rows<const CHANNELS: usize>(upper: &[u8], lower: &[u8], row: &mut [[u8; CHANNELS]]) {
    const RUN: usize = 128;
    let mean = |a: u8, b: u8| ((u16::from(a) + u16::from(b) + 1) >> 1) as u8;
    let mut means = [[[0; CHANNELS]; 2]; RUN];
    for (start, run) in (0..).step_by(2 * RUN * CHANNELS).zip(row.chunks_mut(RUN)) {
        let [upper, lower] = [upper, lower].map(|line| line[start..].iter().zip(&line[start + CHANNELS..]));
        for (out, ((&a, &b), (&c, &d))) in means.as_flattened_mut().as_flattened_mut().iter_mut().zip(upper.zip(lower))
        {
            *out = mean(mean(a, b), mean(c, d));
        }
        for (out, pair) in run.iter_mut().zip(&means) {
            *out = pair[0];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::PixelFormat;

    #[test]
    fn a_picture_is_halved_turned_and_mirrored() {
        let source = Frame::packed(vec![10, 20, 30, 40, 50, 60], (3, 2), PixelFormat::Gray);
        let whole = source.size();
        let turned = Size::new(2, 3);
        let pixels = |warp: Warp| warp.apply(&source).pixels.into_owned();
        assert_eq!(pixels(Warp::halving(whole)), [30]);
        assert_eq!(pixels(Warp::centred(whole, whole, 1, 0.0, true)), [30, 20, 10, 60, 50, 40]);
        assert_eq!(pixels(Warp::centred(turned, whole, 1, 90.0, false)), [30, 60, 20, 50, 10, 40]);
        assert_eq!(pixels(Warp::centred(Size::new(5, 2), whole, 1, 0.0, false))[..5], [0, 10, 20, 30, 0]);
    }

    /// One channel of a warped pixel, straight from the definition of bilinear sampling.
    fn sample(warp: &Warp, source: &Frame, x: i64, y: i64, channel: usize) -> u8 {
        let at = |x: i64, y: i64| {
            let is_inside =
                (0..source.size().width.into()).contains(&x) && (0..source.size().height.into()).contains(&y);
            let channels = source.format().channels();
            if is_inside { source.row(y as usize)[x as usize * channels + channel].into() } else { 0 }
        };
        let [(left, across), (top, down)] = warp.position(x, y).map(|at| (at.div_euclid(ONE), at.rem_euclid(ONE) / 16));
        let mix = |first: i64, second: i64, weight: i64| (first * (256 - weight) + second * weight + 128) / 256;
        let [upper, lower] = [top, top + 1].map(|y| mix(at(left, y), at(left + 1, y), across));
        mix(upper, lower, down) as u8
    }

    #[test]
    fn every_fast_path_samples_bilinearly() {
        let mut random = fastrand::Rng::with_seed(1);
        for format in [PixelFormat::Gray, PixelFormat::Rgb, PixelFormat::Rgba].repeat(10) {
            let size = Size::new(random.u32(1..600), random.u32(1..12));
            let channels = format.channels();
            let pixels: Vec<u8> = (0..size.area() as usize * channels).map(|_| random.u8(..)).collect();
            let source = Frame::packed(pixels, (size.width, size.height), format);
            let turned = Warp::centred(Size::new(700, 20), size, random.u32(1..3), random.f64() * 9.0, random.bool());
            let sideways = Warp::centred(Size::new(size.height, size.width), size, 1, -90.0, random.bool());
            for warp in [Warp::halving(size), turned, sideways] {
                let width = warp.size.width as usize;
                for (index, &found) in warp.apply(&source).pixels.iter().enumerate() {
                    let x = index / channels % width;
                    let y = index / channels / width;
                    assert_eq!(found, sample(&warp, &source, x as i64, y as i64, index % channels), "{warp:?}");
                }
            }
        }
    }

    #[test]
    fn points_map_there_and_back() {
        let warp = Warp::centred(Size::new(90, 70), Size::new(40, 30), 2, 33.0, true);
        let is_near = |a: [f64; 2], b: [f64; 2]| (a[0] - b[0]).hypot(a[1] - b[1]) < 1e-3;
        assert!(is_near(warp.source_point([45.0, 35.0]), [20.0, 15.0]));
        assert!(is_near(warp.warped_point(warp.source_point([3.0, 60.5])), [3.0, 60.5]));
    }
}
