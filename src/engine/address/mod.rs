//! Where a database is and how to log in to it, settled from a URL, saved fields and the environment.

mod config;
mod parameters;
mod pgpass;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::api::types::Connection;
pub(super) use crate::database_url::TlsMode;
use crate::database_url::{self, DatabaseUrl};
use crate::profile::Environment;
use crate::wire::Secret;
use crate::{Dialect, Error, ErrorKind, Result};

/// The code of an error that SSH caused.
pub(super) const TUNNEL_FAILED: &str = "SSH_TUNNEL_FAILED";

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Address {
    /// A SQLite file, by its absolute path.
    File(PathBuf),
    Network(Box<Network>),
}

/// A PostgreSQL or MySQL database.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Network {
    pub dialect: Dialect,
    /// Tried in order. There is at least one.
    pub hosts: Vec<Host>,
    pub user: String,
    pub password: Option<Secret>,
    /// Empty for a MySQL login that selects none.
    pub database: String,
    pub tls: Tls,
    pub connect_timeout: Duration,
    /// The libpq parameters that the driver takes as they are.
    pub passed_on: Vec<(&'static str, String)>,
    pub ssh: Option<Ssh>,
}

/// A host name, an IP address, or the path of a Unix socket (for PostgreSQL, of its folder).
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Host {
    pub name: String,
    pub port: u16,
}

/// The certificates are PEM text.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Tls {
    pub mode: TlsMode,
    /// The only authorities to trust. Without them, the public ones are.
    pub authorities: Option<Secret>,
    /// The client's certificate and its key.
    pub identity: Option<(Secret, Secret)>,
}

/// The host that a tunnel goes through.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Ssh {
    pub host: String,
    pub port: Option<i64>,
    pub user: Option<String>,
    pub key: Option<Secret>,
    /// The key's passphrase, or else the user's password.
    pub secret: Option<Secret>,
}

/// The SQLite file that `database` names, as it is written, or `None` for the URL of a database server.
pub fn database_file(database: &str) -> Result<Option<PathBuf>> {
    Ok(match database_url::parse(database)? {
        DatabaseUrl::File(path) => Some(path),
        DatabaseUrl::Network(_) => None,
    })
}

impl Address {
    /// Reads a URL or the path of a file.
    pub fn parse(text: &str, environment: &Environment) -> Result<Self> {
        Self::settle(database_url::parse(text)?, None, environment)
    }

    fn settle(url: DatabaseUrl, ssh: Option<Ssh>, environment: &Environment) -> Result<Self> {
        Ok(match url {
            DatabaseUrl::File(path) => Self::File(absolute(&path, environment)?),
            DatabaseUrl::Network(parameters) => Self::Network(Box::new(parameters.settle(ssh, environment)?)),
        })
    }

    pub fn dialect(&self) -> Dialect {
        match self {
            Self::File(_) => Dialect::Sqlite,
            Self::Network(network) => network.dialect,
        }
    }

    /// A short name for the database.
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            Self::Network(network) if network.database.is_empty() => network.place(),
            Self::Network(network) => network.database.clone(),
        }
    }

    /// Identifies the database, with no user and no secret.
    pub fn key(&self) -> String {
        match self {
            Self::File(path) => format!("sqlite:{}", path.canonicalize().as_ref().unwrap_or(path).display()),
            Self::Network(network) => {
                let place = network.place().replace("localhost:", "127.0.0.1:");
                let via = network.ssh.as_ref().map(|ssh| format!(" via {}", ssh.host)).unwrap_or_default();
                format!("{}://{place}/{}{via}", network.dialect.db_type(), network.database)
            }
        }
    }

    /// The fields of a listed connection that say where it is.
    pub fn shown(&self) -> Connection {
        let shown = Connection { db_type: self.dialect().db_type().to_owned(), ..Default::default() };
        let network = match self {
            Self::File(path) => return Connection { database: Some(path.display().to_string()), ..shown },
            Self::Network(network) => network,
        };
        let ssl = network.tls.mode >= TlsMode::Require;
        let ssl_mode = match network.tls.mode {
            TlsMode::Disable => Some("none"),
            TlsMode::Allow | TlsMode::Prefer => None,
            _ if network.tls.identity.is_some() => Some("server-client"),
            _ => Some("server-only"),
        };
        Connection {
            host: network.hosts.first().map(|host| host.name.clone()),
            port: network.hosts.first().map(|host| host.port.into()),
            database: Some(network.database.clone()),
            username: Some(network.user.clone()),
            ssl_mode: ssl_mode.map(str::to_owned),
            ssl: Some(ssl),
            ..shown
        }
    }
}

impl Host {
    pub fn is_socket(&self) -> bool {
        self.name.starts_with('/')
    }
}

impl std::fmt::Display for Host {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { name, port } = self;
        if name.contains(':') { write!(f, "[{name}]:{port}") } else { write!(f, "{name}:{port}") }
    }
}

impl Network {
    fn place(&self) -> String {
        self.hosts.iter().map(Host::to_string).collect::<Vec<_>>().join(",")
    }

    /// Connects to the first host that will have us.
    pub async fn first_to_answer<'a, T, F>(&'a self, connect: impl Fn(&'a Host) -> F) -> Result<T>
    where
        F: Future<Output = Result<T>>,
    {
        let mut failure = self.unreachable("there is no host");
        for host in &self.hosts {
            match tokio::time::timeout(self.connect_timeout, connect(host)).await {
                Ok(Ok(link)) => return Ok(link),
                Ok(Err(error)) => failure = error,
                Err(_) => failure = self.unreachable("no answer came in time"),
            }
        }
        Err(failure)
    }

    /// The error for a connection that could not be made.
    pub fn unreachable(&self, reason: &str) -> Error {
        let message = format!("Cannot connect to {} at {}: {reason}.", self.dialect, self.place());
        let about_tls = ["certificate", "TLS", "tls", "SSL"].iter().any(|sign| reason.contains(sign));
        Error::new(ErrorKind::Unreachable, message).with_hint(if about_tls {
            "Check `sslmode` and the host name. For a private authority, give its PEM file in `sslrootcert`."
        } else {
            "Check that the database is running, and the host, the port and your network."
        })
    }

    /// The error for a login that the database turned down.
    pub fn refused(&self, reason: &str) -> Error {
        Error::new(ErrorKind::Denied, format!("{} at {} refused the login: {reason}.", self.dialect, self.place()))
            .with_hint("Check the user, the password and the database's name. In a URL, percent-encode them.")
    }
}

/// `path` from the root, with a leading `~` expanded: no shell does that in the middle of a URL.
fn absolute(path: &Path, environment: &Environment) -> Result<PathBuf> {
    match path.strip_prefix("~") {
        Ok(under_home) => Ok(environment.home()?.join(under_home)),
        Err(_) => std::path::absolute(path).map_err(|cause| Error::file("find", path, cause)),
    }
}
