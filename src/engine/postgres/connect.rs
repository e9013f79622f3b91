//! Opening a connection to PostgreSQL.

use std::net::{IpAddr, Ipv4Addr};
use std::time::Duration;

use tokio_postgres::Config;
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::{Postgres, cancel, tls};
use crate::engine::address::{Host, Network, TlsMode};
use crate::engine::link::{Flavour, Link, Peer, Server};
use crate::engine::tunnel::Tunnel;
use crate::error::root_cause;
use crate::{Error, Result};

pub(in crate::engine) async fn connect(network: &Network) -> Result<Box<dyn Link>> {
    let tls = MakeRustlsConnect::new(tls::client_config(&network.tls)?);
    Ok(Box::new(network.first_to_answer(|host| connect_to(network, host, &tls)).await?))
}

async fn connect_to(network: &Network, host: &Host, tls: &MakeRustlsConnect) -> Result<Postgres> {
    let mut config = config(network)?;
    let tunnel = Tunnel::open(network, host).await?;
    match &tunnel {
        Some(tunnel) => config.host(&host.name).hostaddr(IpAddr::V4(Ipv4Addr::LOCALHOST)).port(tunnel.port),
        None => config.host(&host.name).port(host.port),
    };
    // As in libpq, `allow` and `prefer` try the other way when the first is turned down.
    let (first, second) = match network.tls.mode {
        _ if host.is_socket() => (SslMode::Disable, None),
        TlsMode::Disable => (SslMode::Disable, None),
        TlsMode::Allow => (SslMode::Disable, Some(SslMode::Require)),
        TlsMode::Prefer => (SslMode::Prefer, Some(SslMode::Disable)),
        _ => (SslMode::Require, None),
    };
    let mut connected = config.ssl_mode(first).connect(tls.clone()).await;
    if let (Err(cause), Some(second)) = (&connected, second)
        && (cause.code().is_some_and(|code| code.code() == "28000") || cause.to_string().contains("TLS"))
    {
        connected = config.ssl_mode(second).connect(tls.clone()).await.or(connected);
    }
    let explain =
        |cause| tunnel.as_ref().and_then(|tunnel| tunnel.failure()).unwrap_or_else(|| failure(network, &cause));
    let (client, connection) = connected.map_err(explain)?;

    let server = Server::new(Flavour::Postgres, connection.parameter("server_version").unwrap_or_default());
    let has_odd_escapes = connection.parameter("standard_conforming_strings") == Some("off");
    tokio::spawn(connection);
    let stopper = cancel::stopper(client.cancel_token(), host.clone(), tunnel, tls.clone());
    Ok(Postgres { client, peer: Peer { server, stopper, has_odd_escapes }, probing: false, spoiled: false })
}

fn config(network: &Network) -> Result<Config> {
    let quoted = |value: &str| value.replace('\\', "\\\\").replace('\'', "\\'");
    let pairs = network.passed_on.iter().map(|(name, value)| format!(" {name}='{}'", quoted(value)));
    let text: String = std::iter::once("application_name=deepsql".to_owned()).chain(pairs).collect();
    let mut config: Config = text.parse().map_err(|cause| {
        Error::usage(format!("The database URL cannot be used: {}.", root_cause(&cause)))
            .with_hint("Give the parameter one of the values that libpq documents.")
    })?;
    config.user(&network.user).dbname(&network.database).keepalives_idle(Duration::from_secs(30));
    if let Some(password) = &network.password {
        config.password(password.expose());
    }
    Ok(config)
}

fn failure(network: &Network, cause: &tokio_postgres::Error) -> Error {
    match cause.as_db_error() {
        Some(said) if said.code().code().starts_with(['2', '3', '4']) => {
            network.refused(said.message()).with_code(said.code().code())
        }
        Some(said) => network.unreachable(said.message()).with_code(said.code().code()),
        None if root_cause(cause) == "password missing" => network
            .refused("it wants a password, and there is none")
            .with_hint("Give it in the URL, in PGPASSWORD, or in a ~/.pgpass that only you can read."),
        None => network.unreachable(&root_cause(cause)),
    }
}
