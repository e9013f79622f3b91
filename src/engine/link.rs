//! One open connection, whichever the database, and the watch that stops its statements.

use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::BoxFuture;
use tokio::time::{sleep, timeout};

use super::fetch::Fetch;
use crate::{CancellationToken, Error, ErrorKind, Result};

/// How long an internal statement waits for a lock.
pub(super) const LOCK_WAIT: Duration = Duration::from_secs(3);
/// How long a statement gets to end once it has been told to.
pub(super) const STOP_WAIT: Duration = Duration::from_secs(3);
/// The database's own timer goes first, since it leaves the connection fit for use.
const TIMER_SLACK: Duration = Duration::from_millis(250);
/// Past the row limit, a result that ends this soon is cheaper to read to its end than to stop.
const DRAIN_WAIT: Duration = Duration::from_millis(3);
/// How long a request to stop may outlast its statement.
const REQUEST_WAIT: Duration = Duration::from_millis(30);

/// The product at the other end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flavour {
    Postgres,
    MySql,
    MariaDb,
    Sqlite,
}

/// The product and its version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Server {
    pub flavour: Flavour,
    /// Major, minor and patch. Compare it as a tuple: `version >= (16, 0, 0)`.
    pub version: (u32, u32, u32),
}

impl Server {
    /// Reads a version such as `15.4 (Debian 15.4-1)` or `10.11.6-MariaDB`.
    pub fn new(flavour: Flavour, version: &str) -> Self {
        let digits = version.split(|c: char| c != '.' && !c.is_ascii_digit()).next().unwrap_or_default();
        let mut parts = digits.split('.').map(|part| part.parse().unwrap_or_default());
        let mut next = || parts.next().unwrap_or_default();
        Self { flavour, version: (next(), next(), next()) }
    }
}

/// How a statement is run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    /// A user's read: alone, read-only, and rolled back.
    Read,
    /// One of several internal reads, which share a read-only transaction until [`Link::release`].
    Probe,
    /// A user's confirmed statement: alone, and committed.
    Write,
    /// One of several confirmed statements, outside any transaction.
    Maintain,
}

impl Mode {
    pub fn writes(self) -> bool {
        matches!(self, Self::Write | Self::Maintain)
    }
}

/// A statement, and how to run it.
#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub sql: &'a str,
    pub mode: Mode,
    pub limit: Duration,
}

/// What a request to stop is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    /// The connection is to report how its statement ended.
    Statement,
    /// Nobody will read from the connection again.
    Session,
}

/// Asks the database to stop a connection's current statement.
pub(super) type Stopper = Arc<dyn Fn(Stop) -> BoxFuture<'static, ()> + Send + Sync>;

/// What a driver learns as it connects.
pub(super) struct Peer {
    pub server: Server,
    pub stopper: Stopper,
    /// Whether a setting makes a backslash before a quote mean something else than it does to the gate.
    pub has_odd_escapes: bool,
}

/// What a driver provides. A lost connection is an error of kind [`ErrorKind::Unreachable`].
pub(super) trait Link: Send {
    fn peer(&self) -> &Peer;

    /// Runs one statement to its end, refusing a text that holds two.
    fn run<'a>(&'a mut self, job: Job<'a>, fetch: &'a mut Fetch) -> BoxFuture<'a, Result<()>>;

    /// Ends what probes began, and says whether the connection is as good as new.
    fn release(&mut self) -> BoxFuture<'_, bool>;
}

/// Stops the statement of a call whose future was dropped.
struct StopOnDrop(Option<Stopper>, CancellationToken);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        if let (Some(stop), Ok(runtime)) = (self.0.take(), tokio::runtime::Handle::try_current()) {
            self.1.cancel();
            runtime.spawn(timeout(STOP_WAIT, stop(Stop::Session)));
        }
    }
}

