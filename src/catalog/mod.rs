//! A database's structure in one plain form, whether a server described it or the engine read it.

mod from_wire;
mod to_wire;

use crate::{Dialect, Error, ErrorKind, Result, text};

/// The tables, views, routines and enums of one database.
#[derive(Clone, Debug, PartialEq)]
pub struct Catalog {
    /// The SQL that the database speaks.
    pub dialect: Dialect,
    /// The database's name.
    pub database: String,
    /// The schema whose tables need no prefix: `public`, the MySQL database, or `main`.
    pub default_schema: String,
    /// Tables and views. A partitioned table appears once.
    pub tables: Vec<Table>,
    /// Functions and procedures.
    pub routines: Vec<Routine>,
    /// Enumerated types.
    pub enums: Vec<Enum>,
}

/// What sort of relation a [`Table`] is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TableKind {
    /// It stores rows.
    #[default]
    Table,
    /// A stored query.
    View,
    /// A stored query with stored rows, which can be indexed.
    MaterializedView,
    /// Its rows live elsewhere: a foreign or virtual table.
    External,
}

impl TableKind {
    const ALL: [Self; 4] = [Self::Table, Self::View, Self::MaterializedView, Self::External];

    /// The word for it in a reply's `type`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::View => "view",
            Self::MaterializedView => "materialized view",
            Self::External => "external table",
        }
    }
}

/// A table or a view.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    /// Its schema, unquoted.
    pub schema: String,
    /// Its name, unquoted.
    pub name: String,
    /// What sort of relation it is.
    pub kind: TableKind,
    /// The comment stored in the database.
    pub comment: Option<String>,
    /// A view's query.
    pub definition: Option<String>,
    /// The catalog's estimate of its rows.
    pub rows: Option<i64>,
    /// Its size on disk.
    pub bytes: Option<i64>,
    /// How many partitions it has, if it is partitioned.
    pub partition_count: Option<i64>,
    /// What it is partitioned by.
    pub partition_key: Option<String>,
    /// The schema and name of each partition that stores rows. Only the engine knows them, on PostgreSQL.
    pub partitions: Vec<(String, String)>,
    /// Its columns, in order.
    pub columns: Vec<Column>,
    /// The primary key's columns, in key order.
    pub primary_key: Vec<String>,
    /// Its declared foreign keys.
    pub foreign_keys: Vec<ForeignKey>,
    /// Its indexes.
    pub indexes: Vec<Index>,
}

/// A column.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Column {
    /// Its name, unquoted.
    pub name: String,
    /// Its type, as the database writes it.
    pub data_type: String,
    /// Whether it takes NULL.
    pub nullable: bool,
    /// Its default, as SQL.
    pub default: Option<String>,
    /// The comment stored in the database.
    pub comment: Option<String>,
}

/// A declared foreign key.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ForeignKey {
    /// The constraint's name, if it has one.
    pub name: Option<String>,
    /// The referring columns, in key order.
    pub columns: Vec<String>,
    /// The schema of the table referred to.
    pub to_schema: String,
    /// The table referred to.
    pub to_table: String,
    /// The columns referred to, paired with `columns`.
    pub to_columns: Vec<String>,
}

/// An index.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Index {
    /// Its name, unquoted.
    pub name: String,
    /// Its keys in order: a column's name, unquoted, or an expression as SQL.
    pub columns: Vec<String>,
    /// Columns that it stores but does not sort by.
    pub include: Vec<String>,
    /// Its access method, such as `btree`.
    pub method: Option<String>,
    /// The condition of a partial index.
    pub predicate: Option<String>,
    /// The statement that creates it.
    pub definition: Option<String>,
    /// Whether it enforces uniqueness.
    pub unique: bool,
    /// Whether it is the primary key's.
    pub primary: bool,
    /// Whether a constraint depends on it.
    pub constraint: bool,
    /// Whether a failed build left it unusable.
    pub invalid: bool,
}

/// A function or a procedure.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Routine {
    /// Its schema, unquoted.
    pub schema: String,
    /// Its name, unquoted.
    pub name: String,
    /// Whether it is a procedure.
    pub is_procedure: bool,
    /// The statement that creates it, where the role may see that.
    pub definition: Option<String>,
    /// The comment stored in the database.
    pub comment: Option<String>,
}

