//! Generates the correlation kernel for few taps.
//!
//! A thread computes a few quads in each of a few rows. It loads each input row under them once, and adds that row to
//! every sum that uses it. The generated variables are:
//!
//! | Name | Holds |
//! | --- | --- |
//! | `t<set>_<tap>` | A tap's value. |
//! | `s<set>_<y>_<x>` | The sums for the thread's quad `x` in its row `y`. |
//! | `u<row>_<unit>` | A unit of an input row, as it is stored. |
//! | `q<row>_<quad>` | A quad of an input row, converted for summing. |

use std::collections::BTreeSet;

use super::{
    spec::{CorrelationSpec, KernelSpec, QUAD, WorkSplit, quads_per_unit},
    statements::{LANES, Statements},
};
use crate::backend::gpu::{Compiler, KernelSource, Limits, filter::plane::MAX_ROWS, shader_files::text};

/// The table of taps starts with the delta and the scale.
const FIRST_TAP_IN_TABLE: usize = 2;
/// A correlation with at most this many taps leaves registers for more rows.
const FEWEST_TAPS: usize = 9;

/// A tap that is not zero.
struct Tap {
    set: usize,
    /// Its index within its set, row by row.
    index: usize,
    row: usize,
    /// The sample that it multiplies for the thread's first output sample, counted from the first unit that is loaded.
    first_sample: usize,
}

struct Generator {
    code: Statements,
    set_count: usize,
    taps_per_set: usize,
    taps: Vec<Tap>,
    /// The quads in one load, and in one store.
    source_unit: usize,
    target_unit: usize,
    /// The thread's outputs are this many quads wide, and this many rows high.
    across: usize,
    rows: usize,
}

/// Generates the kernel. `is_nonzero` has a flag for each tap of each set.
pub fn source(
    spec: &KernelSpec,
    correlation: &CorrelationSpec,
    is_nonzero: &[Vec<bool>],
    limits: Limits,
    threads: u32,
    rows: Option<u32>,
) -> (KernelSource, WorkSplit) {
    let taps_per_set = correlation.size.area() as usize;
    let rows = rows.unwrap_or(fastest_rows(limits, is_nonzero.len() * taps_per_set)).clamp(1, MAX_ROWS);
    let source_unit = quads_per_unit(spec.from);
    let target_unit = quads_per_unit(spec.to);
    let across = source_unit.max(target_unit);
    let mut generator = Generator {
        code: Statements::default(),
        set_count: is_nonzero.len(),
        taps_per_set,
        taps: nonzero_taps(correlation, is_nonzero),
        source_unit,
        target_unit,
        across,
        rows: rows as usize,
    };

    generator.declare_taps();
    generator.declare_sums();
    let input_rows = rows + correlation.size.height - 1;
    for row in 0..input_rows as usize {
        generator.load_row(row);
        generator.add_row(row);
    }
    generator.store_results();

    let text = generator.code.inserted_into(&text!("quads", "outcome", "direct"), "SUMS");
    let mut source = KernelSource::new("direct", threads, text, &[false, true, false]);
    source.constants.extend([
        ("ACROSS", across as u32),
        ("ROWS", rows),
        ("SOURCE_UNIT", (QUAD * source_unit) as u32),
        ("TARGET_UNIT", (QUAD * target_unit) as u32),
    ]);
    (source, WorkSplit { quads: across as u32, rows, block: None })
}

/// Returns the rows per thread that are fastest on an H100. With more rows, more sums share each load, until the
/// registers run out.
fn fastest_rows(limits: Limits, tap_count: usize) -> u32 {
    match limits.compiler {
        _ if limits.software => 1,
        Compiler::OpenCl if tap_count <= FEWEST_TAPS => 8,
        Compiler::OpenCl => 4,
        Compiler::VulkanOrMetal | Compiler::Direct3d => 2,
    }
}

