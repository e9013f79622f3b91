//! Growth that passed a threshold.

use super::Scope;
use super::config::saved;
use crate::api::types::{
    AcknowledgeAnomalyRequest, AcknowledgedAnomaly, AnomalyCounts, Connection, GrowthAnomalies, GrowthAnomaly,
};
use crate::ops::{Lookup, Named, Report};
use crate::wire::Document;
use crate::{Result, Session};

const ANOMALIES: Lookup = Lookup { noun: "anomaly", listing: "growth anomalies" };

/// The anomalies of the last 30 days, newest first. With `unacknowledged_only` and no days, those of any age.
pub async fn anomalies(
    session: &Session,
    connection: &Connection,
    scope: Scope<'_>,
    unacknowledged_only: bool,
) -> Result<Report<GrowthAnomalies>> {
    let days = scope.days(30)?;
    // The server's own filter ignores the days, so with days it is applied here.
    let filter_here = unacknowledged_only && scope.days.is_some();
    let fetch = |table: Option<String>| async move {
        let request = session.api().get_growth_anomalies().connection_id(&connection.id).days(days);
        let request = request.unacknowledged_only(unacknowledged_only && !filter_here);
        let reply = table.into_iter().fold(request, |request, table| request.table_name(table)).send().await?;
        let is_empty = reply.view()?.anomalies.is_empty();
        Ok((reply.into_inner(), is_empty))
    };
    let ((reply, _), configs) = tokio::try_join!(scope.fetch(session, connection, fetch), saved(session, connection))?;
    let is_off = !configs.iter().any(|config| config.is_enabled == Some(true));
    let report = Report::new(if filter_here { without_acknowledged(&reply)? } else { reply });
    Ok(report.note(is_off.then_some(super::config::DETECTION_OFF)))
}

fn without_acknowledged(reply: &Document<GrowthAnomalies>) -> Result<Document<GrowthAnomalies>> {
    let mut rows = reply.field::<Vec<GrowthAnomaly>>("anomalies")?.items()?;
    rows.retain(|(anomaly, _)| !anomaly.acknowledged);
    let count = |severity| rows.iter().filter(|(anomaly, _)| anomaly.severity == severity).count() as i64;
    let total = rows.len() as i64;
    let counts = AnomalyCounts { total, unacknowledged: total, critical: count("CRITICAL"), warning: count("WARNING") };
    let rows: Vec<_> = rows.into_iter().map(|(_, row)| row).collect();
    reply.fields()?.set("anomalies", &rows)?.set("statistics", &counts)?.finish()
}

/// Marks an anomaly as expected, in the caller's name. The start of an id is looked up in `connection`, or in all.
pub async fn acknowledge(
    session: &Session,
    connection: Option<&Connection>,
    id: &str,
) -> Result<Report<AcknowledgedAnomaly>> {
    let whole_id = async {
        if uuid::Uuid::try_parse(id).is_ok() {
            return Ok(id.to_owned());
        }
        let list = |connection: String| async move {
            let reply = session.api().get_growth_anomalies().connection_id(connection).days(365).send().await?;
            let named = |anomaly: GrowthAnomaly| Named { id: anomaly.id.clone(), names: Vec::new(), item: anomaly.id };
            Ok(reply.view()?.anomalies.into_iter().map(named).collect())
        };
        Ok(ANOMALIES.find_anywhere(session, connection, id, list).await?.1)
    };
    let user = async { session.api().get_current_user().send().await?.view() };
    let (id, user) = tokio::try_join!(whole_id, user)?;
    let body = AcknowledgeAnomalyRequest { acknowledged_by: Some(user.username) };
    Ok(Report::new(session.api().acknowledge_growth_anomaly().anomaly_id(id).body(body).send().await?.into_inner()))
}
