//! Under the picture: a video's timeline, and the filmstrip of several files.

use eframe::egui::{
    self, Align2, Color32, ComboBox, FontId, Rect, RichText, ScrollArea, Sense, StrokeKind, Ui, pos2, vec2,
};

use crate::viewer::{command::Command, overlay, state::State, theme};

const FILM: egui::Vec2 = vec2(96.0, 64.0);
const FILM_PITCH: f32 = FILM.x + 8.0;

fn clock(seconds: f64) -> String {
    format!("{}:{:05.2}", (seconds / 60.0) as u64, seconds.max(0.0) % 60.0)
}

pub fn timeline(ui: &mut Ui, state: &mut State) {
    let (times, shown) = (
        state.playback.times.clone(),
        state.shot.as_ref().map(|shot| (shot.picture.index, shot.picture.time.unwrap_or(0.0))),
    );
    let (index, time) = shown.unwrap_or_default();
    if !times.is_empty() {
        scrubber(ui, state, state.playback.sought.unwrap_or(index), times.len());
    }
    ui.horizontal(|ui| {
        let playing = state.playback.is_playing;
        transport(ui, state, playing, !times.is_empty());
        let Some(&end) = times.last() else {
            ui.label(RichText::new(format!("{}  live", clock(time))).font(theme::digits()));
            return;
        };
        let width = (times.len() - 1).to_string().len();
        ui.label(
            RichText::new(format!("{} / {}  frame {index:>width$}", clock(time), clock(end))).font(theme::digits()),
        );
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            ui.checkbox(&mut state.stored.loop_video, "Loop");
            let speed = &mut state.views.speed;
            let shown =
                ComboBox::from_id_salt("speed").width(60.0).selected_text(format!("{speed}×")).show_ui(ui, |ui| {
                    [0.1, 0.25, 0.5, 1.0, 2.0, 4.0]
                        .map(|choice| ui.selectable_value(speed, choice, format!("{choice}×")))
                });
            shown.response.accessible_name("Speed").on_hover_text("Playback speed");
        });
    });
}

/// Step back, play or pause, and step forward. The symbols are painted, since the bundled font has none.
pub fn transport(ui: &mut Ui, state: &mut State, playing: bool, can_step: bool) {
    // Where a symbol's bars stand, and where its triangle's base and tip are.
    let play = if playing { (&[-2.5, 2.5][..], None) } else { (&[][..], Some((-3.5, 5.0))) };
    let buttons = [
        (Command::Step(-1), (&[-4.0][..], Some((5.0, -2.5)))),
        (Command::PlayOrPause, play),
        (Command::Step(1), (&[4.0][..], Some((-5.0, 2.5)))),
    ];
    for (command, (bars, triangle)) in buttons {
        let enabled = can_step || command == Command::PlayOrPause;
        let button =
            ui.add_enabled(enabled, egui::Button::new("").min_size(vec2(30.0, 22.0))).accessible_name(command.label());
        let (centre, color) = (button.rect.center(), theme::TEXT.gamma_multiply(if enabled { 1.0 } else { 0.4 }));
        bars.iter().for_each(|x| _ = ui.painter().vline(centre.x + x, centre.y - 5.0..=centre.y + 5.0, (2.0, color)));
        if let Some((base, tip)) = triangle {
            let points = [vec2(base, -5.0), vec2(tip, 0.0), vec2(base, 5.0)].map(|offset| centre + offset);
            ui.painter().add(egui::Shape::convex_polygon(points.into(), color, egui::Stroke::NONE));
        }
        if button.on_hover_text(command.tip(ui.ctx())).clicked() {
            state.commands.push(command);
        }
    }
}

