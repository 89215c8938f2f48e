//! Edits a convolution kernel as text or as a grid of numbers, and offers presets.

use eframe::egui::{Button, DragValue, Grid, ScrollArea, StrokeKind, TextEdit, TextStyle, Ui};
use haarscope_core::filter::Kernel;

use crate::{
    viewer::ui::{
        theme,
        widgets::{hint, menu, row},
    },
    wording::capitalized,
};

pub const PRESETS: [(&str, &str); 8] = [
    ("Sharpen", "0 -1 0; -1 5 -1; 0 -1 0"),
    ("Identity", "0 0 0; 0 1 0; 0 0 0"),
    ("Box blur", "[1 1 1; 1 1 1; 1 1 1] / 9"),
    ("Gaussian 5×5", "[1 4 6 4 1; 4 16 24 16 4; 6 24 36 24 6; 4 16 24 16 4; 1 4 6 4 1] / 256"),
    ("Outline", "-1 -1 -1; -1 8 -1; -1 -1 -1"),
    ("Emboss", "-2 -1 0; -1 1 1; 0 1 2"),
    ("Scharr", "-3 0 3; -10 0 10; -3 0 3"),
    ("Motion", "[1 1 1 1 1 1 1 1 1] / 9"),
];
/// A kernel with a longer side than this is edited only as text.
const LARGEST_GRID: u32 = 15;
/// A kernel whose text has more bytes than this cannot be edited in the viewer.
const LONGEST_TEXT: usize = 20_000;

/// Returns the kernel's taps centred in a grid of another size, cut off or padded with zeros.
fn resized(kernel: &Kernel, width: u32, height: u32) -> Vec<f64> {
    let old = kernel.size();
    let tap = |at: u32| {
        let x = (at % width + old.width / 2).checked_sub(width / 2).filter(|&x| x < old.width)?;
        let y = (at / width + old.height / 2).checked_sub(height / 2).filter(|&y| y < old.height)?;
        Some(kernel.taps()[(y * old.width + x) as usize])
    };
    (0..width * height).map(|at| tap(at).unwrap_or(0.0)).collect()
}

/// Adds the editor. `text` always stays a valid kernel: typing that is not valid yet is kept only in the text field.
pub fn edit(ui: &mut Ui, text: &mut String, anchor: &mut Option<(u32, u32)>) {
    row(ui, |ui| {
        menu(ui, Button::new("Presets"), "Presets", |ui| {
            for (_, preset) in PRESETS.iter().filter(|(name, _)| ui.button(*name).clicked()) {
                *text = (*preset).to_owned();
                *anchor = None;
            }
        });
        hint(ui, "or type or paste one:");
    });
    if text.len() > LONGEST_TEXT {
        return hint(ui, "This kernel is too large to edit here.");
    }
    text_field(ui, text, anchor);
    let Some(kernel) =
        text.parse::<Kernel>().ok().filter(|kernel| kernel.size().width.max(kernel.size().height) <= LARGEST_GRID)
    else {
        return;
    };
    let size = kernel.size();
    let mut taps = kernel.taps().to_vec();
    cells(ui, &mut taps, size.width, anchor.unwrap_or(kernel.anchor()), anchor);

    let mut width = size.width;
    let mut height = size.height;
    let sum = taps.iter().sum::<f64>();
    row(ui, |ui| {
        ui.label("Size");
        ui.spacing_mut().item_spacing.x = 4.0;
        for (side, name) in [(&mut width, "Kernel width"), (&mut height, "Kernel height")] {
            ui.add(DragValue::new(side).range(1..=LARGEST_GRID).speed(0.05)).accessible_name(name).on_hover_text(name);
        }
        let normalise = ui.add_enabled(sum.abs() > 1e-9 && (sum - 1.0).abs() > 1e-9, Button::new("Sum to 1"));
        if normalise.on_hover_text(format!("Divide every tap by their sum, {sum:.4}")).clicked() {
            for tap in &mut taps {
                *tap /= sum;
            }
        }
    });
    if (width, height) != (size.width, size.height) {
        taps = resized(&kernel, width, height);
        *anchor = None;
    }
    if let Some(edited) = Kernel::new(width, height, taps).ok().filter(|edited| *edited != kernel) {
        *text = edited.to_string();
    }
}

fn text_field(ui: &mut Ui, text: &mut String, anchor: &mut Option<(u32, u32)>) {
    let id = ui.scope_id().with("typed");
    let mut draft = ui.data(|data| data.get_temp(id)).unwrap_or_else(|| text.clone());
    let field = TextEdit::multiline(&mut draft)
        .desired_rows(1)
        .desired_width(f32::INFINITY)
        .font(TextStyle::Monospace)
        .margin(6);
    let field = ScrollArea::vertical()
        .id_salt(id)
        .max_height(52.0)
        .show(ui, |ui| ui.add(field))
        .inner
        .accessible_name("Kernel as text");
    match draft.parse::<Kernel>() {
        Ok(_) if field.changed() => (*text, *anchor) = (draft.clone(), None),
        Ok(_) => {}
        Err(error) => drop(ui.colored_label(theme::of(ui).error, capitalized(&error.to_string()))),
    }
    let is_typing = field.has_focus();
    ui.data_mut(|data| if is_typing { _ = data.insert_temp(id, draft) } else { data.remove::<String>(id) });
}

fn cells(ui: &mut Ui, taps: &mut [f64], width: u32, shown_anchor: (u32, u32), anchor: &mut Option<(u32, u32)>) {
    let speed = taps.iter().fold(1e-3_f64, |most, tap| most.max(tap.abs())) / 200.0;
    let grid = |ui: &mut Ui| {
        ui.spacing_mut().interact_size.x = 46.0;
        ui.spacing_mut().button_padding = [2.0, 4.0].into();
        for (at, tap) in (0..).zip(taps) {
            let x = at % width;
            let y = at / width;
            let short = |value: f64, _| ((value * 1e3).round() / 1e3).to_string();
            let cell = ui
                .add(DragValue::new(tap).speed(speed).custom_formatter(short))
                .accessible_name(format!("Tap {x},{y}"));
            let cell = cell.on_hover_text("Drag, or click to type. A right click puts the anchor here");
            if cell.secondary_clicked() {
                *anchor = Some((x, y));
            }
            if (x, y) == shown_anchor {
                ui.painter().rect_stroke(cell.rect, 3.0, (1.0, theme::of(ui).accent), StrokeKind::Inside);
            }
            if x + 1 == width {
                ui.end_row();
            }
        }
    };
    ScrollArea::horizontal().id_salt("cells").show(ui, |ui| Grid::new("taps").spacing([3.0, 3.0]).show(ui, grid));
}
