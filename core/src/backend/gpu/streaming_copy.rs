//! Copies pixels into staging memory with non-temporal stores, which bypass the CPU's caches.
//!
//! An ordinary store would fetch each cache line before overwriting it, and the GPU would then have to take the line
//! back from that core's cache.

#![allow(unsafe_code, reason = "non-temporal stores have no safe form")]

/// Shorter runs, such as the single rows of a padded frame, are copied in the ordinary way, so that the fence after
/// non-temporal stores is paid for rarely.
const SHORTEST_STREAMED_RUN: usize = 32 << 10;
const CACHE_LINE: usize = 64;

/// Copies `from` to `to`, which must have the same length.
///
/// # Safety
/// `to` must be valid for writes, and nothing else may use that memory during the call.
pub(crate) unsafe fn copy_to_staging(to: *mut [u8], from: &[u8]) {
    assert_eq!(to.len(), from.len());
    let to = to.cast::<u8>();
    let head = if from.len() < SHORTEST_STREAMED_RUN { from.len() } else { to.addr().wrapping_neg() % CACHE_LINE };
    let (lines, tail) = from[head..].as_chunks();
    // SAFETY: the three parts together are as long as `to`, and `head` ends at a cache line if any line follows it.
    unsafe {
        to.copy_from_nonoverlapping(from.as_ptr(), head);
        if !lines.is_empty() {
            stream_lines(to.add(head), lines);
        }
        to.add(from.len() - tail.len()).copy_from_nonoverlapping(tail.as_ptr(), tail.len());
    }
}

/// # Safety
/// `to` must be the start of a cache line, and valid for writing all of `lines`.
#[cfg(target_arch = "x86_64")]
unsafe fn stream_lines(to: *mut u8, lines: &[[u8; CACHE_LINE]]) {
    use std::arch::x86_64::{__m128i, _mm_sfence, _mm_stream_si128};
    // SAFETY: every x86-64 CPU has SSE2. The fence orders the stores before whatever this thread does next.
    unsafe {
        for (index, line) in lines.iter().enumerate() {
            for (quarter, bytes) in bytemuck::cast::<_, [__m128i; 4]>(*line).into_iter().enumerate() {
                _mm_stream_si128(to.cast::<__m128i>().add(4 * index + quarter), bytes);
            }
        }
        _mm_sfence();
    }
}

/// Rust offers non-temporal stores on x86 alone, so other processors make an ordinary copy.
#[cfg(not(target_arch = "x86_64"))]
unsafe fn stream_lines(to: *mut u8, lines: &[[u8; CACHE_LINE]]) {
    // SAFETY: the caller has made sure that `to` is valid for writing all of `lines`.
    unsafe { to.copy_from_nonoverlapping(lines.as_ptr().cast(), size_of_val(lines)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_is_copied_whole_and_nothing_beside_it_changes_at_any_alignment() {
        let source = Vec::from_iter((0..2 * SHORTEST_STREAMED_RUN).map(|index| (1 + index % 251) as u8));
        for length in [0, 1, 100].into_iter().chain([0, 1, 2, 64, 65, 130].map(|more| SHORTEST_STREAMED_RUN - 1 + more))
        {
            for start in 0..=CACHE_LINE {
                let from = &source[start % 7..][..length];
                let mut copy = vec![0; length + 3 * CACHE_LINE];
                let mut expected = copy.clone();
                expected[start..][..length].copy_from_slice(from);
                // SAFETY: the pointer comes from an exclusive borrow.
                unsafe { copy_to_staging(&mut copy[start..][..length], from) };
                assert!(copy == expected, "{length} bytes at {start}");
            }
        }
    }
}
