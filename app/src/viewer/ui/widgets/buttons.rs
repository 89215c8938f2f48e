//! Buttons, menus and rows of choices.

use eframe::egui::{
    Align, Align2, Button, ComboBox, Layout, Rect, Response, RichText, ScrollArea, Sense, StrokeKind, Ui, Vec2,
    containers::menu::MenuButton, output::OutputEvent, vec2,
};

use super::{
    painted::{described_choice, paint_line, ring_if_focused},
    text::{glyph, strong},
};
use crate::viewer::ui::{
    icons::{self, Icon},
    theme,
};

const MENU_WIDTH: f32 = 240.0;
/// The chosen segment's plate lies this far inside its row.
const SEGMENT_INSET: f32 = 2.0;

/// Lays out controls from left to right, all centred on one line.
pub fn row<T>(ui: &mut Ui, body: impl FnOnce(&mut Ui) -> T) -> T {
    let size = vec2(ui.available_width(), theme::CONTROL_HEIGHT);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), body).inner
}

/// Lays out controls from the right edge, in what is left of a row.
pub fn from_right<T>(ui: &mut Ui, body: impl FnOnce(&mut Ui) -> T) -> T {
    ui.with_layout(Layout::right_to_left(Align::Center), body).inner
}

/// Returns the filled button, of which the window or a dialog has one.
pub fn primary(ui: &Ui, icon: Option<Icon>, text: &str) -> Button<'static> {
    let palette = theme::of(ui);
    let text = strong(text).color(palette.on_accent);
    let button = match icon {
        Some(icon) => Button::new((glyph(icon).color(palette.on_accent), text)),
        None => Button::new(text),
    };
    button.fill(palette.accent).gap(6.0).min_size(vec2(0.0, theme::CONTROL_HEIGHT))
}

/// Adds the button for the main thing to do in a panel, as wide as that is.
pub fn wide_button(ui: &mut Ui, icon: Icon, text: &str) -> Response {
    let palette = theme::of(ui);
    let button = Button::new((glyph(icon).color(palette.accent), strong(text).color(palette.accent)));
    let size = vec2(ui.available_width(), theme::CONTROL_HEIGHT);
    ui.add_sized(size, button.fill(palette.tinted(palette.accent)).gap(6.0)).accessible_name(text)
}

/// Returns a button that has no plate until it is pointed at.
pub fn flat(icon: Icon, text: &str) -> Button<'static> {
    Button::new((glyph(icon), text.to_owned())).gap(6.0).frame_when_inactive(false)
}

/// Adds a square button that shows only an icon. Its name is its tooltip.
pub fn icon_button(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    sized_icon_button(ui, icon, name, theme::CONTROL_HEIGHT, false).on_hover_text(name)
}

/// Adds an icon's button for a dense list.
pub fn small_icon_button(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    sized_icon_button(ui, icon, name, 24.0, false).on_hover_text(name)
}

/// Adds an icon's button that has no tooltip yet. One that `is_on` stands on a plate.
pub fn sized_icon_button(ui: &mut Ui, icon: Icon, name: &str, side: f32, is_on: bool) -> Response {
    let palette = theme::of(ui);
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
    if is_on || response.hovered() {
        ui.painter().rect_filled(
            rect,
            theme::SMALL_CORNER,
            if response.hovered() { palette.hovered } else { palette.raised },
        );
    }
    let color = if is_on { palette.accent } else { palette.text };
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, icon.0, theme::icon(theme::ICON_SIZE), color);
    described_choice(ui, response, name, is_on)
}

/// Adds a button that is only a few words in the accent colour.
pub fn link(ui: &mut Ui, text: &str) -> Response {
    let button = Button::new(RichText::new(text).color(theme::of(ui).accent)).frame(false).small();
    let response = ui.add(button).on_hover_cursor(eframe::egui::CursorIcon::PointingHand);
    ring_if_focused(ui, &response);
    response
}

/// Gives the entries of a menu their size, and lets them scroll in a low window.
pub fn menu_entries(ui: &mut Ui, entries: impl FnOnce(&mut Ui)) {
    ui.set_min_width(MENU_WIDTH);
    let height = ui.ctx().content_rect().height() - 2.0 * theme::TOP_BAR_HEIGHT;
    ScrollArea::vertical().min_scrolled_height(height).max_height(height).show(ui, |ui| list_entries(ui, entries));
}

