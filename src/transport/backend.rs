//! The seam for answering operations in this process.

use std::borrow::Cow;
use std::convert::Infallible;
use std::sync::mpsc::Sender;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::future::BoxFuture;
use futures_util::stream::BoxStream;
use percent_encoding::percent_decode_str;
use reqwest::{Body, Request, Response};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Transport;
use crate::api::Operation;
use crate::wire::{Rows, raw};
use crate::{CancellationToken, Error, Result};

/// Something that answers the spec's operations with no server.
pub trait Backend: Send + Sync {
    /// Whether it answers the operation with this id.
    fn serves(&self, operation: &str) -> bool;

    /// Answers one call. It must end soon after the call's timeout or cancellation, and stop what it started.
    fn call(&self, call: Call) -> BoxFuture<'_, Result<Reply>>;
}

/// One request to a [`Backend`].
#[non_exhaustive]
pub struct Call {
    /// The operation asked for.
    pub operation: &'static Operation,
    /// How long the caller waits.
    pub timeout: Duration,
    /// Cancelled when the caller gives up.
    pub cancellation: CancellationToken,
    request: Request,
    rows: Option<Sender<Rows>>,
}

impl Call {
    pub(super) fn new(operation: &'static Operation, request: Request, timeout: Duration, by: &Transport) -> Self {
        Self { operation, timeout, cancellation: by.cancellation.clone(), request, rows: by.rows.clone() }
    }

    /// The rows to put into the reply: none, if the caller takes them directly. That spares a large result being
    /// copied and parsed twice more.
    pub fn hand_over(&self, rows: Rows) -> Rows {
        match &self.rows {
            Some(caller) => caller.send(rows).map_or_else(|unsent| unsent.0, |()| Rows::default()),
            None => rows,
        }
    }

    /// The value of the path parameter `name`.
    pub fn path(&self, name: &str) -> Result<String> {
        let placeholder = format!("{{{name}}}");
        let mut segments = self.operation.path.split('/').zip(self.request.url().path().split('/'));
        let value = segments.find(|(pattern, _)| *pattern == placeholder).map(|(_, value)| value);
        let decoded = value.and_then(|value| percent_decode_str(value).decode_utf8().ok());
        decoded.map(Cow::into_owned).ok_or_else(|| Error::usage(format!("The path lacks `{name}`.")))
    }

    /// The value of the query parameter `name`, if it was given.
    pub fn query<T: std::str::FromStr>(&self, name: &str) -> Result<Option<T>> {
        let value = self.request.url().query_pairs().find(|(key, _)| key == name).map(|(_, value)| value.parse());
        value.transpose().map_err(|_| Error::usage(format!("The parameter `{name}` has the wrong type.")))
    }

    /// The JSON body.
    pub fn body<T: DeserializeOwned>(&self) -> Result<T> {
        let bytes = self.request.body().and_then(Body::as_bytes).unwrap_or_default();
        serde_json::from_slice(bytes).map_err(|_| Error::usage(format!("The body does not fit {}.", self.operation.id)))
    }
}

/// A [`Backend`]'s answer.
pub struct Reply(Body);

impl Reply {
    /// A JSON body.
    pub fn json(value: &impl Serialize) -> Result<Self> {
        Ok(Self(String::from(Box::<str>::from(raw(value)?)).into()))
    }

    /// An event stream. Each item is an event's name and its JSON, on one line.
    pub fn events(events: BoxStream<'static, (&'static str, String)>) -> Self {
        Self(Body::wrap_stream(
            events.map(|(name, data)| Ok::<_, Infallible>(format!("event:{name}\ndata:{data}\n\n"))),
        ))
    }

    pub(super) fn into_response(self) -> Response {
        http::Response::new(self.0).into()
    }
}
