//! Lists the tasks that people come to do, and the views of each task.

use super::classifier_choice::ClassifierKind;

/// An entry of the rail at the window's left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    Find,
    Hide,
    Explain,
    Filters,
    Score,
    Train,
}

impl Task {
    pub const ALL: [Self; 6] = [Self::Find, Self::Hide, Self::Explain, Self::Filters, Self::Score, Self::Train];

    pub fn label(self) -> &'static str {
        match self {
            Self::Find => "Find",
            Self::Hide => "Hide",
            Self::Explain => "Explain",
            Self::Filters => "Filters",
            Self::Score => "Score",
            Self::Train => "Train",
        }
    }

    pub fn purpose(self) -> &'static str {
        match self {
            Self::Find => "Find the faces in photos, videos or the camera's picture.",
            Self::Hide => View::Hide.purpose(),
            Self::Explain => "See how the detector works, and why a face was found or missed.",
            Self::Filters => View::Filters.purpose(),
            Self::Score => View::Score.purpose(),
            Self::Train => View::Train.purpose(),
        }
    }

    /// Whether a drag on the canvas edits boxes. Such a task has a search of its own, apart from Find's.
    pub fn edits_boxes(self) -> bool {
        matches!(self, Self::Hide | Self::Train)
    }

    /// Returns the task's views for one kind of detector, in the order of their tabs.
    pub fn views(self, kind: ClassifierKind) -> impl Iterator<Item = View> {
        View::ALL.into_iter().filter(move |view| view.task() == self && view.nearest_for(kind) == *view)
    }
}

/// What the canvas and the side panel show. The file of the same name in `ui/views` draws each one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum View {
    #[default]
    Find,
    Hide,
    Inspector,
    HeatMap,
    Sweep,
    Pyramid,
    Integrals,
    Cascade,
    Confidence,
    Compare,
    Filters,
    Score,
    Train,
}

impl View {
    pub const ALL: [Self; 13] = [
        Self::Find,
        Self::Hide,
        Self::Inspector,
        Self::HeatMap,
        Self::Sweep,
        Self::Pyramid,
        Self::Integrals,
        Self::Cascade,
        Self::Confidence,
        Self::Compare,
        Self::Filters,
        Self::Score,
        Self::Train,
    ];

    pub fn task(self) -> Task {
        match self {
            Self::Find => Task::Find,
            Self::Hide => Task::Hide,
            Self::Inspector
            | Self::HeatMap
            | Self::Sweep
            | Self::Pyramid
            | Self::Integrals
            | Self::Cascade
            | Self::Confidence
            | Self::Compare => Task::Explain,
            Self::Filters => Task::Filters,
            Self::Score => Task::Score,
            Self::Train => Task::Train,
        }
    }

    /// Returns this view if it applies to a kind of detector, and otherwise the one to show in its place.
    pub fn nearest_for(self, kind: ClassifierKind) -> Self {
        match (self, kind) {
            (Self::Confidence, ClassifierKind::Cascade) => Self::HeatMap,
            (
                Self::HeatMap | Self::Sweep | Self::Pyramid | Self::Integrals | Self::Cascade,
                ClassifierKind::Network,
            ) => Self::Confidence,
            _ => self,
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Find => "Find",
            Self::Hide => "Hide",
            Self::Inspector => "Inspector",
            Self::HeatMap => "Heat map",
            Self::Sweep => "Sweep",
            Self::Pyramid => "Pyramid",
            Self::Integrals => "Integrals",
            Self::Cascade => "Cascade",
            Self::Confidence => "Confidence",
            Self::Compare => "Compare",
            Self::Filters => "Filters",
            Self::Score => "Score",
            Self::Train => "Train",
        }
    }

    /// Returns the sentence that introduces the view in its panel and in its tab's tooltip.
    pub fn purpose(self) -> &'static str {
        match self {
            Self::Find => "Click anywhere to ask why.",
            Self::Hide => "Hide the faces in photos and videos, check the result, and correct it.",
            Self::Inspector => "Why the spot that was clicked has a box, or has none.",
            Self::HeatMap => "How many stages the windows around each spot passed. Most fail early.",
            Self::Sweep => "The scan in slow motion, from the largest window to the smallest.",
            Self::Pyramid => "The window has one size, so the picture is shrunk step by step to find larger faces.",
            Self::Integrals => "Running sums, from which four look-ups give the sum of any rectangle.",
            Self::Cascade => "The features that each stage looks at: light areas against dark ones.",
            Self::Confidence => "How sure the network is that a face is centred on each spot.",
            Self::Compare => "A cascade and the neural network, on the same frame.",
            Self::Filters => "Change what the detector sees.",
            Self::Score => "Test a search on labelled pictures.",
            Self::Train => "Box your own kind of object in some pictures, and train a cascade that finds it.",
        }
    }
}