/// An enumerated type.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Enum {
    /// Its schema, unquoted.
    pub schema: String,
    /// Its name, unquoted.
    pub name: String,
    /// Its labels, in order.
    pub values: Vec<String>,
}

impl Catalog {
    /// The table with exactly this schema and name.
    pub fn table(&self, schema: &str, name: &str) -> Option<&Table> {
        self.tables.iter().find(|table| table.name == name && table.schema == schema)
    }

    /// How listings name a table: unquoted, with its schema unless that is the default one.
    pub fn label(&self, table: &Table) -> String {
        self.label_of(&table.schema, &table.name)
    }

    /// The [`label`](Self::label) of the table with this schema and name.
    pub fn label_of(&self, schema: &str, name: &str) -> String {
        if schema == self.default_schema { name.to_owned() } else { format!("{schema}.{name}") }
    }

    /// How SQL names a table: with quotes where needed, and its schema unless that is the default one.
    pub fn sql_name(&self, table: &Table) -> String {
        let name = self.dialect.identifier(&table.name);
        if table.schema == self.default_schema {
            return name.into_owned();
        }
        format!("{}.{name}", self.dialect.identifier(&table.schema))
    }

    /// The table that a person means by `wanted`: with or without schema and quotes, in any case that is unambiguous.
    pub fn find(&self, wanted: &str) -> Result<&Table> {
        let unquoted = wanted.replace(['"', '`'], "");
        let exact: fn(&str, &str) -> bool = |a, b| a == b;
        for (text, same) in [(wanted, exact), (&unquoted, exact), (&unquoted, text::same_ignoring_case)] {
            let in_full = |table: &Table| {
                let mut splits = text.match_indices('.').map(|(at, _)| (&text[..at], &text[at + 1..]));
                (table.schema == self.default_schema && same(&table.name, text))
                    || splits.any(|(schema, name)| same(&table.schema, schema) && same(&table.name, name))
            };
            let in_any_schema = |table: &Table| same(&table.name, text);
            for fits in [&in_full as &dyn Fn(&Table) -> bool, &in_any_schema] {
                match self.tables.iter().filter(|table| fits(table)).collect::<Vec<_>>().as_slice() {
                    [] => {}
                    [table] => return Ok(table),
                    several => {
                        let names: Vec<_> = several.iter().take(20).map(|table| self.label(table)).collect();
                        return Err(Error::usage(format!(
                            "`{wanted}` fits {}.",
                            text::counted(several.len(), "table")
                        ))
                        .with_hint(format!("Name one in full: {}.", names.join(", "))));
                    }
                }
            }
        }
        let bare = unquoted.rsplit('.').next().unwrap_or_default();
        let near = text::closest(bare, self.tables.iter().map(|table| table.name.as_str()));
        let hint = match self.tables.iter().find(|table| Some(table.name.as_str()) == near) {
            Some(table) => format!("Did you mean `{}`?", self.label(table)),
            None => "The schema lists the tables.".to_owned(),
        };
        Err(Error::new(ErrorKind::NotFound, format!("There is no table `{wanted}`.")).with_hint(hint))
    }
}

impl Table {
    /// The names that it takes up in its schema: its own, and those of its indexes.
    pub(crate) fn names(&self) -> impl Iterator<Item = &String> {
        self.indexes.iter().map(|index| &index.name).chain([&self.name])
    }

    /// Whether it is a view of one of PostgreSQL's statistics extensions, which a server lists among the user's own.
    pub fn is_an_extensions(&self) -> bool {
        self.kind == TableKind::View && ["pg_", "hypopg_"].iter().any(|prefix| self.name.starts_with(prefix))
    }

    /// The column called `name`: exactly, or else ignoring case.
    pub fn column(&self, name: &str) -> Option<&Column> {
        let exact = self.columns.iter().find(|column| column.name == name);
        exact.or_else(|| self.columns.iter().find(|column| text::same_ignoring_case(&column.name, name)))
    }
}
