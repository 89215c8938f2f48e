//! Carries out what the user does in the Hide task, and takes in the surveys of the open files.

use std::sync::Arc;

use haarscope_jobs::hide::{Edit, Edits, Mask, MaskId, MaskState};

use super::Viewer;
use crate::viewer::{
    analysis::result::ViewData,
    background::save_corrections,
    model::{
        box_editor::{Direction, EditorState},
        findings::Findings,
        notice::Topic,
        review::{CheckKey, ReviewLayout, ReviewedFile, Revision, SurveyState},
        view::View,
        view_state::Zoom,
    },
};

impl Viewer {
    /// Scanning every file is slow, so it starts, or starts again with new settings, only while the Hide task is shown.
    pub(super) fn request_survey(&mut self) {
        let session = &mut self.session;
        if session.window.view == View::Hide
            && !session.hides_live()
            && self.background.hide_surveys.request(
                &session.inputs.all,
                session.hide_settings(),
                session.inputs.selected,
            )
        {
            session.review.forget_scans();
        }
        let file = session.inputs.selected;
        let copy = session.result.as_ref().filter(|result| matches!(result.view, ViewData::HiddenCopy(_)));
        let is_on_screen = session.window.view == View::Hide && session.review.layout == ReviewLayout::Picture;
        if let Some(copy) = copy.filter(|_| is_on_screen) {
            session.review.files[file].look_at(copy.picture.index);
        }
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
            self.sum_up(file);
        }
    }

    pub(super) fn accept_survey(&mut self, file: usize, state: SurveyState) {
        self.session.review.files[file].survey = state;
        self.sum_up(file);
    }

    pub(super) fn accept_findings(&mut self, file: usize, findings: Arc<Findings>) {
        self.session.review.accept_findings(file, findings);
    }

    /// Asks for a file's findings, after its survey or its corrections have changed.
    fn sum_up(&mut self, index: usize) {
        let file = &mut self.session.review.files[index];
        file.revision += 1;
        self.background.summing_up.request(index, file);
    }

    /// Applies a correction to the frame on screen.
    pub(super) fn edit_mask(&mut self, edit: Edit) {
        // A guess may stand on an empty place, but removing it would uncover its face in the frames where that is seen.
        let removes_guess = |mask: &Mask| mask.is_guessed && edit == Edit::Remove(mask.id);
        if self.session.masks_on_screen().iter().any(removes_guess) {
            let text = "This mask is only guessed here. Remove it where its face is seen, or trim its lane.";
            return self.session.notices.confirm(text.to_owned());
        }
        if let Some(result) = &self.session.result {
            self.edit_mask_at(result.picture.index, edit);
        }
    }

    pub(super) fn edit_mask_at(&mut self, frame: u64, edit: Edit) {
        let Some((survey, edits)) = self.session.reviewed().ready() else { return };
        let mut edits = edits.clone();
        // What one click in the gallery has spared, one click here hides again.
        let selected = if let Edit::Hide(id @ MaskId::Found(_)) = edit
            && let Some((lane, index)) = self.session.reviewed().spared_appearance(id, frame)
        {
            edits.hide_or_spare(survey, &[(lane, vec![index])], true);
            Some(id)
        } else {
            edits.apply(survey, frame, edit)
        };
        self.session.review.editor = EditorState { selected, gesture: None };
        self.correct(vec![Revision { file: self.session.inputs.selected, frame, edits }]);
    }

    /// Applies a correction to the selected mask, in the frame on screen.
    pub(super) fn edit_selected_mask(&mut self, edit: fn(MaskId) -> Edit) {
        if let Some(id) = self.session.mask_to_trim() {
            self.edit_mask(edit(id));
        }
    }

    /// Gives some files new corrections, as one step that can be undone.
    pub(super) fn correct(&mut self, mut revisions: Vec<Revision>) {
        let review = &mut self.session.review;
        revisions.retain(|new| present(&review.files, new).edits != new.edits);
        if !revisions.is_empty() {
            review.history.record(revisions.iter().map(|new| present(&review.files, new)).collect());
            self.set_edits(revisions);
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
        let replaced = |restored: &Vec<Revision>| restored.iter().map(|one| present(&review.files, one)).collect();
        if let Some(revisions) = review.history.go(direction, replaced) {
            review.editor = EditorState::default();
            self.go_to(revisions[0].file, revisions[0].frame);
            self.set_edits(revisions);
        }
    }

    fn set_edits(&mut self, revisions: Vec<Revision>) {
        let changed: Vec<_> = revisions.iter().map(|revision| revision.file).collect();
        for Revision { file, edits, .. } in revisions {
            if let Some(corrections) = &mut self.session.review.files[file].corrections {
                corrections.edits = edits;
            }
            self.sum_up(file);
        }
        let session = &mut self.session;
        let with_input =
            |&file: &usize| Some((&session.inputs.all[file], session.review.files[file].corrections.as_ref()?));
        save_corrections(&self.background.saving, changed.iter().filter_map(with_input));
        session.notices.clear(&[Topic::Export]);
        session.review.picked.clear();
    }

    pub(super) fn show_check_beside(&mut self, forwards: bool) {
        if let Some(key) = self.session.review.check_beside(forwards) {
            self.show_check(key);
        }
    }

    /// Shows the best frame of a check, with its face selected.
    pub(super) fn show_check(&mut self, key: CheckKey) {
        let id = self.session.review.checks.get(&key).and_then(|check| check.concern.mask);
        self.show_mask(key.file, key.frame, id);
        self.session.review.current_check = Some(key);
        self.session.window.zoom = Zoom::default();
    }

    pub(super) fn show_mask(&mut self, file: usize, frame: u64, id: Option<MaskId>) {
        self.go_to(file, frame);
        let review = &mut self.session.review;
        review.editor.selected = id;
        review.layout = ReviewLayout::Picture;
    }

    fn go_to(&mut self, file: usize, frame: u64) {
        if file != self.session.inputs.selected {
            self.select(file);
        }
        self.session.inputs.pending_seek = Some(frame);
    }
}

/// Returns the corrections that a revision's file has now.
fn present(files: &[ReviewedFile], &Revision { file, frame, .. }: &Revision) -> Revision {
    let edits = files[file].corrections.as_ref().map(|corrections| corrections.edits.clone());
    Revision { file, frame, edits: edits.unwrap_or_default() }
}
