//! Cuts SQL into tokens exactly where each database does, under its default settings.
//!
//! General SQL tokenizers differ from the databases on where comments and strings end, and that is where a second
//! statement hides.

use super::token::{Token, TokenKind};
use crate::Dialect::{self, MySql, Postgres, Sqlite};

/// Operators of several characters, longest first. None ends in a character that could start a comment.
const OPERATORS: &[&str] = &["<=>", "->>", "->", "<=", ">=", "<>", "!=", "==", "||", "&&", "<<", ">>", ":="];
const POSTGRES_OPERATORS: &[&str] = &[
    "!~~*", "!~~", "~~*", "!~*", "#>>", "<->", "::", "=>", "@>", "<@", "@@", "@?", "?|", "?&", "#>", "~~", "~*", "!~",
];

/// The tokens of any text, valid or not. The inside of MySQL's `/*! … */` is code.
pub fn tokens(sql: &str, dialect: Dialect) -> Tokens<'_> {
    Tokens { sql, dialect, at: 0, depth: 0, previous: None, skipped: Vec::new(), in_marker: false }
}

/// The iterator that [`tokens`] returns.
#[derive(Clone, Debug)]
pub struct Tokens<'a> {
    sql: &'a str,
    dialect: Dialect,
    at: usize,
    depth: u32,
    previous: Option<Token<'a>>,
    /// The markers of the versioned comments that this reading takes for plain comments.
    skipped: Vec<&'a str>,
    in_marker: bool,
}

/// The `/*!50001` or `/*M!` that opens a comment which some MySQL versions run.
pub(super) fn version_marker(text: &str) -> Option<&str> {
    let version = text.strip_prefix("/*!").or_else(|| text.strip_prefix("/*M!"))?;
    text.get(..text.len() - version.len() + span(version, 0, |byte| byte.is_ascii_digit()))
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let closed = self.skip_blanks();
        let rest = self.sql.get(self.at..).filter(|rest| !rest.is_empty())?;
        let (kind, length) = closed.and_then(|()| self.measure(rest)).unwrap_or((TokenKind::Unclosed, rest.len()));
        let text = rest.get(..length)?;
        let mut token = Token { kind, text, start: self.at, depth: self.depth, label: false };
        match (kind, text) {
            (TokenKind::Symbol, "(" | "[") => self.depth = self.depth.saturating_add(1),
            (TokenKind::Symbol, ")" | "]") => {
                self.depth = self.depth.saturating_sub(1);
                token.depth = self.depth;
            }
            // PostgreSQL takes any keyword as an alias after AS. These are the ones that would mislead the gate.
            (TokenKind::Word, _) => {
                let misleads = |before: Token| before.is("AS") && token.is_any(&["AS", "INTO", "WHERE"]);
                token.label = self.previous.is_some_and(|before| before.is(".") || misleads(before));
            }
            _ => {}
        }
        self.at += length;
        self.previous = Some(token);
        Some(token)
    }
}

impl<'a> Tokens<'a> {
    pub(super) fn skipping(self, markers: Vec<&'a str>) -> Self {
        Self { skipped: markers, ..self }
    }

    /// Moves past white space and comments. `None` is a comment without a certain end.
    fn skip_blanks(&mut self) -> Option<()> {
        loop {
            let rest = self.sql.get(self.at..)?;
            self.at += match (self.dialect, rest.as_bytes()) {
                (_, [b' ' | b'\t'..=b'\r', ..]) => 1,
                (Sqlite, [0xef, 0xbb, 0xbf, ..]) => 3,
                (Postgres, [b'-', b'-', ..]) => span(rest, 0, |byte| !matches!(byte, b'\n' | b'\r')),
                (Sqlite, [b'-', b'-', ..]) | (MySql, [b'#', ..] | [b'-', b'-'] | [b'-', b'-', ..=b' ' | 0x7f, ..]) => {
                    span(rest, 0, |byte| byte != b'\n')
                }
                (Postgres, [b'/', b'*', ..]) => nested_comment(rest)?,
                (Sqlite, [b'/', b'*', ..]) => closed_by(rest, 2, "*/").unwrap_or(rest.len()),
                (MySql, [b'/', b'*', ..]) => self.mysql_comment(rest)?,
                (MySql, [b'*', b'/', ..]) if self.in_marker => {
                    self.in_marker = false;
                    2
                }
                _ => return Some(()),
            };
        }
    }

