//! The three ways to run a search, which cascades and networks both have.

use super::{Detector, Stream};
use crate::{AsFrame, Classifier, Detection, Rect, Result, Search, backend::Detail};

impl Search {
    /// Searches a whole frame, as [`Detector::detect`] describes.
    pub fn detect(&self, detector: &mut Detector, frame: impl AsFrame) -> Result<Vec<Detection>> {
        match self {
            Self::Cascade(cascade, params) => {
                Ok(detector.search_whole_frame(cascade, frame.as_frame(), params, Detail::Hits)?.detections)
            }
            Self::Model(model, params) => detector.detect_faces(model, frame, params),
        }
    }

    /// Searches inside boxes that each have an angle, as [`Detector::detect_within_turned`] describes.
    pub fn detect_within(
        &self,
        detector: &mut Detector,
        frame: impl AsFrame,
        boxes: &[(Rect, f64)],
    ) -> Result<Vec<Vec<Detection>>> {
        let frame = frame.as_frame();
        match self {
            Self::Cascade(cascade, params) => detector.scan_within(cascade, frame, boxes, params),
            Self::Model(model, params) => {
                boxes.iter().map(|&turned| detector.detect_faces_within(model, &frame, turned, params)).collect()
            }
        }
    }

    /// Searches many frames, as [`Detector::stream`] describes.
    pub fn stream<'a, I>(&self, detector: &'a mut Detector, frames: I) -> Stream<'a, I::IntoIter>
    where
        I: IntoIterator<Item: AsFrame>,
    {
        Stream::new(detector, self.clone(), frames.into_iter())
    }
}

impl Detector {
    /// Finds objects in a frame, with a cascade or a network. They are sorted from the top down, then from left to right.
    pub fn detect<C: Classifier>(
        &mut self,
        classifier: &C,
        frame: impl AsFrame,
        params: &C::Params,
    ) -> Result<Vec<Detection>> {
        classifier.with_params(params).detect(self, frame)
    }

    /// Searches each region as if it had been cropped out: eyes within faces, for example. A cascade does all of them
    /// in one scan.
    ///
    /// Returns one list per region, in the whole frame's coordinates. Regions are clipped to the frame.
    pub fn detect_within<C: Classifier>(
        &mut self,
        classifier: &C,
        frame: impl AsFrame,
        regions: &[Rect],
        params: &C::Params,
    ) -> Result<Vec<Vec<Detection>>> {
        let boxes: Vec<_> = regions.iter().map(|&region| (region, 0.0)).collect();
        self.detect_within_turned(classifier, frame, &boxes, params)
    }

    /// Like [`detect_within`](Self::detect_within), for boxes that each have an angle in degrees, such as a rotation
    /// search finds. Each box is searched as if it had been cropped out upright, and the objects found in it get its
    /// angle.
    ///
    /// With a cascade, it fails if a box is rotated and `params` also ask for angles, a mirror image or a vote.
    pub fn detect_within_turned<C: Classifier>(
        &mut self,
        classifier: &C,
        frame: impl AsFrame,
        boxes: &[(Rect, f64)],
        params: &C::Params,
    ) -> Result<Vec<Vec<Detection>>> {
        classifier.with_params(params).detect_within(self, frame, boxes)
    }

    /// Detects in many frames, and yields each frame with its result, in order.
    ///
    /// The upload, search and download of successive frames overlap, and a cascade's small frames share a scan. For
    /// this the stream reads ahead by a few frames or megapixels. For the least delay on a live camera, call
    /// [`detect`](Self::detect).
    pub fn stream<C: Classifier, I>(&mut self, classifier: &C, frames: I, params: &C::Params) -> Stream<'_, I::IntoIter>
    where
        I: IntoIterator<Item: AsFrame>,
    {
        classifier.with_params(params).stream(self, frames)
    }
}
