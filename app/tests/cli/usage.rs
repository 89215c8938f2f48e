//! Tests of how the first argument is told to be a command or an input for the viewer.

use crate::Desk;

#[test]
fn a_mistyped_command_exits_with_2_and_names_the_closest() {
    let desk = Desk::new();
    for (line, cause) in [
        ("detcet a.png", "`detcet` is not a command, a file or a folder; did you mean `detect`?"),
        ("detcet --format csv a.png", "did you mean `detect`?"),
        ("--backend cpu detcet a.png", "did you mean `detect`?"),
        ("device", "did you mean `devices`?"),
        ("evalute --truth labels.jsonl", "did you mean `evaluate`?"),
        ("xyzzy a.png", "`haarscope --help` lists the commands"),
        ("--backend cpu detect a.png", "the command goes before its options"),
    ] {
        desk.fail(line, 2, cause);
    }
    assert!(desk.succeed("help").out.contains("Commands:"));
}

/// There is no display here, so getting as far as asking for one shows that the viewer would have opened.
#[cfg(all(target_os = "linux", feature = "viewer"))]
#[test]
fn files_folders_and_options_still_open_the_viewer() {
    let desk = Desk::new();
    desk.write("detcet", haarscope_assets::SAMPLES[0].bytes);
    desk.write("device/a.png", haarscope_assets::SAMPLES[0].bytes);
    desk.write("labels.txt", "a.png 0");
    for line in [
        "",
        "a.png",
        "detcet",
        "device a.png",
        "missing.jpg",
        "gone/",
        "a.png gone",
        "-",
        "-- a.png",
        "--cascade eye --preset accurate a.png",
        "--camera front",
        "--truth labels.txt",
    ] {
        let run = crate::finish(desk.command(line).env_clear(), &[]);
        assert!(run.status == 1 && run.err.contains("no display"), "{line}: {} {}", run.status, run.err);
    }
}
