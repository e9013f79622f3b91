//! What a writer is told before a statement may change anything.

use std::time::Duration;

use super::database::Database;
use super::link::Flavour;
use super::probe::Probe;
use crate::api::types::QueryReply;
use crate::gate::Statement;
use crate::{ErrorKind, Result, text};

pub(super) const NEEDS_CONFIRMATION: &str = "EDITOR_MUTATION_CONFIRMATION_REQUIRED";

const PLANNING_TIME: Duration = Duration::from_secs(5);
const CHANGES_ROWS: [&str; 5] = ["INSERT", "UPDATE", "DELETE", "MERGE", "REPLACE"];

/// The request for confirmation, or the refusal of a read-only connection.
pub(super) async fn confirmation(database: &Database, statement: &Statement<'_>) -> Result<QueryReply> {
    database.require_writes()?;
    let name = &database.connection().connection_name;
    let mut warnings = vec![format!("This runs on the connection `{name}` ({}).", database.key())];
    if statement.is_read() {
        warnings.push("It looks like a read, but something that it calls writes.".to_owned());
    } else if CHANGES_ROWS.contains(&statement.query_type()) {
        let mut probe = database.probe(PLANNING_TIME).await?;
        warnings.push(match estimate(&mut probe, statement).await {
            Ok(Some(rows)) => format!("The planner estimates that it affects {}.", text::counted(rows, "row")),
            Ok(None) => "The planner gives no estimate of the rows that it affects.".to_owned(),
            Err(error) if matches!(error.kind(), ErrorKind::Database | ErrorKind::Timeout) => {
                format!("The planner gives no estimate of the rows that it affects: {error}")
            }
            Err(error) => return Err(error),
        });
    }
    warnings.extend_from_slice(statement.warnings());
    Ok(QueryReply {
        success: Some(false),
        requires_confirmation: Some(true),
        error_code: Some(NEEDS_CONFIRMATION.to_owned()),
        message: Some("This statement changes the database, so it needs confirmation.".to_owned()),
        query_type: Some(statement.query_type().to_owned()),
        warnings: Some(warnings),
        ..Default::default()
    })
}

/// Plans the write without running it.
async fn estimate(probe: &mut Probe, statement: &Statement<'_>) -> Result<Option<i64>> {
    // EXPLAIN in front of ANALYZE would run it.
    let plain = |word: &str| statement.tokens().next().is_some_and(|first| first.is(word));
    if !plain("WITH") && !CHANGES_ROWS.into_iter().any(plain) {
        return Ok(None);
    }
    let sql = statement.text();
    Ok(match probe.server().flavour {
        Flavour::Postgres => {
            let plan = probe.query(&format!("EXPLAIN {sql}")).await?;
            rows_fed_to_write(&plan.iter().map(|line| line.text(0)).collect::<Vec<_>>())
        }
        Flavour::MySql | Flavour::MariaDb => {
            let steps = probe.query(&format!("EXPLAIN {}", explain_mysql(probe.server().flavour, sql))).await?;
            let joined = steps.iter().filter(|step| step.int("id") == Some(1));
            let rows =
                joined.filter_map(|step| Some(step.float("rows")? * step.float("filtered").unwrap_or(100.0) / 100.0));
            rows.reduce(|a, b| a * b).map(|rows| rows.round() as i64)
        }
        // Its plans hold no row counts.
        Flavour::Sqlite => None,
    })
}

/// MySQL 9 explains as a tree unless told otherwise, and MariaDB leaves `filtered` out.
fn explain_mysql(flavour: Flavour, sql: &str) -> String {
    format!("{} {sql}", if flavour == Flavour::MariaDb { "EXTENDED" } else { "FORMAT=TRADITIONAL" })
}

/// The rows of the node that feeds a PostgreSQL plan's first write. The write's own count is of rows returned.
fn rows_fed_to_write(plan: &[&str]) -> Option<i64> {
    let node = |line: &str| line.len() - line.trim_start_matches([' ', '-', '>']).len();
    let writes = |line: &str| {
        let name = line.trim_start_matches([' ', '-', '>']);
        ["Insert on ", "Update on ", "Delete on ", "Merge on "].iter().any(|verb| name.starts_with(verb))
    };
    let mut rest = plan.iter().skip_while(|line| !writes(line));
    // Each level is indented by six; the plans of CTEs and subqueries stand two further in.
    let depth = node(rest.next()?) + 6;
    let source = rest.find(|line| line.trim_start().starts_with("->") && node(line) == depth)?;
    source.rsplit_once(" rows=")?.1.split(' ').next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_estimate_is_that_of_the_writes_own_source() {
        let plan = [
            "Update on t  (cost=0.01..38.26 rows=0 width=0)",
            "  InitPlan 1 (returns $0)",
            "    ->  Result  (cost=0.00..0.01 rows=1 width=4)",
            "  ->  Seq Scan on t  (cost=0.00..38.25 rows=753 width=10)",
        ];
        assert_eq!(rows_fed_to_write(&plan), Some(753));
    }
}
