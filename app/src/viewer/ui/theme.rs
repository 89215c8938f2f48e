//! Defines the viewer's colours, sizes and fonts.

use eframe::egui::{self, Color32, FontId, Frame, Margin, TextStyle, vec2};

pub const CANVAS: Color32 = Color32::from_gray(22);
pub const PANEL: Color32 = Color32::from_rgb(33, 35, 39);
pub const RAISED: Color32 = Color32::from_rgb(50, 53, 59);
pub const TEXT: Color32 = Color32::from_gray(222);
pub const FAINT: Color32 = Color32::from_gray(158);
pub const ACCENT: Color32 = Color32::from_rgb(61, 220, 151);
/// The colour of what failed or needs attention. It differs from the accent in brightness as well as in hue.
pub const WARNING: Color32 = Color32::from_rgb(255, 138, 101);
/// A third colour for boxes, beside the accent and the warning.
pub const BLUE: Color32 = Color32::from_rgb(86, 180, 255);
/// The translucent black behind text that is drawn on a picture.
pub const SHADE: Color32 = Color32::from_black_alpha(190);

pub const VIEW_PANEL_WIDTH: f32 = 304.0;
pub const SEARCH_PANEL_WIDTH: f32 = 256.0;
/// The width of a box's outline in points, which is enough to be seen on a projector.
pub const BOX_LINE_WIDTH: f32 = 3.0;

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
        visuals.panel_fill = PANEL;
        visuals.window_fill = PANEL;
        visuals.slider_trailing_fill = true;
        visuals.selection.bg_fill = Color32::from_rgb(30, 104, 76);
        visuals.selection.stroke.color = Color32::WHITE;
        visuals.widgets.noninteractive.fg_stroke.color = TEXT;
        visuals.widgets.inactive.fg_stroke.color = TEXT;
        visuals.widgets.inactive.weak_bg_fill = RAISED;
        visuals.widgets.inactive.bg_fill = RAISED;
    });
}

/// Returns the font for numbers. Its digits have one width, so that a changing number does not jitter.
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

/// Returns the colour of the search with this index. Exported pictures use the same one.
pub fn search_color(index: usize) -> Color32 {
    rgb(haarscope_jobs::detect::search_color(index))
}

pub fn rgb([red, green, blue]: [u8; 3]) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// Returns the colour for something that passed or that failed.
pub fn verdict_color(passed: bool) -> Color32 {
    if passed { ACCENT } else { WARNING }
}
