//! Draws a network's confidence map over the picture, for one pass and for one stride or all of them.

use eframe::egui::{Color32, Mesh, Ui, epaint::Vertex, pos2};
use haarscope_core::analysis::{FaceReport, Fate, ModelPass};

use crate::viewer::{
    analysis::{
        confidence::confidence_at,
        result::{FrameResult, ViewData},
    },
    colormap,
    model::command::Command,
    ui::{
        context::DrawContext,
        overlay, theme,
        widgets::{Column, choice, figure, legend, opacity_slider, section, table, table_row},
    },
};

/// Names a pass in a few characters: its scale, any turn, and whether it is mirrored.
pub fn pass_name(pass: &ModelPass) -> String {
    let scale = if pass.scale < 1.0 { format!("1/{:.0}", pass.scale.recip()) } else { format!("{:.0}×", pass.scale) };
    let angle = if pass.angle == 0.0 { String::new() } else { format!(" {:.0}°", pass.angle) };
    format!("{scale}{angle}{}", if pass.mirrored { " flip" } else { "" })
}

pub fn canvas(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult, report: &FaceReport) {
    let state = cx.session.views.confidence;
    let canvas = overlay::picture(ui, cx, result);
    let ViewData::Confidence(picture) = &result.view else { return };
    let mut mesh = Mesh::with_texture(picture.texture.id());
    let color = Color32::WHITE.gamma_multiply(state.opacity);
    for (corner, uv) in
        picture.corners.into_iter().zip([pos2(0.0, 0.0), pos2(1.0, 0.0), pos2(1.0, 1.0), pos2(0.0, 1.0)])
    {
        mesh.vertices.push(Vertex { pos: canvas.point_on_screen(corner), uv, color });
    }
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(0, 2, 3);
    canvas.painter.with_clip_rect(canvas.frame_on_screen()).add(mesh);
    overlay::faint_detections(&canvas, result);
    if let Some(pointer) = canvas.pointer() {
        let confidence = confidence_at(&report.passes()[picture.pass], state.stride, pointer);
        overlay::pointer_tag(&canvas, pointer, format!("confidence {confidence:.2}"));
    }
    canvas.inspect_on_click(cx);
}

pub fn panel(ui: &mut Ui, cx: &mut DrawContext, result: &FrameResult, report: &FaceReport) {
    let ViewData::Confidence(picture) = &result.view else { return };
    let passes = report.passes();
    legend(ui, ["0".into(), "1".into()], colormap::sequential);
    cx.edit(&cx.session.views.confidence, Command::SetConfidence, |cx, state| {
        let name = |stride: Option<u32>| stride.map_or("All".to_owned(), |stride| format!("{stride} px"));
        if cx.is_slide {
            figure(ui, "Cells", name(state.stride));
        } else {
            opacity_slider(ui, &mut state.opacity);
            section(ui, "Size of the cells");
            let strides = [None].into_iter().chain(passes[picture.pass].maps.iter().map(|map| Some(map.stride)));
            choice(ui, &mut state.stride, &Vec::from_iter(strides.map(|stride| (stride, name(stride)))));
            ui.weak("Small cells find small faces.");
        }
        section(ui, "Copies of the picture");
        let columns = [Column::Words("Copy", 120.0), Column::Numbers("Size", 90.0), Column::Numbers("Faces", 60.0)];
        table(ui, &columns, passes.len(), |ui, index| {
            let kept = report.candidates().iter().filter(|one| one.pass == index && one.fate == Fate::Kept);
            let count = kept.filter(|one| state.stride.is_none_or(|stride| stride == one.stride)).count();
            let cells = [pass_name(&passes[index]), passes[index].size.to_string(), count.to_string()];
            let color = if count > 0 { theme::of(ui).accent } else { theme::of(ui).text };
            if table_row(ui, &columns, &cells, index == picture.pass, color).response.clicked() {
                state.pass = index;
            }
        });
    });
}
