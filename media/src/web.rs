//! The settings that all of haarscope's connections share.

use std::{sync::Arc, time::Duration};

use rustls::crypto::CryptoProvider;
use ureq::{
    Agent,
    config::ConfigBuilder,
    tls::{RootCerts, TlsConfig},
    typestate::AgentScope,
};

pub(crate) fn cryptography() -> Arc<CryptoProvider> {
    #[allow(deprecated, reason = "its replacement, aws-lc, takes minutes to build")]
    Arc::new(rustls::crypto::ring::default_provider())
}

/// Starts the settings of an HTTP client that follows no redirect, and gives up on a server that is silent for `timeout`.
pub fn client_settings(timeout: Duration) -> ConfigBuilder<AgentScope> {
    // The system's certificates include those of a company's proxy, which a built-in list would not.
    let tls =
        TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).unversioned_rustls_crypto_provider(cryptography());
    Agent::config_builder()
        .tls_config(tls.build())
        .http_status_as_error(false)
        .max_redirects(0)
        .user_agent(concat!("haarscope/", env!("CARGO_PKG_VERSION")))
        .timeout_resolve(Some(timeout))
        .timeout_connect(Some(timeout))
        .timeout_per_read(Some(timeout))
}
