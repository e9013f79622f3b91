//! Business rules: listing them, and adding, replacing and removing one.

use std::collections::HashSet;

use serde::Serialize;

use super::relationships::with_reported;
use super::{Gaps, Subject, check_may_change, not_blank};
use crate::advice::knowledge::values::Values;
use crate::advice::knowledge::{DEFAULT_TABLES, Index, Places, Question, Remarks, Rule};
use crate::api::types::{BusinessRule, BusinessRules, Connection, Guardrail, LearnRuleRequest};
use crate::ops::{Lookup, Named, schema};
use crate::wire::Document;
use crate::{Error, ErrorKind, Result, Session};

const RULES: Lookup = Lookup { noun: "rule", listing: "business-rules" };

/// A connection's rules.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    /// What could not be read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    /// One for each sentence, newest first.
    pub active_rules: Vec<Rule>,
    /// The back end's reply, with its rows and guardrails.
    #[serde(skip)]
    pub document: Document<BusinessRules>,
}

pub(super) async fn fetch(
    session: &Session,
    connection: &Connection,
    question: Option<&str>,
) -> Result<Document<BusinessRules>> {
    let mut request = session.api().list_business_rules().connection_id(&connection.id);
    if let Some(question) = question {
        request = request.question(question);
    }
    Ok(request.send().await?.into_inner())
}

async fn all(session: &Session, connection: &Connection) -> Result<Vec<Rule>> {
    Ok(Rule::gather(&fetch(session, connection, None).await?.view()?.active_rules))
}

/// The active rules: all of them, or those on the tables that `question` needs.
pub async fn rules(session: &Session, connection: &Connection, question: Option<&str>) -> Result<Rules> {
    let question = question.map(str::trim).filter(|question| !question.is_empty());
    let mut document = with_values_as_written(fetch(session, connection, question).await?)?;
    let (mut rules, mut gaps) = (Rule::gather(&document.view()?.active_rules), Gaps::default());
    // A server narrows only its guardrails.
    if let Some(question) = question.filter(|_| !session.is_embedded() && !rules.is_empty())
        && let Some(catalog) =
            gaps.allow("These are all the rules. The schema", schema::catalog(session, connection).await)?
    {
        let (places, question) = (Places::new(&catalog), Question::new(question));
        let index = Index::new(&catalog, &Remarks::new(&places, &[], &rules), &Values::default());
        let tables = index.choose(&question, &with_reported(&catalog, &places, &[]).0, &[], DEFAULT_TABLES);
        rules.retain(|rule| rule.applies(&question, &tables, &places));
        let ids: HashSet<_> = rules.iter().flat_map(|rule| &rule.row_ids).collect();
        let applies = |row: &BusinessRule| ids.contains(&row.id);
        let rows = document.field("activeRules")?.filtered(applies)?;
        document = document.fields()?.set("activeRules", &rows)?.set("activeRuleCount", &ids.len())?.finish()?;
    }
    Ok(Rules { warnings: gaps.0, active_rules: rules, document })
}

/// A server turns `'CLOSED'` into `closed`, which as a predicate would match no row.
fn with_values_as_written(reply: Document<BusinessRules>) -> Result<Document<BusinessRules>> {
    let mut context = reply.view()?.guardrail_context.unwrap_or_default();
    let mut guardrails = Vec::new();
    for (guardrail, document) in reply.field::<Vec<Guardrail>>("applicableGuardrails")?.items()? {
        let Some((value, written)) = guardrail.value.as_ref().zip(as_written(&guardrail)) else {
            guardrails.push(document);
            continue;
        };
        let column = guardrail.column_name.as_deref().unwrap_or_default();
        context = context.replace(&format!("{column} = '{value}'"), &format!("{column} = '{written}'"));
        guardrails.push(document.with_field("value", &written)?);
    }
    reply.fields()?.set("applicableGuardrails", &guardrails)?.set("guardrailContext", &context)?.finish()
}

