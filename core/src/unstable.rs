//! Knobs and single passes for this project's own tests and benchmarks. Nothing here is part of the stable API.

use std::str::FromStr;

use crate::{AsFrame, Cascade, Detector, Error, Options, Params, Result, backend::Detail, report::Report};
pub use crate::{backend::cpu::simd_levels, plan::View};

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// Overrides of what the backends would choose, written `name=value,…`. None of them changes a result.
        #[derive(Clone, Debug, Default)]
        pub struct Tuning {
            /// `simd`: the instruction set of the `cpu` backend, one of [`simd_levels`].
            pub(crate) simd: Option<String>,
            $($(#[$doc])* pub(crate) $name: Option<u32>,)*
        }

        impl Tuning {
            fn number(&mut self, name: &str) -> Option<&mut Option<u32>> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)*
                    _ => None,
                }
            }
        }
    };
}

tuning! {
    /// 1 opens a wgpu device with the default limits and no optional feature.
    default_limits,
    /// The most workgroup memory to use, in KiB.
    workgroup_kb,
    /// The largest buffer to make, in KiB.
    buffer_kb,
    /// Threads in a workgroup of the scan.
    threads,
    /// The most rows of windows in a tile.
    tile_rows,
    /// Tile width, in units of 32 pixels.
    tile_halves,
    /// How many tree nodes may be compiled into straight-line code.
    unroll,
    /// The number of survivors at which a tile's threads start sharing windows.
    share_at,
    /// The most threads that share one window.
    sharers,
    /// Rows that one thread of a filter makes.
    filter_rows,
    /// Room for hits before the first overflow.
    hit_room,
    /// 1 takes the slow, exact path wherever the fast one has a margin of doubt.
    doubt_all,
    /// Batches that a stream keeps on a GPU at once.
    in_flight,
    /// Threads that copy a large frame to the device.
    copiers,
    /// Makes each GPU fail after this many scans, as if it had been unplugged.
    lose_after,
    /// 1 makes each GPU drop a hit, as a faulty driver might.
    miscount,
    /// 1 lets `auto` treat software GPUs as hardware.
    trust_software,
}

impl FromStr for Tuning {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut tuning = Self::default();
        for setting in text.split(',').filter(|setting| !setting.is_empty()) {
            let bad = || Error::Invalid(format!("`{setting}` is not a tuning setting"));
            match setting.split_once('=').ok_or_else(bad)? {
                ("simd", level) => tuning.simd = Some(level.to_owned()),
                (name, value) => *tuning.number(name).ok_or_else(bad)? = Some(value.parse().map_err(|_| bad())?),
            }
        }
        Ok(tuning)
    }
}

/// `options` with `tuning` applied.
pub fn tuned(options: Options, tuning: Tuning) -> Options {
    Options { tuning, ..options }
}

/// Scans any views of any frames in one job. Gives one report per view, with every window's outcome.
pub fn scan_views(
    detector: &mut Detector,
    cascade: &Cascade,
    frames: &[impl AsFrame],
    views: &[View],
    params: &Params,
) -> Result<Vec<Report>> {
    let frames: Vec<_> = frames.iter().map(AsFrame::as_frame).collect();
    Ok(detector
        .reports(cascade, &frames, views, params, Detail::Outcomes)?
        .into_iter()
        .map(Report::with_sorted_hits)
        .collect())
}

/// The pixels of each pyramid level that windows cover, as the detector's backend resamples them. Empty corners are 0.
pub fn pyramid(
    detector: &mut Detector,
    cascade: &Cascade,
    frames: &[impl AsFrame],
    views: &[View],
    params: &Params,
) -> Result<Vec<Vec<u8>>> {
    let frames: Vec<_> = frames.iter().map(AsFrame::as_frame).collect();
    detector.pyramid(cascade, &frames, views, params)
}

/// How many device buffers the detector has made so far.
pub fn buffers_made(detector: &Detector) -> usize {
    detector.buffers_made()
}

/// A filter that only copies: the yardstick for the others' times.
pub fn copy_filter() -> crate::filter::Filter {
    crate::filter::Filter::copy()
}
