//! Runs a filter pass on the CPU, with strips of rows divided among the pool's threads.

use rayon::prelude::*;

use super::convolve::strip;
use crate::{
    Frame,
    backend::reference,
    filter::{Image, Op, Pass, Pixels, Sum, equalizing_table},
    isa::{Isa, with_simd},
};

pub(super) fn run(isa: Isa, pass: &Pass, input: &Pixels, output: &mut Image) {
    let to = pass.to;
    let height = pass.to.size.height as usize;
    if let (Op::Gray, None) = (&pass.op, pass.from.format()) {
        *output = reference::filter(pass, input);
        return;
    }
    let table = matches!(pass.op, Op::Equalize).then(|| equalizing_table(&histogram(input))).unwrap_or([0; 256]);
    // Each strip converts again the input rows that it shares with its neighbours, so a strip should be much taller
    // than the kernel.
    let tall = if let Op::Correlate(correlation) = &pass.op { 6 * correlation.size.height as usize } else { 0 };
    let rows = tall.max(32).min(height.div_ceil(rayon::current_num_threads()));
    let strips = output.bytes_mut().par_chunks_mut(rows * to.row_bytes()).enumerate();
    strips.for_each(|(index, out)| {
        let first = index * rows;
        if let Op::Correlate(correlation) = &pass.op {
            let strip = match correlation.sum {
                Sum::F32 => strip::<f32>,
                Sum::F64 => strip::<f64>,
                Sum::I32 => strip::<i32>,
            };
            return strip(isa, correlation, input, to, first, out);
        }
        for (out, row) in out.chunks_exact_mut(to.row_bytes()).zip((first..).map(|y| input.row(y))) {
            match (&pass.op, pass.from.format()) {
                (Op::Gray, Some(format)) => {
                    let row = Frame::packed(row, (to.size.width, 1), format);
                    with_simd!(isa, _simd => row.gray_row(0, out));
                }
                (Op::Equalize, _) => out.iter_mut().zip(row).for_each(|(out, &value)| *out = table[usize::from(value)]),
                (Op::Copy, _) => out.copy_from_slice(row),
                _ => unreachable!("users' kernels are sent to an OpenCL engine"),
            }
        }
    });
}

fn histogram(input: &Pixels) -> [u32; 256] {
    let add_row = |mut histogram: [u32; 256], y| {
        for &value in input.row(y) {
            histogram[usize::from(value)] += 1;
        }
        histogram
    };
    let rows = (0..input.layout.size.height as usize).into_par_iter().with_min_len(64);
    rows.fold(|| [0; 256], add_row).reduce(|| [0; 256], |a, b| std::array::from_fn(|value| a[value] + b[value]))
}
