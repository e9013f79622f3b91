//! Runs one statement: through the gate, confirmed if it writes, and with what the server gets wrong mended.

mod aliases;
mod dates;
mod errors;
mod mends;
mod send;
mod wrap;

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Serialize, Serializer};

pub use errors::{database_error, explain_refusal};

use super::{Confirmation, Outcome, account};
use crate::api::types::{Connection, QueryReply, QueryResult};
use crate::gate::{self, Statement};
use crate::{Error, ErrorKind, Result, Session};

/// The rows returned when the caller names no limit.
pub const DEFAULT_LIMIT: u64 = 100;
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);
/// The server allows no more.
const LONGEST_TIMEOUT: Duration = Duration::from_secs(600);

/// How to run a statement.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The most rows to return: [`DEFAULT_LIMIT`] if `None`, and all of them if 0.
    pub limit: Option<u64>,
    /// The time that the statement may take, from 1 to 600 seconds; 30 if `None`.
    pub timeout: Option<Duration>,
    /// Whether a person has agreed to a write.
    pub confirmed: bool,
}

/// What a statement returned. As JSON it is the server's envelope, with plain values in the cells.
#[derive(Clone, Debug, Serialize)]
pub struct Answer {
    /// The columns and rows.
    #[serde(serialize_with = "with_nulls")]
    pub result: QueryResult,
    success: bool,
    #[serde(skip)]
    is_read: bool,
}

/// The generated type leaves out what is unset, but scripts written for the server's envelope find `null` there.
fn with_nulls<S: Serializer>(result: &QueryResult, serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Padded<'a> {
        #[serde(flatten)]
        result: &'a QueryResult,
        #[serde(flatten)]
        nulls: BTreeMap<&'a str, ()>,
    }
    let fields = [("isLimited", result.is_limited.is_none()), ("totalRowCount", result.total_row_count.is_none())];
    let nulls = fields.into_iter().filter_map(|(name, unset)| unset.then_some((name, ()))).collect();
    Padded { result, nulls }.serialize(serializer)
}

impl Answer {
    /// How many rows a write changed, if it returned none of its own.
    pub fn affected_rows(&self) -> Option<i64> {
        self.result.row_count.filter(|_| !self.is_read && self.result.columns == ["affected_rows"])
    }
}

/// Runs `sql` on `connection`. A write runs only if `options` confirm it, and is never sent twice.
pub async fn run(session: &Session, connection: &Connection, sql: &str, options: &Options) -> Result<Outcome<Answer>> {
    if options.timeout.is_some_and(|timeout| timeout.is_zero() || timeout > LONGEST_TIMEOUT) {
        return Err(Error::usage("The timeout is out of range.").with_hint("Give 1 to 600 seconds."));
    }
    let statement = gate::classify(sql, connection.dialect()?)?;
    if guard_hidden_write(session, &statement).await? && !options.confirmed {
        return Ok(confirmation(connection, &statement));
    }
    let call = send::Call { session, connection, statement: &statement, options };
    let sent = mends::Sent::new(&statement, session.is_embedded());
    let mut result = match call.send(&sent.text).await {
        // The engine's warnings name the connection and the planner's estimate.
        Ok(QueryReply { requires_confirmation: Some(true), warnings: Some(warnings), .. }) if session.is_embedded() => {
            return Ok(Outcome::NeedsConfirmation(Confirmation {
                query_type: statement.query_type().to_owned(),
                warnings,
            }));
        }
        Ok(QueryReply { requires_confirmation: Some(true), .. }) => return Ok(confirmation(connection, &statement)),
        Ok(QueryReply { success: Some(true), result: Some(result), .. }) if session.is_embedded() => result,
        Ok(QueryReply { success: Some(true), result: Some(result), .. }) => mends::mended(&call, result).await?,
        // An array cell ends the server's reply before `success` is written.
        Ok(QueryReply { success: None, result: Some(broken), .. }) => {
            wrap::fetch_again(&call, wrap::array_failure(&statement, &broken)).await?
        }
        Ok(reply) => return Err(errors::no_result(reply, &statement)),
        Err(error) if !session.is_embedded() && error.message().contains("Bad value for type double") => {
            wrap::fetch_again(&call, wrap::failure(&statement, "a money value", None)).await?
        }
        Err(error) => {
            let error = database_error(error, |position| Some(sent.position_in_text(position) + statement.offset()));
            return Err(explain_refusal(session, &statement, error).await);
        }
    };
    result.query = Some(statement.text().to_owned());
    Ok(Outcome::Done(Answer { result, success: true, is_read: statement.is_read() }))
}

/// Whether `statement` is a write that a server would take for a read, and so run unasked. Only an admin may send one.
async fn guard_hidden_write(session: &Session, statement: &Statement<'_>) -> Result<bool> {
    let hidden = !statement.is_read() && !session.is_embedded() && !mends::server_sees_write(statement);
    if hidden && !account::current_user(session).await?.view()?.is_admin() {
        return Err(errors::only_admins(statement));
    }
    Ok(hidden)
}

/// The server's own warnings are the same for every write, so they are not shown.
fn confirmation<T>(connection: &Connection, statement: &Statement) -> Outcome<T> {
    let mut warnings = statement.warnings().to_vec();
    warnings.push(if statement.is_read() {
        errors::MISREAD.to_owned()
    } else {
        format!("It runs on `{}` and commits at once.", connection.connection_name)
    });
    Outcome::NeedsConfirmation(Confirmation { query_type: statement.query_type().to_owned(), warnings })
}

fn unreadable() -> Error {
    Error::new(ErrorKind::BadReply, "The server's reply does not hold the rows that it announces.")
        .with_hint("Cast columns of unusual types to text, and check the server's log.")
}
