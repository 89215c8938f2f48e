//! Reads and writes RTSP's messages. It is as lenient as ffmpeg, because cameras bend the grammar.

use std::io::{self, BufRead, ErrorKind, Read, Write};

use ureq::http::StatusCode;

/// The longest message that is read. A stream's description takes a few kilobytes.
pub(super) const MOST_BYTES: u64 = 1 << 20;
/// This starts a packet of video or sound that is sent between the messages.
const PACKET_SIGN: u8 = b'$';
const CONTENT_LENGTH: &str = "Content-Length";

/// A request or an answer.
#[derive(Clone)]
pub(super) struct Message {
    /// A request's method, address and version, or an answer's version, status and reason.
    pub first_line: [String; 3],
    headers: Vec<(String, String)>,
    body: Vec<u8>,
}

impl Message {
    /// Reads the next message. Any packets that come before it are copied to `packets`.
    pub fn read(input: &mut impl BufRead, packets: &mut impl Write) -> io::Result<Self> {
        copy_packets(input, packets)?;
        let mut input = input.take(MOST_BYTES);
        let line = read_line(&mut input)?;
        let mut words = line.split_whitespace().map(str::to_owned);
        let [first, second] = [(); 2].map(|()| words.next().unwrap_or_default());
        let first_line = [first, second, Vec::from_iter(words).join(" ")];
        let mut message = Self { first_line, headers: Vec::new(), body: Vec::new() };
        let mut length = 0;
        loop {
            let line = read_line(&mut input)?;
            match line.split_once(':').map(|(name, value)| (name.trim(), value.trim())) {
                Some((name, value)) if name.eq_ignore_ascii_case(CONTENT_LENGTH) => length = value.parse().unwrap_or(0),
                Some((name, value)) => message.add_header(name, value),
                None if line.is_empty() => break,
                None => {}
            }
        }
        input.take(length).read_to_end(&mut message.body)?;
        Ok(message)
    }

    pub fn write(&self, output: &mut impl Write) -> io::Result<()> {
        let mut lines = vec![self.first_line.join(" ")];
        lines.extend(self.headers.iter().map(|(name, value)| format!("{name}: {value}")));
        if !self.body.is_empty() {
            lines.push(format!("{CONTENT_LENGTH}: {}", self.body.len()));
        }
        output.write_all(&[lines.join("\r\n").as_bytes(), b"\r\n\r\n", &self.body].concat())?;
        output.flush()
    }

    pub fn method(&self) -> &str {
        &self.first_line[0]
    }

    /// Returns an answer's status code, or `None` for a request.
    pub fn status(&self) -> Option<u16> {
        self.first_line[1].parse().ok().filter(|_| self.first_line[0].starts_with("RTSP/"))
    }

    pub fn wants_login(&self) -> bool {
        self.status() == Some(StatusCode::UNAUTHORIZED.as_u16())
    }

    /// Yields the value of each header of this name.
    pub fn values(&self, name: &str) -> impl Iterator<Item = &str> {
        self.headers.iter().filter(move |(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    pub fn add_header(&mut self, name: &str, value: &str) {
        self.headers.push((name.to_owned(), value.to_owned()));
    }

    /// Replaces the value of each header of this name with what `change` makes of it.
    pub fn change_header(&mut self, name: &str, change: impl Fn(&str) -> String) {
        for (_, value) in self.headers.iter_mut().filter(|(own, _)| own.eq_ignore_ascii_case(name)) {
            *value = change(value);
        }
    }
}

fn read_line(input: &mut impl BufRead) -> io::Result<String> {
    let mut line = Vec::new();
    if input.read_until(b'\n', &mut line)? == 0 {
        return Err(ErrorKind::UnexpectedEof.into());
    }
    Ok(String::from_utf8_lossy(&line).replace(['\r', '\n'], ""))
}

/// Copies packets and passes over stray bytes, up to the capital letter with which every message starts.
fn copy_packets(input: &mut impl BufRead, output: &mut impl Write) -> io::Result<()> {
    let mut packet = Vec::new();
    loop {
        match input.fill_buf()?.first() {
            Some(&PACKET_SIGN) => {
                let mut header = [0; 4];
                input.read_exact(&mut header)?;
                let [_sign, _channel, length @ ..] = header;
                packet.clear();
                packet.extend(header);
                input.take(u16::from_be_bytes(length).into()).read_to_end(&mut packet)?;
                output.write_all(&packet)?;
            }
            Some(byte) if !byte.is_ascii_uppercase() => input.consume(1),
            _ => return Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_untidy_answer_is_read_and_written_tidily() {
        let mut input =
            &b"\r\n$\0\0\x03A\nb\0RTSP/1.0  200 All right\ncseq:2\nnoise\ncontent-length : 3\n\nv=0next"[..];
        let mut packets = Vec::new();
        let answer = Message::read(&mut input, &mut packets).unwrap();
        assert_eq!(packets, b"$\0\0\x03A\nb");
        assert_eq!((answer.status(), answer.values("CSeq").next(), input), (Some(200), Some("2"), &b"next"[..]));
        let mut written = Vec::new();
        answer.write(&mut written).unwrap();
        assert_eq!(written, b"RTSP/1.0 200 All right\r\ncseq: 2\r\nContent-Length: 3\r\n\r\nv=0");
    }

    #[test]
    fn a_message_that_is_cut_short_or_endless_is_an_error() {
        assert!(Message::read(&mut &b"RTSP/1.0 200 OK\r\nCSeq: 1\r\n"[..], &mut io::sink()).is_err());
        assert!(Message::read(&mut io::BufReader::new(io::repeat(b'A')), &mut io::sink()).is_err());
    }
}
