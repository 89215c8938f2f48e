//! Tests that what makes video fast changes no result: several decoders, and a quality that follows the source.

use crate::{
    Desk,
    media::{FACE, skips_without},
};

/// Pans over `face.png`, so that no two neighbouring frames have the same boxes.
const PAN: &str = "crop=200:160:mod(n*3\\,40):mod(n\\,20),scale=100:80,format=yuv420p";

#[test]
fn any_number_of_decoders_gives_the_same_results_in_order() {
    if skips_without("libx264") {
        return;
    }
    let desk = Desk::with_face();
    let encode = format!("{FACE} -frames:v 850 -vf {PAN} -r 30000/1001 -c:v libx264 -preset veryfast");
    desk.ffmpeg(&format!("{encode} -g 60 closed.mp4"));
    desk.ffmpeg(&format!("{encode} -x264-params open-gop=1:keyint=50:scenecut=0 -output_ts_offset 7.3 open.mkv"));
    desk.ffmpeg("-ss 1.1 -i closed.mp4 -c copy trimmed.mov");
    let mut damaged = desk.read("closed.mp4");
    let middle = damaged.len() / 2;
    damaged[middle..middle + 2000].fill(0xa5);
    desk.write("damaged.mp4", damaged);
    for name in ["closed.mp4", "open.mkv", "trimmed.mov", "damaged.mp4"] {
        let [one, three, four] = [1, 12, 16]
            .map(|threads| desk.run(&format!("detect --backend cpu --format jsonl --threads {threads} {name}")));
        let is_damaged = name == "damaged.mp4";
        assert!(one.out.lines().count() > 700 && one.out.contains("neighbors") && (one.status != 0) == is_damaged);
        for run in [three, four] {
            assert!(run.status == one.status && run.out == one.out, "{name}");
            assert_eq!(run.err.contains("using one decoder"), is_damaged, "{name}: {}", run.err);
        }
    }
}

#[test]
fn a_copy_is_about_as_large_as_its_source() {
    if skips_without("libx264") {
        return;
    }
    let desk = Desk::new();
    let motion = "scale=1280:1280,crop=640:480:n:300+n/2,format=yuv420p";
    for crf in [18, 26] {
        let name = format!("{crf}.mp4");
        desk.ffmpeg(&format!("-loop 1 -i a.png -frames:v 100 -vf {motion} -c:v libx264 -crf {crf} {name}"));
        desk.detect(&format!("{name} --min-size 470 --annotate out"));
        let copy = format!("out/{name}");
        let ratio = desk.read(&copy).len() as f64 / desk.read(&name).len() as f64;
        let psnr = desk.psnr_beside_face([&name, &copy], "yuv420p");
        assert!(ratio <= 1.5 && psnr >= 40.0, "{name}: {ratio} times the size, at {psnr} dB");
    }
}
