//! Indexes that could be made: finding them in statements, and writing their DDL.

use std::collections::HashMap;

use super::digest;
use super::shape::{Filter, Key, Relation, Shape};
use crate::Dialect;
use crate::catalog::{Catalog, Table};

/// A smaller table is read whole about as fast as through an index.
pub(super) const MIN_ROWS: f64 = 1_000.0;
/// An index that leaves more of a table than this is no better than reading it all.
pub(super) const MAX_SELECTIVITY: f64 = 0.1;
const MAX_KEYS: usize = 5;
/// PostgreSQL cuts a longer name, and MySQL allows one byte more.
const NAME_BYTES: usize = 63;
/// How much of a long text MySQL indexes. It fits the key of every row format.
const TEXT_PREFIX: usize = 191;

/// An index that does not exist.
#[derive(Clone, Debug)]
pub(crate) struct Proposal<'c> {
    pub table: &'c Table,
    pub keys: Vec<Key>,
    /// The rows in the table.
    pub rows: f64,
}

/// For each statement, the indexes that might serve it. `expressions` says whether the database can index those.
pub(super) fn candidates<'c>(shapes: &[&Shape<'c>], expressions: bool) -> Vec<Proposal<'c>> {
    // Keys that many statements test come first, so that one index serves them all.
    let mut popularity: HashMap<_, usize> = HashMap::new();
    for relation in shapes.iter().flat_map(|shape| &shape.relations) {
        for filter in relation.filters.iter().filter(|filter| filter.test.is_single()) {
            *popularity.entry((&relation.table.schema, &relation.table.name, &filter.key.id)).or_default() += 1;
        }
    }
    let mut found: Vec<Proposal> = Vec::new();
    for shape in shapes {
        for (at, relation) in shape.relations.iter().enumerate().filter(|(_, it)| it.is_stored() && it.rows >= MIN_ROWS)
        {
            let table = relation.table;
            let usable = |filter: &&Filter| filter.indexable && (expressions || filter.key.expression.is_none());
            let (inverted, mut filters): (Vec<_>, Vec<_>) =
                relation.filters.iter().filter(usable).partition(|it| it.key.inverted);
            let rank = |filter: &Filter| {
                let uses = popularity.get(&(&table.schema, &table.name, &filter.key.id)).copied().unwrap_or_default();
                (filter.selectivity > 0.6, !filter.test.is_single(), std::cmp::Reverse(uses))
            };
            filters.sort_by(|a, b| rank(a).cmp(&rank(b)).then(a.selectivity.total_cmp(&b.selectivity)));

            let mut starts = vec![Vec::new()];
            for (.., other) in shape.joins_of(at) {
                let links = shape.joins_of(at).filter(|(.., own)| *own == other);
                starts.push(links.map(|(join, key, _)| (key, join.selectivity)).collect());
            }
            let branches = relation
                .alternatives
                .iter()
                .flatten()
                .filter(usable)
                .chain(inverted)
                .map(|branch| vec![branch.key.clone()]);
            for keys in starts.iter().flat_map(|start| key_lists(relation, start, &filters)).chain(branches) {
                let proposal = Proposal { table, keys, rows: relation.rows };
                let allowed = proposal.keys.iter().all(|key| expressions || key.expression.is_none());
                if allowed && !proposal.exists() && !found.contains(&proposal) {
                    found.push(proposal);
                }
            }
        }
    }
    found
}

/// The joined keys, then those tested for equality, then either a range or the order.
fn key_lists(relation: &Relation, joined: &[(&Key, f64)], filters: &[&Filter]) -> Vec<Vec<Key>> {
    let extended = |(mut keys, mut share): (Vec<Key>, f64), (key, selectivity): (&Key, f64)| {
        if relation.rows * share > 1.5 && keys.len() < MAX_KEYS && !keys.contains(key) {
            keys.push(key.clone());
            share *= selectivity;
        }
        (keys, share)
    };
    let tests = |wanted: fn(&Filter) -> bool| {
        filters.iter().filter(move |filter| wanted(filter)).map(|filter| (&filter.key, filter.selectivity))
    };
    let singles = tests(|filter| filter.test.is_single() && filter.selectivity <= 0.6);
    let fixed = joined.iter().copied().chain(singles).fold((Vec::new(), 1.0), extended);
    let lists = tests(|filter| filter.test.is_point() && filter.selectivity <= 0.6);
    let range = tests(|filter| !filter.test.is_point() && filter.selectivity <= 0.6).min_by(|a, b| a.1.total_cmp(&b.1));
    let narrowed = lists.chain(range).fold(fixed.clone(), extended);
    let ordered = relation.order.iter().map(|key| (key, 1.0)).fold(fixed, extended);
    let sorts = !relation.order.is_empty() && (relation.limit.is_some() || ordered.1 <= MAX_SELECTIVITY);
    let narrows = narrowed.1 <= MAX_SELECTIVITY;
    sorts
        .then_some(ordered.0)
        .into_iter()
        .chain(narrows.then_some(narrowed.0))
        .filter(|keys| !keys.is_empty())
        .collect()
}

