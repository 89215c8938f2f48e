//! The filter lab: the stack of steps, and the picture before and after them.

mod grid;
mod program;
mod step;

use eframe::egui::{
    Align, Align2, Button, Color32, CursorIcon, Layout, Rect, RichText, ScrollArea, Sense, Ui, pos2, vec2,
};
use haarscope_core::filter::Depth;

pub use self::program::{Editor, editor};
use crate::{
    settings::Step,
    viewer::{
        canvas::Place,
        command::{Command, Export},
        overlay,
        state::State,
        theme,
        work::{Insight, Shot},
    },
};

pub struct Memory {
    /// The share of the frame's width, from the left, that shows the picture before the filters.
    pub wipe: f32,
    pub channel: Option<usize>,
    /// The step whose controls are open.
    pub selected: Option<usize>,
    pub editor: Editor,
}

impl Default for Memory {
    fn default() -> Self {
        Self { wipe: 0.33, channel: None, selected: Some(0), editor: Editor::default() }
    }
}

pub fn canvas(ui: &mut Ui, state: &mut State, shot: &Shot) {
    let Insight::Filtered { before, after, .. } = &shot.insight else {
        return overlay::detections(&super::frame(ui, ui.max_rect(), state, shot, false), shot, None);
    };
    let mut place = Place::new(ui, ui.max_rect(), "Canvas", state, shot.picture.size(), false);
    let whole = place.rect(Rect::from_min_size(pos2(0.0, 0.0), place.frame)).intersect(place.response.rect);
    let wipe = if state.shows_original { 1.0 } else { state.views.filters.wipe };
    let (x, all) = (whole.left() + wipe * whole.width(), place.painter.clone());
    let (left, right) = whole.split_left_right_at_x(x);
    for (sheet, part, name, anchor) in
        [(before, left, "before", Align2::LEFT_TOP), (after, right, "after", Align2::RIGHT_TOP)]
    {
        place.painter = all.with_clip_rect(part);
        sheet.paint(&place);
        overlay::tag(&place.painter, anchor.pos_in_rect(&whole.shrink(6.0)), anchor, name.to_owned(), Color32::WHITE);
    }
    place.painter = all;
    overlay::detections(&place, shot, None);
    state.views.point_at(ui, place.pointer());

    let grip =
        ui.interact(Rect::from_x_y_ranges(x - 8.0..=x + 8.0, whole.y_range()), ui.scope_id().with("wipe"), Sense::DRAG);
    let grip = theme::described(grip, "Wipe").on_hover_cursor(CursorIcon::ResizeHorizontal);
    if let Some(pointer) = grip.interact_pointer_pos() {
        state.views.filters.wipe = ((pointer.x - whole.left()) / whole.width().max(1.0)).clamp(0.0, 1.0);
    }
    place.painter.vline(x, whole.y_range(), (3.5, Color32::from_black_alpha(140)));
    place.painter.vline(x, whole.y_range(), (1.5, Color32::WHITE));
    let knob = pos2(x, whole.center().y);
    place.painter.circle(knob, 11.0, theme::PANEL, (1.5, Color32::WHITE));
    for side in [-1.0, 1.0] {
        let points = [vec2(2.5, -4.0), vec2(6.5, 0.0), vec2(2.5, 4.0)].map(|point| knob + point * vec2(side, 1.0));
        place.painter.line(points.into(), (1.5, Color32::WHITE));
    }
}

pub fn details(ui: &mut Ui, state: &mut State, shot: &Shot) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        theme::section(ui, "Steps");
        stack(ui, state, shot);
        ui.menu_button("Add a filter", |ui| {
            for (label, tip, operation) in step::offered() {
                if ui.button(label).on_hover_text(tip).clicked() {
                    state.views.filters.selected = Some(state.stored.settings.filters.len());
                    state.stored.settings.filters.push(Step::new(operation));
                }
            }
        });
        if let Some(trouble) = &shot.filter_trouble {
            ui.colored_label(theme::WARNING, format!("The filters are left out. {}", theme::sentence(trouble)));
        }
        result(ui, state, shot);
        theme::section(ui, "Settings file");
        theme::hint(ui, "The steps and the search in one file, which the detect and filter commands run too.");
        ui.horizontal(|ui| {
            Command::AskToExport(Export::Settings).button(ui, state);
            Command::AskToOpen.button_with(ui, state, "Open settings…");
        });
    });
}

