//! The one rule for where work runs. It is a pure function of the options and of a few facts about the machine.
//!
//! Opening a GPU and compiling for it take longer than searching a photo on the CPU. So `auto` waits for a GPU only if
//! moving to it later could change a result.

use std::time::Duration;

use super::{
    device::{Backend, DeviceKind},
    options::Options,
    process,
    workload::Amount,
};

/// A job of up to this many pixels takes less time on the CPU than a GPU takes to answer at all.
const SMALL_PIXELS: u64 = 128 * 128;
/// Decoding this many files on this many threads can keep both the cores and a GPU busy.
const MANY_FILES: usize = 1000;
const MANY_THREADS: usize = 8;

/// What the rule needs to know of the machine and the process.
#[derive(Clone, Copy, Debug)]
struct Host {
    is_macos: bool,
    cores: usize,
    /// True in the forked child of a process that had loaded GPU drivers. They do not work there.
    has_inherited_drivers: bool,
}

/// Where a detector runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    /// The backends whose devices are candidates, the preferred one first.
    pub backends: Vec<Backend>,
    /// True if a device must give a known answer, and one that fails is replaced by the next.
    pub falls_back: bool,
    /// True if the CPU works until other threads have opened a GPU and compiled for it.
    pub starts_on_cpu: bool,
    /// True if no helper threads copy frames to a GPU, because they would compete with those that decode the files.
    pub has_many_files: bool,
    /// True if a GPU was wanted, but cannot be used after a fork.
    pub has_lost_gpu: bool,
    /// True if the user has left the device open, so that speed decides.
    seeks_fastest: bool,
}

impl Choice {
    /// Applies the rule to this process.
    pub fn new(options: &Options) -> Self {
        let host = Host {
            is_macos: cfg!(target_os = "macos"),
            cores: std::thread::available_parallelism().map_or(1, usize::from),
            has_inherited_drivers: process::has_inherited_drivers(),
        };
        choose(options, host)
    }

    /// Returns whether a device must beat the CPU in a trial. A discrete GPU always does, but a Raspberry Pi's may not.
    pub fn needs_trial(&self, kind: DeviceKind) -> bool {
        self.seeks_fastest && kind == DeviceKind::IntegratedGpu
    }

    /// Returns whether a job of this many pixels stays on the CPU, even when a GPU is ready.
    pub fn keeps_on_cpu(&self, pixels: u64) -> bool {
        self.starts_on_cpu && pixels <= SMALL_PIXELS
    }
}

/// Returns whether a GPU has won its trial. It wins a draw, because it leaves the cores free for decoding.
pub(super) fn wins_trial(gpu: Duration, cpu: Duration) -> bool {
    gpu <= cpu
}

fn choose(options: &Options, host: Host) -> Choice {
    let work = options.workload;
    let threads = options.threads.map_or(host.cores, usize::from);
    let has_many_files = matches!(work.amount, Amount::Files(MANY_FILES..)) && threads >= MANY_THREADS;
    let only = |backend| Choice {
        backends: vec![backend],
        falls_back: false,
        starts_on_cpu: false,
        has_many_files,
        has_lost_gpu: false,
        seeks_fastest: false,
    };
    match options.backend {
        Backend::Cpu | Backend::Reference => return only(options.backend),
        _ if host.has_inherited_drivers => return Choice { has_lost_gpu: true, ..only(Backend::Cpu) },
        Backend::Wgpu | Backend::OpenCl => return only(options.backend),
        Backend::Auto => {}
    }

    let seeks_fastest = options.device.as_deref().is_none_or(str::is_empty);
    let cpu_may_stand_in = seeks_fastest && !work.needs_final_device;
    let may_move = options.start_on_cpu || work.is_exact_on_every_backend || work.is_interactive;
    if cpu_may_stand_in && !may_move && work.amount == Amount::OnePicture && !work.has_user_kernel {
        return only(Backend::Cpu);
    }
    let starts_on_cpu = cpu_may_stand_in && may_move;

    // OpenCL scans faster and compiles more slowly, which does not matter if nothing waits for it. But Apple has
    // deprecated it, and a lent device may hold the frames already.
    let opencl_is_faster = starts_on_cpu && !host.is_macos && !options.has_lent_device;
    let backends = if opencl_is_faster || work.has_user_kernel {
        vec![Backend::OpenCl, Backend::Wgpu, Backend::Cpu]
    } else {
        vec![Backend::Wgpu, Backend::OpenCl, Backend::Cpu]
    };
    Choice { backends, falls_back: true, starts_on_cpu, seeks_fastest, ..only(Backend::Auto) }
}

#[cfg(test)]
mod tests {
    use Backend::{Cpu, OpenCl, Reference, Wgpu};

    use super::*;
    use crate::Workload;

