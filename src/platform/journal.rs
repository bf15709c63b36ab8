//! The library's journal, in IndexedDB, which unlike localStorage is on disk as soon as a write is done.

use indexed_db_futures::database::Database;
use indexed_db_futures::prelude::*;
use indexed_db_futures::transaction::{Transaction, TransactionDurability, TransactionMode, TransactionOptions};
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};

use crate::library::JournalEntry;

const DATABASE: &str = "rowl-call";
const STORE: &str = "journal";

/// The connection may have dropped, as iOS does to a hidden page's, so the next try needs a new one.
pub struct Failed;

impl From<indexed_db_futures::error::Error> for Failed {
    fn from(_: indexed_db_futures::error::Error) -> Self {
        Self
    }
}

/// The latest change to each key, under its slot.
pub struct Journal(Database);

impl Journal {
    /// Fails where the browser refuses IndexedDB.
    pub async fn open() -> Result<Self, Failed> {
        let opening = Database::open(DATABASE).with_version(1_u8);
        let opening =
            opening.with_on_upgrade_needed(|_, database| database.create_object_store(STORE).build().map(drop));
        opening.await.map(Self).map_err(|_| Failed)
    }

    /// Every entry that can be read.
    pub async fn entries(&self) -> Result<Vec<JournalEntry>, Failed> {
        let transaction = self.0.transaction(STORE).build()?;
        let values = transaction.object_store(STORE)?.get_all::<JsValue>().await?;
        Ok(values.filter_map(|value| from_record(&value.ok()?)).collect())
    }

    /// Writes all of `entries` or none, so that a deletion and its copy in the bin go together.
    pub async fn write(&self, entries: &[JournalEntry]) -> Result<(), Failed> {
        let transaction = self.begin_writing()?;
        let store = transaction.object_store(STORE)?;
        for entry in entries {
            // None is awaited: if one fails, so does the commit.
            store.put(to_record(entry)).with_key(entry.slot.clone()).without_key_type().primitive()?;
            for slot in &entry.replaces {
                store.delete::<String, _>(slot.clone()).primitive()?;
            }
        }
        Ok(transaction.commit().await?)
    }

    /// Drops each entry that storage has, once it has got as far as `number` on its disk.
    pub async fn forget_up_to(&self, number: u64) -> Result<(), Failed> {
        // Another tab may have changed an entry since launch, so they are read again in this transaction.
        let transaction = self.begin_writing()?;
        let store = transaction.object_store(STORE)?;
        let entries = store.get_all::<JsValue>().await?.filter_map(|value| from_record(&value.ok()?));
        for entry in entries.filter(|entry| entry.is_stored_by(number)) {
            store.delete::<String, _>(entry.slot).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// The usual durability outlives a killed browser, but not always a flat battery.
    fn begin_writing(&self) -> Result<Transaction<'_>, Failed> {
        let strict = TransactionOptions::new().with_durability(TransactionDurability::Strict);
        Ok(self.0.transaction(STORE).with_mode(TransactionMode::Readwrite).with_options(strict).build()?)
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        self.0.clone().close();
    }
}

fn to_record(entry: &JournalEntry) -> JsValue {
    Array::of2(&entry.about().into(), &entry.text.as_deref().into()).into()
}

fn from_record(record: &JsValue) -> Option<JournalEntry> {
    match record.dyn_ref::<Array>() {
        Some(pair) => JournalEntry::read(&pair.get(0).as_string()?, pair.get(1).as_string()),
        None => JournalEntry::read(&record.as_string()?, None),
    }
}
