//! The open connections to one database.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use futures_util::future::BoxFuture;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};

use super::address::Address;
use super::budget::Budget;
use super::catalog_cache::CatalogCache;
use super::fetch::Fetch;
use super::link::{self, Job, Link, Mode, STOP_WAIT, Server};
use super::lock;
use crate::{Dialect, Error, ErrorKind, Result};

/// More calls than this wait their turn, so that a burst cannot use up the database's connections.
const MOST_OPEN: usize = 8;
/// Routers drop idle connections without a word, and using such a one would hang.
const LONGEST_IDLE: Duration = Duration::from_secs(180);

/// A connection that is being cleaned, and comes back if that works.
type Returning = BoxFuture<'static, Option<Box<dyn Link>>>;

pub(super) struct Pool {
    address: Address,
    idle: Mutex<Vec<(Instant, Returning)>>,
    turns: Arc<Semaphore>,
    /// Each probe that is still being rolled back holds a receiver.
    undoing: watch::Sender<()>,
    server: Mutex<Option<Server>>,
    pub catalog: CatalogCache,
}

/// The use of one connection. Dropping it leaves no state behind.
pub(super) struct Lease {
    pool: Arc<Pool>,
    link: Option<Box<dyn Link>>,
    /// Whether it comes from the pool and has run nothing since, so the database may have restarted meanwhile.
    untried: bool,
    wrote: bool,
    probed: bool,
    _turn: OwnedSemaphorePermit,
}

impl Pool {
    pub fn new(address: Address) -> Arc<Self> {
        let turns = Arc::new(Semaphore::new(MOST_OPEN));
        Arc::new(Self {
            address,
            idle: Mutex::default(),
            turns,
            undoing: watch::Sender::new(()),
            server: Mutex::default(),
            catalog: Default::default(),
        })
    }

    pub fn address(&self) -> &Address {
        &self.address
    }

    /// What the newest connection found at the other end.
    pub fn server(&self) -> Option<Server> {
        *lock(&self.server)
    }

    pub async fn lease(self: &Arc<Self>, budget: &Budget) -> Result<Lease> {
        let leasing = async {
            let turn = self.turns.clone().acquire_owned().await.map_err(|_| Error::interrupted())?;
            let mut link = None;
            while link.is_none()
                && let Some(returning) = self.take_idle()
            {
                link = returning.await;
            }
            let untried = link.is_some();
            let link = match link {
                Some(link) => link,
                None => self.connect().await?,
            };
            Ok(Lease { pool: self.clone(), link: Some(link), untried, wrote: false, probed: false, _turn: turn })
        };
        budget.bound(leasing).await
    }

    /// Waits until the probes that were dropped hold no transaction open.
    pub async fn settle(&self) {
        if self.undoing.receiver_count() > 0 {
            let _ = tokio::time::timeout(STOP_WAIT, self.undoing.closed()).await;
        }
    }

    fn take_idle(&self) -> Option<Returning> {
        let mut idle = lock(&self.idle);
        idle.retain(|(since, _)| since.elapsed() < LONGEST_IDLE);
        idle.pop().map(|(_, returning)| returning)
    }

    async fn connect(&self) -> Result<Box<dyn Link>> {
        let link: Result<Box<dyn Link>> = match &self.address {
            #[cfg(feature = "sqlite")]
            Address::File(path) => super::sqlite::open(path),
            #[cfg(feature = "postgres")]
            Address::Network(network) if network.dialect == Dialect::Postgres => {
                Box::pin(super::postgres::connect(network)).await
            }
            #[cfg(feature = "mysql")]
            Address::Network(network) if network.dialect == Dialect::MySql => {
                Box::pin(super::mysql::connect(network)).await
            }
            other => Err(no_driver(other.dialect())),
        };
        link.inspect(|link| *lock(&self.server) = Some(link.peer().server))
    }
}

pub(super) fn no_driver(dialect: Dialect) -> Error {
    Error::new(ErrorKind::Unsupported, format!("This build has no {dialect} driver."))
        .with_hint(format!("Build it with the cargo feature `{}`.", dialect.db_type()))
}

impl Lease {
    pub fn server(&self) -> Result<Server> {
        self.link.as_ref().map(|link| link.peer().server).ok_or_else(ended)
    }

    /// Runs one statement. It is sent at most once: only a connection found dead before that is replaced.
    pub async fn run(&mut self, job: Job<'_>, fetch: &mut Fetch, budget: &Budget) -> Result<()> {
        self.wrote |= job.mode.writes();
        self.probed |= job.mode == Mode::Probe;
        loop {
            budget.check()?;
            let odd = self.link.as_ref().is_some_and(|link| link.peer().has_odd_escapes);
            if odd && (job.sql.contains("\\'") || job.sql.contains("\\\"")) {
                let message = "This database's settings change where a string with a backslash before a quote ends.";
                return Err(Error::new(ErrorKind::Blocked, message).with_hint("Write a quote by doubling it."));
            }
            let end;
            (self.link, end) = link::watch(self.link.take().ok_or_else(ended)?, job, fetch, &budget.cancellation).await;
            let dead = !fetch.sent && end.as_ref().is_err_and(|error| error.kind() == ErrorKind::Unreachable);
            if !(std::mem::take(&mut self.untried) && dead) {
                return end;
            }
            self.revive(budget).await?;
        }
    }

    /// Connects afresh if the connection is gone.
    pub async fn revive(&mut self, budget: &Budget) -> Result<()> {
        if self.link.is_none() {
            self.link = Some(budget.bound(self.pool.connect()).await?);
        }
        Ok(())
    }
}

fn ended() -> Error {
    Error::new(ErrorKind::Unreachable, "The database session ended with an earlier statement.").with_hint("Try again.")
}

impl Drop for Lease {
    fn drop(&mut self) {
        // A write can change its session in ways that no reset undoes.
        let link = self.link.take().filter(|_| !self.wrote);
        let (Some(mut link), Ok(runtime)) = (link, tokio::runtime::Handle::try_current()) else { return };
        let undoing = self.probed.then(|| self.pool.undoing.subscribe());
        let cleaning = runtime.spawn(async move {
            let _undoing = undoing;
            tokio::time::timeout(STOP_WAIT, link.release()).await.is_ok_and(|clean| clean).then_some(link)
        });
        lock(&self.pool.idle).push((Instant::now(), Box::pin(async { cleaning.await.ok().flatten() })));
    }
}
