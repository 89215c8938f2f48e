//! Turns a chain of filters into the few kinds of pass that backends run. What each filter means is decided here, so
//! that backends need to know only the passes.

use super::{
    Border, Depth, Direction, Filter, Kernel, Kind, Layout, UserKernel,
    kernel::{blur_taps, check_number},
};
use crate::{Error, Rect, Result, Size, limits::check_size};

/// OpenCV sums a kernel with fewer taps than this directly: in f32, starting from `delta`, row by row. The backends do
/// the same, so that they round as it does. A larger kernel may be summed in any order.
const DIRECT_TAPS: u64 = 50;

/// One operation that reads a whole picture and writes another.
#[derive(Clone, Debug)]
pub(crate) struct Pass {
    /// The index, in the chain, of the filter that this pass belongs to.
    pub step: usize,
    pub from: Layout,
    pub to: Layout,
    pub op: Op,
}

#[derive(Clone, Debug)]
pub(crate) enum Op {
    Correlate(Correlation),
    /// Converts 3 or 4 channels to brightness, or keeps the first of 2.
    Gray,
    /// Equalises the histogram of one 8-bit channel.
    Equalize,
    Copy,
    User(UserKernel),
}

/// The number type in which a correlation accumulates its sums.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sum {
    F32,
    F64,
    /// For sums of whole numbers that are too large for f32 to hold exactly.
    I32,
}

/// Computes `out(x, y) = scale · (delta + Σ tap(i, j) · in(origin + (x + i, y + j)))` for each channel.
#[derive(Clone, Debug)]
pub(crate) struct Correlation {
    pub size: Size,
    /// One or two sets of taps, each row by row. With two sets, the result is `sqrt(sum₁² + sum₂²)`.
    pub taps: Vec<Vec<f64>>,
    /// The input pixel under the first tap of the first output pixel. It may lie outside the picture.
    pub origin: (i32, i32),
    /// The part of the input that may be read. Outside it, `border` supplies the values.
    pub bounds: Rect,
    pub border: Border,
    pub delta: f64,
    pub scale: f64,
    pub sum: Sum,
    /// If set, the last channel is not filtered, but copied from the pixel under the tap at this column and row.
    pub alpha: Option<(u32, u32)>,
    /// Whether ties round up, as in OpenCV's fixed-point blur, instead of to even.
    pub half_up: bool,
}

impl Correlation {
    /// Returns whether the sum must be taken in OpenCV's own order. See `DIRECT_TAPS`.
    pub fn is_direct(&self) -> bool {
        self.size.area() < DIRECT_TAPS
    }

    /// Returns the rectangle of input, border included, that is read for an output of this size.
    pub fn reach(&self, output: Size) -> Rect {
        Rect::new(
            self.origin.0,
            self.origin.1,
            output.width + self.size.width - 1,
            output.height + self.size.height - 1,
        )
    }
}

/// Turns a histogram into the look-up table of OpenCV's `equalizeHist`, with the same f32 arithmetic.
pub(crate) fn equalizing_table(counts: &[u32; 256]) -> [u8; 256] {
    let darkest = counts.iter().position(|&count| count > 0).unwrap_or(0);
    let rest = counts[darkest + 1..].iter().sum::<u32>();
    let mut below = 0;
    std::array::from_fn(|value| {
        below += if value > darkest { counts[value] } else { 0 };
        if rest == 0 { value as u8 } else { (below as f32 * (255.0 / rest as f32)).round_ties_even() as u8 }
    })
}

/// The passes planned so far, with the index of the current filter and the layout of the latest result.
struct Planner {
    passes: Vec<Pass>,
    step: usize,
    layout: Layout,
}

