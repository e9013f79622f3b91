//! Reads each of the server's error shapes, and each network failure, as one [`Error`].

use serde::Deserialize;
use url::Url;

use crate::error::{WRITE_FORBIDDEN, root_cause};
use crate::{Error, ErrorKind};

/// The fields that the server's JSON error bodies share between them.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Body {
    message: Option<String>,
    /// A code, a status phrase or a sentence, by route.
    error: Option<String>,
    #[serde(alias = "code")]
    error_code: Option<String>,
    /// Marks the framework's own error page, whose `error` says no more than the status does.
    timestamp: Option<String>,
}

/// The error for a reply with a failing `status`. HTML and empty bodies are explained from the status alone.
pub(super) fn from_reply(status: u16, body: &[u8]) -> Error {
    let body: Body = serde_json::from_slice(body).unwrap_or_default();
    let said = body.error.filter(|_| body.timestamp.is_none());
    let is_code = |text: &String| text.chars().all(|c| c.is_ascii_lowercase() || c == '_');
    let code = body.error_code.or_else(|| said.clone().filter(is_code));
    let message = body.message.or(said).filter(|text| !text.trim().is_empty());
    let (status, message) = match message.as_deref().filter(|_| status == 500).and_then(intended_status) {
        Some((intended, reason)) => (intended, reason),
        None => (status, message),
    };

    let (kind, cause, hint) = by_status(status);
    let message = message.filter(|_| status != 401).unwrap_or_else(|| format!("{cause} (HTTP {status})."));
    let (kind, hint) = by_content(code.as_deref(), &message).unwrap_or((kind, hint));
    let error = Error::new(kind, message).with_status(status).with_hint(hint);
    match code {
        Some(code) => error.with_code(code),
        None => error,
    }
}

/// Some routes send a denial as 500, with a message such as `403 FORBIDDEN "Read access denied"`.
fn intended_status(message: &str) -> Option<(u16, Option<String>)> {
    let (status, rest) = message.split_once(' ')?;
    let status = status.parse().ok().filter(|status| (400..500).contains(status))?;
    let reason = rest.split_once('"').map(|(_, reason)| reason.trim_end_matches('"').to_owned());
    Some((status, reason))
}

fn by_status(status: u16) -> (ErrorKind, &'static str, &'static str) {
    use ErrorKind::*;
    match status {
        401 => (LoginNeeded, "The token is missing, wrong, expired or revoked", "Run `deepsql login`."),
        403 => (Denied, "Your role or your access to this connection does not allow that", "Ask a workspace admin."),
        404 => (NotFound, "The server has no such item", "Check the id against a listing, and the server's URL."),
        407 => (Unreachable, "The proxy wants a login", "Put its user and password in HTTPS_PROXY or HTTP_PROXY."),
        408 | 504 => (Timeout, "The proxy in front of the server gave up waiting", "Ask for less, or try again later."),
        413 | 414 => (TooLarge, "The request is too large for the server", "Send less at a time."),
        429 => (RateLimited, "The server is getting too many requests", "Wait a little, then try again."),
        502 | 503 => (Unreachable, "The server behind the proxy is not available", "Try again in a moment."),
        400..500 => (Rejected, "The server turned the request down", "Check the values given."),
        _ => (Server, "The server failed and gave no reason", "The server's log has the details."),
    }
}

/// A better kind and next step, where the body says more than the status.
fn by_content(code: Option<&str>, message: &str) -> Option<(ErrorKind, &'static str)> {
    use ErrorKind::*;

    Some(match code.unwrap_or_default() {
        WRITE_FORBIDDEN => (Denied, "Only an admin can write. Ask one to run the statement."),
        "UNSAFE_MUTATION_BLOCKED" | "MULTI_STATEMENT_MISSING_SEMICOLONS" => {
            (Blocked, "Send one statement, with a WHERE clause if it updates or deletes.")
        }
        "DB_WRITE_PRIVILEGE_DENIED" => {
            (Database, "Check the statement, and the rights of the connection's database user.")
        }
        "LOG_INGESTION_NOT_CONFIGURED" => (Rejected, "Set up a slow-query log source in the DeepSQL web app."),
        code if code.starts_with("POLICY_") => {
            (Denied, "Your data policy stops this. Leave out the restricted data, or ask a workspace admin.")
        }
        _ if message.contains("Failed to initialize pool") => {
            (Unreachable, "The server cannot reach the database. Run `deepsql connections test`.")
        }
        _ => return None,
    })
}

/// The error for a successful status whose body is not JSON.
pub(super) fn not_json(body: &[u8]) -> Error {
    let (message, hint) = if body.trim_ascii_start().starts_with(b"<") {
        (
            "The server answered with a web page, not with data.",
            "Check the URL, and any proxy or sign-in page before it.",
        )
    } else {
        ("The server's reply is cut off, or is not JSON.", "Check the server's log, and any proxy before it.")
    };
    Error::new(ErrorKind::BadReply, message).with_hint(hint)
}

/// The error for a redirect that was not followed.
pub(super) fn redirected(status: u16, target: Option<&Url>) -> Error {
    let origin = target.map_or_else(|| "an unknown address".to_owned(), |url| url.origin().ascii_serialization());
    Error::new(ErrorKind::BadReply, format!("The server redirects to {origin}, and that was not followed."))
        .with_status(status)
        .with_hint(
            "A token goes only to the URL that it was saved for. If the server has moved, log in at its new URL.",
        )
}

/// The error for an exchange that never finished.
pub(super) fn from_network(cause: &reqwest::Error) -> Error {
    let server = cause.url().map_or_else(|| "the server".to_owned(), |url| url.origin().ascii_serialization());
    let reason = root_cause(cause);
    if is_tls(cause) {
        Error::new(ErrorKind::Unreachable, format!("Cannot connect securely to {server}: {reason}."))
            .with_hint("Check the URL. For a private certificate authority, set DEEPSQL_CA_FILE to its PEM file.")
    } else if cause.is_connect() {
        Error::new(ErrorKind::Unreachable, format!("The server at {server} is unreachable: {reason}."))
            .with_hint("Check that it is running, and the URL, your network and any proxy variables.")
    } else if cause.is_timeout() {
        Error::new(ErrorKind::Timeout, format!("No complete answer came from {server} in time."))
            .with_hint("Check that the server is healthy, then try again.")
    } else {
        Error::new(ErrorKind::Unreachable, format!("The connection to {server} broke: {reason}."))
            .with_hint("Check the server and any proxy before it, then try again.")
    }
}

/// Whether the TLS handshake failed, which trying again does not cure.
pub(super) fn is_tls(cause: &reqwest::Error) -> bool {
    // An `io::Error` hides the error that it wraps from `source`.
    fn inner<'a>(error: &&'a (dyn std::error::Error + 'static)) -> Option<&'a (dyn std::error::Error + 'static)> {
        match error.downcast_ref::<std::io::Error>() {
            Some(io) => io.get_ref().map(|wrapped| wrapped as _),
            None => error.source(),
        }
    }
    std::iter::successors(Some(cause as _), inner).any(|error| error.is::<rustls::Error>())
}
