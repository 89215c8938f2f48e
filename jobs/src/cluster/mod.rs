//! Runs a job over MPI. Rank 0 runs it as usual, and sends the other ranks items with their input files. On a shared
//! file system only the paths travel, and rank 0 just gives the finished files their names.
//!
//! Every exchange is a request from another rank and an answer from rank 0, so two ranks never block on sending to each
//! other. Both sides poll and sleep, because a blocking MPI call would spin on a core that could be decoding.

mod follower;
mod leader;
mod messages;

use std::{ffi::OsString, sync::mpsc, thread};

use anyhow::{Context, Result, ensure};
use haarscope_core::{Detector, Workload};
use haarscope_media::output::Outputs;
use haarscope_media::source::Splitting;
use mpi::{Threading, environment::Universe, traits::*};
use serde::{Deserialize, Serialize};

use self::messages::{receive, send};
use crate::{
    events::{Cancel, Event, Report, Summary},
    job::{Description, Job, Plan, Prepared, Work},
    runner::{Queue, RemoteWorkers, Worker},
    settings::{Compute, LoadedClassifier},
};

/// This process as one rank of an MPI job.
pub struct Cluster {
    universe: Universe,
    /// Its place among the ranks on its host, which take that host's best GPUs in turn.
    turn: usize,
    /// Its share of the host's cores.
    cores: usize,
}

/// What rank 0 sends the others first. The contents of the classifiers' files follow as blobs.
#[derive(Serialize, Deserialize)]
struct Briefing<P> {
    description: Description<P>,
    /// Rank 0's current folder, if all ranks see the same files.
    shared_folder: Option<OsString>,
}

impl Cluster {
    /// Starts MPI. `launched` is the number of ranks according to the launcher's environment variables.
    pub fn join(launched: u32) -> Result<Self> {
        let (universe, threading) =
            mpi::initialize_with_threading(Threading::Serialized).context("MPI could not be started")?;
        ensure!(threading >= Threading::Serialized, "this MPI library cannot be called from a second thread");
        let world = universe.world();
        let hint = "the launcher does not fit this MPI library; use its mpirun, or srun --mpi=pmix";
        ensure!(launched < 2 || world.size() > 1, "each of {launched} ranks believes that it is alone: {hint}");
        let host = world.split_shared(0);
        let cores = thread::available_parallelism().map_or(1, usize::from) / host.size() as usize;
        Ok(Self { turn: host.rank() as usize, cores: cores.max(1), universe })
    }

    /// Returns this process's rank. Rank 0 calls [`lead`](Self::lead), and the others [`follow`](Self::follow).
    pub fn rank(&self) -> i32 {
        self.universe.world().rank()
    }

    /// Ends all ranks. Call it after an error, because the others would wait for this one for ever.
    pub fn abort(&self, status: i32) -> ! {
        self.universe.world().abort(status)
    }

    fn threads(&self, compute: &Compute) -> usize {
        if compute.threads > 0 { compute.threads } else { self.cores }
    }

    /// Opens this rank's device, and says which it is.
    fn open_detector(&self, compute: &Compute, workload: Workload, report: &mut Report) -> Result<Detector> {
        let compute = Compute { threads: self.threads(compute), ..compute.clone() };
        let options = compute.options(Workload { needs_final_device: true, ..workload })?.rank(self.turn);
        let mut detector = Detector::with_options(options)?;
        for notice in detector.take_notices() {
            report(Event::Fallback(notice));
        }
        let device = detector.device();
        let host = mpi::environment::processor_name().unwrap_or_default();
        let rank = self.rank();
        report(Event::Remark(format!(
            "rank {rank} on {host} uses {} #{}, {}",
            device.backend, device.index, device.name
        )));
        Ok(detector)
    }

    /// Runs a job on rank 0, with the help of the others. With `shares_files`, all ranks see the same files under the
    /// same paths.
    pub fn lead<W: Work>(
        &self,
        job: &Job<W>,
        shares_files: bool,
        cancel: &Cancel,
        report: &mut Report,
    ) -> Result<Summary> {
        let Prepared { description, processor, mut batch, workload } = job.prepare(report)?;
        let (settings, classifier_files) = description.portable_settings();
        let shared_folder = shares_files.then(std::env::current_dir).transpose()?.map(OsString::from);
        let briefing = Briefing { description: Description { settings, ..description }, shared_folder };
        let others = 1..self.universe.world().size();
        for rank in others.clone() {
            send(rank, &briefing, &classifier_files)?;
        }
        let mut threads = 0;
        for rank in others {
            threads += receive::<usize>(rank)?.0;
        }
        let compute = &briefing.description.settings.compute;
        batch.threads = self.threads(compute);
        let detector = self.open_detector(compute, workload, report)?;
        let serve = |queue: &Queue, worker: &Worker| {
            leader::serve_ranks(queue, worker, shares_files).inspect_err(|_| worker.context.abort())
        };
        batch.run(processor.as_ref(), detector, Some(RemoteWorkers { threads, serve: &serve }), cancel, report)
    }

    /// Works for rank 0 until its job, which must be of the same kind `W`, is over. If the ranks share their files, this
    /// makes rank 0's folder the current one.
    pub fn follow<W: Work>(&self, report: &mut Report) -> Result<()> {
        let (Briefing::<W::Plan> { description, shared_folder }, classifier_files) = receive(0)?;
        let Description { settings, raw, most_frames, plan } = description;
        let outputs = match &shared_folder {
            Some(folder) => {
                let failure = || format!("--shared-files needs rank 0's folder {} on every rank", folder.display());
                std::env::set_current_dir(folder).with_context(failure)?;
                Outputs::unguarded()
            }
            None => Outputs::in_temporary_folder(),
        };
        let threads = self.threads(&settings.compute);
        send(0, &threads, &[])?;
        let mut files = classifier_files.iter();
        let processor = plan.load(&settings, &mut |name| {
            LoadedClassifier::from_bytes(name, files.next().context("rank 0 has sent too few files")?)
        })?;
        let detector = self.open_detector(&settings.compute, settings.workload(&[]), report)?;
        // Only rank 0 shows progress, and only it is cancelled.
        let (progress, _) = mpsc::channel();
        let cancel = Cancel::new();
        let worker =
            Worker::new(processor.as_ref(), detector, &outputs, most_frames, Splitting::default(), &cancel, progress);
        follower::work_for_rank_0(&worker, threads, raw)
    }
}
