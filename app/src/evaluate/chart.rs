//! Draws recall against false positives as an SVG chart.

use std::fmt::Write;

use super::tally::Tally;

pub struct Curve {
    pub name: String,
    /// The totals at each threshold, from the strictest to the loosest.
    pub points: Vec<Tally>,
    /// The point that is marked with a dot.
    pub chosen: Tally,
}

const COLORS: [&str; 6] = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"];
/// The plot's left, top, width and height, in a picture of 640 × 400.
const PLOT: [f64; 4] = [60.0, 40.0, 556.0, 306.0];

/// Escapes text for XML. Control characters become spaces, because XML does not allow them even when escaped.
fn escaped(text: &str) -> String {
    quick_xml::escape::escape(text.replace(char::is_control, " ")).into_owned()
}

/// Returns the first of 1, 2, 5, 10, 20, … that is at least `minimum`.
fn round_up(minimum: f64) -> f64 {
    (0..)
        .flat_map(|power| [1.0, 2.0, 5.0].map(|first| first * 10_f64.powi(power)))
        .find(|&step| step >= minimum)
        .unwrap_or(minimum)
}

pub fn svg(title: &str, curves: &[Curve]) -> String {
    let recall = |tally: &Tally| 100.0 * tally.recall().unwrap_or(0.0);
    let chosen = || curves.iter().map(|curve| curve.chosen);
    // The axes are fitted to the marked points, so that a curve's long tail does not squeeze them into a corner.
    let step = round_up(chosen().map(|tally| tally.false_positives).max().unwrap_or(0).max(5) as f64 * 0.4);
    let lowest = ((chosen().map(|tally| recall(&tally)).fold(100.0, f64::min) - 15.0) / 10.0).floor().max(0.0) * 10.0;
    let [left, top, width, height] = PLOT;
    let place = |false_positives: f64, recall: f64| {
        (left + width * false_positives / (5.0 * step), top + height * (100.0 - recall) / (100.0 - lowest))
    };
    let of = |tally: &Tally| place(tally.false_positives as f64, recall(tally));

    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='640' height='400' viewBox='0 0 640 400' font-family='sans-serif' font-size='13' fill='#333'>\n\
         <rect width='640' height='400' fill='white'/>\n\
         <clipPath id='plot'><rect x='{}' y='{}' width='{}' height='{}'/></clipPath>\n\
         <text x='{left}' y='25' font-size='15'>{}</text>\n\
         <text x='338' y='387' text-anchor='middle'>False positives</text>\n\
         <text transform='translate(17 193) rotate(-90)' text-anchor='middle'>Recall</text>\n",
        left - 2.0,
        top - 2.0,
        width + 2.0,
        height + 2.0,
        escaped(title)
    );
    for count in (0..=5).map(|tick| f64::from(tick) * step) {
        let (x, y) = place(count, lowest);
        let _ = writeln!(
            svg,
            "<path d='M{x:.1} {top}V{y}' stroke='#ddd'/><text x='{x:.1}' y='{}' text-anchor='middle'>{count}</text>",
            y + 18.0
        );
    }
    for percent in (lowest as u32..=100).step_by(if lowest >= 70.0 { 5 } else { 10 }) {
        let (x, y) = place(0.0, percent.into());
        let _ = writeln!(
            svg,
            "<path d='M{x} {y:.1}h{width}' stroke='#ddd'/><text x='{}' y='{:.1}' text-anchor='end'>{percent}%</text>",
            x - 6.0,
            y + 4.0
        );
    }
    for (index, (curve, color)) in curves.iter().zip(COLORS.iter().cycle()).enumerate() {
        let points: Vec<_> = curve.points.iter().map(of).map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
        let (x, y) = of(&curve.chosen);
        let row = top + height - 18.0 * (curves.len() - index) as f64 + 6.0;
        let _ = writeln!(
            svg,
            "<polyline points='{}' fill='none' stroke='{color}' stroke-width='2' clip-path='url(#plot)'/>\n\
             <circle cx='{x:.1}' cy='{y:.1}' r='4.5' fill='{color}' stroke='white'/>\n\
             <text x='{}' y='{row}' text-anchor='end' fill='{color}'>{}</text>",
            points.join(" "),
            left + width - 8.0,
            escaped(&curve.name)
        );
    }
    svg + "</svg>\n"
}
