//! Holds the Hide task's review of the open files: each one's survey and corrections, and the list of what to check.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
    ops::{Bound, Range},
    path::PathBuf,
    sync::Arc,
};

use haarscope_jobs::hide::{ConcernKind, Edits, Lane, MaskId, MaskState, Survey};

use super::{
    box_editor::{EditorState, History},
    findings::{Check, Face, Findings},
};

/// The length of a stretch, in frames.
const STRETCH: u64 = 60;

#[derive(Default)]
pub struct Review {
    /// One entry for each open input, in the same order.
    pub files: Vec<ReviewedFile>,
    /// What the user should look at in all the files, the most urgent first.
    pub checks: BTreeMap<CheckKey, Check>,
    /// The checks that the user has seen, and that need no correction.
    pub dismissed: HashSet<CheckKey>,
    /// The check that was shown last. It keeps its place in the order after an edit has settled it.
    pub current_check: Option<CheckKey>,
    pub layout: ReviewLayout,
    /// The faces that are selected in the gallery, in the order in which they were.
    pub picked: Vec<FaceKey>,
    /// The frames that the lanes are zoomed in on.
    pub lane_span: Option<Range<f64>>,
    pub editor: EditorState<MaskId>,
    /// Each step may have changed several files.
    pub history: History<Vec<Revision>>,
}

/// What fills the middle of the window.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum ReviewLayout {
    #[default]
    Picture,
    Faces,
    Copies,
}

#[derive(Clone, Default)]
pub struct ReviewedFile {
    pub survey: SurveyState,
    /// The corrections, which are `None` until they have been read. A new survey keeps them.
    pub corrections: Option<FileCorrections>,
    /// Counts the changes to the survey and to the corrections.
    pub revision: u64,
    /// They lag behind a correction until their thread has caught up.
    pub findings: Option<Arc<Findings>>,
    /// Whether its copy has been on screen at full size: each page of a document, and a frame of each stretch of a video.
    pub was_looked_at: bool,
    stretches_seen: HashSet<u64>,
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

/// A check's place in the list. The order of the fields is the order of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CheckKey {
    pub kind: ConcernKind,
    /// The concern's urgency in thousandths.
    urgency: Reverse<i64>,
    /// The index of the input.
    pub file: usize,
    /// The frame that shows it best.
    pub frame: u64,
    /// Tells apart the checks in the same frame.
    face: Option<usize>,
}

/// The user's answer to a check.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Hide,
    NotAFace,
    /// It is right as it is.
    Accept,
}

/// Names a face of the gallery. It stays the same when the face is hidden or spared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FaceKey {
    pub file: usize,
    pub id: MaskId,
    pub first_frame: u64,
}

impl FaceKey {
    pub fn new(file: usize, face: &Face) -> Self {
        Self { file, id: face.id, first_frame: face.first_frame }
    }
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

    pub fn faces(&self) -> &[Face] {
        self.findings.as_ref().map_or(&[], |findings| &findings.faces)
    }

    /// Returns a mask's lane and the index of its appearance in a frame, if it is spared there.
    pub fn spared_appearance(&self, id: MaskId, frame: u64) -> Option<(&Lane, usize)> {
        let findings = self.findings.as_ref().filter(|findings| findings.revision == self.revision)?;
        let lane = findings.lanes.iter().find(|lane| lane.id == id)?;
        let index = lane.appearance_at(frame)?;
        (lane.appearances[index].state == MaskState::Spared).then_some((lane, index))
    }

    /// Notes that a frame of its copy is on screen.
    pub fn look_at(&mut self, frame: u64) {
        let SurveyState::Done(survey) = &self.survey else { return };
        let stretch = if survey.time(0).is_some() { STRETCH } else { 1 };
        self.stretches_seen.insert(frame / stretch);
        self.was_looked_at = self.stretches_seen.len() as u64 >= survey.frame_count().div_ceil(stretch);
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.survey, SurveyState::Failed(_))
    }

    fn is_settled(&self) -> bool {
        self.findings.is_some() || self.has_failed()
    }
}

impl Review {
    pub fn new(file_count: usize) -> Self {
        Self { files: vec![ReviewedFile::default(); file_count], ..Self::default() }
    }

    /// Forgets every survey, for when the settings have changed. The corrections and their history stay.
    pub fn forget_scans(&mut self) {
        for file in &mut self.files {
            *file = ReviewedFile {
                corrections: file.corrections.take(),
                revision: file.revision + 1,
                ..ReviewedFile::default()
            };
        }
        self.checks.clear();
        self.dismissed.clear();
        self.picked.clear();
        self.current_check = None;
        self.editor = EditorState::default();
    }

    /// Returns the number of files that have been surveyed, or that have failed.
    pub fn files_settled(&self) -> usize {
        self.files.iter().filter(|file| file.is_settled()).count()
    }

    pub fn is_surveyed(&self) -> bool {
        self.files.iter().all(ReviewedFile::is_settled)
    }

    /// Whether the findings have caught up with every survey and correction.
    #[cfg(test)]
    pub fn is_summed_up(&self) -> bool {
        let is_current = |file: &ReviewedFile| file.findings.as_ref().is_some_and(|own| own.revision == file.revision);
        self.files.iter().filter(|file| file.ready().is_some()).all(is_current)
    }

    /// Adds up a figure of the findings over all the files.
    pub fn total(&self, figure: impl Fn(&Findings) -> usize) -> usize {
        self.files.iter().filter_map(|file| file.findings.as_deref()).map(figure).sum()
    }

    /// Takes in a file's findings, unless it has changed again since.
    pub fn accept_findings(&mut self, file: usize, findings: Arc<Findings>) {
        if findings.revision != self.files[file].revision {
            return;
        }
        for old in self.files[file].findings.iter().flat_map(|old| &old.checks) {
            self.checks.remove(&CheckKey::new(file, old));
        }
        let keyed = findings.checks.iter().map(|check| (CheckKey::new(file, check), check.clone()));
        self.checks.extend(keyed.filter(|(key, _)| !self.dismissed.contains(key)));
        self.files[file].findings = Some(findings);
    }

    /// Returns the number of things that are left to check in one file.
    pub fn checks_in(&self, file: usize) -> usize {
        let own = self.files[file].findings.iter().flat_map(|findings| &findings.checks);
        own.filter(|check| self.checks.contains_key(&CheckKey::new(file, check))).count()
    }

    /// Returns the check after the current one, or the one before it. The list wraps round at both ends.
    pub fn check_beside(&self, forwards: bool) -> Option<CheckKey> {
        let current = self.current_check.map_or(Bound::Unbounded, Bound::Excluded);
        let found = if forwards {
            self.checks.range((current, Bound::Unbounded)).next().or(self.checks.first_key_value())
        } else {
            self.checks.range((Bound::Unbounded, current)).next_back().or(self.checks.last_key_value())
        };
        found.map(|(key, _)| *key)
    }
}

impl CheckKey {
    fn new(file: usize, Check { concern, .. }: &Check) -> Self {
        let face = concern.mask.map(|(MaskId::Found(index) | MaskId::Drawn(index))| index);
        let urgency = Reverse((concern.urgency * 1000.0) as i64);
        Self { kind: concern.kind, urgency, file, frame: concern.best_frame, face }
    }
}
