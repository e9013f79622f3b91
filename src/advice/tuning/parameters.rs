//! A statement's placeholders, and putting something in their place.

use std::collections::HashMap;
use std::ops::Range;

use super::shape::{MARK, Shape, Slot};
use crate::gate::{Statement, TokenKind};
use crate::text::counted;
use crate::{Dialect, Error, Result};

pub(crate) const GIVE_VALUES: &str = "Write the values into the SQL, or give each with --param, in order.";

/// The limit of PostgreSQL's and MySQL's protocols.
const MOST_VALUES: usize = 65_535;
const EXPLAINABLE: [&str; 10] =
    ["SELECT", "WITH", "VALUES", "TABLE", "INSERT", "UPDATE", "DELETE", "MERGE", "REPLACE", "("];

struct Placeholder {
    range: Range<usize>,
    /// The value it takes, from 1.
    number: usize,
    /// Whether it is in a LIMIT or OFFSET.
    counts: bool,
}

/// A statement that has a plan, with its placeholders. `$1` and `?` are both taken, whatever the database.
pub(crate) struct Parameterized<'a> {
    text: &'a str,
    dialect: Dialect,
    placeholders: Vec<Placeholder>,
}

impl<'a> Parameterized<'a> {
    pub fn new(statement: &Statement<'a>) -> Result<Self> {
        let dialect = statement.dialect();
        if let Some(verb) = statement.tokens().next().filter(|verb| !verb.is_any(&EXPLAINABLE)) {
            let hint = match verb.is_any(&["EXPLAIN", "ANALYZE"]) {
                true => "Give the statement alone, without EXPLAIN.",
                false => "Give a SELECT, INSERT, UPDATE, DELETE or MERGE.",
            };
            return Err(Error::usage(format!("{} has no plan to analyze.", verb.text.to_uppercase())).with_hint(hint));
        }
        let (mut placeholders, mut names) = (Vec::new(), HashMap::new());
        let (mut highest, mut counts) = (0_usize, false);
        for token in statement.tokens() {
            let written = token.text.get(1..).and_then(|digits| digits.parse::<usize>().ok());
            let next = highest.saturating_add(1);
            let found = match (token.kind, dialect) {
                (TokenKind::Placeholder, _) => Some((token.start, written.unwrap_or(next))),
                (TokenKind::Variable, Dialect::Sqlite) => {
                    Some((token.start, written.unwrap_or_else(|| *names.entry(token.text).or_insert(next))))
                }
                (TokenKind::Symbol, Dialect::Postgres)
                    if token.is_any(&["=?", "<?", ">?", "<=?", ">=?", "<>?", "!=?"]) =>
                {
                    Some((token.range().end - 1, next))
                }
                _ => None,
            };
            if let Some((start, number)) = found {
                highest = highest.max(number);
                placeholders.push(Placeholder { range: start..token.range().end, number, counts });
            }
            let in_list = found.is_some() || token.is(",") || token.kind == TokenKind::Number;
            counts = token.is_any(&["LIMIT", "OFFSET"]) || (counts && in_list);
        }
        if highest > MOST_VALUES {
            let message = format!("A statement can take at most {}.", counted(MOST_VALUES, "value"));
            return Err(Error::usage(message).with_hint("Number the placeholders from $1."));
        }
        Ok(Self { text: statement.text(), dialect, placeholders })
    }

    /// How many values it takes.
    pub fn count(&self) -> usize {
        self.placeholders.iter().map(|placeholder| placeholder.number).max().unwrap_or_default()
    }

    /// The statement with `values` as literals. Without any it stays as it is, which will do unless it is to `run`.
    pub fn given(&self, values: &[String], run: bool) -> Result<String> {
        match (values, self.count()) {
            ([], 1..) if run => {
                Err(Error::usage("The statement cannot run without the values of its placeholders.")
                    .with_hint(GIVE_VALUES))
            }
            ([], _) => Ok(self.text.to_owned()),
            _ => self.bound(values),
        }
    }

    fn bound(&self, values: &[String]) -> Result<String> {
        if values.len() != self.count() || self.placeholders.iter().any(|placeholder| placeholder.number == 0) {
            let (wanted, given) = (counted(self.count(), "value"), values.len());
            return Err(Error::usage(format!("The statement takes {wanted}, and got {given}.")).with_hint(
                "Give one --param for each placeholder, in order. In a shell, put the SQL in single quotes to keep `$1`.",
            ));
        }
        Ok(self.replaced(|placeholder| {
            let value = &values[placeholder.number - 1];
            if placeholder.counts && value.parse::<u64>().is_ok() {
                value.clone()
            } else {
                constant(value, self.dialect)
            }
        }))
    }

