//! Generates the source of the filter kernels, in WGSL or OpenCL C: their type definitions and their unrolled sums.
//!
//! The kernels handle samples in quads, which are four consecutive samples whatever the number of channels. The same
//! channel of the next pixel is simply `channels` samples further on.

use std::{collections::BTreeSet, fmt::Write};

use super::plane::MAX_ROWS;
use crate::{
    Size,
    backend::gpu::{Dialect, KernelSource, Limits, dialect::text},
    filter::{Correlation, Depth, Layout, Sum},
};

/// Everything that a filter kernel is specialised for. The taps' values are not included, so they can change without a
/// new compilation.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct KernelSpec {
    pub from: Depth,
    pub to: Depth,
    pub sum: Sum,
    pub kind: Kind,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Kind {
    Pad,
    Copy,
    Equalize,
    Gray { channels: usize },
    Correlate(CorrelationSpec),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct CorrelationSpec {
    size: Size,
    channels: usize,
    /// For the `direct` kernel, which taps of each set are not zero. `None` selects the `tiled` kernel.
    direct: Option<Vec<Vec<bool>>>,
    /// The offset, in samples, of the first tap within the aligned unit that the `direct` kernel loads.
    shift: usize,
    alpha: bool,
    scaled: bool,
    half_up: bool,
}

impl CorrelationSpec {
    /// `first` is the index of the input sample under the first tap of the first output sample.
    pub fn new(correlation: &Correlation, from: Layout, first: usize) -> Self {
        let nonzero = |taps: &Vec<f64>| taps.iter().map(|&tap| tap != 0.0).collect();
        let direct = correlation.is_direct().then(|| correlation.taps.iter().map(nonzero).collect());
        Self {
            size: correlation.size,
            channels: from.channels,
            shift: if correlation.is_direct() { first % (4 * unit_quads(from.depth)) } else { 0 },
            direct,
            alpha: correlation.alpha.is_some(),
            scaled: correlation.scale != 1.0,
            half_up: correlation.half_up,
        }
    }
}

/// How a kernel divides the output among its threads.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct WorkSplit {
    /// The width, in quads, that one thread computes. For the `tiled` kernel it is that of a whole workgroup.
    pub quads: u32,
    /// The number of rows that the same thread or workgroup computes.
    pub rows: u32,
    /// For the `tiled` kernel, the size of the block of taps that is applied to one loaded tile.
    pub block: Option<Size>,
}

/// Returns the number of quads in one load or store of the `direct` kernel. Bytes are moved sixteen at a time.
fn unit_quads(depth: Depth) -> usize {
    if depth == Depth::U8 { 4 } else { 1 }
}

/// Collects generated statements, in the syntax of either language.
struct Writer {
    dialect: Dialect,
    text: String,
}

impl Writer {
    fn line(&mut self, line: std::fmt::Arguments) {
        let _ = writeln!(self.text, "    {line}");
    }

    fn declare(&mut self, kind: &str, name: std::fmt::Arguments, value: std::fmt::Arguments) {
        let kind = if self.dialect == Dialect::Wgsl { "var" } else { kind };
        self.line(format_args!("{kind} {name} = {value};"));
    }
}

macro_rules! declare {
    ($writer:expr, $kind:literal $name:literal = $($value:tt)*) => {
        $writer.declare($kind, format_args!($name), format_args!($($value)*))
    };
}

const LANES: [char; 4] = ['x', 'y', 'z', 'w'];

