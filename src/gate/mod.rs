//! The policy gate: SQL text in; a read, a write or a refusal out.
//!
//! It judges tokens and builds no syntax tree, so a read is never refused for syntax that the gate has not met.
//!
//! ```
//! use deepsql::{Dialect, gate};
//!
//! assert!(gate::classify("TABLE orders;", Dialect::Postgres)?.is_read());
//! assert!(gate::classify("DELETE FROM orders", Dialect::Postgres).is_err());
//! # Ok::<(), deepsql::Error>(())
//! ```

mod calls;
mod ddl;
mod lexer;
mod refusal;
mod rules;
mod split;
mod strays;
mod token;

use std::collections::BTreeSet;
use std::ops::Range;

#[cfg(feature = "sqlite")]
pub(crate) use ddl::is_reading_pragma;
pub use lexer::{Tokens, tokens};
pub use refusal::BLOCKED;
use refusal::Refusal;
use rules::Verdict;
pub use token::{Token, TokenKind};

use crate::{Dialect, Error, ErrorKind, Result, limits};

/// Each kind of versioned comment doubles the ways to read a text.
const MAX_MARKERS: usize = 4;

/// One statement that the gate lets through: a read, or a write that needs confirmation.
#[derive(Clone, Debug)]
pub struct Statement<'a> {
    input: &'a str,
    range: Range<usize>,
    dialect: Dialect,
    verdict: Verdict,
}

/// Judges `sql`, which has to hold exactly one statement.
///
/// # Errors
/// [`ErrorKind::Blocked`] for what nobody may run, [`ErrorKind::Usage`] for a text without a statement, and
/// [`ErrorKind::TooLarge`] past the [`limits`] on size and nesting.
pub fn classify(sql: &str, dialect: Dialect) -> Result<Statement<'_>> {
    if sql.len() > limits::SQL_BYTES {
        return Err(limits::exceeded("The SQL", limits::SQL_BYTES).with_hint("Split it into smaller statements."));
    }
    // SQLite and MySQL stop reading there, which could cut off a WHERE clause.
    if sql.contains('\0') {
        return Err(Refusal::Nul.into());
    }
    strays::check(sql, dialect)?;
    // Whether MySQL runs a versioned comment depends on its version, so every reading has to pass.
    let markers = version_markers(sql, dialect)?;
    let mut strictest: Option<Statement> = None;
    for choice in 0..1_usize << markers.len() {
        let skipped = markers.iter().enumerate().filter(|(bit, _)| choice >> bit & 1 == 1).map(|(_, marker)| *marker);
        let Some(statement) = read_as(sql, dialect, skipped.collect())? else { continue };
        match &strictest {
            Some(known) if known.range != statement.range => return Err(Refusal::Ambiguous.into()),
            Some(known) if !known.is_read() || statement.is_read() => {}
            _ => strictest = Some(statement),
        }
    }
    strictest
        .ok_or_else(|| Error::usage("There is no SQL statement to run.").with_hint("Give one, such as `SELECT 1`."))
}

fn version_markers(sql: &str, dialect: Dialect) -> Result<BTreeSet<&str>> {
    let openings = sql.match_indices("/*").filter(|_| dialect == Dialect::MySql);
    let markers: BTreeSet<_> = openings.filter_map(|(at, _)| lexer::version_marker(sql.get(at..)?)).collect();
    if markers.len() > MAX_MARKERS { Err(Refusal::Ambiguous.into()) } else { Ok(markers) }
}

/// Judges one reading of `input`. `None` is a text without a statement.
fn read_as<'a>(input: &'a str, dialect: Dialect, skipped: Vec<&'a str>) -> Result<Option<Statement<'a>>> {
    let sql = input.trim_start_matches('\u{feff}');
    let offset = input.len() - sql.len();
    let checked = tokens(sql, dialect).skipping(skipped).map(|token| match token.kind {
        TokenKind::Unclosed => Err(Refusal::Unclosed(characters(input, offset + token.start) + 1).into()),
        _ if token.depth as usize > limits::SQL_DEPTH => {
            let message = format!("The SQL is nested deeper than the limit of {} levels.", limits::SQL_DEPTH);
            Err(Error::new(ErrorKind::TooLarge, message).with_hint("Flatten it, with IN lists or CTEs."))
        }
        _ => Ok(token),
    });
    let all = checked.collect::<Result<Vec<_>>>()?;
    let (statement, closer) = split::only_statement(&all, dialect)?;
    if statement.is_empty() {
        return Ok(None);
    }
    let start = all.iter().take_while(|token| token.is(";")).last().map_or(0, |empty| empty.range().end);
    let range = offset + start..offset + closer.map_or(sql.len(), |closer| closer.start);
    Ok(Some(Statement { input, range, dialect, verdict: rules::judge(statement, dialect)? }))
}

fn characters(text: &str, bytes: usize) -> usize {
    text.get(..bytes).unwrap_or_default().chars().count()
}

impl<'a> Statement<'a> {
    /// The input up to the closing `;`, less any byte order mark and empty statements in front.
    ///
    /// It may end in a line comment, so start a new line before adding to it.
    pub fn text(&self) -> &'a str {
        self.input.get(self.range.clone()).unwrap_or_default()
    }

    /// How many characters of the input come before [`text`](Self::text). Nearly always none.
    pub fn offset(&self) -> usize {
        characters(self.input, self.range.start)
    }

    /// The dialect that it was read in.
    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    /// Whether anyone may run it without confirmation.
    pub fn is_read(&self) -> bool {
        self.verdict.warnings.is_empty()
    }

    /// Its kind, such as `SELECT`, `EXPLAIN`, `UPDATE` or `CREATE INDEX`. A write in a CTE or under ANALYZE counts.
    pub fn query_type(&self) -> &str {
        &self.verdict.query_type
    }

    /// What a person should know before a write runs. A read has none.
    pub fn warnings(&self) -> &[String] {
        &self.verdict.warnings
    }

    /// Whether it is a read that can stand in parentheses as a subquery.
    pub fn is_plain_select(&self) -> bool {
        let step = |open: usize, token: Token| match token.text {
            "(" => Some(open + 1),
            ")" => open.checked_sub(1),
            _ => Some(open),
        };
        self.is_read()
            && self.query_type() == "SELECT"
            && self.tokens().next().is_some_and(|first| !first.is("SET"))
            && self.tokens().try_fold(0, step) == Some(0)
    }

    /// The tokens of [`text`](Self::text), with their places in it.
    pub fn tokens(&self) -> Tokens<'a> {
        tokens(self.text(), self.dialect)
    }

    /// The names of the functions that its text calls: in lower case, without quotes, escapes or schema.
    ///
    /// It errs towards too many, since any name before `(` counts, `in` and `values` among them.
    pub fn called_functions(&self) -> BTreeSet<String> {
        calls::called(&self.tokens().collect::<Vec<_>>(), self.dialect)
    }
}
