//! Colours, sizes, and the few pieces of text styling that every panel shares.

use eframe::egui::{self, Color32, FontId, Frame, Margin, RichText, TextStyle, Ui, vec2};

pub const CANVAS: Color32 = Color32::from_gray(22);
pub const PANEL: Color32 = Color32::from_rgb(33, 35, 39);
pub const RAISED: Color32 = Color32::from_rgb(50, 53, 59);
pub const TEXT: Color32 = Color32::from_gray(222);
pub const FAINT: Color32 = Color32::from_gray(158);
pub const ACCENT: Color32 = Color32::from_rgb(61, 220, 151);
/// For what failed or needs attention. It differs from the accent in brightness too.
pub const WARNING: Color32 = Color32::from_rgb(255, 138, 101);
pub const SHADE: Color32 = Color32::from_black_alpha(190);

pub const CONTROLS_WIDTH: f32 = 256.0;
pub const DETAILS_WIDTH: f32 = 304.0;

pub fn install(ctx: &egui::Context) {
    ctx.set_theme(egui::Theme::Dark);
    ctx.all_styles_mut(|style| {
        style.spacing.item_spacing = vec2(8.0, 6.0);
        style.spacing.button_padding = vec2(8.0, 3.0);
        style.spacing.interact_size.y = 20.0;
        // A visible bar shows that a list goes on.
        style.spacing.scroll = egui::style::ScrollStyle { bar_width: 5.0, ..egui::style::ScrollStyle::solid() };
        style.interaction.selectable_labels = false;
        for (name, size) in
            [(TextStyle::Body, 13.5), (TextStyle::Button, 13.5), (TextStyle::Small, 11.5), (TextStyle::Heading, 17.0)]
        {
            style.text_styles.insert(name, FontId::proportional(size));
        }
        style.text_styles.insert(TextStyle::Monospace, digits());
        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill, visuals.slider_trailing_fill) = (PANEL, PANEL, true);
        (visuals.selection.bg_fill, visuals.selection.stroke.color) = (Color32::from_rgb(30, 104, 76), Color32::WHITE);
        (visuals.widgets.noninteractive.fg_stroke.color, visuals.widgets.inactive.fg_stroke.color) = (TEXT, TEXT);
        (visuals.widgets.inactive.weak_bg_fill, visuals.widgets.inactive.bg_fill) = (RAISED, RAISED);
    });
}

/// Digits of one width, so that changing numbers do not jitter.
pub fn digits() -> FontId {
    FontId::monospace(12.0)
}

pub fn bar() -> Frame {
    Frame::NONE.fill(PANEL).inner_margin(Margin::symmetric(12, 5))
}

pub fn side() -> Frame {
    Frame::NONE.fill(PANEL).inner_margin(Margin::symmetric(12, 4))
}

pub fn card() -> Frame {
    Frame::NONE.fill(PANEL).corner_radius(8).stroke((1.0, RAISED)).inner_margin(10)
}

pub fn layer(index: usize) -> Color32 {
    rgb(crate::export::paint::layer_color(index))
}

pub fn rgb([red, green, blue]: [u8; 3]) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// Blue for −1, black for 0 and orange for 1. Small values are brightened, since most are small.
pub fn signed_ramp(share: f32) -> [u8; 3] {
    let strength = share.abs().sqrt();
    (if share < 0.0 { [80.0, 170.0, 255.0] } else { [255.0, 170.0, 60.0] }).map(|full| (full * strength) as u8)
}

#[derive(Clone, Copy)]
pub enum Icon {
    Up,
    Down,
    Cross,
}

/// A small button with a painted sign, since the font has none. True when it is clicked.
pub fn icon(ui: &mut Ui, icon: Icon, name: &str, enabled: bool) -> bool {
    let response = ui.add_enabled(enabled, egui::Button::new("").frame_when_inactive(false).min_size(vec2(20.0, 20.0)));
    let strokes: &[[(f32, f32); 2]] = match icon {
        Icon::Up => &[[(-4.0, 2.0), (0.0, -2.0)], [(0.0, -2.0), (4.0, 2.0)]],
        Icon::Down => &[[(-4.0, -2.0), (0.0, 2.0)], [(0.0, 2.0), (4.0, -2.0)]],
        Icon::Cross => &[[(-3.5, -3.5), (3.5, 3.5)], [(-3.5, 3.5), (3.5, -3.5)]],
    };
    for ends in strokes {
        let ends = ends.map(|(x, y)| response.rect.center() + vec2(x, y));
        ui.painter().line_segment(ends, (1.5, if enabled { FAINT } else { RAISED }));
    }
    response.accessible_name(name).on_hover_text(name).clicked()
}

/// Dark purple through red to pale yellow. Brightness rises all the way, so it reads without colour vision.
pub fn ramp(share: f32) -> Color32 {
    const STOPS: [[u8; 3]; 6] =
        [[14, 10, 48], [72, 20, 112], [150, 42, 110], [218, 80, 66], [250, 162, 30], [252, 250, 170]];
    let at = share.clamp(0.0, 1.0) * 4.9999;
    let [red, green, blue] = [0, 1, 2].map(|channel| {
        let [from, to] = [0, 1].map(|next| f32::from(STOPS[at as usize + next][channel]));
        (from + (to - from) * (at - (at as usize) as f32)) as u8
    });
    Color32::from_rgb(red, green, blue)
}

pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(8.0);
    ui.label(RichText::new(title.to_uppercase()).small().color(FAINT).extra_letter_spacing(0.8));
}

pub fn hint(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).size(12.5).color(FAINT));
}

/// Describes a part that is painted by hand to screen readers.
pub fn described(response: egui::Response, name: &str) -> egui::Response {
    response.widget_info(|| egui::WidgetInfo::labeled(egui::accesskit::Role::Button, true, name));
    response
}

/// Adds a slider that has no label of its own, and names it and its number for screen readers.
pub fn named(ui: &mut Ui, name: &str, slider: egui::Slider) -> egui::Response {
    ui.name_inputs(name, |ui| ui.add(slider))
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl ToString) -> String {
    let digits = number.to_string();
    let comma = |(place, digit): (usize, char)| {
        (place > 0 && (digits.len() - place).is_multiple_of(3)).then_some(',').into_iter().chain([digit])
    };
    digits.chars().enumerate().flat_map(comma).collect()
}

/// `1 hit`, `2 hits`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// A message from the command line's side of the program, as a sentence.
pub fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}
