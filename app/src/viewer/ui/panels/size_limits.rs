//! Draws the sliders for the minimum and the maximum size of a box.

use eframe::egui::Ui;
use haarscope_core::Size;
use haarscope_jobs::settings::{Settings, SizeLimit};

use crate::viewer::ui::{context::DrawContext, widgets::Parameter};

/// The smallest limit that the slider reaches before it says that there is none.
const SMALLEST_SIZE: f64 = 8.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Limit {
    Minimum,
    Maximum,
}

/// Adds a slider in the current frame's pixels. A limit that is a share of the frame stays one until it is moved.
pub fn slider(ui: &mut Ui, cx: &mut DrawContext, settings: &mut Settings, limit: Limit, title: &str, tooltip: &str) {
    let frame = cx.session.result.as_ref().map_or(Size::new(640, 480), |result| result.picture.size());
    let (min, max) = settings.params().size_range(frame);
    let (setting, old_size) = match limit {
        Limit::Minimum => (&mut settings.min_size, min.width),
        Limit::Maximum if settings.max_size.is_none() => (&mut settings.max_size, 0),
        Limit::Maximum => (&mut settings.max_size, max.width),
    };
    let mut size = f64::from(old_size);
    let parameter = Parameter::new(title, 0.0..=frame.width.min(frame.height).into()).tooltip(tooltip).default(0.0);
    let slider = parameter.logarithmic_from(SMALLEST_SIZE).unit(" px").zero_is("Any").show(ui, &mut size);
    let size = size as u32;
    if slider.dragged() {
        cx.highlights.size_limit = Some(size);
    }
    if size != old_size {
        *setting = (size > 0).then_some(SizeLimit::Pixels(size, size));
        let moved = *setting;
        // A limit that is dragged past the other one takes it along.
        if settings.validate().is_err() {
            settings.min_size = moved;
            settings.max_size = moved;
        }
    }
}
