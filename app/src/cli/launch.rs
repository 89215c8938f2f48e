//! Runs a batch, either in this process alone or as one rank of an MPI job.

use anyhow::{Result, anyhow};

use super::{
    args::{BatchArgs, DeviceArgs},
    usage::BadUsage,
};
use crate::batch::Batch;

/// Returns how many copies of this command `mpirun` or `srun` has started, and the environment variable that says so.
fn launched_ranks() -> Option<(u32, &'static str)> {
    let count = |name| Some((std::env::var(name).ok()?.parse().ok()?, name));
    ["OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"].into_iter().filter_map(count).max()
}

/// Returns false if an input failed, which has then been reported. Under MPI, only rank 0 calls `plan`.
pub fn run_batch(args: &BatchArgs, device: &DeviceArgs, plan: impl FnOnce() -> Result<Batch>) -> Result<bool> {
    #[cfg(feature = "mpi")]
    if args.mpi {
        return crate::batch::cluster::run(
            launched_ranks().map_or(1, |(count, _)| count),
            args.shared_files,
            plan,
            |options| device.open(options),
        );
    }
    let remedy =
        if cfg!(feature = "mpi") { "add --mpi" } else { "build haarscope with `--features mpi`, and add --mpi" };
    if let Some((count @ 2.., variable)) = launched_ranks() {
        let cause =
            format!("this is one of {count} ranks ({variable} says so), which would overwrite each other's output");
        return Err(BadUsage(anyhow!("{cause}: {remedy}")).into());
    }
    if args.mpi {
        return Err(BadUsage(anyhow!("this build has no MPI: build haarscope with `--features mpi`")).into());
    }
    let batch = plan()?;
    let options = batch.options();
    batch.run(|| device.open_quietly(options.clone()), None)
}