/// Plans the passes of a chain for an input of this layout. If `last_depth` is set, the result is converted to it.
pub(crate) fn plan(filters: &[Filter], input: Layout, last_depth: Option<Depth>) -> Result<Vec<Pass>> {
    check_size(input.size)?;
    if input.size.area() == 0 {
        return Err(Error::Invalid(format!("a picture of {} has no pixels to filter", input.size)));
    }
    let mut planner = Planner { passes: Vec::new(), step: 0, layout: input };
    for (step, filter) in filters.iter().enumerate() {
        planner.step = step;
        planner.add(filter)?;
    }
    planner.convert(planner.layout.size.into(), last_depth.unwrap_or(planner.layout.depth));
    Ok(planner.passes)
}

fn sobel(direction: Direction) -> Vec<Vec<f64>> {
    let x = vec![-1.0, 0.0, 1.0, -2.0, 0.0, 2.0, -1.0, 0.0, 1.0];
    let y = vec![-1.0, -2.0, -1.0, 0.0, 0.0, 0.0, 1.0, 2.0, 1.0];
    match direction {
        Direction::Magnitude => vec![x, y],
        Direction::X => vec![x],
        Direction::Y => vec![y],
    }
}

impl Planner {
    fn push(&mut self, op: Op, to: Layout) {
        self.passes.push(Pass { step: self.step, from: self.layout, to, op });
        self.layout = to;
    }

    /// Returns the 1×1 correlation that crops to `region` and converts to `depth`.
    fn identity(&self, region: Rect, depth: Depth) -> Correlation {
        Correlation {
            size: Size::new(1, 1),
            taps: vec![vec![1.0]],
            origin: (region.x, region.y),
            bounds: self.layout.size.into(),
            border: Border::Constant,
            delta: 0.0,
            scale: 1.0,
            sum: if depth == Depth::F64 || self.layout.depth == Depth::F64 { Sum::F64 } else { Sum::F32 },
            alpha: None,
            half_up: false,
        }
    }

    /// Adds a pass that crops and converts, unless it would change nothing.
    fn convert(&mut self, region: Rect, depth: Depth) {
        let to = Layout { size: region.size(), depth, ..self.layout };
        if to != self.layout {
            self.push(Op::Correlate(self.identity(region, depth)), to);
        }
    }

