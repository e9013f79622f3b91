//! Commands about indexes, slow queries, digests and growth.

mod digest;
mod growth;
mod indexes;
mod slow_queries;

use deepsql::api::types::Connection;
use deepsql::ops::{self, Report};
use deepsql::{Error, Result, Session};
use serde::de::DeserializeOwned;

use super::Context;
use crate::render::{Page, Style};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Get index advice, try it, and audit the indexes that exist
    #[command(visible_alias = "index-recommendations")]
    Indexes(indexes::Args),
    /// Find the statements that take the most time, follow them, and get advice on one
    SlowQueries(slow_queries::Args),
    /// Show the newest daily digest, or list the last N (admins only)
    Digest(digest::Args),
    /// See how tables grow, and set when growth raises an alarm
    Growth(growth::Args),
}

// How many items to list, as an argument or as a flag. A doc comment would become the help of its command.
#[derive(clap::Args)]
struct Count {
    /// How many to list, up to 100 [default: 10]
    #[arg(value_name = "N")]
    number: Option<i64>,
    /// The same, as a flag
    #[arg(long, alias = "n", value_name = "N", conflicts_with = "number")]
    count: Option<i64>,
}

impl Count {
    fn get(&self) -> Option<i64> {
        self.number.or(self.count)
    }
}

pub async fn run(context: &Context, command: Command) -> Result<()> {
    match command {
        Command::Indexes(args) => Box::pin(indexes::run(context, args)).await,
        Command::SlowQueries(args) => Box::pin(slow_queries::run(context, args)).await,
        Command::Digest(args) => Box::pin(digest::run(context, args)).await,
        Command::Growth(args) => Box::pin(growth::run(context, args)).await,
    }
}

/// The subcommand, or else the default one. Arguments of the default that come before another would be lost.
fn or_default<T>(command: Option<T>, has_arguments: bool, default: T) -> Result<T> {
    match command {
        Some(_) if has_arguments => {
            Err(Error::usage("An argument comes before its subcommand.").with_hint("Put it after."))
        }
        command => Ok(command.unwrap_or(default)),
    }
}

/// Waits for `work` on the active connection, then prints its answer and notes. Gives back the answer's view.
async fn report<T: DeserializeOwned>(
    context: &Context,
    doing: &str,
    work: impl AsyncFnOnce(&Session, &Connection) -> Result<Report<T>>,
    draw: impl FnOnce(&mut Page, &T),
) -> Result<T> {
    let (session, connection) = context.connect().await?;
    let report = context.ui.spin(doing, work(&session, &connection)).await?;
    let view = report.body.view()?;
    context.ui.show_value(&report.body, |page, _| draw(page, &view))?;
    notes(context, &report.notes);
    Ok(view)
}

fn show<T: DeserializeOwned>(context: &Context, report: &Report<T>, draw: impl FnOnce(&mut Page, &T)) -> Result<()> {
    context.ui.show(&report.body, draw)?;
    notes(context, &report.notes);
    Ok(())
}

fn notes(context: &Context, notes: &[String]) {
    context.ui.aside(|page| notes.iter().for_each(|note| page.line(Style::Dim.of("note: ") + note)));
}

/// A session, and the connection if the flag names one. An id is looked up everywhere otherwise.
async fn connect_if_named(context: &Context) -> Result<(Session, Option<Connection>)> {
    let session = context.session()?;
    let connection = match &context.globals.connection {
        Some(name) => Some(ops::connections::resolve(&session, Some(name)).await?),
        None => None,
    };
    Ok((session, connection))
}
