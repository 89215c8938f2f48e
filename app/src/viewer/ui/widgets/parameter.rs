//! A slider under its title, with a value that can be typed and a button that resets it.

use std::ops::RangeInclusive;

use eframe::egui::{Color32, DragValue, Label, Response, Sides, Slider, SliderClamping, Stroke, Ui, Vec2};

use super::{buttons::sized_icon_button, painted::ring_if_focused};
use crate::viewer::ui::{icons, theme};

const LINE_HEIGHT: f32 = 16.0;
const KNOB_HOLE: f32 = 2.5;
const KNOB_RADIUS: f32 = 7.0;

pub struct Parameter<'a> {
    title: &'a str,
    range: RangeInclusive<f64>,
    tooltip: &'a str,
    default: Option<f64>,
    decimals: usize,
    step: Option<f64>,
    /// The smallest value above 0 on a logarithmic scale, or `None` for a linear one.
    logarithmic_from: Option<f64>,
    /// The number that is shown is the value times this.
    factor: f64,
    unit: &'a str,
    zero_text: Option<&'a str>,
    describe: Option<&'a dyn Fn(f64) -> String>,
}

impl<'a> Parameter<'a> {
    /// Starts a slider for whole numbers.
    pub fn new(title: &'a str, range: RangeInclusive<f64>) -> Self {
        Self {
            title,
            range,
            tooltip: "",
            default: None,
            decimals: 0,
            step: None,
            logarithmic_from: None,
            factor: 1.0,
            unit: "",
            zero_text: None,
            describe: None,
        }
    }

    pub fn tooltip(self, tooltip: &'a str) -> Self {
        Self { tooltip, ..self }
    }

    pub fn default(self, default: f64) -> Self {
        Self { default: Some(default), ..self }
    }

    pub fn decimals(self, decimals: usize) -> Self {
        Self { decimals, ..self }
    }

    pub fn step(self, step: f64) -> Self {
        Self { step: Some(step), ..self }
    }

    pub fn logarithmic_from(self, smallest: f64) -> Self {
        Self { logarithmic_from: Some(smallest), ..self }
    }

    pub fn unit(self, unit: &'a str) -> Self {
        Self { unit, ..self }
    }

    /// Shows a share, such as 0.25, as a percentage.
    pub fn percent(self) -> Self {
        Self { factor: 100.0, unit: "%", decimals: 2, ..self }
    }

    /// Shows this word in the place of 0.
    pub fn zero_is(self, text: &'a str) -> Self {
        Self { zero_text: Some(text), ..self }
    }

    /// Shows words of the caller's in the place of the number, which then cannot be typed.
    pub fn described_by(self, describe: &'a dyn Fn(f64) -> String) -> Self {
        Self { describe: Some(describe), ..self }
    }

    pub fn show(self, ui: &mut Ui, value: &mut f64) -> Response {
        let shown = ui.push_id(self.title, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.spacing_mut().interact_size = Vec2::splat(LINE_HEIGHT);
            let title = |ui: &mut Ui| self.with_tooltip(ui.add(Label::new(self.title).truncate()));
            Sides::new().height(LINE_HEIGHT).shrink_left().show(ui, title, |ui| self.number(ui, value));
            self.rail(ui, value)
        });
        self.with_tooltip(shown.inner)
    }

    /// Adds the slider for a setting that is `None` while it has its default.
    pub fn show_override(self, ui: &mut Ui, setting: &mut Option<f64>) {
        let default = self.default;
        let old = setting.or(default).unwrap_or_default();
        let mut value = old;
        self.show(ui, &mut value);
        if value != old {
            *setting = Some(value).filter(|_| Some(value) != default);
        }
    }

    fn with_tooltip(&self, response: Response) -> Response {
        if self.tooltip.is_empty() { response } else { response.on_hover_text(self.tooltip) }
    }

    fn format(&self, value: f64) -> String {
        let decimals = self.decimals - self.factor.log10() as usize;
        match self.zero_text {
            Some(text) if value == 0.0 => text.to_owned(),
            _ => format!("{:.decimals$}{}", value * self.factor, self.unit),
        }
    }

    fn parse(&self, text: &str) -> Option<f64> {
        let number = text.trim().trim_end_matches(self.unit.trim()).trim().replace(',', ".");
        Some(number.parse::<f64>().ok()? / self.factor)
    }

    fn number(&self, ui: &mut Ui, value: &mut f64) {
        ui.spacing_mut().button_padding = Vec2::ZERO;
        let faint = theme::of(ui).faint;
        let resting = &mut ui.visuals_mut().widgets.inactive;
        resting.weak_bg_fill = Color32::TRANSPARENT;
        resting.fg_stroke.color = faint;
        if let Some(describe) = self.describe {
            ui.weak(describe(*value));
        } else {
            let field = DragValue::new(value).range(self.range.clone()).clamp_existing_to_range(false);
            let field = field.speed(0.1_f64.powi(self.decimals as i32) / 2.0).max_decimals(self.decimals);
            let field = field.custom_formatter(|value, _| self.format(value)).custom_parser(|text| self.parse(text));
            ui.add(field.update_while_editing(false)).accessible_name(self.title);
        }
        if let Some(default) = self.default.filter(|default| default != value)
            && sized_icon_button(ui, icons::RESET, &format!("Reset {}", self.title), LINE_HEIGHT, false)
                .on_hover_text("Reset")
                .clicked()
        {
            *value = default;
        }
    }

    fn rail(&self, ui: &mut Ui, value: &mut f64) -> Response {
        let palette = theme::of(ui);
        ui.spacing_mut().slider_width = ui.available_width();
        let visuals = ui.visuals_mut();
        visuals.selection.bg_fill = palette.accent;
        // egui fills the knob with the rail's colour, so the knob is drawn as a thick ring.
        for state in [&mut visuals.widgets.inactive, &mut visuals.widgets.hovered, &mut visuals.widgets.active] {
            state.expansion = KNOB_HOLE - LINE_HEIGHT / 2.5;
            state.bg_fill = palette.hovered;
            state.fg_stroke = Stroke::new(KNOB_RADIUS - KNOB_HOLE, palette.text);
        }
        let mut slider = Slider::new(value, self.range.clone()).clamping(SliderClamping::Edits).show_value(false);
        slider = slider.max_decimals(self.decimals);
        if let Some(step) = self.step.or((self.decimals == 0).then_some(1.0)) {
            slider = slider.step_by(step);
        }
        if let Some(smallest) = self.logarithmic_from {
            slider = slider.logarithmic(true).smallest_positive(smallest);
        }
        let response = ui.name_inputs(self.title, |ui| ui.add(slider));
        ring_if_focused(ui, &response);
        response
    }
}

/// Adds the slider that sets how much a map hides the photo under it.
pub fn opacity_slider(ui: &mut Ui, opacity: &mut f32) {
    let mut value = f64::from(*opacity);
    Parameter::new("Opacity", 0.0..=1.0)
        .percent()
        .tooltip("Lower it to see the photo through the map")
        .show(ui, &mut value);
    *opacity = value as f32;
}
