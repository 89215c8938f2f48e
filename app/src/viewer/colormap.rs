//! Colour maps that turn a number into a colour, for heat maps and for filters' results.

use eframe::egui::Color32;

/// Maps 0 to 1 from dark purple through red to pale yellow.
///
/// The brightness rises all the way, so the map can be read without colour vision.
pub fn sequential(share: f32) -> Color32 {
    const STOPS: [[u8; 3]; 6] =
        [[14, 10, 48], [72, 20, 112], [150, 42, 110], [218, 80, 66], [250, 162, 30], [252, 250, 170]];
    let position = share.clamp(0.0, 1.0) * 4.9999;
    let [red, green, blue] = [0, 1, 2].map(|channel| {
        let [from, to] = [0, 1].map(|next| f32::from(STOPS[position as usize + next][channel]));
        (from + (to - from) * position.fract()) as u8
    });
    Color32::from_rgb(red, green, blue)
}

/// Maps −1 to blue, 0 to black and 1 to orange. Small values are brightened, because most values are small.
pub fn diverging(share: f32) -> [u8; 3] {
    let strength = share.abs().sqrt();
    (if share < 0.0 { [80.0, 170.0, 255.0] } else { [255.0, 170.0, 60.0] }).map(|full| (full * strength) as u8)
}
