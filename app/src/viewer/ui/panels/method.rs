//! Draws Find's strip of live thumbnails, which runs through the steps from the picture to the hits.

use eframe::egui::{Align2, Color32, Painter, Rect, Sense, Sides, StrokeKind, TextureHandle, Ui, Vec2, pos2, vec2};
use haarscope_core::analysis::Level;

use crate::{
    viewer::{
        analysis::result::{FirstScan, FrameResult, MethodPictures, ViewData},
        geometry::{to_egui, to_vector},
        model::{action::Action, classifier_choice::ClassifierKind, command::Command, view::View},
        ui::{
            context::DrawContext,
            icons, theme,
            widgets::{WHOLE_TEXTURE, described, hint, paint_fitted, paint_line, small_icon_button, strong},
        },
    },
    wording::{counted, with_commas},
};

/// The thumbnails take this share of the window's height, within these bounds.
const HEIGHT_SHARE: f32 = 0.105;
const HEIGHTS: [f32; 2] = [40.0, 120.0];
const CAPTION_HEIGHT: f32 = 22.0;
const ARROW_WIDTH: f32 = 24.0;
const MOST_DRAWN_HITS: usize = 600;
/// The pyramid's thumbnail shows this many of its levels.
const LEVELS_SHOWN: usize = 4;

#[derive(Clone, Copy)]
enum Step {
    Input,
    Pyramid,
    Integral,
    Map,
    Hits,
}

/// Each step, with its name and the view that it opens.
const CASCADE_STEPS: &[(Step, &str, View)] = &[
    (Step::Input, "Grey", View::Pyramid),
    (Step::Pyramid, "Pyramid", View::Pyramid),
    (Step::Integral, "Integral", View::Integrals),
    (Step::Map, "Stages", View::HeatMap),
    (Step::Hits, "Hits", View::Sweep),
];
const NETWORK_STEPS: &[(Step, &str, View)] = &[
    (Step::Input, "Colour", View::Filters),
    (Step::Pyramid, "Copies", View::Confidence),
    (Step::Map, "Confidence", View::Confidence),
    (Step::Hits, "Boxes", View::Inspector),
];

pub fn show(ui: &mut Ui, cx: &mut DrawContext) {
    let session = cx.session;
    let is_open = session.shows_method();
    let right = |ui: &mut Ui| {
        let caret = if is_open { icons::DOWN } else { icons::UP };
        if small_icon_button(ui, caret, Action::ToggleMethod.label()).clicked() {
            cx.push(Action::ToggleMethod);
        }
        if is_open && ui.available_width() > 360.0 {
            hint(ui, "Click a step to open it");
        }
    };
    ui.spacing_mut().item_spacing.y = 4.0;
    Sides::new().height(24.0).show(ui, |ui| ui.label(strong("How these were found")), right);
    if !is_open {
        return;
    }
    let height = (ui.ctx().content_rect().height() * HEIGHT_SHARE).clamp(HEIGHTS[0], HEIGHTS[1]);
    let (id, area) = ui.allocate_space(vec2(ui.available_width(), height + CAPTION_HEIGHT));
    let steps = if session.classifier_kind() == ClassifierKind::Cascade { CASCADE_STEPS } else { NETWORK_STEPS };
    let pitch = (area.width() + ARROW_WIDTH) / steps.len() as f32;
    let palette = theme::of(ui);
    for (index, &(step, name, view)) in steps.iter().enumerate() {
        let cell =
            Rect::from_min_size(area.min + vec2(index as f32 * pitch, 0.0), vec2(pitch - ARROW_WIDTH, area.height()));
        let (plate, caption) = cell.split_top_bottom_at_y(cell.top() + height);
        let painter = ui.painter();
        painter.rect_filled(plate, theme::SMALL_CORNER, palette.canvas);
        let title =
            paint_line(painter, caption, Align2::LEFT_BOTTOM, name, theme::strong(theme::TEXT_SIZE), palette.text);
        let mut figure = String::new();
        if let Some(result @ FrameResult { view: ViewData::Method(pictures), .. }) = session.result.as_deref() {
            paint_step(&ui.painter_at(plate), step, result, pictures);
            figure = figure_of(step, result);
        }
        let text = painter.layout_no_wrap(figure.clone(), theme::text(), palette.faint);
        if title.width() + 6.0 + text.size().x <= caption.width() + ARROW_WIDTH / 2.0 {
            painter.galley(title.right_top() + vec2(6.0, 0.0), text, palette.faint);
        }
        if index > 0 {
            let arrow = plate.left_center() - vec2(ARROW_WIDTH / 2.0, 0.0);
            painter.text(arrow, Align2::CENTER_CENTER, icons::RIGHT.0, theme::icon(14.0), palette.faint);
        }
        let response = described(
            ui,
            ui.interact(cell, id.with(index), Sense::click()),
            &format!("Step {}, {name}: {figure}", index + 1),
        );
        if response.hovered() {
            painter.rect_stroke(plate, theme::SMALL_CORNER, (2.0, palette.accent), StrokeKind::Outside);
        }
        if response.on_hover_text(format!("{name}: {figure}\n{}", view.purpose())).clicked() {
            if let Step::Input = step {
                cx.push(Command::SetPyramidLevel(0));
            }
            cx.push(Command::Show(view));
        }
    }
}