fn as_written(guardrail: &Guardrail) -> Option<&str> {
    let (value, source) = guardrail.value.as_ref().zip(guardrail.source_text.as_ref())?;
    let mut compared =
        source.split('=').skip(1).filter_map(|rest| rest.trim_start_matches([' ', '\'', '"']).get(..value.len()));
    compared.find(|written| written.eq_ignore_ascii_case(value))
}

/// Adds the rule `text`, about `subject` or about the whole database. Adding it again changes nothing.
pub async fn add_rule(
    session: &Session,
    connection: &Connection,
    subject: Option<Subject<'_>>,
    text: &str,
) -> Result<Rule> {
    let request = prepare(session, connection, subject, text).await?;
    learn(session, connection, request).await
}

/// Replaces the text of the rule whose id starts with `wanted`. Without a `subject`, it keeps the one it has.
pub async fn replace_rule(
    session: &Session,
    connection: &Connection,
    wanted: &str,
    subject: Option<Subject<'_>>,
    text: &str,
) -> Result<Rule> {
    let request = prepare(session, connection, subject, text).await?;
    // A server drops what is equivalent to a rule that it has, so the old one has to go first.
    let old = remove_rule(session, connection, wanted).await?;
    let table_name = <[_; 1]>::try_from(old.tables).ok().map(|[table]| table);
    let earlier = LearnRuleRequest { text: old.text, table_name, column_name: old.column, created_by: None };
    let request = if subject.is_some() { request } else { LearnRuleRequest { text: request.text, ..earlier.clone() } };
    let error = match learn(session, connection, request).await {
        Ok(rule) => return Ok(rule),
        Err(error) => error,
    };
    // Not even Ctrl-C may stop the old rule from coming back.
    let session = session.clone().with_cancellation(crate::CancellationToken::new());
    Err(match learn(&session, connection, earlier.clone()).await {
        Ok(rule) => error.with_hint(format!("The earlier rule stays, now with the id {}.", rule.id)),
        Err(_) => error.with_hint(format!("The earlier rule is gone. To have it back, add it again: {}", earlier.text)),
    })
}

/// Removes the rule whose id starts with `wanted`, and returns it.
pub async fn remove_rule(session: &Session, connection: &Connection, wanted: &str) -> Result<Rule> {
    check_may_change(connection)?;
    let rules = all(session, connection).await?;
    let rows = rules
        .iter()
        .flat_map(|rule| rule.row_ids.iter().map(move |id| Named { id: id.clone(), names: Vec::new(), item: rule }));
    let rule = RULES.find(wanted, rows)?;
    for id in &rule.row_ids {
        session.api().deactivate_business_rule().rule_id(id).send().await?;
    }
    Ok(rule.clone())
}

async fn prepare(
    session: &Session,
    connection: &Connection,
    subject: Option<Subject<'_>>,
    text: &str,
) -> Result<LearnRuleRequest> {
    let mut request = LearnRuleRequest { text: not_blank(text, "rule")?.to_owned(), ..LearnRuleRequest::default() };
    check_may_change(connection)?;
    if let Some(subject) = subject {
        let catalog = schema::catalog(session, connection).await?;
        let (table, column) = subject.find(&catalog)?;
        (request.table_name, request.column_name) = (Some(catalog.label(table)), column);
    }
    Ok(request)
}

async fn learn(session: &Session, connection: &Connection, request: LearnRuleRequest) -> Result<Rule> {
    session.api().learn_business_rule().connection_id(&connection.id).body(request.clone()).send().await?;
    let is_on_table = |rule: &Rule| {
        request.table_name.iter().all(|table| rule.tables.iter().any(|it| it.eq_ignore_ascii_case(table)))
    };
    let mut same: Vec<_> = all(session, connection).await?;
    same.retain(|rule| rule.text.split_whitespace().eq(request.text.split_whitespace()));
    same.sort_by_key(|rule| !is_on_table(rule));
    same.into_iter().next().ok_or_else(|| {
        Error::new(ErrorKind::Rejected, "The server learned no new rule from that sentence.")
            .with_hint(
                "It takes forms such as `always filter where status = 'paid'` and `use orders instead of orders_old`.",
            )
            .with_hint("Save any other knowledge as a note, with `deepsql brain remember`.")
    })
}
