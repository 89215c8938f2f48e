//! Tests of batches that run under a real `mpirun`.

use std::{
    fs,
    process::{Command, Stdio},
};

use crate::{Desk, finish};

/// Builds an `mpirun` command. Every rank but the first starts in an empty folder, as if there were no shared file system.
fn mpirun(desk: &Desk, ranks: u32, line: &str) -> Command {
    fs::create_dir_all(desk.path("elsewhere")).unwrap();
    let script = format!("[ $OMPI_COMM_WORLD_RANK = 0 ] || cd elsewhere; echo $$ > pid; exec \"$0\" {line} --mpi");
    let mut command = desk.program("mpirun");
    command.args(["--allow-run-as-root", "--oversubscribe", "--bind-to", "none", "-n", &ranks.to_string()]);
    command.args(["sh", "-c", &script, env!("CARGO_BIN_EXE_haarscope")]);
    command
}

#[test]
fn one_rank_and_three_give_the_bytes_of_a_plain_run() {
    let desk = Desk::new();
    desk.archive(150);
    desk.write("mine.xml", include_bytes!("../../../cascades/xml/haarcascade_frontalface_alt2.xml"));
    desk.write("models/yunet.onnx", haarscope_tests::networks::random_network(1, false));
    desk.write("kernel.txt", "1 -2 1");
    desk.clip();
    desk.ffmpeg("-i clip.mkv -frames:v 3 -pix_fmt yuv420p in/4/clip.y4m");
    let version = Command::new("mpirun").arg("--version").output().unwrap().stdout;
    let garbles_standard_output = String::from_utf8_lossy(&version).contains("(Open MPI) 5.");
    for line in [
        "detect --backend cpu --cascade mine.xml --track in --crops out/crops -o out/r.jsonl",
        "detect --backend cpu --format csv in gone.png",
        "detect --backend cpu --format csv --model yunet --min-confidence 0.3 --cascade mine.xml in/3 -o out/r.csv",
        "hide --backend cpu --min-confidence 0.6 in/3 -o out",
        "crop --backend cpu --cascade mine.xml --size 30x40 in -o out",
        "filter sobel --backend cpu in -o out/",
        "filter convolve --kernel kernel.txt --depth i16 --backend cpu in/0 -o out/",
    ] {
        let outcome = |run: crate::Run| {
            let messages: Vec<_> =
                run.err.lines().filter(|line| line.starts_with("haarscope: ") && !line.contains(" uses ")).collect();
            let outcome = (run.status, messages.join("\n"), run.out, desk.tree("out"));
            let _ = fs::remove_dir_all(desk.path("out"));
            outcome
        };
        let plain = outcome(desk.run(line));
        let written_bytes = plain.2.len() + plain.3.values().map(Vec::len).sum::<usize>();
        assert!(plain.0 == 1 && written_bytes > 1000, "{line}: {}", plain.1);
        for (ranks, option) in [(1, ""), (3, ""), (3, "--shared-files")] {
            let shared = outcome(finish(&mut mpirun(&desk, ranks, &format!("{line} {option}")), &[]));
            if garbles_standard_output && !line.contains(" -o ") {
                assert!(shared.0 == 2 && shared.1.contains("add -o FILE") && shared.2.is_empty(), "{}", shared.1);
                continue;
            }
            assert_eq!((shared.0, &shared.1), (plain.0, &plain.1), "{ranks} ranks: {line} {option}");
            assert!(shared == plain, "{ranks} ranks: {line} {option}");
        }
    }
    assert_eq!(Vec::from_iter(desk.tree("elsewhere").keys()), ["pid"]);
}

#[test]
fn resuming_finishes_the_job_after_a_rank_is_killed() {
    kill_a_rank_and_resume("detect --backend reference in -o r.jsonl --resume");
}

#[test]
fn so_it_does_when_each_rank_writes_its_own_files() {
    let desk =
        kill_a_rank_and_resume("detect --backend reference in -o r.jsonl --annotate out --resume --shared-files");
    let resumed = desk.tree("out");
    fs::remove_dir_all(desk.path("out")).unwrap();
    desk.run("detect --backend cpu in --annotate out");
    assert!(resumed.len() > 500 && resumed == desk.tree("out"));
}

fn kill_a_rank_and_resume(line: &str) -> Desk {
    let desk = Desk::new();
    desk.archive(600);
    let mut job = mpirun(&desk, 2, line).stderr(Stdio::null()).spawn().unwrap();
    while fs::read(desk.path("r.jsonl")).unwrap_or_default().len() < 1000 {
        assert!(job.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    Command::new("sh").args(["-c", "kill -KILL $(cat elsewhere/pid)"]).current_dir(desk.path("")).status().unwrap();
    assert!(!job.wait().unwrap().success());
    let expected = desk.run("detect --backend cpu --format jsonl in").out;
    // The results are incomplete, because rank 0 never got the tasks of the killed rank. So that rank did have tasks.
    assert!(fs::read_to_string(desk.path("r.jsonl")).unwrap().len() < expected.len());
    finish(&mut mpirun(&desk, 3, &line.replace("reference", "cpu")), &[]);
    assert_eq!(fs::read_to_string(desk.path("r.jsonl")).unwrap(), expected);
    desk
}

/// `POCL_DEVICES` makes PoCL list two devices, which stand in for two GPUs.
#[test]
fn ranks_on_one_host_take_turns_over_its_devices() {
    let desk = Desk::new();
    let mut command = mpirun(&desk, 3, "filter gray --backend opencl --device cpu a.png -o gray.png");
    let run = finish(command.env("POCL_DEVICES", "pthread pthread"), &[]);
    let device = |rank: u32| run.err.split(&format!("rank {rank} on ")).nth(1)?.split_once('#')?.1.split(',').next();
    assert!(run.status == 0 && device(0) != device(1) && device(0) == device(2), "{}", run.err);
}
