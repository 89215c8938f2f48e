//! The filter passes in plain scalar code, one sample at a time. They define the right answer for the other backends.

use crate::filter::{Correlation, Image, Op, Pass, Pixels, Samples, Sum, equalizing_table};

pub(crate) fn run(pass: &Pass, input: &Pixels) -> Image {
    let size = pass.to.size;
    let channels = pass.to.channels;
    let pixels = || (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y)));
    let mut counts = [0; 256];
    if let Op::Equalize = pass.op {
        for (x, y) in pixels() {
            counts[input.value(x, y, 0) as usize] += 1;
        }
    }
    let table = equalizing_table(&counts);
    let sample = |x, y, channel| match &pass.op {
        Op::Correlate(correlation) => correlate(correlation, input, x, y, channel),
        Op::Gray => gray(input, x, y),
        Op::Equalize => table[input.value(x, y, 0) as usize].into(),
        Op::Copy => input.value(x, y, channel),
        Op::User(_) => unreachable!("users' kernels are sent to an OpenCL engine"),
    };
    let values = pixels().flat_map(|(x, y)| (0..channels).map(move |channel| (x, y, channel)));
    let samples = Samples::from_values(pass.to.depth, values.map(|(x, y, channel)| sample(x, y, channel)));
    Image::of_layout(pass.to, samples)
}

fn correlate(correlation: &Correlation, input: &Pixels, x: u32, y: u32, channel: usize) -> f64 {
    let Correlation { size, origin, bounds, border, .. } = *correlation;
    let input_under_tap = |column: u32, row: u32| {
        let x = border.inside(origin.0 + (x + column) as i32 - bounds.x, bounds.width);
        let y = border.inside(origin.1 + (y + row) as i32 - bounds.y, bounds.height);
        x.zip(y).map_or(0.0, |(x, y)| input.value(bounds.x as u32 + x, bounds.y as u32 + y, channel))
    };
    if let Some((column, row)) = correlation.alpha.filter(|_| channel + 1 == input.layout.channels) {
        return input_under_tap(column, row);
    }
    // A small kernel is summed in f32, as OpenCV does it, so each intermediate result is rounded. Others use f64.
    let in_f32 = correlation.sum == Sum::F32 && correlation.is_direct();
    let rounded = |value: f64| if in_f32 { f64::from(value as f32) } else { value };
    let sum = |taps: &[f64]| {
        let taps = (0..).zip(taps).filter(|(_, tap)| **tap != 0.0);
        taps.fold(rounded(correlation.delta), |sum, (index, &tap)| {
            rounded(sum + rounded(rounded(tap) * input_under_tap(index % size.width, index / size.width)))
        })
    };
    let value = match &correlation.taps[..] {
        [x, y] => rounded(sum(x).hypot(sum(y))),
        taps => sum(&taps[0]),
    };
    let value = rounded(value * rounded(correlation.scale));
    if correlation.half_up { (value + 0.5).floor() } else { value }
}

fn gray(input: &Pixels, x: u32, y: u32) -> f64 {
    let channel = |channel| input.value(x, y, channel);
    match (input.layout.channels, input.layout.depth.range()) {
        (2, _) => channel(0),
        (_, None) => 0.299 * channel(0) + 0.587 * channel(1) + 0.114 * channel(2),
        (_, Some(_)) => ((9798.0 * channel(0) + 19235.0 * channel(1) + 3735.0 * channel(2)) / 32768.0 + 0.5).floor(),
    }
}
