//! Carries each generated operation to a server or to an in-process back end, and turns every failure into an
//! [`Error`].

mod backend;
mod problem;
mod remote;
pub(crate) mod tls;

use std::fmt;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Duration;

use progenitor_client::{ClientHooks, ClientInfo, OperationInfo};
use reqwest::header::HeaderMap;
use reqwest::{Request, Response, StatusCode};

pub use backend::{Backend, Call, Reply};
pub use remote::Identity;
pub(crate) use remote::{http_client, read_body};

use crate::api::{self, Operation};
use crate::wire::{Rows, Secret};
use crate::{CancellationToken, Error, ErrorKind, Result};

/// The state behind a generated [`Client`](api::Client). A [`Session`](crate::Session) makes it.
#[derive(Clone)]
pub struct Transport {
    route: Route,
    pub(crate) token: Option<Secret>,
    pub(crate) timeout: Option<Duration>,
    pub(crate) cancellation: CancellationToken,
    pub(crate) rows: Option<Sender<Rows>>,
}

#[derive(Clone)]
enum Route {
    Remote { identity: Arc<HeaderMap> },
    Embedded(Arc<dyn Backend>),
}

impl Transport {
    pub(crate) fn remote(identity: &Identity, token: Option<Secret>) -> Self {
        Self::new(Route::Remote { identity: Arc::new(identity.headers()) }, token)
    }

    pub(crate) fn embedded(backend: Arc<dyn Backend>) -> Self {
        Self::new(Route::Embedded(backend), None)
    }

    fn new(route: Route, token: Option<Secret>) -> Self {
        Self { route, token, timeout: None, cancellation: CancellationToken::new(), rows: None }
    }

    pub(crate) fn serves(&self, operation: &str) -> bool {
        match &self.route {
            Route::Remote { .. } => true,
            Route::Embedded(backend) => backend.serves(operation),
        }
    }

    /// Sends one request, and gives back a successful response or an error.
    pub(crate) async fn send(
        &self,
        http: &reqwest::Client,
        mut request: Request,
        operation: &'static Operation,
    ) -> Result<Response> {
        if self.cancellation.is_cancelled() {
            return Err(Error::interrupted());
        }
        let timeout = self.timeout.unwrap_or(operation.timeout);
        match &self.route {
            Route::Remote { identity } => {
                request.headers_mut().extend(HeaderMap::clone(identity));
                if let Some(token) = self.token.as_ref().filter(|_| operation.needs_token) {
                    remote::authorize(&mut request, token)?;
                }
                let sending = remote::send(http, request, operation, timeout);
                let sent = self.cancellation.run_until_cancelled(sending).await;
                sent.unwrap_or_else(|| Err(Error::interrupted().with_outcome_unknown(!operation.retry)))
            }
            // The back end watches the deadline and cancellation itself, so that it can stop the database's work.
            Route::Embedded(backend) => {
                let call = Call::new(operation, request, timeout, self);
                Ok(backend.call(call).await?.into_response())
            }
        }
    }
}

impl fmt::Debug for Transport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Transport").finish_non_exhaustive()
    }
}

impl ClientHooks<Transport> for api::Client {
    // This hook can fail only with reqwest's error, so ours travels as the body that the spec calls `Problem`.
    async fn exec(&self, request: Request, info: &OperationInfo) -> reqwest::Result<Response> {
        let sent = match Operation::find(info.operation_id) {
            // Boxed, or every operation's future would hold a copy of this large one.
            Some(operation) => Box::pin(self.inner().send(self.client(), request, operation)).await,
            None => Err(Error::new(ErrorKind::Unsupported, format!("The spec has no `{}`.", info.operation_id))),
        };
        Ok(sent.unwrap_or_else(|error| {
            let mut response = http::Response::new(serde_json::to_vec(&error).unwrap_or_default());
            let status = error.status().and_then(|status| StatusCode::from_u16(status).ok());
            *response.status_mut() = status.filter(|status| !status.is_success()).unwrap_or(StatusCode::BAD_GATEWAY);
            response.into()
        }))
    }
}

impl From<api::Error<Error>> for Error {
    fn from(error: api::Error<Error>) -> Self {
        match error {
            api::Error::ErrorResponse(response) => response.into_inner(),
            api::Error::InvalidRequest(reason) => Self::usage(format!("The request cannot be made: {reason}."))
                .with_hint("Check the arguments. An id cannot be empty, `.` or `..`, or hold a backslash."),
            api::Error::InvalidResponsePayload(body, _) => problem::not_json(&body),
            api::Error::CommunicationError(cause)
            | api::Error::InvalidUpgrade(cause)
            | api::Error::ResponseBodyError(cause) => problem::from_network(&cause),
            api::Error::UnexpectedResponse(response) => problem::from_reply(response.status().as_u16(), b""),
            api::Error::Custom(reason) => Self::new(ErrorKind::Failed, reason),
        }
    }
}

/// A stream that broke off in the middle.
impl From<reqwest::Error> for Error {
    fn from(cause: reqwest::Error) -> Self {
        problem::from_network(&cause)
    }
}
