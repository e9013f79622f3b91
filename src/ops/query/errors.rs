//! The server's failures of a statement, in words that name the real cause.

use super::mends;
use crate::api::types::QueryReply;
use crate::error::WRITE_FORBIDDEN;
use crate::gate::{self, Statement};
use crate::ops::account;
use crate::{Error, ErrorKind, Session};

pub(super) const MISREAD: &str =
    "This statement only reads, but the server does not know its form and takes it for a write.";

/// Restates an SQL error that the server passed on as kind [`ErrorKind::Database`], and leaves others as they are.
///
/// `locate` maps a position in the text that was sent to one in the user's text, both in characters from 1.
pub fn database_error(error: Error, locate: impl FnOnce(usize) -> Option<usize>) -> Error {
    let full = error.message();
    let said = match error.code() {
        // The server blames privileges for MySQL's syntax errors too.
        Some("DB_WRITE_PRIVILEGE_DENIED") => full.split_once("write privileges. ").map(|(_, said)| said),
        _ if !matches!(error.kind(), ErrorKind::Rejected | ErrorKind::Server) => None,
        _ => (full.find("ERROR: ").and_then(|at| full.get(at..)))
            .or_else(|| full.strip_prefix("Query execution failed: ").filter(|_| error.status() == Some(400))),
    };
    let Some(said) = said.map(|said| said.trim_start_matches("ERROR: ")) else {
        let position = error.position().and_then(locate);
        return error.with_position(position);
    };
    let (said, position) = match said.rsplit_once("\n  Position: ").map(|(said, at)| (said, at.trim().parse())) {
        Some((said, Ok(position))) => (said, locate(position)),
        _ => (said, None),
    };
    let hint = if said.contains("Zero date value") || said.contains("invalid TIME value") {
        "The server cannot send this value. Select the column as CAST(column AS CHAR)."
    } else {
        "Check the statement. `deepsql describe TABLE` shows a table's columns."
    };
    let message = said.replace("\n  ", "\n");
    error.restated(ErrorKind::Database, message).with_hint(hint).with_position(position).with_outcome_unknown(false)
}

/// Says why the server refused `statement` as a write, and leaves other errors as they are.
///
/// Later servers refuse writes from every API token, with a message that blames the role.
pub async fn explain_refusal(session: &Session, statement: &Statement<'_>, error: Error) -> Error {
    if session.is_embedded() {
        // "Read-only" alone would puzzle someone who meant to read.
        let looks_like_a_read = error.code() == Some(WRITE_FORBIDDEN) && !mends::server_sees_write(statement);
        let Some(why) = statement.warnings().first().filter(|_| looks_like_a_read) else { return error };
        let (kind, message) = (error.kind(), format!("{error} {why}"));
        return error.reworded(kind, message);
    }
    if statement.is_read() && matches!(error.code(), Some(WRITE_FORBIDDEN | gate::BLOCKED)) {
        return error.restated(ErrorKind::Denied, MISREAD).with_hint(match statement.query_type() {
            "SELECT" => "Leave out its comments and any backslash in a string, or run it with `deepsql --db URL`.",
            _ => "Write it as a plain SELECT, or run it with `deepsql --db URL`.",
        });
    }
    if error.code() != Some(WRITE_FORBIDDEN) {
        return error;
    }
    match account::current_user(session).await.and_then(|user| user.view()) {
        Ok(user) if user.is_admin() => error
            .restated(ErrorKind::Denied, "This server refuses writes from any API token, an admin's too. Nothing ran.")
            .with_hint("Run the statement in the SQL Editor of the DeepSQL web app."),
        Ok(_) => only_admins(statement),
        Err(_) => error
            .restated(ErrorKind::Denied, "The server refused the write. Nothing ran.")
            .with_hint("Writes need an admin, and later servers take them only from the web app."),
    }
}

pub(super) fn only_admins(statement: &Statement) -> Error {
    let why = statement.warnings().first().map(String::as_str).unwrap_or_default();
    Error::new(ErrorKind::Denied, format!("Only an admin can write, so nothing ran. {why}"))
        .with_code(WRITE_FORBIDDEN)
        .with_hint("Ask an admin to run the statement.")
}

/// The error for a reply with a good status that holds neither rows nor a question.
pub(super) fn no_result(reply: QueryReply, statement: &Statement) -> Error {
    let Some(message) = reply.message else { return super::unreadable().with_outcome_unknown(!statement.is_read()) };
    let error = Error::new(ErrorKind::Rejected, message).with_hint("Check the statement.");
    reply.error_code.into_iter().fold(error, Error::with_code)
}
