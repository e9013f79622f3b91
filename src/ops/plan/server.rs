//! Gets the right plan out of a server, and judges it.

use std::collections::HashSet;

use super::report::{plan_of, without_tree};
use super::{Options, Report, send};
use crate::advice::tuning::Plan;
use crate::advice::tuning::advisor::{Case, Model, TYPICAL, advise};
use crate::advice::tuning::judge::Subject;
use crate::advice::tuning::parameters::{GIVE_VALUES, Parameterized};
use crate::advice::tuning::proposal::Proposal;
use crate::advice::tuning::shape::shape;
use crate::advice::tuning::statistics::Statistics;
use crate::advice::tuning::verdict::verdict;
use crate::advice::vetting::{self, Vetter};
use crate::api::types::{Connection, IndexSuggestion, PlanAnalysis, PlanIssue, Schema};
use crate::catalog::Catalog;
use crate::error::WRITE_FORBIDDEN;
use crate::gate::Statement;
use crate::ops::capabilities::{self, WriteCheck};
use crate::ops::{Confirmation, Outcome, query, schema};
use crate::wire::Document;
use crate::{Dialect, Error, ErrorKind, Result, Session};

pub(super) async fn analyze(
    session: &Session,
    connection: &Connection,
    statement: &Statement<'_>,
    options: &Options,
) -> Result<Outcome<Report>> {
    let parameterized = Parameterized::new(statement)?;
    let generic = parameterized.count() > 0;
    let (reply, catalog) = if generic {
        if statement.dialect() != Dialect::Postgres {
            let cause =
                format!("{} cannot plan a statement without the values of its placeholders.", statement.dialect());
            return Err(Error::new(ErrorKind::Unsupported, cause).with_hint(GIVE_VALUES));
        }
        let catalog = schema::catalog(session, connection).await?;
        let sql = parameterized.with_stand_ins(shape(&parameterized.native(), &catalog).as_ref());
        (fetch(session, connection, statement, &sql, options).await.map_err(untyped)?, Ok(catalog))
    } else {
        let catalog = async { Ok(schema::catalog(session, connection).await) };
        tokio::try_join!(fetch(session, connection, statement, statement.text(), options), catalog)?
    };

    let mut view = PlanAnalysis { generic: Some(generic), ..without_tree(&reply)? };
    if view.requires_confirmation == Some(true) {
        let (query_type, warnings) = (view.query_type.unwrap_or_default(), view.warnings.unwrap_or_default());
        return Ok(Outcome::NeedsConfirmation(Confirmation { query_type, warnings }));
    }
    let (plan, mut notes) = (plan_of(&view)?, Vec::new());
    let catalog = match catalog {
        Ok(catalog) => Some(catalog),
        Err(error) if error.kind() == ErrorKind::Interrupted => return Err(error),
        Err(error) => {
            notes.push(format!("Index advice was not checked, since the schema cannot be read: {}", error.message()));
            None
        }
    };
    let verdict = judged(&plan, statement, catalog.as_ref(), &mut view, &mut notes).await?;
    // A generic plan's own tree shows our stand-ins, and the server leaves steps out of some of MySQL's.
    let whole = view.node_count == i64::try_from(plan.steps.len()).ok();
    let mut fields = reply.fields()?;
    if !whole || generic || !plan.fits_tree() {
        fields = fields.set("planTree", &plan.tree())?.set("nodeCount", &plan.steps.len())?;
    }
    let body = fields
        .set("query", &statement.text())?
        .set("issues", &verdict.issues)?
        .set("indexRecommendations", &verdict.index_recommendations)?
        .set("performanceScore", &verdict.performance_score)?
        .set("overallSeverity", &verdict.overall_severity)?
        .set("totalEstimatedImprovement", &verdict.total_estimated_improvement)?
        .set("summaryStats", &verdict.summary_stats)?
        .set("wasExecuted", &options.execute)?
        .set("generic", &generic)?
        .set("warnings", &notes)?
        .finish()?;
    let view = PlanAnalysis { ai_summary: view.ai_summary, generic: Some(generic), warnings: Some(notes), ..verdict };
    Ok(Outcome::Done(Report::new(plan, view, body)))
}

/// The plan route does not apply the server's rule for a token's writes, so it is applied here.
pub(super) async fn refuse_unless_writer(
    session: &Session,
    connection: &Connection,
    statement: &Statement<'_>,
) -> Result<()> {
    let (_, caller) = capabilities::on(session, Some(connection), &WriteCheck::default(), false).await?;
    if caller.can_mutate_sql {
        return Ok(());
    }
    let refusal = Error::new(ErrorKind::Denied, "The server takes no write from you.").with_code(WRITE_FORBIDDEN);
    Err(query::explain_refusal(session, statement, refusal).await)
}

/// `sql` is `statement`, or stands in for it.
async fn fetch(
    session: &Session,
    connection: &Connection,
    statement: &Statement<'_>,
    sql: &str,
    options: &Options,
) -> Result<Document<PlanAnalysis>> {
    // The server takes these for placeholders even in a string or a comment, and then makes no plan.
    let skipped =
        sql.contains('?') || sql.split('$').skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let prefix = match (statement.dialect(), options.execute) {
        (Dialect::Postgres, true) => "EXPLAIN (ANALYZE, BUFFERS, FORMAT JSON) ",
        (Dialect::Postgres, false) => "EXPLAIN (FORMAT JSON) ",
        (_, true) => "EXPLAIN ANALYZE ",
        (_, false) => "EXPLAIN FORMAT=JSON ",
    };
    if skipped && !statement.is_read() {
        return Err(no_plan_with_marks());
    }
    let reply = if skipped {
        explain_as_query(session, connection, &format!("{prefix}{sql}")).await
    } else {
        // The server's cache ignores literals and digits, and knows nothing of new indexes.
        let unique: String = std::iter::repeat_with(fastrand::lowercase).take(24).collect();
        send(session, connection, &format!("{sql}\n/* {unique} */"), options).await
    };
    let changes_nothing = statement.is_read() || !options.execute;
    reply.map_err(|error| {
        explained(if changes_nothing { error.with_outcome_unknown(false) } else { error }, prefix.len())
    })
}