    /// Checks one filter, and adds its passes.
    fn add(&mut self, filter: &Filter) -> Result<()> {
        let (from, whole) = (self.layout, Rect::from(self.layout.size));
        let region = filter.region.unwrap_or(whole);
        let depth = filter.depth.unwrap_or(from.depth);
        if region.intersect(whole) != Some(region) {
            let Rect { x, y, width, height } = region;
            let size = from.size;
            return Err(Error::Invalid(format!(
                "the region {x},{y},{width},{height} is not a part of the {size} picture"
            )));
        }
        let to = Layout { size: region.size(), depth, ..from };
        let bounds = if filter.isolated { region } else { whole };
        let plain = Correlation { bounds, border: filter.border, ..self.identity(region, depth) };
        let placed = |size: Size, (x, y): (u32, u32), taps, keeps_alpha: bool| Correlation {
            size,
            taps,
            origin: (region.x - x as i32, region.y - y as i32),
            alpha: (keeps_alpha && from.channels % 2 == 0).then_some((x, y)),
            ..plain.clone()
        };
        let of_kernel = |kernel: &Kernel, keeps_alpha| {
            placed(kernel.size(), kernel.anchor(), vec![kernel.taps().to_vec()], keeps_alpha)
        };
        match &filter.kind {
            Kind::Convolve { kernel, delta } => {
                let mut correlation = Correlation { delta: check_number("delta", *delta)?, ..of_kernel(kernel, false) };
                if needs_integers(&correlation, from.depth) {
                    correlation.sum = Sum::I32;
                }
                let factors = kernel.factors(if correlation.sum == Sum::F64 { 1e-15 } else { 2e-7 });
                self.correlate(correlation, factors, to);
            }
            &Kind::Sobel { direction, scale } => {
                let scale = check_number("the scale", scale)?;
                let gradient = sobel(direction);
                self.correlate(Correlation { scale, ..placed(Size::new(3, 3), (1, 1), gradient, true) }, None, to);
            }
            &Kind::Log { size, sigma, form } => {
                self.correlate(of_kernel(&Kernel::log(size, sigma, form)?, true), None, to)
            }
            &Kind::Blur { sigma } => {
                let eight_bit = from.depth == Depth::U8 && depth == Depth::U8;
                let line = blur_taps(sigma, if depth == from.depth { depth } else { Depth::F32 })?;
                let side = line.len() as u32;
                let taps = line.iter().flat_map(|y| line.iter().map(move |x| x * y));
                let blur = placed(Size::new(side, side), (side / 2, side / 2), vec![taps.collect()], false);
                self.correlate(Correlation { half_up: eight_bit, ..blur }, Some([line.clone(), line]), to);
            }
            Kind::Equalize if from.depth != Depth::U8 => {
                return Err(Error::Invalid(format!("equalising needs u8 samples, but is given {}", from.depth)));
            }
            Kind::Gray | Kind::Equalize => {
                self.convert(region, from.depth);
                if from.channels > 1 {
                    self.push(Op::Gray, Layout { channels: 1, ..self.layout });
                }
                if filter.kind == Kind::Equalize {
                    self.push(Op::Equalize, self.layout);
                }
                self.convert(to.size.into(), depth);
            }
            Kind::User(_) if plain.sum == Sum::F64 => {
                return Err(Error::Invalid("OpenCL's images cannot hold f64 samples: use f32".into()));
            }
            Kind::User(kernel) => {
                kernel.validate()?;
                self.convert(bounds, from.depth);
                self.push(Op::User(kernel.clone()), Layout { depth, ..self.layout });
                self.convert(Rect { x: region.x - bounds.x, y: region.y - bounds.y, ..region }, depth);
            }
            Kind::Copy => self.push(Op::Copy, from),
        }
        Ok(())
    }

    /// Adds a correlation. A large kernel that is separable into `factors` becomes one pass along the rows and one down
    /// the columns.
    fn correlate(&mut self, whole: Correlation, factors: Option<[Vec<f64>; 2]>, to: Layout) {
        let Size { width, height } = whole.size;
        let is_worth_separating = !whole.is_direct() && width > 1 && height > 1 && whole.sum != Sum::I32;
        let Some([row, column]) = factors.filter(|_| is_worth_separating) else {
            return self.push(Op::Correlate(whole), to);
        };
        // The first pass also computes the rows above and below the output, so the second needs no border.
        let size = Size::new(to.size.width, whole.reach(to.size).height);
        let depth = if whole.sum == Sum::F64 { Depth::F64 } else { Depth::F32 };
        let down = Correlation {
            size: Size::new(1, height),
            taps: vec![column],
            origin: (0, 0),
            bounds: size.into(),
            ..whole
        };
        let across = Correlation { size: Size::new(width, 1), taps: vec![row], delta: 0.0, half_up: false, ..whole };
        self.push(Op::Correlate(across), Layout { size, depth, ..to });
        self.push(Op::Correlate(down), to);
    }
}

/// Returns whether a large kernel of whole numbers should be summed in i32. OpenCV sums such a kernel on 16-bit samples
/// in f64, and f32 would be less exact once a sum exceeds 2^24.
fn needs_integers(correlation: &Correlation, depth: Depth) -> bool {
    let Some((least, most)) = depth.range() else { return false };
    let taps = &correlation.taps[0];
    let delta = correlation.delta;
    let largest = taps.iter().map(|tap| tap.abs() * most.max(-least)).sum::<f64>() + delta.abs();
    let whole = taps.iter().chain([&delta]).all(|value| value.fract() == 0.0);
    whole
        && correlation.sum == Sum::F32
        && !correlation.is_direct()
        && (16_777_216.0..2_147_483_647.0).contains(&largest)
}