impl PartialEq for Proposal<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.is_on(other.table) && self.keys == other.keys
    }
}

impl<'c> Proposal<'c> {
    /// An index on these columns of `table`.
    pub fn of_columns(table: &'c Table, columns: &[String]) -> Option<Self> {
        let keys = columns.iter().map(|name| table.column(name).map(|column| Key::column(&column.name)));
        let keys = keys.collect::<Option<Vec<_>>>().filter(|keys| !keys.is_empty())?;
        Some(Self { table, keys, rows: table.rows.unwrap_or_default() as f64 })
    }

    pub fn is_on(&self, table: &Table) -> bool {
        std::ptr::eq(self.table, table)
    }

    /// Whether `shape` tests, joins or sorts by its first key.
    pub fn could_serve(&self, shape: &Shape) -> bool {
        shape.relations.iter().enumerate().filter(|(_, relation)| self.is_on(relation.table)).any(|(at, relation)| {
            let tested = relation.all_filters().map(|filter| &filter.key).chain(&relation.order);
            tested.chain(shape.joins_of(at).map(|(_, key, _)| key)).any(|key| self.keys.first() == Some(key))
        })
    }

    /// Whether an index of the table starts with the same keys.
    pub fn exists(&self) -> bool {
        let whole = self.table.indexes.iter().filter(|index| !index.invalid && index.predicate.is_none());
        let primary = self.table.primary_key.iter().map(|name| Key::column(name)).collect::<Vec<_>>();
        whole.map(|index| Key::of_index(self.table, index)).chain([primary]).any(|keys| keys.starts_with(&self.keys))
    }

    /// The same for the same keys of the same table.
    pub fn id(&self) -> String {
        digest([&self.table.schema, &self.table.name].into_iter().chain(self.keys.iter().map(|key| &key.id)))
    }

    pub fn columns(&self) -> Vec<String> {
        self.keys.iter().map(|key| key.label().to_owned()).collect()
    }

    /// A name that needs no quotes, and that nothing in the table's schema has.
    pub fn name(&self, catalog: &Catalog) -> String {
        let neighbours = || catalog.tables.iter().filter(|table| table.schema == self.table.schema);
        self.name_unless(|name| neighbours().flat_map(Table::names).any(|own| own.eq_ignore_ascii_case(name)))
    }

    /// The same, for a caller that knows which names, in lower case, are `taken`.
    pub fn name_unless(&self, taken: impl Fn(&str) -> bool) -> String {
        let words = format!("{} {}", self.table.name, self.columns().join(" ")).to_lowercase();
        let words: Vec<_> = words.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let mut name = format!("idx_{}", words.join("_"));
        // Names that lose letters could meet another proposal's.
        let mut lossy = !self.table.name.is_ascii() || self.keys.iter().any(|key| !key.column.is_ascii());
        while std::mem::take(&mut lossy) || name.len() > NAME_BYTES || taken(&name) {
            name = suffixed(&name, &digest([&self.id(), &name]));
        }
        name
    }

    /// What follows the table in its DDL.
    pub fn key_list(&self, dialect: Dialect) -> String {
        let key = |key: &Key| {
            let data_type =
                self.table.column(&key.column).map(|column| column.data_type.to_lowercase()).unwrap_or_default();
            let long = dialect == Dialect::MySql && (data_type.ends_with("text") || data_type.ends_with("blob"));
            match &key.expression {
                Some(sql) if dialect == Dialect::MySql || !is_call(sql) => format!("({sql}){}", key.options),
                None if long => format!("{}({TEXT_PREFIX}){}", key.sql(dialect), key.options),
                _ => key.sql(dialect) + &key.options,
            }
        };
        let method = if self.keys.iter().any(|key| key.inverted) { "USING gin " } else { "" };
        format!("{method}({})", self.keys.iter().map(key).collect::<Vec<_>>().join(", "))
    }

