//! Small widgets that several panels and views share.

use std::ops::RangeInclusive;

use eframe::egui::{
    self, Align, Align2, Button, Color32, Layout, Pos2, Rect, Response, RichText, ScrollArea, Sense, Slider,
    SliderClamping, Ui, pos2, vec2,
};

use super::{context::DrawContext, theme};
use crate::viewer::model::{
    action::Action,
    box_editor::{Direction, History},
};

/// The texture coordinates of a whole texture.
pub const WHOLE_TEXTURE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
const ROW_HEIGHT: f32 = 17.0;

pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(8.0);
    ui.label(RichText::new(title.to_uppercase()).small().color(theme::FAINT).extra_letter_spacing(0.8));
}

pub fn hint(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).size(12.5).color(theme::FAINT));
}

/// Returns text in the font whose characters have one width.
pub fn monospace(text: impl Into<String>) -> RichText {
    RichText::new(text).font(theme::digits())
}

/// Names a hand-painted part of the window for screen readers.
pub fn described(response: Response, name: &str) -> Response {
    response.widget_info(|| egui::WidgetInfo::labeled(egui::accesskit::Role::Button, true, name));
    response
}

/// Adds a slider that has no label of its own, and names it and its number for screen readers.
pub fn named_slider(ui: &mut Ui, name: &str, slider: Slider) -> Response {
    ui.name_inputs(name, |ui| ui.add(slider))
}

/// Returns an action's label, followed by its key if it has one.
pub fn tooltip(ui: &Ui, action: Action) -> String {
    let key = action.shortcut().map(|shortcut| format!("  ({})", shortcut_text(ui, &shortcut)));
    format!("{}{}", action.label(), key.unwrap_or_default())
}

pub fn shortcut_text(ui: &Ui, shortcut: &egui::KeyboardShortcut) -> String {
    ui.ctx().format_shortcut(shortcut).replace("Questionmark", "?")
}

pub fn action_button(ui: &mut Ui, cx: &mut DrawContext, action: Action) {
    action_button_with(ui, cx, action, action.label());
}

/// Adds a button for an action, with other text than the action's label.
pub fn action_button_with(ui: &mut Ui, cx: &mut DrawContext, action: Action, text: &str) {
    let button = ui.button(text).on_hover_text(tooltip(ui, action));
    let is_symbol = !text.contains(char::is_alphabetic);
    if (if is_symbol { button.accessible_name(action.label()) } else { button }).clicked() {
        cx.push(action);
    }
}

/// Adds the buttons for undo and redo, in a layout that runs from right to left.
pub fn history_buttons<State>(ui: &mut Ui, cx: &mut DrawContext, history: &History<State>) {
    for direction in [Direction::Redo, Direction::Undo] {
        ui.add_enabled_ui(history.can_go(direction), |ui| action_button(ui, cx, Action::TravelInHistory(direction)));
    }
}

/// Adds a menu entry for an action, with its key at the right.
pub fn menu_entry(ui: &mut Ui, cx: &mut DrawContext, action: Action) {
    let key = action.shortcut().map(|shortcut| shortcut_text(ui, &shortcut)).unwrap_or_default();
    if ui.add(Button::new(action.label()).shortcut_text(key)).accessible_name(action.label()).clicked() {
        cx.push(action);
    }
}

#[derive(Clone, Copy)]
pub enum Icon {
    Up,
    Down,
    Cross,
}

