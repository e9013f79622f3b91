//! The address of a saved connection: its URL, if it has one, with each of its own fields laid over that.

use super::{Address, Ssh, absolute};
use crate::api::types::ConnectionConfig;
use crate::database_url::{self, DatabaseUrl, Parameters, TlsMode};
use crate::profile::Environment;
use crate::wire::Secret;
use crate::{Dialect, Error, Result, files};

impl Address {
    /// Expands the references in `config` as they stand now.
    pub fn of_config(config: &ConnectionConfig, environment: &Environment) -> Result<Self> {
        let expanded = |text: Option<&str>| text.map(|text| environment.expand(text)).transpose();
        let plain =
            |text: &Option<String>| Ok::<_, Error>(expanded(text.as_deref())?.map(|text| text.expose().to_owned()));
        let secret =
            |text: &Option<Secret>| expanded(text.as_ref().map(Secret::expose).filter(|text| !text.is_empty()));
        // A certificate is public, so its file need not be private.
        let certificate = |text: &Option<Secret>| match environment.file_in(text.as_ref().map_or("", Secret::expose))? {
            Some(path) => files::read_text(&path).map(|pem| Some(pem.into())),
            None => secret(text),
        };

        let mut draft = match (secret(&config.url)?, config.db_type.as_deref().map(Dialect::from_db_type).transpose()?)
        {
            (Some(url), _) => database_url::parse(url.expose())?,
            (None, Some(Dialect::Sqlite)) => database_url::parse(&plain(&config.database)?.unwrap_or_default())?,
            (None, Some(dialect)) => DatabaseUrl::Network(Parameters::new(dialect)),
            (None, None) => {
                return Err(Error::usage("The connection has neither a URL nor a database type.")
                    .with_hint("Give `url`, or `dbType` with the host, database and user."));
            }
        };
        match &mut draft {
            DatabaseUrl::File(path) if config.url.is_some() => {
                *path = plain(&config.database)?.map_or(path.clone(), Into::into)
            }
            DatabaseUrl::File(_) => {}
            DatabaseUrl::Network(parameters) => {
                // A mode of its own settles TLS. The switch only turns it on, and weakens nothing.
                if config.ssl_mode.is_some() {
                    parameters.take("ssl");
                } else if config.ssl == Some(true) && parameters.tls_mode()? < Some(TlsMode::Require) {
                    parameters.set("ssl", "require".to_owned());
                }
                for (name, value) in [
                    ("host", plain(&config.host)?),
                    ("port", config.port.map(|port| port.to_string())),
                    ("dbname", plain(&config.database)?),
                    ("user", plain(&config.username)?),
                    ("sslmode", config.ssl_mode.clone()),
                ] {
                    parameters.set(name, value.unwrap_or_default());
                }
                for (name, value) in [
                    ("password", secret(&config.password)?),
                    ("sslrootcert", certificate(&config.ssl_ca_certificate)?),
                    ("sslcert", certificate(&config.ssl_client_certificate)?),
                    ("sslkey", secret(&config.ssl_client_key)?),
                ] {
                    parameters.set(name, value.unwrap_or_default().expose().to_owned());
                }
            }
        }

        let mut ssh = None;
        if config.ssh_enabled == Some(true) {
            let no_host = || Error::usage("The SSH tunnel has no host.").with_hint("Give `sshHost`.");
            let by_password = config.ssh_auth_type.as_deref() == Some("PASSWORD");
            ssh = Some(Ssh {
                host: plain(&config.ssh_host)?.ok_or_else(no_host)?,
                port: config.ssh_port,
                user: plain(&config.ssh_username)?,
                key: if by_password { None } else { secret(&config.ssh_private_key)? },
                secret: secret(if by_password { &config.ssh_password } else { &config.ssh_passphrase })?,
            });
        }
        Self::settle(draft, ssh, environment)
    }

    /// `config` with its relative paths made absolute, so that it works from any folder.
    pub fn anchored(mut config: ConnectionConfig, environment: &Environment) -> Result<ConnectionConfig> {
        let given = config.database.as_deref().or(config.url.as_ref().map(Secret::expose)).unwrap_or_default();
        if let Self::File(path) = Self::of_config(&config, environment)?
            && !Environment::is_reference(given)
        {
            config.db_type = Some(Dialect::Sqlite.db_type().to_owned());
            (config.url, config.database) = (None, Some(path.display().to_string()));
        }
        let secrets = [
            &mut config.url,
            &mut config.password,
            &mut config.ssl_ca_certificate,
            &mut config.ssl_client_certificate,
            &mut config.ssl_client_key,
            &mut config.ssh_password,
            &mut config.ssh_private_key,
            &mut config.ssh_passphrase,
        ];
        for secret in secrets.into_iter().flatten() {
            if let Some(path) = environment.file_in(secret.expose())? {
                *secret = format!("@file:{}", absolute(&path, environment)?.display()).into();
            }
        }
        Ok(config)
    }
}
