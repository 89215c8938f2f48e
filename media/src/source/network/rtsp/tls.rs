//! Encrypts the connection to an `rtsps` server, and checks the server's certificate.

use std::{
    env,
    io::{self, ErrorKind, Read, Write},
    net::TcpStream,
    sync::{Arc, Mutex},
};

use anyhow::{Context, Result, anyhow};
use rustls::{
    AlertDescription, CertificateError, ClientConfig, ClientConnection, DigitallySignedStruct, Error, SignatureScheme,
    client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
    pki_types::{CertificateDer, ServerName, UnixTime, pem::PemObject},
};
use rustls_platform_verifier::Verifier;

use crate::{locked, web::cryptography};

/// Trusts what the system trusts, and also the very certificates that the user has put in `SSL_CERT_FILE`. Most cameras
/// sign their own, for a name that is not their address.
#[derive(Debug)]
struct Trust {
    system: Verifier,
    pinned: Vec<CertificateDer<'static>>,
}

impl Trust {
    fn load() -> Result<Self> {
        let mut pinned = Vec::new();
        if let Some(path) = env::var_os("SSL_CERT_FILE") {
            let certificates = CertificateDer::pem_file_iter(&path).and_then(Iterator::collect);
            pinned = certificates.with_context(|| format!("cannot read the certificates in {}", path.display()))?;
        }
        Ok(Self { system: Verifier::new(cryptography())?, pinned })
    }
}

impl ServerCertVerifier for Trust {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        intermediates: &[CertificateDer],
        name: &ServerName,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        if self.pinned.contains(certificate) {
            return Ok(ServerCertVerified::assertion());
        }
        // Every reason for distrust has the same remedy, so they all become one error.
        let verdict = self.system.verify_server_cert(certificate, intermediates, name, ocsp, now);
        verdict.map_err(|_| CertificateError::UnknownIssuer.into())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.system.verify_tls12_signature(message, certificate, signature)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.system.verify_tls13_signature(message, certificate, signature)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.system.supported_verify_schemes()
    }
}

/// An encrypted connection. One clone can write while another waits to read.
#[derive(Clone)]
pub(super) struct Encrypted {
    socket: Arc<TcpStream>,
    connection: Arc<Mutex<ClientConnection>>,
}

impl Encrypted {
    /// Returns once the server has proved that it is `host`.
    pub fn start(mut socket: TcpStream, host: &str) -> Result<Self> {
        let builder = ClientConfig::builder_with_provider(cryptography()).with_safe_default_protocol_versions()?;
        let builder = builder.dangerous().with_custom_certificate_verifier(Arc::new(Trust::load()?));
        let config = Arc::new(builder.with_no_client_auth());
        let mut connection = ClientConnection::new(config, host.to_owned().try_into()?)?;
        while connection.is_handshaking() {
            connection.complete_io(&mut socket).map_err(explain)?;
        }
        Ok(Self { socket: Arc::new(socket), connection: Arc::new(Mutex::new(connection)) })
    }
}

impl Read for Encrypted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match locked(&self.connection).reader().read(buffer) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                outcome => return outcome,
            }
            // The lock must not be held while it waits.
            self.socket.peek(&mut [0])?;
            let mut connection = locked(&self.connection);
            connection.read_tls(&mut &*self.socket)?;
            connection.process_new_packets().map_err(io::Error::other)?;
        }
    }
}

impl Write for Encrypted {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        locked(&self.connection).writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut connection = locked(&self.connection);
        while connection.wants_write() {
            connection.write_tls(&mut &*self.socket)?;
        }
        Ok(())
    }
}

fn explain(error: io::Error) -> anyhow::Error {
    match error.get_ref().and_then(|cause| cause.downcast_ref()) {
        Some(Error::InvalidCertificate(CertificateError::UnknownIssuer)) => {
            anyhow!("its certificate is not trusted: if it is your camera's own, set SSL_CERT_FILE to a copy of it")
        }
        Some(
            Error::InvalidCertificate(_)
            | Error::PeerIncompatible(_)
            | Error::AlertReceived(AlertDescription::HandshakeFailure | AlertDescription::ProtocolVersion),
        ) => anyhow!("its certificate or its ciphers are too old to be safe ({error})"),
        _ => anyhow!("the server does not answer with TLS on this port: try rtsp://"),
    }
}
