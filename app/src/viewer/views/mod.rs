//! The views. Each draws the canvas, and the panel of details beside it.

mod cascade;
pub mod filters;
mod heat;
mod inspect;
mod integrals;
mod labels;
mod picture;
mod pyramid;
mod sweep;
mod vote;

use eframe::egui::{Align2, Color32, Pos2, Rect, Sense, Ui, Vec2, pos2, vec2};

use super::{
    canvas::Place,
    overlay,
    state::State,
    theme,
    work::{Insight, Shot},
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum View {
    #[default]
    Picture,
    Integrals,
    Pyramid,
    Heat,
    Inspect,
    Sweep,
    Cascade,
    Filters,
    Labels,
}

type Draw = fn(&mut Ui, &mut State, &Shot);

impl View {
    pub const ALL: [Self; 9] = [
        Self::Picture,
        Self::Integrals,
        Self::Pyramid,
        Self::Heat,
        Self::Inspect,
        Self::Sweep,
        Self::Cascade,
        Self::Filters,
        Self::Labels,
    ];

    /// Its name, its purpose, its canvas and its details.
    fn parts(self) -> (&'static str, &'static str, Draw, Draw) {
        match self {
            Self::Picture => {
                ("Picture", "What was found. Click any spot to ask why, or why not.", picture::canvas, picture::details)
            }
            Self::Integrals => (
                "Integrals",
                "Running sums, from which four look-ups give the sum of any rectangle.",
                integrals::canvas,
                integrals::details,
            ),
            Self::Pyramid => (
                "Pyramid",
                "The window has one size, so the picture is shrunk again and again to find larger faces.",
                pyramid::canvas,
                pyramid::details,
            ),
            Self::Heat => (
                "Heat map",
                "How many stages the windows around each spot passed. Most fail early.",
                heat::canvas,
                heat::details,
            ),
            Self::Inspect => (
                "Inspector",
                "Click a spot to follow one window through the stages.",
                inspect::canvas,
                inspect::details,
            ),
            Self::Sweep => (
                "Sweep",
                "The scan in slow motion, from the largest window to the smallest.",
                sweep::canvas,
                sweep::details,
            ),
            Self::Cascade => (
                "Cascade",
                "The features that each stage looks at: light areas against dark ones.",
                cascade::canvas,
                cascade::details,
            ),
            Self::Labels => {
                ("Labels", "How these settings do on pictures whose faces are known.", labels::canvas, |_, _, _| {})
            }
            Self::Filters => {
                ("Filters", "Change the picture before the detector sees it.", filters::canvas, filters::details)
            }
        }
    }

    pub fn label(self) -> &'static str {
        self.parts().0
    }

    pub fn purpose(self) -> &'static str {
        self.parts().1
    }
}

/// What the views remember from frame to frame.
pub struct Memory {
    pub integrals: integrals::Memory,
    pub pyramid_level: usize,
    pub heat: heat::Memory,
    pub inspect: inspect::Memory,
    pub sweep: sweep::Memory,
    pub cascade: cascade::Memory,
    pub filters: filters::Memory,
    pub labels: labels::Memory,
    pub speed: f64,
    pub film_followed: usize,
    /// The frame pixel under the pointer when the canvas was last drawn.
    pointer: Option<Pos2>,
    hovered_detection: Option<usize>,
}

impl Default for Memory {
    fn default() -> Self {
        let (integrals, heat, inspect, sweep, cascade, filters, labels) = Default::default();
        Self {
            integrals,
            pyramid_level: 8,
            heat,
            inspect,
            sweep,
            cascade,
            filters,
            labels,
            speed: 1.0,
            film_followed: 0,
            pointer: None,
            hovered_detection: None,
        }
    }
}

impl Memory {
    /// For when another picture is opened.
    pub fn forget_places(&mut self) {
        (self.integrals.selection, self.inspect, self.sweep.position, self.pointer) = Default::default();
    }

    /// The details are drawn before the canvas, so they need another frame to catch up with the pointer.
    fn point_at(&mut self, ui: &Ui, pointer: Option<Pos2>) {
        if std::mem::replace(&mut self.pointer, pointer) != pointer {
            ui.ctx().request_repaint();
        }
    }
}

