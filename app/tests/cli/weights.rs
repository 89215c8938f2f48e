//! Tests of finding and downloading a network's weights. Every download goes to a mock on the loopback.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    thread,
};

use crate::{Desk, finish};

const FILE_NAME: &str = "face_detection_yunet_2023mar.onnx";

#[test]
fn models_lists_the_weights_in_the_users_folders() {
    let desk = Desk::new();
    assert!(desk.succeed("models").out.contains("`haarscope models --fetch yunet` downloads it"));
    for name in ["yunet.onnx", FILE_NAME] {
        desk.write(&format!("models/{name}"), "another version");
        assert!(desk.succeed("models").out.contains(&format!("{name}, which differs from the published file")));
        assert!(desk.succeed("models --fetch YuNet").out.trim_end().ends_with(name));
    }
    let mut command = desk.command("models --fetch yunet");
    assert!(
        finish(command.env("HOME", desk.path("")).env("HAARSCOPE_MODELS", "~/models"), &[]).out.contains(FILE_NAME)
    );
    desk.fail("models --fetch unet", 2, "yunet");
}

#[test]
fn without_weights_it_says_where_to_get_them_and_where_to_put_them() {
    let desk = Desk::new();
    desk.write(&format!("hf/hub/models--opencv--face_detection_yunet/snapshots/01/{FILE_NAME}"), "cut short");
    let run = desk.run("models --fetch yunet");
    let facts = ["has the wrong checksum", "HF_HUB_OFFLINE is set", "opencv/face_detection_yunet,", "HAARSCOPE_MODELS"];
    assert!(run.status == 1 && run.out.is_empty() && facts.iter().all(|fact| run.err.contains(fact)), "{}", run.err);
}

#[test]
fn a_download_goes_to_the_endpoint_and_a_wrong_file_is_not_kept() {
    let desk = Desk::new();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let endpoint = format!("http://{}", listener.local_addr().unwrap());
    let server = thread::spawn(move || {
        [(); 2].map(|()| {
            let stream = listener.accept().unwrap().0;
            let request: Vec<_> =
                BufReader::new(&stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
            (&stream).write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 7\r\n\r\nsign in").unwrap();
            request[0].clone()
        })
    });
    let mut command = desk.command("models --fetch yunet");
    let run = finish(command.env("HF_ENDPOINT", endpoint).env("HF_HUB_OFFLINE", "0").env("NO_PROXY", "127.0.0.1"), &[]);
    assert!(
        run.status == 1 && run.err.contains("downloading yunet") && run.err.contains("wrong checksum"),
        "{}",
        run.err
    );
    assert_eq!(
        server.join().unwrap(),
        ["3cc26e7f1014a5ee5d74a42acee58bafc9d0a310", "main"]
            .map(|revision| format!("GET /opencv/face_detection_yunet/resolve/{revision}/{FILE_NAME} HTTP/1.1"))
    );
    assert!(desk.tree("hf").is_empty());
}
