//! Compiles a kernel at a size that the device accepts, and splits its workgroups into legal dispatches.

use std::ops::Range;

use super::{Compilation, Driver, KernelSource, Limits};
use crate::{Error, Result};

/// The most workgroups that every device accepts in one dispatch.
pub(super) const MAX_GROUPS: u32 = 65_535;

/// A compiled kernel and its workgroup size.
pub(super) struct CompiledKernel<D: Driver> {
    pub built: D::Kernel,
    pub threads: u32,
}

/// Compiles the kernel that `source` generates for some limits, and lowers the limits until the device accepts it. Also
/// returns the extra value that `source` gave with the accepted kernel.
pub(super) fn compile_to_fit<D: Driver, T>(
    driver: &D,
    mut limits: Limits,
    mut source: impl FnMut(Limits) -> (KernelSource, T),
) -> Result<(CompiledKernel<D>, T)> {
    loop {
        let (source, extra) = source(limits);
        match driver.compile(&source)? {
            Compilation::Built(built) => return Ok((CompiledKernel { built, threads: source.threads }, extra)),
            Compilation::TooLarge(cause) if source.threads <= 32 => {
                return Err(Error::Device(format!("it refuses the {} kernel at any size: {cause}", source.name)));
            }
            Compilation::TooLarge(_) => {
                limits.workgroup_threads = source.threads / 64 * 32;
                limits.workgroup_bytes -= limits.workgroup_bytes / 8;
            }
        }
    }
}

/// Splits a range of workgroups into (first, count) pairs. No count exceeds `most` or `MAX_GROUPS`.
pub(super) fn dispatch_ranges(range: Range<u32>, most: u32) -> impl Iterator<Item = (u32, u32)> {
    let most = most.min(MAX_GROUPS);
    range.clone().step_by(most as usize).map(move |first| (first, most.min(range.end - first)))
}
