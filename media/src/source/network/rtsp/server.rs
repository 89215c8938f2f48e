//! The connection to an RTSP server. It logs in if it must, and follows no redirect.

use std::{
    io::{self, BufReader, ErrorKind, Read, Write},
    net::{IpAddr, TcpStream, ToSocketAddrs},
};

use anyhow::{Context, Result, anyhow, ensure};
use http_auth::PasswordClient;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use ureq::http::{StatusCode, uri::Authority};

use super::{
    message::{MOST_BYTES, Message},
    tls::Encrypted,
};
use crate::{
    address::{Address, Login},
    source::network::answers::{TIMEOUT, authorization, password_client, redirect_error},
};

const PLAIN_PORT: u16 = 554;
const ENCRYPTED_PORT: u16 = 322;
/// These would end the address in a request's first line.
const ESCAPED: &AsciiSet = &CONTROLS.add(b' ');

pub(super) struct Server {
    /// The stream's address, with its port and without its login.
    pub url: String,
    pub ip: IpAddr,
    pub socket: TcpStream,
    pub input: BufReader<Box<dyn Read + Send>>,
    pub sender: Sender,
}

/// The half of a connection that sends requests.
pub(super) struct Sender {
    output: Box<dyn Write + Send>,
    login: Option<Login>,
    /// It is `None` until the server has asked for a password.
    password_client: Option<PasswordClient>,
    /// The number of requests that have been sent.
    sequence: u64,
    /// The latest request, unless it has already been repeated.
    repeatable: Option<Message>,
}

impl Sender {
    /// Sends a request, or an answer to one of the server's.
    pub fn send(&mut self, message: Message) -> Result<()> {
        if message.status().is_some() {
            return message.write(&mut self.output).map_err(explain);
        }
        self.repeatable = Some(message.clone());
        self.send_request(message)
    }

    /// Repeats the latest request with the login that a `refusal` asks for. Returns false if that cannot help.
    pub fn log_in(&mut self, refusal: &Message) -> Result<bool> {
        let Some(request) = self.repeatable.take().filter(|_| self.login.is_some()) else { return Ok(false) };
        self.password_client = Some(password_client(refusal.values("WWW-Authenticate"))?);
        self.send_request(request).map(|()| true)
    }

    fn send_request(&mut self, mut request: Message) -> Result<()> {
        self.sequence += 1;
        request.change_header("CSeq", |_| self.sequence.to_string());
        if let Some((client, login)) = self.password_client.as_mut().zip(self.login.as_ref()) {
            let [method, url, _] = &request.first_line;
            let answer = authorization(client, login, method, url)?;
            request.add_header("Authorization", &answer);
        }
        request.write(&mut self.output).map_err(explain)
    }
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
        let (input, output): (Box<dyn Read + Send>, Box<dyn Write + Send>) = if address.uses_tls() {
            let encrypted = Encrypted::start(socket.try_clone()?, host)?;
            (Box::new(encrypted.clone()), Box::new(encrypted))
        } else {
            (Box::new(socket.try_clone()?), Box::new(socket.try_clone()?))
        };
        Ok(Self {
            url: format!("{scheme}://{}:{port}{}", authority.host(), utf8_percent_encode(path, ESCAPED)),
            ip: socket.peer_addr()?.ip(),
            socket,
            input: BufReader::new(input),
            sender: Sender { output, login, password_client: None, sequence: 0, repeatable: None },
        })
    }

    /// Sends a request and returns its answer. The password is offered only once the server has asked for it.
    pub fn ask(&mut self, request: &Message) -> Result<Message> {
        self.sender.send(request.clone())?;
        let mut answer = self.next_answer()?;
        while answer.wants_login() {
            ensure!(self.sender.log_in(&answer)?, "the server answers {}", StatusCode::UNAUTHORIZED);
            answer = self.next_answer()?;
        }
        if matches!(answer.status(), Some(300..400)) {
            return Err(redirect_error(answer.values("Location").next().unwrap_or_default()));
        }
        Ok(answer)
    }

    fn next_answer(&mut self) -> Result<Message> {
        let mut input = (&mut self.input).take(MOST_BYTES);
        loop {
            let message = Message::read(&mut input, &mut io::sink()).map_err(explain)?;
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

fn explain(error: io::Error) -> anyhow::Error {
    match error.kind() {
        ErrorKind::WouldBlock | ErrorKind::TimedOut => {
            anyhow!("the server has not answered for {} seconds", TIMEOUT.as_secs())
        }
        _ => anyhow!("the server has closed the connection"),
    }
}
