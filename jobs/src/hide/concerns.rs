//! The list of what a person should look at before sharing a copy.

use std::{collections::HashMap, ops::RangeInclusive};

use haarscope_media::{source::Origin, text::clock};

use super::{
    edits::{Action, Edits, MaskId},
    masks::{Corrected, Mask, MaskOptions, MaskState},
    survey::Survey,
};

/// The reasons to look, from the most urgent down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ConcernKind {
    /// The file has changed since its corrections were made.
    Changed,
    /// No face is hidden in the whole file.
    NothingHidden,
    /// Something that may be a face is left visible.
    Doubtful,
    /// A correction is for a face that this survey lacks.
    Unmatched,
    /// A mask stands where no face was detected.
    Guessed,
    /// The user has spared a face, or removed a box that is seldom false. It is listed in case that was a slip.
    Uncovered,
}

/// One reason to look at some frames in a row.
#[derive(Clone, Debug, PartialEq)]
pub struct Concern {
    /// The reason.
    pub kind: ConcernKind,
    /// The first and the last frame that it applies to.
    pub frames: RangeInclusive<u64>,
    /// The first mask that it is about.
    pub mask: Option<MaskId>,
    /// The most masks that it is about in one frame.
    count: usize,
    position: Position,
}

/// Where in its file a concern is, as the user would look for it.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Position {
    WholeFile,
    Pages,
    /// The times of the first and the last frame.
    Times([f64; 2]),
}

impl Concern {
    fn of_whole_file(kind: ConcernKind, frame_count: u64) -> Self {
        Self { kind, frames: 0..=frame_count.saturating_sub(1), mask: None, count: 0, position: Position::WholeFile }
    }

    /// Returns a phrase such as "a mask is guessed at 0:01.20-0:01.50".
    pub fn describe(&self) -> String {
        describe_together(&[self])
    }
}

/// Describes concerns of one kind in one phrase.
fn describe_together(concerns: &[&Concern]) -> String {
    let count = concerns.iter().map(|concern| concern.count).max().unwrap_or(0);
    let what = match (concerns[0].kind, concerns[0].position) {
        (ConcernKind::Changed, _) => {
            "it has changed since it was corrected, so the corrections that would uncover a face are not applied".into()
        }
        (ConcernKind::NothingHidden, _) => "nothing is hidden".into(),
        (ConcernKind::Doubtful, Position::WholeFile) if count > 1 => format!("{count} doubtful faces are left visible"),
        (ConcernKind::Doubtful, _) if count > 1 => "doubtful faces are left visible".into(),
        (ConcernKind::Doubtful, _) => "a doubtful face is left visible".into(),
        (ConcernKind::Unmatched, _) => "a correction is for a face that is no longer found".into(),
        (ConcernKind::Uncovered, _) => "a correction leaves a face visible".into(),
        (ConcernKind::Guessed, _) => "a mask is guessed".into(),
    };
    let range = |first: String, last: String| if first == last { first } else { format!("{first}-{last}") };
    let place = |concern: &&Concern| match concern.position {
        Position::WholeFile => String::new(),
        Position::Pages => range((concern.frames.start() + 1).to_string(), (concern.frames.end() + 1).to_string()),
        Position::Times([first, last]) => range(clock(first), clock(last)),
    };
    let places = Vec::from_iter(concerns.iter().map(place)).join(", ");
    match concerns[0].position {
        Position::WholeFile => what,
        Position::Pages => format!("{what} on page {places}"),
        Position::Times(_) => format!("{what} at {places}"),
    }
}

/// Returns one phrase for each kind of concern that a file has, the most urgent first.
pub fn summary(concerns: &[Concern]) -> Vec<String> {
    let mut sorted = Vec::from_iter(concerns);
    sorted.sort_by_key(|concern| concern.kind);
    sorted.chunk_by(|a, b| a.kind == b.kind).map(describe_together).collect()
}