impl KernelSpec {
    /// Generates the kernel. `rows` overrides the number of rows that one thread computes.
    pub fn source(&self, dialect: Dialect, limits: Limits, rows: Option<u32>) -> (KernelSource, WorkSplit) {
        let threads = limits.workgroup_threads.clamp(32, 128) / 32 * 32;
        let quad = WorkSplit { quads: 1, rows: 1, block: None };
        let (mut source, split) = match &self.kind {
            Kind::Pad => (KernelSource::new("pad", threads, text!(dialect, "quads", "pad"), &[false, true]), quad),
            Kind::Copy => (KernelSource::new("copy", threads, text!(dialect, "quads", "copy"), &[false, true]), quad),
            Kind::Equalize => (
                KernelSource::new("equalize", threads, text!(dialect, "quads", "equalize"), &[false, true, true]),
                quad,
            ),
            &Kind::Gray { channels } => {
                let mut source =
                    KernelSource::new("to_gray", threads, text!(dialect, "quads", "to_gray"), &[false, true]);
                source.constants.extend([("CHANNELS", channels as u32), ("WHOLE", self.from.range().is_some().into())]);
                (source, quad)
            }
            Kind::Correlate(sums) => {
                let (mut source, split) = match &sums.direct {
                    Some(nonzero) => {
                        self.direct(sums, nonzero, dialect, threads, rows.or(limits.software.then_some(1)))
                    }
                    None => self.tiled(sums, dialect, limits, rows),
                };
                source.constants.extend([
                    ("CHANNELS", sums.channels as u32),
                    ("ALPHA", sums.alpha.into()),
                    ("SCALED", sums.scaled.into()),
                    ("HALF_UP", sums.half_up.into()),
                    ("MAGNITUDE", sums.direct.as_ref().is_some_and(|sets| sets.len() == 2).into()),
                ]);
                (source, split)
            }
        };
        source.text.insert_str(0, &self.types(dialect));
        (source, split)
    }

    /// Generates the definitions that quads.wgsl and quads.cl rely on: the type `Sum`, the stored types, the
    /// conversions `quad` (stored to sums) and `stored` (sums to stored), and `load`. For OpenCL, macros select them.
    fn types(&self, dialect: Dialect) -> String {
        let direct = matches!(self.kind, Kind::Correlate(CorrelationSpec { direct: Some(_), .. }));
        let [wide_source, wide_target] = [self.from, self.to].map(|depth| direct && unit_quads(depth) == 4);
        let [from, to] = [self.from, self.to].map(<&str>::from);
        if dialect == Dialect::OpenCl {
            let sum = [(Sum::F32, "float"), (Sum::F64, "double")]
                .iter()
                .find(|sum| sum.0 == self.sum)
                .map_or("int", |sum| sum.1);
            return format!(
                "#define SUM_{sum}\n#define FROM_{from}\n#define TO_{to}\n#define WIDE_SOURCE {}\n#define WIDE_TARGET {}\n",
                u8::from(wide_source),
                u8::from(wide_target)
            );
        }
        let stored = |depth| match depth {
            Depth::U8 => "u32",
            Depth::U16 | Depth::I16 => "vec2<u32>",
            Depth::F32 => "vec4<f32>",
            Depth::F64 => "vec4<f64>",
        };
        let unit = |depth, wide| if wide { "vec4<u32>" } else { stored(depth) };
        let sum =
            [(Sum::F32, "f32"), (Sum::F64, "f64")].iter().find(|sum| sum.0 == self.sum).map_or("i32", |sum| sum.1);
        let read = if self.from.range().is_some() { format!("from_{from}(q)") } else { "Sum4(q)".to_owned() };
        let write = if self.to.range().is_some() { format!("to_{to}(q)") } else { format!("vec4<{to}>(q)") };
        format!(
            "alias Sum = {sum};\nalias Real4 = vec4<{}>;\nalias SourceUnit = {};\nalias TargetUnit = {};\n\
             fn quad(q: {}) -> Sum4 {{ return {read}; }}\nfn stored(q: Sum4) -> {} {{ return {write}; }}\n\
             fn load(at: u32) -> Sum4 {{ return quad(source[{}); }}\n",
            if self.sum == Sum::F64 { "f64" } else { "f32" },
            unit(self.from, wide_source),
            unit(self.to, wide_target),
            stored(self.from),
            stored(self.to),
            if wide_source { "at / 4u][at % 4u]" } else { "at]" },
        )
    }

