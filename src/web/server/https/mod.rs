//! HTTPS, with a certificate from an authority or from a school's own files.

mod authority;
mod own;

use std::sync::Arc;

use futures_util::future::BoxFuture;
use rustls_acme::acme::ACME_TLS_ALPN_NAME;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::{self, CryptoProvider};
use tokio_rustls::rustls::server::ResolvesServerCert;

pub struct Https {
    pub(super) acceptor: TlsAcceptor,
    /// Runs for as long as the server does.
    pub(super) renewal: BoxFuture<'static, ()>,
    /// Those that the certificate is for.
    pub names: Vec<String>,
}

const HAS_VERSIONS: &str = "the provider has TLS 1.2 and 1.3";

#[expect(
    deprecated,
    reason = "ring has no post-quantum keys, but it builds anywhere with only a C compiler"
)]
fn provider() -> Arc<CryptoProvider> {
    Arc::new(crypto::ring::default_provider())
}

fn acceptor(certificate: Arc<dyn ResolvesServerCert>) -> TlsAcceptor {
    let builder =
        ServerConfig::builder_with_provider(provider()).with_safe_default_protocol_versions();
    let mut config =
        builder.expect(HAS_VERSIONS).with_no_client_auth().with_cert_resolver(certificate);
    // By the second an authority checks that the name is ours, and the handshake is all that it needs.
    config.alpn_protocols = vec![b"http/1.1".to_vec(), ACME_TLS_ALPN_NAME.to_vec()];
    Arc::new(config).into()
}
