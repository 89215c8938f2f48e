//! Upgrades the lines of a journal of version 1 to the present version.

use serde_json::{Value, json};

use super::lines::{Entry, PerInput, VERSION};
use crate::events::ToCheck;

/// Upgrades the first line, which describes the job. Returns what that said of single inputs.
pub fn upgrade_head(head: &mut Value) -> PerInput {
    head["version"] = VERSION.into();
    let Some(job) = head.get_mut("job").filter(|job| job["settings"].is_object()) else { return PerInput::default() };
    job["settings"]["version"] = 2.into();
    match job.pointer_mut("/work/detect") {
        Some(Value::Object(detect)) => {
            // `copies` paired each folder with what was painted in it. A folder of `--blur` stays, and matches no job.
            let mut copies = detect.remove("copies").and_then(|copies| copies.as_array().cloned()).unwrap_or_default();
            let annotated = copies.extract_if(.., |copy| copy[0] == "Annotate").last();
            detect.insert("annotate".into(), annotated.map_or(Value::Null, |copy| copy[1].clone()));
            if !copies.is_empty() {
                detect.insert("blur".into(), json!(copies));
            }
        }
        // Only `detect` tracks, so the other commands no longer take that option.
        _ => job["settings"]["track"] = false.into(),
    }
    let Some(hide) = job.pointer_mut("/work/hide") else { return PerInput::default() };
    if hide["boxes"].as_object().is_some_and(|boxes| !boxes.is_empty()) {
        hide["has_boxes"] = true.into();
    }
    let per_input = PerInput::take_from(hide, &["edits", "boxes"]);
    head["input folder"] = Value::Null;
    per_input
}

/// Splits each line under `review` into a file's name and a reason.
pub fn upgrade_entry(entry: &mut Entry) {
    // A name may hold the separator too, so the line is split after the output's name if it has that.
    let output = entry.files.first().and_then(|name| name.rsplit(['/', '\\']).next()).unwrap_or_default();
    for line in std::mem::take(&mut entry.review) {
        let name_end = line.rfind(&format!("{output}: ")).map(|start| start + output.len()).or(line.rfind(": "));
        let (file, reason) = line.split_at(name_end.unwrap_or(0));
        entry
            .ending
            .to_check
            .push(ToCheck { file: file.to_owned(), reason: reason.trim_start_matches(": ").to_owned() });
    }
}
