//! Tries a recommendation, builds it, and measures what it did.

use super::planners::WhatIf;
use super::recommendations::{self, APPLIED, Stored};
use super::visit::{Visit, optional};
use super::{build, derive, explain, store};
use crate::advice::tuning::advisor::Planner;
use crate::advice::tuning::example::Example;
use crate::advice::tuning::proposal::Proposal;
use crate::advice::tuning::shape::MARK;
use crate::api::types::{IndexApplication, IndexMeasurement};
use crate::catalog::Catalog;
use crate::engine::Engine;
use crate::ops::indexes::Mode;
use crate::transport::Call;
use crate::{Error, ErrorKind, Result, gate};

const MEASURED_STATEMENTS: usize = 3;
const TIMED_RUNS: usize = 5;
/// A statement is not repeated once its runs have taken this long.
const ENOUGH_MS: f64 = 2_000.0;

pub(super) async fn apply(engine: &Engine, call: &Call) -> Result<IndexApplication> {
    let mode: Mode = call.query::<String>("mode")?.map_or(Ok(Mode::default()), |mode| mode.parse())?;
    let (mut visit, mut advice) = recommendations::named(engine, call).await?;
    advice.evidence.truncate(MEASURED_STATEMENTS);
    let ddl = &advice.row.create_statement;
    if !advice.creates() {
        let hint = format!("Run it in your database's own client:\n{ddl}");
        return Err(Error::new(ErrorKind::Blocked, "Advice to drop an index is printed and never run.").with_hint(hint));
    }

    let catalog = visit.catalog().await?;
    let proposal = still_needed(&advice, &catalog)?;
    let result = match mode {
        Mode::DryRun => dry_run(&mut visit, &catalog, &advice, &proposal).await?,
        _ if call.query("confirm")? != Some(true) => IndexApplication {
            status: "BLOCKED_NEEDS_CONFIRMATION".to_owned(),
            message: Some("Building an index needs confirmation.".to_owned()),
            ..outcome(Vec::new(), ddl.clone(), String::new())
        },
        _ => {
            visit.database.require_writes()?;
            let (timed, online) = (mode == Mode::ApplyAndMeasure, call.query("concurrent")? != Some(false));
            build_and_measure(&mut visit, &catalog, &advice, &proposal, timed, online).await?
        }
    };
    Ok(IndexApplication { recommendation_id: advice.row.id, mode: mode.as_str().to_owned(), ..result })
}

fn still_needed<'c>(advice: &Stored, catalog: &'c Catalog) -> Result<Proposal<'c>> {
    let stale = |cause: &str| {
        Error::new(ErrorKind::Failed, format!("{cause}, so nothing was done."))
            .with_hint("Run `deepsql indexes refresh`.")
    };
    match advice.proposal(catalog) {
        None => Err(stale("Its table or one of its columns is gone")),
        Some(proposal) if proposal.exists() => Err(stale("That index exists already")),
        Some(proposal) if proposal.ddl(catalog) != advice.row.create_statement => Err(stale("The schema has changed")),
        Some(proposal) => Ok(proposal),
    }
}

async fn dry_run(
    visit: &mut Visit<'_>,
    catalog: &Catalog,
    advice: &Stored,
    proposal: &Proposal<'_>,
) -> Result<IndexApplication> {
    let (statements, cases, statistics) = derive::cases(visit, catalog, &advice.evidence).await?;
    let mut planner = WhatIf::new(visit, &statistics).await?;
    let mut samples = Vec::new();
    for (at, (statement, case)) in statements.iter().zip(&cases).enumerate() {
        samples.push(IndexMeasurement {
            fingerprint: statement.fingerprint.clone(),
            before_cost: Some(planner.cost(at, &case.shape, &[]).await?.cost),
            after_cost: Some(planner.cost(at, &case.shape, &[proposal]).await?.cost),
            ..IndexMeasurement::default()
        });
    }
    let message = format!("The costs are estimated from {}.", planner.methods().of(0));
    Ok(outcome(samples, advice.row.create_statement.clone(), message))
}