/// A bar to drag along, marked where the frames scanned so far had something in them.
fn scrubber(ui: &mut Ui, state: &mut State, current: u64, frames: usize) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::CLICK | Sense::DRAG);
    let response = theme::described(response, "Timeline")
        .on_hover_text("Drag to scrub. Green marks frames with a detection, grey those with none");
    let (track, painter) = (rect.shrink2(vec2(6.0, 5.0)), ui.painter());
    painter.rect_filled(track, 3.0, theme::RAISED);
    let x = |frame: usize| track.left() + track.width() * frame as f32 / frames as f32;
    let per_mark = frames.div_ceil(track.width().max(1.0) as usize);
    let marks: Vec<_> = state.marks.chunks(per_mark).map(|marks| marks.iter().copied().max().flatten()).collect();
    let mut first = 0;
    for run in marks.chunk_by(PartialEq::eq) {
        let span = x(first * per_mark)..=x(((first + run.len()) * per_mark).min(frames));
        let color =
            run[0].map_or(Color32::TRANSPARENT, |found| if found { theme::ACCENT } else { Color32::from_gray(110) });
        painter.rect_filled(Rect::from_x_y_ranges(span, track.y_range()), 0.0, color);
        first += run.len();
    }
    painter.circle(
        pos2(x(current as usize).midpoint(x(current as usize + 1)), track.center().y),
        7.0,
        Color32::WHITE,
        (2.0, theme::PANEL),
    );
    let wanted = response
        .interact_pointer_pos()
        .map(|pointer| (((pointer.x - track.left()) / track.width() * frames as f32) as u64).min(frames as u64 - 1));
    state.commands.extend(wanted.filter(|&wanted| Some(wanted) != state.playback.sought).map(Command::Seek));
}

pub fn filmstrip(ui: &mut Ui, state: &mut State) {
    let count = state.inputs.len();
    ScrollArea::horizontal().auto_shrink([false, true]).show_viewport(ui, |ui, viewport| {
        let origin = ui.allocate_space(vec2(count as f32 * FILM_PITCH, FILM.y + 26.0)).1.min;
        let slot = |index: usize| Rect::from_min_size(origin + vec2(index as f32 * FILM_PITCH + 2.0, 3.0), FILM);
        if std::mem::replace(&mut state.views.film_followed, state.selected) != state.selected {
            ui.scroll_to_rect(slot(state.selected), None);
        }
        state.films_in_view =
            (viewport.left() / FILM_PITCH) as usize..count.min((viewport.right() / FILM_PITCH) as usize + 1);
        for index in state.films_in_view.clone() {
            let (rect, painter, path) = (slot(index), ui.painter(), state.inputs[index].name());
            let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
            painter.rect_filled(rect, 3.0, theme::CANVAS);
            let about = match state.films.get(&index) {
                Some(Ok((texture, found))) => {
                    let size = texture.resolution_vec2() * (FILM / texture.resolution_vec2()).min_elem();
                    painter.image(
                        texture.id(),
                        Rect::from_center_size(rect.center(), size),
                        Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
                        Color32::WHITE,
                    );
                    let color = if *found > 0 { theme::ACCENT } else { theme::FAINT };
                    overlay::tag(
                        painter,
                        rect.right_bottom() - vec2(2.0, 2.0),
                        Align2::RIGHT_BOTTOM,
                        found.to_string(),
                        color,
                    );
                    format!("{found} found")
                }
                Some(Err(error)) => {
                    painter.text(
                        rect.center(),
                        Align2::CENTER_CENTER,
                        "unreadable",
                        FontId::proportional(12.0),
                        theme::WARNING,
                    );
                    error.clone()
                }
                None => "waiting".to_owned(),
            };
            if index == state.selected {
                painter.rect_stroke(rect, 3.0, (2.0, theme::ACCENT), StrokeKind::Outside);
            }
            let mut job =
                egui::text::LayoutJob::simple_singleline(name.to_owned(), FontId::proportional(11.0), theme::FAINT);
            job.wrap = egui::text::TextWrapping::truncate_at_width(FILM.x);
            painter.galley(rect.left_bottom() + vec2(0.0, 4.0), painter.layout_job(job), theme::FAINT);
            let film = theme::described(
                ui.interact(rect, ui.scope_id().with(index), Sense::CLICK),
                &format!("{name}: {about}"),
            );
            if film.on_hover_text(format!("{path}\n{about}")).clicked() {
                state.commands.push(Command::Select(index));
            }
        }
    });
}
