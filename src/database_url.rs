//! Reads a database URL. The `url` crate cannot: it rejects several hosts, and a user with no host.
//!
//! No error here repeats the text, since any part of a mistyped URL may be the password.

use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use percent_encoding::percent_decode_str;

use crate::{Dialect, Error, Result};

/// Other drivers' names for libpq's parameters, and for the switches that turn TLS on or off.
const ALIASES: [(&str, &str); 6] = [
    ("host", "socket unixsocket socketpath"),
    ("user", "username"),
    ("dbname", "database"),
    ("ssl", "tls usessl requiressl sslaccept"),
    ("sslrootcert", "sslca"),
    ("schema", "currentschema searchpath"),
];

/// A database as its URL gives it, with every gap still open.
pub(crate) enum DatabaseUrl {
    File(PathBuf),
    Network(Parameters),
}

/// Connection parameters under libpq's names, in lower case and without `-` and `_`. Several hosts, and their ports,
/// are joined by commas.
pub(crate) struct Parameters {
    pub dialect: Dialect,
    values: IndexMap<String, String>,
    /// Whether a bare `&` in a password could have made a piece of it a parameter.
    has_secret_names: bool,
}

/// libpq's `sslmode`, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum TlsMode {
    Disable,
    Allow,
    Prefer,
    Require,
    VerifyCa,
    VerifyFull,
}

impl Parameters {
    pub fn new(dialect: Dialect) -> Self {
        Self { dialect, values: IndexMap::new(), has_secret_names: false }
    }

    /// Sets a parameter, unless `value` is empty.
    pub fn set(&mut self, name: &str, value: String) {
        if !value.is_empty() {
            self.values.insert(plain(name), value);
        }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.values.get(&plain(name)).map(String::as_str).filter(|value| !value.is_empty())
    }

    pub fn take(&mut self, name: &str) -> Option<String> {
        self.values.shift_remove(&plain(name)).filter(|value| !value.is_empty())
    }

    /// What to call the parameters that are none of `known`, if there are any.
    pub fn others<'a>(&self, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
        let known: Vec<_> = known.into_iter().map(plain).collect();
        let names = self.values.keys().filter(|name| !known.contains(name));
        match names.map(|name| format!("`{name}`")).collect::<Vec<_>>().as_slice() {
            [] => None,
            _ if self.has_secret_names => Some("one of its parameters".to_owned()),
            [name] => Some(format!("the parameter {name}")),
            names => Some(format!("the parameters {}", names.join(", "))),
        }
    }

    /// Each host with its port. A name is empty where the URL has none.
    pub fn hosts(&self) -> Result<Vec<(&str, u16)>> {
        let port = |port: &str| match port {
            "" if self.dialect == Dialect::Postgres => Ok(5432),
            "" => Ok(3306),
            digits => digits.parse().map_err(|_| malformed("the port is not a number up to 65535")),
        };
        let [names, ports] = ["host", "port"].map(|name| self.get(name).unwrap_or_default().split(','));
        names.zip(ports.cycle()).map(|(name, digits)| Ok((name, port(digits)?))).collect()
    }

    /// The strictest that any parameter asks for, as in Prisma's `sslmode=require&sslaccept=strict`.
    pub fn tls_mode(&self) -> Result<Option<TlsMode>> {
        let [mode, switch] = ["sslmode", "ssl"].map(|name| self.get(name).map(tls_mode).transpose());
        Ok(mode?.max(switch?))
    }
}

/// Reads a URL, or the path of a SQLite file.
pub(crate) fn parse(text: &str) -> Result<DatabaseUrl> {
    let url = text.trim().trim_start_matches("jdbc:");
    let (scheme, rest) = url.split_once(':').unwrap_or_default();
    // SQLAlchemy names its driver after a plus sign.
    let dialect = match scheme.split('+').next().unwrap_or_default().to_ascii_lowercase().as_str() {
        "postgres" | "postgresql" => Dialect::Postgres,
        "mysql" | "mysql2" | "mariadb" => Dialect::MySql,
        "sqlite" | "sqlite3" | "file" => {
            let path = rest.strip_prefix("//").unwrap_or(rest);
            return file(&decoded(path.split('?').next().unwrap_or_default())?);
        }
        _ => return file(text),
    };
    network(dialect, rest.strip_prefix("//").ok_or_else(|| malformed("`//` is missing after the scheme"))?)
}

