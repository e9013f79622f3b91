//! The fields of a connection file. The printed schema and the checks both come from these tables.

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use crate::Result;
use crate::api::types::Connection;
use crate::wire::{Document, Object, raw};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// Text that cannot be empty.
    Name,
    Text,
    Secret,
    /// Write-only like a secret, but its file need not be private.
    Certificate,
    OneOf(&'static [&'static str]),
    Switch,
    Integer(i64, i64),
    Amount,
}

/// One field of a connection file.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    /// Its key.
    pub name: &'static str,
    /// What it is for.
    pub about: &'static str,
    pub(super) kind: Kind,
}

const fn field(name: &'static str, kind: Kind, about: &'static str) -> Field {
    Field { name, about, kind }
}

const PORT: Kind = Kind::Integer(1, 65_535);
const COUNT: Kind = Kind::Integer(0, i32::MAX as i64);
const SERVICES: &[&str] = &["rds", "aurora", "cloud-sql", "azure-flexible", "azure-single", ""];

const NAME: Field = field("connectionName", Kind::Name, "The name that --connection takes");
const SERVER_FIELDS: &[Field] = &[field("dbType", Kind::OneOf(&["postgres", "mysql"]), "The kind of database")];
const ENGINE_FIELDS: &[Field] = &[
    field("dbType", Kind::OneOf(&["postgres", "mysql", "sqlite"]), "The kind of database"),
    field("url", Kind::Secret, "A database URL, in place of the type, host and the rest"),
    field("allowWrites", Kind::Switch, "Whether confirmed writes may run"),
];
const COMMON_FIELDS: &[Field] = &[
    field("host", Kind::Name, "The database's host; with a tunnel, as the SSH host sees it"),
    field("port", PORT, "The database's port"),
    field("database", Kind::Name, "The database to open"),
    field("username", Kind::Name, "The database user"),
    field("password", Kind::Secret, "That user's password"),
    field("sslMode", Kind::OneOf(&["none", "server-only", "server-client"]), "No TLS, TLS, or TLS with a client key"),
    field("ssl", Kind::Switch, "The older switch; true means server-only"),
    field("sslCaCertificate", Kind::Certificate, "The authority to verify the database against, in PEM"),
    field("sslClientCertificate", Kind::Certificate, "The client certificate, in PEM"),
    field("sslClientKey", Kind::Secret, "The client's private key, in PEM"),
    field("sslClientKeyPassphrase", Kind::Secret, "That key's passphrase"),
    field("sshEnabled", Kind::Switch, "Whether to go through an SSH tunnel"),
    field("sshAuthType", Kind::OneOf(&["PASSWORD", "PRIVATE_KEY"]), "How to sign in to the SSH host"),
    field("sshHost", Kind::Name, "The SSH host"),
    field("sshPort", PORT, "The SSH port; 22 if left out"),
    field("sshUsername", Kind::Name, "The SSH user"),
    field("sshPassword", Kind::Secret, "That user's password"),
    field("sshPrivateKey", Kind::Secret, "That user's private key"),
    field("sshPassphrase", Kind::Secret, "That key's passphrase"),
    field("cloudProvider", Kind::OneOf(&["aws", "azure", "gcp", "self-hosted", ""]), "Where the database runs"),
    field("managedService", Kind::OneOf(SERVICES), "The provider's service"),
    field("instanceClass", Kind::Text, "The provider's name for the machine size"),
    field("instanceVcpus", COUNT, "The machine's virtual CPUs"),
    field("instanceMemoryGb", Kind::Amount, "The machine's memory in gigabytes"),
    field("storageType", Kind::Text, "The provider's name for the kind of disk"),
    field("storageMaxIops", COUNT, "The disk's limit on operations a second"),
    field("enableDataSampling", Kind::Switch, "Whether column values may be sampled; true if left out"),
    field("id", Kind::Text, "Ignored"),
];

/// Fields that are needed once others hold certain values, which are written as JSON.
pub(super) struct Rule {
    pub(super) when: &'static [(&'static str, &'static str)],
    pub(super) needs: &'static [&'static str],
}

const TUNNEL: (&str, &str) = ("sshEnabled", "true");
const ENGINE_RULES: &[Rule] = &[
    Rule { when: &[TUNNEL], needs: &["sshHost", "sshUsername"] },
    Rule { when: &[("sslMode", "\"server-client\"")], needs: &["sslClientCertificate", "sslClientKey"] },
];
/// The engine's tunnel can also use the SSH agent.
const SERVER_RULES: &[Rule] = &[
    Rule { when: &[TUNNEL, ("sshAuthType", "\"PASSWORD\"")], needs: &["sshPassword"] },
    Rule { when: &[TUNNEL, ("sshAuthType", "\"PRIVATE_KEY\"")], needs: &["sshPrivateKey"] },
];

impl Field {
    /// What its value must be, in words.
    pub fn expects(&self) -> String {
        match self.kind {
            Kind::Name => "text, not empty".to_owned(),
            Kind::Text | Kind::Secret | Kind::Certificate => "text".to_owned(),
            Kind::OneOf(choices) => choices.iter().map(|choice| format!("{choice:?}")).collect::<Vec<_>>().join(" or "),
            Kind::Switch => "true or false".to_owned(),
            Kind::Integer(low, high) => format!("a whole number from {low} to {high}"),
            Kind::Amount => "a number, 0 or more".to_owned(),
        }
    }

