//! The bundled photos, as inputs.

use haarscope_media::source::Input;

pub fn sample(index: usize) -> Input {
    let sample = &haarscope_assets::SAMPLES[index];
    Input::Memory(sample.name.to_owned(), sample.bytes.into())
}
