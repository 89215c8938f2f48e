//! Convolution kernels: the `Kernel` type, the Gaussian and Laplacian-of-Gaussian weights, and the test for
//! separability.

use std::{fmt, sync::Arc};

use super::{Depth, LogForm};
use crate::{Error, Result, Size, limits};

/// The weights (taps) of a convolution, and its anchor: the tap that lies over the output pixel.
///
/// ```
/// use haarscope_core::filter::Kernel;
///
/// let kernel: Kernel = "[1 2 1; 2 4 2; 1 2 1] / 16".parse()?;
/// assert_eq!((kernel.taps()[4], kernel.anchor()), (0.25, (1, 1)));
/// # Ok::<(), haarscope_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Kernel {
    size: Size,
    taps: Arc<[f64]>,
    anchor: (u32, u32),
}

pub(super) fn check_side(side: usize) -> Result<()> {
    if (1..=limits::KERNEL_SIDE as usize).contains(&side) {
        return Ok(());
    }
    Err(Error::Invalid(format!("a kernel has from 1 to {} taps a side, not {side}", limits::KERNEL_SIDE)))
}

pub(super) fn check_number(name: &str, value: f64) -> Result<f64> {
    let bad = || Error::Invalid(format!("{name} is {value:e}, but must be a number within ±1e30"));
    (value.abs() <= 1e30).then_some(value).ok_or_else(bad)
}

fn check_sigma(sigma: f64, most: f64) -> Result<()> {
    let bad = || Error::Invalid(format!("sigma is {sigma}, but must be from 0.01 to {most}"));
    (0.01..=most).contains(&sigma).then_some(()).ok_or_else(bad)
}

/// Yields the squared distance of each of `size` taps from their middle.
fn squared_distances(size: u32) -> impl Iterator<Item = f64> + Clone {
    (0..size).map(move |index| (f64::from(index) - f64::from(size - 1) / 2.0).powi(2))
}

/// Evaluates a Gaussian at these squared distances, and normalises it to a sum of 1.
fn gaussian(squared_distances: &[f64], sigma: f64) -> Vec<f64> {
    // The exponent is taken relative to the nearest tap. Otherwise a narrow Gaussian of even size, whose peak lies
    // between two taps, would underflow to all zeros.
    let nearest = squared_distances.iter().copied().fold(f64::MAX, f64::min);
    let bell: Vec<_> =
        squared_distances.iter().map(|square| ((nearest - square) / (2.0 * sigma * sigma)).exp()).collect();
    let sum: f64 = bell.iter().sum();
    bell.iter().map(|tap| tap / sum).collect()
}

/// Returns the taps along one axis of OpenCV's `GaussianBlur`. For unsigned samples OpenCV rounds them to fixed point,
/// and carries each tap's rounding error into the next.
pub(super) fn blur_taps(sigma: f64, depth: Depth) -> Result<Vec<f64>> {
    check_sigma(sigma, f64::from((limits::KERNEL_SIDE - 1) / 8))?;
    let size = (sigma * if depth == Depth::U8 { 6.0 } else { 8.0 } + 1.0).round_ties_even() as u32 | 1;
    let mut taps = gaussian(&squared_distances(size).collect::<Vec<_>>(), sigma);
    if let Some((0.0, most)) = depth.range() {
        let middle = taps.len() / 2;
        let mut error = 0.0;
        taps[middle] = 1.0;
        for index in 0..middle {
            let wanted = taps[index] * (most + 1.0) + error;
            let tap = wanted.round_ties_even() / (most + 1.0);
            error = wanted - tap * (most + 1.0);
            (taps[index], taps[2 * middle - index], taps[middle]) = (tap, tap, taps[middle] - 2.0 * tap);
        }
    }
    Ok(taps)
}

impl Kernel {
    /// Creates a kernel from taps that are listed row by row. The anchor is at (`width` / 2, `height` / 2).
    pub fn new(width: u32, height: u32, taps: impl Into<Vec<f64>>) -> Result<Self> {
        let size = Size::new(width, height);
        let taps = taps.into();
        check_side(width as usize).and(check_side(height as usize))?;
        if taps.len() as u64 != size.area() {
            return Err(Error::Invalid(format!("a {size} kernel has {} taps, not {}", size.area(), taps.len())));
        }
        taps.iter().try_for_each(|&tap| check_number("a tap", tap).map(drop))?;
        Ok(Self { size, taps: taps.into(), anchor: (width / 2, height / 2) })
    }

