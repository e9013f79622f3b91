//! What the server works out from the saved analyses.

use std::collections::HashSet;
use std::str::FromStr;

use serde::Deserialize;

use super::analysis::{is_probe, probes_note};
use crate::api::types::{Connection, Insights};
use crate::ops::Report;
use crate::ops::range::bounded;
use crate::wire::{Document, Object};
use crate::{Error, Result, Session};

/// A section of the insights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InsightKind {
    /// Every section.
    #[default]
    All,
    /// Wasteful scans and lock waits.
    Hotspots,
    /// What to fix first.
    Remediation,
    /// Statements with rare, very slow runs.
    TailRisk,
    /// Statements whose plan changed.
    PlanDrift,
    /// Values that many slow statements share.
    Skew,
}

impl FromStr for InsightKind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(match text.to_ascii_lowercase().replace('_', "-").as_str() {
            "all" => Self::All,
            "hotspots" => Self::Hotspots,
            "remediation" => Self::Remediation,
            "tail-risk" => Self::TailRisk,
            "plan-drift" => Self::PlanDrift,
            "skew" => Self::Skew,
            _ => {
                let kinds = "all, hotspots, remediation, tail-risk, plan-drift or skew";
                return Err(Error::usage(format!("`{text}` is not a kind of insight: use {kinds}.")));
            }
        })
    }
}

/// How far back to look: `LAST_24_HOURS`, `LAST_7_DAYS` (the default), `LAST_30_DAYS`, or as in `12h` and `90d`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Window(String);

impl Default for Window {
    fn default() -> Self {
        Self("7d".to_owned())
    }
}

impl FromStr for Window {
    type Err = Error;

    // The server takes anything that it does not know for seven days.
    fn from_str(text: &str) -> Result<Self> {
        let lower = text.to_ascii_lowercase().replace('-', "_");
        let short = lower.trim_start_matches("last_").replace("_hours", "h").replace("_days", "d");
        let within = |(unit, most): (char, u16)| {
            let count = short.strip_suffix(unit)?.parse().ok().filter(|count| (1..=most).contains(count))?;
            Some(Self(format!("{count}{unit}")))
        };
        [('h', 365 * 24), ('d', 365)].into_iter().find_map(within).ok_or_else(|| {
            Error::usage(format!("`{text}` is not a window: use LAST_7_DAYS, 12h, 30d or the like, up to a year."))
        })
    }
}

/// The insights that were asked for.
#[derive(Clone, Debug)]
pub struct InsightReport {
    /// The one section, or all of them, as the server sent it.
    pub report: Report<Object>,
    /// The typed view of every section.
    pub insights: Insights,
}

/// The insights of `kind`, with at most `limit` (10; at most 100) items in each list.
pub async fn insights(
    session: &Session,
    connection: &Connection,
    kind: InsightKind,
    window: &Window,
    limit: Option<i64>,
) -> Result<InsightReport> {
    // Only the route for all sections says how much data there was, and so tells "nothing found" from "no data".
    let request = session.api().get_slow_query_insights().connection_id(&connection.id).window(&window.0);
    let reply = request.limit(bounded("limit", limit, 10, 1..=100)?).send().await?.into_inner();
    let (reply, probes) = without_probes(&reply)?;
    let insights = reply.view()?;
    let body = match kind {
        InsightKind::All => reply.cast(),
        InsightKind::Hotspots => reply.field("hotspots")?,
        InsightKind::Remediation => reply.field("remediation")?,
        InsightKind::TailRisk => reply.field("tailRisk")?,
        InsightKind::PlanDrift => reply.field("planDrift")?,
        InsightKind::Skew => reply.field("skew")?,
    };
    let caveat = if insights.metadata.query_observations_analyzed == 0 {
        Some("Not checked: no slow query was saved in this window. Run `deepsql slow-queries analyze`.")
    } else {
        let wants_locks = matches!(kind, InsightKind::All | InsightKind::Hotspots);
        (wants_locks && !insights.hotspots.lock_data_available)
            .then_some("Lock waits were not measured, so any shown are guesses.")
    };
    Ok(InsightReport { report: Report::new(body).note(caveat).note(probes_note(probes)), insights })
}

/// `reply` without the items about the server's own statements, and how many statements those were.
fn without_probes(reply: &Document<Insights>) -> Result<(Document<Insights>, usize)> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Item {
        query_id: Option<String>,
        query_preview: Option<String>,
    }

    // Hotspots have no text, so they come last and go by the ids that the other lists gave away.
    let lists = [
        ("remediation", "items"),
        ("tailRisk", "tailRisks"),
        ("planDrift", "items"),
        ("hotspots", "scanWaste"),
        ("hotspots", "lockHotspots"),
    ];
    let (mut sections, mut probes) = (reply.fields()?, HashSet::new());
    for (section, list) in lists {
        let part = sections.get::<Object>(section);
        let part = part.fields()?;
        let mut kept = Vec::new();
        for (item, row) in part.get::<Vec<Item>>(list).items()? {
            match item.query_id {
                Some(id) if probes.contains(&id) || is_probe(item.query_preview.as_deref()) => drop(probes.insert(id)),
                _ => kept.push(row),
            }
        }
        sections = sections.set(section, &part.set(list, &kept)?)?;
    }
    Ok((sections.finish()?, probes.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_become_what_the_server_reads() {
        let parsed = |text: &str| text.parse::<Window>().ok().map(|window| window.0);
        assert_eq!(["LAST_24_HOURS", "last-30-days", "12H"].map(|text| parsed(text).unwrap()), ["24h", "30d", "12h"]);
        assert_eq!(["week", "0d", "400d", ""].map(parsed), [None, None, None, None]);
    }
}