    fn mysql_comment(&mut self, rest: &str) -> Option<usize> {
        let end = closed_by(rest, 2, "*/")?;
        let marker = version_marker(rest);
        // Versions disagree on where a comment inside a versioned one ends.
        if self.in_marker || (marker.is_some() && rest.get(2..end)?.contains("/*")) {
            return None;
        }
        let running = marker.filter(|marker| !self.skipped.contains(marker));
        self.in_marker = running.is_some();
        Some(running.map_or(end, str::len))
    }

    /// The kind and length of the token that opens `rest`, or `None` if its quote is never closed.
    fn measure(&self, rest: &str) -> Option<(TokenKind, usize)> {
        use TokenKind::{Number, Placeholder, QuotedName, String, Symbol, Variable, Word};
        let after_name = self.previous.is_some_and(|before| before.range().end == self.at && before.name().is_some());
        Some(match (self.dialect, rest.as_bytes()) {
            (MySql, [b'\'' | b'"', ..]) => (String, quoted(rest, 0, true)?),
            (_, [b'\'', ..]) => (String, quoted(rest, 0, false)?),
            (_, [b'"', ..]) | (MySql | Sqlite, [b'`', ..]) => (QuotedName, quoted(rest, 0, false)?),
            (Sqlite, [b'[', ..]) => (QuotedName, closed_by(rest, 1, "]")?),
            (Postgres, [b'e' | b'E', b'\'', ..]) => (String, escape_string(rest)?),
            (Postgres, [b'u' | b'U', b'&', b'\'', ..]) => (String, quoted(rest, 2, false)?),
            (Postgres, [b'u' | b'U', b'&', b'"', ..]) => (QuotedName, unicode_name(rest)?),
            (Postgres, [b'$', b'0'..=b'9', ..]) | (Sqlite, [b'?', ..]) => (Placeholder, digits(rest, 1)),
            (Postgres, [b'$', ..]) => match dollar_tag(rest) {
                Some(tag) => (String, closed_by(rest, tag.len(), tag)?),
                None => (Symbol, 1),
            },
            (Postgres, [b'?', after @ ..])
                if self.expects_value() && !matches!(after, [b'-' | b'|', b' ' | b'|', ..]) =>
            {
                (Placeholder, 1)
            }
            (MySql, [b'?', ..]) => (Placeholder, 1),
            (MySql, [b'\\', b'N', ..]) => (Word, 2),
            (MySql, [b'@', ..]) => (Variable, span(rest, 1, |byte| in_word(byte) || matches!(byte, b'.' | b'@'))),
            (MySql | Sqlite, [b'$', b'0'..=b'9', ..]) if digits(rest, 1) == self.variable(rest) => {
                (Placeholder, digits(rest, 1))
            }
            (Sqlite, [b'$' | b'@' | b':' | b'#', ..]) => (Variable, self.variable(rest)),
            (MySql, [b'0'..=b'9', ..]) if self.previous.is_some_and(|before| before.is(".")) => {
                (Word, span(rest, 0, in_word))
            }
            (_, [b'0'..=b'9', ..]) => self.number(rest),
            (Postgres | Sqlite, [b'.', b'0'..=b'9', ..]) => self.number(rest),
            (MySql, [b'.', b'0'..=b'9', ..]) if !after_name => (Number, self.number(rest).1),
            (_, [first, ..]) if in_word(*first) => (Word, span(rest, 0, in_word)),
            _ => {
                let own = if self.dialect == Postgres { POSTGRES_OPERATORS } else { &[] };
                let known = own.iter().chain(OPERATORS).find(|operator| rest.starts_with(**operator));
                (Symbol, known.map_or(1, |operator| operator.len()))
            }
        })
    }

    /// Whether a `?` here stands for a value, as drivers write it, and is not one of PostgreSQL's operators.
    fn expects_value(&self) -> bool {
        const BEFORE_VALUE: &[&str] = &[
            "SELECT", "WHERE", "AND", "OR", "NOT", "LIKE", "ILIKE", "BETWEEN", "LIMIT", "OFFSET", "WHEN", "THEN",
            "ELSE", "FIRST",
        ];
        self.previous.is_some_and(|before| match before.kind {
            TokenKind::Symbol => !before.is_any(&[")", "]"]),
            _ => before.is_any(BEFORE_VALUE),
        })
    }