    /// Whether writes wait for as long as its DDL takes to build it.
    pub fn blocks_writes(&self, dialect: Dialect) -> bool {
        match dialect {
            Dialect::Postgres => is_partitioned(self.table) && self.table.partitions.is_empty(),
            Dialect::MySql => self.keys.iter().any(|key| key.expression.is_some()),
            Dialect::Sqlite => true,
        }
    }

    /// The statements that build it. With `online`, they let writes go on where the database can.
    pub fn builds(&self, catalog: &Catalog, online: bool) -> Vec<Build> {
        self.builds_as(&self.name(catalog), catalog.dialect, online)
    }

    /// The same, under a `name` that is known to be free.
    pub fn builds_as(&self, name: &str, dialect: Dialect, online: bool) -> Vec<Build> {
        builds(dialect, self.table, name, &self.key_list(dialect), online && !self.blocks_writes(dialect))
    }

    /// The statements that build it online, one on each line.
    pub fn ddl(&self, catalog: &Catalog) -> String {
        script(&self.builds(catalog, true))
    }
}

/// One statement of an index's build.
pub(crate) struct Build {
    pub ddl: String,
    /// The index that is left to drop if this statement or a later one fails.
    pub leftover: Option<String>,
}

/// PostgreSQL indexes no partitioned table concurrently. So each partition goes first, and the parent adopts theirs.
pub(super) fn builds(dialect: Dialect, table: &Table, name: &str, keys: &str, online: bool) -> Vec<Build> {
    let build = |schema: &str, table: &str, name: &str, online: bool| Build {
        ddl: create_index(dialect, name, &qualified(dialect, schema, table), keys, online),
        // Every other kind of build is undone by the database.
        leftover: (online && dialect == Dialect::Postgres).then(|| qualified(dialect, schema, name)),
    };
    let parts = table.partitions.iter().filter(|_| online);
    let parts = parts.map(|(schema, part)| build(schema, part, &suffixed(name, &digest([name, part])), true));
    let adopts = dialect == Dialect::Postgres && is_partitioned(table);
    parts.chain([build(&table.schema, &table.name, name, online && !adopts)]).collect()
}

pub(crate) fn script(builds: &[Build]) -> String {
    builds.iter().map(|build| build.ddl.as_str()).collect::<Vec<_>>().join("\n")
}

/// A server shows a partitioned table only as one with no storage.
pub(crate) fn is_partitioned(table: &Table) -> bool {
    table.partition_key.is_some() || table.bytes == Some(0)
}

/// Whether `sql` is one function call, which needs no parentheses as a key.
fn is_call(sql: &str) -> bool {
    let name = sql.split_once('(').map(|(name, _)| name).unwrap_or_default();
    !name.is_empty()
        && name.chars().all(|c| c.is_alphanumeric() || c == '_')
        && sql.matches('(').count() == 1
        && sql.ends_with(')')
}

/// An ASCII `name` with the start of `digest` at its end, within the length of a name.
pub(super) fn suffixed(name: &str, digest: &str) -> String {
    format!("{name:.width$}_{digest:.6}", width = NAME_BYTES - 7)
}

/// A table's or an index's name in DDL. Only PostgreSQL has a search path that could lead elsewhere.
pub(crate) fn qualified(dialect: Dialect, schema: &str, name: &str) -> String {
    match dialect {
        Dialect::Postgres => format!("{}.{}", dialect.identifier(schema), dialect.identifier(name)),
        Dialect::MySql | Dialect::Sqlite => dialect.identifier(name).into_owned(),
    }
}

/// `table` and `keys` are SQL.
pub(crate) fn create_index(dialect: Dialect, name: &str, table: &str, keys: &str, online: bool) -> String {
    match dialect {
        Dialect::Postgres if online => format!("CREATE INDEX CONCURRENTLY {name} ON {table} {keys};"),
        Dialect::MySql if online => format!("CREATE INDEX {name} ON {table} {keys} ALGORITHM=INPLACE LOCK=NONE;"),
        _ => format!("CREATE INDEX {name} ON {table} {keys};"),
    }
}
