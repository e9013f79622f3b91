//! Plan analysis, and advice on one slow statement.

use futures_util::{StreamExt, stream};

use super::explain::{self, Planned};
use super::planners::WhatIf;
use super::visit::Visit;
use super::{derive, recommendations, sampling, statements, store};
use crate::advice::tuning::advisor::{Case, advise};
use crate::advice::tuning::example::Example;
use crate::advice::tuning::judge::Subject;
use crate::advice::tuning::parameters::{GIVE_VALUES, Parameterized};
use crate::advice::tuning::shape::shape;
use crate::advice::tuning::verdict::verdict;
use crate::advice::tuning::workload::{Statement, fingerprint};
use crate::api::types::{
    IndexSuggestion, Optimization, OptimizationSuggestion, OptimizeRequest, OptimizeStep, PlanAnalysis, PlanRequest,
};
use crate::engine::Engine;
use crate::engine::escapes::refuse_escapes;
use crate::engine::preview::NEEDS_CONFIRMATION;
use crate::transport::{Call, Reply};
use crate::wire::raw;
use crate::{Dialect, Error, ErrorKind, Result, gate};

/// How many analyzed statements stand in for a workload.
const KEPT_STATEMENTS: usize = 100;

pub(super) async fn analyze(engine: &Engine, call: &Call) -> Result<PlanAnalysis> {
    let request: PlanRequest = call.body()?;
    let mut visit = Visit::open(engine, call, &request.connection_id).await?;
    let execute = request.use_analyze == Some(true);
    let sql = Parameterized::new(&gate::classify(&request.query, visit.dialect)?)?.given(&request.params, execute)?;
    let statement = gate::classify(&sql, visit.dialect)?;
    refuse_escapes(&statement)?;
    if execute && !statement.is_read() {
        visit.database.require_writes()?;
        if request.mutation_confirmed != Some(true) {
            return Ok(PlanAnalysis {
                requires_confirmation: Some(true),
                error_code: Some(NEEDS_CONFIRMATION.to_owned()),
                query_type: Some(statement.query_type().to_owned()),
                warnings: Some(statement.warnings().to_vec()),
                ..PlanAnalysis::default()
            });
        }
    }
    analysis(&mut visit, &statement, execute, None).await
}

/// `mean_rows` is what a recorded run of it gives, which tells more than a generic plan does.
async fn analysis(
    visit: &mut Visit<'_>,
    statement: &gate::Statement<'_>,
    execute: bool,
    mean_rows: Option<f64>,
) -> Result<PlanAnalysis> {
    let (catalog, dialect) = (visit.catalog().await?, visit.dialect);
    let parameterized = Parameterized::new(statement)?;
    let (sql, open) = (parameterized.native(), parameterized.count());
    let mut shape = shape(&sql, &catalog);
    let statistics = sampling::estimate(visit, shape.iter_mut().collect()).await?;
    shape.iter_mut().zip(mean_rows).for_each(|(shape, rows)| shape.observe(rows));

    let mut notes = Vec::new();
    let generic = match (execute, dialect) {
        (true, _) => explain::executed(visit, statement).await,
        (false, Dialect::MySql) if open > 0 => Err(Error::new(ErrorKind::Database, "MySQL needs values to plan with")),
        (false, _) => explain::estimated(visit, &sql).await,
    };
    let sampled = generic.is_err();
    let Planned { plan, text } = match generic {
        // Statement statistics also put placeholders where PostgreSQL takes none, as in `interval $1`.
        Err(error) if open > 0 && error.kind() == ErrorKind::Database => {
            let example =
                shape.as_ref().map(|shape| Example::new(shape, &statistics, dialect)).filter(|it| it.complete);
            let Some(example) = example else { return Err(error.with_hint(GIVE_VALUES)) };
            notes.push(format!(
                "No generic plan could be made ({}), so the placeholders got values from the tables.",
                error.message()
            ));
            explain::estimated(visit, &example.runnable()).await.map_err(|error| error.with_position(None))?
        }
        planned => planned?,
    };

    let mut subject = Subject::new(&plan, &catalog, shape, &mut notes);
    if mean_rows.is_none() {
        subject.learn_from_plan();
    }
    let cases: Vec<_> = subject.shape.iter().cloned().map(Case::alone).collect();
    let expressions = visit.indexes_expressions().await?;
    let mut planner = WhatIf::new(visit, &statistics).await?;
    let advice = advise(&cases, expressions, &mut planner).await?;
    let method = planner.methods().of(0);
    let stored = if advice.is_empty() { Vec::new() } else { remember(visit, sql).await? };
    let suggestions = advice.iter().map(|advice| {
        let id = Some(derive::id(visit, &advice.proposal.id())).filter(|id| stored.contains(id));
        IndexSuggestion { id, connection_id: Some(visit.connection()), ..advice.suggestion(&catalog, method) }
    });
    let indexes: Vec<_> = suggestions.collect();

    let root = plan.steps.first();
    let (plan_json, plan_text) =
        if text.trim_start().starts_with("->") { (None, text) } else { (Some(text.clone()), text) };
    Ok(PlanAnalysis {
        connection_id: Some(visit.connection()),
        query: Some(statement.text().to_owned()),
        db_type: Some(dialect.db_type().to_owned()),
        plan_tree: plan.tree(),
        plan_text: Some(plan_text),
        plan_json,
        ai_summary: Some(plan.summary()),
        analyzed_at: Some(store::now()),
        was_executed: Some(execute),
        generic: Some(open > 0 && !sampled),
        node_count: Some(plan.steps.len() as i64),
        estimated_cost: plan.cost(),
        estimated_rows: root.and_then(|root| Some(root.estimated_rows? as f64)),
        actual_rows: root.and_then(|root| Some(root.actual_rows? as i64)),
        planning_time_ms: plan.planning_ms,
        execution_time_ms: plan.execution_ms,
        total_time_ms: plan.execution_ms.map(|ms| ms + plan.planning_ms.unwrap_or_default()),
        warnings: Some(notes),
        ..verdict(subject.issues(&indexes), indexes.clone())
    })
}

