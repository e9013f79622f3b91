//! The tables, joins, rules and anti-patterns that bear on a question, in one answer.

use serde::Serialize;

use super::relationships::{reported, with_reported};
use super::retrieval::Retrieval;
use super::{Gaps, all_notes, anti_patterns, not_blank, rules};
use crate::advice::knowledge::{
    Briefing, DEFAULT_TABLES, Index, Knowledge, Places, Question, Remarks, Rule, finding_line,
};
use crate::api::types::{BrainContext, BrainSearch, Connection};
use crate::ops::{range, schema};
use crate::wire::{Document, Object};
use crate::{Result, Session};

const MOST_RESULTS: u32 = 100;

/// The context for a question. It serializes as its [`Briefing`] alone.
#[derive(Clone, Debug, Serialize)]
pub struct Context {
    /// What writing the SQL needs.
    #[serde(flatten)]
    pub briefing: Briefing,
    #[serde(skip)]
    reply: Document<Object>,
}

impl Context {
    /// The back end's own reply, with the briefing's fields added.
    pub fn document(&self) -> Result<Document<Object>> {
        self.briefing.added_to(&self.reply)
    }
}

/// The context for `question`. `top_k`, from 1 to 100, asks for that many ranked snippets and at most as many tables.
///
/// A server's retrieval is one source among several: if it fails or finds nothing, the schema still gives an answer.
pub async fn context(
    session: &Session,
    connection: &Connection,
    question: &str,
    top_k: Option<u32>,
) -> Result<Context> {
    let question = not_blank(question, "question")?;
    range::bounded("number of results", top_k, 1, 1..=MOST_RESULTS)?;
    if session.is_embedded() {
        let reply = retrieve(session, connection, question, top_k).await?;
        return Ok(Context { briefing: reply.clone().cast().view()?, reply });
    }

    let (reply, catalog, reported, notes, rules, findings) = tokio::join!(
        retrieve(session, connection, question, top_k),
        schema::catalog(session, connection),
        reported(session, connection),
        all_notes(session, connection),
        rules::fetch(session, connection, None),
        anti_patterns::by_table(session, connection),
    );
    let mut gaps = Gaps::default();
    let found = reply.and_then(|reply| Ok((read(&reply, top_k)?, reply)));
    if let (Err(error), false) = (&catalog, found.as_ref().is_ok_and(|(retrieval, _)| !retrieval.is_empty())) {
        return Err(error.clone());
    }
    let (retrieval, reply) = match gaps.allow("The server's retrieval", found)? {
        Some(found) => found,
        None if top_k.is_some() => (Retrieval::default(), Document::of(&BrainSearch::default())?.cast()),
        None => (Retrieval::default(), Document::of(&BrainContext::default())?.cast()),
    };
    if retrieval.is_empty() {
        gaps.0.push("The server retrieved nothing, so this answer comes from the schema.".to_owned());
    }
    let rules = gaps.allow("The rules", rules.and_then(|rules| rules.view()))?.unwrap_or_default();
    let rules = Rule::gather(&rules.active_rules);
    let Some(catalog) = gaps.allow("The schema", catalog)? else {
        let (knowledge, rules) = (retrieval.knowledge(false, &[]), rules.into_iter().map(|rule| rule.text).collect());
        return Ok(Context { briefing: Briefing { warnings: gaps.0, knowledge, rules, ..Briefing::default() }, reply });
    };
    let reported = gaps.allow("The server's joins", reported.and_then(|list| list.view()))?.unwrap_or_default();
    let notes = gaps.allow("The notes", notes.and_then(|notes| notes.view()))?.unwrap_or_default();
    let findings = gaps.allow("The anti-patterns", findings.and_then(|found| found.view()))?;

    let places = Places::new(&catalog);
    let (joins, _) = with_reported(&catalog, &places, &reported);
    let (remarks, values) = (Remarks::new(&places, &notes, &rules), retrieval.values(&catalog, &places));
    let (question, limit) = (Question::new(question), top_k.map_or(DEFAULT_TABLES, |top_k| top_k as usize));
    let tables = Index::new(&catalog, &remarks, &values).choose(&question, &joins, &retrieval.tables(&places), limit);
    let mut briefing =
        Knowledge { catalog: &catalog, joins: &joins, remarks: &remarks, values: &values }.brief(&question, &tables);

    let shown = notes.iter().filter(|note| places.find(&note.table_name).is_some_and(|table| tables.contains(&table)));
    briefing.knowledge = retrieval.knowledge(true, &shown.map(|note| note.note_text.as_str()).collect::<Vec<_>>());
    if findings.as_ref().is_some_and(|findings| findings.is_empty()) && !tables.is_empty() {
        gaps.0.push("The server did not check for anti-patterns; only the tables' keys were checked.".to_owned());
    }
    for found in findings.iter().flat_map(|findings| findings.values()) {
        if let Some(at) = places.find(&found.table_name).and_then(|table| tables.iter().position(|it| *it == table)) {
            let real = found.anti_patterns.iter().filter(|it| anti_patterns::is_real(it, &catalog.tables[tables[at]]));
            briefing.tables[at].anti_patterns.extend(real.map(finding_line));
        }
    }
    briefing.warnings.extend(gaps.0);
    Ok(Context { briefing, reply })
}

async fn retrieve(
    session: &Session,
    connection: &Connection,
    question: &str,
    top_k: Option<u32>,
) -> Result<Document<Object>> {
    Ok(match top_k {
        Some(top_k) => {
            let search = session.api().search_brain().connection_id(&connection.id).q(question).top_k(i64::from(top_k));
            search.send().await?.into_inner().cast()
        }
        None => {
            let context = session.api().get_brain_context().connection_id(&connection.id);
            context.body_map(|body| body.question(question)).send().await?.into_inner().cast()
        }
    })
}

fn read(reply: &Document<Object>, top_k: Option<u32>) -> Result<Retrieval> {
    Ok(match top_k {
        Some(_) => reply.clone().cast::<BrainSearch>().view()?.into(),
        None => reply.clone().cast::<BrainContext>().view()?.into(),
    })
}
