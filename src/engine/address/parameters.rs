//! What fills the gaps in a database's connection parameters.

use std::path::Path;
use std::time::Duration;

use super::{Host, Network, Ssh, Tls, absolute, pgpass};
use crate::database_url::{Parameters, TlsMode, malformed};
use crate::profile::Environment;
use crate::wire::Secret;
use crate::{Dialect, Error, Result, files};

const CONNECT_SECONDS: u64 = 10;
const PEM: &str = "-----BEGIN";

/// Each parameter, and PostgreSQL's variable for it.
const KNOWN: &[(&str, &str)] = &[
    ("host", "PGHOST"),
    ("port", "PGPORT"),
    ("user", "PGUSER"),
    ("password", "PGPASSWORD"),
    ("passfile", "PGPASSFILE"),
    ("dbname", "PGDATABASE"),
    ("sslmode", "PGSSLMODE"),
    ("ssl", ""),
    ("sslrootcert", "PGSSLROOTCERT"),
    ("sslcert", "PGSSLCERT"),
    ("sslkey", "PGSSLKEY"),
    ("connect_timeout", "PGCONNECT_TIMEOUT"),
    ("options", "PGOPTIONS"),
    ("application_name", "PGAPPNAME"),
    ("channel_binding", "PGCHANNELBINDING"),
    ("sslnegotiation", "PGSSLNEGOTIATION"),
    ("target_session_attrs", "PGTARGETSESSIONATTRS"),
    ("schema", ""),
];
const PASSED_ON: [&str; 5] =
    ["options", "application_name", "channel_binding", "sslnegotiation", "target_session_attrs"];

/// Settings of other drivers and their pools, which mean nothing here. Any other name could be a mistyped `sslmode`.
const IGNORED: &str = "pgbouncer supa connectionlimit pooltimeout pool poolmaxconns sockettimeout statementcachesize \
    preparethreshold preparedstatements charset encoding clientencoding characterencoding useunicode collation parsetime \
    loc servertimezone timezone allowpublickeyretrieval reconnect autoreconnect keepalives keepalivesidle \
    keepalivesinterval keepalivescount tcpusertimeout fallbackapplicationname sslsni sslcompression uselibpqcompat";

impl Parameters {
    pub(super) fn settle(mut self, ssh: Option<Ssh>, environment: &Environment) -> Result<Network> {
        if let Some(unknown) = self.others(KNOWN.iter().map(|(name, _)| *name).chain(IGNORED.split(' '))) {
            return Err(malformed(&format!("deepsql does not know {unknown}")));
        }
        let postgres = self.dialect == Dialect::Postgres;
        for (name, variable) in if postgres { KNOWN } else { &[("password", "MYSQL_PWD")] } {
            if let Some(value) = environment.get(variable).filter(|_| self.get(name).is_none()) {
                self.set(name, value.to_owned());
            }
        }

        let user =
            self.get("user").or_else(|| ["USER", "LOGNAME", "USERNAME"].iter().find_map(|name| environment.get(name)));
        let user = user.ok_or_else(|| malformed("it names no user"))?.to_owned();
        let database = self.get("dbname").unwrap_or(if postgres { &user } else { "" }).to_owned();
        let hosts: Vec<_> = self.hosts()?.into_iter().map(|(name, port)| self.host(name, port)).collect();
        let password = match (self.get("password"), hosts.first()) {
            (None, Some(host)) if postgres => pgpass::find(self.get("passfile"), host, &database, &user, environment)?,
            (given, _) => given.map(Secret::from),
        };
        let seconds = self.get("connect_timeout").map(str::parse::<u32>).transpose();
        let seconds = seconds.map_err(|_| malformed("`connect_timeout` is not a number of seconds"))?;
        if let Some(schema) = self.get("schema").filter(|schema| postgres && *schema != "public") {
            let path = schema.split(',').map(|name| self.dialect.quote(name)).collect::<Vec<_>>().join(",");
            let path = path.replace('\\', "\\\\").replace(' ', "\\ ");
            self.set("options", format!("{} -c search_path={path}", self.get("options").unwrap_or_default()));
        }
        Ok(Network {
            dialect: self.dialect,
            tls: self.tls(environment)?,
            connect_timeout: Duration::from_secs(
                seconds.filter(|seconds| *seconds > 0).map_or(CONNECT_SECONDS, u64::from),
            ),
            passed_on: PASSED_ON.into_iter().filter_map(|name| Some((name, self.get(name)?.to_owned()))).collect(),
            hosts,
            user,
            password,
            database,
            ssh,
        })
    }

    /// With no name, libpq uses the socket in the folder that it was built with.
    fn host(&self, name: &str, port: u16) -> Host {
        let folders = ["/var/run/postgresql", "/tmp"].into_iter().filter(|_| self.dialect == Dialect::Postgres);
        let mut sockets = folders.filter(|folder| Path::new(&format!("{folder}/.s.PGSQL.{port}")).exists());
        Host { name: if name.is_empty() { sockets.next().unwrap_or("localhost") } else { name }.to_owned(), port }
    }

    fn tls(&self, environment: &Environment) -> Result<Tls> {
        let system = self.get("sslrootcert") == Some("system");
        let mode = self.tls_mode()?.unwrap_or(if system { TlsMode::VerifyFull } else { TlsMode::Prefer });
        if mode == TlsMode::Disable {
            return Ok(Tls { mode, authorities: None, identity: None });
        }
        let read = |name: &str, usual: &str| -> Result<Option<Secret>> {
            let path = match self.get(name) {
                Some(pem) if pem.contains(PEM) => return Ok(Some(pem.into())),
                Some(path) => absolute(Path::new(path), environment)?,
                None => match environment.home().map(|home| home.join(".postgresql").join(usual)) {
                    Ok(path) if self.dialect == Dialect::Postgres && path.is_file() => path,
                    _ => return Ok(None),
                },
            };
            Ok(Some(files::read_text(&path)?.into()))
        };
        let authorities = if system { None } else { read("sslrootcert", "root.crt")? };
        let identity = match (read("sslcert", "postgresql.crt")?, read("sslkey", "postgresql.key")?) {
            (Some(certificate), Some(key)) => Some((certificate, key)),
            (Some(_), None) => return Err(malformed("`sslcert` needs `sslkey`")),
            (None, _) => None,
        };
        if authorities.is_none() && (mode == TlsMode::VerifyCa || (system && mode != TlsMode::VerifyFull)) {
            // Anybody can get a certificate from a public authority, so with those only the name proves anything.
            return Err(Error::usage("This `sslmode` needs the certificate of the database's own authority.")
                .with_hint("Give its PEM file in `sslrootcert`, or use sslmode=verify-full with the public ones."));
        }
        Ok(Tls { mode, authorities, identity })
    }
}
