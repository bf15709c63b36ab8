//! The library's journal, in IndexedDB, which unlike localStorage is on disk as soon as a write is done.

use rexie::{ObjectStore, Rexie, TransactionMode};

use crate::library::JournalEntry;

const DATABASE: &str = "rowl-call";
const STORE: &str = "journal";

/// The latest change to each key, as JSON under that key.
pub struct Journal(Rexie);

impl Journal {
    /// Fails where the browser refuses IndexedDB.
    pub async fn open() -> rexie::Result<Self> {
        Rexie::builder(DATABASE).version(1).add_object_store(ObjectStore::new(STORE)).build().await.map(Self)
    }

    /// Every entry that can be read.
    pub async fn entries(&self) -> rexie::Result<Vec<JournalEntry>> {
        let transaction = self.0.transaction(&[STORE], TransactionMode::ReadOnly)?;
        let values = transaction.store(STORE)?.get_all(None, None).await?;
        Ok(values.iter().filter_map(|value| serde_json::from_str(&value.as_string()?).ok()).collect())
    }

    /// Writes all of `entries` or none, so that a deletion and its copy in the bin go together.
    pub async fn write(&self, entries: &[JournalEntry]) -> rexie::Result<()> {
        let transaction = self.0.transaction(&[STORE], TransactionMode::ReadWrite)?;
        let store = transaction.store(STORE)?;
        for entry in entries {
            let value = serde_json::to_string(entry).unwrap_or_default();
            store.put(&value.into(), Some(&entry.key.as_str().into())).await?;
        }
        transaction.done().await.map(|_| ())
    }

    /// Drops the entries with these keys.
    pub async fn forget(&self, keys: &[String]) -> rexie::Result<()> {
        let transaction = self.0.transaction(&[STORE], TransactionMode::ReadWrite)?;
        let store = transaction.store(STORE)?;
        for key in keys {
            store.delete(key.into()).await?;
        }
        transaction.done().await.map(|_| ())
    }
}
