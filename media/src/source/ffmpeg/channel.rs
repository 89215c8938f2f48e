//! Carries frames to and from ffmpeg. On Unix that is a pair of sockets, which takes half the time of a pipe.

use std::{io, process::Stdio};

#[cfg(not(unix))]
pub use std::io::{PipeReader as FrameReader, PipeWriter as FrameWriter};
#[cfg(unix)]
pub use std::os::unix::net::{UnixStream as FrameReader, UnixStream as FrameWriter};

#[cfg(unix)]
fn connect() -> io::Result<(FrameReader, FrameWriter)> {
    let (reader, writer) = FrameReader::pair()?;
    #[cfg(target_os = "linux")]
    {
        /// Room for a 1080p frame. The system grants as much of it as it allows.
        const BUFFER_BYTES: usize = 4 << 20;
        rustix::net::sockopt::set_socket_send_buffer_size(&writer, BUFFER_BYTES)?;
    }
    Ok((reader, writer))
}

#[cfg(not(unix))]
use io::pipe as connect;

#[cfg(unix)]
fn as_stdio(end: impl Into<std::os::fd::OwnedFd>) -> Stdio {
    end.into().into()
}

#[cfg(not(unix))]
fn as_stdio(end: impl Into<Stdio>) -> Stdio {
    end.into()
}

/// Returns our end, and ffmpeg's standard output. The reader sees the end only once ffmpeg's `Command` is dropped too.
pub fn from_ffmpeg() -> io::Result<(FrameReader, Stdio)> {
    connect().map(|(reader, writer)| (reader, as_stdio(writer)))
}

/// Returns our end, and ffmpeg's standard input.
pub fn to_ffmpeg() -> io::Result<(FrameWriter, Stdio)> {
    connect().map(|(reader, writer)| (writer, as_stdio(reader)))
}
