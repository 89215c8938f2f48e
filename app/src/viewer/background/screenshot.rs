//! Takes a picture of a part of the window, for saving a view.

use eframe::egui::{ColorImage, Rect};
use image::{GenericImageView, Rgb, RgbImage};

use super::event_sender::EventSender;
use crate::viewer::model::event::Event;

/// The empty border that is kept around what the view shows, in screen pixels.
const MARGIN: u32 = 8;

/// Sends the pixels of `area`, which is given in points, once the current frame has been drawn.
pub fn request(sender: EventSender, area: Rect) {
    let ctx = sender.ctx.clone();
    let area = area * sender.ctx.pixels_per_point();
    ctx.request_screenshot(move |window| {
        sender.spawn(move |sender| _ = sender.send(Event::ViewCaptured(trimmed(&cropped(&window, area)).into())));
    });
}

fn cropped(window: &ColorImage, area: Rect) -> RgbImage {
    let left = area.left().ceil() as usize;
    let top = area.top().ceil() as usize;
    let right = (area.right() as usize).min(window.width());
    let bottom = (area.bottom() as usize).min(window.height());
    RgbImage::from_fn(right.saturating_sub(left) as u32, bottom.saturating_sub(top) as u32, |x, y| {
        let pixel = window[(left + x as usize, top + y as usize)];
        Rgb([pixel.r(), pixel.g(), pixel.b()])
    })
}

/// Cuts away the empty canvas around what is drawn, taking the last pixel's colour as the background.
fn trimmed(picture: &RgbImage) -> RgbImage {
    let Some(background) = picture.pixels().next_back() else { return picture.clone() };
    // The renderer dithers, so a flat colour may vary by a level.
    let is_drawn = |pixel: &Rgb<u8>| pixel.0.iter().zip(background.0).any(|(own, other)| own.abs_diff(other) > 1);
    let drawn = picture.enumerate_pixels().filter(|(.., pixel)| is_drawn(pixel)).map(|(x, y, _)| [x, y, x, y]);
    let bounds = drawn.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]);
    let Some([left, top, right, bottom]) = bounds else { return picture.clone() };
    let left = left.saturating_sub(MARGIN);
    let top = top.saturating_sub(MARGIN);
    let right = (right + 1 + MARGIN).min(picture.width());
    let bottom = (bottom + 1 + MARGIN).min(picture.height());
    picture.view(left, top, right - left, bottom - top).to_image()
}
