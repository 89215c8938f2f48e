//! Draws the Filters task: the stack of filter steps, and the picture before and after them.

mod fields;
mod kernel_grid;
mod stack;
mod step_controls;

use eframe::egui::{Align2, Color32, CursorIcon, Painter, Rect, Sense, Ui, vec2};
use haarscope_core::filter::Depth;

use crate::{
    viewer::{
        analysis::result::{FrameResult, ViewData},
        colormap,
        model::{action::Example, command::Command, view::View, view_state::FiltersState},
        ui::{
            canvas::{Canvas, Drag, report_pointer},
            context::DrawContext,
            icons, overlay, theme,
            widgets::{choice, described, empty_state, figure, headline, legend, note, section},
        },
    },
    wording::{capitalized, counted},
};

pub fn canvas(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult) {
    let ViewData::BeforeAndAfter { before, after, .. } = &result.view else {
        return overlay::detections(&overlay::picture(ui, cx, result), result);
    };
    let session = cx.session;
    let state = cx.session.views.filters;
    let mut canvas = Canvas::new(ui, cx, ui.max_rect(), "Canvas", &result.picture, Drag::Pans);
    let whole = canvas.frame_on_screen().intersect(canvas.response.rect);
    let unclipped = canvas.painter.clone();
    let x = whole.left() + whole.width() * if session.window.shows_original { 1.0 } else { state.wipe };
    let (left, right) = whole.split_left_right_at_x(x);
    for (picture, part, name, anchor) in
        [(before, left, "Before", Align2::LEFT_TOP), (after, right, "After", Align2::RIGHT_TOP)]
    {
        canvas.painter = unclipped.with_clip_rect(part);
        canvas.paint_picture(picture);
        overlay::tag(&canvas.painter, anchor.pos_in_rect(&whole.shrink(6.0)), anchor, name.to_owned(), Color32::WHITE);
    }
    canvas.painter = unclipped;
    overlay::detections(&canvas, result);
    report_pointer(cx, canvas.pointer());

    let grip = Rect::from_x_y_ranges(x - 8.0..=x + 8.0, whole.y_range());
    let response = described(ui, ui.interact(grip, ui.scope_id().with("wipe"), Sense::DRAG), "Wipe");
    if let Some(pointer) = response.on_hover_cursor(CursorIcon::ResizeHorizontal).interact_pointer_pos() {
        let wipe = ((pointer.x - whole.left()) / whole.width().max(1.0)).clamp(0.0, 1.0);
        cx.push(Command::SetFilters(FiltersState { wipe, ..state }));
    }
    if let Some(nudge) = cx.nudge.take_if(|nudge| nudge.step.x != 0.0) {
        let wipe = (state.wipe + 4.0 * nudge.step.x / whole.width().max(1.0)).clamp(0.0, 1.0);
        cx.push(Command::SetFilters(FiltersState { wipe, ..state }));
    }
    paint_wipe(&canvas.painter, grip);
}

/// Paints the line between before and after down the middle of `grip`, with a knob that has an arrow each way.
fn paint_wipe(painter: &Painter, grip: Rect) {
    let knob = grip.center();
    painter.vline(knob.x, grip.y_range(), (3.5, Color32::from_black_alpha(140)));
    painter.vline(knob.x, grip.y_range(), (1.5, Color32::WHITE));
    painter.circle(knob, 11.0, theme::INK.panel, (1.5, Color32::WHITE));
    for side in [-1.0, 1.0] {
        let points = [vec2(2.5, -4.0), vec2(6.5, 0.0), vec2(2.5, 4.0)].map(|point| knob + point * vec2(side, 1.0));
        painter.line(points.into(), (1.5, Color32::WHITE));
    }
}

pub fn panel(ui: &mut Ui, cx: &mut DrawContext) {
    let session = cx.session;
    let steps = &session.settings().filters;
    let found = session
        .searched_result()
        .map(|result| format!("The detector sees the result, and finds {}.", result.found.len()));
    match found.filter(|_| !steps.is_empty()) {
        Some(found) => headline(ui, counted(steps.len(), "filter"), found),
        None if steps.is_empty() => headline(ui, "No filters yet", View::Filters.purpose()),
        None => headline(ui, counted(steps.len(), "filter"), View::Filters.purpose()),
    }
    cx.edit(&session.views.filters, Command::SetFilters, |cx, state| {
        cx.edit(session.settings(), Command::from, |cx, settings| {
            if cx.is_slide {
                let enabled = steps.iter().filter(|step| step.enabled);
                (1..).zip(enabled).for_each(|(number, step)| {
                    _ = ui.label(format!("{number}.  {}", step_controls::label(&step.operation)))
                });
            } else if steps.is_empty() {
                let text = "Blur, sharpen, find edges, or write a kernel of your own. Filters run from the top down.";
                empty_state(ui, cx, text, Example::Filters, |ui, _| {
                    stack::add_button(ui, &mut settings.filters, &mut state.open_step)
                });
            } else {
                stack::show(ui, session, &mut settings.filters, &mut state.open_step);
            }
        });
        if let Some(result) = &session.result {
            filter_result(ui, cx, result, &mut state.channel);
        }
    });
}

/// Describes what the filters gave: its channels, its colour scale and its values under the pointer.
fn filter_result(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult, shown_channel: &mut Option<usize>) {
    if let Some(error) = &result.filter_error {
        note(ui, icons::ERROR, theme::of(ui).error, format!("The filters are left out. {}", capitalized(error)));
    }
    let Some(image) = result.filtered.as_ref().map(|filtered| &filtered.result) else { return };
    section(ui, "Result");
    if image.channels() > 2 && !cx.is_slide {
        let channels = [(None, "All"), (Some(0), "Red"), (Some(1), "Green"), (Some(2), "Blue"), (Some(3), "Alpha")];
        choice(ui, shown_channel, &channels[..=image.channels()]);
    }
    if let ViewData::BeforeAndAfter { range: Some([least, most]), .. } = result.view {
        let is_one_signed_channel = (image.channels() == 1 || shown_channel.is_some()) && least < 0.0;
        legend(ui, [least, most].map(|end| format!("{end:.1}")), |share| {
            if is_one_signed_channel {
                theme::rgb(colormap::diverging(2.0 * share - 1.0))
            } else {
                Color32::from_gray((255.0 * share) as u8)
            }
        });
    }
    let depth = figure(ui, "Depth", image.depth().to_string());
    if image.depth() != Depth::U8 {
        depth.on_hover_text("The detector sees the result clipped to 0–255");
    }
    let decimals = if image.depth().bytes() > 2 { 2 } else { 0 };
    let under_pointer = cx.session.window.pointer.map(|at| {
        let values = (0..4).filter_map(|channel| image.value(at.x as u32, at.y as u32, channel));
        Vec::from_iter(values.map(|value| format!("{value:.decimals$}"))).join("  ")
    });
    if !cx.is_slide {
        figure(ui, "At the pointer", under_pointer.unwrap_or("–".to_owned()));
    }
}
