//! Tools that describe a database's structure.

use deepsql::catalog::{Catalog, Column, ForeignKey, Index, Table, TableKind};
use deepsql::ops::schema;
use deepsql::{Result, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::On;
use crate::mcp::reply::Answer;
use crate::mcp::tool::{Call, Tool};

/// About what one column takes in an answer.
const COLUMN_BYTES: usize = 50;
/// Past this many pages of detail, a list of names is the more useful answer.
const PAGES_OF_DETAIL: usize = 3;

pub fn tools() -> Vec<Tool> {
    vec![
        Tool::new(
            "get_schema",
            "Exact columns, types, keys and indexes. Name the tables you need; a large schema lists only names. A column is \
             NOT NULL unless marked nullable, and rowCount is an estimate.",
            tables,
        )
        .core()
        .paged(),
        Tool::new(
            "get_database_objects",
            "List tables, views and routines with their definitions. Use for a view's or a function's SQL.",
            objects,
        )
        .paged(),
    ]
}

#[derive(Deserialize, JsonSchema)]
struct Tables {
    #[serde(flatten)]
    on: On,
    /// Each as `table` or `schema.table`.
    #[serde(default)]
    tables: Vec<String>,
}

async fn tables(call: Call, args: Tables) -> Result<Answer> {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Schema<'a> {
        database_name: &'a str,
        db_type: &'static str,
        total_tables: usize,
    }

    let catalog = schema::catalog(call.session(), &call.connection(&args.on).await?).await?;
    let (database_name, db_type) = (&catalog.database, catalog.dialect.db_type());
    let answer = Answer::of(&Schema { database_name, db_type, total_tables: catalog.tables.len() })?;
    let answer = answer.narrowed_by("`tables` picks tables by name.");
    let columns: usize = catalog.tables.iter().map(|table| table.columns.len()).sum();
    // No task needs the dozens of columns of these until it names them.
    let is_extension = |table: &&Table| table.is_an_extensions() && args.tables.is_empty();
    let tables: Vec<&Table> = match args.tables.as_slice() {
        [] if columns * COLUMN_BYTES > call.max_bytes * PAGES_OF_DETAIL => {
            let names: Vec<_> = catalog.tables.iter().map(|table| catalog.label(table)).collect();
            let count = text::counted(names.len(), "table");
            let notice = format!("Only the names of {count}. Pass `tables` for columns; get_brain_context finds them.");
            return answer.incomplete(Some(notice)).with("tableNames", &names);
        }
        [] => catalog.tables.iter().collect(),
        names => names.iter().map(|name| catalog.find(name)).collect::<Result<_>>()?,
    };
    let (extensions, tables): (Vec<_>, Vec<_>) = tables.into_iter().partition(is_extension);
    let extensions: Vec<_> = extensions.iter().map(|view| catalog.label(view)).collect();
    let is_used = |name: &str| tables.iter().flat_map(|table| &table.columns).any(|it| it.data_type.contains(name));
    let enums = catalog
        .enums
        .iter()
        .filter(|it| is_used(&it.name))
        .map(|it| LeanEnum { name: catalog.label_of(&it.schema, &it.name), values: &it.values });
    let described: Vec<_> = tables.iter().map(|table| LeanTable::of(&catalog, table)).collect();
    answer
        .with("tables", &described)?
        .with_any("enums", &enums.collect::<Vec<_>>())?
        .with_any("extensionViews", &extensions)
}

/// A table without what goes without saying: the default schema, the kind "table", and every false flag.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct LeanTable<'a> {
    name: &'a str,
    schema: Option<&'a str>,
    r#type: Option<&'static str>,
    row_count: Option<i64>,
    comment: Option<&'a str>,
    partition_key: Option<&'a str>,
    partition_count: Option<i64>,
    columns: Vec<LeanColumn<'a>>,
    primary_key: &'a [String],
    foreign_keys: Vec<LeanKey<'a>>,
    indexes: Vec<LeanIndex<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct LeanColumn<'a> {
    name: &'a str,
    data_type: &'a str,
    nullable: Option<bool>,
    default_value: Option<&'a str>,
    comment: Option<&'a str>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct LeanKey<'a> {
    columns: &'a [String],
    to_table: String,
    to_columns: &'a [String],
}

#[derive(Serialize)]
struct LeanIndex<'a> {
    name: &'a str,
    columns: &'a [String],
    unique: Option<bool>,
    predicate: Option<&'a str>,
    valid: Option<bool>,
}

#[derive(Serialize)]
struct LeanEnum<'a> {
    name: String,
    values: &'a [String],
}

impl<'a> LeanTable<'a> {
    fn of(catalog: &Catalog, table: &'a Table) -> Self {
        let column = |column: &'a Column| LeanColumn {
            name: &column.name,
            data_type: &column.data_type,
            // A view's columns all say so, whatever they hold.
            nullable: (column.nullable && table.kind != TableKind::View).then_some(true),
            default_value: column.default.as_deref(),
            comment: column.comment.as_deref(),
        };
        let key = |key: &'a ForeignKey| LeanKey {
            columns: &key.columns,
            to_table: catalog.label_of(&key.to_schema, &key.to_table),
            to_columns: &key.to_columns,
        };
        let index = |index: &'a Index| LeanIndex {
            name: &index.name,
            columns: &index.columns,
            unique: index.unique.then_some(true),
            predicate: index.predicate.as_deref(),
            valid: index.invalid.then_some(false),
        };
        Self {
            name: &table.name,
            schema: (table.schema != catalog.default_schema).then_some(&table.schema),
            r#type: (table.kind != TableKind::Table).then(|| table.kind.name()),
            row_count: table.rows,
            comment: table.comment.as_deref(),
            partition_key: table.partition_key.as_deref(),
            partition_count: table.partition_count,
            columns: table.columns.iter().map(column).collect(),
            primary_key: &table.primary_key,
            foreign_keys: table.foreign_keys.iter().map(key).collect(),
            indexes: table.indexes.iter().filter(|index| !index.primary).map(index).collect(),
        }
    }
}

#[derive(Deserialize, JsonSchema)]
struct Objects {
    #[serde(flatten)]
    on: On,
    /// Only these objects, with their columns.
    #[serde(default)]
    names: Vec<String>,
}

async fn objects(call: Call, args: Objects) -> Result<Answer> {
    let objects = schema::objects(call.session(), &call.connection(&args.on).await?, &args.names).await?;
    let omit: &[_] = match args.names.as_slice() {
        [] => &["columns"],
        _ => &["hasSingleColumnIndex", "hasCompositeIndex", "directKey", "inferredKey"],
    };
    Ok(Answer::of(&objects)?.without(omit).narrowed_by("`names` picks objects by name."))
}
