//! The connection to an RTSP server. It logs in if it must, and follows no redirect.

use std::{
    io::{self, BufReader, ErrorKind, Read, Write},
    net::{IpAddr, TcpStream, ToSocketAddrs},
    time::Duration,
};

use anyhow::{Context, Result, anyhow, ensure};
use http_auth::PasswordClient;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use ureq::http::{StatusCode, uri::Authority};

use super::{message::Message, tls};
use crate::{
    address::{Address, Login},
    source::network::answers::{TIMEOUT, authorization, password_client, redirect_error},
};

const PLAIN_PORT: u16 = 554;
const ENCRYPTED_PORT: u16 = 322;
/// These would end the address in a request's first line.
const ESCAPED: &AsciiSet = &CONTROLS.add(b' ');

pub(super) trait Connection: Read + Write + Send {}

impl<T: Read + Write + Send> Connection for T {}

pub(super) struct Server {
    /// The stream's address, with its port and without its login.
    pub url: String,
    pub ip: IpAddr,
    pub connection: BufReader<Box<dyn Connection>>,
    socket: TcpStream,
    login: Option<Login>,
    /// It is `None` until the server has asked for a password.
    password_client: Option<PasswordClient>,
    /// The number of requests that have been sent.
    sequence: u64,
}

impl Server {
    pub fn connect(address: &Address) -> Result<Self> {
        let (url, login) = address.url_and_login();
        let (scheme, place) = url.split_once("://").unwrap_or_default();
        let (authority, path) = place.split_at(place.find(['/', '?', '#']).unwrap_or(place.len()));
        let authority: Authority = authority.parse().ok().context("it is not a valid address")?;
        let has_port = authority.as_str() != authority.host();
        let usual_port = if address.uses_tls() { ENCRYPTED_PORT } else { PLAIN_PORT };
        let port = if has_port { authority.port_u16().context("its port is not valid")? } else { usual_port };
        let host = authority.host().trim_matches(['[', ']']);

        let socket = open_socket(host, port).context("cannot connect")?;
        let clone = socket.try_clone()?;
        let connection: Box<dyn Connection> =
            if address.uses_tls() { Box::new(tls::encrypt(clone, host)?) } else { Box::new(clone) };
        Ok(Self {
            url: format!("{scheme}://{}:{port}{}", authority.host(), utf8_percent_encode(path, ESCAPED)),
            ip: socket.peer_addr()?.ip(),
            connection: BufReader::new(connection),
            socket,
            login,
            password_client: None,
            sequence: 0,
        })
    }

    /// Sets how long a read waits.
    pub fn set_patience(&self, patience: Duration) -> io::Result<()> {
        self.socket.set_read_timeout(Some(patience))
    }

    /// Sends a request, and does not wait for its answer.
    pub fn send(&mut self, mut request: Message) -> Result<()> {
        self.sequence += 1;
        request.change_header("CSeq", |_| self.sequence.to_string());
        if let Some((client, login)) = self.password_client.as_mut().zip(self.login.as_ref()) {
            let [method, url, _] = &request.first_line;
            let answer = authorization(client, login, method, url)?;
            request.add_header("Authorization", &answer);
        }
        request.write(self.connection.get_mut()).map_err(explain)
    }

    /// Sends a request and returns its answer. The password is offered only once the server has asked for it.
    pub fn ask(&mut self, request: &Message) -> Result<Message> {
        let mut answer = self.ask_once(request)?;
        let unauthorized = Some(StatusCode::UNAUTHORIZED.as_u16());
        if answer.status() == unauthorized && self.login.is_some() {
            self.password_client = Some(password_client(answer.values("WWW-Authenticate"))?);
            answer = self.ask_once(request)?;
        }
        ensure!(answer.status() != unauthorized, "the server answers {}", StatusCode::UNAUTHORIZED);
        if matches!(answer.status(), Some(300..400)) {
            return Err(redirect_error(answer.values("Location").next().unwrap_or_default()));
        }
        Ok(answer)
    }

    fn ask_once(&mut self, request: &Message) -> Result<Message> {
        self.send(request.clone())?;
        loop {
            let message = Message::read(&mut self.connection).map_err(explain)?;
            if message.status().is_some() {
                return Ok(message);
            }
            // The server may send requests of its own, none of which needs an answer before the stream plays.
            ensure!(message.first_line[2].starts_with("RTSP/"), "the server does not speak RTSP on this port");
        }
    }
}

/// Tries each of the host's IP addresses in turn.
fn open_socket(host: &str, port: u16) -> io::Result<TcpStream> {
    let mut outcome = Err(ErrorKind::HostUnreachable.into());
    for target in (host, port).to_socket_addrs()? {
        outcome = outcome.or_else(|_| TcpStream::connect_timeout(&target, TIMEOUT));
    }
    let socket = outcome?;
    socket.set_read_timeout(Some(TIMEOUT))?;
    socket.set_write_timeout(Some(TIMEOUT))?;
    Ok(socket)
}

/// Returns true for the error of a read that has waited in vain. Its kind differs between systems.
pub(super) fn is_silence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut)
}

fn explain(error: io::Error) -> anyhow::Error {
    if is_silence(&error) {
        anyhow!("the server has not answered for {} seconds", TIMEOUT.as_secs())
    } else {
        anyhow!("the server has closed the connection")
    }
}
