//! Tests that the results have the fields that the manual lists, since users' scripts read them by name.

use serde_json::Value;

use crate::{Desk, records};

#[track_caller]
fn assert_has(value: &Value, keys: &str) {
    assert!(keys.split(' ').all(|key| value.get(key).is_some()), "{value} lacks one of: {keys}");
}

#[test]
fn a_cascades_results_have_their_documented_fields() {
    let desk = Desk::new();
    desk.clip();
    let record =
        &desk.detect("--preset accurate --cascade eye --inside frontalface_alt --track --frames 3 clip.mkv")[2];
    assert_has(record, "source frame time width height detections");
    assert_has(&record["detections"][0], "x y width height neighbors score angle confidence label id");
    assert_has(&record["detections"][1], "parent");
    let csv = desk.succeed("detect --backend cpu --format csv 0.png").out;
    assert!(csv.starts_with("source,frame,time,x,y,width,height,neighbors,score,label,parent,id,angle,confidence"));

    desk.write("info.dat", "0.png 1 67 46 95 95");
    for (line, keys) in [
        ("bench --seconds 0.01 --format json 0.png", "backend device median_ms p99_ms passes_ms first_result_ms"),
        (
            "evaluate --truth info.dat --sweep --format json",
            "pictures labels found false_positives recall precision curve best average_precision",
        ),
        ("filter sobel --iterations 1 --format jsonl 0.png", "kernel_ms gb_per_second megapixels_per_second copy_ms"),
    ] {
        assert_has(&records(&desk.succeed(&format!("{line} --backend cpu")))[0], keys);
    }
}

#[test]
fn a_networks_results_have_their_documented_fields() {
    let desk = crate::models::desk_with_model();
    let record = &desk.detect("--model yunet spots.png")[0];
    assert_has(&record["detections"][0], "x y width height neighbors score angle confidence landmarks label");
    let printed = |format| desk.succeed(&format!("detect --backend cpu --model yunet --format {format} spots.png")).out;
    assert!(printed("csv").starts_with(
        "source,frame,time,x,y,width,height,neighbors,score,label,parent,id,angle,confidence,right_eye_x,right_eye_y,\
         left_eye_x,left_eye_y,nose_x,nose_y,right_mouth_x,right_mouth_y,left_mouth_x,left_mouth_y"
    ));
    let coco: Value = serde_json::from_str(&printed("coco")).unwrap();
    assert_has(&coco["annotations"][0], "score confidence landmarks keypoints num_keypoints");
    assert_has(&coco["categories"][0], "keypoints");
}
