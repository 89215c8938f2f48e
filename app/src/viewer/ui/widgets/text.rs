//! Text in the viewer's few styles.

use std::path::Path;

use eframe::egui::{
    Align2, Color32, Label, Rect, Response, RichText, Sense, Sides, Ui, Vec2, WidgetInfo, accesskit::Role, pos2, vec2,
};
use haarscope_media::source::Input;

use crate::viewer::ui::{icons::Icon, theme};

const SWATCH_SIDE: f32 = 10.0;

pub fn strong(text: impl Into<String>) -> RichText {
    RichText::new(text).font(theme::strong(theme::TEXT_SIZE))
}

pub fn glyph(icon: Icon) -> RichText {
    RichText::new(icon.0).font(theme::icon(theme::ICON_SIZE))
}

pub fn code(text: impl Into<String>) -> RichText {
    RichText::new(text).font(theme::code())
}

/// Adds the result that heads a panel, and one line under it.
pub fn headline(ui: &mut Ui, text: impl Into<String>, about: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).font(theme::strong(theme::HEADLINE_SIZE))).truncate());
    ui.add_space(-theme::GAP / 2.0);
    hint(ui, about);
}

/// Adds a verdict, which is smaller than a headline.
pub fn verdict(ui: &mut Ui, text: impl Into<String>, passed: bool) {
    ui.label(RichText::new(text).heading().color(theme::of(ui).verdict(passed)));
}

pub fn hint(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).weak());
}

/// Adds a sentence after an icon of this colour. It wraps beside the icon.
pub fn note(ui: &mut Ui, icon: Icon, color: Color32, text: impl Into<String>) {
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(theme::ICON_SIZE), Sense::hover());
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, icon.0, theme::icon(theme::ICON_SIZE), color);
        ui.add(Label::new(text.into()).wrap());
    });
}

/// Adds a line with a name at the left and its value at the right.
pub fn figure(ui: &mut Ui, name: &str, value: impl Into<String>) -> Response {
    let value = value.into();
    let spoken = format!("{name}: {value}");
    let sides = Sides::new().height(theme::ICON_SIZE).shrink_left().truncate();
    let response = sides.show(ui, |ui| hint(ui, name), |ui| ui.label(value)).1;
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &spoken));
    response
}

/// Adds an entry of a legend: a square of a colour, and what it means.
pub fn swatch(ui: &mut Ui, color: Color32, meaning: impl Into<String>) {
    let meaning = ui.painter().layout_no_wrap(meaning.into(), theme::text(), theme::of(ui).faint);
    let indent = SWATCH_SIDE + 6.0;
    let (rect, response) = ui.allocate_exact_size(meaning.size() + vec2(indent, 0.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, meaning.text()));
    ui.painter().rect_filled(Align2::LEFT_CENTER.anchor_size(rect.left_center(), Vec2::splat(SWATCH_SIDE)), 2.0, color);
    ui.painter().galley(rect.min + vec2(indent, 0.0), meaning, color);
}

/// Adds a colour bar, with labels for its two ends.
pub fn legend(ui: &mut Ui, [low, high]: [String; 2], colormap: impl Fn(f32) -> Color32) {
    const STEPS: usize = 64;
    const BAR_HEIGHT: f32 = 10.0;
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 28.0), Sense::hover());
    let x = |step: usize| (rect.left() + rect.width() * step as f32 / STEPS as f32).round();
    for step in 0..STEPS {
        let part = Rect::from_min_max(pos2(x(step), rect.top()), pos2(x(step + 1), rect.top() + BAR_HEIGHT));
        ui.painter().rect_filled(part, 0.0, colormap(step as f32 / (STEPS - 1) as f32));
    }
    let faint = theme::of(ui).faint;
    ui.painter().text(rect.left_bottom(), Align2::LEFT_BOTTOM, low, theme::small(), faint);
    ui.painter().text(rect.right_bottom(), Align2::RIGHT_BOTTOM, high, theme::small(), faint);
}

/// Writes a count of copies.
pub fn copies(count: usize) -> String {
    format!("{} {}", crate::wording::with_commas(count as u64), if count == 1 { "copy" } else { "copies" })
}

/// Writes a path with `~` for the home folder.
pub fn short_path(path: &Path) -> String {
    let in_home = std::env::home_dir().and_then(|home| path.strip_prefix(home).ok());
    in_home.map_or_else(|| path.to_owned(), |rest| Path::new("~").join(rest)).display().to_string()
}

/// Returns an input's name without its folders. A bundled photo goes by its title.
pub fn short_name(input: &Input) -> String {
    let name = input.name();
    let sample =
        haarscope_assets::SAMPLES.iter().find(|sample| matches!(input, Input::Memory(..)) && sample.name == name);
    let file_name = input.path().and_then(Path::file_name).map(|name| name.to_string_lossy().into_owned());
    sample.map(|sample| sample.title.to_owned()).or(file_name).unwrap_or(name)
}
