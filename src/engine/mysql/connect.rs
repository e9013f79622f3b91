//! Opening a connection to MySQL or MariaDB.

use std::sync::Arc;
use std::time::Duration;

use mysql_async::prelude::Queryable;
use mysql_async::{ClientIdentity, Conn, DriverError, IoError, OptsBuilder, SslOpts};

use super::MySql;
use crate::engine::address::{Host, Network, Tls, TlsMode};
use crate::engine::link::{Flavour, Link, Peer, Server, Stop};
use crate::engine::tunnel::Tunnel;
use crate::error::root_cause;
use crate::wire::Secret;
use crate::{Error, Result, limits};

/// The driver skips the name check only for an error whose text holds this word. rustls's text quotes the name that
/// was expected, and is given only after the chain has passed.
const ANY_NAME: &str = "NotValidForName";

pub(in crate::engine) async fn connect(network: &Network) -> Result<Box<dyn Link>> {
    Ok(Box::new(network.first_to_answer(|host| connect_to(network, host)).await?))
}

async fn connect_to(network: &Network, host: &Host) -> Result<MySql> {
    let tunnel = Tunnel::open(network, host).await?;
    let options = OptsBuilder::default()
        .user(Some(&network.user))
        .pass(network.password.as_ref().map(Secret::expose))
        .db_name(Some(&network.database).filter(|name| !name.is_empty()))
        .prefer_socket(false)
        .tcp_keepalive(Some(Duration::from_secs(30)))
        // Given, these two are not asked for.
        .max_allowed_packet(Some(limits::REPLY_BYTES))
        .wait_timeout(Some(28_800))
        // Cloud logins with a token need it. It is safe only with a server that has proved who it is.
        .enable_cleartext_plugin(network.tls.mode >= TlsMode::VerifyCa);
    let options = match &tunnel {
        Some(tunnel) => options.ip_or_hostname("127.0.0.1").tcp_port(tunnel.port),
        None if host.is_socket() => options.socket(Some(&host.name)),
        None => options.ip_or_hostname(&host.name).tcp_port(host.port),
    };

    let (mode, secure) = (network.tls.mode, tls_options(&network.tls, &host.name));
    let first = Some(secure.clone()).filter(|_| mode != TlsMode::Disable && !host.is_socket());
    let mut connected = Conn::new(options.clone().ssl_opts(first)).await;
    if let Err(cause) = &connected {
        let no_tls = matches!(cause, mysql_async::Error::Driver(DriverError::NoClientSslFlagFromServer));
        let bad_tls =
            matches!(cause, mysql_async::Error::Io(IoError::Tls(_))) || cause.to_string().contains("certificate");
        if secure.skip_domain_validation() && cause.to_string().contains("not valid for name") {
            connected = Conn::new(options.ssl_opts(secure.with_danger_tls_hostname_override(Some(ANY_NAME)))).await;
        } else if mode <= TlsMode::Prefer && (no_tls || bad_tls) {
            connected = Conn::new(options).await;
        }
    }
    let explain =
        |cause| tunnel.as_ref().and_then(|tunnel| tunnel.failure()).unwrap_or_else(|| failure(network, &cause));
    let mut connection = connected.map_err(explain)?;

    let facts = connection.query_first("SELECT VERSION(), @@sql_mode").await.map_err(explain)?;
    let (version, sql_mode): (String, String) = facts.unwrap_or_default();
    let has_odd_escapes = sql_mode.contains("NO_BACKSLASH_ESCAPES") || sql_mode.contains("ANSI_QUOTES");
    let server = Server::new(if version.contains("MariaDB") { Flavour::MariaDb } else { Flavour::MySql }, &version);
    let way = Arc::new((connection.opts().clone(), connection.id(), tunnel));
    let stopper = Arc::new(move |stop| {
        let kill = format!("KILL {} {}", if stop == Stop::Session { "CONNECTION" } else { "QUERY" }, way.1);
        let way = way.clone();
        Box::pin(async move {
            if let Ok(mut other) = Conn::new(way.0.clone()).await {
                let _ = other.query_drop(kill).await;
            }
        }) as _
    });
    Ok(MySql { connection, peer: Peer { server, stopper, has_odd_escapes }, begun: false })
}

fn tls_options(tls: &Tls, host: &str) -> SslOpts {
    let bytes = |pem: &Secret| pem.expose().as_bytes().to_vec().into();
    let check_name = tls.mode == TlsMode::VerifyFull;
    SslOpts::default()
        .with_root_certs(tls.authorities.iter().map(bytes).collect())
        .with_disable_built_in_roots(tls.authorities.is_some())
        .with_danger_accept_invalid_certs(tls.authorities.is_none() && !check_name)
        .with_danger_skip_domain_validation(!check_name)
        .with_danger_tls_hostname_override(Some(host.to_owned()))
        .with_client_identity(tls.identity.as_ref().map(|(chain, key)| ClientIdentity::new(bytes(chain), bytes(key))))
}

fn failure(network: &Network, cause: &mysql_async::Error) -> Error {
    match cause {
        mysql_async::Error::Server(said) if said.state.starts_with(['2', '4']) => {
            network.refused(&said.message).with_code(said.code.to_string())
        }
        mysql_async::Error::Driver(DriverError::NoClientSslFlagFromServer) => {
            network.unreachable("the server does not support TLS")
        }
        other => network.unreachable(&root_cause(other)),
    }
}
