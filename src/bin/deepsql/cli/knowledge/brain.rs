//! The `brain` commands.

use deepsql::ops::brain::Subject;
use deepsql::{Result, ops};

use crate::cli::Context;
use crate::render::knowledge as render;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  deepsql brain remember \"Revenue leaves out CANCELLED orders\" --table orders")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the tables and columns that most deserve a note
    #[command(alias = "recs", after_help = "Example:\n  deepsql brain recommendations --limit 5")]
    Recommendations {
        /// How many to list [default: 10]
        #[arg(long, value_name = "N")]
        limit: Option<u32>,
    },
    /// List the notes, last changed first
    #[command(after_help = "Example:\n  deepsql brain notes --table orders")]
    Notes {
        /// Only those on this table and its columns
        #[arg(long, value_name = "NAME")]
        table: Option<String>,
        /// Only those on columns of this name
        #[arg(long, value_name = "NAME")]
        column: Option<String>,
        /// How many to show, or 0 for all; JSON always has all
        #[arg(long, value_name = "N", default_value_t = 20)]
        limit: usize,
    },
    /// Save a note, or add a line to the one that the table or column has
    #[command(alias = "save")]
    #[command(
        after_help = "Example:\n  deepsql brain remember \"In cents, before tax\" --table payments --column amount_cents"
    )]
    Remember {
        /// What to remember
        #[arg(required = true)]
        note: Vec<String>,
        /// The table that it is about
        #[arg(long, value_name = "NAME")]
        table: String,
        /// The column that it is about
        #[arg(long, value_name = "NAME")]
        column: Option<String>,
        /// Replace the earlier text instead of adding to it
        #[arg(long)]
        replace: bool,
    },
    /// Remove a note
    #[command(alias = "remove", after_help = "Example:\n  deepsql brain forget payments.amount_cents")]
    Forget {
        /// The note's id, the start of it, or its table or table.column
        note: String,
    },
}

pub async fn run(context: &Context, args: Args) -> Result<()> {
    let (ui, (session, connection)) = (&context.ui, context.connect().await?);
    match args.command {
        Command::Recommendations { limit } => {
            let found =
                ui.spin("Weighing the tables", ops::brain::recommendations(&session, &connection, limit)).await?;
            super::warn(context, &found.warnings);
            ui.show(&found.suggestions, |page, suggestions| render::recommendations(page, suggestions))
        }
        Command::Notes { table, column, limit } => {
            let notes = ops::brain::notes(&session, &connection, table.as_deref(), column.as_deref()).await?;
            ui.show(&notes, |page, notes| render::notes(page, notes, limit))
        }
        Command::Remember { note, table, column, replace } => {
            let subject = Subject { table: &table, column: column.as_deref() };
            let saved = ops::brain::remember(&session, &connection, subject, &note.join(" "), replace).await?;
            ui.show_value(&saved, |page, saved| render::remembered(page, saved, replace))
        }
        Command::Forget { note } => {
            ui.show_value(&ops::brain::forget(&session, &connection, &note).await?, render::forgotten)
        }
    }
}
