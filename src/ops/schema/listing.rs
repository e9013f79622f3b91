//! The schema and the objects, whole or narrowed to some names.

use std::collections::HashSet;

use crate::api::types::{
    Connection, DatabaseObject, DatabaseObjectsReply, Schema, SchemaRelationship, SchemaReply, SchemaTable,
};
use crate::catalog::{Catalog, Table};
use crate::wire::Document;
use crate::{Result, Session};

/// The structure of the connection's database.
pub async fn catalog(session: &Session, connection: &Connection) -> Result<Catalog> {
    Ok(Catalog::from_schema(fetch(session, connection).await?.view()?.schema, connection.dialect()?))
}

/// The schema that a server's advice is checked against, or `None` for the engine, whose advice is already exact.
pub(crate) async fn to_vet_against(session: &Session, connection: &Connection) -> Result<Option<Catalog>> {
    if session.is_embedded() { Ok(None) } else { catalog(session, connection).await.map(Some) }
}

async fn fetch(session: &Session, connection: &Connection) -> Result<Document<SchemaReply>> {
    Ok(session.api().get_schema().connection_id(&connection.id).send().await?.into_inner())
}

/// The schema, with only the tables in `names` and the keys that touch them. No names means all tables.
///
/// The false pairings that a server lists for a composite key are left out.
pub async fn tables(session: &Session, connection: &Connection, names: &[String]) -> Result<Document<SchemaReply>> {
    let reply = fetch(session, connection).await?;
    if names.is_empty() && session.is_embedded() {
        return Ok(reply);
    }
    let catalog = Catalog::from_schema(reply.view()?.schema, connection.dialect()?);
    let wanted = labels(&catalog, names)?;
    let is_wanted = |label: &str| names.is_empty() || wanted.contains(label);
    let false_pairs = false_pairs(&catalog);
    if names.is_empty() && false_pairs.is_empty() {
        return Ok(reply);
    }

    let outer = reply.fields()?;
    let schema: Document<Schema> = outer.get("schema");
    let mut fields = schema.fields()?;
    if !names.is_empty() {
        let tables = fields.get("tables").filtered(|table: &SchemaTable| {
            is_wanted(&catalog.label_of(table.schema.as_ref().unwrap_or(&catalog.default_schema), &table.name))
        })?;
        fields = fields.set("tables", &tables)?;
    }
    let relationships = fields.get("relationships").filtered(|pair: &SchemaRelationship| {
        let key = (pair.from_table.clone(), pair.constraint_name.as_ref(), &pair.from_column, pair.to_column.as_ref());
        (is_wanted(&pair.from_table) || is_wanted(&pair.to_table)) && !false_pairs.contains(&key)
    })?;
    outer.set("schema", &fields.set("relationships", &relationships)?)?.finish()
}

/// The tables, views and routines in `names`. No names means all of them.
pub async fn objects(
    session: &Session,
    connection: &Connection,
    names: &[String],
) -> Result<Document<DatabaseObjectsReply>> {
    let reply = session.api().get_database_objects().connection_id(&connection.id).send().await?.into_inner();
    if names.is_empty() {
        return Ok(reply);
    }
    // Routines go by the same sort of name as tables do, so a catalog of bare names can find both.
    let schema = Schema { database_name: connection.database.clone(), ..Schema::default() };
    let mut catalog = Catalog::from_schema(schema, connection.dialect()?);
    let place = |object: &DatabaseObject| {
        (object.schema.clone().unwrap_or_else(|| catalog.default_schema.clone()), object.name.clone())
    };
    let places: std::collections::BTreeSet<_> = reply.view()?.objects.iter().map(place).collect();
    catalog.tables.extend(places.into_iter().map(|(schema, name)| Table { schema, name, ..Table::default() }));
    let wanted = labels(&catalog, names)?;
    let objects = reply.field("objects")?.filtered(|object: &DatabaseObject| {
        wanted.contains(&catalog.label_of(object.schema.as_ref().unwrap_or(&catalog.default_schema), &object.name))
    })?;
    reply.with_field("objects", &objects)
}

fn labels(catalog: &Catalog, names: &[String]) -> Result<HashSet<String>> {
    names.iter().map(|name| Ok(catalog.label(catalog.find(name)?))).collect()
}

/// A table, a key's name, and two columns that the key holds and does not pair.
type Pairing<'a> = (String, Option<&'a String>, &'a String, Option<&'a String>);

fn false_pairs(catalog: &Catalog) -> HashSet<Pairing<'_>> {
    let mut pairs = HashSet::new();
    for table in &catalog.tables {
        for key in &table.foreign_keys {
            for (from, true_to) in key.columns.iter().zip(&key.to_columns) {
                let others = key.to_columns.iter().filter(|to| *to != true_to);
                pairs.extend(others.map(|to| (catalog.label(table), key.name.as_ref(), from, Some(to))));
            }
        }
    }
    pairs
}
