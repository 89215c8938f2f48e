//! Draws the bar at the top: the ways to open something, the name of what is open, and the task's export.

use eframe::egui::{Align2, Button, Rect, Sense, Ui, Vec2, vec2};
use haarscope_media::source::Input;

use super::menus;
use crate::viewer::{
    model::{action::Action, box_editor::Direction, command::Command, export::Export, view::Task},
    ui::{
        context::DrawContext,
        icons, theme,
        widgets::{
            action_icon, copies, described, flat, from_right, glyph, menu, paint_line, primary, short_name, tooltip,
        },
    },
};

/// In a narrower bar than this, the buttons at the left lose their words.
const NARROW: f32 = 600.0;

pub fn show(ui: &mut Ui, cx: &mut DrawContext) {
    let bar = ui.max_rect();
    let has_words = bar.width() >= NARROW;
    ui.spacing_mut().item_spacing.x = 4.0;
    ui.horizontal_centered(|ui| {
        if has_words {
            let (_, room) = ui.allocate_space(vec2(theme::RAIL_WIDTH - 12.0, theme::CONTROL_HEIGHT));
            let centre = room.center() - vec2(6.0, 0.0);
            ui.painter().text(centre, Align2::CENTER_CENTER, icons::LOGO.0, theme::icon(22.0), theme::of(ui).accent);
        }
        let button =
            |icon, text| if has_words { flat(icon, text) } else { Button::new(glyph(icon)).frame_when_inactive(false) };
        menu(ui, button(icons::FOLDER, "Open"), "Open", |ui| menus::open(ui, cx));
        if menu(ui, button(icons::CAMERA, "Camera"), "Camera", |ui| menus::cameras(ui, cx)).clicked() {
            cx.push(Command::ListCameras);
        }
        let left = ui.cursor().left();
        let right = from_right(ui, |ui| {
            right_group(ui, cx);
            ui.cursor().right()
        });
        // The title stays in the window's middle for as long as it has room there.
        let free = Rect::from_x_y_ranges(left + theme::GAP..=right - theme::GAP, bar.y_range());
        title(ui, cx, free, bar.center().x);
    });
}

fn right_group(ui: &mut Ui, cx: &mut DrawContext) {
    let session = cx.session;
    let task = session.window.view.task();
    if session.hides_live() {
        let button = ui.add(primary(ui, Some(icons::VISIBLE), "Picture alone")).accessible_name("Picture alone");
        if button.on_hover_text(tooltip(ui, Action::TogglePanels)).clicked() {
            cx.push(Action::TogglePanels);
        }
    } else if task == Task::Hide {
        export_copies(ui, cx);
    } else {
        menu(ui, primary(ui, Some(icons::EXPORT), "Export"), "Export", |ui| menus::exports(ui, cx));
    }
    ui.add_space(4.0);
    let more = Button::new(glyph(icons::MORE)).frame_when_inactive(false);
    ui.scope(|ui| {
        ui.spacing_mut().button_padding = Vec2::splat(theme::GAP);
        menu(ui, more, "View", |ui| menus::view(ui, cx)).on_hover_text("View");
    });
    action_icon(ui, cx, Action::ToggleHelp, icons::HELP, true);
    if task.edits_boxes() && !session.hides_live() {
        for (direction, icon) in [(Direction::Redo, icons::REDO), (Direction::Undo, icons::UNDO)] {
            let can_go = if task == Task::Hide {
                session.review.history.can_go(direction)
            } else {
                session.training.history.can_go(direction)
            };
            action_icon(ui, cx, Action::TravelInHistory(direction), icon, can_go);
        }
    }
}

fn export_copies(ui: &mut Ui, cx: &mut DrawContext) {
    let review = &cx.session.review;
    let count = review.files.iter().filter(|file| !file.has_failed()).count();
    let action = Action::AskToExport(Export::HiddenCopies);
    let is_ready = review.is_surveyed() && count > 0 && cx.session.exports.is_empty();
    let button = ui.add_enabled(is_ready, primary(ui, Some(icons::EXPORT), &format!("Export {}", copies(count))));
    let button = button.accessible_name(action.label()).on_hover_text(tooltip(ui, action));
    if button.on_disabled_hover_text("The copies can be exported once all the files have been searched").clicked() {
        cx.push(action);
    }
}

fn title(ui: &mut Ui, cx: &DrawContext, free: Rect, middle: f32) {
    let inputs = &cx.session.inputs;
    let Some(input) = cx.session.input().filter(|_| free.width() > 2.0 * theme::CONTROL_HEIGHT) else { return };
    let palette = theme::of(ui);
    let remark = match input {
        Input::Memory(name, _) if !name.contains("sample") => "sample".to_owned(),
        _ if inputs.all.len() > 1 => format!("{} of {}", inputs.selected + 1, inputs.all.len()),
        _ => String::new(),
    };
    let name = short_name(input);
    let font = theme::strong(theme::TEXT_SIZE);
    let remark = ui.painter().layout_no_wrap(remark, theme::text(), palette.faint);
    let remark_width = remark.size().x + theme::GAP;
    let name_width = ui.painter().layout_no_wrap(name.clone(), font.clone(), palette.text).size().x;
    let width = (name_width + 1.0 + remark_width).min(free.width());
    let left = (middle - width / 2.0).clamp(free.left(), free.left().max(free.right() - width));
    let area = Rect::from_x_y_ranges(left..=left + width - remark_width, free.y_range());
    let shown = paint_line(ui.painter(), area, Align2::LEFT_CENTER, &name, font, palette.text);
    ui.painter().galley(shown.right_top() + vec2(theme::GAP, 0.0), remark, palette.faint);
    described(ui, ui.interact(shown, ui.scope_id().with("title"), Sense::hover()), &format!("Showing {name}"))
        .on_hover_text(input.name());
}