fn figure_of(step: Step, result: &FrameResult) -> String {
    match (step, &*result.first_scan) {
        (Step::Input, _) => format!("{} × {}", result.picture.size().width, result.picture.size().height),
        (Step::Pyramid, FirstScan::Cascade(scan)) => counted(scan.report.levels().len(), "level"),
        (Step::Pyramid, FirstScan::Network(_, report)) => with_commas(report.passes().len() as u64),
        (Step::Integral, _) => "and squares".to_owned(),
        (Step::Map, FirstScan::Cascade(scan)) => match scan.report.levels().iter().map(Level::windows).sum() {
            few @ ..100_000 => counted(few, "window"),
            many => format!("{:.1} M windows", many as f64 / 1e6),
        },
        (Step::Hits, FirstScan::Cascade(scan)) if result.request.settings.has_vote() => {
            format!("in {}", counted(scan.report.ballots().len(), "group"))
        }
        (Step::Hits, FirstScan::Cascade(scan)) => with_commas(scan.report.hits().len() as u64),
        (Step::Hits, scan) => with_commas(scan.detections().len() as u64),
        _ => "0 to 1".to_owned(),
    }
}

fn paint_step(painter: &Painter, step: Step, result: &FrameResult, pictures: &MethodPictures) {
    let plate = painter.clip_rect();
    let paint = |texture: &TextureHandle, tint| paint_fitted(painter, plate, texture, tint);
    match step {
        Step::Input => _ = paint(&pictures.input, Color32::WHITE),
        Step::Pyramid => paint_pyramid(painter, plate.shrink(4.0), &pictures.input, &scales_of(result)),
        Step::Integral => pictures.integral.iter().for_each(|integral| _ = paint(integral, Color32::WHITE)),
        Step::Map => _ = paint(&pictures.map, Color32::WHITE),
        Step::Hits => {
            let frame = paint(&pictures.input, Color32::from_gray(90));
            let scale = frame.size() / to_vector(result.picture.size());
            for rect in boxes_of(result).into_iter().map(to_egui) {
                let small = Rect::from_min_size(frame.min + rect.min.to_vec2() * scale, rect.size() * scale);
                painter.rect_stroke(small, 0.0, (1.0, theme::INK.accent.gamma_multiply(0.7)), StrokeKind::Middle);
            }
        }
    }
}

/// Returns an even sample of a cascade's hits, or a network's detections.
fn boxes_of(result: &FrameResult) -> Vec<haarscope_core::Rect> {
    let Some(scan) = result.cascade_scan() else {
        return result.first_scan.detections().iter().take(MOST_DRAWN_HITS).map(|found| found.rect).collect();
    };
    let hits = scan.report.hits();
    hits.iter().step_by(hits.len() / MOST_DRAWN_HITS + 1).map(|hit| scan.report.hit_rect(hit)).collect()
}

/// Returns the sizes of a few of the searched copies, as shares of the picture's.
fn scales_of(result: &FrameResult) -> Vec<f32> {
    let mut scales: Vec<_> = match &*result.first_scan {
        FirstScan::Cascade(scan) => scan.report.levels().iter().map(|level| level.scale.recip()).collect(),
        FirstScan::Network(_, report) => {
            report.passes().iter().filter(|pass| pass.angle == 0.0).map(|pass| pass.scale as f32).collect()
        }
        FirstScan::Skipped => Vec::new(),
    };
    scales.dedup_by(|later, earlier| *later > *earlier * 0.65);
    scales.truncate(LEVELS_SHOWN);
    scales
}

fn paint_pyramid(painter: &Painter, area: Rect, texture: &TextureHandle, scales: &[f32]) {
    const GAP: f32 = 2.0;
    let Some(&largest) = scales.first() else { return };
    let needed = texture.resolution_vec2() * vec2(scales.iter().sum(), largest);
    let room = area.size() - vec2(GAP * (scales.len() - 1) as f32, 0.0);
    let fit = (room / needed).min_elem();
    let mut corner = pos2(area.left() + (room.x - needed.x * fit) / 2.0, area.center().y + needed.y * fit / 2.0);
    for scale in scales {
        let size: Vec2 = texture.resolution_vec2() * *scale * fit;
        painter.image(texture.id(), Align2::LEFT_BOTTOM.anchor_size(corner, size), WHOLE_TEXTURE, Color32::WHITE);
        corner.x += size.x + GAP;
    }
}
