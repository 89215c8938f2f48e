//! Lists the tasks that people come to do, and the views of each task.

/// A tab of the toolbar.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    Find,
    Explain,
    Filters,
    Labels,
}

impl Task {
    pub const ALL: [Self; 4] = [Self::Find, Self::Explain, Self::Filters, Self::Labels];

    pub fn label(self) -> &'static str {
        match self {
            Self::Find => "Find",
            Self::Explain => "Explain",
            Self::Filters => "Filters",
            Self::Labels => "Labels",
        }
    }

    pub fn purpose(self) -> &'static str {
        match self {
            Self::Find => "Find the faces in photos, videos or the camera's picture.",
            Self::Explain => "See how the detector works, and why a face was found or missed.",
            Self::Filters => View::Filters.purpose(),
            Self::Labels => View::Labels.purpose(),
        }
    }

    /// Returns the task's views, in the order of their tabs.
    pub fn views(self) -> impl Iterator<Item = View> {
        View::ALL.into_iter().filter(move |view| view.task() == self)
    }
}

/// What the canvas and the side panel show. The file of the same name in `ui/views` draws each one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum View {
    #[default]
    Find,
    Inspector,
    HeatMap,
    Sweep,
    Pyramid,
    Integrals,
    Cascade,
    Filters,
    Labels,
}

impl View {
    pub const ALL: [Self; 9] = [
        Self::Find,
        Self::Inspector,
        Self::HeatMap,
        Self::Sweep,
        Self::Pyramid,
        Self::Integrals,
        Self::Cascade,
        Self::Filters,
        Self::Labels,
    ];

    pub fn task(self) -> Task {
        match self {
            Self::Find => Task::Find,
            Self::Inspector | Self::HeatMap | Self::Sweep | Self::Pyramid | Self::Integrals | Self::Cascade => {
                Task::Explain
            }
            Self::Filters => Task::Filters,
            Self::Labels => Task::Labels,
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Find => "Find",
            Self::Inspector => "Inspector",
            Self::HeatMap => "Heat map",
            Self::Sweep => "Sweep",
            Self::Pyramid => "Pyramid",
            Self::Integrals => "Integrals",
            Self::Cascade => "Cascade",
            Self::Filters => "Filters",
            Self::Labels => "Labels",
        }
    }

    /// Returns the sentence that introduces the view in its panel and in its tab's tooltip.
    pub fn purpose(self) -> &'static str {
        match self {
            Self::Find => "Click any spot to ask why it was found or missed.",
            Self::Inspector => "Click a spot to see why it was found or missed.",
            Self::HeatMap => "How many stages the windows around each spot passed. Most fail early.",
            Self::Sweep => "The scan in slow motion, from the largest window to the smallest.",
            Self::Pyramid => "The window has one size, so the picture is shrunk again and again to find larger faces.",
            Self::Integrals => "Running sums, from which four look-ups give the sum of any rectangle.",
            Self::Cascade => "The features that each stage looks at: light areas against dark ones.",
            Self::Filters => "Change the picture before the detector sees it.",
            Self::Labels => "Score these settings on pictures whose faces are known.",
        }
    }
}
