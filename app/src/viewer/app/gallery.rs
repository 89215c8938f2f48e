//! Carries out what the user does to many faces or checks at once, in the gallery and in the list of what to check.

use std::collections::{BTreeMap, HashSet};

use haarscope_jobs::hide::{ConcernKind, Edit};

use super::Viewer;
use crate::viewer::model::review::{Answer, CheckKey, FaceKey, Revision};

impl Viewer {
    pub(super) fn hide_or_spare(&mut self, faces: &[FaceKey], hides: bool) {
        let keys: HashSet<_> = faces.iter().copied().collect();
        let mut revisions = Vec::new();
        for file in std::collections::BTreeSet::from_iter(faces.iter().map(|key| key.file)) {
            let reviewed = &self.session.review.files[file];
            let Some(((survey, edits), findings)) = reviewed.ready().zip(reviewed.findings.as_ref()) else { continue };
            let mut frame = 0;
            let mut by_lane = BTreeMap::<usize, Vec<usize>>::new();
            for face in findings.faces.iter().filter(|face| keys.contains(&FaceKey::new(file, face))) {
                by_lane.entry(face.lane).or_default().push(face.appearance);
                frame = face.best_frame;
            }
            let mut edits = edits.clone();
            let chosen = by_lane.into_iter().map(|(lane, appearances)| (&findings.lanes[lane], appearances));
            edits.hide_or_spare(survey, &Vec::from_iter(chosen), hides);
            revisions.push(Revision { file, frame, edits });
        }
        self.session.review.picked.clear();
        self.correct(revisions);
    }

    pub(super) fn answer_checks(&mut self, keys: &[CheckKey], answer: Answer) {
        let review = &mut self.session.review;
        let mut revisions = BTreeMap::new();
        for key in keys {
            let Some(check) = review.checks.remove(key) else { continue };
            let Some((survey, edits)) = review.files[key.file].ready() else { continue };
            let concern = check.concern;
            let (file, frame) = (key.file, key.frame);
            let Revision { edits, .. } =
                revisions.entry(file).or_insert_with(|| Revision { file, frame, edits: edits.clone() });
            match (answer, concern.mask) {
                (Answer::Hide, Some(id)) => edits.apply_throughout(survey, concern.frames, Edit::Hide(id)),
                // Taking a mask off uncovers something, so that lasts only for the part that the user has seen.
                (Answer::NotAFace, Some(id)) if concern.kind == ConcernKind::MaybeFalse => {
                    edits.apply(survey, frame, Edit::Remove(id));
                }
                (Answer::NotAFace, Some(id)) => edits.apply_throughout(survey, concern.frames, Edit::Dismiss(id)),
                _ if concern.kind == ConcernKind::Changed => _ = edits.apply(survey, frame, Edit::Confirm),
                _ => _ = review.dismissed.insert(*key),
            }
        }
        self.correct(revisions.into_values().collect());
    }

    /// Asks for the small pictures that are in view and not yet made.
    pub(super) fn request_previews(&mut self) {
        let session = &mut self.session;
        if session.previews.set_mask_options(session.stored.hide.masks) {
            self.background.restart_previews(&session.inputs.all);
        }
        self.background.previews.request(session.previews.missing(), |file| session.masking(file));
    }
}