    const LINUX: Host = Host { is_macos: false, cores: 16, has_inherited_drivers: false };
    const MAC: Host = Host { is_macos: true, ..LINUX };
    const FORKED: Host = Host { has_inherited_drivers: true, ..LINUX };

    /// How the work begins.
    #[derive(Debug, PartialEq)]
    enum Start {
        /// On the one backend, which is never left.
        Stays,
        /// On the first device that works, once that is ready.
        Waits,
        /// On the CPU, until the first device that works is ready.
        Moves,
    }

    fn auto(workload: Workload) -> Options {
        Options::new().workload(workload)
    }

    #[test]
    fn each_kind_of_work_runs_where_the_manual_says() {
        use Start::{Moves, Stays, Waits};
        let network = Workload { amount: Amount::Files(20), ..Workload::default() };
        let cascade = Workload { is_exact_on_every_backend: true, ..network };
        let one_photo = Workload { amount: Amount::OnePicture, ..network };
        let preview = Workload { is_interactive: true, ..Workload::default() };
        let own_kernel = Workload { has_user_kernel: true, ..one_photo };
        let lent = Options { has_lent_device: true, ..auto(preview) };
        let table = [
            ("the library's default", Options::new(), LINUX, Wgpu, Waits),
            ("start_on_cpu", Options::new().start_on_cpu(true), LINUX, OpenCl, Moves),
            ("a cascade", auto(cascade), LINUX, OpenCl, Moves),
            ("a cascade on a Mac", auto(cascade), MAC, Wgpu, Moves),
            ("a cascade on one photo", auto(Workload { amount: Amount::OnePicture, ..cascade }), LINUX, OpenCl, Moves),
            ("a network", auto(network), LINUX, Wgpu, Waits),
            ("a network on one photo", auto(one_photo), LINUX, Cpu, Stays),
            ("a timed photo", auto(Workload { needs_final_device: true, ..one_photo }), LINUX, Wgpu, Waits),
            ("a rank with a cascade", auto(Workload { needs_final_device: true, ..cascade }), LINUX, Wgpu, Waits),
            ("the user's kernel", auto(own_kernel), LINUX, OpenCl, Waits),
            ("the user's kernel on a Mac", auto(own_kernel), MAC, OpenCl, Waits),
            ("a call from Python", auto(preview), LINUX, OpenCl, Moves),
            ("the viewer's window", lent, LINUX, Wgpu, Moves),
            ("a named device", auto(cascade).device("nvidia"), LINUX, Wgpu, Waits),
            ("a named device on one photo", auto(one_photo).device("gpu"), LINUX, Wgpu, Waits),
            ("a named backend", auto(one_photo).backend(OpenCl), LINUX, OpenCl, Stays),
            ("a forked child", auto(preview), FORKED, Cpu, Stays),
            ("a named GPU in a forked child", Options::new().backend(Wgpu), FORKED, Cpu, Stays),
            ("the reference in a forked child", Options::new().backend(Reference), FORKED, Reference, Stays),
        ];
        for (case, options, host, preferred, start) in table {
            let choice = choose(&options, host);
            let chosen_start = match (choice.falls_back, choice.starts_on_cpu) {
                (false, _) => Stays,
                (true, false) => Waits,
                (true, true) => Moves,
            };
            assert_eq!((choice.backends[0], chosen_start), (preferred, start), "{case}");
        }
    }

    #[test]
    fn only_many_files_on_many_threads_keep_the_cores_busy() {
        for (files, threads, is_busy) in [(1000, 8, true), (999, 8, false), (1000, 7, false), (1000, 0, true)] {
            let options = auto(Workload { amount: Amount::Files(files), ..Workload::default() }).threads(threads);
            assert_eq!(choose(&options, LINUX).has_many_files, is_busy, "{files} files on {threads} threads");
        }
    }

    #[test]
    fn a_gpu_that_is_not_discrete_must_beat_the_cpu_unless_it_was_named() {
        let automatic = choose(&Options::new(), LINUX);
        assert!(automatic.needs_trial(DeviceKind::IntegratedGpu));
        assert!(!automatic.needs_trial(DeviceKind::DiscreteGpu));
        for named in [Options::new().device("gpu"), Options::new().backend(Wgpu)] {
            assert!(!choose(&named, LINUX).needs_trial(DeviceKind::IntegratedGpu));
        }
        assert!(wins_trial(Duration::from_millis(3), Duration::from_millis(9)));
        assert!(!wins_trial(Duration::from_millis(90), Duration::from_millis(40)));
    }

    #[test]
    fn small_pictures_stay_on_the_cpu_only_if_the_work_may_move() {
        let moving = choose(&Options::new().start_on_cpu(true), LINUX);
        assert!(moving.keeps_on_cpu(128 * 128));
        assert!(!moving.keeps_on_cpu(128 * 129));
        assert!(!choose(&Options::new(), LINUX).keeps_on_cpu(1));
    }
}
