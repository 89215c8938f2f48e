//! Overrides of the backends' own choices, with which tests reach rare paths and benchmarks try other sizes.
//!
//! They can be set only with the `testing` feature, and without it the simulated faults are not compiled at all.

use super::device::DeviceKind;

/// Declares `Tuning` with one optional number for each name, and the look-up of those fields by name.
macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// Overrides of what the backends would choose, written `name=value,…`. Apart from the simulated faults, none
        /// of them changes a result.
        #[derive(Clone, Debug, Default)]
        pub struct Tuning {
            /// `simd`: the instruction set of the `cpu` backend, one of [`simd_levels`](crate::testing::simd_levels).
            pub(crate) simd: Option<String>,
            /// `shaders`: a folder in which a wgpu device saves each shader. It then generates those of a hardware GPU.
            pub(crate) shaders: Option<std::path::PathBuf>,
            $($(#[$doc])* pub(crate) $name: Option<u32>,)*
        }

        #[cfg(feature = "testing")]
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
    /// Set to 1 to open a wgpu device with the default limits and no optional feature.
    default_limits,
    /// The most workgroup memory to use, in KiB.
    workgroup_kb,
    /// The largest buffer to allocate, in KiB.
    buffer_kb,
    /// The number of threads in a workgroup of the scan.
    threads,
    /// The most rows of windows in a tile.
    tile_rows,
    /// The greatest width of a tile, in units of 32 pixels.
    tile_halves,
    /// How many tree nodes may be compiled into straight-line code.
    unroll,
    /// When this few windows of a tile are left, several threads start to share the trees of each window.
    share_at,
    /// The most threads that share one window.
    sharers,
    /// The number of output rows that one thread of a filter computes.
    filter_rows,
    /// A network's layer is split into at least this many workgroups if it can be.
    layer_groups,
    /// The size of the parts in which a large frame is uploaded, in KiB.
    upload_kb,
    /// How many hits the output buffer holds before it first overflows.
    hit_room,
    /// Set to 1 to always take the slow, exact path that normally settles only the close calls of a fast path.
    doubt_all,
    /// The number of batches that a stream keeps on a GPU at once.
    in_flight,
    /// The number of threads that copy a large frame to the device.
    copiers,
    /// Simulates a fault: each GPU fails after this many scans, as if it had been unplugged.
    #[cfg(feature = "testing")]
    lose_after,
    /// Simulates a fault: set to 1 to make each GPU drop a hit or a network's cell, as a faulty driver might.
    #[cfg(feature = "testing")]
    miscount,
    /// Simulates a fault: set to 1 to get one statement of a scan's unrolled code wrong.
    #[cfg(feature = "testing")]
    miscompile,
    /// Simulates a fault: a wgpu device silently drops the kernels of every batch after this many, as Metal can.
    #[cfg(feature = "testing")]
    drop_after,
    /// How many tree nodes one submission to a GPU may evaluate, in units of 1024.
    submission_work,
    /// Simulates a fault: each scan on a GPU takes this many milliseconds longer.
    #[cfg(feature = "testing")]
    slow_ms,
    /// Simulates hardware: `auto` takes a software GPU for a discrete one if this is 1, and for an integrated one if it
    /// is 2.
    #[cfg(feature = "testing")]
    trust_software,
}

impl Tuning {
    /// Returns the kind that `auto` takes a device of this kind for.
    pub(super) fn apparent_kind(&self, kind: DeviceKind) -> DeviceKind {
        #[cfg(feature = "testing")]
        match (kind, self.trust_software) {
            (DeviceKind::Software, Some(1)) => return DeviceKind::DiscreteGpu,
            (DeviceKind::Software, Some(2)) => return DeviceKind::IntegratedGpu,
            _ => {}
        }
        kind
    }
}

#[cfg(feature = "testing")]
impl std::str::FromStr for Tuning {
    type Err = crate::Error;

    fn from_str(text: &str) -> crate::Result<Self> {
        let mut tuning = Self::default();
        for setting in text.split(',').filter(|setting| !setting.is_empty()) {
            let bad = || crate::Error::Invalid(format!("`{setting}` is not a tuning setting"));
            match setting.split_once('=').ok_or_else(bad)? {
                ("simd", level) => tuning.simd = Some(level.to_owned()),
                ("shaders", folder) => tuning.shaders = Some(folder.into()),
                (name, value) => *tuning.number(name).ok_or_else(bad)? = Some(value.parse().map_err(|_| bad())?),
            }
        }
        Ok(tuning)
    }
}
