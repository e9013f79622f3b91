//! The one place that chooses the cryptography and decides which certificates to trust.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use rustls::client::WebPkiServerVerifier;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{self, CryptoProvider};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme};
use rustls_platform_verifier::Verifier;

use crate::{Error, ErrorKind, Result, files};

/// Ring, because aws-lc spends about 30 ms seeding itself on the first handshake. The price is that ring has no
/// post-quantum key exchange, which is why rustls deprecates it.
#[allow(deprecated)]
pub(crate) fn provider() -> Arc<CryptoProvider> {
    use crypto::ring::kx_group::{SECP256R1, SECP384R1, X25519};
    // The first is sent unasked. By default that is P-384, which takes each side over a millisecond.
    Arc::new(CryptoProvider { kx_groups: vec![X25519, SECP256R1, SECP384R1], ..crypto::ring::default_provider() })
}

/// The settings for talking to a DeepSQL server: the system's authorities, and those in `ca_file`.
pub(super) fn client_config(ca_file: Option<&Path>, is_https: bool) -> Result<ClientConfig> {
    let extra = match ca_file {
        Some(path) => certificates(&files::read_text(path)?, &path.display().to_string())?,
        None => Vec::new(),
    };
    let roots = Arc::new(SystemRoots::with(extra));
    if is_https && ca_file.is_none() {
        // They load while the connection is made. Without the thread, the handshake loads them.
        let roots = roots.clone();
        let _ = std::thread::Builder::new().spawn(move || roots.verifier().is_ok());
    }
    let builder = ClientConfig::builder_with_provider(provider()).with_safe_default_protocol_versions();
    let builder = builder.map_err(|cause| Error::new(ErrorKind::Failed, format!("Cannot set up TLS: {cause}")))?;
    Ok(builder.dangerous().with_custom_certificate_verifier(roots).with_no_client_auth())
}

/// The certificates in `pem`, which errors call `name`. There must be at least one.
pub(crate) fn certificates(pem: &str, name: &str) -> Result<Vec<CertificateDer<'static>>> {
    let found = CertificateDer::pem_slice_iter(pem.as_bytes()).collect::<Result<Vec<_>, _>>();
    found.ok().filter(|found| !found.is_empty()).ok_or_else(|| {
        Error::new(ErrorKind::File, format!("{name} holds no readable certificate."))
            .with_hint("Give it in PEM form, starting with `-----BEGIN CERTIFICATE-----`.")
    })
}

/// The platform's verifier, made on first use: loading its roots takes milliseconds that plain HTTP should not pay.
#[derive(Debug)]
pub(crate) struct SystemRoots {
    provider: Arc<CryptoProvider>,
    extra: Vec<CertificateDer<'static>>,
    verifier: OnceLock<Result<Verifier, rustls::Error>>,
}

impl SystemRoots {
    pub(crate) fn with(extra: Vec<CertificateDer<'static>>) -> Self {
        Self { provider: provider(), extra, verifier: OnceLock::new() }
    }

    fn verifier(&self) -> Result<&Verifier, rustls::Error> {
        let verifier = self.verifier.get_or_init(|| Verifier::new_with_extra_roots(self.extra.clone(), provider()));
        verifier.as_ref().map_err(Clone::clone)
    }
}

impl ServerCertVerifier for SystemRoots {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        // A certificate from a private authority needs none of the system's roots.
        let mut private = RootCertStore::empty();
        private.add_parsable_certificates(self.extra.iter().cloned());
        if let Ok(verifier) = WebPkiServerVerifier::builder_with_provider(private.into(), provider()).build()
            && let Ok(verified) = verifier.verify_server_cert(certificate, intermediates, name, ocsp, now)
        {
            return Ok(verified);
        }
        self.verifier()?.verify_server_cert(certificate, intermediates, name, ocsp, now)
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls12_signature(
            message,
            certificate,
            signature,
            &self.provider.signature_verification_algorithms,
        )
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls13_signature(
            message,
            certificate,
            signature,
            &self.provider.signature_verification_algorithms,
        )
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.provider.signature_verification_algorithms.supported_schemes()
    }
}
