//! Defines the viewer's colours, sizes and fonts, in the light and in the dark.

use std::sync::Arc;

use eframe::egui::{
    self, Color32, FontData, FontDefinitions, FontFamily, FontId, Frame, Margin, Shadow, Stroke, Style, TextStyle,
    Theme, Ui,
    style::{HandleShape, ScrollStyle, WidgetVisuals},
    vec2,
};

pub struct Palette {
    /// The three greys: behind the picture, of the panels, and of the controls on those.
    pub canvas: Color32,
    pub panel: Color32,
    pub raised: Color32,
    /// A control under the pointer, and the rail of a slider.
    pub hovered: Color32,
    /// The chosen one of a row of segments.
    pub segment: Color32,
    pub line: Color32,
    pub text: Color32,
    pub faint: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    /// What the user has chosen.
    pub chosen: Color32,
    /// What is unsure, or needs attention.
    pub unsure: Color32,
    pub error: Color32,
}

const DARK: Palette = Palette {
    canvas: Color32::from_rgb(15, 16, 19),
    panel: Color32::from_rgb(24, 26, 30),
    raised: Color32::from_rgb(37, 40, 46),
    hovered: Color32::from_rgb(52, 56, 64),
    segment: Color32::from_rgb(60, 65, 75),
    line: Color32::from_rgb(45, 48, 55),
    text: Color32::from_rgb(236, 238, 241),
    faint: Color32::from_rgb(155, 161, 171),
    accent: Color32::from_rgb(61, 220, 151),
    on_accent: Color32::from_rgb(8, 28, 19),
    chosen: Color32::from_rgb(92, 164, 255),
    unsure: Color32::from_rgb(245, 178, 66),
    error: Color32::from_rgb(255, 112, 112),
};

const LIGHT: Palette = Palette {
    canvas: Color32::from_rgb(232, 234, 238),
    panel: Color32::WHITE,
    raised: Color32::from_rgb(239, 241, 244),
    hovered: Color32::from_rgb(222, 225, 231),
    segment: Color32::WHITE,
    line: Color32::from_rgb(220, 223, 228),
    text: Color32::from_rgb(22, 24, 29),
    faint: Color32::from_rgb(90, 97, 110),
    accent: Color32::from_rgb(10, 128, 84),
    on_accent: Color32::WHITE,
    chosen: Color32::from_rgb(20, 105, 210),
    unsure: Color32::from_rgb(168, 100, 0),
    error: Color32::from_rgb(200, 40, 40),
};

/// The colours of what is drawn on a picture, which are the same in both themes.
pub const INK: &Palette = &DARK;
/// The translucent black behind text that is drawn on a picture.
pub const SHADE: Color32 = Color32::from_black_alpha(190);

pub const TOP_BAR_HEIGHT: f32 = 48.0;
pub const STATUS_HEIGHT: f32 = 28.0;
pub const RAIL_WIDTH: f32 = 68.0;
pub const PANEL_WIDTH: f32 = 312.0;
pub const PADDING: f32 = 16.0;
pub const GAP: f32 = 8.0;
pub const CONTROL_HEIGHT: f32 = 32.0;
pub const CORNER: u8 = 8;
/// The corner radius of a thumbnail, and of anything inside a control.
pub const SMALL_CORNER: u8 = 6;
/// The width of a box's outline in points.
pub const BOX_LINE_WIDTH: f32 = 2.0;

pub const SMALL_SIZE: f32 = 11.5;
pub const TEXT_SIZE: f32 = 13.0;
pub const TITLE_SIZE: f32 = 17.0;
pub const HEADLINE_SIZE: f32 = 24.0;
pub const ICON_SIZE: f32 = 16.0;

const STRONG_FAMILY: &str = "strong";
const ICON_FAMILY: &str = "icons";

impl Palette {
    /// Returns the colour for something that passed or that failed.
    pub fn verdict(&self, passed: bool) -> Color32 {
        if passed { self.accent } else { self.unsure }
    }

    /// Returns the panel's colour with a little of another in it.
    pub fn tinted(&self, color: Color32) -> Color32 {
        self.panel.lerp_to_gamma(color, 0.16)
    }

    /// Returns the frame of a bar or a dock.
    pub fn bar(&self) -> Frame {
        Frame::NONE.fill(self.panel).inner_margin(Margin::symmetric(PADDING as i8, GAP as i8))
    }

    /// Returns the frame of something that floats over the picture.
    pub fn floating(&self) -> Frame {
        Frame::NONE.fill(self.panel).corner_radius(CORNER).stroke((1.0, self.line)).inner_margin(2)
    }