    /// The statement with its placeholders in the database's own spelling.
    pub fn native(&self) -> String {
        self.replaced(|placeholder| match self.dialect {
            Dialect::Postgres => format!("${}", placeholder.number),
            Dialect::MySql | Dialect::Sqlite => "?".to_owned(),
        })
    }

    /// The statement with `sql` for each placeholder.
    pub fn filled(&self, sql: &str) -> String {
        self.replaced(|_| sql.to_owned())
    }

    /// A PostgreSQL statement with no placeholders, that plans as this one does when its values are unknown.
    ///
    /// The planner does not look into a subquery's result, and nothing is prepared or set on the session.
    pub fn with_stand_ins(&self, shape: Option<&Shape>) -> String {
        let slots = shape.into_iter().flat_map(|shape| &shape.slots);
        let number = |marked: &str| marked.trim_start_matches([MARK, '$']).split(' ').next()?.parse::<usize>().ok();
        let mut slots: Vec<_> = slots.filter_map(|(marked, slot)| Some((marked, number(marked)?, *slot))).collect();
        slots.sort_by_key(|(marked, ..)| *marked);
        self.replaced(|placeholder| {
            let typed = |table: &crate::catalog::Table, column: &str| {
                let [schema, table, column] = [&table.schema, &table.name, column].map(|name| self.dialect.quote(name));
                format!("(SELECT (NULL::{schema}.{table}).{column})")
            };
            match slots.iter().find(|(_, number, _)| *number == placeholder.number).map(|(.., slot)| slot) {
                Some(Slot::Value(table, column)) => typed(table, &column.name),
                Some(Slot::Values(table, column)) => format!("ARRAY[{}]", typed(table, &column.name)),
                Some(Slot::Stored) => "NULL".to_owned(),
                Some(Slot::Limit | Slot::Offset) => "(SELECT NULL::bigint)".to_owned(),
                None => "(SELECT NULL)".to_owned(),
            }
        })
    }

    fn replaced(&self, with: impl Fn(&Placeholder) -> String) -> String {
        let (mut text, mut done) = (String::new(), 0);
        for placeholder in &self.placeholders {
            text += &self.text[done..placeholder.range.start];
            // Next to a minus sign, a negative number would start a comment.
            if !text.ends_with([' ', '(', '\n']) {
                text.push(' ');
            }
            text += &with(placeholder);
            done = placeholder.range.end;
        }
        text + &self.text[done..]
    }
}

/// `value` as SQL. A string takes the type of what it is compared with, except in an expression of SQLite.
pub(super) fn constant(value: &str, dialect: Dialect) -> String {
    let number =
        value.parse::<i64>().map(|n| n.to_string()).or_else(|_| value.parse::<f64>().map(|n| format!("{n:?}")));
    let exact = number.is_ok_and(|number| number == value) && value.ends_with(|c: char| c.is_ascii_digit());
    if dialect == Dialect::Sqlite && exact { value.to_owned() } else { dialect.literal(value) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gate::classify;

    fn bound(sql: &str, dialect: Dialect, values: &[&str]) -> Result<String> {
        let values: Vec<_> = values.iter().map(|value| (*value).to_owned()).collect();
        Parameterized::new(&classify(sql, dialect)?)?.bound(&values)
    }

    #[test]
    fn values_stay_values() {
        let sql = "SELECT '$1' FROM t WHERE a = $2 AND b=$1 -- $3";
        let want = r"SELECT '$1' FROM t WHERE a = E'\\''; DROP TABLE t' AND b= '5' -- $3";
        assert_eq!(bound(sql, Dialect::Postgres, &["5", r"\'; DROP TABLE t"]).unwrap(), want);
        assert_eq!(bound("SELECT 1-?, :a, :a", Dialect::Sqlite, &["-5", "007"]).unwrap(), "SELECT 1- -5, '007', '007'");
    }

    #[test]
    fn both_spellings_work_everywhere() {
        let postgres = bound("SELECT 1 FROM t WHERE doc ? 'k' AND a=? AND b IN (?)", Dialect::Postgres, &["x", "y"]);
        assert_eq!(postgres.unwrap(), "SELECT 1 FROM t WHERE doc ? 'k' AND a= 'x' AND b IN ('y')");
        let mysql = bound("SELECT 1 FROM t WHERE a = $1 LIMIT ?, ?", Dialect::MySql, &["1", "2", "3"]);
        assert_eq!(mysql.unwrap(), "SELECT 1 FROM t WHERE a = '1' LIMIT 2, 3");
    }

    #[test]
    fn the_number_of_values_must_fit() {
        let error = bound("SELECT $2", Dialect::Postgres, &["x"]).unwrap_err();
        assert_eq!(error.message(), "The statement takes 2 values, and got 1.");
        assert!(Parameterized::new(&classify("SELECT $999999999", Dialect::Postgres).unwrap()).is_err());
        assert!(bound("SELECT $0, $1", Dialect::Postgres, &["x"]).is_err());
    }
}
