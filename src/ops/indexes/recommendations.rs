//! The stored recommendations: listing, refreshing, showing and dismissing them.

use std::collections::HashSet;
use std::str::FromStr;

use serde::Deserialize;

use super::mend::{self, Mended, Row, Stored};
use super::workload;
use crate::advice::vetting::Vetter;
use crate::api::types::{Connection, IndexEvidence, IndexRecommendation, IndexRefresh, TopIndexRecommendation};
use crate::ops::range::bounded;
use crate::ops::{Lookup, Named, Report, schema};
use crate::wire::Document;
use crate::{Error, ErrorKind, Result, Session};

const RECOMMENDATIONS: Lookup = Lookup { noun: "index recommendation", listing: "indexes list --all" };
/// The most rows that `top` gives.
const TOP_ROWS: i64 = 50;

/// Where a recommendation stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Nobody has acted on it.
    Pending,
    /// Its index exists.
    Applied,
    /// Someone turned it down.
    Dismissed,
}

impl Status {
    pub(super) fn as_str(self) -> &'static str {
        match self {
            Self::Pending => "PENDING",
            Self::Applied => "APPLIED",
            Self::Dismissed => "DISMISSED",
        }
    }
}

impl FromStr for Status {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let all = [Self::Pending, Self::Applied, Self::Dismissed];
        let named = all.into_iter().find(|status| status.as_str().eq_ignore_ascii_case(text));
        named.ok_or_else(|| Error::usage(format!("`{text}` is not a status: use pending, applied or dismissed.")))
    }
}

/// All that is known about one recommendation.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Detail {
    /// The stored row.
    #[serde(flatten)]
    pub recommendation: IndexRecommendation,
    /// The query time that it would save, less its cost to writes.
    pub net_benefit_ms: i64,
    /// The statements that it would help. Known only while it is among the top pending ones.
    pub top_evidence: Vec<IndexEvidence>,
}

/// The `limit` (5; at most 50) most valuable pending recommendations, with their evidence.
pub async fn top(
    session: &Session,
    connection: &Connection,
    limit: Option<i64>,
) -> Result<Report<Vec<TopIndexRecommendation>>> {
    let limit = bounded("limit", limit, 5, 1..=TOP_ROWS)?;
    let limit = limit as usize;
    let ((rows, bare), catalog) =
        tokio::try_join!(all_pending(session, connection), schema::to_vet_against(session, connection))?;
    let mut mended = Mended::new(rows, catalog.as_ref(), limit)?;
    let notes = workload::notes(session, connection, &mended.rows).await?;
    mended.rows.truncate(limit);
    for (stored, row) in mended.rows.iter_mut().filter(|(stored, _)| bare.contains(&stored.id)) {
        *row = with_evidence(stored, row, &[])?;
    }
    Ok(mended.into_report()?.note(notes))
}

/// Every pending row, and the ids of those that lack the fields of `top`.
///
/// A server sorts LOW before MEDIUM and then cuts, so it can cut the best.
async fn all_pending(session: &Session, connection: &Connection) -> Result<(Vec<Row>, HashSet<String>)> {
    let mut rows = mend::rows(top_rows(session, connection).await?)?;
    if rows.len() < TOP_ROWS as usize || session.is_embedded() {
        return Ok((rows, HashSet::new()));
    }
    let ids: HashSet<_> = rows.iter().map(|(stored, _)| &stored.id).collect();
    let mut rest = pending(session, connection).await?;
    rest.retain(|(stored, _)| !ids.contains(&stored.id));
    let bare = rest.iter().map(|(stored, _)| stored.id.clone()).collect();
    rows.extend(rest);
    Ok((rows, bare))
}

async fn top_rows(session: &Session, connection: &Connection) -> Result<Document<Vec<TopIndexRecommendation>>> {
    let request = session.api().get_index_recommendations().connection_id(&connection.id).limit(TOP_ROWS);
    Ok(request.send().await?.into_inner())
}

pub(super) async fn pending(session: &Session, connection: &Connection) -> Result<Vec<Row>> {
    let request = session.api().list_pending_index_recommendations().connection_id(&connection.id);
    mend::rows(request.send().await?.into_inner())
}

async fn all(session: &Session, connection: String) -> Result<Vec<Row>> {
    mend::rows(session.api().list_index_recommendations().connection_id(connection).send().await?.into_inner())
}

