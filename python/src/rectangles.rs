//! OpenCV's `groupRectangles`, for any rectangles and any tolerance. The detector's own grouping is faster, but knows
//! only the hits of a scan and a tolerance of 0.2.

use numpy::{PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;

/// The x, y, width and height.
type Rect = [i32; 4];
/// A row for each group's rectangle, and the groups' sizes.
type Groups<'py> = (Bound<'py, PyArray2<i32>>, Bound<'py, PyArray1<i32>>);

fn edges(rect: Rect) -> [i64; 4] {
    let [x, y, width, height] = rect.map(i64::from);
    [x, y, x + width, y + height]
}

fn are_similar(a: Rect, b: Rect, eps: f64) -> bool {
    let tolerance = eps * (f64::from(a[2].min(b[2])) + f64::from(a[3].min(b[3]))) * 0.5;
    edges(a).into_iter().zip(edges(b)).all(|(a, b)| a.abs_diff(b) as f64 <= tolerance)
}

/// Returns the mean and the size of each set that chains of similar rectangles connect, in the order of their first.
fn clusters(mut rest: Vec<Rect>, eps: f64) -> Vec<(Rect, usize)> {
    rest.reverse();
    let mut means = Vec::new();
    while let Some(first) = rest.pop() {
        let mut members = vec![first];
        let mut visited = 0;
        while let Some(&member) = members.get(visited) {
            members.extend(rest.extract_if(.., |other| are_similar(member, *other, eps)));
            visited += 1;
        }
        // OpenCV multiplies by an f32 reciprocal, which rounds some halves differently from a division.
        let sum = |part: usize| members.iter().map(|member| i64::from(member[part])).sum::<i64>() as f32;
        let mean = std::array::from_fn(|part| (sum(part) * (1.0 / members.len() as f32)).round_ties_even() as i32);
        means.push((mean, members.len()));
    }
    means
}

/// Returns each cluster of more than `threshold` rectangles that does not lie inside a stronger one, with its size.
fn strongest_clusters(rects: Vec<Rect>, threshold: usize, eps: f64) -> Vec<(Rect, usize)> {
    let mut kept = clusters(rects, eps);
    kept.retain(|(_, count)| *count > threshold);
    let swallows = |(outer, outer_count): (Rect, usize), (inner, count): (Rect, usize)| {
        let [dx, dy] = [outer[2], outer[3]].map(|side| i64::from((f64::from(side) * eps).round_ties_even() as i32));
        let [left, top, right, bottom] = edges(inner);
        let around = edges(outer);
        let is_inside =
            left >= around[0] - dx && top >= around[1] - dy && right <= around[2] + dx && bottom <= around[3] + dy;
        is_inside && (outer_count > count.max(3) || count < 3)
    };
    let survives = |&own: &usize| !(0..kept.len()).any(|other| other != own && swallows(kept[other], kept[own]));
    (0..kept.len()).filter(survives).map(|index| kept[index]).collect()
}

/// Returns the groups' rectangles and their sizes. A `threshold` of 0 or less leaves the rectangles as they are.
#[pyfunction]
pub fn group_rectangles<'py>(rects: &Bound<'py, PyAny>, threshold: i64, eps: f64) -> PyResult<Groups<'py>> {
    let py = rects.py();
    let rects: Vec<Rect> = match rects.extract::<PyReadonlyArray2<i32>>() {
        Ok(array) if array.shape()[1] == 4 => {
            array.as_array().rows().into_iter().map(|row| std::array::from_fn(|part| row[part])).collect()
        }
        _ => rects.extract()?,
    };
    let groups = match threshold {
        ..=0 => rects.into_iter().map(|rect| (rect, 1)).collect(),
        _ => py.detach(|| strongest_clusters(rects, threshold as usize, eps)),
    };
    Ok((
        PyArray1::from_iter(py, groups.iter().flat_map(|(rect, _)| *rect)).reshape([groups.len(), 4])?,
        PyArray1::from_iter(py, groups.iter().map(|(_, size)| *size as i32)),
    ))
}
