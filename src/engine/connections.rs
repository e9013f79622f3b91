//! Listing, testing and saving connections.

use std::time::Duration;

use super::address::Address;
use super::budget::Budget;
use super::database::Database;
use super::pool::Pool;
use super::saved::{self, Saved};
use super::{Engine, Handler, lock};
use crate::api::types::{Connection, ConnectionConfig, ConnectionTest, InitStatus, Outcome, Reinit, SavedConnection};
use crate::transport::{Call, Reply};
use crate::{Error, ErrorKind, Result, text};

/// The id of an engine's one database.
pub(super) const ONLY_ID: &str = "db";
const TEST_TIME: Duration = Duration::from_secs(10);

pub(super) fn route(operation: &str) -> Option<Handler> {
    Some(match operation {
        "list_connections" => |engine, _| Box::pin(list(engine)),
        "create_connection" => |engine, call| Box::pin(create(engine, call)),
        "update_connection" => |engine, call| Box::pin(update(engine, call)),
        "delete_connection" => |engine, call| Box::pin(delete(engine, call)),
        "test_connection" => |engine, call| Box::pin(test(engine, call)),
        "reinit_connection_brain" => |engine, call| Box::pin(reinit(engine, call)),
        "get_init_status" => |engine, call| Box::pin(init_status(engine, call)),
        _ => return None,
    })
}

/// How an engine's one database is listed.
pub(super) fn only(address: &Address) -> Connection {
    Connection { can_manage_config: false, ..shown(ONLY_ID, &ConnectionConfig::default(), address) }
}

fn shown(id: &str, config: &ConnectionConfig, address: &Address) -> Connection {
    let config = config.clone();
    Connection {
        id: id.to_owned(),
        connection_name: config.connection_name.unwrap_or_else(|| address.name()),
        ssh_enabled: config.ssh_enabled,
        ssh_auth_type: config.ssh_auth_type,
        ssh_host: config.ssh_host,
        ssh_port: config.ssh_port,
        ssh_username: config.ssh_username,
        cloud_provider: config.cloud_provider,
        managed_service: config.managed_service,
        instance_class: config.instance_class,
        instance_vcpus: config.instance_vcpus,
        instance_memory_gb: config.instance_memory_gb,
        storage_type: config.storage_type,
        storage_max_iops: config.storage_max_iops,
        enable_data_sampling: Some(config.enable_data_sampling != Some(false)),
        allow_writes: Some(config.allow_writes == Some(true)),
        can_manage_config: true,
        can_manage_content: true,
        ..address.shown()
    }
}

impl Engine {
    /// `connection` with the right to write, if this engine grants that to all.
    pub(super) fn with_rights(&self, mut connection: Connection) -> Connection {
        if self.allow_writes {
            connection.allow_writes = Some(true);
        }
        connection
    }

    fn require_saved_connections(&self) -> Result<()> {
        if self.only.is_none() {
            return Ok(());
        }
        Err(Error::usage("--db names one database, and has no saved connections.")
            .with_hint("Use `--url local` in its place to manage them."))
    }
}

async fn list(engine: &Engine) -> Result<Reply> {
    let connections = match &engine.only {
        Some(pool) => vec![only(pool.address())],
        None => saved::list(engine.store()).await?,
    };
    Reply::json(&connections.into_iter().map(|connection| engine.with_rights(connection)).collect::<Vec<_>>())
}

async fn create(engine: &Engine, call: Call) -> Result<Reply> {
    engine.require_saved_connections()?;
    save(engine, &call, &uuid::Uuid::new_v4().to_string(), call.body()?).await
}

async fn update(engine: &Engine, call: Call) -> Result<Reply> {
    engine.require_saved_connections()?;
    let id = call.path("connectionId")?;
    save(engine, &call, &id, revised(call.body()?, saved::find(engine.store(), &id).await?)).await
}