    /// Creates a Laplacian of Gaussian. A Gaussian of sum 1 is multiplied by (r² − 2σ²) / σ⁴, and the mean of the
    /// result is subtracted.
    pub fn log(size: u32, sigma: f64, form: LogForm) -> Result<Self> {
        check_side(size as usize).and(check_sigma(sigma, 1000.0))?;
        let squared_distances: Vec<_> = match form {
            LogForm::Full => {
                squared_distances(size).flat_map(|y| squared_distances(size).map(move |x| x + y)).collect()
            }
            LogForm::Cross => squared_distances(size).collect(),
        };
        let curved = |(tap, square): (f64, &f64)| tap * (square - 2.0 * sigma * sigma) / sigma.powi(4);
        let mut taps: Vec<_> =
            gaussian(&squared_distances, sigma).into_iter().zip(&squared_distances).map(curved).collect();
        let mean = taps.iter().sum::<f64>() / taps.len() as f64;
        for tap in &mut taps {
            *tap -= mean;
        }
        if form == LogForm::Cross {
            let line = taps;
            let side = size as usize;
            taps = vec![0.0; side * side];
            for (index, tap) in line.into_iter().enumerate() {
                taps[side / 2 * side + index] += tap;
                taps[index * side + side / 2] += tap;
            }
        }
        Self::new(size, size, taps)
    }

    /// Moves the anchor. It must lie inside the kernel.
    pub fn with_anchor(self, x: u32, y: u32) -> Result<Self> {
        if x >= self.size.width || y >= self.size.height {
            let size = self.size;
            return Err(Error::Invalid(format!("the anchor {x},{y} lies outside the {size} kernel; count from 0")));
        }
        Ok(Self { anchor: (x, y), ..self })
    }

    /// The number of taps across and down.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Its weights, row by row.
    pub fn taps(&self) -> &[f64] {
        &self.taps
    }

    /// The column and row of the tap that lies over the output pixel.
    pub fn anchor(&self) -> (u32, u32) {
        self.anchor
    }

    /// Returns a row and a column whose outer product is this kernel, if it is separable. Each tap may be off by the
    /// relative `tolerance`.
    ///
    /// The row is divided by the greatest common divisor of its taps where there is a useful one. So whole numbers and
    /// binary fractions have factors of the same kind, and two passes round no more than one.
    pub(super) fn factors(&self, tolerance: f64) -> Option<[Vec<f64>; 2]> {
        let taps = self.taps();
        let width = self.size.width as usize;
        let pivot = (0..taps.len()).max_by(|&a, &b| taps[a].abs().total_cmp(&taps[b].abs()))?;
        let row = &taps[pivot - pivot % width..][..width];
        let gcd = |mut a: f64, mut b: f64| {
            while b != 0.0 {
                (a, b) = (b, a % b);
            }
            a.abs()
        };
        let common = row.iter().copied().fold(0.0, gcd);
        let unit = if common * 65_536.0 >= taps[pivot].abs() { common } else { taps[pivot] };
        let row: Vec<_> = row.iter().map(|tap| tap / unit).collect();
        let column: Vec<_> = taps.chunks(width).map(|taps| taps[pivot % width] / row[pivot % width]).collect();
        let products = column.iter().flat_map(|down| row.iter().map(move |across| down * across));
        let fits = products.zip(taps).all(|(product, tap)| (product - tap).abs() <= tolerance * tap.abs());
        fits.then_some([row, column])
    }
}

/// Writes rows of numbers that [`FromStr`](std::str::FromStr) can parse again. The anchor is not written.
impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |taps: &[f64]| taps.iter().map(f64::to_string).collect::<Vec<_>>().join(" ");
        f.write_str(&self.taps.chunks(self.size.width as usize).map(row).collect::<Vec<_>>().join("; "))
    }
}
