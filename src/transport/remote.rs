//! The HTTP exchange with a server: headers, redirects, the deadline and retries.

use std::path::Path;
use std::time::{Duration, Instant};

use reqwest::header::{self, HeaderMap, HeaderValue};
use reqwest::{Request, Response, StatusCode, redirect};

use super::{problem, tls};
use crate::api::Operation;
use crate::wire::Secret;
use crate::{Error, ErrorKind, Result, limits};

const ATTEMPTS: u32 = 3;
const FIRST_BACKOFF: Duration = Duration::from_millis(100);
/// A longer `Retry-After` is reported, not waited out.
const LONGEST_BACKOFF: Duration = Duration::from_secs(10);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const REDIRECTS: usize = 5;

/// How the server's audit log names a client.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    /// The kind of client: `cli`, `mcp` or `sdk`.
    pub client: &'static str,
    /// The editor or agent behind it.
    pub agent: Option<String>,
}

impl Default for Identity {
    fn default() -> Self {
        Self { client: "sdk", agent: None }
    }
}

impl Identity {
    pub(super) fn headers(&self) -> HeaderMap {
        let values = [
            ("x-deepsql-client-type", Some(self.client)),
            ("x-deepsql-client-version", Some(env!("CARGO_PKG_VERSION"))),
            ("x-deepsql-client-agent", self.agent.as_deref()),
        ];
        // Encoding keeps a line break or a non-ASCII name from breaking the header.
        let encode = |text| percent_encoding::utf8_percent_encode(text, percent_encoding::CONTROLS).to_string();
        let header = |(name, text): (_, Option<_>)| {
            Some((header::HeaderName::from_static(name), HeaderValue::try_from(encode(text?)).ok()?))
        };
        values.into_iter().filter_map(header).collect()
    }
}

/// The HTTP client. It takes its proxy from `HTTPS_PROXY`, `HTTP_PROXY`, `ALL_PROXY` and `NO_PROXY`.
pub(crate) fn http_client(ca_file: Option<&Path>, is_https: bool) -> Result<reqwest::Client> {
    // Another origin would get the token, or a body with a password in it.
    let same_origin = redirect::Policy::custom(|attempt| {
        let home = attempt.previous().first().is_some_and(|first| first.origin() == attempt.url().origin());
        if home && attempt.previous().len() <= REDIRECTS { attempt.follow() } else { attempt.stop() }
    });
    reqwest::Client::builder()
        .user_agent(concat!("deepsql/", env!("CARGO_PKG_VERSION")))
        .tls_backend_preconfigured(tls::client_config(ca_file, is_https)?)
        .redirect(same_origin)
        .referer(false)
        .retry(reqwest::retry::never())
        .connect_timeout(CONNECT_TIMEOUT)
        .build()
        .map_err(Error::from)
}

pub(super) fn authorize(request: &mut Request, token: &Secret) -> Result<()> {
    let mut value = HeaderValue::try_from(format!("Bearer {}", token.expose().trim())).map_err(|_| {
        Error::new(ErrorKind::LoginNeeded, "The token holds characters that no token has.")
            .with_hint("Copy it again, or run `deepsql login`.")
    })?;
    value.set_sensitive(true);
    request.headers_mut().insert(header::AUTHORIZATION, value);
    Ok(())
}

/// Sends `request` within `timeout`, and again after a passing failure if the spec allows it.
pub(super) async fn send(
    http: &reqwest::Client,
    mut request: Request,
    operation: &Operation,
    timeout: Duration,
) -> Result<Response> {
    let started = Instant::now();
    let mut attempt = 1;
    loop {
        let again = if operation.retry && attempt < ATTEMPTS { request.try_clone() } else { None };
        // Reqwest's timeout runs until the body's last byte, for a stream too.
        *request.timeout_mut() = Some(timeout.saturating_sub(started.elapsed()));
        let failure = match exchange(http, request, operation).await {
            Ok(response) => return Ok(response),
            Err(failure) => failure,
        };
        let backoff = (FIRST_BACKOFF * 3_u32.pow(attempt - 1)).mul_f64(0.5 + fastrand::f64());
        let wait = failure.retry_after.unwrap_or(backoff);
        match again {
            Some(next) if failure.passing && wait <= LONGEST_BACKOFF && started.elapsed() + wait < timeout => {
                tokio::time::sleep(wait).await;
                request = next;
                attempt += 1;
            }
            _ => return Err(failure.error.with_outcome_unknown(failure.may_have_run && !operation.retry)),
        }
    }
}

