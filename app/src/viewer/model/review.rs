//! Holds the Hide task's review of the open files: each one's survey and corrections, and the list of what to check.

use std::{cmp::Reverse, collections::BTreeMap, ops::Bound, path::PathBuf, sync::Arc};

use haarscope_jobs::hide::{Concern, ConcernKind, Edits, MaskId, Survey};

use super::box_editor::{EditorState, History};

#[derive(Default)]
pub struct Review {
    /// One entry for each open input, in the same order.
    pub files: Vec<ReviewedFile>,
    /// What the user should look at in all the files, the most urgent first.
    pub concerns: BTreeMap<ConcernKey, Concern>,
    /// The concern that was shown last. It keeps its place in the order after an edit has settled it.
    pub current_concern: Option<ConcernKey>,
    /// Whether the user has begun to look through the files. Until then, the end of the survey shows the first concern.
    pub has_begun: bool,
    pub editor: EditorState<MaskId>,
    pub history: History<Revision>,
}

#[derive(Default)]
pub struct ReviewedFile {
    pub survey: SurveyState,
    /// The corrections, which are `None` until they have been read. A new survey keeps them.
    pub corrections: Option<FileCorrections>,
}

#[derive(Clone, Debug, Default)]
pub enum SurveyState {
    #[default]
    Waiting,
    /// This many frames have been surveyed.
    Running(u64),
    Done(Arc<Survey>),
    Failed(String),
}

#[derive(Clone, Debug, Default)]
pub struct FileCorrections {
    pub edits: Edits,
    /// The corrections file that they are saved in. An input that is not a file has none.
    pub saved_in: Option<PathBuf>,
}

/// A concern's place in the list. The order of the fields is the order of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ConcernKey {
    pub kind: ConcernKind,
    /// The concern's urgency in thousandths.
    urgency: Reverse<i64>,
    /// The index of the input.
    pub file: usize,
    /// The frame that shows it best.
    pub frame: u64,
    /// Tells apart the concerns in the same frame.
    face: Option<usize>,
}

/// One file's corrections at one moment, with the frame to show when undo or redo restores them.
pub struct Revision {
    pub file: usize,
    pub frame: u64,
    pub edits: Edits,
}

impl ReviewedFile {
    /// Returns the survey and the corrections, once both are there.
    pub fn ready(&self) -> Option<(&Arc<Survey>, &Edits)> {
        let SurveyState::Done(survey) = &self.survey else { return None };
        Some((survey, &self.corrections.as_ref()?.edits))
    }

    fn is_settled(&self) -> bool {
        matches!(self.survey, SurveyState::Done(_) | SurveyState::Failed(_))
    }
}

impl Review {
    pub fn new(file_count: usize) -> Self {
        Self { files: (0..file_count).map(|_| ReviewedFile::default()).collect(), ..Self::default() }
    }

    /// Forgets every survey, for when the settings have changed. The corrections and their history stay.
    pub fn forget_scans(&mut self) {
        for file in &mut self.files {
            file.survey = SurveyState::Waiting;
        }
        (self.concerns, self.current_concern, self.editor) = Default::default();
    }

    /// Returns the number of files that have been surveyed, or that have failed.
    pub fn files_settled(&self) -> usize {
        self.files.iter().filter(|file| file.is_settled()).count()
    }

    pub fn is_surveyed(&self) -> bool {
        self.files.iter().all(ReviewedFile::is_settled)
    }

    /// Works out one file's concerns again, after its survey or its corrections have changed.
    pub fn update_concerns(&mut self, file: usize) {
        self.concerns.retain(|key, _| key.file != file);
        let Some((survey, edits)) = self.files[file].ready() else { return };
        for concern in survey.concerns(edits) {
            let face = concern.mask.map(|(MaskId::Found(index) | MaskId::Drawn(index))| index);
            let urgency = Reverse((concern.urgency * 1000.0) as i64);
            self.concerns
                .insert(ConcernKey { kind: concern.kind, urgency, file, frame: concern.best_frame, face }, concern);
        }
    }

    /// Returns the concern after the current one, or the one before it. The list wraps round at both ends.
    pub fn concern_beside(&self, forwards: bool) -> Option<ConcernKey> {
        let current = self.current_concern.map_or(Bound::Unbounded, Bound::Excluded);
        let found = if forwards {
            self.concerns.range((current, Bound::Unbounded)).next().or(self.concerns.first_key_value())
        } else {
            self.concerns.range((Bound::Unbounded, current)).next_back().or(self.concerns.last_key_value())
        };
        found.map(|(key, _)| *key)
    }
}
