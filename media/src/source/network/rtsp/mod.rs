//! Stands between ffmpeg and an RTSP server.
//!
//! By itself, ffmpeg would show the password in the list of processes, accept any certificate, and follow a redirect with
//! the password in hand. So it is given only a port on the loopback, which takes one connection.

mod message;
mod server;
mod tls;

use std::{
    io::{self, BufRead, BufReader, ErrorKind},
    iter,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, Shutdown, TcpListener, TcpStream},
    process::Child,
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};

use self::{
    message::Message,
    server::{Sender, Server},
};
use super::answers::TIMEOUT;
use crate::{address::Address, locked};

/// The pause between two looks at whether ffmpeg has connected.
const ACCEPT_PAUSE: Duration = Duration::from_millis(5);

/// A proxy that has reached the server, and waits for ffmpeg.
pub(super) struct Proxy {
    server: Server,
    listener: TcpListener,
    /// The address that ffmpeg must open.
    pub local_url: String,
}

/// A proxy that is passing the stream on. Dropping it ends that.
pub(super) struct Playing([TcpStream; 2]);

impl Drop for Playing {
    fn drop(&mut self) {
        for socket in &self.0 {
            let _ = socket.shutdown(Shutdown::Both);
        }
    }
}

impl Proxy {
    pub fn connect(address: &Address) -> Result<Self> {
        let server = Server::connect(address)?;
        // If the video comes by UDP, ffmpeg listens with the version of IP by which it has connected.
        let loopback: IpAddr =
            if server.ip.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() };
        let listener = TcpListener::bind((loopback, 0)).context("cannot open a port for ffmpeg")?;
        // ffmpeg adds a slash before the name of a track, unless the address ends in one.
        let end = if server.url.ends_with('/') { "/" } else { "" };
        let local_url = format!("rtsp://{}/stream{end}", listener.local_addr()?);
        Ok(Self { server, listener, local_url })
    }

    /// Passes requests and answers on until the stream plays. Returns `None` if ffmpeg gives up before that.
    pub fn start(self, ffmpeg: &mut Child) -> Result<Option<Playing>> {
        let Self { mut server, listener, local_url } = self;
        let Some(mut client) = accept(listener, ffmpeg)? else { return Ok(None) };
        let mut input = BufReader::new(client.try_clone()?);
        let url = server.url.clone();
        let mut requests =
            iter::from_fn(move || Message::read(&mut input, &mut io::sink()).ok()).map(move |mut request| {
                request.first_line[1] = request.first_line[1].replacen(&local_url, &url, 1);
                request
            });
        loop {
            let Some(request) = requests.next() else { return Ok(None) };
            answer(&mut server, &request)?.write(&mut client)?;
            if request.method() == "PLAY" {
                break;
            }
        }

        let Server { socket, input, sender, .. } = server;
        client.set_read_timeout(None)?;
        socket.set_read_timeout(None)?;
        let playing = Playing([client.try_clone()?, socket]);
        let sender = Arc::new(Mutex::new(sender));
        let for_requests = sender.clone();
        thread::spawn(move || requests.try_for_each(|request| locked(&for_requests).send(request)));
        thread::spawn(move || {
            let _ = play(input, &sender, &mut client);
            client.shutdown(Shutdown::Both)
        });
        Ok(Some(playing))
    }
}

/// Waits for ffmpeg to connect, and closes the port. Returns `None` if it has exited.
fn accept(listener: TcpListener, ffmpeg: &mut Child) -> Result<Option<TcpStream>> {
    listener.set_nonblocking(true)?;
    for _ in 0..TIMEOUT.div_duration_f64(ACCEPT_PAUSE) as u32 {
        match listener.accept() {
            Ok((client, _)) => {
                client.set_nonblocking(false)?;
                client.set_nodelay(true)?;
                client.set_read_timeout(Some(TIMEOUT))?;
                return Ok(Some(client));
            }
            Err(error) if error.kind() != ErrorKind::WouldBlock => return Err(error.into()),
            Err(_) if ffmpeg.try_wait()?.is_some() => return Ok(None),
            Err(_) => thread::sleep(ACCEPT_PAUSE),
        }
    }
    bail!("ffmpeg has not started in {} seconds", TIMEOUT.as_secs())
}

/// Returns the server's answer in the form that ffmpeg needs.
fn answer(server: &mut Server, request: &Message) -> Result<Message> {
    let mut answer = server.ask(request)?;
    let [_, status, reason] = &answer.first_line;
    // ffmpeg answers a refused `SETUP` by trying another transport.
    ensure!(status == "200" || request.method() == "SETUP", "the server answers {status} {reason}");
    answer.change_header("CSeq", |_| request.values("CSeq").collect());
    // ffmpeg sends its reports about video that comes by UDP to this source.
    answer.change_header("Transport", |transport| format!("{transport};source={}", server.ip));
    Ok(answer)
}

/// Passes on what the server sends, until either side stops. A login can expire meanwhile, and is then renewed.
fn play(mut input: impl BufRead, sender: &Mutex<Sender>, client: &mut TcpStream) -> Result<()> {
    loop {
        let message = Message::read(&mut input, client)?;
        if message.wants_login() {
            locked(sender).log_in(&message)?;
        } else {
            message.write(client)?;
        }
    }
}