async fn build_and_measure(
    visit: &mut Visit<'_>,
    catalog: &Catalog,
    advice: &Stored,
    proposal: &Proposal<'_>,
    timed: bool,
    online: bool,
) -> Result<IndexApplication> {
    let (statements, cases, statistics) = derive::cases(visit, catalog, &advice.evidence).await?;
    let (mut trials, mut sampled) = (Vec::new(), false);
    for (statement, case) in statements.iter().zip(&cases) {
        sampled |= case.shape.template.contains(MARK);
        let example = Example::new(&case.shape, &statistics, catalog.dialect);
        trials.push((statement.fingerprint.clone(), measure(visit, &example, timed).await?, example));
    }
    let executed = build::index(visit, catalog, proposal, online).await?;
    recommendations::settle(visit, advice.clone(), APPLIED).await?;

    let mut samples = Vec::new();
    for (fingerprint, before, example) in trials {
        let built = |error: Error| error.with_hint("The index was built; only the measuring after it was cut short.");
        let after = measure(visit, &example, timed).await.map_err(built)?;
        samples.push(IndexMeasurement {
            fingerprint,
            before_cost: before.cost,
            after_cost: after.cost,
            before_wall_time_ms: before.ms,
            after_wall_time_ms: after.ms,
            error: before.error.or(after.error),
        });
    }
    let mut message = format!("Built {}.", advice.row.index_name);
    if samples.iter().any(|sample| sample.after_wall_time_ms.is_some()) {
        message += &format!(" Each time is the median of up to {TIMED_RUNS} runs");
        message += if sampled { ", with values from the table for the placeholders." } else { "." };
    }
    Ok(outcome(samples, executed, message))
}

#[derive(Default)]
struct Measured {
    cost: Option<f64>,
    ms: Option<f64>,
    error: Option<String>,
}

async fn measure(visit: &mut Visit<'_>, example: &Example, timed: bool) -> Result<Measured> {
    let failed = |why: &str| Measured { error: Some(why.to_owned()), ..Measured::default() };
    if !example.complete {
        return Ok(failed("No values were found for its placeholders."));
    }
    let sql = example.runnable();
    let statement = match gate::classify(&sql, visit.dialect) {
        Ok(statement) => statement,
        Err(refusal) => return Ok(failed(refusal.message())),
    };
    let cost = optional(explain::estimated(visit, &sql).await)?.and_then(|planned| planned.plan.cost());
    let mut times: Vec<f64> = Vec::new();
    let mut error = (timed && !statement.is_read()).then(|| "It writes, so it was not run.".to_owned());
    while timed && error.is_none() && times.len() < TIMED_RUNS && times.iter().sum::<f64>() < ENOUGH_MS {
        match explain::time(visit, &statement).await {
            Ok(ms) => times.push(ms),
            Err(cause) if cause.kind() == ErrorKind::Interrupted => return Err(cause),
            Err(cause) => error = Some(cause.message().to_owned()),
        }
    }
    times.sort_by(f64::total_cmp);
    Ok(Measured { cost, ms: times.get(times.len().saturating_sub(1) / 2).copied(), error })
}

fn outcome(samples: Vec<IndexMeasurement>, ddl: String, message: String) -> IndexApplication {
    // Only a statement with both figures counts.
    let totals = |pair: fn(&IndexMeasurement) -> Option<(f64, f64)>| {
        samples.iter().filter_map(pair).reduce(|sum, more| (sum.0 + more.0, sum.1 + more.1))
    };
    let costs = totals(|it| it.before_cost.zip(it.after_cost));
    let times = totals(|it| it.before_wall_time_ms.zip(it.after_wall_time_ms));
    let fall = |(before, after): (f64, f64)| (before > 0.0).then(|| (1.0 - after / before) * 100.0);
    let ((before_cost, after_cost), (before_wall_time_ms, after_wall_time_ms)) = (costs.unzip(), times.unzip());
    IndexApplication {
        status: "OK".to_owned(),
        message: Some(message),
        executed_ddl: Some(ddl),
        before_cost,
        after_cost,
        before_wall_time_ms,
        after_wall_time_ms,
        cost_reduction_pct: costs.and_then(fall),
        wall_time_improvement_pct: times.and_then(fall),
        samples,
        executed_at: Some(store::now()),
        ..IndexApplication::default()
    }
}
