//! The one error type: a kind to branch on, the cause, and what to do next.

use std::fmt;
use std::path::Path;

use serde::{Deserialize, Serialize};

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What sort of failure an [`Error`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// An argument is wrong, and nothing was done.
    Usage,
    /// There is no login, or the server no longer accepts it.
    LoginNeeded,
    /// A confirmation was not given, or was declined.
    Unconfirmed,
    /// The caller may not do this.
    Denied,
    /// The policy gate refuses the statement, whoever sends it.
    Blocked,
    /// The thing named does not exist.
    NotFound,
    /// The database refused or failed the statement.
    Database,
    /// The server understood the request and turned it down.
    Rejected,
    /// The server asks for fewer requests.
    RateLimited,
    /// The server or the database cannot be reached, or hung up.
    Unreachable,
    /// The deadline passed.
    Timeout,
    /// The server failed.
    Server,
    /// The reply is not what the API describes.
    BadReply,
    /// This back end cannot do that.
    Unsupported,
    /// An input or a reply is past a stated limit.
    TooLarge,
    /// A local file cannot be read, written or understood.
    File,
    /// The caller cancelled.
    Interrupted,
    /// The job ran and did not reach its goal.
    Failed,
}

/// A failure, in words that are fit to show: it never holds a token, a password or a raw reply.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Details {
    kind: ErrorKind,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    error_code: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hints: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<usize>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    outcome_unknown: bool,
}

impl Error {
    /// An error whose `message` names the cause.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            kind,
            message: message.into(),
            error_code: None,
            hints: Vec::new(),
            status: None,
            position: None,
            outcome_unknown: false,
        }))
    }

    /// An error of kind [`ErrorKind::Usage`].
    pub fn usage(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Usage, message)
    }

    /// The error of a cancelled call.
    pub fn interrupted() -> Self {
        Self::new(ErrorKind::Interrupted, "Interrupted.")
    }

    /// A failure to `action` ("read", "write") the file at `path`.
    pub fn file(action: &str, path: &Path, cause: impl fmt::Display) -> Self {
        Self::new(ErrorKind::File, format!("Cannot {action} {}: {cause}", path.display()))
    }

    /// Adds a next step.
    #[must_use]
    pub fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hints.push(hint.into());
        self
    }

    /// Restates the failure, for a caller that knows more: the code and status stay, and the hints go.
    #[must_use]
    pub fn restated(mut self, kind: ErrorKind, message: impl Into<String>) -> Self {
        self.0.kind = kind;
        self.0.message = message.into();
        self.0.hints.clear();
        self
    }

    /// Puts the failure in other words, with its hints kept.
    #[must_use]
    pub(crate) fn reworded(mut self, kind: ErrorKind, message: String) -> Self {
        (self.0.kind, self.0.message) = (kind, message);
        self
    }

    /// Sets the server's, the gate's or the database's code.
    #[must_use]
    pub fn with_code(mut self, code: impl Into<String>) -> Self {
        self.0.error_code = Some(code.into());
        self
    }

    /// Sets the HTTP status.
    #[must_use]
    pub fn with_status(mut self, status: u16) -> Self {
        self.0.status = Some(status);
        self
    }

    /// Sets or clears the place in the SQL, in characters from 1.
    #[must_use]
    pub fn with_position(mut self, position: Option<usize>) -> Self {
        self.0.position = position;
        self
    }

    /// Says whether the request may have changed something before it failed.
    #[must_use]
    pub fn with_outcome_unknown(mut self, unknown: bool) -> Self {
        self.0.outcome_unknown = unknown;
        self
    }

    /// What sort of failure this is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The code from the server (`errorCode`), the gate or the database (SQLSTATE).
    pub fn code(&self) -> Option<&str> {
        self.0.error_code.as_deref()
    }

    /// The next steps, most useful first.
    pub fn hints(&self) -> impl Iterator<Item = &str> {
        const UNKNOWN: &str = "The outcome is unknown: it may have taken effect. Check before you send it again.";
        self.0.outcome_unknown.then_some(UNKNOWN).into_iter().chain(self.0.hints.iter().map(String::as_str))
    }

    /// The cause and the next steps, as prose.
    pub(crate) fn in_full(&self) -> String {
        std::iter::once(self.message()).chain(self.hints()).collect::<Vec<_>>().join(" ")
    }

    /// The HTTP status that the server meant, if it answered.
    pub fn status(&self) -> Option<u16> {
        self.0.status
    }

    /// Where the database found the fault in the SQL, in characters from 1.
    pub fn position(&self) -> Option<usize> {
        self.0.position
    }

    /// Whether the request may have changed something before it failed.
    pub fn outcome_unknown(&self) -> bool {
        self.0.outcome_unknown
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {}

/// The API's code for a write by someone who may not.
pub(crate) const WRITE_FORBIDDEN: &str = "EDITOR_MUTATION_FORBIDDEN";

/// The innermost cause of a library's error. The outer ones are vague, and can hold a URL with SQL in it.
pub(crate) fn root_cause(error: &(dyn std::error::Error + 'static)) -> String {
    std::iter::successors(Some(error), |error| error.source()).last().unwrap_or(error).to_string()
}
