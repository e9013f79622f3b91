//! A handle on one back end: a server with a login, or the embedded engine.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Duration;

use progenitor_client::ClientInfo;

use crate::profile::{Choice, Environment, ServerUrl};
use crate::transport::{self, Backend, Identity, Transport};
use crate::wire::{Rows, Secret};
use crate::{CancellationToken, Error, ErrorKind, Result, api, files};

/// What every call goes through. Clones are cheap and share their connections.
#[derive(Clone, Debug)]
pub struct Session {
    api: api::Client,
    url: Option<ServerUrl>,
    connection: Option<String>,
}

/// The settings of a [`Session`] with a server.
#[derive(Clone, Debug)]
pub struct SessionBuilder {
    url: ServerUrl,
    token: Option<Secret>,
    identity: Identity,
    ca_file: Option<PathBuf>,
}

impl Session {
    /// Starts describing a session with the server at `url`.
    pub fn builder(url: ServerUrl) -> SessionBuilder {
        SessionBuilder { url, token: None, identity: Identity::default(), ca_file: None }
    }

    /// The server, login and pinned connection that the `deepsql` command would use with no flags.
    pub fn from_saved_login() -> Result<Self> {
        let environment = Environment::of_process();
        Choice::default().resolve(&environment)?.server_session(&environment, Identity::default())
    }

    /// A session that `backend` answers in this process.
    pub fn embedded(backend: Arc<dyn Backend>) -> Result<Self> {
        // The generated code needs an HTTP client to build its requests. It never sends one.
        let http = transport::http_client(None, false)?;
        let api = api::Client::new_with_client("http://embedded.invalid", http, Transport::embedded(backend));
        Ok(Self { api, url: None, connection: None })
    }

    /// The generated operations.
    pub fn api(&self) -> &api::Client {
        &self.api
    }

    /// The server's address, or `None` for the embedded engine.
    pub fn url(&self) -> Option<&ServerUrl> {
        self.url.as_ref()
    }

    /// Whether the embedded engine answers, and so none of the server's faults needs mending.
    pub fn is_embedded(&self) -> bool {
        self.url.is_none()
    }

    /// Whether the back end answers the operation with this id.
    pub fn serves(&self, operation: &str) -> bool {
        self.api.inner().serves(operation)
    }

    /// The name or id of the connection that is used when a call names none.
    pub fn default_connection(&self) -> Option<&str> {
        self.connection.as_deref()
    }

    /// This session with another default connection.
    #[must_use]
    pub fn with_default_connection(mut self, connection: Option<String>) -> Self {
        self.connection = connection;
        self
    }

    /// This session with another token.
    #[must_use]
    pub fn with_token(mut self, token: Secret) -> Self {
        self.api.inner.token = Some(token);
        self
    }

    /// This session with one deadline for every request, in place of the spec's for each operation.
    #[must_use]
    pub fn with_timeout(mut self, timeout: Duration) -> Self {
        self.api.inner.timeout = Some(timeout);
        self
    }

    /// This session with a deadline of `timeout`, unless it was given a shorter one.
    pub(crate) fn with_timeout_at_most(self, timeout: Duration) -> Self {
        let shorter = self.api.inner.timeout.map_or(timeout, |own| own.min(timeout));
        self.with_timeout(shorter)
    }

    /// This session, with calls that end as [`Interrupted`](crate::ErrorKind::Interrupted) once `token` is cancelled.
    ///
    /// Prefer this to dropping a call's future: a server's query is stopped only by a call that runs to its end.
    #[must_use]
    pub fn with_cancellation(mut self, token: CancellationToken) -> Self {
        self.api.inner.cancellation = token;
        self
    }

    /// Lets a back end in this process send a result's rows to `rows`, and leave them out of its reply.
    pub(crate) fn with_rows_to(mut self, rows: Sender<Rows>) -> Self {
        self.api.inner.rows = Some(rows);
        self
    }

    /// The token that cancels this session's calls.
    pub fn cancellation(&self) -> &CancellationToken {
        &self.api.inner().cancellation
    }

    /// Calls a route by its `path` under `/api`, query string included, and gives the reply's text.
    ///
    /// It is for routes that the spec lacks. It passes no gate and is never retried.
    pub async fn request(&self, method: &str, path: &str, json: Option<String>) -> Result<String> {
        if self.is_embedded() {
            return Err(Error::new(ErrorKind::Unsupported, "Calling a route by its path needs a server.")
                .with_hint("Name one with --url."));
        }
        let method = method.to_ascii_uppercase().parse().map_err(|_| {
            Error::usage(format!("`{method}` is not an HTTP method.")).with_hint("Use GET, POST, PUT, PATCH or DELETE.")
        })?;
        // The slash keeps the path from running into the host's name.
        let url = format!("{}/{}", self.api.baseurl(), path.trim_start_matches('/'));
        let mut request = self.api.client().request(method, url);
        if let Some(json) = json {
            request = request.header(reqwest::header::CONTENT_TYPE, "application/json").body(json);
        }
        let response = self.api.inner().send(self.api.client(), request.build()?, &api::Operation::UNLISTED).await?;
        files::decode(&*transport::read_body(response).await?, "The reply")
    }

    /// Waits between polls. Cancellation ends the wait.
    pub async fn pause(&self, time: Duration) -> Result<()> {
        self.cancellation().run_until_cancelled(tokio::time::sleep(time)).await.ok_or_else(Error::interrupted)
    }
}

impl SessionBuilder {
    /// The API token. It is sent to this server's origin and nowhere else.
    #[must_use]
    pub fn token(mut self, token: impl Into<Secret>) -> Self {
        self.token = Some(token.into());
        self
    }

    /// How the server's audit log names this client.
    #[must_use]
    pub fn identity(mut self, identity: Identity) -> Self {
        self.identity = identity;
        self
    }

    /// A PEM file of certificate authorities to trust, besides the system's.
    #[must_use]
    pub fn ca_file(mut self, path: impl Into<PathBuf>) -> Self {
        self.ca_file = Some(path.into());
        self
    }

    /// Makes the session. Nothing is sent yet.
    pub fn build(self) -> Result<Session> {
        let is_https = self.url.is_https();
        let http = transport::http_client(self.ca_file.as_deref().filter(|_| is_https), is_https)?;
        let transport = Transport::remote(&self.identity, self.token);
        let api = api::Client::new_with_client(&format!("{}/api", self.url), http, transport);
        Ok(Session { api, url: Some(self.url), connection: None })
    }
}
