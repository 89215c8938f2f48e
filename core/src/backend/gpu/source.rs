//! Assembles the source of each detection kernel, and the constants that specialise it.

use super::{node_table::NodeTable, shader_files::text, tile_shape::TileShape, unroll};
use crate::{
    backend::{
        fast_paths::{FixedStage, min_spread},
        tuning::Tuning,
    },
    cascade::tables::Tables,
};

/// The source of one kernel. Its entry point is called `name`, and the constant `THREADS` is its workgroup size.
#[derive(Clone, PartialEq)]
pub(crate) struct KernelSource {
    pub name: &'static str,
    pub threads: u32,
    pub constants: Vec<(&'static str, u32)>,
    pub text: String,
    /// For each of the kernel's buffers, whether the kernel writes to it.
    pub writes: &'static [bool],
}

impl KernelSource {
    pub(super) fn new(name: &'static str, threads: u32, text: String, writes: &'static [bool]) -> Self {
        Self { name, threads, constants: vec![("THREADS", threads)], text, writes }
    }

    /// The kernel with which a wgpu device proves that it has run a pass to its end.
    #[cfg(feature = "wgpu")]
    pub fn receipt() -> Self {
        Self::new("receipt", 1, text!("receipt"), &[true])
    }

    /// Returns the whole module.
    pub fn wgsl(&self) -> String {
        let constants = self.constants.iter().map(|(name, value)| format!("const {name} = {value}u;\n"));
        [self.text.clone()].into_iter().chain(constants).collect()
    }

    pub(super) fn from_yuv(threads: u32) -> Self {
        Self::new("from_yuv", threads, text!("yuv", "from_yuv"), &[false, true])
    }

    pub(super) fn pyramid(threads: u32) -> Self {
        Self::new("pyramid", threads, text!("band", "gray", "pyramid"), &[false, false, false, true, true])
    }

    pub(super) fn finish(threads: u32) -> Self {
        Self::new("finish", threads, text!("band", "finish"), &[false, false, true])
    }

    pub(super) fn integrals(threads: u32) -> Self {
        Self::new("integrals", threads, text!("gray", "wide", "integrals"), &[false, true, true])
    }

    pub(super) fn rank(threads: u32) -> Self {
        Self::new("rank", threads, text!("rank"), &[false, false, true])
    }

    pub(super) fn scan(scan: &ScanSpec) -> Self {
        let ScanSpec { tables, fixed, shape, table, unroll_nodes, depths, tuning } = *scan;
        // Unrolled code computes features in integers, so it cannot be used for Haar features with fractional weights.
        let unrolled = if table.packed || shape.lbp { unroll::stage_count(tables, unroll_nodes) } else { 0 };
        let mut text =
            text!("band", "wide", "exact", "classify", "tile", "survivors", "first_stage", "late_stages", "scan");
        let unrolled_code = unroll::function(tables, &fixed[..unrolled], shape);
        #[cfg(feature = "testing")]
        let unrolled_code = unrolled_code.replacen("sum +=", "sum -=", tuning.miscompile.unwrap_or(0) as usize);
        text += &unrolled_code;
        text += &if shape.in_workgroup { text!("workgroup_cells") } else { text!("scratch_cells") };
        let mut source = Self::new("scan", shape.threads, text, &[false, false, false, false, true, true, true]);
        let area = tables.inset().size().area();
        let least = min_spread(tables);
        source.constants.extend([
            ("WINDOW_WIDTH", shape.window.width),
            ("WINDOW_HEIGHT", shape.window.height),
            ("HALVES", shape.halves),
            ("ROWS", shape.rows),
            ("CELL_COLUMNS", shape.cell_columns()),
            ("ROW_PAIR", shape.row_pair()),
            ("TABLE_CELLS", shape.table_cells()),
            ("FIRST_FACTOR", shape.integral_cells()),
            ("FACTOR_PITCH", shape.factor_pitch()),
            ("CELLS", shape.cells()),
            ("IN_WORKGROUP", shape.in_workgroup.into()),
            ("SHARE_AT", shape.share_at),
            ("SHARERS", tuning.sharers.unwrap_or(64).max(1)),
            ("LBP", shape.lbp.into()),
            ("TILTED", shape.tilted.into()),
            ("PACKED", table.packed.into()),
            ("STUMPS", tables.has_only_stumps().into()),
            ("NODES", table.plane_entries as u32),
            ("STAGES", tables.stages.len() as u32),
            ("FIRST_STAGE_ENTRY", table.first_stage_entry as u32),
            ("UNROLLED", unrolled as u32),
            ("PARTS_ARE_EXACT", fixed.last().is_some_and(|last| last.parts_are_exact).into()),
            // The spread is at most (127.5 × area)², which fits in 32 bits up to this area.
            ("NARROW_SPREAD", (area <= 514).into()),
            ("MIN_SPREAD_LOW", least as u32),
            ("MIN_SPREAD_HIGH", (least >> 32) as u32),
            ("DOUBT_ALL", (tuning.doubt_all == Some(1)).into()),
            ("DEPTHS", depths.into()),
        ]);
        source
    }
}

#[rustfmt::skip]
/// Everything that the `scan` kernel is specialised for.
#[derive(Clone, Copy)]
pub(super) struct ScanSpec<'a> {
    pub tables: &'a Tables,
    pub fixed: &'a [FixedStage],
    pub shape: &'a TileShape,
    pub table: &'a NodeTable,
    /// The most tree nodes to compile into unrolled code.
    pub unroll_nodes: usize,
    pub depths: bool,
    pub tuning: &'a Tuning,
}

#[cfg(test)]
mod tests {
    use super::{super::schedule::Band, *};

    #[test]
    fn the_kernels_lay_a_band_out_as_rust_does() {
        let rust = format!("{:?}", Band::default()).replace(": 0", "");
        let fields = |text: &str| -> Vec<String> {
            let code: String = text.lines().map(|line| line.split("//").next().unwrap()).collect();
            let body = code.split(['{', '}']).nth(1).unwrap();
            let words = body.split([' ', ',', ';', ':']).filter(|word| !["", "u32"].contains(word));
            words.map(String::from).collect()
        };
        assert_eq!(fields(&rust).len() * 4, size_of::<Band>());
        assert_eq!(fields(&text!("band")), fields(&rust));
    }
}
