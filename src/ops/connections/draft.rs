//! What a person says about a connection, checked field by field and with its references followed.

use std::path::Path;

use serde_json::value::RawValue;

use super::fields::{Field, FileSchema, Kind, secrets_in, text_of};
use super::from_url::{self, Split};
use crate::api::types::ConnectionConfig;
use crate::database_url::{self, DatabaseUrl};
use crate::profile::Environment;
use crate::wire::{Document, Object, Secret, raw};
use crate::{Error, Result, files, text};

/// A new connection, or the changes to one. The embedded engine's secrets stay references.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    /// The fields given.
    pub config: ConnectionConfig,
    /// The secret fields that were written out and not given as references.
    pub plain_secrets: Vec<&'static str>,
    /// What was asked for and cannot be kept.
    pub warnings: Vec<String>,
    /// A URL that does not settle TLS means to use it if the database offers it.
    pub(super) prefers_tls: bool,
    /// The database that a URL names, where the URL goes to the engine whole.
    pub(super) database_in_url: Option<String>,
}

impl Draft {
    /// Reads a connection file's text. An error names each field at fault, and never quotes a value.
    pub fn from_json(json: &str, schema: FileSchema, environment: &Environment) -> Result<Self> {
        if json.trim().is_empty() {
            return Err(
                Error::usage("The connection's JSON is empty.").with_hint("Check the file, or what is piped in.")
            );
        }
        let given: Object = serde_json::from_str(json).map_err(|cause| {
            let (line, column) = (cause.line(), cause.column());
            Error::usage(format!("The connection is not a JSON object: see line {line}, column {column}."))
                .with_hint("Look for a missing quote, a missing or extra comma, a comment, or a single backslash.")
        })?;
        // A map keeps the last of a repeated key without a word. This message of serde's holds only the key.
        let strictly = serde_json::from_str::<ConnectionConfig>(json).err().map(|cause| cause.to_string());
        let mut faults = Vec::from_iter(strictly.filter(|message| message.starts_with("duplicate field")));
        let mut fields = Object::new();
        for (name, value) in &given {
            match schema.field(name) {
                Some(field) => match field.checked(followed(field, value, schema, environment)?) {
                    Some(value) => drop(fields.insert(name.clone(), value)),
                    None => faults.push(format!("`{name}` must be {}", field.expects())),
                },
                None => faults.push(unknown(name, schema)),
            }
        }
        if !faults.is_empty() {
            return Err(super::merge::unfit(&faults));
        }
        let plain =
            secrets_in(&given).filter(|(field, text)| field.kind == Kind::Secret && !Environment::is_reference(text));
        let mut config: ConnectionConfig = Document::of(&fields)?.cast().view()?;
        config.id = None;
        if config.db_type.as_deref() == Some("sqlite") {
            config.database = config.database.as_deref().map(absolute).transpose()?;
        }
        Ok(Self { config, plain_secrets: plain.map(|(field, _)| field.name).collect(), ..Self::default() })
    }

    /// Checks fields that were gathered some other way, just as a file's are.
    pub fn from_config(config: &ConnectionConfig, schema: FileSchema, environment: &Environment) -> Result<Self> {
        Self::from_json(raw(config)?.get(), schema, environment)
    }

    /// Reads a database URL, a reference to one or, for the engine, a SQLite file's path.
    pub fn from_url(url: &Secret, schema: FileSchema, environment: &Environment) -> Result<Self> {
        let expanded = environment.expand(url.expose())?;
        if !schema.embedded {
            let Split { config, prefers_tls, warnings } = from_url::split(expanded.expose(), environment)?;
            return Ok(Self { config, prefers_tls, warnings, ..Self::default() });
        }
        let mut config = ConnectionConfig::default();
        let database_in_url = match database_url::parse(expanded.expose())? {
            DatabaseUrl::File(path) if expanded.expose().contains("//") => {
                path.file_name().map(|name| name.to_string_lossy().into_owned())
            }
            DatabaseUrl::File(path) => {
                (config.db_type, config.database) = (Some("sqlite".to_owned()), Some(path.display().to_string()));
                None
            }
            DatabaseUrl::Network(mut parameters) => parameters.take("dbname"),
        };
        config.url = config.database.is_none().then(|| url.clone());
        Ok(Self { database_in_url, ..Self::from_config(&config, schema, environment)? })
    }

    /// A name for a connection that was given none: its database's, or its file's.
    pub fn suggested_name(&self) -> Option<String> {
        match &self.config.database {
            Some(file) if self.config.db_type.as_deref() == Some("sqlite") => {
                Some(Path::new(file).file_stem()?.to_str()?.to_owned())
            }
            database => database.clone().or_else(|| self.database_in_url.clone()),
        }
    }
}

/// `value`, or what it refers to.
fn followed(field: &Field, value: &RawValue, schema: FileSchema, environment: &Environment) -> Result<Box<RawValue>> {
    let Some(reference) = text_of(value).filter(|text| Environment::is_reference(text)) else {
        return Ok(value.to_owned());
    };
    let stays = schema.embedded && field.is_write_only();
    let text = match environment.file_in(&reference)? {
        // The engine follows it later, from some other working folder.
        Some(path) if stays => absolute(&path).map(|path| format!("@file:{path}").into()),
        None if stays => Ok(reference.into()),
        Some(path) if field.kind == Kind::Certificate => files::read_text(&path).map(Secret::from),
        _ => environment.expand(&reference),
    };
    raw(&text.map_err(|error| {
        let (kind, message) = (error.kind(), format!("`{}`: {error}", field.name));
        error.reworded(kind, message)
    })?)
}

fn absolute(path: impl AsRef<Path>) -> Result<String> {
    let path = path.as_ref();
    Ok(std::path::absolute(path).map_err(|cause| Error::file("find", path, cause))?.display().to_string())
}

fn unknown(name: &str, schema: FileSchema) -> String {
    match text::closest(name, schema.fields().map(|field| field.name)) {
        Some(near) => format!("`{name}` is not a field; did you mean `{near}`?"),
        None => format!("`{name}` is not a field"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENGINE: FileSchema = FileSchema { embedded: true };

    #[test]
    fn the_engines_secrets_stay_references() {
        let environment = Environment::from_iter([("DB", "postgres://u:hunter2@h/d"), ("HOST", "db")]);
        let json = r#"{"host": "$HOST", "password": "$UNSET", "sshPrivateKey": "@file:key"}"#;
        let config = Draft::from_json(json, ENGINE, &environment).unwrap().config;
        assert_eq!((config.host.as_deref(), config.password), (Some("db"), Some("$UNSET".into())));
        assert_eq!(config.ssh_private_key, Some(format!("@file:{}", absolute("key").unwrap()).into()));
        let draft = Draft::from_url(&"$DB".into(), ENGINE, &environment).unwrap();
        assert_eq!((draft.suggested_name().as_deref(), draft.config.url), (Some("d"), Some("$DB".into())));
    }

    #[test]
    fn a_sqlite_file_is_saved_by_its_whole_path() {
        let draft = Draft::from_url(&"sqlite:music.db".into(), ENGINE, &Environment::default()).unwrap();
        assert_eq!(draft.suggested_name().as_deref(), Some("music"));
        assert_eq!(draft.config.database, Some(absolute("music.db").unwrap()));
    }
}
