//! A detector together with its parameters. This is the one place that calls the library for each kind of detector.

use anyhow::Result;
use haarscope_core::{AsFrame, Cascade, Detection, Detector, Model, ModelParams, Params, Rect, filter::Filter};

use super::turned::Turned;
use crate::source::Picture;

/// How one search finds things.
#[derive(Clone, Debug)]
pub enum Method {
    Cascade(Cascade, Params),
    Model(Model, ModelParams),
}

impl Method {
    /// Makes it filter each frame with `chain` first.
    pub fn set_filters(&mut self, chain: &[Filter]) {
        match self {
            Self::Cascade(_, params) => *params = params.clone().filters(chain.to_vec()),
            Self::Model(_, params) => *params = params.clone().filters(chain.to_vec()),
        }
    }

    /// Searches the whole frame.
    pub fn detect(&self, detector: &mut Detector, frame: impl AsFrame) -> Result<Vec<Detection>> {
        Ok(match self {
            Self::Cascade(cascade, params) => detector.detect(cascade, frame, params)?,
            Self::Model(model, params) => detector.detect_faces(model, frame, params)?,
        })
    }

    /// Searches inside each box, which comes with its angle, as if it had been cropped out upright. Returns a list for
    /// each box, in the frame's coordinates. `frame` has the same pixels as `picture`, but may be on the device already.
    pub fn detect_inside(
        &self,
        detector: &mut Detector,
        picture: &Picture,
        frame: impl AsFrame,
        boxes: &[(Rect, f64)],
    ) -> Result<Vec<Vec<Detection>>> {
        if let Self::Cascade(cascade, params) = self {
            return Ok(detector.detect_within_turned(cascade, frame, boxes, params)?);
        }
        let search_crop = |&(rect, angle): &(Rect, f64)| {
            let Some(clipped) = rect.intersect(picture.size().into()) else { return Ok(Vec::new()) };
            let rect = if angle == 0.0 { clipped } else { rect };
            let mut found = self.detect(detector, rect.crop(&picture.image, angle)?)?;
            for found in &mut found {
                move_out_of_crop(found, rect, angle);
            }
            Ok(found)
        };
        boxes.iter().map(search_crop).collect()
    }
}

/// Converts an upright detection from the coordinates of a crop to those of the frame that it was cut from.
fn move_out_of_crop(found: &mut Detection, crop: Rect, angle: f64) {
    let crop = Turned::new(crop, angle);
    let in_frame = |[x, y]: [f64; 2]| crop.in_frame([x - crop.half[0], y - crop.half[1]]);
    let own = Turned::new(found.rect, 0.0);
    let [x, y] = in_frame(own.in_frame([0.0, 0.0]));
    found.rect.x = (x - own.half[0]).round() as i32;
    found.rect.y = (y - own.half[1]).round() as i32;
    found.angle = angle;
    for point in found.landmarks.iter_mut().flatten() {
        *point = in_frame(point.map(f64::from)).map(|coordinate| coordinate as f32);
    }
}

#[cfg(test)]
mod tests {
    use haarscope_core::{Backend, Options};
    use haarscope_tests::networks::{spot_finder, spots};

    use super::*;

    #[test]
    fn what_a_network_finds_in_a_turned_box_comes_back_in_the_frames_coordinates() {
        let picture = Picture::new(spots(240, 200, &[(100, 132)]), 0, None);
        let method = Method::Model(Model::from_bytes(&spot_finder()).unwrap(), ModelParams::new());
        let mut detector = Detector::with_options(Options::new().backend(Backend::Reference)).unwrap();
        let boxes = [(Rect::new(40, 36, 160, 128), 90.0), (Rect::new(300, 0, 50, 50), 0.0)];
        let found = method.detect_inside(&mut detector, &picture, &picture, &boxes).unwrap();
        let ([face], []) = (&found[0][..], &found[1][..]) else { panic!("{found:?}") };
        assert!(face.angle == 90.0 && face.rect.overlap(Rect::new(84, 116, 32, 32)) > 0.5, "{face:?}");
        // The nose is 2 pixels below the centre of an upright box, and so to the left of it after a quarter turn.
        let [x, y] = face.landmarks.unwrap()[2];
        assert!(x == face.rect.x as f32 + 14.0 && (y - face.rect.y as f32 - 16.0).abs() <= 1.0, "{face:?}");
    }
}
