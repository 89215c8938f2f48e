//! Converts between NumPy's arrays and frames or images.

use haarscope_core::{
    Frame, PixelFormat,
    image::{ColorType, DynamicImage, ImageBuffer},
};
use numpy::{Element, PyArray1, PyArrayMethods, PyReadonlyArray3, PyUntypedArrayMethods};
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

/// Swaps red and blue in samples that have colours.
fn swap_red_and_blue<T>(samples: &mut [T], channels: usize) {
    match channels {
        3 => samples.as_chunks_mut::<3>().0.iter_mut().for_each(|pixel| pixel.swap(0, 2)),
        4 => samples.as_chunks_mut::<4>().0.iter_mut().for_each(|pixel| pixel.swap(0, 2)),
        _ => {}
    }
}

/// A contiguous array of grey, RGB or RGBA, or of BGR or BGRA.
#[derive(FromPyObject)]
pub enum Samples<'py> {
    Bytes(Pixels<'py>),
    Deep(PyReadonlyArray3<'py, u16>),
}

/// Returns an array's width, height and number of channels, and a copy of its samples with red first.
fn red_first<T: Element + Copy>(array: &PyReadonlyArray3<T>, is_bgr: bool) -> PyResult<(u32, u32, usize, Vec<T>)> {
    let [height, width, channels] = [0, 1, 2].map(|axis| array.shape()[axis]);
    let mut samples = array.as_slice()?.to_vec();
    if is_bgr {
        swap_red_and_blue(&mut samples, channels);
    }
    Ok((width.try_into()?, height.try_into()?, channels, samples))
}

pub fn to_image(samples: &Samples, is_bgr: bool) -> PyResult<DynamicImage> {
    let image = match samples {
        Samples::Bytes(array) => match red_first(array, is_bgr)? {
            (width, height, 1, samples) => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageLuma8),
            (width, height, 3, samples) => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageRgb8),
            (width, height, _, samples) => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageRgba8),
        },
        Samples::Deep(array) => match red_first(array, is_bgr)? {
            (width, height, 1, samples) => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageLuma16),
            (width, height, 3, samples) => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageRgb16),
            (width, height, _, samples) => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageRgba16),
        },
    };
    image.filter(|image| !image.as_bytes().is_empty()).ok_or_else(|| PyValueError::new_err("the picture has no pixels"))
}

/// Hands an image's memory to NumPy, as grey, RGB or RGBA of 8 or 16 bits, or as BGR or BGRA.
pub fn to_array(py: Python<'_>, image: DynamicImage, is_bgr: bool) -> PyResult<Bound<'_, PyAny>> {
    fn reshaped<T: Element>(
        py: Python<'_>,
        mut samples: Vec<T>,
        size: [u32; 2],
        is_bgr: bool,
    ) -> PyResult<Bound<'_, PyAny>> {
        let [height, width] = size.map(|side| side as usize);
        let channels = samples.len() / (height * width).max(1);
        if is_bgr {
            swap_red_and_blue(&mut samples, channels);
        }
        Ok(PyArray1::from_vec(py, samples).reshape([height, width, channels])?.into_any())
    }
    let size = [image.height(), image.width()];
    match image.color() {
        ColorType::L8 | ColorType::Rgb8 | ColorType::Rgba8 => reshaped(py, image.into_bytes(), size, is_bgr),
        ColorType::La8 => reshaped(py, image.into_rgba8().into_raw(), size, is_bgr),
        ColorType::L16 => reshaped(py, image.into_luma16().into_raw(), size, is_bgr),
        color if color.has_alpha() => reshaped(py, image.into_rgba16().into_raw(), size, is_bgr),
        _ => reshaped(py, image.into_rgb16().into_raw(), size, is_bgr),
    }
}
