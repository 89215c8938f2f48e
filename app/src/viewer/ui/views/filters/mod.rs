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
        model::{
            action::Action,
            command::Command,
            export::{DetectionExport, Export},
            view_state::FiltersState,
        },
        ui::{
            canvas::{Canvas, Drag, report_pointer},
            context::DrawContext,
            overlay, theme,
            widgets::{action_button, action_button_with, described, hint, legend, monospace, section},
        },
    },
    wording::capitalized,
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
        [(before, left, "before", Align2::LEFT_TOP), (after, right, "after", Align2::RIGHT_TOP)]
    {
        canvas.painter = unclipped.with_clip_rect(part);
        canvas.paint_picture(picture);
        overlay::tag(&canvas.painter, anchor.pos_in_rect(&whole.shrink(6.0)), anchor, name.to_owned(), Color32::WHITE);
    }
    canvas.painter = unclipped;
    overlay::detections(&canvas, result);
    report_pointer(cx, canvas.pointer());

    let grip = Rect::from_x_y_ranges(x - 8.0..=x + 8.0, whole.y_range());
    let response = described(ui.interact(grip, ui.scope_id().with("wipe"), Sense::DRAG), "Wipe");
    if let Some(pointer) = response.on_hover_cursor(CursorIcon::ResizeHorizontal).interact_pointer_pos() {
        let wipe = ((pointer.x - whole.left()) / whole.width().max(1.0)).clamp(0.0, 1.0);
        cx.push(Command::SetFilters(FiltersState { wipe, ..state }));
    }
    paint_wipe(&canvas.painter, grip);
}

/// Paints the line between before and after down the middle of `grip`, with a knob that has an arrow each way.
fn paint_wipe(painter: &Painter, grip: Rect) {
    let knob = grip.center();
    painter.vline(knob.x, grip.y_range(), (3.5, Color32::from_black_alpha(140)));
    painter.vline(knob.x, grip.y_range(), (1.5, Color32::WHITE));
    painter.circle(knob, 11.0, theme::PANEL, (1.5, Color32::WHITE));
    for side in [-1.0, 1.0] {
        let points = [vec2(2.5, -4.0), vec2(6.5, 0.0), vec2(2.5, 4.0)].map(|point| knob + point * vec2(side, 1.0));
        painter.line(points.into(), (1.5, Color32::WHITE));
    }
}

pub fn panel(ui: &mut Ui, cx: &mut DrawContext) {
    let session = cx.session;
    section(ui, "Steps");
    cx.edit(&session.views.filters, Command::SetFilters, |cx, state| {
        cx.edit(session.settings(), Command::from, |_, settings| {
            stack::show(ui, session, &mut settings.filters, &mut state.open_step);
        });
        if let Some(result) = &session.result {
            filter_result(ui, cx, result, &mut state.channel);
        }
    });
    section(ui, "Settings file");
    hint(ui, "The steps and the search in one file, which the detect and filter commands run too.");
    ui.horizontal(|ui| {
        action_button(ui, cx, Action::AskToExport(Export::Settings));
        action_button_with(ui, cx, Action::AskToOpen, "Open settings…");
    });
}

/// Describes what the filters gave: its channels, its colour scale and its values under the pointer.
fn filter_result(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult, shown_channel: &mut Option<usize>) {
    if let Some(error) = &result.filter_error {
        ui.colored_label(theme::WARNING, format!("The filters are left out. {}", capitalized(error)));
    }
    let Some(image) = result.filtered.as_ref().map(|filtered| &filtered.result) else { return };
    section(ui, "Result");
    if image.channels() > 2 {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.selectable_value(shown_channel, None, "Colour");
            for (channel, name) in ["Red", "Green", "Blue", "Alpha"].into_iter().take(image.channels()).enumerate() {
                ui.selectable_value(shown_channel, Some(channel), name);
            }
        });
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
    let format = |value: f64| if image.depth().bytes() > 2 { format!("{value:>9.2}") } else { format!("{value:>6}") };
    let under_pointer = cx.session.window.pointer.map(|at| {
        (0..4).filter_map(|channel| image.value(at.x as u32, at.y as u32, channel)).map(format).collect::<String>()
    });
    ui.label(monospace(format!("{:<3} {}", image.depth(), under_pointer.unwrap_or_default())))
        .on_hover_text("The result's depth, and its values under the pointer");
    let clipped = if image.depth() == Depth::U8 { "" } else { ", clipped to 0–255" };
    hint(ui, format!("The detector sees this{clipped}. Hold O for the original."));
    action_button(ui, cx, Action::AskToExport(Export::Detections(DetectionExport::Filtered)));
}
