//! The labels of one picture in YOLO's text format.
//!
//! Each line is `CLASS CENTRE_X CENTRE_Y WIDTH HEIGHT`, in shares of the picture's size. A line may have a confidence or
//! keypoints after that, or the points of an outline in place of the box.

use anyhow::{Context, Result};
use haarscope_core::Point;

use super::{entry::ListedBox, label::LabelKind, lines};

/// A number that is farther from 0 than this is no share of a picture's side.
const GREATEST_SHARE: f64 = 2.0;

/// A class, and at least four numbers.
struct Line {
    class: usize,
    numbers: Vec<f64>,
}

fn points(numbers: &[f64]) -> Vec<Point> {
    numbers.as_chunks().0.iter().map(|&[x, y]| Point::new(x, y)).collect()
}

impl Line {
    fn parse(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace().map(|word| word.replace(',', ".").parse::<f64>().ok());
        let class = words.next()?.filter(|class| *class >= 0.0 && class.fract() == 0.0)? as usize;
        let numbers: Vec<f64> = words.collect::<Option<_>>()?;
        (numbers.len() >= 4).then_some(Self { class, numbers })
    }

    fn has_shares(&self) -> bool {
        self.numbers[..4].iter().all(|share| share.abs() <= GREATEST_SHARE)
    }

    /// A confidence, and then the number of a track, is all that may follow a box that has no keypoints.
    fn is_plain_box(&self) -> bool {
        match self.numbers[4..] {
            [] | [_] => true,
            [_, track] => track >= 1.0 && track.fract() == 0.0,
            _ => false,
        }
    }

    fn is_near_box(&self, point: Point) -> bool {
        let is_missing = point == Point::ZERO;
        let offset = point - Point::new(self.numbers[0], self.numbers[1]);
        is_missing || offset.x.abs() <= self.numbers[2] && offset.y.abs() <= self.numbers[3]
    }

    /// A visible keypoint has a third number of 2, and a missing one has −1. An odd count of numbers is an outline with a
    /// confidence, unless they can be a box and keypoints of three numbers each.
    fn could_be_outline(&self) -> bool {
        let rest = &self.numbers[4..];
        let (triples, left_over) = rest.as_chunks();
        let could_be_triples =
            left_over.len() <= 1 && triples.iter().all(|&[x, y, _]| self.is_near_box(Point::new(x, y)));
        let has_only_shares = rest.iter().all(|&number| number < 2.0 && number != -1.0);
        !self.is_plain_box() && has_only_shares && (rest.len().is_multiple_of(2) || !could_be_triples)
    }

    /// Returns true if it is a box with a face's five points in it, and not an outline of seven points. An outline does not
    /// zigzag as eyes, nose and mouth do, and its second point is near its others.
    fn has_five_landmarks(&self) -> bool {
        let [centre, size, right_eye, left_eye, nose, right_mouth, left_mouth] = points(&self.numbers)[..] else {
            return false;
        };
        let landmarks = [right_eye, left_eye, nose, right_mouth, left_mouth];
        let lacks_one = landmarks.contains(&Point::ZERO);
        let spread = landmarks.iter().map(|point| point.distance(centre)).fold(0.0, f64::max);
        let zigzags = right_eye.x <= left_eye.x
            && right_mouth.x <= left_mouth.x
            && right_eye.y.max(left_eye.y) < right_mouth.y.min(left_mouth.y)
            && spread <= size.x.max(size.y);
        landmarks.iter().all(|&point| self.is_near_box(point))
            && (zigzags || lacks_one || size.distance(centre) > 4.0 * spread)
    }

    fn to_box(&self, has_keypoints: bool) -> ListedBox {
        if !self.has_shares() {
            ListedBox::malformed()
        } else if self.could_be_outline() && !has_keypoints {
            ListedBox::around(&points(&self.numbers))
        } else {
            let [x, y, width, height] = [0, 1, 2, 3].map(|index| self.numbers[index]);
            ListedBox::new([x - width / 2.0, y - height / 2.0, width, height], LabelKind::Required)
        }
    }
}

pub fn recognises(text: &str) -> bool {
    lines::numbered(text).next().and_then(|(_, line)| Line::parse(line)).is_some_and(|line| line.has_shares())
}

/// Returns each box with the number of its class. `has_keypoints` is true if the data set says that it has.
pub fn parse(text: &str, has_keypoints: bool) -> Result<Vec<(usize, ListedBox)>> {
    let cause = |number| format!("line {number} is not a class and a box's centre, width and height");
    let lines: Vec<_> = lines::numbered(text)
        .map(|(number, line)| Line::parse(line).with_context(|| cause(number)))
        .collect::<Result<_>>()?;
    // Lines of keypoints are all of one length, and then any one of them shows what the others are.
    let longer: Vec<_> = lines.iter().filter(|line| !line.is_plain_box()).collect();
    let are_alike = longer.iter().all(|line| line.numbers.len() == longer[0].numbers.len());
    let shows_keypoints = are_alike && longer.iter().any(|line| !line.could_be_outline() || line.has_five_landmarks());
    Ok(lines.iter().map(|line| (line.class, line.to_box(has_keypoints || shows_keypoints))).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boxes_outlines_poses_and_landmarks_give_the_same_corner_and_size() {
        for (text, has_keypoints) in [
            ("1 0.5 0.5 0.5 0.25\r1 0,5 0,5 0,5 0,25 0.9\r\n1.0 0.25 0.375 0.75 0.375 0.5 0.625", false),
            ("1 0.5 0.5 0.5 0.25 0.4 0.4 1\n1 0.5 0.5 0.5 0.25 0.4 0.4 2 0 0 0", false),
            ("1 0.5 0.5 0.5 0.25 0.4 0.4", true),
            ("1 0.5 0.5 0.5 0.25 0.6 1", false),
            ("1 0.25 0.375 0.75 0.375 0.75 0.625 0.25 0.625 0.93", false),
            ("1 0.5 0.5 0.5 0.25 0.4 0.45 0.6 0.45 0.5 0.5 0.42 0.55 0 0\n1 0.5 0.5 0.5 0.25", false),
            ("1 0.5 0.5 0.5 0.25 0.4 0.45 0.6 0.45 0.5 0.5 0.42 0.55 0.58 0.55", false),
            ("1 0.5 0.5 0.5 0.25 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1", false),
            ("1 0.25 0.5 0.3 0.375 0.7 0.375 0.75 0.5 0.7 0.625 0.5 0.625 0.3 0.625", false),
        ] {
            let boxes = parse(text, has_keypoints).unwrap();
            assert!(
                !boxes.is_empty()
                    && boxes.iter().all(|(class, own)| (*class, own.numbers) == (1, [0.25, 0.375, 0.5, 0.25])),
                "{text}"
            );
        }
    }
}
