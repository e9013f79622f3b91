//! Keeps a catalog for as long as the database shows that it has not changed.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::Mutex;

use super::address::Address;
use super::budget::Budget;
use super::probe::Probe;
use crate::catalog::Catalog;
use crate::{Dialect, Result};

/// Row estimates drift with no migration.
const LONGEST_KEPT: Duration = Duration::from_secs(600);

/// Evidence of a catalog's state, taken before it is read.
#[derive(Clone, Default)]
pub(super) struct Stamp {
    /// Differs after any migration. `None` if the database cannot vouch for that now.
    pub structure: Option<String>,
    /// The driver's own note, by which it may tell sooner that `structure` still holds.
    pub shortcut: String,
}

struct Kept {
    stamp: Stamp,
    read_at: Instant,
    catalog: Arc<Catalog>,
}

#[derive(Default)]
pub(super) struct CatalogCache(Mutex<Option<Kept>>);

impl CatalogCache {
    pub async fn current(&self, address: &Address, probe: &mut Probe, budget: &Budget) -> Result<Arc<Catalog>> {
        // Calls that arrive together share one reading.
        let mut kept = budget.bound(async { Ok(self.0.lock().await) }).await?;
        let fresh = kept.as_mut().filter(|kept| kept.read_at.elapsed() < LONGEST_KEPT);
        let known = fresh.as_ref().map(|kept| kept.stamp.clone()).unwrap_or_default();
        let stamp = stamp(address, probe, &known).await?;
        if let Some(kept) = fresh.filter(|_| stamp.structure.is_some() && stamp.structure == known.structure) {
            kept.stamp = stamp;
            return Ok(kept.catalog.clone());
        }
        let read = read(address, probe).await?;
        let same = kept.take().map(|kept| kept.catalog).filter(|catalog| **catalog == read);
        let catalog = same.unwrap_or_else(|| Arc::new(read));
        *kept = Some(Kept { stamp, read_at: Instant::now(), catalog: catalog.clone() });
        Ok(catalog)
    }
}

#[allow(unused_variables, unreachable_patterns, reason = "a build may leave drivers out")]
async fn stamp(address: &Address, probe: &mut Probe, known: &Stamp) -> Result<Stamp> {
    match (address.dialect(), address) {
        #[cfg(feature = "postgres")]
        (Dialect::Postgres, _) => super::postgres::catalog::stamp(probe, known).await,
        #[cfg(feature = "mysql")]
        (Dialect::MySql, _) => super::mysql::stamp::stamp(probe, known).await,
        #[cfg(feature = "sqlite")]
        (Dialect::Sqlite, Address::File(path)) => super::sqlite::catalog::stamp(probe, path).await,
        (other, _) => Err(super::pool::no_driver(other)),
    }
}

#[allow(unused_variables, unreachable_patterns, reason = "a build may leave drivers out")]
async fn read(address: &Address, probe: &mut Probe) -> Result<Catalog> {
    match address.dialect() {
        #[cfg(feature = "postgres")]
        Dialect::Postgres => super::postgres::catalog::read(probe).await,
        #[cfg(feature = "mysql")]
        Dialect::MySql => super::mysql::catalog::read(probe).await,
        #[cfg(feature = "sqlite")]
        Dialect::Sqlite => super::sqlite::catalog::read(probe, address.name()).await,
        other => Err(super::pool::no_driver(other)),
    }
}