/// The recommendations with `status`, or all of them.
pub async fn list(
    session: &Session,
    connection: &Connection,
    status: Option<Status>,
) -> Result<Report<Vec<IndexRecommendation>>> {
    let rows = async {
        if status == Some(Status::Pending) {
            return pending(session, connection).await;
        }
        let mut rows = all(session, connection.id.clone()).await?;
        rows.retain(|(stored, _)| status.is_none_or(|status| stored.has_status(status)));
        Ok(rows)
    };
    let (rows, catalog) = tokio::try_join!(rows, schema::to_vet_against(session, connection))?;
    let mended = Mended::new(rows, catalog.as_ref(), usize::MAX)?;
    let notes = match status {
        None | Some(Status::Pending) => workload::notes(session, connection, &mended.rows).await?,
        Some(_) => Vec::new(),
    };
    Ok(mended.into_report()?.note(notes))
}

/// Derives recommendations from the workload now.
pub async fn refresh(session: &Session, connection: &Connection) -> Result<Report<IndexRefresh>> {
    // First, so that a schema that cannot be read does not hide a refresh that happened.
    let catalog = schema::to_vet_against(session, connection).await?;
    let reply = session.api().refresh_index_recommendations().connection_id(&connection.id).send().await?.into_inner();
    let fields = reply.fields()?;
    if !fields.get::<bool>("success").view()? {
        let message = fields.get::<Option<String>>("message").view()?;
        return Err(Error::new(ErrorKind::Failed, message.unwrap_or_else(|| "The refresh failed.".to_owned()))
            .with_hint("Check the database with `deepsql connections test`."));
    }
    let mended = Mended::new(fields.get("recommendations").items()?, catalog.as_ref(), usize::MAX)?;
    let (count, more) = (mended.rows.len(), workload::notes(session, connection, &mended.rows).await?);
    let Report { notes, body: rows } = mended.into_report::<Stored>()?.note(more);
    let message = format!("Found {}.", crate::text::counted(count, "recommendation"));
    let body = fields.set("recommendations", &rows)?.set("count", &count)?.set("message", &message)?.finish()?;
    Ok(Report { notes, body })
}

/// The recommendation whose id is or starts with `id`, in `connection` or else in any.
pub(super) async fn find(session: &Session, connection: Option<&Connection>, id: &str) -> Result<(Connection, Row)> {
    let named = |item: Row| Named { id: item.0.id.clone(), names: Vec::new(), item };
    let list = |connection| async move { Ok(all(session, connection).await?.into_iter().map(named).collect()) };
    // Digests shorten ids with an ellipsis.
    RECOMMENDATIONS.find_anywhere(session, connection, id.trim_end_matches('…'), list).await
}

/// The statements behind `row`. Only `top` has them, and only for pending rows.
pub(super) async fn evidence(
    session: &Session,
    connection: &Connection,
    row: &IndexRecommendation,
) -> Result<Vec<IndexEvidence>> {
    if row.status != Status::Pending.as_str() {
        return Ok(Vec::new());
    }
    let top = top_rows(session, connection).await?.view()?;
    Ok(top.into_iter().find(|top| top.id == row.id).map(|top| top.top_evidence).unwrap_or_default())
}

fn with_evidence<T>(stored: &Stored, row: &Document<T>, evidence: &[IndexEvidence]) -> Result<Document<T>> {
    row.fields()?.set("netBenefitMs", &stored.net_benefit_ms())?.set("topEvidence", &evidence)?.finish()
}

/// One recommendation, whatever its status. Without `connection`, every connection is searched for `id`.
pub async fn show(session: &Session, connection: Option<&Connection>, id: &str) -> Result<Report<Detail>> {
    let (connection, (stored, row)) = find(session, connection, id).await?;
    let view = row.parse()?;
    let (evidence, catalog) =
        tokio::try_join!(evidence(session, &connection, &view), schema::to_vet_against(session, &connection))?;
    let row = match &catalog {
        Some(catalog) => stored.restate(&row, &stored.vet(&Vetter::new(catalog)))?,
        None => row,
    };
    Ok(Report::new(with_evidence(&stored, &row, &evidence)?.cast()))
}

/// Turns a recommendation down for good. Without `connection`, every connection is searched for `id`.
pub async fn dismiss(
    session: &Session,
    connection: Option<&Connection>,
    id: &str,
) -> Result<Report<IndexRecommendation>> {
    let (_, (Stored { id, .. }, _)) = find(session, connection, id).await?;
    let row = session.api().dismiss_index_recommendation().recommendation_id(id).send().await?.into_inner();
    // Nobody needs the DDL of advice that they turned down, and a server's is not vetted.
    Ok(Report::new(if session.is_embedded() { row } else { row.with_field("createStatement", &"-- Dismissed.")? }))
}
