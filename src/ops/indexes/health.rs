//! The health report, recounted over the advice that survives vetting.

use super::audit::{not_checked, require_reachable, vet_unused};
use super::duplicates::vet_duplicates;
use super::mend::Mended;
use crate::advice::tuning::Severity;
use crate::api::types::{Connection, DuplicateIndex, IndexHealth, UnusedIndex};
use crate::ops::{Report, schema};
use crate::text::counted;
use crate::wire::Document;
use crate::{Result, Session};

/// Unused, redundant and missing indexes, rolled up into a score.
pub async fn health(session: &Session, connection: &Connection) -> Result<Report<IndexHealth>> {
    let reply = async { Ok(session.api().get_index_health().connection_id(&connection.id).send().await?.into_inner()) };
    let (reply, catalog) = tokio::try_join!(reply, schema::to_vet_against(session, connection))?;
    let fields = reply.fields()?;
    if let Some(cause) = fields.get::<Option<String>>("error").view()? {
        return Err(not_checked(&cause));
    }
    let Some(catalog) = catalog else { return Ok(Report::new(reply)) };
    let (unused, pairs): (Document<Vec<_>>, Document<Vec<_>>) =
        (fields.get("unusedIndexes"), fields.get("duplicateIndexes"));
    if unused.is_empty() && pairs.is_empty() {
        require_reachable(session, connection).await?;
    }

    let pairs = vet_duplicates(session, connection, &pairs, &unused, &catalog).await?;
    let unused = vet_unused(&unused, &catalog)?;
    let pending = Mended::new(fields.get("pendingRecommendations").items()?, Some(&catalog), usize::MAX)?;
    let (pending_count, pending) = (pending.rows.len(), pending.into_report::<()>()?);

    let sizes: Vec<_> = unused.body.view()?.iter().map(|index| index.index_size_bytes.unwrap_or(0)).collect();
    let wasted = sizes.iter().copied().fold(0, i64::saturating_add);
    let (unused_count, pair_count) = (sizes.len(), pairs.body.view()?.len());
    // The server's own weights.
    let score = 100 - (unused_count * 5).min(30) - (pair_count * 10).min(20) - (pending_count * 2).min(20);
    let summary = format!(
        "{}, {} and {}.",
        counted(unused_count, "unused index"),
        counted(pair_count, "redundant index"),
        counted(pending_count, "pending recommendation")
    );
    let body = fields
        .set("unusedIndexes", &unused.body)?
        .set("unusedIndexCount", &unused_count)?
        .set("unusedIndexWastedBytes", &wasted)?
        .set("unusedIndexWastedFormatted", &bytesize::ByteSize(wasted.unsigned_abs()).to_string())?
        .set("duplicateIndexes", &pairs.body)?
        .set("duplicateIndexCount", &pair_count)?
        .set("pendingRecommendations", &pending.body)?
        .set("pendingRecommendationCount", &pending_count)?
        .set("healthScore", &score)?
        .set("healthGrade", &IndexHealth::grade(score as i64))?
        .set("summary", &summary)?
        .finish()?;
    let notes = [unused.notes, pairs.notes, pending.notes].concat();
    Ok(Report { notes, body }.note(Some("The server does not check for bloated or invalid indexes.")))
}

impl UnusedIndex {
    /// How much an unused index matters.
    pub const SEVERITY: Severity = Severity::Low;
}

impl DuplicateIndex {
    /// How much a redundant index matters.
    pub const SEVERITY: Severity = Severity::Medium;
}

impl IndexHealth {
    /// The letter for a score, on the server's scale.
    pub(crate) fn grade(score: i64) -> &'static str {
        match score {
            90.. => "A",
            80.. => "B",
            70.. => "C",
            60.. => "D",
            _ => "F",
        }
    }

    /// The severity of each problem in the report.
    pub fn severities(&self) -> Vec<Severity> {
        let pending = self.pending_recommendations.iter().filter_map(|row| row.priority.parse().ok());
        let findings: Vec<_> = self.findings.iter().filter_map(|finding| finding.severity.parse().ok()).collect();
        if !findings.is_empty() {
            return findings.into_iter().chain(pending).collect();
        }
        let unused = self.unused_indexes.iter().map(|_| UnusedIndex::SEVERITY);
        let duplicates = self.duplicate_indexes.iter().map(|_| DuplicateIndex::SEVERITY);
        unused.chain(duplicates).chain(pending).collect()
    }
}