/// An error, with what the retry rule needs to know about it.
struct Failure {
    error: Error,
    passing: bool,
    may_have_run: bool,
    retry_after: Option<Duration>,
}

impl From<reqwest::Error> for Failure {
    fn from(cause: reqwest::Error) -> Self {
        let passing = !cause.is_timeout() && !problem::is_tls(&cause);
        Self { passing, may_have_run: !cause.is_connect(), retry_after: None, error: cause.into() }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self { passing: error.kind() == ErrorKind::Unreachable, error, may_have_run: true, retry_after: None }
    }
}

async fn exchange(http: &reqwest::Client, request: Request, operation: &Operation) -> Result<Response, Failure> {
    let mut response = http.execute(request).await?;
    let status = response.status();
    let header = |name| response.headers().get(name).and_then(|value: &HeaderValue| value.to_str().ok());
    let is_html = header(header::CONTENT_TYPE).is_some_and(|kind| kind.starts_with("text/html"));
    let retry_after = header(header::RETRY_AFTER).and_then(|text| text.parse().ok()).map(Duration::from_secs);
    if status.is_redirection() {
        let target = header(header::LOCATION).and_then(|location| response.url().join(location).ok());
        let may_have_run = status == StatusCode::SEE_OTHER;
        return Err(Failure { may_have_run, ..problem::redirected(status.as_u16(), target.as_ref()).into() });
    }
    if status.is_success() && is_html {
        // Before a login it is a wrong URL. After one, a proxy may have put the page in place of the answer.
        return Err(Failure { may_have_run: operation.needs_token, ..problem::not_json(b"<").into() });
    }
    if status.is_success() && operation.streams {
        return Ok(response);
    }
    let headers = std::mem::take(response.headers_mut());
    let body = read_body(response).await?;
    if !status.is_success() {
        let error = problem::from_reply(status.as_u16(), &body);
        let gateway = matches!(status, StatusCode::BAD_GATEWAY | StatusCode::GATEWAY_TIMEOUT);
        let busy = matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE);
        // The server answers 500 to some changes that it has already made.
        let may_have_run =
            gateway || (status == StatusCode::INTERNAL_SERVER_ERROR && error.kind() == ErrorKind::Server);
        return Err(Failure { error, passing: gateway || busy, may_have_run, retry_after });
    }
    // Only 204 means "nothing". An empty 200 is a reply that was lost on the way.
    let body = if status == StatusCode::NO_CONTENT { b"null".to_vec() } else { body };
    // The generated code would find this too, but could not say that a write's outcome is unknown.
    if !operation.retry && serde_json::from_slice::<serde::de::IgnoredAny>(&body).is_err() {
        return Err(problem::not_json(&body).into());
    }
    let mut buffered = http::Response::new(body);
    *buffered.status_mut() = status;
    *buffered.headers_mut() = headers;
    Ok(buffered.into())
}

/// The whole body, up to the limit.
pub(crate) async fn read_body(mut response: Response) -> Result<Vec<u8>> {
    let too_large = || limits::exceeded("The reply", limits::REPLY_BYTES).with_hint("Ask for less at a time.");
    let announced = usize::try_from(response.content_length().unwrap_or_default()).unwrap_or(usize::MAX);
    if announced > limits::REPLY_BYTES {
        return Err(too_large());
    }
    let mut body = Vec::with_capacity(announced);
    while let Some(chunk) = response.chunk().await.map_err(|cause| cause.with_url(response.url().clone()))? {
        if body.len() + chunk.len() > limits::REPLY_BYTES {
            return Err(too_large());
        }
        body.extend_from_slice(&chunk);
    }
    Ok(body)
}
