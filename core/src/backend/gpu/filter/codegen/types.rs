//! Generates the definitions that quads.wgsl relies on: the type `Sum`, the stored types, the conversions `quad` (stored
//! to sums) and `stored` (sums to stored), and `load`.

use super::spec::{KernelSpec, Kind, quads_per_unit};
use crate::filter::{Depth, Sum};

/// Returns true if the kernel moves samples of this depth several quads at a time.
fn is_wide(spec: &KernelSpec, depth: Depth) -> bool {
    let is_direct = matches!(&spec.kind, Kind::Correlate(correlation) if correlation.direct_taps.is_some());
    is_direct && quads_per_unit(depth) > 1
}

pub fn definitions(spec: &KernelSpec) -> String {
    let KernelSpec { from, to, .. } = *spec;
    let sum = match spec.sum {
        Sum::F32 => "f32",
        Sum::F64 => "f64",
        Sum::I32 => "i32",
    };
    let real = if spec.sum == Sum::F64 { "f64" } else { "f32" };
    let unit_type = |depth| if is_wide(spec, depth) { "vec4<u32>" } else { quad_type(depth) };
    let is_whole = |depth: Depth| depth.range().is_some();
    let to_sums = if is_whole(from) { format!("from_{from}") } else { "Sum4".to_owned() };
    let to_stored = if is_whole(to) { format!("to_{to}") } else { format!("vec4<{to}>") };
    let source_quad = if is_wide(spec, from) { "source[at / 4u][at % 4u]" } else { "source[at]" };
    let lines = [
        format!("alias Sum = {sum};"),
        format!("alias Real4 = vec4<{real}>;"),
        format!("alias SourceUnit = {};", unit_type(from)),
        format!("alias TargetUnit = {};", unit_type(to)),
        format!("fn quad(q: {}) -> Sum4 {{ return {to_sums}(q); }}", quad_type(from)),
        format!("fn stored(q: Sum4) -> {} {{ return {to_stored}(q); }}", quad_type(to)),
        format!("fn load(at: u32) -> Sum4 {{ return quad({source_quad}); }}"),
    ];
    lines.map(|line| line + "\n").concat()
}

/// Returns the type that stores one quad. WGSL has no small integers, so those are packed into words.
fn quad_type(depth: Depth) -> &'static str {
    match depth {
        Depth::U8 => "u32",
        Depth::U16 | Depth::I16 => "vec2<u32>",
        Depth::F32 => "vec4<f32>",
        Depth::F64 => "vec4<f64>",
    }
}
