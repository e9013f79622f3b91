//! The rules for CREATE, ALTER and SQLite's pragmas, where the verb alone does not tell what is lost.

use super::refusal::Refusal;
use super::rules::{Judged, read, verb_and_object, write};
use super::split::object_index;
use super::token::{Run, Token};
use crate::Dialect;

/// What names a constraint after DROP. Dropping one loses no rows, and it is the only way to change one.
const CONSTRAINTS: &[&str] = &["CONSTRAINT", "CHECK", "FOREIGN", "PRIMARY"];

/// Judges the outermost level of a CREATE or an ALTER.
pub(super) fn definition(level: &[Token], dialect: Dialect) -> Judged {
    let name = verb_and_object(level);
    let is_about = |objects| object_index(level).is_some_and(|at| level.at(at, objects));
    let replaces = level.at(1, &["OR"]) && level.at(2, &["REPLACE"]);
    if is_about(&["EVENT"]) && dialect == Dialect::MySql {
        scheduled(level)?;
    } else if level.at(0, &["ALTER"]) && !is_about(&["PUBLICATION", "SUBSCRIPTION", "EXTENSION", "GROUP"]) {
        if let Some(action) = (1..level.len()).find_map(|at| destroying_action(level, at, dialect)) {
            return Err(Refusal::Destroys(format!("{name} with {action}")));
        }
    } else if replaces && is_about(&["TABLE", "DATABASE", "SCHEMA", "SEQUENCE"]) {
        return Err(Refusal::Destroys(name.replacen("CREATE", "CREATE OR REPLACE", 1)));
    }
    match () {
        () if replaces => write(name, "overwrites any definition of the same name"),
        () if level.windows(2).any(|pair| pair.at(0, &["DROP"]) && pair.at(1, CONSTRAINTS)) => {
            write(name, "removes a constraint. The rows stay, but the database no longer holds them to it")
        }
        () if level.holds(&["CONCURRENTLY"]) || !is_about(&["TABLE", "INDEX"]) => write(name, "changes the schema"),
        () => write(name, "changes the schema, and may block writes to the tables it names while it runs"),
    }
}

/// The part of an ALTER at `at`, if it loses data or drops an object.
fn destroying_action(level: &[Token], at: usize, dialect: Dialect) -> Option<&'static str> {
    let (is, next) = (|word| level.at(at, &[word]), |words| level.at(at + 1, words));
    if is("DROP") {
        // PostgreSQL lets a column be called `drop`, `identity` or `expression`.
        let before = |back, words| level.at(at.wrapping_sub(back), words);
        let is_name = before(1, &["TABLE", "COLUMN", "TO"])
            || (before(1, &["EXISTS"]) && before(2, &["IF", "NOT"]))
            || (before(1, &["ADD", "RENAME"]) && !before(2, &["TABLE", "ONLY", "EXISTS", "TYPE"]));
        let of_column = before(2, &["ALTER", "COLUMN"]) && next(&["IDENTITY", "EXPRESSION"]);
        let of_rule = next(&["NOT", "DEFAULT"]) || next(CONSTRAINTS);
        return (!is_name && !of_column && !of_rule).then_some("DROP");
    }
    let names_blackhole = |token: &Token| token.text.trim_matches(['\'', '"', '`']).eq_ignore_ascii_case("BLACKHOLE");
    match dialect {
        Dialect::MySql if is("TRUNCATE") && next(&["PARTITION"]) => Some("TRUNCATE PARTITION"),
        Dialect::MySql if is("DISCARD") && next(&["TABLESPACE", "PARTITION"]) => Some("DISCARD"),
        // It deletes the rows that a new unique key would refuse.
        Dialect::MySql if is("IGNORE") && at <= 2 => Some("IGNORE"),
        Dialect::MySql if is("ENGINE") && level.from(at + 1).iter().take(2).any(names_blackhole) => {
            Some("ENGINE=BLACKHOLE")
        }
        _ => None,
    }
}

/// An event runs its body with no further call, so the body is held to the rules.
fn scheduled(level: &[Token]) -> Result<(), Refusal> {
    for part in level.split(|token| token.is(";")) {
        for at in (1..part.len()).filter(|&at| part.at(at - 1, &["DO", "BEGIN", "THEN", "ELSE"])).chain([0]).take(8) {
            let name = || part.get(at).map(|verb| verb.text.to_ascii_uppercase()).unwrap_or_default();
            if part.at(at, &["DROP", "TRUNCATE"]) && !part.at(at + 1, &["(", "TEMPORARY"]) {
                return Err(Refusal::Destroys(name()));
            }
            if part.at(at, &["UPDATE", "DELETE"]) && !part.holds(&["WHERE"]) {
                return Err(Refusal::Unbounded(name()));
            }
        }
    }
    Ok(())
}

/// Whether the pragma's argument says what to read. Any other argument sets something.
pub(crate) fn is_reading_pragma(name: &str) -> bool {
    const READING: &str = "table_info table_xinfo table_list index_list index_info index_xinfo foreign_key_list \
        foreign_key_check integrity_check quick_check";
    READING.split(' ').any(|reading| reading.eq_ignore_ascii_case(name))
}

/// Judges a pragma by its name, and by whether it has an argument.
pub(super) fn pragma(level: &[Token]) -> Judged {
    let at = if level.at(2, &["."]) { 3 } else { 1 };
    let name = level.get(at).and_then(|token| token.name().or_else(|| token.unquoted())).unwrap_or_default();
    match name.to_ascii_lowercase().as_str() {
        name if is_reading_pragma(name) => read("PRAGMA"),
        "optimize" | "wal_checkpoint" | "incremental_vacuum" => write("PRAGMA", "changes the database file"),
        _ if level.len() <= at + 1 => read("PRAGMA"),
        "user_version" | "application_id" | "journal_mode" | "auto_vacuum" | "page_size" => {
            write("PRAGMA", "changes the database file")
        }
        _ => Err(Refusal::Session("A PRAGMA with a value".to_owned())),
    }
}
