//! Draws the gallery, with a thumbnail for each face. A click hides or spares one, and several can be selected first.

use std::{collections::HashSet, ops::Range};

use eframe::egui::{Align2, Color32, Image, Rect, ScrollArea, Sense, StrokeKind, Ui, Vec2, vec2};
use haarscope_media::text::clock;

use crate::viewer::{
    model::{
        command::Command,
        findings::Face,
        preview::PreviewKey,
        review::{FaceKey, Review, ReviewLayout},
    },
    ui::{
        context::DrawContext,
        icons, theme,
        widgets::{
            described_choice, hint, link, menu_entries, paint_badge, paint_fitted, row, section_with, short_name,
        },
    },
};

const PANEL_COLUMNS: usize = 5;
const PANEL_ROWS: usize = 2;
/// The grid of all faces has thumbnails of at least this side.
const GRID_SIDE: f32 = 84.0;
/// A face whose look changes shows its other look too, at this share of the size.
const INSET_SHARE: f32 = 0.42;
/// The room around each thumbnail, which also holds its ring.
const MARGIN: f32 = 3.0;

/// Yields the faces of some files, each with the index of its file.
fn faces(review: &Review, files: Range<usize>) -> impl Iterator<Item = (usize, &Face)> {
    files.flat_map(|file| review.files[file].faces().iter().map(move |face| (file, face)))
}

/// Adds the panel's section, with the faces of the file on screen.
pub fn this_file(ui: &mut Ui, cx: &mut DrawContext) {
    let session = cx.session;
    let count = session.reviewed().faces().len();
    section_with(ui, "Faces", |ui| {
        if !session.review.picked.is_empty() {
            let spares = link(ui, "Leave visible").clicked();
            let hides = link(ui, "Hide").accessible_name("Hide the selected").clicked();
            hint(ui, format!("{}:", session.review.picked.len()));
            apply_to_picked(cx, hides, spares);
        } else if count > PANEL_COLUMNS * PANEL_ROWS {
            if link(ui, &format!("See all {count}")).clicked() {
                cx.push(Command::SetReviewLayout(ReviewLayout::Faces));
            }
        } else if count > 0 {
            hint(ui, "Click to show or hide");
        }
    });
    let file = session.inputs.selected;
    let pitch = (ui.available_width() + 2.0 * MARGIN) / PANEL_COLUMNS as f32;
    // The height depends on no selection, and is the same for all the files that are open together.
    let rows =
        if session.inputs.all.len() > 1 { PANEL_ROWS } else { count.div_ceil(PANEL_COLUMNS).clamp(1, PANEL_ROWS) };
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), rows as f32 * pitch - 2.0 * MARGIN));
    let mut inside =
        ui.new_child(eframe::egui::UiBuilder::new().max_rect(area.expand(MARGIN)).id_salt(("faces", file)));
    if count == 0 && session.reviewed().findings.is_some() {
        hint(&mut inside, "No face was found in this file.");
    } else if count == 0 && !session.reviewed().has_failed() {
        hint(&mut inside, "They appear here once this file has been searched.");
    }
    tiles(&mut inside, cx, file..file + 1, PANEL_COLUMNS);
}

/// Fills the canvas with the faces of all the files.
pub fn all_files(ui: &mut Ui, cx: &mut DrawContext) {
    let review = &cx.session.review;
    row(ui, |ui| {
        if !review.is_surveyed() && review.picked.is_empty() {
            return hint(ui, "Looking for faces… They appear here as each file is finished.");
        }
        if review.picked.is_empty() {
            return hint(ui, "Click a face to show or hide it. Hold Ctrl or Shift to select several.");
        }
        ui.label(format!("{} selected", review.picked.len()));
        let hides = ui.button("Hide").accessible_name("Hide the selected").clicked();
        let spares = ui.button("Leave visible").clicked();
        apply_to_picked(cx, hides, spares);
        if link(ui, "Clear").clicked() {
            cx.push(Command::PickFaces(Vec::new()));
        }
    });
    tiles(ui, cx, 0..review.files.len(), ((ui.available_width() / GRID_SIDE) as usize).max(1));
}

fn apply_to_picked(cx: &mut DrawContext, hides: bool, spares: bool) {
    if hides || spares {
        cx.push(Command::HideOrSpare { faces: cx.session.review.picked.clone(), hides });
    }
}

fn tiles(ui: &mut Ui, cx: &mut DrawContext, files: Range<usize>, columns: usize) {
    let review = &cx.session.review;
    let picked: HashSet<_> = review.picked.iter().collect();
    let count: usize = review.files[files.clone()].iter().map(|file| file.faces().len()).sum();
    let pitch = ui.available_width() / columns as f32;
    ui.spacing_mut().item_spacing = Vec2::ZERO;
    ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false).show_rows(
        ui,
        pitch,
        count.div_ceil(columns),
        |ui, rows| {
            let (_, area) = ui.allocate_space(vec2(ui.available_width(), rows.len() as f32 * pitch));
            let visible = faces(review, files.clone()).skip(rows.start * columns).take(rows.len() * columns);
            for (index, (file, face)) in visible.enumerate() {
                let corner = area.min + vec2((index % columns) as f32, (index / columns) as f32) * pitch;
                let rect = Rect::from_min_size(corner, Vec2::splat(pitch)).shrink(MARGIN);
                let key = FaceKey::new(file, face);
                if tile(ui, cx, rect, rows.start * columns + index + 1, file, face, picked.contains(&key)) {
                    click(ui, cx, files.clone(), file, face);
                }
            }
        },
    );
}