    /// Generates the kernel for few taps. A thread loads each input row under its outputs once, and adds that row to
    /// every sum that uses it.
    fn direct(
        &self,
        sums: &CorrelationSpec,
        nonzero: &[Vec<bool>],
        dialect: Dialect,
        threads: u32,
        rows: Option<u32>,
    ) -> (KernelSource, WorkSplit) {
        let width = sums.size.width as usize;
        let height = sums.size.height as usize;
        let from_unit = unit_quads(self.from);
        let to_unit = unit_quads(self.to);
        let across = from_unit.max(to_unit);
        // With more rows per thread, more sums share each load, until the registers run out. These counts are the
        // fastest on an H100.
        let usual = match (dialect, nonzero.len() * width * height) {
            (Dialect::OpenCl, ..=9) => 8,
            (Dialect::OpenCl, _) => 4,
            (Dialect::Wgsl, _) => 2,
        };
        let rows = rows.unwrap_or(usual).clamp(1, MAX_ROWS) as usize;
        let mut code = Writer { dialect, text: String::new() };
        let taps: Vec<_> = (nonzero.iter().enumerate())
            .flat_map(|(set, nonzero)| (0..nonzero.len()).filter(|&tap| nonzero[tap]).map(move |tap| (set, tap)))
            .collect();
        for &(set, tap) in &taps {
            declare!(code, "Sum" "t{set}_{tap}" = "taps[{}]", 2 + set * width * height + tap);
        }
        for (set, y, x) in
            (0..nonzero.len()).flat_map(|set| (0..rows * across).map(move |at| (set, at / across, at % across)))
        {
            declare!(code, "Sum4" "s{set}_{y}_{x}" = "start");
        }
        for row in 0..rows + height - 1 {
            let taps_on_row = || taps.iter().filter(move |(_, tap)| (tap / width..tap / width + rows).contains(&row));
            let first_sample = |tap: usize| sums.shift + tap % width * sums.channels;
            let quads: BTreeSet<_> = taps_on_row()
                .flat_map(|&(_, tap)| first_sample(tap) / 4..(first_sample(tap) + 4 * across).div_ceil(4))
                .collect();
            for unit in quads.iter().map(|quad| quad / from_unit).collect::<BTreeSet<_>>() {
                declare!(code, "SourceUnit" "u{row}_{unit}" = "source[read_at + {row}u * read_pitch + {unit}u]");
            }
            for quad in quads {
                let part = if from_unit == 4 { format!(".{}", LANES[quad % 4]) } else { String::new() };
                declare!(code, "Sum4" "q{row}_{quad}" = "quad(u{row}_{}{part})", quad / from_unit);
            }
            for (&(set, tap), x) in taps_on_row().flat_map(|tap_in_set| (0..across).map(move |x| (tap_in_set, x))) {
                let first = first_sample(tap) + 4 * x;
                let samples = match first % 4 {
                    0 => format!("q{row}_{}", first / 4),
                    _ => {
                        let lanes = [0, 1, 2, 3]
                            .map(|lane| first + lane)
                            .map(|at| format!("q{row}_{}.{}", at / 4, LANES[at % 4]));
                        format!("four({})", lanes.join(", "))
                    }
                };
                code.line(format_args!("s{set}_{}_{x} += t{set}_{tap} * {samples};", row - tap / width));
            }
        }
        for (y, unit) in (0..rows).flat_map(|y| (0..across / to_unit).map(move |unit| (y, unit))) {
            let last = nonzero.len() - 1;
            let result = |x: usize| {
                format!("stored(FINISH(s0_{y}_{x}, s{last}_{y}_{x}, centre + {y}u * centre_pitch + {}u))", 4 * x)
            };
            let results: Vec<_> = (unit * to_unit..(unit + 1) * to_unit).map(result).collect();
            let join = if to_unit == 4 { "four_words" } else { "" };
            code.line(format_args!(
                "result[write_at + {y}u * write_pitch + {unit}u] = {join}({});",
                results.join(", ")
            ));
        }
        let text = text!(dialect, "quads", "outcome", "direct").replace("    // GENERATED SUMS\n", &code.text);
        let mut source = KernelSource::new("direct", threads, text, &[false, true, false]);
        let [across, rows, from_unit, to_unit] = [across, rows, from_unit, to_unit].map(|value| value as u32);
        source.constants.extend([
            ("ACROSS", across),
            ("ROWS", rows),
            ("SOURCE_UNIT", 4 * from_unit),
            ("TARGET_UNIT", 4 * to_unit),
        ]);
        (source, WorkSplit { quads: across, rows, block: None })
    }