pub fn canvas(ui: &mut Ui, state: &mut State) {
    if let Some(shot) = state.shot.clone() {
        let unavailable = matches!(shot.insight, Insight::Unavailable(_));
        (if unavailable { View::Picture } else { state.view }).parts().2(ui, state, &shot);
    }
}

pub fn details(ui: &mut Ui, state: &mut State) {
    ui.add_space(6.0);
    ui.heading(state.view.label());
    theme::hint(ui, state.view.purpose());
    match state.shot.clone().as_deref() {
        // The list of mistakes stays while the next picture opens.
        _ if state.view == View::Labels => labels::details(ui, state),
        Some(Shot { insight: Insight::Unavailable(reason), .. }) => drop(ui.colored_label(theme::WARNING, reason)),
        Some(shot) => state.view.parts().3(ui, state, shot),
        None => {}
    }
}

/// The frame on the canvas, with the size limit that is being dragged.
fn frame(ui: &mut Ui, area: Rect, state: &mut State, shot: &Shot, selects: bool) -> Place {
    let place = Place::new(ui, area, "Canvas", state, shot.picture.size(), selects);
    shot.sheet.paint(&place);
    overlay::pixel_values(&place, &shot.picture.image);
    if let Some(size @ 1..) = state.size_preview {
        let rect = Rect::from_center_size(area.center(), Vec2::splat(size as f32 * place.scale));
        let painter = place
            .painter
            .clone()
            .with_layer_id(eframe::egui::LayerId::new(eframe::egui::Order::Foreground, place.response.id));
        overlay::outline(&painter, rect, Color32::WHITE);
        overlay::tag(
            &painter,
            rect.center_bottom() + vec2(0.0, 4.0),
            Align2::CENTER_TOP,
            format!("{size} px"),
            Color32::WHITE,
        );
    }
    place
}

/// The colour ramp, with what its ends mean.
fn legend(ui: &mut Ui, ends: [String; 2]) {
    legend_of(ui, ends, theme::ramp);
}

fn legend_of(ui: &mut Ui, [low, high]: [String; 2], ramp: impl Fn(f32) -> Color32) {
    const STEPS: usize = 48;
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 28.0), Sense::hover());
    let x = |step: usize| (rect.left() + rect.width() * step as f32 / STEPS as f32).round();
    for step in 0..STEPS {
        let part = Rect::from_min_max(pos2(x(step), rect.top()), pos2(x(step + 1), rect.top() + 10.0));
        ui.painter().rect_filled(part, 0.0, ramp(step as f32 / (STEPS - 1) as f32));
    }
    ui.painter().text(rect.left_bottom(), Align2::LEFT_BOTTOM, low, theme::digits(), theme::FAINT);
    ui.painter().text(rect.right_bottom(), Align2::RIGHT_BOTTOM, high, theme::digits(), theme::FAINT);
}

/// A row of a list, in digits of one width, that lights up under the pointer.
fn row(ui: &mut Ui, selected: bool, text: String, color: Color32) -> eframe::egui::Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::CLICK);
    if selected || response.hovered() {
        ui.painter().rect_filled(rect, 3.0, if selected { ui.visuals().selection.bg_fill } else { theme::RAISED });
    }
    ui.painter_at(rect).text(rect.left_center() + vec2(4.0, 0.0), Align2::LEFT_CENTER, &text, theme::digits(), color);
    theme::described(response, &text)
}

const ROW_HEIGHT: f32 = 17.0;

/// A header, and below it as many of `count` rows as are in view.
fn list(ui: &mut Ui, header: &str, count: usize, mut draw_row: impl FnMut(&mut Ui, usize)) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
        ui.painter().text(
            rect.left_center() + vec2(4.0, 0.0),
            Align2::LEFT_CENTER,
            header,
            theme::digits(),
            theme::FAINT,
        );
        let area = eframe::egui::ScrollArea::vertical().id_salt(header).auto_shrink(false);
        area.show_rows(ui, ROW_HEIGHT, count, |ui, rows| rows.for_each(|index| draw_row(ui, index)));
    });
}

const WHOLE_TEXTURE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
