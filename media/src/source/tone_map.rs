//! Converts HDR video to 8-bit SDR for detection and display. Copies keep the HDR samples and do not use this.

use super::planar::HdrTransfer;

/// The number of entries in each lookup table, which is enough for 12-bit video.
const STEPS: usize = 4096;
/// The brightest light that the output table covers, as a multiple of reference white. Brighter light is white too.
const BRIGHTEST: f32 = 8.0;
/// Light up to this fraction of reference white is kept as it is. Brighter light is compressed towards white.
const KNEE: f32 = 0.6;
/// Converts linear BT.2020 RGB to linear BT.709 RGB, as in ITU-R BT.2407.
const BT2020_TO_BT709: [[f32; 3]; 3] =
    [[1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1187]];

/// Returns the light of an HDR signal from 0 to 1, in cd/m², by ITU-R BT.2100.
fn light(transfer: HdrTransfer, signal: f32) -> f32 {
    match transfer {
        HdrTransfer::Hlg => {
            let a = 0.178_832_77;
            let b = 0.284_668_92;
            let c = 0.559_910_7;
            let scene = if signal <= 0.5 { signal * signal / 3.0 } else { (((signal - c) / a).exp() + b) / 12.0 };
            // This is for a display of 1,000 cd/m². Its gamma is applied to each channel, and not to the luminance.
            1000.0 * scene.powf(1.2)
        }
        HdrTransfer::Pq => {
            let root = signal.powf(1.0 / 78.843_75);
            10_000.0 * ((root - 0.835_937_5).max(0.0) / (18.851_562 - 18.6875 * root)).powf(1.0 / 0.159_301_76)
        }
    }
}

pub(super) struct ToneMap {
    /// Maps the top 12 bits of a sample to linear light, where 1 is the reference white of 203 cd/m².
    to_linear: Vec<f32>,
    /// Maps the square root of linear light to an 8-bit sample. The root gives the shadows enough entries.
    to_byte: Vec<u8>,
    is_bt2020: bool,
}

impl ToneMap {
    pub fn new(transfer: HdrTransfer, is_bt2020: bool) -> Self {
        let fractions = || (0..STEPS).map(|step| step as f32 / (STEPS - 1) as f32);
        let to_byte = |root: f32| {
            let linear = root * root * BRIGHTEST;
            let shown =
                if linear <= KNEE { linear } else { 1.0 - (1.0 - KNEE) * ((KNEE - linear) / (1.0 - KNEE)).exp() };
            (255.0 * shown.powf(1.0 / 2.4)).round() as u8
        };
        let to_linear = fractions().map(|signal| light(transfer, signal) / 203.0).collect();
        Self { to_linear, to_byte: fractions().map(to_byte).collect(), is_bt2020 }
    }

    /// Converts interleaved little-endian 16-bit RGB or RGBA to 8 bits, with the same channels.
    pub fn apply(&self, deep: &[u8], has_alpha: bool) -> Vec<u8> {
        let channels = 3 + usize::from(has_alpha);
        let mut bytes = vec![0; deep.len() / 2];
        for (out, pixel) in bytes.chunks_exact_mut(channels).zip(deep.as_chunks().0.chunks_exact(channels)) {
            let rgb = [0, 1, 2].map(|channel| self.to_linear[usize::from(u16::from_le_bytes(pixel[channel]) >> 4)]);
            let converted = || BT2020_TO_BT709.map(|row| row[0] * rgb[0] + row[1] * rgb[1] + row[2] * rgb[2]);
            for (out, linear) in out.iter_mut().zip(if self.is_bt2020 { converted() } else { rgb }) {
                *out = self.to_byte[((linear / BRIGHTEST).clamp(0.0, 1.0).sqrt() * (STEPS - 1) as f32) as usize];
            }
            if has_alpha {
                out[3] = pixel[3][1];
            }
        }
        bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reference_white_is_near_white_and_grey_keeps_its_level() {
        // ITU-R BT.2408 gives these signal levels for black, an 18% grey card and reference white.
        for (transfer, levels) in [(HdrTransfer::Hlg, [0.0, 0.38, 0.75]), (HdrTransfer::Pq, [0.0, 0.38, 0.58])] {
            let deep = levels.map(|level: f32| [((level * 65535.0) as u16).to_le_bytes(); 3]);
            let bytes = ToneMap::new(transfer, true).apply(deep.as_flattened().as_flattened(), false);
            let expected = [0, 0, 0, 108, 108, 108, 239, 239, 239];
            assert!(bytes.iter().zip(expected).all(|(byte, level)| byte.abs_diff(level) <= 3), "{bytes:?}");
        }
    }
}
