//! Upgrades the lines of a journal of version 1 to the present version.

use serde_json::{Value, json};

use crate::events::ToCheck;

/// Upgrades the first line, which describes the job.
pub fn upgrade_head(head: &mut Value) {
    head["version"] = 2.into();
    let Some(job) = head.get_mut("job").filter(|job| job["settings"].is_object()) else { return };
    job["settings"]["version"] = 2.into();
    let Some(detect) = job.pointer_mut("/work/detect").and_then(Value::as_object_mut) else {
        // Only `detect` tracks, so the other commands no longer take that option.
        job["settings"]["track"] = false.into();
        return;
    };
    // `copies` paired each folder with what was painted in it. A folder of `--blur` stays, and matches no job.
    let mut copies = detect.remove("copies").and_then(|copies| copies.as_array().cloned()).unwrap_or_default();
    let annotated = copies.extract_if(.., |copy| copy[0] == "Annotate").last();
    detect.insert("annotate".into(), annotated.map_or(Value::Null, |copy| copy[1].clone()));
    if !copies.is_empty() {
        detect.insert("blur".into(), json!(copies));
    }
}

/// Splits one of the lines that an entry had under `review`.
pub fn upgrade_review(line: &str) -> ToCheck {
    let (file, reason) = line.split_once(": ").unwrap_or_default();
    ToCheck { file: file.to_owned(), reason: reason.to_owned() }
}