    /// `value` as it is to be sent, if it fits.
    pub(super) fn checked(&self, value: Box<RawValue>) -> Option<Box<RawValue>> {
        let number = || value.get().parse().ok().filter(|number: &f64| number.is_finite());
        let fits = match self.kind {
            Kind::Name => !text_of(&value)?.trim().is_empty(),
            Kind::Text | Kind::Secret | Kind::Certificate => text_of(&value).is_some(),
            Kind::OneOf(choices) => choices.contains(&text_of(&value)?.as_str()),
            Kind::Switch => matches!(value.get(), "true" | "false"),
            Kind::Amount => number()? >= 0.0,
            // To JSON Schema, 5432.0 is an integer too.
            Kind::Integer(low, high) => {
                let whole = number().filter(|number| number.fract() == 0.0)? as i64;
                return raw(&whole).ok().filter(|_| (low..=high).contains(&whole));
            }
        };
        fits.then_some(value)
    }

    pub(super) fn is_write_only(&self) -> bool {
        matches!(self.kind, Kind::Secret | Kind::Certificate)
    }

    fn json_schema(&self) -> Value {
        let description = self.about;
        match self.kind {
            Kind::Name => json!({"type": "string", "minLength": 1, "description": description}),
            Kind::Text => json!({"type": "string", "description": description}),
            Kind::Secret | Kind::Certificate => {
                json!({"type": "string", "writeOnly": true, "description": description})
            }
            Kind::OneOf(choices) => json!({"type": "string", "enum": choices, "description": description}),
            Kind::Switch => json!({"type": "boolean", "description": description}),
            Kind::Integer(low, high) => {
                json!({"type": "integer", "minimum": low, "maximum": high, "description": description})
            }
            Kind::Amount => json!({"type": "number", "minimum": 0, "description": description}),
        }
    }
}

/// What a connection file may hold. It serializes as a JSON Schema.
#[derive(Clone, Copy, Debug)]
pub struct FileSchema {
    /// Whether the file is for the embedded engine, which takes more and needs less.
    pub embedded: bool,
}

impl FileSchema {
    /// Every field.
    pub fn fields(self) -> impl Iterator<Item = &'static Field> {
        [&NAME].into_iter().chain(if self.embedded { ENGINE_FIELDS } else { SERVER_FIELDS }).chain(COMMON_FIELDS)
    }

    /// The fields that every new connection needs.
    pub fn required(self) -> &'static [&'static str] {
        if self.embedded { &[NAME.name] } else { &[NAME.name, "dbType", "host", "port", "database", "username"] }
    }

    /// The values that the field `name` takes, if it takes one of a few.
    pub fn choices(self, name: &str) -> Vec<&'static str> {
        match self.field(name).map(|field| field.kind) {
            Some(Kind::OneOf(choices)) => choices.iter().copied().filter(|choice| !choice.is_empty()).collect(),
            _ => Vec::new(),
        }
    }

    pub(super) fn field(self, name: &str) -> Option<&'static Field> {
        self.fields().find(|field| field.name == name)
    }

    pub(super) fn rules(self) -> impl Iterator<Item = &'static Rule> {
        ENGINE_RULES.iter().chain(SERVER_RULES.iter().filter(move |_| !self.embedded))
    }
}

impl Serialize for FileSchema {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let condition = |rule: &Rule| {
            let constant = |value: &str| json!({"const": value.parse::<Value>().unwrap_or_default()});
            let values: IndexMap<_, _> = rule.when.iter().map(|(name, value)| (name, constant(value))).collect();
            let names: Vec<_> = values.keys().collect();
            json!({"if": {"properties": values, "required": names}, "then": {"required": rule.needs}})
        };
        let schema = json!({
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            "title": "DeepSQL connection",
            "description": "Text may be a $VARIABLE or an @file:path. An update needs only the fields that change.",
            "type": "object",
            "required": self.required(),
            "additionalProperties": false,
            "properties": self.fields().map(|field| (field.name, field.json_schema())).collect::<IndexMap<_, _>>(),
            "allOf": self.rules().map(condition).collect::<Vec<_>>(),
        });
        schema.serialize(serializer)
    }
}

pub(super) fn text_of(value: &RawValue) -> Option<String> {
    serde_json::from_str(value.get()).ok()
}

/// The write-only fields of `object` that hold something, with their text.
pub(super) fn secrets_in(object: &Object) -> impl Iterator<Item = (&'static Field, String)> {
    let fields = FileSchema { embedded: true }.fields().filter(|field| field.is_write_only());
    fields.filter_map(|field| Some((field, text_of(object.get(field.name)?).filter(|text| !text.is_empty())?)))
}

pub(super) fn masked(row: Document<Connection>) -> Result<Document<Connection>> {
    let object: Object = row.parse()?;
    secrets_in(&object).try_fold(row, |row, (field, _)| row.with_field(field.name, &"(set)"))
}
