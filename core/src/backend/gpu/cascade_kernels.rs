//! The kernels and the node table that run one cascade.

use std::sync::Arc;

use super::{
    Compiler, Driver, KernelSource, Limits,
    kernel::{CompiledKernel, compile_to_fit},
    node_table::NodeTable,
    source::ScanSpec,
    tile_shape::TileShape,
};
use crate::{
    Result,
    backend::{fast_paths::FixedStage, tuning::Tuning},
    cascade::tables::Tables,
};

pub(super) struct CascadeKernels<D: Driver> {
    pub pyramid: Arc<CompiledKernel<D>>,
    pub scan: Arc<D::Kernel>,
    pub finish: Arc<CompiledKernel<D>>,
    pub shape: TileShape,
    pub table: Vec<[u32; 4]>,
    pub last_stage: FixedStage,
    pub last_threshold: f64,
    /// Whether the `scan` kernel records the depth of every window.
    pub depths: bool,
    /// About how many nodes a window reaches, which decides how many windows one submission takes.
    pub nodes_per_window: u64,
}

fn fixed_stage(tables: &Tables, index: usize, tuning: &Tuning) -> FixedStage {
    FixedStage::new(tables, index, tuning.doubt_all == Some(1))
}

fn fixed_stages(tables: &Tables, tuning: &Tuning) -> Vec<FixedStage> {
    (0..tables.stages.len()).map(|index| fixed_stage(tables, index, tuning)).collect()
}

/// Returns the source of a cascade's `scan` kernel for a device with these limits, and its tile shape and node table.
pub(super) fn scan_source(
    limits: Limits,
    tuning: &Tuning,
    tables: &Tables,
    depths: bool,
) -> (KernelSource, (TileShape, NodeTable)) {
    let shape = TileShape::fit(tables, limits, tuning);
    let fixed = fixed_stages(tables, tuning);
    let table = NodeTable::new(tables, &fixed, &shape);
    // The number of tree nodes to unroll. Unrolled code runs only until threads start to share windows. Every tile
    // fetches that code anew, so a large tile can afford more of it. Direct3D gets none, because its default compiler
    // takes minutes over it.
    let usual = match shape.share_at {
        _ if limits.software || limits.compiler == Compiler::Direct3d => 0,
        48.. => 260,
        _ => 200,
    };
    let unroll_nodes = if tables.is_in_training { 0 } else { tuning.unroll.unwrap_or(usual) as usize };
    let spec = ScanSpec { tables, fixed: &fixed, shape: &shape, table: &table, unroll_nodes, depths, tuning };
    (KernelSource::scan(&spec), (shape, table))
}

impl<D: Driver> CascadeKernels<D> {
    pub fn compile(
        driver: &D,
        limits: Limits,
        tuning: &Tuning,
        [pyramid, finish]: [Arc<CompiledKernel<D>>; 2],
        tables: &Tables,
        depths: bool,
    ) -> Result<Self> {
        let (scan, (shape, table)) =
            compile_to_fit(driver, limits, |limits| scan_source(limits, tuning, tables, depths))?;
        let scan = Arc::new(scan.built);
        let last = tables.stages.len() - 1;
        let last_stage = fixed_stage(tables, last, tuning);
        let last_threshold = tables.stages[last].threshold.into();
        Ok(Self {
            pyramid,
            scan,
            finish,
            shape,
            table: table.with_batches(tables, &fixed_stages(tables, tuning), &shape),
            last_stage,
            last_threshold,
            depths,
            nodes_per_window: 0,
        })
    }

    /// Returns the same kernels with the table of another cascade, which must need no other constants or unrolled code.
    pub fn with_tables(&self, tables: &Tables, tuning: &Tuning) -> Self {
        let fixed = fixed_stages(tables, tuning);
        let table = NodeTable::new(tables, &fixed, &self.shape).with_batches(tables, &fixed, &self.shape);
        self.with_table(table, tables, tuning)
    }

    /// Does the same more quickly for a cascade that differs only in its stages' thresholds.
    pub fn with_thresholds(&self, tables: &Tables, tuning: &Tuning) -> Self {
        let table = NodeTable::new(tables, &fixed_stages(tables, tuning), &self.shape).with_batches_of(&self.table);
        self.with_table(table, tables, tuning)
    }

    fn with_table(&self, table: Vec<[u32; 4]>, tables: &Tables, tuning: &Tuning) -> Self {
        let last = tables.stages.len() - 1;
        Self {
            pyramid: self.pyramid.clone(),
            scan: self.scan.clone(),
            finish: self.finish.clone(),
            table,
            last_stage: fixed_stage(tables, last, tuning),
            last_threshold: tables.stages[last].threshold.into(),
            ..*self
        }
    }
}