/// `new` with the secrets that it leaves out, and without the fields that only repeat what a URL said.
fn revised(mut new: ConnectionConfig, Saved { config: old, shown }: Saved) -> ConnectionConfig {
    // Kept, they would override the URL from then on.
    fn unless_repeated<T: PartialEq>(new: &mut Option<T>, shown: Option<T>, old: Option<T>) {
        if new.is_none() || *new == shown {
            *new = old;
        }
    }
    let becomes_file = new.db_type.as_deref() == Some("sqlite") && shown.db_type != "sqlite";
    let kept = if new.url.is_some() || becomes_file { ConnectionConfig::default() } else { old.clone() };
    unless_repeated(&mut new.db_type, Some(shown.db_type), kept.db_type);
    unless_repeated(&mut new.host, shown.host, kept.host);
    unless_repeated(&mut new.port, shown.port, kept.port);
    unless_repeated(&mut new.database, shown.database, kept.database);
    unless_repeated(&mut new.username, shown.username, kept.username);
    unless_repeated(&mut new.ssl_mode, shown.ssl_mode, kept.ssl_mode);
    unless_repeated(&mut new.ssl, shown.ssl, kept.ssl);
    ConnectionConfig {
        connection_name: new.connection_name.or(Some(shown.connection_name)),
        allow_writes: new.allow_writes.or(old.allow_writes),
        enable_data_sampling: new.enable_data_sampling.or(old.enable_data_sampling),
        url: new.url.or(kept.url),
        password: new.password.or(kept.password),
        ssl_ca_certificate: new.ssl_ca_certificate.or(old.ssl_ca_certificate),
        ssl_client_certificate: new.ssl_client_certificate.or(old.ssl_client_certificate),
        ssl_client_key: new.ssl_client_key.or(old.ssl_client_key),
        ssh_password: new.ssh_password.or(old.ssh_password),
        ssh_private_key: new.ssh_private_key.or(old.ssh_private_key),
        ssh_passphrase: new.ssh_passphrase.or(old.ssh_passphrase),
        ..new
    }
}

/// Saves a connection that works.
async fn save(engine: &Engine, call: &Call, id: &str, config: ConnectionConfig) -> Result<Reply> {
    let config = Address::anchored(config, &engine.environment)?;
    let database = unsaved(engine, call, id, &config)?;
    let message = Some(greet(&database).await?);
    saved::put(engine.store(), &Saved { config, shown: database.connection().clone() }).await?;
    Reply::json(&SavedConnection { success: true, connection_id: id.to_owned(), message, ..Default::default() })
}

fn unsaved(engine: &Engine, call: &Call, id: &str, config: &ConnectionConfig) -> Result<Database> {
    let address = Address::of_config(config, &engine.environment)?;
    let connection = shown(id, config, &address);
    Ok(Database::new(Pool::new(address), connection, Budget::of(call)))
}

/// Runs a statement, since a pooler takes a login for a database that is down.
async fn greet(database: &Database) -> Result<String> {
    let mut probe = database.probe(TEST_TIME).await?;
    probe.query("SELECT 1").await?;
    Ok(format!("Connected to {}.", probe.server()))
}

async fn delete(engine: &Engine, call: Call) -> Result<Reply> {
    engine.require_saved_connections()?;
    let id = call.path("connectionId")?;
    saved::remove(engine.store(), &id).await?;
    lock(&engine.pools).remove(&id);
    Reply::json(&Outcome { success: true, message: Some("The connection is removed.".to_owned()) })
}

async fn test(engine: &Engine, call: Call) -> Result<Reply> {
    let config: ConnectionConfig = call.body()?;
    let database = match config.id.clone() {
        Some(id) if engine.only.is_some() || (config.db_type.is_none() && config.url.is_none()) => {
            engine.database(&call, &id).await?
        }
        Some(id) => unsaved(engine, &call, &id, &revised(config, saved::find(engine.store(), &id).await?))?,
        None => unsaved(engine, &call, "", &config)?,
    };
    let (success, tunnel, message) = match greet(&database).await {
        Ok(message) => (true, true, message),
        Err(error) if error.kind() == ErrorKind::Interrupted => return Err(error),
        Err(error) => (false, error.code() != Some(super::address::TUNNEL_FAILED), error.in_full()),
    };
    Reply::json(&ConnectionTest {
        success,
        connection_successful: success,
        ssh_tunnel_successful: Some(tunnel),
        message: Some(message),
        ..Default::default()
    })
}

/// The engine learns nothing ahead of time, so it is ready whenever the schema can be read.
async fn readiness(engine: &Engine, call: &Call) -> Result<Option<String>> {
    let tables = text::counted(engine.database_of(call).await?.catalog().await?.tables.len(), "table");
    Ok(Some(format!("Ready, with {tables}. The engine reads the schema as it is needed.")))
}

async fn reinit(engine: &Engine, call: Call) -> Result<Reply> {
    let message = readiness(engine, &call).await?;
    Reply::json(&Reinit { mode: "QUICK_VERIFY".to_owned(), skipped: true, message, ..Default::default() })
}

async fn init_status(engine: &Engine, call: Call) -> Result<Reply> {
    Reply::json(&InitStatus {
        connection_id: call.path("connectionId")?,
        current_stage: "COMPLETED".to_owned(),
        progress_percent: 100,
        stage_message: readiness(engine, &call).await?,
        ..Default::default()
    })
}