fn stack(ui: &mut Ui, state: &mut State, shot: &Shot) {
    let (steps, memory) = (&mut state.stored.settings.filters, &mut state.views.filters);
    if steps.is_empty() {
        theme::hint(ui, "None yet. They run from the top down, and the detector sees the result.");
    }
    // While a slider moves, the times are those of the same steps a moment ago.
    let shape = |steps: &[Step]| steps.iter().map(|step| (step.operation.name(), step.enabled)).collect::<Vec<_>>();
    let current = shot.filtered.as_ref().filter(|_| shape(&shot.request.settings.filters) == shape(steps));
    let mut times = current.into_iter().flat_map(|filtered| &filtered.steps);
    let (count, mut swap, mut removed) = (steps.len(), None, None);
    for (index, step) in steps.iter_mut().enumerate() {
        let (name, is_open) = (step::label(&step.operation), memory.selected == Some(index));
        let card =
            theme::card().inner_margin(6).corner_radius(5).fill(if is_open { theme::CANVAS } else { theme::PANEL });
        ui.push_id(index, |ui| {
            card.show(ui, |ui| {
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 2.0;
                    let time = step.enabled.then(|| times.next()).flatten();
                    ui.checkbox(&mut step.enabled, "").accessible_name(format!("Use step {}", index + 1));
                    if ui.add(Button::new(name).frame(false)).on_hover_text("Show or hide its controls").clicked() {
                        memory.selected = (!is_open).then_some(index);
                    }
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        let name = |verb: &str| verb.replace('#', &(index + 1).to_string());
                        removed = removed
                            .or(theme::icon(ui, theme::Icon::Cross, &name("Remove step #"), true).then_some(index));
                        swap =
                            swap.or(theme::icon(ui, theme::Icon::Down, &name("Move step # down"), index + 1 < count)
                                .then_some(index));
                        swap =
                            swap.or(
                                theme::icon(ui, theme::Icon::Up, &name("Move step # up"), index > 0).then(|| index - 1)
                            );
                        if let Some((time, device)) = time {
                            let text = time
                                .map_or("no timer".to_owned(), |time| format!("{:.2} ms", time.as_secs_f64() * 1e3));
                            ui.label(RichText::new(text).font(theme::digits()).color(theme::FAINT))
                                .on_hover_text(device.to_string());
                        }
                    });
                });
                if is_open {
                    step::controls(ui, step, &mut memory.editor);
                }
            })
        });
    }
    if let Some(upper) = swap {
        steps.swap(upper, upper + 1);
        memory.selected =
            memory.selected.map(|open| if (upper..upper + 2).contains(&open) { 2 * upper + 1 - open } else { open });
    }
    if let Some(removed) = removed {
        steps.remove(removed);
        memory.selected =
            memory.selected.filter(|&open| open != removed).map(|open| open - usize::from(open > removed));
    }
}

fn result(ui: &mut Ui, state: &mut State, shot: &Shot) {
    let Some(filtered) = &shot.filtered else { return };
    let (image, memory) = (&filtered.result, &mut state.views.filters);
    theme::section(ui, "Result");
    if image.channels() > 2 {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.selectable_value(&mut memory.channel, None, "Colour");
            for (channel, name) in ["Red", "Green", "Blue", "Alpha"].into_iter().take(image.channels()).enumerate() {
                ui.selectable_value(&mut memory.channel, Some(channel), name);
            }
        });
    }
    if let Insight::Filtered { range: Some([least, most]), .. } = shot.insight {
        let is_single = image.channels() == 1 || memory.channel.is_some();
        let color = |share: f32| match is_single && least < 0.0 {
            true => theme::rgb(theme::signed_ramp(2.0 * share - 1.0)),
            false => Color32::from_gray((255.0 * share) as u8),
        };
        super::legend_of(ui, [least, most].map(|end| format!("{end:.1}")), color);
    }
    let value = |value: f64| if image.depth().bytes() > 2 { format!("{value:>9.2}") } else { format!("{value:>6}") };
    let under = state.views.pointer.map(|at| {
        (0..4).filter_map(|channel| image.value(at.x as u32, at.y as u32, channel)).map(value).collect::<String>()
    });
    ui.label(RichText::new(format!("{:<3} {}", image.depth(), under.unwrap_or_default())).font(theme::digits()))
        .on_hover_text("The result's depth, and its values under the pointer");
    let clipped = if image.depth() == Depth::U8 { "" } else { ", clipped to 0–255" };
    theme::hint(ui, format!("The detector sees this{clipped}. Hold O for the original."));
    Command::AskToExport(Export::Filtered).button(ui, state);
}
