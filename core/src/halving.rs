//! Cuts a part out of a frame, and halves it several times.

use std::sync::Arc;

use crate::{Frame, PixelFormat, Rect, Size, Subsampling, YuvFormat, YuvImage, plan::Warp};

/// Returns the halved pixels, and the part that they show. That may start a pixel earlier than `part`, which must lie
/// inside the frame.
pub(crate) fn halved_part<'a>(frame: &'a Frame, part: Rect, times: u32) -> (Frame<'a>, Rect) {
    match frame.yuv() {
        Some(image) if times > 0 && image.format().subsampling == Subsampling::Yuv420 => {
            // A chroma sample covers two pixels each way, so the part must start at an even column and row.
            let [left, top] = [part.x % 2, part.y % 2];
            let even = Rect::new(part.x - left, part.y - top, part.width + left as u32, part.height + top as u32);
            (halved_planes(image, even, times), even)
        }
        _ => (halved(frame.crop(part), times), part),
    }
}

fn halved(frame: Frame, times: u32) -> Frame {
    (0..times).fold(frame, |frame, _| Warp::halving(frame.size()).apply(&frame))
}

/// Halves each plane of a 4:2:0 picture, and converts only the result to RGB. That is many times quicker than halving
/// the RGB, and differs by a few levels.
fn halved_planes(image: &YuvImage, part: Rect, times: u32) -> Frame<'static> {
    let [luma, u, v] = image.separate_planes();
    let chroma_part = Rect::new(part.x / 2, part.y / 2, part.width / 2, part.height / 2);
    let size = Size::new(part.width >> times, part.height >> times);
    let mut planes = Vec::with_capacity(3 * size.area() as usize);
    let mut add_plane = |samples: &[u8], whole: Size, part: Rect, times: u32| {
        let plane = Frame::packed(samples, (whole.width, whole.height), PixelFormat::Gray);
        let small = halved(plane.crop(part), times);
        for y in 0..size.height as usize {
            planes.extend_from_slice(small.row(y));
        }
    };
    add_plane(luma, image.size(), part, times);
    // The chroma planes have been halved once already.
    add_plane(u, image.chroma_size(), chroma_part, times - 1);
    add_plane(v, image.chroma_size(), chroma_part, times - 1);
    let format = YuvFormat { subsampling: Subsampling::Yuv444, ..image.format() };
    let small = YuvImage::new(Arc::new(planes), size, format).expect("each plane has this size");
    Frame::packed(small.part_to_rgb(size.into()).into_raw(), (size.width, size.height), PixelFormat::Rgb)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{AsFrame, YuvMatrix};

    #[test]
    fn halved_planes_look_like_the_halved_rgb() {
        const GREATEST_DIFFERENCE: u8 = 6;
        let size = Size::new(75, 51);
        let plane = |width: u32, height: u32, [start, across, down]: [u32; 3]| {
            (0..width * height).map(move |at| (start + (at % width * across + at / width * down) % 64) as u8)
        };
        let planes = plane(75, 51, [90, 3, 5]).chain(plane(38, 26, [96, 7, 2])).chain(plane(38, 26, [96, 1, 9]));
        let format = YuvFormat { subsampling: Subsampling::Yuv420, matrix: YuvMatrix::Bt709, is_full_range: false };
        let image = YuvImage::new(Arc::new(Vec::from_iter(planes)), size, format).unwrap();
        let frame = image.as_frame();
        let rgb = image.as_rgb().as_frame();
        let parts = [size.into(), Rect::new(7, 3, 68, 48), Rect::new(74, 0, 1, 51), Rect::new(0, 50, 75, 1)];
        for part in parts {
            for times in 0..5 {
                let (pixels, shown) = halved_part(&frame, part, times);
                assert_eq!(shown.intersect(part), Some(part));
                let (expected, _) = halved_part(&rgb, shown, times);
                assert_eq!(pixels.size(), expected.size());
                for y in 0..pixels.size().height as usize {
                    let mut pairs = pixels.row(y).iter().zip(expected.row(y));
                    assert!(pairs.all(|(a, b)| a.abs_diff(*b) <= GREATEST_DIFFERENCE), "{part:?}, {times} times");
                }
            }
        }
    }
}