fn nonzero_taps(correlation: &CorrelationSpec, is_nonzero: &[Vec<bool>]) -> Vec<Tap> {
    let width = correlation.size.width as usize;
    let mut taps = Vec::new();
    for (set, flags) in is_nonzero.iter().enumerate() {
        for index in (0..flags.len()).filter(|&index| flags[index]) {
            let column = index % width;
            let first_sample = correlation.shift + column * correlation.channels;
            taps.push(Tap { set, index, row: index / width, first_sample });
        }
    }
    taps
}

impl Tap {
    /// Returns the output row for which this tap lies on an input row, if the thread computes that output row.
    fn output_row(&self, input_row: usize, rows: usize) -> Option<usize> {
        input_row.checked_sub(self.row).filter(|&output_row| output_row < rows)
    }
}

impl Generator {
    fn declare_taps(&mut self) {
        for Tap { set, index, .. } in &self.taps {
            let place = FIRST_TAP_IN_TABLE + set * self.taps_per_set + index;
            self.code.push(&format!("var t{set}_{index} = taps[{place}]"));
        }
    }

    fn declare_sums(&mut self) {
        for set in 0..self.set_count {
            for y in 0..self.rows {
                for x in 0..self.across {
                    self.code.push(&format!("var s{set}_{y}_{x} = start"));
                }
            }
        }
    }

    /// Loads and converts the quads of an input row that any tap uses.
    fn load_row(&mut self, row: usize) {
        let mut quads = BTreeSet::new();
        for tap in self.taps.iter().filter(|tap| tap.output_row(row, self.rows).is_some()) {
            let end_sample = tap.first_sample + QUAD * self.across;
            quads.extend(tap.first_sample / QUAD..end_sample.div_ceil(QUAD));
        }
        let units: BTreeSet<_> = quads.iter().map(|quad| quad / self.source_unit).collect();
        for unit in units {
            self.code.push(&format!("var u{row}_{unit} = source[read_at + {row}u * read_pitch + {unit}u]"));
        }
        for quad in quads {
            let mut stored = format!("u{row}_{}", quad / self.source_unit);
            if self.source_unit > 1 {
                stored += &format!(".{}", LANES[quad % self.source_unit]);
            }
            self.code.push(&format!("var q{row}_{quad} = quad({stored})"));
        }
    }

    /// Adds an input row to every sum that uses it.
    fn add_row(&mut self, row: usize) {
        for tap in &self.taps {
            let Some(y) = tap.output_row(row, self.rows) else { continue };
            let Tap { set, index, .. } = tap;
            for x in 0..self.across {
                let samples = four_samples(row, tap.first_sample + QUAD * x);
                self.code.push(&format!("s{set}_{y}_{x} += t{set}_{index} * {samples}"));
            }
        }
    }

    fn store_results(&mut self) {
        let last_set = self.set_count - 1;
        let packing_function = if self.target_unit > 1 { "vec4" } else { "" };
        for y in 0..self.rows {
            for unit in 0..self.across / self.target_unit {
                let mut quads = Vec::new();
                for x in unit * self.target_unit..(unit + 1) * self.target_unit {
                    let centre = format!("centre + {y}u * centre_pitch + {}u", QUAD * x);
                    quads.push(format!("stored(finish(s0_{y}_{x}, s{last_set}_{y}_{x}, {centre}))"));
                }
                let value = format!("{packing_function}({})", quads.join(", "));
                self.code.push(&format!("result[write_at + {y}u * write_pitch + {unit}u] = {value}"));
            }
        }
    }
}

/// Generates the vector of four samples of a loaded row, from `first` on. They may lie in two quads.
fn four_samples(row: usize, first: usize) -> String {
    if first.is_multiple_of(QUAD) {
        return format!("q{row}_{}", first / QUAD);
    }
    let samples: Vec<_> =
        (first..first + QUAD).map(|sample| format!("q{row}_{}.{}", sample / QUAD, LANES[sample % QUAD])).collect();
    format!("four({})", samples.join(", "))
}
