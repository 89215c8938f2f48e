//! Small RTSP and HTTP servers on the loopback, which stand for network cameras.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use rcgen::{CertifiedKey, KeyPair};
use rustls::{ServerConfig, ServerConnection};

pub const PASSWORD: &str = "hunter2";
/// `admin:hunter2` in Base64.
const CREDENTIALS: &str = "Basic YWRtaW46aHVudGVyMg==";
pub const FRAME_TIME: Duration = Duration::from_millis(40);

/// Serves one client at a time. Dropping it ends the connection and closes the port.
pub struct Server {
    pub port: u16,
    is_stopped: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

pub struct Client {
    pub stream: TcpStream,
    reader: BufReader<TcpStream>,
    is_stopped: Arc<AtomicBool>,
}

impl Client {
    /// Returns the lines of the next request.
    pub fn request(&mut self) -> io::Result<Vec<String>> {
        let lines = (&mut self.reader).lines().take_while(|line| !line.as_ref().is_ok_and(String::is_empty));
        Some(lines.collect::<io::Result<Vec<_>>>()?)
            .filter(|lines| !lines.is_empty())
            .ok_or(io::ErrorKind::UnexpectedEof.into())
    }

    /// Returns a second handle to the same connection, for another thread.
    pub fn share(&self) -> Self {
        let [stream, for_reader] = [(); 2].map(|()| self.stream.try_clone().unwrap());
        Self { stream, reader: BufReader::new(for_reader), is_stopped: self.is_stopped.clone() }
    }

    /// Waits for the time of one frame, and fails once the server is stopping.
    pub fn pause(&self) -> io::Result<()> {
        thread::sleep(FRAME_TIME);
        if self.is_stopped.load(Ordering::Relaxed) { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
    }
}

impl Server {
    /// With `port` 0, it takes any that is free.
    pub fn start(port: u16, serve: impl Fn(&mut Client) -> io::Result<()> + Send + 'static) -> Self {
        let listener = TcpListener::bind(("127.0.0.1", port)).unwrap();
        let port = listener.local_addr().unwrap().port();
        let is_stopped = Arc::new(AtomicBool::new(false));
        let flag = is_stopped.clone();
        let thread = thread::spawn(move || {
            for stream in listener.incoming().flatten().take_while(|_| !flag.load(Ordering::Relaxed)) {
                let reader = BufReader::new(stream.try_clone().unwrap());
                let _ = serve(&mut Client { stream, reader, is_stopped: flag.clone() });
            }
        });
        Self { port, is_stopped, thread: Some(thread) }
    }

    /// Loops an H.264 stream whose frames are each one slice, for a client that gives the password.
    pub fn rtsp(port: u16, h264: Vec<u8>) -> Self {
        Self::start(port, move |client| {
            negotiate(client)?;
            send_rtp(client, &h264)
        })
    }

    /// Encrypts the connections to the server at `port`.
    pub fn tls_in_front_of(port: u16, CertifiedKey { cert, signing_key }: CertifiedKey<KeyPair>) -> Self {
        #[allow(deprecated, reason = "its replacement, aws-lc, takes minutes to build")]
        let builder = ServerConfig::builder_with_provider(rustls::crypto::ring::default_provider().into());
        let builder = builder.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
        let config = Arc::new(builder.with_single_cert(vec![cert.into()], signing_key.into()).unwrap());
        Self::start(0, move |client| {
            let mut connection = ServerConnection::new(config.clone()).unwrap();
            connection.complete_io(&mut client.stream)?;
            let mut behind = TcpStream::connect(("127.0.0.1", port))?;
            for socket in [&client.stream, &behind] {
                socket.set_read_timeout(Some(FRAME_TIME / 4))?;
            }
            let mut front = rustls::Stream::new(&mut connection, &mut client.stream);
            loop {
                pass_some(&mut front, &mut behind)?;
                pass_some(&mut behind, &mut front)?;
            }
        })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.is_stopped.store(true, Ordering::Relaxed);
        let _ = TcpStream::connect(("127.0.0.1", self.port));
        self.thread.take().map(JoinHandle::join);
    }
}

/// Copies what one read gives. It fails at the input's end, and not at its timeout.
fn pass_some(input: &mut impl Read, output: &mut impl Write) -> io::Result<()> {
    let mut buffer = [0; 1 << 14];
    match input.read(&mut buffer) {
        Ok(0) => Err(io::ErrorKind::UnexpectedEof.into()),
        Ok(length) => output.write_all(&buffer[..length]),
        Err(error) if matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::TimedOut) => Ok(()),
        Err(error) => Err(error),
    }
}

pub fn has_password(request: &[String]) -> bool {
    request.iter().any(|line| line.ends_with(CREDENTIALS))
}

/// Answers RTSP requests until the client asks to play.
pub fn negotiate(client: &mut Client) -> io::Result<()> {
    const DESCRIPTION: &str = "v=0\r\no=- 0 0 IN IP4 127.0.0.1\r\ns=-\r\nt=0 0\r\nm=video 0 RTP/AVP 96\r\n\
                               a=rtpmap:96 H264/90000\r\na=control:video\r\n";
    loop {
        let request = client.request()?;
        let sequence = request.iter().find(|line| line.starts_with("CSeq")).unwrap();
        let method = request[0].split(' ').next().unwrap();
        let (status, rest) = match method {
            _ if request[0].matches("//").count() > 1 => ("404 Not Found", "\r\n".to_owned()),
            _ if !has_password(&request) => {
                ("401 Unauthorized", "WWW-Authenticate: Basic realm=\"a\"\r\n\r\n".to_owned())
            }
            "DESCRIBE" => ("200 OK", format!("Content-Length: {}\r\n\r\n{DESCRIPTION}", DESCRIPTION.len())),
            "SETUP" => {
                ("200 OK", "Session: 1;timeout=4\r\nTransport: RTP/AVP/TCP;unicast;interleaved=0-1\r\n\r\n".to_owned())
            }
            _ => ("200 OK", "\r\n".to_owned()),
        };
        client.stream.write_all(format!("RTSP/1.0 {status}\r\n{sequence}\r\n{rest}").as_bytes())?;
        if method == "PLAY" {
            return Ok(());
        }
    }
}

/// Sends each unit of the stream as one RTP packet, on the RTSP connection.
pub fn send_rtp(client: &mut Client, h264: &[u8]) -> io::Result<()> {
    const START_CODE: [u8; 3] = [0, 0, 1];
    const PAYLOAD_TYPE: u8 = 96;
    const ENDS_FRAME: u8 = 0x80;
    const TICKS_PER_FRAME: u32 = 90 * FRAME_TIME.as_millis() as u32;
    let starts = Vec::from_iter((0..h264.len()).filter(|&at| h264[at..].starts_with(&START_CODE)).chain([h264.len()]));
    let units = starts.windows(2).map(|pair| &h264[pair[0] + START_CODE.len()..pair[1]]);
    let mut timestamp = 0_u32;
    for (number, unit) in (0_u32..).zip(units.cycle()) {
        let is_slice = matches!(unit[0] & 0x1f, 1 | 5);
        let kind = PAYLOAD_TYPE | if is_slice { ENDS_FRAME } else { 0 };
        let packet =
            [&[0x80, kind][..], &(number as u16).to_be_bytes(), &timestamp.to_be_bytes(), &[0; 4], unit].concat();
        client.stream.write_all(&[b"$\0", &(packet.len() as u16).to_be_bytes(), &packet[..]].concat())?;
        if is_slice {
            timestamp += TICKS_PER_FRAME;
            client.pause()?;
        }
    }
    Ok(())
}
