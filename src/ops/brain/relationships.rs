//! How the tables join: declared keys, and the joins that are inferred.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;
use serde::{Serialize, Serializer};

use super::Gaps;
use crate::advice::knowledge::Places;
use crate::advice::knowledge::joins::{self, Join, Link};
use crate::api::types::{Connection, Relationship};
use crate::catalog::Catalog;
use crate::ops::schema;
use crate::text::counted;
use crate::wire::Document;
use crate::{Result, Session};

/// A database's joins. Each serializes as its tables, columns, confidence and reason alone.
#[derive(Clone, Debug, Serialize)]
pub struct Relationships {
    /// What the list lacks, and why.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    /// The declared keys, then the inferred joins from the surest down.
    #[serde(serialize_with = "lean")]
    pub items: Vec<Relationship>,
    /// The same joins with all their fields.
    #[serde(skip)]
    pub document: Document<Vec<Relationship>>,
}

fn lean<S: Serializer>(items: &[Relationship], serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Lean<'a> {
        source_table: &'a str,
        source_column: String,
        target_table: &'a str,
        target_column: String,
        confidence_score: u8,
        reason: Option<&'a str>,
    }

    serializer.collect_seq(items.iter().map(|join| Lean {
        source_table: &join.source_table,
        source_column: join.source_columns.join(", "),
        target_table: &join.target_table,
        target_column: join.target_columns.join(", "),
        confidence_score: join.confidence_score.unwrap_or_default() as u8,
        reason: join.reason.as_deref(),
    }))
}

/// The joins that touch any of `tables`. No tables means all joins.
///
/// Of a server's own list, the rejected joins and those between tables or columns that do not exist are left out.
pub async fn relationships(session: &Session, connection: &Connection, tables: &[String]) -> Result<Relationships> {
    let catalog = async {
        let is_needed = !session.is_embedded() || !tables.is_empty();
        if is_needed { Some(schema::catalog(session, connection).await) } else { None }
    };
    let (reported, catalog) = tokio::join!(reported(session, connection), catalog);
    let mut gaps = Gaps::default();
    let catalog = match catalog {
        Some(Err(error)) if reported.is_err() || !tables.is_empty() => return Err(error),
        Some(catalog) => {
            gaps.allow("The declared keys are missing and the joins are not vetted. The schema", catalog)?
        }
        None => None,
    };
    let mut document = match &catalog {
        Some(catalog) if !session.is_embedded() => {
            let reported = gaps.allow("The server's inferred joins", reported.and_then(|list| list.items()))?;
            merged(catalog, connection, reported.unwrap_or_default())?
        }
        _ => reported?,
    };
    if let Some(catalog) = catalog.filter(|_| !tables.is_empty()) {
        let wanted =
            tables.iter().map(|name| Ok(catalog.label(catalog.find(name)?))).collect::<Result<HashSet<_>>>()?;
        document =
            document.filtered(|join| wanted.contains(&join.source_table) || wanted.contains(&join.target_table))?;
    }
    let mut items = document.view()?;
    items.retain(|join| join.status != "REJECTED");
    for join in items.iter_mut().filter(|join| join.source_columns.is_empty()) {
        (join.source_columns, join.target_columns) =
            (vec![join.source_column.clone()], vec![join.target_column.clone()]);
    }
    Ok(Relationships { warnings: gaps.0, items, document })
}

pub(super) async fn reported(session: &Session, connection: &Connection) -> Result<Document<Vec<Relationship>>> {
    Ok(session.api().get_relationships().connection_id(&connection.id).send().await?.into_inner())
}

fn merged(
    catalog: &Catalog,
    connection: &Connection,
    reported: Vec<(Relationship, Document<Relationship>)>,
) -> Result<Document<Vec<Relationship>>> {
    let (views, documents): (Vec<_>, Vec<_>) = reported.into_iter().unzip();
    let (joins, sources) = with_reported(catalog, &Places::new(catalog), &views);
    let document = |join: &Join| {
        let mut ours = join.to_wire(catalog, &connection.id);
        let Some(&source) = sources.get(&join.link) else { return Document::of(&ours) };
        ours.id.clone_from(&views[source].id);
        if join.reason.is_some() {
            ours.status.clone_from(&views[source].status);
        }
        documents[source].fields()?.set_all(&Document::of(&ours)?.fields()?).finish()
    };
    Document::from_items(joins.iter().map(document).collect::<Result<Vec<_>>>()?)
}

/// The declared keys and the joins that names suggest, with those that a server `reported` and that can be real.
/// The map gives the place in `reported` of each link that came from there.
pub(super) fn with_reported(
    catalog: &Catalog,
    places: &Places,
    reported: &[Relationship],
) -> (Vec<Join>, HashMap<Link, usize>) {
    let own = joins::settle(catalog, &joins::guesses(catalog), |_| None);
    let columns = |join: &Join| join.link.columns.iter().map(|column| (join.link.from, *column)).collect::<Vec<_>>();
    let declared: HashSet<_> = own.iter().filter(|join| join.reason.is_none()).flat_map(columns).collect();
    let mut joins: IndexMap<_, _> = own.into_iter().map(|join| (join.link.clone(), join)).collect();
    let (mut sources, mut rejected) = (HashMap::new(), HashSet::new());
    for (at, found) in reported.iter().enumerate() {
        let Some(link) = link(catalog, places, found) else { continue };
        let known = joins.get(&link).map(|join| (join.reason.is_none(), join.confidence));
        let is_declared = known.is_some_and(|(is_declared, _)| is_declared);
        if found.status == "REJECTED" && !is_declared {
            rejected.insert(link);
        } else if is_declared || !link.columns.iter().any(|column| declared.contains(&(link.from, *column))) {
            sources.entry(link.clone()).or_insert(at);
            let confidence = found.confidence_score.unwrap_or_default().clamp(0.0, 100.0) as u8;
            if known.is_none_or(|(_, own)| confidence > own) {
                let seen = found.join_count.map(|count| format!(" from {}", counted(count, "use"))).unwrap_or_default();
                joins.insert(
                    link.clone(),
                    Join { link, confidence, reason: Some(format!("inferred by the server{seen}")) },
                );
            }
        }
    }
    let mut joins: Vec<_> = joins.into_values().filter(|join| !rejected.contains(&join.link)).collect();
    joins.sort_by_key(|join| (join.reason.is_some(), Reverse(join.confidence)));
    (joins, sources)
}

fn link(catalog: &Catalog, places: &Places, found: &Relationship) -> Option<Link> {
    let (from, to) = (places.find(&found.source_table)?, places.find(&found.target_table)?);
    // The server writes `id` where it does not know the key. A key with the source's own name is what it meant.
    let is_key = matches!(&catalog.tables[to].primary_key[..], [key] if key.eq_ignore_ascii_case(&found.source_column));
    let is_guessed = is_key && found.target_column == "id" && catalog.tables[to].column("id").is_none();
    let target = if is_guessed { &found.source_column } else { &found.target_column };
    let link =
        Link::named(catalog, from, std::slice::from_ref(&found.source_column), to, std::slice::from_ref(target))?;
    (from != to || link.columns != link.to_columns).then_some(link)
}