/// Draws one face, and returns whether it was clicked.
fn tile(ui: &Ui, cx: &mut DrawContext, rect: Rect, number: usize, file: usize, face: &Face, is_picked: bool) -> bool {
    let session = cx.session;
    let palette = theme::of(ui);
    let painter = ui.painter();
    painter.rect_filled(rect, theme::SMALL_CORNER, palette.raised);
    let own = cx.preview(PreviewKey::face(file, face.best_frame, face.place));
    if let Some(texture) = own {
        paint_fitted(painter, rect, texture, Color32::WHITE);
    }
    let unlike = face.unlike.and_then(|(frame, place)| cx.preview(PreviewKey::face(file, frame, place)));
    if let Some(texture) = unlike {
        let inset = Align2::LEFT_BOTTOM.align_size_within_rect(rect.size() * INSET_SHARE, rect);
        painter.rect_filled(inset.expand(1.0), theme::SMALL_CORNER, palette.panel);
        paint_fitted(painter, inset, texture, Color32::WHITE);
    }
    let (icon, fill) = if face.is_hidden { (icons::HIDDEN, theme::SHADE) } else { (icons::VISIBLE, palette.chosen) };
    paint_badge(
        painter,
        rect,
        Align2::RIGHT_BOTTOM,
        icon,
        fill,
        if face.is_hidden { Color32::WHITE } else { palette.panel },
    );
    if is_picked {
        paint_badge(painter, rect, Align2::LEFT_TOP, icons::CHECK, palette.text, palette.panel);
    }
    if is_picked || !face.is_hidden {
        let color = if is_picked { palette.text } else { palette.chosen };
        painter.rect_stroke(rect, theme::SMALL_CORNER, (2.5, color), StrokeKind::Outside);
    }

    let state = if face.is_hidden { "hidden" } else { "visible" };
    let response = ui.interact(rect, ui.scope_id().with(FaceKey::new(file, face)), Sense::click());
    let response = described_choice(ui, response, &format!("Face {number}: {state}"), is_picked).on_hover_ui(|ui| {
        let time = session.review.files[file].ready().and_then(|(survey, _)| survey.time(face.first_frame));
        ui.label(format!(
            "{}{}: {state}",
            short_name(&session.inputs.all[file]),
            time.map(|time| format!(", from {}", clock(time))).unwrap_or_default()
        ));
        if let Some((own, other)) = own.zip(unlike) {
            ui.horizontal(|ui| {
                [own, other].map(|texture| ui.add(Image::new(texture).corner_radius(theme::SMALL_CORNER)))
            });
            ui.label("Its look changes. Leave it visible only if both are the same person.");
        }
        hint(ui, "Hold Ctrl or Shift to select several. Right-click to see it in its picture.");
    });
    response.context_menu(|ui| {
        menu_entries(ui, |ui| {
            if ui.button("Show it in its picture").clicked() {
                cx.push(Command::ShowMask { file, frame: face.best_frame, id: Some(face.id) });
            }
        });
    });
    response.clicked()
}

/// With Ctrl a click selects the face, and with Shift all from the last selected one to it. Otherwise it hides or spares the
/// face, along with the selection if it is in that.
fn click(ui: &Ui, cx: &mut DrawContext, files: Range<usize>, file: usize, face: &Face) {
    let review = &cx.session.review;
    let key = FaceKey::new(file, face);
    let modifiers = ui.input(|input| input.modifiers);
    let mut picked = review.picked.clone();
    if !modifiers.shift && !modifiers.command {
        let faces = if picked.contains(&key) { picked } else { vec![key] };
        cx.push(Command::HideOrSpare { faces, hides: !face.is_hidden });
        if !cx.session.shows_hide_grid() {
            cx.push(Command::ShowMask { file, frame: face.best_frame, id: Some(face.id) });
        }
        return;
    }
    let all: Vec<_> = faces(review, files).map(|(file, face)| FaceKey::new(file, face)).collect();
    let place = |key: &FaceKey| all.iter().position(|other| other == key);
    match picked.last().and_then(place).zip(place(&key)).filter(|_| modifiers.shift) {
        Some((from, to)) => {
            let known: HashSet<_> = review.picked.iter().collect();
            picked.extend(all[from.min(to)..=from.max(to)].iter().filter(|key| !known.contains(key)));
        }
        None if picked.contains(&key) => picked.retain(|other| *other != key),
        None => picked.push(key),
    }
    cx.push(Command::PickFaces(picked));
}
