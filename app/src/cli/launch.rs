//! Runs a job, either in this process alone or as one rank of an MPI job, and prints what it reports.

use anyhow::{Result, anyhow};
use haarscope_jobs::{Cancel, Event, InvalidOption, Job, Report, Resumable, Summary, Work, hide::MISSED_FACE_WARNING};

use super::{args::BatchArgs, messages::say, printer::Printer};

/// A command that runs a [`Job`].
pub trait JobCommand {
    type Work: Work;

    /// True if the outputs are hidden copies, which a person must look at.
    const HIDES: bool = false;

    fn batch(&self) -> &BatchArgs;

    /// Returns true if its results go to standard output.
    #[cfg(feature = "mpi")]
    fn prints_results(&self) -> bool {
        false
    }

    /// Builds the job. Under MPI, only rank 0 calls it, so only that reads the files on the command line.
    fn job(&self, matches: &clap::ArgMatches) -> Result<Job<Self::Work>>;
}

/// Returns how many copies of this command `mpirun` or `srun` has started, and the environment variable that says so.
fn launched_ranks() -> Option<(u32, &'static str)> {
    let count = |name| Some((std::env::var(name).ok()?.parse().ok()?, name));
    ["OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"].into_iter().filter_map(count).max()
}

/// Returns false if an input failed, which has then been reported.
pub fn run_job<C: JobCommand>(command: &C, matches: &clap::ArgMatches) -> Result<bool> {
    #[cfg(feature = "mpi")]
    if command.batch().mpi {
        return run_on_cluster(command, matches);
    }
    let remedy =
        if cfg!(feature = "mpi") { "add --mpi" } else { "build haarscope with `--features mpi`, and add --mpi" };
    if let Some((count @ 2.., variable)) = launched_ranks() {
        let cause =
            format!("this is one of {count} ranks ({variable} says so), which would overwrite each other's output");
        return Err(InvalidOption(anyhow!("{cause}: {remedy}")).into());
    }
    if command.batch().mpi {
        return Err(InvalidOption(anyhow!("this build has no MPI: build haarscope with `--features mpi`")).into());
    }
    let job = command.job(matches)?;
    run_and_print::<C>(&job, |cancel, report| job.run(cancel, report))
}

#[cfg(feature = "mpi")]
fn run_on_cluster<C: JobCommand>(command: &C, matches: &clap::ArgMatches) -> Result<bool> {
    // The launcher of Open MPI 5 can move a part of a line from a rank's standard output to its messages.
    if command.prints_results() && std::env::var_os("PRTE_LAUNCHED").is_some() {
        return Err(InvalidOption(anyhow!("Open MPI 5 can garble results on standard output: add -o FILE")).into());
    }
    let cluster = haarscope_jobs::cluster::Cluster::join(launched_ranks().map_or(1, |(count, _)| count))?;
    let lead = || {
        let job = command.job(matches)?;
        run_and_print::<C>(&job, |cancel, report| cluster.lead(&job, command.batch().shared_files, cancel, report))
    };
    let follow = || super::printer::printing(|report| cluster.follow::<C::Work>(report)).map(|()| true);
    let outcome = if cluster.rank() == 0 { lead() } else { follow() };
    outcome.map_err(|error| {
        say(format_args!("rank {}: {error:#}", cluster.rank()));
        cluster.abort(1)
    })
}

fn run_and_print<C: JobCommand>(
    job: &Job<C::Work>,
    run: impl FnOnce(&Cancel, &mut Report) -> Result<Summary>,
) -> Result<bool> {
    let mut printer = Printer::default();
    printer.ignores_closed_pipe = job.saves_files();
    printer.shows_bar_for_one_input = C::HIDES;
    let cancel = printer.cancel.clone();
    let outcome = run(&cancel, &mut |event| {
        // Until the work starts there is nothing to clean up, so Ctrl-C ends the process at once.
        if matches!(event, Event::Started { .. }) && job.needs_orderly_stop() {
            cancel_on_ctrl_c(cancel.clone());
        }
        printer.print(event);
    });

    let has_copies = C::HIDES && outcome.as_ref().is_ok_and(|summary| summary.failed < summary.inputs);
    let to_check = printer.take_to_check();
    if has_copies && !to_check.is_empty() {
        say("look at these first:");
    }
    for line in &to_check {
        say(line);
    }
    if has_copies {
        say(MISSED_FACE_WARNING);
    }
    let summary = printer.finish(outcome).map_err(with_hint_to_resume)?;
    Ok(summary.failed == 0)
}

fn with_hint_to_resume(error: anyhow::Error) -> anyhow::Error {
    if !error.is::<Resumable>() {
        return error;
    }
    let causes: Vec<_> = error.chain().skip(1).map(ToString::to_string).collect();
    anyhow!("{}. Add --resume to go on from here", causes.join(": "))
}

/// Ctrl-C lets the job remove its unfinished files.
fn cancel_on_ctrl_c(cancel: Cancel) {
    if let Err(error) = crate::exit::on_interruption(move || cancel.cancel()) {
        say(format_args!("Ctrl-C will leave unfinished files behind: {error}"));
    }
}
