//! The policy gate, as a pure function.

mod kinds;
mod properties;

use deepsql::{Dialect, ErrorKind, gate};
use serde::Deserialize;

fn class(sql: &str, dialect: Dialect) -> &'static str {
    match gate::classify(sql, dialect) {
        Ok(statement) if statement.is_read() => "read",
        Ok(_) => "write",
        Err(error) if error.kind() == ErrorKind::Blocked => "blocked",
        Err(_) => "invalid",
    }
}

#[test]
fn the_sample_cases_get_their_class() {
    #[derive(Deserialize)]
    struct Case {
        id: String,
        db: String,
        sql: String,
        class: String,
    }
    for line in include_str!("../cases/gate.jsonl").lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        // An effect is the engine's to stop: the text need not show it.
        if case.class != "effect" {
            assert_eq!(class(&case.sql, Dialect::from_db_type(&case.db).unwrap()), case.class, "{}", case.id);
        }
    }
}

#[test]
fn a_statement_tells_its_text_and_calls() {
    let sql = r#"SELECT '$9', b ? 'k', s.U&"lo\0077er"/**/($2), (1).abs FROM t WHERE a = $1; -- done"#;
    let statement = gate::classify(sql, Dialect::Postgres).unwrap();
    assert!(statement.is_plain_select() && statement.text().ends_with("a = $1"));
    assert_eq!(Vec::from_iter(statement.called_functions()), ["abs", "lower"]);
}

#[test]
fn size_and_nesting_have_limits() {
    let kind = |sql: &str| gate::classify(sql, Dialect::Postgres).err().map(|error| error.kind());
    let nested = |depth| format!("SELECT {}1{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(kind(&nested(deepsql::limits::SQL_DEPTH)), None);
    assert_eq!(kind(&nested(500_000)), Some(ErrorKind::TooLarge));
    assert_eq!(kind(&" ".repeat(deepsql::limits::SQL_BYTES + 1)), Some(ErrorKind::TooLarge));
    assert_eq!(kind("; -- nothing"), Some(ErrorKind::Usage));
}
