//! Draws recall against false positives as an SVG chart.

use anyhow::Result;
use plotters::prelude::*;

use super::{scoring::Scores, tally::Tally};

const SIZE: (u32, u32) = (640, 400);
const FONT: &str = "sans-serif";
/// These colours stay distinct for people with the common kinds of colour blindness.
const COLORS: [RGBColor; 7] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
    RGBColor(0, 0, 0),
];
/// The axis of false positives reaches twice as far as the marked points, and at least this far.
const LEAST_FALSE_POSITIVES: f64 = 10.0;
/// The axis of recall starts at least this many percent below the marked points.
const ROOM_BELOW: f64 = 15.0;

/// Returns a tally's false positives, and its recall in percent.
fn point(tally: Tally) -> (f64, f64) {
    (tally.false_positives as f64, 100.0 * tally.recall().unwrap_or(0.0))
}

/// Returns a chart with one curve for each scale factor. A dot marks each one's best threshold after a sweep, and else
/// the user's own.
pub fn svg(title: &str, scores: &Scores, marks_best: bool) -> Result<String> {
    let marked: Vec<_> =
        scores.trials.iter().map(|trial| if marks_best { trial.best() } else { scores.own() }).collect();
    // The axes are fitted to the marked points, so that a curve's long tail does not squeeze them into a corner.
    let dots = marked.iter().map(|outcome| point(outcome.tally));
    let most_false =
        dots.clone().map(|(false_positives, _)| 2.0 * false_positives).fold(LEAST_FALSE_POSITIVES, f64::max);
    let lowest_dot = dots.map(|(_, recall)| recall).fold(100.0, f64::min);
    let least_recall = ((lowest_dot - ROOM_BELOW) / 10.0).floor().max(0.0) * 10.0;

    let mut svg = String::new();
    {
        let area = SVGBackend::with_string(&mut svg, SIZE).into_drawing_area();
        area.fill(&WHITE)?;
        // XML does not allow control characters, even when they are escaped.
        let mut chart = ChartBuilder::on(&area)
            .caption(title.replace(char::is_control, " "), (FONT, 19))
            .margin(14)
            .x_label_area_size(44)
            .y_label_area_size(56)
            .build_cartesian_2d(0.0..most_false, least_recall..100.0)?;
        chart
            .configure_mesh()
            .max_light_lines(0)
            .label_style((FONT, 16))
            .x_desc("False positives")
            .y_desc("Recall")
            .x_label_formatter(&|count| format!("{count:.0}"))
            .y_label_formatter(&|percent| format!("{percent:.0}%"))
            .draw()?;
        for ((trial, marked), color) in scores.trials.iter().zip(marked).zip(COLORS) {
            let points = trial.outcomes.iter().map(|outcome| point(outcome.tally));
            let inside =
                points.filter(|&(false_positives, recall)| false_positives <= most_false && recall >= least_recall);
            chart.draw_series(LineSeries::new(inside, color.stroke_width(2)))?;
            let dot = chart.draw_series([Circle::new(point(marked.tally), 4, color.filled())])?;
            dot.label(marked.options()).legend(move |(x, y)| Circle::new((x + 10, y), 4, color.filled()));
        }
        let mut legend = chart.configure_series_labels();
        legend.position(SeriesLabelPosition::LowerRight).label_font((FONT, 16)).background_style(WHITE).draw()?;
        area.present()?;
    }
    Ok(svg)
}