/// Collects the concerns of a source's frames, in order, and joins those of frames in a row.
#[derive(Default)]
pub(super) struct ConcernLog {
    concerns: Vec<Concern>,
    /// The index of the last concern of each kind.
    latest: HashMap<ConcernKind, usize>,
    frame_count: u64,
    has_hidden: bool,
}

impl ConcernLog {
    /// Adds the next frame. `time` is `None` for a photo or a page. The last two arguments count the
    /// corrections that have lost their face, and the faces that corrections uncover.
    pub fn add(&mut self, time: Option<f64>, is_page: bool, masks: &[Mask], unmatched: usize, uncovered: usize) {
        let position = match time {
            Some(time) => Position::Times([time; 2]),
            None if is_page => Position::Pages,
            None => Position::WholeFile,
        };
        let has_hidden = masks.iter().any(|mask| mask.state == MaskState::Hidden);
        self.has_hidden |= has_hidden || is_page;
        self.note(ConcernKind::NothingHidden, position, None, usize::from(is_page && !has_hidden));
        self.note(ConcernKind::Unmatched, position, None, unmatched);
        self.note(ConcernKind::Uncovered, position, None, uncovered);
        for kind in [ConcernKind::Doubtful, ConcernKind::Guessed] {
            let is_of_kind = |mask: &&Mask| match kind {
                ConcernKind::Doubtful => mask.state == MaskState::Doubtful,
                _ => mask.state == MaskState::Hidden && mask.is_guessed && !mask.is_key_frame,
            };
            let concerned = masks.iter().filter(|mask| mask.is_notable).filter(is_of_kind);
            self.note(kind, position, concerned.clone().next_back().map(|mask| mask.id), concerned.count());
        }
        self.frame_count += 1;
    }

    fn note(&mut self, kind: ConcernKind, position: Position, mask: Option<MaskId>, count: usize) {
        let frame = self.frame_count;
        match self.latest.get(&kind).map(|&index| &mut self.concerns[index]) {
            _ if count == 0 => {}
            Some(last) if last.frames.end() + 1 == frame => {
                last.frames = *last.frames.start()..=frame;
                last.count = last.count.max(count);
                if let (Position::Times([_, end]), Position::Times([now, _])) = (&mut last.position, position) {
                    *end = now;
                }
            }
            _ => {
                self.latest.insert(kind, self.concerns.len());
                self.concerns.push(Concern { kind, frames: frame..=frame, mask, count, position });
            }
        }
    }

    pub fn finish(mut self) -> Vec<Concern> {
        if !self.has_hidden {
            self.concerns.insert(0, Concern::of_whole_file(ConcernKind::NothingHidden, self.frame_count));
        }
        self.concerns
    }
}

impl Survey {
    /// Returns what to look at in the file, in the order of its frames.
    pub fn concerns(&self, edits: &Edits) -> Vec<Concern> {
        let corrected = Corrected::new(self, edits);
        let are_stale = edits.are_stale(self);
        // An accepted face that is no longer found keeps its box, which is all that it needs in a still picture.
        let lost = corrected.unattached.iter().filter_map(|(_, correction)| match correction.action {
            Action::Remove => None,
            Action::Hide if self.time(0).is_none() => None,
            _ => correction.found.filter(|_| !are_stale).map(|found| found.frame),
        });
        let lost = Vec::from_iter(lost);
        let mut log = ConcernLog::default();
        for frame in 0..self.frame_count() {
            let masks = corrected.masks(frame, &MaskOptions::default());
            let is_page = matches!(self.origin, Origin::Page);
            log.add(
                self.time(frame),
                is_page,
                &masks,
                lost.iter().filter(|&&at| at == frame).count(),
                corrected.uncovered_count(frame),
            );
        }
        let changed = are_stale.then(|| Concern::of_whole_file(ConcernKind::Changed, self.frame_count()));
        changed.into_iter().chain(log.finish()).collect()
    }
}
