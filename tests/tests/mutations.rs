//! Checks that no parser panics on seeded random damage to valid files. `scripts/fuzz` starts from the same files.

use std::fs;

use fastrand::Rng;

const ROUNDS: u64 = 3000;
const WORDS: [&str; 12] = ["0", "-1", "1e39", "4294967296", "99999", "nan", "inf", "\n", "[", "\"", "é", "\0"];

fn mutate(bytes: &mut Vec<u8>, random: &mut Rng) {
    let at = random.usize(..=bytes.len());
    let part = at..bytes.len().min(at + random.usize(..12));
    let number = bytes[at..].iter().position(u8::is_ascii_digit).map_or(at..at, |offset| at + offset..at + offset + 1);
    let (place, new) = match random.u8(..6) {
        0 => (at..bytes.len(), Vec::new()),
        1 => (part, Vec::new()),
        2 => (at..at, bytes[part].repeat(random.usize(1..50))),
        3 => (part, vec![random.u8(..)]),
        4 => (number, vec![random.u8(b'0'..=b'9')]),
        _ => (number, WORDS[random.usize(..WORDS.len())].into()),
    };
    bytes.splice(place, new);
}

/// Damages each sample whose name starts with `kind`. Some results must be accepted and some refused, which shows that
/// the damage reaches both the parser and the code behind it.
fn survives(kind: &str, parse: fn(&[u8]) -> bool) {
    let entries = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/data")).unwrap().map(Result::unwrap);
    let samples: Vec<_> = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(kind)).collect();
    assert!(!samples.is_empty());
    for sample in samples.iter().map(fs::DirEntry::path) {
        let valid = fs::read(&sample).unwrap();
        let mut accepted = 0;
        assert!(parse(&valid), "{sample:?}");
        for seed in 0..ROUNDS {
            let mut bytes = valid.clone();
            let mut random = Rng::with_seed(seed);
            for _ in 0..random.u8(1..4) {
                mutate(&mut bytes, &mut random);
            }
            let parsed = std::panic::catch_unwind(|| parse(&bytes));
            accepted +=
                u64::from(parsed.unwrap_or_else(|_| panic!("{sample:?}, seed {seed}: {}", bytes.escape_ascii())));
        }
        assert!((ROUNDS / 100..ROUNDS * 9 / 10).contains(&accepted), "{sample:?}: {accepted} were accepted");
    }
}

#[test]
fn cascades() {
    survives("cascade-", haarscope_tests::parsers::cascade);
}

#[test]
fn y4m_streams() {
    survives("y4m-", haarscope_tests::parsers::y4m);
}

#[test]
fn kernels() {
    survives("kernel-", haarscope_tests::parsers::kernel);
}

#[test]
fn settings() {
    survives("settings-", haarscope_tests::parsers::settings);
}