    /// Generates the kernel for many taps. A workgroup loads a tile of the input into workgroup memory. Each thread
    /// then slides down every column of taps, and computes one quad in each of several rows. If the taps are too many
    /// for one tile, they are applied one block at a time.
    fn tiled(
        &self,
        sums: &CorrelationSpec,
        dialect: Dialect,
        limits: Limits,
        rows: Option<u32>,
    ) -> (KernelSource, WorkSplit) {
        let most_rows = rows
            .unwrap_or(if limits.software {
                2
            } else if dialect == Dialect::Wgsl {
                4
            } else {
                MAX_ROWS
            })
            .clamp(1, MAX_ROWS);
        // The candidate shapes, largest first, as (threads across, rows per thread, longest side of a block).
        let shapes =
            [(32, 8, 16), (16, 8, 16), (16, 4, 16), (16, 4, 8), (8, 2, 8), (8, 1, 4)].map(|(across, rows, side)| {
                let even = |taps: u32| taps.div_ceil(taps.div_ceil(side));
                let block = Size::new(even(sums.size.width), even(sums.size.height));
                let rows = most_rows.min(rows);
                let quads = across + (3 + (block.width - 1) * sums.channels as u32).div_ceil(4);
                // With the 2 extra cells in the pitch, two rows of 16 threads use different memory banks.
                (across, rows, block, quads, 4 * quads + if across == 16 { 2 } else { 0 }, 4 * rows + block.height - 1)
            });
        let bytes = if self.sum == Sum::F64 { 8 } else { 4 };
        let fits = |&(across, _, _, _, pitch, height): &(u32, u32, Size, u32, u32, u32)| {
            4 * across <= limits.workgroup_threads && pitch * height * bytes <= limits.workgroup_bytes
        };
        let (across, rows, block, quads, pitch, height) = shapes.into_iter().find(fits).unwrap_or(shapes[5]);

        let [mut slide, mut fold, mut store] = [(); 3].map(|()| Writer { dialect, text: String::new() });
        for tap in 0..block.height {
            declare!(slide, "Sum" "t{tap}" = "taps[first_tap + {tap}]");
        }
        for row in 0..rows + block.height - 1 {
            let cells = LANES.map(|lane| format!("tile[cells.{lane} + {}]", row * pitch));
            declare!(slide, "Sum4" "q{row}" = "four({})", cells.join(", "));
            for y in (row + 1).saturating_sub(block.height)..rows.min(row + 1) {
                slide.line(format_args!("parts[{y}] += t{} * q{row};", row - y));
            }
        }
        for y in 0..rows {
            fold.line(format_args!("sums[{y}] += parts[{y}];"));
            let value = format!("stored(FINISH(start + sums[{y}], start, centre + {y}u * centre_pitch))");
            store.line(format_args!("result[write_at + {y}u * write_pitch] = {value};"));
        }
        let text = [("SUMS", slide), ("FOLD", fold), ("STORES", store)]
            .iter()
            .fold(text!(dialect, "quads", "outcome", "tiled"), |text, (name, code)| {
                text.replace(&format!("    // GENERATED {name}\n"), &code.text)
            });
        let mut source = KernelSource::new("tiled", 4 * across, text, &[false, true, false]);
        source.constants.extend([
            ("ACROSS", across),
            ("ROWS", rows),
            ("KERNEL_WIDTH", sums.size.width),
            ("KERNEL_HEIGHT", sums.size.height),
            ("BLOCK_WIDTH", block.width),
            ("BLOCK_HEIGHT", block.height),
            ("TILE_QUADS", quads),
            ("TILE_PITCH", pitch),
            ("TILE_HEIGHT", height),
        ]);
        (source, WorkSplit { quads: across, rows: 4 * rows, block: Some(block) })
    }
}