/// Adds a small button and returns whether it was clicked. Its sign is painted, because the font has no such signs.
pub fn icon_button(ui: &mut Ui, icon: Icon, name: &str, enabled: bool) -> bool {
    let response = ui.add_enabled(enabled, Button::new("").frame_when_inactive(false).min_size(vec2(20.0, 20.0)));
    let strokes: &[[(f32, f32); 2]] = match icon {
        Icon::Up => &[[(-4.0, 2.0), (0.0, -2.0)], [(0.0, -2.0), (4.0, 2.0)]],
        Icon::Down => &[[(-4.0, -2.0), (0.0, 2.0)], [(0.0, 2.0), (4.0, -2.0)]],
        Icon::Cross => &[[(-3.5, -3.5), (3.5, 3.5)], [(-3.5, 3.5), (3.5, -3.5)]],
    };
    for ends in strokes {
        let ends = ends.map(|(x, y)| response.rect.center() + vec2(x, y));
        ui.painter().line_segment(ends, (1.5, if enabled { theme::FAINT } else { theme::RAISED }));
    }
    response.accessible_name(name).on_hover_text(name).clicked()
}

/// Adds `body` with a close button at its right, and returns whether that button was clicked.
pub fn closable(ui: &mut Ui, body: impl FnOnce(&mut Ui)) -> bool {
    let row = ui.horizontal_top(|ui| {
        let width = ui.available_width() - 28.0;
        ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), |ui| {
            ui.set_width(width);
            body(ui);
        });
        icon_button(ui, Icon::Cross, "Dismiss", true)
    });
    row.inner
}

/// Adds the buttons that step back, play or pause, and step forward. Their signs are painted, like the icons'.
pub fn playback_buttons(ui: &mut Ui, cx: &mut DrawContext, is_playing: bool, can_step: bool) {
    // Each sign is the x positions of its bars, and those of its triangle's base and tip.
    let play_or_pause = if is_playing { (&[-2.5, 2.5][..], None) } else { (&[][..], Some((-3.5, 5.0))) };
    let buttons = [
        (Action::StepBack, (&[-4.0][..], Some((5.0, -2.5)))),
        (Action::PlayOrPause, play_or_pause),
        (Action::StepForward, (&[4.0][..], Some((-5.0, 2.5)))),
    ];
    for (action, (bars, triangle)) in buttons {
        let enabled = can_step || action == Action::PlayOrPause;
        let button =
            ui.add_enabled(enabled, Button::new("").min_size(vec2(30.0, 22.0))).accessible_name(action.label());
        let centre = button.rect.center();
        let color = theme::TEXT.gamma_multiply(if enabled { 1.0 } else { 0.4 });
        for x in bars {
            _ = ui.painter().vline(centre.x + x, centre.y - 5.0..=centre.y + 5.0, (2.0, color));
        }
        if let Some((base, tip)) = triangle {
            let points = [vec2(base, -5.0), vec2(tip, 0.0), vec2(base, 5.0)].map(|offset| centre + offset);
            ui.painter().add(egui::Shape::convex_polygon(points.into(), color, egui::Stroke::NONE));
        }
        if button.on_hover_text(tooltip(ui, action)).clicked() {
            cx.push(action);
        }
    }
}

/// A slider under a title, with a button that resets it.
pub struct Parameter<'a> {
    pub title: &'a str,
    pub tooltip: &'a str,
    pub default: f64,
    pub range: RangeInclusive<f64>,
}

impl Parameter<'_> {
    /// Adds the slider, to which `style` gives its unit and its scale.
    pub fn show(self, ui: &mut Ui, value: &mut f64, style: impl FnOnce(Slider) -> Slider) -> Response {
        let Self { title, tooltip, default, range } = self;
        ui.horizontal(|ui| {
            ui.label(title).on_hover_text(tooltip);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let reset = Button::new(RichText::new("reset").small().color(theme::FAINT)).frame(false);
                if ui.add_visible(*value != default, reset).accessible_name(format!("Reset {title}")).clicked() {
                    *value = default;
                }
            });
        });
        ui.add_space(-4.0);
        let slider = ui.scope(|ui| {
            ui.spacing_mut().slider_width = ui.available_width() - 80.0;
            ui.spacing_mut().interact_size.x = 70.0;
            named_slider(ui, title, style(Slider::new(value, range).clamping(SliderClamping::Edits)))
        });
        slider.inner.on_hover_text(tooltip)
    }

    /// Adds the slider for a setting that is `None` while it has its default, which comes from the preset.
    pub fn show_override(self, ui: &mut Ui, setting: &mut Option<f64>, style: impl FnOnce(Slider) -> Slider) {
        let default = self.default;
        let old = setting.unwrap_or(default);
        let mut value = setting.unwrap_or(default);
        self.show(ui, &mut value, style);
        if value != old {
            *setting = Some(value).filter(|&value| value != default);
        }
    }
}

