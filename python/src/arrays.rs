//! Converts between NumPy's arrays and frames or images.

use haarscope_core::{
    Frame, PixelFormat,
    image::{DynamicImage, ImageBuffer},
};
use numpy::{PyArray1, PyArray3, PyArrayMethods, PyReadonlyArray3, PyUntypedArrayMethods};
use pyo3::{exceptions::PyValueError, prelude::*};

use crate::errors::to_exception;

/// Rows, columns and channels of bytes.
pub type Pixels<'py> = PyReadonlyArray3<'py, u8>;

fn size(pixels: &Pixels) -> PyResult<(u32, u32)> {
    Ok((pixels.shape()[1].try_into()?, pixels.shape()[0].try_into()?))
}

/// Views an array as a frame without copying it. Its rows may have gaps between them, but none inside.
pub fn frame<'a>(pixels: &'a Pixels, is_bgr: bool) -> PyResult<Frame<'a>> {
    let (width, height) = size(pixels)?;
    let channels = pixels.shape()[2];
    let strides = pixels.strides();
    let format = match (channels, is_bgr) {
        (1, _) => PixelFormat::Gray,
        (3, true) => PixelFormat::Bgr,
        (3, false) => PixelFormat::Rgb,
        (4, true) => PixelFormat::Bgra,
        (4, false) => PixelFormat::Rgba,
        _ => return Err(PyValueError::new_err("a picture has 1, 3 or 4 channels")),
    };
    let row_bytes = width as usize * channels;
    if pixels.is_c_contiguous() {
        return Frame::new(pixels.as_slice()?, width, height, row_bytes, format).map_err(to_exception);
    }
    let has_whole_rows = strides[1] == channels as isize && (channels == 1 || strides[2] == 1);
    if !has_whole_rows || strides[0] < row_bytes as isize || pixels.is_empty() {
        return Err(PyValueError::new_err("the pixels of each row must be contiguous, and the rows in order"));
    }
    let stride = strides[0] as usize;
    #[allow(unsafe_code, reason = "a slice of a larger array is searched without a copy")]
    // SAFETY: the strides are positive, so this runs from the array's first element to its last, and NumPy keeps those
    // in one allocation. The borrow keeps that alive.
    let bytes = unsafe { std::slice::from_raw_parts(pixels.data(), stride * (height as usize - 1) + row_bytes) };
    Frame::new(bytes, width, height, stride, format).map_err(to_exception)
}

/// Copies a contiguous array of grey, RGB or RGBA.
pub fn to_image(pixels: &Pixels) -> PyResult<DynamicImage> {
    let (width, height) = size(pixels)?;
    let bytes = pixels.as_slice()?.to_vec();
    let image = match pixels.shape()[2] {
        1 => ImageBuffer::from_raw(width, height, bytes).map(DynamicImage::ImageLuma8),
        3 => ImageBuffer::from_raw(width, height, bytes).map(DynamicImage::ImageRgb8),
        _ => ImageBuffer::from_raw(width, height, bytes).map(DynamicImage::ImageRgba8),
    };
    image.filter(|_| !pixels.is_empty()).ok_or_else(|| PyValueError::new_err("the picture has no pixels"))
}

/// Hands an 8-bit image's memory to NumPy.
pub fn to_array(py: Python<'_>, image: DynamicImage) -> PyResult<Bound<'_, PyArray3<u8>>> {
    let shape = [image.height() as usize, image.width() as usize, image.color().channel_count().into()];
    PyArray1::from_vec(py, image.into_bytes()).reshape(shape)
}
