//! Chooses the SIMD instruction set. Holding an [`Isa`] value proves that this processor supports it.

use fearless_simd::{Fallback, Level, Simd, SimdBase};

#[derive(Clone, Copy)]
pub(crate) enum Isa {
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "x86_64")]
    Sse4(fearless_simd::Sse4_2),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
    Portable(Fallback),
}

/// Compiles `$body` once for each instruction set, and runs the version for `$isa`. Everything that the body calls must
/// be `#[inline(always)]`, or it is compiled without those instructions.
macro_rules! with_simd {
    ($isa:expr, $simd:ident => $body:expr) => {
        match $isa {
            #[cfg(target_arch = "x86_64")]
            Isa::Avx512($simd) => with_simd!(@ $simd, $body),
            #[cfg(target_arch = "x86_64")]
            Isa::Avx2($simd) => with_simd!(@ $simd, $body),
            #[cfg(target_arch = "x86_64")]
            Isa::Sse4($simd) => with_simd!(@ $simd, $body),
            #[cfg(target_arch = "aarch64")]
            Isa::Neon($simd) => with_simd!(@ $simd, $body),
            Isa::Portable($simd) => with_simd!(@ $simd, $body),
        }
    };
    (@ $simd:ident, $body:expr) => {
        fearless_simd::Simd::vectorize($simd, #[inline(always)] || $body)
    };
}
pub(crate) use with_simd;

impl Isa {
    /// Returns the instruction sets that this processor has, with their names, the fastest first.
    pub fn available() -> Vec<(&'static str, Self)> {
        let _level = Level::new();
        let all = [
            #[cfg(target_arch = "x86_64")]
            _level.as_avx512().map(|simd| ("avx512", Self::Avx512(simd))),
            #[cfg(target_arch = "x86_64")]
            _level.as_avx2().map(|simd| ("avx2", Self::Avx2(simd))),
            #[cfg(target_arch = "x86_64")]
            _level.as_sse4_2().map(|simd| ("sse4.2", Self::Sse4(simd))),
            #[cfg(target_arch = "aarch64")]
            _level.as_neon().map(|simd| ("neon", Self::Neon(simd))),
            Some(("portable", Self::Portable(Fallback::new()))),
        ];
        all.into_iter().flatten().collect()
    }

    /// Returns the fastest instruction set that this processor has.
    pub fn best() -> Self {
        static BEST: std::sync::LazyLock<Isa> = std::sync::LazyLock::new(|| Isa::available()[0].1);
        *BEST
    }

    /// Returns the number of 32-bit lanes in a vector, which is the number of windows in a pack.
    pub fn lanes(self) -> usize {
        fn of<S: Simd>(_: S) -> usize {
            S::i32s::LEN
        }
        with_simd!(self, simd => of(simd))
    }
}

/// Returns the names of the instruction sets that the `cpu` backend can use on this machine. The first is the default.
#[cfg(feature = "testing")]
pub fn simd_levels() -> Vec<&'static str> {
    Isa::available().into_iter().map(|(name, _)| name).collect()
}
