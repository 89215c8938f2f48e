//! Reads an OpenCL compiler's log, which is the only place where a driver says why a kernel did not build.

/// What the drivers of NVIDIA, AMD, Intel and Apple call workgroup memory.
const WORKGROUP_MEMORY: [&str; 6] =
    ["shared data", "shared memory", "local data", "local memory", "slm size", "threadgroup memory"];
const TOO_MUCH: [&str; 2] = ["too much", "exceed"];

/// Returns whether the log says that the kernel needs too much workgroup memory. A smaller tile mends that, and any
/// other failure must be reported.
pub(super) fn lacks_workgroup_memory(log: &str) -> bool {
    let says_one_of = |line: &str, phrases: &[&str]| phrases.iter().any(|phrase| line.contains(phrase));
    log.to_lowercase().lines().any(|line| says_one_of(line, &WORKGROUP_MEMORY) && says_one_of(line, &TOO_MUCH))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_lack_of_workgroup_memory_counts_as_too_large() {
        for (log, is_too_large) in [
            ("ptxas error   : Entry function 'scan' uses too much shared data (0xc004 bytes, 0xc000 max)", true),
            ("error: local memory (65540) exceeds limit (65536) in 'scan'", true),
            ("error: Total SLM size exceeds the hardware limit", true),
            ("error: bracket nesting level exceeded maximum of 256", false),
            ("error: shift count exceeds the width of its type\nnote: declared in local memory", false),
        ] {
            assert_eq!(lacks_workgroup_memory(log), is_too_large, "{log}");
        }
    }
}
