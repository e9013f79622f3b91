//! A database URL as the fields that a server takes.

use std::path::Path;

use crate::api::types::ConnectionConfig;
use crate::database_url::{self, DatabaseUrl, TlsMode, malformed};
use crate::profile::Environment;
use crate::wire::Secret;
use crate::{Error, Result, files};

#[derive(Debug)]
pub(super) struct Split {
    pub(super) config: ConnectionConfig,
    /// Whether to use TLS if the database offers it.
    pub(super) prefers_tls: bool,
    pub(super) warnings: Vec<String>,
}

pub(super) fn split(text: &str, environment: &Environment) -> Result<Split> {
    let DatabaseUrl::Network(mut url) = database_url::parse(text)? else {
        return Err(Error::usage("A server takes a postgres:// or mysql:// URL.")
            .with_hint("A SQLite file needs no server: add it with --url local."));
    };
    let [(host, port)] = url.hosts()?[..] else { return Err(malformed("a server takes only one host")) };
    // The server puts the host into a URL of its own as it stands.
    let host = if host.contains(':') { format!("[{host}]") } else { host.to_owned() };
    let mut config = ConnectionConfig {
        db_type: Some(url.dialect.db_type().to_owned()),
        host: Some(host).filter(|host| !host.is_empty()),
        port: Some(port.into()),
        database: url.take("dbname"),
        username: url.take("user"),
        password: url.take("password").map(Secret::from),
        ..ConnectionConfig::default()
    };

    let tls = url.tls_mode()?.unwrap_or(TlsMode::Prefer);
    let read = |path: String| files::read_text(Path::new(&path)).map(Secret::from);
    if tls != TlsMode::Disable {
        let authority = url.take("sslrootcert").filter(|path| path != "system");
        let key = url.take("sslkey").map(|path| environment.expand(&format!("@file:{path}")));
        config.ssl_ca_certificate = authority.map(read).transpose()?;
        config.ssl_client_certificate = url.take("sslcert").map(read).transpose()?;
        config.ssl_client_key = key.transpose()?;
        config.ssl_client_key_passphrase = url.take("sslpassword").map(Secret::from);
    }
    config.ssl = (!matches!(tls, TlsMode::Allow | TlsMode::Prefer)).then_some(tls != TlsMode::Disable);
    // Only a client certificate makes the server check the name, and only an authority makes it check anything.
    let is_mutual = config.ssl_client_certificate.is_some();
    let has_certificate = is_mutual || config.ssl_ca_certificate.is_some();
    if tls >= TlsMode::VerifyCa && !has_certificate {
        return Err(Error::usage("The URL asks to verify the database, and the server does that only with a CA file.")
            .with_hint("Add sslrootcert=FILE to the URL, or use sslmode=require to encrypt without verifying."));
    }
    let mut warnings = Vec::new();
    if tls == TlsMode::VerifyFull && !is_mutual {
        warnings.push("The server checks who issued the database's certificate, but not the name in it.".to_owned());
    }
    let unused = url.others(["host", "port", "sslmode", "ssl"]);
    warnings
        .extend(unused.map(|unused| format!("The URL is saved without {unused}, for which a server has no place.")));
    Ok(Split { prefers_tls: config.ssl.is_none() && !has_certificate, config, warnings })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(text: &str) -> Result<Split> {
        super::split(text, &Environment::default())
    }

    #[test]
    fn parts_are_decoded() {
        let config = split("mariadb://app%40eu:p%2Fw+d@db.example/my%20shop").unwrap().config;
        let texts = [config.db_type, config.host, config.database, config.username].map(Option::unwrap);
        assert_eq!(texts, ["mysql", "db.example", "my shop", "app@eu"]);
        assert_eq!((config.port, config.password), (Some(3306), Some("p/w+d".into())));
    }

    #[test]
    fn each_drivers_tls_option_is_read() {
        for (query, want) in [
            ("", None),
            ("sslmode=prefer", None),
            ("sslmode=disable", Some(false)),
            ("sslmode=require", Some(true)),
            ("ssl-mode=REQUIRED", Some(true)),
            ("useSSL=false&requireSSL=true", Some(true)),
        ] {
            assert_eq!(split(&format!("postgres://u@h/d?{query}")).unwrap().config.ssl, want, "{query}");
        }
    }

    #[test]
    fn a_server_takes_the_spellings_that_the_engine_does() {
        let Split { config, warnings, .. } = split("jdbc:postgresql://[::1]/d?username=u&password=a#b&c").unwrap();
        assert_eq!([config.host, config.username].map(Option::unwrap), ["[::1]", "u"]);
        assert_eq!(config.password, Some("a#b".into()));
        assert_eq!(warnings, ["The URL is saved without one of its parameters, for which a server has no place."]);
    }

    #[test]
    fn verification_is_never_dropped() {
        for query in ["sslmode=verify-full", "ssl-mode=VERIFY_CA", "sslmode=requir"] {
            assert!(split(&format!("mysql://u@h/d?{query}")).is_err(), "{query}");
        }
    }

    #[test]
    fn a_spilled_password_is_refused_unquoted() {
        for password in ["12/hunter2", "12?hunter2", "a@b/hunter2", "a/hunter2"] {
            let url = format!("postgres://u:{password}@h/d");
            assert!(!format!("{:?}", split(&url).unwrap_err()).contains("hunter2"));
        }
    }
}
