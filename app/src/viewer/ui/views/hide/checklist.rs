//! Draws the list of what to check: each doubt once, with its picture and the buttons that answer it.

use eframe::egui::{Align, Align2, Color32, Layout, Rect, ScrollArea, Sense, Ui, UiBuilder, Vec2, vec2};
use haarscope_jobs::hide::ConcernKind;
use haarscope_media::text::clock;

use crate::{
    viewer::{
        model::{
            command::Command,
            findings::Check,
            preview::{PreviewKey, Subject},
            review::{Answer, CheckKey},
            session::Session,
        },
        ui::{
            context::DrawContext,
            icons, theme,
            widgets::{described_choice, link, note, paint_fitted, paint_line, section, section_with, short_name},
        },
    },
    wording::{capitalized, with_commas},
};

const ROW_HEIGHT: f32 = 52.0;
/// A longer list scrolls. Half a row shows that it goes on.
const MOST_ROWS: f32 = 3.5;

/// Returns what a check asks, and the answers that it takes.
fn question(kind: ConcernKind) -> (&'static str, &'static [(Answer, &'static str)]) {
    match kind {
        ConcernKind::Doubtful => ("Is this a face?", &[(Answer::Hide, "Hide"), (Answer::NotAFace, "No")]),
        ConcernKind::MaybeFalse => ("Is this a face?", &[(Answer::Hide, "Keep"), (Answer::NotAFace, "No")]),
        ConcernKind::Changed => ("The file has changed", &[(Answer::Accept, "Use all")]),
        ConcernKind::NothingHidden => ("Nothing is hidden", &[(Answer::Accept, "OK")]),
        ConcernKind::Lost => ("Your box got lost", &[(Answer::Accept, "OK")]),
        ConcernKind::Unmatched | ConcernKind::Uncovered => ("A correction is unused", &[(Answer::Accept, "OK")]),
    }
}

pub fn show(ui: &mut Ui, cx: &mut DrawContext) {
    let review = &cx.session.review;
    if review.checks.is_empty() {
        section(ui, "To check");
        let palette = theme::of(ui);
        if !review.is_surveyed() {
            ui.weak("Nothing so far.");
            return;
        }
        return note(
            ui,
            icons::DONE,
            palette.accent,
            "Nothing stands out. A face can still be missed, so look through each copy.",
        );
    }
    section_with(ui, &format!("To check: {}", with_commas(review.checks.len() as u64)), |ui| answers_for_all(ui, cx));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = (review.checks.len() as f32).min(MOST_ROWS) * ROW_HEIGHT;
        let mut area =
            ScrollArea::vertical().id_salt("checks").min_scrolled_height(height).max_height(height).auto_shrink(false);
        // The list scrolls to a check when it becomes the current one, and is free to be scrolled away afterwards.
        let id = ui.scope_id().with("scrolled to");
        if let Some(current) = review.current_check.filter(|&key| ui.data(|data| data.get_temp(id)) != Some(key)) {
            ui.data_mut(|data| data.insert_temp(id, current));
            area = area
                .vertical_scroll_offset(review.checks.range(..current).count().saturating_sub(1) as f32 * ROW_HEIGHT);
        }
        area.show_rows(ui, ROW_HEIGHT, review.checks.len(), |ui, rows| {
            for (&key, check) in review.checks.iter().skip(rows.start).take(rows.len()) {
                check_row(ui, cx, key, check);
            }
        });
    });
}

/// A mask is never taken off unseen, so "No to all" leaves out the masks that may be false.
fn answers_for_all(ui: &mut Ui, cx: &mut DrawContext) {
    let checks = &cx.session.review.checks;
    for (text, about, answer, kinds) in [
        (
            "No to all",
            "Leave all the doubts visible. No mask is taken off",
            Answer::NotAFace,
            &[ConcernKind::Doubtful][..],
        ),
        (
            "Hide all",
            "Hide all the doubts, and keep all the masks",
            Answer::Hide,
            &[ConcernKind::Doubtful, ConcernKind::MaybeFalse],
        ),
    ] {
        let keys = || checks.keys().filter(|key| kinds.contains(&key.kind));
        if keys().next().is_some() && link(ui, text).on_hover_text(about).clicked() {
            cx.push(Command::AnswerChecks(keys().copied().collect(), answer));
        }
        ui.add_space(4.0);
    }
}

/// Returns a check's time, and its file. If only one is open, its size takes that place.
fn whereabouts(session: &Session, key: CheckKey, check: &Check) -> String {
    let survey = session.review.files[key.file].ready().map(|(survey, _)| survey);
    let time = survey.and_then(|survey| survey.time(key.frame)).filter(|_| check.concern.mask.is_some()).map(clock);
    let size = check.place.map(|place| format!("{:.0} px", place.size.max_side()));
    let name =
        size.filter(|_| session.inputs.all.len() == 1).or_else(|| Some(short_name(&session.inputs.all[key.file])));
    Vec::from_iter(time.into_iter().chain(name)).join(", ")
}

fn check_row(ui: &mut Ui, cx: &mut DrawContext, key: CheckKey, check: &Check) {
    let session = cx.session;
    let palette = theme::of(ui);
    let (asked, answers) = question(key.kind);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let response = ui.interact(rect, ui.scope_id().with(key), Sense::click());
    let is_current = session.review.current_check == Some(key);
    if is_current || response.hovered() {
        ui.painter().rect_filled(rect.shrink2(vec2(0.0, 1.0)), theme::CORNER, palette.tinted(palette.unsure));
    }
    let thumbnail = Rect::from_min_size(rect.min, Vec2::splat(ROW_HEIGHT)).shrink(4.0);
    ui.painter().rect_filled(thumbnail, theme::SMALL_CORNER, palette.raised);
    let revision = session.review.files[key.file].findings.as_ref().map_or(0, |findings| findings.revision);
    let whole = PreviewKey { file: key.file, frame: key.frame, subject: Subject::Copy { revision } };
    if let Some(texture) = cx.preview(check.place.map_or(whole, |place| PreviewKey::face(key.file, key.frame, place))) {
        paint_fitted(ui.painter(), thumbnail, texture, Color32::WHITE);
    }

    let place = whereabouts(session, key, check);
    let layout = Layout::right_to_left(Align::Center);
    let mut buttons =
        ui.new_child(UiBuilder::new().max_rect(rect.shrink2(vec2(theme::GAP, 0.0))).layout(layout).id_salt(key));
    buttons.spacing_mut().item_spacing.x = 4.0;
    buttons.spacing_mut().button_padding = vec2(theme::GAP, 6.0);
    for &(answer, text) in answers.iter().rev() {
        if buttons.button(text).accessible_name(format!("{text}: {place}")).clicked() {
            cx.push(Command::AnswerChecks(vec![key], answer));
        }
    }
    let lines = Rect::from_x_y_ranges(
        thumbnail.right() + theme::GAP..=buttons.cursor().right(),
        thumbnail.shrink(6.0).y_range(),
    );
    paint_line(ui.painter(), lines, Align2::LEFT_TOP, asked, theme::text(), palette.text);
    paint_line(ui.painter(), lines, Align2::LEFT_BOTTOM, &place, theme::small(), palette.faint);
    let about = format!("{}\n{}", capitalized(&check.concern.describe()), session.inputs.all[key.file].name());
    if described_choice(ui, response, &format!("{asked}: {place}"), is_current).on_hover_text(about).clicked() {
        cx.push(Command::ShowCheck(key));
    }
}