    /// A keyword may follow a number without a space, so the number's end has to be exact.
    fn number(&self, rest: &str) -> (TokenKind, usize) {
        let whole = digits(rest, 0);
        let mut end = if rest.as_bytes().get(whole) == Some(&b'.') { digits(rest, whole + 1) } else { whole };
        if let Some([b'e' | b'E', b'0'..=b'9', ..] | [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..]) =
            rest.as_bytes().get(end..)
        {
            end = digits(rest, end + 2);
        }
        match (self.dialect, rest.as_bytes(), rest.as_bytes().get(end)) {
            (_, [b'0', b'x' | b'b' | b'o', ..], _) | (Postgres | Sqlite, _, Some(b'_')) => {
                (TokenKind::Number, span(rest, end, in_word))
            }
            // MySQL's names may start with digits.
            (MySql, _, Some(next)) if end == whole && in_word(*next) => (TokenKind::Word, span(rest, 0, in_word)),
            _ => (TokenKind::Number, end),
        }
    }

    /// SQLite's parameter names may hold `::`, and end in a `(suffix)` inside which quotes mean nothing.
    fn variable(&self, rest: &str) -> usize {
        let end = span(rest, 1, |byte| in_word(byte) || (self.dialect == Sqlite && byte == b':'));
        if self.dialect != Sqlite || rest.as_bytes().get(end) != Some(&b'(') {
            return end;
        }
        let suffix = span(rest, end, |byte| byte != b')' && !byte.is_ascii_whitespace());
        rest.len().min(suffix + 1)
    }
}

fn in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | 0x80..)
}

/// The end of the run of `wanted` bytes that starts at `from`.
fn span(text: &str, from: usize, wanted: impl Fn(u8) -> bool) -> usize {
    from + text.as_bytes().get(from..).unwrap_or_default().iter().take_while(|byte| wanted(**byte)).count()
}

fn digits(text: &str, from: usize) -> usize {
    span(text, from, |byte| byte.is_ascii_digit())
}

fn closed_by(text: &str, from: usize, closer: &str) -> Option<usize> {
    Some(from + text.get(from..)?.find(closer)? + closer.len())
}

/// The end of the quoted text whose quote stands at `open`.
fn quoted(text: &str, open: usize, backslash_escapes: bool) -> Option<usize> {
    let quote = text.as_bytes().get(open)?;
    let mut at = open + 1;
    loop {
        at += match text.as_bytes().get(at..)? {
            [b'\\', ..] if backslash_escapes => 2,
            [first, second, ..] if first == quote && second == quote => 2,
            [first, ..] if first == quote => return Some(at + 1),
            _ => 1,
        };
    }
}

fn nested_comment(text: &str) -> Option<usize> {
    let (mut at, mut open) = (2, 1_usize);
    while open > 0 {
        (at, open) = match text.as_bytes().get(at..)? {
            [b'/', b'*', ..] => (at + 2, open + 1),
            [b'*', b'/', ..] => (at + 2, open - 1),
            _ => (at + 1, open),
        };
    }
    Some(at)
}

/// PostgreSQL joins strings across a line break, and the later parts of an `E'…'` take escapes too.
fn escape_string(text: &str) -> Option<usize> {
    let mut end = quoted(text, 1, true)?;
    let (mut at, mut broken) = (end, false);
    loop {
        match text.as_bytes().get(at..)? {
            [b'\n' | b'\r', ..] => (at, broken) = (at + 1, true),
            [b' ' | b'\t'..=b'\r', ..] => at += 1,
            [b'-', b'-', ..] => at = span(text, at, |byte| !matches!(byte, b'\n' | b'\r')),
            [b'\'', ..] if broken => {
                end = quoted(text, at, true)?;
                (at, broken) = (end, false);
            }
            _ => return Some(end),
        }
    }
}

/// A `U&"…"` with its `UESCAPE 'c'` clause, which says how the name is spelled.
fn unicode_name(text: &str) -> Option<usize> {
    let mut after = Tokens { at: quoted(text, 2, false)?, ..tokens(text, Postgres) };
    let end = after.at;
    after.skip_blanks()?;
    if !text.get(after.at..span(text, after.at, in_word))?.eq_ignore_ascii_case("UESCAPE") {
        return Some(end);
    }
    after.at += "UESCAPE".len();
    after.skip_blanks()?;
    matches!(text.as_bytes().get(after.at..)?, [b'\'', ..0x80, b'\'', ..]).then_some(after.at + 3)
}

fn dollar_tag(text: &str) -> Option<&str> {
    let end = span(text, 1, |byte| byte != b'$' && in_word(byte));
    text.get(..=end).filter(|tag| tag.ends_with('$'))
}