async fn explain_as_query(session: &Session, connection: &Connection, sql: &str) -> Result<Document<PlanAnalysis>> {
    let Outcome::Done(answer) = query::run(session, connection, sql, &query::Options::default()).await? else {
        return Err(no_plan_with_marks());
    };
    let text = answer.result.rows.iter().next().transpose()?.and_then(|row| Some(row.first()?.text()?.to_owned()));
    Document::of(&PlanAnalysis {
        connection_id: Some(connection.id.clone()),
        db_type: Some(connection.db_type.clone()),
        plan_text: text,
        ..PlanAnalysis::default()
    })
}

fn no_plan_with_marks() -> Error {
    Error::new(
        ErrorKind::Unsupported,
        "The server makes no plan for a write whose text holds `?` or `$1`, so nothing ran.",
    )
    .with_hint("Analyze a SELECT with the same WHERE clause, or connect to the database with --db.")
}

/// The server wraps the database's error, and counts places from the start of its own EXPLAIN.
fn explained(error: Error, prefix: usize) -> Error {
    if error.message().contains("java.lang.String cannot be cast") {
        return error
            .restated(
                ErrorKind::Unsupported,
                "The server cannot run and measure a statement on MariaDB, so nothing ran.",
            )
            .with_hint("Leave out --analyze for the estimated plan, or connect to the database with --db.")
            .with_outcome_unknown(false);
    }
    let said = error.message().trim_start_matches("Failed to analyze query: ").to_owned();
    if error.kind() == ErrorKind::Rejected && said != error.message() {
        return error.restated(ErrorKind::Database, said).with_hint("Check the statement.");
    }
    query::database_error(error, |position| position.checked_sub(prefix))
}

fn untyped(error: Error) -> Error {
    let about_types =
        ["operator does not exist", "function ", "type"].iter().any(|sign| error.message().contains(sign));
    if about_types { error.with_position(None).with_hint(GIVE_VALUES) } else { error.with_position(None) }
}

/// Our own issues and indexes, then those of the server's that add something and fit the schema.
async fn judged(
    plan: &Plan,
    statement: &Statement<'_>,
    catalog: Option<&Catalog>,
    server: &mut PlanAnalysis,
    notes: &mut Vec<String>,
) -> Result<PlanAnalysis> {
    let unknown = Catalog::from_schema(Schema::default(), statement.dialect());
    let known = catalog.unwrap_or(&unknown);
    let mut subject = Subject::new(plan, known, shape(&Parameterized::new(statement)?.native(), known), notes);
    subject.shape.iter_mut().for_each(|shape| shape.estimate(&Statistics::default()));
    subject.learn_from_plan();
    let cases: Vec<_> = subject.shape.iter().cloned().map(Case::alone).collect();
    // Behind a server, MySQL cannot be told from MariaDB, which indexes no expressions.
    let advice = advise(&cases, statement.dialect() == Dialect::Postgres, &mut Model).await?;
    let method = if statement.dialect() == Dialect::Postgres { "the plan's row counts" } else { TYPICAL };
    let mut indexes: Vec<_> = advice.iter().map(|advice| advice.suggestion(subject.catalog, method)).collect();
    // The server advises an index for any filter, however many rows pass it.
    let unhelped = subject
        .issues(&indexes)
        .into_iter()
        .filter(|issue| issue.type_ == "FULL_TABLE_SCAN" && issue.suggested_sql.is_none());
    let unhelped: HashSet<_> = unhelped.filter_map(|issue| issue.table_name).collect();
    if let Some(sent) = server.index_recommendations.as_ref().filter(|_| !unhelped.is_empty()) {
        let vetter = Vetter::new(known);
        indexes.extend(sent.iter().filter_map(|index| vetted(index, &vetter, known, &unhelped)));
    }

    let mut issues = subject.issues(&indexes);
    // It also calls every large read a problem, even where all its rows are needed.
    let adds = |issue: &PlanIssue| {
        catalog.is_none() || !["FULL_TABLE_SCAN", "POOR_SELECTIVITY", "MISSING_INDEX"].contains(&&*issue.type_)
    };
    // Their SQL is not checked against anything.
    issues.extend(
        server.issues.take().into_iter().flatten().filter(adds).map(|issue| PlanIssue { suggested_sql: None, ..issue }),
    );
    Ok(verdict(issues, indexes))
}

/// `index` with DDL that runs, if it is for one of `tables`.
fn vetted(
    index: &IndexSuggestion,
    vetter: &Vetter,
    catalog: &Catalog,
    tables: &HashSet<String>,
) -> Option<IndexSuggestion> {
    let columns: Vec<_> = index.columns.iter().flatten().map(String::as_str).collect();
    let named = vetting::Proposal {
        schema: index.schema_name.as_deref(),
        table: index.table_name.as_deref()?,
        columns: &columns,
    };
    let vetted = vetter.creation(named).ok().filter(|vetted| tables.contains(&catalog.label(vetted.table)))?;
    Some(
        Proposal::of_columns(vetted.table, &vetted.columns)?
            .suggestion(catalog, index.reasoning.clone().unwrap_or_default()),
    )
}