/// Runs `job`, and ends its work in the database at its time limit, on cancellation, or when a read has its rows.
///
/// The link comes back unless it was told to stop: that request could still strike a later statement.
pub(super) async fn watch(
    mut link: Box<dyn Link>,
    job: Job<'_>,
    fetch: &mut Fetch,
    cancellation: &CancellationToken,
) -> (Option<Box<dyn Link>>, Result<()>) {
    let (stop, enough, stopping) = (link.peer().stopper.clone(), fetch.enough.clone(), fetch.stopping.clone());
    let mut guard = StopOnDrop(Some(stop.clone()), stopping.clone());
    let started = Instant::now();
    let (end, stopped) = {
        let mut work = pin!(link.run(job, fetch));
        let end = tokio::select! {
            biased;
            end = &mut work => Some(end),
            () = cancellation.cancelled() => None,
            () = sleep(job.limit + TIMER_SLACK) => None,
            () = async { enough.cancelled().await; sleep(DRAIN_WAIT).await }, if !job.mode.writes() => None,
        };
        match end {
            Some(end) => (Some(end), false),
            None => {
                stopping.cancel();
                let ending = async {
                    // A request that arrives just before its statement is lost, so it is repeated.
                    loop {
                        let abandon = enough.is_cancelled() && !job.mode.writes();
                        let mut request = stop(if abandon { Stop::Session } else { Stop::Statement });
                        tokio::select! {
                            end = &mut work => {
                                // The request is seen to its end, as the other side expects.
                                let _ = timeout(REQUEST_WAIT, request).await;
                                return end;
                            }
                            () = &mut request => {}
                        }
                        if abandon {
                            return Ok(());
                        }
                        if let Ok(end) = timeout(TIMER_SLACK, &mut work).await {
                            return end;
                        }
                    }
                };
                (timeout(STOP_WAIT, ending).await.ok(), true)
            }
        }
    };
    guard.0 = None;

    let late = started.elapsed() >= job.limit;
    let lost = matches!(&end, Some(Err(error)) if error.kind() == ErrorKind::Unreachable);
    let end = match (end, fetch.failure.take()) {
        (_, Some(failure)) => Err(failure.with_outcome_unknown(fetch.at_risk)),
        // A write that got through is reported as done, however late.
        (Some(Ok(())), _) if job.mode.writes() => Ok(()),
        _ if fetch.cut && !job.mode.writes() => Ok(()),
        (Some(Err(error)), _) if lost => Err(error.with_outcome_unknown(fetch.at_risk)),
        _ if cancellation.is_cancelled() => Err(Error::interrupted().with_outcome_unknown(fetch.at_risk)),
        (Some(end), _) if !late => end,
        // MySQL's SLEEP, for one, returns a row when it is stopped.
        _ => Err(timed_out(job.limit).with_outcome_unknown(fetch.at_risk)),
    };
    ((!stopped && !lost).then_some(link), end)
}

fn timed_out(limit: Duration) -> Error {
    let seconds = limit.as_millis() as f64 / 1000.0;
    Error::new(ErrorKind::Timeout, format!("The statement was stopped at its time limit of {seconds} s."))
        .with_hint("Narrow the statement, or allow it more time.")
}

/// The error for a connection that broke.
#[cfg(any(feature = "postgres", feature = "mysql"))]
pub(super) fn lost(reason: &str) -> Error {
    Error::new(ErrorKind::Unreachable, format!("The connection to the database was lost: {reason}."))
        .with_hint("Check that the database is running. The next call connects afresh.")
}

impl std::fmt::Display for Server {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (major, minor, patch) = self.version;
        match self.flavour {
            Flavour::Postgres => write!(f, "PostgreSQL {major}.{minor}"),
            Flavour::MySql => write!(f, "MySQL {major}.{minor}.{patch}"),
            Flavour::MariaDb => write!(f, "MariaDB {major}.{minor}.{patch}"),
            Flavour::Sqlite => write!(f, "SQLite {major}.{minor}.{patch}"),
        }
    }
}
