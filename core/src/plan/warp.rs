//! Scaling, turning and mirroring a colour picture for a network, in integers so that every backend agrees.

use std::ops::Range;

use crate::{
    Frame, Point, Rect, Sides, Size,
    isa::{Isa, with_simd},
};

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
    /// Copies a picture as it is.
    pub fn copy(size: Size) -> Self {
        Self { size, origin: [0; 2], across: [ONE, 0], down: [0, ONE] }
    }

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

    /// Cuts the new picture into squares of `side` pixels, and returns the columns in each row of them that lie near
    /// enough to a source of this size to show any of it.
    pub fn squares_near(&self, source: Size, side: u32) -> Vec<Range<usize>> {
        /// One pixel allows for rounding a position down, and one for the neighbour that is blended in.
        const SPARE_PIXELS: i64 = 2;
        let half = i64::from(side / 2);
        let centres = Self {
            size: Size::new(self.size.width.div_ceil(side), self.size.height.div_ceil(side)),
            origin: self.position(half, half),
            across: self.across.map(|step| step * i64::from(side)),
            down: self.down.map(|step| step * i64::from(side)),
        };
        let bounds = [(0, source.width), (1, source.height)].map(|(axis, length)| {
            let reach = half * (self.across[axis].abs() + self.down[axis].abs()) / ONE + SPARE_PIXELS;
            -reach..i64::from(length) + reach
        });
        (0..centres.size.height).map(|row| centres.columns_within(row.into(), bounds.clone())).collect()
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
        let y = y as i64;
        let [width, height] = [source.size().width, source.size().height].map(i64::from);
        let touching = self.columns_within(y, [-1..width, -1..height]);
        // Away from the edges, one load of eight bytes takes two neighbouring pixels.
        let inner = self.columns_within(y, [0..width - 8, 0..height - 1]);
        let inner = if inner.is_empty() { touching.end..touching.end } else { inner };
        row[..touching.start].fill([0; CHANNELS]);
        row[touching.end..].fill([0; CHANNELS]);
        for edge in [touching.start..inner.start, inner.end..touching.end] {
            self.sample(edge.start, y, &mut row[edge], |left, top| {
                let at = |x, y| pixel_at::<CHANNELS>(source, x, y);
                [top, top + 1].map(|y| at(left, y) | at(left + 1, y) << (8 * CHANNELS))
            });
        }
        self.sample(inner.start, y, &mut row[inner], |left, top| {
            let at = top as usize * stride + left as usize * CHANNELS;
            let load = |at: usize| u64::from_le_bytes(pixels[at..at + 8].try_into().expect("it has eight bytes"));
            [load(at), load(at + stride)]
        });
    }

    /// The columns of row `y` whose positions, rounded down, lie within these columns and rows of the source.
    fn columns_within(&self, y: i64, bounds: [Range<i64>; 2]) -> Range<usize> {
        let mut first = 0;
        let mut end = i64::from(self.size.width);
        for ((bounds, start), step) in bounds.into_iter().zip(self.position(0, y)).zip(self.across) {
            let least = bounds.start * ONE - start;
            let most = bounds.end * ONE - 1 - start;
            // A column is within the bounds if its product with the step's length lies between these two.
            let (least, most) = if step < 0 { (-most, -least) } else { (least, most) };
            if step != 0 {
                first = first.max((least + step.abs() - 1).div_euclid(step.abs()));
                end = end.min(most.div_euclid(step.abs()) + 1);
            } else if !(least..=most).contains(&0) {
                end = 0;
            }
        }
        if first < end { first as usize..end as usize } else { 0..0 }
    }

    /// Samples a part of row `y` that starts at column `first`. `pairs_at` takes a pixel of the source, and returns the
    /// bytes of it and its right neighbour, and those of the two below. They are collected for a run of pixels first, so
    /// that the compiler can vectorise the blending.
    #[inline(always)]
    fn sample<const CHANNELS: usize>(
        &self,
        first: usize,
        y: i64,
        part: &mut [[u8; CHANNELS]],
        pairs_at: impl Fn(i64, i64) -> [u64; 2],
    ) {
        const RUN: usize = 32;
        let isa = Isa::best();
        let [mut uppers, mut lowers] = [[0; RUN]; 2];
        let mut words = [0; RUN];
        for (x, run) in (first as i64..).step_by(RUN).zip(part.chunks_mut(RUN)) {
            let start = self.position(x, y);
            let mut at = start;
            for (upper, lower) in uppers.iter_mut().zip(&mut lowers).take(run.len()) {
                [*upper, *lower] = pairs_at(at[0] >> FRACTION_BITS, at[1] >> FRACTION_BITS);
                at = [at[0] + self.across[0], at[1] + self.across[1]];
            }
            with_simd!(isa, _simd => for index in 0..RUN {
                let weight = |axis: usize| {
                    let place = (start[axis] as u32).wrapping_add((self.across[axis] as u32).wrapping_mul(index as u32));
                    place >> (FRACTION_BITS - 8) & 255
                };
                let across = |pair: u64| blend(pair as u32, (pair >> (8 * CHANNELS)) as u32, weight(0));
                words[index] = blend(across(uppers[index]), across(lowers[index]), weight(1));
            });
            for (out, word) in run.iter_mut().zip(words) {
                out.copy_from_slice(&word.to_le_bytes()[..CHANNELS]);
            }
        }
    }
}

/// A pixel's channels as the low bytes of a word. Outside the picture they are 0.
fn pixel_at<const CHANNELS: usize>(source: &Frame, x: i64, y: i64) -> u64 {
    if x as u64 >= source.size().width.into() || y as u64 >= source.size().height.into() {
        return 0;
    }
    let bytes = &source.row(y as usize)[x as usize * CHANNELS..][..CHANNELS];
    bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte))
}

/// Mixes the bytes of two pixels, with a `weight` of up to 255 in 256 for the second. One multiplication weighs two bytes.
#[inline(always)]
fn blend(first: u32, second: u32, weight: u32) -> u32 {
    const EVEN_BYTES: u32 = 0x00ff_00ff;
    const HALVES: u32 = 0x0080_0080;
    let mix = |first: u32, second: u32| {
        let first = (first & EVEN_BYTES).wrapping_mul(256_u32.wrapping_sub(weight));
        first.wrapping_add((second & EVEN_BYTES).wrapping_mul(weight)).wrapping_add(HALVES)
    };
    mix(first, second) >> 8 & EVEN_BYTES | mix(first >> 8, second >> 8) & !EVEN_BYTES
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
        let pixels = |warp: Warp| warp.apply(&source).pixels.to_vec();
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
            let steep = Warp::centred(Size::new(40, 40), size, 1, random.f64() * 360.0, random.bool());
            let enlarged = Warp::centred(Size::new(90, 30), size, 2, 90.0 * f64::from(random.u8(..4)), random.bool());
            for warp in [Warp::halving(size), turned, sideways, steep, enlarged] {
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