fn file(path: &str) -> Result<DatabaseUrl> {
    let may_be_login = path.contains(['@', '=']) || path.contains(":/");
    if path.is_empty() || (may_be_login && !Path::new(path).exists()) {
        return Err(Error::usage("The database is neither a URL of a known kind nor a file that exists.")
            .with_hint("Give postgres://USER@HOST/NAME, mysql://USER@HOST/NAME, or the path of a SQLite file."));
    }
    Ok(DatabaseUrl::File(path.into()))
}

fn network(dialect: Dialect, rest: &str) -> Result<DatabaseUrl> {
    let (before_query, query) = rest.split_once('?').unwrap_or((rest, ""));
    let (authority, database) = before_query.split_once('/').unwrap_or((before_query, ""));
    // A `/` or `?` left bare in a password ends the host early, and the rest of it would pass for a name.
    let pairs = query.split('&').filter(|pair| !pair.is_empty()).map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    let is_login = |name: &str| matches!(canonical(name).as_str(), "user" | "password");
    let spills = |(name, value): (&str, &str)| name.contains('@') || (value.contains('@') && !is_login(name));
    if database.contains('@') || (database.is_empty() && pairs.clone().any(spills)) {
        return Err(malformed("there is a `/` or `?` in the user or password, or an `@` after the host"));
    }
    let (login, hosts) = authority.rsplit_once('@').unwrap_or(("", authority));
    let (user, password) = login.split_once(':').unwrap_or((login, ""));
    let (names, ports): (Vec<_>, Vec<_>) = hosts.split(',').map(host_and_port).unzip();

    let mut parameters = Parameters::new(dialect);
    parameters.set("user", decoded(user)?);
    parameters.set("password", decoded(password)?);
    parameters.set("host", decoded(&names.join(","))?);
    parameters.set("port", ports.join(","));
    parameters.set("dbname", decoded(database)?);
    parameters.has_secret_names = query.contains('@') || query.to_ascii_lowercase().contains("password");
    for (name, value) in pairs {
        let (name, value) = (canonical(name), decoded(value)?);
        // JDBC has two switches, as in `useSSL=true&requireSSL=false`.
        let earlier = parameters.get("ssl").filter(|_| name == "ssl").map(tls_mode).transpose()?;
        if value.is_empty() || (earlier.is_some() && earlier >= Some(tls_mode(&value)?)) {
            parameters.values.entry(name).or_default();
        } else {
            parameters.set(&name, value);
        }
    }
    Ok(DatabaseUrl::Network(parameters))
}

fn plain(name: &str) -> String {
    name.replace(['-', '_'], "").to_ascii_lowercase()
}

fn canonical(name: &str) -> String {
    let name = plain(name);
    let known = ALIASES.iter().find(|(_, aliases)| aliases.split(' ').any(|alias| alias == name));
    known.map_or(name, |(known, _)| (*known).to_owned())
}

fn host_and_port(text: &str) -> (&str, &str) {
    match text.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        Some((address, rest)) => (address, rest.trim_start_matches(':')),
        None => text.split_once(':').unwrap_or((text, "")),
    }
}

fn decoded(text: &str) -> Result<String> {
    let text = percent_decode_str(text).decode_utf8().ok().filter(|text| !text.contains('\0'));
    text.map(Into::into).ok_or_else(|| malformed("a `%` escape does not stand for text"))
}

pub(crate) fn malformed(reason: &str) -> Error {
    Error::usage(format!("The database URL cannot be read: {reason}.")).with_hint(
        "Its form is SCHEME://USER:PASSWORD@HOST:PORT/NAME?sslmode=MODE. In a password, write / as %2F, ? as %3F and % as %25.",
    )
}

/// libpq's modes, and their names in MySQL's client, the server's form and common drivers.
fn tls_mode(text: &str) -> Result<TlsMode> {
    Ok(match plain(text).replace(' ', "").as_str() {
        "disable" | "disabled" | "none" | "false" | "0" => TlsMode::Disable,
        "allow" => TlsMode::Allow,
        "prefer" | "preferred" => TlsMode::Prefer,
        "require"
        | "required"
        | "true"
        | "1"
        | "serveronly"
        | "serverclient"
        | "noverify"
        | "skipverify"
        | "acceptinvalidcerts"
        | r#"{"rejectunauthorized":false}"# => TlsMode::Require,
        "verifyca" => TlsMode::VerifyCa,
        "verifyfull" | "verifyidentity" | "strict" | r#"{"rejectunauthorized":true}"# => TlsMode::VerifyFull,
        _ => return Err(malformed("`sslmode` is none of disable, allow, prefer, require, verify-ca and verify-full")),
    })
}