    /// Returns the frame of a group inside a panel.
    pub fn card(&self) -> Frame {
        Frame::NONE.corner_radius(CORNER).stroke((1.0, self.line)).inner_margin(12)
    }
}

/// Returns the colours that this part of the window is drawn in.
pub fn of(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

pub fn install(ctx: &egui::Context) {
    ctx.set_fonts(fonts());
    for (theme, palette) in [(Theme::Dark, &DARK), (Theme::Light, &LIGHT)] {
        ctx.style_mut_of(theme, |style| {
            set_sizes(style);
            set_colors(style, palette);
        });
    }
}

/// The system's own fonts supply the scripts that Inter lacks.
fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (family, bytes) in [
        (FontFamily::Proportional, haarscope_assets::TEXT_FONT),
        (FontFamily::Name(STRONG_FAMILY.into()), haarscope_assets::STRONG_FONT),
        (FontFamily::Name(ICON_FAMILY.into()), haarscope_assets::ICON_FONT),
    ] {
        let name = family.to_string();
        fonts.font_data.insert(name.clone(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, [vec![name], fallbacks.clone()].concat());
    }
    fonts
}

fn set_sizes(style: &mut Style) {
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(GAP, GAP);
    spacing.button_padding = vec2(12.0, GAP);
    spacing.interact_size.y = 20.0;
    spacing.menu_margin = Margin::same(6);
    spacing.icon_width = ICON_SIZE;
    spacing.icon_spacing = GAP;
    spacing.slider_rail_height = 4.0;
    spacing.tooltip_width = 320.0;
    // The bar floats, so that nothing moves when it appears. It stays faintly visible, to show that a list goes on.
    spacing.scroll =
        ScrollStyle { bar_width: 6.0, floating_width: 3.0, dormant_handle_opacity: 0.45, ..ScrollStyle::floating() };
    spacing.scroll.fade.strength = 0.0;
    style.interaction.selectable_labels = false;
    style.text_styles.extend([
        (TextStyle::Body, text()),
        (TextStyle::Button, text()),
        (TextStyle::Small, small()),
        (TextStyle::Heading, strong(TITLE_SIZE)),
        (TextStyle::Monospace, code()),
    ]);
}

fn set_colors(style: &mut Style, palette: &Palette) {
    let visuals = &mut style.visuals;
    let hairline = Stroke::new(1.0, palette.line);
    let shadow = Shadow { offset: [0, 4], blur: 16, spread: 0, color: Color32::from_black_alpha(50) };
    visuals.panel_fill = palette.panel;
    visuals.window_fill = palette.panel;
    visuals.window_stroke = hairline;
    visuals.window_shadow = shadow;
    visuals.popup_shadow = shadow;
    visuals.menu_corner_radius = CORNER.into();
    visuals.extreme_bg_color = palette.raised;
    visuals.weak_text_color = Some(palette.faint);
    visuals.warn_fg_color = palette.unsure;
    visuals.error_fg_color = palette.error;
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = HandleShape::Circle;
    visuals.selection.bg_fill = palette.panel.lerp_to_gamma(palette.accent, 0.28);
    visuals.selection.stroke = Stroke::new(1.0, palette.text);
    let widget = |fill, bg_stroke| WidgetVisuals {
        bg_fill: palette.hovered,
        weak_bg_fill: fill,
        bg_stroke,
        corner_radius: SMALL_CORNER.into(),
        fg_stroke: Stroke::new(1.5, palette.text),
        expansion: 0.0,
    };
    let widgets = &mut visuals.widgets;
    widgets.noninteractive = widget(palette.panel, hairline);
    widgets.inactive = widget(palette.raised, Stroke::NONE);
    widgets.hovered = widget(palette.hovered, Stroke::NONE);
    widgets.open = widgets.hovered;
    // egui draws the widget that has the keyboard's focus as if it were pressed.
    widgets.active = widget(palette.hovered, Stroke::new(1.0, palette.chosen));
}

pub fn text() -> FontId {
    FontId::proportional(TEXT_SIZE)
}

pub fn small() -> FontId {
    FontId::proportional(SMALL_SIZE)
}

pub fn strong(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(STRONG_FAMILY.into()))
}

pub fn icon(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(ICON_FAMILY.into()))
}

pub fn code() -> FontId {
    FontId::monospace(12.0)
}

/// Returns the colour of the search with this index. Exported pictures use the same one.
pub fn search_color(index: usize) -> Color32 {
    rgb(haarscope_jobs::detect::search_color(index))
}

pub fn rgb([red, green, blue]: [u8; 3]) -> Color32 {
    Color32::from_rgb(red, green, blue)
}