/// Where the database records no statements, adds `sql` to the workload. Gives the ids of the advice that is pending.
async fn remember(visit: &mut Visit<'_>, sql: String) -> Result<Vec<String>> {
    let advice = if statements::read_if_kept(visit).await?.is_ok() {
        recommendations::stored(visit).await?
    } else {
        let statement = Statement { fingerprint: fingerprint(&sql, visit.dialect), sql, ..Statement::default() };
        let add = move |kept: &mut store::Shelf<Statement>| {
            kept.shift_insert(0, statement.fingerprint.clone(), statement);
            kept.truncate(KEPT_STATEMENTS);
        };
        store::ANALYZED.update(visit, add).await?;
        recommendations::renew(visit).await?.0
    };
    Ok(advice.into_iter().filter(|it| it.is_pending()).map(|it| it.row.id).collect())
}

pub(super) async fn optimize(engine: &Engine, call: &Call) -> Result<Optimization> {
    optimization(engine, call, call.body()?).await
}

/// The work takes a moment, so it is done before the stream starts, and a failure keeps its kind and hints.
pub(super) async fn stream(engine: &Engine, call: &Call) -> Result<Reply> {
    let request = OptimizeRequest {
        connection_id: call.query("connectionId")?.unwrap_or_default(),
        query_text: call.query("queryText")?.unwrap_or_default(),
        sample_query: call.query("sampleQuery")?,
        query_id: call.query("queryId")?,
        ..OptimizeRequest::default()
    };
    let result = optimization(engine, call, request).await?;
    let step = |status: &str, message: &str| {
        let step = OptimizeStep { status: status.to_owned(), message: message.to_owned(), detail: None };
        raw(&step).map(|json| ("step", json.get().to_owned()))
    };
    let events = [
        step("analyzing", "Planned the statement without running it.")?,
        step("no_rewrite", "Judged the plan, and costed the indexes that could help.")?,
        ("result", raw(&result)?.get().to_owned()),
    ];
    Ok(Reply::events(stream::iter(events).boxed()))
}

async fn optimization(engine: &Engine, call: &Call, request: OptimizeRequest) -> Result<Optimization> {
    let mut visit = Visit::open(engine, call, &request.connection_id).await?;
    let statement = gate::classify(request.sample_query.as_ref().unwrap_or(&request.query_text), visit.dialect)?;
    let own = fingerprint(&request.query_text, visit.dialect);
    let mean_rows = store::TRACKS.load(&visit).await?.get(&own).map(|track| track.mean_rows());
    let analysis =
        analysis(&mut visit, &statement, false, mean_rows.filter(|_| request.sample_query.is_none())).await?;
    let indexes = analysis.index_recommendations.iter().flatten();
    let suggestion = |index: &IndexSuggestion| OptimizationSuggestion {
        category: Some("SCHEMA".to_owned()),
        title: index.table_name.as_ref().map(|table| format!("Index {table}")),
        description: index.reasoning.clone(),
        implementation_sql: index.suggested_sql.clone(),
        priority: index.priority.clone(),
        estimated_impact: index
            .metrics
            .as_ref()
            .and_then(|metrics| Some(metrics.estimated_improvement_percent? as f64)),
    };
    Ok(Optimization {
        query_id: request.query_id,
        canonical_fingerprint: Some(own),
        original_query: Some(request.query_text.clone()),
        explanation: analysis.ai_summary.clone(),
        suggestions: Some(indexes.clone().map(suggestion).collect()),
        index_recommendations: Some(indexes.filter_map(|index| index.suggested_sql.clone()).collect()),
        estimated_improvement: analysis.total_estimated_improvement.filter(|percent| *percent > 0.0),
        generated_at: analysis.analyzed_at.clone(),
        cached: Some(false),
        optimized_query: None,
        explain_analysis: Some(analysis),
    })
}
