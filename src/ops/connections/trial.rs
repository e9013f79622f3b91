//! Finding out whether a connection works.

use super::Draft;
use super::fields::{FileSchema, secrets_in};
use super::merge::{fields_of, merged};
use crate::api::types::{Connection, ConnectionConfig, ConnectionTest, QueryRequest};
use crate::wire::Document;
use crate::{Error, ErrorKind, Result, Session};

/// Hiding a shorter secret would garble the message, and give the secret away by the gaps.
const SHORTEST_HIDDEN: usize = 6;
pub(super) const CHECK_SETTINGS: &str = "Check the host, port, database, user, password and TLS settings.";

/// Tries a saved connection with its saved secrets. A failed test is a report: see [`ConnectionTest::verdict`].
pub async fn test(session: &Session, connection: &Connection) -> Result<Document<ConnectionTest>> {
    let config = ConnectionConfig { id: Some(connection.id.clone()), ..ConnectionConfig::default() };
    let report = try_out(session, config).await.map_err(|error| match error.status() {
        Some(403) => error
            .restated(ErrorKind::Denied, "Only the connection's owner or an admin can test it.")
            .with_hint("Run the query `SELECT 1` to see whether it answers."),
        _ => error,
    })?;
    let ssl = connection.ssl.filter(|_| report.view().is_ok_and(|report| report.connection_successful));
    match tls_fault(session, &connection.id, ssl).await? {
        Some(fault) => report
            .fields()?
            .set("success", &false)?
            .set("connectionSuccessful", &false)?
            .set("message", &fault)?
            .finish(),
        None => Ok(report),
    }
}

/// Fails unless the database answers. Unlike [`test()`], anyone who can use the connection may do this.
pub async fn ping(session: &Session, connection_id: &str) -> Result<()> {
    let request = QueryRequest { query: "SELECT 1".to_owned(), ..QueryRequest::default() };
    match session.api().execute_sql().connection_id(connection_id).body(request).send().await?.view()?.success {
        Some(true) => Ok(()),
        _ => Err(Error::new(ErrorKind::Unreachable, "The database does not answer.")
            .with_hint("Check it with `deepsql connections test`.")),
    }
}

/// Tries a connection without saving it.
pub async fn test_draft(session: &Session, draft: &Draft) -> Result<Document<ConnectionTest>> {
    try_out(session, new_config(session, draft).await?).await
}

impl ConnectionTest {
    /// An error if the database was not reached. A missing privilege limits some features, and is no failure.
    pub fn verdict(&self) -> Result<()> {
        if self.connection_successful {
            return Ok(());
        }
        let hint = if self.ssh_tunnel_successful == Some(false) { "Check the SSH settings." } else { CHECK_SETTINGS };
        Err(Error::new(ErrorKind::Failed, self.message.as_deref().unwrap_or("The test failed.")).with_hint(hint))
    }
}

/// Why queries on a saved TLS connection fail, if they do.
///
/// The server's own test cannot tell: it uses no certificate, and on MySQL it goes on without TLS where there is none.
pub(super) async fn tls_fault(session: &Session, connection_id: &str, ssl: Option<bool>) -> Result<Option<String>> {
    if session.is_embedded() || ssl != Some(true) {
        return Ok(None);
    }
    match ping(session, connection_id).await {
        Err(error) if error.kind() == ErrorKind::Interrupted => Err(error),
        Err(error) if error.kind() == ErrorKind::Unreachable => Ok(Some(error.message().to_owned())),
        _ => Ok(None),
    }
}

pub(super) async fn new_config(session: &Session, draft: &Draft) -> Result<ConnectionConfig> {
    let schema = FileSchema { embedded: session.is_embedded() };
    let config = merged(&draft.config, None, schema)?;
    if !draft.prefers_tls || config.ssl.is_some() {
        return Ok(config);
    }
    // The server has no such mode as "prefer", so we find out once.
    let with_tls = |ssl| merged(&ConnectionConfig { ssl: Some(ssl), ..config.clone() }, None, schema);
    with_tls(try_out(session, with_tls(true)?).await?.view()?.connection_successful)
}

async fn try_out(session: &Session, config: ConnectionConfig) -> Result<Document<ConnectionTest>> {
    let report = session.api().test_connection().body(config.clone()).send().await?.into_inner();
    let message = report.view()?.message.map(|message| without_secrets(&message, &config)).transpose()?;
    report.with_field("message", &message)
}

/// A driver's complaint can repeat what it was given.
pub(super) fn without_secrets(message: &str, config: &ConnectionConfig) -> Result<String> {
    let fields = fields_of(config)?;
    let secrets = secrets_in(&fields).filter(|(_, secret)| secret.len() >= SHORTEST_HIDDEN);
    Ok(secrets.fold(message.to_owned(), |message, (_, secret)| message.replace(&secret, "***")))
}
