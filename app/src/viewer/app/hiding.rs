//! Carries out what the user does in the Hide task, and takes in the surveys of the open files.

use haarscope_jobs::hide::{Edit, Edits, MaskState};

use super::Viewer;
use crate::viewer::{
    background::save_corrections,
    model::{
        box_editor::{Direction, EditorState},
        notice::Topic,
        review::{ConcernKey, ReviewedFile, Revision, SurveyState},
        view::View,
        view_state::Zoom,
    },
};

impl Viewer {
    /// Scanning every file is slow, so it starts, or starts again with new settings, only while the Hide task is shown.
    pub(super) fn request_survey(&mut self) {
        let session = &mut self.session;
        if session.window.view == View::Hide
            && self.background.hide_surveys.request(
                &session.inputs.all,
                session.hide_settings(),
                session.inputs.selected,
            )
        {
            session.review.forget_scans();
        }
        let file = session.inputs.selected;
        let ready = session.review.files.get(file).and_then(ReviewedFile::ready);
        match ready.filter(|(survey, edits)| edits.need_following(survey)) {
            Some((survey, edits)) => self.background.following.request(file, &session.inputs.all[file], survey, edits),
            None => self.background.following.stop(),
        }
    }

    /// Puts followed boxes in the place of those that glide, unless the user has changed anything meanwhile.
    pub(super) fn accept_followed(&mut self, file: usize, before: &Edits, followed: Edits) {
        let corrections = self.session.review.files.get_mut(file).and_then(|file| file.corrections.as_mut());
        if let Some(corrections) = corrections.filter(|corrections| corrections.edits == *before) {
            corrections.edits = followed;
            self.session.review.update_concerns(file);
        }
    }

    pub(super) fn accept_survey(&mut self, file: usize, state: SurveyState) {
        let review = &mut self.session.review;
        let is_running = matches!(state, SurveyState::Running(_));
        review.files[file].survey = state;
        if is_running {
            return;
        }
        review.update_concerns(file);
        if !review.has_begun && self.session.window.view == View::Hide && review.is_surveyed() {
            self.show_concern_beside(true);
        }
    }

    /// Applies a correction to the frame on screen.
    pub(super) fn edit_mask(&mut self, edit: Edit) {
        let session = &mut self.session;
        let (file, Some(result)) = (session.inputs.selected, &session.result) else { return };
        let (frame, Some((survey, before))) = (result.picture.index, session.review.files[file].ready()) else {
            return;
        };
        let (before, mut edits) = (before.clone(), before.clone());
        let changed = edits.apply(survey, frame, edit);
        let selected = changed.filter(|_| !matches!(edit, Edit::Remove(_)));
        session.review.editor = EditorState { selected, gesture: None };
        session.review.has_begun = true;
        if edits != before {
            session.review.history.record(Revision { file, frame, edits: before });
            self.set_edits(file, edits);
        }
    }

    /// Hides the selected face if it is visible, and leaves it visible if it is hidden.
    pub(super) fn toggle_selected_mask(&mut self) {
        if let Some(mask) = self.session.selected_mask() {
            self.edit_mask(if mask.state == MaskState::Hidden { Edit::Spare(mask.id) } else { Edit::Hide(mask.id) });
        }
    }

    pub(super) fn remove_selected_mask(&mut self) {
        if let Some(mask) = self.session.selected_mask() {
            self.edit_mask(Edit::Remove(mask.id));
        }
    }

    /// Undoes or redoes a correction, and shows the frame in which it was made.
    pub(super) fn travel_in_history(&mut self, direction: Direction) {
        let review = &mut self.session.review;
        let present = |&Revision { file, frame, .. }: &Revision| {
            let edits = review.files[file].corrections.as_ref().map(|corrections| corrections.edits.clone());
            Revision { file, frame, edits: edits.unwrap_or_default() }
        };
        if let Some(Revision { file, frame, edits }) = review.history.go(direction, present) {
            review.editor = EditorState::default();
            self.set_edits(file, edits);
            self.go_to(file, frame);
        }
    }

    fn set_edits(&mut self, file: usize, edits: Edits) {
        let session = &mut self.session;
        let Some(corrections) = &mut session.review.files[file].corrections else { return };
        corrections.edits = edits;
        save_corrections(&self.background.saving, &session.inputs.all[file], corrections.clone());
        session.review.update_concerns(file);
        session.notices.clear(&[Topic::Export]);
    }

    pub(super) fn show_concern_beside(&mut self, forwards: bool) {
        if let Some(key) = self.session.review.concern_beside(forwards) {
            self.show_concern(key);
        }
    }

    /// Shows the best frame of a concern, with its face selected.
    pub(super) fn show_concern(&mut self, key: ConcernKey) {
        self.go_to(key.file, key.frame);
        let review = &mut self.session.review;
        review.editor.selected = review.concerns.get(&key).and_then(|concern| concern.mask);
        review.current_concern = Some(key);
        review.has_begun = true;
        self.session.window.zoom = Zoom::default();
    }

    fn go_to(&mut self, file: usize, frame: u64) {
        if file != self.session.inputs.selected {
            self.select(file);
        }
        self.session.inputs.pending_seek = Some(frame);
    }
}