/// Adds a colour bar, with labels for its two ends.
pub fn legend(ui: &mut Ui, [low, high]: [String; 2], colormap: impl Fn(f32) -> Color32) {
    const STEPS: usize = 48;
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 28.0), Sense::hover());
    let x = |step: usize| (rect.left() + rect.width() * step as f32 / STEPS as f32).round();
    for step in 0..STEPS {
        let part = Rect::from_min_max(pos2(x(step), rect.top()), pos2(x(step + 1), rect.top() + 10.0));
        ui.painter().rect_filled(part, 0.0, colormap(step as f32 / (STEPS - 1) as f32));
    }
    ui.painter().text(rect.left_bottom(), Align2::LEFT_BOTTOM, low, theme::digits(), theme::FAINT);
    ui.painter().text(rect.right_bottom(), Align2::RIGHT_BOTTOM, high, theme::digits(), theme::FAINT);
}

/// Adds a clickable row of a table, which lights up under the pointer.
pub fn table_row(ui: &mut Ui, selected: bool, text: String, color: Color32) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::CLICK);
    if selected || response.hovered() {
        ui.painter().rect_filled(rect, 3.0, if selected { ui.visuals().selection.bg_fill } else { theme::RAISED });
    }
    ui.painter_at(rect).text(rect.left_center() + vec2(4.0, 0.0), Align2::LEFT_CENTER, &text, theme::digits(), color);
    described(response, &text)
}

/// Adds a header over a scrolling table of `count` rows, which fills the rest of the panel. Only visible rows are drawn.
pub fn table(ui: &mut Ui, header: &str, count: usize, mut add_row: impl FnMut(&mut Ui, usize)) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
        let start = rect.left_center() + vec2(4.0, 0.0);
        ui.painter().text(start, Align2::LEFT_CENTER, header, theme::digits(), theme::FAINT);
        let area = ScrollArea::vertical().id_salt(header).auto_shrink([false, true]);
        let area = area.min_scrolled_height(8.0 * ROW_HEIGHT);
        area.show_rows(ui, ROW_HEIGHT, count, |ui, rows| rows.for_each(|index| add_row(ui, index)));
    });
}

/// Adds the slider that sets how much a map hides the photo under it.
pub fn opacity_slider(ui: &mut Ui, opacity: &mut f32) {
    ui.spacing_mut().slider_width = 120.0;
    ui.spacing_mut().interact_size.x = 56.0;
    let mut percent = (*opacity * 100.0).round();
    let slider = ui.add(Slider::new(&mut percent, 0.0..=100.0).integer().suffix("%").text("Opacity"));
    if slider.on_hover_text("Lower it to see the photo through the map").changed() {
        *opacity = percent / 100.0;
    }
}

/// Adds a row of buttons that stand close together, of which one is chosen.
pub fn choice_buttons<T: PartialEq, const N: usize>(ui: &mut Ui, chosen: &mut T, choices: [(T, &str); N]) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (choice, name) in choices {
            if ui.add(Button::new(name).selected(*chosen == choice)).clicked() {
                *chosen = choice;
            }
        }
    });
}

/// Makes a slider show a share, such as 0.25, as a percentage.
pub fn percent_slider(slider: Slider) -> Slider {
    let parse = |text: &str| Some(text.trim().trim_end_matches('%').parse::<f64>().ok()? / 100.0);
    slider.max_decimals(2).custom_formatter(|share, _| format!("{:.0}%", 100.0 * share)).custom_parser(parse)
}
