//! Encrypts the connection to an `rtsps` server, and checks the server's certificate.

use std::{env, io, net::TcpStream, sync::Arc};

use anyhow::{Context, Result, anyhow};
use rustls::{
    ClientConfig, ClientConnection, DigitallySignedStruct, Error, SignatureScheme, StreamOwned,
    client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
    pki_types::{CertificateDer, ServerName, UnixTime, pem::PemObject},
};
use rustls_platform_verifier::Verifier;

use crate::web::cryptography;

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
        self.system.verify_server_cert(certificate, intermediates, name, ocsp, now)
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

/// Returns once the server has proved that it is `host`.
pub(super) fn encrypt(mut socket: TcpStream, host: &str) -> Result<StreamOwned<ClientConnection, TcpStream>> {
    let builder = ClientConfig::builder_with_provider(cryptography()).with_safe_default_protocol_versions()?;
    let config = builder.dangerous().with_custom_certificate_verifier(Arc::new(Trust::load()?)).with_no_client_auth();
    let mut connection = ClientConnection::new(Arc::new(config), host.to_owned().try_into()?)?;
    connection.complete_io(&mut socket).map_err(explain)?;
    Ok(StreamOwned::new(connection, socket))
}

fn explain(error: io::Error) -> anyhow::Error {
    match error.get_ref().and_then(|cause| cause.downcast_ref()) {
        Some(Error::InvalidCertificate(_)) => {
            anyhow!("its certificate is not trusted: set SSL_CERT_FILE to a copy of it, or to its authority's")
        }
        _ => anyhow!("cannot encrypt the connection: {error}"),
    }
}
