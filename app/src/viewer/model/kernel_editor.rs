//! Holds the OpenCL kernel that is being typed. The settings hold the last version of it that built.

use haarscope_core::filter::KernelArg;
use haarscope_jobs::settings::{Operation, Step, UserKernelSource};

/// The kernels here carry no argument values. Those stay in the settings, so that moving a slider builds nothing.
#[derive(Default)]
pub struct KernelEditor {
    /// The kernel of the open filter step, which `draft` is an edit of.
    running: UserKernelSource,
    pub draft: UserKernelSource,
    /// The draft's macros as the user typed them.
    pub macros_text: String,
    /// The scalar arguments that `running` takes, once a build has told them.
    pub parameters: Option<Vec<KernelArg>>,
    /// The last draft that did not build, with the compiler's messages.
    pub failure: Option<(UserKernelSource, String)>,
    /// The unbuilt drafts of other steps, each after the kernel that it is an edit of.
    other_drafts: Vec<(UserKernelSource, UserKernelSource)>,
}

/// Returns the bundled example kernel with this index.
pub fn example(index: usize) -> UserKernelSource {
    let (name, source) = haarscope_assets::KERNELS[index];
    UserKernelSource { name: name.to_owned(), source: source.to_owned(), ..UserKernelSource::default() }
}

fn without_arguments(kernel: &UserKernelSource) -> UserKernelSource {
    UserKernelSource { args: Default::default(), ..kernel.clone() }
}

impl KernelEditor {
    /// Starts with the drafts that [`unbuilt_drafts`](Self::unbuilt_drafts) returned in an earlier run.
    pub fn with_drafts(other_drafts: Vec<(UserKernelSource, UserKernelSource)>) -> Self {
        Self { other_drafts, ..Self::default() }
    }

    /// Switches to a step's kernel, unless it is open already. An unbuilt draft of the kernel that is left is kept.
    pub fn open(&mut self, kernel: &UserKernelSource) {
        let running = without_arguments(kernel);
        if running == self.running {
            return;
        }
        let kept = self.other_drafts.iter().position(|(edited, _)| *edited == running);
        let draft = kept.map_or_else(|| running.clone(), |index| self.other_drafts.remove(index).1);
        let left = (std::mem::replace(&mut self.running, running), std::mem::replace(&mut self.draft, draft));
        if left.0 != left.1 {
            self.other_drafts.push(left);
        }
        let macros: Vec<_> = self.draft.defines.iter().map(|(name, value)| format!("{name}={value}")).collect();
        self.macros_text = macros.join("; ");
        self.parameters = None;
        self.failure = None;
    }

    /// Whether the draft differs from the kernel that runs.
    pub fn is_edited(&self) -> bool {
        self.draft != self.running
    }

    /// Whether the draft, exactly as it is now, has failed to build.
    pub fn has_failed(&self) -> bool {
        self.failure.as_ref().is_some_and(|(failed, _)| *failed == self.draft)
    }

    pub fn needs_build(&self) -> bool {
        !self.has_failed() && (self.is_edited() || self.parameters.is_none())
    }

    /// Replaces a step's `kernel` with the draft, which has built and takes `parameters`.
    ///
    /// Arguments keep their values, new ones get their defaults, and those that the kernel no longer has are dropped.
    pub fn accept_draft(&mut self, parameters: Vec<KernelArg>, kernel: &mut UserKernelSource) {
        let argument = |parameter: &KernelArg| {
            let value = kernel.args.get(&parameter.name).copied().or(parameter.default).unwrap_or(1.0);
            (parameter.name.clone(), if parameter.is_integer { value.round() } else { value })
        };
        *kernel = UserKernelSource { args: parameters.iter().map(argument).collect(), ..self.draft.clone() };
        self.running = self.draft.clone();
        self.parameters = Some(parameters);
        self.failure = None;
    }

    /// Returns the edits of these steps' kernels that have not built, each after the kernel that it is an edit of.
    pub fn unbuilt_drafts(&self, steps: &[Step]) -> Vec<(UserKernelSource, UserKernelSource)> {
        let is_wanted = |(running, draft): &(UserKernelSource, UserKernelSource)| {
            let runs_it =
                |step: &Step| matches!(&step.operation, Operation::Opencl(own) if without_arguments(own) == *running);
            running != draft && steps.iter().any(runs_it)
        };
        let open = (self.running.clone(), self.draft.clone());
        self.other_drafts.iter().cloned().chain([open]).filter(is_wanted).collect()
    }
}