/// egui closes a popup only for a click of the pointer. This also closes it when an entry is chosen by a key.
fn list_entries(ui: &mut Ui, entries: impl FnOnce(&mut Ui)) {
    ui.spacing_mut().button_padding = vec2(theme::GAP, 6.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    let clicks = |ui: &Ui| {
        ui.ctx().output(|output| output.events.iter().filter(|event| matches!(event, OutputEvent::Clicked(_))).count())
    };
    let before = clicks(ui);
    entries(ui);
    if clicks(ui) > before {
        ui.close();
    }
}

/// Adds a button that opens a menu.
pub fn menu(ui: &mut Ui, button: Button, name: &str, entries: impl FnOnce(&mut Ui)) -> Response {
    MenuButton::from_button(button).ui(ui, |ui| menu_entries(ui, entries)).0.accessible_name(name)
}

/// Adds the title of a group of a menu's entries.
pub fn menu_title(ui: &mut Ui, title: &str) {
    ui.separator();
    ui.horizontal(|ui| {
        ui.add_space(theme::GAP);
        ui.label(RichText::new(title).small().weak());
    });
}

/// Adds a drop-down list of this width, which shows `current`.
pub fn drop_down(ui: &mut Ui, name: &str, current: &str, width: f32, entries: impl FnOnce(&mut Ui)) -> Response {
    let list = ComboBox::from_id_salt(name).selected_text(current).width(width).height(420.0).truncate();
    let list = list.icon(|ui, rect, visuals, _| {
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, icons::DOWN.0, theme::icon(14.0), visuals.text_color());
    });
    let entries = |ui: &mut Ui| list_entries(ui, entries);
    ui.allocate_ui(vec2(width, theme::CONTROL_HEIGHT), |ui| list.show_ui(ui, entries).response)
        .inner
        .accessible_name(name)
}

/// One of a row of choices.
#[derive(Default)]
pub struct Segment<'a> {
    pub text: &'a str,
    pub icon: Option<Icon>,
    pub tooltip: &'a str,
    /// What screen readers say, if the text is not enough.
    pub name: Option<&'a str>,
}

/// Adds a row of choices that fills the width, and returns the index of the one that was clicked.
pub fn segments(ui: &mut Ui, all: &[Segment], chosen: Option<usize>) -> Option<usize> {
    let palette = theme::of(ui);
    let (id, area) = ui.allocate_space(vec2(ui.available_width(), theme::CONTROL_HEIGHT));
    ui.painter().rect_filled(area, theme::CORNER, palette.raised);
    let inside = area.shrink(SEGMENT_INSET);
    let size = vec2(inside.width() / all.len() as f32, inside.height());
    let mut clicked = None;
    for (index, segment) in all.iter().enumerate() {
        let rect = Rect::from_min_size(inside.min + vec2(index as f32 * size.x, 0.0), size);
        let is_chosen = chosen == Some(index);
        let mut response = ui.interact(rect, id.with(index), Sense::click());
        if is_chosen {
            ui.painter().rect(rect, theme::SMALL_CORNER, palette.segment, (1.0, palette.line), StrokeKind::Inside);
        }
        let color = if is_chosen || response.hovered() { palette.text } else { palette.faint };
        let icon_room = if segment.icon.is_some() { theme::ICON_SIZE + 6.0 } else { 0.0 };
        let text_area = rect.with_min_x(rect.left() + icon_room);
        let text = paint_line(ui.painter(), text_area, Align2::CENTER_CENTER, segment.text, theme::text(), color);
        if let Some(icon) = segment.icon {
            let at = text.left_center() - vec2(icon_room, 0.0);
            ui.painter().text(at, Align2::LEFT_CENTER, icon.0, theme::icon(theme::ICON_SIZE), color);
        }
        response = described_choice(ui, response, segment.name.unwrap_or(segment.text), is_chosen);
        if !segment.tooltip.is_empty() {
            response = response.on_hover_text(segment.tooltip);
        }
        clicked = clicked.or(response.clicked().then_some(index));
    }
    clicked
}

/// Adds a row of named values, of which `value` is the chosen one.
pub fn choice<T: PartialEq + Clone>(ui: &mut Ui, value: &mut T, all: &[(T, impl AsRef<str>)]) {
    let named: Vec<_> = all.iter().map(|(_, text)| Segment { text: text.as_ref(), ..Segment::default() }).collect();
    if let Some(clicked) = segments(ui, &named, all.iter().position(|(one, _)| one == value)) {
        value.clone_from(&all[clicked].0);
    }
}

/// Adds one of a row of tabs.
pub fn tab(ui: &mut Ui, text: &str, is_chosen: bool) -> Response {
    let palette = theme::of(ui);
    let galley = ui.painter().layout_no_wrap(text.to_owned(), theme::text(), eframe::egui::Color32::PLACEHOLDER);
    let (rect, response) = ui.allocate_exact_size(vec2(galley.size().x + 20.0, 28.0), Sense::click());
    if is_chosen {
        ui.painter().rect_filled(rect, theme::SMALL_CORNER, palette.hovered);
    }
    let color = if is_chosen || response.hovered() { palette.text } else { palette.faint };
    ui.painter().galley(rect.center() - galley.size() / 2.0, galley, color);
    described_choice(ui, response, text, is_chosen)
}
